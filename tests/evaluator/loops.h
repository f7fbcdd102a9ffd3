// What the loops of the scf and affine dialects share, and how values are combined.
#pragma once

#include "machine.h"

// Runs a body once for each value from `lower` up to `upper`, with the values that it carries.
Datas run_loop(PlRegion *body, Type type, Exact lower, Exact upper, Exact step, Datas carried);

// The number of trips in each dimension of a grid, and the indices of one trip.
Dims trip_counts(Dims lowers, Dims uppers, Dims steps);
Datas trip_indices(Dims trip, Dims lowers, Dims steps);

// Combines two scalars as an arith.atomic_rmw_kind says.
Value combine_atomically(int64_t kind, Value old, Value operand);
// Carries out the tensor.insert_slice or tensor.parallel_insert_slice in `into`.
void insert_slice_into(Run *run, const Data *into);
