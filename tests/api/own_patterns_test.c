// Pleat's own patterns in a user's conversion.
#include "support.h"

// A tuple becomes its members, and f16 becomes i32.
static PlType *flatten(PlConversion *conversion, PlType *type, void *user_data) {
    if (pl_type_kind(type) == PL_TYPE_TUPLE)
        return type;
    return pl_type_tuple(context, PL_TYPES(type == pl_type_float(context, 16) ? i32() : type));
}

static PlConversion *flattening(const char *const *names) {
    PlConversion *conversion = pl_conversion_create(context);
    assert_ok(pl_conversion_add_type_rule(conversion, &(PlTypeRule){PL_VERSION, .split = flatten}));
    assert_ok(pl_conversion_mark(conversion, "", PL_LEGAL));
    for (; *names; names++)
        assert_ok(pl_conversion_add_signatures(conversion, *names));
    return conversion;
}

static void assert_converts_without_casts(const char *text, const char *part) {
    PlOp *module = parse(text);
    PlConversion *conversion = flattening(PL_LIST(char, "func", "cf", "scf"));
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_ok(pl_op_verify(context, module));
    assert_int_equal(count_ops(module, "builtin.unrealized_conversion_cast"), 0);
    assert_null(strstr(op_text(module), "tuple"));
    assert_null(strstr(op_text(module), "f16"));
    assert_contains(op_text(module), part);
}

static void functions_and_calls_are_converted(void **state) {
    assert_converts_without_casts(
        "func.func private @g(tuple<i1, i8> {a.b}, tuple<>) -> (f16, tuple<i1, i8>)\n"
        "func.func @f(%p: tuple<i1, i8>, %e: tuple<>) -> tuple<i1, i8> {\n"
        "  %0:2 = call @g(%p, %e) : (tuple<i1, i8>, tuple<>) -> (f16, tuple<i1, i8>)\n"
        "  return %0#1 : tuple<i1, i8>\n"
        "}",
        "@g(i1 {a.b}, i8 {a.b}) -> (i32, i1, i8)");
}

static void branches_are_converted(void **state) {
    assert_converts_without_casts(
        "func.func @f(%c: i1, %n: i32, %p: tuple<i1, i8>) -> tuple<i1, i8> {\n"
        "  cf.cond_br %c, ^a(%p : tuple<i1, i8>), ^b(%p : tuple<i1, i8>)\n"
        "^a(%q: tuple<i1, i8>):\n"
        "  cf.switch %n : i32, [default: ^b(%p : tuple<i1, i8>), 1: ^b(%q : tuple<i1, i8>),\n"
        "                       2: ^a(%q : tuple<i1, i8>)]\n"
        "^b(%r: tuple<i1, i8>):\n"
        "  return %r : tuple<i1, i8>\n"
        "}",
        "2: ^bb1(%0, %1 : i1, i8)");
}

static void loops_and_conditions_are_converted(void **state) {
    assert_converts_without_casts(
        "!p = tuple<i1, i8>\n"
        "func.func @f(%c: i1, %n: index, %p: !p, %e: tuple<>, %h: f16) -> (!p, f16) {\n"
        "  %0 = scf.for %i = %n to %n step %n iter_args(%q = %p) -> !p {\n"
        "    %1 = scf.if %c -> !p { scf.yield %q : !p } else { scf.yield %p : !p }\n"
        "    scf.yield %1 : !p\n"
        "  }\n"
        "  %2:2 = scf.while (%x = %e) : (tuple<>) -> (f16, tuple<>) {\n"
        "    scf.condition(%c) %h, %x : f16, tuple<>\n"
        "  } do {\n"
        "  ^body(%y: f16, %z: tuple<>):\n"
        "    scf.yield %z : tuple<>\n"
        "  }\n"
        "  return %0, %2#0 : !p, f16\n"
        "}",
        "scf.while : () -> i32");
}

static void op_that_cannot_take_the_parts_stays_illegal(void **state) {
    PlOp *module = parse("func.func @f(%c: i1, %p: tuple<i1, i8>, %q: tuple<i1, i8>) {\n"
                         "  %0 = arith.select %c, %p, %q : tuple<i1, i8>\n"
                         "  return\n"
                         "}");
    PlConversion *conversion = flattening(PL_LIST(char, "arith.select"));
    assert_refused(pl_conversion_apply(conversion, module, PL_CONVERT_FULL),
                   "'true_value' cannot change in number");
    assert_refused(pl_conversion_add_signatures(conversion, "fnuc"), "a registered dialect");
}

static void lowering_to_llvm_joins_a_conversion(void **state) {
    static const char text[] = "func.func @f(%m: memref<?xi8>, %i: index) -> i8 {\n"
                               "  %0 = memref.load %m[%i] : memref<?xi8>\n"
                               "  %1 = arith.muli %0, %0 : i8\n"
                               "  return %1 : i8\n"
                               "}";
    PlConversion *all = pl_conversion_create(context), *some = pl_conversion_create(context);
    assert_ok(pl_conversion_add_llvm_lowering(all, ""));
    PlOp *converted = parse(text), *lowered = parse(text);
    assert_ok(pl_conversion_apply(all, converted, PL_CONVERT_FULL));
    run_passes(lowered, "convert-to-llvm");
    Text expected = {0};
    assert_ok(pl_op_print(context, lowered, NULL, append_text, &expected));
    assert_string_equal(op_text(converted), expected.data);

    assert_refused(pl_conversion_add_llvm_lowering(all, ""), "has no such lowering");
    assert_refused(pl_conversion_add_llvm_lowering(some, "tensor"), "has no lowering to LLVM");
    assert_ok(pl_conversion_add_llvm_lowering(some, "arith,func"));
    assert_refused(pl_conversion_apply(some, parse(text), PL_CONVERT_FULL), "'memref.load' op");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(functions_and_calls_are_converted),
        TEST(branches_are_converted),
        TEST(loops_and_conditions_are_converted),
        TEST(op_that_cannot_take_the_parts_stays_illegal),
        TEST(lowering_to_llvm_joins_a_conversion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
