// Reads regions, with their blocks and arguments.
#include "text/parse/state.h"

// Arguments

bool parse_argument(PlParser *parser, uint32_t flags, Argument *argument) {
    *argument = (Argument){.name = {here(parser), (uint32_t)token_text(parser).length, 0}};
    if (!expect(parser, TOKEN_VALUE))
        return false;
    if (at(parser, TOKEN_HASH))
        return parse_error(parser, here(parser), "the name of an argument takes no '#'");
    if (flags & ARGUMENT_TYPE) {
        argument->type = parse_colon_type(parser);
        if (!argument->type)
            return false;
    }
    if ((flags & ARGUMENT_ATTRIBUTES) && !parse_optional_dictionary(parser, &argument->attributes))
        return false;
    argument->has_location = parse_at_keyword(parser, "loc");
    return parse_optional_location(parser, &argument->location);
}

typedef struct ArgumentList {
    uint32_t flags;
    Arguments *arguments;
    Operands *initial_values; // for assignments
} ArgumentList;

static bool parse_argument_item(PlParser *parser, void *data) {
    const ArgumentList *list = data;
    Argument argument;
    if (!parse_argument(parser, list->flags, &argument))
        return false;
    list_push(list->arguments, argument);
    if (!list->initial_values)
        return true;
    Operand operand;
    if (!expect(parser, '=') || !parse_operand(parser, &operand))
        return false;
    list_push(list->initial_values, operand);
    return true;
}

bool parse_arguments(PlParser *parser, Delimiter delimiter, uint32_t flags, Arguments *arguments) {
    if (delimiter == DELIMITER_NONE && !at(parser, TOKEN_VALUE))
        return true;
    return parse_list(parser, delimiter, parse_argument_item,
                      &(ArgumentList){flags, arguments, NULL});
}

bool parse_assignments(PlParser *parser, Arguments *arguments, Operands *operands) {
    return parse_list(parser, DELIMITER_PAREN, parse_argument_item,
                      &(ArgumentList){0, arguments, operands});
}

void arguments_set_types(Arguments *arguments, Types types) {
    assert(types.count <= arguments->count);
    list_reserve(arguments, arguments->count);
    for (uint32_t i = 0; i < types.count; i++)
        LIST_SLOTS(*arguments)[arguments->count - types.count + i].type = types.items[i];
}

static PlValue *add_argument(PlParser *parser, PlBlock *block, const Argument *argument) {
    PlLocation location = argument->has_location
                              ? argument->location
                              : parse_location_of(parser, argument->name.position);
    return block_add_argument(block, argument->type, location);
}

// Blocks

PlBlock *block_named(PlParser *parser, Str name) {
    NameKey key = name_key(name);
    const Name *known = name_table_find(&parser->blocks, key);
    if (known)
        return known->meaning;
    PlBlock *block = block_create();
    name_table_add(&parser->blocks, key, block, 0);
    return block;
}

PlBlock *parse_successor(PlParser *parser) {
    Str name = token_text(parser);
    return expect(parser, TOKEN_BLOCK) ? block_named(parser, name) : NULL;
}

PlBlock *parse_successor_and_operands(PlParser *parser, Values *values) {
    PlBlock *block = parse_successor(parser);
    if (!block || !take(parser, '('))
        return block;
    return parse_typed_operands(parser, values) && expect(parser, ')') ? block : NULL;
}

static bool parse_block_argument(PlParser *parser, void *block) {
    Argument argument;
    return parse_argument(parser, ARGUMENT_TYPE, &argument) &&
           define_values(parser, operand_name(argument.name),
                         add_argument(parser, block, &argument), 1);
}

// `^name(%a: i32):`
static PlBlock *parse_label(PlParser *parser, PlRegion *region) {
    Str name = token_text(parser);
    PlBlock *block = parse_successor(parser);
    if (block->region) {
        parse_error(parser, name.data, "the block '%s' is defined twice", excerpt(name));
        return NULL;
    }
    block_insert(block, region, NULL);
    bool is_read = parse_list(parser, DELIMITER_OPTIONAL_PAREN, parse_block_argument, block) &&
                   expect(parser, ':');
    return is_read ? block : NULL;
}

