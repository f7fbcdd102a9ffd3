#include "transform/bufferize/linalg.h"

#include "dialect/linalg/structured.h"

// Structured ops

// Whether the loops reach every element of an init, so that nothing is left of the old ones.
static bool covers_operand(PlOp *op, AffineMaps maps, uint32_t operand) {
    AffineMap map = maps.items[operand];
    if (!affine_map_is_projected_permutation(map, false))
        return false;
    Ints trips = linalg_trip_counts(op, maps);
    for (uint32_t i = 0; i < trips.count; i++) {
        if (trips.items[i] <= 0 && !affine_map_uses_dim(map, i))
            return false;
    }
    return true;
}

bool body_uses_operand(PlOp *op, uint32_t operand) {
    PlBlock *body = op_body(op, 0);
    return operand < body->arguments.count && !value_is_unused(block_argument(body, operand));
}

bool overwrites_init(PlOp *op, AffineMaps maps, uint32_t operand) {
    return !body_uses_operand(op, operand) && covers_operand(op, maps, operand);
}

static Access structured_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    AffineMaps maps = linalg_maps(op);
    uint32_t first_init = op->operand_count - op->result_count;
    Access access = {.reads = body_uses_operand(op, operand)};
    if (operand >= first_init)
        access =
            update_access(op_result(op, operand - first_init), !overwrites_init(op, maps, operand));
    access.is_elementwise = affine_map_is_identity(maps.items[operand]);
    return access;
}

// Each size is that of the first operand that its loop indexes.
static Mixeds structured_sizes(PlBuilder *builder, PlValue *result) {
    PlOp *op = value_op(result);
    AffineMaps maps = linalg_maps(op);
    uint32_t init = op->operand_count - op->result_count + result->index;
    Mixeds sizes = {0};
    for (uint32_t dim = 0; dim < type_rank(result->type); dim++) {
        AffineExpr *index = maps.items[init].results.items[dim];
        uint32_t operand = index->kind == AFFINE_DIM ? 0 : init;
        while (!list_contains(maps.items[operand].results, index))
            operand++;
        uint32_t place = operand == init ? dim : list_find(maps.items[operand].results, index);
        list_push(&sizes, result->type->shape.items[dim] == DYNAMIC
                              ? build_size(builder, op_operand(op, operand), place)
                              : mixed_index(result->type->shape.items[dim]));
    }
    return sizes;
}

static bool rewrite_on_buffers(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values buffers = operand_buffers(bufferizer, op);
    rebuild_on(builder, op, buffers, NO_TYPES);
    return replace_with_buffers(bufferizer, builder, op, list_take_last(buffers, op->result_count));
}

const BufferMethods structured_methods = {structured_access, .sizes = structured_sizes,
                                          .rewrite = rewrite_on_buffers};

// softmax

static Access softmax_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    return operand == LINALG_INITS && op->result_count > 0 ? update_access(op_value(op), false)
                                                           : READ_ACCESS;
}

const Attachment linalg_buffer_methods[] = {
    {&linalg_softmax, &(const BufferMethods){softmax_access, .rewrite = rewrite_on_buffers}},
    {0},
};
