// The ops of the complex dialect, and its attribute.
#include <stdio.h>

#include "dialect/complex/fold.h"

#define FOLDS(...) PL_LIST(PlFoldHook, __VA_ARGS__)
#define PATTERNS(...) PL_LIST(PlPattern, __VA_ARGS__)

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
COMPLEX_OP(abs, "Absolute value.", UNARY_TO("result: element(T)"));
COMPLEX_OP(angle, "The angle to the real axis.", UNARY_TO("result: element(T)"));

COMPLEX_OP(eq, "Whether both parts are equal.", COMPARES);
COMPLEX_OP(neq, "Whether either part differs.", COMPARES);

COMPLEX_OP(add, "Addition.", BINARY, .folds = FOLDS(&complex_undo_sub, &complex_plus_zero));
COMPLEX_OP(sub, "Subtraction.", BINARY, .folds = FOLDS(&complex_undo_add, &complex_plus_zero));
COMPLEX_OP(mul, "Multiplication.", BINARY, .folds = FOLDS(&complex_times_one));
COMPLEX_OP(div, "Division.", BINARY, .folds = FOLDS(&complex_times_one));
COMPLEX_OP(neg, "Negation.", UNARY, .folds = FOLDS(&complex_twice));
COMPLEX_OP(conj, "Negates the imaginary part.", UNARY, .folds = FOLDS(&complex_twice));
COMPLEX_OP(sign, "The number divided by its absolute value.", UNARY);

COMPLEX_OP(exp, "The exponential function.", UNARY, .folds = FOLDS(&complex_exp_of_log));
COMPLEX_OP(expm1, "Computes exp(x) - 1.", UNARY);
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

// Gives false.
static bool complain(PlOp *op, const char *complaint) {
    char message[128];
    snprintf(message, sizeof message, "'%s' op %s", pl_op_name(op), complaint);
    pl_report(pl_op_context(op), PL_SEVERITY_ERROR, pl_op_location(op), message);
    return false;
}

// Bit casts

static uint64_t bit_count(PlType *type) {
    return pl_type_kind(type) == PL_TYPE_COMPLEX
               ? 2 * (uint64_t)pl_type_width(pl_type_element(type))
               : pl_type_width(type);
}

static bool is_complex_and_scalar(PlType *first, PlType *second) {
    return pl_type_kind(first) == PL_TYPE_COMPLEX &&
           (pl_type_kind(second) == PL_TYPE_INTEGER || pl_type_kind(second) == PL_TYPE_FLOAT);
}

