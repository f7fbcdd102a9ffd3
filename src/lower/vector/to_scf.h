// The parts of --convert-vector-to-scf.
#pragma once

#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "lower/vector/lowering.h"

typedef struct ScfOptions {
    uint32_t target_rank;
    bool lowers_tensors;
} ScfOptions;

// The rewrites of patterns for both kinds of transfer. `options` points to an ScfOptions.
bool transfer_to_loops(PlBuilder *builder, PlOp *op, void *options);
bool transfer_to_rows(PlBuilder *builder, PlOp *op, void *options);
bool transfer_to_elements(PlBuilder *builder, PlOp *op, void *options);
bool transposed_write_to_loop(PlBuilder *builder, PlOp *op, void *options);

extern const PlPattern print_to_loops;

// The number of lanes along a dimension, which may be scalable.
PlValue *build_lane_count(PlBuilder *builder, PlType *type, uint32_t dim);
// A loop from 0 to `count`. `state`, if not null, goes round it.
PlOp *build_counted_loop(PlBuilder *builder, PlValue *count, PlValue *state);
