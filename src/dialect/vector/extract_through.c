// The folds that let a vector.extract read from further up: from what its source was made of.
#include "dialect/vector/common.h"

static PlMixed *extract_instead(PlFold *fold, PlValue *source, Mixeds position) {
    fold_set_operand(fold, VECTOR_SOURCE, source);
    fold_set_position(fold, position);
    return NULL;
}

// v[i][j] = v[i, j]
SHARED_FOLD(extract_of_extract) {
    PlOp *outer = producer_of(op, &vector_extract);
    Ints position;
    if (!outer || !static_position(op, &position))
        return NULL;
    PlValue *source = NULL;
    for (uint32_t step = 0; outer && may_climb(step); step++) {
        Ints joined;
        if (!static_position(outer, &joined))
            return NULL;
        joined = list_copy(joined);
        list_append(&joined, position);
        position = joined;
        source = source_of(outer);
        outer = defining_op(source, &vector_extract);
    }
    return extract_instead(fold, source, mixeds_of_indices(position));
}

// A place in a vector has an entry for each dimension: an index, or the mark of a dimension of the
// extracted part. Transposes move the entries about.
static int64_t part_dim_mark(uint32_t dim) {
    return -1 - (int64_t)dim;
}

// Whether an extract can read the place: the marks are last, and in order.
static bool place_is_position(Ints place, uint32_t part_rank) {
    if (place.count < part_rank)
        return false;
    for (uint32_t dim = 0; dim < part_rank; dim++) {
        if (place.items[place.count - part_rank + dim] != part_dim_mark(dim))
            return false;
    }
    return true;
}

static bool place_avoids(Ints place, Ints position) {
    for (uint32_t dim = 0; dim < position.count; dim++) {
        if (place.items[dim] >= 0 && place.items[dim] != position.items[dim])
            return true;
    }
    return false;
}

// Follows the place through transposes and past inserts elsewhere, as far as the inserted value
// that holds it. Null if an insert may write only some of it, or if the way has no end.
static PlValue *trace_place(PlValue *vector, Ints *place) {
    for (uint32_t step = 0; may_climb(step); step++) {
        PlOp *op = value_op(vector);
        if (op_is(op, &vector_transpose)) {
            *place = ints_permute(*place, ints_invert_permutation(op_ints(op, VECTOR_PERMUTATION)));
            vector = source_of(op);
            continue;
        }
        Ints written;
        if (!op_is(op, &vector_insert))
            return vector;
        if (!static_position(op, &written))
            return NULL;
        if (list_equal(written, list_take(*place, written.count))) {
            *place = list_drop(*place, written.count);
            return op_operand(op, VECTOR_INSERT_VALUE);
        }
        if (!place_avoids(*place, written))
            return NULL;
        vector = op_operand(op, VECTOR_INSERT_DEST);
    }
    return NULL;
}

// insert(x, v, i)[i] = x, insert(x, v, i)[j] = v[j], and transpose(v)[i, j] = v[j, i].
SHARED_FOLD(extract_of_inserts_and_transposes) {
    Ints place;
    if (!producer_of(op, &vector_insert) && !producer_of(op, &vector_transpose))
        return NULL;
    if (!static_position(op, &place))
        return NULL;
    uint32_t part_rank = type_rank(op_type(op));
    place = list_copy(place);
    for (uint32_t dim = 0; dim < part_rank; dim++)
        list_push(&place, part_dim_mark(dim));

    PlValue *source = trace_place(source_of(op), &place);
    if (!source || source == source_of(op) || !place_is_position(place, part_rank))
        return NULL;
    if (place.count == part_rank && source->type == op_type(op))
        return mixed_value(source);
    return extract_instead(fold, source, mixeds_of_indices(list_drop_last(place, part_rank)));
}

