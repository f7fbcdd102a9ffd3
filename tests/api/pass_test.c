// Pipelines, a user's passes, and patterns.
#include "support.h"

#include <stdio.h>

static const char two_functions[] = "func.func @f(%x: i32) -> i32 {\n"
                                    "  %0 = arith.subi %x, %x : i32\n"
                                    "  return %0 : i32\n"
                                    "}\n"
                                    "func.func @g() { return }";

static PlPipeline *pipeline_of(const char *passes) {
    PlPipeline *pipeline = pl_pipeline_create(context, "builtin.module");
    assert_ok(pl_pipeline_add(pipeline, passes));
    return pipeline;
}

static bool report_options(const PlPass *pass, PlOp *op, void *user_data) {
    char message[100];
    snprintf(message, sizeof message, "%s %d %d %d %s", pl_op_name(op),
             (int)pl_pass_number(pass, "depth"), (int)pl_pass_number(pass, "loud"),
             (int)pl_pass_number(pass, "side"), pl_pass_text(pass, "label"));
    return pl_report(pl_op_context(op), PL_SEVERITY_REMARK, pl_op_location(op), message) == PL_OK;
}

static const PlPassOption options[] = {
    {"depth", "How deep.", "int", "3"},
    {"loud", "Whether to shout.", "bool", "false"},
    {"side", "Which side.", "left|right", "left"},
    {"label", "Any text.", "text", "none"},
    {0},
};

static const PlPassDef report_pass = {PL_VERSION, "report", .anchor = "func.func",
                                      .options = options, .run = report_options};

static void options_reach_the_pass(void **state) {
    assert_ok(pl_context_add_pass(context, &report_pass));
    PlOp *module = parse("func.func private @f()");
    run_passes(module, "func.func(report,report{depth=-1 loud side=right label=hello})");
    assert_string_equal(take_diagnostics(),
                        "remark: func.func 3 0 0 none\nremark: func.func -1 1 1 hello\n");
    size_t index = 0;
    while (pl_context_pass(context, index + 1))
        index++;
    assert_ptr_equal(pl_context_pass(context, index), &report_pass);
}

static void log_event(PlPassEvent event, const PlPassDef *pass, PlOp *op, void *log) {
    static const char *const signs[] = {"(", "!)", ")"};
    const char *text = event == PL_BEFORE_PASS ? pass->name : "";
    append_text(text, strlen(text), log);
    append_text(signs[event], strlen(signs[event]), log);
}

static void bad_text_leaves_the_pipeline_as_it_was(void **state) {
    PlPipeline *pipeline = pipeline_of("cse");
    Text log = {0};
    assert_refused(pl_pipeline_add(pipeline, "inline,canonicalise"), "canonicalize");
    assert_refused(pl_pipeline_add(pipeline, "canonicalize{top-dwon}"), "top-down");
    assert_ok(pl_pipeline_add(pipeline, "func.func(canonicalize)"));
    pl_pipeline_observe(pipeline, log_event, &log);
    assert_ok(pl_pipeline_run(pipeline, parse(two_functions)));
    assert_string_equal(log.data, "cse()canonicalize(!)canonicalize()");
    assert_refused(pl_pipeline_run(pipeline, find_op(parse(two_functions), "func.func")),
                   "builtin.module");
}

static bool drop_return_value(const PlPass *pass, PlOp *op, void *user_data) {
    return pl_op_set_operands(context, find_op(op, "func.return"), (PlValues){0}) == PL_OK;
}

static void result_is_verified_unless_asked_not_to(void **state) {
    static const PlPassDef pass = {PL_VERSION, "spoil", .run = drop_return_value};
    assert_ok(pl_context_add_pass(context, &pass));
    PlPipeline *pipeline = pipeline_of("spoil");
    assert_refused(pl_pipeline_run(pipeline, parse(two_functions)), "'func.return' op");
    pl_pipeline_verify_each(pipeline, false);
    assert_ok(pl_pipeline_run(pipeline, parse(two_functions)));
}

static bool tag_once(PlBuilder *builder, PlOp *op, void *name) {
    return !pl_op_attr(op, "tag") &&
           pl_op_set_attr(context, op, "tag", pl_attr_string(context, pl_string(name))) == PL_OK;
}

static void higher_benefit_goes_first(void **state) {
    PlOp *module = parse(two_functions);
    PlPattern low = {PL_VERSION, "low", .benefit = 1, .rewrite = tag_once, .user_data = "low"};
    PlPattern high = {PL_VERSION,         "high", "func.return", .benefit = 2, .rewrite = tag_once,
                      .user_data = "high"};
    assert_ok(pl_apply_patterns(context, module, PL_LIST(PlPattern, &low, &high)));
    assert_contains(op_text(module),
                    "@g() attributes {tag = \"low\"} {\n    return {tag = \"high\"}");
    assert_int_equal(count_ops(module, "arith.subi"), 0);
}

static bool give_up(PlBuilder *builder, PlOp *op, void *user_data) {
    pl_report(context, PL_SEVERITY_ERROR, pl_op_location(op), "no luck");
    return false;
}

static void error_of_a_pattern_fails_the_driver(void **state) {
    PlPattern pattern = {PL_VERSION, "give_up", .rewrite = give_up};
    assert_refused(pl_apply_patterns(context, parse(two_functions), PL_LIST(PlPattern, &pattern)),
                   "no luck");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(options_reach_the_pass),
        TEST(bad_text_leaves_the_pipeline_as_it_was),
        TEST(result_is_verified_unless_asked_not_to),
        TEST(higher_benefit_goes_first),
        TEST(error_of_a_pattern_fails_the_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
