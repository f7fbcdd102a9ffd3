// A user's attribute with named fields.
#include <stdio.h>

#include "support.h"

static const PlEnumDef style = {
    "doc.style",
    (const PlEnumCase[]){{"plain", 0}, {"bold", 1}, {"wide", 2}, {0}},
    PL_ENUM_I32,
    "|",
};

static bool is_not_empty(PlAttr *text) {
    return text != pl_attr_parse(context, "\"\"");
}

static const PlKindDef span = {
    "doc.span",
    "Some lines.",
    PL_ALIASED,
    PL_FIELDS({"title", PL_FIELD_STRING, PL_FIELD_UNNAMED, .accepts = is_not_empty},
              {"first", PL_FIELD_U32}, {"last", PL_FIELD_U32, PL_FIELD_OPTIONAL},
              {"style", PL_FIELD_ENUM, PL_FIELD_ZERO_BY_DEFAULT, .cases = &style},
              {"parts", .flags = PL_FIELD_LIST, .attr = &span}),
};

static const PlKindDef broken = {"doc.broken", "It lacks its cases.",
                                 PL_FIELDS({"style", PL_FIELD_ENUM})};

static const PlDialectDef doc = {PL_VERSION, "doc",
                                 .attributes = PL_LIST(PlKindDef, &span, &broken)};

static PlAttr *attr_of(const char *text) {
    return pl_attr_parse(context, text);
}

static void fields_print_in_order_without_defaults(void **state) {
    assert_ok(pl_context_add_dialect(context, &doc));
    assert_string_equal(attr_text(attr_of("#doc.span<\"a\", style = plain, last = 0, first = 3>")),
                        "#doc.span<\"a\", first = 3, last = 0>");
    assert_string_equal(
        attr_text(attr_of("#doc.span<\"a\", parts = <\"b\", first = 2>, <\"c\", first = 3>, "
                          "style = \"wide|bold\", first = 1>")),
        "#doc.span<\"a\", first = 1, style = \"bold|wide\", "
        "parts = <\"b\", first = 2>, <\"c\", first = 3>>");
}

static void wrong_fields_are_named(void **state) {
    assert_ok(pl_context_add_dialect(context, &doc));
    assert_refused(!attr_of("#doc.span<\"a\">"), "the field 'first' is missing");
    assert_refused(!attr_of("#doc.span<\"\", first = 1>"), "the field 'title' cannot hold \"\"");
    assert_refused(!attr_of("#doc.broken<style = a>"), "needs its cases");
    PlAttr *title = attr_of("\"a\"");
    assert_refused(!pl_attr_custom(context, "doc.span", (PlAttrs){&title, 1}, NULL),
                   "there are 5 fields, not 1");
}

// Spelled out, the last of these would have 2 to the 40 parts.
static void shared_parts_stay_aliases(void **state) {
    Text text = {0};
    text.length = (size_t)sprintf(text.data, "#s0 = #doc.span<\"a\", first = 0>\n");
    for (int i = 0; i < 40; i++)
        text.length += (size_t)sprintf(text.data + text.length,
                                       "#s%d = #doc.span<\"a\", first = 0, parts = #s%d, #s%d>\n",
                                       i + 1, i, i);
    sprintf(text.data + text.length, "module attributes {doc.all = #s40} {}");
    assert_ok(pl_context_add_dialect(context, &doc));
    assert_contains(op_text(parse(text.data)),
                    "#span40 = #doc.span<\"a\", first = 0, parts = #span39, #span39>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(fields_print_in_order_without_defaults),
        TEST(wrong_fields_are_named),
        TEST(shared_parts_stay_aliases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
