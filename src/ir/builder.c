#include "ir/builder.h"

#include "ir/link.h"

// States

PlAttr *state_property(const PlOpState *state, uint32_t slot) {
    return slot < state->properties.count ? state->properties.items[slot] : NULL;
}

void state_set_property(PlOpState *state, uint32_t slot, PlAttr *value) {
    Attrs *properties = &state->properties;
    uint32_t count = MAX(properties->count, slot + 1);
    list_reserve(properties, count);
    for (uint32_t i = properties->count; i < count; i++)
        LIST_SLOTS(*properties)[i] = NULL;
    properties->count = count;
    LIST_SLOTS(*properties)[slot] = value;
}

void state_set_attr(PlOpState *state, Str name, PlAttr *value) {
    uint32_t slot = signature_property(&state->info->signature, name);
    if (slot != NOT_FOUND)
        state_set_property(state, slot, value);
    else
        state->attributes = dictionary_with(state->attributes, name, value);
}

void state_set_attrs(PlOpState *state, NamedAttrs attrs) {
    NamedAttrs others = {0};
    for (uint32_t i = 0; i < attrs.count; i++) {
        Str name = attrs.items[i].name->string;
        if (state->attributes || signature_property(&state->info->signature, name) != NOT_FOUND)
            state_set_attr(state, name, attrs.items[i].value);
        else
            list_push(&others, attrs.items[i]);
    }
    if (others.count > 0)
        state->attributes = attr_dictionary(others);
}

PlAttr *state_attr(const PlOpState *state, const char *name) {
    uint32_t slot = signature_property(&state->info->signature, str(name));
    return slot != NOT_FOUND ? state_property(state, slot)
                             : dictionary_get(state->attributes, str(name));
}

PlRegion *state_add_region(PlOpState *state) {
    PlRegion *region = SCRATCH(PlRegion, 1);
    list_push(&state->regions, region);
    return region;
}

PlOpState state_like(PlOp *op) {
    PlOpState state = {
        .operands = op_operands(op),
        .types = op_result_types(op),
        .properties = op_properties(op),
        .attributes = op->attributes,
        .successors = op_successors(op),
        .info = op->info,
        .location = op->location,
    };
    list_fill(&state.regions, op->region_count, NULL);
    return state;
}

// Completing

static NOINLINE void flatten_groups(PlOpState *state) {
    const Signature *signature = &state->info->signature;
    ValueGroups groups = state->groups;
    uint32_t size_count = MAX(signature->operands.count, groups.count), count = 0;
    int64_t *sizes = scratch_allocate(size_count * sizeof *sizes);
    for (uint32_t i = 0; i < size_count; i++) {
        sizes[i] = i < groups.count ? groups.items[i].count : 0;
        count += (uint32_t)sizes[i];
    }
    PlValue **next = scratch_allocate(count * sizeof *next);
    state->operands = (Values){next, count, count};
    state->groups = (ValueGroups){0};
    for (uint32_t i = 0; i < groups.count; i++) {
        for (uint32_t j = 0; j < groups.items[i].count; j++)
            *next++ = groups.items[i].items[j];
    }
    if (signature->segment_sizes != NO_SLOT)
        state_set_property(state, signature->segment_sizes, attr_i32s((Ints){sizes, size_count}));
}

// The first group that can vary gets all the operands that the fixed ones leave.
static NOINLINE void assume_segment_sizes(PlOpState *state) {
    const Signature *signature = &state->info->signature;
    int64_t left =
        (int64_t)state->operands.count - (signature->operands.count - signature->varying_operands);
    Ints sizes = {0};
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        bool is_fixed = signature->operands.items[i].arity == ARITY_ONE;
        list_push(&sizes, is_fixed ? 1 : MAX(left, 0));
        left = is_fixed ? left : 0;
    }
    state_set_property(state, signature->segment_sizes, attr_i32s(sizes));
}

static inline PlAttr *property_or_default(const PlOpState *state, uint32_t slot) {
    PlAttr *value = state_property(state, slot);
    if (value || !state->info->signature.has_defaults)
        return value;
    const Property *property = &state->info->signature.properties.items[slot];
    return property->is_optional ? NULL : property->default_value;
}

// The counts are not verified yet, so a group may lie outside the operands.
static PlValue *first_of_group(const PlOpState *state, uint32_t group) {
    const Signature *signature = &state->info->signature;
    Range range = {0};
    if (signature->segment_sizes == NO_SLOT) {
        range = group_range(signature->operands, signature->varying_operands, group,
                            state->operands.count);
    } else {
        Ints sizes = attr_ints(state_property(state, signature->segment_sizes));
        if (group < sizes.count)
            range = segment_range(sizes, group);
    }
    bool is_there = range.count > 0 && range.start < state->operands.count;
    return is_there ? state->operands.items[range.start] : NULL;
}

static TypeBindings bind_types(const PlOpState *state) {
    const Signature *signature = &state->info->signature;
    TypeBindings bindings = {0};
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        PlValue *operand = first_of_group(state, i);
        if (operand)
            bind_type(&bindings, &signature->operands.items[i].type, operand->type);
    }
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        PlAttr *value = state_property(state, i);
        if (value && value->type)
            bind_type(&bindings, &signature->properties.items[i].type, value->type);
    }
    return bindings;
}

