// vector.print of a scalar, a string or a punctuation mark, as calls into MLIR's runner library.
#include "dialect/arith/ops.h"
#include "lower/llvm/runtime.h"
#include "lower/llvm/vector.h"

enum { PRINTED_WIDTH = 64 };

static const char *const punctuation_printers[] = {
    [PUNCTUATION_NEWLINE] = "printNewline",
    [PUNCTUATION_COMMA] = "printComma",
    [PUNCTUATION_OPEN] = "printOpen",
    [PUNCTUATION_CLOSE] = "printClose",
};

static const char *const float_printers[FLOAT_FORMAT_COUNT] = {
    [FLOAT_BF16] = "printBF16",
    [FLOAT_F16] = "printF16",
    [FLOAT_F32] = "printF32",
    [FLOAT_F64] = "printF64",
};

// The numbers by which printApFloat knows the formats that become integers; 0 for the others.
static const int8_t runtime_formats[FLOAT_FORMAT_COUNT] = {
    [FLOAT_F8E5M2] = 7,    [FLOAT_F8E5M2FNUZ] = 8,  [FLOAT_F8E4M3] = 9,
    [FLOAT_F8E4M3FN] = 10, [FLOAT_F8E4M3FNUZ] = 11, [FLOAT_F8E4M3B11FNUZ] = 12,
    [FLOAT_F8E3M4] = 13,   [FLOAT_F8E8M0FNU] = 15,  [FLOAT_F6E3M2FN] = 16,
    [FLOAT_F6E2M3FN] = 17, [FLOAT_F4E2M1FN] = 18,
};

static bool build_runtime_call(PlBuilder *builder, PlOp *op, const char *name, Values arguments) {
    PlOp *function = llvm_runtime_function(op, name, NULL, value_types(arguments));
    return function && build_llvm_call(builder, function, arguments);
}

static bool build_float_print(PlBuilder *builder, PlOp *op, PlType *type, PlValue *value) {
    if (runtime_formats[type->format]) {
        PlValue *format = build_llvm_int(builder, type_integer(32), runtime_formats[type->format]);
        PlValue *bits = build_llvm_cast(builder, &llvm_zext, value, type_integer(PRINTED_WIDTH));
        return build_runtime_call(builder, op, "printApFloat", VALUES(format, bits));
    }
    if (!float_printers[type->format])
        return decline("the runtime cannot print this float format");
    if (type->width == 16)
        value = build_llvm_cast(builder, &llvm_bitcast, value, type_integer(type->width));
    return build_runtime_call(builder, op, float_printers[type->format], VALUES(value));
}

static bool build_integer_print(PlBuilder *builder, PlOp *op, PlType *type, PlValue *value) {
    if (type->width > PRINTED_WIDTH)
        return decline("the runtime cannot print more than 64 bits");
    bool is_unsigned = type->kind == TYPE_INDEX || type->signedness == UNSIGNED;
    const PlOpDef *extend = is_unsigned || type->width == 1 ? &arith_extui : &arith_extsi;
    if (value->type->width < PRINTED_WIDTH)
        value = BUILD_VALUE(builder, *extend, .operands = VALUES(value),
                            .types = TYPES(type_integer(PRINTED_WIDTH)));
    return build_runtime_call(builder, op, is_unsigned ? "printU64" : "printI64", VALUES(value));
}

static bool build_value_print(PlBuilder *builder, PlOp *op, PlValue *value) {
    if (value->type->kind == TYPE_VECTOR)
        return decline("a vector is printed by the loops of --convert-vector-to-scf");
    if (value->type->kind == TYPE_FLOAT)
        return build_float_print(builder, op, value->type, converted_value(value));
    return build_integer_print(builder, op, value->type, converted_value(value));
}

static bool build_ending(PlBuilder *builder, PlOp *op) {
    PlAttr *text = op_property(op, PRINT_STRING);
    if (text)
        return build_llvm_print(builder, op, "vector_print_str", text->string, false,
                                "printString");
    const char *printer = punctuation_printers[attr_enum_value(op_property(op, PRINT_PUNCTUATION))];
    return !printer || build_runtime_call(builder, op, printer, NO_VALUES);
}

LOWERING(lower_print, "vector.print") {
    PlValue *value = op_group_value(op, VECTOR_SOURCE);
    if ((value && !build_value_print(builder, op, value)) || !build_ending(builder, op))
        return false;
    op_erase(op);
    return true;
}

const LlvmPatterns vector_print_to_llvm = {
    .patterns = PATTERNS(&lower_print),
};
