// The sizes of tensors and memrefs, and the lanes of vectors.
#include "dialect/memref/ops.h"
#include "dialect/tensor/ops.h"
#include "dialect/vector/ops.h"
#include "transform/ranges/methods.h"

RANGES(size_of_dimension) {
    PlType *type = op_operand_type(op, 0);
    int64_t least = INT64_MAX, greatest = 0;
    int64_t last = MIN(operands[1].signed_max, (int64_t)type_rank(type) - 1);
    for (int64_t dim = MAX(operands[1].signed_min, 0); dim <= last; dim++) {
        int64_t size = type->shape.items[dim];
        least = MIN(least, size == DYNAMIC ? 0 : size);
        greatest = MAX(greatest, size == DYNAMIC ? INT64_MAX : size);
    }
    *range = least <= greatest ? range_of_signed(INDEX_WIDTH, least, greatest)
                               : range_of_signed(INDEX_WIDTH, 0, INT64_MAX);
    return true;
}

RANGES(lanes_of_source) {
    *range = operands[0];
    return true;
}

RANGES(lanes_of_both) {
    *range = range_join(operands[0], operands[1]);
    return true;
}

RANGES(lane_numbers) {
    if (!type_is_scalable(value->type))
        *range = range_of_signed(range->width, 0, value->type->shape.items[0] - 1);
    return true;
}

const Attachment shaped_ranges[] = {
    {&tensor_dim, &size_of_dimension},
    {&memref_dim, &size_of_dimension},
    {&vector_broadcast, &lanes_of_source},
    {&vector_extract, &lanes_of_source},
    {&vector_shape_cast, &lanes_of_source},
    {&vector_transpose, &lanes_of_source},
    {&vector_insert, &lanes_of_both},
    {&vector_step, &lane_numbers},
    {0},
};