static NOINLINE bool infer_result_types(PlOpState *state) {
    const Signature *signature = &state->info->signature;
    if (state->info->def->infer_types) {
        for (uint32_t i = 0; i < signature->properties.count; i++)
            state_set_property(state, i, property_or_default(state, i));
        return state->info->def->infer_types(state);
    }
    TypeBindings bindings = bind_types(state);
    for (uint32_t i = 0; i < signature->results.count; i++) {
        const Group *group = &signature->results.items[i];
        if (group->arity != ARITY_ONE)
            continue;
        PlType *type = bound_type(&bindings, &group->type);
        if (!type)
            return error_at(state->location, "'%s' op cannot infer the type of its result '%.*s'",
                            state->info->name.data, STR_ARGS(group->name));
        list_push(&state->types, type);
    }
    return true;
}

bool state_complete(PlOpState *state) {
    const Signature *signature = &state->info->signature;
    if (state->groups.count > 0)
        flatten_groups(state);
    if (signature->segment_sizes != NO_SLOT && !state_property(state, signature->segment_sizes))
        assume_segment_sizes(state);
    return state->types.count > 0 || signature->results.count == 0 || infer_result_types(state);
}

// Creating

static inline void start_use(PlUse *use, PlOp *owner, PlValue *value) {
    use->owner = owner;
    use->value = NULL;
    use_link(use, value);
}

static NOINLINE void start_successors_and_regions(PlOp *op, const PlOpState *state) {
    for (uint32_t i = 0; i < op->successor_count; i++)
        start_use(&op_edges(op)[i], op, &state->successors.items[i]->label);
    for (uint32_t i = 0; i < op->region_count; i++)
        *op_region(op, i) = (PlRegion){.owner = op};
    for (uint32_t i = 0; i < state->regions.count; i++) {
        if (state->regions.items[i])
            region_move_blocks(state->regions.items[i], op_region(op, i), NULL);
    }
}

static inline void start_properties(PlOp *op, const PlOpState *state) {
    const Attrs given = state->properties;
    bool has_defaults = op->info->signature.has_defaults;
    for (uint32_t i = 0, count = op->info->property_count; i < count; i++) {
        PlAttr *value = i < given.count ? given.items[i] : NULL;
        if (!value && has_defaults)
            value = property_or_default(state, i);
        attr_retain(value);
        op->properties[i] = value;
    }
}

PlOp *op_create(const PlOpState *state) {
    OpInfo *info = state->info;
    const Types types = state->types;
    const Values operands = state->operands;
    uint32_t region_count = MAX(state->regions.count, info->signature.fixed_regions);
    size_t middle = middle_size(info, state->successors.count, region_count);
    uint32_t capacity = operands.count <= MOST_INLINE_OPERANDS ? operands.count : 0;
    PlValue *results = memory_allocate(op_size(types.count, middle, capacity));
    PlOp *op = (PlOp *)(results + types.count);
    *op = (PlOp){
        .info = info,
        .operands = (PlUse *)((char *)(op + 1) + middle),
        .operand_count = capacity,
        .result_count = types.count,
        .region_count = region_count,
        .successor_count = state->successors.count,
        .inline_operand_capacity = capacity,
        .location = state->location,
        .attributes = dictionary_entries(state->attributes).count > 0 ? state->attributes : NULL,
    };
    if (UNLIKELY(capacity < operands.count))
        op_resize_operands(op, operands.count);
    attr_retain(op->attributes);
    for (uint32_t i = 0; i < types.count; i++)
        *op_result(op, i) = (PlValue){.type = types.items[i], .index = i, .kind = VALUE_RESULT};
    start_properties(op, state);
    for (uint32_t i = 0; i < operands.count; i++)
        start_use(&op->operands[i], op, operands.items[i]);
    Change *change = record_change(CHANGE_OP_CREATED, NULL);
    if (change)
        change->op = op;
    if (region_count > 0 || state->successors.count > 0)
        start_successors_and_regions(op, state);
    return op;
}

PlOp *build_state(PlBuilder *builder, PlOpState *state) {
    bool is_complete UNUSED = state_complete(state);
    assert(is_complete);
    PlOp *op = op_create(state);
    if (builder->block)
        op_insert(op, builder_block(builder), builder->before);
    return op;
}

PlOp *build_op(PlBuilder *builder, const PlOpDef *def, PlOpState *state) {
    state->info = op_info_of(def);
    state->location = builder->location;
    return build_state(builder, state);
}

void ensure_terminator(PlRegion *region, const PlOpDef *owner, PlLocation location) {
    if (!region->last_block)
        region_add_block(region, NO_TYPES, location);
    PlBlock *block = region->last_block;
    if (block->last_op && op_has(block->last_op, PL_TERMINATOR))
        return;
    PlOpState state = {.info = op_info_named(str(owner->implicit_terminator)),
                       .location = location};
    for (uint32_t i = 0; i < state.info->signature.fixed_regions; i++) {
        if (state.info->signature.regions.items[i].shape == REGION_ONE_BLOCK)
            region_add_block(state_add_region(&state), NO_TYPES, location);
        else
            state_add_region(&state);
    }
    op_insert(op_create(&state), block, NULL);
}
