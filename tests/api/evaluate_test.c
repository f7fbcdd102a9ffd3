// Calling functions on constants, and evaluating a user's ops.
#include "support.h"

static PlOp *last_function(const char *text) {
    return pl_block_last_op(body_of(parse(text)));
}

static PlAttr *attr(const char *text) {
    return pl_attr_parse(context, text);
}

// The text of the only result, or null after an error.
static const char *call(PlOp *function, PlAttr *argument) {
    PlAttr *result = NULL;
    PlStatus status = pl_evaluate(context, function, PL_ATTRS(argument), 100000, &result, 1);
    return status == PL_OK ? attr_text(result) : NULL;
}

// The call

static void function_gives_constants(void **state) {
    PlOp *function = last_function("func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {\n"
                                   "  %0 = arith.muli %x, %x : tensor<?xi32>\n"
                                   "  return %0 : tensor<?xi32>\n"
                                   "}");
    assert_string_equal(call(function, attr("dense<[2, 3]> : tensor<2xi32>")),
                        "dense<[4, 9]> : tensor<2xi32>");
    assert_string_equal(call(function, attr("dense<5> : tensor<7xi32>")),
                        "dense<25> : tensor<7xi32>");
    assert_int_equal(count_ops(function, "arith.muli"), 1);
}

static void wrong_calls_are_refused(void **state) {
    PlOp *function = last_function("func.func @f(%x: i32) -> i32 { return %x : i32 }");
    PlAttr *results[2];
    assert_refused(!call(function, attr("1.0 : f32")), "must be of type i32");
    assert_refused(!call(pl_op_parent(function), i32_attr(1)), "needs a function with a body");
    assert_refused(pl_evaluate(context, function, (PlAttrs){0}, -1, results, 1),
                   "takes 1 arguments");
    assert_refused(pl_evaluate(context, function, PL_ATTRS(i32_attr(1)), -1, results, 2),
                   "has 1 results, not 2");
}

#define FUNCTION(body) "func.func @f(%x: index) -> index {\n" body "\nreturn %r : index\n}"

static void errors_name_the_op_and_the_cause(void **state) {
    static const struct {
        const char *text, *error;
    } cases[] = {
        {FUNCTION("%r = arith.divui %x, %x : index"), "'arith.divui' op divides by zero"},
        {FUNCTION("%t = tensor.splat %x[%x] : tensor<?xindex>\n"
                  "%r = tensor.extract %t[%x] : tensor<?xindex>"),
         "'tensor.extract' op has an index that is out of bounds"},
        {FUNCTION("%t = tensor.empty() : tensor<1xindex>\n"
                  "%r = tensor.extract %t[%x] : tensor<1xindex>"),
         "'tensor.extract' op reads an element that nothing has written"},
        {FUNCTION("%r = func.call @f(%x) : (index) -> index"),
         "'func.call' op is past the limit on the depth of calls and regions"},
        {FUNCTION("%t = arith.constant dense_resource<__elided__> : tensor<1xindex>\n"
                  "%r = tensor.extract %t[%x] : tensor<1xindex>"),
         "'tensor.extract' op reads a resource that is elided"},
        {FUNCTION("%t = tensor.empty() : tensor<1000000000xindex>\n"
                  "%u = tensor.insert %x into %t[%x] : tensor<1000000000xindex>\n"
                  "%r = tensor.extract %u[%x] : tensor<1000000000xindex>"),
         "'tensor.insert' op needs a constant that is past the fold limit"},
        {FUNCTION("cf.br ^again\n^again:\ncf.br ^again\n^end(%r: index):"),
         "'func.func' op is past the limit on steps"},
        {FUNCTION("vector.print %x : index\n%r = arith.addi %x, %x : index"),
         "'vector.print' op may have effects"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(!call(last_function(cases[i].text), attr("0 : index")), cases[i].error);
}

// A user's ops

static PlMixed *fold_twice(PlFold *fold, PlOp *op, void *user_data) {
    int64_t number = 0;
    if (!pl_attr_as_integer(pl_fold_constant(fold, 0), &number))
        return NULL;
    return pl_mixed_attr(i32_attr(2 * number));
}

static void unregistered_op_in_a_body_runs_on_its_fallback(void **state) {
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, true));
    assert_ok(pl_context_add_fallback(
        context, "alien", &(PlFoldHook){PL_VERSION, "twice", .single_result = fold_twice}));
    PlOp *module = parse("func.func @f() -> tensor<2xi32> {\n"
                         "  %r = tensor.generate {\n"
                         "  ^body(%i: index):\n"
                         "    %0 = arith.index_cast %i : index to i32\n"
                         "    %1 = \"alien.twice\"(%0) : (i32) -> i32\n"
                         "    tensor.yield %1 : i32\n"
                         "  } : tensor<2xi32>\n"
                         "  return %r : tensor<2xi32>\n"
                         "}");
    run_passes(module, "evaluate-constants");
    assert_contains(op_text(module), "dense<[0, 2]>");
    assert_int_equal(count_ops(module, "alien.twice"), 0);
}

// toy.repeat(count, start) applies its body to a value that many times.
static bool run_repeat(PlRun *run, PlOp *op, void *user_data) {
    int64_t count = 0;
    if (!pl_attr_as_integer(pl_run_operand(run, 0), &count))
        return false;
    if (count < 0)
        return pl_run_fail(run, "has a negative count");
    PlAttr *value = pl_run_operand(run, 1);
    for (int64_t trip = 0; trip < count; trip++) {
        if (!pl_run_region(run, 0, PL_ATTRS(value), &value, 1))
            return false;
    }
    return pl_run_set_result(run, 0, value);
}

