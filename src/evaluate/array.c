#include "evaluate/array.h"

#include "evaluate/run.h"
#include "support/checked.h"

static const int64_t no_strides[HIGHEST_ARRAY_RANK];

// Storage

// An empty storage still has an address.
static size_t storage_size(const Storage *storage, size_t element_size) {
    return MAX((size_t)storage->count * element_size, 1);
}

static Storage *storage_create(PlRun *run, PlType *element, int64_t count) {
    Storage *storage = NEW(Storage);
    *storage = (Storage){1, count, dense_element_size(element)};
    vec_push(&run->interpreter->temporaries, storage);
    return storage;
}

void storage_release(Storage *storage) {
    if (--storage->references > 0)
        return;
    if (storage->constant)
        attr_release(storage->constant);
    else
        memory_free(storage->bytes, storage_size(storage, storage->element_size));
    memory_free(storage->written, storage_size(storage, 1));
    DELETE(storage);
}

// Making arrays

bool type_fits_array(PlType *type) {
    return type_is_shaped(type) && dense_can_hold(type->element) &&
           dense_element_size(type->element) > 0 && !type->encoding && !type_is_scalable(type) &&
           type_rank(type) <= HIGHEST_ARRAY_RANK;
}

static Ints lasting(Ints ints) {
    return ints.count > 0 ? attr_ints(attr_i64s(ints)) : NO_INTS;
}

Ints strides_in_order(Ints shape) {
    Ints strides = ints_repeat(1, shape.count);
    for (uint32_t i = shape.count; i > 1; i--) {
        // Only the strides of an array without elements can wrap.
        uint64_t stride = (uint64_t)strides.items[i - 1] * (uint64_t)shape.items[i - 1];
        list_set(&strides, i - 2, (int64_t)stride);
    }
    return strides;
}

bool array_check_shape(PlRun *run, PlType *element, Ints shape) {
    if (!dense_can_hold(element) || dense_element_size(element) == 0)
        return run_fail(run, "has elements that no constant can hold");
    if (shape.count > HIGHEST_ARRAY_RANK)
        return run_fail(run, "has too many dimensions");
    for (uint32_t i = 0; i < shape.count; i++) {
        if (shape.items[i] < 0)
            return run_fail(run, "has a negative size");
    }
    return true;
}

bool array_allocate(PlRun *run, PlType *element, Ints shape, Array *array) {
    if (!array_check_shape(run, element, shape))
        return false;
    PlType *type = type_tensor(shape, element, NULL);
    if (!dense_can_build(type))
        return run_fail(run, "needs a constant that is past the fold limit");
    Storage *storage = storage_create(run, element, type_element_count(type));
    storage->bytes = memory_allocate(storage_size(storage, storage->element_size));
    *array = (Array){element, type->shape, lasting(strides_in_order(shape)).items, 0, storage};
    return true;
}

bool array_blank(PlRun *run, PlType *element, Ints shape, Array *array) {
    if (!array_check_shape(run, element, shape) || !array_allocate(run, element, NO_INTS, array))
        return false;
    memset(array->storage->bytes, 0, array->storage->element_size);
    array->storage->written = memory_allocate_zeroed(1);
    *array = array_broadcast(array, shape);
    return true;
}

bool array_of_constant(PlRun *run, PlAttr *constant, Array *array) {
    Dense dense;
    if (!constant->type || !type_fits_array(constant->type) || !dense_read(constant, &dense))
        return false;
    bool is_splat = dense.stride == 0;
    Storage *storage = storage_create(run, dense.element, is_splat ? 1 : dense.count);
    storage->bytes = (uint8_t *)dense.bytes;
    storage->constant = constant;
    attr_retain(constant);
    Ints shape = constant->type->shape;
    const int64_t *strides = is_splat ? no_strides : lasting(strides_in_order(shape)).items;
    *array = (Array){dense.element, shape, strides, 0, storage};
    return true;
}

bool array_duplicate(PlRun *run, const Array *source, Array *copy) {
    Array original = *source;
    return array_allocate(run, original.element, original.shape, copy) &&
           array_copy(run, copy, &original);
}

