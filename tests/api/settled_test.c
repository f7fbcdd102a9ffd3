// A pipeline skips a pass on a function that the pass has settled, and verifies what has changed.
#include "support.h"

static const char program[] = "func.func private @unused() { return }\n"
                              "func.func private @zero() -> i32 {\n"
                              "  %0 = arith.constant 0 : i32\n"
                              "  return %0 : i32\n"
                              "}\n"
                              "func.func @caller(%x: i32) -> i32 {\n"
                              "  %0 = call @zero() : () -> i32\n"
                              "  %1 = arith.muli %x, %0 : i32\n"
                              "  return %1 : i32\n"
                              "}\n"
                              "func.func @bystander(%x: i32) -> i32 {\n"
                              "  %0 = math.ctpop %x : i32\n"
                              "  return %0 : i32\n"
                              "}";

static void count_visit(PlFold *fold, PlOp *op, void *count) {
    ++*(int *)count;
}

static bool do_nothing(const PlPass *pass, PlOp *op, void *user_data) {
    return true;
}

// How often the passes try to fold the op in @bystander.
static int visits_by(const char *passes) {
    static int count;
    static const PlFoldHook hook = {PL_VERSION, "count", count_visit, .user_data = &count};
    static const PlPassDef idle = {PL_VERSION, "idle", .run = do_nothing};
    tear_down(NULL);
    set_up(NULL);
    assert_ok(pl_context_add_fallback(context, "math", &hook));
    assert_ok(pl_context_add_pass(context, &idle));
    PlOp *module = parse(program);
    count = 0;
    run_passes(module, passes);
    return count;
}

static void settled_function_is_skipped(void **state) {
    assert_int_equal(visits_by("canonicalize"), 1);
    assert_int_equal(visits_by("canonicalize,cse,canonicalize,cse,canonicalize"), 1);
    assert_int_equal(visits_by("func.func(canonicalize),func.func(cse,canonicalize)"), 1);
    assert_int_equal(visits_by("canonicalize,symbol-dce,canonicalize"), 1);
    assert_int_equal(visits_by("canonicalize,inline{default-pipeline=},canonicalize"), 1);
}

static void other_options_or_a_users_pass_make_it_run_again(void **state) {
    assert_int_equal(visits_by("canonicalize,canonicalize{top-down=false}"), 2);
    assert_int_equal(visits_by("canonicalize,idle,canonicalize"), 2);
    assert_int_equal(visits_by("func.func(canonicalize,idle,canonicalize)"), 2);
}

static void changed_function_is_not_skipped(void **state) {
    PlOp *module = parse(program);
    run_passes(module, "canonicalize,inline{default-pipeline=},canonicalize");
    assert_int_equal(count_ops(module, "arith.muli"), 0);
}

static void pass_that_stopped_at_a_limit_has_not_settled(void **state) {
    PlOp *module = parse("func.func @f(%x: i32, %y: i32) -> (i32, i32) {\n"
                         "  %c = arith.constant 1 : i32\n"
                         "  %0 = arith.addi %x, %c : i32\n"
                         "  %1 = arith.addi %0, %c : i32\n"
                         "  %2 = arith.addi %y, %c : i32\n"
                         "  %3 = arith.addi %2, %c : i32\n"
                         "  return %1, %3 : i32, i32\n"
                         "}");
    run_passes(module, "canonicalize{max-iterations=1 max-num-rewrites=1},"
                       "canonicalize{max-iterations=1 max-num-rewrites=1},cse");
    assert_int_equal(count_ops(module, "arith.addi"), 2);
}

// Each way of spoiling the program changes one part of it and nothing else.

static bool erase_callee(const PlPass *pass, PlOp *module, void *user_data) {
    return pl_op_erase(context, pl_op_next(find_op(module, "func.func"))) == PL_OK;
}

static bool retype_argument(const PlPass *pass, PlOp *module, void *user_data) {
    PlValue *argument = pl_op_operand(find_op(module, "math.ctpop"), 0);
    return pl_value_set_type(context, argument, pl_type_parse(context, "i64")) == PL_OK;
}

static bool retype_function(const PlPass *pass, PlOp *module, void *user_data) {
    PlOp *function = pl_op_parent(find_op(module, "math.ctpop"));
    PlAttr *type = pl_attr_parse(context, "(i32) -> ()");
    return pl_op_set_attr(context, function, "function_type", type) == PL_OK;
}

static bool erase_terminator(const PlPass *pass, PlOp *module, void *user_data) {
    return pl_op_erase(context, find_op(module, "func.return")) == PL_OK;
}

static void any_change_by_a_pass_on_the_module_is_verified(void **state) {
    static const PlPassDef passes[] = {
        {PL_VERSION, "erase-callee", .run = erase_callee},
        {PL_VERSION, "retype-argument", .run = retype_argument},
        {PL_VERSION, "retype-function", .run = retype_function},
        {PL_VERSION, "erase-terminator", .run = erase_terminator},
    };
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        assert_ok(pl_context_add_pass(context, &passes[i]));
        PlPipeline *pipeline = pl_pipeline_create(context, NULL);
        assert_ok(pl_pipeline_add(pipeline, passes[i].name));
        assert_refused(pl_pipeline_run(pipeline, parse(program)), "left this op invalid");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(settled_function_is_skipped),
        TEST(other_options_or_a_users_pass_make_it_run_again),
        TEST(changed_function_is_not_skipped),
        TEST(pass_that_stopped_at_a_limit_has_not_settled),
        TEST(any_change_by_a_pass_on_the_module_is_verified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
