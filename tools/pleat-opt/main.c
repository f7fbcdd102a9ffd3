// pleat-opt: reads MLIR text, runs passes on it, and writes the result.
#include <signal.h>
#include <unistd.h>

#include "expectations.h"
#include "observer.h"
#include "output.h"
#include "setup.h"

static const char split_marker[] = "// -----";

typedef struct Tool {
    Flags flags;
    PlContext *context;
    PlPipeline *pipeline;
    Reporter reporter;
    Observer observer;
    Input input;
    Output output;
} Tool;

// One source

static bool write_module(Tool *tool, PlOp *module) {
    if (flag_is_on(&tool->flags, FLAG_EMIT_LLVM))
        return pl_op_emit_llvm(tool->context, module, output_write, &tool->output) == PL_OK;
    return pl_op_print(tool->context, module, &tool->observer.print_options, output_write,
                       &tool->output) == PL_OK &&
           output_write("\n", 1, &tool->output);
}

static bool transform(Tool *tool, const PlSource *source) {
    observer_lap(&tool->observer, NULL);
    PlOp *module = pl_op_parse(tool->context, source);
    observer_lap(&tool->observer, "reading");
    bool succeeded =
        module && pl_pipeline_run(tool->pipeline, module) == PL_OK && write_module(tool, module);
    observer_lap(&tool->observer, "writing");
    if (module && flag_is_on(&tool->flags, FLAG_SPLIT_INPUT))
        pl_op_erase(tool->context, module);
    return succeeded;
}

static bool process(Tool *tool, const PlSource *source) {
    if (!flag_is_on(&tool->flags, FLAG_VERIFY_DIAGNOSTICS))
        return transform(tool, source);
    Expectations expectations = expectations_read(&tool->reporter, source);
    pl_context_set_handler(tool->context, expectations_check, &expectations);
    transform(tool, source);
    pl_context_set_handler(tool->context, report_diagnostic, &tool->reporter);
    return expectations_finish(&expectations);
}

// The parts of a split input

// A longer row of dashes is an ordinary comment.
static const char *find_marker(const char *text, const char *end) {
    size_t length = strlen(split_marker);
    const char *marker = memmem(text, (size_t)(end - text), split_marker, length);
    while (marker && !strchr(" \t\r\n", marker[length]))
        marker = memmem(marker + length, (size_t)(end - marker) - length, split_marker, length);
    return marker;
}

static bool process_parts(Tool *tool, PlSource part) {
    const char *end = part.text.data + part.text.length;
    bool succeeded = true;
    for (part.is_lasting = false;;) {
        const char *marker = find_marker(part.text.data, end);
        part.text.length = (size_t)((marker ? marker : end) - part.text.data);
        succeeded &= process(tool, &part);
        if (!marker)
            return succeeded;
        output_write(split_marker, strlen(split_marker), &tool->output);
        output_write("\n", 1, &tool->output);
        for (size_t i = 0; i < part.text.length; i++)
            part.lines_before += part.text.data[i] == '\n';
        part.text.data = marker + strlen(split_marker);
    }
}

// The whole run

static bool process_input(Tool *tool) {
    const Flags *flags = &tool->flags;
    tool->pipeline = create_pipeline(tool->context, flags);
    if (!tool->pipeline || !input_open(&tool->input, flags->input) ||
        !output_open(&tool->output, flags->values[FLAG_OUTPUT].text))
        return false;
    tool->reporter.input = &tool->input;
    tool->observer = (Observer){flags, print_options_of(flags)};
    observer_attach(&tool->observer, tool->pipeline);

    PlSource source = {PL_VERSION, tool->input.name, tool->input.text, .is_lasting = true,
                       .is_mapped = tool->input.is_mapped};
    bool succeeded =
        flag_is_on(flags, FLAG_SPLIT_INPUT) ? process_parts(tool, source) : process(tool, &source);
    if (pl_context_status(tool->context) == PL_OUT_OF_MEMORY)
        succeeded = complain("out of memory");
    observer_finish(&tool->observer);
    succeeded &= input_check_unchanged(&tool->input);
    return output_close(&tool->output, succeeded);
}

static void show_dialects(PlContext *context) {
    const PlDialectDef *dialect = NULL;
    for (size_t i = 0; (dialect = pl_context_dialect(context, i)); i++)
        printf("%s%s", i == 0 ? "Available Dialects: " : ",", dialect->name);
    putchar('\n');
}

static bool run(Tool *tool) {
    tool->context = tool->reporter.context = pl_context_create(NULL);
    if (!tool->context)
        return complain("out of memory");
    pl_context_set_handler(tool->context, report_diagnostic, &tool->reporter);
    if (!configure_context(tool->context, &tool->flags))
        return false;
    if (flag_is_on(&tool->flags, FLAG_HELP))
        flags_print_help(tool->context);
    else if (flag_is_on(&tool->flags, FLAG_VERSION))
        printf("pleat-opt %s, for MLIR 22 text\n", pl_version());
    else if (flag_is_on(&tool->flags, FLAG_SHOW_DIALECTS))
        show_dialects(tool->context);
    else
        return process_input(tool);
    return fflush(stdout) == 0;
}

// The context is not destroyed, since the end of the process frees it sooner.
int main(int count, char **arguments) {
    static Tool tool;
    // A closed pipe or a file size limit is then an error of a write.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    messages = stderr; // in case there is no memory for the other stream
    messages = open_patient_stream(STDERR_FILENO);
    setvbuf(messages, NULL, _IOLBF, BUFSIZ);
    bool succeeded = count > 0 && flags_read(&tool.flags, arguments + 1) && run(&tool);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
