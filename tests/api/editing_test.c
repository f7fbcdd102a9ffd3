// Changing IR in place, copying it with a mapping, and asking about order, dominance and effects.
#include "support.h"

static const char diamond[] = "func.func @f(%c: i1, %x: i32, %m: memref<i32>) -> i32 {\n"
                              "  %0 = memref.load %m[] : memref<i32>\n"
                              "  cf.cond_br %c, ^left, ^join(%0 : i32)\n"
                              "^left:\n"
                              "  %1 = arith.addi %x, %0 : i32\n"
                              "  %2 = arith.divui %1, %x : i32\n"
                              "  cf.br ^join(%2 : i32)\n"
                              "^join(%y: i32):\n"
                              "  return %y : i32\n"
                              "}";

static PlValue *argument(PlOp *module, size_t index) {
    return pl_block_argument(body_of(find_op(module, "func.func")), index);
}

// Changing

static void types_successors_and_locations_can_be_set(void **state) {
    PlOp *module = parse(diamond), *branch = find_op(module, "cf.br");
    PlLocation place = pl_location_in_file(context, "a", 1, 2);
    assert_ok(pl_value_set_type(context, argument(module, 1), pl_type_index(context)));
    assert_ptr_equal(pl_value_type(argument(module, 1)), pl_type_index(context));
    assert_ok(pl_op_set_successor(context, branch, 0, pl_op_block(branch)));
    assert_ptr_equal(pl_op_successor(branch, 0), pl_op_block(branch));
    assert_ok(pl_op_set_location(context, branch, place));
    assert_int_equal(pl_op_location(branch), place);
    assert_ok(pl_value_set_location(context, argument(module, 0), place));
    assert_int_equal(pl_value_location(argument(module, 0)), place);
}

static void arguments_are_inserted_and_erased(void **state) {
    PlBlock *join = pl_op_block(find_op(parse(diamond), "func.return"));
    PlValue *old = pl_block_argument(join, 0);
    assert_non_null(pl_block_insert_argument(context, join, 0, i32()));
    assert_int_equal(pl_value_index(old), 1);
    assert_refused(pl_block_erase_argument(context, join, 1), "an argument that is unused");
    assert_refused(!pl_block_insert_argument(context, join, 3, i32()), "no argument #3");
    assert_ok(pl_block_erase_argument(context, join, 0));
    assert_ptr_equal(pl_block_argument(join, 0), old);
}

static void operand_groups_have_names(void **state) {
    PlOp *module = parse(diamond), *branch = find_op(module, "cf.cond_br");
    PlValue *x = argument(module, 1);
    assert_ok(pl_op_set_operand_group(context, branch, "trueDestOperands", PL_VALUES(x, x)));
    PlRange others = pl_op_operand_group(branch, "falseDestOperands");
    assert_int_equal(others.start, 3);
    assert_int_equal(others.count, 1);
    assert_int_equal(pl_op_operand_group(branch, "other").count, 0);
    assert_int_equal(pl_op_result_group(find_op(module, "arith.addi"), "result").count, 1);
    assert_refused(pl_op_set_operand_group(context, branch, "condition", PL_VALUES(x, x)),
                   "the group 'condition' cannot have 2 operands");
}

static void op_whose_inner_value_escapes_is_not_erased(void **state) {
    PlOp *module = parse(diamond), *inner = find_op(module, "arith.addi");
    PlBuilder *builder = builder_before(find_op(module, "func.func"));
    assert_non_null(pl_build_copy(builder, inner));
    assert_refused(pl_op_erase(context, find_op(module, "func.func")), "nothing outside it uses");
}

static void no_pass_runs_while_an_op_in_no_block_uses_a_value(void **state) {
    PlOp *module = parse(diamond);
    PlOp *stray = pl_build_copy(pl_builder_create(context), find_op(module, "arith.addi"));
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, "sccp"));
    assert_ok(pl_op_verify(context, module));
    assert_refused(pl_pipeline_run(pipeline, module), "an op that stands in no block");
    assert_ok(pl_op_erase(context, stray));
    assert_ok(pl_pipeline_run(pipeline, module));
}

static void op_is_not_verified_against_a_malformed_parent(void **state) {
    PlOp *module = parse(diamond), *last = find_op(module, "func.return");
    assert_ok(pl_op_set_attr(context, pl_op_parent(last), "function_type", i32_attr(1)));
    assert_refused(pl_op_verify(context, last), "the 'func.func' around the op does not fit");
    assert_refused(!pl_op_is_speculatable(context, last), "the 'func.func' around the op");
}

static void call_is_not_verified_against_a_malformed_callee(void **state) {
    PlOp *module = parse("func.func private @f()\nfunc.func @g() { call @f() : () -> () return }");
    assert_ok(pl_op_set_attr(context, find_op(module, "func.func"), "function_type", NULL));
    assert_refused(pl_op_verify(context, find_op(module, "func.call")), "that is referred to");
}

// Copying

