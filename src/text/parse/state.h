// The parser's state, and what its files share.
#pragma once

#include "ir/attr/counted.h"
#include "ir/external.h"
#include "support/stack.h"
#include "text/parse/alias_table.h"
#include "text/parse/lexer.h"
#include "text/parse/name_table.h"
#include "text/parse/repeats.h"
#include "text/parse/spelling_cache.h"

// See outline.h.
typedef enum Reading { READING_WHOLE, READING_OUTLINE, READING_BODIES } Reading;

// What holds for the whole of a text.
typedef struct Document {
    Source source;
    SourceFile file;
    Reading reading;
    AliasTable aliases; // #name and !name
    Map resources;      // the name as a string attribute -> Resource
    VEC(Resource *) all_resources;
    ExternalResources external_resources;
    const Embedding *embedding; // or null
    Lock lock;                  // guards the fields below while several threads read
    Map distinct_attrs;         // the number as an integer attribute -> PlAttr
    HeldAttrs named_attrs;      // those that an alias or a number stands for
    Map phrases_by_worker;
    VEC(Phrases *) all_phrases;
} Document;

// The op whose own syntax is being read.
typedef struct OpScope {
    OpInfo *info;
    Position position;
    const char *default_dialect; // for the ops in its regions, or null
} OpScope;

// The body of a function that an outline leaves out.
typedef struct UnreadBody {
    PlBlock *entry;
    Lexer lexer; // at its opening brace
    Position end;
    OpScope op;
    uint32_t region_depth;
    VEC(Operand) names; // of the arguments
} UnreadBody;

typedef VEC(UnreadBody) UnreadBodies;

struct PlParser {
    Lexer lexer;
    Document *document;
    OpScope op;
    uint32_t region_depth;
    uint32_t nesting_depth;  // of types, attributes, locations and expressions
    SourceFile pending_file; // set once a location has named an alias that comes later
    // A parser that is ahead reads one piece on a thread of its own, and may not change the
    // document: it fails instead, with no message.
    bool is_ahead;
    Position horizon;      // an alias that is defined from here on counts as not defined yet
    size_t misread_length; // of the text that was cut into pieces in vain
    uint32_t isolation_depth;
    VEC(NameKey) inner_values; // if it is ahead: the names of regions that have ended

    NameTable values;         // the first value of a group, and their count
    NameTable forward_values; // a stand-in and its number; null once the value is defined
    uint32_t forward_count;   // of the stand-ins that are left
    NameTable blocks;         // one that is in no region is not defined yet
    NameTable affine_names;

    // The regions of ops that are not created yet, and where their blocks go after an error.
    VEC(PlRegion *) open_regions;
    PlRegion wreckage;

    UnreadBodies unread_bodies;
    Position searched_end; // of the text in which the end of a body was not found

    Position resident_start; // the pages of a mapped text before it have been given back

    // The last earlier line that a position was looked up in.
    Line recent_line;
    Position recent_line_end;

    SpellingCache name_spellings; // of ops, and of the kinds of attributes
    SpellingCache type_spellings;
    Phrases *phrases;        // of the thread that made the parser, which alone may read with it
    Skeleton skeleton;       // of the last op that has begun
    uint32_t name_merges;    // how often syntax was read in which equal names are one operand
    uint32_t stateful_calls; // of hooks that must see each text that they read, in order
};

// Documents: file.c

void document_open(Document *document, Source source);
// Gives what parse_source does. `unread` takes the bodies that an outline has left out.
PlOp *document_read(Document *document, UnreadBodies *unread);
void document_forget_phrases(Document *document);
void document_close(Document *document);
void unread_bodies_free(UnreadBodies *bodies);

// Tokens: parser.c

PlParser *parser_create(Document *document, Lexer lexer);
void parser_destroy(PlParser *parser);

enum { RESIDENT_TEXT = 1 << 20 };

// Lets go of the pages that have been read, if the text is mapped.
void parser_release_text(PlParser *parser);

static inline void advance(PlParser *parser) {
    lexer_advance(&parser->lexer);
}

