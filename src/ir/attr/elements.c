#include "ir/attr/elements.h"

#include "ir/attr/dense.h"
#include "ir/diagnostic.h"
#include "support/checked.h"

bool dense_array_can_hold(PlType *element) {
    return (element->kind == TYPE_INTEGER || element->kind == TYPE_FLOAT) && element->width > 0 &&
           (element->width == 1 || element->width % 8 == 0);
}

void dense_array_push(Ints *words, PlType *element, Int bits) {
    if (element->kind != TYPE_FLOAT && element->width > 1 && !int_is_wide(bits)) {
        list_push(words, int_to_signed(bits));
        return;
    }
    for (uint32_t i = 0; i < words_for_width(bits.width); i++)
        list_push(words, (int64_t)int_words(&bits)[i]);
}

const char *sparse_check(PlType *type, PlAttr *indices, PlAttr *values) {
    Ints shape = indices->type->shape;
    uint32_t rank = type_rank(type);
    bool has_rows = shape.count == 2 ? shape.items[1] == rank : shape.count == 1 && rank == 1;
    if (!has_rows || type_rank(values->type) != 1 || values->type->shape.items[0] != shape.items[0])
        return str_format("indices of shape %s and values of shape %s do not fit %s",
                          ints_text(shape), ints_text(values->type->shape), type_text(type));
    Dense dense;
    dense_read(indices, &dense);
    int64_t count = dense.stride == 0 && shape.items[0] > 0 ? rank : dense.count;
    for (int64_t i = 0; i < count; i++) {
        uint64_t index = int_to_unsigned(dense_int(&dense, i));
        if (index >= (uint64_t)type->shape.items[i % rank])
            return str_format("sparse index #%" PRId64 " is outside %s", i / rank, type_text(type));
    }
    return NULL;
}

// Raw bytes

static bool is_packed(PlType *type) {
    return type->element->kind == TYPE_INTEGER && type->element->width == 1;
}

static PlAttr *unpack_bits(PlType *type, const uint8_t *packed, size_t size) {
    size_t count = (size_t)type_element_count(type);
    if (size == 1 && (packed[0] == 0 || packed[0] == UINT8_MAX))
        count = MIN(count, 1);
    else if (size != count / 8 + (count % 8 != 0))
        return NULL;
    uint8_t *bytes = scratch_allocate(count);
    for (size_t i = 0; i < count; i++)
        bytes[i] = packed[i / 8] >> (i % 8) & 1;
    return dense_from_bytes(type, bytes, count);
}

bool dense_raw_size_fits(PlType *type, size_t size) {
    size_t element_size = dense_element_size(type->element);
    int64_t count = type_element_count(type);
    int64_t full_size;
    return size == element_size ||
           (count != DYNAMIC && checked_mul(count, (int64_t)element_size, &full_size) &&
            (size_t)full_size == size);
}

PlAttr *dense_from_raw(PlType *type, Str raw) {
    const uint8_t *given = (const uint8_t *)raw.data;
    if (is_packed(type))
        return unpack_bits(type, given, raw.length);
    if (!dense_raw_size_fits(type, raw.length))
        return NULL;
    if (dense_bytes_are_normal(type->element, given, raw.length))
        return dense_from_bytes(type, given, raw.length);
    PlType *scalar = type->element->kind == TYPE_COMPLEX ? type->element->element : type->element;
    uint8_t *bytes = scratch_allocate(raw.length);
    for (size_t offset = 0; offset < raw.length; offset += dense_element_size(scalar))
        int_store(int_load(scalar->width, given + offset), bytes + offset);
    return dense_from_bytes(type, bytes, raw.length);
}

Str dense_raw(PlAttr *attr) {
    const uint8_t *bytes = dense_storage_bytes(attr->dense);
    size_t size = attr->dense->size;
    if (!is_packed(attr->type))
        return (Str){(const char *)bytes, size};
    if (attr->dense->is_splat)
        return (Str){bytes[0] ? "\xFF" : "", 1};
    uint8_t *packed = SCRATCH(uint8_t, (size + 7) / 8);
    for (size_t i = 0; i < size; i++)
        packed[i / 8] |= (uint8_t)(bytes[i] << (i % 8));
    return (Str){(const char *)packed, (size + 7) / 8};
}
