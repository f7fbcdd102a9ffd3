// Folding a tensor.cast or a memref.cast into the op that uses it.
#include "dialect/shaped/cast.h"
#include "dialect/shaped/strides.h"
#include "dialect/shaped/twins.h"
#include "ir/journal.h"
#include "ir/verify/verify.h"

static bool verify_destinations(PlOp *op, const void *methods) {
    const PlDestinationStyle *style = methods;
    if (!style->inits)
        return report_missing_method(op, PL_DESTINATION_STYLE);
    Range inits = style->inits(op);
    if ((uint64_t)inits.start + inits.count > op->operand_count)
        return op_error(op, "names inits that are not among its operands");
    Types types = value_types(op_operands_in(op, inits));
    uint32_t tensor_count = 0;
    for (uint32_t i = 0; i < types.count; i++)
        tensor_count += type_is_tensor(types.items[i]);
    if (tensor_count > 0 && tensor_count < types.count)
        return op_error(op, "needs all of its inits to be tensors, or none");
    return verify_same_types(op, "results", op_result_types(op), "the tensors among its inits",
                             list_take(types, tensor_count));
}

PlInterfaceKey destination_style_key = {PL_DESTINATION_STYLE, .verify = verify_destinations};

PlValue *tied_init(PlValue *result) {
    PlOp *op = value_op(result);
    const PlDestinationStyle *style = op ? op_interface(op, &destination_style_key) : NULL;
    if (!style)
        return NULL;
    Range inits = style->inits(op);
    return result->index < inits.count ? op_operand(op, inits.start + result->index) : NULL;
}

// Whether each item that is known in `from` is known in `to`.
static bool keeps_known_items(Ints from, Ints to) {
    if (from.count != to.count)
        return false;
    for (uint32_t i = 0; i < from.count; i++) {
        if (from.items[i] != DYNAMIC && to.items[i] == DYNAMIC)
            return false;
    }
    return true;
}

bool tensor_keeps_static_sizes(PlType *from, PlType *to) {
    return from->kind == TYPE_TENSOR && to->kind == TYPE_TENSOR && from->element == to->element &&
           from->encoding == to->encoding && keeps_known_items(from->shape, to->shape);
}

static bool memref_keeps_static_layout(PlType *from, PlType *to) {
    Layout before, after;
    return from->kind == TYPE_MEMREF && to->kind == TYPE_MEMREF &&
           keeps_known_items(from->shape, to->shape) && memref_layout(from, &before) &&
           memref_layout(to, &after) && keeps_known_items(before.strides, after.strides) &&
           (before.offset == DYNAMIC || after.offset != DYNAMIC);
}

PlValue *source_of_forgetful_cast(PlValue *value) {
    PlOp *cast = value_op(value);
    if (!op_is(cast, &tensor_cast) && !op_is(cast, &memref_cast))
        return NULL;
    // A cast to the same type folds away by itself, unless it is on a cycle in a graph region.
    PlValue *source = op_operand(cast, 0);
    if (source->type == value->type)
        return NULL;
    bool forgets = op_is(cast, &tensor_cast)
                       ? tensor_keeps_static_sizes(value->type, source->type)
                       : memref_keeps_static_layout(value->type, source->type);
    return forgets ? source : NULL;
}

// Whether `type` has each size that `wanted` has.
static bool shows_sizes(PlType *type, PlType *wanted) {
    for (uint32_t i = 0; i < type_rank(wanted); i++) {
        int64_t size = wanted->shape.items[i];
        if (size != DYNAMIC && (i >= type_rank(type) || type->shape.items[i] != size))
            return false;
    }
    return type_has_rank(type) && type_rank(type) == type_rank(wanted);
}

// An earlier value of the same shape, or null.
static PlValue *shape_source(PlValue *value) {
    PlOp *op = value_op(value);
    if (op && op_has(op, PL_ELEMENTWISE) && op->operand_count > 0) {
        PlValue *last = op_operand(op, op->operand_count - 1);
        return type_is_tensor(last->type) ? last : NULL;
    }
    return op_is(op, &tensor_cast) ? op_operand(op, 0) : tied_init(value);
}

bool has_sizes_of(PlValue *tensor, const PlValue *model, PlType *type) {
    enum { MOST_OPS_PASSED = 256 }; // keeps the work linear, and ends on a cycle
    for (uint32_t step = 0; tensor && step < MOST_OPS_PASSED; step++) {
        if (tensor == model || (type && shows_sizes(tensor->type, type)))
            return true;
        tensor = shape_source(tensor);
    }
    return false;
}

bool op_has_static_shapes(PlOp *op) {
    Types types = op_operand_types(op);
    list_append(&types, op_result_types(op));
    for (uint32_t i = 0; i < types.count; i++) {
        if (type_is_tensor(types.items[i]) && !type_has_static_shape(types.items[i]))
            return false;
    }
    return true;
}

bool cast_asserts_nothing(PlOp *cast) {
    return !type_has_rank(op_type(cast)) || source_of_forgetful_cast(op_value(cast));
}

bool tensor_cast_only_refines(PlOp *op) {
    return op_is(op, &tensor_cast) &&
           tensor_keeps_static_sizes(op_operand_type(op, 0), op_type(op));
}

