#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Small enough that no input spends its time in one large constant.
enum { FOLD_LIMIT = 1 << 16 };

static void note_diagnostic(PlSeverity severity, PlLocation location, const char *message,
                            void *user_data) {
    (void)location;
    Harness *harness = user_data;
    harness->has_run_out_of_steps |= strstr(message, "max-steps keeps") != NULL;
    if (severity != PL_SEVERITY_ERROR)
        return;
    harness->error_count++;
    snprintf(harness->last_error, sizeof harness->last_error, "%s", message);
}

void harness_open(Harness *harness) {
    *harness = (Harness){pl_context_create(NULL)};
    require(harness, harness->context, "a context can be created");
    pl_context_set_handler(harness->context, note_diagnostic, harness);
    pl_context_set(harness->context, PL_ALLOW_UNREGISTERED, 1);
    pl_context_set(harness->context, PL_FOLD_LIMIT, FOLD_LIMIT);
}

void harness_close(Harness *harness) {
    pl_context_destroy(harness->context);
}

void require(const Harness *harness, bool holds, const char *promise) {
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\nlast error: %s\n", promise, harness->last_error);
    abort();
}

PlOp *read_module(Harness *harness, PlString text) {
    harness->error_count = 0;
    PlOp *module = pl_op_parse(harness->context, &(PlSource){PL_VERSION, "input", text});
    require(harness, pl_context_status(harness->context) == PL_OK, "a small input fits in memory");
    require(harness, !module == (harness->error_count > 0), "there is a module or else an error");
    return module;
}

bool apply_passes(Harness *harness, PlOp *module, const char *passes) {
    PlPipeline *pipeline = pl_pipeline_create(harness->context, NULL);
    require(harness, pl_pipeline_add(pipeline, passes) == PL_OK, "the passes exist");
    PlStatus status = pl_pipeline_run(pipeline, module);
    pl_pipeline_destroy(pipeline);
    return status == PL_OK;
}

bool write_to_stream(const char *data, size_t length, void *stream) {
    return fwrite(data, 1, length, stream) == length;
}

PlString print_module(Harness *harness, PlOp *module, const PlPrintOptions *options) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    require(harness, stream, "there is memory for the text");
    PlStatus status = pl_op_print(harness->context, module, options, write_to_stream, stream);
    require(harness, fclose(stream) == 0 && status == PL_OK, "valid IR can be printed");
    return (PlString){text, length};
}
