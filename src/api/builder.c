// Builders, and the states that ops are made from.
#include "api/check.h"
#include "ir/clone.h"
#include "ir/symbol.h"
#include "ir/watch.h"

// One from pl_builder_create.
typedef struct OwnBuilder {
    PlBuilder builder;
    Watch point;
} OwnBuilder;

PlBuilder *pl_builder_create(PlContext *context) {
    ENTER_OR(context, NULL);
    OwnBuilder *own = NEW(OwnBuilder);
    own->builder.context = context;
    own->point.builder = &own->builder;
    return &own->builder;
}

void pl_builder_destroy(PlBuilder *builder) {
    ENTER_OR(builder ? builder->context : NULL, );
    OwnBuilder *own = (OwnBuilder *)builder;
    watch_stop(&own->point);
    DELETE(own);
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
    builder->is_lost = false;
    if (builder->context && before)
        watch_op(&((OwnBuilder *)builder)->point, before);
    else if (builder->context)
        watch_block(&((OwnBuilder *)builder)->point, block);
    return PL_OK;
}

void pl_builder_set_location(PlBuilder *builder, PlLocation location) {
    if (builder)
        builder->location = location;
}

PlBlock *pl_builder_block(PlBuilder *builder) {
    PlBlock *block = builder ? builder_block(builder) : NULL;
    return block && block->region ? block : NULL;
}

PlOp *pl_builder_next_op(PlBuilder *builder) {
    return pl_builder_block(builder) ? builder->before : NULL;
}

PlLocation pl_builder_location(PlBuilder *builder) {
    return builder ? builder->location : PL_UNKNOWN_LOCATION;
}

// Building

static bool check_spec(const PlOpSpec *spec, PlLocation location) {
    if (!require(spec, "a spec") || !check_version(spec->version, "the spec") ||
        !check_name(spec->name))
        return false;
    name_op_in_errors(spec->name, location);
    return check_operands(spec->operands) && check_types(spec->types) &&
           check_named_attrs(spec->attrs) && check_successors(spec->successors) &&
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
    if (!check_spec(spec, builder->location))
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
    if (!state_from_spec(builder, spec, &state) || !check_builder(builder))
        return NULL;
    PlOp *op = build_state(builder, &state);
    return UNLESS_FAILED(op);
}

PlOp *pl_build_copy(PlBuilder *builder, PlOp *op) {
    ENTER_OR(context_of_builder(builder), NULL);
    PlOp *copy = check_op(op) && check_builder(builder) ? build_clone(builder, op, NULL) : NULL;
    return UNLESS_FAILED(copy);
}

static bool check_insertion(PlBuilder *builder, const PlOp *op) {
    return check_op(op) && check_place(builder) &&
           require(!op_contains(op, block_parent(builder->block)), "a place outside the op");
}

PlStatus pl_builder_insert(PlBuilder *builder, PlOp *op) {
    ENTER(context_of_builder(builder));
    if (!check_insertion(builder, op))
        return PL_ERROR;
    op_insert(op, builder->block, builder->before);
    return call_status();
}

PlAttr *pl_builder_insert_symbol(PlBuilder *builder, PlOp *symbol) {
    ENTER_OR(context_of_builder(builder), NULL);
    if (!check_insertion(builder, symbol) || !require(op_symbol_name(symbol), "a symbol") ||
        !require(op_has(block_parent(builder->block), PL_SYMBOL_TABLE),
                 "an insertion point that is directly in a symbol table"))
        return NULL;
    PlAttr *name = symbol_table_free_name(block_parent(builder->block), symbol);
    op_set_attr(symbol, str("sym_name"), name);
    op_insert(symbol, builder->block, builder->before);
    return UNLESS_FAILED(attr_symbol_ref(ATTRS(name)));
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
    for (size_t i = 0; i < arguments.count; i++) {
        PlValue *value = arguments.items[i];
        if (!require(value_op(value) || value_block(value) != block,
                     "values that are not the block's own arguments"))
            return PL_ERROR;
    }
    block_inline(block, builder->block, builder->before, AS_LIST(Values, arguments));
    return call_status();
}

// States

const PlOpDef *pl_state_def(PlOpState *state) {
    return state ? state->info->def : NULL;
}

PlValues pl_state_operands(PlOpState *state) {
    return state ? AS_ARRAY(PlValues, state->operands) : (PlValues){0};
}

PlAttr *pl_state_attr(PlOpState *state, const char *name) {
    return state && name ? hand_over_from_reader(state_attr(state, name)) : NULL;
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
