// The patterns for what reads, moves or overwrites the result of a linalg.fill.
#include "dialect/affine/ops.h"
#include "dialect/linalg/pack.h"
#include "dialect/shaped/strides.h"

// The value that a tensor is filled with, or null.
static PlValue *filled_with(PlValue *tensor) {
    PlOp *fill = defining_op(tensor, &linalg_fill);
    return fill ? first_input(fill) : NULL;
}

static bool replace_with_fill(PlBuilder *builder, PlOp *op, PlValue *value, PlValue *init) {
    PlOp *fill = build_moving_op(builder, &linalg_fill, value, init, NULL);
    return op_replace_with_cast(builder, op, op_value(fill));
}

// The op overwrites its init with elements of its first operand, which must not be cast.
static bool fill_init_instead(PlBuilder *builder, PlOp *op) {
    PlValue *value = filled_with(first_input(op));
    PlValue *init = op_group_value(op, LINALG_INITS);
    return value && value->type == init->type->element &&
           replace_with_fill(builder, op, value, init);
}

// copy(fill(v) into d) = fill(v into d)
SHARED_PATTERN(copy_of_fill) {
    return fill_init_instead(builder, op);
}

// transpose(fill(v) into d) = fill(v into d)
SHARED_PATTERN(transpose_of_fill) {
    return fill_init_instead(builder, op);
}

// pack(fill(v) into d) = fill(v into d), if it pads with v or not at all.
SHARED_PATTERN(pack_of_fill) {
    PlValue *value = filled_with(first_input(op));
    PlValue *padding = op_group_value(op, PACK_PADDING);
    return value && (!padding || mixed_is_same(mixed_value(padding), mixed_value(value))) &&
           value_has_one_use(op_operand(op, PACK_DEST)) && fill_init_instead(builder, op);
}

// copy(x into fill(v into d)) = copy(x into d)
SHARED_PATTERN(copy_into_fill) {
    PlOp *fill = defining_op(last_init(op), &linalg_fill);
    if (!fill || defining_op(last_init(fill), &linalg_fill) == fill)
        return false;
    op_set_operand(op, op->operand_count - 1, last_init(fill));
    return true;
}

// fill(v)[i] = v
SHARED_PATTERN_WITH(extract_of_fill, .root = "tensor.extract") {
    PlValue *value = filled_with(op_operand(op, TENSOR_SOURCE));
    if (!value || value == op_value(op))
        return false;
    op_replace_with(op, value);
    return true;
}

// The inits of the fills that give the first `count` operands take their places in a copy of the
// op, and that is filled.
static bool fill_afterwards(PlBuilder *builder, PlOp *op, uint32_t count) {
    PlOpState state = state_like(op);
    for (uint32_t i = 0; i < count; i++) {
        PlValue *init = last_init(value_op(op_operand(op, i)));
        if (init == op_operand(op, i) || init == op_value(op))
            return false;
        list_set(&state.operands, i, init);
    }
    PlValue *init = op_value(build_state(builder, &state));
    return replace_with_fill(builder, op, filled_with(first_input(op)), init);
}

// collapse(fill(v into d)) = fill(v into collapse(d))
SHARED_PATTERN_WITH(collapse_of_fill, .root = "tensor.collapse_shape") {
    return filled_with(first_input(op)) && fill_afterwards(builder, op, 1);
}

// expand(fill(v into d)) = fill(v into expand(d))
SHARED_PATTERN_WITH(expand_of_fill, .root = "tensor.expand_shape") {
    return filled_with(first_input(op)) && fill_afterwards(builder, op, 1);
}

// concat(fill(v into a), fill(v into b)) = fill(v into concat(a, b))
SHARED_PATTERN_WITH(concat_of_fills, .root = "tensor.concat") {
    PlValue *first = filled_with(first_input(op));
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *value = filled_with(op_operand(op, i));
        if (!value || mixed_folded(value) != mixed_folded(first))
            return false;
    }
    return fill_afterwards(builder, op, op->operand_count);
}

// pad(fill(v), v) = fill(v)
SHARED_PATTERN_WITH(pad_of_fill, .root = "tensor.pad") {
    PlValue *value = filled_with(op_operand(op, TENSOR_SOURCE));
    if (!value || tensor_pad_value(op) != value)
        return false;
    Mixeds sizes = tensor_build_padded_sizes(builder, op);
    return replace_with_fill(
        builder, op, value, tensor_build_empty(builder, sizes, value->type, op_type(op)->encoding));
}