PlValue *build_shaped_cast(PlBuilder *builder, PlValue *value, PlType *type) {
    const PlOpDef *def = type_is_tensor(type) ? &tensor_cast : &memref_cast;
    return BUILD_VALUE(builder, *def, .operands = VALUES(value), .types = TYPES(type));
}

PlValue *build_cast_if_needed(PlBuilder *builder, PlValue *value, PlType *type) {
    return value->type == type ? value : build_shaped_cast(builder, value, type);
}

bool op_replace_with_cast(PlBuilder *builder, PlOp *op, PlValue *value) {
    op_replace_with(op, build_cast_if_needed(builder, value, op_type(op)));
    return true;
}

void op_replace_with_casts(PlBuilder *builder, PlOp *op, Values values) {
    Values casts = {0};
    for (uint32_t i = 0; i < values.count; i++)
        list_push(&casts, build_cast_if_needed(builder, values.items[i], op_result(op, i)->type));
    op_replace(op, casts);
}

void fold_memref_casts_from(PlFold *fold, uint32_t first) {
    PlOp *op = fold->op;
    for (uint32_t i = first; i < op->operand_count; i++) {
        PlOp *cast = operand_producer(op, i, &memref_cast);
        if (!cast || op_operand_type(cast, 0)->kind != TYPE_MEMREF)
            continue;
        Types types = op_operand_types(op);
        list_set(&types, i, op_operand_type(cast, 0));
        if (!op->block || !op_interface(op, &destination_style_key) || op_accepts_types(op, types))
            fold_set_operand(fold, i, op_operand(cast, 0));
    }
}

// op(cast(m)) = op(m), if m is ranked.
SHARED_FOLD_EACH(absorb_memref_casts) {
    fold_memref_casts_from(fold, 0);
}

// The same, but the value that is stored keeps its type.
SHARED_FOLD_EACH(absorb_memref_casts_after_value) {
    fold_memref_casts_from(fold, 1);
}

PlValue *without_tensor_cast(PlValue *value) {
    PlValue *source = value->type->kind == TYPE_TENSOR ? source_of_forgetful_cast(value) : NULL;
    return source ? source : value;
}

// op(cast(t)) = op(t), if the cast only forgets sizes.
SHARED_FOLD_EACH(absorb_tensor_casts) {
    for (uint32_t i = 0; i < op->operand_count; i++)
        fold_set_operand(fold, i, without_tensor_cast(op_operand(op, i)));
}

Values operands_without_tensor_casts(PlOp *op, Types *types) {
    Values operands = {0};
    for (uint32_t i = 0; i < op->operand_count; i++)
        list_push(&operands, without_tensor_cast(op_operand(op, i)));

    const PlDestinationStyle *style = op_interface(op, &destination_style_key);
    Range inits = style->inits(op);
    *types = NO_TYPES;
    for (uint32_t i = inits.start; i < inits.start + inits.count; i++) {
        if (type_is_tensor(operands.items[i]->type))
            list_push(types, operands.items[i]->type);
    }
    // An op such as vector.transfer_write has its one result only when it writes a tensor.
    assert(types->count == op->result_count);
    return operands;
}

// The op is tried with stand-ins for its operands.
bool op_accepts_types(PlOp *op, Types types) {
    Listener *listener = listeners_mute();
    uint32_t diagnostics = diagnostics_mark();
    Checkpoint checkpoint = journal_begin();
    for (uint32_t i = 0; i < types.count; i++) {
        if (types.items[i] != op_operand_type(op, i))
            op_set_operand(op, i, block_add_argument(op->block, types.items[i], op->location));
    }
    for (uint32_t i = 0; i < op->result_count; i++)
        value_set_type(op_result(op, i), tied_init(op_result(op, i))->type);
    bool (*verify_regions)(PlOp *) = op->info->def->verify_regions;
    bool is_valid = verify_op_alone(op) && (!verify_regions || verify_regions(op));
    journal_roll_back(checkpoint);
    diagnostics_discard(diagnostics);
    listeners_restore(listener);
    return is_valid;
}

static bool uses_forgetful_tensor_cast(PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (without_tensor_cast(op_operand(op, i)) != op_operand(op, i))
            return true;
    }
    return false;
}

// op(cast(t)) = cast(op(t)), if the cast only forgets sizes.
SHARED_PATTERN(absorb_tensor_casts_and_retype) {
    if (!uses_forgetful_tensor_cast(op))
        return false;
    PlOpState state = state_like(op);
    state.operands = operands_without_tensor_casts(op, &state.types);
    if (!op_accepts_types(op, value_types(state.operands)))
        return false;
    PlOp *retyped = build_state(builder, &state);
    for (uint32_t i = 0; i < op->region_count; i++)
        region_move_blocks(op_region(op, i), op_region(retyped, i), NULL);
    op_replace_with_casts(builder, op, op_results(retyped));
    return true;
}

bool report_bad_cast(PlOp *cast) {
    return op_error(cast, "cannot cast %s to %s", type_text(op_operand_type(cast, 0)),
                    type_text(op_type(cast)));
}
