// Making and reading constants with many elements.
#include "ir/attr/dense.h"

#include "ir/context.h"
#include "number/hex.h"
#include "support/checked.h"

bool dense_can_hold(PlType *element) {
    return type_is_number(element->kind == TYPE_COMPLEX ? element->element : element);
}

size_t dense_element_size(PlType *element) {
    if (element->kind == TYPE_COMPLEX)
        return 2 * dense_element_size(element->element);
    return ((size_t)element->width + 7) / 8;
}

// The size of all the elements, or false if that is not known.
static bool full_size(PlType *type, int64_t *size) {
    int64_t count = type_element_count(type);
    return count != DYNAMIC && dense_can_hold(type->element) &&
           checked_mul(count, (int64_t)dense_element_size(type->element), size);
}

bool dense_can_build(PlType *type) {
    int64_t size = 0;
    // Elements of no bytes still take time.
    return full_size(type, &size) && !type_is_scalable(type) &&
           (size_t)MAX(size, type_element_count(type)) <= current_context()->options.fold_limit;
}

// Making

static PlAttr *intern_small(PlType *type, const void *bytes, size_t size, bool is_splat) {
    DenseStorage storage = {.bytes = size > 0 ? bytes : "", .size = size, .is_splat = is_splat};
    return attr_intern(&(PlAttr){.kind = ATTR_DENSE, .type = type, .dense = &storage});
}

// Cuts the storage down to its first element if all are equal.
static void detect_splat(PlType *type, DenseStorage *storage) {
    size_t element_size = dense_element_size(type->element);
    if (storage->size == 0) {
        storage->is_splat = element_size == 0 && type_element_count(type) != 0;
    } else if (dense_ranges_equal(storage, 0, storage, element_size,
                                  storage->size - element_size)) {
        storage->is_splat = true;
        storage->size = element_size;
    }
}

PlAttr *dense_from_bytes(PlType *type, const void *bytes, size_t size) {
    DenseStorage storage = {.bytes = bytes, .size = size};
    detect_splat(type, &storage);
    if (storage.size <= LARGEST_SMALL_CONSTANT)
        return intern_small(type, bytes, storage.size, storage.is_splat);
    storage.bytes = memory_duplicate(bytes, storage.size);
    return dense_intern_large(type, &storage);
}

PlAttr *dense_adopt_bytes(PlType *type, uint8_t *bytes, size_t size) {
    DenseStorage storage = {.bytes = bytes, .size = size};
    detect_splat(type, &storage);
    if (!storage.is_splat && size > LARGEST_SMALL_CONSTANT)
        return dense_intern_large(type, &storage);
    PlAttr *attr = dense_from_bytes(type, bytes, storage.size);
    memory_free(bytes, size);
    return attr;
}

static uint8_t *decode(const char *digits, size_t size) {
    uint8_t *bytes = size > 0 ? memory_allocate(size) : NULL;
    hex_decode(digits, size, bytes);
    return bytes;
}

PlAttr *dense_from_hex(PlType *type, Str hex, bool can_borrow) {
    DenseStorage storage = {.hex = hex.data, .size = hex.length / 2};
    detect_splat(type, &storage);
    if (can_borrow && storage.size > LARGEST_SMALL_CONSTANT)
        return dense_intern_large(type, &storage);
    return dense_adopt_bytes(type, decode(hex.data, storage.size), storage.size);
}

bool dense_store_element(PlType *type, PlAttr *element, uint8_t *bytes) {
    if (type->kind == TYPE_COMPLEX) {
        PlType *part = type->element;
        return attr_is(element, ATTR_ARRAY) && element->elements.count == 2 &&
               dense_store_element(part, element->elements.items[0], bytes) &&
               dense_store_element(part, element->elements.items[1],
                                   bytes + dense_element_size(part));
    }
    if (!(attr_is(element, ATTR_INTEGER) || attr_is(element, ATTR_FLOAT)) || element->type != type)
        return false;
    int_store(element->kind == ATTR_FLOAT ? float_to_bits(element->real) : element->integer, bytes);
    return true;
}

PlAttr *dense_splat(PlType *type, PlAttr *element) {
    if (!type_has_static_shape(type) || !dense_can_hold(type->element))
        return NULL;
    size_t size = dense_element_size(type->element);
    uint8_t *bytes = scratch_allocate(size);
    if (!dense_store_element(type->element, element, bytes))
        return NULL;
    return dense_from_bytes(type, bytes, size);
}

PlAttr *dense_from_elements(PlType *type, Attrs elements) {
    if (!dense_can_build(type) || type_element_count(type) != elements.count)
        return NULL;
    size_t element_size = dense_element_size(type->element);
    uint8_t *bytes = scratch_allocate(element_size * elements.count);
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!dense_store_element(type->element, elements.items[i], bytes + i * element_size))
            return NULL;
    }
    return dense_from_bytes(type, bytes, element_size * elements.count);
}

PlAttr *dense_reshape(PlAttr *source, PlType *type) {
    Dense dense;
    if (!dense_read(source, &dense) || !type_has_static_shape(type))
        return NULL;
    if (dense.stride == 0)
        return dense_from_bytes(type, dense.bytes, dense.element_size);
    if (!dense_can_build(type) || type_element_count(type) != dense.count)
        return NULL;
    return dense_from_bytes(type, dense.bytes, dense.element_size * (size_t)dense.count);
}

