// mem2reg and sroa on a user's ops: rows of i32 cells, which toy.get and toy.set name by number.
#include "support.h"

static int64_t number_of(PlOp *op, const char *name) {
    int64_t number = 0;
    pl_attr_as_integer(pl_op_attr(op, name), &number);
    return number;
}

static PlOp *build(PlBuilder *builder, const char *name, PlValues operands, PlNamedAttr attr) {
    return pl_build(builder, &(PlOpSpec){PL_VERSION, name, operands, .attrs = {&attr, 1}});
}

static PlType *content(PlOp *op) {
    return number_of(op, "size") == 1 ? i32() : NULL;
}

static PlValue *build_zero(PlBuilder *builder, const PlSlot *slot) {
    return pl_op_result(
        build(builder, "arith.constant", (PlValues){0}, (PlNamedAttr){"value", i32_attr(0)}), 0);
}

static bool cell_at(const PlSlot *slot, int64_t offset, PlSlotPart *part) {
    *part = (PlSlotPart){i32(), offset, 1, offset};
    return !slot->content && offset < number_of(slot->allocation, "size");
}

static PlValue *build_cell(PlBuilder *builder, const PlSlot *slot, const PlSlotPart *part) {
    return pl_op_result(
        build(builder, "toy.row", (PlValues){0}, (PlNamedAttr){"size", i32_attr(1)}), 0);
}

static void describe(const PlSlot *slot, PlSlotUse *use) {
    use->role = pl_op_result_count(use->op) > 0 ? PL_SLOT_READ : PL_SLOT_WRITE;
    use->offset += number_of(use->op, "at");
    use->size = 1;
    use->fits_content = use->offset == 0;
}

static PlValue *promote(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                        PlValue *old) {
    if (pl_op_attr(use->op, "faulty"))
        return NULL;
    return use->role == PL_SLOT_READ ? old : pl_op_operand(use->op, 1);
}

static PlValue *redirect(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                         const PlSlotPart *part, PlValue *address) {
    PlNamedAttr first = {"at", i32_attr(0)};
    if (use->role == PL_SLOT_READ)
        return pl_op_result(build(builder, "toy.get", (PlValues){&address, 1}, first), 0);
    build(builder, "toy.set", (PlValues){(PlValue *[]){address, pl_op_operand(use->op, 1)}, 2},
          first);
    return NULL;
}

static const PlInterface allocation = {
    PL_SLOT_ALLOCATION, &(const PlSlotAllocation){content, build_zero, cell_at, build_cell}};
static const PlInterface user = {PL_SLOT_USER, &(const PlSlotUser){describe, promote, redirect}};

#define OP(...) &(const PlOpDef){__VA_ARGS__}

static const PlDialectDef toy = {
    PL_VERSION,
    "toy",
    .ops = PL_LIST(PlOpDef,
                   OP("toy.row", .signature = "-> (row: index) {size: i32}",
                      .format = "$size attr-dict", .interfaces = PL_LIST(PlInterface, &allocation)),
                   OP("toy.get", .signature = "(row: index) -> (value: i32) {at: i32}",
                      .format = "$row $at attr-dict", .interfaces = PL_LIST(PlInterface, &user)),
                   OP("toy.set", .signature = "(row: index, value: i32) {at: i32}",
                      .format = "$row $at $value attr-dict",
                      .interfaces = PL_LIST(PlInterface, &user)),
                   OP("toy.fork", .signature = "(passed: any*) ^(yes: passed, no: passed)",
                      .format = "$yes `,` $no ($passed^ `:` type($passed))? attr-dict",
                      .traits = PL_TERMINATOR)),
};

static PlOp *with_toy(const char *text) {
    assert_ok(pl_context_add_dialect(context, &toy));
    return parse(text);
}

static void rows_become_values(void **state) {
    PlOp *module = with_toy("func.func @f(%c: i1, %x: i32) -> i32 {\n"
                            "  %row = toy.row 3\n"
                            "  cf.cond_br %c, ^set, ^get\n"
                            "^set:\n"
                            "  toy.set %row 2 %x\n"
                            "  cf.br ^get\n"
                            "^get:\n"
                            "  %0 = toy.get %row 2\n"
                            "  return %0 : i32\n"
                            "}");
    run_passes(module, "sroa,mem2reg");
    assert_int_equal(count_ops(module, "toy.row"), 0);
    assert_contains(op_text(module), "cf.cond_br %arg0, ^bb1, ^bb2(%c0_i32 : i32)");
    assert_contains(op_text(module), "cf.br ^bb2(%arg1 : i32)");
}

static void a_branch_that_passes_one_list_to_two_blocks_keeps_the_slot(void **state) {
    PlOp *module = with_toy("func.func @f(%x: i32) -> i32 {\n"
                            "  %row = toy.row 1\n"
                            "  toy.fork ^set, ^get\n"
                            "^set:\n"
                            "  toy.set %row 0 %x\n"
                            "  cf.br ^get\n"
                            "^get:\n"
                            "  %0 = toy.get %row 0\n"
                            "  return %0 : i32\n"
                            "}");
    run_passes(module, "mem2reg");
    assert_int_equal(count_ops(module, "toy.row"), 1);
}

static void a_wrong_answer_is_an_error(void **state) {
    PlOp *module = with_toy("func.func @f() -> i32 {\n"
                            "  %row = toy.row 1\n"
                            "  %0 = toy.get %row 0 {faulty}\n"
                            "  return %0 : i32\n"
                            "}");
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, "mem2reg"));
    assert_refused(pl_pipeline_run(pipeline, module) != PL_OK,
                   "must give a value of type i32 from its method 'promote'");
    pl_pipeline_destroy(pipeline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(rows_become_values),
        TEST(a_branch_that_passes_one_list_to_two_blocks_keeps_the_slot),
        TEST(a_wrong_answer_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
