// A builder's insertion point follows the IR.
#include "support.h"

static const char three_ops[] = "func.func @f(%x: i32) -> i32 {\n"
                                "  %0 = arith.addi %x, %x : i32\n"
                                "  %1 = arith.subi %x, %x : i32\n"
                                "  %2 = arith.muli %x, %x : i32\n"
                                "  return %0 : i32\n"
                                "}";

static PlOp *build_seven(PlBuilder *builder) {
    return pl_build(builder,
                    PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", i32_attr(7)})));
}

static void point_passes_an_erased_or_detached_op(void **state) {
    PlOp *module = parse(three_ops), *mul = find_op(module, "arith.muli");
    PlBuilder *builder = builder_before(find_op(module, "arith.subi"));
    assert_ok(pl_op_erase(context, pl_builder_next_op(builder)));
    assert_ptr_equal(pl_op_next(build_seven(builder)), mul);
    assert_ok(pl_op_detach(context, mul));
    assert_ptr_equal(pl_op_next(build_seven(builder)), find_op(module, "func.return"));
    assert_ok(pl_op_erase(context, mul));
    assert_ok(pl_op_verify(context, module));
    assert_int_equal(count_ops(module, "arith.constant"), 2);
}

static void point_comes_to_the_end_of_its_block(void **state) {
    PlOp *last = find_op(parse(three_ops), "func.return");
    PlBlock *block = pl_op_block(last);
    PlBuilder *builder = builder_before(last);
    assert_ok(pl_op_erase(context, last));
    assert_ptr_equal(pl_builder_block(builder), block);
    assert_null(pl_builder_next_op(builder));
    PlOp *built = build_seven(builder);
    assert_ptr_equal(built, pl_block_last_op(block));
}

static void point_goes_along_with_a_split(void **state) {
    PlOp *module = parse(three_ops), *mul = find_op(module, "arith.muli");
    PlBlock *first = pl_op_block(mul);
    PlBuilder *builder = builder_before(mul);
    PlBlock *second = pl_block_split(context, find_op(module, "arith.subi"));
    PlOp *built = build_seven(builder);
    assert_ptr_equal(pl_op_block(built), second);
    assert_ptr_equal(pl_op_next(built), mul);
    assert_ptr_equal(pl_block_last_op(first), find_op(module, "arith.addi"));
}

static void building_in_an_erased_block_is_an_error(void **state) {
    PlOp *module = parse(three_ops), *function = find_op(module, "func.func");
    PlBuilder *inside = builder_before(find_op(module, "arith.muli"));
    PlBuilder *at_end = pl_builder_create(context);
    assert_ok(pl_builder_move(at_end, body_of(function), NULL));
    assert_ok(pl_op_erase(context, function));
    assert_null(pl_builder_block(inside));
    assert_refused(!build_seven(inside), "insertion point has been erased");
    assert_refused(!build_seven(at_end), "insertion point has been erased");
    assert_ok(pl_builder_move(inside, body_of(module), NULL));
    assert_non_null(build_seven(inside));
}

static bool replace_and_then_build(PlBuilder *builder, PlOp *op, void *user_data) {
    assert_ok(pl_op_replace(context, op, PL_VALUES(pl_op_operand(op, 0))));
    PlOp *built = build_seven(builder);
    assert_ok(pl_op_set_operand(context, pl_block_last_op(pl_op_block(built)), 0,
                                pl_op_result(built, 0)));
    return true;
}

static void pattern_may_build_after_replacing_its_root(void **state) {
    static const PlPattern pattern = {PL_VERSION, "late", "arith.addi",
                                      .rewrite = replace_and_then_build};
    PlOp *module = parse(three_ops);
    assert_ok(pl_apply_patterns(context, module, PL_LIST(PlPattern, &pattern)));
    assert_ok(pl_op_verify(context, module));
    assert_int_equal(integer_behind(pl_op_operand(find_op(module, "func.return"), 0)), 7);
}

static void point_follows_what_a_pass_erases(void **state) {
    PlOp *module = parse(three_ops);
    PlBuilder *builder = builder_before(find_op(module, "arith.subi"));
    run_passes(module, "canonicalize");
    assert_ptr_equal(pl_builder_next_op(builder), find_op(module, "func.return"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(point_passes_an_erased_or_detached_op),
        TEST(point_comes_to_the_end_of_its_block),
        TEST(point_goes_along_with_a_split),
        TEST(building_in_an_erased_block_is_an_error),
        TEST(pattern_may_build_after_replacing_its_root),
        TEST(point_follows_what_a_pass_erases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
