// The folder: one op for each constant in each insertion region.
#include "support.h"

static const char loop[] = "func.func @f(%n: index) {\n"
                           "  scf.for %i = %n to %n step %n {\n"
                           "    %a = arith.constant 7 : i32\n"
                           "    %b = arith.constant 7 : i32\n"
                           "    %sum = arith.addi %a, %b : i32\n"
                           "    vector.print %sum : i32\n"
                           "  }\n"
                           "  return\n"
                           "}\n"
                           "func.func @g() { return }";

static PlValue *constant_in(PlFolder *folder, PlOp *user, int64_t value) {
    return pl_folder_constant(folder, pl_op_block(user), "arith.addi", i32_attr(value), i32());
}

static void one_constant_for_each_insertion_region(void **state) {
    PlOp *module = parse(loop);
    PlOp *function = find_op(module, "func.func");
    PlFolder *folder = pl_folder_create(context);
    start_listening();
    PlValue *inner = constant_in(folder, find_op(module, "scf.yield"), 1);
    assert_ptr_equal(pl_value_op(inner), pl_block_first_op(body_of(function)));
    assert_ptr_equal(constant_in(folder, find_op(module, "func.return"), 1), inner);
    assert_string_equal(take_events(), "+arith.constant");
    assert_ptr_not_equal(constant_in(folder, find_op(pl_op_next(function), "func.return"), 1),
                         inner);
    pl_folder_destroy(folder);
    assert_ok(pl_op_verify(context, module));
}

static void dialects_that_build_the_same_op_share_it(void **state) {
    PlBlock *block = body_of(find_op(parse(loop), "func.func"));
    PlFolder *folder = pl_folder_create(context);
    PlType *index = pl_type_index(context);
    PlAttr *one = pl_attr_integer(context, index, 1);
    PlValue *shared = pl_folder_constant(folder, block, "affine.apply", one, index);
    assert_ptr_equal(pl_folder_constant(folder, block, "vector.extract", one, index), shared);
    PlValue *own = pl_folder_constant(folder, block, "index.add", one, index);
    assert_string_equal(pl_op_name(pl_value_op(own)), "index.constant");
}

static void decline_is_no_error(void **state) {
    PlBlock *block = body_of(find_op(parse(loop), "func.func"));
    PlFolder *folder = pl_folder_create(context);
    assert_null(pl_folder_constant(folder, block, "arith.addi", pl_attr_unit(context), i32()));
    assert_string_equal(take_diagnostics(), "");
}

static void erased_constant_is_forgotten(void **state) {
    PlOp *end = find_op(parse(loop), "func.return");
    PlFolder *folder = pl_folder_create(context);
    PlValue *kept = constant_in(folder, end, 2);
    assert_ok(pl_op_erase(context, pl_value_op(constant_in(folder, end, 1))));
    start_listening();
    assert_int_equal(integer_behind(constant_in(folder, end, 1)), 1);
    assert_ptr_equal(constant_in(folder, end, 2), kept);
    assert_string_equal(take_events(), "+arith.constant");
}

static void constant_that_a_pass_erases_is_forgotten(void **state) {
    PlOp *module = parse(loop);
    PlOp *end = find_op(module, "func.return");
    PlFolder *folder = pl_folder_create(context);
    constant_in(folder, end, 1);
    run_passes(module, "canonicalize");
    start_listening();
    assert_int_equal(integer_behind(constant_in(folder, end, 1)), 1);
    assert_string_equal(take_events(), "+arith.constant");
}

static void changed_or_moved_constant_is_not_handed_out(void **state) {
    PlOp *module = parse(loop);
    PlOp *end = find_op(module, "func.return");
    PlFolder *folder = pl_folder_create(context);
    assert_ok(
        pl_op_set_attr(context, pl_value_op(constant_in(folder, end, 1)), "value", i32_attr(9)));
    PlValue *moved = constant_in(folder, end, 1);
    assert_int_equal(integer_behind(moved), 1);
    assert_ok(pl_builder_insert(builder_before(find_op(module, "scf.yield")), pl_value_op(moved)));
    assert_ptr_equal(pl_value_block(constant_in(folder, end, 1)), pl_op_block(end));
}

static void adopts_hoists_and_merges(void **state) {
    PlOp *module = parse(loop);
    PlOp *first = find_op(module, "arith.constant");
    PlOp *second = pl_op_next(first);
    PlOp *sum = pl_op_next(second);
    PlFolder *folder = pl_folder_create(context);
    uint32_t outcome = 0;
    assert_ok(pl_folder_fold(folder, first, &outcome));
    assert_int_equal(outcome, 0);
    assert_ptr_equal(pl_op_parent(first), find_op(module, "func.func"));
    assert_int_equal(pl_op_location(first), PL_UNKNOWN_LOCATION);

    assert_ok(pl_folder_fold(folder, second, &outcome));
    assert_true(outcome & PL_FOLD_REPLACES_OP);
    assert_ptr_equal(pl_op_operand(sum, 1), pl_op_result(first, 0));

    assert_ok(pl_folder_fold(folder, sum, &outcome));
    assert_true(outcome & PL_FOLD_REPLACES_OP);
    PlOp *print = find_op(module, "vector.print");
    assert_ptr_equal(pl_op_operand(print, 0), constant_in(folder, print, 14));
}

static void builder_takes_its_constants_from_the_folder(void **state) {
    PlOp *module = parse(loop);
    PlOp *end = find_op(module, "scf.yield");
    PlFolder *folder = pl_folder_create(context);
    PlBuilder *builder = builder_before(end);
    assert_ok(pl_builder_set_folder(builder, folder));
    const PlOpSpec *spec = PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", i32_attr(2)}));
    PlValue *two = pl_build_value(builder, spec);
    assert_ptr_equal(pl_build_value(builder, spec), two);
    PlValue *sum = pl_build_value(builder, PL_OP("arith.addi", .operands = PL_VALUES(two, two)));
    assert_ptr_equal(pl_build_value(builder, PL_OP("arith.muli", .operands = PL_VALUES(two, two))),
                     sum);
    assert_ptr_equal(pl_op_parent(pl_value_op(sum)), find_op(module, "func.func"));

    assert_ok(pl_builder_set_folder(builder, NULL));
    assert_ptr_not_equal(pl_build_value(builder, spec), two);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(one_constant_for_each_insertion_region),
        TEST(dialects_that_build_the_same_op_share_it),
        TEST(decline_is_no_error),
        TEST(erased_constant_is_forgotten),
        TEST(constant_that_a_pass_erases_is_forgotten),
        TEST(changed_or_moved_constant_is_not_handed_out),
        TEST(adopts_hoists_and_merges),
        TEST(builder_takes_its_constants_from_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
