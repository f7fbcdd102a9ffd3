// Reading ops, blocks, regions and values. builder.h makes and changes them.
//
// A reader gives null or zero if its handle is null or its index is out of range.
#ifndef PLEAT_IR_H
#define PLEAT_IR_H

#include "pleat/definition.h"

// Ops

/// The context that it belongs to.
PL_API PlContext *pl_op_context(PlOp *op);
/// With its dialect: "arith.addi".
PL_API const char *pl_op_name(PlOp *op);
/// Its definition, or null if it is not registered.
PL_API const PlOpDef *pl_op_def(PlOp *op);
/// Where it comes from.
PL_API PlLocation pl_op_location(PlOp *op);
/// Its operands, of all groups.
PL_API size_t pl_op_operand_count(PlOp *op);
PL_API PlValue *pl_op_operand(PlOp *op, size_t index);
/// Its results.
PL_API size_t pl_op_result_count(PlOp *op);
PL_API PlValue *pl_op_result(PlOp *op, size_t index);

/// Gives the operands or results that have this name in the op's signature. The range is empty if
/// there is no such name, or if the op does not fit its signature.
PL_API PlRange pl_op_operand_group(PlOp *op, const char *name);
PL_API PlRange pl_op_result_group(PlOp *op, const char *name);

/// Its regions.
PL_API size_t pl_op_region_count(PlOp *op);
PL_API PlRegion *pl_op_region(PlOp *op, size_t index);
/// The blocks that it may branch to.
PL_API size_t pl_op_successor_count(PlOp *op);
PL_API PlBlock *pl_op_successor(PlOp *op, size_t index);
/// A property or another attribute, or null.
PL_API PlAttr *pl_op_attr(PlOp *op, const char *name);
/// A dictionary of all its properties and other attributes.
PL_API PlAttr *pl_op_attrs(PlContext *context, PlOp *op);
/// The methods of its interface of this name, or null. pl_op_methods is quicker.
PL_API const void *pl_op_interface(PlOp *op, const char *name);
/// The block that it stands in, or null.
PL_API PlBlock *pl_op_block(PlOp *op);
/// The op around it, or null.
PL_API PlOp *pl_op_parent(PlOp *op);
/// The ops after and before it in its block, or null.
PL_API PlOp *pl_op_next(PlOp *op);
PL_API PlOp *pl_op_previous(PlOp *op);
/// The next op inside `root`, parents before what they contain; null after the last. A walk starts
/// with `op` equal to `root`.
PL_API PlOp *pl_op_next_nested(PlOp *op, PlOp *root);

/// Verifies the op and all that it contains.
PL_API PlStatus pl_op_verify(PlContext *context, PlOp *op);
/// The op that a symbol reference names, as seen from `from`; or null, which is no error.
PL_API PlOp *pl_op_find_symbol(PlContext *context, PlOp *from, PlAttr *reference);

// Values

/// Its type.
PL_API PlType *pl_value_type(PlValue *value);
/// The op whose result it is, or null for a block's argument.
PL_API PlOp *pl_value_op(PlValue *value);
/// The block that defines it, through an argument or an op.
PL_API PlBlock *pl_value_block(PlValue *value);
/// Its place among its op's results or its block's arguments.
PL_API size_t pl_value_index(PlValue *value);
/// Gives the location of an argument, or of the op whose result it is.
PL_API PlLocation pl_value_location(PlValue *value);
/// The constant behind it, or null. A fold hook asks pl_fold_constant, which knows more.
PL_API PlAttr *pl_value_constant(PlValue *value);
/// Its uses, the newest first; null after the last. A change to the IR may end them.
PL_API PlUse *pl_value_first_use(PlValue *value);
PL_API PlUse *pl_use_next(PlUse *use);
/// Give the op that uses the value, and which of its operands that is. For the use of a block, the
/// index is that of the successor.
PL_API PlOp *pl_use_op(PlUse *use);
PL_API size_t pl_use_index(PlUse *use);