// broadcast(x)[i, j] = x[j], if the extracted part was not stretched.
SHARED_FOLD(extract_of_broadcast) {
    PlValue *source = broadcast_source(source_of(op));
    if (!source)
        return NULL;
    if (source->type == op_type(op) && (position_is_exact(op) || source->type->kind != TYPE_VECTOR))
        return mixed_value(source);
    uint32_t rank = type_rank(source->type);
    uint32_t part_rank = type_rank(op_type(op));
    if (part_rank > rank || !position_is_exact(op) ||
        !trailing_dims_are_equal(source->type, op_type(op), part_rank))
        return NULL;
    Mixeds position = vector_position(op);
    position = list_take_last(position, rank - part_rank);
    for (uint32_t dim = 0; dim < position.count; dim++) {
        if (vector_dim_is_unit(source->type, dim))
            list_set(&position, dim, mixed_index(0));
    }
    return extract_instead(fold, source, position);
}

// shuffle(a, b, mask)[i] = a[mask[i]], or the same of b, for one dimension.
SHARED_FOLD(extract_of_shuffle) {
    PlOp *shuffle = producer_of(op, &vector_shuffle);
    Ints position;
    if (!shuffle || type_rank(op_operand_type(shuffle, LHS)) != 1 ||
        !static_position(op, &position) || position.count != 1)
        return NULL;
    int64_t lane = op_ints(shuffle, SHUFFLE_MASK).items[position.items[0]];
    int64_t lhs_size = op_operand_type(shuffle, LHS)->shape.items[0];
    if (lane < lhs_size)
        return extract_instead(fold, op_operand(shuffle, LHS), MIXEDS(mixed_index(lane)));
    return extract_instead(fold, op_operand(shuffle, RHS), MIXEDS(mixed_index(lane - lhs_size)));
}

// Whether the distances between the parts that `length` indices select do not depend on vscale.
static bool has_fixed_strides(PlType *type, uint32_t length) {
    uint32_t dim = 0;
    while (dim < length && vector_dim_is_unit(type, dim))
        dim++;
    return dim == length || bools_count(list_slice(type->scalable, dim + 1, length - dim - 1)) == 0;
}

// shape_cast(v)[i] = v[j], where both positions select the same lanes.
SHARED_FOLD(extract_of_shape_cast) {
    PlOp *cast = producer_of(op, &vector_shape_cast);
    Ints position;
    if (!cast || !static_position(op, &position))
        return NULL;
    PlType *original = source_type_of(cast);
    uint32_t part_rank = type_rank(op_type(op));
    if (part_rank > type_rank(original) ||
        !trailing_dims_are_equal(original, op_type(op), part_rank))
        return NULL;
    Ints outer_shape = list_drop_last(original->shape, part_rank);
    int64_t part;
    if (!has_fixed_strides(original, outer_shape.count) ||
        !has_fixed_strides(op_type(cast), position.count) ||
        !linear_position(list_take(op_type(cast)->shape, position.count), position, &part))
        return NULL;
    return extract_instead(fold, source_of(cast),
                           mixeds_of_indices(position_indices(outer_shape, part)));
}

// extract_strided_slice(v, offsets)[i] = v[offsets + i], if the slice cuts no dimension of the
// part.
SHARED_FOLD(extract_of_extracted_slice) {
    PlOp *slice = producer_of(op, &vector_extract_strided_slice);
    Ints position;
    if (!slice || !static_position(op, &position) ||
        !trailing_dims_are_equal(source_type_of(slice), op_type(op), type_rank(op_type(op))))
        return NULL;
    Box box = extracted_box(slice);
    Mixeds shifted = {0};
    for (uint32_t dim = 0; dim < position.count; dim++)
        list_push(&shifted, mixed_index(box.offsets.items[dim] + position.items[dim]));
    return extract_instead(fold, source_of(slice), shifted);
}

// insert_strided_slice(x, v, offsets)[i] = x[i - offsets], if x holds all of the part.
SHARED_FOLD(extract_of_inserted_slice) {
    Ints position, offsets;
    if (!producer_of(op, &vector_insert_strided_slice) || !static_position(op, &position))
        return NULL;
    Box box = box_in(source_type_of(op), position, ints_repeat(1, position.count));
    PlOp *insert = find_inserted_box(source_of(op), box, &offsets);
    uint32_t part_rank = type_rank(op_type(op));
    if (!insert || part_rank > offsets.count)
        return NULL;
    return extract_instead(fold, op_operand(insert, VECTOR_INSERT_VALUE),
                           mixeds_of_indices(list_drop_last(offsets, part_rank)));
}
