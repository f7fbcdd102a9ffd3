// Reads the names of values, and finds what they stand for.
//
// A value that is used before it is defined gets a stand-in, whose uses move to the value when its
// definition comes. That may be anywhere in the same isolated region: the verifier sees to
// dominance. A stand-in's `scratch` is the depth of its outermost use.
#include "text/parse/state.h"

static NOINLINE bool parse_result_number(PlParser *parser, uint32_t *number) {
    Str digits = str_drop(token_text(parser), 1);
    Int value;
    if (!is_digit(*digits.data) || !int_parse(digits, 10, 32, &value))
        return parse_unexpected(parser, "the number of a result");
    *number = (uint32_t)int_to_unsigned(value);
    advance(parser);
    return true;
}

bool parse_operand(PlParser *parser, Operand *operand) {
    *operand = (Operand){here(parser), (uint32_t)token_text(parser).length, 0};
    if (!expect(parser, TOKEN_VALUE))
        return false;
    return LIKELY(!at(parser, TOKEN_HASH)) || parse_result_number(parser, &operand->number);
}

static bool parse_operand_item(PlParser *parser, void *data) {
    Operand operand;
    if (!parse_operand(parser, &operand))
        return false;
    list_push((Operands *)data, operand);
    return true;
}

bool parse_operands(PlParser *parser, Delimiter delimiter, Operands *operands) {
    if (delimiter == DELIMITER_NONE && !at(parser, TOKEN_VALUE))
        return true;
    return parse_list(parser, delimiter, parse_operand_item, operands);
}

// Uses

static NOINLINE PlValue *stand_in_for(PlParser *parser, NameKey key, Operand operand,
                                      PlType *type) {
    key = numbered_key(key, operand.number);
    const Name *known = name_table_find(&parser->forward_values, key);
    if (known && known->meaning) {
        PlValue *value = known->meaning;
        value->scratch = MIN(value->scratch, parser->region_depth);
        return value;
    }
    BlockArgument *stand_in = NEW(BlockArgument);
    stand_in->value =
        (PlValue){.type = type, .kind = VALUE_ARGUMENT, .scratch = parser->region_depth};
    stand_in->location = parse_location_of(parser, operand.position);
    name_table_add(&parser->forward_values, key, stand_in, operand.number);
    parser->forward_count++;
    return &stand_in->value;
}

static COLD PlValue *report_other_type(PlParser *parser, Operand operand, PlType *type,
                                       PlValue *value) {
    parse_error(parser, operand.position, "'%s' is used as %s, but its type is %s",
                excerpt(operand_name(operand)), type_text(type), type_text(value->type));
    note_at(value_location(value), value_block(value) ? "defined here" : "first used here");
    return NULL;
}

// An op's results lie in reverse.
PlValue *find_value(const PlParser *parser, Operand operand) {
    const Name *name = name_table_find(&parser->values, name_key(operand_name(operand)));
    return name && operand.number < name->count ? (PlValue *)name->meaning - operand.number : NULL;
}

static NOINLINE PlValue *resolve_with_care(PlParser *parser, Operand operand, PlType *type) {
    NameKey key = name_key(operand_name(operand));
    const Name *name = name_table_find(&parser->values, key);
    if (name && operand.number >= name->count) {
        parse_error(parser, operand.position, "'%s' has no result #%u: it stands for %u",
                    excerpt(operand_name(operand)), operand.number, name->count);
        return NULL;
    }
    PlValue *value = name ? find_value(parser, operand) : stand_in_for(parser, key, operand, type);
    return value->type == type ? value : report_other_type(parser, operand, type, value);
}

PlValue *resolve_value(PlParser *parser, Operand operand, PlType *type) {
    PlValue *value = find_value(parser, operand);
    return LIKELY(value && value->type == type) ? value : resolve_with_care(parser, operand, type);
}

bool resolve_operand(PlParser *parser, Operand operand, PlType *type, Values *values) {
    PlValue *value = resolve_value(parser, operand, type);
    if (value)
        list_push(values, value);
    return value != NULL;
}

bool resolve_operands_as(PlParser *parser, Operands operands, PlType *type, Values *values) {
    for (uint32_t i = 0; i < operands.count; i++) {
        if (!resolve_operand(parser, operands.items[i], type, values))
            return false;
    }
    return true;
}

bool resolve_operands(PlParser *parser, Operands operands, Types types, Position position,
                      Values *values) {
    if (operands.count != types.count)
        return parse_error(parser, position,
                           "the number of operands is %u, but that of types is %u", operands.count,
                           types.count);
    for (uint32_t i = 0; i < operands.count; i++) {
        if (!resolve_operand(parser, operands.items[i], types.items[i], values))
            return false;
    }
    return true;
}

bool parse_typed_operands(PlParser *parser, Values *values) {
    Position position = here(parser);
    Operands operands = {0};
    Types types = {0};
    if (!parse_operands(parser, DELIMITER_NONE, &operands))
        return false;
    if (operands.count > 0 && !parse_colon_types(parser, &types))
        return false;
    return resolve_operands(parser, operands, types, position, values);
}

// Definitions

// The `index` of a stand-in whose value is defined in a region that does not hold all its uses.
enum { OUT_OF_REACH = 1 };

