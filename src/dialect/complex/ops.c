// The ops of the complex dialect, and its attribute.
#include "dialect/arith/ops.h"
#include "dialect/complex/fold.h"

#define FASTMATH_PROPERTY " {fastmath: arith.fastmath = none} "
#define FASTMATH_FORMAT " (`fastmath` `` $fastmath^)? attr-dict `:` "

#define UNARY_TO(result)                                                                     \
    .signature = "(complex: T) -> (" result ")" FASTMATH_PROPERTY "where T: complex<float>", \
    .format = "$complex" FASTMATH_FORMAT "type($complex)"
#define UNARY UNARY_TO("result: T")
#define BINARY                                                                                  \
    .signature = "(lhs: T, rhs: T) -> (result: T)" FASTMATH_PROPERTY "where T: complex<float>", \
    .format = "$lhs `,` $rhs" FASTMATH_FORMAT "type($result)"
#define COMPARES                                                             \
    .signature = "(lhs: T, rhs: T) -> (result: i1) where T: complex<float>", \
    .format = "$lhs `,` $rhs attr-dict `:` type($lhs)"
#define TAKES_PART \
    .folds = FOLDS(&complex_part_of_known), .patterns = PATTERNS(&complex_part_of_negation)

#define COMPLEX_OP(op, text, ...)  \
    const PlOpDef complex_##op = { \
        .name = "complex." #op, .summary = text, .traits = PL_PURE, __VA_ARGS__}

COMPLEX_OP(create, "A complex number from its two parts.",
           .signature = "(real: element(T), imaginary: element(T)) -> (complex: T) "
                        "where T: complex<float>",
           .format = "$real `,` $imaginary attr-dict `:` type($complex)",
           .folds = FOLDS(&complex_of_own_parts));
COMPLEX_OP(re, "The real part.", UNARY_TO("real: element(T)"), TAKES_PART);
COMPLEX_OP(im, "The imaginary part.", UNARY_TO("imaginary: element(T)"), TAKES_PART);
COMPLEX_OP(abs, "The distance from zero.", UNARY_TO("result: element(T)"));
COMPLEX_OP(angle, "The angle to the real axis.", UNARY_TO("result: element(T)"));

COMPLEX_OP(eq, "Whether both parts are equal.", COMPARES);
COMPLEX_OP(neq, "Whether either part differs.", COMPARES);

COMPLEX_OP(add, "Addition.", BINARY, .folds = FOLDS(&complex_undo_sub, &complex_plus_zero));
COMPLEX_OP(sub, "Subtraction.", BINARY, .folds = FOLDS(&complex_undo_add, &complex_plus_zero));
COMPLEX_OP(mul, "Multiplication.", BINARY, .folds = FOLDS(&complex_times_one));
COMPLEX_OP(div, "Division.", BINARY, .folds = FOLDS(&complex_times_one));
COMPLEX_OP(neg, "Negation.", UNARY, .folds = FOLDS(&complex_twice));
COMPLEX_OP(conj, "Negates the imaginary part.", UNARY, .folds = FOLDS(&complex_twice));
COMPLEX_OP(sign, "The number of the same angle at distance one.", UNARY);

COMPLEX_OP(exp, "e to a power.", UNARY, .folds = FOLDS(&complex_exp_of_log));
COMPLEX_OP(expm1, "e to a power, less one.", UNARY);
COMPLEX_OP(log, "Natural logarithm.", UNARY, .folds = FOLDS(&complex_log_of_exp));
COMPLEX_OP(log1p, "Natural logarithm of one plus a number.", UNARY);
COMPLEX_OP(sqrt, "Square root.", UNARY);
COMPLEX_OP(rsqrt, "Reciprocal of the square root.", UNARY);
COMPLEX_OP(pow, "A complex number to a complex power.", BINARY);
COMPLEX_OP(powi, "A complex number to a signed integer power.",
           .signature = "(lhs: T, rhs: int) -> (result: T) {fastmath: arith.fastmath?} "
                        "where T: complex<float>",
           .format = "$lhs `,` $rhs" FASTMATH_FORMAT "type($result) `,` type($rhs)");

COMPLEX_OP(sin, "Sine.", UNARY);
COMPLEX_OP(cos, "Cosine.", UNARY);
COMPLEX_OP(tan, "Tangent.", UNARY);
COMPLEX_OP(tanh, "Hyperbolic tangent.", UNARY);
COMPLEX_OP(atan2, "Inverse tangent of lhs / rhs.", BINARY);

// Bit casts

static uint64_t bit_count(PlType *type) {
    return type->kind == TYPE_COMPLEX ? 2 * (uint64_t)type->element->width : type->width;
}