bool array_make_writable(PlRun *run, Array *array) {
    const Storage *storage = array->storage;
    bool is_exclusive = storage->references == 1 && !storage->constant &&
                        storage->count == array_count(array) && array_is_contiguous(array);
    return is_exclusive || array_duplicate(run, array, array);
}

// The strides, if the two shapes differ only in dimensions of size 1.
static bool strides_around_units(const Array *source, Ints shape, Ints *strides) {
    uint32_t dim = 0;
    for (uint32_t i = 0; i < shape.count; i++) {
        while (dim < source->shape.count && source->shape.items[dim] == 1)
            dim++;
        bool is_unit = shape.items[i] == 1;
        if (!is_unit && (dim == source->shape.count || source->shape.items[dim] != shape.items[i]))
            return false;
        list_push(strides, is_unit ? 0 : source->strides[dim++]);
    }
    return true;
}

bool array_reshape(PlRun *run, const Array *source, Ints shape, Array *result) {
    int64_t count = 0;
    if (!array_check_shape(run, source->element, shape))
        return false;
    if (!ints_product(shape, &count) || count != array_count(source))
        return run_fail(run, "changes the number of elements");
    Array base = *source;
    Ints strides = {0};
    if (array_is_uniform(source)) {
        strides = ints_repeat(0, shape.count);
    } else if (!strides_around_units(source, shape, &strides)) {
        if (!array_is_contiguous(source) && source->storage->is_memory)
            return run_fail(run, "reshapes memory that has gaps");
        if (!array_is_contiguous(source) && !array_duplicate(run, source, &base))
            return false;
        strides = strides_in_order(shape);
    }
    *result = array_view(&base, shape, strides, base.offset);
    return true;
}

// Views

Array array_view(const Array *source, Ints shape, Ints strides, int64_t offset) {
    assert(shape.count == strides.count && shape.count <= HIGHEST_ARRAY_RANK);
    return (Array){source->element, lasting(shape), lasting(strides).items,
                   list_contains(shape, 0) ? 0 : offset, source->storage};
}

Array array_rearrange(const Array *source, Ints dims, Ints shape) {
    Ints strides = {0};
    for (uint32_t i = 0; i < dims.count; i++) {
        int64_t dim = dims.items[i];
        list_push(&strides, dim < 0 || source->shape.items[dim] == 1 ? 0 : source->strides[dim]);
    }
    return array_view(source, shape, strides, source->offset);
}

Array array_transpose(const Array *source, Ints permutation) {
    return array_rearrange(source, permutation, ints_permute(source->shape, permutation));
}

Array array_broadcast(const Array *source, Ints shape) {
    Ints dims = ints_repeat(-1, shape.count - source->shape.count);
    list_append(&dims, ints_iota(source->shape.count));
    return array_rearrange(source, dims, shape);
}

static bool run_of_indices_fits(int64_t first, int64_t count, int64_t step, int64_t size) {
    int64_t last = 0;
    if (count <= 0)
        return count == 0 && first >= 0 && first <= size;
    return checked_mul(count - 1, step, &last) && checked_add(first, last, &last) &&
           MIN(first, last) >= 0 && MAX(first, last) < size;
}

bool array_slice(PlRun *run, const Array *source, Ints offsets, Ints sizes, Ints strides,
                 Array *slice) {
    Ints shape = list_copy(source->shape), steps = {0};
    int64_t offset = source->offset;
    bool is_empty = list_contains(source->shape, 0);
    for (uint32_t i = 0; i < shape.count; i++) {
        int64_t first = i < offsets.count ? offsets.items[i] : 0;
        int64_t count = i < sizes.count ? sizes.items[i] : shape.items[i];
        int64_t step = i < strides.count ? strides.items[i] : 1;
        if (!run_of_indices_fits(first, count, step, shape.items[i]))
            return run_fail(run, OUT_OF_BOUNDS);
        list_set(&shape, i, count);
        list_push(&steps, count > 1 && !is_empty ? step * source->strides[i] : 0);
        offset += is_empty ? 0 : first * source->strides[i];
    }
    *slice = array_view(source, shape, steps, offset);
    return true;
}