static bool parse_ops(PlParser *parser, PlBlock *block) {
    Position since = here(parser);
    while (!at(parser, '}') && !at(parser, TOKEN_BLOCK)) {
        if (!parse_some_ops(parser, block, &since))
            return false;
    }
    return true;
}

bool check_blocks_are_defined(PlParser *parser) {
    for (uint32_t i = parser->blocks.floor; i < parser->blocks.names.count; i++) {
        const Name *name = &parser->blocks.names.items[i];
        if (!((PlBlock *)name->meaning)->region)
            return parse_error(parser, name->key.text, "this region has no block '%s'",
                               excerpt(name_text(name)));
    }
    return true;
}

// Regions

PlBlock *add_entry_block(PlParser *parser, PlRegion *region, Arguments arguments) {
    PlBlock *block = block_create();
    block_insert(block, region, NULL);
    for (uint32_t i = 0; i < arguments.count; i++)
        add_argument(parser, block, &arguments.items[i]);
    return block;
}

static bool parse_entry_block(PlParser *parser, PlRegion *region, Arguments arguments) {
    if (arguments.count > 0 && at(parser, TOKEN_BLOCK))
        return parse_error(parser, here(parser),
                           "the op has named the region's arguments, so its first block takes no "
                           "label");
    if (arguments.count == 0 && (at(parser, TOKEN_BLOCK) || at(parser, '}')))
        return true;
    PlBlock *block =
        region->is_unread ? region->first_block : add_entry_block(parser, region, arguments);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Str name = operand_name(arguments.items[i].name);
        if (is_awaited(parser, name))
            return parse_error(parser, name.data,
                               "'%s' is used before the region that it belongs to", excerpt(name));
        if (!define_values(parser, name, block_argument(block, i), 1))
            return false;
    }
    return parse_ops(parser, block);
}

static bool parse_blocks(PlParser *parser, PlRegion *region, Arguments arguments) {
    uint32_t outer_floor = name_table_hide(&parser->blocks);
    if (!parse_entry_block(parser, region, arguments))
        return false;
    while (at(parser, TOKEN_BLOCK)) {
        PlBlock *block = parse_label(parser, region);
        if (!block || !parse_ops(parser, block))
            return false;
    }
    if (!check_blocks_are_defined(parser))
        return false;
    name_table_restore(&parser->blocks, outer_floor);
    return true;
}

static bool parse_scoped_blocks(PlParser *parser, PlRegion *region, Arguments arguments) {
    if (parser->op.info && (parser->op.info->traits & PL_ISOLATED)) {
        Isolation outer = isolation_begin(parser);
        return parse_blocks(parser, region, arguments) && isolation_end(parser, outer);
    }
    uint32_t outer_count = parser->values.names.count;
    bool is_read = parse_blocks(parser, region, arguments);
    forget_values(parser, outer_count);
    return is_read;
}

bool parse_region(PlParser *parser, PlRegion *region, Arguments arguments) {
    if (parser->region_depth == DEEPEST_NESTING || stack_is_low())
        return parse_too_deep(parser, here(parser), parser->region_depth + 1);
    if (!expect(parser, '{'))
        return false;
    vec_push(&parser->open_regions, region);
    parser->region_depth++;
    bool is_read = parse_scoped_blocks(parser, region, arguments);
    parser->region_depth--;
    return is_read && expect(parser, '}');
}

bool parse_optional_region(PlParser *parser, PlRegion *region, Arguments arguments) {
    return !at(parser, '{') || parse_region(parser, region, arguments);
}

// The ops may use each other in any order, so all let go before any is erased.
void parser_discard(PlParser *parser, PlRegion *region) {
    PlRegion *wreckage = &parser->wreckage;
    region_move_blocks(region, wreckage, NULL);
    for (uint32_t i = 0; i < parser->blocks.names.count; i++) {
        PlBlock *block = parser->blocks.names.items[i].meaning;
        if (!block->region)
            block_insert(block, wreckage, NULL);
    }
    FOR_EACH_BLOCK (block, wreckage) {
        FOR_EACH_OP (op, block)
            op_drop_references(op);
    }
    region_clear(wreckage);
    free_stand_ins(parser);
}
