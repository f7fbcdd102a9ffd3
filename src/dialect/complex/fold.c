// The folds and patterns of the complex dialect. Most identities of complex numbers fail for some
// floats, so such a rule needs fast-math flags that allow it, or constants for which it holds.
#include "dialect/complex/fold.h"

#include <math.h>

#include "dialect/arith/ops.h"

typedef struct Complex {
    Float parts[2];
} Complex;

static bool attr_as_complex(PlAttr *attr, Complex *number) {
    return attr_is(attr, ATTR_ARRAY) && attr->elements.count == 2 &&
           attr_as_float(attr->elements.items[REAL_PART], &number->parts[REAL_PART]) &&
           attr_as_float(attr->elements.items[IMAGINARY_PART], &number->parts[IMAGINARY_PART]);
}

static bool complex_identical(Complex a, Complex b) {
    return float_identical(a.parts[REAL_PART], b.parts[REAL_PART]) &&
           float_identical(a.parts[IMAGINARY_PART], b.parts[IMAGINARY_PART]);
}

static bool allows(const PlOp *op, uint64_t flags) {
    return (attr_enum_value(op_property(op, COMPLEX_FASTMATH)) & flags) == flags;
}

// Parts

// The part that complex.re or complex.im takes.
static uint32_t part_taken(const PlOp *op) {
    return op_is(op, &complex_re) ? REAL_PART : IMAGINARY_PART;
}

// create(re(z), im(z)) = z
SHARED_FOLD(complex_of_own_parts) {
    PlOp *real = defining_op(op_operand(op, REAL_PART), &complex_re);
    PlOp *imaginary = defining_op(op_operand(op, IMAGINARY_PART), &complex_im);
    if (!real || !imaginary || op_operand(real, 0) != op_operand(imaginary, 0))
        return NULL;
    return mixed_value(op_operand(real, 0));
}

// re(create(a, b)) = a, im(create(a, b)) = b, and likewise for a constant.
SHARED_FOLD(complex_part_of_known) {
    Complex number;
    if (attr_as_complex(fold_constant(fold, 0), &number))
        return mixed_attr(attr_float(number.parts[part_taken(op)]));
    PlOp *create = defining_op(op_operand(op, 0), &complex_create);
    return create ? mixed_value(op_operand(create, part_taken(op))) : NULL;
}

// re(-create(a, b)) = -a, and im(-create(a, b)) = -b
SHARED_PATTERN(complex_part_of_negation) {
    PlOp *negation = defining_op(op_operand(op, 0), &complex_neg);
    PlOp *create = negation ? defining_op(op_operand(negation, 0), &complex_create) : NULL;
    return create &&
           REPLACE(builder, op, arith_negf, .operands = VALUES(op_operand(create, part_taken(op))));
}

// -(-z) = z, and conj(conj(z)) = z
SHARED_FOLD(complex_twice) {
    PlOp *inner = defining_op(op_operand(op, 0), op->info->def);
    return inner ? mixed_value(op_operand(inner, 0)) : NULL;
}

// Sums

// Does to `a` what the complex.add or complex.sub does.
static bool accumulate(const PlOp *op, Complex *a, Complex b) {
    for (uint32_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        if (!(op_is(op, &complex_add) ? float_add : float_sub)(a->parts[i], b.parts[i],
                                                               ROUND_NEAREST_EVEN, &a->parts[i]))
            return false;
    }
    return true;
}

// a, if operand `side` of `op` is `inverse`(a, b), its other operand is b, and b cancels; or null.
static PlMixed *cancel(PlOp *op, uint32_t side, const PlOpDef *inverse) {
    PlOp *inner = defining_op(op_operand(op, side), inverse);
    if (!inner || op_operand(inner, RHS) != op_operand(op, side == LHS ? RHS : LHS))
        return NULL;
    PlMixed *first = mixed_value(op_operand(inner, LHS));
    if (allows(op, FASTMATH_REASSOC | FASTMATH_NSZ))
        return first;
    Complex a, b;
    if (!attr_as_complex(mixed_constant(first), &a) ||
        !attr_as_complex(value_constant(op_operand(inner, RHS)), &b))
        return NULL;
    Complex result = a;
    bool is_exact =
        accumulate(inner, &result, b) && accumulate(op, &result, b) && complex_identical(result, a);
    return is_exact ? first : NULL;
}

// (a - b) + b = b + (a - b) = a, unless rounding or a sign of zero tells them apart.
SHARED_FOLD(complex_undo_sub) {
    PlMixed *first = cancel(op, LHS, &complex_sub);
    return first ? first : cancel(op, RHS, &complex_sub);
}

