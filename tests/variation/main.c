// The check of rules on one test file:
//
//     variation-check SEED ROUNDS RUNTIME FILE PIPELINE...
//
// It takes each function of the file, and ROUNDS variations of it, through each pipeline and
// through others at random. A pipeline that starts with `!` is a lowering, whose result is compiled
// as well. It lists each rule that has fired in a telling trial, and shows what it finds on
// standard error.
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "evaluator/failure.h"
#include "trial.h"
#include "vary.h"

enum { MOST_CHANGES = 3, MOST_TRIES = 24, ROUNDS_PER_COMPILATION = 16, SECONDS_PER_TRIAL = 300 };

static const char *const other_pipelines[] = {
    "canonicalize",
    "canonicalize{top-down=false region-simplify=aggressive}",
    "cse",
    "sccp",
    "inline",
    "loop-invariant-code-motion",
    "cse,loop-invariant-code-motion,canonicalize",
    "evaluate-constants{max-steps=100000}",
    "evaluate-constants{max-steps=100000 max-growth=-1}",
    "int-range-optimizations",
    "arith-unsigned-when-equivalent",
    "remove-dead-values",
    "lower-affine",
    "lower-affine,convert-scf-to-cf",
    "lower-affine,convert-scf-to-cf,inline",
    "arith-expand",
    "convert-linalg-to-loops",
    "expand-strided-metadata",
    "convert-vector-to-scf",
    "convert-vector-to-scf{full-unroll lower-tensors}",
};

typedef struct Check {
    uint64_t random;
    uint64_t rounds;
    const char *runtime, *path;
    char **pipelines;
    PlContext *context;
    uint64_t trial_count, telling_count, finding_count;
} Check;

static const Trial *running;

// NOLINTBEGIN(bugprone-signal-handler): after a signal, the process is lost in any case.
static void report(const Trial *trial, const char *what) {
    fprintf(stderr, "\n%s\nafter %s on:\n%s\n", what, trial->pipeline, trial->text);
}

static void report_crash(int number) {
    if (running)
        report(running, number == SIGALRM ? "it hangs" : "it crashes");
    fflush(stdout);
    _exit(EXIT_FAILURE);
}
// NOLINTEND(bugprone-signal-handler)

static void list_rules(char *rules, const char *way) {
    for (char *line; (line = strsep(&rules, "\n")) && *line;)
        printf("%s %s\n", way, line);
}

// False after a finding.
static bool try(Check *check, const char *text, const char *pipeline, bool compiles) {
    Trial trial = {check->context, text, pipeline, draw(&check->random, UINT64_MAX)};
    running = &trial;
    alarm(SECONDS_PER_TRIAL);
    if (compiles)
        try_by_compiling(&trial, check->runtime);
    else
        try_by_evaluating(&trial);
    running = NULL;
    check->trial_count++;
    check->telling_count += trial.is_telling;
    check->finding_count += trial.finding != NULL;
    bool has_passed = !trial.finding;
    if (trial.finding) {
        PlOp *module = read_module(check->context, text);
        char *readable = module_text(module, true);
        trial.text = readable;
        report(&trial, trial.finding);
        free(readable);
        pl_op_erase(check->context, module);
    } else if (trial.is_telling) {
        list_rules(trial.rules, compiles ? "compiled" : "evaluated");
    }
    free(trial.rules);
    free(trial.finding);
    return has_passed;
}

// Frees the text, and gives it anew if it is a valid program. It goes through the custom form,
// since only the generic one lets a named linalg op have a body that belies its name.
static char *if_valid(Check *check, char *text) {
    for (int form = 0; form < 2 && text; form++) {
        PlOp *module = read_module(check->context, text);
        free(text);
        text = module && find_symbol(module, ENTRY) ? module_text(module, form == 0) : NULL;
        if (module)
            pl_op_erase(check->context, module);
    }
    return text;
}

static char *changed_once(Check *check, const char *text) {
    if (draw(&check->random, 3) > 0)
        return if_valid(check, vary_text(&check->random, text));
    PlOp *module = read_module(check->context, text);
    vary_ops(&check->random, module);
    char *changed = module_text(module, false);
    pl_op_erase(check->context, module);
    return if_valid(check, changed);
}

static char *varied(Check *check, const char *original) {
    char *text = strdup(original);
    uint64_t changes_left = 1 + draw(&check->random, MOST_CHANGES);
    for (int tries = 0; tries < MOST_TRIES && changes_left > 0; tries++) {
        char *changed = changed_once(check, text);
        if (!changed)
            continue;
        changes_left -= strcmp(changed, text) != 0;
        free(text);
        text = changed;
    }
    return text;
}

// Compiling is slow, so it is for the first round and some of the others.
static bool try_round(Check *check, const char *text, uint64_t round) {
    bool has_passed = true;
    for (char **pipeline = check->pipelines; *pipeline && has_passed; pipeline++) {
        bool lowers = **pipeline == '!';
        has_passed = try(check, text, *pipeline + lowers, false) &&
                     (!lowers || round % ROUNDS_PER_COMPILATION > 0 ||
                      try(check, text, *pipeline + lowers, true));
    }
    const char *other =
        other_pipelines[draw(&check->random, sizeof other_pipelines / sizeof *other_pipelines)];
    bool compiles =
        draw(&check->random, (uint64_t)ROUNDS_PER_COMPILATION * ROUNDS_PER_COMPILATION / 2) == 0;
    return has_passed && try(check, text, other, compiles);
}

static void check_program(const char *given, void *data) {
    Check *check = data;
    char *original = if_valid(check, shrink_sizes(given));
    original = original ? original : if_valid(check, strdup(given));
    bool has_passed = original && (strcmp(original, given) == 0 || try_round(check, given, 1));
    for (uint64_t round = 0; round <= check->rounds && has_passed; round++) {
        char *text = round > 0 ? varied(check, original) : strdup(original);
        has_passed = try_round(check, text, round);
        free(text);
    }
    free(original);
}

int main(int count, char **arguments) {
    enum { SEED = 1, ROUNDS, RUNTIME, PATH, PIPELINES };
    if (count < PIPELINES)
        fail("usage: variation-check SEED ROUNDS RUNTIME FILE PIPELINE...");
    Check check = {strtoull(arguments[SEED], NULL, 10),
                   strtoull(arguments[ROUNDS], NULL, 10),
                   arguments[RUNTIME],
                   arguments[PATH],
                   arguments + PIPELINES,
                   pl_context_create(NULL)};
    pl_context_set(check.context, PL_ALLOW_UNREGISTERED, 1);
    pl_context_set(check.context, PL_EXPLAIN_FOLDS, 1);
    pl_context_set(check.context, PL_THREADS, 1);
    const int fatal[] = {SIGSEGV, SIGABRT, SIGFPE, SIGALRM, 0};
    for (const int *number = fatal; *number; number++)
        signal(*number, report_crash);
    for_each_program(check.context, check.path, check_program, &check);
    printf("trials %" PRIu64 " %" PRIu64 "\n", check.trial_count, check.telling_count);
    pl_context_destroy(check.context);
    return check.finding_count > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
