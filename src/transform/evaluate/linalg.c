// The linalg dialect: structured ops as grids, and packing as a change of strides.
#include "dialect/linalg/pack.h"
#include "dialect/math/ops.h"
#include "transform/evaluate/methods.h"

static bool run_structured(PlRun *run, PlOp *op, void *user_data UNUSED) {
    IndexedOp indexed = {linalg_maps(op).items, op_body(op, 0)->last_op->operand_count};
    FOR_EACH_OP (inner, op_body(op, 0)) {
        if (!op_is(inner, &linalg_index))
            continue;
        uint32_t loop = (uint32_t)attr_int64(op_property(inner, LINALG_INDEX_DIM));
        list_push(&indexed.counters, (LoopCounter){op_value(inner), loop});
    }
    return run_indexed_op(run, &indexed);
}

const PlEvaluation structured_evaluation = {run_structured, fold_part_of_structured};

// Packing

// The packed array with each tile's dimension just after the one that counts the tiles, so that its
// elements are in the order of the plain array's. `padded` gets the plain shape in whole tiles.
static bool view_in_plain_order(PlRun *run, const Array *packed, Ints plain, Array *view,
                                Ints *padded) {
    Packing packing = op_packing(run->op);
    Ints tiles, order = {0};
    Ints statics = attr_ints(op_property(run->op, PACK_STATIC_TILES));
    if (!run_mixed_ints(run, statics, tiles_group(run->op), &tiles))
        return false;
    if (!list_equal(tiles, list_take_last(packed->shape, tiles.count)))
        return run_fail(run, SIZES_DIFFER);
    for (uint32_t dim = 0; dim < plain.count; dim++) {
        uint32_t tile = list_find(packing.tiled_dims, dim);
        int64_t size = packed->shape.items[packing.outer_places.items[dim]];
        list_push(&order, packing.outer_places.items[dim]);
        if (tile != NOT_FOUND)
            list_push(&order, plain.count + tile);
        bool fits = tile == NOT_FOUND
                        ? size == plain.items[dim]
                        : checked_mul(size, tiles.items[tile], &size) && size >= plain.items[dim];
        if (!fits)
            return run_fail(run, SIZES_DIFFER);
        list_push(padded, size);
    }
    *view = array_transpose(packed, order);
    return true;
}

static bool pad_to(PlRun *run, Array *array, Ints shape) {
    Range padding = op_group_range(run->op, PACK_PADDING);
    Array source = *array, filler, inside;
    if (padding.count == 0)
        return run_fail(run, "has partial tiles and no padding");
    if (!run_array(run, padding.start, &filler) ||
        !array_allocate(run, source.element, shape, array))
        return false;
    filler = array_broadcast(&filler, shape);
    return array_copy(run, array, &filler) &&
           array_slice(run, array, NO_INTS, source.shape, NO_INTS, &inside) &&
           array_copy(run, &inside, &source);
}

EVALUATION(pack) {
    Array plain, dest, packed, view;
    Ints padded = {0};
    return run_array(run, PACK_SOURCE, &plain) && run_array(run, PACK_DEST, &dest) &&
           array_allocate(run, dest.element, dest.shape, &packed) &&
           view_in_plain_order(run, &packed, plain.shape, &view, &padded) &&
           (list_equal(padded, plain.shape) || pad_to(run, &plain, padded)) &&
           array_reshape(run, &plain, view.shape, &plain) && array_copy(run, &view, &plain) &&
           run_give_array(run, 0, &packed);
}

EVALUATION(unpack) {
    Array packed, dest, plain;
    Ints padded = {0};
    return run_array(run, PACK_SOURCE, &packed) && run_array(run, PACK_DEST, &dest) &&
           view_in_plain_order(run, &packed, dest.shape, &plain, &padded) &&
           array_reshape(run, &plain, padded, &plain) &&
           array_slice(run, &plain, NO_INTS, dest.shape, NO_INTS, &plain) &&
           run_give_array(run, 0, &plain);
}

// Softmax, in the steps that MLIR decomposes it into: exp(x - max) / sum.

static Float element_at(const Array *row, int64_t index) {
    return number_load(row->element, array_at(row, &index)).real;
}

static bool softmax_of_row(const Array *in, const Array *out) {
    int64_t count = in->shape.items[0];
    Float greatest = float_largest(in->element->format, true);
    Float sum = float_zero(in->element->format, false);
    for (int64_t i = 0; i < count; i++)
        greatest = float_maxnum(element_at(in, i), greatest);
    for (int64_t i = 0; i < count; i++) {
        Number shifted, power;
        if (!float_sub(element_at(in, i), greatest, ROUND_NEAREST_EVEN, &shifted.real) ||
            !apply_library_function(&math_exp, &shifted, &power) ||
            !float_add(power.real, sum, ROUND_NEAREST_EVEN, &sum))
            return false;
        number_store(out->element, power, array_at(out, &i));
    }
    for (int64_t i = 0; i < count; i++) {
        Number share;
        if (!float_div(element_at(out, i), sum, ROUND_NEAREST_EVEN, &share.real))
            return false;
        number_store(out->element, share, array_at(out, &i));
    }
    return true;
}

EVALUATION(softmax) {
    enum { OPS_PER_ELEMENT = 5 };
    Array input, result, in_row, out_row;
    if (op->result_count == 0 || op_type(op)->element->kind != TYPE_FLOAT)
        return run_give_up(run, "gives no tensor of floats");
    if (!run_array(run, 0, &input) || !array_check_written(run, &input) ||
        !run_spend_on_elements(run, array_count(&input), OPS_PER_ELEMENT) ||
        !array_allocate(run, input.element, input.shape, &result))
        return false;
    int64_t dim = attr_int64(op_attr(op, "dimension"));
    Ints order = ints_iota(input.shape.count);
    list_remove(&order, dim);
    list_push(&order, dim);
    Array in = array_transpose(&input, order), out = array_transpose(&result, order);
    Ints rows = list_drop_last(in.shape, 1), point = ints_repeat(0, rows.count);
    for (bool has_row = array_count(&in) != 0; has_row;
         has_row = grid_next_point(rows, LIST_SLOTS(point))) {
        if (!array_part(run, &in, point, &in_row) || !array_part(run, &out, point, &out_row) ||
            !softmax_of_row(&in_row, &out_row))
            return run_fail(run, NO_RESULT);
    }
    return run_give_array(run, 0, &result);
}

const Attachment linalg_evaluations[] = {
    {&linalg_pack, &pack},
    {&linalg_unpack, &unpack},
    {&linalg_softmax, &softmax},
    {0},
};
