#include <pleat/pleat.h>

static PlMixed *fold_gcd(PlFold *fold, PlOp *op, void *user_data) {
    int64_t a = 0, b = 0;
    if (!pl_attr_as_integer(pl_fold_constant(fold, 0), &a) ||
        !pl_attr_as_integer(pl_fold_constant(fold, 1), &b))
        return NULL;
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    PlType *type = pl_value_type(pl_op_result(op, 0));
    return pl_mixed_attr(pl_attr_integer(pl_op_context(op), type, a < 0 ? -a : a));
}

static const PlFoldHook gcd_fold = {PL_VERSION, "gcd", .single_result = fold_gcd};
static const PlOpDef gcd_op = {
    .name = "toy.gcd",
    .signature = "(lhs: i32, rhs: i32) -> (result: i32)",
    .format = "$lhs `,` $rhs attr-dict",
    .traits = PL_PURE | PL_COMMUTATIVE,
    .folds = PL_LIST(PlFoldHook, &gcd_fold),
};
static const PlDialectDef toy = {PL_VERSION, "toy", .ops = PL_LIST(PlOpDef, &gcd_op)};

PlStatus pl_plugin_register(PlContext *context) {
    return pl_context_add_dialect(context, &toy);
}
