#include "check.h"

#include <inttypes.h>

#include "evaluator/failure.h"
#include "program.h"

enum { MOST_ARGUMENTS = 6, WIDE_INDEX = 64, NARROW_INDEX = 32 };

typedef enum Role { VARIABLE, CONSTANT, ALL_LANES } Role;

typedef struct Case {
    Checker *checker;
    const char *text;
    PlOp *module;
    Role roles[MOST_ARGUMENTS];
    int samples[MOST_ARGUMENTS]; // which one each argument has now
    Program before;
    Program after;
} Case;

static void hear(PlSeverity severity, PlLocation location, const char *message, void *user_data) {
    (void)location;
    Checker *checker = user_data;
    if (severity != PL_SEVERITY_REMARK) {
        fprintf(stderr, "%s\n", message);
        return;
    }
    checker->remark_count++;
    rules_note_remark(&checker->rules, message);
}

void checker_open(Checker *checker) {
    PlContext *context = pl_context_create(NULL);
    *checker = (Checker){context, pl_builder_create(context), pl_builder_create(context),
                         pl_pipeline_create(context, NULL)};
    pl_context_set_handler(context, hear, checker);
    pl_context_set(context, PL_ALLOW_UNREGISTERED, 1);
    pl_context_set(context, PL_EXPLAIN_FOLDS, 1);
    if (pl_pipeline_add(checker->pipeline, "canonicalize") != PL_OK)
        fail("there is no pipeline");
    rules_collect(&checker->rules, context);
}

void checker_close(Checker *checker) {
    pl_pipeline_destroy(checker->pipeline);
    pl_builder_destroy(checker->builder);
    pl_builder_destroy(checker->copier);
    pl_context_destroy(checker->context);
}

// Setting up

static PlBlock *body_of(PlOp *module) {
    return pl_region_first_block(pl_op_region(pl_op_next_nested(module, module), 0));
}

static PlOp *read_case(PlContext *context, const char *text) {
    char function[2048];
    int head_length = (int)strcspn(text, "\n");
    snprintf(function, sizeof function, "func.func @case%.*s {%s\"check.end\"() : () -> () }",
             head_length, text, text + head_length);
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "case", pl_string(function)});
    if (!module)
        fail("in this case:\n%s", text);
    PlOp *end = pl_block_last_op(body_of(module));
    PlOp *last = pl_block_first_op(body_of(module));
    while (pl_op_next(last) != end)
        last = pl_op_next(last);
    PlValue *results[MOST_RESULTS];
    for (size_t i = 0; i < pl_op_result_count(last); i++)
        results[i] = pl_op_result(last, i);
    pl_op_set_operands(context, end, (PlValues){results, pl_op_result_count(last)});
    return module;
}

static void read_roles(Case *subject) {
    const char *name = subject->text;
    for (int i = 0; i < subject->before.argument_count; i++) {
        name = strchr(name, '%') + 1;
        if (strncmp(name, "all", 3) == 0)
            subject->roles[i] = ALL_LANES;
        else
            subject->roles[i] = strchr("cde", *name) ? CONSTANT : VARIABLE;
    }
}

// Goes to the next combination of samples for the arguments in this role. After the last, it is
// back at the first, and gives false. No lane is poison.
static bool advance(Case *subject, Role role) {
    for (int i = 0; i < subject->before.argument_count; i++) {
        if (subject->roles[i] != role)
            continue;
        if (++subject->samples[i] < sample_count(subject->before.types[i]) - (role == ALL_LANES))
            return true;
        subject->samples[i] = 0;
    }
    return false;
}

