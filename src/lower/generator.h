// A linalg.generic that computes each element of a tensor. The caller builds the body and ends it.
#pragma once

#include "dialect/linalg/pack.h"

typedef struct Generator {
    PlOp *op;
    PlBuilder inside;
    Values indices;
} Generator;

// It has no `indices`.
Generator begin_generic(PlBuilder *builder, Values inputs, PlValue *init, AffineMaps maps,
                        Bools reductions);
// One with no inputs, and a loop for each dimension.
Generator begin_generator(PlBuilder *builder, PlValue *init);
// `replaced` may be null. Gives true.
bool end_generator(Generator *generator, PlValue *element, PlOp *replaced);

static inline PlValue *build_index_op(PlBuilder *builder, const PlOpDef *def, PlValue *a,
                                      PlValue *b) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(a, b));
}
