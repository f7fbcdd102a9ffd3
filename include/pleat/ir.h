// Reading ops, blocks, regions and values. builder.h creates and changes them.
//
// A function that only reads returns null or zero if its handle is null or its index is out of
// range.
#ifndef PLEAT_IR_H
#define PLEAT_IR_H

#include "pleat/definition.h"

// Ops

/// Returns the context that owns the op.
PL_API PlContext *pl_op_context(PlOp *op);
/// Returns the op's full name, such as "arith.addi".
PL_API const char *pl_op_name(PlOp *op);
/// Returns the op's definition, or null if the op is not registered.
PL_API const PlOpDef *pl_op_def(PlOp *op);
/// Returns the op's source location.
PL_API PlLocation pl_op_location(PlOp *op);
/// These return the number of operands and one operand, counting across all operand groups.
PL_API size_t pl_op_operand_count(PlOp *op);
PL_API PlValue *pl_op_operand(PlOp *op, size_t index);
/// These return the number of results and one result.
PL_API size_t pl_op_result_count(PlOp *op);
PL_API PlValue *pl_op_result(PlOp *op, size_t index);

/// These return the range of operands or results that has this name in the op's signature. The
/// range is empty if there is no such name, or if the op does not match its signature.
PL_API PlRange pl_op_operand_group(PlOp *op, const char *name);
PL_API PlRange pl_op_result_group(PlOp *op, const char *name);

/// These return the number of regions and one region.
PL_API size_t pl_op_region_count(PlOp *op);
PL_API PlRegion *pl_op_region(PlOp *op, size_t index);
/// These return the number of successors and one successor, a block that the op may branch to.
PL_API size_t pl_op_successor_count(PlOp *op);
PL_API PlBlock *pl_op_successor(PlOp *op, size_t index);
/// Returns the property or other attribute with this name, or null if the op has none.
PL_API PlAttr *pl_op_attr(PlOp *op, const char *name);
/// Returns a dictionary of all the op's properties and other attributes.
PL_API PlAttr *pl_op_attrs(PlContext *context, PlOp *op);
/// Returns the op's methods for the named interface, or null. pl_op_methods is faster.
PL_API const void *pl_op_interface(PlOp *op, const char *name);
/// Returns the block that contains the op, or null.
PL_API PlBlock *pl_op_block(PlOp *op);
/// Returns the op that directly contains this op, or null.
PL_API PlOp *pl_op_parent(PlOp *op);
/// These return the next and the previous op in the same block, or null.
PL_API PlOp *pl_op_next(PlOp *op);
PL_API PlOp *pl_op_previous(PlOp *op);
/// Returns the op after `op` in a pre-order walk of the ops inside `root`, or null after the last
/// one. To start a walk, pass `root` as `op`.
PL_API PlOp *pl_op_next_nested(PlOp *op, PlOp *root);

/// Verifies the op and everything that it contains.
PL_API PlStatus pl_op_verify(PlContext *context, PlOp *op);
/// Verifies only the op's signature, its traits and its `verify` hook, and not the ops in it or the
/// symbols that it refers to. It suits an op in IR that is still being built or converted.
PL_API PlStatus pl_op_verify_alone(PlContext *context, PlOp *op);
/// Resolves a symbol reference from the position of `from`. Returns null, without an error, if
/// there is no such symbol.
PL_API PlOp *pl_op_find_symbol(PlContext *context, PlOp *from, PlAttr *reference);

// Values

/// Returns the value's type.
PL_API PlType *pl_value_type(PlValue *value);
/// Returns the op that defines the value, or null if the value is a block argument.
PL_API PlOp *pl_value_op(PlValue *value);
/// Returns the block that has the value as an argument, or that contains its defining op.
PL_API PlBlock *pl_value_block(PlValue *value);
/// Returns the value's index among its op's results or its block's arguments.
PL_API size_t pl_value_index(PlValue *value);
/// Returns the location of a block argument, or of the op that defines a result.
PL_API PlLocation pl_value_location(PlValue *value);
/// Returns the value's constant, or null if it is not a constant. In a fold hook, use
/// pl_fold_constant instead, which also knows the constants that an analysis has found.
PL_API PlAttr *pl_value_constant(PlValue *value);
/// These walk the value's uses, newest first, and return null after the last one. A change to the
/// IR may invalidate a PlUse.
PL_API PlUse *pl_value_first_use(PlValue *value);
PL_API PlUse *pl_use_next(PlUse *use);
/// These return the op that uses the value and the index of that operand. For the use of a block,
/// the index is that of the successor.
PL_API PlOp *pl_use_op(PlUse *use);
PL_API size_t pl_use_index(PlUse *use);

