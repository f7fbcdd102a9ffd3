// Loads and stores of vectors: whole, masked, packed and scattered.
#include "dialect/memref/ops.h"
#include "dialect/vector/common.h"

// Whether the lanes of a row lie next to each other, as load and store need.
static bool rows_are_contiguous(PlType *memref, PlType *vector) {
    return (!type_is_scalable(vector) && type_element_count(vector) == 1) ||
           memref_has_unit_last_stride(memref);
}

// load and store

PlOp *vector_build_load(PlBuilder *builder, PlType *type, PlValue *base, Values indices) {
    return BUILD(builder, vector_load, .groups = GROUPS(VALUES(base), indices),
                 .types = TYPES(type), .properties = PLAIN_ACCESS);
}

PlOp *vector_build_store(PlBuilder *builder, PlValue *value, PlValue *base, Values indices) {
    return BUILD(builder, vector_store, .groups = GROUPS(VALUES(value), VALUES(base), indices),
                 .properties = PLAIN_ACCESS);
}

static bool verify_whole_access(PlOp *op, PlType *memref, PlType *vector, uint32_t indices) {
    if (!rows_are_contiguous(memref, vector))
        return op_error(op, "needs a last stride of 1 to move %s, but has %s", type_text(vector),
                        type_text(memref));
    if (type_rank(memref) < type_rank(vector))
        return op_error(op, "moves %s, which has a higher rank than %s", type_text(vector),
                        type_text(memref));
    if (memref->element != vector && !verify_same_elements(op, "memref", memref, "vector", vector))
        return false;
    return verify_index_count(op, memref, indices) && verify_alignment(op, VECTOR_ACCESS_ALIGNMENT);
}

static bool verify_load(PlOp *op) {
    return verify_whole_access(op, op_operand_type(op, VECTOR_LOAD_BASE), op_type(op),
                               VECTOR_LOAD_INDICES);
}

static bool verify_store(PlOp *op) {
    return verify_whole_access(op, op_operand_type(op, VECTOR_STORE_BASE),
                               op_operand_type(op, VECTOR_STORE_VALUE), VECTOR_STORE_INDICES);
}

#define WHOLE_ACCESS_PROPERTIES " {nontemporal: bool? = false, alignment: i64?}"

const PlOpDef vector_load = {
    .name = "vector.load",
    .summary = "Reads a vector from memory.",
    .signature =
        "(base: memref @read, indices: index*) -> (result: vector)" WHOLE_ACCESS_PROPERTIES,
    .format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
    .verify = verify_load,
    .folds = FOLDS(&absorb_memref_casts),
};

const PlOpDef vector_store = {
    .name = "vector.store",
    .summary = "Writes a vector to memory.",
    .signature =
        "(valueToStore: vector, base: memref @write, indices: index*)" WHOLE_ACCESS_PROPERTIES,
    .format = "$valueToStore `,` $base `[` $indices `]` attr-dict"
              " `:` type($base) `,` type($valueToStore)",
    .verify = verify_store,
    .folds = FOLDS(&absorb_memref_casts),
};

// The masked accesses. Each starts with a base and its indices, and ends with a mask and the vector
// that it stores or passes through.

static PlValue *access_mask(PlOp *op) {
    return op_operand(op, op->operand_count - 2);
}

static PlValue *access_value(PlOp *op) {
    return op_operand(op, op->operand_count - 1);
}

static bool verify_masked_base(PlOp *op) {
    PlType *base = op_operand_type(op, MASKED_BASE);
    return verify_same_elements(op, "base", base, "vector", access_value(op)->type) &&
           verify_index_count(op, base, MASKED_INDICES) && verify_alignment(op, MASKED_ALIGNMENT);
}

static bool verify_masked_access(PlOp *op) {
    return verify_masked_base(op) &&
           verify_same_shape(op, "mask", access_mask(op)->type, "vector", access_value(op)->type);
}

// An access whose mask is all off does nothing.
SHARED_PATTERN(access_with_empty_mask) {
    if (mask_state(access_mask(op)) != MASK_ALL_OFF)
        return false;
    if (op->result_count == 0) {
        op_erase(op);
        return true;
    }
    PlValue *unchanged =
        op_is(op, &vector_scatter) ? op_operand(op, GATHER_BASE) : access_value(op);
    if (unchanged == op_value(op) || vector_mask_around(op))
        return false;
    op_replace_with(op, unchanged);
    return true;
}

// An access whose mask is all on is a plain load or store.
SHARED_PATTERN(access_with_full_mask) {
    PlValue *base = op_operand(op, MASKED_BASE);
    PlValue *value = access_value(op);
    if (mask_state(access_mask(op)) != MASK_ALL_ON ||
        type_rank(base->type) < type_rank(value->type) ||
        !rows_are_contiguous(base->type, value->type))
        return false;
    Values indices = op_group(op, MASKED_INDICES);
    op_replace_with_op(op, op->result_count > 0
                               ? vector_build_load(builder, value->type, base, indices)
                               : vector_build_store(builder, value, base, indices));
    return true;
}

#define MASKED_LOAD_SIGNATURE(mask)                                                      \
    "(base: memref @read, indices: index*, mask: " mask ", pass_thru: V) -> (result: V)" \
    " {alignment: i64?} where V: nd_vector"
