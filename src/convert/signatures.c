// Converting the types of an op that only hands values on, as calls, returns, branches and loops
// do. The op stays what it is, so one pattern serves them all.
#include "convert/conversion.h"
#include "ir/flow.h"

// What becomes of each of a list of types

static bool convert_each(Types types, TypeGroups *groups) {
    for (uint32_t i = 0; i < types.count; i++) {
        Types parts = {0};
        if (!convert_type_into(types.items[i], &parts))
            return decline(str_format("%s cannot be converted", type_text(types.items[i])));
        list_push(groups, parts);
    }
    return true;
}

static Types flattened(TypeGroups groups) {
    Types types = {0};
    for (uint32_t i = 0; i < groups.count; i++)
        list_append(&types, groups.items[i]);
    return types;
}

static bool is_one_to_one(TypeGroups groups) {
    for (uint32_t i = 0; i < groups.count; i++) {
        if (groups.items[i].count != 1)
            return false;
    }
    return true;
}

static bool are_converted(Types types) {
    for (uint32_t i = 0; i < types.count; i++) {
        if (!type_is_converted(types.items[i]))
            return false;
    }
    return true;
}

// Functions

// Null if the op is no function.
static PlType *function_type_of(const PlOp *op) {
    PlAttr *attr = op_has(op, PL_SYMBOL) ? op_attr(op, "function_type") : NULL;
    return attr_is(attr, ATTR_TYPE) && attr->type_value->kind == TYPE_FUNCTION ? attr->type_value
                                                                               : NULL;
}

// Each part of an argument or a result gets the attributes of the whole.
static void spread_attributes(PlOp *op, const char *name, TypeGroups groups) {
    PlAttr *dictionaries = op_attr(op, name);
    if (!attr_is(dictionaries, ATTR_ARRAY) || dictionaries->elements.count != groups.count)
        return;
    Attrs spread = {0};
    for (uint32_t i = 0; i < groups.count; i++) {
        for (uint32_t j = 0; j < groups.items[i].count; j++)
            list_push(&spread, dictionaries->elements.items[i]);
    }
    op_set_attr(op, str(name), spread.count > 0 ? attr_array(spread) : NULL);
}

static bool convert_function_type(PlOp *op, PlType *type) {
    TypeGroups inputs = {0}, results = {0};
    if (!convert_each(type->inputs, &inputs) || !convert_each(type->results, &results))
        return false;
    spread_attributes(op, "arg_attrs", inputs);
    spread_attributes(op, "res_attrs", results);
    op_set_attr(op, str("function_type"),
                attr_type(type_function(flattened(inputs), flattened(results))));
    return true;
}

// Operands

static bool convert_group(PlOp *op, uint32_t index) {
    const Signature *signature = &op->info->signature;
    const Group *group = &signature->operands.items[index];
    if (group->split_by != NO_SLOT) {
        for (uint32_t i = 0; i < attr_ints(op_property(op, group->split_by)).count; i++)
            op_set_subgroup(op, index, i,
                            converted_values(op_operands_in(op, op_subgroup_range(op, index, i))));
        return true;
    }
    Values values = converted_group(op, index);
    bool can_vary = group->arity == ARITY_VARIADIC && !op_has(op, PL_EQUAL_SEGMENTS);
    if (!can_vary && values.count != op_group_range(op, index).count)
        return decline(str_format("'%.*s' cannot change in number", STR_ARGS(group->name)));
    op_set_group(op, index, values);
    return true;
}

static bool convert_operands(PlOp *op) {
    TypeGroups groups = {0};
    if (!convert_each(op_operand_types(op), &groups))
        return false;
    if (is_one_to_one(groups) || !op->info->is_registered) {
        op_set_operands(op, converted_operands(op));
        return true;
    }
    if (op_is_call(op))
        spread_attributes(op, "arg_attrs", list_drop(groups, call_argument_range(op).start));
    for (uint32_t i = 0; i < op->info->signature.operands.count; i++) {
        if (!convert_group(op, i))
            return false;
    }
    return true;
}

// Results. An op cannot change their number, so another takes its place.

static bool results_can_vary(const PlOp *op) {
    Groups groups = op->info->signature.results;
    return !op->info->is_registered ||
           (groups.count == 1 && groups.items[0].arity == ARITY_VARIADIC) ||
           decline("its results cannot change in number");
}

static bool convert_results(PlBuilder *builder, PlOp *op) {
    TypeGroups groups = {0};
    if (are_converted(op_result_types(op)))
        return true;
    if (!convert_each(op_result_types(op), &groups) ||
        !(is_one_to_one(groups) || results_can_vary(op)))
        return false;
    if (op_is_call(op))
        spread_attributes(op, "res_attrs", groups);
    PlOpState state = state_like(op);
    state.types = flattened(groups);
    PlOp *converted = op_create(&state);
    op_insert(converted, builder->block, op);
    for (uint32_t i = 0; i < op->region_count; i++)
        region_move_blocks(op_region(op, i), op_region(converted, i), NULL);
    Values rest = op_results(converted);
    ValueGroups parts = {0};
    for (uint32_t i = 0; i < groups.count; i++) {
        list_push(&parts, list_take(rest, groups.items[i].count));
        rest = list_drop(rest, groups.items[i].count);
    }
    op_replace_with_parts(op, parts);
    return true;
}

// The whole op

// The blocks that the op passes values to: its successors, and the entries of its regions.
static Blocks blocks_entered(PlOp *op) {
    Blocks blocks = op_successors(op);
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (op_body(op, i))
            list_push(&blocks, op_body(op, i));
    }
    return blocks;
}

static bool convert_signature(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Blocks blocks = blocks_entered(op);
    for (uint32_t i = 0; i < blocks.count; i++) {
        if (!convert_block(blocks.items[i]))
            return false;
    }
    PlType *function = function_type_of(op);
    return (!function || convert_function_type(op, function)) && convert_operands(op) &&
           convert_results(builder, op);
}

static PlLegality judge_signature(PlConversion *conversion UNUSED, PlOp *op, void *data UNUSED) {
    PlType *function = function_type_of(op);
    bool is_legal =
        op_types_are_converted(op) &&
        (!function || (are_converted(function->inputs) && are_converted(function->results)));
    Blocks blocks = blocks_entered(op);
    for (uint32_t i = 0; is_legal && i < blocks.count; i++)
        is_legal = are_converted(value_types(block_arguments(blocks.items[i])));
    return is_legal ? PL_LEGAL : PL_ILLEGAL;
}

static void add_for_op(PlConversion *conversion, const char *name) {
    PlPattern pattern = {.name = "convert_signature",
                         .root = op_info_named(str(name))->name.data,
                         .rewrite = convert_signature};
    conversion_add_pattern(conversion, &pattern, true);
}

void conversion_add_signatures(PlConversion *conversion, const char *name) {
    conversion_mark_dynamically(conversion, name, judge_signature, NULL);
    const Dialect *dialect = dialect_named(str(name));
    if (!dialect) {
        add_for_op(conversion, name);
        return;
    }
    for (const PlOpDef *const *def = dialect->def->ops; def && *def; def++)
        add_for_op(conversion, (*def)->name);
    for (uint32_t i = 0; i < dialect->added_ops.count; i++)
        add_for_op(conversion, dialect->added_ops.items[i]->name);
}
