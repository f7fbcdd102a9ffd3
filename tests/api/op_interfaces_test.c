// A user's op has the interfaces of Pleat's own ops, and the verifier checks what they answer.
#include "support.h"

static bool is_refused(const char *text) {
    return !pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
}

static void add_op(const PlOpDef *op) {
    static const PlDialectDef toy = {PL_VERSION, "toy"};
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_ok(pl_context_add_op(context, op));
}

static void attach(const char *op, const char *interface, const void *methods) {
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, op, &(PlInterface){interface, methods}));
}

// Destination style

static PlRange outputs(PlOp *op) {
    return pl_op_attr(op, "wrong") ? (PlRange){1, 2} : pl_op_operand_group(op, "outputs");
}

static const PlDestinationStyle into_outputs = {outputs};

static void result_has_the_sizes_of_its_init(void **state) {
    static const PlOpDef fill = {.name = "toy.fill",
                                 .signature = "(outputs: any*) -> (results: any*)"};
    add_op(&fill);
    attach("toy.fill", PL_DESTINATION_STYLE, &into_outputs);
    PlOp *module = parse("func.func @f(%n: index) -> index {\n"
                         "  %zero = arith.constant 0 : index\n"
                         "  %init = tensor.empty(%n) : tensor<?xi8>\n"
                         "  %0 = \"toy.fill\"(%init) : (tensor<?xi8>) -> tensor<?xi8>\n"
                         "  %size = tensor.dim %0, %zero : tensor<?xi8>\n"
                         "  return %size : index\n"
                         "}");
    run_passes(module, "canonicalize");
    assert_contains(op_text(module), "return %arg0 : index");
    assert_refused(is_refused("\"toy.fill\"() {wrong} : () -> ()"), "not among its operands");
    assert_refused(is_refused("\"toy.fill\"() : () -> tensor<?xi8>"),
                   "the tensors among its inits");
}

static void wrong_methods_on_a_built_in_op_are_an_error(void **state) {
    PlOp *module = parse("%0 = arith.constant 0 : i1");
    attach("arith.constant", PL_DESTINATION_STYLE, &(PlDestinationStyle){0});
    assert_refused(pl_op_verify(context, module), "lacks one of its methods");
}

// Structured ops

static PlAttr *maps_in_attribute(PlOp *op) {
    return pl_op_attr(op, "maps");
}

#define SUM_WITH(maps)                                              \
    "func.func @f(%in: memref<4xf32>, %out: memref<f32>) {\n"       \
    "  \"toy.sum\"(%in, %out) ({\n"                                 \
    "  ^body(%x: f32, %sum: f32):\n"                                \
    "    %0 = arith.addf %x, %sum : f32\n"                          \
    "    linalg.yield %0 : f32\n"                                   \
    "  }) {maps = " maps "} : (memref<4xf32>, memref<f32>) -> ()\n" \
    "  return\n"                                                    \
    "}"

static void structured_op_is_lowered_by_linalg(void **state) {
    static const PlOpDef sum = {.name = "toy.sum",
                                .signature = "(input: any, outputs: any*) [body: block]"};
    static const char text[] = SUM_WITH("[affine_map<(i) -> (i)>, affine_map<(i) -> ()>]");
    add_op(&sum);
    attach("toy.sum", PL_STRUCTURED, &(PlStructured){maps_in_attribute});
    assert_refused(is_refused(text), "destination style");
    attach("toy.sum", PL_DESTINATION_STYLE, &into_outputs);
    assert_refused(is_refused(SUM_WITH("[1, 2]")), "0 indexing maps");

    PlOp *looped = parse(text), *generalized = parse(text);
    run_passes(looped, "convert-linalg-to-loops");
    assert_int_equal(count_ops(looped, "scf.for"), 1);
    run_passes(generalized, "linalg-generalize-named-ops");
    assert_contains(op_text(generalized), "iterator_types = [\"reduction\"]");
    PlOp *generic = find_op(generalized, "linalg.generic");
    const PlStructured *methods = pl_op_interface(generic, PL_STRUCTURED);
    assert_ptr_equal(methods->indexing_maps(generic), pl_op_attr(generic, "indexing_maps"));
}

// Masks and parallel updates