#define MASKED_LOAD_FORMAT                                      \
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict" \
    " `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
#define MASKED_STORE_SIGNATURE(mask)                                                  \
    "(base: memref @write, indices: index*, mask: " mask ", valueToStore: nd_vector)" \
    " {alignment: i64?}"
#define MASKED_STORE_FORMAT                                        \
    "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict" \
    " `:` type($base) `,` type($mask) `,` type($valueToStore)"

const PlOpDef vector_maskedload = {
    .name = "vector.maskedload",
    .summary = "Reads the lanes where a mask is on, and passes the others through.",
    .signature = MASKED_LOAD_SIGNATURE("nd_vector<i1>"),
    .format = MASKED_LOAD_FORMAT,
    .verify = verify_masked_access,
    .folds = FOLDS(&absorb_memref_casts),
    .patterns = PATTERNS(&access_with_empty_mask, &access_with_full_mask),
};

const PlOpDef vector_maskedstore = {
    .name = "vector.maskedstore",
    .summary = "Writes the lanes where a mask is on.",
    .signature = MASKED_STORE_SIGNATURE("nd_vector<i1>"),
    .format = MASKED_STORE_FORMAT,
    .verify = verify_masked_access,
    .folds = FOLDS(&absorb_memref_casts),
    .patterns = PATTERNS(&access_with_empty_mask, &access_with_full_mask),
};

const PlOpDef vector_expandload = {
    .name = "vector.expandload",
    .summary = "Reads consecutive elements into the lanes where a mask is on.",
    .signature = MASKED_LOAD_SIGNATURE("fixed_vector<i1>"),
    .format = MASKED_LOAD_FORMAT,
    .verify = verify_masked_access,
    .patterns = PATTERNS(&access_with_empty_mask, &access_with_full_mask),
};

const PlOpDef vector_compressstore = {
    .name = "vector.compressstore",
    .summary = "Writes the lanes where a mask is on to consecutive elements.",
    .signature = MASKED_STORE_SIGNATURE("fixed_vector<i1>"),
    .format = MASKED_STORE_FORMAT,
    .verify = verify_masked_access,
    .patterns = PATTERNS(&access_with_empty_mask, &access_with_full_mask),
};

// gather and scatter

static bool verify_gather(PlOp *op) {
    return verify_masked_access(op) &&
           verify_same_shape(op, "index vector", op_group_value(op, GATHER_INDICES)->type, "vector",
                             access_value(op)->type);
}

static bool verify_scatter(PlOp *op) {
    return verify_gather(op) && verify_written_result(op, op_operand_type(op, GATHER_BASE));
}

// Whether the lanes of a 1-d vector of fixed length are 0, 1, 2 and so on.
static bool counts_lanes(PlValue *indices) {
    if (type_rank(indices->type) != 1 || type_is_scalable(indices->type))
        return false;
    if (defining_op(indices, &vector_step))
        return true;
    Dense dense;
    if (!dense_read(value_constant(indices), &dense))
        return false;
    for (int64_t lane = 0; lane < dense.count; lane++) {
        Int index = dense_int(&dense, lane);
        if (!int_fits_signed(index, INDEX_WIDTH) || int_to_signed(index) != lane)
            return false;
    }
    return true;
}

// A gather or scatter of the offsets 0, 1, 2 and so on is a masked load or store.
PATTERN(contiguous_gather_or_scatter) {
    PlValue *base = op_operand(op, GATHER_BASE);
    if (base->type->kind != TYPE_MEMREF || !counts_lanes(op_group_value(op, GATHER_INDICES)) ||
        !memref_has_unit_last_stride(base->type) || vector_mask_around(op))
        return false;
    Values operands = op_operands(op);
    list_remove(&operands, op_group_range(op, GATHER_INDICES).start);
    const PlOpDef *def = op_is(op, &vector_gather) ? &vector_maskedload : &vector_maskedstore;
    return REPLACE(builder, op, *def, .operands = operands);
}

const PlOpDef vector_gather = {
    .name = "vector.gather",
    .summary = "Reads each lane where a mask is on from its own offset.",
    .signature = "(base: B @read, offsets: index*, indices: nd_vector<any_int|index>,"
                 " mask: nd_vector<i1>, pass_thru: V) -> (result: V) {alignment: i64?}"
                 " where B: tensor|memref, V: nd_vector",
    .format = "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:`"
              " type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru)"
              " `into` type($result)",
    .verify = verify_gather,
    .patterns = PATTERNS(&access_with_empty_mask, &contiguous_gather_or_scatter),
    .interfaces = INTERFACES(MASKED_BY(mask_like_result)),
};

const PlOpDef vector_scatter = {
    .name = "vector.scatter",
    .summary = "Writes each lane where a mask is on to its own offset.",
    .signature = "(base: B @write, offsets: index*, indices: nd_vector<any_int|index>,"
                 " mask: nd_vector<i1>, valueToStore: nd_vector) -> (result: tensor?)"
                 " {alignment: i64?} where B: tensor|memref",
    .format = "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:`"
              " type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore)"
              " (`->` type($result)^)?",
    .verify = verify_scatter,
    .patterns = PATTERNS(&access_with_empty_mask, &contiguous_gather_or_scatter),
};
