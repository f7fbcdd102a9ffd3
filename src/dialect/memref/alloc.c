// Allocating and freeing: alloc, alloca, realloc and dealloc.
#include "dialect/memref/ops.h"

PlValue *memref_build_allocation(PlBuilder *builder, const PlOpDef *def, PlType *type,
                                 Values sizes) {
    return BUILD_VALUE(builder, *def, .groups = GROUPS(sizes, NO_VALUES), .types = TYPES(type));
}

static uint32_t layout_symbol_count(PlAttr *layout) {
    if (attr_is(layout, ATTR_STRIDED))
        return ints_count(layout->strided.strides, DYNAMIC) + (layout->strided.offset == DYNAMIC);
    return attr_is(layout, ATTR_AFFINE_MAP) ? layout->map.symbol_count : 0;
}

static bool verify_alloc(PlOp *op) {
    if (!verify_alignment(op, ALLOC_ALIGNMENT) || !verify_dynamic_sizes(op, ALLOC_SIZES))
        return false;
    uint32_t needed = layout_symbol_count(op_type(op)->layout);
    uint32_t given = op_group_range(op, ALLOC_SYMBOLS).count;
    return given == needed || op_error(op, "has %u symbol operands, but the layout of %s has %u",
                                       given, type_text(op_type(op)), needed);
}

static bool verify_alloca(PlOp *op) {
    if (!op_enclosing_with(op, PL_ALLOCATION_SCOPE))
        return op_error(op, "must be inside an op that frees stack memory, such as a function");
    return verify_alloc(op);
}

// alloc(4) : memref<?xT> = cast(alloc() : memref<4xT>), unless the size is negative.
PATTERN(alloc_of_constant_sizes) {
    SplitList sizes;
    if (!fold_dynamic_sizes(op, ALLOC_SIZES, &sizes))
        return false;
    PlValue *memref = BUILD_VALUE(
        builder, *op->info->def, .groups = GROUPS(sizes.dynamics, op_group(op, ALLOC_SYMBOLS)),
        .types = TYPES(type_with_shape(op_type(op), sizes.statics)),
        .properties = ATTRS(op_property(op, ALLOC_ALIGNMENT)), .attributes = op->attributes);
    return op_replace_with_cast(builder, op, memref);
}

// Memory that is only stored to and freed is not needed.
PATTERN(alloc_never_read) {
    PlValue *memref = op_value(op);
    FOR_EACH_USE (use, memref) {
        bool is_store = op_is(use->owner, &memref_store) && use_index(use) == STORE_MEMREF;
        if (!is_store && !op_is(use->owner, &memref_dealloc))
            return false;
    }
    while (memref->first_use)
        op_erase(memref->first_use->owner);
    op_erase(op);
    return true;
}

#define ALLOC_SIGNATURE(result)                                                        \
    "(dynamicSizes: index*, symbolOperands: index*) -> (" result ": memref @allocate)" \
    " {alignment: i64?}"
#define ALLOC_FORMAT \
    "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type(results)"

const PlOpDef memref_alloc = {
    .name = "memref.alloc",
    .summary = "Allocates memory on the heap.",
    .signature = ALLOC_SIGNATURE("alloc"),
    .format = ALLOC_FORMAT,
    .name_values = name_result_as_declared,
    .verify = verify_alloc,
    .patterns = PATTERNS(&alloc_of_constant_sizes, &alloc_never_read),
};

const PlOpDef memref_alloca = {
    .name = "memref.alloca",
    .summary = "Allocates memory on the stack.",
    .signature = ALLOC_SIGNATURE("alloca"),
    .format = ALLOC_FORMAT,
    .traits = PL_STACK_ALLOCATION,
    .name_values = name_result_as_declared,
    .verify = verify_alloca,
    .patterns = PATTERNS(&alloc_of_constant_sizes, &alloc_never_read),
};

static bool verify_realloc(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE), *result = op_type(op);
    if (type_rank(source) != 1 || type_rank(result) != 1 || source->element != result->element)
        return op_error(op, "resizes %s to %s, but both must have rank 1 and the same elements",
                        type_text(source), type_text(result));
    return verify_alignment(op, ALLOC_ALIGNMENT) && verify_identity_layouts(op) &&
           verify_same_memory_space(op) && verify_dynamic_sizes(op, REALLOC_SIZE);
}

const PlOpDef memref_realloc = {
    .name = "memref.realloc",
    .summary = "Resizes memory on the heap.",
    .signature = "(source: memref @free, dynamicResultSize: index?) -> (result: memref @allocate)"
                 " {alignment: i64?}",
    .format = "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to`"
              " type($result)",
    .verify = verify_realloc,
    .patterns = PATTERNS(&alloc_never_read),
};

const PlOpDef memref_dealloc = {
    .name = "memref.dealloc",
    .summary = "Frees memory on the heap.",
    .signature = "(memref: any_memref @free)",
    .format = "$memref attr-dict `:` type($memref)",
    .folds = FOLDS(&absorb_memref_casts),
};
