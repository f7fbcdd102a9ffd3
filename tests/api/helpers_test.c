// What pleat/dialect.h gives a dialect's author: lifted folds, functions, directives and casts.
#include "support.h"

// Elementwise folds

static bool mean_and_parity(PlOp *op, const PlNumber *operands, PlNumber *results, void *data) {
    results[0].real = (double)(operands[0].integer + operands[1].integer) / 2;
    results[1].integer = operands[0].integer;
    return operands[1].integer != 13;
}

static const PlElementwise mean = {mean_and_parity};
static const PlFoldHook mean_fold = {PL_VERSION, "mean", pl_fold_elementwise,
                                     .user_data = (void *)&mean};
static const PlOpDef mean_op = {
    .name = "toy.mean",
    .signature = "(lhs: T, rhs: T) -> (mean: any, is_odd: bool_like(T))",
    .traits = PL_PURE | PL_ELEMENTWISE,
    .folds = PL_LIST(PlFoldHook, &mean_fold),
};

static PlMixed *fold_if_greedy(PlFold *fold, PlOp *op, void *user_data) {
    return pl_fold_is_greedy(fold) ? pl_mixed_attr(i32_attr(1)) : NULL;
}

static const PlFoldHook greedy_fold = {PL_VERSION, "greedy", .single_result = fold_if_greedy};
static const PlOpDef greedy_op = {.name = "toy.greedy",
                                  .signature = "-> (result: i32)",
                                  .folds = PL_LIST(PlFoldHook, &greedy_fold)};

// A directive: `[%a, %b] by 4`, and then a region if there is a `do`.

static int steps_parsed;

static bool parse_steps(PlParser *parser, PlOpState *state, PlDirectiveArgument *arguments,
                        void *user_data) {
    enum { MOST_STEPS = 4 };
    PlValueName *names = pl_parser_allocate(parser, MOST_STEPS * sizeof *names);
    arguments[0].names = names;
    steps_parsed++;
    if (!pl_parse_token(parser, "["))
        return false;
    do {
        if (!pl_parse_value_name(parser, &names[arguments[0].name_count++]))
            return false;
    } while (arguments[0].name_count < MOST_STEPS && pl_parse_if(parser, ","));
    if (!pl_parse_token(parser, "]") || !pl_parse_token(parser, "by"))
        return false;
    arguments[1].attr = pl_parse_attr(parser, i32());
    return arguments[1].attr &&
           (!pl_parse_if(parser, "do") || pl_parse_region(parser, state, NULL, (PlTypes){0}));
}

static void print_steps(PlPrinter *printer, PlOp *op, const PlDirectiveArgument *arguments,
                        void *user_data) {
    for (size_t i = 0; i < arguments[0].values.count; i++) {
        pl_print_text(printer, i == 0 ? "[" : ", ");
        pl_print_value(printer, arguments[0].values.items[i]);
    }
    pl_print_text(printer, "] by ");
    pl_print_attr(printer, arguments[1].attr, false);
    if (pl_region_first_block(arguments[2].regions[0])) {
        pl_print_text(printer, " do ");
        pl_print_region(printer, arguments[2].regions[0], false);
    }
}

static const PlDirective directives[] = {{"Steps", 3, parse_steps, print_steps}, {0}};

static const PlOpDef steps_op = {
    .name = "toy.steps",
    .signature = "(steps: i32*) {stride: i32} [body: any]",
    .format = "custom<Steps>($steps, $stride, $body) attr-dict",
    .traits = PL_NO_TERMINATOR,
};

static const PlOpDef one_step_op = {
    .name = "toy.one_step",
    .signature = "(step: i32) {stride: i32} [body: any]",
    .format = "custom<Steps>($step, $stride, $body) attr-dict",
};

// A word for signatures, and a rule for attributes

static bool is_byte(PlType *type) {
    return pl_type_width(type) == 8;
}

static const PlSignatureWord words[] = {{"byte", is_byte}, {0}};
static const PlOpDef byte_op = {.name = "toy.byte", .signature = "-> (result: byte)"};

static const char *only_unit(PlOp *op, PlString name, PlAttr *value) {
    return pl_attr_kind(value) == PL_ATTR_UNIT ? NULL : "takes no value";
}

static const PlAttributeRules attribute_rules = {only_unit};

