// Reading parts of a constant.
#include "dialect/shaped/elements.h"

bool linear_position(Ints shape, Ints indices, int64_t *position) {
    if (indices.count != shape.count)
        return false;
    *position = 0;
    for (uint32_t i = 0; i < shape.count; i++) {
        int64_t index = indices.items[i];
        if (index < 0 || index >= shape.items[i] ||
            !checked_mul(*position, shape.items[i], position) ||
            !checked_add(*position, index, position))
            return false;
    }
    return true;
}

Ints position_indices(Ints shape, int64_t position) {
    int64_t *indices = SCRATCH(int64_t, shape.count);
    for (uint32_t i = shape.count; i-- > 0;) {
        indices[i] = position % shape.items[i];
        position /= shape.items[i];
    }
    return (Ints){.items = indices, .count = shape.count};
}

bool next_indices(Ints shape, int64_t *indices) {
    for (uint32_t i = shape.count; i-- > 0;) {
        if (++indices[i] < shape.items[i])
            return true;
        indices[i] = 0;
    }
    return false;
}

bool constant_indices(Attrs constants, Ints *indices) {
    *indices = NO_INTS;
    for (uint32_t i = 0; i < constants.count; i++) {
        int64_t index;
        if (!attr_as_int64(constants.items[i], &index))
            return false;
        list_push(indices, index);
    }
    return true;
}

static PlAttr *element_at(PlAttr *constant, int64_t position) {
    if (attr_is(constant, ATTR_DENSE_STRINGS))
        return constant->elements.items[constant->elements.count == 1 ? 0 : position];
    Dense dense;
    return dense_read(constant, &dense) ? dense_element(&dense, position) : NULL;
}

static bool entry_has_indices(const Dense *entries, int64_t entry, Ints indices) {
    for (uint32_t i = 0; i < indices.count; i++) {
        if (int_to_signed(dense_int(entries, entry * indices.count + i)) != indices.items[i])
            return false;
    }
    return true;
}

static PlAttr *zero_element(PlType *type) {
    if (type->kind != TYPE_COMPLEX)
        return type_is_number(type) ? constant_zero(type) : NULL;
    PlAttr *zero = constant_zero(type->element);
    return attr_array(ATTRS(zero, zero));
}

static PlAttr *sparse_element(PlAttr *sparse, Ints indices) {
    PlAttr *coordinates = sparse->elements.items[0], *values = sparse->elements.items[1];
    Dense entries;
    if (!dense_read(coordinates, &entries))
        return NULL;
    // The entries of a splat are all the same one.
    int64_t count = type_element_count(values->type);
    if (entries.stride == 0)
        count = MIN(count, 1);
    for (int64_t entry = 0; entry < count; entry++) {
        if (entry_has_indices(&entries, entry, indices))
            return element_at(values, entry);
    }
    return zero_element(sparse->type->element);
}

PlAttr *constant_element(PlAttr *constant, Ints indices) {
    int64_t position;
    if (!constant || !constant->type || !type_has_rank(constant->type) ||
        !linear_position(constant->type->shape, indices, &position))
        return NULL;
    return attr_is(constant, ATTR_SPARSE) ? sparse_element(constant, indices)
                                          : element_at(constant, position);
}

// The position in `shape` of the slice's element at `step`.
static bool slice_position(Ints shape, Ints offsets, Ints strides, const int64_t *step,
                           int64_t *indices, int64_t *position) {
    for (uint32_t i = 0; i < shape.count; i++) {
        if (!checked_mul(step[i], strides.items[i], &indices[i]) ||
            !checked_add(indices[i], offsets.items[i], &indices[i]))
            return false;
    }
    return linear_position(shape, (Ints){.items = indices, .count = shape.count}, position);
}

PlAttr *constant_slice(PlAttr *constant, PlType *type, Ints offsets, Ints sizes, Ints strides) {
    if (attr_is_splat(constant))
        return dense_splat(type, attr_splat_element(constant));
    Dense dense;
    if (!dense_can_build(type) || !dense_read(constant, &dense))
        return NULL;
    Ints shape = constant->type->shape;
    int64_t *step = SCRATCH(int64_t, shape.count);
    int64_t *indices = SCRATCH(int64_t, shape.count);
    Ints positions = {0};
    list_reserve(&positions, (size_t)type_element_count(type));
    for (bool more = !list_contains(sizes, 0); more; more = next_indices(sizes, step)) {
        int64_t position;
        if (!slice_position(shape, offsets, strides, step, indices, &position))
            return NULL;
        list_push(&positions, position);
    }
    return dense_gather(&dense, type, positions);
}
