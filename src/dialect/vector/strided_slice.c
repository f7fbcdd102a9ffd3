// vector.extract_strided_slice and vector.insert_strided_slice. Every stride is 1.
#include "dialect/vector/common.h"

// A scalable dimension can only be taken whole.
static bool verify_box(PlOp *op, Box box, Ints strides, PlType *whole) {
    if (!ints_all_equal(strides, 1))
        return op_error(op, "has strides %s, but each must be 1", ints_text(strides));
    for (uint32_t dim = 0; dim < type_rank(whole); dim++) {
        int64_t offset = box.offsets.items[dim];
        int64_t size = box.sizes.items[dim];
        int64_t limit = whole->shape.items[dim];
        if (offset < 0 || size < 1 || size > limit - offset)
            return op_error(op,
                            "has %" PRId64 " lanes from offset %" PRId64
                            ", which do not fit in dimension %u of %s",
                            size, offset, dim, type_text(whole));
        if (whole->scalable.items[dim] && size != limit)
            return op_error(op, "has size %" PRId64 " in scalable dimension %u of %s", size, dim,
                            type_text(whole));
    }
    return true;
}

// extract_strided_slice

PlValue *vector_build_extract_slice(PlBuilder *builder, PlValue *source, Ints offsets, Ints sizes) {
    PlType *whole = source->type;
    Box box = box_in(whole, offsets, sizes);
    return BUILD_VALUE(builder, vector_extract_strided_slice, .operands = VALUES(source),
                       .types =
                           TYPES(type_scalable_vector(box.sizes, whole->scalable, whole->element)),
                       .properties = ATTRS(attr_i64_array(offsets), attr_i64_array(sizes),
                                           attr_i64_array(ints_repeat(1, sizes.count))));
}

static bool verify_extract_slice(PlOp *op) {
    PlType *whole = source_type_of(op);
    Ints offsets = op_ints(op, EXTRACT_STRIDED_OFFSETS);
    Ints sizes = op_ints(op, EXTRACT_STRIDED_SIZES);
    Ints strides = op_ints(op, EXTRACT_STRIDED_STRIDES);
    if (offsets.count != sizes.count || offsets.count != strides.count)
        return op_error(op, "has %u offsets, %u sizes and %u strides, but needs as many of each",
                        offsets.count, sizes.count, strides.count);
    if (offsets.count > type_rank(whole))
        return op_error(op, "has %u offsets, but %s has rank %u", offsets.count, type_text(whole),
                        type_rank(whole));
    Box box = extracted_box(op);
    return verify_box(op, box, strides, whole) &&
           verify_result_is(op, type_scalable_vector(box.sizes, whole->scalable, whole->element));
}

// A slice of what insert_strided_slice put in is a slice of that.
FOLD(slice_of_inserted_slice) {
    if (!producer_of(op, &vector_insert_strided_slice))
        return NULL;
    Ints offsets;
    PlOp *insert = find_inserted_box(source_of(op), extracted_box(op), &offsets);
    if (!insert || offsets.count != type_rank(op_type(op)))
        return NULL;
    offsets.count = op_ints(op, EXTRACT_STRIDED_OFFSETS).count;
    fold_set_operand(fold, VECTOR_SOURCE, op_operand(insert, VECTOR_INSERT_VALUE));
    fold_set_property(fold, EXTRACT_STRIDED_OFFSETS, attr_i64_array(offsets));
    return NULL;
}

// A slice of a constant is a constant.
FOLD(slice_of_constant) {
    PlAttr *source = fold_constant(fold, VECTOR_SOURCE);
    if (attr_is_splat(source))
        return mixed_attr(dense_splat(op_type(op), attr_splat_element(source)));
    return source ? mixed_attr(constant_box(source, extracted_box(op), op_type(op))) : NULL;
}

// A bound near the least index would wrap round, so it is first raised to zero.
static PlValue *build_shifted_bound(PlBuilder *builder, PlValue *bound, int64_t offset) {
    if (offset > 0) {
        PlValue *zero = build_index_constant(builder, 0);
        bound = BUILD_VALUE(builder, arith_maxsi, .operands = VALUES(bound, zero));
    }
    PlValue *shift = build_index_constant(builder, offset);
    return BUILD_VALUE(builder, arith_subi, .operands = VALUES(bound, shift));
}

