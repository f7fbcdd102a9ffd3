#include "flags.h"

#include <errno.h>

#include "arguments.h"

typedef struct FlagRow {
    const char *name;
    // Null for a switch, and in square brackets for one that may have a value. "N" is a number, and
    // "PASS" is a list that grows each time that the flag is given.
    const char *value;
    const char *help;
} FlagRow;

static const FlagRow rows[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {"o", "FILE", "Write to a file. A failed run leaves it unchanged."},
    [FLAG_PASS_PIPELINE] = {"pass-pipeline", "TEXT",
                            "Run a pipeline, such as 'builtin.module(cse)'."},
    [FLAG_EMIT_LLVM] = {"emit-llvm", NULL, "Write LLVM IR in place of MLIR."},
    [FLAG_EMIT_BYTECODE] = {"emit-bytecode", NULL, "Write bytecode in place of text."},
    [FLAG_NO_IMPLICIT_MODULE] = {"no-implicit-module", NULL,
                                 "Do not wrap the input's single op in a module."},
    [FLAG_ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL,
                                 "Accept ops of unknown dialects, in generic form."},
    [FLAG_DIALECT_PLUGIN] = {"load-dialect-plugin", "FILE", "Load a plug-in with dialects."},
    [FLAG_PASS_PLUGIN] = {"load-pass-plugin", "FILE", "Load a plug-in with passes."},
    [FLAG_SPLIT_INPUT] = {"split-input-file", "[=MARKER]",
                          "Process each part between '// -----' separately."},
    [FLAG_OUTPUT_MARKER] = {"output-split-marker", "MARKER",
                            "Write this line between the parts of the output."},
    [FLAG_VERIFY_DIAGNOSTICS] = {"verify-diagnostics", "[=all|only-expected]",
                                 "Compare diagnostics with 'expected-error' comments."},
    [FLAG_VERIFY_EACH] = {"verify-each", NULL, "Verify after each pass; on unless '=false'."},
    [FLAG_VERIFY_ROUNDTRIP] = {"verify-roundtrip", NULL,
                               "Check that the input reads back from text and bytecode."},
    [FLAG_EXPLAIN_FOLDS] = {"explain-folds", NULL, "Give a remark for each fold and pattern."},
    [FLAG_CHECK_FOLDS] = {"check-folds", NULL, "Fail if a hook breaks the folding contract."},
    [FLAG_FOLD_LIMIT] = {"fold-limit", "N", "Do not fold to a constant of more than N bytes."},
    [FLAG_MAX_REWRITES] = {"max-rewrites", "N",
                           "Stop after N folds and patterns, and name the last."},
    [FLAG_PRINT_GENERIC] = {"mlir-print-op-generic", NULL, "Print the generic form."},
    [FLAG_PRINT_LOCAL_SCOPE] = {"mlir-print-local-scope", NULL, "Print no aliases."},
    [FLAG_PRINT_DEBUG_INFO] = {"mlir-print-debuginfo", NULL, "Print locations."},
    [FLAG_ELIDE_ELEMENTS] = {"mlir-elide-elementsattrs-if-larger", "N",
                             "Leave out constants of more than N elements."},
    [FLAG_ELIDE_RESOURCES] = {"mlir-elide-resource-strings-if-larger", "N",
                              "Leave out resources of more than N characters."},
    [FLAG_HEX_ELEMENTS] = {"mlir-print-elementsattrs-with-hex-if-larger", "N",
                           "Print constants of more than N elements in hex; -1 for none."},
    [FLAG_PRINT_BEFORE] = {"mlir-print-ir-before", "PASS", "Show the IR before these passes."},
    [FLAG_PRINT_AFTER] = {"mlir-print-ir-after", "PASS", "Show the IR after these passes."},
    [FLAG_PRINT_BEFORE_ALL] = {"mlir-print-ir-before-all", NULL, "Show the IR before each pass."},
    [FLAG_PRINT_AFTER_ALL] = {"mlir-print-ir-after-all", NULL, "Show the IR after each pass."},
    [FLAG_PRINT_AFTER_CHANGE] = {"mlir-print-ir-after-change", NULL,
                                 "Show the IR only after a pass that changed it."},
    [FLAG_PRINT_AFTER_FAILURE] = {"mlir-print-ir-after-failure", NULL,
                                  "Show the IR after a pass that failed."},
    [FLAG_PRINT_MODULE_SCOPE] = {"mlir-print-ir-module-scope", NULL,
                                 "Show the whole module, not only the pass's op."},
    [FLAG_DUMP_PIPELINE] = {"dump-pass-pipeline", NULL, "Show the passes with their options."},
    [FLAG_STATISTICS] = {"mlir-pass-statistics", NULL, "Show what each pass and each rule did."},
    [FLAG_TIMING] = {"mlir-timing", NULL, "Show the time of each pass, run on one thread."},
    [FLAG_DISABLE_THREADING] = {"mlir-disable-threading", NULL, "Use one thread."},
    [FLAG_THREADS] = {"threads", "N", "Use N threads; the default is one for each core."},
    [FLAG_SHOW_DIALECTS] = {"show-dialects", NULL, "List the dialects."},
    [FLAG_LIST_PASSES] = {"list-passes", NULL, "List the passes and their options."},
    [FLAG_VERSION] = {"version", NULL, "Show the version."},
    [FLAG_HELP] = {"help", NULL, "Show this text."},
};

