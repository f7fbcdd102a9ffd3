// The folds and patterns of the complex dialect. Most identities of complex numbers fail for some
// floats, so such a rule needs fast-math flags that allow it, or constants for which it holds.
#include "dialect/complex/fold.h"

#include <math.h>

// The body of a fold sees `fold` and `op`, and that of a pattern `builder` and `op`.
#define UNUSED __attribute__((unused))
#define SHARED_FOLD(rule)                                                      \
    static PlMixed *rule##_hook(PlFold *fold, PlOp *op, void *user_data);      \
    const PlFoldHook rule = {PL_VERSION, #rule, .single_result = rule##_hook}; \
    static PlMixed *rule##_hook(PlFold *fold UNUSED, PlOp *op, void *user_data UNUSED)
#define SHARED_PATTERN_WITH(rule, ...)                                                  \
    static bool rule##_rewrite(PlBuilder *builder, PlOp *op, void *user_data);          \
    const PlPattern rule = {PL_VERSION, #rule, .rewrite = rule##_rewrite, __VA_ARGS__}; \
    static bool rule##_rewrite(PlBuilder *builder, PlOp *op, void *user_data UNUSED)
#define SHARED_PATTERN(rule) SHARED_PATTERN_WITH(rule, .benefit = 0)

enum { LHS, RHS };

// The flags of #arith.fastmath that matter here.
enum { REASSOC = 1 << 0, NNAN = 1 << 1, NSZ = 1 << 3, AFN = 1 << 6 };

static bool allows(PlOp *op, int64_t flags) {
    int64_t fastmath;
    return pl_attr_as_integer(pl_op_attr(op, "fastmath"), &fastmath) && (fastmath & flags) == flags;
}

// The op that gives an operand, if it has this definition; or null.
static PlOp *producer(PlOp *op, size_t operand, const PlOpDef *def) {
    PlOp *definer = pl_value_op(pl_op_operand(op, operand));
    return pl_op_def(definer) == def ? definer : NULL;
}

static PlMixed *keep_operand(PlOp *op, size_t operand) {
    return pl_mixed_value(pl_op_operand(op, operand));
}

static PlType *result_type(PlOp *op) {
    return pl_value_type(pl_op_result(op, 0));
}

static bool replace_with_unary(PlBuilder *builder, PlOp *op, const char *name, PlValue *operand) {
    PlOp *built =
        pl_build(builder, PL_OP(name, PL_VALUES(operand), .types = PL_TYPES(result_type(op))));
    return built &&
           pl_op_replace(pl_op_context(op), op, PL_VALUES(pl_op_result(built, 0))) == PL_OK;
}

// Constants

// Doubles hold these parts exactly.
typedef struct Complex {
    double parts[2];
    PlType *element;
} Complex;

// Null unless the constant is a complex number of floats.
static PlAttr *part_of(PlAttr *constant, size_t part) {
    PlAttrs parts = pl_attr_elements(constant);
    bool is_complex = parts.count == 2 && pl_attr_kind(parts.items[part]) == PL_ATTR_FLOAT;
    return is_complex ? parts.items[part] : NULL;
}

static bool as_complex(PlAttr *constant, Complex *z) {
    z->element = pl_attr_type(part_of(constant, REAL_PART));
    return pl_attr_as_float(part_of(constant, REAL_PART), &z->parts[REAL_PART]) &&
           pl_attr_as_float(part_of(constant, IMAGINARY_PART), &z->parts[IMAGINARY_PART]) &&
           pl_type_width(z->element) <= 64;
}

static bool operand_as_complex(PlOp *op, size_t operand, Complex *z) {
    return as_complex(pl_value_constant(pl_op_operand(op, operand)), z);
}

static bool is_negative_zero(double x) {
    return x == 0 && signbit(x);
}

// Whether adding a zero of either sign keeps the part, and it is finite itself.
static bool is_plain(double part) {
    return isfinite(part) && !is_negative_zero(part);
}

// Parts

// The part that complex.re or complex.im takes.
static size_t part_taken(PlOp *op) {
    return pl_op_def(op) == &complex_re ? REAL_PART : IMAGINARY_PART;
}

// create(re(z), im(z)) = z
SHARED_FOLD(complex_of_own_parts) {
    PlOp *real = producer(op, REAL_PART, &complex_re);
    PlOp *imaginary = producer(op, IMAGINARY_PART, &complex_im);
    if (!real || !imaginary || pl_op_operand(real, 0) != pl_op_operand(imaginary, 0))
        return NULL;
    return keep_operand(real, 0);
}

// re(create(a, b)) = a, im(create(a, b)) = b, and likewise for a constant.
SHARED_FOLD(complex_part_of_known) {
    PlAttr *part = part_of(pl_fold_constant(fold, 0), part_taken(op));
    if (part)
        return pl_mixed_attr(part);
    PlOp *create = producer(op, 0, &complex_create);
    return create ? keep_operand(create, part_taken(op)) : NULL;
}

// re(-create(a, b)) = -a, and im(-create(a, b)) = -b
SHARED_PATTERN(complex_part_of_negation) {
    PlOp *negation = producer(op, 0, &complex_neg);
    PlOp *create = negation ? producer(negation, 0, &complex_create) : NULL;
    return create &&
           replace_with_unary(builder, op, "arith.negf", pl_op_operand(create, part_taken(op)));
}

// -(-z) = z, and conj(conj(z)) = z
SHARED_FOLD(complex_twice) {
    PlOp *inner = producer(op, 0, pl_op_def(op));
    return inner ? keep_operand(inner, 0) : NULL;
}

// Sums

// What the complex.add or complex.sub makes of two parts. A double has so many more digits than a
// narrower float that rounding twice does no harm.
static double accumulate(PlOp *op, PlType *element, double a, double b) {
    double sum = pl_op_def(op) == &complex_add ? a + b : a - b;
    pl_attr_as_float(pl_attr_float(pl_op_context(op), element, sum), &sum);
    return sum;
}

// a, if operand `side` of `op` is `inverse`(a, b), its other operand is b, and b cancels; or null.
static PlMixed *cancel(PlOp *op, size_t side, const PlOpDef *inverse) {
    PlOp *inner = producer(op, side, inverse);
    if (!inner || pl_op_operand(inner, RHS) != pl_op_operand(op, side == LHS ? RHS : LHS))
        return NULL;
    if (allows(op, REASSOC | NSZ) && allows(inner, REASSOC))
        return keep_operand(inner, LHS);
    Complex a, b;
    if (!operand_as_complex(inner, LHS, &a) || !operand_as_complex(inner, RHS, &b))
        return NULL;
    for (size_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        double between = accumulate(inner, a.element, a.parts[i], b.parts[i]);
        double back = accumulate(op, a.element, between, b.parts[i]);
        if (back != a.parts[i] || is_negative_zero(back) != is_negative_zero(a.parts[i]))
            return NULL;
    }
    return keep_operand(inner, LHS);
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
    if (!as_complex(pl_fold_constant(fold, RHS), &zero))
        return NULL;
    bool is_known = as_complex(pl_fold_constant(fold, LHS), &z);
    for (size_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        bool is_neutral = is_negative_zero(zero.parts[i]) == (pl_op_def(op) == &complex_add) ||
                          allows(op, NSZ) || (is_known && !is_negative_zero(z.parts[i]));
        if (zero.parts[i] != 0 || !is_neutral)
            return NULL;
    }
    return keep_operand(op, LHS);
}

// Products and powers

// z * 1 = z / 1 = z. But each part gains the other times zero, which is NaN for an infinite one,
// and may turn -0 into +0.
SHARED_FOLD(complex_times_one) {
    Complex z, one;
    if (!as_complex(pl_fold_constant(fold, RHS), &one) || one.parts[REAL_PART] != 1 ||
        one.parts[IMAGINARY_PART] != 0)
        return NULL;
    bool holds = allows(op, NNAN | NSZ) ||
                 (as_complex(pl_fold_constant(fold, LHS), &z) && is_plain(z.parts[REAL_PART]) &&
                  is_plain(z.parts[IMAGINARY_PART]));
    return holds ? keep_operand(op, LHS) : NULL;
}

// The operand of an op, if it is a constant on the real axis, of 16 bits or more; or NaN.
static double real_operand(PlOp *op) {
    Complex z;
    bool is_real = operand_as_complex(op, 0, &z) && pl_type_width(z.element) >= 16 &&
                   z.parts[IMAGINARY_PART] == 0 && is_plain(z.parts[IMAGINARY_PART]) &&
                   is_plain(z.parts[REAL_PART]);
    return is_real ? z.parts[REAL_PART] : NAN;
}

// Whether e to this power is a normal number in each float type of 16 bits or more.
static bool is_moderate(double exponent) {
    return fabs(exponent) <= 9;
}

// exp(log(z)) = z, for a positive real constant or where functions may be approximated.
SHARED_FOLD(complex_exp_of_log) {
    PlOp *inner = producer(op, 0, &complex_log);
    bool holds = inner && (allows(op, AFN | NNAN | NSZ) || is_moderate(log(real_operand(inner))));
    return holds ? keep_operand(inner, 0) : NULL;
}

// log(exp(z)) = z, for a real constant whose power is in range. No flag allows more: the logarithm
// brings any imaginary part back to between -pi and pi.
SHARED_FOLD(complex_log_of_exp) {
    PlOp *inner = producer(op, 0, &complex_exp);
    return inner && is_moderate(real_operand(inner)) ? keep_operand(inner, 0) : NULL;
}

// Bit casts

static bool replace_with_bitcast(PlBuilder *builder, PlOp *op, PlValue *source) {
    if (source == pl_op_result(op, 0) || source == pl_op_operand(op, 0))
        return false;
    PlType *from = pl_value_type(source), *to = result_type(op);
    bool is_from_complex = pl_type_kind(from) == PL_TYPE_COMPLEX;
    bool is_to_complex = pl_type_kind(to) == PL_TYPE_COMPLEX;
    if (is_from_complex && is_to_complex && from != to)
        return false;
    const char *name = is_from_complex || is_to_complex ? "complex.bitcast" : "arith.bitcast";
    return replace_with_unary(builder, op, name, source);
}

// Two bit casts are one, unless that would go between two different complex types.
SHARED_PATTERN(complex_bitcast_of_bitcast) {
    PlOp *inner = pl_value_op(pl_op_operand(op, 0));
    return inner &&
           (pl_op_def(inner) == &complex_bitcast ||
            strcmp(pl_op_name(inner), "arith.bitcast") == 0) &&
           replace_with_bitcast(builder, op, pl_op_operand(inner, 0));
}

// The same where the second is arith's.
SHARED_PATTERN_WITH(arith_bitcast_of_complex_bitcast, .root = "arith.bitcast") {
    PlOp *inner = producer(op, 0, &complex_bitcast);
    return inner && replace_with_bitcast(builder, op, pl_op_operand(inner, 0));
}
