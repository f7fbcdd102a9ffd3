// Inserting constants into a constant. A large one is not copied for each insert of a run: those
// before the last wait, and the last makes all their changes to one copy.
#include "dialect/vector/common.h"

static PlValue *dest_of(PlOp *op) {
    return op_operand(op, VECTOR_INSERT_DEST);
}

// Writing

typedef struct Lanes {
    PlType *type;
    size_t size; // of each
    uint8_t *bytes;
} Lanes;

static bool copy_lanes(PlAttr *constant, Lanes *lanes) {
    Dense dense;
    if (!dense_read(constant, &dense) || !dense_can_build(constant->type))
        return false;
    size_t size = dense.element_size;
    *lanes = (Lanes){constant->type, size, scratch_allocate((size_t)dense.count * size + 1)};
    for (int64_t lane = 0; lane < dense.count; lane++)
        memcpy(lanes->bytes + (size_t)lane * size, dense_at(&dense, lane), size);
    return true;
}

// One element, as a splat, or the elements of a constant.
static bool read_part(PlAttr *part, PlType *element, Dense *dense) {
    return part &&
           (dense_read(part, dense) ||
            dense_read(dense_splat(type_vector(NO_INTS, element), constant_as_lane(part, element)),
                       dense));
}

static bool write_box(Lanes lanes, Box box, PlAttr *part) {
    Dense inserted;
    if (!read_part(part, lanes.type->element, &inserted))
        return false;
    int64_t *indices = SCRATCH(int64_t, box.sizes.count + 1);
    int64_t next = 0;
    do {
        int64_t lane = 0;
        for (uint32_t dim = 0; dim < box.sizes.count; dim++)
            lane = lane * lanes.type->shape.items[dim] + box.offsets.items[dim] + indices[dim];
        memcpy(lanes.bytes + (size_t)lane * lanes.size, dense_at(&inserted, next++), lanes.size);
    } while (next_indices(box.sizes, indices));
    return true;
}

// Runs

static PlAttr *inserted_constant(PlOp *op) {
    return value_constant(op_operand(op, VECTOR_INSERT_VALUE));
}

// An insert of the same kind as `like`, of a constant at a known place, with one use.
static bool is_in_run(PlOp *op, const PlOp *like) {
    Ints position;
    Dense part;
    return op && op->info == like->info && value_has_one_use(op_value(op)) &&
           (!op_is(op, &vector_insert) || static_position(op, &position)) &&
           read_part(inserted_constant(op), op_type(op)->element, &part);
}

static bool run_goes_on_after(PlOp *op) {
    PlUse *use = op_value(op)->first_use;
    return is_in_run(op, op) && use_index(use) == VECTOR_INSERT_DEST && is_in_run(use->owner, op);
}

// The inserts before the last one, newest first. On a cycle, the run would go on after the last.
static Ops run_before(PlOp *last) {
    Ops run = {0};
    for (PlOp *op = last; is_in_run(op = value_op(dest_of(op)), last) && op != last;)
        list_push(&run, op);
    return run;
}

static Box box_of(PlOp *op) {
    if (!op_is(op, &vector_insert))
        return inserted_box(op);
    Ints position = op_ints(op, VECTOR_POSITION);
    return box_in(op_type(op), position, ints_repeat(1, position.count));
}

PlAttr *constant_after_insert(PlOp *op, PlAttr *dest, Box box, PlAttr *part) {
    Ops run = {0};
    if (type_element_count(op_type(op)) > MOST_LANES_TO_COPY) {
        if (dest == value_constant(dest_of(op)) && run_goes_on_after(op))
            return NULL;
        run = dest ? run : run_before(op);
    }
    Lanes lanes;
    if (!copy_lanes(run.count > 0 ? value_constant(dest_of(list_last(run))) : dest, &lanes))
        return NULL;
    for (uint32_t i = run.count; i-- > 0;)
        write_box(lanes, box_of(run.items[i]), inserted_constant(run.items[i]));
    if (!write_box(lanes, box, part))
        return NULL;
    return dense_from_bytes(lanes.type, lanes.bytes,
                            (size_t)type_element_count(lanes.type) * lanes.size);
}
