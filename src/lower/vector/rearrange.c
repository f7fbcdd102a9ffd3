// Transposes and shape casts, as extracts and inserts of the largest parts that stay whole.
#include "dialect/llvm/ops.h"
#include "lower/vector/lowering.h"

// transpose

static Ints permutation_of(PlOp *transpose) {
    return attr_ints(op_property(transpose, VECTOR_PERMUTATION));
}

// A matrix of one row or one column has its lanes in the same order when it is transposed.
PATTERN_WITH(transpose_to_shape_cast, .root = "vector.transpose", .benefit = 1) {
    PlType *type = op_type(op);
    return list_equal(permutation_of(op), INTS(1, 0)) &&
           (vector_dim_is_unit(type, 0) || vector_dim_is_unit(type, 1)) &&
           replace_with_value(
               op, vector_build_shape_cast(builder, op_operand(op, VECTOR_SOURCE), type));
}

// transpose(v)[j, i] = v[i, j], down to the dimensions that keep their place.
PATTERN_WITH(unroll_transpose, .root = "vector.transpose") {
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    Ints permutation = permutation_of(op);
    while (permutation.count > 0 && list_last(permutation) == permutation.count - 1)
        permutation = list_drop_last(permutation, 1);
    int64_t count = unrolled_count(source->type, permutation.count);
    if (count == 0 || type_is_scalable(source->type))
        return false;
    PlValue *result = build_poison(builder, op_type(op));
    for (int64_t i = 0; i < count; i++) {
        Ints position = unrolled_position(source->type, permutation.count, i);
        PlValue *part = vector_build_extract(builder, source, position);
        result = vector_build_insert(builder, part, result, ints_permute(position, permutation));
    }
    return replace_with_value(op, result);
}

// Whether the op swaps the only two dimensions of a fixed vector that have several lanes. `sizes`
// gets their sizes in the source.
static bool transposes_matrix(PlOp *op, Ints *sizes) {
    PlType *source = op_operand_type(op, VECTOR_SOURCE);
    Ints permutation = permutation_of(op);
    Ints dims = {0};
    for (uint32_t i = 0; i < permutation.count; i++) {
        if (source->shape.items[permutation.items[i]] > 1)
            list_push(&dims, permutation.items[i]);
    }
    if (!vector_can_unpack(source) || dims.count != 2 || dims.items[0] < dims.items[1])
        return false;
    *sizes = vector_of_dims(source, ints_sorted(dims))->shape;
    return true;
}

// The transpose of a matrix is one shuffle of its lanes.
PATTERN_WITH(transpose_to_shuffle, .root = "vector.transpose", .benefit = 2) {
    Ints sizes, mask = {0};
    if (!transposes_matrix(op, &sizes))
        return false;
    for (int64_t column = 0; column < sizes.items[1]; column++) {
        for (int64_t row = 0; row < sizes.items[0]; row++)
            list_push(&mask, row * sizes.items[1] + column);
    }
    PlValue *flat = build_flattened(builder, op_operand(op, VECTOR_SOURCE));
    PlValue *shuffled = vector_build_shuffle(builder, flat, flat, mask);
    return replace_with_value(op, vector_build_shape_cast(builder, shuffled, op_type(op)));
}

// Or LLVM's intrinsic, which counts rows and columns the other way round.
PATTERN_WITH(transpose_to_intrinsic, .root = "vector.transpose", .benefit = 2) {
    PlType *type = op_type(op);
    if (!list_equal(permutation_of(op), INTS(1, 0)) || !vector_can_unpack(type) ||
        !llvm_is_compatible(type->element))
        return false;
    PlValue *flat = build_flattened(builder, op_operand(op, VECTOR_SOURCE));
    PlValue *transposed = BUILD_VALUE(
        builder, llvm_intr_matrix_transpose, .operands = VALUES(flat), .types = TYPES(flat->type),
        .properties = ATTRS(attr_i32(type->shape.items[0]), attr_i32(type->shape.items[1])));
    return replace_with_value(op, vector_build_shape_cast(builder, transposed, type));
}

// shape_cast

// One side of a shape cast, as a sequence of parts: the positions of its first `depth` dimensions.
typedef struct Side {
    PlType *type;
    uint32_t depth;
} Side;

static Ints part_position(Side side, int64_t part) {
    return unrolled_position(side.type, side.depth, part);
}

// The size of a part's first dimension.
static int64_t part_length(Side side) {
    return side.type->shape.items[side.depth];
}

