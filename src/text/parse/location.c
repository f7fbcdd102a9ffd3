// Reads locations.
#include "ir/attr/parts.h"
#include "ir/walk.h"
#include "text/parse/state.h"

static bool parse_line_or_column(PlParser *parser, uint32_t *number) {
    uint64_t value = 0;
    bool is_read = parse_unsigned(parser, "a line or column number", UINT32_MAX, &value);
    *number = (uint32_t)value;
    return is_read;
}

// `4`, `4:2`, `4:2 to :9` or `4:2 to 5:9`
static bool parse_range(PlParser *parser, LocationParts *parts) {
    if (!parse_line_or_column(parser, &parts->line))
        return false;
    bool has_column = take(parser, ':');
    if (has_column && !parse_line_or_column(parser, &parts->column))
        return false;
    parts->end_line = parts->line;
    parts->end_column = parts->column;
    if (!has_column || !parse_optional_keyword(parser, "to"))
        return true;
    if (at(parser, TOKEN_INTEGER) && !parse_line_or_column(parser, &parts->end_line))
        return false;
    return expect(parser, ':') && parse_line_or_column(parser, &parts->end_column);
}

static bool parse_place(PlParser *parser, Str file, PlLocation *location) {
    LocationParts parts = {.kind = LOCATION_FILE};
    if (!parse_range(parser, &parts))
        return false;
    if (parts.end_line == parts.line && parts.end_column == parts.column) {
        *location = location_in_file(source_file(file), parts.line, parts.column);
    } else {
        parts.name = attr_string(file);
        *location = location_from_parts(parts);
    }
    return true;
}

static bool parse_file_or_name(PlParser *parser, PlLocation *location) {
    Str name;
    if (!parse_string(parser, &name))
        return false;
    if (take(parser, ':'))
        return parse_place(parser, name, location);
    PlLocation child = PL_UNKNOWN_LOCATION;
    if (take(parser, '(') && !(parse_location(parser, &child) && expect(parser, ')')))
        return false;
    *location = location_from_parts(
        (LocationParts){.kind = LOCATION_NAME, .name = attr_string(name), .children = {&child, 1}});
    return true;
}

static bool parse_call_site(PlParser *parser, PlLocation *location) {
    PlLocation callee;
    PlLocation caller;
    if (!expect(parser, '(') || !parse_location(parser, &callee))
        return false;
    if (!parse_optional_keyword(parser, "at"))
        return parse_expected(parser, "'at'");
    if (!parse_location(parser, &caller) || !expect(parser, ')'))
        return false;
    *location = location_call_site(callee, caller);
    return true;
}

static bool parse_location_item(PlParser *parser, void *data) {
    PlLocation location;
    if (!parse_location(parser, &location))
        return false;
    list_push((Locations *)data, location);
    return true;
}

static bool parse_fused(PlParser *parser, PlLocation *location) {
    PlAttr *metadata = NULL;
    if (take(parser, '<')) {
        metadata = parse_attr(parser);
        if (!metadata || !expect(parser, '>'))
            return false;
    }
    Locations parts = {0};
    if (!parse_list(parser, DELIMITER_SQUARE, parse_location_item, &parts))
        return false;
    *location = location_fuse(parts, metadata);
    return true;
}

// An unregistered dialect may have its own kinds of location. One becomes the metadata of a fusion.
static bool parse_attr_as_location(PlParser *parser, PlLocation *location) {
    Position position = here(parser);
    PlAttr *attr = parse_attr(parser);
    if (!attr)
        return false;
    if (attr->kind != ATTR_LOCATION && attr->kind != ATTR_OPAQUE)
        return parse_error(parser, position, "expected a location, but found %s", attr_text(attr));
    *location = attr->kind == ATTR_LOCATION ? attr->location : location_fuse((Locations){0}, attr);
    return true;
}

static bool parse_unchecked_location(PlParser *parser, PlLocation *location) {
    if (at(parser, TOKEN_STRING))
        return parse_file_or_name(parser, location);
    if (at(parser, TOKEN_HASH))
        return parse_attr_as_location(parser, location);
    if (parse_optional_keyword(parser, "callsite"))
        return parse_call_site(parser, location);
    if (parse_optional_keyword(parser, "fused"))
        return parse_fused(parser, location);
    return parse_optional_keyword(parser, "unknown") || parse_expected(parser, "a location");
}

