// Building, reading, changing and writing IR.
#include "support.h"

static const char branches[] = "func.func @f(%x: i32, %c: i1) -> i32 {\n"
                               "  %sum = arith.addi %x, %x {tag} : i32\n"
                               "  cf.cond_br %c, ^yes(%sum : i32), ^no\n"
                               "^yes(%y: i32):\n"
                               "  return %y : i32\n"
                               "^no:\n"
                               "  %r = call @f(%x, %c) : (i32, i1) -> i32\n"
                               "  return %r : i32\n"
                               "}";

static void function_is_built_from_nothing(void **state) {
    PlBuilder *builder = pl_builder_create(context);
    PlOp *module = pl_build(builder, PL_OP("builtin.module"));
    assert_ok(pl_builder_move(
        builder, pl_region_add_block(context, pl_op_region(module, 0), (PlTypes){0}), NULL));
    PlType *type =
        pl_type_function(context, PL_TYPES(i32()), PL_TYPES(pl_type_integer(context, 1)));
    PlOp *function = pl_build(
        builder, PL_OP("func.func", .attrs = PL_NAMED_ATTRS(
                                        {"sym_name", pl_attr_string(context, pl_string("f"))},
                                        {"function_type", pl_attr_of_type(context, type)})));
    PlBlock *entry = pl_region_add_block(context, pl_op_region(function, 0), PL_TYPES(i32()));
    assert_ok(pl_builder_move(builder, entry, NULL));
    pl_builder_set_location(builder, pl_location_in_file(context, "f.c", 3, 9));
    PlValue *x = pl_block_argument(entry, 0);
    PlAttr *less = pl_attr_enum(context, "arith.cmpi_predicate", "slt");
    PlOp *compare = pl_build(builder, PL_OP("arith.cmpi", .operands = PL_VALUES(x, x),
                                            .attrs = PL_NAMED_ATTRS({"predicate", less})));
    pl_build(builder, PL_OP("func.return", .operands = PL_VALUES(pl_op_result(compare, 0))));
    pl_builder_destroy(builder);

    Text text = {0};
    PlPrintOptions options = {PL_VERSION, .local_scope = true, .debug_info = true};
    assert_ok(pl_op_verify(context, module));
    assert_ok(pl_op_print(context, compare, &options, append_text, &text));
    assert_string_equal(text.data, "%0 = arith.cmpi slt, %arg0, %arg0 : i32 loc(\"f.c\":3:9)");
}

static void structure_is_read(void **state) {
    PlOp *module = parse(branches);
    PlOp *function = pl_block_first_op(body_of(module));
    PlBlock *entry = body_of(function);
    PlOp *sum = pl_block_first_op(entry);
    PlOp *branch = pl_block_last_op(entry);
    assert_ptr_equal(pl_op_context(sum), context);
    assert_ptr_equal(pl_region_op(pl_block_region(entry)), function);
    assert_null(pl_op_block(module));
    assert_int_equal(pl_op_region_count(function), 1);
    assert_int_equal(pl_block_argument_count(entry), 2);
    assert_int_equal(pl_op_successor_count(branch), 2);
    assert_ptr_equal(pl_op_successor(branch, 0), pl_block_next(entry));
    assert_ptr_equal(pl_op_attr(sum, "tag"), pl_attr_unit(context));
    assert_string_equal(attr_text(pl_op_attr(sum, "overflowFlags")), "#arith.overflow<none>");
    assert_null(pl_op_attr(sum, "absent"));

    PlOp *call = find_op(module, "func.call");
    assert_ptr_equal(pl_op_find_symbol(context, call, pl_op_attr(call, "callee")), function);
    assert_null(pl_op_find_symbol(context, call, pl_attr_symbol(context, pl_string("g"))));
}

static void values_and_uses_are_read(void **state) {
    PlOp *module = parse(branches);
    PlValue *condition = pl_op_operand(find_op(module, "cf.cond_br"), 0);
    assert_null(pl_value_op(condition));
    assert_null(pl_value_constant(condition));
    assert_int_equal(pl_value_index(condition), 1);
    assert_int_equal(pl_type_width(pl_value_type(condition)), 1);
    PlUse *newest = pl_value_first_use(condition);
    assert_ptr_equal(pl_use_op(newest), find_op(module, "func.call"));
    assert_int_equal(pl_use_index(newest), 1);
    assert_null(pl_use_next(pl_use_next(newest)));
}

