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
// A way to collapse the longer shape into the shorter one. False if there is none, or several.
bool reassociation_between(Ints a, Ints b, Reassociation *groups);
// The product of each group's sizes.
Ints collapsed_shape(Ints expanded, Reassociation groups);

Mixeds expand_output_shape(const PlOp *expand);
// These build the tensor or the memref op, as `source` requires.
PlValue *build_collapse_shape(PlBuilder *builder, PlValue *source, PlType *type,
                              Reassociation groups);
PlValue *build_expand_shape(PlBuilder *builder, PlValue *source, PlType *type, Reassociation groups,
                            Mixeds output_shape);
// The output shape that expands `source` to `type`, each of whose groups has at most one unknown
// size.
Mixeds build_expanded_sizes(PlBuilder *builder, PlValue *source, PlType *type,
                            Reassociation groups);

// The groups against the two shapes, and the output shape of an expansion.
bool verify_reassociation(PlOp *op, PlType *expanded, PlType *collapsed);
bool verify_output_shape(PlOp *expand);

// The rules that both dialects list.
extern const PlFoldHook reshape_to_same_type;
extern const PlFoldHook reshape_of_inverse;
extern const PlPattern compose_like_reshapes;
extern const PlPattern compose_collapse_of_expand;
extern const PlPattern compose_expand_of_collapse;
