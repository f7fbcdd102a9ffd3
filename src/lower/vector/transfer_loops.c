// Transfers as sequences of smaller ones, each under a check of its bounds and its mask.
//
// A `state` is the value that the steps hand on: the tensor that is being written, or the vector
// that is being read. It is null where all goes through memory.
#include "dialect/affine/ops.h"
#include "ir/stack.h"
#include "lower/vector/to_scf.h"
#include "support/stack.h"

static Values state_values(PlValue *const *state) {
    return (Values){.items = state, .count = *state != NULL};
}

static PlValue *state_after(PlOp *op) {
    return op->result_count > 0 ? op_value(op) : NULL;
}

static PlValue *tensor_state(const Transfer *transfer) {
    return transfer->value && type_is_tensor(transfer->base->type) ? transfer->base : NULL;
}

static void yield_state(PlBuilder *builder, PlValue *state) {
    if (state)
        scf_build_yield(builder, VALUES(state));
}

static bool replace_with_state(PlOp *op, PlValue *state) {
    op_replace(op, state_values(&state));
    return true;
}

PlValue *build_lane_count(PlBuilder *builder, PlType *type, uint32_t dim) {
    PlValue *count = build_index_constant(builder, type->shape.items[dim]);
    if (!type->scalable.items[dim])
        return count;
    PlValue *vscale = BUILD_VALUE(builder, vector_vscale, .operands = NO_VALUES);
    return BUILD_VALUE(builder, arith_muli, .operands = VALUES(count, vscale));
}

PlOp *build_counted_loop(PlBuilder *builder, PlValue *count, PlValue *state) {
    PlValue *zero = build_index_constant(builder, 0), *one = build_index_constant(builder, 1);
    return scf_build_for(builder, zero, count, one, state_values(&state));
}

static PlValue *loop_index(PlOp *loop) {
    return block_argument(op_body(loop, SCF_BODY), 0);
}

static PlValue *loop_state(PlOp *loop) {
    return loop->result_count > 0 ? block_argument(op_body(loop, SCF_BODY), 1) : NULL;
}

// One row of a transfer

// The dimension of the base that the rows lie along, or NOT_FOUND if they are all the same.
static uint32_t row_dim(const Transfer *transfer) {
    AffineExpr *first = transfer->map.results.items[0];
    return first->kind == AFFINE_DIM ? (uint32_t)first->value : NOT_FOUND;
}

// Whether the mask has one lane for each row, or a row for each.
static bool mask_has_lane_per_row(const Transfer *transfer) {
    return transfer->mask && row_dim(transfer) != NOT_FOUND && type_rank(transfer->mask->type) == 1;
}

static bool mask_has_row_per_row(const Transfer *transfer) {
    return transfer->mask && row_dim(transfer) != NOT_FOUND && type_rank(transfer->mask->type) > 1;
}

static PlValue *build_row_index(PlBuilder *builder, const Transfer *transfer, PlValue *row) {
    AffineMap sum = affine_map_of(2, 0, EXPRS(expr_add(expr_dim(0), expr_dim(1))));
    PlValue *start = transfer->indices.items[row_dim(transfer)];
    return affine_build_apply(builder, sum, MIXEDS(mixed_value(start), mixed_value(row)));
}

// The transfer of one row. The caller gives it its value, and its row of the mask.
static Transfer build_row_transfer(PlBuilder *builder, const Transfer *transfer, PlValue *row,
                                   PlValue *state) {
    Transfer part = *transfer;
    part.indices = list_copy(transfer->indices);
    if (row_dim(transfer) != NOT_FOUND)
        list_set(&part.indices, row_dim(transfer), build_row_index(builder, transfer, row));
    part.vector = vector_drop_dims(transfer->vector, 1);
    part.map.results = list_drop(transfer->map.results, 1);
    part.in_bounds = list_drop(transfer->in_bounds, 1);
    if (mask_has_lane_per_row(transfer) || part.map.results.count == 0)
        part.mask = NULL;
    if (tensor_state(transfer))
        part.base = state;
    return part;
}

