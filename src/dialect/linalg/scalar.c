// Chooses the op for a function of elements by their type, and builds bodies from those.
#include "dialect/linalg/scalar.h"

#include "dialect/arith/ops.h"
#include "dialect/complex/ops.h"
#include "dialect/linalg/ops.h"
#include "dialect/math/ops.h"

// X(function, name, op on floats, on integers, on i1, on complex numbers)
#define UNARY_FUNCTIONS(X)                                        \
    X(FN_EXP, "exp", &math_exp, NULL, NULL, NULL)                 \
    X(FN_LOG, "log", &math_log, NULL, NULL, NULL)                 \
    X(FN_ABS, "abs", &math_absf, NULL, NULL, NULL)                \
    X(FN_CEIL, "ceil", &math_ceil, NULL, NULL, NULL)              \
    X(FN_FLOOR, "floor", &math_floor, NULL, NULL, NULL)           \
    X(FN_NEGF, "negf", &arith_negf, NULL, NULL, NULL)             \
    X(FN_RECIPROCAL, "reciprocal", &arith_divf, NULL, NULL, NULL) \
    X(FN_ROUND, "round", &math_round, NULL, NULL, NULL)           \
    X(FN_SQRT, "sqrt", &math_sqrt, NULL, NULL, NULL)              \
    X(FN_RSQRT, "rsqrt", &math_rsqrt, NULL, NULL, NULL)           \
    X(FN_SQUARE, "square", &arith_mulf, NULL, NULL, NULL)         \
    X(FN_TANH, "tanh", &math_tanh, NULL, NULL, NULL)              \
    X(FN_ERF, "erf", &math_erf, NULL, NULL, NULL)
#define BINARY_FUNCTIONS(X)                                                           \
    X(FN_ADD, "add", &arith_addf, &arith_addi, &arith_ori, &complex_add)              \
    X(FN_SUB, "sub", &arith_subf, &arith_subi, NULL, &complex_sub)                    \
    X(FN_MUL, "mul", &arith_mulf, &arith_muli, &arith_andi, &complex_mul)             \
    X(FN_DIV, "div", &arith_divf, &arith_divsi, NULL, &complex_div)                   \
    X(FN_DIV_UNSIGNED, "div_unsigned", NULL, &arith_divui, NULL, NULL)                \
    X(FN_MAX_SIGNED, "max_signed", &arith_maximumf, &arith_maxsi, &arith_maxsi, NULL) \
    X(FN_MIN_SIGNED, "min_signed", &arith_minimumf, &arith_minsi, &arith_minsi, NULL) \
    X(FN_MAX_UNSIGNED, "max_unsigned", NULL, &arith_maxui, NULL, NULL)                \
    X(FN_MIN_UNSIGNED, "min_unsigned", NULL, &arith_minui, NULL, NULL)                \
    X(FN_POWF, "powf", &math_powf, NULL, NULL, NULL)
#define TERNARY_FUNCTIONS(X) \
    X(FN_SELECT, "select", &arith_select, &arith_select, &arith_select, &arith_select)
#define FUNCTIONS(X) UNARY_FUNCTIONS(X) BINARY_FUNCTIONS(X) TERNARY_FUNCTIONS(X)

#define ENUM_CASE(fn, name, ...) {name, fn},
#define FUNCTION_ENUM(name, LIST) \
    {name, (const PlEnumCase[]){LIST(ENUM_CASE){0}}, PL_ENUM_ANGLED, NULL}

const PlEnumDef linalg_elementwise_kind = FUNCTION_ENUM("linalg.elementwise_kind", FUNCTIONS);
const PlEnumDef linalg_unary_fn = FUNCTION_ENUM("linalg.unary_fn", UNARY_FUNCTIONS);
const PlEnumDef linalg_binary_fn = FUNCTION_ENUM("linalg.binary_fn", BINARY_FUNCTIONS);
const PlEnumDef linalg_ternary_fn = FUNCTION_ENUM("linalg.ternary_fn", TERNARY_FUNCTIONS);

