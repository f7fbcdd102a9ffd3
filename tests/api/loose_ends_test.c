// A conversion whose patterns leave something pointing into erased IR fails, and changes nothing.
#include "support.h"

static const char program[] = "func.func @f(%x: i32) -> i32 {\n"
                              "  %0 = scf.execute_region -> i32 {\n"
                              "    cf.br ^next(%x : i32)\n"
                              "  ^next(%y: i32):\n"
                              "    %sum = arith.addi %y, %y : i32\n"
                              "    scf.yield %sum : i32\n"
                              "  }\n"
                              "  return %0 : i32\n"
                              "}";

typedef bool (*Rewrite)(PlBuilder *builder, PlOp *op, void *user_data);

static void assert_conversion_is_refused(const char *root, Rewrite rewrite, const char *cause) {
    PlOp *module = parse(program);
    Text before = {0};
    assert_ok(pl_op_print(context, module, NULL, append_text, &before));

    PlPattern pattern = {PL_VERSION, "wrong", root, .rewrite = rewrite};
    PlConversion *conversion = pl_conversion_create(context);
    assert_ok(pl_conversion_mark(conversion, "", PL_LEGAL));
    assert_ok(pl_conversion_mark(conversion, root, PL_ILLEGAL));
    assert_ok(pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &pattern), true));
    assert_refused(pl_conversion_apply(conversion, module, PL_CONVERT_FULL) == PL_ERROR, cause);
    assert_string_equal(op_text(module), before.data);
}

static bool replace_with_argument(PlOp *op) {
    PlValue *x = pl_block_argument(pl_op_block(op), 0);
    return pl_op_replace(context, op, PL_VALUES(x)) == PL_OK;
}

static bool erase_own_block(PlBuilder *builder, PlOp *op, void *user_data) {
    return pl_block_erase(context, pl_op_block(op)) == PL_OK;
}

static void branch_to_an_erased_block(void **state) {
    assert_conversion_is_refused("arith.addi", erase_own_block, "'cf.br' op branches to a block");
}

static bool hoist_then_replace(PlBuilder *builder, PlOp *op, void *user_data) {
    assert_ok(pl_builder_insert(builder, find_op(op, "arith.addi")));
    return replace_with_argument(op);
}

static void use_of_an_erased_argument(void **state) {
    assert_conversion_is_refused("scf.execute_region", hoist_then_replace,
                                 "'arith.addi' op uses a value that a pattern has erased");
}

static bool replace_with_inner_value(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValue *y = pl_op_operand(find_op(op, "arith.addi"), 0);
    assert_ok(pl_value_replace_uses(context, pl_op_result(op, 0), y));
    return pl_op_erase(context, op) == PL_OK;
}

static void replacement_from_an_erased_region(void **state) {
    assert_conversion_is_refused("scf.execute_region", replace_with_inner_value,
                                 "'func.return' op uses a value that a pattern has erased");
}

static bool replace_then_hoist(PlBuilder *builder, PlOp *op, void *user_data) {
    return replace_with_argument(op) && pl_builder_insert(builder, find_op(op, "cf.br")) == PL_OK;
}

static void op_out_of_an_erased_region(void **state) {
    assert_conversion_is_refused("scf.execute_region", replace_then_hoist, "was taken out");
}

static bool replace_then_take_blocks(PlBuilder *builder, PlOp *op, void *user_data) {
    PlRegion *outer = pl_block_region(pl_op_block(op));
    return replace_with_argument(op) &&
           pl_region_move_blocks(context, pl_op_region(op, 0), outer) == PL_OK;
}

static void blocks_out_of_an_erased_region(void **state) {
    assert_conversion_is_refused("scf.execute_region", replace_then_take_blocks, "was taken out");
}

static bool replace_then_build_inside(PlBuilder *builder, PlOp *op, void *user_data) {
    PlOp *sum = find_op(op, "arith.addi");
    return replace_with_argument(op) && pl_build_copy(builder_before(sum), sum);
}

static void op_into_an_erased_region(void **state) {
    assert_conversion_is_refused("scf.execute_region", replace_then_build_inside, "was put into");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(branch_to_an_erased_block),         TEST(use_of_an_erased_argument),
        TEST(replacement_from_an_erased_region), TEST(op_out_of_an_erased_region),
        TEST(blocks_out_of_an_erased_region),    TEST(op_into_an_erased_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
