// Creating and changing IR. The listeners and the running driver are notified of every change, so
// patterns use these same calls.
#ifndef PLEAT_BUILDER_H
#define PLEAT_BUILDER_H

#include "pleat/definition.h"

// Builders
//
// A builder's insertion point is just before an op, or at the end of a block. It follows changes to
// the IR: it moves with that op, and advances to the next op if that op is erased or detached. If
// its block is erased, building is an error until you move the builder. The same holds for the
// builder that a hook receives, which lives until the hook returns.

/// Creates a builder with no insertion point. The ops that it builds are in no block, as a
/// top-level module is.
PL_API PlBuilder *pl_builder_create(PlContext *context);
/// Frees a builder that pl_builder_create returned. Does nothing for null.
PL_API void pl_builder_destroy(PlBuilder *builder);
/// Returns the context that owns the builder.
PL_API PlContext *pl_builder_context(PlBuilder *builder);
/// Puts the insertion point just before `before`, or at the end of `block` if `before` is null.
PL_API PlStatus pl_builder_move(PlBuilder *builder, PlBlock *block, PlOp *before);
/// Returns the block of the insertion point, or null if there is none.
PL_API PlBlock *pl_builder_block(PlBuilder *builder);
/// Returns the op just after the insertion point, or null at the end of a block.
PL_API PlOp *pl_builder_next_op(PlBuilder *builder);
/// These set and return the location that new ops get.
PL_API void pl_builder_set_location(PlBuilder *builder, PlLocation location);
PL_API PlLocation pl_builder_location(PlBuilder *builder);

/// Describes an op to build.
typedef struct PlOpSpec {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// The op's full name, such as "arith.addi".
    const char *name;
    /// The operands of all groups. If several groups can vary in size, `attrs` must also include
    /// `operandSegmentSizes`.
    PlValues operands;
    /// The result types. If the list is empty, they are inferred.
    PlTypes types;
    /// Both properties and other attributes. A property that is left out gets its default.
    PlNamedAttrs attrs;
    /// The blocks that the op may branch to. The values that it passes to them are among its
    /// operands.
    PlBlocks successors;
    /// The number of regions, which start empty. The op gets at least as many as its signature
    /// requires.
    size_t region_count;
} PlOpSpec;

/// Writes a PlOpSpec in C, as in `PL_OP("arith.addi", .operands = PL_VALUES(a, b))`.
#define PL_OP(...) (&(const PlOpSpec){.version = PL_VERSION, .name = __VA_ARGS__})

/// Builds the op at the insertion point, without verifying it. To fold the op as it is built, use
/// pl_build_or_fold from fold.h.
PL_API PlOp *pl_build(PlBuilder *builder, const PlOpSpec *spec);
/// Moves an existing op to the insertion point. The op may be in a block or detached.
PL_API PlStatus pl_builder_insert(PlBuilder *builder, PlOp *op);

// Copying

/// Maps values to their replacements in a copy. An entry is removed when either of its values is
/// erased.
typedef struct PlMapping PlMapping;

/// Creates an empty mapping.
PL_API PlMapping *pl_mapping_create(PlContext *context);
/// Frees the mapping. Does nothing for null.
PL_API void pl_mapping_destroy(PlMapping *mapping);
/// Makes later copies use `to` wherever their originals use `from`.
PL_API PlStatus pl_mapping_set(PlMapping *mapping, PlValue *from, PlValue *to);
/// Returns the value that `from` maps to, or null if there is none.
PL_API PlValue *pl_mapping_get(PlMapping *mapping, PlValue *from);

/// Builds a copy of the op and of everything that it contains.
PL_API PlOp *pl_build_copy(PlBuilder *builder, PlOp *op);
/// Builds a copy of the op, replacing operands at any depth as the mapping says. It adds each
/// copied result and argument to the mapping, so you can copy a sequence of ops one at a time.
/// `mapping` may be null.
PL_API PlOp *pl_build_mapped_copy(PlBuilder *builder, PlOp *op, PlMapping *mapping);
/// Copies all the blocks of `from` to the end of `to`, using the mapping as pl_build_mapped_copy
/// does. A block argument that you have mapped with pl_mapping_set is left out of the copy. `to`
/// must not be `from` or lie inside it.
PL_API PlStatus pl_region_copy_blocks(PlContext *context, PlRegion *from, PlRegion *to,
                                      PlMapping *mapping);

// Changing ops and values

/// Replaces one operand.
PL_API PlStatus pl_op_set_operand(PlContext *context, PlOp *op, size_t index, PlValue *value);
/// Replaces all the operands. You must keep `operandSegmentSizes` up to date.
PL_API PlStatus pl_op_set_operands(PlContext *context, PlOp *op, PlValues values);
/// Replaces the operands that have this name in the op's signature, and updates
/// `operandSegmentSizes`. Their number may change only if the group can vary in size independently
/// of the others.
PL_API PlStatus pl_op_set_operand_group(PlContext *context, PlOp *op, const char *name,
                                        PlValues values);
