// #dlti.dl_spec and #dlti.dl_entry, and looking things up in them.
#include "dialect/dlti/ops.h"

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

static const char *check_entry(PlAttr *parameters, const void *data UNUSED) {
    PlAttr *key = parameters->elements.items[ENTRY_KEY];
    PlAttr *value = parameters->elements.items[ENTRY_VALUE];
    int64_t width;
    if (key == attr_type(type_index()) &&
        !(attr_as_int64(value, &width) && width > 0 && width <= WIDEST_INTEGER))
        return str_format("the entry for index must be a width in bits, not %s", attr_text(value));
    return NULL;
}

static const PlKindDef entry_kind = {
    .name = "dlti.dl_entry",
    .summary = "One fact about a data layout: a type or a name, and its value.",
    .parse = parse_entry,
    .check = check_entry,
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

static const char *check_spec(PlAttr *entries, const void *data) {
    Map keys = {0};
    for (uint32_t i = 0; i < entries->elements.count; i++) {
        PlAttr *entry = entries->elements.items[i];
        const char *fault = check_entry(entry->custom.parameters, data);
        if (fault)
            return fault;
        if (!map_add(&keys, entry_part(entry, ENTRY_KEY)))
            return str_format("the key %s is repeated", attr_text(entry_part(entry, ENTRY_KEY)));
    }
    return NULL;
}

static const PlKindDef spec_kind = {
    .name = "dlti.dl_spec",
    .summary = "A data layout, as a list of entries.",
    .parse = parse_spec,
    .print = print_spec,
    .check = check_spec,
};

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
    .attributes = PL_LIST(PlKindDef, &entry_kind, &spec_kind),
};
