// Reading MLIR text: the entry points, and the calls that hand-written syntax is made of.
//
// A call that returns false or null has reported an error, unless its comment says that it only
// tests: those return whether the thing was there, and take it if so. An optional thing that can
// itself be wrong is a test and then a call:
//
//     if (parse_at(parser, TOKEN_VALUE) && !parse_operand(parser, &operand))
//         return false;
//
// Calls that fill a list append to it. Lists and strings last until the op is created.
#pragma once

#include "ir/builder.h"
#include "pleat/text.h"

// Entry points

typedef struct Source {
    Str name;
    // At least SOURCE_PADDING readable bytes follow it, of which the first is zero.
    Str text;
    uint32_t first_line;
    // Lets hex constants and resources borrow the text: see ir/attr/dense.h.
    bool outlives_context;
    bool is_mapped; // see PlSource
} Source;

enum { SOURCE_PADDING = PL_SOURCE_PADDING };

// Gives what top_level_finish does. It is not verified.
PlOp *parse_source(Source source);
// These need no padding.
PlType *parse_type_text(Str text);
PlAttr *parse_attr_text(Str text);

// For the reader of another format

// What a type or an attribute that is stored as text shares with the rest of its file.
typedef struct Embedding {
    const Map *resources; // a name, as a string attribute -> Resource
    // Null if the numbers of distinct attributes hold only within the text. It gives null after an
    // error.
    PlAttr *(*distinct)(uint64_t number, void *data);
    void *data;
} Embedding;

PlType *parse_embedded_type(Str text, const Embedding *embedding);
PlAttr *parse_embedded_attr(Str text, const Embedding *embedding);

// A module to read the ops of a file into.
PlOp *top_level_create(SourceFile file);
// Gives the op that stands for the file, which is that module or its only op; or null after an
// error. The module is erased unless it is given.
PlOp *top_level_finish(PlOp *module);

// Whether it is registered, or may pass through.
bool op_may_be_read(const OpInfo *info);
// What to say about one that may not.
const char *unknown_op_complaint(Str name, bool is_generic) COLD;
// Whether MLIR 22 has a dialect of this name.
bool is_mlir_dialect(Str name);

// Tokens

// Punctuation of one character is that character: `parse_expect(parser, ',')`.
typedef int TokenKind;

enum {
    TOKEN_END = 0,
    TOKEN_ERROR = 128,
    TOKEN_WORD,    // step, i32, arith.addi
    TOKEN_INTEGER, // 12, 0xFF; a minus sign is a token of its own
    TOKEN_FLOAT,
    TOKEN_STRING,
    TOKEN_VALUE,  // %a
    TOKEN_BLOCK,  // ^bb0
    TOKEN_SYMBOL, // @f
    TOKEN_HASH,   // #map
    TOKEN_BANG,   // !type
    TOKEN_ARROW,
    TOKEN_ELLIPSIS,
    TOKEN_METADATA_BEGIN, // {-#
    TOKEN_METADATA_END,   // #-}
};

// A place in the text.
typedef const char *Position;

// The next token, which is not taken.
TokenKind parse_peek(const PlParser *parser);
Str parse_peek_text(const PlParser *parser);
Position parse_position(const PlParser *parser);
// Where the name of the op that is being read starts.
Position parse_op_position(const PlParser *parser);
PlLocation parse_location_of(PlParser *parser, Position position);

static inline bool parse_at(const PlParser *parser, TokenKind kind) {
    return parse_peek(parser) == kind;
}

// These return false. The second says "expected <what>" and names the token that is there instead.
bool parse_error(PlParser *parser, Position position, const char *format, ...) PRINTF_LIKE(3) COLD;
bool parse_expected(PlParser *parser, const char *what) COLD;

bool parse_expect(PlParser *parser, TokenKind kind);
bool parse_keyword(PlParser *parser, const char *keyword);
bool parse_any_keyword(PlParser *parser, Str *keyword);
bool parse_keyword_or_string(PlParser *parser, Str *text);

