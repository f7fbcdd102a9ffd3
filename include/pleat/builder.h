// Making and changing IR. Every change is heard by the listeners and by the driver that is running,
// so a pattern uses these same calls.
#ifndef PLEAT_BUILDER_H
#define PLEAT_BUILDER_H

#include "pleat/definition.h"

// Builders
//
// A builder's insertion point is just before an op, or at the end of a block. It follows the IR: it
// goes along with that op when the op moves, and passes on to the next op when the op is erased or
// detached. Once its block is erased, building is an error until the builder is moved. This also
// holds for the builder that a hook is given, which lasts until the hook returns.

/// Makes a builder with no insertion point. Its ops stand in no block, as a module does.
PL_API PlBuilder *pl_builder_create(PlContext *context);
/// Frees a builder from pl_builder_create. Null does nothing.
PL_API void pl_builder_destroy(PlBuilder *builder);
/// Gives the context that it belongs to.
PL_API PlContext *pl_builder_context(PlBuilder *builder);
/// Puts the insertion point just before `before`, or at the end of `block` if `before` is null.
PL_API PlStatus pl_builder_move(PlBuilder *builder, PlBlock *block, PlOp *before);
/// Gives the block of the insertion point, or null if there is none.
PL_API PlBlock *pl_builder_block(PlBuilder *builder);
/// Gives the op just after the insertion point, or null at the end of a block.
PL_API PlOp *pl_builder_next_op(PlBuilder *builder);
/// Set and give the location of new ops.
PL_API void pl_builder_set_location(PlBuilder *builder, PlLocation location);
PL_API PlLocation pl_builder_location(PlBuilder *builder);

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
/// Moves an op to the insertion point, from another place or from none.
PL_API PlStatus pl_builder_insert(PlBuilder *builder, PlOp *op);

// Copying

/// Says which values stand for which in a copy. An entry goes when either of its values is erased.
typedef struct PlMapping PlMapping;

/// Makes an empty mapping.
PL_API PlMapping *pl_mapping_create(PlContext *context);
/// Frees the mapping. Null does nothing.
PL_API void pl_mapping_destroy(PlMapping *mapping);
/// Makes later copies use `to` wherever their originals use `from`.
PL_API PlStatus pl_mapping_set(PlMapping *mapping, PlValue *from, PlValue *to);
/// Gives the value that stands for `from`, or null if there is none.
PL_API PlValue *pl_mapping_get(PlMapping *mapping, PlValue *from);

/// Builds a copy of the op and of all that it contains.
PL_API PlOp *pl_build_copy(PlBuilder *builder, PlOp *op);
/// Builds such a copy with its operands mapped, at any depth. The mapping learns the copy of each
/// result and argument, so a run of ops can be copied one by one. It may be null.
PL_API PlOp *pl_build_mapped_copy(PlBuilder *builder, PlOp *op, PlMapping *mapping);
/// Copies all the blocks of one region to the end of another, and uses the mapping in the same way.
/// An argument of one of these blocks that pl_mapping_set has mapped is left out of the copy. `to`
/// may not be `from` or lie inside it.
PL_API PlStatus pl_region_copy_blocks(PlContext *context, PlRegion *from, PlRegion *to,
                                      PlMapping *mapping);

// Changing ops and values

/// Replaces one operand.
PL_API PlStatus pl_op_set_operand(PlContext *context, PlOp *op, size_t index, PlValue *value);
/// Replaces all the operands. The caller keeps `operandSegmentSizes` right.
PL_API PlStatus pl_op_set_operands(PlContext *context, PlOp *op, PlValues values);
/// Replaces the operands that have this name in the op's signature, and updates
/// `operandSegmentSizes`. Their number may change only if the group can vary in size by itself.
PL_API PlStatus pl_op_set_operand_group(PlContext *context, PlOp *op, const char *name,
                                        PlValues values);
/// Replaces one successor. The operands that the op passes to it stay as they are.
PL_API PlStatus pl_op_set_successor(PlContext *context, PlOp *op, size_t index, PlBlock *block);
/// Sets a property or another attribute. A null value removes it.
PL_API PlStatus pl_op_set_attr(PlContext *context, PlOp *op, const char *name, PlAttr *value);
/// Sets the op's location.
PL_API PlStatus pl_op_set_location(PlContext *context, PlOp *op, PlLocation location);
/// Takes the op out of its block, with its operands, uses and regions. The caller then inserts or
/// erases it. Until then, no pass runs on the IR whose values it uses. Listeners hear that the op
/// around it is modified.
PL_API PlStatus pl_op_detach(PlContext *context, PlOp *op);
/// Erases the op with all that it contains. Its results must have no uses, and no op outside it may
/// use a value or a block from inside it.
PL_API PlStatus pl_op_erase(PlContext *context, PlOp *op);
/// Replaces the uses of each result, and erases the op.
PL_API PlStatus pl_op_replace(PlContext *context, PlOp *op, PlValues values);
/// Makes each use of one value a use of another.
PL_API PlStatus pl_value_replace_uses(PlContext *context, PlValue *from, PlValue *to);
/// Changes the type of a result or an argument in place. The caller keeps its op and users valid.
PL_API PlStatus pl_value_set_type(PlContext *context, PlValue *value, PlType *type);
/// Sets the location of an argument, or of the op whose result the value is.
PL_API PlStatus pl_value_set_location(PlContext *context, PlValue *value, PlLocation location);

// Changing blocks and regions. The caller keeps the branches to a block in step with its arguments.

/// Adds a last block to the region, with arguments of these types.
PL_API PlBlock *pl_region_add_block(PlContext *context, PlRegion *region, PlTypes types);
/// Adds a last argument to the block.
PL_API PlValue *pl_block_add_argument(PlContext *context, PlBlock *block, PlType *type);
/// Inserts an argument at the index, which is at most the number of arguments.
PL_API PlValue *pl_block_insert_argument(PlContext *context, PlBlock *block, size_t index,
                                         PlType *type);
/// Erases an argument. It must have no uses.
PL_API PlStatus pl_block_erase_argument(PlContext *context, PlBlock *block, size_t index);
/// Erases the block with all that it contains. No op outside it may use it or its values.
PL_API PlStatus pl_block_erase(PlContext *context, PlBlock *block);
/// Moves all the blocks of one region to the end of another.
PL_API PlStatus pl_region_move_blocks(PlContext *context, PlRegion *from, PlRegion *to);
/// Moves the op and those after it to a new block just after theirs, and gives that block.
PL_API PlBlock *pl_block_split(PlContext *context, PlOp *first);
/// Replaces the block's arguments, moves its ops to the insertion point, and erases it. Nothing may
/// branch to it.
PL_API PlStatus pl_builder_inline(PlBuilder *builder, PlBlock *block, PlValues arguments);

// Symbols

/// Moves a symbol to the insertion point, and gives a reference to it. If another symbol there has
/// its name, it is first given a free one, such as `@f_0`. The point must be directly in a symbol
/// table. To build a symbol under a free name, build it with a builder that has no point.
PL_API PlAttr *pl_builder_insert_symbol(PlBuilder *builder, PlOp *symbol);
/// Puts `name` for the symbol's own name in each reference inside `root` that leads to the symbol
/// or through it. The symbol itself keeps its name, so call this before you rename or erase it.
PL_API PlStatus pl_symbol_replace_uses(PlContext *context, PlOp *symbol, PlString name, PlOp *root);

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
