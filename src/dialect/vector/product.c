// vector.outerproduct and vector.fma.
#include "dialect/vector/common.h"

const PlOpDef vector_fma = {
    .name = "vector.fma",
    .summary = "lhs * rhs + acc in each lane, rounded once.",
    .signature = "(lhs: V, rhs: V, acc: V) -> (result: V) where V: vector<float>",
    .format = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
    .traits = PL_PURE | PL_ELEMENTWISE,
};

// The first dimension of `lhs`, and then that of `rhs` unless it is a scalar.
static PlType *outerproduct_type(PlType *lhs, PlType *rhs) {
    Ints shape = list_take(lhs->shape, 1);
    Bools scalable = list_take(lhs->scalable, 1);
    if (rhs->kind == TYPE_VECTOR && type_rank(rhs) > 0) {
        list_push(&shape, rhs->shape.items[0]);
        list_push(&scalable, rhs->scalable.items[0]);
    }
    return type_scalable_vector(shape, scalable, lhs->element);
}

PlOp *vector_build_outerproduct(PlBuilder *builder, PlValue *lhs, PlValue *rhs, PlValue *acc,
                                CombiningKind kind) {
    return BUILD(builder, vector_outerproduct,
                 .operands = acc ? VALUES(lhs, rhs, acc) : VALUES(lhs, rhs),
                 .types = TYPES(outerproduct_type(lhs->type, rhs->type)),
                 .properties = ATTRS(attr_enum(&vector_combining_kind, kind)));
}

static bool parse_outerproduct(PlParser *parser, PlOpState *state) {
    Operands operands = {0};
    Types types = {0};
    if (!parse_operands(parser, DELIMITER_NONE, &operands) || !parse_attr_dict(parser, state) ||
        !parse_colon_types(parser, &types))
        return false;
    Position start = parse_op_position(parser);
    if (operands.count < 2 || types.count != 2)
        return parse_error(parser, start, "expected two factors and their two types");
    if (types.items[LHS]->kind != TYPE_VECTOR || type_rank(types.items[LHS]) == 0)
        return parse_error(parser, start, "the first factor must be a 1-d vector, but is %s",
                           type_text(types.items[LHS]));
    PlType *result = outerproduct_type(types.items[LHS], types.items[RHS]);
    list_push(&state->types, result);
    if (operands.count > PRODUCT_ACC)
        list_push(&types, result);
    return resolve_operands(parser, operands, types, start, &state->operands);
}

// The kind says how the product joins the accumulator, so it only shows with one.
static void print_outerproduct(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_values(printer, op_operands(op));
    print_named_attrs(printer, op_all_attrs(op),
                      op->operand_count > PRODUCT_ACC ? NULL : ELIDE("kind"));
    print_text(printer, " : ");
    print_value_types(printer, op_operands_in(op, (Range){LHS, 2}));
}

static bool verify_outerproduct(PlOp *op) {
    PlType *lhs = op_operand_type(op, LHS);
    PlType *rhs = op_operand_type(op, RHS);
    if (!verify_same_elements(op, "first factor", lhs, "second", rhs))
        return false;
    if (rhs->kind == TYPE_VECTOR && type_rank(rhs) != 1)
        return op_error(op, "needs a scalar or a 1-d vector as its second factor, but has %s",
                        type_text(rhs));
    if (rhs->kind == TYPE_VECTOR && type_is_scalable(lhs) && !type_is_scalable(rhs))
        return op_error(op, "multiplies %s by %s, but the first can only be scalable if both are",
                        type_text(lhs), type_text(rhs));
    return verify_result_is(op, outerproduct_type(lhs, rhs)) &&
           verify_kind_fits(op, op_combining_kind(op, OUTERPRODUCT_KIND), lhs);
}

const PlOpDef vector_outerproduct = {
    .name = "vector.outerproduct",
    .summary = "Each lane of a vector times each lane of another, or times a scalar.",
    .signature = "(lhs: vector_1d, rhs: any, acc: V?) -> (result: V) {kind: vector.kind = add}"
                 " where V: nd_vector",
    .traits = PL_PURE,
    .parse = parse_outerproduct,
    .print = print_outerproduct,
    .verify = verify_outerproduct,
    .interfaces = INTERFACES(MASKED_BY(mask_like_result)),
};
