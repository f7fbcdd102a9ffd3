// --convert-elementwise-to-linalg: an elementwise op on tensors becomes the body of a generic.
#include "convert/conversion.h"
#include "dialect/arith/ops.h"
#include "dialect/linalg/structured.h"
#include "pass/pass.h"

// The first of its operands that is a tensor, if all are ranked tensors or scalars; or null.
static PlValue *first_tensor(PlOp *op) {
    PlValue *first = NULL;
    if (!op_has(op, PL_ELEMENTWISE) || op->region_count > 0 || op->result_count == 0)
        return NULL;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlType *type = op_operand_type(op, i);
        if (type_is_shaped(type) && type->kind != TYPE_TENSOR)
            return NULL;
        if (type->kind == TYPE_TENSOR && !first)
            first = op_operand(op, i);
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (op_result(op, i)->type->kind != TYPE_TENSOR)
            return NULL;
    }
    return first;
}

// An operand of the result's type gives the shape as well as an empty tensor does.
static PlValue *build_init(PlBuilder *builder, PlOp *op, PlType *type) {
    uint32_t operand = list_find(op_operand_types(op), type);
    if (operand != NOT_FOUND)
        return op_operand(op, operand);
    Mixeds sizes = mixeds_of_indices(type->shape);
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (type->shape.items[i] == DYNAMIC)
            list_set(
                &sizes, i,
                mixed_value(build_mixed_index(builder, build_size(builder, first_tensor(op), i))));
    }
    return tensor_build_empty(builder, sizes, type->element, type->encoding);
}

static void build_body(PlOp *generic, PlOp *op) {
    PlBlock *body =
        region_add_block(op_region(generic, 0), body_types(op_operands(generic)), op->location);
    PlBuilder inside = builder_at_end(body, op->location);
    PlOpState state = state_like(op);
    state.operands = list_take(block_arguments(body), op->operand_count);
    state.types = body_types(op_results(op));
    BUILD(&inside, linalg_yield, .operands = op_results(build_state(&inside, &state)));
}

PATTERN(elementwise_to_generic) {
    if (!first_tensor(op))
        return false;
    uint32_t rank = type_rank(op_type(op));
    Values inits = {0};
    AffineMaps maps = {0};
    for (uint32_t i = 0; i < op->operand_count; i++)
        list_push(&maps, linalg_is_indexed(op_operand_type(op, i))
                             ? affine_map_identity(rank)
                             : affine_map_of_dims(rank, NO_INTS));
    for (uint32_t i = 0; i < op->result_count; i++) {
        list_push(&inits, build_init(builder, op, op_result(op, i)->type));
        list_push(&maps, affine_map_identity(rank));
    }
    PlOp *generic =
        linalg_build_generic(builder, op_operands(op), inits, maps, dims_mask(NO_INTS, rank));
    build_body(generic, op);
    op_replace_with_op(op, generic);
    return true;
}

static PlLegality elementwise_legality(PlConversion *conversion UNUSED, PlOp *op,
                                       void *user_data UNUSED) {
    return first_tensor(op) ? PL_ILLEGAL : PL_LEGAL;
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    PlConversion *conversion = conversion_create(NULL);
    conversion_mark_dynamically(conversion, "", elementwise_legality, NULL);
    conversion_add_plain_patterns(conversion, PATTERNS(&elementwise_to_generic));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef elementwise_to_linalg_pass = {
    .version = PL_VERSION,
    .name = "convert-elementwise-to-linalg",
    .summary = "Turns elementwise ops on tensors into linalg.generic.",
    .is_local = true,
    .run = run,
};
