// Writing patterns, and choosing the ones that may apply to an op.
#pragma once

#include "fold/explain.h"
#include "fold/folder.h"
#include "fold/tally.h"
#include "ir/watch.h"

// Defines a pattern: `PATTERN(name) { ... }`. The body sees `builder` and `op`. It returns false
// having changed nothing, or true. More fields may follow the name: `PATTERN_WITH(name, .benefit =
// 2)`.
#define PATTERN(rule) DEFINE_PATTERN(static, rule, .benefit = 0)
#define PATTERN_WITH(rule, ...) DEFINE_PATTERN(static, rule, __VA_ARGS__)
// The same for patterns that a header declares as `extern const PlPattern`.
#define SHARED_PATTERN(rule) DEFINE_PATTERN(, rule, .benefit = 0)
#define SHARED_PATTERN_WITH(rule, ...) DEFINE_PATTERN(, rule, __VA_ARGS__)
// Patterns of equal benefit are tried in the order of the list.
#define PATTERNS(...) PL_LIST(PlPattern, __VA_ARGS__)

#define DEFINE_PATTERN(linkage, rule, ...)                                                      \
    static bool rule##_rewrite(PlBuilder *builder, PlOp *op, void *user_data);                  \
    linkage const PlPattern rule = {PL_VERSION, #rule, .rewrite = rule##_rewrite, __VA_ARGS__}; \
    static bool rule##_rewrite(PlBuilder *builder UNUSED, PlOp *op UNUSED, void *user_data UNUSED)

// Replaces `op` with a new op, and gives true: `return REPLACE(builder, op, arith_addi, ...)`.
#define REPLACE(builder, op, def, ...) \
    (op_replace_with_op(op, BUILD(builder, def, __VA_ARGS__)), true)

// The same with a value.
static inline bool replace_with_value(PlOp *op, PlValue *value) {
    op_replace_with(op, value);
    return true;
}

typedef LIST(const PlPattern *) Patterns;

// The patterns for one op name, best first.
struct PatternPlan {
    uint32_t registry_version;
    uint32_t count;
    const PlPattern *patterns[];
};

// Those that `canonicalize` tries: the op's own, then the dialects'.
const PatternPlan *canonical_patterns(OpInfo *info);
// Those of a null-terminated list whose root fits, and then, if they are wanted, the canonical
// ones. The caller frees the plan.
PatternPlan *pattern_plan_select(const PlPattern *const *patterns, const OpInfo *info,
                                 bool adds_canonical);
void pattern_plan_free(PatternPlan *plan);

static inline bool pattern_run(const PlPattern *pattern, PlOp *op) {
    PlBuilder builder = builder_before(op);
    Loan loan;
    loan_begin(&loan, &builder);
    bool has_applied = pattern->rewrite(&builder, op, pattern->user_data);
    loan_end(&loan);
    return has_applied;
}

bool pattern_run_watched(const PlPattern *pattern, PlOp *op, bool is_needed) COLD;

// Tries the pattern on the op, with a remark if folds are being explained. One that a lowering
// needs is tried even after the last rewrite that PL_MAX_REWRITES allows.
static inline bool pattern_apply(const PlPattern *pattern, PlOp *op, bool is_needed) {
    bool has_applied = is_explaining() || tally_is_kept()
                           ? pattern_run_watched(pattern, op, is_needed)
                           : pattern_run(pattern, op);
    unwind_if_exhausted();
    return has_applied;
}
