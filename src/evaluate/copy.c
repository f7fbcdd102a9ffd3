#include "evaluate/copy.h"

#include "ir/parallel.h"
#include "support/checked.h"

enum { TILE_SIDE = 64, BYTES_PER_TASK = 1 << 20 };

// The strides are in bytes.
typedef struct Axis {
    int64_t size, to, from;
} Axis;

// The axes go from the outermost to the innermost, and there are at least two.
typedef struct Copy {
    uint8_t *to;
    const uint8_t *from;
    size_t element_size;
    Axis axes[HIGHEST_ARRAY_RANK + 2];
    uint32_t axis_count;
    uint32_t split_axis;
    int64_t task_size; // along that axis
} Copy;

static ALWAYS_INLINE void copy_each(uint8_t *to, int64_t to_stride, const uint8_t *from,
                                    int64_t from_stride, int64_t count, size_t element_size) {
    for (int64_t i = 0; i < count; i++)
        memcpy(to + i * to_stride, from + i * from_stride, element_size);
}

// With a constant size, each memcpy becomes one load and one store.
void copy_row(uint8_t *to, int64_t to_stride, const uint8_t *from, int64_t from_stride,
              int64_t count, size_t element_size) {
    if (to_stride == (int64_t)element_size && from_stride == to_stride)
        memmove(to, from, (size_t)count * element_size);
    else if (element_size == sizeof(uint32_t))
        copy_each(to, to_stride, from, from_stride, count, sizeof(uint32_t));
    else if (element_size == sizeof(uint64_t))
        copy_each(to, to_stride, from, from_stride, count, sizeof(uint64_t));
    else if (element_size == sizeof(uint16_t))
        copy_each(to, to_stride, from, from_stride, count, sizeof(uint16_t));
    else if (element_size == sizeof(uint8_t))
        copy_each(to, to_stride, from, from_stride, count, sizeof(uint8_t));
    else
        copy_each(to, to_stride, from, from_stride, count, element_size);
}

// A tile goes through a buffer, so that memory is both read and written in runs. Read in place, its
// columns could all compete for one set of the cache.
static void turn_tile(uint8_t *to, const uint8_t *from, Axis rows, Axis columns,
                      size_t element_size) {
    int64_t size = (int64_t)element_size, column_size = rows.size * size;
    ScratchMark mark = scratch_mark();
    uint8_t *tile = scratch_allocate((size_t)(columns.size * column_size));
    for (int64_t i = 0; i < columns.size; i++)
        copy_row(tile + i * column_size, size, from + i * columns.from, rows.from, rows.size,
                 element_size);
    for (int64_t i = 0; i < rows.size; i++)
        copy_row(to + i * rows.to, columns.to, tile + i * size, column_size, columns.size,
                 element_size);
    scratch_release(mark);
}

// The last two axes, in tiles if reading runs across the rows.
static void copy_plane(uint8_t *to, const uint8_t *from, const Axis *axes, size_t element_size) {
    Axis rows = axes[0], columns = axes[1];
    if (rows.from == 0 || magnitude_of(rows.from) >= magnitude_of(columns.from)) {
        for (int64_t i = 0; i < rows.size; i++)
            copy_row(to + i * rows.to, columns.to, from + i * rows.from, columns.from, columns.size,
                     element_size);
        return;
    }
    for (int64_t top = 0; top < axes[0].size; top += TILE_SIDE) {
        rows.size = MIN(TILE_SIDE, axes[0].size - top);
        for (int64_t left = 0; left < axes[1].size; left += TILE_SIDE) {
            columns.size = MIN(TILE_SIDE, axes[1].size - left);
            turn_tile(to + top * rows.to + left * columns.to,
                      from + top * rows.from + left * columns.from, rows, columns, element_size);
        }
    }
}

static void copy_axes(uint8_t *to, const uint8_t *from, const Axis *axes, uint32_t count,
                      size_t element_size) {
    if (count == 2) {
        copy_plane(to, from, axes, element_size);
        return;
    }
    for (int64_t i = 0; i < axes->size; i++)
        copy_axes(to + i * axes->to, from + i * axes->from, axes + 1, count - 1, element_size);
}

static bool copy_share(void *data, uint32_t index) {
    Copy copy = *(const Copy *)data;
    Axis *axis = &copy.axes[copy.split_axis];
    int64_t start = index * copy.task_size;
    axis->size = MIN(copy.task_size, axis->size - start);
    copy_axes(copy.to + start * axis->to, copy.from + start * axis->from, copy.axes,
              copy.axis_count, copy.element_size);
    return true;
}

// Writing goes in the order of addresses.
static void add_axis(Copy *copy, Axis axis) {
    uint32_t place = copy->axis_count++;
    for (; place > 0 && magnitude_of(copy->axes[place - 1].to) < magnitude_of(axis.to); place--)
        copy->axes[place] = copy->axes[place - 1];
    copy->axes[place] = axis;
}

static void merge_adjacent_axes(Copy *copy) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < copy->axis_count; i++) {
        Axis axis = copy->axes[i];
        const Axis *outer = kept > 0 ? &copy->axes[kept - 1] : NULL;
        if (outer && outer->to == axis.to * axis.size && outer->from == axis.from * axis.size)
            axis.size *= copy->axes[--kept].size;
        copy->axes[kept++] = axis;
    }
    copy->axis_count = kept;
}

// The axis along which reading is closest goes next to the one along which writing is.
static void choose_plane(Copy *copy) {
    for (; copy->axis_count < 2; copy->axis_count++) {
        copy->axes[1] = copy->axes[0];
        copy->axes[0] = (Axis){.size = 1};
    }
    Axis *rows = &copy->axes[copy->axis_count - 2];
    for (Axis *axis = copy->axes; axis < rows; axis++) {
        if (axis->from != 0 && magnitude_of(axis->from) < magnitude_of(rows->from))
            SWAP(*axis, *rows);
    }
}

void copy_box(Placement to, Placement from, Ints shape, size_t element_size) {
    assert(shape.count <= HIGHEST_ARRAY_RANK);
    Copy copy = {.to = to.first, .from = from.first, .element_size = element_size};
    int64_t size = (int64_t)element_size, bytes = size;
    if (list_contains(shape, 0))
        return;
    for (uint32_t i = 0; i < shape.count; i++) {
        bytes *= shape.items[i];
        if (shape.items[i] > 1)
            add_axis(&copy, (Axis){shape.items[i], to.strides[i] * size, from.strides[i] * size});
    }
    merge_adjacent_axes(&copy);
    choose_plane(&copy);
    while (copy.axes[copy.split_axis].size == 1 && copy.split_axis + 1 < copy.axis_count)
        copy.split_axis++;
    int64_t length = copy.axes[copy.split_axis].size;
    copy.task_size = MAX(BYTES_PER_TASK / MAX(bytes / length, 1), 1);
    if (copy.split_axis + 2 >= copy.axis_count)
        copy.task_size = MAX(copy.task_size, TILE_SIDE);
    parallel_for((uint32_t)((length + copy.task_size - 1) / copy.task_size), copy_share, &copy);
}
