// Reads an op by its format. Operands and types are gathered by group, and meet at the end.
#include "text/format/directive.h"
#include "text/parse/state.h"

// What has been read for a group. Most have one operand or type, which then needs no allocation.
typedef struct Gathered {
    Operands operands;
    Types types;
    Operand only_operand;
    PlType *only_type;
} Gathered;

typedef struct Reader {
    PlParser *parser;
    PlOpState *state;
    const Signature *signature;
    const Format *format;
    // One for each group, then one for WHOLE.
    Gathered *operands, *results;
} Reader;

static bool read_elements(Reader *reader, Elements elements);

static inline Gathered *gathered_for(const Reader *reader, const Element *element) {
    if (element->kind == ELEMENT_RESULT_TYPE)
        return &reader->results[MIN(element->index, reader->signature->results.count)];
    return &reader->operands[MIN(element->index, reader->signature->operands.count)];
}

// Operands and types

static inline bool read_operands(Reader *reader, const Element *element) {
    Gathered *gathered = gathered_for(reader, element);
    if (element->arity == ARITY_VARIADIC)
        return parse_operands(reader->parser, DELIMITER_NONE, &gathered->operands);
    if (element->arity == ARITY_OPTIONAL && !at(reader->parser, TOKEN_VALUE))
        return true;
    gathered->operands = (Operands){.items = &gathered->only_operand, .count = 1};
    return parse_operand(reader->parser, &gathered->only_operand);
}

// The dialect's type that alone may stand there, and so may go without its name; or null.
static const PlKindDef *only_kind(const Reader *reader, const Element *element) {
    const Signature *signature = reader->signature;
    Groups groups = element->kind == ELEMENT_RESULT_TYPE ? signature->results : signature->operands;
    const TypeConstraint *constraint = groups.items[element->index].type.constraint;
    return constraint && !constraint->next && !element->is_qualified ? constraint->def : NULL;
}

static inline bool read_types(Reader *reader, const Element *element) {
    PlParser *parser = reader->parser;
    Gathered *gathered = gathered_for(reader, element);
    if (element->arity != ARITY_ONE && !parse_at_type(parser))
        return true;
    if (element->arity == ARITY_VARIADIC)
        return parse_types(parser, &gathered->types);
    const PlKindDef *kind = only_kind(reader, element);
    gathered->only_type = kind ? parse_custom_type(parser, kind) : parse_type(parser);
    gathered->types = (Types){.items = &gathered->only_type, .count = 1};
    return gathered->only_type != NULL;
}

static bool read_functional_type(Reader *reader, const Element *element) {
    return parse_functional_type(reader->parser,
                                 &gathered_for(reader, &element->children.items[0])->types,
                                 &gathered_for(reader, &element->children.items[1])->types);
}

// Properties

static bool read_property(Reader *reader, const Element *element) {
    const Property *property = &reader->signature->properties.items[element->index];
    PlAttr *value = element->is_implied ? attr_unit() : parse_property(reader->parser, property);
    if (value)
        state_set_property(reader->state, element->index, value);
    return value != NULL;
}

// Regions and successors. The state has a place for each that is not variadic from the start,
// since a format may name them in any order.

static void complete_region(const Reader *reader, PlRegion *region) {
    const PlOpDef *def = reader->state->info->def;
    if (def->implicit_terminator)
        ensure_terminator(region, def, reader->state->location);
    else if (!region->first_block && (def->traits & PL_NO_TERMINATOR))
        region_add_block(region, NO_TYPES, reader->state->location);
}

static bool read_region(const Reader *reader, PlRegion *region) {
    if (!parse_region(reader->parser, region, NO_ARGUMENTS))
        return false;
    complete_region(reader, region);
    return true;
}

static bool read_regions(Reader *reader, const Element *element) {
    PlOpState *state = reader->state;
    if (element->arity == ARITY_ONE)
        return read_region(reader, state->regions.items[element->index]);
    if (element->index == WHOLE)
        state->regions.count = 0;
    if (!at(reader->parser, '{'))
        return true;
    do {
        if (!read_region(reader, state_add_region(state)))
            return false;
    } while (take(reader->parser, ','));
    return true;
}

static void store_successors(PlOpState *state, const Element *element, Blocks blocks) {
    if (element->index == WHOLE)
        state->successors = blocks;
    else if (element->arity == ARITY_VARIADIC)
        list_append(&state->successors, blocks);
    else if (blocks.count > 0)
        list_set(&state->successors, element->index, blocks.items[0]);
}

