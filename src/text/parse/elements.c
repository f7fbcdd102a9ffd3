// Reads dense arrays, and dense and sparse constants.
#include "ir/attr/elements.h"
#include "number/hex.h"
#include "text/parse/state.h"

// Dense arrays

typedef struct ArrayItems {
    PlType *element;
    Ints words;
} ArrayItems;

static bool parse_array_item(PlParser *parser, void *data) {
    ArrayItems *items = data;
    PlType *element = items->element;
    if (element->width == 1 && !at(parser, TOKEN_WORD))
        return parse_unexpected(parser, "'true' or 'false'");
    Int bits;
    if (!parse_bits(parser, element, &bits))
        return false;
    dense_array_push(&items->words, element, bits);
    return true;
}

PlAttr *parse_stripped_array(PlParser *parser, PlType *element) {
    ArrayItems items = {.element = element};
    bool is_read = parse_list(parser, DELIMITER_SQUARE, parse_array_item, &items);
    return is_read ? attr_dense_array(element, items.words) : NULL;
}

PlAttr *parse_dense_array(PlParser *parser, PlType *type UNUSED) {
    if (!expect(parser, '<'))
        return NULL;
    Position position = here(parser);
    PlType *element = parse_type(parser);
    if (!element)
        return NULL;
    if (!dense_array_can_hold(element)) {
        parse_error(parser, position,
                    "a dense array holds i1, or integers or floats of whole bytes, but not %s",
                    type_text(element));
        return NULL;
    }
    ArrayItems items = {.element = element};
    if (!at(parser, '>') &&
        !(expect(parser, ':') && parse_list(parser, DELIMITER_NONE, parse_array_item, &items)))
        return NULL;
    return expect(parser, '>') ? attr_dense_array(element, items.words) : NULL;
}

// Literals. The type comes after the elements, so they are read twice: once for their shape, and
// once, straight into the constant's bytes, for their values.

typedef struct Literal {
    Lexer start;
    Ints shape; // empty for a splat
    size_t count;
} Literal;

static bool skip_scalar(PlParser *parser) {
    if (take(parser, TOKEN_STRING) || parse_optional_keyword(parser, "true") ||
        parse_optional_keyword(parser, "false"))
        return true;
    Number number;
    return parse_number(parser, &number);
}

static bool skip_element(PlParser *parser) {
    if (!take(parser, '('))
        return skip_scalar(parser);
    return skip_scalar(parser) && expect(parser, ',') && skip_scalar(parser) && expect(parser, ')');
}

static bool ragged(PlParser *parser) {
    return parse_error(parser, here(parser), "the lists of a constant must all have one shape");
}

// The first way down to an element, or to an empty list, fixes the rank, and the first list that
// closes at each depth fixes that size.
static bool measure(PlParser *parser, Literal *literal, uint32_t depth, bool is_first) {
    if (!at(parser, '[')) {
        literal->count++;
        return (depth == literal->shape.count || ragged(parser)) && skip_element(parser);
    }
    if (is_first)
        list_push(&literal->shape, 0);
    else if (depth == literal->shape.count)
        return ragged(parser);
    if (depth == DEEPEST_NESTING || stack_is_low())
        return parse_too_deep(parser, here(parser), depth + 1);
    advance(parser);
    int64_t size = 0;
    if (!at(parser, ']')) {
        do {
            if (!measure(parser, literal, depth + 1, is_first && size == 0))
                return false;
            size++;
        } while (take(parser, ','));
    }
    if (is_first)
        list_set(&literal->shape, depth, size);
    else if (at(parser, ']') && size != literal->shape.items[depth])
        return ragged(parser);
    return take(parser, ']') || parse_expected(parser, "',' or ']'");
}

static bool measure_literal(PlParser *parser, Literal *literal) {
    *literal = (Literal){.start = parser->lexer};
    return at(parser, '>') || measure(parser, literal, 0, true);
}

static void skip_to_element(PlParser *parser) {
    while (at(parser, ',') || at(parser, '[') || at(parser, ']'))
        advance(parser);
}

static bool read_scalar(PlParser *parser, PlType *type, uint8_t *bytes) {
    Int bits;
    if (!parse_bits(parser, type, &bits))
        return false;
    int_store(bits, bytes);
    return true;
}

static bool read_element(PlParser *parser, PlType *element, uint8_t *bytes) {
    if (element->kind != TYPE_COMPLEX)
        return read_scalar(parser, element, bytes);
    PlType *part = element->element;
    return expect(parser, '(') && read_scalar(parser, part, bytes) && expect(parser, ',') &&
           read_scalar(parser, part, bytes + dense_element_size(part)) && expect(parser, ')');
}

