// --convert-complex-to-llvm. A complex number becomes a struct of its two parts.
#include "lower/llvm/complex.h"

#include "dialect/complex/ops.h"

typedef Complex (*Combine)(FloatBuilder floats, Complex lhs, Complex rhs);

// The first choice of `complex-range`.
enum { RANGE_IMPROVED };

static Complex build_parts(PlBuilder *builder, PlValue *number) {
    PlValue *real = build_llvm_extractvalue(builder, number, INTS(REAL_PART));
    return (Complex){real, build_llvm_extractvalue(builder, number, INTS(IMAGINARY_PART))};
}

static bool replace_with_parts(PlBuilder *builder, PlOp *op, PlValue *blank, Complex parts) {
    PlValue *half = build_llvm_insertvalue(builder, blank, parts.real, INTS(REAL_PART));
    return replace_with_value(
        op, build_llvm_insertvalue(builder, half, parts.imaginary, INTS(IMAGINARY_PART)));
}

LOWERING(lower_create, "complex.create") {
    Complex parts = {converted_operand(op, REAL_PART), converted_operand(op, IMAGINARY_PART)};
    return replace_with_parts(builder, op, build_llvm_poison(builder, converted_type(op_type(op))),
                              parts);
}

static bool lower_part(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Ints position = INTS(op_is(op, &complex_re) ? REAL_PART : IMAGINARY_PART);
    return replace_with_value(op,
                              build_llvm_extractvalue(builder, converted_operand(op, 0), position));
}

LOWERING(lower_abs, "complex.abs") {
    if (!has_llvm_floats(op))
        return false;
    FloatBuilder floats = {builder, llvm_fastmath_of(op)};
    Complex parts = build_parts(builder, converted_operand(op, 0));
    PlValue *norm = build_combined_products(floats, &llvm_fadd, VALUES(parts.real, parts.real),
                                            VALUES(parts.imaginary, parts.imaginary));
    return replace_with_value(op, BUILD_VALUE(builder, llvm_intr_sqrt, .operands = VALUES(norm)));
}

static Complex build_partwise(FloatBuilder floats, const PlOpDef *def, Complex lhs, Complex rhs) {
    PlValue *real = build_float_op(floats, def, VALUES(lhs.real, rhs.real));
    return (Complex){real, build_float_op(floats, def, VALUES(lhs.imaginary, rhs.imaginary))};
}

static Complex build_sum(FloatBuilder floats, Complex lhs, Complex rhs) {
    return build_partwise(floats, &llvm_fadd, lhs, rhs);
}

static Complex build_difference(FloatBuilder floats, Complex lhs, Complex rhs) {
    return build_partwise(floats, &llvm_fsub, lhs, rhs);
}

static Complex build_product(FloatBuilder floats, Complex lhs, Complex rhs) {
    PlValue *real = build_combined_products(floats, &llvm_fsub, VALUES(rhs.real, lhs.real),
                                            VALUES(rhs.imaginary, lhs.imaginary));
    return (Complex){real,
                     build_combined_products(floats, &llvm_fadd, VALUES(lhs.imaginary, rhs.real),
                                             VALUES(lhs.real, rhs.imaginary))};
}

static bool lower_arithmetic(PlBuilder *builder, PlOp *op, void *combine) {
    if (!has_llvm_floats(op))
        return false;
    Complex lhs = build_parts(builder, converted_operand(op, LHS));
    Complex rhs = build_parts(builder, converted_operand(op, RHS));
    PlValue *blank = build_llvm_poison(builder, converted_type(op_type(op)));
    FloatBuilder floats = {builder, llvm_fastmath_of(op)};
    return replace_with_parts(builder, op, blank, (*(const Combine *)combine)(floats, lhs, rhs));
}

#define ARITHMETIC(op, combine) LOWERING_WITH(op, lower_arithmetic, &(const Combine){combine})

static const LlvmPatterns without_division = {
    .rows = ONE_TO_ONE({&complex_constant, &llvm_constant}),
    .patterns = PATTERNS(
        &lower_create, &lower_abs, LOWERING_WITH("complex.re", lower_part, NULL),
        LOWERING_WITH("complex.im", lower_part, NULL), ARITHMETIC("complex.add", build_sum),
        ARITHMETIC("complex.sub", build_difference), ARITHMETIC("complex.mul", build_product)),
};

const LlvmPatterns complex_to_llvm = {
    .patterns = PATTERNS(ARITHMETIC("complex.div", build_plain_quotient)),
    .parts = PL_LIST(LlvmPatterns, &without_division),
};

static const LlvmPatterns with_careful_division = {
    .patterns = PATTERNS(ARITHMETIC("complex.div", build_careful_quotient)),
    .parts = PL_LIST(LlvmPatterns, &without_division),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    bool is_careful = pass_number(pass, 0) == RANGE_IMPROVED;
    return lower_to_llvm(op, (LlvmOptions){.illegal_dialect = complex_dialect.name},
                         is_careful ? &with_careful_division : &complex_to_llvm);
}

const PlPassDef complex_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-complex-to-llvm",
    .summary = "Lowers the basic arithmetic of the complex dialect to the llvm dialect.",
    .options =
        PASS_OPTIONS({"complex-range", "With `improved`, division avoids intermediate overflow.",
                      "improved|basic|none", "basic"}),
    .run = run,
};