// A slice of create_mask(a) = create_mask(max(a, 0) - offset)
PATTERN(slice_of_create_mask) {
    PlOp *create_mask = producer_of(op, &vector_create_mask);
    if (!create_mask)
        return false;
    Values bounds = op_operands(create_mask);
    Ints offsets = op_ints(op, EXTRACT_STRIDED_OFFSETS);
    for (uint32_t dim = 0; dim < offsets.count; dim++)
        list_set(&bounds, dim, build_shifted_bound(builder, bounds.items[dim], offsets.items[dim]));
    return REPLACE(builder, op, vector_create_mask, .operands = bounds,
                   .types = TYPES(op_type(op)));
}

// A slice of constant_mask[a] = constant_mask[a - offset], clamped to the slice.
SHARED_PATTERN(slice_of_constant_mask) {
    PlOp *mask = producer_of(op, &vector_constant_mask);
    if (!mask)
        return false;
    Box box = extracted_box(op);
    Ints bounds = list_copy(op_ints(mask, CONSTANT_MASK_SIZES));
    for (uint32_t dim = 0; dim < bounds.count; dim++)
        list_set(&bounds, dim, bounds.items[dim] - box.offsets.items[dim]);
    op_replace_with(op, vector_build_constant_mask(builder, op_type(op), bounds));
    return true;
}

// A slice of broadcast(x) = broadcast(a slice of x)
PATTERN(slice_of_broadcast) {
    PlOp *broadcast = producer_of(op, &vector_broadcast);
    if (!broadcast)
        return false;
    PlValue *source = source_of(broadcast);
    if (!vector_can_broadcast(source->type, op_type(op))) {
        uint32_t added = type_rank(op_type(op)) - type_rank(source->type);
        Ints offsets = op_ints(op, EXTRACT_STRIDED_OFFSETS);
        Ints sizes = op_ints(op, EXTRACT_STRIDED_SIZES);
        offsets = list_drop(offsets, added);
        sizes = list_drop(sizes, added);
        for (uint32_t dim = 0; dim < sizes.count; dim++) {
            if (source->type->shape.items[dim] == 1) {
                list_set(&offsets, dim, 0);
                list_set(&sizes, dim, 1);
            }
        }
        source = vector_build_extract_slice(builder, source, offsets, sizes);
    }
    op_replace_with(op, vector_build_broadcast(builder, source, op_type(op)));
    return true;
}

// A slice of sizes [1, 1, n] that takes all n = shape_cast(v[i, j])
PATTERN(contiguous_slice_to_extract) {
    PlType *whole = source_type_of(op);
    Ints sizes = op_ints(op, EXTRACT_STRIDED_SIZES);
    uint32_t length = sizes.count;
    while (length > 0 && sizes.items[length - 1] == whole->shape.items[length - 1])
        length--;
    if (type_is_scalable(whole) || length == 0 || length == type_rank(whole) ||
        !ints_all_equal(list_take(sizes, length), 1))
        return false;
    while (length + 1 < sizes.count && sizes.items[length] == 1)
        length++;
    Ints offsets = op_ints(op, EXTRACT_STRIDED_OFFSETS);
    PlValue *part = vector_build_extract(builder, source_of(op), list_take(offsets, length));
    op_replace_with(op, vector_build_shape_cast(builder, part, op_type(op)));
    return true;
}

const PlOpDef vector_extract_strided_slice = {
    .name = "vector.extract_strided_slice",
    .summary = "A rectangular part of a vector.",
    .signature = "(source: nd_vector) -> (result: nd_vector)"
                 " {offsets: i64_array, sizes: i64_array, strides: i64_array}",
    .format = "$source attr-dict `:` type($source) `to` type($result)",
    .traits = PL_PURE,
    .verify = verify_extract_slice,
    .folds = FOLDS(&unchanged_vector, &slice_of_inserted_slice, &slice_of_constant),
    .patterns = PATTERNS(&slice_of_create_mask, &slice_of_constant_mask, &slice_of_broadcast,
                         &contiguous_slice_to_extract),
};

// insert_strided_slice