static bool read_successors(Reader *reader, const Element *element) {
    if (element->arity == ARITY_ONE) {
        PlBlock *block = parse_successor(reader->parser);
        store_successors(reader->state, element, BLOCKS(block));
        return block != NULL;
    }
    Blocks blocks = {0};
    if (at(reader->parser, TOKEN_BLOCK) && !parse_successors(reader->parser, &blocks))
        return false;
    store_successors(reader->state, element, blocks);
    return true;
}

static void reserve_regions_and_successors(const Signature *signature, PlOpState *state) {
    for (uint32_t i = 0; i < signature->regions.count; i++) {
        if (!signature->regions.items[i].is_variadic)
            state_add_region(state);
    }
    for (uint32_t i = 0; i < signature->successors.count; i++) {
        if (!signature->successors.items[i].is_variadic)
            list_push(&state->successors, NULL);
    }
}

// Directives

static DirectiveArgument argument_for(const Reader *reader, const Element *element) {
    const PlOpState *state = reader->state;
    DirectiveArgument argument = {.text = element->text};
    if (element->kind == ELEMENT_REGION && element->arity == ARITY_ONE)
        argument.region = state->regions.items[element->index];
    if (!element->is_reference)
        return argument;
    if (element->kind == ELEMENT_PROPERTY)
        argument.attr = state_property(state, element->index);
    else if (element->kind == ELEMENT_ATTR_DICT)
        argument.attr = state->attributes;
    else if (element->kind == ELEMENT_OPERAND)
        argument.operands = gathered_for(reader, element)->operands;
    else if (element->kind == ELEMENT_OPERAND_TYPE || element->kind == ELEMENT_RESULT_TYPE)
        argument.types = gathered_for(reader, element)->types;
    return argument;
}

static void store_operands(Reader *reader, const Element *element,
                           const DirectiveArgument *argument) {
    gathered_for(reader, element)->operands = argument->operands;
    if (element->index == WHOLE)
        return;
    uint8_t split_by = reader->signature->operands.items[element->index].split_by;
    if (split_by != NO_SLOT)
        state_set_property(reader->state, split_by, attr_i32s(argument->part_sizes));
}

static void store_argument(Reader *reader, const Element *element,
                           const DirectiveArgument *argument) {
    PlOpState *state = reader->state;
    switch (element->kind) {
    case ELEMENT_OPERAND:
        store_operands(reader, element, argument);
        break;
    case ELEMENT_OPERAND_TYPE:
    case ELEMENT_RESULT_TYPE:
        gathered_for(reader, element)->types = argument->types;
        break;
    case ELEMENT_PROPERTY:
        if (argument->attr)
            state_set_property(state, element->index, argument->attr);
        break;
    case ELEMENT_ATTR_DICT:
        state_set_attrs(state, dictionary_entries(argument->attr));
        break;
    case ELEMENT_REGION:
        if (element->index == WHOLE)
            state->regions.count = 0;
        list_append(&state->regions, argument->regions);
        break;
    case ELEMENT_SUCCESSOR:
        store_successors(state, element, argument->successors);
        break;
    default:
        break;
    }
}

// With `is_there`, the directive may take no token, and then nothing is stored.
static bool read_directive(Reader *reader, const Element *element, bool *is_there) {
    Elements parameters = element->children;
    DirectiveArgument *arguments = scratch_allocate(parameters.count * sizeof *arguments);
    for (uint32_t i = 0; i < parameters.count; i++)
        arguments[i] = argument_for(reader, &parameters.items[i]);
    Position start = here(reader->parser);
    if (!(element->directive
              ? element->directive->parse(reader->parser, arguments)
              : user_directive_parse(reader->parser, reader->state, element, arguments)))
        return false;
    if (is_there) {
        *is_there = here(reader->parser) != start;
        if (!*is_there)
            return true;
    }
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (!parameters.items[i].is_reference)
            store_argument(reader, &parameters.items[i], &arguments[i]);
    }
    return true;
}

// Optional parts

// An op that ends before an optional operand may be followed by `%a, %b:2 = ...` on the next line.
static bool at_results_of_next_op(const PlParser *parser) {
    if (parser->lexer.previous_end >= parser->lexer.line.start)
        return false;
    Lexer ahead = parser->lexer;
    while (ahead.kind == TOKEN_VALUE || ahead.kind == TOKEN_INTEGER || ahead.kind == ':' ||
           ahead.kind == ',')
        lexer_advance(&ahead);
    return ahead.kind == '=';
}

