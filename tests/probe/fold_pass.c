#include "probe.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_to_stream(const char *data, size_t length, void *stream) {
    return fwrite(data, 1, length, stream) == length;
}

static void describe_value(FILE *text, PlOp *op, PlValue *value) {
    for (size_t i = 0; i < pl_op_operand_count(op); i++) {
        if (pl_op_operand(op, i) == value) {
            fprintf(text, "operand %zu", i);
            return;
        }
    }
    fprintf(text, "result %zu", pl_value_index(value));
}

static void describe_results(FILE *text, PlOp *op, PlMixed *const *results) {
    for (size_t i = 0; i < pl_op_result_count(op); i++) {
        fputs(i == 0 ? " [" : ", ", text);
        if (!results[i])
            fputs("keep", text);
        else if (pl_mixed_as_value(results[i]))
            describe_value(text, op, pl_mixed_as_value(results[i]));
        else
            pl_attr_print(pl_op_context(op), pl_mixed_as_attr(results[i]), write_to_stream, text);
    }
    fputs("]", text);
}

static bool report_answer(PlOp *op, PlMixed *const *results, uint32_t outcome) {
    char *message = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&message, &length);
    if (!text)
        return false;
    fputs(outcome ? "fold:" : "fold: nothing", text);
    if (outcome & PL_FOLD_REPLACES)
        describe_results(text, op, results);
    fputs(outcome & PL_FOLD_CHANGED ? " in place." : ".", text);
    fclose(text);
    PlStatus status = pl_report(pl_op_context(op), PL_SEVERITY_REMARK, pl_op_location(op), message);
    free(message);
    return status == PL_OK;
}

static bool fold_once(PlOp *op) {
    PlMixed **results = calloc(pl_op_result_count(op) + 1, sizeof *results);
    uint32_t outcome = 0;
    bool succeeded = pl_op_fold(pl_op_context(op), op, false, results, &outcome) == PL_OK &&
                     report_answer(op, results, outcome);
    free(results);
    return succeeded;
}

static bool run(const PlPass *pass, PlOp *root, void *user_data) {
    for (PlOp *op = root; op; op = pl_op_next_nested(op, root)) {
        if (strcmp(pl_op_name(op), "probe.op") == 0 && !fold_once(op))
            return false;
    }
    return true;
}

const PlPassDef probe_fold_pass = {
    .version = PL_VERSION,
    .name = "probe-fold",
    .summary = "Fold each probe.op once, and give the answer as a remark.",
    .run = run,
};
