// The ops that serve vectors of unknown length: vscale, step, scalable.extract and scalable.insert.
#include "dialect/vector/common.h"
#include "ir/speculation.h"

static void name_vscale(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op), "vscale");
}

const PlOpDef vector_vscale = {
    .name = "vector.vscale",
    .summary = "The run-time factor that multiplies the size of each scalable dimension.",
    .signature = "() -> (res: index)",
    .format = "attr-dict",
    .traits = PL_PURE,
    .name_values = name_vscale,
};

// What `lane <predicate> bound` gives for every lane below `count`; false if that varies.
static bool compare_all_lanes(IntPredicate predicate, int64_t count, int64_t bound, bool *holds) {
    *holds = predicate == CMPI_ULT || predicate == CMPI_ULE || predicate == CMPI_NE;
    switch (predicate) {
    case CMPI_ULT:
    case CMPI_UGE:
    case CMPI_EQ:
    case CMPI_NE:
        return count <= bound;
    case CMPI_ULE:
    case CMPI_UGT:
        return count - 1 <= bound;
    default:
        return false;
    }
}

// step < c is true in every lane if c is at least the number of lanes, and so on.
PATTERN(compare_step_with_bound) {
    if (type_is_scalable(op_type(op)))
        return false;
    FOR_EACH_USE (use, op_value(op)) {
        PlOp *compare = use->owner;
        Int bound;
        bool holds;
        if (!op_is(compare, &arith_cmpi) || use_index(use) != LHS ||
            !attr_as_int(value_constant(op_operand(compare, RHS)), &bound) ||
            !compare_all_lanes(cmpi_predicate(compare), op_type(op)->shape.items[0],
                               int_to_signed(bound), &holds))
            continue;
        PlBuilder after = builder_after(compare);
        op_replace_with(compare, build_int_constant(&after, op_type(compare), holds));
        return true;
    }
    return false;
}

const PlOpDef vector_step = {
    .name = "vector.step",
    .summary = "The vector 0, 1, 2 and so on.",
    .signature = "() -> (result: vector_1d<index>)",
    .format = "attr-dict `:` type($result)",
    .traits = PL_PURE,
    .patterns = PATTERNS(&compare_step_with_bound),
};

static bool verify_scalable_part(PlOp *op, PlType *part, PlType *whole) {
    if (type_rank(whole) != 1)
        return op_error(op, "needs a scalable vector of rank 1, but has %s", type_text(whole));
    int64_t position = attr_int64(op_property(op, VECTOR_POSITION));
    if ((uint64_t)position % (uint64_t)part->shape.items[0] != 0)
        return op_error(op, "has position %" PRId64 ", which is no multiple of the length of %s",
                        position, type_text(part));
    return verify_same_elements(op, "part", part, "whole", whole);
}

// Whether the part lies inside the whole even if vscale is 1.
static bool part_fits(PlOp *op, PlType *part, PlType *whole) {
    int64_t position = attr_int64(op_property(op, VECTOR_POSITION));
    return position >= 0 && position <= whole->shape.items[0] - part->shape.items[0];
}

static bool extracted_part_fits(PlOp *op) {
    return part_fits(op, op_type(op), source_type_of(op));
}

static bool verify_scalable_extract(PlOp *op) {
    return verify_scalable_part(op, op_type(op), source_type_of(op));
}

const PlOpDef vector_scalable_extract = {
    .name = "vector.scalable.extract",
    .summary = "Extracts consecutive lanes from a scalable vector.",
    .signature = "(source: scalable_vector) -> (result: vector_1d) {pos: i64}",
    .format = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
    .traits = PL_PURE,
    .verify = verify_scalable_extract,
    .interfaces = INTERFACES(REQUIRES(extracted_part_fits)),
};

static bool inserted_part_fits(PlOp *op) {
    return part_fits(op, op_operand_type(op, VECTOR_INSERT_VALUE), op_type(op));
}

static bool verify_scalable_insert(PlOp *op) {
    return verify_scalable_part(op, op_operand_type(op, VECTOR_INSERT_VALUE), op_type(op));
}

const PlOpDef vector_scalable_insert = {
    .name = "vector.scalable.insert",
    .summary = "Inserts consecutive lanes into a scalable vector.",
    .signature = "(valueToStore: vector_1d, dest: V) -> (result: V) {pos: i64}"
                 " where V: scalable_vector",
    .format = "$valueToStore `,` $dest `[` $pos `]` attr-dict"
              " `:` type($valueToStore) `into` type($dest)",
    .traits = PL_PURE,
    .verify = verify_scalable_insert,
    .interfaces = INTERFACES(REQUIRES(inserted_part_fits)),
};
