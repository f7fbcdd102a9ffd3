// Entries and the lists of them, and looking things up in a data layout.
#include "dialect/dlti/ops.h"
#include "ir/verify/dialect_attrs.h"

enum { ENTRY_KEY, ENTRY_VALUE };

static PlAttr *entry_part(PlAttr *entry, uint32_t part) {
    return entry->custom.parameters->elements.items[part];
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
        print_attr(printer, entry_part(entries->elements.items[i], ENTRY_KEY));
        print_text(printer, " = ");
        print_attr(printer, entry_part(entries->elements.items[i], ENTRY_VALUE));
    }
    print_char(printer, '>');
}

static const char *check_keys(PlAttr *entries, const void *data UNUSED) {
    Map keys = {0};
    for (uint32_t i = 0; i < entries->elements.count; i++) {
        PlAttr *key = entry_part(entries->elements.items[i], ENTRY_KEY);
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
    if (key == attr_string(str("dlti.endianness")) && value != attr_string(str("big")) &&
        value != attr_string(str("little")))
        return "the endianness must be \"big\" or \"little\"";
    return NULL;
}

static const char *check_spec(PlAttr *entries, const void *data) {
    const char *fault = check_keys(entries, data);
    for (uint32_t i = 0; !fault && i < entries->elements.count; i++) {
        PlAttr *entry = entries->elements.items[i];
        fault = check_layout_entry(entry_part(entry, ENTRY_KEY), entry_part(entry, ENTRY_VALUE));
    }
    return fault;
}

#define LIST_KIND(id, text, checker) \
    {.name = "dlti." id,             \
     .summary = text,                \
     .parse = parse_spec,            \
     .print = print_spec,            \
     .check = checker}

static const PlKindDef spec_kind =
    LIST_KIND("dl_spec", "A data layout, as a list of entries.", check_spec);
static const PlKindDef map_kind = LIST_KIND("map", "Any list of entries.", check_keys);
static const PlKindDef device_kind =
    LIST_KIND("target_device_spec", "Facts about a device.", check_keys);
static const PlKindDef system_kind =
    LIST_KIND("target_system_spec", "The devices of a system, by name.", check_keys);

// An op holds a list under the name of its kind.
static const char *check_on_op(PlOp *op UNUSED, Str name, PlAttr *value) {
    static const PlKindDef *const kinds[] = {&spec_kind, &map_kind, &system_kind};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (str_is(name, kinds[i]->name))
            return attr_is_custom(value, kinds[i]) ? NULL
                                                   : str_format("must be a #%s", kinds[i]->name);
    }
    return "the dlti dialect does not have";
}

static const AttributeRules attribute_rules = {check_on_op};

PlAttr *data_layout_entry(const PlOp *op, PlAttr *key) {
    for (; op; op = op_parent(op)) {
        PlAttr *spec = dictionary_get(op->attributes, str("dlti.dl_spec"));
        if (!attr_is_custom(spec, &spec_kind))
            continue;
        Attrs entries = spec->custom.parameters->elements;
        for (uint32_t i = 0; i < entries.count; i++)
            if (entry_part(entries.items[i], ENTRY_KEY) == key)
                return entry_part(entries.items[i], ENTRY_VALUE);
    }
    return NULL;
}

uint32_t data_layout_index_width(const PlOp *op) {
    PlAttr *width = data_layout_entry(op, attr_type(type_index()));
    return width ? (uint32_t)attr_int64(width) : INDEX_WIDTH;
}

const PlDialectDef dlti_dialect = {
    .version = PL_VERSION,
    .name = "dlti",
    .summary = "Attributes that describe a target's data layout.",
    .attributes =
        PL_LIST(PlKindDef, &entry_kind, &spec_kind, &map_kind, &device_kind, &system_kind),
    .interfaces = INTERFACES(INTERFACE(ATTRIBUTE_RULES, &attribute_rules)),
};
