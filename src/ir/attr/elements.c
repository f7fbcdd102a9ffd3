#include "ir/attr/elements.h"

#include "ir/attr/dense.h"
#include "ir/diagnostic.h"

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
    for (int64_t i = 0; i < dense.count; i++) {
        uint64_t index = int_to_unsigned(dense_int(&dense, i));
        if (index >= (uint64_t)type->shape.items[i % rank])
            return str_format("sparse index #%" PRId64 " is outside %s", i / rank, type_text(type));
    }
    return NULL;
}
