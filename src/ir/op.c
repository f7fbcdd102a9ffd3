#include "ir/op.h"

Values op_operands_in(const PlOp *op, Range range) {
    PlValue **values = scratch_allocate(range.count * sizeof *values);
    for (uint32_t i = 0; i < range.count; i++)
        values[i] = op_operand(op, range.start + i);
    return (Values){values, range.count, range.count};
}

Values op_operands(const PlOp *op) {
    return op_operands_in(op, (Range){0, op->operand_count});
}

Values op_results(PlOp *op) {
    PlValue **values = scratch_allocate(op->result_count * sizeof *values);
    for (uint32_t i = 0; i < op->result_count; i++)
        values[i] = op_result(op, i);
    return (Values){values, op->result_count, op->result_count};
}

Types value_types(Values values) {
    PlType **types = scratch_allocate(values.count * sizeof *types);
    for (uint32_t i = 0; i < values.count; i++)
        types[i] = values.items[i]->type;
    return (Types){types, values.count, values.count};
}

Types op_operand_types(const PlOp *op) {
    return value_types(op_operands(op));
}

Types op_result_types(PlOp *op) {
    return value_types(op_results(op));
}

Attrs op_properties(const PlOp *op) {
    Attrs properties = {.items = op->properties, .count = op->info->property_count};
    return list_copy(properties);
}

Blocks op_successors(PlOp *op) {
    Blocks blocks = {0};
    for (uint32_t i = 0; i < op->successor_count; i++)
        list_push(&blocks, op_successor(op, i));
    return blocks;
}

Values block_arguments(const PlBlock *block) {
    Values arguments = {.items = block->arguments.items, .count = block->arguments.count};
    return list_copy(arguments);
}

// Groups

Values op_group(const PlOp *op, uint32_t group) {
    return op_operands_in(op, op_group_range(op, group));
}

PlValue *op_group_value(const PlOp *op, uint32_t group) {
    Range range = op_group_range(op, group);
    return range.count > 0 ? op_operand(op, range.start) : NULL;
}

Range op_subgroup_range(const PlOp *op, uint32_t group, uint32_t part) {
    PlAttr *sizes = op_property(op, op->info->signature.operands.items[group].split_by);
    Range range = sizes->array.sums
                      ? (Range){sizes->array.sums[part], (uint32_t)sizes->array.ints.items[part]}
                      : segment_range(sizes->array.ints, part);
    range.start += op_group_range(op, group).start;
    return range;
}

Range op_result_group_range(const PlOp *op, uint32_t group) {
    const Signature *signature = &op->info->signature;
    return group_range(signature->results, signature->varying_results, group, op->result_count);
}

// Attributes

PlAttr *op_attr_named(const PlOp *op, Str name) {
    uint32_t slot = signature_property(&op->info->signature, name);
    if (slot != NOT_FOUND)
        return op_property(op, slot);
    PlAttr *attr = dictionary_get(op->attributes, name);
    if (!attr && !op->info->is_registered && attr_is(op_property(op, 0), ATTR_DICTIONARY))
        return dictionary_get(op_property(op, 0), name);
    return attr;
}

PlAttr *op_attr(const PlOp *op, const char *name) {
    return op_attr_named(op, str(name));
}

NamedAttrs op_all_attrs(const PlOp *op) {
    const Signature *signature = &op->info->signature;
    NamedAttrs attrs = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        if (op_property(op, i))
            list_push(&attrs,
                      (NamedAttr){signature->properties.items[i].name_attr, op_property(op, i)});
    }
    return named_attrs_sorted(attrs);
}

// Surroundings

bool op_is_unused(PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!value_is_unused(op_result(op, i)))
            return false;
    }
    return true;
}

PlOp *op_enclosing(const PlOp *op, const PlOpDef *def) {
    PlOp *outer = op_parent(op);
    while (outer && !op_is(outer, def))
        outer = op_parent(outer);
    return outer;
}

PlOp *op_enclosing_with(const PlOp *op, uint32_t traits) {
    PlOp *outer = op_parent(op);
    while (outer && !op_has(outer, traits))
        outer = op_parent(outer);
    return outer;
}

bool op_contains(const PlOp *outer, const PlOp *inner) {
    while (inner && inner != outer)
        inner = op_parent(inner);
    return inner != NULL;
}

PlOp *op_ancestor_in_region(PlOp *op, const PlRegion *region) {
    while (op && op_parent_region(op) != region)
        op = op_parent(op);
    return op;
}

PlOp *op_ancestor_in_block(PlOp *op, const PlBlock *block) {
    while (op && op->block != block)
        op = op_parent(op);
    return op;
}

bool region_contains(const PlRegion *outer, const PlRegion *inner) {
    while (inner && inner != outer)
        inner = inner->owner ? op_parent_region(inner->owner) : NULL;
    return inner != NULL;
}

bool value_is_defined_inside(PlValue *value, const PlOp *op) {
    return op_contains(op, block_parent(value_block(value)));
}

PlAttr *constant_retyped(PlAttr *constant, PlType *type) {
    if (attr_is(constant, ATTR_INTEGER) && type_is_int_or_index(type))
        return attr_integer(type, int_sext(constant->integer, type->width));
    if (attr_is(constant, ATTR_FLOAT) && type_is_integer_of(type, constant->type->width))
        return attr_integer(type, float_to_bits(constant->real));
    bool is_arithmetic = type_is_number(type) || type->kind == TYPE_VECTOR;
    bool has_numbers = constant->type && type_is_number(type_element_or_self(constant->type));
    return is_arithmetic && has_numbers ? NULL : constant;
}
