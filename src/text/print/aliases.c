// Collects, orders and numbers the aliases of a file.
#include "text/print/aliases.h"

#include <stdlib.h>

#include "support/stack.h"

typedef struct Visit {
    Aliases *aliases;
    bool can_defer;
    uint32_t depth; // the greatest among what has been visited
} Visit;

static void visit_type(Visit *visit, PlType *type);
static void visit_attr(Visit *visit, PlAttr *attr, bool with_type);
static void visit_location(Visit *visit, PlLocation location);

// No object and no other location has the key of the unknown location.
static const void *location_key(PlLocation location) {
    return (const void *)(uintptr_t)(location == PL_UNKNOWN_LOCATION ? 2 : location);
}

static const void *key_of(const Alias *alias) {
    if (alias->type)
        return alias->type;
    return alias->attr ? alias->attr : location_key(alias->location);
}

static Str attr_stem(PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_AFFINE_MAP:
        return str("map");
    case ATTR_INTEGER_SET:
        return str("set");
    case ATTR_DISTINCT:
        return str(attr->distinct.referenced->kind == ATTR_UNIT ? "" : "distinct");
    case ATTR_CUSTOM:
        return str(attr_is_aliased_kind(attr) ? strrchr(attr->custom.def->name, '.') + 1 : "");
    default:
        return str("");
    }
}

static Str type_stem(PlType *type) {
    return str(type->kind == TYPE_TUPLE && type->inputs.count > LONGEST_PLAIN_TUPLE ? "tuple" : "");
}

static void visit_attrs(Visit *visit, Attrs attrs) {
    for (uint32_t i = 0; i < attrs.count; i++)
        visit_attr(visit, attrs.items[i], true);
}

// A list among the parameters of an aliased kind is no attribute in MLIR, and so adds no depth.
static void visit_parameters(Visit *visit, PlAttr *attr) {
    Attrs parameters = attr->custom.parameters->elements;
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (attr_is_aliased_kind(attr) && attr_is(parameters.items[i], ATTR_ARRAY))
            visit_attrs(visit, parameters.items[i]->elements);
        else
            visit_attr(visit, parameters.items[i], true);
    }
}

static void visit_type_parts(Visit *visit, PlType *type) {
    for (uint32_t i = 0; i < type->inputs.count; i++)
        visit_type(visit, type->inputs.items[i]);
    for (uint32_t i = 0; i < type->results.count; i++)
        visit_type(visit, type->results.items[i]);
    visit_type(visit, type->element);
    visit_attrs(visit, ATTRS(type->encoding, type->layout, type->memory_space));
    if (type->parameters)
        visit_attrs(visit, type->parameters->elements);
}

static void visit_attr_parts(Visit *visit, PlAttr *attr, bool with_type) {
    switch (attr->kind) {
    case ATTR_TYPE:
        visit_type(visit, attr->type_value);
        break;
    case ATTR_ARRAY:
        visit_attrs(visit, attr->elements);
        break;
    case ATTR_DICTIONARY:
        for (uint32_t i = 0; i < attr->entries.count; i++)
            visit_attr(visit, attr->entries.items[i].value, true);
        break;
    case ATTR_DISTINCT:
        visit_attr(visit, attr->distinct.referenced, true);
        break;
    case ATTR_CUSTOM:
        visit_parameters(visit, attr);
        break;
    default:
        break;
    }
    if (with_type)
        visit_type(visit, attr->type);
}

static void visit_location_parts(Visit *visit, PlLocation location) {
    LocationParts parts = location_parts(location);
    if (parts.kind == LOCATION_NAME && parts.children.items[0] == PL_UNKNOWN_LOCATION)
        return;
    visit_attr(visit, parts.metadata, true);
    for (uint32_t i = 0; i < parts.children.count; i++)
        visit_location(visit, parts.children.items[i]);
}

