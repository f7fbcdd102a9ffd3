// Reads the builtin attributes. elements.c has those with many elements.
#include "text/parse/state.h"

// Scalars

static PlAttr *parse_number_attr(PlParser *parser, PlType *type) {
    Number number;
    if (!parse_number(parser, &number))
        return NULL;
    if (!type && !parse_optional_colon_type(parser, &type))
        return NULL;
    if (!type)
        type = number.is_float ? type_float(FLOAT_F64) : type_integer(64);

    if (type->kind == TYPE_FLOAT) {
        Float real;
        return number_to_float(parser, number, type->format, &real) ? attr_float(real) : NULL;
    }
    if (type_is_int_or_index(type)) {
        Int integer;
        return number_to_int(parser, number, type, &integer) ? attr_integer(type, integer) : NULL;
    }
    parse_error(parser, number.digits.data, "a number cannot have the type %s", type_text(type));
    return NULL;
}

static PlAttr *parse_string_attr(PlParser *parser, PlType *type) {
    Str text;
    if (!parse_string(parser, &text))
        return NULL;
    if (!type && !parse_optional_colon_type(parser, &type))
        return NULL;
    return type && type->kind != TYPE_NONE ? attr_typed_string(text, type) : attr_string(text);
}

// One colon belongs to whatever follows the reference.
static bool take_double_colon(PlParser *parser) {
    Lexer before = parser->lexer;
    bool has_first = take(parser, ':');
    if (has_first && take(parser, ':'))
        return true;
    parser->lexer = before;
    return false;
}

static PlAttr *parse_symbol_ref(PlParser *parser) {
    Attrs path = {0};
    do {
        PlAttr *name = parse_symbol_name(parser);
        if (!name)
            return NULL;
        list_push(&path, name);
    } while (take_double_colon(parser));
    return attr_symbol_ref(path);
}

// Arrays

static bool parse_attr_item(PlParser *parser, void *data) {
    PlAttr *attr = parse_attr(parser);
    if (attr)
        list_push((Attrs *)data, attr);
    return attr != NULL;
}

PlAttr *parse_attr_list(PlParser *parser, Delimiter delimiter) {
    Attrs elements = {0};
    return parse_list(parser, delimiter, parse_attr_item, &elements) ? attr_array(elements) : NULL;
}

// Attributes that start with a keyword. Each of these starts after it.

static PlAttr *parse_true(PlParser *parser UNUSED, PlType *type UNUSED) {
    return attr_bool(true);
}

static PlAttr *parse_false(PlParser *parser UNUSED, PlType *type UNUSED) {
    return attr_bool(false);
}

static PlAttr *parse_unit(PlParser *parser UNUSED, PlType *type UNUSED) {
    return attr_unit();
}

static PlAttr *parse_map_attr(PlParser *parser, PlType *type UNUSED) {
    AffineMap map;
    bool is_read = expect(parser, '<') && parse_affine_map(parser, &map) && expect(parser, '>');
    return is_read ? attr_affine_map(map) : NULL;
}

static PlAttr *parse_set_attr(PlParser *parser, PlType *type UNUSED) {
    IntegerSet set;
    bool is_read = expect(parser, '<') && parse_integer_set(parser, &set) && expect(parser, '>');
    return is_read ? attr_integer_set(set) : NULL;
}

static PlAttr *parse_location_attr(PlParser *parser, PlType *type UNUSED) {
    PlLocation location;
    bool is_read = expect(parser, '(') && parse_location(parser, &location) && expect(parser, ')');
    return is_read ? attr_location(location) : NULL;
}

static bool parse_stride(PlParser *parser, void *data) {
    int64_t stride;
    if (!parse_size(parser, &stride))
        return false;
    list_push((Ints *)data, stride);
    return true;
}

static PlAttr *parse_strided(PlParser *parser, PlType *type UNUSED) {
    Ints strides = {0};
    int64_t offset = 0;
    if (!expect(parser, '<') || !parse_list(parser, DELIMITER_SQUARE, parse_stride, &strides))
        return NULL;
    if (take(parser, ',') &&
        !(parse_keyword(parser, "offset") && expect(parser, ':') && parse_size(parser, &offset)))
        return NULL;
    return expect(parser, '>') ? attr_strided(strides, offset) : NULL;
}

static PlAttr *numbered_distinct(PlParser *parser, uint64_t number, PlAttr *referenced) {
    Document *document = parser->document;
    if (document->embedding && document->embedding->distinct)
        return document->embedding->distinct(number, document->embedding->data);
    PlAttr *key = attr_i64((int64_t)number);
    lock_acquire(&document->lock);
    MapEntry *entry = map_entry(&document->distinct_attrs, key);
    if (!entry->pointer) {
        entry->pointer = (void *)attr_distinct(referenced);
        held_attrs_add(&document->named_attrs, entry->pointer);
    }
    PlAttr *distinct = entry->pointer;
    lock_release(&document->lock);
    return distinct;
}

// A piece may turn out to have been misread, and must then have left no trace.
static bool may_number_distinct(const PlParser *parser) {
    return !parser->is_ahead || parser->document->reading == READING_BODIES;
}

