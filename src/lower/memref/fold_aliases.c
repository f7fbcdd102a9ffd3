// --fold-memref-alias-ops: an access to a view becomes one to the view's source.
#include "dialect/affine/ops.h"
#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/vector/ops.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

// offset + index * stride
static PlMixed *build_position(PlBuilder *builder, PlMixed *offset, PlMixed *index,
                               PlMixed *stride) {
    AffineExpr *position = expr_add(expr_symbol(0), expr_mul(expr_symbol(1), expr_symbol(2)));
    return affine_folded_expr(builder, position, MIXEDS(offset, index, stride));
}

// Indices in the source

static Mixeds build_subview_indices(PlBuilder *builder, PlOp *subview, Mixeds indices) {
    Slice slice = op_slice(subview);
    Bools dropped = memref_subview_dropped_dims(subview);
    Mixeds source = {0};
    for (uint32_t i = 0, next = 0; i < dropped.count; i++)
        list_push(&source, dropped.items[i]
                               ? slice.offsets.items[i]
                               : build_position(builder, slice.offsets.items[i],
                                                indices.items[next++], slice.strides.items[i]));
    return source;
}

static Mixeds build_expansion_indices(PlBuilder *builder, PlOp *expand, Mixeds indices) {
    Reassociation groups = op_reassociation(expand);
    Mixeds sizes = expand_result_sizes(expand), source = {0};
    for (uint32_t i = 0; i < groups.count; i++) {
        Ints group = groups.items[i];
        PlMixed *index = indices.items[group.items[0]];
        for (uint32_t j = 1; j < group.count; j++)
            index = build_position(builder, indices.items[group.items[j]], index,
                                   sizes.items[group.items[j]]);
        list_push(&source, index);
    }
    return source;
}

static Mixeds build_collapse_indices(PlBuilder *builder, PlOp *collapse, Mixeds indices) {
    Reassociation groups = op_reassociation(collapse);
    PlValue *memref = op_operand(collapse, RESHAPE_SOURCE);
    Mixeds source = mixeds_of_indices(ints_repeat(0, type_rank(memref->type)));
    for (uint32_t i = 0; i < groups.count; i++) {
        Ints group = groups.items[i];
        PlMixed *rest = indices.items[i];
        for (uint32_t j = group.count; j-- > 1;) {
            Mixeds terms = MIXEDS(rest, build_size(builder, memref, (uint32_t)group.items[j]));
            list_set(&source, group.items[j],
                     affine_folded_expr(builder, expr_mod(expr_symbol(0), expr_symbol(1)), terms));
            rest =
                affine_folded_expr(builder, expr_floor_div(expr_symbol(0), expr_symbol(1)), terms);
        }
        list_set(&source, group.items[0], rest);
    }
    return source;
}

// Accesses

typedef struct AccessOp {
    const PlOpDef *def;
    uint32_t memref; // the operand, which the indices follow
    bool has_lanes;
} AccessOp;

static const AccessOp accesses[] = {
    {&memref_load, LOAD_MEMREF},
    {&memref_store, STORE_MEMREF},
    {&memref_atomic_rmw, STORE_MEMREF},
    {&vector_load, VECTOR_LOAD_BASE, true},
    {&vector_store, VECTOR_STORE_BASE, true},
    {&vector_maskedload, MASKED_BASE, true},
    {&vector_maskedstore, MASKED_BASE, true},
};

static uint32_t lane_rank(PlOp *op) {
    uint32_t value = op_is(op, &vector_store) ? VECTOR_STORE_VALUE : op->operand_count - 1;
    return type_rank(op->result_count > 0 ? op_type(op) : op_operand_type(op, value));
}

// Whether the last `rank` dimensions of a subview are its source's, without gaps.
static bool keeps_last_dims(PlOp *view, uint32_t rank) {
    if (!op_is(view, &memref_subview) || rank > type_rank(op_type(view)) ||
        !memref_has_unit_last_stride(op_operand_type(view, MEMREF_SOURCE)))
        return false;
    return bools_count(list_take_last(memref_subview_dropped_dims(view), rank)) == 0 &&
           ints_all_equal(list_take_last(op_slice_statics(view, SLICE_STRIDES), rank), 1);
}

