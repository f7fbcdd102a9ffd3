// Constants with many elements.
//
// Elements lie in row-major order, little-endian, each in a whole number of bytes with its unused
// bits zero; an i1 takes a byte, and a complex number is its two parts. A constant whose elements
// are all equal is a splat, and stores one.
#pragma once

#include "ir/attr/counted.h"

struct DenseStorage {
    // Null until somebody reads a constant that was given as `hex`.
    _Atomic(const uint8_t *) bytes;
    size_t size;
    // Two checked digits for each byte, in the input, or null.
    const char *hex;
    bool is_splat;
    uint64_t hash; // of all of a large constant, or 0 until that is needed
};

// A named blob from the `{-# #-}` section of a file.
struct Resource {
    PlAttr *name;     // which another resource may have too: the printer tells them apart
    bool has_data;    // false if the blob is elided or missing
    bool is_borrowed; // its bytes lie in the input, at any address
    uint32_t alignment;
    DenseStorage data;
    atomic_uint references; // one for each attribute, and one for whoever made it
};

// The elements of a constant, ready to be read.
typedef struct Dense {
    PlType *element;
    const uint8_t *bytes;
    size_t element_size;
    size_t stride; // between elements: 0 in a splat
    int64_t count; // DYNAMIC for a splat whose count overflows
} Dense;

// Whether a dense constant can have such elements: numbers, or complex numbers.
bool dense_can_hold(PlType *element);
size_t dense_element_size(PlType *element);
// Whether a fold may build a constant of this type that is not a splat: its shape is static and
// not scalable, and its size is within the context's limit.
bool dense_can_build(PlType *type);

// `size` is that of all the elements, or of one for a splat. The bytes are copied.
PlAttr *dense_from_bytes(PlType *type, const void *bytes, size_t size);
// The same for bytes from memory_allocate(size), which it takes over.
PlAttr *dense_adopt_bytes(PlType *type, uint8_t *bytes, size_t size);
// The same for checked hex digits. With `can_borrow` they outlive the context, and a large
// constant is then neither decoded nor copied until it is read.
PlAttr *dense_from_hex(PlType *type, Str hex, bool can_borrow);

// An element is an integer or float attribute of the element type, or an array of two for a
// complex number. These give null if an element is anything else (poison, say), and
// dense_from_elements also if it may not build the type.
PlAttr *dense_splat(PlType *type, PlAttr *element);
PlAttr *dense_from_elements(PlType *type, Attrs elements);
// The elements of `source` under another type with as many. Null if they cannot be read.
PlAttr *dense_reshape(PlAttr *source, PlType *type);
// Element i of the result is element `positions[i]` of `source`. Null if it may not be built, or a
// position is outside the source.
PlAttr *dense_gather(const Dense *source, PlType *type, Ints positions);

// True for a dense constant, and for a resource whose data is there and has the right size. False
// for all else: null, poison, an elided resource.
bool dense_read(PlAttr *attr, Dense *dense);
const uint8_t *dense_storage_bytes(DenseStorage *storage);

static inline const uint8_t *dense_at(const Dense *dense, int64_t index) {
    assert(index >= 0 && (index < dense->count || dense->stride == 0));
    return dense->bytes + (size_t)index * dense->stride;
}

Int dense_int(const Dense *dense, int64_t index);
Float dense_float(const Dense *dense, int64_t index);
PlAttr *dense_element(const Dense *dense, int64_t index);
PlAttr *dense_load_element(PlType *type, const uint8_t *bytes);
// Whether the unused bits of each element are zero.
bool dense_bytes_are_normal(PlType *element, const uint8_t *bytes, size_t size);
// Writes an element's bytes. False if it is no element of that type.
bool dense_store_element(PlType *type, PlAttr *element, uint8_t *bytes);

static inline bool attr_is_splat(PlAttr *attr) {
    return attr_is(attr, ATTR_DENSE) && attr->dense->is_splat;
}

// The element of a splat, or null.
PlAttr *attr_splat_element(PlAttr *attr);

// A resource with no data yet, which the caller must release. `name` is a string.
Resource *resource_create(PlAttr *name);
void resource_release(Resource *resource);
// `hex` is checked, and is the blob without its alignment. See dense_from_hex for `can_borrow`.
void resource_set_hex(Resource *resource, uint32_t alignment, Str hex, bool can_borrow);
void resource_set_bytes(Resource *resource, uint32_t alignment, Str bytes, bool can_borrow);

// Whether `size` bytes from `a_offset` in one storage are those from `b_offset` in the other.
bool dense_ranges_equal(const DenseStorage *a, size_t a_offset, const DenseStorage *b,
                        size_t b_offset, size_t size);

// A constant of more bytes than this is counted.
enum { LARGEST_SMALL_CONSTANT = 64 << 10 };

// The unique constant with these elements. If it is new, it takes over the storage's bytes, which
// are from memory_allocate; if not, they are freed.
PlAttr *dense_intern_large(PlType *type, DenseStorage *storage);
// A dense constant or a resource of more bytes than that.
bool attr_is_large_constant(PlAttr *attr);
