#include "text/format/fields.h"

static uint32_t field_count(const PlField *fields) {
    uint32_t count = 0;
    while (fields[count].name)
        count++;
    return count;
}

static uint32_t field_named(const PlField *fields, Str name) {
    for (uint32_t i = 0; fields[i].name; i++) {
        if (str_is(name, fields[i].name))
            return i;
    }
    return NOT_FOUND;
}

PlAttr *attr_field(PlAttr *attr, const char *name) {
    uint32_t index = attr_fields(attr) ? field_named(attr_fields(attr), str(name)) : NOT_FOUND;
    PlAttr *value = index == NOT_FOUND ? NULL : attr->custom.parameters->elements.items[index];
    return attr_is(value, ATTR_UNIT) ? NULL : value;
}

PlAttr *attr_with_field(PlAttr *attr, const char *name, PlAttr *value) {
    Attrs values = attr->custom.parameters->elements;
    uint32_t index = field_named(attr_fields(attr), str(name));
    list_set(&values, index, value ? value : attr_unit());
    return attr_custom(attr->custom.def, values, NULL);
}

// Null if the text must give the field.
static PlAttr *default_of(const PlField *field) {
    if (field->flags & PL_FIELD_OPTIONAL)
        return attr_unit();
    if (field->flags & PL_FIELD_LIST)
        return field->flags & PL_FIELD_BRACED ? NULL : attr_array(NO_ATTRS);
    if (!(field->flags & PL_FIELD_ZERO_BY_DEFAULT))
        return NULL;
    if (field->kind == PL_FIELD_ENUM)
        return attr_enum(field->cases, 0);
    return field->kind == PL_FIELD_BOOL ? attr_bool(false) : attr_i64(0);
}

bool field_is_default(const PlField *field, PlAttr *value) {
    if (field->flags & PL_FIELD_OPTIONAL)
        return attr_is(value, ATTR_UNIT);
    if (field->flags & PL_FIELD_LIST)
        return !(field->flags & PL_FIELD_BRACED) && attr_is(value, ATTR_ARRAY) &&
               value->elements.count == 0;
    bool is_other_number = attr_is(value, ATTR_INTEGER) && !int_is_zero(value->integer);
    return !is_other_number && value == default_of(field);
}

// Checking

static bool is_of_kind(const PlField *field, PlAttr *value) {
    switch (field->kind) {
    case PL_FIELD_ATTR:
        return !field->attr || attr_is_custom(value, field->attr);
    case PL_FIELD_STRING:
    case PL_FIELD_KEYWORD:
        return attr_is(value, ATTR_STRING);
    case PL_FIELD_BOOL:
        return attr_meets(value, PROPERTY_BOOL);
    case PL_FIELD_U32:
        return attr_meets(value, PROPERTY_I64) && int_to_unsigned(value->integer) <= UINT32_MAX;
    case PL_FIELD_ENUM:
        return enum_accepts(field->cases, value);
    default:
        return attr_meets(value, PROPERTY_I64);
    }
}

static bool fits(const PlField *field, PlAttr *value) {
    bool is_accepted = is_of_kind(field, value) && (!field->accepts || field->accepts(value));
    unwind_if_exhausted();
    return is_accepted;
}

// The value, or the item of it, that the field cannot hold; or null.
static PlAttr *misfit(const PlField *field, PlAttr *value) {
    if (field_is_default(field, value))
        return NULL;
    if (!(field->flags & PL_FIELD_LIST))
        return fits(field, value) ? NULL : value;
    if (!attr_is(value, ATTR_ARRAY))
        return value;
    for (uint32_t i = 0; i < value->elements.count; i++) {
        if (!fits(field, value->elements.items[i]))
            return value->elements.items[i];
    }
    return NULL;
}

const char *check_fields(PlAttr *parameters, const void *table) {
    const PlField *fields = table;
    Attrs values = parameters->elements;
    if (values.count != field_count(fields))
        return str_format("there are %u fields, not %u", field_count(fields), values.count);
    for (uint32_t i = 0; i < values.count; i++) {
        PlAttr *wrong = misfit(&fields[i], values.items[i]);
        if (wrong)
            return str_format("the field '%s' cannot hold %s", fields[i].name, attr_text(wrong));
    }
    return NULL;
}

// Parsing

static PlAttr *parse_quoted_flags(PlParser *parser, const PlEnumDef *def) {
    Position position = parse_position(parser);
    Str text;
    if (!parse_string(parser, &text))
        return NULL;
    uint64_t flags = 0;
    char separator = def->separator[strspn(def->separator, " ")];
    for (bool has_more = true; has_more;) {
        Str name = str_before(text, separator);
        has_more = name.length < text.length;
        text = str_drop(text, name.length + has_more);
        while (name.length > 0 && name.data[0] == ' ')
            name = str_drop(name, 1);
        const PlEnumCase *flag = enum_case_named(def, str_before(name, ' '));
        if (!flag) {
            parse_error(parser, position, "'%.*s' is no case of %s", STR_ARGS(name), def->name);
            return NULL;
        }
        flags |= flag->value;
    }
    return attr_enum(def, flags);
}

static PlAttr *parse_case(PlParser *parser, const PlEnumDef *def) {
    if (def->separator && parse_at(parser, TOKEN_STRING))
        return parse_quoted_flags(parser, def);
    // A comma after one flag belongs to the fields.
    PlEnumDef single = {def->name, def->cases};
    uint64_t value;
    return parse_enum_value(parser, &single, &value) ? attr_enum(def, value) : NULL;
}

