// Entries and the lists of them.
#include "dialect/dlti/ops.h"
#include "ir/verify/dialect_attrs.h"

enum { ENTRY_KEY, ENTRY_VALUE };

PlAttr *dlti_key(PlAttr *entry) {
    return entry->custom.parameters->elements.items[ENTRY_KEY];
}

PlAttr *dlti_value(PlAttr *entry) {
    return entry->custom.parameters->elements.items[ENTRY_VALUE];
}

PlAttr *dlti_find(PlAttr *list, PlAttr *key) {
    Attrs entries = list->custom.parameters->elements;
    for (uint32_t i = 0; i < entries.count; i++) {
        if (dlti_key(entries.items[i]) == key)
            return dlti_value(entries.items[i]);
    }
    return NULL;
}

Ints dlti_numbers(PlAttr *value) {
    enum { MOST_NUMBERS = 4 };
    Ints numbers = {0};
    Dense dense;
    if (!dense_read(value, &dense) || !type_is_integer_of(dense.element, 64) ||
        dense.count > MOST_NUMBERS)
        return numbers;
    for (int64_t i = 0; i < dense.count; i++)
        list_push(&numbers, int_to_signed(dense_int(&dense, i)));
    return numbers;
}

// A string or a type, then `separator`, then any attribute.
static PlAttr *parse_key_and_value(PlParser *parser, TokenKind separator) {
    if (!parse_at(parser, TOKEN_STRING) && !parse_at_type(parser)) {
        parse_expected(parser, "a type or a string as the key");
        return NULL;
    }
    PlAttr *key = parse_attr(parser);
    PlAttr *value = key && parse_expect(parser, separator) ? parse_attr(parser) : NULL;
    return value ? attr_array(ATTRS(key, value)) : NULL;
}

static PlAttr *parse_entry(PlParser *parser, const void *data UNUSED) {
    PlAttr *parameters = parse_expect(parser, '<') ? parse_key_and_value(parser, ',') : NULL;
    return parameters && parse_expect(parser, '>') ? parameters : NULL;
}

static const PlKindDef entry_kind = {
    .name = "dlti.dl_entry",
    .summary = "One fact about a data layout: a type or a name, and its value.",
    .parse = parse_entry,
};

// `key = value`, or a whole #dlti.dl_entry.
static bool parse_spec_entry(PlParser *parser, void *entries) {
    PlAttr *entry;
    if (parse_at(parser, TOKEN_HASH)) {
        entry = parse_custom_attr(parser, &entry_kind);
    } else {
        PlAttr *parameters = parse_key_and_value(parser, '=');
        entry = parameters ? attr_custom(&entry_kind, parameters->elements, NULL) : NULL;
    }
    if (entry)
        list_push((Attrs *)entries, entry);
    return entry != NULL;
}

static PlAttr *parse_spec(PlParser *parser, const void *data UNUSED) {
    Attrs entries = {0};
    return parse_list(parser, DELIMITER_ANGLE, parse_spec_entry, &entries) ? attr_array(entries)
                                                                           : NULL;
}

static void print_spec(PlPrinter *printer, PlAttr *entries, const void *data UNUSED) {
    print_char(printer, '<');
    for (uint32_t i = 0; i < entries->elements.count; i++) {
        print_comma(printer, i);
        print_attr(printer, dlti_key(entries->elements.items[i]));
        print_text(printer, " = ");
        print_attr(printer, dlti_value(entries->elements.items[i]));
    }
    print_char(printer, '>');
}

static const char *check_keys(PlAttr *entries, const void *data UNUSED) {
    Map keys = {0};
    for (uint32_t i = 0; i < entries->elements.count; i++) {
        PlAttr *key = dlti_key(entries->elements.items[i]);
        if (key == attr_string(str("")))
            return "a key is empty";
        if (!map_add(&keys, key))
            return str_format("the key %s is repeated", attr_text(key));
    }
    return NULL;
}

