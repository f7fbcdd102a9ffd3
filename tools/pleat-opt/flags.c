#include "flags.h"

#include <errno.h>

typedef struct FlagRow {
    const char *name;
    const char *value; // null for a switch, and "N" for a number
    const char *help;
} FlagRow;

static const FlagRow rows[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {"o", "FILE", "Write to a file, which a failed run leaves as it was."},
    [FLAG_PASS_PIPELINE] = {"pass-pipeline", "TEXT",
                            "Run 'builtin.module(func.func(cse),inline)'."},
    [FLAG_EMIT_LLVM] = {"emit-llvm", NULL, "Write LLVM IR in place of MLIR."},
    [FLAG_ALLOW_UNREGISTERED] = {"allow-unregistered-dialect", NULL,
                                 "Accept ops of unknown dialects, in generic form."},
    [FLAG_DIALECT_PLUGIN] = {"load-dialect-plugin", "FILE", "Load a plug-in with dialects."},
    [FLAG_PASS_PLUGIN] = {"load-pass-plugin", "FILE", "Load a plug-in with passes."},
    [FLAG_SPLIT_INPUT] = {"split-input-file", NULL, "Take each part between '// -----' by itself."},
    [FLAG_VERIFY_DIAGNOSTICS] = {"verify-diagnostics", NULL,
                                 "Compare diagnostics with 'expected-error' comments."},
    [FLAG_VERIFY_EACH] = {"verify-each", NULL, "Verify after each pass; on unless '=false'."},
    [FLAG_EXPLAIN_FOLDS] = {"explain-folds", NULL, "Give a remark for each fold and pattern."},
    [FLAG_CHECK_FOLDS] = {"check-folds", NULL, "Fail if a hook breaks the folding contract."},
    [FLAG_FOLD_LIMIT] = {"fold-limit", "N", "Fold no constant of more than N bytes."},
    [FLAG_PRINT_GENERIC] = {"mlir-print-op-generic", NULL, "Print the generic form."},
    [FLAG_PRINT_LOCAL_SCOPE] = {"mlir-print-local-scope", NULL, "Print no aliases."},
    [FLAG_PRINT_DEBUG_INFO] = {"mlir-print-debuginfo", NULL, "Print locations."},
    [FLAG_ELIDE_ELEMENTS] = {"mlir-elide-elementsattrs-if-larger", "N",
                             "Leave out constants of more than N elements."},
    [FLAG_PRINT_BEFORE_ALL] = {"mlir-print-ir-before-all", NULL, "Show the IR before each pass."},
    [FLAG_PRINT_AFTER_ALL] = {"mlir-print-ir-after-all", NULL, "Show the IR after each pass."},
    [FLAG_PRINT_AFTER_CHANGE] = {"mlir-print-ir-after-change", NULL,
                                 "Show it only after a pass that changed it."},
    [FLAG_TIMING] = {"mlir-timing", NULL, "Show the time of each pass, run on one thread."},
    [FLAG_DISABLE_THREADING] = {"mlir-disable-threading", NULL, "Use one thread."},
    [FLAG_THREADS] = {"threads", "N", "Use N threads; the default is one for each core."},
    [FLAG_SHOW_DIALECTS] = {"show-dialects", NULL, "List the dialects."},
    [FLAG_VERSION] = {"version", NULL, "Show the version."},
    [FLAG_HELP] = {"help", NULL, "Show this text."},
};

// Reading

static Flag flag_named(PlString name) {
    Flag flag = 0;
    while (flag < FLAG_COUNT && !name_is(name, rows[flag].name))
        flag++;
    return name_is(name, "h") ? FLAG_HELP : flag;
}

static bool read_value(const FlagRow *row, const char *text, FlagValue *value) {
    *value = (FlagValue){text};
    if (!row->value) {
        value->number = strcmp(text, "true") == 0 || strcmp(text, "1") == 0;
        return value->number || strcmp(text, "false") == 0 || strcmp(text, "0") == 0 ||
               complain("--%s takes 'true' or 'false', not '%s'", row->name, text);
    }
    if (strcmp(row->value, "N") != 0)
        return true;
    char *end = NULL;
    errno = 0;
    value->number = strtoull(text, &end, 10);
    return (*text >= '0' && *text <= '9' && !*end && errno == 0) ||
           complain("--%s takes a number, not '%s'", row->name, text);
}

