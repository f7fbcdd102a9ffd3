// The dataflow solver, with two small analyses: upper bounds going forward, and needs going back.
#include "support.h"

// Upper bounds of sums of constants that are not negative

static const int64_t unbounded = INT64_MAX;

static void no_bound(void *state, PlValue *value, void *user_data) {
    *(int64_t *)state = unbounded;
}

static bool raise_bound(void *state, const void *other, void *user_data) {
    int64_t *bound = state, offered = *(const int64_t *)other;
    bool is_higher = offered > *bound;
    if (is_higher)
        *bound = offered;
    return is_higher;
}

static bool give_up_bound(void *state, const void *other, void *user_data) {
    return *(const int64_t *)other > *(int64_t *)state && raise_bound(state, &unbounded, NULL);
}

// -1 if nothing reaches the value.
static int64_t bound_of(PlAnalysis *analysis, PlValue *value) {
    const int64_t *bound = pl_analysis_state(analysis, value);
    return bound ? *bound : -1;
}

static void transfer_bound(PlAnalysis *analysis, PlOp *op, void *user_data) {
    int64_t bound;
    if (strcmp(pl_op_name(op), "scf.for") == 0) {
        bound = bound_of(analysis, pl_op_operand(op, 1));
        pl_analysis_join(analysis, pl_block_argument(body_of(op), 0), &bound);
    } else if (strcmp(pl_op_name(op), "arith.addi") == 0) {
        if (!__builtin_add_overflow(bound_of(analysis, pl_op_operand(op, 0)),
                                    bound_of(analysis, pl_op_operand(op, 1)), &bound))
            pl_analysis_join(analysis, pl_op_result(op, 0), &bound);
    } else if (pl_attr_as_integer(pl_op_attr(op, "value"), &bound)) {
        pl_analysis_join(analysis, pl_op_result(op, 0), &bound);
    }
}

static PlAttr *zero_if_bound_is(const void *state, PlValue *value, void *user_data) {
    return *(const int64_t *)state == 0 ? pl_attr_integer(context, pl_value_type(value), 0) : NULL;
}

static const PlAnalysisDef bounds = {
    .version = PL_VERSION,
    .name = "bounds",
    .state_size = sizeof(int64_t),
    .unknown = no_bound,
    .join = raise_bound,
    .widen = give_up_bound,
    .transfer = transfer_bound,
    .constant = zero_if_bound_is,
};

// A value is needed if it has a state

static void set_needed(void *state, PlValue *value, void *user_data) {
    *(bool *)state = true;
}

static bool stay_needed(void *state, const void *other, void *user_data) {
    return false;
}

static void transfer_need(PlAnalysis *analysis, PlOp *op, void *user_data) {
    bool is_needed =
        pl_op_result_count(op) != 1 || pl_analysis_state(analysis, pl_op_result(op, 0));
    for (size_t i = 0; is_needed && i < pl_op_operand_count(op); i++) {
        if (!pl_analysis_is_forwarded(analysis, i))
            pl_analysis_join(analysis, pl_op_operand(op, i), NULL);
    }
}

static const PlAnalysisDef needs = {
    .version = PL_VERSION,
    .name = "needs",
    .is_backward = true,
    .state_size = sizeof(bool),
    .unknown = set_needed,
    .join = stay_needed,
    .transfer = transfer_need,
};

static PlValue *result_of(PlOp *root, const char *name) {
    return pl_op_result(find_op(root, name), 0);
}

static const char calls[] = "func.func private @twice(%x: i64, %unused: i64) -> i64 {\n"
                            "  %0 = arith.addi %x, %x : i64\n"
                            "  return %0 : i64\n"
                            "}\n"
                            "func.func @f(%c: i1, %y: i64) -> i64 {\n"
                            "  %3 = arith.constant 3 : i64\n"
                            "  %5 = arith.constant 5 : i64\n"
                            "  %r = scf.if %c -> i64 { scf.yield %3 : i64 }\n"
                            "       else { scf.yield %5 : i64 }\n"
                            "  %p = arith.muli %y, %y : i64\n"
                            "  cf.br ^next(%r, %p : i64, i64)\n"
                            "^next(%a: i64, %b: i64):\n"
                            "  %s = call @twice(%a, %b) : (i64, i64) -> i64\n"
                            "  return %s : i64\n"
                            "}";

static void states_cross_regions_branches_and_calls(void **state) {
    PlOp *module = parse(calls);
    PlAnalysis *analysis = pl_analysis_run(context, &bounds, module);
    assert_int_equal(bound_of(analysis, result_of(module, "scf.if")), 5);
    assert_int_equal(bound_of(analysis, result_of(module, "func.call")), 10);
    assert_int_equal(bound_of(analysis, result_of(module, "arith.muli")), unbounded);
    pl_analysis_destroy(analysis);
}

