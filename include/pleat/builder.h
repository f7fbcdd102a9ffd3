// Making and changing IR. Every change is heard by the listeners and by the driver that is running,
// so a pattern uses these same calls.
#ifndef PLEAT_BUILDER_H
#define PLEAT_BUILDER_H

#include "pleat/definition.h"

// Builders

/// A builder with no insertion point, whose ops stand in no block, as a module does.
PL_API PlBuilder *pl_builder_create(PlContext *context);
/// Only for a builder from pl_builder_create. Null does nothing.
PL_API void pl_builder_destroy(PlBuilder *builder);
/// The context that it belongs to.
PL_API PlContext *pl_builder_context(PlBuilder *builder);
/// New ops go just before `before`, or to the end of `block` if that is null.
PL_API PlStatus pl_builder_move(PlBuilder *builder, PlBlock *block, PlOp *before);
/// The location of new ops.
PL_API void pl_builder_set_location(PlBuilder *builder, PlLocation location);

/// All that a new op is made from.
typedef struct PlOpSpec {
    /// PL_VERSION.
    uint32_t version;
    /// With its dialect: "arith.addi".
    const char *name;
    /// An op with several groups that vary in size also needs the attribute `operandSegmentSizes`.
    PlValues operands;
    /// Of its results. If there are none, they are inferred.
    PlTypes types;
    /// Properties and other attributes alike. A property that is left out gets its default.
    PlNamedAttrs attrs;
    /// The blocks that it may branch to. What it passes to them is among its operands.
    PlBlocks successors;
    /// Its regions start empty. It has at least as many as its signature fixes.
    size_t region_count;
} PlOpSpec;

/// For C: `PL_OP("arith.addi", .operands = PL_VALUES(a, b))`.
#define PL_OP(...) (&(const PlOpSpec){.version = PL_VERSION, .name = __VA_ARGS__})

/// Builds the op at the insertion point. It is not verified yet. fold.h has create-or-fold.
PL_API PlOp *pl_build(PlBuilder *builder, const PlOpSpec *spec);
/// Builds a deep copy.
PL_API PlOp *pl_build_copy(PlBuilder *builder, PlOp *op);
/// Moves an op to the insertion point.
PL_API PlStatus pl_builder_insert(PlBuilder *builder, PlOp *op);

// Changes

/// Replaces one operand.
PL_API PlStatus pl_op_set_operand(PlContext *context, PlOp *op, size_t index, PlValue *value);
/// Replaces them all.
PL_API PlStatus pl_op_set_operands(PlContext *context, PlOp *op, PlValues values);
/// Sets a property or another attribute. A null value removes it.
PL_API PlStatus pl_op_set_attr(PlContext *context, PlOp *op, const char *name, PlAttr *value);
/// Erases the op with all that it contains. Its results must have no uses.
PL_API PlStatus pl_op_erase(PlContext *context, PlOp *op);
/// Replaces the uses of each result, and erases the op.
PL_API PlStatus pl_op_replace(PlContext *context, PlOp *op, PlValues values);
/// Makes each use of one value a use of another.
PL_API PlStatus pl_value_replace_uses(PlContext *context, PlValue *from, PlValue *to);

/// A new last block, with arguments of these types.
PL_API PlBlock *pl_region_add_block(PlContext *context, PlRegion *region, PlTypes types);
/// A new last argument. The caller sees to the branches that lead to the block.
PL_API PlValue *pl_block_add_argument(PlContext *context, PlBlock *block, PlType *type);
/// Erases the block with all that it contains. No op outside it may use it or its values.
PL_API PlStatus pl_block_erase(PlContext *context, PlBlock *block);
/// Moves all the blocks of one region to the end of another.
PL_API PlStatus pl_region_move_blocks(PlContext *context, PlRegion *from, PlRegion *to);
/// Moves the op and those after it to a new block just after theirs, and gives that.
PL_API PlBlock *pl_block_split(PlContext *context, PlOp *first);
/// Replaces the block's arguments, moves its ops to the insertion point, and erases it. Nothing may
/// branch to it.
PL_API PlStatus pl_builder_inline(PlBuilder *builder, PlBlock *block, PlValues arguments);

// Listeners

/// Hears of each change to the IR, after it is made, or for an erasure just before.
typedef struct PlListener {
    /// PL_VERSION.
    uint32_t version;
    /// An op is new in its block, or has moved.
    void (*inserted)(PlOp *op, void *user_data);
    void (*modified)(PlOp *op, void *user_data);
    /// Nested ops are heard of first.
    void (*erased)(PlOp *op, void *user_data);
    void *user_data;
} PlListener;

/// The listener hears of the changes that this thread makes, and must last until it is removed.
/// While there is one, passes run on one thread.
PL_API PlStatus pl_context_add_listener(PlContext *context, const PlListener *listener);
/// Listeners may be removed in any order.
PL_API PlStatus pl_context_remove_listener(PlContext *context, const PlListener *listener);

// The op that a `parse` or `infer_types` hook is making

/// Its definition.
PL_API const PlOpDef *pl_state_def(PlOpState *state);
/// Its operands so far.
PL_API PlValues pl_state_operands(PlOpState *state);
/// A property or another attribute, or null.
PL_API PlAttr *pl_state_attr(PlOpState *state, const char *name);
/// Sets a property or another attribute.
PL_API PlStatus pl_state_set_attr(PlOpState *state, const char *name, PlAttr *value);
/// Adds a result.
PL_API PlStatus pl_state_add_type(PlOpState *state, PlType *type);

#endif