// Null if the mask does not decide on the row as a whole. A transfer that repeats one element has a
// mask of one lane, which counts for the rows of its last dimension.
static PlValue *build_row_is_on(PlBuilder *builder, const Transfer *transfer, PlValue *row) {
    if (mask_has_lane_per_row(transfer))
        return vector_build_extract_at(builder, transfer->mask, MIXEDS(mixed_value(row)));
    bool is_last = transfer->mask && transfer->map.results.count == 1;
    return is_last ? vector_build_extract(builder, transfer->mask, INTS(0)) : NULL;
}

// Opens an scf.if for a row that may be out of bounds or masked off, and makes `builder` insert
// into its first branch. Null if the row needs no check.
static PlOp *open_row_check(PlBuilder *builder, const Transfer *transfer, PlValue *row,
                            PlValue *state) {
    PlValue *condition = NULL;
    if (row_dim(transfer) != NOT_FOUND && !transfer->in_bounds.items[0]) {
        PlValue *size = build_folded_dim(builder, transfer->base, row_dim(transfer));
        // Without a sign, the index of the row cannot have wrapped.
        condition = build_cmpi(builder, CMPI_UGT, size, build_row_index(builder, transfer, row));
    }
    PlValue *is_on = build_row_is_on(builder, transfer, row);
    if (is_on)
        condition = condition ? build_bounded_mask(builder, condition, is_on) : is_on;
    if (!condition)
        return NULL;
    PlOp *check = scf_build_if(builder, value_types(state_values(&state)), condition, true);
    *builder = scf_body_builder(check, SCF_THEN);
    return check;
}

// Gives the state after the check: `done` if the row was moved, and `skipped` if not.
static PlValue *close_row_check(PlBuilder *builder, PlOp *check, PlValue *done, PlValue *skipped) {
    if (!check)
        return done;
    yield_state(builder, done);
    PlBuilder otherwise = scf_body_builder(check, SCF_ELSE);
    yield_state(&otherwise, skipped);
    *builder = builder_after(check);
    return state_after(check);
}

static bool can_split(PlOp *op, const Transfer *transfer, const ScfOptions *options) {
    PlType *vector = transfer->vector;
    return type_rank(vector) > options->target_rank && !vector_mask_around(op) &&
           (options->lowers_tensors || !type_is_tensor(transfer->base->type)) &&
           vector->element == transfer->base->type->element &&
           bools_count(list_drop_last(vector->scalable, options->target_rank)) == 0;
}

// Loops. A loop cannot index a vector's outer dimensions, so the vector and the mask lie in memory.

// The vector at `indices` of a memref of vectors.
typedef struct Slot {
    PlValue *memref;
    Values indices;
} Slot;

static Slot build_slot(PlOp *op, PlValue *after, PlType *vector) {
    PlBuilder builder = after ? builder_after(value_op(after))
                              : builder_at_start(stack_slot_home(op), op->location);
    PlType *type = type_memref(NO_INTS, vector, NULL, NULL);
    return (Slot){memref_build_allocation(&builder, &memref_alloca, type, NO_VALUES)};
}

// The same memory, with the first dimension of the vectors as the last of the memref.
static Slot build_slot_of_rows(PlBuilder *builder, Slot slot) {
    PlType *vector = slot.memref->type->element;
    Ints shape = list_copy(slot.memref->type->shape);
    list_push(&shape, vector->shape.items[0]);
    PlType *type = type_memref(shape, vector_drop_dims(vector, 1), NULL, NULL);
    slot.memref = BUILD_VALUE(builder, vector_type_cast, .operands = VALUES(slot.memref),
                              .types = TYPES(type));
    return slot;
}

static Slot slot_row(Slot slot, PlValue *row) {
    slot.indices = list_copy(slot.indices);
    list_push(&slot.indices, row);
    return slot;
}

static PlValue *build_slot_load(PlBuilder *builder, Slot slot) {
    return memref_build_load(builder, slot.memref, slot.indices);
}

