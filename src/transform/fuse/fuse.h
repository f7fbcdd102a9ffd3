// The patterns of --linalg-fuse-elementwise-ops, and what they share.
#pragma once

#include "dialect/linalg/structured.h"

// producers.c
extern const PlPattern fuse_with_producer, fuse_with_fill, fuse_with_splat, transpose_constant;
// operands.c
extern const PlPattern detach_overwritten_inits, drop_idle_operands, drop_idle_cycles;
// reshapes.c
extern const PlPattern expand_through_collapse, expand_through_result;

// The operands of a structured op with their maps, to be changed and built into a linalg.generic.
typedef struct Operation {
    Values inputs, inits;
    AffineMaps input_maps, init_maps;
} Operation;

static inline void add_input(Operation *operation, PlValue *input, AffineMap map) {
    list_push(&operation->inputs, input);
    list_push(&operation->input_maps, map);
}

static inline void add_init(Operation *operation, PlValue *init, AffineMap map) {
    list_push(&operation->inits, init);
    list_push(&operation->init_maps, map);
}

// With an empty region.
PlOp *build_operation(PlBuilder *builder, const Operation *operation, Bools reductions);

// Whether each loop is a whole index in one of the maps that are not dropped, so that an operand
// gives its trip count. `dropped` may be short.
bool maps_bound_all_loops(AffineMaps maps, Bools dropped);
bool is_structured_on_tensors(PlOp *op);
// The op that gives the value, if this is the only use of any of its results; or null.
PlOp *exclusive_producer(PlValue *value);
// The linalg.index ops of a structured op.
Ops index_ops_of(PlOp *op);
PlValue *build_loop_index(PlBuilder *builder, uint32_t loop);
