// Poison, and the terminator that control never reaches.
#include "dialect/ub/ops.h"

static const char *check_poison(PlAttr *parameters, const void *user_data UNUSED) {
    return parameters->elements.count == 0 ? NULL : "poison takes no parameters";
}

static const PlKindDef poison_kind = {
    .name = "ub.poison",
    .summary = "A value that must not affect what the program does.",
    .traits = KIND_IS_POISON,
    .check = check_poison,
};

PlAttr *attr_poison(void) {
    return attr_custom(&poison_kind, NO_ATTRS, NULL);
}

const PlOpDef ub_poison = {
    .name = "ub.poison",
    .summary = "Poison of any type.",
    .signature = "() -> (result: any) {value: ub.poison = []}",
    .format = "attr-dict (`<` $value^ `>`)? `:` type($result)",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
};

const PlOpDef ub_unreachable = {
    .name = "ub.unreachable",
    .summary = "A terminator that is undefined behaviour to reach.",
    .signature = "()",
    .format = "attr-dict",
    .traits = PL_TERMINATOR,
};

PlValue *build_poison(PlBuilder *builder, PlType *type) {
    return BUILD_VALUE(builder, ub_poison, .types = TYPES(type));
}

PlOp *ub_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data UNUSED) {
    return attr_is_poison(constant) ? value_op(build_poison(builder, type)) : NULL;
}

const PlDialectDef ub_dialect = {
    .version = PL_VERSION,
    .name = "ub",
    .summary = "Poison and undefined behaviour.",
    .ops = OP_LIST(UB_OPS),
    .attributes = PL_LIST(PlKindDef, &poison_kind),
    .materialize = ub_materialize,
    .is_inlinable = true,
};
