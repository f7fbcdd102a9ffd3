#include "text/parse/repeats.h"

#include "text/parse/state.h"

// What an op's syntax may look at in the token after its line, and still not take it.
typedef enum Follower {
    FOLLOWER_OTHER,
    FOLLOWER_VALUE,
    FOLLOWER_BRACE,
    FOLLOWER_BLOCK,
    FOLLOWER_STRING,
    FOLLOWER_OP_NAME, // a word with a dot, which no keyword has
    FOLLOWER_LOCATION,
} Follower;

struct Repeat {
    uint32_t operand_count, result_count;
    bool needs_distinct_names; // its syntax gives one operand for a name that it meets twice
    const char *default_dialect;
    OpInfo *info;
    PlAttr *attributes;
    uint8_t holes[MOST_HOLES]; // for each operand, the value name that gives it
    PlType *types[];           // of the operands and the results; the properties follow
};

static inline PlAttr **properties_of(const Repeat *repeat) {
    return (PlAttr **)(repeat->types + repeat->operand_count + repeat->result_count);
}

// Skeletons

// `at` is at a `%` or a `^`. Gives the end of the name, or null if it is of no use.
static inline Position cut_name(Skeleton *skeleton, Position at) {
    Position end = skip_suffix_name(at + 1);
    if (end == at + 1 || skeleton->value_count + skeleton->block_count == MOST_HOLES)
        return NULL;
    if (*at == '^') {
        skeleton->blocks[skeleton->block_count++] = str_between(at, end);
        return end;
    }
    bool has_number = end[0] == '#';
    if (has_number && (!is_digit(end[1]) || is_word_character(end[2])))
        return NULL;
    skeleton->values[skeleton->value_count++] =
        (Operand){at, (uint32_t)(end - at), has_number ? (uint32_t)(end[1] - '0') : 0};
    return has_number ? end + 2 : end;
}

// Returns false if the line is too long, or has too many names.
static inline bool cut_line(Skeleton *skeleton, Position at) {
    char *out = skeleton->text;
    skeleton->value_count = skeleton->block_count = 0;
    while (at && out < skeleton->text + LONGEST_SKELETON) {
        Chunk c = *(const Chunk *)at;
        uint32_t count = leading_matches((c != '%') & (c != '^') & (c >= ' '));
        *(Chunk *)out = c;
        at += count;
        out += count;
        if (count == sizeof(Chunk))
            continue;
        if (*at != '%' && *at != '^') {
            skeleton->line_end = at;
            skeleton->length = (uint32_t)(out - skeleton->text);
            return *at == '\n' || *at == '\r';
        }
        out++;
        at = cut_name(skeleton, at);
    }
    return false;
}

// Takes ` loc(...)` off the end of the line, if it has no other parentheses.
static inline bool cut_location(Skeleton *skeleton) {
    static const char opening[] = " loc(";
    if (skeleton->line_end[-1] != ')')
        return false;
    Position inside = skeleton->line_end;
    while (inside > skeleton->start && inside[-1] != '(' && inside[-1] != '%' && inside[-1] != '^')
        inside--;
    if ((size_t)(inside - skeleton->start) < sizeof opening ||
        memcmp(inside - strlen(opening), opening, strlen(opening)) != 0)
        return false;
    Position end = inside - strlen(opening);
    skeleton->length -= (uint32_t)(skeleton->line_end - end);
    skeleton->line_end = end;
    return true;
}

static inline Follower follower_of(const Lexer *lexer) {
    switch (lexer->kind) {
    case TOKEN_VALUE:
        return FOLLOWER_VALUE;
    case '}':
        return FOLLOWER_BRACE;
    case TOKEN_BLOCK:
        return FOLLOWER_BLOCK;
    case TOKEN_STRING:
        return FOLLOWER_STRING;
    case TOKEN_WORD:
        return memchr(lexer->start, '.', lexer_text(lexer).length) ? FOLLOWER_OP_NAME
                                                                   : FOLLOWER_OTHER;
    default:
        return FOLLOWER_OTHER;
    }
}

// Reading

static bool has_equal_names(const Skeleton *skeleton) {
    for (uint32_t i = 1; i < skeleton->value_count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            if (spellings_equal(operand_name(skeleton->values[i]),
                                operand_name(skeleton->values[j])))
                return true;
        }
    }
    return false;
}

// Finds where the op's name starts. Only a single result is of use.
static inline bool cut_result(Skeleton *skeleton, const Lexer *lexer) {
    static const char equals[] = " = ";
    bool has_result = lexer->kind == TOKEN_VALUE;
    skeleton->result = has_result ? lexer_text(lexer) : (Str){0};
    skeleton->start = has_result ? lexer->end + strlen(equals) : lexer->start;
    return !has_result ||
           (memcmp(lexer->end, equals, strlen(equals)) == 0 && *skeleton->start > ' ');
}