// The flags that mlir-opt 22 has for MLIR's sake, and Pleat lacks.
static const char missing_flags[] =
    "color debug debug-only elide-resource-data-from-bytecode emit-bytecode-version help-hidden "
    "help-list irdl-file log-actions-to log-mlir-actions-filter mlir-debug-counter "
    "mlir-diagnostic-verbosity-level mlir-disable-diagnostic-notes mlir-enable-debugger-hook "
    "mlir-generate-reproducer mlir-output-format mlir-pass-pipeline-crash-reproducer "
    "mlir-pass-pipeline-local-reproducer mlir-pass-statistics-display mlir-pretty-debuginfo "
    "mlir-print-assume-verified mlir-print-debug-counter mlir-print-ir-tree-dir "
    "mlir-print-op-on-diagnostic mlir-print-skip-regions mlir-print-stacktrace-on-diagnostic "
    "mlir-print-unique-ssa-ids mlir-print-value-users mlir-timing-display "
    "mlir-use-nameloc-as-prefix mlir-very-unsafe-disable-verifier-on-parsing profile-actions-to "
    "remark-format remark-policy remarks-filter remarks-filter-analyse remarks-filter-failed "
    "remarks-filter-missed remarks-filter-passed remarks-output-file run-reproducer stats";

const char *flag_name(Flag flag) {
    return rows[flag].name;
}

const PlPassDef *pass_named(PlContext *context, PlString name) {
    size_t index = 0;
    const PlPassDef *pass = NULL;
    while ((pass = pl_context_pass(context, index)) && !name_is(name, pass->name))
        index++;
    return pass;
}

// Values

static bool is_switch(const FlagRow *row) {
    return !row->value || row->value[0] == '[';
}

static bool read_switch(const FlagRow *row, const char *text, FlagValue *value) {
    bool is_on = !*text || list_has("true 1 True TRUE", ' ', whole(text));
    bool is_off = list_has("false 0 False FALSE", ' ', whole(text));
    *value = (FlagValue){is_on || is_off ? NULL : text, !is_off};
    return !value->text || row->value ||
           complain("--%s takes 'true' or 'false', not '%s'", row->name, text);
}

static bool read_number(Flag flag, const char *text, FlagValue *value) {
    char *end = NULL;
    errno = 0;
    *value = (FlagValue){text, strtoull(text, &end, 10)};
    bool may_be_unlimited = flag == FLAG_HEX_ELEMENTS || flag == FLAG_MAX_REWRITES;
    return (*text >= '0' && *text <= '9' && !*end && errno == 0) ||
           (may_be_unlimited && strcmp(text, "-1") == 0) ||
           complain("--%s takes a number, not '%s'", rows[flag].name, text);
}

static bool read_value(Flag flag, const char *text, FlagValue *value) {
    const FlagRow *row = &rows[flag];
    if (is_switch(row))
        return read_switch(row, text, value);
    if (strcmp(row->value, "N") == 0)
        return read_number(flag, text, value);
    bool adds = value->text && strcmp(row->value, "PASS") == 0;
    value->text = adds ? keep_text(format_text("%s,%s", value->text, text)) : text;
    return true;
}

// Reading

static Flag flag_named(PlString name) {
    if (name_is(name, "h"))
        return FLAG_HELP;
    if (name_is(name, "p"))
        return FLAG_PASS_PIPELINE;
    Flag flag = 0;
    while (flag < FLAG_COUNT && !name_is(name, rows[flag].name))
        flag++;
    return flag;
}

// Moves on past a value that is an argument of its own.
static bool read_flag(Flags *flags, char ***argument) {
    const char *text = **argument + ((**argument)[1] == '-' ? 2 : 1);
    PlString name = {text, strcspn(text, "=")};
    const char *value = text[name.length] ? text + name.length + 1 : NULL;
    Flag flag = flag_named(name);
    if (flag != FLAG_COUNT && !value)
        value = is_switch(&rows[flag]) ? "true" : *++*argument;
    if (flag != FLAG_COUNT && !value)
        return complain("--%s needs a value", rows[flag].name);
    if (flag != FLAG_COUNT && flag != FLAG_DIALECT_PLUGIN && flag != FLAG_PASS_PLUGIN)
        return read_value(flag, value, &flags->values[flag]);
    flags->ordered = resize_array(flags->ordered, flags->ordered_count + 1, sizeof(OrderedFlag));
    flags->ordered[flags->ordered_count++] = (OrderedFlag){flag, name, value};
    return true;
}

