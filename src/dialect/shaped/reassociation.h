// What expand_shape and collapse_shape are, on tensors and on memrefs alike.
#pragma once

#include "dialect/shaped/mixed.h"

// For each dimension of the collapsed type, the run of expanded dimensions that it stands for.
typedef LIST(Ints) Reassociation;

// Operand groups and properties. The second of each is expand_shape's alone.
enum { RESHAPE_SOURCE, RESHAPE_OUTPUT_SHAPE };
enum { RESHAPE_REASSOCIATION, RESHAPE_STATIC_OUTPUT_SHAPE };

Reassociation op_reassociation(const PlOp *op);
PlAttr *attr_reassociation(Reassociation groups);
// [2, 1] gives [[0, 1], [2]].
Reassociation reassociation_of_lengths(Ints lengths);

// Of a list with an item for each expanded dimension, the items of one group.
#define group_items(list, group) list_slice(list, (uint32_t)(group).items[0], (group).count)

// A way to collapse the longer shape into the shorter one. False if there is none, or several.
bool reassociation_between(Ints a, Ints b, Reassociation *groups);
// The product of each group's sizes.
Ints collapsed_shape(Ints expanded, Reassociation groups);
// Of the sizes that are known. DYNAMIC on overflow.
int64_t product_of_static_sizes(Ints sizes);

Mixeds expand_output_shape(const PlOp *expand);
// The same, but the result's type overrules what the op lists.
Mixeds expand_result_sizes(PlOp *expand);
// These build the tensor or the memref op, as `source` requires.
PlValue *build_collapse_shape(PlBuilder *builder, PlValue *source, PlType *type,
                              Reassociation groups);
PlValue *build_expand_shape(PlBuilder *builder, PlValue *source, PlType *type, Reassociation groups,
                            Mixeds output_shape);

// The groups against the two shapes, and the output shape of an expansion.
bool verify_reassociation(PlOp *op, PlType *expanded, PlType *collapsed);
bool verify_output_shape(PlOp *expand);
// For the `reshape` ops, whose second operand holds the result's sizes.
bool verify_reshape_by_operand(PlOp *op);

// Makes a collapse take `source`, the operand of the cast that it has now, which gives it `type`.
// False if it would then be invalid.
bool collapse_retype(PlBuilder *builder, PlOp *collapse, PlValue *source, PlType *type);

#define RESHAPE_FORMAT "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
#define EXPAND_SHAPE_FORMAT                                                                     \
    "$src $reassociation `output_shape` custom<MixedList>($output_shape, $static_output_shape)" \
    " attr-dict `:` type($src) `into` type(results)"
#define COLLAPSE_SHAPE_FORMAT "$src $reassociation attr-dict `:` type($src) `into` type(results)"

// The rules that both dialects list.
extern const PlFoldHook reshape_to_same_type;
extern const PlFoldHook reshape_of_inverse;
extern const PlPattern compose_like_reshapes;
extern const PlPattern compose_collapse_of_expand;
extern const PlPattern compose_expand_of_collapse;