static void states_go_backward_along_the_same_edges(void **state) {
    PlOp *module = parse(calls);
    PlAnalysis *analysis = pl_analysis_run(context, &needs, module);
    assert_non_null(pl_analysis_state(analysis, result_of(module, "arith.constant")));
    assert_non_null(pl_analysis_state(analysis, pl_op_operand(find_op(module, "scf.if"), 0)));
    assert_null(pl_analysis_state(analysis, result_of(module, "arith.muli")));
    assert_null(pl_analysis_state(analysis, pl_op_operand(find_op(module, "arith.muli"), 0)));
    pl_analysis_destroy(analysis);
}

static void analyses_live_side_by_side_and_end_in_any_order(void **state) {
    PlOp *module = parse(calls);
    PlOp *twice = find_op(module, "func.func");
    PlAnalysis *inner = pl_analysis_run(context, &bounds, twice);
    PlAnalysis *backward = pl_analysis_run(context, &needs, module);
    PlAnalysis *whole = pl_analysis_run(context, &bounds, module);
    op_text(module);
    assert_int_equal(bound_of(inner, result_of(twice, "arith.addi")), unbounded);
    assert_int_equal(bound_of(inner, result_of(module, "scf.if")), unbounded);
    pl_analysis_destroy(inner);
    assert_int_equal(bound_of(whole, result_of(twice, "arith.addi")), 10);
    assert_null(pl_analysis_state(backward, result_of(module, "arith.muli")));
    pl_analysis_destroy(backward);
    pl_analysis_destroy(whole);
}

static const char loop[] = "func.func @f() -> index {\n"
                           "  %0 = arith.constant 0 : index\n"
                           "  %1 = arith.constant 1 : index\n"
                           "  %9 = arith.constant 9 : index\n"
                           "  %r = scf.for %i = %0 to %9 step %1 iter_args(%n = %1) -> index {\n"
                           "    %more = arith.addi %n, %1 : index\n"
                           "    scf.yield %more : index\n"
                           "  }\n"
                           "  return %r : index\n"
                           "}";

static void loop_is_widened_and_its_counter_inferred(void **state) {
    PlOp *module = parse(loop);
    PlAnalysis *analysis = pl_analysis_run(context, &bounds, module);
    PlOp *op = find_op(module, "scf.for");
    assert_int_equal(bound_of(analysis, pl_block_argument(body_of(op), 0)), 9);
    assert_int_equal(bound_of(analysis, pl_op_result(op, 0)), unbounded);
    pl_analysis_destroy(analysis);
}

static void root_may_use_values_from_outside(void **state) {
    PlOp *module = parse(loop);
    PlAnalysis *analysis = pl_analysis_run(context, &bounds, find_op(module, "scf.for"));
    assert_int_equal(bound_of(analysis, result_of(module, "arith.addi")), unbounded);
    pl_analysis_destroy(analysis);
}

static void proven_constant_closes_a_branch(void **state) {
    PlOp *module = parse("func.func @f(%x: i64) {\n"
                         "  %no = arith.constant false\n"
                         "  scf.if %no { %0 = arith.addi %x, %x : i64 }\n"
                         "  return\n"
                         "}");
    PlAnalysis *analysis = pl_analysis_run(context, &bounds, module);
    assert_false(pl_analysis_reaches(analysis, body_of(find_op(module, "scf.if"))));
    assert_true(pl_analysis_reaches(analysis, body_of(find_op(module, "func.func"))));
    assert_int_equal(bound_of(analysis, result_of(module, "arith.addi")), -1);
    pl_analysis_destroy(analysis);
}

static void join_operand(PlAnalysis *analysis, PlOp *op, void *user_data) {
    if (strcmp(pl_op_name(op), "arith.addi") == 0)
        pl_analysis_join(analysis, pl_op_operand(op, 0), NULL);
}

static void wrong_hooks_are_errors(void **state) {
    PlOp *module = parse(loop);
    PlAnalysisDef def = bounds;
    def.widen = NULL;
    assert_refused(!pl_analysis_run(context, &def, module), "'bounds' does not converge");
    def.transfer = join_operand;
    assert_refused(!pl_analysis_run(context, &def, module), "neither a result of 'arith.addi'");
    def.join = NULL;
    assert_refused(!pl_analysis_run(context, &def, module), "'join'");

    PlAnalysis *analysis = pl_analysis_run(context, &bounds, module);
    assert_refused(pl_analysis_join(analysis, result_of(module, "scf.for"), NULL), "'transfer'");
    pl_analysis_destroy(analysis);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(states_cross_regions_branches_and_calls),
        TEST(states_go_backward_along_the_same_edges),
        TEST(analyses_live_side_by_side_and_end_in_any_order),
        TEST(loop_is_widened_and_its_counter_inferred),
        TEST(root_may_use_values_from_outside),
        TEST(proven_constant_closes_a_branch),
        TEST(wrong_hooks_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