static bool take_location_alias(PlParser *parser, AliasMeaning meaning, PlLocation *location) {
    if (!means_location(meaning))
        return false;
    *location = meant_location(meaning);
    advance(parser);
    return true;
}

bool parse_location(PlParser *parser, PlLocation *location) {
    if (take_location_alias(parser, parse_peek_alias(parser, parser->horizon), location))
        return true;
    Position position = here(parser);
    *location = PL_UNKNOWN_LOCATION;
    bool is_read = enter_nesting(parser) && parse_unchecked_location(parser, location);
    leave_nesting(parser);
    return is_read && check_nesting(parser, position, location_nesting(*location));
}

bool parse_whole_location(PlParser *parser, PlLocation *location) {
    Position position = here(parser);
    bool is_read = enter_nesting(parser) && parse_keyword(parser, "loc") && expect(parser, '(') &&
                   parse_location(parser, location) && expect(parser, ')');
    leave_nesting(parser);
    Nesting nesting = LEAF_NESTING;
    if (is_read)
        nesting_include(&nesting, location_nesting(*location));
    return is_read && check_nesting(parser, position, nesting);
}

// Aliases of locations usually come at the end of the text. Until then, a use of one is a location
// in a file that cannot exist, whose line and column spell the offset of the use.

static SourceFile pending_file(PlParser *parser) {
    if (!parser->pending_file.name)
        parser->pending_file = source_file((Str){"\0pending", sizeof "pending"});
    return parser->pending_file;
}

static PlLocation take_pending_location(PlParser *parser) {
    size_t offset = (size_t)(here(parser) - parser->document->source.text.data);
    advance(parser);
    return location_in_file(pending_file(parser), (uint32_t)(offset >> PACKED_COLUMN_BITS),
                            (uint32_t)(offset & low_bits_mask(PACKED_COLUMN_BITS)));
}

bool parse_optional_location(PlParser *parser, PlLocation *location) {
    if (!parse_optional_keyword(parser, "loc"))
        return true;
    if (!expect(parser, '('))
        return false;
    AliasMeaning meaning = parse_peek_alias(parser, parser->lexer.text_end);
    if (meaning == NO_MEANING && at(parser, TOKEN_HASH) && parse_at_alias(parser))
        *location = take_pending_location(parser);
    else if (!take_location_alias(parser, meaning, location) && !parse_location(parser, location))
        return false;
    return expect(parser, ')');
}

static bool resolve(PlParser *parser, PlLocation *location) {
    LocationParts parts = location_parts(*location);
    if (parts.kind != LOCATION_FILE || parts.name != parser->pending_file.name)
        return true;
    Position use = parser->document->source.text.data +
                   ((size_t)parts.line << PACKED_COLUMN_BITS | parts.column);
    Str name = str_between(use, skip_suffix_name(use + 1));
    AliasMeaning meaning = alias_meaning(parser, name, parser->lexer.text_end);
    if (meaning == NO_MEANING)
        return parse_error(parser, use, "the alias '%s' is not defined", excerpt(name));
    if (!means_location(meaning))
        return parse_error(parser, use, "expected a location, but found %s",
                           attr_text(meant_attr(meaning)));
    *location = meant_location(meaning);
    return true;
}

static bool resolve_arguments(PlParser *parser, PlRegion *region) {
    FOR_EACH_BLOCK (block, region) {
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            if (!resolve(parser, &((BlockArgument *)block_argument(block, i))->location))
                return false;
        }
    }
    return true;
}

bool resolve_pending_locations(PlParser *parser, PlOp *root) {
    if (!parser->pending_file.name)
        return true;
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        if (!resolve(parser, &op->location))
            return false;
        for (uint32_t i = 0; i < op->region_count; i++) {
            if (!resolve_arguments(parser, op_region(op, i)))
                return false;
        }
    }
    return true;
}
