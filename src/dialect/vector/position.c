// The positions of vector.extract and vector.insert.
#include "dialect/vector/common.h"

static uint32_t index_group(PlOp *op) {
    return op_is(op, &vector_extract) ? VECTOR_EXTRACT_INDICES : VECTOR_INSERT_INDICES;
}

// The vector that the position points into is the operand just before the indices.
static PlType *indexed_type(PlOp *op) {
    return op_operand_type(op, index_group(op) - 1);
}

static PlType *part_type(PlOp *op) {
    return op_is(op, &vector_extract) ? op_type(op) : op_operand_type(op, VECTOR_INSERT_VALUE);
}

static bool is_valid_index(int64_t index, int64_t size) {
    return index >= POISON_INDEX && index < size;
}

Mixeds vector_position(PlOp *op) {
    return op_mixeds(op, VECTOR_POSITION, index_group(op));
}

bool position_is_exact(PlOp *op) {
    PlType *whole = indexed_type(op);
    PlType *part = part_type(op);
    uint32_t rank = type_rank(whole) - op_ints(op, VECTOR_POSITION).count;
    return type_rank(part) == rank && trailing_dims_are_equal(part, whole, rank);
}

bool static_position(PlOp *op, Ints *position) {
    *position = op_ints(op, VECTOR_POSITION);
    return op->operand_count == index_group(op) && !list_contains(*position, POISON_INDEX) &&
           position_is_exact(op);
}

Mixeds fold_known_position(PlFold *fold, PlOp *op) {
    Mixeds position = vector_position(op);
    uint32_t operand = index_group(op);
    for (uint32_t dim = 0; dim < position.count; dim++) {
        if (!mixed_as_value(position.items[dim]))
            continue;
        int64_t index;
        if (attr_as_int64(fold_constant(fold, operand++), &index) &&
            is_valid_index(index, indexed_type(op)->shape.items[dim]))
            list_set(&position, dim, mixed_index(index));
    }
    return position;
}

void fold_set_position(PlFold *fold, Mixeds position) {
    SplitList split = mixeds_split(position);
    fold_set_group(fold, index_group(fold->op), split.dynamics);
    fold_set_property(fold, VECTOR_POSITION, attr_i64s(split.statics));
}

bool verify_position(PlOp *op) {
    Ints position = op_ints(op, VECTOR_POSITION);
    PlType *whole = indexed_type(op);
    PlType *part = part_type(op);
    if (!verify_mixeds(op, "indices", VECTOR_POSITION, index_group(op), position.count))
        return false;
    if (position.count > type_rank(whole))
        return op_error(op, "has %u indices, but %s has rank %u", position.count, type_text(whole),
                        type_rank(whole));
    if (part->kind == TYPE_VECTOR && type_rank(part) == 0)
        return op_error(op, "moves an element as %s, not as %s", type_text(part->element),
                        type_text(part));
    for (uint32_t dim = 0; dim < position.count; dim++) {
        int64_t index = position.items[dim];
        if (index != DYNAMIC && !is_valid_index(index, whole->shape.items[dim]))
            return op_error(op, "has index %" PRId64 ", which is outside dimension %u of %s", index,
                            dim, type_text(whole));
    }
    return true;
}

// An index of -1 gives poison.
SHARED_FOLD(position_of_poison) {
    return list_contains(op_ints(op, VECTOR_POSITION), POISON_INDEX) ? mixed_attr(attr_poison())
                                                                     : NULL;
}

// v[%c2] = v[2], unless that is out of bounds.
SHARED_FOLD(position_of_constants) {
    if (op->operand_count > index_group(op))
        fold_set_position(fold, fold_known_position(fold, op));
    return NULL;
}
