// Creating ops.
//
//     PlValue *sum = BUILD_VALUE(builder, arith_addi, .operands = VALUES(x, y));
//
// C does not fix the order in which arguments are evaluated, so never build two ops in one
// expression.
#pragma once

#include "ir/change.h"

// All that a new op is made from. Whatever is left out is empty.
struct PlOpState {
    // Either all the operands, or each group's, which also sets the segment sizes.
    Values operands;
    ValueGroups groups;
    // Inferred if empty.
    Types types;
    // By slot: `ATTRS([CMPI_PREDICATE] = predicate)`. One that is null or left off gets its
    // default.
    Attrs properties;
    PlAttr *attributes; // a dictionary, or null
    Blocks successors;
    // The op takes their blocks. It has at least as many regions as its signature fixes; a null or
    // missing one is empty.
    Regions regions;
    OpInfo *info;
    PlLocation location;
};

// New ops go just before `before`, or to the end of `block` if that is null, or nowhere if both
// are. Only a builder that a user has created or a hook is given follows changes: see watch.h.
struct PlBuilder {
    PlBlock *block;
    PlOp *before;
    PlLocation location;
    PlContext *context; // null but in a builder that a user has created
    PlFolder *folder;   // where the constants of folds come from, or null
    bool is_lost;       // its block has been erased
};

// The op at the insertion point may have moved since `block` was set.
static inline PlBlock *builder_block(const PlBuilder *builder) {
    return builder->before ? builder->before->block : builder->block;
}

static inline PlBuilder builder_before(PlOp *op) {
    return (PlBuilder){op->block, op, op->location};
}

static inline PlBuilder builder_after(PlOp *op) {
    return (PlBuilder){op->block, op->next, op->location};
}

static inline PlBuilder builder_at_start(PlBlock *block, PlLocation location) {
    return (PlBuilder){block, block->first_op, location};
}

static inline PlBuilder builder_at_end(PlBlock *block, PlLocation location) {
    return (PlBuilder){block, NULL, location};
}

PlAttr *state_property(const PlOpState *state, uint32_t slot);
void state_set_property(PlOpState *state, uint32_t slot, PlAttr *value);
// A property if the op has one of that name, and another attribute if not.
void state_set_attr(PlOpState *state, Str name, PlAttr *value);
void state_set_attrs(PlOpState *state, NamedAttrs attrs);
PlAttr *state_attr(const PlOpState *state, const char *name);
// An empty region, in scratch memory, to be filled before the op is created.
PlRegion *state_add_region(PlOpState *state);
// A state for a copy of the op, without the contents of its regions.
PlOpState state_like(PlOp *op);
// Flattens the groups, and fills in the segment sizes and, if there are none, result types. Reports
// an error and returns false if those cannot be inferred.
bool state_complete(PlOpState *state);

// An op in no block, exactly as the state says, but for defaults: nothing is inferred or checked.
PlOp *op_create(const PlOpState *state);
// Completes the state, which must succeed, and inserts the op.
PlOp *build_state(PlBuilder *builder, PlOpState *state);
// The same with this definition and the builder's location.
PlOp *build_op(PlBuilder *builder, const PlOpDef *def, PlOpState *state);

#define BUILD(builder, def, ...) build_op(builder, &(def), &(PlOpState){__VA_ARGS__})
#define BUILD_VALUE(builder, def, ...) op_value(BUILD(builder, def, __VA_ARGS__))

// Ends the region's last block, which is created if need be, with the op's implicit terminator,
// unless it has a terminator.
void ensure_terminator(PlRegion *region, const PlOpDef *owner, PlLocation location);
