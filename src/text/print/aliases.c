// Collects, orders and numbers the aliases of a file.
#include "text/print/aliases.h"

#include "support/hash.h"
#include "text/print/state.h"

// The table. No two types, attributes or locations are the same word.

static inline uint32_t *slot_of(const Aliases *aliases, uint64_t subject) {
    uint32_t mask = aliases->slots.count - 1;
    for (uint32_t i = (uint32_t)hash_combine(0, subject) & mask;; i = (i + 1) & mask) {
        uint32_t *slot = &aliases->slots.items[i];
        if (*slot == 0 || aliases->all.items[*slot - 1].subject == subject)
            return slot;
    }
}

static NOINLINE void grow_slots(Aliases *aliases) {
    enum { FEWEST_SLOTS = 64, GROWTH = 4 };
    uint32_t count = MAX(aliases->slots.count * GROWTH, FEWEST_SLOTS);
    vec_free(&aliases->slots);
    vec_reserve(&aliases->slots, count);
    aliases->slots.count = count;
    memset(aliases->slots.items, 0, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < aliases->all.count; i++)
        *slot_of(aliases, aliases->all.items[i].subject) = i + 1;
}

static const Alias *find_alias(const Aliases *aliases, uint64_t subject) {
    uint32_t link = aliases->all.count > 0 ? *slot_of(aliases, subject) : 0;
    const Alias *alias = link > 0 ? &aliases->all.items[link - 1] : NULL;
    return alias && alias->stem != NOT_FOUND ? alias : NULL;
}

const Alias *alias_of_type(const Aliases *aliases, PlType *type) {
    return find_alias(aliases, (uintptr_t)type);
}

const Alias *alias_of_attr(const Aliases *aliases, PlAttr *attr) {
    return find_alias(aliases, attr->kind == ATTR_LOCATION ? attr->location : (uintptr_t)attr);
}

const Alias *alias_of_location(const Aliases *aliases, PlLocation location) {
    return find_alias(aliases, location);
}

// Stems

// The stem is what follows the last dot of this name. Null if it has no alias.
static const char *attr_stem_origin(PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_AFFINE_MAP:
        return "map";
    case ATTR_INTEGER_SET:
        return "set";
    case ATTR_DISTINCT:
        return attr->distinct.referenced->kind == ATTR_UNIT ? NULL : "distinct";
    default:
        return attr_is_aliased_kind(attr) ? attr->custom.def->name : NULL;
    }
}

static const char *stem_origin(Mention mention) {
    if (mention.kind == ALIAS_OF_LOCATION)
        return "loc";
    if (mention.kind == ALIAS_OF_ATTR)
        return attr_stem_origin((PlAttr *)(uintptr_t)mention.subject);
    PlType *type = (PlType *)(uintptr_t)mention.subject;
    return type->kind == TYPE_TUPLE && type->inputs.count > LONGEST_PLAIN_TUPLE ? "tuple" : NULL;
}

// Kinds of different dialects may share one.
static NOINLINE uint32_t add_stem(Aliases *aliases, const char *origin) {
    Str text = str(strrchr(origin, '.') ? strrchr(origin, '.') + 1 : origin);
    uint32_t index = 0;
    while (index < aliases->stems.count && !str_equal(*aliases->stems.items[index].text, text))
        index++;
    if (index == aliases->stems.count)
        vec_push(&aliases->stems, (Stem){padded_text_create(text)});
    map_entry(&aliases->stems_by_origin, origin)->number = index;
    return index;
}

static uint32_t stem_of(Aliases *aliases, Mention mention) {
    const char *origin = stem_origin(mention);
    if (!origin)
        return NOT_FOUND;
    const MapEntry *entry = map_find(&aliases->stems_by_origin, origin);
    return entry ? (uint32_t)entry->number : add_stem(aliases, origin);
}

// Collecting

typedef struct Visit {
    Aliases *aliases;
    bool can_defer;
    uint32_t depth; // the greatest among what has been visited
} Visit;

static void visit_mention(Visit *visit, Mention mention);

static void visit_location(Visit *visit, PlLocation location) {
    visit_mention(visit, (Mention){location, ALIAS_OF_LOCATION});
}

static inline void visit_type(Visit *visit, PlType *type) {
    if (type && (type->nesting.contents & CONTAINS_ALIASED))
        visit_mention(visit, (Mention){(uintptr_t)type, ALIAS_OF_TYPE});
}

static inline void visit_attr(Visit *visit, PlAttr *attr) {
    if (attr && (attr->nesting.contents & CONTAINS_ALIASED))
        visit_mention(visit, mention_of_attr(attr, true));
}

static void visit_attrs(Visit *visit, Attrs attrs) {
    for (uint32_t i = 0; i < attrs.count; i++)
        visit_attr(visit, attrs.items[i]);
}