typedef struct Function {
    const char *name;
    const PlOpDef *on_floats, *on_integers, *on_bools, *on_complex;
} Function;

#define FUNCTION_ROW(fn, ...) [fn] = {__VA_ARGS__},

static const Function functions[] = {FUNCTIONS(FUNCTION_ROW)};

static const PlOpDef *op_on(const Function *function, PlType *type) {
    if (type->kind == TYPE_INTEGER)
        return type->width == 1 ? function->on_bools : function->on_integers;
    if (type->kind == TYPE_COMPLEX)
        return function->on_complex;
    return type->kind == TYPE_FLOAT ? function->on_floats : NULL;
}

PlValue *build_scalar(PlBuilder *builder, ScalarFn fn, Values operands) {
    if (list_contains(operands, NULL))
        return NULL;
    PlType *type = list_last(operands)->type;
    const PlOpDef *def = op_on(&functions[fn], type);
    if (!def || (fn != FN_SELECT && operands.items[0]->type != type)) {
        error_at(builder->location, "linalg has no '%s' of %s", functions[fn].name,
                 types_text(value_types(operands)));
        return NULL;
    }
    if (fn == FN_RECIPROCAL)
        list_insert(&operands, 0, build_constant(builder, attr_float(float_one(type->format))));
    if (fn == FN_SQUARE)
        list_push(&operands, operands.items[0]);
    return BUILD_VALUE(builder, *def, .operands = operands, .types = TYPES(type));
}

// Casts

static const PlOpDef *cast_between(PlType *from, PlType *to, bool is_unsigned) {
    bool widens = to->width > from->width;
    if (to->kind == TYPE_FLOAT && from->kind == TYPE_INTEGER)
        return is_unsigned ? &arith_uitofp : &arith_sitofp;
    if (to->kind == TYPE_INTEGER && from->kind == TYPE_FLOAT)
        return is_unsigned ? &arith_fptoui : &arith_fptosi;
    if (to->kind == TYPE_INTEGER && from->kind == TYPE_INDEX)
        return &arith_index_cast;
    if (to->kind != from->kind || to->width == from->width)
        return NULL;
    if (to->kind == TYPE_FLOAT)
        return widens ? &arith_extf : &arith_truncf;
    if (!widens)
        return &arith_trunci;
    return is_unsigned ? &arith_extui : &arith_extsi;
}

static PlValue *build_real_cast(PlBuilder *builder, PlValue *value, PlType *type,
                                bool is_unsigned) {
    if (value->type == type)
        return value;
    const PlOpDef *def = cast_between(value->type, type, is_unsigned);
    if (def)
        return BUILD_VALUE(builder, *def, .operands = VALUES(value), .types = TYPES(type));
    error_at(builder->location, "linalg cannot cast %s to %s", type_text(value->type),
             type_text(type));
    return NULL;
}

static PlValue *build_complex_cast(PlBuilder *builder, PlValue *value, PlType *type,
                                   bool is_unsigned) {
    PlValue *real = value;
    PlValue *imaginary = NULL;
    if (value->type->kind == TYPE_COMPLEX) {
        Types part = TYPES(value->type->element);
        real = BUILD_VALUE(builder, complex_re, .operands = VALUES(value), .types = part);
        imaginary = BUILD_VALUE(builder, complex_im, .operands = VALUES(value), .types = part);
    }
    real = build_real_cast(builder, real, type->element, is_unsigned);
    if (!real)
        return NULL;
    imaginary = imaginary ? build_real_cast(builder, imaginary, type->element, is_unsigned)
                          : build_constant(builder, constant_zero(type->element));
    return BUILD_VALUE(builder, complex_create, .operands = VALUES(real, imaginary),
                       .types = TYPES(type));
}

PlValue *build_scalar_cast(PlBuilder *builder, PlValue *value, PlType *type, bool is_unsigned) {
    if (!value || value->type == type)
        return value;
    return type->kind == TYPE_COMPLEX ? build_complex_cast(builder, value, type, is_unsigned)
                                      : build_real_cast(builder, value, type, is_unsigned);
}

// Bodies

