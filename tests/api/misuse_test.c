// A null handle, a handle of another context or an index out of range is an error that names the
// call.
#include "support.h"

static const char text[] = "func.func @f(%x: i32) -> i32 {\n"
                           "  %0 = arith.addi %x, %x : i32\n"
                           "  return %0 : i32\n"
                           "}";

#define assert_names_call(part, call, ...) \
    assert_refused(call(__VA_ARGS__) == PL_ERROR, #call ": " part)
#define assert_gives_null(part, call, ...) \
    assert_refused(call(__VA_ARGS__) == NULL, #call ": " part)

static void null_first_argument_fails_silently(void **state) {
    uint32_t outcome = 0;
    assert_int_equal(pl_op_verify(NULL, NULL), PL_ERROR);
    assert_int_equal(pl_builder_move(NULL, NULL, NULL), PL_ERROR);
    assert_int_equal(pl_folder_fold(NULL, NULL, &outcome), PL_ERROR);
    assert_int_equal(pl_pipeline_run(NULL, NULL), PL_ERROR);
    assert_int_equal(pl_fold_set_result(NULL, 0, NULL), PL_ERROR);
    assert_null(pl_type_integer(NULL, 8));
    assert_null(pl_build(NULL, NULL));
    pl_builder_destroy(NULL);
    pl_folder_destroy(NULL);
    pl_pipeline_destroy(NULL);
    pl_context_destroy(NULL);
    assert_string_equal(take_diagnostics(), "");
}

static void null_handles(void **state) {
    PlOp *sum = find_op(parse(text), "arith.addi");
    PlBuilder *builder = builder_before(sum);
    assert_names_call("the op is null", pl_op_erase, context, NULL);
    assert_names_call("the value is null", pl_op_set_operand, context, sum, 0, NULL);
    assert_names_call("the block is null", pl_builder_move, builder, NULL, NULL);
    assert_names_call("the region is null", pl_region_move_blocks, context, NULL, NULL);
    assert_names_call("the type is null", pl_type_print, context, NULL, append_text, NULL);
    assert_names_call("needs a write function", pl_op_print, context, sum, NULL, NULL, NULL);
    assert_names_call("needs room", pl_op_fold, context, sum, false, NULL, NULL);
    assert_names_call("needs items", pl_op_set_operands, context, sum, (PlValues){NULL, 2});
    assert_gives_null("needs a spec", pl_build, builder, NULL);
    assert_gives_null("operand #0 is null", pl_build_value, builder,
                      PL_OP("arith.addi", .operands = PL_VALUES(NULL, NULL)));
    assert_gives_null("attribute #0 is null", pl_attr_array, context, PL_ATTRS(NULL));
}

static void handles_of_another_context(void **state) {
    PlContext *other = pl_context_create(NULL);
    PlOp *foreign = pl_op_parse(other, &(PlSource){PL_VERSION, .text = pl_string(text)});
    PlValue *value = pl_op_result(find_op(foreign, "arith.addi"), 0);
    PlOp *sum = find_op(parse(text), "arith.addi");
    PlBuilder *builder = builder_before(sum);
    assert_names_call("the op belongs to another context", pl_op_verify, context, foreign);
    assert_names_call("the op belongs to", pl_pipeline_run, pl_pipeline_create(context, NULL),
                      foreign);
    assert_names_call("value #0 belongs to", pl_op_replace, context, sum, PL_VALUES(value));
    assert_names_call("the block belongs to", pl_builder_move, builder, body_of(foreign), NULL);
    assert_names_call("the attribute belongs to", pl_op_set_attr, context, sum, "a",
                      pl_attr_unit(other));
    assert_names_call("needs a folder of its own", pl_builder_set_folder, builder,
                      pl_folder_create(other));
    assert_gives_null("the type belongs to", pl_attr_integer, context, pl_type_index(other), 1);
    pl_context_destroy(other);
}

static void out_of_range(void **state) {
    PlOp *sum = find_op(parse(text), "arith.addi");
    assert_names_call("there is no operand #2", pl_op_set_operand, context, sum, 2,
                      pl_op_operand(sum, 0));
    assert_names_call("there is no setting", pl_context_set, context, (PlSetting)99, 0);
    assert_names_call("needs a value for each result", pl_op_replace, context, sum, (PlValues){0});
    assert_gives_null("there is no IEEE type", pl_type_float, context, 24);
    assert_gives_null("", pl_type_integer, context, 1U << 24);
    assert_gives_null("", pl_type_shaped, context, PL_TYPE_TENSOR, PL_INTS(-2), i32());
}

static void changes_that_would_break_the_structure(void **state) {
    PlOp *module = parse(text);
    PlOp *function = find_op(module, "func.func");
    PlOp *sum = find_op(module, "arith.addi");
    PlBuilder *builder = builder_before(sum);
    assert_names_call("needs an op whose results are unused", pl_op_erase, context, sum);
    assert_names_call("needs values that outlive", pl_op_replace, context, sum,
                      PL_VALUES(pl_op_result(sum, 0)));
    assert_names_call("needs a place outside the op", pl_builder_insert, builder, function);
    assert_names_call("needs an op that stands in the block", pl_builder_move, builder,
                      body_of(module), sum);
    assert_names_call("needs a target outside", pl_region_move_blocks, context,
                      pl_op_region(module, 0), pl_op_region(function, 0));
    assert_names_call("needs a listener that was added", pl_context_remove_listener, context,
                      &(PlListener){PL_VERSION});
    assert_ok(pl_op_verify(context, module));
}

static void bad_specs(void **state) {
    PlOp *sum = find_op(parse(text), "arith.addi");
    PlValue *x = pl_op_operand(sum, 0);
    PlBuilder *builder = builder_before(sum);
    assert_gives_null("the dialect 'arith' has no op", pl_build, builder, PL_OP("arith.add"));
    assert_gives_null("'toy.op' is of no known dialect", pl_build, builder, PL_OP("toy.op"));
    assert_gives_null("'arith.addi' needs 2 operands", pl_build, builder, PL_OP("arith.addi"));
    assert_gives_null("'arith.cmpi' needs 'predicate'", pl_build, builder,
                      PL_OP("arith.cmpi", .operands = PL_VALUES(x, x)));
    assert_refused(!pl_build(builder, PL_OP("arith.extsi", .operands = PL_VALUES(x))),
                   "arith.extsi");
    assert_gives_null("needs a builder with an insertion point", pl_build_value,
                      pl_builder_create(context), PL_OP("arith.addi", .operands = PL_VALUES(x, x)));
}

// Whatever a user builds from a few values, the outcome is an op or an error.
static void any_op_with_any_operands(void **state) {
    PlOp *end =
        find_op(parse("func.func @f(%a: i32, %b: memref<4xf32>, %c: vector<2xf32>, %d: index,\n"
                      "             %e: tensor<?xf32>) { return }"),
                "func.return");
    PlBuilder *builder = builder_before(end);
    size_t refused_count = 0;
    for (size_t i = 0; pl_context_dialect(context, i); i++) {
        for (const PlOpDef *const *def = pl_context_dialect(context, i)->ops; def && *def; def++) {
            for (size_t choice = 0; choice < 50; choice++) {
                PlValue *value = pl_block_argument(pl_op_block(end), choice % 5);
                PlValues operands = {(PlValue *[]){value, value, value, value}, choice / 10};
                PlTypes types = {(PlType *[]){pl_value_type(value)}, choice / 5 % 2};
                bool is_built = pl_build_value(builder, PL_OP((*def)->name, operands, types));
                assert_int_equal(strstr(take_diagnostics(), "error: ") == NULL, is_built);
                refused_count += !is_built;
            }
        }
    }
    assert_true(refused_count > 0);
}

static bool register_in_a_pass(const PlPass *pass, PlOp *op, void *user_data) {
    return pl_context_set(context, PL_THREADS, 2) == PL_OK;
}

static void settings_cannot_change_in_a_hook(void **state) {
    static const PlPassDef pass = {PL_VERSION, "meddle", .run = register_in_a_pass};
    assert_ok(pl_context_add_pass(context, &pass));
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, "meddle"));
    assert_refused(pl_pipeline_run(pipeline, parse(text)),
                   "pl_context_set: cannot be called from a hook");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(null_first_argument_fails_silently),
        TEST(null_handles),
        TEST(handles_of_another_context),
        TEST(out_of_range),
        TEST(changes_that_would_break_the_structure),
        TEST(bad_specs),
        TEST(any_op_with_any_operands),
        TEST(settings_cannot_change_in_a_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
