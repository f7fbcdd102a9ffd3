// The bufferization dialect. A tensor and its buffer, or a buffer and its clone, may share their
// memory, so a specification takes a later write that would show this for undefined behaviour.
#include "machine.h"
#include "memory.h"

static void freeze(const Data *memref) {
    memref->buffer->is_read_only |= machine.is_specifying;
}

static Data *copy_to_buffer(const Run *run, const Data *source, Storage storage) {
    Data *memref = new_memref(result_type(run), source->shape, storage, run->op);
    assign(memref, source);
    return memref;
}

static void alloc_tensor(Run *run) {
    if (group_size(run, 1) > 0)
        give(run, take(run));
    else
        give(run,
             new_array(scalar_type(result_type(run)), take_mixed(run, shape_of(result_type(run)))));
}

static void to_tensor(Run *run) {
    const Data *memref = take(run);
    freeze(memref);
    give(run, copy_of(memref));
}

// The tensor may be used again, or have come from a buffer, unless this op is all that knows of it.
static void to_buffer(Run *run) {
    Data *memref = copy_to_buffer(run, take(run), STATIC);
    PlValue *tensor = pl_op_operand(run->op, 0);
    if (pl_op_attr(run->op, "read_only") || pl_value_op(tensor) ||
        pl_value_block(tensor) != pl_op_block(run->op) || pl_use_next(pl_value_first_use(tensor)))
        freeze(memref);
    give(run, memref);
}

static void clone(Run *run) {
    const Data *source = take(run);
    Data *memref = copy_to_buffer(run, source, HEAP);
    freeze(source);
    freeze(memref);
    give(run, memref);
}

static void materialize(Run *run) {
    Data *source = take(run);
    const Data *dest = take(run);
    require(dims_equal(source->shape, dest->shape), "the shapes differ");
    if (dest->kind == MEMREF)
        assign(dest, source);
    else
        give(run, source);
}

// It frees each owned buffer once, unless that is retained, and then says which of those are owned.
static void dealloc(Run *run) {
    int count = group_size(run, 0);
    Buffer **owned = NEW(Buffer *, count);
    for (int i = 0; i < count; i++)
        owned[i] = take(run)->buffer;
    for (int i = 0; i < count; i++)
        owned[i] = take_number(run) ? owned[i] : NULL;
    bool *stays = NEW(bool, count);
    while (operands_left(run) > 0) {
        const Buffer *retained = take(run)->buffer;
        bool is_owned = false;
        for (int i = 0; i < count; i++) {
            stays[i] |= owned[i] == retained;
            is_owned |= owned[i] == retained;
        }
        give(run, new_scalar((Value){{1}, is_owned}));
    }
    for (int i = 0; i < count; i++) {
        for (int earlier = 0; earlier < i; earlier++)
            stays[i] |= owned[earlier] == owned[i];
        if (owned[i] && !stays[i])
            free_buffer(owned[i]);
    }
}

const Semantics bufferization_ops[] = {
    {" bufferization.alloc_tensor ", alloc_tensor},
    {" bufferization.to_tensor ", to_tensor},
    {" bufferization.to_buffer ", to_buffer},
    {" bufferization.clone ", clone},
    {" bufferization.materialize_in_destination ", materialize},
    {" bufferization.dealloc ", dealloc},
    {0},
};
