// Moving elements between strided layouts, at the speed of memory.
#pragma once

#include "support/list.h"

enum { HIGHEST_ARRAY_RANK = 64 };

// Where the elements of a box lie: the first one, and the elements between neighbours.
typedef struct Placement {
    uint8_t *first;
    const int64_t *strides;
} Placement;

// No two elements of `to` may coincide, and none may be an element of `from`. A large copy uses
// all threads.
void copy_box(Placement to, Placement from, Ints shape, size_t element_size);

// One row. The strides are in bytes.
void copy_row(uint8_t *to, int64_t to_stride, const uint8_t *from, int64_t from_stride,
              int64_t count, size_t element_size);
