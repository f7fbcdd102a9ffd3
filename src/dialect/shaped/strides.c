// The strides and the offset of a memref type.
#include "dialect/shaped/strides.h"

#include "ir/affine/map.h"
#include "support/stack.h"

int64_t size_add(int64_t a, int64_t b) {
    int64_t sum;
    return a != DYNAMIC && b != DYNAMIC && checked_add(a, b, &sum) ? sum : DYNAMIC;
}

int64_t size_mul(int64_t a, int64_t b) {
    if (a == 0 || b == 0)
        return 0;
    int64_t product;
    return a != DYNAMIC && b != DYNAMIC && checked_mul(a, b, &product) ? product : DYNAMIC;
}

bool ints_have_negative_size(Ints sizes) {
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (sizes.items[i] < 0 && sizes.items[i] != DYNAMIC)
            return true;
    }
    return false;
}

Ints row_major_strides(Ints shape) {
    int64_t *strides = SCRATCH(int64_t, shape.count);
    int64_t stride = 1;
    for (uint32_t i = shape.count; i-- > 0;) {
        strides[i] = stride;
        // Outside an empty dimension any stride will do, so the type promises none.
        stride = shape.items[i] > 0 ? size_mul(stride, shape.items[i]) : DYNAMIC;
    }
    return (Ints){.items = strides, .count = shape.count};
}

// Adds `factor * expr` to the strides and the offset. A symbol counts as unknown.
static bool add_layout_terms(AffineExpr *expr, int64_t factor, int64_t *strides, int64_t *offset) {
    stack_check();
    switch (expr->kind) {
    case AFFINE_DIM:
        strides[expr->value] = size_add(strides[expr->value], factor);
        return true;
    case AFFINE_CONSTANT:
        *offset = size_add(*offset, size_mul(expr->value, factor));
        return true;
    case AFFINE_SYMBOL:
        *offset = DYNAMIC;
        return true;
    case AFFINE_ADD:
        return add_layout_terms(expr->lhs, factor, strides, offset) &&
               add_layout_terms(expr->rhs, factor, strides, offset);
    case AFFINE_MUL: {
        AffineExpr *term = expr->lhs, *scale = expr->rhs;
        if (scale->has_dims)
            SWAP(term, scale);
        factor = size_mul(factor, expr_is_constant(scale) ? scale->value : DYNAMIC);
        return !scale->has_dims && add_layout_terms(term, factor, strides, offset);
    }
    default:
        return false;
    }
}

bool memref_layout(PlType *type, Layout *layout) {
    if (!type->layout) {
        *layout = (Layout){row_major_strides(type->shape), 0};
        return true;
    }
    if (attr_is(type->layout, ATTR_STRIDED)) {
        *layout = (Layout){type->layout->strided.strides, type->layout->strided.offset};
        return true;
    }
    if (!attr_is(type->layout, ATTR_AFFINE_MAP) || type->layout->map.results.count != 1)
        return false;
    AffineMap map = affine_map_simplify(type->layout->map);
    int64_t *strides = SCRATCH(int64_t, map.dim_count);
    *layout = (Layout){{.items = strides, .count = map.dim_count}, 0};
    return add_layout_terms(map.results.items[0], 1, strides, &layout->offset);
}

bool memref_is_strided(PlType *type) {
    Layout layout;
    return type->kind == TYPE_MEMREF && (!type->layout || memref_layout(type, &layout));
}

Layout strided_layout(PlType *type) {
    Layout layout;
    bool is_strided UNUSED = memref_layout(type, &layout);
    assert(is_strided);
    return layout;
}

bool memref_has_identity_layout(PlType *type) {
    return !type->layout ||
           (attr_is(type->layout, ATTR_STRIDED) && type->layout->strided.offset == 0 &&
            list_equal(type->layout->strided.strides, INTS(1)));
}

bool layout_is_static(Layout layout) {
    return layout.offset != DYNAMIC && !list_contains(layout.strides, DYNAMIC);
}

PlType *memref_with_layout(PlType *like, Ints shape, Layout layout) {
    return type_memref(shape, like->element, attr_strided(layout.strides, layout.offset),
                       like->memory_space);
}

PlType *memref_with_identity_layout(PlType *like, Ints shape) {
    return type_memref(shape, like->element, NULL, like->memory_space);
}

bool memref_has_unit_last_stride(PlType *type) {
    Layout layout;
    return !type->layout || (memref_layout(type, &layout) &&
                             (layout.strides.count == 0 || list_last(layout.strides) == 1));
}

uint32_t memref_contiguous_rank(PlType *type) {
    uint32_t rank = type_rank(type);
    if (!type->layout)
        return rank;
    Layout layout;
    if (!memref_layout(type, &layout))
        return 0;
    int64_t expected = 1;
    for (uint32_t i = rank; i-- > 0;) {
        if (type->shape.items[i] == 1)
            continue;
        if (layout.strides.items[i] != expected)
            return rank - i - 1;
        expected = size_mul(expected, type->shape.items[i]);
        if (expected == DYNAMIC)
            return rank - i;
    }
    return rank;
}

const PlSignatureWord strided_signature_words[] = {
    {.name = "strided_memref", .accepts = memref_is_strided},
    {0},
};
