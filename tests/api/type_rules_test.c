// A conversion in which each complex number becomes its two parts.
#include "support.h"

static const char conjugate[] = "func.func private @f(%z: complex<f32>) -> f32 {\n"
                                "  %0 = complex.conj %z : complex<f32>\n"
                                "  %1 = complex.im %0 : complex<f32>\n"
                                "  return %1 : f32\n"
                                "}";

// Types

static PlType *keep_type(PlConversion *conversion, PlType *type, void *user_data) {
    return type;
}

static PlType *split_complex(PlConversion *conversion, PlType *type, void *user_data) {
    PlType *part = pl_type_kind(type) == PL_TYPE_COMPLEX ? pl_type_element(type) : NULL;
    return part ? pl_type_tuple(context, PL_TYPES(part, part)) : NULL;
}

static PlValue *unary(PlBuilder *builder, const char *name, PlValue *operand) {
    return pl_build_value(builder, PL_OP(name, .operands = PL_VALUES(operand)));
}

static bool join_parts(PlBuilder *builder, PlOp *cast, void *user_data) {
    PlValue *whole = pl_build_value(
        builder, PL_OP("complex.create", PL_VALUES(pl_op_operand(cast, 0), pl_op_operand(cast, 1)),
                       PL_TYPES(pl_value_type(pl_op_result(cast, 0)))));
    return pl_op_replace(context, cast, PL_VALUES(whole)) == PL_OK;
}

static bool take_parts(PlBuilder *builder, PlOp *cast, PlType *original, void *user_data) {
    assert_string_equal(type_text(original), "complex<f32>");
    PlValue *real = unary(builder, "complex.re", pl_op_operand(cast, 0));
    PlValue *imaginary = unary(builder, "complex.im", pl_op_operand(cast, 0));
    return pl_op_replace(context, cast, PL_VALUES(real, imaginary)) == PL_OK;
}

// Patterns

static PlValues parts_of_operand(PlOp *op) {
    PlValues parts = {0};
    assert_null(pl_converted_value(context, pl_op_operand(op, 0)));
    assert_ok(pl_converted_parts(context, pl_op_operand(op, 0), &parts));
    assert_int_equal(parts.count, 2);
    return parts;
}

static bool lower_conj(PlBuilder *builder, PlOp *op, void *user_data) {
    PlValues parts = parts_of_operand(op);
    PlValue *negated = unary(builder, "arith.negf", parts.items[1]);
    assert_ok(pl_value_replace_with_parts(context, pl_op_result(op, 0),
                                          PL_VALUES(parts.items[0], negated)));
    return pl_op_erase(context, op) == PL_OK;
}

static bool lower_im(PlBuilder *builder, PlOp *op, void *user_data) {
    return pl_op_replace(context, op, PL_VALUES(parts_of_operand(op).items[1])) == PL_OK;
}

static PlType *function_type(PlOp *function) {
    return pl_attr_as_type(pl_op_attr(function, "function_type"));
}

static PlType *first_input(PlOp *function) {
    return pl_type_inputs(function_type(function)).items[0];
}

static bool lower_function(PlBuilder *builder, PlOp *op, void *user_data) {
    PlTypes inputs = pl_type_inputs(pl_converted_tuple(context, first_input(op)));
    PlType *type = pl_type_function(context, inputs, pl_type_results(function_type(op)));
    assert_ok(pl_op_set_attr(context, op, "function_type", pl_attr_of_type(context, type)));
    return pl_block_convert(context, body_of(op));
}

// The conversion

static PlLegality by_first_input(PlConversion *conversion, PlOp *op, void *user_data) {
    return pl_converted_type(context, first_input(op)) == first_input(op) ? PL_LEGAL : PL_ILLEGAL;
}

static PlLegality by_types(PlConversion *conversion, PlOp *op, void *user_data) {
    return pl_op_types_are_converted(context, op) ? PL_LEGAL : PL_ILLEGAL;
}

// Ops of this name stay as they are.
static const char *convert_all_but(const char *name, PlTypeRule rule) {
    static const PlPattern conj = {PL_VERSION, .root = "complex.conj", .rewrite = lower_conj};
    static const PlPattern im = {PL_VERSION, .root = "complex.im", .rewrite = lower_im};
    static const PlPattern function = {PL_VERSION, .root = "func.func", .rewrite = lower_function};
    PlConversion *conversion = pl_conversion_create(context);
    rule.split = split_complex;
    assert_ok(pl_conversion_add_type_rule(conversion, &(PlTypeRule){PL_VERSION, keep_type}));
    assert_ok(pl_conversion_add_type_rule(conversion, &rule));
    assert_ok(
        pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &conj, &im, &function), true));
    assert_ok(pl_conversion_mark_dynamically(conversion, "", by_types, NULL));
    assert_ok(pl_conversion_mark_dynamically(conversion, "func.func", by_first_input, NULL));
    assert_ok(pl_conversion_mark(conversion, name, PL_LEGAL));

    PlOp *module = parse(conjugate);
    assert_ok(pl_conversion_apply(conversion, module, PL_CONVERT_FULL));
    assert_ok(pl_op_verify(context, module));
    pl_conversion_destroy(conversion);
    return op_text(module);
}

static void whole_conversion_leaves_no_cast(void **state) {
    assert_contains(convert_all_but("builtin.module", (PlTypeRule){PL_VERSION}),
                    "@f(%arg0: f32, %arg1: f32) -> f32 {\n"
                    "    %0 = arith.negf %arg1 : f32\n"
                    "    return %0 : f32\n");
}

static void casts_stand_where_no_hook_is_given(void **state) {
    assert_contains(convert_all_but("func.func", (PlTypeRule){PL_VERSION}),
                    "unrealized_conversion_cast %arg0 : complex<f32> to f32, f32");
    assert_contains(convert_all_but("complex.im", (PlTypeRule){PL_VERSION}),
                    "unrealized_conversion_cast %arg0, %0 : f32, f32 to complex<f32>");
}

static void hooks_replace_the_casts(void **state) {
    PlTypeRule rule = {PL_VERSION, .materialize_source = join_parts,
                       .materialize_target = take_parts};
    assert_contains(convert_all_but("func.func", rule), "%1 = complex.im %arg0 : complex<f32>\n"
                                                        "    %2 = arith.negf %1");
    assert_contains(convert_all_but("complex.im", rule), "complex.create %arg0, %0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(whole_conversion_leaves_no_cast),
        TEST(casts_stand_where_no_hook_is_given),
        TEST(hooks_replace_the_casts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