bool array_part(PlRun *run, const Array *source, Ints position, Array *part) {
    *part = *source;
    for (uint32_t i = 0; i < position.count; i++) {
        if (position.items[i] < 0 || position.items[i] >= part->shape.items[0])
            return run_fail(run, OUT_OF_BOUNDS);
        part->shape = list_drop(part->shape, 1);
        part->offset += list_contains(part->shape, 0) ? 0 : position.items[i] * *part->strides;
        part->strides++;
    }
    return true;
}

// Elements

int64_t array_count(const Array *array) {
    int64_t count = 0;
    if (list_contains(array->shape, 0))
        return 0;
    return ints_product(array->shape, &count) ? count : DYNAMIC;
}

bool array_is_uniform(const Array *array) {
    for (uint32_t i = 0; i < array->shape.count; i++) {
        if (array->shape.items[i] > 1 && array->strides[i] != 0)
            return false;
    }
    return true;
}

bool array_is_contiguous(const Array *array) {
    int64_t stride = 1;
    for (uint32_t i = array->shape.count; i-- > 0;) {
        if (array->shape.items[i] > 1 && array->strides[i] != stride)
            return false;
        stride *= array->shape.items[i];
    }
    return true;
}

static bool are_all_set(const uint8_t *flags, Ints shape, const int64_t *strides) {
    if (shape.count == 0)
        return *flags;
    for (int64_t i = 0; i < (*strides == 0 ? 1 : shape.items[0]); i++) {
        if (!are_all_set(flags + i * *strides, list_drop(shape, 1), strides + 1))
            return false;
    }
    return true;
}

bool array_is_written(const Array *array) {
    Storage *storage = array->storage;
    if (list_contains(array->shape, 0))
        return true;
    if (storage->is_freed)
        return false;
    return !storage->written ||
           are_all_set(storage->written + array->offset, array->shape, array->strides);
}

bool array_check_written(PlRun *run, const Array *array) {
    return array_is_written(array) ||
           run_fail(run, array->storage->is_freed ? "reads memory that has been freed" : UNWRITTEN);
}

bool array_check_distinct(PlRun *run, const Array *array) {
    for (uint32_t i = 0; i < array->shape.count; i++) {
        if (array->shape.items[i] > 1 && array->strides[i] == 0 && array_count(array) != 0)
            return run_fail(run, "writes through a stride of zero");
    }
    return true;
}

bool array_check_memory(PlRun *run, const Array *array) {
    if (!array->storage->is_memory || array->storage->is_freed)
        return run_fail(run, "changes memory that is constant or freed");
    return array_check_distinct(run, array);
}

uint8_t *array_at(const Array *array, const int64_t *indices) {
    int64_t offset = 0;
    for (uint32_t i = 0; i < array->shape.count; i++)
        offset += indices[i] * array->strides[i];
    return array_first(array) + offset * (int64_t)array->storage->element_size;
}

static Placement flags_of(const Array *array) {
    return (Placement){array->storage->written + array->offset, array->strides};
}

void array_mark_written(const Array *array) {
    uint8_t yes = 1;
    if (!array->storage->written)
        return;
    // A view may show one element many times.
    Ints shape = list_copy(array->shape);
    for (uint32_t i = 0; i < shape.count; i++)
        list_set(&shape, i, array->strides[i] == 0 ? MIN(shape.items[i], 1) : shape.items[i]);
    copy_box(flags_of(array), (Placement){&yes, no_strides}, shape, 1);
}

bool array_copy(PlRun *run, const Array *to, const Array *from) {
    Storage *target = to->storage;
    if (!list_equal(to->shape, from->shape))
        return run_fail(run, SIZES_DIFFER);
    if (!run_spend_on_elements(run, array_count(to), 1))
        return false;
    copy_box((Placement){array_first(to), to->strides},
             (Placement){array_first(from), from->strides}, to->shape, target->element_size);
    if (array_is_written(from)) {
        array_mark_written(to);
        return true;
    }
    if (from->storage->is_freed)
        return array_check_written(run, from);
    if (!target->written)
        target->written =
            memset(memory_allocate(storage_size(target, 1)), 1, (size_t)target->count);
    copy_box(flags_of(to), flags_of(from), to->shape, 1);
    return true;
}
