#include "lower/math/terms.h"

enum { MOST_OPERANDS = 3 };

struct Term {
    PlType *type;
    const PlOpDef *def;
    PlAttr *property; // the first, or null
    Term *operands[MOST_OPERANDS];
    PlValue *value; // null until it is built
};

static Term *new_term(Term term) {
    return list_duplicate(&term, sizeof term);
}

Term *term_of(PlValue *value) {
    return new_term((Term){value->type, .value = value});
}

Term *term_number(const Term *like, double number) {
    Float value = float_from_double(type_element_or_self(like->type)->format, number);
    return new_term((Term){like->type, &arith_constant, constant_of_float(like->type, value)});
}

Term *term_op(const PlOpDef *def, Term *a, Term *b, Term *c) {
    const Term *last = c ? c : b ? b : a;
    return new_term((Term){last->type, def, .operands = {a, b, c}});
}

Term *term_compare(FloatPredicate predicate, Term *a, Term *b) {
    return new_term((Term){type_with_element(a->type, type_bool()),
                           &arith_cmpf,
                           attr_enum(&arith_float_predicate, predicate),
                           {a, b}});
}

PlValue *build_term(PlBuilder *builder, Term *term, PlAttr *fastmath) {
    if (term->value)
        return term->value;
    PlOpState state = {.types = TYPES(term->type)};
    for (uint32_t i = 0; i < MOST_OPERANDS && term->operands[i]; i++)
        list_push(&state.operands, build_term(builder, term->operands[i], fastmath));
    if (term->property)
        list_push(&state.properties, term->property);
    PlOp *op = build_op(builder, term->def, &state);
    if (fastmath && op_attr(op, "fastmath"))
        op_set_attr(op, str("fastmath"), fastmath);
    term->value = op_value(op);
    return term->value;
}