// Blocks and regions

/// These return the number of arguments and one argument.
PL_API size_t pl_block_argument_count(PlBlock *block);
PL_API PlValue *pl_block_argument(PlBlock *block, size_t index);
/// Returns the first branch to the block, or null. To list the block's predecessors, follow
/// pl_use_next: there is one use for each edge, and pl_use_op returns the terminator that it comes
/// from.
PL_API PlUse *pl_block_first_use(PlBlock *block);
/// These return the block's first and last op, or null if the block is empty.
PL_API PlOp *pl_block_first_op(PlBlock *block);
PL_API PlOp *pl_block_last_op(PlBlock *block);
/// Returns the next block in the same region, or null.
PL_API PlBlock *pl_block_next(PlBlock *block);
/// Returns the region that contains the block.
PL_API PlRegion *pl_block_region(PlBlock *block);
/// Returns the region's entry block, or null if the region is empty.
PL_API PlBlock *pl_region_first_block(PlRegion *region);
/// Returns the op that owns the region.
PL_API PlOp *pl_region_op(PlRegion *region);

// Order, dominance and effects

/// Returns whether both ops are in the same block and `a` comes first. It takes amortized constant
/// time.
PL_API bool pl_op_is_before(PlOp *a, PlOp *b);
/// Returns whether `a` contains `b`, or comes before it on every path. An op does not dominate
/// itself, except in a graph region, where order does not matter.
PL_API bool pl_op_dominates(PlContext *context, PlOp *a, PlOp *b);
/// Returns whether the value is defined on every path to `user`. It does not check whether an
/// isolated op lies between them.
PL_API bool pl_value_dominates(PlContext *context, PlValue *value, PlOp *user);
/// Returns whether every path to `b` passes through `a`. A block dominates itself, and `b` may be
/// nested in an op of `a`'s region.
PL_API bool pl_block_dominates(PlContext *context, PlBlock *a, PlBlock *b);

/// The result of pl_op_effects for an op that declares nothing about its effects. It includes every
/// PlEffect.
enum { PL_EFFECTS_UNKNOWN = 0xFF };

/// Returns the op's PlEffect bits, including those of nested ops if it has PL_RECURSIVE_EFFECTS. If
/// `value` is not null, effects on other values are left out, even though those may alias it. The
/// op is verified first, and the result is PL_EFFECTS_UNKNOWN if it is invalid.
PL_API uint32_t pl_op_effects(PlContext *context, PlOp *op, PlValue *value);
/// Returns whether the op terminates without undefined behaviour wherever it is executed. The op is
/// verified first.
PL_API bool pl_op_is_speculatable(PlContext *context, PlOp *op);

// Weak handles

/// A weak handle tells whether an op, a block or a value still exists. The memory of an erased
/// object is reused, so a language binding should keep a weak handle beside each handle and check
/// it before each call.
typedef struct PlWeak PlWeak;

/// These create a weak handle. It needs no listener, so passes still run on several threads. A
/// region has no weak handle of its own, since it lives as long as its op.
PL_API PlWeak *pl_op_weak(PlContext *context, PlOp *op);
PL_API PlWeak *pl_block_weak(PlContext *context, PlBlock *block);
PL_API PlWeak *pl_value_weak(PlContext *context, PlValue *value);
/// Returns false once the object, or something that contains it, has been erased. It costs one
/// load. An object that a conversion pattern erases stays alive until the conversion ends.
PL_API bool pl_weak_is_alive(const PlWeak *weak);
/// Frees the weak handle, whether or not its object is alive. Does nothing for null.
PL_API void pl_weak_destroy(PlWeak *weak);

/// These keep an attribute alive from the first call to the second. A binding needs them if it lets
/// a constant of over 64 KiB outlive the hook that obtained it. They do nothing for null.
PL_API void pl_attr_retain(PlAttr *attr);
PL_API void pl_attr_release(PlAttr *attr);

// Calls for the hooks of a PlOpDef

/// Declares an effect, from an `effects` hook. `value` is what the effect acts on, or null if it
/// may act on anything.
PL_API PlStatus pl_effects_add(PlEffects *effects, PlEffect kind, PlValue *value);
/// Declares, from a `flows` hook, that control may pass to the region `to`, or leave the op if `to`
/// is null. The edge forwards `operand_count` operands of the hook's `from` op, starting at
/// `first_operand`. They become the region's arguments, or the op's results, starting at
/// `first_input`.
PL_API PlStatus pl_flows_add(PlFlows *flows, PlRegion *to, uint32_t first_operand,
                             uint32_t operand_count, uint32_t first_input);

#endif