static inline bool is_next(const Reader *reader, const Element *element) {
    const PlParser *parser = reader->parser;
    switch (element->kind) {
    case ELEMENT_KEYWORD:
        return at(parser, TOKEN_WORD) && str_equal(token_text(parser), element->text);
    case ELEMENT_PUNCTUATION:
        return at(parser, element->token);
    case ELEMENT_OPERAND:
        return at(parser, TOKEN_VALUE) && !at_results_of_next_op(parser);
    case ELEMENT_PROPERTY:
        return parse_at_property(parser, &reader->signature->properties.items[element->index]);
    case ELEMENT_REGION:
        return at(parser, '{');
    case ELEMENT_SUCCESSOR:
        return at(parser, TOKEN_BLOCK);
    default:
        return parse_at_type(parser);
    }
}

static bool read_group(Reader *reader, const Element *group) {
    const Element *first = first_readable(group->children);
    if (first->kind != ELEMENT_DIRECTIVE) {
        if (is_next(reader, first))
            return read_elements(reader, group->children);
        return group->otherwise.count == 0 || read_elements(reader, group->otherwise);
    }
    bool is_there;
    if (!read_directive(reader, first, &is_there))
        return false;
    uint32_t done = (uint32_t)(first - group->children.items) + 1;
    return read_elements(reader, is_there ? list_drop(group->children, done) : group->otherwise);
}

static bool read_clauses(Reader *reader, Elements clauses) {
    uint64_t seen = 0;
    for (uint32_t i = 0; i < clauses.count;) {
        Elements clause = clauses.items[i].children;
        if (!is_next(reader, clause.items)) {
            i++;
            continue;
        }
        if (seen >> i & 1)
            return parse_error(reader->parser, reader->parser->op.position,
                               "the op has '%.*s' twice", STR_ARGS(clause.items->text));
        if (!read_elements(reader, clause))
            return false;
        seen |= UINT64_C(1) << i;
        i = 0;
    }
    return true;
}

static inline bool read_element(Reader *reader, const Element *element) {
    PlParser *parser = reader->parser;
    switch (element->kind) {
    case ELEMENT_KEYWORD:
        return parse_optional_word(parser, element->text) ||
               parse_keyword(parser, str_terminate(element->text));
    case ELEMENT_PUNCTUATION:
        return expect(parser, element->token);
    case ELEMENT_OPERAND:
        return read_operands(reader, element);
    case ELEMENT_OPERAND_TYPE:
    case ELEMENT_RESULT_TYPE:
        return read_types(reader, element);
    case ELEMENT_PROPERTY:
        return read_property(reader, element);
    case ELEMENT_REGION:
        return read_regions(reader, element);
    case ELEMENT_SUCCESSOR:
        return read_successors(reader, element);
    case ELEMENT_ATTR_DICT:
        return !at(parser, '{') || parse_attr_dict(parser, reader->state);
    case ELEMENT_ATTR_DICT_WITH_KEYWORD:
        return parse_attr_dict_with_keyword(parser, reader->state);
    case ELEMENT_FUNCTIONAL_TYPE:
        return read_functional_type(reader, element);
    case ELEMENT_DIRECTIVE:
        return read_directive(reader, element, NULL);
    case ELEMENT_GROUP:
        return read_group(reader, element);
    case ELEMENT_CLAUSES:
        return read_clauses(reader, element->children);
    default:
        return true;
    }
}

static bool read_elements(Reader *reader, Elements elements) {
    // An optional property that no group guards may be left out.
    bool is_unguarded = elements.items == reader->format->elements.items;
    for (uint32_t i = 0; i < elements.count; i++) {
        const Element *element = &elements.items[i];
        if (element->kind == ELEMENT_PROPERTY && element->arity == ARITY_OPTIONAL && is_unguarded &&
            !is_next(reader, element))
            continue;
        if (!read_element(reader, element))
            return false;
    }
    return true;
}

// Types and values

static inline void bind_groups(TypeBindings *bindings, Groups groups, const Gathered *gathered) {
    Types whole = gathered[groups.count].types;
    bool is_aligned = true; // whether group i starts at whole type i
    for (uint32_t i = 0; i < groups.count; i++) {
        if (gathered[i].types.count > 0)
            bind_type(bindings, &groups.items[i].type, gathered[i].types.items[0]);
        is_aligned &= groups.items[i].arity == ARITY_ONE;
        if (i < whole.count && is_aligned)
            bind_type(bindings, &groups.items[i].type, whole.items[i]);
    }
}

static inline void bind_variables(const Reader *reader, TypeBindings *bindings) {
    const Signature *signature = reader->signature;
    bind_groups(bindings, signature->operands, reader->operands);
    bind_groups(bindings, signature->results, reader->results);
    Attrs values = reader->state->properties;
    for (uint32_t i = 0; i < values.count; i++) {
        const Property *property = &signature->properties.items[i];
        if (property->kind == PROPERTY_TYPED && values.items[i] && values.items[i]->type)
            bind_type(bindings, &property->type, values.items[i]->type);
    }
}