static PlOp *build_constant(Case *subject, int index, PlType *type) {
    PlBuilder *builder = subject->checker->builder;
    Value value = sample(type_of(type, WIDE_INDEX), subject->samples[index]);
    if (value.is_poison)
        return pl_build(builder, PL_OP("ub.poison", .types = PL_TYPES(type)));
    PlString bytes = {(const char *)&value.bits, (size_t)(value.type.width + 7) / 8};
    uint8_t lanes[UINT8_MAX + 1];
    if (subject->roles[index] == ALL_LANES) {
        bytes = (PlString){(const char *)lanes, (size_t)sample_count(value.type) - 1};
        for (size_t i = 0; i < bytes.length; i++)
            lanes[i] = (uint8_t)i;
    }
    PlAttr *constant = pl_attr_from_bytes(subject->checker->context, type, bytes);
    return pl_build(builder, PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", constant})));
}

static PlOp *copy_with_constants(Case *subject) {
    Checker *checker = subject->checker;
    PlOp *module = pl_build_copy(checker->copier, subject->module);
    PlBlock *body = body_of(module);
    pl_builder_move(checker->builder, body, pl_block_first_op(body));
    for (int i = 0; i < subject->before.argument_count; i++) {
        PlValue *argument = pl_block_argument(body, (size_t)i);
        if (subject->roles[i] == VARIABLE)
            continue;
        PlOp *constant = build_constant(subject, i, pl_value_type(argument));
        if (!constant)
            fail("in this case:\n%s", subject->text);
        pl_value_replace_uses(checker->context, argument, pl_op_result(constant, 0));
    }
    return module;
}

// Comparing

static bool outcome_refines(const Outcome *after, const Outcome *before, int result_count) {
    if (before->is_undefined || after->is_undefined)
        return before->is_undefined;
    for (int i = 0; i < result_count; i++) {
        if (!refines(after->results[i], before->results[i]))
            return false;
    }
    return true;
}

static void show_values(const char *title, const Value *values, int count) {
    fprintf(stderr, "%s:", title);
    for (int i = 0; i < count; i++)
        fprintf(stderr, values[i].is_poison ? " poison" : " 0x%" PRIX64, values[i].bits);
    fputs(count > 0 ? "\n" : " undefined\n", stderr);
}

static bool holds_for_input(Case *subject) {
    Value arguments[MOST_ARGUMENTS];
    int lane = 0;
    for (int i = 0; i < subject->before.argument_count; i++) {
        arguments[i] = sample(subject->before.types[i], subject->samples[i]);
        lane = subject->roles[i] == ALL_LANES ? subject->samples[i] : lane;
    }
    subject->checker->input_count++;
    int result_count = subject->before.end.operand_count;
    Outcome after = program_run(&subject->after, arguments, lane, false);
    Outcome before = program_run(&subject->before, arguments, lane, false);
    if (outcome_refines(&after, &before, result_count))
        return true;
    Outcome contracted = program_run(&subject->before, arguments, lane, true);
    if (outcome_refines(&after, &contracted, result_count))
        return true;
    fprintf(stderr, "\nthis case goes wrong:\n%s", subject->text);
    show_values("arguments", arguments, subject->before.argument_count);
    show_values("before", before.results, result_count);
    show_values("after", after.results, after.is_undefined ? 0 : result_count);
    return false;
}

static bool holds_for_index_width(Case *subject, PlOp *rewritten, int index_width) {
    program_compile(&subject->before, body_of(subject->module), index_width);
    program_compile(&subject->after, body_of(rewritten), index_width);
    do {
        if (!holds_for_input(subject))
            return false;
    } while (advance(subject, VARIABLE) || advance(subject, ALL_LANES));
    return true;
}

static bool write_error(const char *data, size_t length, void *user_data) {
    (void)user_data;
    return fwrite(data, 1, length, stderr) == length;
}

// The rules of the index dialect must also hold on a target whose index has 32 bits.
static bool holds_for_constants(Case *subject) {
    Checker *checker = subject->checker;
    PlOp *module = copy_with_constants(subject);
    uint64_t earlier_remarks = checker->remark_count;
    if (pl_pipeline_run(checker->pipeline, module) != PL_OK)
        fail("in this case:\n%s", subject->text);
    bool holds = true;
    if (checker->remark_count > earlier_remarks) {
        checker->rewritten_count++;
        holds = holds_for_index_width(subject, module, WIDE_INDEX) &&
                (!strstr(subject->text, "= index.") ||
                 holds_for_index_width(subject, module, NARROW_INDEX));
    }
    if (!holds)
        pl_op_print(checker->context, module, NULL, write_error, NULL);
    pl_op_erase(checker->context, module);
    return holds;
}

void check_case(const char *text, void *checker) {
    Case subject = {checker, text};
    subject.module = read_case(subject.checker->context, text);
    program_compile(&subject.before, body_of(subject.module), WIDE_INDEX);
    read_roles(&subject);
    bool holds = true;
    do {
        holds = holds_for_constants(&subject);
    } while (holds && advance(&subject, CONSTANT));
    subject.checker->wrong_count += !holds;
    pl_op_erase(subject.checker->context, subject.module);
}
