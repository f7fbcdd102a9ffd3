// Reads one op, in generic or custom form.
#include "text/format/format.h"
#include "text/parse/state.h"

// Results

// `%name` or `%name:count`
typedef struct ResultName {
    Str name;
    uint32_t count;
} ResultName;

typedef LIST(ResultName) ResultNames;

static inline bool parse_result_name(PlParser *parser, ResultName *result) {
    *result = (ResultName){token_text(parser), 1};
    if (!expect(parser, TOKEN_VALUE))
        return false;
    if (LIKELY(!take(parser, ':')))
        return true;
    Position position = here(parser);
    uint64_t count = 0;
    if (!parse_unsigned(parser, "a number of results", UINT32_MAX, &count))
        return false;
    result->count = (uint32_t)count;
    return count > 0 || parse_error(parser, position, "a name stands for at least one result");
}

static bool parse_result_names(PlParser *parser, ResultNames *names) {
    do {
        ResultName result;
        if (!parse_result_name(parser, &result))
            return false;
        list_push(names, result);
    } while (take(parser, ','));
    return expect(parser, '=');
}

static ALWAYS_INLINE bool define_results(PlParser *parser, PlOp *op, ResultNames names) {
    uint64_t named = 0;
    for (uint32_t i = 0; i < names.count; i++)
        named += names.items[i].count;
    if (names.count > 0 && named != op->result_count)
        return parse_error(parser, names.items[0].name.data,
                           "the number of names is %" PRIu64
                           ", but that of the results of '%s' is %u",
                           named, op_name(op), op->result_count);
    for (uint32_t i = 0, first = 0; i < names.count; first += names.items[i++].count) {
        if (!define_values(parser, names.items[i].name, op_result(op, first), names.items[i].count))
            return false;
    }
    return true;
}

// The generic form

static bool parse_successor_item(PlParser *parser, void *data) {
    PlBlock *block = parse_successor(parser);
    if (block)
        list_push((Blocks *)data, block);
    return block != NULL;
}

bool parse_successors(PlParser *parser, Blocks *blocks) {
    return parse_list(parser, DELIMITER_NONE, parse_successor_item, blocks);
}

static bool parse_generic_successors(PlParser *parser, PlOpState *state) {
    if (!at(parser, '['))
        return true;
    if (state->info->is_registered && state->info->signature.successors.count == 0)
        return parse_error(parser, here(parser), "'%s' has no successors", state->info->name.data);
    advance(parser);
    return parse_successors(parser, &state->successors) && expect(parser, ']');
}

// As in MLIR, a name that the op does not have is dropped.
static bool parse_properties(PlParser *parser, PlOpState *state) {
    if (!take(parser, '<'))
        return true;
    if (!state->info->is_registered) {
        PlAttr *properties = parse_attr(parser);
        state_set_property(state, 0, properties);
        return properties && expect(parser, '>');
    }
    NamedAttrs entries = {0};
    if (at(parser, '{')) {
        if (!parse_entries(parser, &entries))
            return false;
    } else {
        PlAttr *dictionary = parse_attr_of_kind(parser, ATTR_DICTIONARY);
        if (!dictionary)
            return false;
        entries = dictionary->entries;
    }
    for (uint32_t i = 0; i < entries.count; i++) {
        uint32_t slot = signature_property(&state->info->signature, entries.items[i].name->string);
        if (slot != NOT_FOUND)
            state_set_property(state, slot, entries.items[i].value);
    }
    return expect(parser, '>');
}

static bool parse_generic_regions(PlParser *parser, PlOpState *state) {
    if (take(parser, '(')) {
        do {
            if (!parse_region(parser, state_add_region(state), NO_ARGUMENTS))
                return false;
        } while (take(parser, ','));
        if (!expect(parser, ')'))
            return false;
    }
    // Creating the op would add those that are missing, and hide that from the verifier.
    uint32_t least = state->info->signature.fixed_regions;
    return state->regions.count >= least ||
           parse_error(parser, parser->op.position, "'%s' needs %u region%s, but has %u",
                       state->info->name.data, least, least == 1 ? "" : "s", state->regions.count);
}

bool parse_functional_type(PlParser *parser, Types *inputs, Types *results) {
    if (at(parser, '('))
        return parse_function_parts(parser, inputs, results);
    PlType *type = parse_type_of_kind(parser, TYPE_FUNCTION);
    if (!type)
        return false;
    list_append(inputs, type->inputs);
    list_append(results, type->results);
    return true;
}

static OpInfo *parse_generic_name(PlParser *parser) {
    Position position = here(parser);
    Str name;
    if (!parse_string(parser, &name))
        return NULL;
    if (name.length == 0 || memchr(name.data, '\0', name.length)) {
        parse_error(parser, position, "an op's name cannot be empty or hold a zero byte");
        return NULL;
    }
    OpInfo *info = op_info_named(name);
    if (op_may_be_read(info))
        return info;
    unknown_op(parser, position, name, true);
    return NULL;
}

