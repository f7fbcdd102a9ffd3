// The linalg dialect, and the two ops that stand in the bodies of the others.
#include "dialect/arith/ops.h"
#include "dialect/linalg/scalar.h"
#include "dialect/linalg/structured.h"

static bool verify_parent(PlOp *op) {
    return linalg_is_structured(op_parent(op)) ||
           op_error(op, "must stand directly in the body of a linalg op");
}

static bool verify_yield(PlOp *op) {
    return verify_parent(op) &&
           verify_same_types(op, "operands", op_operand_types(op), "the elements of the outs",
                             body_types(op_group(op_parent(op), LINALG_INITS)));
}

const PlOpDef linalg_yield = {
    .name = "linalg.yield",
    .summary = "Yields one element for each output.",
    .signature = "(values: any*)",
    .format = "($values^)? attr-dict (`:` type($values)^)?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .verify = verify_yield,
};

static int64_t loop_of(const PlOp *index) {
    return attr_int64(op_property(index, LINALG_INDEX_DIM));
}

static bool verify_index(PlOp *op) {
    if (!verify_parent(op))
        return false;
    uint32_t count = linalg_loop_count(op_parent(op));
    return (loop_of(op) >= 0 && loop_of(op) < count) ||
           op_error(op, "asks for loop %" PRId64 ", but its parent has %u", loop_of(op), count);
}

// The index of a loop of one trip is 0.
FOLD(index_of_unit_loop) {
    PlOp *parent = op_parent(op);
    if (!linalg_is_structured(parent))
        return NULL;
    return linalg_trip_counts(parent, linalg_maps(parent)).items[loop_of(op)] == 1 ? mixed_index(0)
                                                                                   : NULL;
}

const PlOpDef linalg_index = {
    .name = "linalg.index",
    .summary = "The current index of one loop of the enclosing op.",
    .signature = "() -> (result: index) {dim: i64}",
    .format = "$dim attr-dict `:` type($result)",
    .traits = PL_PURE | PL_BOUND_TO_PARENT,
    .verify = verify_index,
    .folds = FOLDS(&index_of_unit_loop),
};

const PlEnumDef linalg_iterator_type = {
    .name = "linalg.iterator_type",
    .cases = (const PlEnumCase[]){{"parallel", ITERATOR_PARALLEL},
                                  {"reduction", ITERATOR_REDUCTION},
                                  {0}},
};

const PlEnumDef linalg_type_fn = {
    .name = "linalg.type_fn",
    .cases =
        (const PlEnumCase[]){{"cast_signed", CAST_SIGNED}, {"cast_unsigned", CAST_UNSIGNED}, {0}},
};

#define NAMED_OP_ADDRESS(name, ...) &linalg_##name,
#define ALL_OPS(X) LINALG_OPS(X) LINALG_NAMED_OPS(NAMED_OP_ADDRESS)

const PlDialectDef linalg_dialect = {
    .version = PL_VERSION,
    .name = "linalg",
    .summary =
        "Loop nests over tensors and memrefs, described by an indexing map for each operand.",
    .ops = OP_LIST(ALL_OPS),
    .enums =
        PL_LIST(PlEnumDef, &linalg_iterator_type, &linalg_type_fn, &linalg_elementwise_kind,
                &linalg_unary_fn, &linalg_binary_fn, &linalg_ternary_fn, &linalg_winograd_sizes),
    .patterns = PATTERNS(&absorb_cast_of_result, &extract_of_fill, &collapse_of_fill,
                         &expand_of_fill, &pad_of_fill, &concat_of_fills, &insert_pad_into_fill),
    .materialize = arith_materialize,
    .is_inlinable = true,
};
