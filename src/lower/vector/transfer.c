// Transfers of one dimension as loads and stores, with a mask in the place of the bounds check.
#include "dialect/memref/ops.h"
#include "lower/vector/lowering.h"

static bool guard_with_mask(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Transfer transfer = vector_transfer_of(op);
    if (transfer_is_in_bounds(&transfer) || type_rank(transfer.vector) != 1 ||
        transfer.map.results.items[0]->kind != AFFINE_DIM || vector_mask_around(op))
        return false;
    uint32_t dim = affine_map_dim_at(transfer.map, 0);
    PlValue *size = build_folded_dim(builder, transfer.base, dim);
    PlValue *left =
        BUILD_VALUE(builder, arith_subi, .operands = VALUES(size, transfer.indices.items[dim]));
    PlValue *mask = BUILD_VALUE(builder, vector_create_mask, .operands = VALUES(left),
                                .types = TYPES(vector_mask_type(transfer.vector)));
    if (transfer.mask)
        mask = build_bounded_mask(builder, mask, transfer.mask);
    op_set_group(op, transfer.value ? TRANSFER_WRITE_MASK : TRANSFER_READ_MASK, VALUES(mask));
    op_set_property(op, TRANSFER_IN_BOUNDS, attr_bool_array(LIST_OF(Bools, bool, true)));
    return true;
}

// The lanes that lie past the end are masked off.
static const PlPattern guard_read_with_mask = {
    .name = "guard_read_with_mask", .root = "vector.transfer_read", .rewrite = guard_with_mask};
static const PlPattern guard_write_with_mask = {
    .name = "guard_write_with_mask", .root = "vector.transfer_write", .rewrite = guard_with_mask};

// Whether the transfer moves `vector` from or to consecutive elements that are all there.
static bool is_plain_access(PlOp *op, const Transfer *transfer, PlType *vector) {
    PlType *base = transfer->base->type;
    return type_rank(vector) <= 1 && !vector_mask_around(op) && base->kind == TYPE_MEMREF &&
           memref_has_unit_last_stride(base) && transfer_is_in_bounds(transfer) &&
           (base->element == vector || base->element == vector->element);
}

// A read along the last dimension is a load, and one that repeats an element a load of that one.
PATTERN_WITH(read_to_load, .root = "vector.transfer_read") {
    Transfer read = vector_transfer_of(op);
    Ints repeated = {0};
    if (!affine_map_is_minor_identity_with_broadcasts(read.map, &repeated))
        return false;
    PlType *type = repeated.count > 0 && type_rank(read.vector) == 1
                       ? type_vector(INTS(1), read.vector->element)
                       : read.vector;
    if (!is_plain_access(op, &read, type))
        return false;
    PlValue *loaded;
    if (read.mask) {
        PlValue *padding = vector_build_broadcast(builder, read.padding, type);
        loaded = BUILD_VALUE(
            builder, vector_maskedload,
            .groups = GROUPS(VALUES(read.base), read.indices, VALUES(read.mask), VALUES(padding)));
    } else {
        loaded = op_value(vector_build_load(builder, type, read.base, read.indices));
    }
    return replace_with_value(op, vector_build_broadcast(builder, loaded, read.vector));
}

// A write along the last dimension is a store.
PATTERN_WITH(write_to_store, .root = "vector.transfer_write") {
    Transfer write = vector_transfer_of(op);
    if (!affine_map_is_minor_identity(write.map) || !is_plain_access(op, &write, write.vector))
        return false;
    if (write.mask)
        return REPLACE(builder, op, vector_maskedstore,
                       .groups = GROUPS(VALUES(write.base), write.indices, VALUES(write.mask),
                                        VALUES(write.value)));
    op_replace_with_op(op, vector_build_store(builder, write.value, write.base, write.indices));
    return true;
}

void add_transfer_patterns(Patterns *patterns) {
    ADD_PATTERNS(patterns, &read_to_load, &write_to_store, &guard_read_with_mask,
                 &guard_write_with_mask);
}