static const PlOpDef repeat_op = {
    .name = "toy.repeat",
    .signature = "(count: i32, start: T) -> (result: T) [body: block] where T: any",
    .traits = PL_RECURSIVE_EFFECTS,
    .interfaces = PL_LIST(PlInterface,
                          &(const PlInterface){PL_EVALUATION, &(const PlEvaluation){run_repeat}}),
};

// toy.add_square(x, k) is x + k * k, or x + k once it is `squared`.
static bool square_ahead(PlRun *run, PlBuilder *builder, PlOp *op, void *user_data) {
    PlValue *k = pl_op_operand(op, 1), *square = NULL;
    if (pl_op_attr(op, "squared") || !pl_value_constant(k))
        return false;
    PlOp *part = pl_build(builder, PL_OP("arith.muli", .operands = PL_VALUES(k, k)));
    return pl_run_ahead(run, part, &square) && pl_op_set_operand(context, op, 1, square) == PL_OK &&
           pl_op_set_attr(context, op, "squared", attr("unit")) == PL_OK;
}

static const PlOpDef add_square_op = {
    .name = "toy.add_square",
    .signature = "(x: i32, k: i32) -> (result: i32)",
    .traits = PL_PURE,
    .interfaces = PL_LIST(
        PlInterface,
        &(const PlInterface){PL_EVALUATION, &(const PlEvaluation){.fold_part = square_ahead}}),
};

static PlAttr *maps_in_attribute(PlOp *op) {
    return pl_op_attr(op, "maps");
}

static PlRange last_operand(PlOp *op) {
    return (PlRange){pl_op_operand_count(op) - 1, 1};
}

static const PlOpDef grid_op = {
    .name = "toy.grid",
    .signature = "(input: tensor, output: T) -> (result: T) [body: block] where T: tensor",
    .traits = PL_RECURSIVE_EFFECTS,
    .interfaces = PL_LIST(
        PlInterface, &(const PlInterface){PL_STRUCTURED, &(const PlStructured){maps_in_attribute}},
        &(const PlInterface){PL_DESTINATION_STYLE, &(const PlDestinationStyle){last_operand}}),
};

static const PlOpDef yield_op = {
    .name = "toy.yield",
    .signature = "(value: any)",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
};

static const PlDialectDef toy = {
    .version = PL_VERSION,
    .name = "toy",
    .ops = PL_LIST(PlOpDef, &repeat_op, &add_square_op, &grid_op, &yield_op),
};

static void op_runs_its_own_region(void **state) {
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *function = last_function("func.func @power(%n: i32) -> i32 {\n"
                                   "  %one = arith.constant 1 : i32\n"
                                   "  %r = \"toy.repeat\"(%n, %one) ({\n"
                                   "  ^body(%x: i32):\n"
                                   "    %0 = arith.addi %x, %x : i32\n"
                                   "    \"toy.yield\"(%0) : (i32) -> ()\n"
                                   "  }) : (i32, i32) -> i32\n"
                                   "  return %r : i32\n"
                                   "}");
    PlAttr *result = NULL;
    assert_ok(pl_evaluate(context, function, PL_ATTRS(i32_attr(10)), -1, &result, 1));
    assert_ptr_equal(result, i32_attr(1024));
    assert_refused(!call(function, i32_attr(-1)), "'toy.repeat' op has a negative count");
    assert_refused(!call(function, i32_attr(1000000)), "is past the limit on steps");
}

static void op_has_a_part_computed_ahead(void **state) {
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *module = parse("func.func @f(%x: i32) -> i32 {\n"
                         "  %k = arith.constant 7 : i32\n"
                         "  %r = \"toy.add_square\"(%x, %k) : (i32, i32) -> i32\n"
                         "  return %r : i32\n"
                         "}");
    run_passes(module, "evaluate-constants");
    assert_int_equal(integer_behind(pl_op_operand(find_op(module, "toy.add_square"), 1)), 49);
    assert_int_equal(count_ops(module, "arith.muli"), 0);
    assert_int_equal(count_ops(module, "arith.constant"), 1);
}

static void structured_op_needs_nothing_more(void **state) {
    assert_ok(pl_context_add_dialect(context, &toy));
    PlOp *function = last_function("func.func @sum(%in: tensor<3xi32>) -> tensor<i32> {\n"
                                   "  %zero = arith.constant dense<0> : tensor<i32>\n"
                                   "  %r = \"toy.grid\"(%in, %zero) ({\n"
                                   "  ^body(%x: i32, %sum: i32):\n"
                                   "    %0 = arith.addi %x, %sum : i32\n"
                                   "    linalg.yield %0 : i32\n"
                                   "  }) {maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>]}\n"
                                   "      : (tensor<3xi32>, tensor<i32>) -> tensor<i32>\n"
                                   "  return %r : tensor<i32>\n"
                                   "}");
    assert_string_equal(call(function, attr("dense<[1, 2, 3]> : tensor<3xi32>")),
                        "dense<6> : tensor<i32>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(function_gives_constants),
        TEST(wrong_calls_are_refused),
        TEST(errors_name_the_op_and_the_cause),
        TEST(unregistered_op_in_a_body_runs_on_its_fallback),
        TEST(op_runs_its_own_region),
        TEST(op_has_a_part_computed_ahead),
        TEST(structured_op_needs_nothing_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
