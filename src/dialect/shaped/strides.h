// The strides and the offset of a memref type, and arithmetic on sizes that may be unknown.
#pragma once

#include "dialect/dialect.h"

// DYNAMIC if an operand is, or on overflow; but zero times anything is zero.
int64_t size_add(int64_t a, int64_t b);
int64_t size_mul(int64_t a, int64_t b);

static inline bool sizes_may_be_equal(int64_t a, int64_t b) {
    return a == b || a == DYNAMIC || b == DYNAMIC;
}

// Whether an item is known and below zero.
bool ints_have_negative_size(Ints sizes);

typedef struct Layout {
    Ints strides;
    int64_t offset;
} Layout;

// The strides of a shape whose elements lie one after another.
Ints row_major_strides(Ints shape);
// False if the layout of the ranked memref is a map that is no sum of multiples of the indices.
bool memref_layout(PlType *type, Layout *layout);
bool memref_is_strided(PlType *type);
// The layout of a memref that is known to be strided.
Layout strided_layout(PlType *type);
// Also true for `strided<[1]>`, the one strided layout whose map is the identity.
bool memref_has_identity_layout(PlType *type);
bool layout_is_static(Layout layout);
// A memref with the elements and the memory space of `like`.
PlType *memref_with_layout(PlType *like, Ints shape, Layout layout);
PlType *memref_with_identity_layout(PlType *like, Ints shape);

// True for rank 0.
bool memref_has_unit_last_stride(PlType *type);
// How many of the last dimensions are known to have no gaps between their elements.
uint32_t memref_contiguous_rank(PlType *type);

// `strided_memref` for signatures.
extern const PlSignatureWord strided_signature_words[];
