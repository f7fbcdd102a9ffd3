// Buffers of bytes, and memrefs as views of them. Memory that nothing has written holds poison.
#pragma once

#include "data.h"

typedef enum Storage { HEAP, STACK, STATIC } Storage;

typedef struct Byte {
    uint8_t bits;
    bool is_defined;
    uint32_t written_at; // by the clock of the parallel loops
} Byte;

struct Buffer {
    Storage storage;
    bool is_freed;
    bool is_read_only;
    int64_t size;
    int64_t address;
    Byte *bytes;
    PlOp *maker;
    Buffer *below; // on the stack
};

void reset_memory(void);

// The bytes that a scalar takes.
int64_t size_of(Type type);
Buffer *new_buffer(int64_t size, Storage storage, PlOp *maker);
void free_buffer(Buffer *buffer);
Value load(Buffer *buffer, int64_t place, Type type);
void store(Buffer *buffer, int64_t place, Value value);
// For an atomic op: makes what other trips have written at a place safe to touch.
void synchronize(const Data *memref);

Buffer *stack_top(void);
void restore_stack(Buffer *top);

// A trip of a parallel loop may not touch what another trip has written.
void enter_parallel_loop(void);
void start_trip(void);
void leave_parallel_loop(void);

// A view of no buffer yet, with the layout of the type. Where that is dynamic, `gap` times as much
// room is left as is needed, and the offset is `gap - 1`.
Data *lay_out(PlType *type, Dims shape, int64_t gap);
// The bytes that such a view reaches.
int64_t extent_of(const Data *memref);
Data *new_memref(PlType *type, Dims shape, Storage storage, PlOp *maker);
// Checks the static offset and strides of a type. A stride that nothing depends on becomes the
// type's.
Data *with_layout_of(const Data *memref, PlType *type);