static bool verify_bitcast(PlOp *op) {
    PlType *from = pl_value_type(pl_op_operand(op, 0)), *to = pl_value_type(pl_op_result(op, 0));
    if (from == to)
        return true;
    if (!is_complex_and_scalar(from, to) && !is_complex_and_scalar(to, from))
        return complain(op, "casts between a complex type and an integer or float one");
    return bit_count(from) == bit_count(to) || complain(op, "casts between types of one width");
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

static bool is_number_of(PlAttr *attr, PlType *type) {
    PlAttrKind kind = pl_attr_kind(attr);
    return (kind == PL_ATTR_FLOAT || kind == PL_ATTR_INTEGER) && pl_attr_type(attr) == type;
}

static bool is_pair_of(PlAttr *attr, PlType *element) {
    PlAttrs parts = pl_attr_elements(attr);
    return pl_attr_kind(attr) == PL_ATTR_ARRAY && parts.count == 2 &&
           is_number_of(parts.items[REAL_PART], element) &&
           is_number_of(parts.items[IMAGINARY_PART], element);
}

enum { LONGEST_COMPLAINT = 80 };

static bool append_to_complaint(const char *text, size_t length, void *complaint) {
    size_t used = strlen(complaint);
    snprintf((char *)complaint + used, LONGEST_COMPLAINT - used, "%.*s", (int)length, text);
    return true;
}

static bool verify_constant(PlOp *op) {
    PlType *element = pl_type_element(pl_value_type(pl_op_result(op, 0)));
    if (is_pair_of(pl_op_attr(op, "value"), element))
        return true;
    char complaint[LONGEST_COMPLAINT] = "needs two numbers of type ";
    pl_type_print(pl_op_context(op), element, append_to_complaint, complaint);
    return complain(op, complaint);
}

static void name_constant(PlNamer *namer, PlOp *op) {
    pl_name_value(namer, pl_op_result(op, 0), "cst");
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

// The op that gives the constant as this type, or null.
static const char *op_for_constant(PlAttr *constant, PlType *type) {
    if (pl_attr_is(constant, "ub.poison"))
        return "ub.poison";
    if (pl_type_kind(type) == PL_TYPE_COMPLEX)
        return is_pair_of(constant, pl_type_element(type)) ? "complex.constant" : NULL;
    bool is_for_arith = is_number_of(constant, type) && pl_type_signedness(type) == PL_SIGNLESS;
    return is_for_arith ? "arith.constant" : NULL;
}

static PlOp *materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data) {
    (void)user_data;
    const char *name = op_for_constant(constant, type);
    if (!name)
        return NULL;
    return pl_build(builder, PL_OP(name, .types = PL_TYPES(type),
                                   .attrs = PL_NAMED_ATTRS({"value", constant})));
}

// #complex.number

static PlAttr *parse_number(PlParser *parser, const void *user_data) {
    (void)user_data;
    if (!pl_parse_token(parser, "<") || !pl_parse_token(parser, ":"))
        return NULL;
    PlType *type = pl_parse_type(parser);
    PlAttr *real = type ? pl_parse_attr(parser, type) : NULL;
    PlAttr *imaginary = real && pl_parse_token(parser, ",") ? pl_parse_attr(parser, type) : NULL;
    if (!imaginary || !pl_parse_token(parser, ">"))
        return NULL;
    return pl_attr_array(pl_parser_context(parser), PL_ATTRS(real, imaginary));
}

// The type of the real part, or null if there is none.
static PlType *part_type(PlAttr *parameters) {
    PlAttrs parts = pl_attr_elements(parameters);
    return parts.count > 0 ? pl_attr_type(parts.items[REAL_PART]) : NULL;
}

static void print_number(PlPrinter *printer, PlAttr *parameters, const void *user_data) {
    (void)user_data;
    PlAttrs parts = pl_attr_elements(parameters);
    pl_print_text(printer, "<:");
    pl_print_type(printer, part_type(parameters));
    pl_print_text(printer, " ");
    pl_print_attr(printer, parts.items[REAL_PART], false);
    pl_print_text(printer, ", ");
    pl_print_attr(printer, parts.items[IMAGINARY_PART], false);
    pl_print_text(printer, ">");
}

static const char *check_number(PlAttr *parameters, const void *user_data) {
    (void)user_data;
    PlType *type = part_type(parameters);
    bool is_number = pl_type_kind(type) == PL_TYPE_FLOAT && is_pair_of(parameters, type);
    return is_number ? NULL : "a complex number is two floats of one type";
}

static PlType *number_type(PlAttr *parameters, const void *user_data) {
    (void)user_data;
    return pl_type_from_parts(pl_attr_context(parameters),
                              &(PlTypeParts){PL_TYPE_COMPLEX, .element = part_type(parameters)});
}

const PlKindDef complex_number = {
    .name = "complex.number",
    .summary = "A complex number with float parts.",
    .parse = parse_number,
    .print = print_number,
    .check = check_number,
    .infer_type = number_type,
};

#define ADDRESS(op) &op,

const PlDialectDef complex_dialect = {
    .version = PL_VERSION,
    .name = "complex",
    .summary = "Arithmetic on complex numbers.",
    .ops = (const PlOpDef *const[]){COMPLEX_OPS(ADDRESS) NULL},
    .attributes = PL_LIST(PlKindDef, &complex_number),
    .patterns = PATTERNS(&arith_bitcast_of_complex_bitcast),
    .materialize = materialize,
    .is_inlinable = true,
};