PlValue *vector_build_insert_slice(PlBuilder *builder, PlValue *value, PlValue *dest,
                                   Ints offsets) {
    Ints strides = ints_repeat(1, type_rank(value->type));
    return BUILD_VALUE(builder, vector_insert_strided_slice, .operands = VALUES(value, dest),
                       .properties = ATTRS(attr_i64_array(offsets), attr_i64_array(strides)));
}

static bool verify_insert_slice(PlOp *op) {
    PlType *part = op_operand_type(op, VECTOR_INSERT_VALUE);
    PlType *whole = op_type(op);
    Ints offsets = op_ints(op, INSERT_STRIDED_OFFSETS);
    Ints strides = op_ints(op, INSERT_STRIDED_STRIDES);
    if (!verify_same_elements(op, "value", part, "result", whole))
        return false;
    if (offsets.count != type_rank(whole))
        return op_error(op, "has %u offsets, but %s has rank %u", offsets.count, type_text(whole),
                        type_rank(whole));
    if (strides.count != type_rank(part))
        return op_error(op, "has %u strides, but %s has rank %u", strides.count, type_text(part),
                        type_rank(part));
    if (type_rank(part) > type_rank(whole))
        return op_error(op, "inserts %s into %s, which has a lower rank", type_text(part),
                        type_text(whole));
    if (!list_equal(part->scalable, list_take_last(whole->scalable, type_rank(part))))
        return op_error(op, "inserts %s into %s, where other dimensions are scalable",
                        type_text(part), type_text(whole));
    Box box = inserted_box(op);
    // The dimensions that the value lacks are only indexed, so they may be scalable.
    return verify_box(op, box, strides, type_vector(whole->shape, whole->element)) &&
           verify_box(op, (Box){list_take_last(box.offsets, type_rank(part)), part->shape}, strides,
                      vector_drop_dims(whole, type_rank(whole) - type_rank(part)));
}

static bool replace_with_dest(PlOp *op) {
    PlValue *dest = op_operand(op, VECTOR_INSERT_DEST);
    if (dest == op_value(op))
        return false;
    op_replace_with(op, dest);
    return true;
}

// Inserting broadcast(x) into broadcast(x) changes nothing, for a scalar x.
PATTERN(insert_splat_slice_into_splat) {
    PlValue *scalar = splat_scalar(op_operand(op, VECTOR_INSERT_VALUE));
    return scalar && splat_scalar(op_operand(op, VECTOR_INSERT_DEST)) == scalar &&
           replace_with_dest(op);
}

// Putting a slice back where it came from changes nothing.
PATTERN(insert_slice_back) {
    PlOp *slice = producer_of(op, &vector_extract_strided_slice);
    return slice && source_of(slice) == op_operand(op, VECTOR_INSERT_DEST) &&
           op_property(slice, EXTRACT_STRIDED_OFFSETS) == op_property(op, INSERT_STRIDED_OFFSETS) &&
           replace_with_dest(op);
}

// A constant inserted into a constant is a constant.
PATTERN(insert_constant_slice) {
    PlAttr *value = value_constant(op_operand(op, VECTOR_INSERT_VALUE));
    PlValue *dest = op_operand(op, VECTOR_INSERT_DEST);
    if (!value ||
        (type_element_count(op_type(op)) > MOST_LANES_TO_COPY && !value_has_one_use(dest)))
        return false;
    PlAttr *result = constant_after_insert(op, value_constant(dest), inserted_box(op), value);
    if (!result || !arith_can_hold(result, op_type(op)))
        return false;
    op_replace_with(op, build_constant(builder, result));
    return true;
}

const PlOpDef vector_insert_strided_slice = {
    .name = "vector.insert_strided_slice",
    .summary = "A vector with a rectangular part overwritten.",
    .signature = "(valueToStore: nd_vector, dest: V) -> (result: V)"
                 " {offsets: i64_array, strides: i64_array} where V: nd_vector",
    .format = "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)",
    .traits = PL_PURE,
    .verify = verify_insert_slice,
    .folds = FOLDS(&unchanged_vector),
    .patterns =
        PATTERNS(&insert_splat_slice_into_splat, &insert_slice_back, &insert_constant_slice),
};
