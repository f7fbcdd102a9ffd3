// What the parts of the conversion driver share.
#pragma once

#include "convert/conversion.h"
#include "fold/plan.h"
#include "ir/journal.h"
#include "ir/marks.h"

// The target and the patterns: setup.c

typedef struct TargetMark {
    PlAttr *name; // a string
    PlLegality legality;
    PlLegalityFn decide; // if not null, it is asked instead
    void *user_data;
} TargetMark;

typedef struct ConversionPattern {
    PlPattern pattern;
    bool is_typed;
    bool is_from_user;
    uint32_t running; // how many of its applications are being legalized
} ConversionPattern;

// What the conversion knows about one op name.
typedef struct OpPlan {
    TargetMark mark;
    bool is_always_legal;
    struct OpPlan *older;
    VEC(ConversionPattern *) patterns; // best first
} OpPlan;

// What is put off until the commit: pending.c

// Says that a value is replaced with some others, or that a cast gives it under other types.
typedef struct Link {
    PlValue *value;
    PlOp *cast;           // null in a replacement
    Range parts;          // of a replacement, among the pending `parts`
    uint32_t old_mark;    // the value's, before this link
    bool is_forwarded_to; // a later replacement names the value
} Link;

typedef enum FateKind {
    FATE_ERASED,
    FATE_IN_ERASED, // goes with the op or the block around it
    FATE_IN_LEGAL,  // stands in a recursively legal op
    FATE_CAST,      // the driver built it
} FateKind;

// Why an op needs no legalizing.
typedef struct Fate {
    PlOp *op;
    FateKind kind;
    uint32_t old_mark;
    PlType *original; // for a cast to converted types, the type that they stand for
} Fate;

// Each array only grows, or is cut back by a roll-back. The mark of a value or an op is the index
// of its newest link or fate.
typedef struct Pending {
    VEC(Link) links;
    VEC(PlValue *) parts;
    VEC(Fate) fates;
    VEC(PlBlock *) erased_blocks;
    Marks marks;
    OpInfo *cast_info;
    bool met_cycle; // a value was to be replaced with itself, by way of others
    bool has_run_user_pattern;
} Pending;

typedef struct Savepoint {
    Checkpoint checkpoint;
    uint32_t links, parts, fates, erased_blocks;
    uint32_t diagnostics;
} Savepoint;

struct PlConversion {
    PlContext *context;
    void *data;
    ConversionDriver driver; // or null
    ConversionSurvey survey; // or null
    bool keeps_progress;
    VEC(TargetMark) marks;
    VEC(PlTypeRule) rules;
    VEC(ConversionPattern) patterns;

    Map plans; // OpInfo -> OpPlan
    OpPlan *newest_plan;
    bool has_affine_inputs; // some op that it has made a plan for takes affine symbols
    Map converted_types;    // type -> the tuple of what it becomes, or null

    // While it is being applied.
    bool is_running;
    Pending pending;
    PlAttr *decline_reason; // a string, or null
};

const OpPlan *make_plan(PlConversion *conversion, OpInfo *info);

static inline const OpPlan *conversion_plan(PlConversion *conversion, OpInfo *info) {
    const OpPlan *plan = map_get(&conversion->plans, info);
    return LIKELY(plan) ? plan : make_plan(conversion, info);
}

PlLegality op_legality(PlConversion *conversion, PlOp *op);

static inline bool may_fold(const PlOp *op) {
    return !op_has(op, PL_CONSTANT_LIKE) && has_fold_hooks(op->info);
}

// What the type becomes, as a tuple; or null.
PlType *converted_tuple(PlType *type);

extern const Deferral conversion_deferral;

static inline Pending *current_pending(void) {
    return &current_conversion()->pending;
}

void pending_begin(Pending *pending);
// Makes room for replacing this many ops.
void pending_reserve(Pending *pending, uint32_t op_count);
void pending_end(Pending *pending);
// A savepoint ends with a roll-back, or with journal_commit on its checkpoint.
Savepoint pending_save(const Pending *pending);
void pending_roll_back(Pending *pending, Savepoint savepoint);

void add_link(Pending *pending, Link link);
void add_fate(Pending *pending, Fate fate);
void add_nested_fates(Pending *pending, PlOp *op, FateKind kind);

// These give null if there is none, and are valid until the next one is added.
static inline Link *link_of(const Pending *pending, PlValue *value) {
    uint32_t index = mark_get(&pending->marks, &value->scratch);
    bool has_link = index < pending->links.count && pending->links.items[index].value == value;
    return has_link ? &pending->links.items[index] : NULL;
}

static inline Link *replacement_of(const Pending *pending, PlValue *value) {
    Link *link = link_of(pending, value);
    return link && !link->cast ? link : NULL;
}

static inline const Fate *fate_of(const Pending *pending, PlOp *op) {
    uint32_t index = mark_get(&pending->marks, &op->scratch);
    bool has_fate = index < pending->fates.count && pending->fates.items[index].op == op;
    return has_fate ? &pending->fates.items[index] : NULL;
}

// Looking through replacements: lookup.c

// Goes on to the results of the cast of exactly these values, or returns false if there is none.
bool follow_cast(const Pending *pending, Values *values);
// What stands for a replaced value in its own type, through a cast if need be.
PlValue *value_in_original_type(Pending *pending, PlValue *value);

// Making it all final: loose_ends.c, commit.c

// Reports an op that the commit would leave with a use of something freed.
bool check_loose_ends(const Pending *pending);
// `start` is the savepoint from before the first change.
void conversion_commit(PlConversion *conversion, Savepoint start);

// Reading the journal. These give null for a change of another kind.

static inline PlOp *op_created_by(const Change *change) {
    bool creates = change->kind == CHANGE_OP_CREATED || change->kind == CHANGE_OP_BUILT;
    return creates ? change->op : NULL;
}

static inline PlOp *op_modified_by(const Change *change) {
    if (change->kind == CHANGE_TYPE)
        return value_op(change->value);
    return change->kind <= CHANGE_LOCATION ? change->op : NULL;
}