static PlAttr *read_numbers(PlParser *parser, PlType *type, size_t count) {
    size_t element_size = dense_element_size(type->element);
    size_t size = count * element_size;
    uint8_t *bytes = memory_allocate_zeroed(MAX(size, 1));
    for (size_t i = 0; i < count; i++) {
        ScratchMark mark = scratch_mark();
        skip_to_element(parser);
        if (!read_element(parser, type->element, bytes + i * element_size)) {
            memory_free(bytes, MAX(size, 1));
            return NULL;
        }
        scratch_release(mark);
    }
    if (size > 0)
        return dense_adopt_bytes(type, bytes, size);
    memory_free(bytes, 1);
    return dense_from_bytes(type, "", 0);
}

static PlAttr *read_strings(PlParser *parser, PlType *type, size_t count) {
    Attrs strings = {0};
    for (size_t i = 0; i < count; i++) {
        skip_to_element(parser);
        Str text;
        if (!parse_string(parser, &text))
            return NULL;
        list_push(&strings, attr_string(text));
    }
    return attr_dense_strings(type, strings);
}

// Hex

static Str decode_in_scratch(Str digits) {
    char *bytes = scratch_allocate(digits.length / 2);
    hex_decode(digits.data, digits.length / 2, bytes);
    return (Str){bytes, digits.length / 2};
}

// Elements of whole bytes need not be decoded yet.
static PlAttr *read_hex(PlParser *parser, PlType *type) {
    Str digits;
    if (!parse_hex_string(parser, &digits))
        return NULL;
    PlType *scalar = type->element->kind == TYPE_COMPLEX ? type->element->element : type->element;
    PlAttr *attr = NULL;
    if (scalar->width % 8 != 0)
        attr = dense_from_raw(type, decode_in_scratch(digits));
    else if (dense_raw_size_fits(type, digits.length / 2))
        attr = dense_from_hex(type, digits, parser->document->source.outlives_context);
    if (!attr)
        parse_error(parser, digits.data, "%zu bytes are neither one element of %s nor all of them",
                    digits.length / 2, type_text(type));
    return attr;
}

// Constants

static PlAttr *read_literal(PlParser *parser, const Literal *literal, PlType *type) {
    Position position = literal->start.start;
    if (literal->shape.count > 0 && !list_equal(literal->shape, type->shape)) {
        parse_error(parser, position, "the elements have the shape %s, but the type is %s",
                    ints_text(literal->shape), type_text(type));
        return NULL;
    }
    if (literal->count == 0 && type_element_count(type) != 0) {
        parse_error(parser, position, "there are no elements, but the type is %s", type_text(type));
        return NULL;
    }
    Lexer end = parser->lexer;
    parser->lexer = literal->start;
    PlAttr *attr;
    if (!dense_can_hold(type->element))
        attr = read_strings(parser, type, literal->count);
    else if (at(parser, TOKEN_STRING))
        attr = read_hex(parser, type);
    else
        attr = read_numbers(parser, type, literal->count);
    parser->lexer = end;
    return attr;
}

// An error is reported at `position`, where the constant starts.
static PlType *parse_elements_type(PlParser *parser, Position position, PlType *type) {
    if (!type)
        type = parse_colon_type(parser);
    if (!type)
        return NULL;
    if (type_has_static_shape(type))
        return type;
    parse_error(parser, position, "a constant needs a type with a static shape, not %s",
                type_text(type));
    return NULL;
}

PlAttr *parse_dense(PlParser *parser, PlType *type) {
    Position position = here(parser);
    Literal literal;
    if (!expect(parser, '<') || !measure_literal(parser, &literal) || !expect(parser, '>'))
        return NULL;
    type = parse_elements_type(parser, position, type);
    return type ? read_literal(parser, &literal, type) : NULL;
}

// A splat stands for one index, or for a value at each index.
static PlAttr *read_sparse(PlParser *parser, PlType *type, Literal indices, Literal values) {
    Ints one_or_none = INTS((int64_t)indices.count, type_rank(type));
    Ints index_shape = indices.shape.count > 0 ? indices.shape : one_or_none;
    Ints value_shape = values.shape.count > 0 ? values.shape : list_take(index_shape, 1);
    PlAttr *index_attr =
        read_literal(parser, &indices, type_tensor(index_shape, type_integer(64), NULL));
    if (!index_attr)
        return NULL;
    PlAttr *value_attr =
        read_literal(parser, &values, type_tensor(value_shape, type->element, NULL));
    if (!value_attr)
        return NULL;
    const char *complaint = sparse_check(type, index_attr, value_attr);
    if (!complaint)
        return attr_sparse(type, index_attr, value_attr);
    parse_error(parser, indices.start.start, "%s", complaint);
    return NULL;
}

PlAttr *parse_sparse(PlParser *parser, PlType *type) {
    Position position = here(parser);
    Literal indices;
    Literal values;
    if (!expect(parser, '<') || !measure_literal(parser, &indices))
        return NULL;
    bool is_empty = indices.start.kind == '>';
    if ((!is_empty && !expect(parser, ',')) || !measure_literal(parser, &values) ||
        !expect(parser, '>'))
        return NULL;
    type = parse_elements_type(parser, position, type);
    return type ? read_sparse(parser, type, indices, values) : NULL;
}