// Only test. The `at` forms take nothing.
bool parse_optional(PlParser *parser, TokenKind kind);
bool parse_optional_keyword(PlParser *parser, const char *keyword);
bool parse_optional_word(PlParser *parser, Str keyword);
bool parse_at_keyword(const PlParser *parser, const char *keyword);
bool parse_at_integer(const PlParser *parser); // or at a minus sign
bool parse_at_type(const PlParser *parser);
bool parse_at_attr(const PlParser *parser);

typedef enum Delimiter {
    DELIMITER_NONE,
    DELIMITER_PAREN,
    DELIMITER_SQUARE,
    DELIMITER_ANGLE,
    DELIMITER_BRACE,
    // The list may be absent, brackets and all.
    DELIMITER_OPTIONAL_PAREN,
    DELIMITER_OPTIONAL_SQUARE,
    DELIMITER_OPTIONAL_ANGLE,
    DELIMITER_OPTIONAL_BRACE,
} Delimiter;

// Items with commas between them. A list without brackets has at least one.
typedef bool (*ItemParser)(PlParser *parser, void *data);
bool parse_list(PlParser *parser, Delimiter delimiter, ItemParser parse_item, void *data);

// Literals

// With its sign, if any. `true` and `false` are 1 and 0.
bool parse_integer(PlParser *parser, int64_t *value);
bool parse_integer_list(PlParser *parser, Delimiter delimiter, Ints *values);
// Without its quotes and escapes.
bool parse_string(PlParser *parser, Str *text);
// `@name`, as a string attribute.
PlAttr *parse_symbol_name(PlParser *parser);

// Types

PlType *parse_type(PlParser *parser);
PlType *parse_colon_type(PlParser *parser);                     // : a
PlType *parse_keyword_type(PlParser *parser, const char *word); // to a
bool parse_types(PlParser *parser, Types *types);               // a, b
bool parse_type_list(PlParser *parser, Delimiter delimiter, Types *types);
// Leaves `type` as it is if no colon follows.
bool parse_optional_colon_type(PlParser *parser, PlType **type);
bool parse_colon_types(PlParser *parser, Types *types); // : a, b
bool parse_arrow_types(PlParser *parser, Types *types); // -> a, or -> (a, b)
bool parse_optional_arrow_types(PlParser *parser, Types *types);
// A type of the given kind.
PlType *parse_type_of_kind(PlParser *parser, TypeKind kind);

enum { DIMENSIONS_DYNAMIC = 1 << 0, DIMENSIONS_TRAILING_X = 1 << 1 };

// `4x?x8`, or `4x?x8x`, or nothing.
bool parse_dimensions(PlParser *parser, uint32_t flags, Ints *sizes);

// Attributes

PlAttr *parse_attr(PlParser *parser);
// With a type, the text gives none: `4` for `4 : i32`. A null type is parse_attr.
PlAttr *parse_attr_with_type(PlParser *parser, PlType *type);
PlAttr *parse_attr_of_kind(PlParser *parser, AttrKind kind);
// `{a = 1, b}`. The optional one gives null for no dictionary, and for an empty one.
PlAttr *parse_dictionary(PlParser *parser);
bool parse_optional_dictionary(PlParser *parser, PlAttr **dictionary);
// An optional `{...}`, or `attributes {...}`, as properties and attributes of the op.
bool parse_attr_dict(PlParser *parser, PlOpState *state);
bool parse_attr_dict_with_keyword(PlParser *parser, PlOpState *state);

// A case, or flags with the enum's separator between them: `slt`, `"slt"`, `nsw, nuw`.
bool parse_enum_value(PlParser *parser, const PlEnumDef *def, uint64_t *value);
// An enum as custom syntax has it: `<nsw>` for an angled one and the bare case for the others, or
// the whole attribute, `#arith.overflow<nsw>`.
PlAttr *parse_enum(PlParser *parser, const PlEnumDef *def);
// A dialect's attribute or type, whole or without its `#dialect.name`.
PlAttr *parse_custom_attr(PlParser *parser, const PlKindDef *def);
PlType *parse_custom_type(PlParser *parser, const PlKindDef *def);