// Inserting a padded tensor

static bool keeps_rank(PlOp *insert) {
    return type_rank(op_operand_type(insert, TENSOR_SOURCE)) == type_rank(op_type(insert));
}

// The least and the greatest index that a slice has in one dimension. False if they are not known.
static bool static_span(const PlOp *insert, uint32_t dim, int64_t *least, int64_t *most) {
    int64_t offset = op_slice_statics(insert, SLICE_OFFSETS).items[dim];
    int64_t size = op_slice_statics(insert, SLICE_SIZES).items[dim];
    int64_t stride = op_slice_statics(insert, SLICE_STRIDES).items[dim];
    int64_t end;
    if (offset == DYNAMIC || size == DYNAMIC || stride == DYNAMIC ||
        !checked_mul(size - 1, stride, &end) || !checked_add(offset, end, &end))
        return false;
    *least = MIN(offset, end);
    *most = MAX(offset, end);
    return true;
}

static bool are_disjoint(PlOp *a, PlOp *b) {
    for (uint32_t dim = 0; dim < type_rank(op_type(a)); dim++) {
        int64_t a_least, a_most, b_least, b_most;
        if (static_span(a, dim, &a_least, &a_most) && static_span(b, dim, &b_least, &b_most) &&
            (a_most < b_least || b_most < a_least))
            return true;
    }
    return false;
}

// The value that the destination is filled with where the op inserts, or null.
static PlValue *overwritten_value(PlOp *insert) {
    enum { MOST_INSERTS_PASSED = 256 }; // keeps the work linear, and ends on a cycle
    PlValue *dest = op_operand(insert, TENSOR_DEST);
    for (uint32_t i = 0; i < MOST_INSERTS_PASSED; i++) {
        PlOp *earlier = defining_op(dest, &tensor_insert_slice);
        if (!earlier || !keeps_rank(earlier) || !are_disjoint(earlier, insert))
            break;
        dest = op_operand(earlier, TENSOR_DEST);
    }
    return filled_with(dest);
}

// Whether the source of the pad lies within the slice, as far as constants tell.
static bool source_may_fit(PlOp *insert, PlOp *pad) {
    Ints low = mixeds_known(tensor_pad_low(pad));
    Ints offsets = mixeds_known(op_slice_list(insert, SLICE_OFFSETS));
    Ints strides = op_slice_statics(insert, SLICE_STRIDES);
    for (uint32_t i = 0; i < low.count; i++)
        list_set(&offsets, i, size_add(offsets.items[i], size_mul(low.items[i], strides.items[i])));
    Ints sizes = op_operand_type(pad, TENSOR_SOURCE)->shape;
    return !ints_have_negative_size(low) && !ints_have_negative_size(offsets) &&
           !ints_have_negative_size(mixeds_known(tensor_pad_high(pad))) &&
           slice_find_out_of_bounds(op_type(insert)->shape, offsets, sizes, strides) == NOT_FOUND;
}

// insert(pad(x, v) into fill(v)) = insert(x into fill(v)), further in by the low padding.
SHARED_PATTERN_WITH(insert_pad_into_fill, .root = "tensor.insert_slice") {
    PlOp *pad = operand_producer(op, TENSOR_SOURCE, &tensor_pad);
    PlValue *value = pad && keeps_rank(op) ? overwritten_value(op) : NULL;
    Ints strides = op_slice_statics(op, SLICE_STRIDES);
    if (!value || tensor_pad_value(pad) != value || list_contains(strides, DYNAMIC) ||
        op_operand(pad, TENSOR_SOURCE) == op_value(pad) || !source_may_fit(op, pad))
        return false;
    Slice slice = op_slice(op);
    Mixeds low = tensor_pad_low(pad);
    for (uint32_t i = 0; i < low.count; i++) {
        AffineExpr *shift = expr_mul(expr_symbol(0), expr_constant(strides.items[i]));
        list_set(&slice.offsets, i,
                 affine_folded_expr(builder, expr_add(shift, expr_symbol(1)),
                                    MIXEDS(low.items[i], slice.offsets.items[i])));
    }
    PlValue *source = op_operand(pad, TENSOR_SOURCE);
    slice.sizes = build_sizes(builder, source);
    op_replace_with(op,
                    tensor_build_insert_slice(builder, source, op_operand(op, TENSOR_DEST), slice));
    return true;
}
