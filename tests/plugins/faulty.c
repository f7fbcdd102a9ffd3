// A dialect whose hooks break the fold contract, each op in its own way.
#include <pleat/pleat.h>

static PlMixed *edit_directly(PlFold *fold, PlOp *op, void *user_data) {
    pl_op_set_attr(pl_op_context(op), op, "seen", pl_attr_unit(pl_op_context(op)));
    return NULL;
}

static PlMixed *erase_itself(PlFold *fold, PlOp *op, void *user_data) {
    pl_op_erase(pl_op_context(op), op);
    return NULL;
}

static PlMixed *give_later_value(PlFold *fold, PlOp *op, void *user_data) {
    return pl_mixed_value(pl_op_result(pl_op_next(op), 0));
}

static PlMixed *flip(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_attr(fold, "up", pl_op_attr(op, "up") ? NULL : pl_attr_unit(pl_op_context(op)));
    return NULL;
}

static PlMixed *drop_operands(PlFold *fold, PlOp *op, void *user_data) {
    pl_fold_set_operands(fold, (PlValues){0});
    return NULL;
}

static PlMixed *report_error(PlFold *fold, PlOp *op, void *user_data) {
    pl_report(pl_op_context(op), PL_SEVERITY_ERROR, pl_op_location(op), "the kernel failed");
    return NULL;
}

static PlMixed *give_attribute(PlFold *fold, PlOp *op, void *user_data) {
    return pl_mixed_attr(pl_op_attr(op, "value"));
}

static bool give_first_only(PlFold *fold, PlOp *op, PlMixed **results, void *user_data) {
    results[0] = pl_mixed_value(pl_op_operand(op, 0));
    return true;
}

#define FAULTY_OP(op, shape, function)                                                        \
    (&(const PlOpDef){.name = "faulty." op,                                                   \
                      .signature = "(input: any) -> (outputs: any*)",                         \
                      .folds = PL_LIST(PlFoldHook, &(const PlFoldHook){PL_VERSION, #function, \
                                                                       .shape = function})})

// It builds an op that is no constant, and then, for `unit`, declines.
static PlOp *materialize(PlBuilder *builder, PlAttr *value, PlType *type, void *user_data) {
    PlOp *op =
        pl_build(builder, PL_OP("builtin.unrealized_conversion_cast", .types = PL_TYPES(type)));
    return pl_attr_kind(value) == PL_ATTR_UNIT ? NULL : op;
}

static const PlDialectDef dialect = {
    .version = PL_VERSION,
    .name = "faulty",
    .ops = PL_LIST(PlOpDef, FAULTY_OP("edits", single_result, edit_directly),
                   FAULTY_OP("erases", single_result, erase_itself),
                   FAULTY_OP("looks_ahead", single_result, give_later_value),
                   FAULTY_OP("restless", single_result, flip),
                   FAULTY_OP("breaks", single_result, drop_operands),
                   FAULTY_OP("reports", single_result, report_error),
                   FAULTY_OP("constant", single_result, give_attribute),
                   FAULTY_OP("half", all_or_nothing, give_first_only)),
    .materialize = materialize,
};

PlStatus pl_plugin_register(PlContext *context) {
    return pl_context_add_dialect(context, &dialect);
}
