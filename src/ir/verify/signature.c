// Verifies an op against its signature.
#include "ir/verify/verify.h"

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

static COLD bool report_count(PlOp *op, const char *what, uint32_t count, uint32_t least,
                              bool can_vary) {
    return op_error(op, "needs %s%u %s%s, but has %u", can_vary ? "at least " : "", least, what,
                    plural(least), count);
}

static inline bool verify_count(PlOp *op, const char *what, uint32_t count, uint32_t least,
                                bool can_vary) {
    return LIKELY(count == least) || (can_vary && count > least) ||
           report_count(op, what, count, least, can_vary);
}

// Properties

static inline bool verify_properties(PlOp *op, const Signature *signature) {
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        const Property *property = &signature->properties.items[i];
        PlAttr *value = op_property(op, i);
        if (!value && !property->is_optional)
            return op_error(op, "needs the attribute '%.*s'", STR_ARGS(property->name));
        if (value && value != property->default_value && !property_accepts(property, value))
            return op_error(op, "needs '%.*s' to be of kind '%.*s', but it is %s",
                            STR_ARGS(property->name), STR_ARGS(property->kind_text),
                            attr_text(value));
    }
    return true;
}

// Counts

static bool verify_sizes(PlOp *op, uint8_t slot, uint32_t total) {
    Str name = op->info->signature.properties.items[slot].name;
    Ints sizes = attr_ints(op_property(op, slot));
    int64_t sum = 0;
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (sizes.items[i] < 0)
            return op_error(op, "has a negative size in '%.*s'", STR_ARGS(name));
        sum += sizes.items[i];
    }
    return sum == total || op_error(op, "has %u operand%s where '%.*s' counts %" PRId64, total,
                                    plural(total), STR_ARGS(name), sum);
}

static bool verify_arity(PlOp *op, const Group *group, uint32_t count) {
    if (group->arity == ARITY_VARIADIC || count == 1 ||
        (group->arity == ARITY_OPTIONAL && count == 0))
        return true;
    return op_error(op, "needs %s one value for '%.*s', but has %u",
                    group->arity == ARITY_ONE ? "exactly" : "at most", STR_ARGS(group->name),
                    count);
}

static bool verify_equal_groups(PlOp *op, const char *what, uint32_t count, Groups groups,
                                uint32_t varying) {
    uint32_t fixed = groups.count - varying;
    if (!verify_count(op, what, count, fixed, varying > 0))
        return false;
    return varying < 2 || (count - fixed) % varying == 0 ||
           op_error(op, "cannot share its %ss equally among %u groups", what, varying);
}

static bool verify_operand_groups(PlOp *op, const Signature *signature) {
    Groups groups = signature->operands;
    if (signature->segment_sizes == NO_SLOT) {
        if (!verify_equal_groups(op, "operand", op->operand_count, groups,
                                 signature->varying_operands))
            return false;
    } else {
        uint32_t count = op_property(op, signature->segment_sizes)->array.ints.count;
        if (count != groups.count)
            return op_error(op, "needs %u sizes in 'operandSegmentSizes', but has %u", groups.count,
                            count);
        if (!verify_sizes(op, signature->segment_sizes, op->operand_count))
            return false;
    }
    for (uint32_t i = 0; signature->varying_operands > 0 && i < groups.count; i++) {
        const Group *group = &groups.items[i];
        if (group->arity == ARITY_VARIADIC && group->split_by == NO_SLOT)
            continue;
        uint32_t count = op_group_range(op, i).count;
        if (!verify_arity(op, group, count) ||
            (group->split_by != NO_SLOT && !verify_sizes(op, group->split_by, count)))
            return false;
    }
    return true;
}

static bool verify_result_groups(PlOp *op, const Signature *signature) {
    Groups groups = signature->results;
    if (!verify_equal_groups(op, "result", op->result_count, groups, signature->varying_results))
        return false;
    for (uint32_t i = 0; signature->varying_results > 0 && i < groups.count; i++) {
        if (!verify_arity(op, &groups.items[i], op_result_group_range(op, i).count))
            return false;
    }
    return true;
}

bool verify_region_shapes(PlOp *op) {
    const Signature *signature = &op->info->signature;
    for (uint32_t i = 0; i < op->region_count; i++) {
        const RegionSpec *spec = &signature->regions.items[MIN(i, signature->regions.count - 1)];
        PlRegion *region = op_region(op, i);
        if (spec->shape == REGION_ANY || region_has_one_block(region) ||
            (spec->shape == REGION_AT_MOST_ONE_BLOCK && !region->first_block))
            continue;
        return op_error(op, "needs %s one block in region #%u ('%.*s')",
                        spec->shape == REGION_ONE_BLOCK ? "exactly" : "at most", i,
                        STR_ARGS(spec->name));
    }
    return true;
}

