// The vector dialect's definition, its enums, and vector.print.
#include "dialect/vector/common.h"

const PlEnumDef vector_combining_kind = {
    .name = "vector.kind",
    .form = PL_ENUM_ANGLED,
    .cases =
        (const PlEnumCase[]){
            {"add", COMBINE_ADD},
            {"mul", COMBINE_MUL},
            {"minui", COMBINE_MINUI},
            {"minsi", COMBINE_MINSI},
            {"minnumf", COMBINE_MINNUMF},
            {"maxui", COMBINE_MAXUI},
            {"maxsi", COMBINE_MAXSI},
            {"maxnumf", COMBINE_MAXNUMF},
            {"and", COMBINE_AND},
            {"or", COMBINE_OR},
            {"xor", COMBINE_XOR},
            {"minimumf", COMBINE_MINIMUMF},
            {"maximumf", COMBINE_MAXIMUMF},
            {0},
        },
};

const PlEnumDef vector_iterator = {
    .name = "vector.iterator_type",
    .form = PL_ENUM_ANGLED,
    .cases =
        (const PlEnumCase[]){
            {"parallel", VECTOR_PARALLEL},
            {"reduction", VECTOR_REDUCTION},
            {0},
        },
};

const PlEnumDef vector_punctuation = {
    .name = "vector.punctuation",
    .form = PL_ENUM_ANGLED,
    .cases =
        (const PlEnumCase[]){
            {"no_punctuation", PUNCTUATION_NONE},
            {"newline", PUNCTUATION_NEWLINE},
            {"comma", PUNCTUATION_COMMA},
            {"open", PUNCTUATION_OPEN},
            {"close", PUNCTUATION_CLOSE},
            {0},
        },
};

static bool verify_print(PlOp *op) {
    if (!op_property(op, PRINT_STRING))
        return true;
    if (op->operand_count > 0)
        return op_error(op, "prints either a string or a value, but has both");
    if (attr_enum_value(op_property(op, PRINT_PUNCTUATION)) != PUNCTUATION_NEWLINE)
        return op_error(op, "prints either a string or punctuation, but has both");
    return true;
}

static void print_effects(PlEffects *effects, PlOp *op UNUSED) {
    effects_add(effects, PL_EFFECT_WRITE, NULL);
}

const PlOpDef vector_print = {
    .name = "vector.print",
    .summary = "Prints a value, a string or punctuation.",
    .signature = "(source: T?) {punctuation: vector.punctuation = newline, stringLiteral: string?}"
                 " where T: vector|any_int|index|float",
    .format = "($source^ `:` type($source))?"
              " oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict",
    .verify = verify_print,
    .effects = print_effects,
};

const PlDialectDef vector_dialect = {
    .version = PL_VERSION,
    .name = "vector",
    .summary = "Values with several dimensions that live in registers.",
    .ops = OP_LIST(VECTOR_OPS),
    .enums = PL_LIST(PlEnumDef, &vector_combining_kind, &vector_iterator, &vector_punctuation),
    .patterns = PATTERNS(&addi_into_contract, &addf_into_contract, &write_into_inserted_slice),
    .materialize = arith_materialize,
    .is_inlinable = true,
};
