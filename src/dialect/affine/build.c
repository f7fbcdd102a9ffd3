// Builds index arithmetic for other dialects and for lowerings, composed and folded at once.
#include "dialect/affine/compose.h"
#include "dialect/arith/ops.h"

// Takes the operands that are attributes into the map.
static AppliedMap apply_to_mixeds(AffineMap map, Mixeds operands) {
    assert(operands.count == affine_map_input_count(map));
    Values values = {0};
    AffineExprs inputs = {0};
    uint32_t dim_count = 0;
    uint32_t symbol_count = 0;
    for (uint32_t i = 0; i < operands.count; i++) {
        PlValue *value = mixed_as_value(operands.items[i]);
        if (!value) {
            list_push(&inputs, expr_constant(attr_int64(mixed_as_attr(operands.items[i]))));
            continue;
        }
        list_push(&inputs, i < map.dim_count ? expr_dim(dim_count++) : expr_symbol(symbol_count++));
        list_push(&values, value);
    }
    map = affine_map_substitute(map, list_take(inputs, map.dim_count),
                                list_drop(inputs, map.dim_count), dim_count, symbol_count);
    return (AppliedMap){map, values};
}

static PlValue *build_applied(PlBuilder *builder, const PlOpDef *def, AppliedMap applied) {
    return BUILD_VALUE(builder, *def, .operands = applied.operands,
                       .properties = ATTRS(attr_affine_map(applied.map)));
}

PlValue *affine_build_apply(PlBuilder *builder, AffineMap map, Mixeds operands) {
    return build_applied(builder, &affine_apply, affine_compose(apply_to_mixeds(map, operands)));
}

// In a static list, the least index would stand for DYNAMIC.
static PlMixed *folded_constant(PlBuilder *builder, int64_t value) {
    return value == DYNAMIC ? mixed_value(build_index_constant(builder, value))
                            : mixed_index(value);
}

PlMixed *affine_folded_apply(PlBuilder *builder, AffineMap map, Mixeds operands) {
    AppliedMap applied = affine_compose(apply_to_mixeds(map, operands));
    AffineExpr *result = applied.map.results.items[0];
    if (expr_is_constant(result))
        return folded_constant(builder, result->value);
    if (expr_is_binary(result))
        return mixed_value(build_applied(builder, &affine_apply, applied));
    Values inputs = result->kind == AFFINE_DIM ? applied_dims(applied) : applied_symbols(applied);
    return mixed_value(inputs.items[result->value]);
}

PlMixed *affine_folded_expr(PlBuilder *builder, AffineExpr *expr, Mixeds operands) {
    AffineMap map = affine_map_infer(EXPRS(expr));
    // The last operands may have been simplified out of the expression.
    map.symbol_count = MAX(map.symbol_count, operands.count - map.dim_count);
    return affine_folded_apply(builder, map, operands);
}
