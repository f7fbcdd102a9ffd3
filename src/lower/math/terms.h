// Formulas on floats. C does not fix the order in which arguments are evaluated, so a formula is
// first written as a tree of terms in scratch memory, and its ops are then built in one order.
#pragma once

#include "dialect/arith/ops.h"
#include "dialect/math/ops.h"

typedef struct Term Term;

Term *term_of(PlValue *value);
// It has the type of `like`, which may be a vector.
Term *term_number(const Term *like, double number);
// An op whose result has the type of its last operand. Those that it does not take are null.
Term *term_op(const PlOpDef *def, Term *a, Term *b, Term *c);
Term *term_compare(FloatPredicate predicate, Term *a, Term *b);

// Builds each term once. `fastmath`, which may be null, goes on each op that takes it.
PlValue *build_term(PlBuilder *builder, Term *term, PlAttr *fastmath);

#define UNARY_TERM(name, def)                  \
    static inline Term *name(Term *a) {        \
        return term_op(&(def), a, NULL, NULL); \
    }
#define BINARY_TERM(name, def)                   \
    static inline Term *name(Term *a, Term *b) { \
        return term_op(&(def), a, b, NULL);      \
    }

UNARY_TERM(negated, arith_negf)
UNARY_TERM(size_of, math_absf)
UNARY_TERM(root_of, math_sqrt)
UNARY_TERM(exp_of, math_exp)
UNARY_TERM(expm1_of, math_expm1)
UNARY_TERM(log_of, math_log)
UNARY_TERM(log1p_of, math_log1p)
UNARY_TERM(sin_of, math_sin)
UNARY_TERM(cos_of, math_cos)
UNARY_TERM(sinh_of, math_sinh)
UNARY_TERM(cosh_of, math_cosh)
UNARY_TERM(tanh_of, math_tanh)
BINARY_TERM(plus, arith_addf)
BINARY_TERM(minus, arith_subf)
BINARY_TERM(times, arith_mulf)
BINARY_TERM(over, arith_divf)
BINARY_TERM(larger, arith_maximumf)
BINARY_TERM(smaller, arith_minimumf)
BINARY_TERM(with_sign_of, math_copysign)
BINARY_TERM(atan2_of, math_atan2)
BINARY_TERM(both, arith_andi)
BINARY_TERM(either, arith_ori)

static inline Term *choose(Term *condition, Term *if_true, Term *if_false) {
    return term_op(&arith_select, condition, if_true, if_false);
}

// Compares with a number.
static inline Term *holds(Term *a, FloatPredicate predicate, double number) {
    return term_compare(predicate, a, term_number(a, number));
}
