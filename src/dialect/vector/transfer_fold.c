// The folds and patterns of vector.transfer_read and vector.transfer_write. Those that pair a read
// with a write are for tensors, where nothing else can come between the two.
#include "dialect/tensor/ops.h"
#include "dialect/vector/common.h"

// Bounds and masks

// A lane that is wider than the base's elements spans several of them.
static bool has_wide_lanes(const Transfer *transfer) {
    return row_bits(transfer->vector->element) > row_bits(transfer->base->type->element);
}

bool transfer_fits_in_base(const Transfer *transfer, uint32_t dim) {
    uint32_t base_dim = affine_map_dim_at(transfer->map, dim);
    int64_t size = transfer->base->type->shape.items[base_dim];
    int64_t index;
    return size != DYNAMIC && !transfer->vector->scalable.items[dim] && !has_wide_lanes(transfer) &&
           value_as_int64(transfer->indices.items[base_dim], &index) && index >= 0 &&
           transfer->vector->shape.items[dim] <= size - index;
}

// A dimension is in bounds if a constant index and a static size show it. A broadcast one is once
// all the others are.
SHARED_FOLD_EACH(transfer_in_bounds) {
    Transfer transfer = vector_transfer_of(op);
    if (transfer_is_in_bounds(&transfer))
        return;
    Bools in_bounds = list_copy(transfer.in_bounds);
    bool all_fit = true;
    for (uint32_t dim = 0; dim < in_bounds.count; dim++) {
        if (in_bounds.items[dim] || expr_is_constant(transfer.map.results.items[dim]))
            continue;
        list_set(&in_bounds, dim, transfer_fits_in_base(&transfer, dim));
        all_fit = all_fit && in_bounds.items[dim];
    }
    for (uint32_t dim = 0; all_fit && dim < in_bounds.count; dim++)
        list_set(&in_bounds, dim, true);
    if (!list_equal(in_bounds, transfer.in_bounds))
        fold_set_property(fold, TRANSFER_IN_BOUNDS, attr_bool_array(in_bounds));
}

// A mask that is all on is no mask.
SHARED_FOLD_EACH(transfer_with_full_mask) {
    uint32_t group = op_is(op, &vector_transfer_read) ? TRANSFER_READ_MASK : TRANSFER_WRITE_MASK;
    PlValue *mask = op_group_value(op, group);
    if (mask && mask_state(mask) == MASK_ALL_ON)
        fold_set_group(fold, group, NO_VALUES);
}

// Comparing transfers

static bool move_same_elements(const Transfer *a, const Transfer *b) {
    return a->vector == b->vector && list_equal(a->indices, b->indices) &&
           affine_map_equal(a->map, b->map);
}

// How many elements the transfer spans along a dimension of its base. Negative if it is that many
// times vscale.
static int64_t span_along(const Transfer *transfer, uint32_t base_dim) {
    uint32_t dim = affine_map_find_dim(transfer->map, base_dim);
    if (dim == NOT_FOUND)
        return 1;
    int64_t size = transfer->vector->shape.items[dim];
    return transfer->vector->scalable.items[dim] ? -size : size;
}

static bool ends_before(const Transfer *a, const Transfer *b, uint32_t base_dim) {
    int64_t start, other_start, end;
    int64_t span = span_along(a, base_dim);
    return span > 0 && value_as_int64(a->indices.items[base_dim], &start) &&
           value_as_int64(b->indices.items[base_dim], &other_start) &&
           checked_add(start, span, &end) && end <= other_start;
}

static bool are_disjoint(const Transfer *a, const Transfer *b) {
    // The span of a vector of other elements than the base's is not its size.
    if (a->vector != b->vector || a->vector->element != a->base->type->element)
        return false;
    for (uint32_t dim = 0; dim < a->indices.count; dim++) {
        if (ends_before(a, b, dim) || ends_before(b, a, dim))
            return true;
    }
    return false;
}

// Reads of writes

// Whether the lanes that a masked read leaves out get the splat that the write stored in the
// others.
static bool pads_with_written_splat(const Transfer *write, const Transfer *read) {
    PlAttr *padding = value_constant(read->padding);
    return read->mask && (!write->mask || write->mask == read->mask) && padding &&
           padding == attr_splat_element(value_constant(write->value));
}

// Reading what was written gives it back, whatever was written elsewhere since.
SHARED_FOLD(read_of_write) {
    PlOp *writer = producer_of(op, &vector_transfer_write);
    if (!writer || vector_mask_around(op))
        return NULL;
    Transfer read = vector_transfer_of(op);
    for (uint32_t step = 0; writer && may_climb(step); step++) {
        Transfer write = vector_transfer_of(writer);
        if (move_same_elements(&write, &read) && transfer_is_in_bounds(&write) &&
            ((!write.mask && !read.mask) || pads_with_written_splat(&write, &read)))
            return mixed_value(write.value);
        if (!are_disjoint(&write, &read))
            break;
        writer = defining_op(write.base, &vector_transfer_write);
    }
    return NULL;
}

static bool is_unguarded(const Transfer *transfer) {
    return !transfer->mask && transfer_is_in_bounds(transfer);
}

// Lists the dimensions of the read's vector: those that it broadcasts, then one for each dimension
// of the write's. False unless both cover the same elements along the same dimensions.
static bool order_like_write(const Transfer *read, const Transfer *write, Ints *order) {
    for (uint32_t dim = 0; dim < read->indices.count; dim++) {
        if (span_along(read, dim) != span_along(write, dim))
            return false;
    }
    for (uint32_t dim = 0; dim < read->map.results.count; dim++) {
        AffineExpr *along = read->map.results.items[dim];
        if (!list_contains(write->map.results, along))
            list_push(order, dim);
    }
    for (uint32_t dim = 0; dim < write->map.results.count; dim++) {
        uint32_t read_dim = list_find(read->map.results, write->map.results.items[dim]);
        if (read_dim == NOT_FOUND)
            return false;
        list_push(order, read_dim);
    }
    return true;
}

