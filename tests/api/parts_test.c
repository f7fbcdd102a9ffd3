// Whatever the parser can make, the API can take apart and make again.
#include "support.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static PlAttr *attr_of(const char *text) {
    PlAttr *attr = pl_attr_parse(context, text);
    assert_non_null(attr);
    return attr;
}

static void every_kind_of_type_is_its_parts(void **state) {
    static const char *const texts[] = {"si7",
                                        "ui8",
                                        "index",
                                        "bf16",
                                        "f8E4M3FN",
                                        "none",
                                        "complex<f32>",
                                        "tuple<i1, f16>",
                                        "(i1) -> (f32, i2)",
                                        "vector<2x[4]xi8>",
                                        "tensor<?x3xf32, \"sparse\">",
                                        "tensor<*xi8>",
                                        "memref<2x?xi8, strided<[?, 1], offset: 3>, 1>",
                                        "memref<*xf32, \"far\">",
                                        "!other.thing<1, [2]>",
                                        "!llvm.ptr<3>",
                                        "!llvm.struct<\"s\", (array<2 x ptr>, i8)>",
                                        "!llvm.func<void (i8, ...)>",
                                        "!llvm.target<\"t\", i8, 1>",
                                        "!llvm.void"};
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    for (size_t i = 0; i < COUNT(texts); i++) {
        PlType *type = pl_type_parse(context, texts[i]);
        PlTypeParts parts = pl_type_parts(type);
        assert_non_null(type);
        assert_ptr_equal(pl_type_from_parts(context, &parts), type);
    }
    PlTypeParts vector = pl_type_parts(pl_type_parse(context, "vector<2x[4]xbf16>"));
    assert_true(!vector.scalable[0] && vector.scalable[1]);
    assert_string_equal(pl_type_parts(vector.element).name, "bf16");
}

static void wrong_parts_of_a_type_are_refused(void **state) {
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    assert_refused(!pl_type_from_parts(context, &(PlTypeParts){PL_TYPE_FLOAT, "f17"}),
                   "no float type 'f17'");
    assert_refused(!pl_type_from_parts(context, &(PlTypeParts){PL_TYPE_COMPLEX}), "type is null");
    PlTypeParts memref = {PL_TYPE_MEMREF, .element = i32(), .layout = attr_of("strided<[1]>")};
    assert_refused(!pl_type_from_parts(context, &memref), "its layout is for rank 1");
    PlTypeParts opaque = {PL_TYPE_OPAQUE,
                          .parameters = PL_ATTRS(attr_of("\"a\""), attr_of("\"<\""))};
    assert_refused(!pl_type_from_parts(context, &opaque), "read back from their text");
}

static PlAttr *rebuilt(PlAttr *attr) {
    PlAttr *parts[8];
    size_t count = pl_attr_part_count(attr);
    assert_in_range(count, 0, COUNT(parts));
    for (size_t i = 0; i < count; i++)
        parts[i] = pl_attr_part(attr, i);
    assert_null(pl_attr_part(attr, count));
    return pl_attr_from_parts(context, pl_attr_kind(attr), pl_attr_type(attr),
                              (PlAttrs){parts, count});
}

static void every_kind_of_attribute_is_its_parts(void **state) {
    static const char *const texts[] = {"\"a\" : i8",
                                        "[1, unit]",
                                        "@a::@b",
                                        "array<f32: 1.5, -2.0>",
                                        "array<i1: true, false>",
                                        "array<i8: -1>",
                                        "array<i128: -1, 5>",
                                        "array<f80: 1.0>",
                                        "array<f64>",
                                        "dense<[[1, 2], [3, 4]]> : tensor<2x2xi3>",
                                        "dense<1.0> : vector<3xf16>",
                                        "dense<> : tensor<0xi8>",
                                        "dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>",
                                        "dense<[\"a\", \"b\"]> : tensor<2x!other.s>",
                                        "dense<\"a\"> : tensor<2x!other.s>",
                                        "sparse<[[0, 1]], [7]> : tensor<2x2xi8>",
                                        "affine_map<(d0, d1)[s0] -> (d0 floordiv s0, 3)>",
                                        "affine_map<() -> ()>",
                                        "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 == 0)>",
                                        "strided<[?, 1], offset: ?>",
                                        "#other.thing<1> : i8",
                                        "#arith.fastmath<nnan, ninf>",
                                        "#complex.number<:f32 1.0, 2.0>",
                                        "#dlti.dl_spec<index = 32>",
                                        "#dlti.dl_entry<\"a\", 1>",
                                        "#llvm.blockaddress<function = @f, tag = <id = 1>>",
                                        "#llvm.memory_effects<other = none, argMem = read, "
                                        "inaccessibleMem = none, errnoMem = none, "
                                        "targetMem0 = none, targetMem1 = write>"};
    assert_ok(pl_context_set(context, PL_ALLOW_UNREGISTERED, 1));
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_ptr_equal(rebuilt(attr_of(texts[i])), attr_of(texts[i]));
    assert_ptr_equal(pl_attr_part(attr_of("dense<[5, 6]> : tensor<2xi32>"), 1), i32_attr(6));
}

