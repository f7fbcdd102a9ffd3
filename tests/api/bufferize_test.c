// A user's ops take part in bufferization through PL_BUFFERIZABLE.
#include "support.h"

static const char bufferize[] = "one-shot-bufferize{bufferize-function-boundaries}";

static void add_ops(const PlOpDef *const *ops) {
    static const PlDialectDef toy = {PL_VERSION, "toy"};
    assert_ok(pl_context_add_dialect(context, &toy));
    for (; *ops; ops++)
        assert_ok(pl_context_add_op(context, *ops));
}

static void attach(const char *op, const PlBufferizable *methods) {
    assert_ok(
        pl_context_attach(context, PL_SUBJECT_OP, op, &(PlInterface){PL_BUFFERIZABLE, methods}));
}

static bool fails_to_bufferize(PlOp *module) {
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, bufferize));
    PlStatus status = pl_pipeline_run(pipeline, module);
    pl_pipeline_destroy(pipeline);
    return status != PL_OK;
}

// An op with a form on memrefs

static const PlOpDef sort = {.name = "toy.sort", .signature = "(input: any) -> (sorted: any?)"};

static PlBufferUse sorts_in_place(PlOp *op, size_t operand) {
    return (PlBufferUse){.reads = true, .writes = true, .result = pl_op_result(op, 0)};
}

static bool sort_buffer(PlBuilder *builder, PlOp *op, PlValue *const *operands, PlValue **results) {
    return pl_build(builder, PL_OP("toy.sort", PL_VALUES(operands[0]))) != NULL;
}

#define SORTING(type, returned)                               \
    "func.func @f(%t: " type ") -> " type " {\n"              \
    "  %sorted = \"toy.sort\"(%t) : (" type ") -> " type "\n" \
    "  return " returned " : " type "\n"                      \
    "}"

static void operand_is_copied_only_if_it_is_needed(void **state) {
    static const PlBufferizable methods = {sorts_in_place, sort_buffer};
    add_ops(PL_LIST(PlOpDef, &sort));
    attach("toy.sort", &methods);
    PlOp *module = parse(SORTING("tensor<4xi8>", "%sorted"));
    run_passes(module, bufferize);
    assert_contains(op_text(module), "\"toy.sort\"(%arg0)");
    assert_int_equal(count_ops(module, "memref.copy"), 0);
    module = parse(SORTING("tensor<4xi8>", "%t"));
    run_passes(module, bufferize);
    assert_int_equal(count_ops(module, "memref.copy"), 1);
}

static void dynamic_result_is_left_to_the_hook(void **state) {
    static const PlBufferizable methods = {.rewrite = sort_buffer};
    add_ops(PL_LIST(PlOpDef, &sort));
    attach("toy.sort", &methods);
    PlOp *module = parse(SORTING("tensor<4xi8>", "%sorted"));
    run_passes(module, bufferize);
    assert_int_equal(count_ops(module, "memref.alloc"), 1);
    assert_refused(fails_to_bufferize(parse(SORTING("tensor<?xi8>", "%sorted"))),
                   "was bufferized with nothing for result 0");
}

static PlBufferUse names_its_operand(PlOp *op, size_t operand) {
    return (PlBufferUse){.result = pl_op_operand(op, operand)};
}

static void wrong_use_is_an_error(void **state) {
    static const PlBufferizable methods = {names_its_operand, sort_buffer};
    add_ops(PL_LIST(PlOpDef, &sort));
    PlOp *module = parse(SORTING("tensor<4xi8>", "%sorted"));
    attach("toy.sort", &methods);
    assert_refused(pl_op_verify(context, module), "cannot live in the buffer of operand 0");
}

// Ops that only pass tensors along

static void loop_needs_no_methods(void **state) {
    static const PlOpDef repeat = {.name = "toy.repeat",
                                   .signature = "(inits: any*) -> (results: any*) [body: block]",
                                   .traits = PL_LOOP | PL_SEQUENTIAL};
    static const PlOpDef next = {
        .name = "toy.next", .signature = "(values: any*)", .traits = PL_TERMINATOR};
    static const PlBufferizable passes_along = {0};
    add_ops(PL_LIST(PlOpDef, &repeat, &next, &sort));
    attach("toy.repeat", &passes_along);
    attach("toy.next", &passes_along);
    PlOp *module = parse("func.func @f(%t: tensor<4xi8>, %x: i8, %i: index) -> tensor<4xi8> {\n"
                         "  %0 = \"toy.repeat\"(%t) ({\n"
                         "  ^body(%a: tensor<4xi8>):\n"
                         "    %1 = tensor.insert %x into %a[%i] : tensor<4xi8>\n"
                         "    \"toy.next\"(%1) : (tensor<4xi8>) -> ()\n"
                         "  }) : (tensor<4xi8>) -> tensor<4xi8>\n"
                         "  return %0 : tensor<4xi8>\n"
                         "}");
    run_passes(module, bufferize);
    assert_int_equal(count_ops(module, "memref.store"), 1);
    assert_int_equal(count_ops(module, "memref.alloc"), 0);
    assert_int_equal(count_ops(module, "bufferization.to_tensor"), 0);

    module = parse(SORTING("tensor<4xi8>", "%sorted"));
    attach("toy.sort", &passes_along);
    assert_refused(pl_op_verify(context, module), "needs `rewrite`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(operand_is_copied_only_if_it_is_needed),
        TEST(dynamic_result_is_left_to_the_hook),
        TEST(wrong_use_is_an_error),
        TEST(loop_needs_no_methods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