static bool parse_generic_op(PlParser *parser, PlOpState *state) {
    parser->op.info = state->info = parse_generic_name(parser);
    Operands operands = {0};
    if (!state->info || !parse_operands(parser, DELIMITER_PAREN, &operands) ||
        !parse_generic_successors(parser, state) || !parse_properties(parser, state) ||
        !parse_generic_regions(parser, state) || !parse_attr_dict(parser, state) ||
        !expect(parser, ':'))
        return false;
    Position position = here(parser);
    Types inputs = {0};
    return parse_functional_type(parser, &inputs, &state->types) &&
           resolve_operands(parser, operands, inputs, position, &state->operands);
}

// The custom form

static NOINLINE OpInfo *find_custom_op(PlParser *parser, Str name, Spelling *slot) {
    bool has_dialect = memchr(name.data, '.', name.length) != NULL;
    Str full_name = name;
    if (!has_dialect && parser->op.default_dialect)
        full_name = str(str_format("%s.%.*s", parser->op.default_dialect, STR_ARGS(name)));
    OpInfo *info = op_info_named(full_name);
    if (!info->is_registered) {
        unknown_op(parser, name.data, name, false);
        return NULL;
    }
    if (!info->def->parse && !info->def->format) {
        parse_error(parser, name.data, "'%s' has only the generic form", info->name.data);
        return NULL;
    }
    if (has_dialect)
        *slot = (Spelling){name, info};
    return info;
}

static bool parse_custom_op(PlParser *parser, PlOpState *state) {
    Str name = token_text(parser);
    Spelling *slot = spelling_slot(&parser->name_spellings, name);
    OpInfo *info =
        spelling_is(slot, name) ? (OpInfo *)slot->meaning : find_custom_op(parser, name, slot);
    if (!info)
        return false;
    bool is_stateful = !(info->traits & PL_STATELESS_PARSE) && info->def->parse;
    if (UNLIKELY(is_stateful) && !parse_may_call_stateful_hook(parser))
        return false;
    advance(parser);
    parser->op.info = state->info = info;
    parser->op.default_dialect = info->def->default_dialect;
    bool is_read = info->def->parse ? info->def->parse(parser, state) : format_parse(parser, state);
    return is_read && state_complete(state);
}

// Either form

static PlOp *read_new_op(PlParser *parser) {
    PlValue *operand_room[8];
    PlAttr *property_room[8];
    PlOpState *state = &(PlOpState){
        .operands = {.items = operand_room, .capacity = COUNT_OF(operand_room)},
        .properties = {.items = property_room, .capacity = COUNT_OF(property_room)},
        .location = parse_location_of(parser, here(parser)),
    };
    const char *default_dialect = parser->op.default_dialect;
    uint32_t mark = diagnostics_mark();
    uint32_t stateful_calls = parser->stateful_calls;
    bool is_read;
    if (at(parser, TOKEN_WORD))
        is_read = parse_custom_op(parser, state);
    else if (at(parser, TOKEN_STRING))
        is_read = parse_generic_op(parser, state);
    else
        is_read = parse_expected(parser, "an op");
    Position end = parser->lexer.previous_end;
    if (!is_read || (at(parser, TOKEN_WORD) && !parse_optional_location(parser, &state->location)))
        return NULL;
    PlOp *op = op_create(state);
    parser->op.default_dialect = default_dialect;
    if (parser->skeleton.length > 0 && diagnostics_mark() == mark &&
        parser->stateful_calls == stateful_calls)
        remember_line(parser, op, end);
    return op;
}

static ALWAYS_INLINE bool add_op(PlParser *parser, PlBlock *block, PlOp *op, ResultNames names) {
    op_insert(op, block, NULL);
    return define_results(parser, op, names);
}

static NOINLINE bool read_new_line(PlParser *parser, PlBlock *block) {
    ResultName name_room[2];
    ResultNames names = {.items = name_room, .capacity = COUNT_OF(name_room)};
    if (at(parser, TOKEN_VALUE) && !parse_result_names(parser, &names))
        return false;
    parser->op.position = here(parser);
    PlOp *op = read_new_op(parser);
    return op && add_op(parser, block, op, names);
}

static inline bool read_repeated_line(PlParser *parser, PlBlock *block, const Repeat *repeat) {
    ResultName name = {parser->skeleton.result, 1};
    PlOp *op = read_repeat(parser, repeat);
    return op && add_op(parser, block, op, (ResultNames){&name, name.name.length > 0});
}

static bool read_line_in_own_scope(PlParser *parser, PlBlock *block) {
    OpScope outer = parser->op;
    uint32_t outer_regions = parser->open_regions.count;
    bool is_read = read_new_line(parser, block);
    for (uint32_t i = outer_regions; !is_read && i < parser->open_regions.count; i++)
        region_move_blocks(parser->open_regions.items[i], &parser->wreckage, NULL);
    parser->open_regions.count = outer_regions;
    parser->op = outer;
    return is_read;
}

bool parse_op(PlParser *parser, PlBlock *block) {
    ScratchMark mark = scratch_mark();
    const Repeat *repeat = find_repeat(parser);
    bool is_read =
        repeat ? read_repeated_line(parser, block, repeat) : read_line_in_own_scope(parser, block);
    scratch_release(mark);
    if (UNLIKELY(here(parser) - parser->resident_start > RESIDENT_TEXT))
        parser_release_text(parser);
    return is_read;
}