static inline bool at(const PlParser *parser, TokenKind kind) {
    return parser->lexer.kind == kind;
}

static inline bool take(PlParser *parser, TokenKind kind) {
    if (!at(parser, kind))
        return false;
    advance(parser);
    return true;
}

bool parse_expected_token(PlParser *parser, TokenKind kind) COLD;

static inline bool expect(PlParser *parser, TokenKind kind) {
    return take(parser, kind) || parse_expected_token(parser, kind);
}

static inline Position here(const PlParser *parser) {
    return parser->lexer.start;
}

static inline Str token_text(const PlParser *parser) {
    return lexer_text(&parser->lexer);
}

static inline bool is_start_of_op(TokenKind kind) {
    return kind == TOKEN_VALUE || kind == TOKEN_WORD || kind == TOKEN_STRING;
}

Line line_of(PlParser *parser, Position position);

static inline PlLocation location_on_line(const PlParser *parser, Line line, Position position) {
    uint32_t column = (uint32_t)(position - line.start) + 1;
    return location_in_file(parser->document->file, line.number, column);
}

// Like parse_expected, but at the token even if that is on a later line.
bool parse_unexpected(PlParser *parser, const char *what) COLD;
// At most a few dozen characters of the text, for a message.
const char *excerpt(Str text);

// Reports that this depth is past the limit, or else past the stack.
bool parse_too_deep(PlParser *parser, Position position, uint32_t depth) COLD;

// Bounds the recursion of types, attributes, locations and expressions.
static inline bool enter_nesting(PlParser *parser) {
    parser->nesting_depth++;
    return (parser->nesting_depth <= DEEPEST_NESTING && !stack_is_low()) ||
           parse_too_deep(parser, here(parser), parser->nesting_depth);
}

static inline void leave_nesting(PlParser *parser) {
    parser->nesting_depth--;
}

// Aliases let a short text build something too deep or too large to print.
bool check_nesting(PlParser *parser, Position position, Nesting nesting);

// Literals: literal.c

// An integer or float token with its sign, before its type is known.
typedef struct Number {
    Str digits;
    bool is_negative;
    bool is_float;
} Number;

bool parse_number(PlParser *parser, Number *number);
// `type` is an integer type or index.
bool number_to_int(PlParser *parser, Number number, PlType *type, Int *value);
bool number_to_float(PlParser *parser, Number number, FloatFormat format, Float *value);
// A number, `true` or `false`, as the bits of a value of an integer, index or float type.
bool parse_bits(PlParser *parser, PlType *type, Int *bits);
// An integer without a sign.
bool parse_unsigned(PlParser *parser, const char *what, uint64_t limit, uint64_t *value);
// An integer or `?`.
bool parse_size(PlParser *parser, int64_t *size);
// A string of "0x" and pairs of hex digits. Gives the digits.
bool parse_hex_string(PlParser *parser, Str *digits);

// Types and attributes

// (a, b) -> c, without making the type.
bool parse_function_parts(PlParser *parser, Types *inputs, Types *results);
// `{a = 1, b}`, in the order of the text.
bool parse_entries(PlParser *parser, NamedAttrs *entries);
// As an array attribute.
PlAttr *parse_attr_list(PlParser *parser, Delimiter delimiter);
// `[1, 2]`, as a dense array.
PlAttr *parse_stripped_array(PlParser *parser, PlType *element);

// These start after their keyword. `type` is null if the text gives it.
PlAttr *parse_dense_array(PlParser *parser, PlType *type);
PlAttr *parse_dense(PlParser *parser, PlType *type);
PlAttr *parse_sparse(PlParser *parser, PlType *type);
PlAttr *parse_dense_resource(PlParser *parser, PlType *type);

// What starts with `!` or `#`: an alias, or a dialect's own.
PlType *parse_dialect_type(PlParser *parser);
PlAttr *parse_dialect_attr(PlParser *parser, PlType *type);
bool parse_at_enum(const PlParser *parser, const PlEnumDef *def);

// Aliases: alias.c

