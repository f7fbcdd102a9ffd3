// Whatever a definition claims and its hooks answer, the outcome is a result or an error.
#include "support.h"

#include <stdio.h>

static const char passes[] = "sccp,inline,canonicalize{region-simplify=aggressive},cse,"
                             "loop-invariant-code-motion,symbol-dce";

static PlMixed *named_target(PlOp *op) {
    return pl_mixed_attr(pl_op_attr(op, "target"));
}

// Gives the module after the passes, or null if the definition, the text or a pass was refused.
static PlOp *run_all(const PlOpDef *def, const char *line) {
    static const PlOpDef end = {"toy.end", .signature = "(values: any*)",
                                .traits = PL_TERMINATOR | PL_RETURN_LIKE};
    static const PlOpDef call = {"toy.call", .signature = "(inputs: any*) -> (outputs: any*)",
                                 .callee = named_target};
    static const PlOpDef *ops[] = {NULL, &end, &call, NULL};
    static const PlDialectDef toy = {PL_VERSION, "toy", .ops = ops, .is_inlinable = true};
    ops[0] = def;
    char text[1000];
    snprintf(text, sizeof text,
             "func.func private @f(%%x: i32) {\n %%k = arith.constant 1 : i32\n %s\n}\n"
             "func.func @g(%%x: i32) {\n call @f(%%x) : (i32) -> ()\n return\n}",
             line);
    pl_context_destroy(context);
    set_up(NULL);
    if (pl_context_add_dialect(context, &toy) != PL_OK)
        return NULL;
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, passes));
    return module && pl_pipeline_run(pipeline, module) == PL_OK && op_text(module) ? module : NULL;
}

static void any_traits_on_any_op(void **state) {
    static const char *const lines[] = {
        "\"toy.op\"() : () -> ()",
        "\"toy.op\"(%k, %x) : (i32, i32) -> ()",
        "\"toy.op\"(%x, %x) : (i32, i32) -> ()\n return",
        "%0 = \"toy.op\"() : () -> i32\n \"toy.end\"(%0) : (i32) -> ()",
        "%0:2 = \"toy.op\"(%k) : (i32) -> (i32, i32)\n \"toy.end\"(%0#1) : (i32) -> ()",
        "\"toy.op\"() ({}) : () -> ()\n return",
        "\"toy.op\"() ({ ^entry: }, {}) : () -> ()\n return",
        "\"toy.op\"() ({ \"toy.end\"() : () -> () }) {sym_name = 1} : () -> ()\n return",
        "\"toy.op\"() ({ \"toy.op\"() : () -> () }) : () -> ()\n return",
    };
    const uint32_t beyond = PL_BINDS_CHILDREN << 1;
    size_t accepted_count = 0;
    for (uint32_t first = 1; first < beyond; first <<= 1) {
        for (uint32_t second = first; second < beyond; second <<= 1) {
            PlOpDef def = {"toy.op",
                           .signature = "(inputs: any*) -> (outputs: any*) [bodies: any*]",
                           .traits = first | second};
            for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
                bool is_accepted = run_all(&def, lines[i]);
                assert_int_equal(strstr(take_diagnostics(), "error: ") == NULL, is_accepted);
                accepted_count += is_accepted;
            }
        }
    }
    assert_true(accepted_count > 0);
}

// Nothing verifies that these calls fit their callee.
static void calls_that_do_not_fit_stay(void **state) {
    static const char *const calls[] = {
        "\"toy.call\"() : () -> ()",
        "\"toy.call\"() {target = 1} : () -> ()",
        "\"toy.call\"() {target = @absent} : () -> ()",
        "%0 = \"toy.call\"() {target = @h} : () -> i32",
        "%0 = \"toy.call\"(%k, %k) {target = @h} : (i32, i32) -> i32",
        "\"toy.call\"(%k) {target = @h} : (i32) -> ()",
        "%0:2 = \"toy.call\"(%k) {target = @h} : (i32) -> (i32, i32)",
        "%0 = \"toy.call\"(%k) {target = @h} : (i32) -> f32",
    };
    PlOpDef def = {"toy.op", .signature = "{sym_name: symbol_name} [body: any]",
                   .traits = PL_SYMBOL | PL_CALLABLE | PL_ISOLATED};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        char text[500];
        snprintf(text, sizeof text,
                 "%s\n return\n}\n"
                 "\"toy.op\"() ({ ^entry(%%y: i32): \"toy.end\"(%%y) : (i32) -> () })\n"
                 "    {sym_name = \"h\", sym_visibility = \"private\"} : () -> ()\n"
                 "func.func @last() { return",
                 calls[i]);
        PlOp *module = run_all(&def, text);
        assert_non_null(module);
        assert_int_not_equal(count_ops(module, "toy.call"), 0);
    }
}

// Flows

static const char with_region[] = "%0 = \"toy.op\"(%k) ({\n"
                                  "^entry(%y: i32): \"toy.end\"(%y) : (i32) -> ()\n"
                                  "}, {}) : (i32) -> i32\n"
                                  "\"toy.end\"(%0) : (i32) -> ()";

typedef struct Flow {
    int region; // -1 for the region that the op stands in
    uint32_t first_operand, operand_count, first_input;
    bool needs_constants;
} Flow;

static void add_flow(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    const Flow *flow = pl_op_def(op)->user_data;
    PlRegion *to = flow->region < 0 ? pl_block_region(pl_op_block(op))
                                    : pl_op_region(op, (size_t)flow->region);
    if (from != op)
        pl_flows_add(flows, NULL, 0, 1, 0);
    else if (flow->needs_constants && !constants[0])
        pl_flows_add(flows, pl_op_region(op, 0), 0, 1, 0);
    else
        pl_flows_add(flows, to, flow->first_operand, flow->operand_count, flow->first_input);
}

static bool run_with_flow(Flow flow) {
    PlOpDef def = {"toy.op", .signature = "(input: i32) -> (output: i32) [first: any, second: any]",
                   .flows = add_flow, .user_data = &flow};
    return run_all(&def, with_region);
}

static void wrong_flows_are_errors(void **state) {
    assert_true(run_with_flow((Flow){0, 0, 1, 0}));
    for (int late = 0; late < 2; late++) {
        assert_refused(!run_with_flow((Flow){-1, 0, 1, 0, late}), "toy.op");
        assert_refused(!run_with_flow((Flow){1, 0, 1, 0, late}), "toy.op");
        assert_refused(!run_with_flow((Flow){0, 1, 1, 0, late}), "toy.op");
        assert_refused(!run_with_flow((Flow){0, UINT32_MAX, 1, 0, late}), "toy.op");
        assert_refused(!run_with_flow((Flow){0, 0, 1, 1, late}), "toy.op");
        assert_refused(!run_with_flow((Flow){0, 0, 1, UINT32_MAX, late}), "toy.op");
    }
}

// Branches

static int32_t take_absent_successor(PlOp *op, PlAttr *const *constants) {
    return 1;
}

static void absent_successor_is_an_error(void **state) {
    PlOpDef def = {"toy.op", .signature = "(passed: any*) ^(next: passed)", .traits = PL_TERMINATOR,
                   .taken_successor = take_absent_successor};
    assert_refused(!run_all(&def, "\"toy.op\"()[^next] : () -> ()\n^next: return"), "'toy.op' op");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(any_traits_on_any_op),
        TEST(calls_that_do_not_fit_stay),
        TEST(wrong_flows_are_errors),
        TEST(absent_successor_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
