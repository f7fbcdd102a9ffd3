// Folding a tensor.cast or a memref.cast into the op that uses it.
#pragma once

#include "dialect/dialect.h"

#define CAST_FORMAT "$source attr-dict `:` type($source) `to` type(results)"

extern PlInterfaceKey destination_style_key;

// The init that a result is written into, or null if no destination-style op defines the value.
PlValue *tied_init(PlValue *result);

// The op that gives an operand, if it has this definition; or null. In a graph region an op may use
// its own result, and a rule that looks through it would never end, so that gives null too.
static inline PlOp *operand_producer(PlOp *op, uint32_t operand, const PlOpDef *def) {
    PlOp *producer = defining_op(op_operand(op, operand), def);
    return producer == op ? NULL : producer;
}

// Whether two ranked tensor types agree but for sizes, and `to` has each size that `from` has.
bool tensor_keeps_static_sizes(PlType *from, PlType *to);
// The source of the tensor.cast or memref.cast that gives `value`, if that cast only forgets sizes,
// strides or an offset; or null.
PlValue *source_of_forgetful_cast(PlValue *value);
// The source of such a tensor.cast, or the value itself.
PlValue *without_tensor_cast(PlValue *value);
// Whether the ops that lead to a tensor show that it has the sizes of `model`, or else the static
// sizes of `type`, if that is not null.
bool has_sizes_of(PlValue *tensor, const PlValue *model, PlType *type);

// Preconditions. With static shapes, the verifier has checked all that an op assumes of sizes.
bool op_has_static_shapes(PlOp *op);
bool cast_asserts_nothing(PlOp *cast);

// Whether `op` is a tensor.cast that only adds static sizes, so that its producer may take them.
bool tensor_cast_only_refines(PlOp *op);

// For the verifier of an op that casts its operand. Gives false.
bool report_bad_cast(PlOp *cast);

PlValue *build_shaped_cast(PlBuilder *builder, PlValue *value, PlType *type);
// The value itself if it has the type, and a new tensor.cast or memref.cast if not.
PlValue *build_cast_if_needed(PlBuilder *builder, PlValue *value, PlType *type);

// In a fold: each operand from `first` on that is a memref.cast of a ranked memref becomes that
// memref. A store starts after the value that it stores.
void fold_memref_casts_from(PlFold *fold, uint32_t first);
// The same as rules: for every operand, and for all but the first.
extern const PlFoldHook absorb_memref_casts;
extern const PlFoldHook absorb_memref_casts_after_value;
// Each operand that is a forgetful tensor.cast becomes its source, in place.
extern const PlFoldHook absorb_tensor_casts;

// Whether a PL_DESTINATION_STYLE op would be valid with operands of these types. Sizes that
// contradict each other are undefined only if the op runs, so they must not become static.
bool op_accepts_types(PlOp *op, Types types);
// Absorbs the casts into such an op, whose results get the new types of their inits and are cast
// back. The op lists this first among its patterns.
extern const PlPattern absorb_tensor_casts_and_retype;
// The operands that the pattern gives the op. `types` gets its new result types.
Values operands_without_tensor_casts(PlOp *op, Types *types);
// Replaces the only result with `value`, cast to its type if that differs. Gives true.
bool op_replace_with_cast(PlBuilder *builder, PlOp *op, PlValue *value);
// Replaces each result with its value, cast to the result's type where that differs.
void op_replace_with_casts(PlBuilder *builder, PlOp *op, Values values);