// Moves the vector in `data`, with a loop for each of its first `depth` dimensions.
static PlValue *build_loops(PlBuilder *builder, const Transfer *transfer, uint32_t depth, Slot data,
                            Slot mask) {
    stack_check();
    if (depth == 0) {
        PlOp *move = vector_build_transfer(builder, transfer);
        if (transfer->value)
            return state_after(move);
        memref_build_store(builder, op_value(move), data.memref, data.indices);
        return NULL;
    }
    data = build_slot_of_rows(builder, data);
    if (mask_has_row_per_row(transfer))
        mask = build_slot_of_rows(builder, mask);
    PlOp *loop = build_counted_loop(builder, build_lane_count(builder, transfer->vector, 0),
                                    tensor_state(transfer));
    PlBuilder body = scf_body_builder(loop, SCF_BODY);
    PlValue *row = loop_index(loop), *state = loop_state(loop);
    PlOp *check = open_row_check(&body, transfer, row, state);
    Transfer part = build_row_transfer(&body, transfer, row, state);
    data = slot_row(data, row);
    if (mask_has_row_per_row(transfer))
        mask = slot_row(mask, row);
    if (part.value)
        part.value = build_slot_load(&body, data);
    if (part.mask)
        part.mask = build_slot_load(&body, mask);
    PlValue *done = build_loops(&body, &part, depth - 1, data, mask);
    if (check && !transfer->value) {
        PlBuilder otherwise = scf_body_builder(check, SCF_ELSE);
        PlValue *padding = vector_build_broadcast(&otherwise, transfer->padding, part.vector);
        memref_build_store(&otherwise, padding, data.memref, data.indices);
    }
    yield_state(&body, close_row_check(&body, check, done, state));
    return state_after(loop);
}

bool transfer_to_loops(PlBuilder *builder, PlOp *op, void *options) {
    Transfer transfer = vector_transfer_of(op);
    if (!can_split(op, &transfer, options))
        return false;
    uint32_t rank = ((const ScfOptions *)options)->target_rank;
    if (!stack_slot_home(op) || (rank == 0 && !lanes_are_addressable(transfer.vector)))
        return transfer_to_rows(builder, op, options);
    Slot data = build_slot(op, NULL, transfer.vector), mask = {0};
    if (transfer.mask) {
        mask = build_slot(op, data.memref, transfer.mask->type);
        memref_build_store(builder, transfer.mask, mask.memref, NO_VALUES);
        transfer.mask = build_slot_load(builder, mask);
    }
    if (transfer.value)
        memref_build_store(builder, transfer.value, data.memref, NO_VALUES);
    PlValue *state = build_loops(builder, &transfer, type_rank(transfer.vector) - rank, data, mask);
    return replace_with_state(op, transfer.value ? state : build_slot_load(builder, data));
}

// No loops

// Reads the part at `position` into the state, or writes the transfer's value.
static PlValue *build_last_step(PlBuilder *builder, Transfer *part, Ints position, PlValue *state) {
    bool is_one_lane = type_rank(part->vector) == 0;
    if (part->value) {
        if (is_one_lane)
            part->value = vector_build_broadcast(builder, part->value, part->vector);
        return state_after(vector_build_transfer(builder, part));
    }
    PlValue *read = op_value(vector_build_transfer(builder, part));
    if (is_one_lane)
        read = vector_build_extract(builder, read, NO_INTS);
    return vector_build_insert(builder, read, state, position);
}

static PlValue *build_rows(PlBuilder *builder, Transfer *transfer, uint32_t depth, Ints position,
                           PlValue *state) {
    stack_check();
    if (position.count == depth)
        return build_last_step(builder, transfer, position, state);
    for (int64_t i = 0; i < transfer->vector->shape.items[0]; i++) {
        PlValue *row = build_index_constant(builder, i);
        PlOp *check = open_row_check(builder, transfer, row, state);
        Transfer part = build_row_transfer(builder, transfer, row, state);
        part.value = build_row(builder, transfer->value, i);
        if (mask_has_row_per_row(transfer))
            part.mask = build_row(builder, transfer->mask, i);
        Ints inner = list_copy(position);
        list_push(&inner, i);
        state =
            close_row_check(builder, check, build_rows(builder, &part, depth, inner, state), state);
    }
    return state;
}