// Functions, and calls that need casts

static const PlOpDef function_op = {
    .name = "toy.func",
    .signature = "{sym_name: symbol_name, function_type: type, sym_visibility: string?, "
                 "arg_attrs: dictionary_array?} [body: any]",
    .traits = PL_SYMBOL | PL_CALLABLE | PL_ISOLATED,
    .parse = pl_parse_function,
    .print = pl_print_function,
    .verify = pl_verify_function,
};

static const PlOpDef return_op = {
    .name = "toy.return",
    .signature = "(values: any*)",
    .format = "$values attr-dict `:` type($values)",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
};

static PlMixed *callee_of(PlOp *op) {
    return pl_mixed_attr(pl_op_attr(op, "callee"));
}

static const PlOpDef call_op = {
    .name = "toy.call",
    .signature = "(arguments: any*) -> (results: any*) {callee: flat_symbol_ref}",
    .format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $results)",
    .callee = callee_of,
};

static const PlInterface directive_interface = {PL_DIRECTIVES, directives};
static const PlInterface word_interface = {PL_SIGNATURE_WORDS, words};
static const PlInterface attribute_interface = {PL_ATTRIBUTE_RULES, &attribute_rules};

static const PlDialectDef toy = {
    PL_VERSION,
    "toy",
    .ops = PL_LIST(PlOpDef, &mean_op, &greedy_op, &steps_op, &one_step_op, &byte_op, &function_op,
                   &return_op, &call_op),
    .is_inlinable = true,
    .interfaces = PL_LIST(PlInterface, &directive_interface, &word_interface, &attribute_interface),
};

// The tests

static int set_up_toy(void **state) {
    return set_up(state) || pl_context_add_dialect(context, &toy) != PL_OK;
}

#define TOY_TEST(function) cmocka_unit_test_setup_teardown(function, set_up_toy, tear_down)

