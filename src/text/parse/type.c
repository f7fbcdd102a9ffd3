// Reads the builtin types, and lists of types.
#include "support/checked.h"
#include "text/parse/state.h"

// The text of a type within another is searched for its end once for each level.
enum { LONGEST_PHRASE = 8 << 10, LONGEST_INNER_PHRASE = 256 };

// Shapes

// The lexer makes one word of `x4xf32`, so the `x` is taken as a character.
static bool take_x(PlParser *parser) {
    if (!at(parser, TOKEN_WORD) || *here(parser) != 'x')
        return false;
    lexer_resume_at(&parser->lexer, here(parser) + 1);
    return true;
}

static bool expect_x(PlParser *parser) {
    return take_x(parser) || parse_expected(parser, "'x' after a dimension");
}

// Makes the next token just the `x`, if one follows, so that a long shape is lexed only once.
static void end_dimension(PlParser *parser, Position end) {
    if (*end != 'x') {
        lexer_resume_at(&parser->lexer, end);
        return;
    }
    parser->lexer.kind = TOKEN_WORD;
    parser->lexer.previous_end = parser->lexer.start = end;
    parser->lexer.end = end + 1;
}

static bool at_dimension(const PlParser *parser) {
    return at(parser, TOKEN_INTEGER) || at(parser, '?');
}

// Only decimal digits count: `0xf32` is no hex number here.
static bool parse_dimension(PlParser *parser, bool may_be_dynamic, Ints *sizes) {
    Position end = here(parser);
    int64_t size = 0;
    if (at(parser, '?') && may_be_dynamic) {
        size = DYNAMIC;
        end++;
    } else if (!at(parser, TOKEN_INTEGER)) {
        return parse_unexpected(parser, may_be_dynamic ? "a size or '?'" : "a static size");
    }
    for (; size != DYNAMIC && is_digit(*end); end++) {
        if (!checked_mul(size, 10, &size) || !checked_add(size, *end - '0', &size))
            return parse_error(parser, here(parser), "the size does not fit in 63 bits");
    }
    list_push(sizes, size);
    end_dimension(parser, end);
    return true;
}

bool parse_dimensions(PlParser *parser, uint32_t flags, Ints *sizes) {
    bool may_be_dynamic = flags & DIMENSIONS_DYNAMIC;
    if (flags & DIMENSIONS_TRAILING_X) {
        while (at_dimension(parser)) {
            if (!parse_dimension(parser, may_be_dynamic, sizes) || !expect_x(parser))
                return false;
        }
    } else if (at_dimension(parser)) {
        do {
            if (!parse_dimension(parser, may_be_dynamic, sizes))
                return false;
        } while (take_x(parser));
    }
    return true;
}

// `4x?xf32` or `*xf32`
typedef struct Shape {
    bool is_unranked;
    Ints sizes;
    PlType *element;
} Shape;

static bool parse_shape(PlParser *parser, Shape *shape) {
    *shape = (Shape){.is_unranked = take(parser, '*')};
    bool has_sizes =
        shape->is_unranked
            ? expect_x(parser)
            : parse_dimensions(parser, DIMENSIONS_DYNAMIC | DIMENSIONS_TRAILING_X, &shape->sizes);
    return has_sizes && (shape->element = parse_type(parser));
}

// What is between the angle brackets

static PlType *parse_vector(PlParser *parser) {
    Ints shape = {0};
    Bools scalable = {0};
    while (at_dimension(parser) || at(parser, '[')) {
        bool is_scalable = take(parser, '[');
        list_push(&scalable, is_scalable);
        if (!parse_dimension(parser, false, &shape) || (is_scalable && !expect(parser, ']')) ||
            !expect_x(parser))
            return NULL;
    }
    PlType *element = parse_type(parser);
    return element ? type_scalable_vector(shape, scalable, element) : NULL;
}

static PlType *parse_tensor(PlParser *parser) {
    Shape shape;
    if (!parse_shape(parser, &shape))
        return NULL;
    if (shape.is_unranked)
        return type_unranked_tensor(shape.element);
    PlAttr *encoding = NULL;
    if (take(parser, ',') && !at(parser, '>')) {
        encoding = parse_attr(parser);
        if (!encoding)
            return NULL;
    }
    return type_tensor(shape.sizes, shape.element, encoding);
}

// What is wrong with a memref's next attribute, or null. It is checked here because the
// constructor drops an identity map of any rank.
static const char *check_layout(const Shape *shape, PlAttr *layout, PlAttr *memory_space) {
    if (shape->is_unranked)
        return "an unranked memref has no layout";
    if (memory_space)
        return "the layout goes before the memory space";
    uint32_t rank =
        layout->kind == ATTR_STRIDED ? layout->strided.strides.count : layout->map.dim_count;
    if (rank != shape->sizes.count)
        return str_format("the memref has rank %u, but its layout has rank %u", shape->sizes.count,
                          rank);
    return NULL;
}