static const char *check_layout_entry(PlAttr *key, PlAttr *value) {
    int64_t width;
    if (key == attr_type(type_index()) &&
        !(attr_as_int64(value, &width) && width > 0 && width <= WIDEST_INTEGER))
        return str_format("the entry for index must be a width in bits, not %s", attr_text(value));
    uint32_t space;
    Ints numbers = dlti_numbers(value);
    if (attr_is(key, ATTR_TYPE) && type_is_pointer(key->type_value, &space) &&
        (numbers.count < 3 || numbers.items[2] < numbers.items[1]))
        return "the entry for a pointer must have its size, its alignment and no less a preferred "
               "one";
    if (key == attr_string(str("dlti.endianness")) && value != attr_string(str("big")) &&
        value != attr_string(str("little")))
        return "the endianness must be \"big\" or \"little\"";
    return NULL;
}

static const char *check_spec(PlAttr *entries, const void *data) {
    const char *fault = check_keys(entries, data);
    for (uint32_t i = 0; !fault && i < entries->elements.count; i++) {
        PlAttr *entry = entries->elements.items[i];
        fault = check_layout_entry(dlti_key(entry), dlti_value(entry));
    }
    return fault;
}

#define LIST_KIND(id, text, checker) \
    {.name = "dlti." id,             \
     .summary = text,                \
     .parse = parse_spec,            \
     .print = print_spec,            \
     .check = checker}

const PlKindDef dlti_spec_kind =
    LIST_KIND("dl_spec", "A data layout, as a list of entries.", check_spec);
static const PlKindDef map_kind = LIST_KIND("map", "A list of key-value entries.", check_keys);
static const PlKindDef device_kind =
    LIST_KIND("target_device_spec", "Facts about a device.", check_keys);
static const PlKindDef system_kind =
    LIST_KIND("target_system_spec", "The devices of a system, by name.", check_keys);

// An op holds a list under the name of its kind.
static const char *check_on_op(PlOp *op UNUSED, Str name, PlAttr *value) {
    static const PlKindDef *const kinds[] = {&dlti_spec_kind, &map_kind, &system_kind};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (str_is(name, kinds[i]->name))
            return attr_is_custom(value, kinds[i]) ? NULL
                                                   : str_format("must be a #%s", kinds[i]->name);
    }
    return "the dlti dialect does not have";
}

static const PlAttributeRules attribute_rules = {check_on_op};

// <8, function_dependent = false>
static PlAttr *parse_function_alignment(PlParser *parser, const void *data UNUSED) {
    int64_t bits;
    if (!parse_expect(parser, '<') || !parse_integer(parser, &bits) || !parse_expect(parser, ',') ||
        !parse_keyword(parser, "function_dependent") || !parse_expect(parser, '='))
        return NULL;
    bool is_dependent = parse_optional_keyword(parser, "true");
    return (is_dependent || parse_keyword(parser, "false")) && parse_expect(parser, '>')
               ? attr_array(ATTRS(attr_i64(bits), attr_bool(is_dependent)))
               : NULL;
}

static void print_function_alignment(PlPrinter *printer, PlAttr *fields, const void *data UNUSED) {
    print_formatted(printer, "<%" PRId64 ", function_dependent = %s>",
                    attr_int64(fields->elements.items[0]),
                    attr_is_true(fields->elements.items[1]) ? "true" : "false");
}

const PlKindDef dlti_function_alignment_kind = {
    .name = "dlti.function_pointer_alignment",
    .summary = "The alignment of function pointers, in bits.",
    .parse = parse_function_alignment,
    .print = print_function_alignment,
};

const PlDialectDef dlti_dialect = {
    .version = PL_VERSION,
    .name = "dlti",
    .summary = "Attributes that describe a target's data layout.",
    .attributes = PL_LIST(PlKindDef, &entry_kind, &dlti_spec_kind, &map_kind, &device_kind,
                          &system_kind, &dlti_function_alignment_kind),
    .interfaces = INTERFACES(INTERFACE(PL_ATTRIBUTE_RULES, &attribute_rules)),
};