static inline bool cut_skeleton(Skeleton *skeleton, const Lexer *lexer) {
    if (!cut_result(skeleton, lexer) || !cut_line(skeleton, skeleton->start))
        return false;
    bool has_location = cut_location(skeleton);
    skeleton->after = *lexer;
    lexer_resume_at(&skeleton->after, skeleton->line_end);
    Follower follower = has_location ? FOLLOWER_LOCATION : follower_of(&skeleton->after);
    skeleton->text[skeleton->length++] = (char)follower;
    return follower != FOLLOWER_OTHER;
}

const Repeat *find_repeat(PlParser *parser) {
    Skeleton *skeleton = &parser->skeleton;
    if (!cut_skeleton(skeleton, &parser->lexer)) {
        skeleton->length = 0;
        return NULL;
    }
    Recall recall = phrase_recall(parser->phrases, (Str){skeleton->text, skeleton->length});
    const Repeat *repeat = recall.meaning;
    if (repeat && repeat->default_dialect == parser->op.default_dialect &&
        !(repeat->needs_distinct_names && has_equal_names(skeleton)))
        return repeat;
    // A skeleton is remembered the second time that it is seen.
    if (!repeat && !recall.was_missed)
        skeleton->length = 0;
    skeleton->merges = parser->name_merges;
    return NULL;
}

PlOp *read_repeat(PlParser *parser, const Repeat *repeat) {
    const Skeleton *skeleton = &parser->skeleton;
    PlValue *operands[MOST_HOLES];
    PlBlock *successors[MOST_HOLES];
    Line line = parser->lexer.line;
    parser->lexer = skeleton->after;
    for (uint32_t i = 0; i < skeleton->block_count; i++)
        successors[i] = block_named(parser, skeleton->blocks[i]);
    for (uint32_t i = 0; i < repeat->operand_count; i++) {
        operands[i] = resolve_value(parser, skeleton->values[repeat->holes[i]], repeat->types[i]);
        if (!operands[i])
            return NULL;
    }
    PlOpState state = {
        .operands = {operands, repeat->operand_count},
        .types = {repeat->types + repeat->operand_count, repeat->result_count},
        .properties = {properties_of(repeat), repeat->info->property_count},
        .attributes = repeat->attributes,
        .successors = {successors, skeleton->block_count},
        .info = repeat->info,
        .location = location_on_line(parser, line, skeleton->start),
    };
    if (skeleton->text[skeleton->length - 1] != FOLLOWER_LOCATION)
        return op_create(&state);
    // The location may hold a phrase that takes the place of this one.
    state.types = list_copy(state.types);
    state.properties = list_copy(state.properties);
    return parse_optional_location(parser, &state.location) ? op_create(&state) : NULL;
}

// Remembering

// Each operand must come from exactly one name, and each name must give one.
static bool match_values(PlParser *parser, PlOp *op, uint8_t *holes) {
    const Skeleton *skeleton = &parser->skeleton;
    Values operands = op_operands(op);
    uint32_t matched = 0;
    for (uint32_t hole = 0; hole < skeleton->value_count; hole++) {
        uint32_t operand = list_find(operands, find_value(parser, skeleton->values[hole]));
        if (operand == NOT_FOUND || matched >> operand & 1)
            return false;
        matched |= 1U << operand;
        holes[operand] = (uint8_t)hole;
    }
    return true;
}

static bool match_blocks(const PlParser *parser, PlOp *op) {
    Blocks successors = op_successors(op);
    for (uint32_t i = 0; i < successors.count; i++) {
        PlBlock *named = name_table_meaning(&parser->blocks, parser->skeleton.blocks[i]);
        if (list_find(successors, named) != i)
            return false;
    }
    return true;
}

static void copy_parts(PlParser *parser, Repeat *repeat, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++)
        repeat->types[i] = op_operand_type(op, i);
    for (uint32_t i = 0; i < op->result_count; i++)
        repeat->types[op->operand_count + i] = op_result(op, i)->type;
    for (uint32_t i = 0; i < op->info->property_count; i++) {
        properties_of(repeat)[i] = op_property(op, i);
        phrases_hold(parser->phrases, op_property(op, i));
    }
    phrases_hold(parser->phrases, op->attributes);
}

void remember_line(PlParser *parser, PlOp *op, Position end) {
    const Skeleton *skeleton = &parser->skeleton;
    Repeat repeat = {
        .operand_count = op->operand_count,
        .result_count = op->result_count,
        .needs_distinct_names = parser->name_merges != skeleton->merges,
        .default_dialect = parser->op.default_dialect,
        .info = op->info,
        .attributes = op->attributes,
    };
    if (op->region_count > 0 || end != skeleton->line_end ||
        op->operand_count != skeleton->value_count ||
        op->successor_count != skeleton->block_count || !match_values(parser, op, repeat.holes) ||
        !match_blocks(parser, op))
        return;
    size_t part_count = (size_t)op->operand_count + op->result_count + op->info->property_count;
    Repeat *stored = phrase_store(parser->phrases, (Str){skeleton->text, skeleton->length},
                                  sizeof repeat + part_count * sizeof(void *));
    *stored = repeat;
    copy_parts(parser, stored, op);
}