static NOINLINE bool replace_stand_in(PlParser *parser, NameKey key, PlValue *value) {
    Name *name = name_table_find(&parser->forward_values, key);
    BlockArgument *stand_in = name ? name->meaning : NULL;
    if (!stand_in)
        return true;
    if (stand_in->value.type != value->type) {
        parse_error(parser, key.text, "'%s' is defined as %s, but was used as %s",
                    excerpt(name_text(name)), type_text(value->type),
                    type_text(stand_in->value.type));
        return note_at(stand_in->location, "first used here");
    }
    // The op that uses it may be one around this region, which is not yet made and so holds no use.
    // The stand-in stays, and is reported unless the text has a fault of its own before then.
    if (stand_in->value.scratch < parser->region_depth || stand_in->value.index == OUT_OF_REACH) {
        stand_in->value.index = OUT_OF_REACH;
        return true;
    }
    value_replace_uses(&stand_in->value, value);
    DELETE(stand_in);
    name->meaning = NULL;
    parser->forward_count--;
    return true;
}

bool is_awaited(PlParser *parser, Str name) {
    if (LIKELY(parser->forward_count == 0))
        return false;
    const Name *use = name_table_find(&parser->forward_values, numbered_key(name_key(name), 0));
    return use && use->meaning;
}

bool define_values(PlParser *parser, Str name, PlValue *first, uint32_t count) {
    NameKey key = name_key(name);
    const Name *earlier = name_table_find(&parser->values, key);
    if (UNLIKELY(earlier)) {
        parse_error(parser, name.data, "'%s' is defined twice", excerpt(name));
        return note_at(parse_location_of(parser, earlier->key.text), "first defined here");
    }
    name_table_add(&parser->values, key, first, count);
    for (uint32_t i = 0; UNLIKELY(parser->forward_count > 0) && i < count; i++) {
        if (!replace_stand_in(parser, numbered_key(key, i), first - i))
            return false;
    }
    return true;
}

// Scopes

void forget_values(PlParser *parser, uint32_t count) {
    bool may_clash = parser->is_ahead && parser->isolation_depth == 0;
    for (uint32_t i = count; may_clash && i < parser->values.names.count; i++)
        vec_push(&parser->inner_values, parser->values.names.items[i].key);
    name_table_truncate(&parser->values, count);
}

Isolation isolation_begin(PlParser *parser) {
    parser->isolation_depth++;
    return (Isolation){name_table_hide(&parser->values), name_table_hide(&parser->forward_values)};
}

static COLD bool report_undefined(PlParser *parser, const Name *use) {
    Str name = name_text(use);
    if (((PlValue *)use->meaning)->index == OUT_OF_REACH)
        return parse_error(parser, name.data, "'%s' is used outside the region that defines it",
                           excerpt(name));
    parser->values.floor = 0;
    const Name *outer = name_table_find(&parser->values, name_key(name));
    if (outer && use->count >= outer->count)
        return parse_error(parser, name.data, "'%s' has no result #%u", excerpt(name), use->count);
    if (outer && parser->op.info)
        return parse_error(parser, name.data, "'%s' is defined outside '%s', which is isolated",
                           excerpt(name), parser->op.info->name.data);
    return parse_error(parser, name.data, "'%s' is not defined", excerpt(name));
}

bool isolation_end(PlParser *parser, Isolation outer) {
    const NameTable *forward = &parser->forward_values;
    const Name *first = NULL;
    for (uint32_t i = forward->floor; i < forward->names.count; i++) {
        const Name *use = &forward->names.items[i];
        if (use->meaning && (!first || use->key.text < first->key.text))
            first = use;
    }
    if (first)
        return report_undefined(parser, first);
    name_table_restore(&parser->values, outer.value_floor);
    name_table_restore(&parser->forward_values, outer.forward_floor);
    parser->isolation_depth--;
    return true;
}

void free_stand_ins(PlParser *parser) {
    for (uint32_t i = 0; i < parser->forward_values.names.count; i++)
        memory_free(parser->forward_values.names.items[i].meaning, sizeof(BlockArgument));
}

// Values of a piece that was read ahead

static PlValue *value_for_stand_in(const PlParser *parser, const Name *use) {
    PlValue *value = find_value(parser, (Operand){use->key.text, use->key.length, use->count});
    return value && value->type == ((PlValue *)use->meaning)->type ? value : NULL;
}

static bool values_fit(const PlParser *parser, const PlParser *ahead) {
    for (uint32_t i = 0; i < ahead->forward_values.names.count; i++) {
        const Name *use = &ahead->forward_values.names.items[i];
        if (use->meaning && !value_for_stand_in(parser, use))
            return false;
    }
    for (uint32_t i = 0; i < ahead->inner_values.count; i++) {
        if (name_table_find(&parser->values, ahead->inner_values.items[i]))
            return false;
    }
    return true;
}

// The uses keep their order, which shows in what passes do.
static void hand_over_uses(PlValue *stand_in, PlValue *value) {
    BlockArgument reversed = {{.kind = VALUE_ARGUMENT}};
    value_replace_uses(stand_in, &reversed.value);
    value_replace_uses(&reversed.value, value);
}

bool adopt_values(PlParser *parser, PlParser *ahead) {
    if (!values_fit(parser, ahead) || !name_table_add_all(&parser->values, &ahead->values))
        return false;
    for (uint32_t i = 0; i < ahead->forward_values.names.count; i++) {
        const Name *use = &ahead->forward_values.names.items[i];
        if (use->meaning)
            hand_over_uses(use->meaning, value_for_stand_in(parser, use));
    }
    free_stand_ins(ahead);
    return true;
}
