// The tensors, vectors and memrefs of a running program. An array is a strided view of a storage,
// so a transpose, a broadcast or a slice moves nothing until somebody needs the elements in order.
#pragma once

#include "evaluate/copy.h"
#include "ir/attr/dense.h"
#include "pleat/evaluate.h"

typedef struct Storage {
    uint32_t references;
    int64_t count;
    size_t element_size;
    uint8_t *bytes;
    PlAttr *constant; // the owner of the bytes, which are then read-only; or null
    // A byte for each element that says whether it has been written, or null if all have.
    uint8_t *written;
    // Of a memref that the program has allocated: its views all see each write.
    bool is_memory;
    bool is_freed;
} Storage;

// The lists last as long as the context. The offset and the strides count elements.
typedef struct Array {
    PlType *element;
    Ints shape;
    const int64_t *strides;
    int64_t offset;
    Storage *storage;
} Array;

void storage_release(Storage *storage);

// Whether the values of a type are arrays.
bool type_fits_array(PlType *type);

// Making arrays. A new storage lasts until the run ends, unless somebody retains it. The calls
// that return false have made the run fail.

// That there can be such an array.
bool array_check_shape(PlRun *run, PlType *element, Ints shape);
// Its elements are in row-major order, and the caller must write them all.
bool array_allocate(PlRun *run, PlType *element, Ints shape, Array *array);
// No element is written.
bool array_blank(PlRun *run, PlType *element, Ints shape, Array *array);
// False, which is no failure, if the elements cannot be read.
bool array_of_constant(PlRun *run, PlAttr *constant, Array *array);
// A copy in row-major order.
bool array_duplicate(PlRun *run, const Array *source, Array *copy);
// Makes a tensor or a vector safe to write, by copying it unless the run has its only reference.
bool array_make_writable(PlRun *run, Array *array);
// The same elements, in row-major order, with another shape.
bool array_reshape(PlRun *run, const Array *source, Ints shape, Array *result);

// Views

Ints strides_in_order(Ints shape);
Array array_view(const Array *source, Ints shape, Ints strides, int64_t offset);
// Dimension i of the result is dimension dims[i] of the source, or a new one where that is -1. A
// dimension of size 1 is stretched.
Array array_rearrange(const Array *source, Ints dims, Ints shape);
Array array_transpose(const Array *source, Ints permutation);
// The source's dimensions become the last ones.
Array array_broadcast(const Array *source, Ints shape);
// The lists may be shorter than the rank, and the rest is then taken whole. Empty `strides` are 1.
bool array_slice(PlRun *run, const Array *source, Ints offsets, Ints sizes, Ints strides,
                 Array *slice);
// What is at a position in the leading dimensions.
bool array_part(PlRun *run, const Array *source, Ints position, Array *part);

// Elements

// DYNAMIC on overflow.
int64_t array_count(const Array *array);
// Whether one stored element stands for all.
bool array_is_uniform(const Array *array);
// Whether the elements are neighbours in row-major order.
bool array_is_contiguous(const Array *array);
bool array_is_written(const Array *array);
// The same, as a condition of the run.
bool array_check_written(PlRun *run, const Array *array);

// That a slice shows no element twice, and so may be written.
bool array_check_distinct(PlRun *run, const Array *array);
// That a memref may be written.
bool array_check_memory(PlRun *run, const Array *array);

static inline uint8_t *array_first(const Array *array) {
    return array->storage->bytes + array->offset * (int64_t)array->storage->element_size;
}

// The indices must be in bounds.
uint8_t *array_at(const Array *array, const int64_t *indices);

// The shapes are equal, and `to` is writable. What is unwritten in `from` becomes so in `to`.
bool array_copy(PlRun *run, const Array *to, const Array *from);
// For elements that the caller writes by itself.
void array_mark_written(const Array *array);
