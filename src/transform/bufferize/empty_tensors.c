// --eliminate-empty-tensors and --empty-tensor-to-alloc-tensor.
//
// The elements of an empty tensor are undefined, so any tensor of its shape may take its place. If
// what is computed in it ends up in a part of another tensor, that part is the best choice: the
// work is then done where its result belongs.
#include "dialect/bufferization/ops.h"
#include "dialect/func/ops.h"
#include "dialect/tensor/ops.h"
#include "pass/availability.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"
#include "transform/bufferize/analysis.h"

static bool is_insertion(PlOp *op) {
    return op_is(op, &tensor_insert_slice) || op_is(op, &tensor_parallel_insert_slice) ||
           op_is(op, &bufferization_materialize_in_destination);
}

// The way back to the empty tensors

// Whether the alias has the operand's shape, and takes over its buffer. A branch that is not taken
// says nothing about the sizes of what is computed outside it.
static bool continues_in(const Analysis *analysis, const TensorUse *use, const Tensor *alias) {
    PlOp *op = use->site->op;
    if (use->tensor->value->type != alias->value->type)
        return op_is(op, &tensor_cast);
    if (alias->sources.count > 1 && !type_has_static_shape(alias->value->type) &&
        !site_contains(alias->owner, use->tensor->whole->owner))
        return false;
    if (use->site->methods != &loop_methods)
        return use->access.is_whole;
    PlValue *yielded = op_operand(op_body(op, 0)->last_op, alias->value->index);
    return tensor_of(analysis, yielded)->whole->value == use->access.targets.items[0];
}

static TensorUses uses_of_empties(const Analysis *analysis, TensorUse *start, Map *followed) {
    TensorUses pending = {0}, found = {0};
    list_push(&pending, start);
    while (pending.count > 0) {
        TensorUse *use = pending.items[--pending.count];
        const Tensor *tensor = use->tensor;
        if (defining_op(op_operand(use->site->op, use->index), &tensor_empty))
            list_push(&found, use);
        else if (value_op(tensor->value) && map_add(followed, tensor)) {
            for (uint32_t i = 0; i < tensor->sources.count; i++) {
                if (continues_in(analysis, tensor->sources.items[i], tensor))
                    list_push(&pending, tensor->sources.items[i]);
            }
        }
    }
    return found;
}

// The place for the part

static PlOp *op_after_definition(PlValue *value) {
    return value_op(value) ? value_op(value)->next : value_block(value)->first_op;
}

static bool is_good_place(PlOp *place, PlOp *user, Values needed) {
    if (!place || (place != user && !op_properly_dominates(place, user)))
        return false;
    for (uint32_t i = 0; i < needed.count; i++) {
        if (!value_dominates(needed.items[i], place))
            return false;
    }
    return true;
}

// The op before which the part can be built, as early as possible; or null.
static PlOp *find_place(PlOp *empty, PlOp *user, Values needed) {
    if (is_good_place(empty, user, needed))
        return empty;
    for (uint32_t i = 0; i < needed.count; i++) {
        if (is_good_place(op_after_definition(needed.items[i]), user, needed))
            return op_after_definition(needed.items[i]);
    }
    return make_available_at(needed, user) ? user : NULL;
}

static bool slice_is_static(PlOp *insertion) {
    return insertion->operand_count == TENSOR_DEST + 1 && op_has_static_shapes(insertion);
}

// The insertion vouches for the bounds and the sizes of the part, but only if it runs.
static bool is_safe_at(PlOp *place, PlOp *insertion) {
    return slice_is_static(insertion) || op_ancestor_in_block(place, builder_for(insertion).block);
}

static PlValue *build_part(PlBuilder *builder, PlOp *insertion) {
    PlValue *source = op_operand(insertion, TENSOR_SOURCE),
            *dest = op_operand(insertion, TENSOR_DEST);
    if (!op_is(insertion, &bufferization_materialize_in_destination))
        return tensor_build_extract_slice(builder, dest, op_slice(insertion), source->type);
    if (type_is_tensor(dest->type))
        return dest;
    // Only one tensor may claim the memref.
    if (!op_property(insertion, MATERIALIZE_RESTRICT) || !type_has_rank(dest->type))
        return NULL;
    op_set_property(insertion, MATERIALIZE_RESTRICT, NULL);
    PlType *type = type_tensor(dest->type->shape, dest->type->element, NULL);
    return BUILD_VALUE(builder, bufferization_to_tensor, .operands = VALUES(dest),
                       .types = TYPES(type), .properties = ATTRS(attr_unit(), attr_unit()));
}

static void replace_empty(const TensorUse *use, PlOp *insertion) {
    PlOp *user = use->site->op, *empty = value_op(op_operand(user, use->index));
    PlType *type = op_type(empty);
    PlOp *place = find_place(empty, user, list_drop(op_operands(insertion), TENSOR_DEST));
    if (!place || !is_safe_at(place, insertion) ||
        !type_shapes_are_compatible(type, op_operand_type(insertion, TENSOR_SOURCE)))
        return;
    PlBuilder builder = builder_for(place);
    builder.location = empty->location;
    PlValue *part = build_part(&builder, insertion);
    if (part && part->type->encoding == type->encoding &&
        type_shapes_are_compatible(part->type, type))
        op_set_operand(user, use->index, build_cast_if_needed(&builder, part, type));
}

static bool eliminate_in_unit(PlOp *unit) {
    Bufferizer bufferizer = {{.crosses_functions = true}};
    Analysis analysis = {&bufferizer, &bufferizer.options};
    if (!survey_unit(&analysis, unit))
        return false;
    Map followed = {0};
    for (uint32_t i = 0; i < analysis.postorder.count; i++) {
        const Site *site = analysis.postorder.items[i];
        TensorUses uses =
            is_insertion(site->op)
                ? uses_of_empties(&analysis, site->uses.items[TENSOR_SOURCE], &followed)
                : (TensorUses){0};
        for (uint32_t j = uses.count; j-- > 0;)
            replace_empty(uses.items[j], site->op);
    }
    return true;
}

static bool run_elimination(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Ops units = {0};
    Map known = {0};
    FOR_EACH_NESTED_OP (op, root) {
        PlOp *unit = is_insertion(op) ? op_enclosing(op, &func_func) : NULL;
        if (unit && op_contains(root, unit) && map_add(&known, unit))
            list_push(&units, unit);
    }
    for (uint32_t i = 0; i < units.count; i++) {
        if (!eliminate_in_unit(units.items[i]))
            return false;
    }
    return true;
}

const PlPassDef eliminate_empty_tensors_pass = {
    .version = PL_VERSION,
    .name = "eliminate-empty-tensors",
    .summary =
        "Replaces a tensor.empty with the destination that its value is later inserted into.",
    .run = run_elimination,
};

PATTERN_WITH(empty_to_alloc_tensor, .root = "tensor.empty") {
    return REPLACE(builder, op, bufferization_alloc_tensor, .groups = GROUPS(op_operands(op)),
                   .types = op_result_types(op));
}

static bool run_to_alloc_tensor(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(PATTERNS(&empty_to_alloc_tensor));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef empty_to_alloc_tensor_pass = {
    .version = PL_VERSION,
    .name = "empty-tensor-to-alloc-tensor",
    .summary = "Turns each tensor.empty into a bufferization.alloc_tensor.",
    .is_local = true,
    .run = run_to_alloc_tensor,
};
