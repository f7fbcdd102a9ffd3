// The compiler for Grid. It reads a program from standard input, and writes LLVM IR for clang.
// Given the name of a stage, it stops there and writes MLIR.
#include <stdio.h>
#include <stdlib.h>

#include "grid.h"

typedef struct Stage {
    const char *name, *passes;
} Stage;

static const Stage stages[] = {
    {"parsed", "symbol-dce"},
    {"symmetric", "grid-drop-transposes"},
    {"inlined", "inline,canonicalize,symbol-dce"},
    {"shaped", "grid-infer-shapes,canonicalize,cse"},
    {"affine", "grid-to-func,one-shot-bufferize,buffer-deallocation-pipeline"},
    {"llvm", "lower-to-llvm"},
};

// The first error ends the program, so no result of a call needs checking.
static void exit_on_error(PlSeverity severity, PlLocation location, const char *message,
                          void *context) {
    const char *file;
    uint32_t line, column;
    if (pl_location_place(context, location, &file, &line, &column))
        fprintf(stderr, "%s:%u:%u: ", file, line, column);
    fprintf(stderr, "%s\n", message);
    if (severity == PL_SEVERITY_ERROR)
        exit(EXIT_FAILURE);
}

static bool write_output(const char *data, size_t length, void *stream) {
    return fwrite(data, 1, length, stream) == length;
}

static PlStatus compile(PlContext *context, PlOp *module, const char *last_stage) {
    PlPipeline *pipeline = pl_pipeline_create(context, "builtin.module");
    bool has_stopped = false;
    for (size_t i = 0; i < sizeof stages / sizeof *stages && !has_stopped; i++) {
        pl_pipeline_add(pipeline, stages[i].passes);
        has_stopped = last_stage && strcmp(last_stage, stages[i].name) == 0;
    }
    if (last_stage && !has_stopped)
        pl_report(context, PL_SEVERITY_ERROR, PL_UNKNOWN_LOCATION, "there is no such stage");
    pl_pipeline_run(pipeline, module);
    pl_pipeline_destroy(pipeline);
    return has_stopped ? pl_op_print(context, module, NULL, write_output, stdout)
                       : pl_op_emit_llvm(context, module, write_output, stdout);
}

int main(int argc, char **argv) {
    PlContext *context = pl_context_create(NULL);
    pl_context_set_handler(context, exit_on_error, context);
    pl_context_add_dialect(context, &grid_dialect);
    grid_attach_bufferization(context);
    pl_context_add_pass(context, &grid_symmetry_pass);
    pl_context_add_pass(context, &grid_shapes_pass);
    pl_context_add_pass(context, &grid_lowering_pass);
    PlOp *module =
        pl_op_parse(context, &(PlSource){PL_VERSION, "runtime", pl_string(grid_runtime)});
    grid_parse(context, module);
    PlStatus status = compile(context, module, argc > 1 ? argv[1] : NULL);
    pl_context_destroy(context);
    return status == PL_OK && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