static void resources_and_distinct_attributes_are_new_each_time(void **state) {
    PlAttr *distinct = attr_of("distinct[0]<4 : i32>");
    assert_ptr_not_equal(rebuilt(distinct), distinct);
    assert_ptr_equal(pl_attr_part(rebuilt(distinct), 0), i32_attr(4));
    PlAttr *resource =
        pl_attr_from_parts(context, PL_ATTR_RESOURCE, pl_type_parse(context, "tensor<2xi8>"),
                           PL_ATTRS(attr_of("\"blob\""), attr_of("8"), attr_of("\"xy\"")));
    PlString bytes;
    assert_true(pl_attr_as_bytes(rebuilt(resource), &bytes));
    assert_memory_equal(bytes.data, "xy", 2);
    assert_ptr_equal(pl_attr_part(resource, 1), attr_of("8"));
}

static void assert_parts_refused(PlAttrKind kind, const char *type, const char *parts,
                                 const char *complaint) {
    assert_refused(!pl_attr_from_parts(context, kind, type ? pl_type_parse(context, type) : NULL,
                                       pl_attr_elements(attr_of(parts))),
                   complaint);
}

static void wrong_parts_of_an_attribute_are_refused(void **state) {
    assert_parts_refused(PL_ATTR_UNIT, NULL, "[]", "a kind of attribute that has parts");
    assert_parts_refused(PL_ATTR_SYMBOL_REF, NULL, "[]", "cannot have 0 parts");
    assert_parts_refused(PL_ATTR_SYMBOL_REF, NULL, "[1]", "part #0 to be a string");
    assert_parts_refused(PL_ATTR_DENSE, "tensor<3xi64>", "[1, 2]", "neither one element");
    assert_parts_refused(PL_ATTR_DENSE, "tensor<2xi64>", "[1, 2.0]", "part #1 to be a number");
    assert_parts_refused(PL_ATTR_DENSE_ARRAY, "i7", "[]", "whole bytes");
    assert_parts_refused(PL_ATTR_SPARSE, "tensor<2xi8>",
                         "[dense<2> : tensor<1x1xi64>, dense<1> : tensor<1xi8>]", "is outside");
    assert_parts_refused(PL_ATTR_AFFINE_MAP, NULL, "[0, 0, [affine_map<(d0) -> (d0)>]]",
                         "as many dimensions");
    assert_parts_refused(PL_ATTR_ENUM, NULL, "[\"arith.overflow\", 64]", "no enum");
}

static void dialect_parts_are_held_to_what_their_parser_gives(void **state) {
    assert_refused(!pl_type_custom(context, "llvm.array", (PlAttrs){0}), "the form (i64 type)");
    assert_refused(!pl_type_custom(context, "llvm.ptr", PL_ATTRS(attr_of("-1"))), "read back");
    assert_refused(!pl_attr_custom(context, "dlti.dl_spec", PL_ATTRS(attr_of("1")), NULL),
                   "the form (dlti.dl_entry*)");
}

static PlAttr *affine(PlAffineParts parts) {
    return pl_affine_from_parts(context, &parts);
}

static void affine_expressions(void **state) {
    PlAttr *d1 = affine((PlAffineParts){PL_AFFINE_DIM, 1});
    PlAttr *four = affine((PlAffineParts){PL_AFFINE_CONSTANT, 4});
    PlAttr *rest = affine((PlAffineParts){PL_AFFINE_MOD, .lhs = d1, .rhs = four});
    assert_string_equal(attr_text(rest), "affine_map<(d0, d1) -> (d1 mod 4)>");
    PlAffineParts parts;
    assert_true(pl_affine_parts(rest, &parts));
    assert_true(parts.kind == PL_AFFINE_MOD && parts.lhs == d1 && parts.rhs == four);
    assert_false(pl_affine_parts(i32_attr(1), &parts));
    assert_refused(!affine((PlAffineParts){PL_AFFINE_MUL, .lhs = d1, .rhs = d1}), "no dimension");
    assert_refused(!affine((PlAffineParts){PL_AFFINE_DIM, -1}), "dimensions or symbols");
}

static void every_kind_of_location_is_its_parts(void **state) {
    static const char *const texts[] = {"loc(unknown)",
                                        "loc(\"a\":1:2)",
                                        "loc(\"a\":1:2 to 3:4)",
                                        "loc(\"name\"(\"a\":1:2))",
                                        "loc(callsite(\"f\" at \"g\"))",
                                        "loc(fused<1>[\"a\", \"b\"])"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        PlLocationParts parts = pl_location_parts(context, pl_attr_as_location(attr_of(texts[i])));
        PlLocation location = pl_location_from_parts(context, &parts);
        assert_ptr_equal(pl_attr_of_location(context, location), attr_of(texts[i]));
    }
    assert_refused(!pl_location_from_parts(context, &(PlLocationParts){PL_LOCATION_CALL_SITE}),
                   "two children");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_kind_of_type_is_its_parts),
        TEST(wrong_parts_of_a_type_are_refused),
        TEST(every_kind_of_attribute_is_its_parts),
        TEST(resources_and_distinct_attributes_are_new_each_time),
        TEST(wrong_parts_of_an_attribute_are_refused),
        TEST(dialect_parts_are_held_to_what_their_parser_gives),
        TEST(affine_expressions),
        TEST(every_kind_of_location_is_its_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