static void each_change_is_heard(void **state) {
    PlOp *module = parse(branches);
    PlOp *sum = find_op(module, "arith.addi");
    PlValue *x = pl_op_operand(sum, 0);
    start_listening();
    PlOp *copy = pl_build_copy(builder_before(sum), sum);
    PlValue *twice = pl_op_result(copy, 0);
    assert_ok(pl_op_set_operand(context, sum, 1, twice));
    assert_ok(pl_op_set_operands(context, sum, PL_VALUES(x, twice)));
    assert_ok(pl_op_set_attr(context, copy, "tag", NULL));
    assert_string_equal(take_events(), "+arith.addi ~arith.addi ~arith.addi");
    assert_contains(op_text(module),
                    "%0 = arith.addi %arg0, %arg0 : i32\n    %1 = arith.addi %arg0, %0 {tag}");

    assert_ok(pl_op_replace(context, sum, PL_VALUES(twice)));
    assert_ok(pl_value_replace_uses(context, twice, x));
    assert_string_equal(take_events(), "~cf.cond_br -arith.addi ~cf.cond_br");
    assert_ok(pl_op_erase(context, pl_op_parent(copy)));
    assert_contains(take_events(), "-arith.addi -func.func");
}

static void blocks_are_split_moved_and_inlined(void **state) {
    PlOp *module = parse(branches);
    PlOp *function = find_op(module, "func.func");
    Text before = {0};
    assert_ok(pl_op_print(context, module, NULL, append_text, &before));
    PlBlock *entry = body_of(function);
    PlBlock *tail = pl_block_split(context, pl_block_last_op(entry));
    assert_ptr_equal(pl_block_next(entry), tail);
    assert_refused(pl_op_verify(context, module), "terminator");

    PlBuilder *builder = pl_builder_create(context);
    PlOp *holder = pl_build(builder, PL_OP("scf.execute_region"));
    assert_ok(pl_region_move_blocks(context, pl_op_region(function, 0), pl_op_region(holder, 0)));
    assert_null(body_of(function));
    assert_ok(pl_region_move_blocks(context, pl_op_region(holder, 0), pl_op_region(function, 0)));
    assert_ok(pl_builder_move(builder, entry, NULL));
    assert_ok(pl_builder_inline(builder, tail, (PlValues){0}));
    assert_string_equal(op_text(module), before.data);
}

static void invalid_op_is_written_in_generic_form(void **state) {
    PlOp *module = parse(branches);
    assert_ok(pl_op_set_operands(context, find_op(module, "arith.addi"), (PlValues){0}));
    assert_contains(op_text(module), "\"arith.addi\"()");
}

static bool refuse_output(const char *data, size_t length, void *user_data) {
    return false;
}

static void reading_and_writing_can_fail(void **state) {
    assert_refused(pl_op_print(context, parse(branches), NULL, refuse_output, NULL),
                   "output was refused");
    PlSource source = {PL_VERSION, "bad.mlir", pl_string("func.func @f() -> i32 { return }")};
    assert_refused(!pl_op_parse(context, &source), "'func.return' op");
    assert_ok(pl_context_status(context));
}

static void module_is_written_as_llvm_ir(void **state) {
    PlOp *module = parse(branches);
    Text text = {0};
    assert_refused(pl_op_emit_llvm(context, module, append_text, &text), "func.func");
    run_passes(module, "convert-to-llvm");
    assert_ok(pl_op_emit_llvm(context, module, append_text, &text));
    assert_contains(text.data, "define i32 @f(i32");
}

static void blocks_gain_arguments_and_are_erased(void **state) {
    PlBlock *entry = body_of(find_op(parse("func.func @f() {\n"
                                           "  return\n"
                                           "^first: %k = arith.constant 1 : i32\n"
                                           "  return\n"
                                           "^second: %0 = arith.addi %k, %k : i32\n"
                                           "  cf.br ^second\n"
                                           "}"),
                                     "func.func"));
    PlBlock *first = pl_block_next(entry);
    PlValue *argument = pl_block_add_argument(context, first, i32());
    assert_ptr_equal(pl_block_argument(first, 0), argument);
    assert_refused(pl_block_erase(context, first), "pl_block_erase: needs a block that nothing");
    assert_ok(pl_block_erase(context, pl_block_next(first)));
    assert_ok(pl_block_erase(context, first));
    assert_null(pl_block_next(entry));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(function_is_built_from_nothing),
        TEST(structure_is_read),
        TEST(values_and_uses_are_read),
        TEST(each_change_is_heard),
        TEST(blocks_are_split_moved_and_inlined),
        TEST(invalid_op_is_written_in_generic_form),
        TEST(reading_and_writing_can_fail),
        TEST(module_is_written_as_llvm_ir),
        TEST(blocks_gain_arguments_and_are_erased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
