// pleat-opt: reads MLIR text or bytecode, runs passes on it, and writes the result.
#include <signal.h>
#include <unistd.h>

#include "expectations.h"
#include "observer.h"
#include "output.h"
#include "roundtrip.h"
#include "setup.h"

static const char default_marker[] = "// -----";

typedef struct Tool {
    Flags flags;
    PlContext *context;
    PlPipeline *pipeline;
    Reporter reporter;
    Observer observer;
    Input input;
    Output output;
    bool has_failed;
} Tool;

// One source

static bool write_module(Tool *tool, PlOp *module) {
    if (flag_is_on(&tool->flags, FLAG_EMIT_LLVM))
        return pl_op_emit_llvm(tool->context, module, output_write, &tool->output) == PL_OK;
    if (flag_is_on(&tool->flags, FLAG_EMIT_BYTECODE))
        return pl_op_emit_bytecode(tool->context, module, output_write, &tool->output) == PL_OK;
    return pl_op_print(tool->context, module, &tool->observer.print_options, output_write,
                       &tool->output) == PL_OK &&
           output_write("\n", 1, &tool->output);
}

// With no implicit module, the op may be one that no pipeline can run on.
static bool run_passes(Tool *tool, PlOp *module) {
    if (!has_passes(&tool->flags) || pl_pipeline_run(tool->pipeline, module) == PL_OK)
        return true;
    observer_note_failure(&tool->observer);
    return false;
}

// --verify-diagnostics excuses errors in the input, but not this one.
static bool check_roundtrip(Tool *tool, PlOp *module) {
    bool holds = !flag_is_on(&tool->flags, FLAG_VERIFY_ROUNDTRIP) ||
                 verify_roundtrip(tool->context, module, &tool->flags);
    tool->has_failed |= !holds;
    return holds;
}

static bool transform_in_stages(Tool *tool, const PlSource *source) {
    observer_lap(&tool->observer, NULL);
    PlOp *module = pl_op_parse(tool->context, source);
    observer_lap(&tool->observer, "reading");
    bool succeeded = module && check_roundtrip(tool, module) && run_passes(tool, module) &&
                     write_module(tool, module);
    observer_lap(&tool->observer, "writing");
    if (module && flag_is_on(&tool->flags, FLAG_SPLIT_INPUT))
        pl_op_erase(tool->context, module);
    return succeeded;
}

// Whether the module itself is wanted, and not only its text.
static bool needs_module(const Tool *tool) {
    const Flags *flags = &tool->flags;
    return tool->observer.watches_passes || flag_is_on(flags, FLAG_EMIT_LLVM) ||
           flag_is_on(flags, FLAG_EMIT_BYTECODE) || flag_is_on(flags, FLAG_VERIFY_ROUNDTRIP) ||
           flag_is_on(flags, FLAG_NO_IMPLICIT_MODULE);
}

static bool transform(Tool *tool, const PlSource *source) {
    if (needs_module(tool))
        return transform_in_stages(tool, source);
    return pl_pipeline_translate(tool->pipeline, source, &tool->observer.print_options,
                                 output_write, &tool->output) == PL_OK &&
           output_write("\n", 1, &tool->output);
}

static bool process(Tool *tool, const PlSource *source) {
    if (!flag_is_on(&tool->flags, FLAG_VERIFY_DIAGNOSTICS))
        return transform(tool, source);
    const char *mode = tool->flags.values[FLAG_VERIFY_DIAGNOSTICS].text;
    bool allows_others = mode && strcmp(mode, "only-expected") == 0;
    Expectations expectations = expectations_read(&tool->reporter, source, allows_others);
    pl_context_set_handler(tool->context, expectations_check, &expectations);
    transform(tool, source);
    pl_context_set_handler(tool->context, report_diagnostic, &tool->reporter);
    return expectations_finish(&expectations);
}

// The parts of a split input

static const char *marker_of(const Tool *tool, Flag flag) {
    const char *marker = tool->flags.values[flag].text;
    return marker ? marker : default_marker;
}

// A longer row of dashes is an ordinary comment.
static const char *find_marker(const char *marker, const char *text, const char *end) {
    size_t length = strlen(marker);
    bool needs_space = strcmp(marker, default_marker) == 0;
    const char *found = memmem(text, (size_t)(end - text), marker, length);
    while (found && needs_space && !strchr(" \t\r\n", found[length]))
        found = memmem(found + length, (size_t)(end - found) - length, marker, length);
    return found;
}

static bool process_parts(Tool *tool, PlSource part) {
    const char *input_marker = marker_of(tool, FLAG_SPLIT_INPUT);
    const char *output_marker = marker_of(tool, FLAG_OUTPUT_MARKER);
    const char *end = part.text.data + part.text.length;
    bool succeeded = true;
    for (part.is_lasting = false;;) {
        const char *found = find_marker(input_marker, part.text.data, end);
        part.text.length = (size_t)((found ? found : end) - part.text.data);
        succeeded &= process(tool, &part);
        if (!found)
            return succeeded;
        output_write(output_marker, strlen(output_marker), &tool->output);
        output_write("\n", 1, &tool->output);
        for (found += strlen(input_marker); part.text.data < found; part.text.data++)
            part.lines_before += *part.text.data == '\n';
    }
}

// The whole run

static bool prepare_passes(Tool *tool) {
    const Flags *flags = &tool->flags;
    tool->pipeline = create_pipeline(tool->context, flags);
    tool->observer = (Observer){flags, print_options_of(flags)};
    if (!tool->pipeline || !observer_attach(&tool->observer, tool->context, tool->pipeline))
        return false;
    if (flag_is_on(flags, FLAG_DUMP_PIPELINE)) {
        pl_pipeline_print(tool->pipeline, write_to_stream, messages);
        fputs("\n\n", messages);
    }
    return true;
}

static bool process_input(Tool *tool) {
    const Flags *flags = &tool->flags;
    if (!prepare_passes(tool) || !input_open(&tool->input, flags->input) ||
        !output_open(&tool->output, flags->values[FLAG_OUTPUT].text))
        return false;
    tool->reporter.input = &tool->input;

    PlSource source = {PL_VERSION, tool->input.name, tool->input.text, .is_lasting = true,
                       .is_mapped = tool->input.is_mapped};
    bool has_parts = flag_is_on(flags, FLAG_SPLIT_INPUT) && !tool->input.is_bytecode;
    bool succeeded = has_parts ? process_parts(tool, source) : process(tool, &source);
    succeeded &= !tool->has_failed;
    if (pl_context_status(tool->context) == PL_OUT_OF_MEMORY)
        succeeded = complain("out of memory");
    observer_finish(&tool->observer, &tool->reporter);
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
        printf("pleat-opt %s, for MLIR 22 text and bytecode\n", pl_version());
    else if (flag_is_on(&tool->flags, FLAG_SHOW_DIALECTS))
        show_dialects(tool->context);
    else if (flag_is_on(&tool->flags, FLAG_LIST_PASSES))
        flags_list_passes(tool->context);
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