static inline Position start_of(const Reader *reader, Operands operands) {
    return operands.count > 0 ? operands.items[0].position : reader->parser->op.position;
}

static inline bool resolve_group(Reader *reader, const TypeBindings *bindings, uint32_t index,
                                 Operands operands) {
    PlParser *parser = reader->parser;
    Values *values = &reader->state->operands;
    if (reader->format->typed_operands >> index & 1)
        return resolve_operands(parser, operands, reader->operands[index].types,
                                start_of(reader, operands), values);
    if (operands.count == 0)
        return true;
    const Group *group = &reader->signature->operands.items[index];
    PlType *type = bound_type(bindings, &group->type);
    if (!type)
        return parse_error(parser, parser->op.position,
                           "the type of '%.*s' does not follow from the types that '%s' is given",
                           STR_ARGS(group->name), reader->state->info->name.data);
    return resolve_operands_as(parser, operands, type, values);
}

static bool resolve_with_whole_types(Reader *reader) {
    uint32_t count = reader->signature->operands.count;
    Gathered *whole = &reader->operands[count];
    for (uint32_t i = 0; i < count; i++)
        list_append(&whole->operands, reader->operands[i].operands);
    return resolve_operands(reader->parser, whole->operands, whole->types,
                            start_of(reader, whole->operands), &reader->state->operands);
}

// For `operands` with the types given group by group.
static bool split_whole_operands(Reader *reader) {
    const Signature *signature = reader->signature;
    Operands whole = reader->operands[signature->operands.count].operands;
    uint32_t varying = signature->varying_operands;
    uint32_t fixed = signature->operands.count - varying;
    if (whole.count < fixed || (varying ? (whole.count - fixed) % varying : whole.count - fixed))
        return parse_error(reader->parser, start_of(reader, whole), "'%s' cannot have %u operands",
                           reader->state->info->name.data, whole.count);
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        Range range = group_range(signature->operands, varying, i, whole.count);
        reader->operands[i].operands = list_slice(whole, range.start, range.count);
    }
    return true;
}

static inline bool resolve_all_operands(Reader *reader, const TypeBindings *bindings) {
    if (reader->format->has_whole_operand_types)
        return resolve_with_whole_types(reader);
    if (reader->format->has_whole_operands && !split_whole_operands(reader))
        return false;
    for (uint32_t i = 0; i < reader->signature->operands.count; i++) {
        if (!resolve_group(reader, bindings, i, reader->operands[i].operands))
            return false;
    }
    return true;
}

static void set_segment_sizes(const Reader *reader) {
    Ints sizes = {0};
    for (uint32_t i = 0; i < reader->signature->operands.count; i++)
        list_push(&sizes, reader->operands[i].operands.count);
    state_set_property(reader->state, reader->signature->segment_sizes, attr_i32s(sizes));
}

// Leaves them empty if the op must infer them.
static inline void set_result_types(const Reader *reader, const TypeBindings *bindings) {
    PlOpState *state = reader->state;
    Groups groups = reader->signature->results;
    if (reader->format->has_whole_result_types) {
        state->types = reader->results[groups.count].types;
        return;
    }
    if (reader->format->typed_results == 0 && state->info->def->infer_types)
        return;
    for (uint32_t i = 0; i < groups.count; i++) {
        Gathered *gathered = &reader->results[i];
        if (!(reader->format->typed_results >> i & 1)) {
            gathered->only_type = bound_type(bindings, &groups.items[i].type);
            gathered->types = (Types){.items = &gathered->only_type, .count = 1};
            if (!gathered->only_type || groups.items[i].arity != ARITY_ONE) {
                state->types = NO_TYPES;
                return;
            }
        }
        if (i == 0)
            state->types = gathered->types;
        else
            list_append(&state->types, gathered->types);
    }
}

bool format_parse(PlParser *parser, PlOpState *state) {
    const Signature *signature = &state->info->signature;
    Reader reader = {parser, state, signature, format_of(state->info), NULL, NULL};
    if (!reader.format)
        return false;
    reader.operands = SCRATCH(Gathered, signature->operands.count + signature->results.count + 2);
    reader.results = reader.operands + signature->operands.count + 1;
    reserve_regions_and_successors(signature, state);
    if (!read_elements(&reader, reader.format->elements))
        return false;

    TypeBindings bindings = {0};
    bind_variables(&reader, &bindings);
    if (signature->segment_sizes != NO_SLOT && !reader.format->has_whole_operands)
        set_segment_sizes(&reader);
    set_result_types(&reader, &bindings);
    return resolve_all_operands(&reader, &bindings);
}
