// Reassociations: reading, finding and verifying them, and building the ops that have one.
#include "dialect/shaped/reassociation.h"
#include "dialect/arith/ops.h"
#include "dialect/shaped/cast.h"
#include "dialect/shaped/dim.h"
#include "dialect/shaped/strides.h"
#include "dialect/shaped/twins.h"

Reassociation op_reassociation(const PlOp *op) {
    Attrs arrays = op_property(op, RESHAPE_REASSOCIATION)->elements;
    Reassociation groups = {0};
    for (uint32_t i = 0; i < arrays.count; i++)
        list_push(&groups, attr_ints(arrays.items[i]));
    return groups;
}

PlAttr *attr_reassociation(Reassociation groups) {
    Attrs arrays = {0};
    for (uint32_t i = 0; i < groups.count; i++)
        list_push(&arrays, attr_i64_array(groups.items[i]));
    return attr_array(arrays);
}

Reassociation reassociation_of_lengths(Ints lengths) {
    Reassociation groups = {0};
    int64_t next = 0;
    for (uint32_t i = 0; i < lengths.count; i++) {
        Ints group = {0};
        list_fill(&group, (size_t)lengths.items[i], next++);
        list_push(&groups, group);
    }
    return groups;
}

// DYNAMIC if a size is, even beside a zero, since the types must say so.
static int64_t collapsed_size(Ints sizes) {
    int64_t product;
    return !list_contains(sizes, DYNAMIC) && ints_product(sizes, &product) ? product : DYNAMIC;
}

Ints collapsed_shape(Ints expanded, Reassociation groups) {
    Ints shape = {0};
    for (uint32_t i = 0; i < groups.count; i++)
        list_push(&shape, collapsed_size(group_items(expanded, groups.items[i])));
    return shape;
}

// Finding a reassociation

// The first run of `shape`, at or after `from`, that can collapse to `size`.
static bool find_run(Ints shape, uint32_t from, int64_t size, Range *run) {
    uint32_t start = from;
    for (uint32_t end = from; end < shape.count; end++) {
        if (size != DYNAMIC && shape.items[end] == DYNAMIC) {
            start = end + 1;
            continue;
        }
        int64_t product = collapsed_size(list_slice(shape, start, end + 1 - start));
        while (size != DYNAMIC && start < end && (product > size || product == DYNAMIC)) {
            start++;
            product = collapsed_size(list_slice(shape, start, end + 1 - start));
        }
        if (size == DYNAMIC ? shape.items[end] == DYNAMIC : product == size) {
            *run = (Range){start, end + 1 - start};
            return true;
        }
    }
    return false;
}

// For each expanded dimension, the collapsed one that takes it, matching from the left. A dimension
// that fits no static size goes to the dynamic one before it.
static bool find_owners(Ints expanded, Ints collapsed, Ints *owners) {
    *owners = NO_INTS;
    for (uint32_t i = 0; i < collapsed.count; i++) {
        Range run;
        if (!find_run(expanded, owners->count, collapsed.items[i], &run))
            return false;
        uint32_t skipped = run.start - owners->count;
        if (skipped > 0 && (i == 0 || collapsed.items[i - 1] != DYNAMIC))
            return false;
        list_fill(owners, skipped, (int64_t)i - 1);
        list_fill(owners, run.count, i);
    }
    Ints rest = list_drop(expanded, owners->count);
    list_fill(owners, rest.count, (int64_t)collapsed.count - 1);
    return list_last(collapsed) == DYNAMIC || ints_all_equal(rest, 1);
}

static Ints reversed(Ints ints) {
    Ints result = {0};
    for (uint32_t i = ints.count; i-- > 0;)
        list_push(&result, ints.items[i]);
    return result;
}

bool reassociation_between(Ints a, Ints b, Reassociation *groups) {
    Ints expanded = a.count > b.count ? a : b, collapsed = a.count > b.count ? b : a;
    *groups = (Reassociation){0};
    if (a.count == b.count)
        return false;
    if (collapsed.count == 0)
        return ints_count(expanded, 1) + ints_count(expanded, DYNAMIC) == expanded.count;

    Ints owners, mirrored;
    if (!find_owners(expanded, collapsed, &owners) ||
        !find_owners(reversed(expanded), reversed(collapsed), &mirrored))
        return false;
    // Matching from the right must agree, but for unit dimensions, which may go either way.
    int64_t *lengths = SCRATCH(int64_t, collapsed.count);
    for (uint32_t i = 0; i < expanded.count; i++) {
        int64_t from_right = collapsed.count - 1 - mirrored.items[expanded.count - 1 - i];
        if (owners.items[i] != from_right && expanded.items[i] != 1)
            return false;
        lengths[owners.items[i]]++;
    }
    *groups = reassociation_of_lengths((Ints){.items = lengths, .count = collapsed.count});
    return true;
}

// Building

Mixeds expand_output_shape(const PlOp *expand) {
    return op_mixeds(expand, RESHAPE_STATIC_OUTPUT_SHAPE, RESHAPE_OUTPUT_SHAPE);
}

