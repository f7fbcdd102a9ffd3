// Registers the probe dialect, its pass, and folds for two prefixes that are no dialect.
#include "probe.h"

static bool read_operands(PlFold *fold, PlOp *op, int64_t *lhs, int64_t *rhs) {
    return pl_op_operand_count(op) == 2 && pl_op_result_count(op) == 1 &&
           pl_type_kind(pl_value_type(pl_op_result(op, 0))) == PL_TYPE_INTEGER &&
           pl_attr_as_integer(pl_fold_constant(fold, 0), lhs) &&
           pl_attr_as_integer(pl_fold_constant(fold, 1), rhs);
}

static bool evaluate(PlFold *fold, PlOp *op, PlMixed **results, void *symbol) {
    int64_t lhs = 0;
    int64_t rhs = 0;
    if (!read_operands(fold, op, &lhs, &rhs))
        return false;
    uint64_t value =
        *(char *)symbol == '+' ? (uint64_t)lhs + (uint64_t)rhs : (uint64_t)lhs * (uint64_t)rhs;
    PlType *type = pl_value_type(pl_op_result(op, 0));
    results[0] = pl_mixed_attr(pl_attr_integer(pl_op_context(op), type, (int64_t)value));
    return true;
}

PlStatus pl_plugin_register(PlContext *context) {
    const PlFoldHook sum = {PL_VERSION, "sum", .all_or_nothing = evaluate, .user_data = "+"};
    const PlFoldHook product = {PL_VERSION, "product", .all_or_nothing = evaluate,
                                .user_data = "*"};
    bool succeeded = pl_context_add_fallback(context, "guest", &sum) == PL_OK &&
                     pl_context_add_fallback(context, "guest.product", &product) == PL_OK &&
                     pl_context_add_dialect(context, &probe_dialect) == PL_OK &&
                     pl_context_add_pass(context, &probe_fold_pass) == PL_OK;
    return succeeded ? PL_OK : PL_ERROR;
}
