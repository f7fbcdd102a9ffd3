// Each hook of probe.op reads one array attribute, with an entry for each result or with none:
//
//     unit            keeps the result
//     "result:N"      another result
//     "operand:N"     an operand
//     "constant:N"    the constant behind an operand; keeps the result if there is none
//     anything else   that constant
//
// After those may come "in_place", which the hook removes, so that the op changes in place once.
#include "probe.h"

#include <stdlib.h>

// Whether the entry is the prefix and then a number below `count`.
static bool names_one_of(PlAttr *entry, const char *prefix, size_t count, size_t *index) {
    const char *text = pl_attr_as_string(entry).data;
    if (strncmp(text, prefix, strlen(prefix)) != 0)
        return false;
    *index = strtoul(text + strlen(prefix), NULL, 10);
    return *index < count;
}

static PlMixed *replacement_for(PlFold *fold, PlOp *op, PlAttr *entry) {
    size_t index = 0;
    if (names_one_of(entry, "result:", pl_op_result_count(op), &index))
        return pl_mixed_value(pl_op_result(op, index));
    if (names_one_of(entry, "operand:", pl_op_operand_count(op), &index))
        return pl_mixed_value(pl_op_operand(op, index));
    if (names_one_of(entry, "constant:", pl_op_operand_count(op), &index))
        return pl_mixed_attr(pl_fold_constant(fold, index));
    return pl_attr_kind(entry) == PL_ATTR_UNIT ? NULL : pl_mixed_attr(entry);
}

// Makes the change in place that the attribute asks for, and gives the entries for the results.
static PlAttrs take_entries(PlFold *fold, PlOp *op, const char *name) {
    PlAttrs entries = pl_attr_elements(pl_op_attr(op, name));
    if (entries.count > 0 &&
        strcmp(pl_attr_as_string(entries.items[entries.count - 1]).data, "in_place") == 0) {
        entries.count--;
        pl_fold_set_attr(fold, name, pl_attr_array(pl_op_context(op), entries));
    }
    return entries.count == pl_op_result_count(op) ? entries : (PlAttrs){0};
}

static void answer_each(PlFold *fold, PlOp *op, void *name) {
    PlAttrs entries = take_entries(fold, op, name);
    for (size_t i = 0; i < entries.count; i++)
        pl_fold_set_result(fold, i, replacement_for(fold, op, entries.items[i]));
}

static bool answer_all(PlFold *fold, PlOp *op, PlMixed **results, void *name) {
    PlAttrs entries = take_entries(fold, op, name);
    for (size_t i = 0; i < entries.count; i++) {
        PlMixed *replacement = replacement_for(fold, op, entries.items[i]);
        results[i] = replacement ? replacement : pl_mixed_value(pl_op_result(op, i));
    }
    return pl_op_attr(op, name) != NULL;
}

// A hook is named after the attribute that it reads.
#define PER_RESULT(attr) \
    (&(const PlFoldHook){PL_VERSION, attr, .per_result = answer_each, .user_data = attr})
#define ALL_OR_NOTHING(attr) \
    (&(const PlFoldHook){PL_VERSION, attr, .all_or_nothing = answer_all, .user_data = attr})

static const PlOpDef probe_op = {
    .name = "probe.op",
    .summary = "Folds as its attributes say.",
    .signature = "(inputs: any*) -> (outputs: any*)",
    .folds = PL_LIST(PlFoldHook, PER_RESULT("own")),
    .fold_traits = PL_LIST(PlFoldHook, PER_RESULT("first_trait"), ALL_OR_NOTHING("second_trait")),
};

#define REGION_SIGNATURE "(inputs: any*) -> (outputs: any*) [body: any]"

static const PlOpDef scope_op = {
    .name = "probe.scope",
    .summary = "A region that keeps its own constants.",
    .signature = REGION_SIGNATURE,
    .traits = PL_NO_TERMINATOR,
};

static const PlOpDef isolated_op = {
    .name = "probe.isolated",
    .summary = "A region that is isolated from above.",
    .signature = REGION_SIGNATURE,
    .traits = PL_NO_TERMINATOR | PL_ISOLATED,
};

static const PlOpDef graph_op = {
    .name = "probe.graph",
    .summary = "A graph region.",
    .signature = REGION_SIGNATURE,
    .traits = PL_NO_TERMINATOR | PL_GRAPH_REGIONS,
};

static bool is_scope(PlRegion *region, void *user_data) {
    return pl_op_def(pl_region_op(region)) == &scope_op;
}

const PlDialectDef probe_dialect = {
    .version = PL_VERSION,
    .name = "probe",
    .summary = "Ops for testing the fold contract.",
    .ops = PL_LIST(PlOpDef, &probe_op, &scope_op, &isolated_op, &graph_op),
    .fallbacks = PL_LIST(PlFoldHook, PER_RESULT("fallback"), ALL_OR_NOTHING("whole_fallback")),
    .should_materialize_into = is_scope,
};
