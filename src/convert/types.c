// The type converter, and converting the arguments of blocks.
#include "convert/state.h"
#include "support/stack.h"

static PlType *ask_rule(PlConversion *conversion, const PlTypeRule *rule, PlType *type) {
    PlType *one = rule->convert ? rule->convert(conversion, type, rule->user_data) : NULL;
    unwind_if_exhausted();
    if (one)
        return type_tuple(TYPES(one));
    PlType *many = rule->split ? rule->split(conversion, type, rule->user_data) : NULL;
    unwind_if_exhausted();
    return many && many->kind != TYPE_TUPLE ? type_tuple(TYPES(many)) : many;
}

static NOINLINE PlType *ask_rules(PlConversion *conversion, PlType *type) {
    stack_check();
    // A rule that asks about the type in hand is told that it cannot be converted.
    map_put(&conversion->converted_types, type, NULL);
    PlType *tuple = conversion->rules.count == 0 ? type_tuple(TYPES(type)) : NULL;
    for (uint32_t i = conversion->rules.count; !tuple && i-- > 0;)
        tuple = ask_rule(conversion, &conversion->rules.items[i], type);
    map_put(&conversion->converted_types, type, tuple);
    return tuple;
}

PlType *converted_tuple(PlType *type) {
    PlConversion *conversion = current_conversion();
    const MapEntry *known = map_find(&conversion->converted_types, type);
    return known ? known->pointer : ask_rules(conversion, type);
}

bool convert_type_into(PlType *type, Types *converted) {
    PlType *tuple = converted_tuple(type);
    if (tuple)
        list_append(converted, tuple->inputs);
    return tuple != NULL;
}

bool convert_types_into(Types types, Types *converted) {
    for (uint32_t i = 0; i < types.count; i++) {
        if (!convert_type_into(types.items[i], converted))
            return false;
    }
    return true;
}

PlType *converted_type(PlType *type) {
    PlType *tuple = converted_tuple(type);
    return tuple && tuple->inputs.count == 1 ? tuple->inputs.items[0] : NULL;
}

bool type_is_converted(PlType *type) {
    return converted_type(type) == type;
}

bool op_types_are_converted(PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!type_is_converted(op_operand_type(op, i)))
            return false;
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!type_is_converted(op_result(op, i)->type))
            return false;
    }
    return true;
}

// Blocks

static bool has_argument_types(const PlBlock *block, TypeGroups types) {
    for (uint32_t i = 0; i < types.count; i++) {
        if (types.items[i].count != 1 || types.items[i].items[0] != block_argument(block, i)->type)
            return false;
    }
    return true;
}

// The journal keeps the old arguments, with their uses, until the commit.
void convert_block_to(PlBlock *block, TypeGroups types) {
    assert(types.count == block->arguments.count);
    if (has_argument_types(block, types))
        return;
    Bools old = {0};
    for (uint32_t i = 0; i < types.count; i++) {
        PlValue *argument = block_argument(block, i);
        PlLocation location = value_location(argument);
        Values parts = {0};
        for (uint32_t j = 0; j < types.items[i].count; j++)
            list_push(&parts, block_add_argument(block, types.items[i].items[j], location));
        value_replace_with_parts(argument, parts);
        list_push(&old, true);
    }
    block_erase_arguments(block, old);
}

static bool block_is_converted(const PlBlock *block) {
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        if (!type_is_converted(block_argument(block, i)->type))
            return false;
    }
    return true;
}

bool convert_block(PlBlock *block) {
    if (block_is_converted(block))
        return true;
    TypeGroups types = {0};
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlType *tuple = converted_tuple(block_argument(block, i)->type);
        if (!tuple)
            return decline("the type of a block argument cannot be converted");
        list_push(&types, tuple->inputs);
    }
    convert_block_to(block, types);
    return true;
}
