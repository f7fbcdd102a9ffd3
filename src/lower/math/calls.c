#include "lower/math/calls.h"

#include "dialect/arith/ops.h"
#include "dialect/shaped/strides.h"
#include "dialect/vector/ops.h"

PlOp *build_like(PlBuilder *builder, PlOp *op, Values operands, Types types) {
    PlOpState state = {
        .operands = operands, .types = types, .info = op->info, .location = builder->location};
    return build_state(builder, &state);
}

bool unroll_into_lanes(PlBuilder *builder, PlOp *op) {
    PlType *type = op_type(op);
    if (!vector_can_unpack(type))
        return false;
    Values results = {0};
    Types types = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        list_push(&results, build_constant(builder, constant_zero(op_result(op, i)->type)));
        list_push(&types, op_result(op, i)->type->element);
    }
    Ints strides = row_major_strides(type->shape);
    for (int64_t lane = 0; lane < type_element_count(type); lane++) {
        Ints position = {0};
        for (uint32_t i = 0; i < strides.count; i++)
            list_push(&position, lane / strides.items[i] % type->shape.items[i]);
        Values elements = {0};
        for (uint32_t i = 0; i < op->operand_count; i++)
            list_push(&elements, vector_build_extract(builder, op_operand(op, i), position));
        PlOp *scalar = build_like(builder, op, elements, types);
        for (uint32_t i = 0; i < results.count; i++)
            list_set(
                &results, i,
                vector_build_insert(builder, op_result(scalar, i), results.items[i], position));
    }
    op_replace(op, results);
    return true;
}

PlOp *function_for(PlOp *op, PlOp *root, const char *name, PlType *type, bool *is_new) {
    PlOp *table = nearest_symbol_table(op);
    if (!table || !op_contains(root, table)) {
        op_error(op, "needs the function '%s', so the pass must run on the module around it", name);
        return NULL;
    }
    PlAttr *symbol = attr_string(str(name));
    PlOp *function = symbol_table_find(table, symbol);
    *is_new = !function;
    if (function && (!op_is(function, &func_func) || func_type(function) != type)) {
        op_error(op, "needs a function '%s' of type %s, but that name is taken", name,
                 type_text(type));
        return NULL;
    }
    PlBuilder builder = builder_at_start(op_body(table, 0), op->location);
    return function ? function
                    : BUILD(&builder, func_func,
                            .properties = ATTRS([FUNC_NAME] = symbol, [FUNC_TYPE] = attr_type(type),
                                                [FUNC_VISIBILITY] = attr_string(str("private"))));
}

bool replace_with_call(PlBuilder *builder, PlOp *op, PlOp *function) {
    PlAttr *callee = attr_symbol_ref(ATTRS(op_symbol_name(function)));
    return REPLACE(builder, op, func_call, .operands = op_operands(op),
                   .types = op_result_types(op), .properties = ATTRS([CALL_CALLEE] = callee));
}
