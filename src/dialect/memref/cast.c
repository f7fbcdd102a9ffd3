// Ops that give the same elements under another type, or with a promise about them.
#include "dialect/memref/ops.h"

// cast

static bool layouts_may_be_equal(PlType *a, PlType *b) {
    Layout first, second;
    return a->layout == b->layout || (memref_layout(a, &first) && memref_layout(b, &second) &&
                                      sizes_may_be_equal(first.offset, second.offset) &&
                                      shapes_are_compatible(first.strides, second.strides));
}

bool memref_can_cast(PlType *from, PlType *to) {
    if (from->element != to->element || from->memory_space != to->memory_space)
        return false;
    if (!type_has_rank(from) || !type_has_rank(to))
        return type_has_rank(from) || type_has_rank(to);
    return shapes_are_compatible(from->shape, to->shape) && layouts_may_be_equal(from, to);
}

static bool verify_cast(PlOp *op) {
    return memref_can_cast(op_operand_type(op, MEMREF_SOURCE), op_type(op)) || report_bad_cast(op);
}

// cast(cast(m)) = cast(m), if m is ranked and the outer types do not contradict each other.
FOLD(memref_cast_of_cast) {
    PlOp *inner = operand_producer(op, MEMREF_SOURCE, &memref_cast);
    if (inner && memref_can_cast(op_operand_type(inner, MEMREF_SOURCE), op_type(op)))
        fold_memref_casts_from(fold, MEMREF_SOURCE);
    return NULL;
}

const PlOpDef memref_cast = {
    .name = "memref.cast",
    .summary = "Makes the rank, sizes or layout of a memref static or dynamic.",
    .signature = "(source: any_memref) -> (cast: any_memref)",
    .format = CAST_FORMAT,
    .traits = PL_PURE | PL_CAST,
    .name_values = name_result_as_declared,
    .verify = verify_cast,
    .folds = FOLDS(&memref_cast_of_cast),
    .interfaces = INTERFACES(REQUIRES(cast_asserts_nothing)),
};

// memory_space_cast

static bool verify_memory_space_cast(PlOp *op) {
    PlType *from = op_operand_type(op, MEMREF_SOURCE), *to = op_type(op);
    return (from->kind == to->kind && from->element == to->element && from->layout == to->layout &&
            list_equal(from->shape, to->shape)) ||
           report_bad_cast(op);
}

// Only the last of two changes of memory space counts.
FOLD(memory_space_cast_of_cast) {
    PlOp *inner = operand_producer(op, MEMREF_SOURCE, &memref_memory_space_cast);
    if (inner)
        fold_set_operand(fold, MEMREF_SOURCE, op_operand(inner, MEMREF_SOURCE));
    return NULL;
}

const PlOpDef memref_memory_space_cast = {
    .name = "memref.memory_space_cast",
    .summary = "The same memory, addressed in another memory space.",
    .signature = "(source: any_memref) -> (memspacecast: any_memref)",
    .format = CAST_FORMAT,
    .traits = PL_PURE | PL_CAST,
    .name_values = name_result_as_declared,
    .verify = verify_memory_space_cast,
    .folds = FOLDS(&memory_space_cast_of_cast),
};

// assume_alignment

static bool verify_assume_alignment(PlOp *op) {
    return verify_alignment(op, ALLOC_ALIGNMENT);
}

// Assuming the same alignment again adds nothing.
FOLD(assume_alignment_again) {
    PlOp *inner = operand_producer(op, MEMREF_SOURCE, &memref_assume_alignment);
    if (!inner || op_property(inner, ALLOC_ALIGNMENT) != op_property(op, ALLOC_ALIGNMENT))
        return NULL;
    return mixed_value(op_value(inner));
}

const PlOpDef memref_assume_alignment = {
    .name = "memref.assume_alignment",
    .summary = "The same memref, with the promise that it is aligned.",
    .signature = "(memref: M) -> (assume_align: M) {alignment: i32} where M: memref",
    .format = "$memref `,` $alignment attr-dict `:` type($memref)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_assume_alignment,
    .folds = FOLDS(&assume_alignment_again),
    .interfaces = INTERFACES(REQUIRES(cannot_be_shown)),
};

// distinct_objects

static bool infer_distinct_objects(PlOpState *state) {
    state->types = value_types(state->operands);
    return true;
}

static bool verify_distinct_objects(PlOp *op) {
    if (op->operand_count == 0)
        return op_error(op, "needs at least one operand");
    return verify_same_types(op, "the results", op_result_types(op), "the operands",
                             op_operand_types(op));
}

const PlOpDef memref_distinct_objects = {
    .name = "memref.distinct_objects",
    .summary = "The same memrefs, with the promise that none overlaps another.",
    .signature = "(objects: memref*) -> (distinct: memref*)",
    .format = "$objects attr-dict `:` type($objects)",
    .traits = PL_PURE,
    .infer_types = infer_distinct_objects,
    .verify = verify_distinct_objects,
    .interfaces = INTERFACES(REQUIRES(cannot_be_shown)),
};