// Moves on past a value that is an argument of its own.
static bool read_flag(Flags *flags, char ***argument) {
    const char *text = **argument + ((**argument)[1] == '-' ? 2 : 1);
    PlString name = {text, strcspn(text, "=")};
    const char *value = text[name.length] ? text + name.length + 1 : NULL;
    Flag flag = flag_named(name);
    if (flag != FLAG_COUNT && !value)
        value = rows[flag].value ? *++*argument : "true";
    if (flag != FLAG_COUNT && !value)
        return complain("--%s needs a value", rows[flag].name);
    if (flag != FLAG_COUNT && flag != FLAG_DIALECT_PLUGIN && flag != FLAG_PASS_PLUGIN)
        return read_value(&rows[flag], value, &flags->values[flag]);
    flags->ordered = resize_array(flags->ordered, flags->ordered_count + 1, sizeof(OrderedFlag));
    flags->ordered[flags->ordered_count++] = (OrderedFlag){flag, name, value};
    return true;
}

bool flags_read(Flags *flags, char **arguments) {
    *flags = (Flags){.values[FLAG_VERIFY_EACH].number = 1};
    for (char **argument = arguments; *argument; argument++) {
        bool is_flag = (*argument)[0] == '-' && (*argument)[1];
        if (is_flag && !read_flag(flags, &argument))
            return false;
        if (!is_flag && flags->input)
            return complain("there are two input files, '%s' and '%s'", flags->input, *argument);
        if (!is_flag)
            flags->input = *argument;
    }
    return true;
}

// Unknown flags

// How many pairs of neighbouring letters the two names share, in percent of all their pairs.
static size_t likeness(PlString name, const char *known) {
    size_t shared = 0;
    for (size_t i = 0; i + 1 < name.length; i++)
        shared += strstr(known, (char[]){name.data[i], name.data[i + 1], '\0'}) != NULL;
    return 200 * shared / (name.length + strlen(known));
}

bool flags_report_unknown(PlContext *context, PlString name) {
    enum { LEAST_LIKENESS = 30 };
    const char *nearest = NULL;
    size_t best = LEAST_LIKENESS;
    for (size_t i = 0; i < FLAG_COUNT || pl_context_pass(context, i - FLAG_COUNT); i++) {
        const char *known =
            i < FLAG_COUNT ? rows[i].name : pl_context_pass(context, i - FLAG_COUNT)->name;
        if (likeness(name, known) > best) {
            best = likeness(name, known);
            nearest = known;
        }
    }
    if (!nearest)
        return complain("unknown flag or pass '--%.*s'; see --help", (int)name.length, name.data);
    return complain("unknown flag or pass '--%.*s'; did you mean '--%s'?", (int)name.length,
                    name.data, nearest);
}

// Help

static void print_help_line(const char *name, const char *value, const char *help) {
    enum { HELP_COLUMN = 33 };
    int width = printf("  %s%s%s%s", name[1] ? "--" : "-", name,
                       !value ? "" : (name[1] ? "=" : " "), value ? value : "");
    bool fits = width < HELP_COLUMN;
    printf("%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? width : 0), "", help ? help : "");
}

void flags_print_help(PlContext *context) {
    puts("Usage: pleat-opt [FLAG | PASS]... [FILE]\n"
         "Reads MLIR 22 text from FILE or standard input, runs passes, and prints the result.\n"
         "One dash does as well as two.\n\nFlags:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        print_help_line(rows[flag].name, rows[flag].value, rows[flag].help);
    puts("\nPasses run in the order given. Options follow the name: --inline='max-iterations=2'.");
    const PlPassDef *pass = NULL;
    for (size_t i = 0; (pass = pl_context_pass(context, i)); i++)
        print_help_line(pass->name, NULL, pass->summary);
}
