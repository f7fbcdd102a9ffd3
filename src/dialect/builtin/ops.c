// The module, and the cast that stands between the halves of an unfinished conversion.
#include "dialect/builtin/ops.h"

static bool verify_module(PlOp *op) {
    NamedAttrs attrs = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < attrs.count; i++) {
        Str name = attrs.items[i].name->string;
        if (!memchr(name.data, '.', name.length))
            return op_error(op, "takes only attributes with a dialect's prefix, but has '%.*s'",
                            STR_ARGS(name));
    }
    return true;
}

const PlOpDef builtin_module = {
    .name = "builtin.module",
    .summary = "A container of symbols and other ops.",
    .signature = "{sym_name: symbol_name?, sym_visibility: string?} [bodyRegion: block]",
    .format = "($sym_name^)? attr-dict-with-keyword $bodyRegion",
    .traits = PL_ISOLATED | PL_GRAPH_REGIONS | PL_NO_TERMINATOR | PL_NO_REGION_ARGUMENTS |
              PL_SYMBOL | PL_SYMBOL_TABLE | PL_AFFINE_SCOPE,
    .default_dialect = "builtin",
    .verify = verify_module,
};

static bool verify_cast(PlOp *op) {
    return op->result_count > 0 || op_error(op, "needs at least one result");
}

static bool takes_results_of(const PlOp *op, PlOp *source) {
    if (op->operand_count != source->result_count)
        return false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (op_operand(op, i) != op_result(source, i))
            return false;
    }
    return true;
}

static bool gives_operand_types_of(PlOp *op, const PlOp *source) {
    if (op->result_count != source->operand_count)
        return false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (op_result(op, i)->type != op_operand_type(source, i))
            return false;
    }
    return true;
}

// A cast to other types and back gives the values that it started from.
FOLD_EACH(cast_round_trip) {
    if (op->operand_count == 0 || gives_operand_types_of(op, op))
        return;
    PlOp *first = defining_op(op_operand(op, 0), &builtin_unrealized_conversion_cast);
    if (!first || !takes_results_of(op, first) || !gives_operand_types_of(op, first))
        return;
    for (uint32_t i = 0; i < op->result_count; i++)
        fold_set_result(fold, i, mixed_value(op_operand(first, i)));
}

const PlOpDef builtin_unrealized_conversion_cast = {
    .name = "builtin.unrealized_conversion_cast",
    .summary = "Casts values to other types, as a placeholder during a conversion.",
    .signature = "(inputs: any*) -> (outputs: any*)",
    .format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
    .traits = PL_PURE | PL_CAST,
    .verify = verify_cast,
    .folds = FOLDS(&cast_round_trip),
};

static bool can_inline_op(PlOp *op, PlOp *call UNUSED, void *user_data UNUSED) {
    return !op_is(op, &builtin_module);
}

// A module's body is no place for the ops of a function.
static bool can_inline_into(PlOp *call UNUSED, PlRegion *body UNUSED, void *user_data UNUSED) {
    return false;
}

const PlDialectDef builtin_dialect = {
    .version = PL_VERSION,
    .name = "builtin",
    .summary = "Modules, and casts between the types of two dialects.",
    .ops = OP_LIST(BUILTIN_OPS),
    .is_inlinable = true,
    .can_inline_op = can_inline_op,
    .can_inline_into = can_inline_into,
};