static PlValue *binary(PlBuilder *builder, ScalarFn fn, PlValue *lhs, PlValue *rhs) {
    return build_scalar(builder, fn, VALUES(lhs, rhs));
}

static PlValue *cast_input(PlBuilder *builder, Values arguments, uint32_t input, BodySpec spec) {
    return build_scalar_cast(builder, arguments.items[input], list_last(arguments)->type,
                             spec.is_unsigned);
}

PlValue *build_copy_body(PlBuilder *builder, Values arguments, BodySpec spec) {
    return cast_input(builder, arguments, 0, spec);
}

PlValue *build_pointwise_body(PlBuilder *builder, Values arguments, BodySpec spec) {
    return build_scalar(builder, spec.fn, list_drop_last(arguments, 1));
}

static PlValue *build_factor(PlBuilder *builder, Values arguments, uint32_t side, BodySpec spec) {
    enum { FACTOR_COUNT = 2 };
    PlValue *factor = cast_input(builder, arguments, side, spec);
    if (!factor || arguments.count == FACTOR_COUNT + 1)
        return factor;
    return binary(builder, FN_SUB, factor,
                  cast_input(builder, arguments, FACTOR_COUNT + side, spec));
}

PlValue *build_product_body(PlBuilder *builder, Values arguments, BodySpec spec) {
    PlValue *lhs = build_factor(builder, arguments, LHS, spec);
    PlValue *rhs = lhs ? build_factor(builder, arguments, RHS, spec) : NULL;
    return binary(builder, FN_ADD, list_last(arguments), binary(builder, FN_MUL, lhs, rhs));
}

PlValue *build_pooling_body(PlBuilder *builder, Values arguments, BodySpec spec) {
    spec.is_unsigned = spec.fn == FN_MAX_UNSIGNED || spec.fn == FN_MIN_UNSIGNED;
    return binary(builder, spec.fn, list_last(arguments), cast_input(builder, arguments, 0, spec));
}

static PlValue *cast_constant(PlBuilder *builder, int64_t number, PlType *type) {
    return build_scalar_cast(builder, build_constant(builder, attr_i64(number)), type, false);
}

static PlValue *index_as_i32(PlBuilder *builder, int64_t dim) {
    PlValue *index = BUILD_VALUE(builder, linalg_index, .properties = ATTRS(attr_i64(dim)));
    return build_scalar_cast(builder, index, type_integer(32), false);
}

// One step of the C standard's sample generator, from the seed plus the index.
static PlValue *next_random(PlBuilder *builder, PlValue *index, PlValue *seed) {
    enum { MULTIPLIER = 1103515245, INCREMENT = 12345 };
    PlValue *state = binary(builder, FN_ADD, index, seed);
    state = binary(builder, FN_MUL, state, cast_constant(builder, MULTIPLIER, index->type));
    return binary(builder, FN_ADD, state, cast_constant(builder, INCREMENT, index->type));
}

PlValue *build_random_body(PlBuilder *builder, Values arguments, BodySpec spec UNUSED) {
    enum { LEAST, MOST, SEED };
    const double inverse_range = 2.3283064e-10; // 2^-32, to the digits that MLIR uses
    PlType *f64 = type_float(FLOAT_F64);
    PlValue *offset = cast_constant(builder, INT32_MAX, f64);
    PlValue *column = index_as_i32(builder, 1);
    PlValue *random = next_random(builder, index_as_i32(builder, 0), arguments.items[SEED]);
    random = build_scalar_cast(builder, next_random(builder, column, random), f64, false);
    random = binary(builder, FN_ADD, offset, random);
    PlValue *width = binary(builder, FN_SUB, arguments.items[MOST], arguments.items[LEAST]);
    PlValue *scale =
        build_constant(builder, attr_float(float_from_double(FLOAT_F64, inverse_range)));
    random = binary(builder, FN_MUL, random, binary(builder, FN_MUL, width, scale));
    random = binary(builder, FN_ADD, random, arguments.items[LEAST]);
    return build_scalar_cast(builder, random, list_last(arguments)->type, false);
}
