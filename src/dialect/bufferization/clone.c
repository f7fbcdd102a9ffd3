// bufferization.clone: a buffer with the same contents, which need not be a copy.
#include "dialect/bufferization/ops.h"
#include "dialect/memref/ops.h"

static bool is_view(const PlOp *op) {
    static const PlOpDef *const views[] = {
        &memref_cast,
        &memref_memory_space_cast,
        &memref_assume_alignment,
        &memref_subview,
        &memref_reinterpret_cast,
        &memref_view,
        &memref_reshape,
        &memref_expand_shape,
        &memref_collapse_shape,
        &memref_extract_strided_metadata,
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (op_is(op, views[i]))
            return true;
    }
    return false;
}

// The memref that a chain of views starts from.
static PlValue *viewed_memref(PlValue *memref) {
    for (uint32_t i = 0; i < MOST_OPS_SEARCHED && is_view(value_op(memref)); i++)
        memref = op_operand(value_op(memref), MEMREF_SOURCE);
    return memref;
}

static bool frees_memory(PlOp *op) {
    uint32_t effects = op_effect_kinds(op);
    return effects != EFFECT_UNKNOWN && (effects & PL_EFFECT_FREE);
}

// Finds the op that frees the memref, or null. False if there may be more than one.
static bool find_dealloc(PlValue *memref, PlOp **dealloc) {
    uint32_t uses = 0;
    *dealloc = NULL;
    FOR_EACH_USE (use, memref) {
        if (++uses > MOST_OPS_SEARCHED || (*dealloc && op_is(use->owner, &memref_dealloc)))
            return false;
        if (op_is(use->owner, &memref_dealloc))
            *dealloc = use->owner;
    }
    return true;
}

// Whether `dealloc` is the first op after `op` in its block that frees anything.
static bool is_next_to_free(PlOp *op, const PlOp *dealloc) {
    for (uint32_t i = 0; i < MOST_OPS_SEARCHED && op; i++, op = op->next) {
        if (frees_memory(op))
            return op == dealloc;
    }
    return false;
}

// If the clone or its source is freed next, and the other outlives the block, one buffer will do.
PATTERN(clone_takes_over_source) {
    PlValue *source = op_operand(op, 0);
    PlOp *of_clone = NULL, *of_source = NULL;
    if (source == op_value(op) ||
        (source->type != op_type(op) && !memref_can_cast(source->type, op_type(op))) ||
        !find_dealloc(op_value(op), &of_clone) || !find_dealloc(viewed_memref(source), &of_source))
        return false;
    if (of_clone && of_source && of_clone->block == of_source->block)
        return false;
    PlOp *needless = of_clone && of_clone->block == op->block ? of_clone : of_source;
    if (!needless || !is_next_to_free(op, needless))
        return false;
    op_erase(needless);
    return op_replace_with_cast(builder, op, source);
}

const PlOpDef bufferization_clone = {
    .name = "bufferization.clone",
    .summary = "A buffer with the contents of another. Neither may be written afterwards.",
    .signature = "(input: any_memref @read) -> (output: any_memref @write @allocate)",
    .format = "$input attr-dict `:` type($input) `to` type($output)",
    .folds = FOLDS(&absorb_memref_casts),
    .patterns = PATTERNS(&clone_takes_over_source),
};
