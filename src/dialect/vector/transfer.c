// vector.transfer_read and vector.transfer_write: what they are made of, and when they are valid.
#include "dialect/memref/ops.h"
#include "dialect/vector/common.h"

Transfer vector_transfer_of(PlOp *op) {
    Transfer transfer = {.map = op_property(op, TRANSFER_MAP)->map,
                         .in_bounds = attr_as_bools(op_property(op, TRANSFER_IN_BOUNDS))};
    if (op_is(op, &vector_transfer_read)) {
        transfer.base = op_operand(op, TRANSFER_READ_BASE);
        transfer.indices = op_group(op, TRANSFER_READ_INDICES);
        transfer.padding = op_group_value(op, TRANSFER_READ_PADDING);
        transfer.mask = op_group_value(op, TRANSFER_READ_MASK);
        transfer.vector = op_type(op);
    } else {
        transfer.value = op_operand(op, TRANSFER_WRITE_VALUE);
        transfer.base = op_operand(op, TRANSFER_WRITE_BASE);
        transfer.indices = op_group(op, TRANSFER_WRITE_INDICES);
        transfer.mask = op_group_value(op, TRANSFER_WRITE_MASK);
        transfer.vector = transfer.value->type;
    }
    return transfer;
}

PlOp *vector_build_transfer(PlBuilder *builder, const Transfer *transfer) {
    Bools in_bounds = list_copy(transfer->in_bounds);
    list_fill(&in_bounds, transfer->map.results.count - in_bounds.count, false);
    Attrs properties = ATTRS(attr_affine_map(transfer->map), attr_bool_array(in_bounds));
    Values mask = {.items = &transfer->mask, .count = transfer->mask != NULL};
    PlValue *base = transfer->base;
    if (!transfer->value)
        return BUILD(builder, vector_transfer_read, .properties = properties,
                     .groups =
                         GROUPS(VALUES(base), transfer->indices, VALUES(transfer->padding), mask),
                     .types = TYPES(transfer->vector));
    return BUILD(builder, vector_transfer_write, .properties = properties,
                 .groups = GROUPS(VALUES(transfer->value), VALUES(base), transfer->indices, mask));
}

AffineMap vector_default_transfer_map(PlType *base, PlType *vector) {
    if (type_rank(base) == 0 && list_equal(vector->shape, INTS(1)))
        return affine_map_constant(0);
    return affine_map_minor_identity(type_rank(base), type_rank(vector) - type_rank(base->element));
}

PlType *vector_transfer_mask_type(PlType *vector, AffineMap map) {
    Ints dims = {0};
    for (uint32_t base_dim = 0; base_dim < map.dim_count; base_dim++) {
        uint32_t dim = affine_map_find_dim(map, base_dim);
        if (dim != NOT_FOUND)
            list_push(&dims, dim);
    }
    if (dims.count == 0)
        return type_vector(INTS(1), type_bool());
    return vector_mask_type(vector_of_dims(vector, dims));
}

static PlType *transfer_mask_type(PlOp *op) {
    Transfer transfer = vector_transfer_of(op);
    return vector_transfer_mask_type(transfer.vector, transfer.map);
}

// The vector is made of whole elements of the base, which may be vectors themselves.
static bool verify_transferred_elements(PlOp *op, const Transfer *transfer) {
    PlType *element = transfer->base->type->element;
    PlType *vector = transfer->vector;
    int64_t unit = row_bits(element);
    if (type_rank(element) > type_rank(vector) || (unit > 0 && row_bits(vector) % unit != 0))
        return op_error(op, "moves %s, which is not made of whole elements of type %s",
                        type_text(vector), type_text(element));
    if (element->kind == TYPE_VECTOR && transfer->mask)
        return op_error(op, "cannot have a mask, since the elements of its base are vectors");
    return true;
}

static bool verify_transfer_map(PlOp *op, const Transfer *transfer) {
    PlType *base = transfer->base->type;
    AffineMap map = transfer->map;
    uint32_t rank = type_rank(transfer->vector) - type_rank(base->element);
    if (map.symbol_count > 0 || map.dim_count != type_rank(base) || map.results.count != rank)
        return op_error(op, "has the map %s, but needs one from %u dimensions to %u", map_text(map),
                        type_rank(base), rank);
    bool *is_used = SCRATCH(bool, map.dim_count + 1);
    for (uint32_t i = 0; i < rank; i++) {
        AffineExpr *result = map.results.items[i];
        if (expr_equals(result, 0) && !transfer->value)
            continue;
        if (result->kind != AFFINE_DIM || is_used[result->value])
            return op_error(op, "has the map %s, but each result must be a different dimension%s",
                            map_text(map), transfer->value ? "" : ", or 0");
        is_used[result->value] = true;
    }
    if (transfer->in_bounds.count != rank)
        return op_error(op, "has %u entries in 'in_bounds', but its map has %u results",
                        transfer->in_bounds.count, rank);
    return true;
}