static bool is_foldable_view(PlOp *view) {
    if (op_is(view, &memref_collapse_shape))
        return !list_contains(op_operand_type(view, RESHAPE_SOURCE)->shape, 0);
    return op_is(view, &memref_subview) || op_is(view, &memref_expand_shape);
}

static Values build_source_indices(PlBuilder *builder, PlOp *view, Values indices) {
    Mixeds mixeds = mixeds_of_values(indices);
    return build_mixed_indices(builder, op_is(view, &memref_subview)
                                            ? build_subview_indices(builder, view, mixeds)
                                        : op_is(view, &memref_expand_shape)
                                            ? build_expansion_indices(builder, view, mixeds)
                                            : build_collapse_indices(builder, view, mixeds));
}

PATTERN(access_through_view) {
    const AccessOp *access = accesses;
    while (access < accesses + COUNT_OF(accesses) && !op_is(op, access->def))
        access++;
    if (access == accesses + COUNT_OF(accesses) || op_is_bound_to_parent(op))
        return false;
    PlOp *view = value_op(op_operand(op, access->memref));
    if (!is_foldable_view(view) || op_is_used_early(view) ||
        (access->has_lanes && !keeps_last_dims(view, lane_rank(op))))
        return false;
    Values indices = build_source_indices(builder, view, op_group(op, access->memref + 1));
    op_set_group(op, access->memref + 1, indices);
    op_set_operand(op, access->memref, op_operand(view, MEMREF_SOURCE));
    return true;
}

// A transfer within bounds cannot tell the view from its source.
PATTERN(transfer_through_subview) {
    if (!op_is(op, &vector_transfer_read) && !op_is(op, &vector_transfer_write))
        return false;
    Transfer transfer = vector_transfer_of(op);
    PlOp *view = defining_op(transfer.base, &memref_subview);
    if (!view || op_is_used_early(view) || op_is_bound_to_parent(op) ||
        !transfer_is_in_bounds(&transfer) || transfer.base->type->element->kind == TYPE_VECTOR ||
        !ints_all_equal(op_slice_statics(view, SLICE_STRIDES), 1))
        return false;
    Bools dropped = memref_subview_dropped_dims(view);
    Ints kept = ints_without(ints_iota(dropped.count), dropped);
    transfer.map = affine_map_compose(transfer.map, affine_map_of_dims(dropped.count, kept));
    transfer.indices = build_source_indices(builder, view, transfer.indices);
    transfer.base = op_operand(view, MEMREF_SOURCE);
    op_replace_with_op(op, vector_build_transfer(builder, &transfer));
    return true;
}

// Subviews

PATTERN_WITH(subview_of_subview, .root = "memref.subview") {
    PlOp *inner = defining_op(op_operand(op, MEMREF_SOURCE), &memref_subview);
    if (!inner || op_is_used_early(inner) ||
        !ints_all_equal(op_slice_statics(inner, SLICE_STRIDES), 1))
        return false;
    Slice outer = op_slice(op), whole = op_slice(inner);
    Bools first = memref_subview_dropped_dims(inner), second = memref_subview_dropped_dims(op);
    Bools dropped = list_copy(first);
    whole.offsets = build_subview_indices(builder, inner, outer.offsets);
    for (uint32_t i = 0, next = 0; i < first.count; i++) {
        if (first.items[i])
            continue;
        list_set(&whole.sizes, i, outer.sizes.items[next]);
        list_set(&whole.strides, i, outer.strides.items[next]);
        list_set(&dropped, i, second.items[next++]);
    }
    PlValue *source = op_operand(inner, MEMREF_SOURCE);
    if (!slice_may_fit(whole, source->type->shape) ||
        ints_have_negative_size(mixeds_split(whole.offsets).statics))
        whole.offsets = mixeds_of_values(build_mixed_indices(builder, whole.offsets));
    PlOp *joined = build_slicing_op(builder, &memref_subview, VALUES(source), whole,
                                    memref_subview_type(source->type, whole, dropped));
    return op_replace_with_cast(builder, op, op_value(joined));
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(
        PATTERNS(&access_through_view, &transfer_through_subview, &subview_of_subview));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef fold_memref_aliases_pass = {
    .version = PL_VERSION,
    .name = "fold-memref-alias-ops",
    .summary = "Makes loads and stores of subviews and reshapes work on their sources.",
    .is_local = true,
    .run = run,
};