static PlType *parse_memref(PlParser *parser) {
    Shape shape;
    if (!parse_shape(parser, &shape))
        return NULL;
    PlAttr *layout = NULL;
    PlAttr *memory_space = NULL;
    while (take(parser, ',')) {
        Position position = here(parser);
        PlAttr *attr = parse_attr(parser);
        if (!attr)
            return NULL;
        const char *complaint = NULL;
        if (attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_STRIDED) {
            complaint = check_layout(&shape, attr, memory_space);
            layout = attr;
        } else {
            complaint = memory_space ? "a memref has only one memory space" : NULL;
            memory_space = attr;
        }
        if (complaint) {
            parse_error(parser, position, "%s", complaint);
            return NULL;
        }
    }
    return shape.is_unranked ? type_unranked_memref(shape.element, memory_space)
                             : type_memref(shape.sizes, shape.element, layout, memory_space);
}

static PlType *parse_complex(PlParser *parser) {
    PlType *element = parse_type(parser);
    return element ? type_complex(element) : NULL;
}

static PlType *parse_tuple(PlParser *parser) {
    Types members = {0};
    return at(parser, '>') || parse_types(parser, &members) ? type_tuple(members) : NULL;
}

typedef struct Container {
    const char *keyword;
    PlType *(*parse_contents)(PlParser *parser);
} Container;

static const Container *container_at(const PlParser *parser) {
    static const Container containers[] = {
        {"memref", parse_memref},   {"tensor", parse_tensor}, {"vector", parse_vector},
        {"complex", parse_complex}, {"tuple", parse_tuple},
    };
    for (size_t i = 0; i < COUNT_OF(containers); i++) {
        if (parse_at_keyword(parser, containers[i].keyword))
            return &containers[i];
    }
    return NULL;
}

// Scalars

// Whether the word is i8, si8 or ui8 at some width, which saturates just past the limit.
static inline bool spells_integer_type(Str word, Signedness *signedness, uint32_t *width) {
    *signedness = word.data[0] == 's' ? SIGNED : word.data[0] == 'u' ? UNSIGNED : SIGNLESS;
    size_t i = *signedness == SIGNLESS ? 1 : 2;
    if (i >= word.length || word.data[i - 1] != 'i')
        return false;
    for (*width = 0; i < word.length && is_digit(word.data[i]); i++)
        *width = MIN(*width * 10 + (uint32_t)(word.data[i] - '0'), WIDEST_INTEGER + 1);
    return i == word.length;
}

// The type that one word spells, or null. An integer type may be too wide.
static PlType *scalar_type_named(Str word) {
    Signedness signedness;
    uint32_t width;
    if (spells_integer_type(word, &signedness, &width))
        return type_integer_with_sign(width, signedness);
    if (str_is(word, "index"))
        return type_index();
    for (FloatFormat format = 0; format < FLOAT_FORMAT_COUNT; format++) {
        if (*word.data == *float_format_name(format) && str_is(word, float_format_name(format)))
            return type_float(format);
    }
    return str_is(word, "none") ? type_none() : NULL;
}

bool parse_at_type(const PlParser *parser) {
    if (at(parser, TOKEN_WORD))
        return container_at(parser) || scalar_type_named(token_text(parser));
    return at(parser, '(') || at(parser, TOKEN_BANG);
}

// Any type

bool parse_function_parts(PlParser *parser, Types *inputs, Types *results) {
    return parse_type_list(parser, DELIMITER_PAREN, inputs) && parse_arrow_types(parser, results);
}

static PlType *parse_unchecked_type(PlParser *parser) {
    if (at(parser, TOKEN_BANG))
        return parse_dialect_type(parser);
    if (at(parser, '(')) {
        Types inputs = {0};
        Types results = {0};
        return parse_function_parts(parser, &inputs, &results) ? type_function(inputs, results)
                                                               : NULL;
    }
    const Container *container = container_at(parser);
    if (container) {
        advance(parser);
        PlType *type = expect(parser, '<') ? container->parse_contents(parser) : NULL;
        return type && expect(parser, '>') ? type : NULL;
    }
    PlType *type = at(parser, TOKEN_WORD) ? scalar_type_named(token_text(parser)) : NULL;
    if (type)
        advance(parser);
    else
        parse_expected(parser, "a type");
    return type;
}

static NOINLINE PlType *parse_new_type(PlParser *parser) {
    Position position = here(parser);
    PlType *type = enter_nesting(parser) ? parse_unchecked_type(parser) : NULL;
    leave_nesting(parser);
    if (!type || !check_nesting(parser, position, type->nesting))
        return NULL;
    const char *complaint = type_check(type);
    if (complaint) {
        parse_error(parser, position, "%s", complaint);
        return NULL;
    }
    return type;
}

// Text that was once read as a whole type is that type again, since aliases never change.

