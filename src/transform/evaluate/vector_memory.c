// The vector ops that read and write tensors and memrefs, lane by lane, and vector.mask.
#include "transform/evaluate/vector.h"

// Moves the lanes of `vector` from or to `base`. A lane that is off is left as it is.
typedef struct LaneAccess {
    bool is_write;
    Array base, vector;
    Ints origin;
    Ints base_dims;    // along which each dimension of the vector runs, or -1
    Bools may_leave;   // for each of those, whether lanes past the end are off, and not undefined
    const Array *mask; // with the vector's shape, or null
    const Array *offsets; // in place of `base_dims`: each lane's distance in the last dimension
    bool is_compressed;   // in place of `base_dims`: the lanes that are on are neighbours
} LaneAccess;

// False if the lane is off.
static bool find_position(const LaneAccess *access, const int64_t *lane, Ints *position) {
    for (uint32_t i = 0; i < access->base_dims.count; i++) {
        int64_t dim = access->base_dims.items[i], index = 0;
        if (dim < 0)
            continue;
        if (!checked_add(position->items[dim], lane[i], &index))
            index = -1;
        if (access->may_leave.count > 0 && access->may_leave.items[i] &&
            index >= access->base.shape.items[dim])
            return false;
        list_set(position, dim, index);
    }
    return true;
}

static void move_along_row(Ints *position, int64_t distance) {
    int64_t index = 0;
    list_set(position, position->count - 1,
             checked_add(list_last(*position), distance, &index) ? index : -1);
}

static bool access_lane(PlRun *run, const LaneAccess *access, Ints lane, int64_t lanes_on) {
    Ints position = list_copy(access->origin);
    if (!find_position(access, lane.items, &position))
        return true;
    if (access->offsets) {
        Datum offset = datum_load(access->offsets->element, array_at(access->offsets, lane.items));
        int64_t distance = 0;
        if (!datum_as_int64(&offset, &distance))
            return run_fail(run, OUT_OF_BOUNDS);
        move_along_row(&position, distance);
    } else if (access->is_compressed) {
        move_along_row(&position, lanes_on);
    }
    Array there, here;
    return array_part(run, &access->base, position, &there) &&
           array_part(run, &access->vector, lane, &here) &&
           (access->is_write ? array_copy(run, &there, &here) : array_copy(run, &here, &there));
}

static bool access_lanes(PlRun *run, const LaneAccess *access) {
    Ints shape = access->vector.shape, lane = ints_repeat(0, shape.count);
    if (access->base.element != access->vector.element ||
        ((access->offsets || access->is_compressed) && access->origin.count == 0))
        return run_give_up(run, "accesses other elements than its vector has");
    if ((access->mask && !array_check_written(run, access->mask)) ||
        (access->offsets && !array_check_written(run, access->offsets)) ||
        !run_spend(run, (uint64_t)array_count(&access->vector)))
        return false;
    int64_t lanes_on = 0;
    do {
        ScratchMark mark = scratch_mark();
        bool is_on = !access->mask || *array_at(access->mask, lane.items);
        if (is_on && !access_lane(run, access, lane, lanes_on++))
            return false;
        scratch_release(mark);
    } while (grid_next_point(shape, LIST_SLOTS(lane)));
    const Array *result = access->is_write ? &access->base : &access->vector;
    return run->op->result_count == 0 || run_give_array(run, 0, result);
}

// `base` is an operand, and the group after it has the indices. The operand `value` is written, or
// fills the lanes that are not read; NOT_FOUND leaves those unwritten.
static bool begin_access(PlRun *run, uint32_t base, uint32_t value, LaneAccess *access) {
    PlOp *op = run->op;
    if (!run_ints(run, op_group_range(op, base + 1), &access->origin))
        return false;
    if (access->is_write)
        return run_array(run, value, &access->vector) && writable_operand(run, base, &access->base);
    access->base = *operand_array(run, base);
    Array filler;
    bool has_filler = value != NOT_FOUND && !attr_is_poison(value_constant(op_operand(op, value)));
    if (!(has_filler ? run_array(run, value, &filler)
                     : array_blank(run, op_type(op)->element, NO_INTS, &filler)))
        return false;
    filler = array_broadcast(&filler, op_type(op)->shape);
    return array_duplicate(run, &filler, &access->vector);
}

static uint32_t operand_of_group(const PlOp *op, uint32_t group) {
    return op_group_range(op, group).start;
}

// A transfer's mask has the dimensions that are not broadcast, in the order of the base's.
static Array mask_by_lanes(const Array *mask, Ints base_dims, Ints shape) {
    Ints dims = {0};
    for (uint32_t i = 0; i < base_dims.count; i++) {
        int64_t place = base_dims.items[i] < 0 ? -1 : 0;
        for (uint32_t j = 0; j < base_dims.count && place >= 0; j++)
            place += base_dims.items[j] >= 0 && base_dims.items[j] < base_dims.items[i];
        list_push(&dims, place);
    }
    return array_rearrange(mask, dims, shape);
}