// A list among the parameters of an aliased kind is no attribute in MLIR, and so adds no depth.
static void visit_parameters(Visit *visit, PlAttr *attr) {
    Attrs parameters = attr->custom.parameters->elements;
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (attr_is(parameters.items[i], ATTR_ARRAY) && attr_is_aliased_kind(attr))
            visit_attrs(visit, parameters.items[i]->elements);
        else
            visit_attr(visit, parameters.items[i]);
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

static void visit_attr_parts(Visit *visit, PlAttr *attr, bool has_type) {
    switch (attr->kind) {
    case ATTR_TYPE:
        visit_type(visit, attr->type_value);
        break;
    case ATTR_ARRAY:
        visit_attrs(visit, attr->elements);
        break;
    case ATTR_DICTIONARY:
        for (uint32_t i = 0; i < attr->entries.count; i++)
            visit_attr(visit, attr->entries.items[i].value);
        break;
    case ATTR_DISTINCT:
        visit_attr(visit, attr->distinct.referenced);
        break;
    case ATTR_CUSTOM:
        visit_parameters(visit, attr);
        break;
    default:
        break;
    }
    if (has_type)
        visit_type(visit, attr->type);
}

static void visit_location_parts(Visit *visit, const LocationParts *parts) {
    if (!parts || (parts->kind == LOCATION_NAME && parts->children.items[0] == PL_UNKNOWN_LOCATION))
        return;
    visit_attr(visit, parts->metadata);
    for (uint32_t i = 0; i < parts->children.count; i++)
        visit_location(visit, parts->children.items[i]);
}

static NOINLINE void visit_parts(const Visit *visit, Mention mention, uint32_t index) {
    Visit parts = {visit->aliases, visit->can_defer};
    if (stack_is_low())
        visit->aliases->is_too_deep = true;
    else if (mention.kind == ALIAS_OF_TYPE)
        visit_type_parts(&parts, (PlType *)(uintptr_t)mention.subject);
    else if (mention.kind == ALIAS_OF_ATTR)
        visit_attr_parts(&parts, (PlAttr *)(uintptr_t)mention.subject, mention.has_type);
    else
        visit_location_parts(&parts, location_stored(mention.subject));
    Alias *alias = &visit->aliases->all.items[index];
    alias->is_deferred = visit->can_defer;
    alias->depth = parts.depth + (parts.depth > 0 || alias->stem != NOT_FOUND);
}

// Each thing is entered once, and once more if it turns out that it cannot be deferred.
static void visit_mention(Visit *visit, Mention mention) {
    Aliases *aliases = visit->aliases;
    if (UNLIKELY(aliases->all.count * 2 >= aliases->slots.count))
        grow_slots(aliases);
    uint32_t *slot = slot_of(aliases, mention.subject);
    bool is_new = *slot == 0;
    if (is_new) {
        Alias alias = {mention.subject, stem_of(aliases, mention), .kind = mention.kind};
        vec_push(&aliases->all, alias);
        *slot = aliases->all.count;
    }
    uint32_t index = *slot - 1;
    if (is_new || (aliases->all.items[index].is_deferred && !visit->can_defer))
        visit_parts(visit, mention, index);
    visit->depth = MAX(visit->depth, aliases->all.items[index].depth);
}

void aliases_note(Aliases *aliases, Mention mention) {
    visit_mention(&(Visit){aliases, mention.can_defer}, mention);
}

// Ordering: by depth, then types before the rest, then by stem, and then by first mention.

static uint32_t *rank_stems(const Aliases *aliases) {
    const Stem *stems = aliases->stems.items;
    uint32_t *ranks = SCRATCH(uint32_t, aliases->stems.count);
    for (uint32_t i = 0; i < aliases->stems.count; i++) {
        for (uint32_t j = 0; j < aliases->stems.count; j++)
            ranks[i] += str_compare(*stems[j].text, *stems[i].text) < 0;
    }
    return ranks;
}

// Aliases that differ only in their first mention are in one class.
static size_t class_of(const Aliases *aliases, const uint32_t *ranks, const Alias *alias) {
    size_t group = (size_t)alias->depth * 2 + (alias->kind != ALIAS_OF_TYPE);
    return group * aliases->stems.count + ranks[alias->stem];
}

// A counting sort.
static void order_definitions(Aliases *aliases) {
    const uint32_t *ranks = rank_stems(aliases);
    const Alias *all = aliases->all.items;
    size_t class_count = 0;
    for (uint32_t i = 0; i < aliases->all.count; i++) {
        if (all[i].stem != NOT_FOUND)
            class_count = MAX(class_count, class_of(aliases, ranks, &all[i]) + 1);
    }
    uint32_t *starts = SCRATCH(uint32_t, class_count + 1);
    for (uint32_t i = 0; i < aliases->all.count; i++) {
        if (all[i].stem != NOT_FOUND)
            starts[class_of(aliases, ranks, &all[i]) + 1]++;
    }
    for (size_t i = 0; i < class_count; i++)
        starts[i + 1] += starts[i];
    vec_reserve(&aliases->defined, starts[class_count]);
    aliases->defined.count = starts[class_count];
    for (uint32_t i = 0; i < aliases->all.count; i++) {
        if (all[i].stem != NOT_FOUND)
            aliases->defined.items[starts[class_of(aliases, ranks, &all[i])]++] = i;
    }
}

void aliases_finish(Aliases *aliases) {
    order_definitions(aliases);
    for (uint32_t i = 0; i < aliases->defined.count; i++) {
        Alias *alias = &aliases->all.items[aliases->defined.items[i]];
        alias->suffix = aliases->stems.items[alias->stem].use_count++;
    }
}

void aliases_free(Aliases *aliases) {
    for (uint32_t i = 0; i < aliases->stems.count; i++)
        padded_text_free(aliases->stems.items[i].text);
    vec_free(&aliases->stems);
    map_free(&aliases->stems_by_origin);
    vec_free(&aliases->all);
    vec_free(&aliases->slots);
    vec_free(&aliases->defined);
}