/// Replaces one successor. The operands that the op passes to it stay as they are.
PL_API PlStatus pl_op_set_successor(PlContext *context, PlOp *op, size_t index, PlBlock *block);
/// Sets a property or another attribute. A null value removes it.
PL_API PlStatus pl_op_set_attr(PlContext *context, PlOp *op, const char *name, PlAttr *value);
/// Sets the op's location.
PL_API PlStatus pl_op_set_location(PlContext *context, PlOp *op, PlLocation location);
/// Removes the op from its block, keeping its operands, uses and regions. You must then insert or
/// erase it; until you do, passes refuse to run on the IR whose values it uses. Listeners are told
/// that the enclosing op was modified.
PL_API PlStatus pl_op_detach(PlContext *context, PlOp *op);
/// Erases the op and everything that it contains. Its results must have no uses, and no op outside
/// it may use a value or a block from inside it.
PL_API PlStatus pl_op_erase(PlContext *context, PlOp *op);
/// Replaces the uses of each result with the matching value, and erases the op.
PL_API PlStatus pl_op_replace(PlContext *context, PlOp *op, PlValues values);
/// Replaces every use of `from` with `to`.
PL_API PlStatus pl_value_replace_uses(PlContext *context, PlValue *from, PlValue *to);
/// Changes the type of a result or a block argument in place. You must keep its op and its users
/// valid.
PL_API PlStatus pl_value_set_type(PlContext *context, PlValue *value, PlType *type);
/// Sets the location of a block argument, or of the op that defines a result.
PL_API PlStatus pl_value_set_location(PlContext *context, PlValue *value, PlLocation location);

// Changing blocks and regions. When you change a block's arguments, you must update the branches to
// it.

/// Appends a block to the region, with arguments of these types.
PL_API PlBlock *pl_region_add_block(PlContext *context, PlRegion *region, PlTypes types);
/// Appends an argument to the block.
PL_API PlValue *pl_block_add_argument(PlContext *context, PlBlock *block, PlType *type);
/// Inserts an argument at the index, which is at most the number of arguments.
PL_API PlValue *pl_block_insert_argument(PlContext *context, PlBlock *block, size_t index,
                                         PlType *type);
/// Erases an argument. It must have no uses.
PL_API PlStatus pl_block_erase_argument(PlContext *context, PlBlock *block, size_t index);
/// Erases the block and everything that it contains. No op outside it may use the block or its
/// values.
PL_API PlStatus pl_block_erase(PlContext *context, PlBlock *block);
/// Moves all the blocks of one region to the end of another.
PL_API PlStatus pl_region_move_blocks(PlContext *context, PlRegion *from, PlRegion *to);
/// Moves `first` and the ops after it to a new block, which follows their old one. Returns the new
/// block.
PL_API PlBlock *pl_block_split(PlContext *context, PlOp *first);
/// Moves the block's ops to the insertion point, replaces its arguments with `arguments`, and
/// erases it. The block must have no predecessors.
PL_API PlStatus pl_builder_inline(PlBuilder *builder, PlBlock *block, PlValues arguments);

// Symbols

/// Moves a symbol op to the insertion point, and returns a reference to it. If another symbol there
/// has the same name, the op first gets an unused one, such as `@f_0`. The insertion point must be
/// directly inside a symbol table. To create a symbol with a unique name, build it with a builder
/// that has no insertion point, and then insert it with this call.
PL_API PlAttr *pl_builder_insert_symbol(PlBuilder *builder, PlOp *symbol);
/// Makes the references to a symbol inside `root` use `name` instead. That includes nested
/// references such as `@symbol::@inner`. The symbol itself is not renamed, so call this before you
/// rename or erase it.
PL_API PlStatus pl_symbol_replace_uses(PlContext *context, PlOp *symbol, PlString name, PlOp *root);

// Listeners

/// Callbacks that are notified of each change to the IR. An erasure is reported just before it
/// happens, and any other change just after.
typedef struct PlListener {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// The op was inserted into a block, or was moved.
    void (*inserted)(PlOp *op, void *user_data);
    /// The op was changed in place.
    void (*modified)(PlOp *op, void *user_data);
    /// The op is about to be erased. Nested ops are reported before the op that contains them.
    void (*erased)(PlOp *op, void *user_data);
    void *user_data;
} PlListener;

/// Adds a listener for the changes that this thread makes. The struct must stay alive until it is
/// removed. While a context has a listener, passes run on one thread.
PL_API PlStatus pl_context_add_listener(PlContext *context, const PlListener *listener);
/// Removes a listener. Listeners may be removed in any order.
PL_API PlStatus pl_context_remove_listener(PlContext *context, const PlListener *listener);

// The op that a `parse` or `infer_types` hook is building

/// Returns the op's definition.
PL_API const PlOpDef *pl_state_def(PlOpState *state);
/// Returns the operands that have been added so far.
PL_API PlValues pl_state_operands(PlOpState *state);
/// Returns the property or other attribute with this name, or null.
PL_API PlAttr *pl_state_attr(PlOpState *state, const char *name);
/// Sets a property or another attribute.
PL_API PlStatus pl_state_set_attr(PlOpState *state, const char *name, PlAttr *value);
/// Appends a result of this type.
PL_API PlStatus pl_state_add_type(PlOpState *state, PlType *type);

#endif