// Each thing is entered once, and once more if it turns out that it cannot be deferred.
static void visit_alias(Visit *visit, Alias alias, bool with_type) {
    Aliases *aliases = visit->aliases;
    if (stack_is_low()) {
        aliases->is_too_deep = true;
        return;
    }
    uint32_t known_count = aliases->indices.count;
    MapEntry *entry = map_entry(&aliases->indices, key_of(&alias));
    bool is_new = aliases->indices.count != known_count;
    if (is_new) {
        entry->number = alias.order = aliases->all.count;
        vec_push(&aliases->all, alias);
    }
    uint32_t index = (uint32_t)entry->number;
    if (is_new || (aliases->all.items[index].is_deferred && !visit->can_defer)) {
        Visit parts = {aliases, visit->can_defer};
        if (alias.type)
            visit_type_parts(&parts, alias.type);
        else if (alias.attr)
            visit_attr_parts(&parts, alias.attr, with_type);
        else
            visit_location_parts(&parts, alias.location);
        aliases->all.items[index].is_deferred = visit->can_defer;
        aliases->all.items[index].depth = parts.depth + (parts.depth > 0 || alias.stem.length > 0);
    }
    visit->depth = MAX(visit->depth, aliases->all.items[index].depth);
}

static bool type_has_alias(PlType *type) {
    return type && (type->nesting.contents & CONTAINS_ALIASED);
}

static bool attr_has_alias(PlAttr *attr) {
    return attr && (attr->nesting.contents & CONTAINS_ALIASED);
}

static void visit_type(Visit *visit, PlType *type) {
    if (type_has_alias(type))
        visit_alias(visit, (Alias){.type = type, .stem = type_stem(type)}, true);
}

static void visit_attr(Visit *visit, PlAttr *attr, bool with_type) {
    if (attr_is(attr, ATTR_LOCATION))
        visit_location(visit, attr->location);
    else if (attr_has_alias(attr))
        visit_alias(visit, (Alias){.attr = attr, .stem = attr_stem(attr)}, with_type);
}

static void visit_location(Visit *visit, PlLocation location) {
    visit_alias(visit, (Alias){.location = location, .stem = str("loc")}, true);
}

void aliases_note_type(Aliases *aliases, PlType *type) {
    visit_type(&(Visit){aliases}, type);
}

void aliases_note_attr(Aliases *aliases, PlAttr *attr, bool with_type) {
    visit_attr(&(Visit){aliases}, attr, with_type);
}

void aliases_note_location(Aliases *aliases, PlLocation location, bool can_defer) {
    visit_location(&(Visit){aliases, can_defer}, location);
}

bool op_may_mention_alias(PlOp *op) {
    uint32_t contents = op->attributes ? op->attributes->nesting.contents : 0;
    for (uint32_t i = 0; i < op->info->property_count; i++)
        contents |= op->properties[i] ? op->properties[i]->nesting.contents : 0;
    for (uint32_t i = 0; i < op->result_count; i++)
        contents |= op_result(op, i)->type->nesting.contents;
    for (uint32_t i = 0; i < op->operand_count; i++)
        contents |= op_operand_type(op, i)->nesting.contents;
    return contents & CONTAINS_ALIASED;
}

static int compare_aliases(const void *left, const void *right) {
    const Alias *a = left;
    const Alias *b = right;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    if (!a->type != !b->type)
        return a->type ? -1 : 1;
    int by_stem = str_compare(a->stem, b->stem);
    if (by_stem != 0)
        return by_stem;
    return a->order < b->order ? -1 : 1;
}

void aliases_finish(Aliases *aliases) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < aliases->all.count; i++) {
        Alias alias = aliases->all.items[i];
        if (alias.stem.length > 0)
            aliases->all.items[count++] = alias;
        else
            map_remove(&aliases->indices, key_of(&alias));
    }
    aliases->all.count = count;
    if (count > 1)
        qsort(aliases->all.items, count, sizeof(Alias), compare_aliases);
    Map stem_counts = {0};
    for (uint32_t i = 0; i < count; i++) {
        Alias *alias = &aliases->all.items[i];
        alias->suffix = (uint32_t)map_entry(&stem_counts, attr_string(alias->stem))->number++;
        map_entry(&aliases->indices, key_of(alias))->number = i;
    }
}

void aliases_free(Aliases *aliases) {
    map_free(&aliases->indices);
    vec_free(&aliases->all);
}

static const Alias *find_alias(const Aliases *aliases, const void *key) {
    const MapEntry *entry = map_find(&aliases->indices, key);
    return entry ? &aliases->all.items[entry->number] : NULL;
}

const Alias *alias_of_type(const Aliases *aliases, PlType *type) {
    return find_alias(aliases, type);
}

const Alias *alias_of_attr(const Aliases *aliases, PlAttr *attr) {
    return find_alias(aliases, attr->kind == ATTR_LOCATION ? location_key(attr->location) : attr);
}

const Alias *alias_of_location(const Aliases *aliases, PlLocation location) {
    return find_alias(aliases, location_key(location));
}