// Blocks and regions

/// Its arguments.
PL_API size_t pl_block_argument_count(PlBlock *block);
PL_API PlValue *pl_block_argument(PlBlock *block, size_t index);
/// Gives the first branch to the block, or null. Follow pl_use_next to list its predecessors: there
/// is one use for each edge, and pl_use_op gives the terminator that it comes from.
PL_API PlUse *pl_block_first_use(PlBlock *block);
/// Null if the block is empty.
PL_API PlOp *pl_block_first_op(PlBlock *block);
PL_API PlOp *pl_block_last_op(PlBlock *block);
/// The next block in its region, or null.
PL_API PlBlock *pl_block_next(PlBlock *block);
/// The region that it stands in.
PL_API PlRegion *pl_block_region(PlBlock *block);
/// Its entry block, or null.
PL_API PlBlock *pl_region_first_block(PlRegion *region);
/// The op that it belongs to.
PL_API PlOp *pl_region_op(PlRegion *region);

// Order, dominance and effects

/// Says whether both ops stand in one block, and `a` comes first. It takes constant time on
/// average.
PL_API bool pl_op_is_before(PlOp *a, PlOp *b);
/// Says whether `a` contains `b`, or comes before it on every path. An op does not dominate itself,
/// except in a graph region, where order does not count.
PL_API bool pl_op_dominates(PlContext *context, PlOp *a, PlOp *b);
/// Says whether the value is defined on every path to `user`. It does not look for an isolated op
/// between them.
PL_API bool pl_value_dominates(PlContext *context, PlValue *value, PlOp *user);
/// Says whether every path to `b` passes through `a`. A block dominates itself, and `b` may be
/// nested in an op of `a`'s region.
PL_API bool pl_block_dominates(PlContext *context, PlBlock *a, PlBlock *b);

/// What pl_op_effects gives for an op that does not say what it does. It includes every PlEffect.
enum { PL_EFFECTS_UNKNOWN = 0xFF };

/// Gives the PlEffect bits of the op, and of the ops in it if it has PL_RECURSIVE_EFFECTS. If
/// `value` is not null, effects that name another value are left out, even though the two may be
/// aliases. The op is verified first, and gives PL_EFFECTS_UNKNOWN if that fails.
PL_API uint32_t pl_op_effects(PlContext *context, PlOp *op, PlValue *value);
/// Says whether the op ends without undefined behaviour wherever it runs. The op is verified first.
PL_API bool pl_op_is_speculatable(PlContext *context, PlOp *op);

// Weak handles

/// Tells whether an op, a block or a value is still there. The memory of an erased one is used
/// again, so a binding keeps one of these beside each handle, and asks it before each call.
typedef struct PlWeak PlWeak;

/// Each of these makes a weak handle. It needs no listener, so passes still run on several threads.
/// A region lives as long as its op.
PL_API PlWeak *pl_op_weak(PlContext *context, PlOp *op);
PL_API PlWeak *pl_block_weak(PlContext *context, PlBlock *block);
PL_API PlWeak *pl_value_weak(PlContext *context, PlValue *value);
/// Says whether its object has not been erased, alone or with something around it. It costs one
/// load. What a conversion's pattern erases stays alive until the conversion ends.
PL_API bool pl_weak_is_alive(const PlWeak *weak);
/// Frees the weak handle, whether or not its object is alive. Null does nothing.
PL_API void pl_weak_destroy(PlWeak *weak);

// Answering the hooks of a PlOpDef

/// In `effects`. `value` is what the effect acts on, or null for anything.
PL_API PlStatus pl_effects_add(PlEffects *effects, PlEffect kind, PlValue *value);
/// In `flows`: control may go to a region, or, if `to` is null, leave the op. That many operands of
/// `from` become the region's arguments, or the op's results, from `first_input` on.
PL_API PlStatus pl_flows_add(PlFlows *flows, PlRegion *to, uint32_t first_operand,
                             uint32_t operand_count, uint32_t first_input);

#endif