// Such a name is a dialect's, and no alias.
static inline bool has_dot(Str name) {
    return memchr(name.data, '.', name.length) != NULL;
}

bool parse_alias_definition(PlParser *parser);
// For a `!` or `#` token.
bool parse_at_alias(const PlParser *parser);
// NO_MEANING unless it is defined before the horizon.
AliasMeaning alias_meaning(const PlParser *parser, Str name, Position horizon);
// The same for the next token, which may be of any kind.
AliasMeaning parse_peek_alias(const PlParser *parser, Position horizon);
// NO_MEANING after an error.
AliasMeaning parse_alias_use(PlParser *parser);

// A property in a format: property.c
PlAttr *parse_property(PlParser *parser, const Property *property);
bool parse_at_property(const PlParser *parser, const Property *property);

// `{-# ... #-}`
bool parse_metadata(PlParser *parser);

// Unknown names: unknown.c. Each reports an error, with the best advice that it has.

bool unknown_op(PlParser *parser, Position position, Str name, bool is_generic) COLD;
// `name` starts with `!` or `#`.
bool unknown_kind(PlParser *parser, Position position, Str name) COLD;

// Locations: location.c

// What is between the brackets of `loc(...)`.
bool parse_location(PlParser *parser, PlLocation *location);
// `loc(...)`, with the limits that it has as an attribute.
bool parse_whole_location(PlParser *parser, PlLocation *location);
// Replaces the locations that named an alias before it was defined.
bool resolve_pending_locations(PlParser *parser, PlOp *root);

// Values: value.c

static inline Str operand_name(Operand operand) {
    return (Str){operand.position, operand.length};
}

// Null if it is not defined yet.
PlValue *find_value(const PlParser *parser, Operand operand);
// Null after an error.
PlValue *resolve_value(PlParser *parser, Operand operand, PlType *type);
// Whether a value of this name has been used, and is not yet defined.
bool is_awaited(PlParser *parser, Str name);
// `first` is a block argument, or the first of `count` results.
bool define_values(PlParser *parser, Str name, PlValue *first, uint32_t count);

// The names of an isolated op's region, or of the whole text.
typedef struct Isolation {
    uint32_t value_floor, forward_floor;
} Isolation;

Isolation isolation_begin(PlParser *parser);
// Fails if a value was used and never defined.
bool isolation_end(PlParser *parser, Isolation outer);
// Ends the scope of the names after the first `count`.
void forget_values(PlParser *parser, uint32_t count);
// Takes over the names of a parser that has read the text ahead, and replaces its stand-ins. If
// that text would have been an error here, it returns false and changes nothing.
bool adopt_values(PlParser *parser, PlParser *ahead);
void free_stand_ins(PlParser *parser);

// Ops and blocks

bool parse_op(PlParser *parser, PlBlock *block);
// May read any number of the ops that follow. See parallel.c.
void parse_ahead(PlParser *parser, PlBlock *block, size_t last_op_length);

// Reads an op, and more of them if the block has proved long. `since` starts as the block's start.
static inline bool parse_some_ops(PlParser *parser, PlBlock *block, Position *since) {
    enum { LONG_BLOCK = 32 << 10 };
    Position start = here(parser);
    if (!parse_op(parser, block))
        return false;
    if (UNLIKELY(here(parser) - *since > LONG_BLOCK)) {
        parse_ahead(parser, block, (size_t)(here(parser) - start));
        *since = here(parser);
    }
    return true;
}

// With these arguments, whose names it does not define.
PlBlock *add_entry_block(PlParser *parser, PlRegion *region, Arguments arguments);
// A block is made by its first mention.
PlBlock *block_named(PlParser *parser, Str name);
// ^a, ^b
bool parse_successors(PlParser *parser, Blocks *blocks);
// A function type, or an alias of one, as its parts.
bool parse_functional_type(PlParser *parser, Types *inputs, Types *results);
// Fails if the innermost region has named a block and not defined it.
bool check_blocks_are_defined(PlParser *parser);
// After an error: frees all that the parser has built, with the blocks of `region`.
void parser_discard(PlParser *parser, PlRegion *region);