bool transfer_to_rows(PlBuilder *builder, PlOp *op, void *options) {
    Transfer transfer = vector_transfer_of(op);
    uint32_t depth = type_rank(transfer.vector) - ((const ScfOptions *)options)->target_rank;
    if (!can_split(op, &transfer, options) || unrolled_count(transfer.vector, depth) == 0)
        return false;
    PlValue *state = transfer.value
                         ? tensor_state(&transfer)
                         : vector_build_broadcast(builder, transfer.padding, transfer.vector);
    return replace_with_state(op, build_rows(builder, &transfer, depth, NO_INTS, state));
}

// A row whose elements do not lie next to each other is moved one element at a time.
bool transfer_to_elements(PlBuilder *builder, PlOp *op, void *options UNUSED) {
    Transfer transfer = vector_transfer_of(op);
    PlType *base = transfer.base->type;
    if (base->kind != TYPE_MEMREF || type_rank(transfer.vector) != 1 || vector_mask_around(op) ||
        base->element != transfer.vector->element ||
        (affine_map_is_minor_identity(transfer.map) && memref_has_unit_last_stride(base)))
        return false;
    PlValue *count = build_lane_count(builder, transfer.vector, 0);
    PlValue *padding =
        transfer.value ? NULL : vector_build_broadcast(builder, transfer.padding, transfer.vector);
    PlOp *loop = build_counted_loop(builder, count, padding);
    PlBuilder body = scf_body_builder(loop, SCF_BODY);
    PlValue *lane = loop_index(loop), *state = loop_state(loop), *done = NULL;
    Values indices = build_row_transfer(&body, &transfer, lane, NULL).indices;
    PlOp *check = open_row_check(&body, &transfer, lane, state);
    Mixeds position = MIXEDS(mixed_value(lane));
    if (transfer.value) {
        PlValue *element = vector_build_extract_at(&body, transfer.value, position);
        memref_build_store(&body, element, transfer.base, indices);
    } else {
        PlValue *element = memref_build_load(&body, transfer.base, indices);
        done = vector_build_insert_at(&body, element, state, position);
    }
    yield_state(&body, close_row_check(&body, check, done, state));
    return replace_with_state(op, state_after(loop));
}

// LLVM has no vector<[4]x2xT>, so a transpose that gives one is written a column of its source at a
// time.
bool transposed_write_to_loop(PlBuilder *builder, PlOp *op, void *options) {
    Transfer write = vector_transfer_of(op);
    PlOp *transpose = defining_op(write.value, &vector_transpose);
    if (!transpose || !list_equal(write.vector->scalable, LIST_OF(Bools, bool, true, false)) ||
        !affine_map_is_identity(write.map) || !transfer_is_in_bounds(&write) || write.mask ||
        vector_mask_around(op) ||
        (tensor_state(&write) && !((const ScfOptions *)options)->lowers_tensors))
        return false;
    PlValue *source = op_operand(transpose, VECTOR_SOURCE);
    Values rows = {0}, column = {0};
    for (int64_t i = 0; i < unrolled_count(source->type, 1); i++)
        list_push(&rows, build_row(builder, source, i));
    if (rows.count == 0)
        return false;
    PlOp *loop = build_counted_loop(builder, build_lane_count(builder, write.vector, 0),
                                    tensor_state(&write));
    PlBuilder body = scf_body_builder(loop, SCF_BODY);
    Transfer part = build_row_transfer(&body, &write, loop_index(loop), loop_state(loop));
    Mixeds position = MIXEDS(mixed_value(loop_index(loop)));
    for (uint32_t i = 0; i < rows.count; i++)
        list_push(&column, vector_build_extract_at(&body, rows.items[i], position));
    part.value =
        BUILD_VALUE(&body, vector_from_elements, .operands = column, .types = TYPES(part.vector));
    yield_state(&body, state_after(vector_build_transfer(&body, &part)));
    return replace_with_state(op, state_after(loop));
}