// The parts of both sides have one type.
static PlValue *build_moved_parts(PlBuilder *builder, PlValue *source, Side from, Side to) {
    PlValue *result = build_poison(builder, to.type);
    for (int64_t i = 0; i < unrolled_count(from.type, from.depth); i++) {
        PlValue *part = vector_build_extract(builder, source, part_position(from, i));
        result = vector_build_insert(builder, part, result, part_position(to, i));
    }
    return result;
}

static PlValue *build_piece(PlBuilder *builder, PlValue *part, int64_t start, int64_t length) {
    PlType *type = vector_with_size(part->type, 0, length);
    if (type == part->type)
        return part;
    if (type_is_scalable(type))
        return BUILD_VALUE(builder, vector_scalable_extract, .operands = VALUES(part),
                           .types = TYPES(type), .properties = ATTRS(attr_i64(start)));
    Ints offsets = ints_repeat(0, type_rank(type));
    list_set(&offsets, 0, start);
    return vector_build_extract_slice(builder, part, offsets, type->shape);
}

static PlValue *build_with_piece(PlBuilder *builder, PlValue *part, int64_t start, PlValue *piece) {
    if (piece->type == part->type)
        return piece;
    if (type_is_scalable(part->type))
        return BUILD_VALUE(builder, vector_scalable_insert, .operands = VALUES(piece, part),
                           .properties = ATTRS(attr_i64(start)));
    Ints offsets = ints_repeat(0, type_rank(part->type));
    list_set(&offsets, 0, start);
    return vector_build_insert_slice(builder, piece, part, offsets);
}

// The parts differ in their first dimension, which is moved `length` rows at a time.
static PlValue *build_recut_parts(PlBuilder *builder, PlValue *source, Side from, Side to,
                                  int64_t length) {
    PlValue *result = build_poison(builder, to.type);
    PlValue *blank = build_poison(builder, vector_drop_dims(to.type, to.depth));
    PlValue *read = NULL, *written = blank;
    int64_t rows = unrolled_count(from.type, from.depth) * part_length(from);
    for (int64_t row = 0; row < rows; row += length) {
        if (row % part_length(from) == 0)
            read =
                vector_build_extract(builder, source, part_position(from, row / part_length(from)));
        PlValue *piece = build_piece(builder, read, row % part_length(from), length);
        written = build_with_piece(builder, written, row % part_length(to), piece);
        if ((row + length) % part_length(to) == 0) {
            result = vector_build_insert(builder, written, result,
                                         part_position(to, row / part_length(to)));
            written = blank;
        }
    }
    return result;
}

static bool can_unroll(Side side) {
    return unrolled_count(side.type, side.depth) > 0;
}

// The last dimensions that both shapes share stay whole. So do runs along the dimension before
// them, as long as the greatest divisor of its two sizes.
PATTERN_WITH(unroll_shape_cast, .root = "vector.shape_cast") {
    PlValue *source = op_operand(op, VECTOR_SOURCE);
    Side from = {source->type, type_rank(source->type)}, to = {op_type(op), type_rank(op_type(op))};
    if (type_element_count(from.type) == DYNAMIC)
        return false;
    while (from.depth > 0 && to.depth > 0 &&
           vector_dims_are_equal(from.type, from.depth - 1, to.type, to.depth - 1)) {
        from.depth--;
        to.depth--;
    }
    if (from.depth > 0 && to.depth > 0) {
        Side outer_from = {from.type, from.depth - 1}, outer_to = {to.type, to.depth - 1};
        int64_t length = (int64_t)greatest_common_divisor((uint64_t)part_length(outer_from),
                                                          (uint64_t)part_length(outer_to));
        bool is_scalable = from.type->scalable.items[outer_from.depth];
        bool can_cut = is_scalable ? from.depth == type_rank(from.type)
                                   : length > 1 && !type_is_scalable(from.type);
        if (can_cut && can_unroll(outer_from) && can_unroll(outer_to))
            return replace_with_value(
                op, build_recut_parts(builder, source, outer_from, outer_to, length));
    }
    return can_unroll(from) && can_unroll(to) &&
           replace_with_value(op, build_moved_parts(builder, source, from, to));
}

void add_rearrange_patterns(Patterns *patterns, TransposeLowering lowering) {
    ADD_PATTERNS(patterns, &unroll_shape_cast, &transpose_to_shape_cast, &unroll_transpose);
    if (lowering == TRANSPOSE_TO_INTRINSIC)
        ADD_PATTERNS(patterns, &transpose_to_intrinsic);
    else if (lowering != TRANSPOSE_BY_ELEMENT)
        ADD_PATTERNS(patterns, &transpose_to_shuffle);
}