static bool verify_transfer(PlOp *op, uint32_t index_group) {
    Transfer transfer = vector_transfer_of(op);
    if (dictionary_get(op->attributes, str("masked")))
        return op_error(op, "has the attribute 'masked'; use 'in_bounds'");
    if (!verify_index_count(op, transfer.base->type, index_group) ||
        !verify_transferred_elements(op, &transfer) || !verify_transfer_map(op, &transfer))
        return false;
    if (transfer.mask && transfer.mask->type != transfer_mask_type(op))
        return op_error(op, "has a mask of type %s, but needs %s", type_text(transfer.mask->type),
                        type_text(transfer_mask_type(op)));
    return true;
}

static bool verify_read(PlOp *op) {
    PlType *padding = op_group_value(op, TRANSFER_READ_PADDING)->type;
    if (padding->kind != TYPE_VECTOR && type_check(type_vector(NO_INTS, padding)))
        return op_error(op, "pads with %s, which a vector cannot hold", type_text(padding));
    return verify_transfer(op, TRANSFER_READ_INDICES);
}

static bool verify_write(PlOp *op) {
    return verify_transfer(op, TRANSFER_WRITE_INDICES) &&
           verify_written_result(op, op_operand_type(op, TRANSFER_WRITE_BASE));
}

static bool infer_write(PlOpState *state) {
    PlType *base = state->operands.items[TRANSFER_WRITE_BASE]->type;
    if (type_is_tensor(base))
        list_push(&state->types, base);
    return true;
}

static PlValue *base_of(PlOp *op) {
    return op_operand(op,
                      op_is(op, &vector_transfer_read) ? TRANSFER_READ_BASE : TRANSFER_WRITE_BASE);
}

static bool works_on_tensor(PlOp *op) {
    return type_is_tensor(base_of(op)->type);
}

static void transfer_effects(PlEffects *effects, PlOp *op) {
    if (!works_on_tensor(op))
        effects_add(effects, op_is(op, &vector_transfer_read) ? PL_EFFECT_READ : PL_EFFECT_WRITE,
                    base_of(op));
}

// A dimension that is not checked as the op runs must be known to lie within the base.
static bool stays_in_bounds(PlOp *op) {
    Transfer transfer = vector_transfer_of(op);
    for (uint32_t base_dim = 0; base_dim < transfer.indices.count; base_dim++) {
        uint32_t dim = affine_map_find_dim(transfer.map, base_dim);
        int64_t index, size = transfer.base->type->shape.items[base_dim];
        if (!value_as_int64(transfer.indices.items[base_dim], &index) || index < 0)
            return false;
        if (dim == NOT_FOUND
                ? index >= size
                : transfer.in_bounds.items[dim] && !transfer_fits_in_base(&transfer, dim))
            return false;
    }
    return true;
}

static Range write_inits(PlOp *op UNUSED) {
    return (Range){TRANSFER_WRITE_BASE, 1};
}

#define TRANSFER_PROPERTIES " {permutation_map: affine_map, in_bounds: bool_array}"

const PlOpDef vector_transfer_read = {
    .name = "vector.transfer_read",
    .summary = "Reads a vector along any dimensions of a memref or a tensor, with padding.",
    .signature = "(base: B, indices: index*, padding: element(B), mask: nd_vector<i1>?)"
                 " -> (vector: vector)" TRANSFER_PROPERTIES " where B: tensor|memref",
    .parse = transfer_read_parse,
    .print = transfer_print,
    .verify = verify_read,
    .folds = FOLDS(&read_of_write, &transfer_in_bounds, &transfer_with_full_mask,
                   &absorb_memref_casts, &absorb_tensor_casts),
    .patterns = PATTERNS(&read_of_write_to_broadcast),
    .effects = transfer_effects,
    .is_speculatable = works_on_tensor,
    .interfaces = INTERFACES(MASKED_BY(transfer_mask_type, .takes_passthru = true),
                             REQUIRES(stays_in_bounds)),
};

const PlOpDef vector_transfer_write = {
    .name = "vector.transfer_write",
    .summary = "Writes the lanes of a vector that fall inside a memref or a tensor.",
    .signature = "(valueToStore: vector, base: B, indices: index*, mask: nd_vector<i1>?)"
                 " -> (result: tensor?)" TRANSFER_PROPERTIES " where B: tensor|memref",
    .parse = transfer_write_parse,
    .print = transfer_print,
    .infer_types = infer_write,
    .verify = verify_write,
    .folds = FOLDS(&write_of_whole_read, &write_of_read, &transfer_in_bounds,
                   &transfer_with_full_mask, &absorb_memref_casts),
    .patterns = PATTERNS(&write_into_cast_tensor, &drop_overwritten_write),
    .effects = transfer_effects,
    .is_speculatable = works_on_tensor,
    .interfaces =
        INTERFACES(MASKED_BY(transfer_mask_type),
                   INTERFACE(PL_DESTINATION_STYLE, (&(const PlDestinationStyle){write_inits})),
                   REQUIRES(stays_in_bounds)),
};