PlAttr *dense_gather(const Dense *source, PlType *type, Ints positions) {
    if (!dense_can_build(type) || type_element_count(type) != positions.count)
        return NULL;
    size_t size = source->element_size;
    uint8_t *bytes = scratch_allocate(size * positions.count);
    for (uint32_t i = 0; i < positions.count; i++) {
        int64_t position = positions.items[i];
        if (position < 0 || (source->count != DYNAMIC && position >= source->count))
            return NULL;
        array_move(bytes + i * size, dense_at(source, position), size);
    }
    return dense_from_bytes(type, bytes, size * positions.count);
}

// Reading

const uint8_t *dense_storage_bytes(DenseStorage *storage) {
    const uint8_t *bytes = atomic_load_explicit(&storage->bytes, memory_order_acquire);
    if (LIKELY(bytes))
        return bytes;
    const uint8_t *decoded = decode(storage->hex, storage->size);
    if (atomic_compare_exchange_strong(&storage->bytes, &bytes, decoded))
        return decoded;
    memory_free(decoded, storage->size);
    return bytes;
}

bool dense_bytes_are_normal(PlType *element, const uint8_t *bytes, size_t size) {
    PlType *scalar = element->kind == TYPE_COMPLEX ? element->element : element;
    uint32_t last_bits = scalar->width % 8;
    for (size_t end = 0; last_bits > 0 && (end += dense_element_size(scalar)) <= size;) {
        if (bytes[end - 1] >> last_bits)
            return false;
    }
    return true;
}

static bool resource_is_readable(PlAttr *attr) {
    DenseStorage *data = &attr->resource->data;
    int64_t size = 0;
    return attr->resource->has_data && full_size(attr->type, &size) && (size_t)size == data->size &&
           dense_bytes_are_normal(attr->type->element, dense_storage_bytes(data), data->size);
}

bool dense_read(PlAttr *attr, Dense *dense) {
    DenseStorage *storage = NULL;
    if (attr_is(attr, ATTR_DENSE))
        storage = attr->dense;
    else if (attr_is(attr, ATTR_RESOURCE) && resource_is_readable(attr))
        storage = &attr->resource->data;
    else
        return false;
    size_t element_size = dense_element_size(attr->type->element);
    *dense = (Dense){
        .element = attr->type->element,
        .bytes = dense_storage_bytes(storage),
        .element_size = element_size,
        .stride = storage->is_splat ? 0 : element_size,
        .count = type_element_count(attr->type),
    };
    return true;
}

Int dense_int(const Dense *dense, int64_t index) {
    return int_load(dense->element->width, dense_at(dense, index));
}

Float dense_float(const Dense *dense, int64_t index) {
    return float_from_bits(dense->element->format, dense_int(dense, index));
}

PlAttr *dense_load_element(PlType *type, const uint8_t *bytes) {
    if (type->kind == TYPE_COMPLEX) {
        PlType *part = type->element;
        return attr_array(ATTRS(dense_load_element(part, bytes),
                                dense_load_element(part, bytes + dense_element_size(part))));
    }
    Int bits = int_load(type->width, bytes);
    if (type->kind == TYPE_FLOAT)
        return attr_float(float_from_bits(type->format, bits));
    return attr_integer(type, bits);
}

PlAttr *dense_element(const Dense *dense, int64_t index) {
    return dense_load_element(dense->element, dense_at(dense, index));
}

PlAttr *attr_splat_element(PlAttr *attr) {
    if (!attr_is_splat(attr))
        return NULL;
    return dense_load_element(attr->type->element, dense_storage_bytes(attr->dense));
}

// Resources

Resource *resource_create(PlAttr *name) {
    Resource *resource = NEW(Resource);
    resource->name = name;
    resource->references = 1;
    return resource;
}

static void free_data(Resource *resource) {
    if (resource->data.size > 0 && !resource->is_borrowed)
        memory_free(resource->data.bytes, resource->data.size);
}

void resource_release(Resource *resource) {
    if (--resource->references > 0)
        return;
    free_data(resource);
    DELETE(resource);
}

static void start_data(Resource *resource, uint32_t alignment, size_t size) {
    free_data(resource);
    resource->has_data = true;
    resource->is_borrowed = false;
    resource->alignment = alignment;
    resource->data = (DenseStorage){.bytes = size == 0 ? (const uint8_t *)"" : NULL, .size = size};
}

void resource_set_hex(Resource *resource, uint32_t alignment, Str hex, bool can_borrow) {
    start_data(resource, alignment, hex.length / 2);
    if (hex.length > 0 && can_borrow)
        resource->data.hex = hex.data;
    else if (hex.length > 0)
        resource->data.bytes = decode(hex.data, resource->data.size);
}

void resource_set_bytes(Resource *resource, uint32_t alignment, Str bytes, bool can_borrow) {
    start_data(resource, alignment, bytes.length);
    resource->is_borrowed = can_borrow;
    if (bytes.length > 0)
        resource->data.bytes =
            can_borrow ? (const void *)bytes.data : memory_duplicate(bytes.data, bytes.length);
}
