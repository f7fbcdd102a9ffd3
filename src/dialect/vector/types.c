// Deriving and comparing vector types.
#include "dialect/shaped/strides.h"
#include "dialect/vector/common.h"

enum { MOST_LANES_TO_UNPACK = 1 << 20 };

bool vector_can_unpack(PlType *type) {
    if (type->kind != TYPE_VECTOR || type_is_scalable(type))
        return false;
    int64_t count = type_element_count(type);
    return count != DYNAMIC && count <= MOST_LANES_TO_UNPACK;
}

PlType *vector_of_dims(PlType *type, Ints dims) {
    Ints shape = {0};
    Bools scalable = {0};
    for (uint32_t i = 0; i < dims.count; i++) {
        list_push(&shape, type->shape.items[dims.items[i]]);
        list_push(&scalable, type->scalable.items[dims.items[i]]);
    }
    return type_scalable_vector(shape, scalable, type->element);
}

PlType *vector_drop_dims(PlType *type, uint32_t count) {
    return type_scalable_vector(list_drop(type->shape, count), list_drop(type->scalable, count),
                                type->element);
}

PlType *vector_part_type(PlType *type, uint32_t length) {
    return length >= type_rank(type) ? type->element : vector_drop_dims(type, length);
}

PlType *vector_with_size(PlType *type, uint32_t dim, int64_t size) {
    Ints shape = list_copy(type->shape);
    list_set(&shape, dim, size);
    return type_scalable_vector(shape, type->scalable, type->element);
}

PlType *vector_mask_type(PlType *type) {
    return type_with_element(type, type_bool());
}

PlType *mask_like_result(PlOp *op) {
    return vector_mask_type(op_type(op));
}

bool vector_can_broadcast(PlType *source, PlType *target) {
    if (source->kind != TYPE_VECTOR)
        return source == target->element;
    if (type_rank(source) > type_rank(target))
        return false;
    uint32_t added = type_rank(target) - type_rank(source);
    for (uint32_t dim = 0; dim < type_rank(source); dim++) {
        if (!vector_dim_is_unit(source, dim) &&
            !vector_dims_are_equal(source, dim, target, added + dim))
            return false;
    }
    return true;
}

static int64_t element_bits(PlType *element) {
    if (element->kind == TYPE_COMPLEX)
        return 2 * element_bits(element->element);
    return type_is_number(element) ? element->width : INDEX_WIDTH;
}

int64_t row_bits(PlType *type) {
    if (type->kind != TYPE_VECTOR)
        return element_bits(type);
    return size_mul(element_bits(type->element), type_rank(type) ? list_last(type->shape) : 1);
}

static Ints sizes_above_one(PlType *type) {
    Ints sizes = {0};
    for (uint32_t dim = 0; dim < type_rank(type); dim++) {
        if (type->shape.items[dim] > 1)
            list_push(&sizes, type->shape.items[dim]);
    }
    return sizes;
}

// Counts that overflow are known to be equal only if their factors are.
bool vectors_have_equal_lane_counts(PlType *a, PlType *b) {
    int64_t count = type_element_count(a);
    if (count != type_element_count(b) || bools_count(a->scalable) != bools_count(b->scalable))
        return false;
    if (count != DYNAMIC)
        return true;
    Ints first = sizes_above_one(a), second = sizes_above_one(b);
    return list_equal(first, second);
}

bool trailing_dims_are_equal(PlType *a, PlType *b, uint32_t count) {
    for (uint32_t back = 1; back <= count; back++) {
        if (!vector_dims_are_equal(a, type_rank(a) - back, b, type_rank(b) - back))
            return false;
    }
    return true;
}

bool verify_same_elements(PlOp *op, const char *what, PlType *type, const char *other,
                          PlType *other_type) {
    if (type_element_or_self(type) == type_element_or_self(other_type))
        return true;
    return op_error(op, "needs one element type, but the %s is %s and the %s is %s", what,
                    type_text(type), other, type_text(other_type));
}

bool verify_same_shape(PlOp *op, const char *what, PlType *type, const char *other,
                       PlType *other_type) {
    if (list_equal(type->shape, other_type->shape))
        return true;
    return op_error(op, "needs one shape, but the %s is %s and the %s is %s", what, type_text(type),
                    other, type_text(other_type));
}

bool verify_result_is(PlOp *op, PlType *expected) {
    if (op_type(op) == expected)
        return true;
    return op_error(op, "gives %s, but its result is declared as %s", type_text(expected),
                    type_text(op_type(op)));
}

bool verify_written_result(PlOp *op, PlType *base) {
    return verify_same_types(op, "its results", op_result_types(op), "the tensors that it writes",
                             type_is_tensor(base) ? TYPES(base) : NO_TYPES);
}
