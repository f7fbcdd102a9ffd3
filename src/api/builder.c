// Builders, and the states that ops are made from.
#include "api/check.h"
#include "ir/clone.h"

PlBuilder *pl_builder_create(PlContext *context) {
    ENTER_OR(context, NULL);
    PlBuilder *builder = NEW(PlBuilder);
    builder->context = context;
    return builder;
}

void pl_builder_destroy(PlBuilder *builder) {
    ENTER_OR(builder ? builder->context : NULL, );
    DELETE(builder);
}

PlContext *pl_builder_context(PlBuilder *builder) {
    return context_of_builder(builder);
}

PlStatus pl_builder_move(PlBuilder *builder, PlBlock *block, PlOp *before) {
    ENTER(context_of_builder(builder));
    if (!check_block(block) ||
        !require(!before || before->block == block, "an op that stands in the block"))
        return PL_ERROR;
    builder->block = block;
    builder->before = before;
    return PL_OK;
}

void pl_builder_set_location(PlBuilder *builder, PlLocation location) {
    builder->location = location;
}

// Building

static bool check_spec(const PlOpSpec *spec) {
    return require(spec, "a spec") && check_version(spec->version, "the spec") &&
           check_name(spec->name) && check_values(spec->operands) && check_types(spec->types) &&
           check_named_attrs(spec->attrs) && check_blocks(spec->successors) &&
           check_array(spec, spec->region_count);
}

static bool check_op_name(const OpInfo *info) {
    if (info->is_registered)
        return true;
    if (info->dialect)
        return refuse("the dialect '%s' has no op '%s'", info->dialect->name.data, info->name.data);
    return current_context()->options.allow_unregistered_dialects ||
           refuse("'%s' is of no known dialect, and PL_ALLOW_UNREGISTERED is off", info->name.data);
}

// Type inference and the folds of other ops read these before any verifier has run.
static bool check_operands_and_properties(const PlOpState *state) {
    const Signature *signature = &state->info->signature;
    uint32_t least = signature->operands.count - signature->varying_operands;
    if (state->operands.count < least)
        return refuse("'%s' needs %u operands, but has %u", state->info->name.data, least,
                      state->operands.count);
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        const Property *property = &signature->properties.items[i];
        PlAttr *value = state_property(state, i);
        bool may_be_absent =
            property->is_optional || property->default_value || i == signature->segment_sizes;
        if (value ? !property_accepts(property, value) : !may_be_absent)
            return refuse("'%s' needs '%.*s' to be of kind '%.*s', but it is %s",
                          state->info->name.data, STR_ARGS(property->name),
                          STR_ARGS(property->kind_text), value ? attr_text(value) : "missing");
    }
    return true;
}

bool state_from_spec(const PlBuilder *builder, const PlOpSpec *spec, PlOpState *state) {
    if (!check_spec(spec))
        return false;
    *state = (PlOpState){
        .operands = AS_LIST(Values, spec->operands),
        .types = AS_LIST(Types, spec->types),
        .successors = AS_LIST(Blocks, spec->successors),
        .info = op_info_named(str(spec->name)),
        .location = builder->location,
    };
    for (size_t i = 0; i < spec->attrs.count; i++)
        state_set_attr(state, str(spec->attrs.items[i].name), spec->attrs.items[i].value);
    list_fill(&state->regions, spec->region_count, NULL);
    return check_op_name(state->info) && check_operands_and_properties(state) &&
           state_complete(state);
}

PlOp *pl_build(PlBuilder *builder, const PlOpSpec *spec) {
    ENTER_OR(context_of_builder(builder), NULL);
    PlOpState state;
    PlOp *op = state_from_spec(builder, spec, &state) ? build_state(builder, &state) : NULL;
    return UNLESS_FAILED(op);
}

PlOp *pl_build_copy(PlBuilder *builder, PlOp *op) {
    ENTER_OR(context_of_builder(builder), NULL);
    PlOp *copy = check_op(op) ? build_clone(builder, op, NULL) : NULL;
    return UNLESS_FAILED(copy);
}

PlStatus pl_builder_insert(PlBuilder *builder, PlOp *op) {
    ENTER(context_of_builder(builder));
    if (!check_op(op) || !check_place(builder) ||
        !require(!op_contains(op, block_parent(builder->block)), "a place outside the op"))
        return PL_ERROR;
    op_insert(op, builder->block, builder->before);
    return call_status();
}

PlStatus pl_builder_inline(PlBuilder *builder, PlBlock *block, PlValues arguments) {
    ENTER(context_of_builder(builder));
    if (!check_block(block) || !check_place(builder) || !check_values(arguments) ||
        !require(arguments.count == block->arguments.count, "a value for each argument") ||
        !require(value_is_unused(&block->label), "a block that nothing branches to") ||
        !require(builder->block != block &&
                     !op_ancestor_in_block(block_parent(builder->block), block),
                 "a place outside the block"))
        return PL_ERROR;
    block_inline(block, builder->block, builder->before, AS_LIST(Values, arguments));
    return call_status();
}

// States

const PlOpDef *pl_state_def(PlOpState *state) {
    return state->info->def;
}

PlValues pl_state_operands(PlOpState *state) {
    return AS_ARRAY(PlValues, state->operands);
}

PlAttr *pl_state_attr(PlOpState *state, const char *name) {
    return state_attr(state, name);
}

PlStatus pl_state_set_attr(PlOpState *state, const char *name, PlAttr *value) {
    ENTER_HOOK(state);
    if (!check_name(name) || !check_attr(value))
        return PL_ERROR;
    state_set_attr(state, str(name), value);
    return PL_OK;
}

PlStatus pl_state_add_type(PlOpState *state, PlType *type) {
    ENTER_HOOK(state);
    if (!check_type(type))
        return PL_ERROR;
    list_push(&state->types, type);
    return PL_OK;
}
