// Interfaces that are attached from outside, and ops that are added to a registered dialect.
#include <stdio.h>

#include "support.h"

static const PlInterface dear = {"cost", "dear"}, cheap = {"cost", "cheap"};

static const char sum[] = "func.func @f(%x: i32) -> i32 {\n"
                          "  %0 = arith.addi %x, %x : i32\n"
                          "  return %0 : i32\n"
                          "}";

static void op_gets_an_interface_before_or_after_first_use(void **state) {
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "func.return", &cheap));
    PlOp *module = parse(sum), *add = find_op(module, "arith.addi");
    const PlInterfaceKey *key = pl_interface_key(context, "cost");
    assert_string_equal(pl_op_methods(find_op(module, "func.return"), key), "cheap");
    assert_null(pl_op_methods(add, key));
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "arith.addi", &dear));
    assert_string_equal(pl_op_methods(add, key), "dear");
    assert_string_equal(pl_op_interface(add, "cost"), "dear");
    assert_null(pl_op_methods(add, pl_interface_key(context, "other")));
}

static void types_attributes_and_dialects_get_interfaces(void **state) {
    const PlInterfaceKey *key = pl_interface_key(context, "cost");
    assert_null(pl_type_methods(i32(), key));
    assert_ok(pl_context_attach(context, PL_SUBJECT_TYPE, "builtin.integer", &cheap));
    assert_ok(pl_context_attach(context, PL_SUBJECT_TYPE, "llvm.ptr", &dear));
    assert_ok(pl_context_attach(context, PL_SUBJECT_ATTR, "ub.poison", &dear));
    assert_ok(pl_context_attach(context, PL_SUBJECT_DIALECT, "scf", &dear));
    assert_string_equal(pl_type_methods(i32(), key), "cheap");
    assert_string_equal(pl_type_methods(pl_type_parse(context, "!llvm.ptr<1>"), key), "dear");
    assert_string_equal(pl_attr_methods(pl_attr_parse(context, "#ub.poison"), key), "dear");
    assert_string_equal(pl_dialect_methods(context, "scf", key), "dear");
    assert_null(pl_attr_methods(i32_attr(1), key));
    assert_null(pl_dialect_methods(context, "cf", key));
    assert_refused(pl_context_attach(context, PL_SUBJECT_TYPE, "builtin.tenser", &dear),
                   "there is no type 'builtin.tenser'");
}

static void many_keys_outgrow_a_method_table(void **state) {
    static char names[200][16];
    PlOp *add = find_op(parse(sum), "arith.addi");
    for (int i = 0; i < 200; i++) {
        snprintf(names[i], sizeof names[i], "k%d", i);
        assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "arith.addi",
                                    &(PlInterface){names[i], names[i]}));
    }
    for (int i = 0; i < 200; i++)
        assert_ptr_equal(pl_op_interface(add, names[i]), names[i]);
}

static const PlOpDef listing_op = {.name = "toy.op", .interfaces = PL_LIST(PlInterface, &dear)};
static const PlDialectDef toy = {PL_VERSION, "toy", .ops = PL_LIST(PlOpDef, &listing_op)};

static void second_attachment_names_the_op_and_the_interface(void **state) {
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "arith.addi", &dear));
    assert_refused(pl_context_attach(context, PL_SUBJECT_OP, "arith.addi", &cheap),
                   "the op 'arith.addi' has the interface 'cost' already");
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_refused(pl_context_attach(context, PL_SUBJECT_OP, "toy.op", &cheap),
                   "the op 'toy.op' has the interface 'cost' already");
}

static void definition_may_not_list_what_is_attached(void **state) {
    assert_ok(pl_context_attach(context, PL_SUBJECT_OP, "toy.op", &cheap));
    assert_refused(pl_context_add_dialect(context, &toy),
                   "the op 'toy.op' has the interface 'cost' already");
}

static const PlOpDef same = {
    .name = "arith.same",
    .signature = "(x: T) -> (result: T)",
    .format = "$x attr-dict `:` type($x)",
    .traits = PL_PURE | PL_CAST,
};

static void op_is_added_to_a_registered_dialect(void **state) {
    parse(sum);
    PlOpDef wrong = same;
    wrong.format = "$y";
    assert_refused(pl_context_add_op(context, &wrong), "arith.same");
    assert_ok(pl_context_add_op(context, &same));
    assert_refused(pl_context_add_op(context, &same), "'arith.same' is defined twice");
    assert_refused(pl_context_add_op(context, &listing_op),
                   "no dialect is registered for 'toy.op'");

    PlOp *module = parse("func.func @f(%x: i32) -> i32 {\n"
                         "  %0 = arith.same %x : i32\n"
                         "  return %0 : i32\n"
                         "}");
    run_passes(module, "canonicalize");
    assert_contains(op_text(module), "return %arg0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(op_gets_an_interface_before_or_after_first_use),
        TEST(types_attributes_and_dialects_get_interfaces),
        TEST(many_keys_outgrow_a_method_table),
        TEST(second_attachment_names_the_op_and_the_interface),
        TEST(definition_may_not_list_what_is_attached),
        TEST(op_is_added_to_a_registered_dialect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
