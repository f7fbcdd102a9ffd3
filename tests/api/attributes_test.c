// Making and reading types, attributes and locations.
#include "support.h"

static PlType *type(const char *text) {
    return pl_type_parse(context, text);
}

static PlAttr *attr(const char *text) {
    return pl_attr_parse(context, text);
}

#define assert_type(made, text) (assert_non_null(made), assert_ptr_equal(made, type(text)))
#define assert_attr(made, text) (assert_non_null(made), assert_ptr_equal(made, attr(text)))

static void types_are_made(void **state) {
    PlType *f16 = pl_type_float(context, 16);
    assert_type(pl_type_integer(context, 129), "i129");
    assert_type(pl_type_index(context), "index");
    assert_type(pl_type_tuple(context, PL_TYPES(i32(), f16)), "tuple<i32, f16>");
    assert_type(pl_type_function(context, PL_TYPES(f16), (PlTypes){0}), "(f16) -> ()");
    assert_type(pl_type_shaped(context, PL_TYPE_VECTOR, PL_INTS(2, 3), f16), "vector<2x3xf16>");
    assert_type(pl_type_shaped(context, PL_TYPE_TENSOR, (PlInts){0}, f16), "tensor<f16>");
    assert_type(pl_type_shaped(context, PL_TYPE_MEMREF, PL_INTS(PL_DYNAMIC), f16), "memref<?xf16>");
    assert_refused(!type("i32 i32"), "error");
    assert_refused(!pl_type_custom(context, "toy.box", (PlAttrs){0}), "no dialect defines");
}

static void types_are_read(void **state) {
    PlType *memref = type("memref<4x?xi32>");
    assert_ptr_equal(pl_type_context(memref), context);
    assert_int_equal(pl_type_kind(memref), PL_TYPE_MEMREF);
    assert_int_equal(pl_type_width(pl_type_element(memref)), 32);
    assert_int_equal(pl_type_shape(memref).count, 2);
    assert_true(pl_type_shape(memref).items[1] == PL_DYNAMIC);
    assert_string_equal(type_text(memref), "memref<4x?xi32>");

    PlType *function = type("(i32, index) -> f32");
    assert_type(pl_type_inputs(function).items[1], "index");
    assert_type(pl_type_results(function).items[0], "f32");
    assert_int_equal(pl_type_inputs(type("tuple<i1, i2>")).count, 2);
}

static void readers_of_other_kinds_give_nothing(void **state) {
    PlType *function = type("(i32, index) -> f32");
    assert_null(pl_type_element(function));
    assert_int_equal(pl_type_shape(function).count, 0);
    assert_int_equal(pl_type_width(function), 0);
    assert_int_equal(pl_type_inputs(type("memref<4xi32, 1>")).count, 0);
    assert_int_equal(pl_type_results(type("memref<4xi32, 1>")).count, 0);
    assert_int_equal(pl_type_parameters(type("tensor<4xi32, 1>")).count, 0);
    assert_false(pl_type_is(function, "toy.box"));

    int64_t integer = 0;
    double real = 0;
    PlString bytes;
    PlAttr *others[] = {NULL, pl_attr_unit(context), attr("affine_map<(d0) -> (d0)>")};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_false(pl_attr_as_integer(others[i], &integer) ||
                     pl_attr_as_float(others[i], &real) || pl_attr_as_bytes(others[i], &bytes) ||
                     pl_attr_is(others[i], "toy.tag"));
        assert_true(!pl_attr_type(others[i]) && !pl_attr_as_type(others[i]) &&
                    !pl_attr_entry(others[i], "a"));
        assert_int_equal(pl_attr_as_string(others[i]).length + pl_attr_elements(others[i]).count +
                             pl_attr_items(others[i]).count,
                         0);
    }
}

static void attributes_are_made(void **state) {
    assert_attr(pl_attr_integer(context, type("i8"), 257), "1 : i8");
    assert_attr(pl_attr_integer(context, type("vector<2xi32>"), -1), "dense<-1> : vector<2xi32>");
    assert_attr(pl_attr_float(context, type("bf16"), 1.001), "1.0 : bf16");
    assert_attr(pl_attr_string(context, (PlString){"a\0b", 3}), "\"a\\00b\"");
    assert_attr(pl_attr_symbol(context, pl_string("two words")), "@\"two words\"");
    assert_attr(pl_attr_of_type(context, i32()), "i32");
    assert_attr(pl_attr_array(context, PL_ATTRS(pl_attr_unit(context))), "[unit]");
    assert_attr(pl_attr_dense_array(context, i32(), PL_INTS(1, -2)), "array<i32: 1, -2>");
    assert_attr(pl_attr_enum(context, "arith.overflow", "nsw, nuw"), "#arith.overflow<nsw, nuw>");
    assert_refused(!pl_attr_enum(context, "arith.overflow", "wrap"), "has no case 'wrap'");
    assert_refused(!pl_attr_integer(context, type("f32"), 1), "no such constant of type f32");
    assert_refused(!pl_attr_integer(context, type("tensor<?xi8>"), 1), "no such constant");
    assert_refused(!pl_attr_float(context, type("memref<?xf32>"), 1), "no such constant");
}

