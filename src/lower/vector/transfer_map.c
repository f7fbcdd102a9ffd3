// Transfers in the order of their base's dimensions, with transposes and broadcasts around them. A
// transfer's mask is in that order already.
#include "lower/vector/lowering.h"

static bool can_change_map(PlOp *op, const Transfer *transfer) {
    return !vector_mask_around(op) && transfer->map.results.count > 0 &&
           transfer->map.results.count == type_rank(transfer->vector);
}

// The transfer whose dimension i is dimension `dims[i]` of this one. It still has the old value.
static Transfer select_dims(Transfer transfer, Ints dims) {
    Bools in_bounds = {0};
    for (uint32_t i = 0; i < dims.count; i++)
        list_push(&in_bounds, transfer.in_bounds.items[dims.items[i]]);
    transfer.in_bounds = in_bounds;
    transfer.map = affine_map_select(transfer.map, dims);
    transfer.vector = vector_of_dims(transfer.vector, dims);
    return transfer;
}

// The results of the map, with broadcasts first and then by their dimension.
static Ints results_in_base_order(AffineMap map) {
    Ints dims = affine_map_result_dims(map), order = {0};
    for (int64_t dim = -1; dim < map.dim_count; dim++) {
        for (uint32_t i = 0; i < dims.count; i++) {
            if (dims.items[i] == dim)
                list_push(&order, i);
        }
    }
    return order;
}

// read(d1, d0) = transpose(read(d0, d1)). A read that skips dimensions gains nothing by this,
// unless it has a mask to keep in step with.
PATTERN_WITH(read_in_order, .root = "vector.transfer_read") {
    Transfer read = vector_transfer_of(op);
    Ints places;
    if (!can_change_map(op, &read))
        return false;
    if (!affine_map_is_permuted_minor_identity(read.map, &places)) {
        if (!read.mask)
            return false;
        places = ints_invert_permutation(results_in_base_order(read.map));
    }
    if (ints_are_identity(places))
        return false;
    Transfer ordered = select_dims(read, ints_invert_permutation(places));
    PlValue *value = op_value(vector_build_transfer(builder, &ordered));
    return replace_with_value(op, vector_build_transpose(builder, value, places));
}

// read(0, d1) = broadcast(read(d1))
PATTERN_WITH(read_without_broadcast, .root = "vector.transfer_read") {
    Transfer read = vector_transfer_of(op);
    if (!can_change_map(op, &read))
        return false;
    Ints dims = ints_iota(read.map.results.count);
    while (dims.count > 0 && expr_is_constant(read.map.results.items[dims.items[0]]))
        dims = list_drop(dims, 1);
    Transfer smaller = select_dims(read, dims);
    if (dims.count == read.map.results.count || (dims.count == 0 && read.mask) ||
        !affine_map_is_minor_identity_with_broadcasts(smaller.map, NULL))
        return false;
    PlValue *value = op_value(vector_build_transfer(builder, &smaller));
    return replace_with_value(op, vector_build_broadcast(builder, value, read.vector));
}

// write(v, (d1, d0)) = write(transpose(v), (d0, d1))
PATTERN_WITH(write_in_order, .root = "vector.transfer_write") {
    Transfer write = vector_transfer_of(op);
    Ints places;
    if (!can_change_map(op, &write) || !affine_map_is_permuted_minor_identity(write.map, &places) ||
        ints_are_identity(places))
        return false;
    Ints order = ints_invert_permutation(places);
    Transfer ordered = select_dims(write, order);
    ordered.value = vector_build_transpose(builder, write.value, order);
    return replace_write(builder, op, &ordered);
}

// The dimensions that the map leaves out, after the first one that it has.
static Ints skipped_dims(AffineMap map) {
    Ints skipped = {0};
    for (int64_t dim = ints_sorted(affine_map_result_dims(map)).items[0]; dim < map.dim_count;
         dim++) {
        if (!affine_map_uses_dim(map, (uint32_t)dim))
            list_push(&skipped, dim);
    }
    return skipped;
}

// A write that skips dimensions writes one lane along each of them.
PATTERN_WITH(write_skipped_dims, .root = "vector.transfer_write") {
    Transfer write = vector_transfer_of(op);
    Ints skipped = can_change_map(op, &write) ? skipped_dims(write.map) : NO_INTS;
    if (skipped.count == 0)
        return false;
    Ints dims = affine_map_result_dims(write.map);
    write.value = build_with_unit_dims(builder, write.value, skipped.count);
    if (write.mask) {
        Ints mask_dims = list_copy(skipped);
        list_append(&mask_dims, ints_sorted(dims));
        Ints order = results_in_base_order(affine_map_of_dims(write.map.dim_count, mask_dims));
        write.mask = build_with_unit_dims(builder, write.mask, skipped.count);
        write.mask = vector_build_transpose(builder, write.mask, order);
    }
    Bools in_bounds = {0};
    list_fill(&in_bounds, skipped.count, true);
    list_append(&in_bounds, write.in_bounds);
    list_append(&skipped, dims);
    write.in_bounds = in_bounds;
    write.map = affine_map_of_dims(write.map.dim_count, skipped);
    return replace_write(builder, op, &write);
}

void add_transfer_map_patterns(Patterns *patterns) {
    ADD_PATTERNS(patterns, &read_in_order, &read_without_broadcast, &write_in_order,
                 &write_skipped_dims);
}