static PlType *mask_in_attribute(PlOp *op) {
    return pl_attr_as_type(pl_op_attr(op, "mask"));
}

static void maskable_op_stands_in_a_mask(void **state) {
    static const PlOpDef poke = {.name = "toy.poke"};
    add_op(&poke);
    attach("toy.poke", PL_MASKABLE, &(PlMaskable){mask_in_attribute});
    parse("func.func @f(%m: vector<4xi1>) {\n"
          "  vector.mask %m { \"toy.poke\"() {mask = vector<4xi1>} : () -> () } : vector<4xi1>\n"
          "  return\n"
          "}");
    assert_refused(is_refused("\"toy.poke\"() : () -> ()"), "no vector of i1");
}

static void update_stands_in_a_parallel_loop(void **state) {
    static const PlOpDef update = {.name = "toy.update", .signature = "(targets: any*)"};
    add_op(&update);
    attach("toy.update", PL_PARALLEL_UPDATE, &(PlParallelUpdate){0});
    parse("%t = tensor.empty() : tensor<4xi8>\n"
          "scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xi8> {\n"
          "  scf.forall.in_parallel { \"toy.update\"(%o) : (tensor<4xi8>) -> () }\n"
          "}");
    assert_refused(is_refused("\"toy.update\"() : () -> ()"), "no operand #0 to update");
}

// Loops and cycles

static bool says_so(PlOp *loop) {
    return pl_op_attr(loop, "entered") != NULL;
}

static void op_that_may_trap_leaves_only_an_entered_loop(void **state) {
    static const PlOpDef loop = {
        .name = "toy.loop", .signature = "[body: block]", .traits = PL_LOOP | PL_NO_TERMINATOR};
    add_op(&loop);
    attach("toy.loop", PL_LOOP_ENTRY, &(PlLoopEntry){says_so});
    PlOp *module = parse("func.func @f(%t: tensor<?xi8>, %i: index) {\n"
                         "  \"toy.loop\"() ({ tensor.extract %t[%i] : tensor<?xi8> }) : () -> ()\n"
                         "  return\n"
                         "}");
    PlOp *extract = find_op(module, "tensor.extract");
    run_passes(module, "loop-invariant-code-motion");
    assert_string_equal(pl_op_name(pl_op_parent(extract)), "toy.loop");
    assert_ok(pl_op_set_attr(context, pl_op_parent(extract), "entered", pl_attr_unit(context)));
    run_passes(module, "loop-invariant-code-motion");
    assert_string_equal(pl_op_name(pl_op_parent(extract)), "func.func");
}

static bool count_try(PlBuilder *builder, PlOp *op, void *count) {
    ++*(int *)count;
    return false;
}

static int tries_on_a_cycle(const PlOpDef *wire) {
    int count = 0;
    add_op(wire);
    PlPattern pattern = {PL_VERSION, "count", wire->name, .rewrite = count_try, &count};
    PlOp *module = parse("%0 = \"toy.wire\"(%1) : (i1) -> i1\n%1 = \"toy.wire\"(%0) : (i1) -> i1");
    assert_ok(pl_apply_patterns(context, module, PL_LIST(PlPattern, &pattern)));
    return count;
}

static void no_pattern_runs_on_a_cycle_of_acyclic_ops(void **state) {
    static const PlOpDef wire = {"toy.wire", .signature = "(a: i1) -> (b: i1)",
                                 .traits = PL_ACYCLIC};
    assert_int_equal(tries_on_a_cycle(&wire), 0);
}

static void patterns_run_on_a_cycle_of_other_ops(void **state) {
    static const PlOpDef wire = {"toy.wire", .signature = "(a: i1) -> (b: i1)"};
    assert_int_equal(tries_on_a_cycle(&wire), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(result_has_the_sizes_of_its_init),
        TEST(wrong_methods_on_a_built_in_op_are_an_error),
        TEST(structured_op_is_lowered_by_linalg),
        TEST(maskable_op_stands_in_a_mask),
        TEST(update_stands_in_a_parallel_loop),
        TEST(op_that_may_trap_leaves_only_an_entered_loop),
        TEST(no_pattern_runs_on_a_cycle_of_acyclic_ops),
        TEST(patterns_run_on_a_cycle_of_other_ops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
