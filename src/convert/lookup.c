// Finding what stands for a value by now, and building a cast where nothing of the right types
// does.
//
// A value's replacements form a path, which ends at its latest values. Casts lead on from there,
// each from the results of the one before, and all who want the same types share one.
#include "convert/state.h"
#include "ir/dominance.h"

static bool values_have_types(Values values, Types types) {
    if (values.count != types.count)
        return false;
    for (uint32_t i = 0; i < values.count; i++) {
        if (values.items[i]->type != types.items[i])
            return false;
    }
    return true;
}

// Takes one step along the path, or returns false at its end.
static bool follow_replacements(const Pending *pending, Values *values) {
    Values next = {0};
    bool has_moved = false;
    for (uint32_t i = 0; i < values->count; i++) {
        const Link *link = replacement_of(pending, values->items[i]);
        has_moved |= link != NULL;
        if (!link)
            list_push(&next, values->items[i]);
        for (uint32_t j = 0; link && j < link->parts.count; j++)
            list_push(&next, pending->parts.items[link->parts.start + j]);
    }
    *values = next;
    return has_moved;
}

bool follow_cast(const Pending *pending, Values *values) {
    const Link *link = values->count > 0 ? link_of(pending, values->items[0]) : NULL;
    if (!link || !link->cast)
        return false;
    Values inputs = op_operands(link->cast);
    if (!list_equal(inputs, *values))
        return false;
    *values = op_results(link->cast);
    return true;
}

Values latest_values(PlValue *value) {
    const Pending *pending = current_pending();
    Values values = VALUES(value);
    while (follow_replacements(pending, &values)) {
    }
    return values;
}

// The end of a path that is one value wide and leads to no cast, as nearly all are; or null.
static inline PlValue *end_of_plain_path(const Pending *pending, PlValue *value) {
    for (const Link *link; (link = link_of(pending, value));) {
        if (link->cast || link->parts.count != 1)
            return NULL;
        value = pending->parts.items[link->parts.start];
    }
    return value;
}

// Casts

// One of the two is defined on every path to the other.
static bool is_defined_later(PlValue *value, PlValue *other) {
    PlBlock *block = value_block(value), *other_block = value_block(other);
    if (block == other_block)
        return value_op(value) &&
               (!value_op(other) || op_is_before(value_op(other), value_op(value)));
    if (!block->region || !other_block->region)
        return block->region != NULL;
    if (block->region == other_block->region)
        return block_dominates(other_block, block);
    return region_contains(other_block->region, block->region);
}

// It stands right after its inputs, where it serves every user that they could.
static PlOp *build_cast(Pending *pending, PlValue *value, Values inputs, Types types,
                        PlType *original) {
    PlValue *last = inputs.count > 0 ? inputs.items[0] : value;
    for (uint32_t i = 1; i < inputs.count; i++)
        last = is_defined_later(inputs.items[i], last) ? inputs.items[i] : last;
    PlBlock *block = value_block(last);
    PlOp *cast = op_create(&(PlOpState){.operands = inputs,
                                        .types = types,
                                        .info = pending->cast_info,
                                        .location = value_location(value)});
    op_insert(cast, block, value_op(last) ? value_op(last)->next : block->first_op);
    add_fate(pending, (Fate){cast, FATE_CAST, .original = original});
    if (inputs.count > 0)
        add_link(pending, (Link){inputs.items[0], .cast = cast});
    return cast;
}

// The last values along the way that have the types, of which there is at least one.
static Values values_in_types(Pending *pending, PlValue *value, Types types) {
    Values found = {0};
    Values values = VALUES(value);
    do {
        found = values_have_types(values, types) ? list_copy(values) : found;
    } while (follow_replacements(pending, &values));
    Values latest = values;
    while (follow_cast(pending, &values))
        found = values_have_types(values, types) ? values : found;
    return found.count > 0 ? found
                           : op_results(build_cast(pending, value, latest, types, value->type));
}

PlValue *value_in_original_type(Pending *pending, PlValue *value) {
    PlValue *end = end_of_plain_path(pending, value);
    if (end && end->type == value->type)
        return end;
    Types types = TYPES(value->type);
    Values values = latest_values(value);
    while (!values_have_types(values, types)) {
        if (!follow_cast(pending, &values))
            return op_value(build_cast(pending, value, values, types, NULL));
    }
    return values.items[0];
}

// Converted values

// With no type rule a replacement is taken as it is, whatever its types. False if there is a rule,
// or if the value has been erased.
static bool find_untyped(PlValue *value, Values *parts) {
    if (current_conversion()->rules.count > 0)
        return false;
    *parts = latest_values(value);
    return parts->count > 0;
}

PlValue *converted_value(PlValue *value) {
    Pending *pending = current_pending();
    Values parts;
    if (find_untyped(value, &parts))
        return parts.count == 1 ? parts.items[0] : NULL;
    PlType *type = converted_type(value->type);
    if (!type)
        return NULL;
    PlValue *end = end_of_plain_path(pending, value);
    return end && end->type == type ? end : values_in_types(pending, value, TYPES(type)).items[0];
}

bool converted_parts(PlValue *value, Values *parts) {
    if (find_untyped(value, parts))
        return true;
    PlType *tuple = converted_tuple(value->type);
    *parts = tuple && tuple->inputs.count > 0
                 ? values_in_types(current_pending(), value, tuple->inputs)
                 : NO_VALUES;
    return tuple != NULL;
}

Values converted_values(Values values) {
    Values converted = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        PlValue *only = converted_value(values.items[i]);
        Values parts = {0};
        if (only)
            list_push(&converted, only);
        else if (converted_parts(values.items[i], &parts))
            list_append(&converted, parts);
    }
    return converted;
}