static bool verify_successor_count(PlOp *op, const Signature *signature) {
    uint32_t count = signature->successors.count;
    const SuccessorSpec *last = count > 0 ? &list_last(signature->successors) : NULL;
    if (!last || !last->is_variadic)
        return verify_count(op, "successor", op->successor_count, count, false);
    if (last->operands == NO_SLOT)
        return verify_count(op, "successor", op->successor_count, count - 1, true);
    PlAttr *sizes = op_property(op, signature->operands.items[last->operands].split_by);
    return verify_count(op, "successor", op->successor_count, count - 1 + attr_ints(sizes).count,
                        false);
}

// Types

// A type that follows from a variable which is bound further on is checked in a second round.
typedef struct TypeCheck {
    PlOp *op;
    bool needs_second_round;
    TypeBindings bindings;
    const Str *binders[MOST_TYPE_VARIABLES]; // the name of what bound each variable
} TypeCheck;

static COLD bool report_mismatch(const TypeCheck *check, const Str *name, const TypeSpec *spec,
                                 PlType *type) {
    PlType *wanted = bound_type(&check->bindings, spec);
    const Str *binder = check->binders[spec->variable];
    if (spec->derive)
        return op_error(check->op, "needs '%.*s' to be %s, since '%.*s' is %s, but it is %s",
                        STR_ARGS(*name), type_text(wanted), STR_ARGS(*binder),
                        type_text(check->bindings.variables[spec->variable]), type_text(type));
    return op_error(check->op, "needs one type for '%.*s' and '%.*s', but has %s and %s",
                    STR_ARGS(*binder), STR_ARGS(*name), type_text(wanted), type_text(type));
}

static bool check_type(TypeCheck *check, const Str *name, const TypeSpec *spec, PlType *type) {
    if (spec->variable != NO_SLOT) {
        PlType **bound = &check->bindings.variables[spec->variable];
        if (*bound)
            return (spec->derive ? spec->derive->derive(*bound) : *bound) == type ||
                   report_mismatch(check, name, spec, type);
        if (spec->derive) {
            check->needs_second_round = true;
            return true;
        }
        *bound = type;
        check->binders[spec->variable] = name;
    }
    return !spec->constraint || type_meets(type, spec->constraint) ||
           op_error(check->op, "needs '%.*s' to be of type '%.*s', but it is %s", STR_ARGS(*name),
                    STR_ARGS(spec->constraint_text), type_text(type));
}

static inline bool check_types(TypeCheck *check, const Signature *signature) {
    PlOp *op = check->op;
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        const Group *group = &signature->operands.items[i];
        Range range = signature->varying_operands ? op_group_range(op, i) : (Range){i, 1};
        for (uint32_t j = range.start; j < range.start + range.count; j++) {
            if (!check_type(check, &group->name, &group->type, op_operand_type(op, j)))
                return false;
        }
    }
    for (uint32_t i = 0; i < signature->results.count; i++) {
        const Group *group = &signature->results.items[i];
        Range range = signature->varying_results ? op_result_group_range(op, i) : (Range){i, 1};
        for (uint32_t j = range.start; j < range.start + range.count; j++) {
            if (!check_type(check, &group->name, &group->type, op_result(op, j)->type))
                return false;
        }
    }
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        const Property *property = &signature->properties.items[i];
        PlAttr *value = property->kind == PROPERTY_TYPED ? op_property(op, i) : NULL;
        if (value && !check_type(check, &property->name, &property->type,
                                 value->type ? value->type : type_none()))
            return false;
    }
    return true;
}

static bool verify_types(PlOp *op, const Signature *signature) {
    TypeCheck check = {op};
    return check_types(&check, signature) &&
           (!check.needs_second_round || check_types(&check, signature));
}

bool verify_signature(PlOp *op) {
    const Signature *signature = &op->info->signature;
    uint32_t fixed = signature->fixed_regions;
    return verify_properties(op, signature) && verify_operand_groups(op, signature) &&
           verify_result_groups(op, signature) &&
           verify_count(op, "region", op->region_count, fixed, fixed < signature->regions.count) &&
           verify_successor_count(op, signature) && verify_types(op, signature);
}