// (a + b) - b = a, on the same condition.
SHARED_FOLD(complex_undo_add) {
    return cancel(op, LHS, &complex_add);
}

// z + -0 = z - +0 = z. The other zero changes a part that is -0.
SHARED_FOLD(complex_plus_zero) {
    Complex z, zero;
    if (!attr_as_complex(fold_constant(fold, RHS), &zero))
        return NULL;
    bool is_known = attr_as_complex(fold_constant(fold, LHS), &z);
    for (uint32_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        bool is_neutral = float_is_negative(zero.parts[i]) == op_is(op, &complex_add) ||
                          allows(op, FASTMATH_NSZ) ||
                          (is_known && !float_is_negative_zero(z.parts[i]));
        if (!float_is_zero(zero.parts[i]) || !is_neutral)
            return NULL;
    }
    return mixed_value(op_operand(op, LHS));
}

// Products and powers

// Whether adding a zero of either sign keeps the part, and it is finite itself.
static bool is_plain(Float part) {
    return float_is_finite(part) && !float_is_negative_zero(part);
}

// z * 1 = z / 1 = z. But each part gains the other times zero, which is NaN for an infinite one,
// and may turn -0 into +0.
SHARED_FOLD(complex_times_one) {
    Complex z, one;
    if (!attr_as_complex(fold_constant(fold, RHS), &one) || !float_is_one(one.parts[REAL_PART]) ||
        !float_is_zero(one.parts[IMAGINARY_PART]))
        return NULL;
    bool holds = allows(op, FASTMATH_NNAN | FASTMATH_NSZ) ||
                 (attr_as_complex(fold_constant(fold, LHS), &z) && is_plain(z.parts[REAL_PART]) &&
                  is_plain(z.parts[IMAGINARY_PART]));
    return holds ? mixed_value(op_operand(op, LHS)) : NULL;
}

// The operand of an op, if it is a constant on the real axis.
static bool has_real_operand(PlOp *op, Float *real) {
    Complex z;
    if (!attr_as_complex(value_constant(op_operand(op, 0)), &z))
        return false;
    *real = z.parts[REAL_PART];
    return float_is_positive_zero(z.parts[IMAGINARY_PART]);
}

// exp(log(z)) = z, for a positive real constant or where functions may be approximated.
SHARED_FOLD(complex_exp_of_log) {
    PlOp *inner = defining_op(op_operand(op, 0), &complex_log);
    Float real;
    if (!inner)
        return NULL;
    bool holds =
        allows(op, FASTMATH_AFN | FASTMATH_NNAN | FASTMATH_NSZ) ||
        (has_real_operand(inner, &real) && float_is_normal(real) && !float_is_negative(real));
    return holds ? mixed_value(op_operand(inner, 0)) : NULL;
}

// log(exp(z)) = z, for a real constant whose power is in range. No flag allows more: the logarithm
// brings any imaginary part back to between -pi and pi.
SHARED_FOLD(complex_log_of_exp) {
    PlOp *inner = defining_op(op_operand(op, 0), &complex_exp);
    Float real;
    if (!inner || !has_real_operand(inner, &real) || !is_plain(real) ||
        !float_is_normal(float_from_double(real.format, exp(float_to_double(real)))))
        return NULL;
    return mixed_value(op_operand(inner, 0));
}

// Bit casts

static bool replace_with_bitcast(PlBuilder *builder, PlOp *op, PlValue *source) {
    if (source == op_value(op) || source == op_operand(op, 0))
        return false;
    bool is_complex = source->type->kind == TYPE_COMPLEX || op_type(op)->kind == TYPE_COMPLEX;
    if (source->type->kind == op_type(op)->kind && is_complex && source->type != op_type(op))
        return false;
    return REPLACE(builder, op, *(is_complex ? &complex_bitcast : &arith_bitcast),
                   .operands = VALUES(source), .types = TYPES(op_type(op)));
}

// Two bit casts are one, unless that would go between two different complex types.
SHARED_PATTERN(complex_bitcast_of_bitcast) {
    PlOp *inner = value_op(op_operand(op, 0));
    return (op_is(inner, &complex_bitcast) || op_is(inner, &arith_bitcast)) &&
           replace_with_bitcast(builder, op, op_operand(inner, 0));
}

// The same where the second is arith's.
SHARED_PATTERN_WITH(arith_bitcast_of_complex_bitcast, .root = "arith.bitcast") {
    PlOp *inner = defining_op(op_operand(op, 0), &complex_bitcast);
    return inner && replace_with_bitcast(builder, op, op_operand(inner, 0));
}
