// Writing a fold, and asking for one. docs/folding.md has the contract.
#pragma once

#include "ir/builder.h"
#include "ir/match.h"

typedef enum FoldSource { FOLD_BY_OP, FOLD_BY_TRAIT, FOLD_BY_FALLBACK } FoldSource;

// A question and its answer. One is made for each visit of an op, and GCC clears a struct of more
// than 80 bytes with a slow instruction.
struct PlFold {
    PlOp *op;
    PlAttr **constants; // for each operand, or null
    PlMixed **results;  // for each result; null keeps it
    bool changed;       // in place
    bool stays;
    bool failed;          // a hook's answer was wrong, which has been reported
    bool needs_verifying; // a user's hook has changed the op, and later hooks will trust it

    // Set by whoever asks.
    bool is_greedy;   // the greedy driver is asking
    bool needs_uses;  // an answer that replaces only unused results is no answer
    bool takes_first; // a partial answer is final; otherwise, without `needs_uses`, it is added to
    // If not null, gives the constant behind a value in place of value_constant.
    PlAttr *(*constant_of)(PlValue *value, void *data);
    void *data;

    const PlFoldHook *hook; // who answered
    FoldSource source;
    uint32_t own_changes;    // how many of the worker's changes went through this handle
    PlMixed *const *settled; // for each result, what earlier partial answers gave; or null
    PlMixed *only_result;    // `results` points here for most ops
};

// Defines a single-result rule: `FOLD(name) { ... return mixed_value(x); }`. The body sees `fold`
// and `op`, and returns null for no replacement, as it does after a change in place.
#define FOLD(rule) DEFINE_FOLD(static, rule, PlMixed *, single_result)
// The same for a rule that answers through fold_set_result, and returns nothing.
#define FOLD_EACH(rule) DEFINE_FOLD(static, rule, void, per_result)
// The same for rules that a header declares as `extern const PlFoldHook`.
#define SHARED_FOLD(rule) DEFINE_FOLD(, rule, PlMixed *, single_result)
#define SHARED_FOLD_EACH(rule) DEFINE_FOLD(, rule, void, per_result)
// An op's rules, in the order in which they are asked: `.folds = FOLDS(&a, &b)`.
#define FOLDS(...) PL_LIST(PlFoldHook, __VA_ARGS__)

#define DEFINE_FOLD(linkage, rule, Result, shape)                              \
    static Result rule##_hook(PlFold *fold, PlOp *op, void *user_data);        \
    linkage const PlFoldHook rule = {PL_VERSION, #rule, .shape = rule##_hook}; \
    static Result rule##_hook(PlFold *fold UNUSED, PlOp *op UNUSED, void *user_data UNUSED)

// In a hook. Read an operand's constant here and not with value_constant: SCCP knows more.

static inline PlAttr *fold_constant(const PlFold *fold, uint32_t operand) {
    assert(operand < fold->op->operand_count);
    return fold->constants[operand];
}

// Borrowed until the next change in place.
Attrs fold_group_constants(const PlFold *fold, uint32_t group);

static inline void fold_set_result(PlFold *fold, uint32_t result, PlMixed *replacement) {
    assert(result < fold->op->result_count);
    fold->results[result] = replacement;
}

// The op must stay even if every result is replaced.
static inline void fold_stay(PlFold *fold) {
    fold->stays = true;
}

// The only ways in which a hook may change its op. They mirror change.h.
void fold_set_operand(PlFold *fold, uint32_t index, PlValue *value);
void fold_set_operands(PlFold *fold, Values values);
void fold_set_group(PlFold *fold, uint32_t group, Values values);
void fold_set_property(PlFold *fold, uint32_t slot, PlAttr *value);
void fold_set_attr(PlFold *fold, Str name, PlAttr *value);
void fold_swap_regions(PlFold *fold, uint32_t a, uint32_t b);

// Asking

// Asks the hooks of `fold->op` in turn; the rest of `fold` starts as zero but for the asker's
// fields. Returns whether there is an answer. A change in place has then been made, but no
// listener has heard of it. The answer is in scratch memory. For a trial, open a journal first.
bool fold_ask(PlFold *fold);
// Whether the answer replaces any result, and whether the op may then go.
bool fold_replaces_any(const PlFold *fold);
bool fold_replaces_op(const PlFold *fold);
// Follows each replacement that names another result to its end, and keeps those on a cycle.
void fold_follow_chains(PlFold *fold);