static PlValue *constant(PlBuilder *builder, const char *text) {
    PlAttr *value = pl_attr_parse(context, text);
    return pl_build_value(builder,
                          PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

// Folds toy.mean, and gives one result's constant as text.
static const char *folded_mean(const char *lhs, const char *rhs, const char *type, size_t result) {
    PlBuilder *builder =
        builder_before(find_op(parse("%0 = arith.constant 0 : i1"), "arith.constant"));
    PlValue *operands[] = {constant(builder, lhs), constant(builder, rhs)}, *results[2];
    PlTypeParts flags = pl_type_parts(pl_value_type(operands[0]));
    flags.element = pl_type_integer(context, 1);
    flags.width = 1;
    assert_ok(pl_build_or_fold(
        builder,
        PL_OP("toy.mean", .operands = {operands, 2},
              .types = PL_TYPES(pl_type_parse(context, type), pl_type_from_parts(context, &flags))),
        results, 2));
    PlAttr *value = pl_value_constant(results[result]);
    return value ? attr_text(value) : "kept";
}

static void arithmetic_is_lifted_over_all_constants(void **state) {
    static const char dense[] = "dense<[1, -4]> : tensor<2xi8>",
                      splat[] = "dense<2> : tensor<2xi8>";
    assert_string_equal(folded_mean("-3 : i8", "2 : i8", "f16", 0), "-5.000000e-01 : f16");
    assert_string_equal(folded_mean(splat, splat, "tensor<2xf32>", 0),
                        "dense<2.000000e+00> : tensor<2xf32>");
    assert_string_equal(folded_mean(dense, splat, "tensor<2xf32>", 0),
                        "dense<[1.500000e+00, -1.000000e+00]> : tensor<2xf32>");
    assert_string_equal(folded_mean(dense, splat, "tensor<2xf32>", 1),
                        "dense<[true, false]> : tensor<2xi1>");
    assert_string_equal(folded_mean(dense, "dense<[0, 13]> : tensor<2xi8>", "tensor<2xf32>", 0),
                        "kept");
    assert_string_equal(folded_mean("1 : i65", "1 : i65", "f32", 0), "kept");
}

static void fold_knows_which_driver_asks(void **state) {
    PlOp *module = parse("%0 = \"toy.greedy\"() : () -> i32\ntoy.steps [%0] by 1");
    run_passes(module, "sccp");
    assert_int_equal(count_ops(module, "toy.greedy"), 1);
    run_passes(module, "canonicalize");
    assert_int_equal(count_ops(module, "toy.greedy"), 0);
}

static bool is_refused(const char *text) {
    return !pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
}

static void function_and_directive_read_back(void **state) {
    static const char text[] = "module {\n"
                               "  toy.func private @f(%arg0: i32 {toy.flag}) -> i32 {\n"
                               "    toy.steps [%arg0, %arg0] by 4\n"
                               "    toy.steps [%arg0] by 2 do {\n"
                               "      %0 = arith.addi %arg0, %arg0 : i32\n"
                               "    }\n"
                               "    toy.return %arg0 : i32\n"
                               "  }\n"
                               "}\n";
    assert_contains(op_text(parse(text)), text);
    assert_refused(is_refused("toy.func @f()"), "has no body");
}

static void directive_is_held_to_its_arguments(void **state) {
    static const PlOpDef short_op = {.name = "toy.short",
                                     .signature = "(steps: i32*)",
                                     .format = "custom<Steps>($steps) attr-dict"};
    assert_refused(pl_context_add_op(context, &short_op), "this directive takes 3 arguments");
    assert_refused(is_refused("toy.one_step [%a, %b] by 1"),
                   "'Steps' gave its argument #0 something that it cannot hold");
}

#define FOUR_TIMES(line) line line line line

static void directive_is_called_for_each_of_equal_lines(void **state) {
    steps_parsed = 0;
    parse("%0 = arith.constant 0 : i32\n" FOUR_TIMES(FOUR_TIMES("toy.steps [%0] by 1\n")));
    assert_int_equal(steps_parsed, 16);
}

static void dialect_has_words_and_rules_for_attributes(void **state) {
    parse("\"toy.byte\"() {toy.flag} : () -> f8E5M2");
    assert_refused(is_refused("\"toy.byte\"() : () -> i9"), "byte");
    assert_refused(is_refused("module attributes {toy.flag = 1} {}"), "which takes no value");
}

static const char mismatched_call[] = "toy.func private @id(%x: i64) -> i64 {\n"
                                      "  toy.return %x : i64\n"
                                      "}\n"
                                      "toy.func @f(%x: i32) -> i16 {\n"
                                      "  %0 = toy.call @id(%x) : (i32) -> i16\n"
                                      "  toy.return %0 : i16\n"
                                      "}";

// `narrowing` is the op that makes a value narrower, "wrong" for a wrong answer, or null.
static PlValue *resize(PlBuilder *builder, PlValue *value, PlType *type, void *narrowing) {
    const char *name = pl_type_width(type) == 64 ? "arith.extsi" : narrowing;
    if (!name || strcmp(name, "wrong") == 0)
        return name ? value : NULL;
    return pl_op_result(pl_build(builder, PL_OP(name, PL_VALUES(value), PL_TYPES(type))), 0);
}

static void inliner_casts_or_says_why_not(void **state) {
    PlCallCasts casts = {resize};
    PlOp *module = parse(mismatched_call);
    assert_ok(pl_context_set(context, PL_EXPLAIN_FOLDS, 1));
    assert_ok(pl_context_attach(context, PL_SUBJECT_DIALECT, "toy",
                                &(PlInterface){PL_CALL_CASTS, &casts}));
    run_passes(module, "inline");
    assert_contains(take_diagnostics(), "remark: 'toy.call' is not inlined");
    assert_int_equal(count_ops(module, "arith.extsi"), 0);

    casts.user_data = "wrong";
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, "inline"));
    assert_refused(pl_pipeline_run(pipeline, module), "a cast to i16, and got a value of type i64");

    casts.user_data = "arith.trunci";
    assert_ok(pl_pipeline_run(pipeline, module));
    assert_contains(op_text(module), "arith.trunci %arg0 : i32 to i16");
    assert_int_equal(count_ops(module, "toy.func"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOY_TEST(arithmetic_is_lifted_over_all_constants),
        TOY_TEST(fold_knows_which_driver_asks),
        TOY_TEST(function_and_directive_read_back),
        TOY_TEST(directive_is_held_to_its_arguments),
        TOY_TEST(directive_is_called_for_each_of_equal_lines),
        TOY_TEST(dialect_has_words_and_rules_for_attributes),
        TOY_TEST(inliner_casts_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
