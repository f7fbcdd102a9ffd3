#include "trial.h"

#include "evaluator/failure.h"

enum { MOST_INPUTS = 48, ENOUGH_DEFINED_INPUTS = 12 };

typedef struct Listener {
    FILE *rules;
    char *error;
} Listener;

// A remark quotes the rule and then the op: "the pattern 'r' rewrote 'arith.addi'".
static void hear(PlSeverity severity, PlLocation location, const char *message, void *data) {
    Listener *listener = data;
    char name[64], verb[16], op[64];
    const char *quote = strstr(message, " '");
    if (severity == PL_SEVERITY_ERROR && !listener->error)
        listener->error = strdup(message);
    if (severity == PL_SEVERITY_REMARK && quote &&
        sscanf(quote, " '%63[^']' %15s '%63[^']'", name, verb, op) == 3 &&
        (strcmp(verb, "folded") == 0 || strcmp(verb, "rewrote") == 0))
        fprintf(listener->rules, "%s %s\n", name, op);
}

static bool reads_back(PlOp *module) {
    char *text = module_text(module, true);
    PlOp *copy = read_module(pl_op_context(module), text);
    free(text);
    return copy && pl_op_erase(pl_op_context(module), copy) == PL_OK;
}

// The verifier of scf.parallel looks at what defines a step, so any pass that finds a step to be a
// constant may bring out an error that was in the program all along.
static bool is_unavoidable(const char *error) {
    return strstr(error, "needs positive steps") != NULL;
}

bool run_passes(Trial *trial, PlOp *module, const char *passes) {
    PlPipeline *pipeline = pl_pipeline_create(trial->context, "builtin.module");
    if (pl_pipeline_add(pipeline, passes) != PL_OK)
        fail("this is no pipeline: %s", passes);
    char *earlier_rules = trial->rules;
    Listener listener = {open_memstream(&trial->rules, &(size_t){0})};
    fputs(earlier_rules ? earlier_rules : "", listener.rules);
    free(earlier_rules);
    pl_context_set_handler(trial->context, hear, &listener);
    pl_pipeline_verify_each(pipeline, false);
    bool has_run = pl_pipeline_run(pipeline, module) == PL_OK;
    bool is_valid = has_run && pl_op_verify(trial->context, module) == PL_OK && reads_back(module);
    if (has_run && !is_valid && !is_unavoidable(listener.error))
        trial->finding = formatted("the result is not valid: %s", listener.error);
    pl_context_set_handler(trial->context, NULL, NULL);
    pl_pipeline_destroy(pipeline);
    fclose(listener.rules);
    free(listener.error);
    return is_valid;
}

bool tells_something(const Trial *trial, const Behaviour *behaviour) {
    for (size_t i = 0; i < behaviour->length; i++) {
        if (!behaviour->trace[i].is_poison)
            return true;
    }
    return behaviour->length == 0 || strstr(trial->text, "ub.poison");
}

static void compare_entries(Trial *trial, PlOp *original, PlOp *entry) {
    static Behaviour before, after;
    int64_t numbers[MOST_NOTABLE];
    Inputs inputs = {trial->seed, notable_numbers(trial->text, numbers)};
    for (int tried = 0, defined = 0; tried < MOST_INPUTS && defined < ENOUGH_DEFINED_INPUTS;
         tried++) {
        inputs.seed = draw(&inputs.seed, UINT64_MAX);
        specify(original, inputs, &before);
        // A run that the evaluator cannot finish is slow, and the next seldom fares better.
        tried += before.ending > UNDEFINED ? MOST_INPUTS / 6 : 0;
        if (!is_defined(&before))
            continue;
        defined++;
        implement(entry, original, inputs, &after);
        trial->is_telling |= is_defined(&after) && tells_something(trial, &before);
        // A long loop without effects may be hoisted to where it would not have run.
        if (after.ending == OUT_OF_STEPS && strstr(trial->pipeline, "loop-invariant"))
            continue;
        // These leave buffers to a caller or a later pass. tests/random/buffers.py looks for leaks.
        if (strstr(trial->pipeline, "buffer-"))
            after.live_buffers = before.live_buffers;
        const char *departure = find_departure(&after, &before);
        if (departure) {
            trial->finding = formatted("%s%s", departure, describe_arguments(original, inputs));
            return;
        }
    }
}

// What a function from outside does with memrefs says nothing of what it would do with tensors.
static bool changes_what_is_outside(const Trial *trial) {
    return strstr(trial->text, "linkage<weak>") && strstr(trial->text, "tensor<") &&
           (strstr(trial->pipeline, "function-boundaries") ||
            strstr(trial->pipeline, "lower-to-llvm"));
}

static bool returns_own_argument(PlOp *op) {
    for (size_t i = 0; op_is(op, "func.return") && i < pl_op_operand_count(op); i++) {
        PlValue *value = pl_op_operand(op, i);
        if (pl_type_kind(pl_value_type(value)) == PL_TYPE_MEMREF && !pl_value_op(value))
            return true;
    }
    return false;
}

// As docs/bufferization.md says, these passes copy an argument that a callee returns, so a later
// write to one of the two does not show in the other.
static bool may_write_to_what_is_copied(const Trial *trial, PlOp *module) {
    if (!strstr(trial->pipeline, "deallocation") && !strstr(trial->pipeline, "out-params"))
        return false;
    bool has_call = false, writes_after_call = false, is_copied = false;
    for (PlOp *op = module; (op = pl_op_next_nested(op, module));) {
        has_call = op_is(op, "func.call") || (has_call && !op_is(op, "func.func"));
        writes_after_call |= has_call && (op_is(op, "memref.copy") || op_is(op, "memref.store"));
        is_copied |= returns_own_argument(op);
    }
    return is_copied && writes_after_call;
}

void try_by_evaluating(Trial *trial) {
    PlOp *original = read_module(trial->context, trial->text),
         *module = read_module(trial->context, trial->text);
    if (run_passes(trial, module, trial->pipeline)) {
        char *old_text = module_text(original, false), *new_text = module_text(module, false);
        PlOp *entry = find_symbol(module, ENTRY);
        if (entry && strcmp(old_text, new_text) != 0 && !changes_what_is_outside(trial) &&
            !may_write_to_what_is_copied(trial, original))
            compare_entries(trial, find_symbol(original, ENTRY), entry);
        free(old_text);
        free(new_text);
    }
    pl_op_erase(trial->context, original);
    pl_op_erase(trial->context, module);
}