// Reading what was written, through another map, is a broadcast and a transpose of it.
SHARED_PATTERN(read_of_write_to_broadcast) {
    PlOp *writer = producer_of(op, &vector_transfer_write);
    if (!writer || vector_mask_around(op))
        return false;
    Transfer read = vector_transfer_of(op);
    Transfer write = vector_transfer_of(writer);
    PlType *element = read.base->type->element;
    Ints order = {0};
    if (!is_unguarded(&read) || !is_unguarded(&write) || !list_equal(read.indices, write.indices) ||
        read.vector->element != element || write.vector->element != element ||
        !order_like_write(&read, &write, &order))
        return false;
    PlValue *stretched =
        vector_build_broadcast(builder, write.value, vector_of_dims(read.vector, order));
    op_replace_with(op, vector_build_transpose(builder, stretched, ints_invert_permutation(order)));
    return true;
}

// Writes

// Takes apart a write to a tensor and the read that gives its vector, if neither has a mask.
static bool match_copy(PlOp *op, Transfer *read, Transfer *write) {
    PlOp *reader = producer_of(op, &vector_transfer_read);
    if (!reader || op->result_count == 0 || vector_mask_around(op))
        return false;
    *read = vector_transfer_of(reader);
    *write = vector_transfer_of(op);
    return !read->mask && !write->mask;
}

static bool starts_at_origin(const Transfer *transfer) {
    return mixeds_all_equal(mixeds_of_values(transfer->indices), 0);
}

static bool moves_whole_base(const Transfer *transfer) {
    return type_rank(transfer->vector) > 0 && transfer_is_in_bounds(transfer) &&
           affine_map_is_minor_identity(transfer->map) && starts_at_origin(transfer) &&
           transfer->vector->element == transfer->base->type->element &&
           list_equal(transfer->vector->shape, transfer->base->type->shape);
}

// Overwriting all of a tensor with all of another gives that other.
SHARED_FOLD(write_of_whole_read) {
    Transfer read, write;
    bool copies = match_copy(op, &read, &write) && read.base->type == write.base->type &&
                  moves_whole_base(&read) && moves_whole_base(&write);
    return copies ? mixed_value(read.base) : NULL;
}

// Writing back what was read changes nothing.
SHARED_FOLD(write_of_read) {
    Transfer read, write;
    bool restores = match_copy(op, &read, &write) && read.base == write.base &&
                    move_same_elements(&read, &write);
    return restores ? mixed_value(read.base) : NULL;
}

// A write takes the sizes that a cast of its tensor forgot, unless a vector.mask, which has no room
// for a cast back, is around it.
SHARED_PATTERN(write_into_cast_tensor) {
    return !vector_mask_around(op) && absorb_tensor_casts_and_retype.rewrite(builder, op, NULL);
}

// A write that a later one overwrites whole is skipped, if nothing looks at the tensors between.
SHARED_PATTERN(drop_overwritten_write) {
    PlOp *earlier = defining_op(op_operand(op, TRANSFER_WRITE_BASE), &vector_transfer_write);
    if (!earlier || vector_mask_around(op))
        return false;
    Transfer last = vector_transfer_of(op);
    PlOp *user = op;
    for (uint32_t step = 0; earlier && earlier != op && may_climb(step); step++) {
        Transfer write = vector_transfer_of(earlier);
        if (move_same_elements(&write, &last) && write.mask == last.mask &&
            write.base != op_value(earlier)) {
            op_set_operand(user, TRANSFER_WRITE_BASE, write.base);
            return true;
        }
        if (!are_disjoint(&write, &last) || !value_has_one_use(op_value(earlier)))
            break;
        user = earlier;
        earlier = defining_op(write.base, &vector_transfer_write);
    }
    return false;
}

static bool overwrites_base(const Transfer *write) {
    Ints shape = write->base->type->shape;
    if (write->mask || write->map.results.count != shape.count || !starts_at_origin(write) ||
        write->vector->element != write->base->type->element)
        return false;
    Ints covered = affine_map_permute(write->map, shape);
    return list_equal(covered, write->vector->shape);
}

// insert_slice(extract_slice(write(v, t)), d) = insert_slice(write(v, extract_slice(d)), d), if the
// write fills t. The three ops can then work on d's memory.
SHARED_PATTERN_WITH(write_into_inserted_slice, .root = "tensor.insert_slice") {
    PlOp *extract = producer_of(op, &tensor_extract_slice);
    PlOp *writer = extract ? producer_of(extract, &vector_transfer_write) : NULL;
    if (!writer || !value_has_one_use(op_value(extract)) || !value_has_one_use(op_value(writer)))
        return false;
    Slice slice = op_slice(op);
    Transfer write = vector_transfer_of(writer);
    if (!mixeds_all_equal(slice.strides, 1) || !slice_is_dense_from_origin(extract) ||
        !mixeds_are_same(slice.sizes, op_slice_list(extract, SLICE_SIZES)) ||
        type_rank(op_type(extract)) != write.map.results.count || !overwrites_base(&write))
        return false;
    write.base =
        tensor_build_extract_slice(builder, op_operand(op, TENSOR_DEST), slice, op_type(extract));
    write.in_bounds = (Bools){0};
    op_set_operand(op, TENSOR_SOURCE, op_value(vector_build_transfer(builder, &write)));
    return true;
}