Mixeds expand_result_sizes(PlOp *expand) {
    return mixeds_with_statics(expand_output_shape(expand), op_type(expand)->shape);
}

PlValue *build_collapse_shape(PlBuilder *builder, PlValue *source, PlType *type,
                              Reassociation groups) {
    const PlOpDef *def = type_is_tensor(type) ? &tensor_collapse_shape : &memref_collapse_shape;
    return BUILD_VALUE(builder, *def, .operands = VALUES(source), .types = TYPES(type),
                       .properties = ATTRS(attr_reassociation(groups)));
}

PlValue *build_expand_shape(PlBuilder *builder, PlValue *source, PlType *type, Reassociation groups,
                            Mixeds output_shape) {
    const PlOpDef *def = type_is_tensor(type) ? &tensor_expand_shape : &memref_expand_shape;
    SplitList sizes = mixeds_split(output_shape);
    return BUILD_VALUE(builder, *def, .groups = GROUPS(VALUES(source), sizes.dynamics),
                       .types = TYPES(type),
                       .properties = ATTRS(attr_reassociation(groups), attr_i64s(sizes.statics)));
}

int64_t product_of_static_sizes(Ints sizes) {
    int64_t product = 1;
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (sizes.items[i] != DYNAMIC)
            product = size_mul(product, sizes.items[i]);
    }
    return product;
}

// Verifying

// Whether the groups are [[0, 1], [2], ...], up to the last of `rank` dimensions.
static bool groups_cover_in_order(PlAttr *reassociation, uint32_t rank) {
    int64_t next = 0;
    for (uint32_t i = 0; i < reassociation->elements.count; i++) {
        PlAttr *group = reassociation->elements.items[i];
        if (!attr_meets(group, PROPERTY_I64_ARRAY) || group->elements.count == 0)
            return false;
        for (uint32_t j = 0; j < group->elements.count; j++) {
            if (attr_int64(group->elements.items[j]) != next++)
                return false;
        }
    }
    return next == rank || reassociation->elements.count == 0;
}

static bool sizes_collapse_to(PlType *expanded, Reassociation groups, PlType *collapsed) {
    if (groups.count > 0) {
        Ints shape = collapsed_shape(expanded->shape, groups);
        return list_equal(shape, collapsed->shape);
    }
    uint32_t unknown = type_is_tensor(expanded) ? type_dynamic_count(expanded) : 0;
    return ints_count(expanded->shape, 1) + unknown == type_rank(expanded);
}

bool verify_reassociation(PlOp *op, PlType *expanded, PlType *collapsed) {
    PlAttr *groups = op_property(op, RESHAPE_REASSOCIATION);
    if (type_rank(expanded) < type_rank(collapsed))
        return op_error(op, "has the expanded type %s, of a lower rank than the collapsed type %s",
                        type_text(expanded), type_text(collapsed));
    if (groups->elements.count != type_rank(collapsed))
        return op_error(op, "has %u reassociation groups, but the collapsed type %s has rank %u",
                        groups->elements.count, type_text(collapsed), type_rank(collapsed));
    if (!groups_cover_in_order(groups, type_rank(expanded)))
        return op_error(op, "has the groups %s, but they must list the dimensions of %s in order",
                        attr_text(groups), type_text(expanded));
    if (expanded->element != collapsed->element ||
        !sizes_collapse_to(expanded, op_reassociation(op), collapsed))
        return op_error(op, "has the groups %s, which do not collapse %s to %s", attr_text(groups),
                        type_text(expanded), type_text(collapsed));
    return true;
}

bool collapse_retype(PlBuilder *builder, PlOp *collapse, PlValue *source, PlType *type) {
    Reassociation groups = op_reassociation(collapse);
    if (!sizes_collapse_to(source->type, groups, type))
        return false;
    if (type == op_type(collapse)) {
        op_set_operand(collapse, RESHAPE_SOURCE, source);
        return true;
    }
    return op_replace_with_cast(builder, collapse,
                                build_collapse_shape(builder, source, type, groups));
}

bool verify_output_shape(PlOp *expand) {
    return verify_mixeds(expand, "output sizes", RESHAPE_STATIC_OUTPUT_SHAPE, RESHAPE_OUTPUT_SHAPE,
                         type_rank(op_type(expand)));
}

bool verify_reshape_by_operand(PlOp *op) {
    PlType *source = op_operand_type(op, 0), *shape = op_operand_type(op, 1), *result = op_type(op);
    if (type_rank(shape) != 1)
        return op_error(op, "has a shape of type %s, but that must have rank 1", type_text(shape));
    if (source->element != result->element)
        return op_error(op, "reshapes %s to %s, which has other elements", type_text(source),
                        type_text(result));
    if (type_has_rank(result) && shape->shape.items[0] != type_rank(result))
        return op_error(op, "has a shape of type %s, but %s has rank %u", type_text(shape),
                        type_text(result), type_rank(result));
    return true;
}
