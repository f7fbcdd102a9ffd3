// The greedy driver with every op's own patterns.
#include "pass/pass.h"
#include "rewrite/greedy.h"

enum {
    OPTION_TOP_DOWN,
    OPTION_REGION_SIMPLIFY,
    OPTION_MAX_ITERATIONS,
    OPTION_MAX_REWRITES,
    OPTION_TEST_CONVERGENCE,
    OPTION_DISABLE_PATTERNS,
    OPTION_ENABLE_PATTERNS,
};

static bool is_wanted(const PlPattern *pattern, void *pass) {
    Str name = str(pattern->name ? pattern->name : "");
    Str enabled = pass_text(pass, OPTION_ENABLE_PATTERNS);
    return (enabled.length == 0 || str_find_item(enabled, ',', name) != NOT_FOUND) &&
           str_find_item(pass_text(pass, OPTION_DISABLE_PATTERNS), ',', name) == NOT_FOUND;
}

static bool run_canonicalize(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    bool has_filter = pass_text(pass, OPTION_DISABLE_PATTERNS).length > 0 ||
                      pass_text(pass, OPTION_ENABLE_PATTERNS).length > 0;
    GreedyOptions options = {
        .filter = has_filter ? is_wanted : NULL,
        .filter_data = (void *)pass,
        .top_down = pass_number(pass, OPTION_TOP_DOWN),
        .regions = (RegionSimplification)pass_number(pass, OPTION_REGION_SIMPLIFY),
        .max_iterations = MAX(pass_number(pass, OPTION_MAX_ITERATIONS), NO_LIMIT),
        .max_rewrites = MAX(pass_number(pass, OPTION_MAX_REWRITES), NO_LIMIT),
    };
    GreedyResult result = apply_patterns_greedily(root, &options);
    if (result == GREEDY_GAVE_UP && pass_number(pass, OPTION_TEST_CONVERGENCE))
        return op_error(root, "was still changing when 'canonicalize' reached its limit");
    if (result == GREEDY_CONVERGED)
        pass_note_settled();
    return result != GREEDY_FAILED;
}

static const PlPassOption options[] = {
    [OPTION_TOP_DOWN] = {"top-down", "Visit ops from the first to the last.", "bool", "true"},
    [OPTION_REGION_SIMPLIFY] = {"region-simplify",
                                "Erase dead blocks and arguments; 'aggressive' also merges blocks.",
                                "disabled|normal|aggressive", "normal"},
    [OPTION_MAX_ITERATIONS] = {"max-iterations", "The most visits to all ops; -1 for any.", "int",
                               "10"},
    [OPTION_MAX_REWRITES] = {"max-num-rewrites", "The most patterns in one iteration; -1 for any.",
                             "int", "-1"},
    [OPTION_TEST_CONVERGENCE] = {"test-convergence", "Fail if a limit is reached.", "bool",
                                 "false"},
    [OPTION_DISABLE_PATTERNS] = {"disable-patterns", "Patterns to leave out: a,b.", "list", ""},
    [OPTION_ENABLE_PATTERNS] = {"enable-patterns", "The only patterns to use: a,b.", "list", ""},
    {0},
};

const PlPassDef canonicalize_pass = {
    .version = PL_VERSION,
    .name = "canonicalize",
    .summary = "Folds ops, applies their patterns and erases dead code, until nothing changes.",
    .options = options,
    .is_local = true,
    .run = run_canonicalize,
};