static PlAttr *parse_value(PlParser *parser, const PlField *field) {
    Str text;
    switch (field->kind) {
    case PL_FIELD_ATTR:
        return field->attr ? parse_custom_attr(parser, field->attr) : parse_attr(parser);
    case PL_FIELD_STRING:
        return parse_attr_with_type(parser, type_none());
    case PL_FIELD_KEYWORD:
        return parse_keyword_or_string(parser, &text) ? attr_string(text) : NULL;
    case PL_FIELD_BOOL:
        return parse_attr_with_type(parser, type_bool());
    case PL_FIELD_ENUM:
        return parse_case(parser, field->cases);
    default:
        return parse_attr_with_type(parser, type_integer(64));
    }
}

typedef struct Reading {
    const PlField *fields;
    Attrs *values;    // those of each field, so far
    uint32_t current; // the field that was read last, or NOT_FOUND
    bool *is_given;
} Reading;

static bool add_value(PlParser *parser, void *data) {
    Reading *reading = data;
    PlAttr *value = parse_value(parser, &reading->fields[reading->current]);
    if (value)
        list_push(&reading->values[reading->current], value);
    return value != NULL;
}

static bool parse_field_name(PlParser *parser, Reading *reading) {
    uint32_t next = reading->current == NOT_FOUND ? 0 : reading->current + 1;
    if (reading->fields[next].flags & PL_FIELD_UNNAMED) {
        reading->current = next;
        return true;
    }
    uint32_t index = field_named(reading->fields, parse_peek_text(parser));
    if (index == NOT_FOUND || reading->is_given[index])
        return parse_expected(parser, "the name of a field that has no value yet");
    reading->current = index;
    return parse_expect(parser, TOKEN_WORD) && parse_expect(parser, '=');
}

// What stands between two commas: a field, or one more value of a list.
static bool parse_item(PlParser *parser, void *data) {
    Reading *reading = data;
    uint32_t last = reading->current == NOT_FOUND ? 0 : reading->fields[reading->current].flags;
    if ((last & (PL_FIELD_LIST | PL_FIELD_BRACED)) == PL_FIELD_LIST &&
        !parse_at(parser, TOKEN_WORD))
        return add_value(parser, reading);
    if (!parse_field_name(parser, reading))
        return false;
    reading->is_given[reading->current] = true;
    return reading->fields[reading->current].flags & PL_FIELD_BRACED
               ? parse_list(parser, DELIMITER_BRACE, add_value, reading)
               : add_value(parser, reading);
}

PlAttr *parse_fields(PlParser *parser, const void *table) {
    const PlField *fields = table;
    uint32_t count = field_count(fields);
    Reading reading = {fields, SCRATCH(Attrs, count), NOT_FOUND, SCRATCH(bool, count)};
    Position position = parse_position(parser);
    if (!parse_list(parser, DELIMITER_ANGLE, parse_item, &reading))
        return NULL;
    Attrs parameters = {0};
    for (uint32_t i = 0; i < count; i++) {
        Attrs values = reading.values[i];
        list_push(&parameters, !reading.is_given[i]              ? default_of(&fields[i])
                               : fields[i].flags & PL_FIELD_LIST ? attr_array(values)
                                                                 : values.items[0]);
        if (!list_last(parameters)) {
            parse_error(parser, position, "the field '%s' is missing", fields[i].name);
            return NULL;
        }
    }
    return attr_array(parameters);
}

// Printing

static void print_case(PlPrinter *printer, const PlEnumDef *def, uint64_t value) {
    const char *quote = enum_case_of(def, value) ? "" : "\"";
    print_text(printer, quote);
    print_enum(printer, def, value);
    print_text(printer, quote);
}

static void print_field_value(PlPrinter *printer, const PlField *field, PlAttr *value) {
    if (field->kind == PL_FIELD_ATTR)
        (field->attr ? print_stripped_attr : print_attr)(printer, value);
    else if (field->kind == PL_FIELD_KEYWORD)
        print_keyword_or_string(printer, value->string);
    else if (field->kind == PL_FIELD_ENUM)
        print_case(printer, field->cases, attr_enum_value(value));
    else if (field->kind == PL_FIELD_U64)
        print_unsigned(printer, int_to_unsigned(value->integer));
    else
        print_attr_without_type(printer, value);
}

static void print_field(PlPrinter *printer, const PlField *field, PlAttr *value) {
    if (!(field->flags & PL_FIELD_UNNAMED)) {
        print_text(printer, field->name);
        print_text(printer, " = ");
    }
    Attrs values = field->flags & PL_FIELD_LIST ? value->elements : (Attrs){&value, 1};
    if (field->flags & PL_FIELD_BRACED)
        print_char(printer, '{');
    for (uint32_t i = 0; i < values.count; i++) {
        print_comma(printer, i);
        print_field_value(printer, field, values.items[i]);
    }
    if (field->flags & PL_FIELD_BRACED)
        print_char(printer, '}');
}

void print_fields(PlPrinter *printer, PlAttr *parameters, const void *table) {
    const PlField *fields = table;
    print_char(printer, '<');
    for (uint32_t i = 0, shown = 0; i < parameters->elements.count; i++) {
        if (field_is_default(&fields[i], parameters->elements.items[i]))
            continue;
        print_comma(printer, shown++);
        print_field(printer, &fields[i], parameters->elements.items[i]);
    }
    print_char(printer, '>');
}