static bool set_input(Flags *flags, const char *path) {
    if (flags->input)
        return complain("there are two input files, '%s' and '%s'", flags->input, path);
    flags->input = path;
    return true;
}

static bool check_choices(const Flags *flags) {
    const char *mode = flags->values[FLAG_VERIFY_DIAGNOSTICS].text;
    if (mode && !list_has("all only-expected", ' ', whole(mode)))
        return complain("--verify-diagnostics takes 'all' or 'only-expected', not '%s'", mode);
    return !flag_is_on(flags, FLAG_EMIT_LLVM) || !flag_is_on(flags, FLAG_EMIT_BYTECODE) ||
           complain("the output can be LLVM IR or bytecode, but not both");
}

bool flags_read(Flags *flags, char **arguments) {
    *flags = (Flags){.values[FLAG_VERIFY_EACH].number = 1};
    char **argument = expand_arguments(arguments);
    if (!argument)
        return false;
    for (bool has_flags = true; *argument; argument++) {
        bool is_flag = has_flags && (*argument)[0] == '-' && (*argument)[1];
        if (is_flag && strcmp(*argument, "--") == 0)
            has_flags = false;
        else if (!(is_flag ? read_flag(flags, &argument) : set_input(flags, *argument)))
            return false;
    }
    return check_choices(flags);
}

// Unknown flags

// How many pairs of neighbouring letters the two names share, in percent of all their pairs.
static size_t likeness(PlString name, const char *known) {
    size_t shared = 0;
    for (size_t i = 0; i + 1 < name.length; i++)
        shared += strstr(known, (char[]){name.data[i], name.data[i + 1], '\0'}) != NULL;
    return 200 * shared / (name.length + strlen(known));
}

// Null if none is near, or a pass is nearer. What starts with "test-" is a pass.
static const char *nearest_flag(PlContext *context, PlString name) {
    enum { LEAST_LIKENESS = 55 };
    if (strncmp(name.data, "test-", strlen("test-")) == 0)
        return NULL;
    size_t best = LEAST_LIKENESS;
    const PlPassDef *pass = NULL;
    for (size_t i = 0; (pass = pl_context_pass(context, i)); i++)
        best = likeness(name, pass->name) > best ? likeness(name, pass->name) : best;
    const char *nearest = NULL;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (likeness(name, rows[flag].name) > best) {
            best = likeness(name, rows[flag].name);
            nearest = rows[flag].name;
        }
    }
    return nearest;
}

bool flags_explain_unknown(PlContext *context, PlString name) {
    int length = (int)name.length;
    const char *nearest = nearest_flag(context, name);
    if (list_has(missing_flags, ' ', name))
        complain("'--%.*s' is a flag of mlir-opt that Pleat lacks", length, name.data);
    else if (nearest)
        complain("unknown flag '--%.*s'; did you mean '--%s'?", length, name.data, nearest);
    else
        return false;
    return true;
}

// Help

static void print_help_line(int indent, const char *name, const char *value, const char *help) {
    enum { HELP_COLUMN = 33 };
    const char *joint = !value || value[0] == '[' ? "" : (name[1] ? "=" : " ");
    int width =
        printf("%*s%s%s%s%s", indent, "", name[1] ? "--" : "-", name, joint, value ? value : "");
    bool fits = width < HELP_COLUMN;
    printf("%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? width : 0), "", help ? help : "");
}

static void print_passes(PlContext *context, bool with_options) {
    const PlPassDef *pass = NULL;
    for (size_t i = 0; (pass = pl_context_pass(context, i)); i++) {
        print_help_line(2, pass->name, NULL, pass->summary);
        for (const PlPassOption *option = pass->options; with_options && option && option->name;
             option++)
            print_help_line(4, option->name, option->kind, option->summary);
    }
}

void flags_print_help(PlContext *context) {
    puts("Usage: pleat-opt [FLAG | PASS | @FILE]... [--] [FILE]\n"
         "Reads MLIR 22 text or bytecode from FILE or standard input, runs passes, and prints the\n"
         "result. A flag may have one dash or two, -p is short for --pass-pipeline, and @FILE\n"
         "reads more arguments from a file.\n"
         "\nFlags:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        print_help_line(2, rows[flag].name, rows[flag].value, rows[flag].help);
    puts("\nPasses run in the order given. Options follow the name: --inline='max-iterations=2'.");
    print_passes(context, false);
}

void flags_list_passes(PlContext *context) {
    puts("Passes:");
    print_passes(context, true);
}