static void attributes_are_read(void **state) {
    int64_t integer = 0;
    double real = 0;
    assert_true(pl_attr_as_integer(attr("255 : i8"), &integer) && integer == -1);
    assert_true(pl_attr_as_integer(attr("255 : ui8"), &integer) && integer == 255);
    assert_true(pl_attr_as_integer(attr("-3 : i128"), &integer) && integer == -3);
    assert_false(pl_attr_as_integer(attr("18446744073709551616 : i128"), &integer));
    assert_true(pl_attr_as_float(attr("0.5 : f16"), &real) && real == 0.5);
    assert_string_equal(pl_attr_as_string(attr("@outer::@inner")).data, "inner");
    assert_ptr_equal(pl_attr_as_type(attr("i32")), i32());
    assert_ptr_equal(pl_attr_elements(attr("[1, 2 : i32]")).items[1], i32_attr(2));
    assert_int_equal(pl_attr_items(attr("array<i16: 4, -5>")).items[1], -5);
    assert_ptr_equal(pl_attr_entry(attr("{a, b = 2 : i32}"), "b"), i32_attr(2));
    assert_true(pl_attr_is(attr("#arith.overflow<nsw>"), "arith.overflow"));
    assert_int_equal(pl_attr_kind(attr("true")), PL_ATTR_INTEGER);
    assert_ptr_equal(pl_attr_context(i32_attr(1)), context);
    assert_string_equal(attr_text(i32_attr(1)), "1 : i32");
}

static void constants_as_bytes(void **state) {
    static const int16_t items[] = {1, -2, 3};
    PlType *tensor = type("tensor<3xi16>");
    PlAttr *dense =
        pl_attr_from_bytes(context, tensor, (PlString){(const char *)items, sizeof items});
    assert_attr(dense, "dense<[1, -2, 3]> : tensor<3xi16>");
    assert_ptr_equal(pl_attr_type(dense), tensor);
    PlString bytes;
    assert_true(pl_attr_as_bytes(dense, &bytes));
    assert_int_equal(bytes.length, sizeof items);
    assert_memory_equal(bytes.data, items, sizeof items);

    PlString first = {(const char *)items, sizeof *items};
    assert_attr(pl_attr_from_bytes(context, tensor, first), "dense<1> : tensor<3xi16>");
    assert_attr(pl_attr_from_bytes(context, type("f16"), first), "0x0001 : f16");
    assert_true(pl_attr_as_bytes(attr("-1.0 : f32"), &bytes));
    assert_memory_equal(bytes.data, &(float){-1}, sizeof(float));
    assert_refused(!pl_attr_from_bytes(context, tensor, pl_string("abc")), "3 bytes are neither");
    assert_refused(!pl_attr_from_bytes(context, type("i4"), pl_string("\x7f")), "unused bits");
}

static void large_constant_outlives_its_op(void **state) {
    enum { COUNT = 1 << 17 };
    static const char items[COUNT] = {1, 2};
    PlType *tensor = pl_type_shaped(context, PL_TYPE_TENSOR, PL_INTS(COUNT), type("i8"));
    PlAttr *large = pl_attr_from_bytes(context, tensor, (PlString){items, COUNT});
    PlOp *op = pl_build(pl_builder_create(context),
                        PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", large})));
    assert_ok(pl_op_erase(context, op));
    PlString bytes;
    assert_true(pl_attr_as_bytes(large, &bytes));
    assert_memory_equal(bytes.data, items, COUNT);
}

static void locations(void **state) {
    const char *file = NULL;
    uint32_t line = 0;
    uint32_t column = 0;
    assert_false(pl_location_place(context, PL_UNKNOWN_LOCATION, &file, &line, &column));
    PlLocation made = pl_location_in_file(context, "a.c", 4000000000, 7);
    assert_true(pl_location_place(context, made, &file, &line, &column));
    assert_true(strcmp(file, "a.c") == 0 && line == 4000000000 && column == 7);

    PlOp *module = parse("module {} loc(fused[\"name\"(\"b.c\":2:3), \"c.c\":4:5])");
    assert_true(pl_location_place(context, pl_op_location(module), &file, &line, &column));
    assert_true(strcmp(file, "b.c") == 0 && line == 2 && column == 3);
}

static void dictionaries(void **state) {
    PlAttr *unit = pl_attr_unit(context);
    PlAttr *made =
        pl_attr_dictionary(context, PL_NAMED_ATTRS({"value", i32_attr(1)}, {"tag", unit}));
    assert_string_equal(pl_attr_entry_name(made, 0), "tag");
    assert_string_equal(pl_attr_entry_name(made, 1), "value");
    assert_null(pl_attr_entry_name(made, 2));
    assert_null(pl_attr_entry_name(unit, 0));
    assert_refused(!pl_attr_dictionary(context, PL_NAMED_ATTRS({"a", unit}, {"a", unit})),
                   "differ");

    PlOp *module = parse("%0 = arith.constant {tag} 1 : i32");
    assert_ptr_equal(pl_op_attrs(context, find_op(module, "arith.constant")), made);
    assert_string_equal(attr_text(pl_op_attrs(context, module)), "{}");
}

static void signedness(void **state) {
    assert_int_equal(pl_type_signedness(i32()), PL_SIGNLESS);
    assert_int_equal(pl_type_signedness(pl_type_parse(context, "si8")), PL_SIGNED);
    assert_int_equal(pl_type_signedness(pl_type_parse(context, "ui8")), PL_UNSIGNED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(types_are_made),
        TEST(types_are_read),
        TEST(readers_of_other_kinds_give_nothing),
        TEST(attributes_are_made),
        TEST(attributes_are_read),
        TEST(constants_as_bytes),
        TEST(large_constant_outlives_its_op),
        TEST(locations),
        TEST(dictionaries),
        TEST(signedness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
