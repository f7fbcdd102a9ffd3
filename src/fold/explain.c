#include "fold/explain.h"

static const char *describe_value(const PlOp *op, PlValue *value) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (op_operand(op, i) == value)
            return str_format("operand #%u", i);
    }
    PlOp *definer = value_op(value);
    if (definer == op)
        return str_format("result #%u", value->index);
    if (definer)
        return str_format("result #%u of '%s'", value->index, op_name(definer));
    return str_format("block argument #%u", value->index);
}

void explain_answer(const PlFold *fold, const PlRegion *home) {
    static const char *const sources[] = {"the op's fold", "the trait", "the fallback"};
    if (!is_explaining())
        return;
    const PlOp *op = fold->op;
    Buffer text = {0};
    buffer_format(&text, "%s '%s' folded '%s':", sources[fold->source], rule_name(fold->hook->name),
                  op_name(op));
    const char *separator = " ";
    if (fold->changed) {
        buffer_add(&text, " changed in place");
        separator = "; ";
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlAttr *constant = mixed_as_attr(fold->results[i]);
        if (!fold->results[i])
            continue;
        buffer_format(&text, "%sresult #%u is %s", separator, i,
                      constant ? attr_text(constant)
                               : describe_value(op, mixed_as_value(fold->results[i])));
        if (constant && home && home->owner)
            buffer_format(&text, ", kept at the start of '%s'", op_name(home->owner));
        else if (constant)
            buffer_add(&text, ", built at the insertion point");
        separator = "; ";
    }
    remark_at(op->location, "%s", buffer_finish(&text).data);
}

void explain_dropped(const PlOp *op, const PlFoldHook *hook, const char *reason) {
    if (is_explaining())
        remark_at(op->location, "the fold '%s' of '%s' was dropped: %s", rule_name(hook->name),
                  op_name(op), reason);
}

void fold_error(PlOp *op, const PlFoldHook *hook, const char *complaint) {
    op_error(op, "has a wrong fold: '%s' %s", rule_name(hook->name), complaint);
}

bool report_unsettled(PlOp *op, const PlFoldHook *hook) {
    const char *complaint =
        str_format("never settles, but changed the op %d times in a row", MOST_FOLDS_IN_PLACE);
    if (current_context()->options.check_folds) {
        fold_error(op, hook, complaint);
        return false;
    }
    explain_dropped(op, hook, str_format("it %s", complaint));
    return true;
}