static void mapping_carries_a_run_of_copies(void **state) {
    PlOp *module = parse(diamond), *add = find_op(module, "arith.addi");
    PlBuilder *builder = builder_before(find_op(module, "cf.br"));
    PlValue *loaded = pl_op_operand(add, 1);
    PlMapping *mapping = pl_mapping_create(context);
    assert_ok(pl_mapping_set(mapping, argument(module, 1), loaded));
    PlOp *sum = pl_build_mapped_copy(builder, add, mapping);
    PlOp *quotient = pl_build_mapped_copy(builder, pl_op_next(add), mapping);
    assert_ptr_equal(pl_op_operand(quotient, 0), pl_op_result(sum, 0));
    assert_ptr_equal(pl_op_operand(quotient, 1), loaded);
    assert_ok(pl_op_erase(context, quotient));
    assert_ok(pl_op_erase(context, sum));
    assert_null(pl_mapping_get(mapping, pl_op_result(add, 0)));
    pl_mapping_destroy(mapping);
}

static void copy_of_a_region_drops_mapped_arguments(void **state) {
    PlOp *module = parse(diamond), *function = find_op(module, "func.func");
    PlOp *scope = pl_build(builder_before(function), PL_OP("scf.execute_region"));
    PlMapping *mapping = pl_mapping_create(context);
    assert_ok(pl_mapping_set(mapping, argument(module, 1), argument(module, 1)));
    assert_ok(
        pl_region_copy_blocks(context, pl_op_region(function, 0), pl_op_region(scope, 0), mapping));
    assert_int_equal(pl_block_argument_count(body_of(scope)), 2);
    assert_ptr_equal(pl_op_operand(find_op(scope, "arith.addi"), 0), argument(module, 1));
    assert_ptr_equal(pl_mapping_get(mapping, argument(module, 2)),
                     pl_block_argument(body_of(scope), 1));
    assert_ptr_equal(pl_op_successor(find_op(scope, "cf.br"), 0),
                     pl_op_block(find_op(scope, "func.return")));
    pl_mapping_destroy(mapping);
}

// Symbols

static void symbol_gets_a_free_name_and_its_uses(void **state) {
    PlOp *module = parse("func.func private @f()\n"
                         "func.func @g() attributes {deep = [{to = @f}]} {\n"
                         "  call @f() : () -> ()\n"
                         "  return\n"
                         "}");
    PlOp *original = find_op(module, "func.func");
    PlOp *copy = pl_build_copy(pl_builder_create(context), original);
    PlAttr *reference = pl_builder_insert_symbol(builder_before(original), copy);
    assert_string_equal(attr_text(reference), "@f_0");
    assert_ok(pl_symbol_replace_uses(context, original, pl_attr_as_string(reference), module));
    assert_ok(pl_op_erase(context, original));
    assert_ok(pl_op_verify(context, module));
    assert_contains(op_text(module), "{deep = [{to = @f_0}]} {\n    call @f_0()");
}

// Asking

static void predecessors_are_the_uses_of_a_block(void **state) {
    PlOp *module = parse(diamond);
    size_t count = 0;
    for (PlUse *edge = pl_block_first_use(pl_op_block(find_op(module, "func.return"))); edge;
         edge = pl_use_next(edge), count++)
        assert_int_equal(pl_use_index(edge), pl_use_op(edge) == find_op(module, "cf.cond_br"));
    assert_int_equal(count, 2);
}

static void order_and_dominance(void **state) {
    PlOp *module = parse(diamond), *load = find_op(module, "memref.load");
    PlOp *add = find_op(module, "arith.addi"), *last = find_op(module, "func.return");
    assert_true(pl_op_is_before(add, pl_op_next(add)));
    assert_false(pl_op_is_before(load, add));
    assert_true(pl_op_dominates(context, load, last));
    assert_false(pl_op_dominates(context, add, last));
    assert_false(pl_value_dominates(context, pl_op_result(add, 0), last));
    assert_true(pl_value_dominates(context, argument(module, 0), last));
    assert_true(pl_block_dominates(context, body_of(module), pl_op_block(add)));
    assert_false(pl_block_dominates(context, pl_op_block(add), pl_op_block(last)));
}

static void effects_and_speculation(void **state) {
    PlOp *module = parse(diamond), *load = find_op(module, "memref.load");
    assert_int_equal(pl_op_effects(context, load, NULL), PL_EFFECT_READ);
    assert_int_equal(pl_op_effects(context, load, argument(module, 2)), PL_EFFECT_READ);
    assert_int_equal(pl_op_effects(context, load, argument(module, 1)), 0);
    assert_int_equal(pl_op_effects(context, module, NULL), PL_EFFECTS_UNKNOWN);
    assert_true(pl_op_is_speculatable(context, find_op(module, "arith.addi")));
    assert_false(pl_op_is_speculatable(context, find_op(module, "arith.divui")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(types_successors_and_locations_can_be_set),
        TEST(arguments_are_inserted_and_erased),
        TEST(operand_groups_have_names),
        TEST(op_whose_inner_value_escapes_is_not_erased),
        TEST(no_pass_runs_while_an_op_in_no_block_uses_a_value),
        TEST(op_is_not_verified_against_a_malformed_parent),
        TEST(call_is_not_verified_against_a_malformed_callee),
        TEST(mapping_carries_a_run_of_copies),
        TEST(copy_of_a_region_drops_mapped_arguments),
        TEST(symbol_gets_a_free_name_and_its_uses),
        TEST(predecessors_are_the_uses_of_a_block),
        TEST(order_and_dominance),
        TEST(effects_and_speculation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
