#include "api/check.h"
#include "ir/attr/location.h"
#include "support/stack.h"

static_assert((int)PL_LOCATION_FILE == LOCATION_FILE && (int)PL_LOCATION_FUSED == LOCATION_FUSED,
              "PlLocationKind mirrors LocationKind");

// Making

PlLocation pl_location_in_file(PlContext *context, const char *file, uint32_t line,
                               uint32_t column) {
    ENTER_OR(context, PL_UNKNOWN_LOCATION);
    return require(file, "a file name") ? location_in_file(source_file(str(file)), line, column)
                                        : PL_UNKNOWN_LOCATION;
}

static bool check_location_parts(const PlLocationParts *parts) {
    if (!require(parts, "parts") || !check_array(parts->children, parts->child_count) ||
        !check_array(parts->name.data, parts->name.length))
        return false;
    switch (parts->kind) {
    case PL_LOCATION_UNKNOWN:
    case PL_LOCATION_FILE:
        return true;
    case PL_LOCATION_NAME:
        return require(parts->child_count == 1, "one child for a name");
    case PL_LOCATION_CALL_SITE:
        return require(parts->child_count == 2, "two children for a call site");
    case PL_LOCATION_FUSED:
        return !parts->metadata || check_attr(parts->metadata);
    }
    return refuse("needs a PlLocationKind");
}

static PlLocation compose_location(const PlLocationParts *parts) {
    Locations children = {.items = parts->children, .count = (uint32_t)parts->child_count};
    switch (parts->kind) {
    case PL_LOCATION_FILE:
        return location_from_parts((LocationParts){LOCATION_FILE, parts->line, parts->column,
                                                   parts->end_line, parts->end_column,
                                                   attr_string(parts->name)});
    case PL_LOCATION_NAME:
        return location_from_parts(
            (LocationParts){LOCATION_NAME, .name = attr_string(parts->name), .children = children});
    case PL_LOCATION_CALL_SITE:
        return location_call_site(children.items[0], children.items[1]);
    case PL_LOCATION_FUSED:
        return location_fuse(children, parts->metadata);
    default:
        return PL_UNKNOWN_LOCATION;
    }
}

PlLocation pl_location_from_parts(PlContext *context, const PlLocationParts *parts) {
    ENTER_OR(context, PL_UNKNOWN_LOCATION);
    if (!check_location_parts(parts))
        return PL_UNKNOWN_LOCATION;
    PlLocation location = compose_location(parts);
    return check_new_nesting(location_nesting(location)) ? location : PL_UNKNOWN_LOCATION;
}

PlAttr *pl_attr_of_location(PlContext *context, PlLocation location) {
    ENTER_OR(context, NULL);
    return hand_over_new_attr(attr_location(location));
}

// Reading

PlLocationParts pl_location_parts(PlContext *context, PlLocation location) {
    ENTER_OR(context, (PlLocationParts){0});
    LocationParts parts = location_parts(location);
    return (PlLocationParts){
        .kind = (PlLocationKind)parts.kind,
        .name = parts.name ? parts.name->string : str(""),
        .line = parts.line,
        .column = parts.column,
        .end_line = parts.end_line,
        .end_column = parts.end_column,
        .children = parts.children.items,
        .child_count = parts.children.count,
        .metadata = parts.metadata,
    };
}

PlLocation pl_attr_as_location(PlAttr *attr) {
    return attr_is(attr, ATTR_LOCATION) ? attr->location : PL_UNKNOWN_LOCATION;
}

static LocationParts first_place(PlLocation location) {
    stack_check();
    LocationParts parts = location_parts(location);
    for (uint32_t i = 0; i < parts.children.count; i++) {
        LocationParts place = first_place(parts.children.items[i]);
        if (place.kind == LOCATION_FILE)
            return place;
    }
    return parts;
}

bool pl_location_place(PlContext *context, PlLocation location, const char **file, uint32_t *line,
                       uint32_t *column) {
    ENTER_OR(context, false);
    LocationParts place = first_place(location);
    if (place.kind != LOCATION_FILE || !file || !line || !column)
        return false;
    *file = place.name->string.data;
    *line = place.line;
    *column = place.column;
    return true;
}