// The number only tells the distinct attributes of one text apart.
static PlAttr *parse_distinct(PlParser *parser, PlType *type) {
    Position position = here(parser);
    uint64_t number = 0;
    if (!expect(parser, '[') || !parse_unsigned(parser, "an identifier", UINT64_MAX, &number) ||
        !expect(parser, ']') || !expect(parser, '<'))
        return NULL;
    PlAttr *referenced = at(parser, '>') ? attr_unit() : parse_attr_with_type(parser, type);
    if (!referenced || !expect(parser, '>') || !may_number_distinct(parser))
        return NULL;
    PlAttr *distinct = numbered_distinct(parser, number, referenced);
    if (!distinct || distinct->distinct.referenced == referenced)
        return distinct;
    parse_error(parser, position, "distinct[%" PRIu64 "] already refers to %s", number,
                attr_text(distinct->distinct.referenced));
    return NULL;
}

typedef struct KeywordAttr {
    const char *keyword;
    PlAttr *(*parse)(PlParser *parser, PlType *type);
} KeywordAttr;

static const KeywordAttr *keyword_attr_at(const PlParser *parser) {
    static const KeywordAttr attrs[] = {
        {"dense", parse_dense},         {"true", parse_true},
        {"false", parse_false},         {"array", parse_dense_array},
        {"affine_map", parse_map_attr}, {"affine_set", parse_set_attr},
        {"strided", parse_strided},     {"unit", parse_unit},
        {"loc", parse_location_attr},   {"dense_resource", parse_dense_resource},
        {"sparse", parse_sparse},       {"distinct", parse_distinct},
    };
    for (size_t i = 0; i < COUNT_OF(attrs); i++) {
        if (parse_at_keyword(parser, attrs[i].keyword))
            return &attrs[i];
    }
    return NULL;
}

// Any attribute

bool parse_at_attr(const PlParser *parser) {
    switch (parse_peek(parser)) {
    case TOKEN_INTEGER:
    case TOKEN_FLOAT:
    case '-':
    case TOKEN_STRING:
    case TOKEN_SYMBOL:
    case TOKEN_HASH:
    case '[':
    case '{':
        return true;
    default:
        return keyword_attr_at(parser) || parse_at_type(parser);
    }
}

static PlAttr *parse_unchecked_attr(PlParser *parser, PlType *type) {
    switch (parse_peek(parser)) {
    case TOKEN_INTEGER:
    case TOKEN_FLOAT:
    case '-':
        return parse_number_attr(parser, type);
    case TOKEN_STRING:
        return parse_string_attr(parser, type);
    case TOKEN_SYMBOL:
        return parse_symbol_ref(parser);
    case TOKEN_HASH:
        return parse_dialect_attr(parser, type);
    case '[':
        return parse_attr_list(parser, DELIMITER_SQUARE);
    case '{':
        return parse_dictionary(parser);
    default:
        break;
    }
    const KeywordAttr *keyword = keyword_attr_at(parser);
    if (keyword) {
        advance(parser);
        return keyword->parse(parser, type);
    }
    if (!parse_at_type(parser)) {
        parse_expected(parser, "an attribute");
        return NULL;
    }
    PlType *value = parse_type(parser);
    return value ? attr_type(value) : NULL;
}

PlAttr *parse_attr_with_type(PlParser *parser, PlType *type) {
    Position position = here(parser);
    PlAttr *attr = enter_nesting(parser) ? parse_unchecked_attr(parser, type) : NULL;
    leave_nesting(parser);
    return attr && check_nesting(parser, position, attr->nesting) ? attr : NULL;
}

PlAttr *parse_attr(PlParser *parser) {
    return parse_attr_with_type(parser, NULL);
}

PlAttr *parse_attr_of_kind(PlParser *parser, AttrKind kind) {
    static const char *const names[] = {
        [ATTR_UNIT] = "'unit'",
        [ATTR_INTEGER] = "an integer",
        [ATTR_FLOAT] = "a float",
        [ATTR_STRING] = "a string",
        [ATTR_TYPE] = "a type",
        [ATTR_ARRAY] = "an array",
        [ATTR_DICTIONARY] = "a dictionary",
        [ATTR_SYMBOL_REF] = "a symbol reference",
        [ATTR_DENSE_ARRAY] = "a dense array",
        [ATTR_DENSE] = "dense numbers",
        [ATTR_DENSE_STRINGS] = "dense strings",
        [ATTR_RESOURCE] = "a dense resource",
        [ATTR_SPARSE] = "a sparse constant",
        [ATTR_AFFINE_MAP] = "an affine map",
        [ATTR_INTEGER_SET] = "an integer set",
        [ATTR_STRIDED] = "a strided layout",
        [ATTR_DISTINCT] = "a distinct attribute",
        [ATTR_LOCATION] = "a location",
        [ATTR_OPAQUE] = "an attribute of an unregistered dialect",
        [ATTR_ENUM] = "a case of an enum",
        [ATTR_CUSTOM] = "a dialect's attribute",
    };
    Position position = here(parser);
    PlAttr *attr = parse_attr(parser);
    if (!attr || attr->kind == kind)
        return attr;
    parse_error(parser, position, "expected %s, but found %s", names[kind], attr_text(attr));
    return NULL;
}