// `(d0)[s0] -> (d0 + s0)` and `(d0) : (d0 >= 0)`, without the keyword and its brackets.
bool parse_affine_map(PlParser *parser, AffineMap *map);
bool parse_integer_set(PlParser *parser, IntegerSet *set);

// Operands

// `%name#number`, not yet looked up. Its position is that of the `%`.
typedef PlValueName Operand;
typedef LIST(Operand) Operands;

bool parse_operand(PlParser *parser, Operand *operand);
// Without brackets, the list is empty if no `%` comes next.
bool parse_operands(PlParser *parser, Delimiter delimiter, Operands *operands);

// These append the values. A value that is not defined yet gets a stand-in until it is.
bool resolve_operand(PlParser *parser, Operand operand, PlType *type, Values *values);
bool resolve_operands_as(PlParser *parser, Operands operands, PlType *type, Values *values);
// If the counts differ, the error is at `position`.
bool resolve_operands(PlParser *parser, Operands operands, Types types, Position position,
                      Values *values);
// `%a, %b : i32, f32`, or nothing.
bool parse_typed_operands(PlParser *parser, Values *values);

// `[%i + 1, symbol(%n)]`. Appends the distinct operands: the dimensions, then the symbols.
bool parse_affine_map_of_operands(PlParser *parser, Delimiter delimiter, AffineMap *map,
                                  Operands *operands);
// One such expression. Appends its distinct operands, which it numbers from 0.
AffineExpr *parse_affine_expr_of_operands(PlParser *parser, Operands *dims, Operands *symbols);

// Regions and successors

// An argument of a region's entry block.
typedef struct Argument {
    Operand name;
    PlType *type;
    PlAttr *attributes; // a dictionary, or null
    bool has_location;
    PlLocation location;
} Argument;

typedef LIST(Argument) Arguments;

enum { ARGUMENT_TYPE = 1 << 0, ARGUMENT_ATTRIBUTES = 1 << 1 };

// `%a: i32 {attributes} loc(...)`, with the parts that `flags` names; the last two are optional.
bool parse_argument(PlParser *parser, uint32_t flags, Argument *argument);
bool parse_arguments(PlParser *parser, Delimiter delimiter, uint32_t flags, Arguments *arguments);
// `(%a = %x, %b = %y)`. The arguments have no types yet.
bool parse_assignments(PlParser *parser, Arguments *arguments, Operands *operands);
// Gives types to the last types.count arguments.
void arguments_set_types(Arguments *arguments, Types types);

#define NO_ARGUMENTS ((Arguments){0})

// Fills a region from state_add_region. The arguments must have their types. `{}` gives no block
// unless there are arguments. The regions of a PL_ISOLATED op may reuse names from outside.
bool parse_region(PlParser *parser, PlRegion *region, Arguments arguments);
// Leaves the region empty if no `{` comes next.
// The body of a function, which an outline may leave for later: see outline.h.
bool parse_function_region(PlParser *parser, PlRegion *region, Arguments arguments);
bool parse_optional_region(PlParser *parser, PlRegion *region, Arguments arguments);

PlBlock *parse_successor(PlParser *parser);
// `^bb` or `^bb(%a, %b : i32, f32)`. Appends the operands.
PlBlock *parse_successor_and_operands(PlParser *parser, Values *values);

// `loc(...)`. Leaves `location` as it is if there is none. It may be an alias that is defined
// further on, so it can only be given to an op or a block argument.
bool parse_optional_location(PlParser *parser, PlLocation *location);

// Hooks

// Comes before each call of a user's `parse` hook that may keep state. No short cut then stands in
// for that call. If it gives false, fail without a message: the text will be read again in order.
bool parse_may_call_stateful_hook(PlParser *parser);