static bool is_complex_and_scalar(PlType *first, PlType *second) {
    return first->kind == TYPE_COMPLEX &&
           (second->kind == TYPE_INTEGER || second->kind == TYPE_FLOAT);
}

static bool verify_bitcast(PlOp *op) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    if (from == to)
        return true;
    if (!is_complex_and_scalar(from, to) && !is_complex_and_scalar(to, from))
        return op_error(
            op, "casts between a complex type and an integer or float one, not from %s to %s",
            type_text(from), type_text(to));
    if (bit_count(from) != bit_count(to))
        return op_error(op, "casts between types of one width, not from %s to %s", type_text(from),
                        type_text(to));
    return true;
}

const PlOpDef complex_bitcast = {
    .name = "complex.bitcast",
    .summary = "Reads the bits of a complex number as a scalar, or the other way round.",
    .signature = "(operand: any) -> (result: any)",
    .format = "$operand attr-dict `:` type($operand) `to` type($result)",
    .traits = PL_PURE | PL_CAST,
    .verify = verify_bitcast,
    .patterns = PATTERNS(&complex_bitcast_of_bitcast),
};

// Constants

static bool is_complex_constant(PlAttr *value, PlType *type) {
    if (type->kind != TYPE_COMPLEX || !attr_is(value, ATTR_ARRAY) || value->elements.count != 2)
        return false;
    for (uint32_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        PlAttr *part = value->elements.items[i];
        if (!(attr_is(part, ATTR_FLOAT) || attr_is(part, ATTR_INTEGER)) ||
            part->type != type->element)
            return false;
    }
    return true;
}

static bool verify_constant(PlOp *op) {
    PlAttr *value = op_property(op, CONSTANT_VALUE);
    if (!is_complex_constant(value, op_type(op)))
        return op_error(op, "needs two numbers of type %s, but has %s",
                        type_text(op_type(op)->element), attr_text(value));
    return true;
}

static void name_constant(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op), "cst");
}

const PlOpDef complex_constant = {
    .name = "complex.constant",
    .summary = "A complex constant.",
    .signature = "() -> (complex: complex) {value: array}",
    .format = "$value attr-dict `:` type($complex)",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .name_values = name_constant,
    .verify = verify_constant,
};

static PlOp *materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data) {
    if (!is_complex_constant(constant, type))
        return arith_materialize(builder, constant, type, user_data);
    return BUILD(builder, complex_constant, .types = TYPES(type), .properties = ATTRS(constant));
}

// #complex.number

static PlAttr *parse_number(PlParser *parser, const void *user_data UNUSED) {
    if (!parse_expect(parser, '<') || !parse_expect(parser, ':'))
        return NULL;
    PlType *type = parse_type_of_kind(parser, TYPE_FLOAT);
    Float real, imaginary;
    if (!type || !parse_float(parser, type->format, &real) || !parse_expect(parser, ',') ||
        !parse_float(parser, type->format, &imaginary) || !parse_expect(parser, '>'))
        return NULL;
    return attr_array(ATTRS(attr_float(real), attr_float(imaginary)));
}

static void print_number(PlPrinter *printer, PlAttr *parts, const void *user_data UNUSED) {
    print_text(printer, "<:");
    print_type(printer, parts->elements.items[REAL_PART]->type);
    print_char(printer, ' ');
    print_float(printer, parts->elements.items[REAL_PART]->real);
    print_text(printer, ", ");
    print_float(printer, parts->elements.items[IMAGINARY_PART]->real);
    print_char(printer, '>');
}

static const char *check_number(PlAttr *parts, const void *user_data UNUSED) {
    PlAttr *first = parts->elements.count > 0 ? parts->elements.items[REAL_PART] : NULL;
    bool is_number =
        attr_is(first, ATTR_FLOAT) && is_complex_constant(parts, type_complex(first->type));
    return is_number ? NULL : "a complex number is two floats of one type";
}

static PlType *number_type(PlAttr *parts, const void *user_data UNUSED) {
    return type_complex(parts->elements.items[REAL_PART]->type);
}

const PlKindDef complex_number = {
    .name = "complex.number",
    .summary = "A complex number with float parts.",
    .parse = parse_number,
    .print = print_number,
    .check = check_number,
    .infer_type = number_type,
};

const PlDialectDef complex_dialect = {
    .version = PL_VERSION,
    .name = "complex",
    .summary = "Arithmetic on complex numbers.",
    .ops = OP_LIST(COMPLEX_OPS),
    .attributes = PL_LIST(PlKindDef, &complex_number),
    .patterns = PATTERNS(&arith_bitcast_of_complex_bitcast),
    .materialize = materialize,
    .is_inlinable = true,
};