VECTOR_EVALUATION(transfer) {
    Transfer parts = vector_transfer_of(op);
    LaneAccess access = {op_is(op, &vector_transfer_write)};
    uint32_t base = access.is_write ? TRANSFER_WRITE_BASE : TRANSFER_READ_BASE;
    uint32_t value =
        access.is_write ? TRANSFER_WRITE_VALUE : operand_of_group(op, TRANSFER_READ_PADDING);
    if (!begin_access(run, base, value, &access))
        return false;
    access.base_dims = affine_map_result_dims(parts.map);
    for (uint32_t i = 0; i < access.base_dims.count; i++)
        list_push(&access.may_leave, i >= parts.in_bounds.count || !parts.in_bounds.items[i]);
    Array lanes_on;
    mask = parts.mask ? operand_array(run, op->operand_count - 1) : mask;
    if (mask) {
        lanes_on = mask_by_lanes(mask, access.base_dims, access.vector.shape);
        access.mask = &lanes_on;
    }
    return access_lanes(run, &access);
}

// The vector runs along the last dimensions of the base.
static bool access_last_dims(PlRun *run, LaneAccess *access) {
    uint32_t rank = access->vector.shape.count;
    for (uint32_t i = 0; i < rank; i++) {
        int64_t dim = (int64_t)access->origin.count - rank + i;
        if (dim < 0 && access->vector.shape.items[i] > 1)
            return run_fail(run, OUT_OF_BOUNDS);
        list_push(&access->base_dims, MAX(dim, -1));
    }
    return access_lanes(run, access);
}

VECTOR_EVALUATION(load_or_store) {
    LaneAccess access = {op_is(op, &vector_store)};
    return (access.is_write ? begin_access(run, VECTOR_STORE_BASE, VECTOR_STORE_VALUE, &access)
                            : begin_access(run, VECTOR_LOAD_BASE, NOT_FOUND, &access)) &&
           access_last_dims(run, &access);
}

// The last operands are the offsets, if there are any, the mask and the value.
VECTOR_EVALUATION(masked_access) {
    uint32_t value = op->operand_count - 1;
    LaneAccess access = {
        .is_write = op_is(op, &vector_maskedstore) || op_is(op, &vector_compressstore) ||
                    op_is(op, &vector_scatter),
        .mask = operand_array(run, value - 1),
        .is_compressed = op_is(op, &vector_expandload) || op_is(op, &vector_compressstore),
    };
    if (op_is(op, &vector_gather) || op_is(op, &vector_scatter))
        access.offsets = operand_array(run, value - 2);
    return begin_access(run, MASKED_BASE, value, &access) &&
           (access.offsets || access.is_compressed ? access_lanes(run, &access)
                                                   : access_last_dims(run, &access));
}

static bool takes_mask(const PlOp *op) {
    return op_is(op, &vector_transfer_read) || op_is(op, &vector_transfer_write) ||
           op_is(op, &vector_reduction) || op_is(op, &vector_multi_reduction) ||
           op_is(op, &vector_contract) || op_is(op, &vector_outerproduct);
}

// vector.mask runs the op inside it with the mask as `user_data`.
EVALUATION(apply_mask) {
    PlOp *masked = vector_masked_op(op);
    const PlEvaluation *own = masked ? op_evaluation(masked) : NULL;
    Array mask;
    if (!own || !takes_mask(masked) || op->operand_count > MASK_PASSTHRU)
        return run_give_up(run, "masks no op that can be evaluated, or has a passthru");
    if (!run_array(run, MASK_MASK, &mask) || !run_enter(run))
        return false;
    uint64_t passed_over = run->interpreter->passed_over;
    bool has_run = run_nested_op_as(run, masked, &(PlEvaluation){own->run, .user_data = &mask});
    run_leave(run);
    if (has_run && run->interpreter->passed_over > passed_over)
        return run_give_up(run, "masks an op whose results are not known");
    for (uint32_t i = 0; has_run && i < op->result_count; i++)
        run_give(run, i, run_value(run, op_result(masked, i)));
    return has_run;
}

const Attachment vector_memory_evaluations[] = {
    {&vector_transfer_read, &transfer},   {&vector_transfer_write, &transfer},
    {&vector_load, &load_or_store},       {&vector_store, &load_or_store},
    {&vector_maskedload, &masked_access}, {&vector_maskedstore, &masked_access},
    {&vector_expandload, &masked_access}, {&vector_compressstore, &masked_access},
    {&vector_gather, &masked_access},     {&vector_scatter, &masked_access},
    {&vector_mask, &apply_mask},          {0},
};