// Null after an error. `is_whole` says whether the type may be remembered by this text.
static PlType *parse_guessed_type(PlParser *parser, Str text, bool *is_whole) {
    uint32_t stateful_calls = parser->stateful_calls;
    PlType *type = parse_new_type(parser);
    *is_whole = type && parser->lexer.previous_end == text.data + text.length &&
                parser->stateful_calls == stateful_calls;
    return type;
}

static NOINLINE PlType *parse_bracketed_type(PlParser *parser) {
    Position end = guess_closing(parser->lexer.end, '>',
                                 parser->nesting_depth > 1 ? LONGEST_INNER_PHRASE : LONGEST_PHRASE);
    if (!end)
        return parse_new_type(parser);
    Str text = str_between(here(parser), end);
    Recall recall = phrase_recall(parser->phrases, text);
    if (recall.meaning) {
        lexer_resume_at(&parser->lexer, end);
        return *(PlType *const *)recall.meaning;
    }
    bool is_whole;
    PlType *type = parse_guessed_type(parser, text, &is_whole);
    if (is_whole)
        *(PlType **)phrase_store(parser->phrases, text, sizeof type) = type;
    return type;
}

// The syntax of a user's type may take whatever follows its name. That of one of Pleat's own takes
// only what starts with `<`, which might come after a blank or a comment.
static NOINLINE PlType *parse_new_word_type(PlParser *parser, Spelling *slot) {
    Str text = token_text(parser);
    bool is_kind = at(parser, TOKEN_BANG) && !parse_at_alias(parser);
    bool is_whole;
    PlType *type = parse_guessed_type(parser, text, &is_whole);
    if (is_whole && (!is_kind || (type->def && kind_is_built_in(type->def))))
        *slot = (Spelling){text, type};
    return type;
}

PlType *parse_type(PlParser *parser) {
    if (!at(parser, TOKEN_WORD) && !at(parser, TOKEN_BANG))
        return parse_new_type(parser);
    if (*parser->lexer.end == '<')
        return parse_bracketed_type(parser);
    Str text = token_text(parser);
    Spelling *slot = spelling_slot(&parser->type_spellings, text);
    if (!spelling_is(slot, text))
        return parse_new_word_type(parser, slot);
    Lexer before = parser->lexer;
    advance(parser);
    if (LIKELY(!at(parser, '<')))
        return slot->meaning;
    parser->lexer = before;
    return parse_new_type(parser);
}

PlType *parse_type_of_kind(PlParser *parser, TypeKind kind) {
    static const char *const names[] = {
        [TYPE_INTEGER] = "an integer type",
        [TYPE_INDEX] = "'index'",
        [TYPE_FLOAT] = "a float type",
        [TYPE_NONE] = "'none'",
        [TYPE_COMPLEX] = "a complex type",
        [TYPE_TUPLE] = "a tuple type",
        [TYPE_FUNCTION] = "a function type",
        [TYPE_VECTOR] = "a vector type",
        [TYPE_TENSOR] = "a ranked tensor type",
        [TYPE_UNRANKED_TENSOR] = "an unranked tensor type",
        [TYPE_MEMREF] = "a ranked memref type",
        [TYPE_UNRANKED_MEMREF] = "an unranked memref type",
        [TYPE_OPAQUE] = "a type of an unregistered dialect",
        [TYPE_CUSTOM] = "a dialect's type",
    };
    Position position = here(parser);
    PlType *type = parse_type(parser);
    if (!type || type->kind == kind)
        return type;
    parse_error(parser, position, "expected %s, but found %s", names[kind], type_text(type));
    return NULL;
}

bool parse_optional_colon_type(PlParser *parser, PlType **type) {
    if (!take(parser, ':'))
        return true;
    *type = parse_type(parser);
    return *type != NULL;
}

PlType *parse_colon_type(PlParser *parser) {
    return expect(parser, ':') ? parse_type(parser) : NULL;
}

PlType *parse_keyword_type(PlParser *parser, const char *word) {
    return parse_keyword(parser, word) ? parse_type(parser) : NULL;
}

// Lists

static bool parse_type_item(PlParser *parser, void *data) {
    PlType *type = parse_type(parser);
    if (type)
        list_push((Types *)data, type);
    return type != NULL;
}

bool parse_type_list(PlParser *parser, Delimiter delimiter, Types *types) {
    return parse_list(parser, delimiter, parse_type_item, types);
}

bool parse_types(PlParser *parser, Types *types) {
    return parse_type_list(parser, DELIMITER_NONE, types);
}

bool parse_colon_types(PlParser *parser, Types *types) {
    return expect(parser, ':') && parse_types(parser, types);
}

bool parse_arrow_types(PlParser *parser, Types *types) {
    if (!expect(parser, TOKEN_ARROW))
        return false;
    return at(parser, '(') ? parse_type_list(parser, DELIMITER_PAREN, types)
                           : parse_type_item(parser, types);
}

bool parse_optional_arrow_types(PlParser *parser, Types *types) {
    return !at(parser, TOKEN_ARROW) || parse_arrow_types(parser, types);
}
