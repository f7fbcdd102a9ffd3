#include "lower/memref/layouts.h"

#include "dialect/arith/ops.h"

bool can_allocate_layout(PlType *type) {
    Layout layout;
    return memref_layout(type, &layout) && !ints_have_negative_size(layout.strides) &&
           !ints_have_negative_size(INTS(layout.offset));
}

// Whether a buffer without gaps has the strides and the offset that the type fixes.
static bool fits_dense_buffer(PlType *type) {
    Layout layout = strided_layout(type);
    Ints dense = row_major_strides(type->shape);
    for (uint32_t i = 0; i < dense.count; i++) {
        if (layout.strides.items[i] != DYNAMIC && layout.strides.items[i] != dense.items[i])
            return false;
    }
    return sizes_may_be_equal(layout.offset, 0);
}

static PlValue *build_folded(PlBuilder *builder, const PlOpDef *def, PlValue *a, PlValue *b) {
    return BUILD_FOLDED(builder, *def, .operands = VALUES(a, b));
}

// Each open stride steps over all that the fixed and the inner ones reach. Gives how many elements
// that takes.
static PlValue *build_open_strides(PlBuilder *builder, Metadata *metadata, Ints strides) {
    Values sizes = build_mixed_indices(builder, metadata->sizes);
    PlValue *extent = build_index_constant(builder, 1);
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (strides.items[i] == DYNAMIC)
            continue;
        PlValue *stride = build_index_constant(builder, strides.items[i]);
        PlValue *reach = build_folded(builder, &arith_muli, sizes.items[i], stride);
        extent = build_folded(builder, &arith_addi, extent, reach);
    }
    for (uint32_t i = sizes.count; i-- > 0;) {
        if (strides.items[i] != DYNAMIC)
            continue;
        list_set(&metadata->strides, i, mixed_value(extent));
        extent = build_folded(builder, &arith_muli, extent, sizes.items[i]);
    }
    return build_folded(builder, &arith_addi, extent, build_mixed_index(builder, metadata->offset));
}

static PlValue *build_dense(PlBuilder *builder, const PlOpDef *def, PlType *like, Mixeds sizes,
                            PlAttr *alignment) {
    SplitList split = mixeds_split(sizes);
    return BUILD_VALUE(builder, *def, .groups = GROUPS(split.dynamics),
                       .types = TYPES(memref_with_identity_layout(like, split.statics)),
                       .properties = ATTRS(alignment));
}

PlValue *build_allocation_as(PlBuilder *builder, const PlOpDef *def, PlType *type, Values sizes,
                             PlAttr *alignment) {
    Mixeds shape = mixeds_join(type->shape, sizes);
    if (fits_dense_buffer(type))
        return build_cast_if_needed(builder, build_dense(builder, def, type, shape, alignment),
                                    type);
    Layout layout = strided_layout(type);
    Metadata metadata = {mixed_index(layout.offset == DYNAMIC ? 0 : layout.offset), shape,
                         mixeds_of_indices(layout.strides)};
    PlValue *extent = build_open_strides(builder, &metadata, layout.strides);
    PlValue *flat = build_dense(builder, def, type, MIXEDS(mixed_folded(extent)), alignment);
    return build_cast_if_needed(builder,
                                memref_build_reinterpret_cast(builder, flat, metadata, NULL), type);
}
