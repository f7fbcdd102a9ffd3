// Loads and stores of one row, and vector.type_cast.
//
// LLVM packs the lanes of a vector bit by bit, while each element of a memref has whole bytes. So
// lanes that do not fill their bytes are widened for the access, and lanes that do not lie next to
// each other in the memref are gathered or scattered.
#include <limits.h>

#include "dialect/memref/ops.h"
#include "lower/llvm/descriptor.h"
#include "lower/llvm/vector.h"
#include "lower/vector/lowering.h"

enum { WIDEST_WIDENED_LANE = 64 };

// A load or a store of any kind, with converted types and values.
typedef struct Access {
    PlOp *op;
    PlType *memref; // not converted
    PlValue *descriptor;
    PlType *lanes;   // as they are in memory
    PlValue *start;  // the address of the first lane
    PlValue *mask;   // null for all lanes
    PlValue *vector; // what is stored or passes through, as `lanes`; null for a plain load
} Access;

static PlType *type_in_memory(PlType *vector) {
    int64_t width = round_up_to_power_of_two(MAX(vector->element->width, CHAR_BIT));
    bool is_widened = vector->element->kind == TYPE_INTEGER && width <= WIDEST_WIDENED_LANE &&
                      width - vector->element->width < CHAR_BIT;
    return is_widened ? type_with_element(vector, type_integer((uint32_t)width)) : vector;
}

// The indices follow the operand group `base`. `mask` and `value` may be null.
static bool build_access(PlBuilder *builder, PlOp *op, uint32_t base, PlValue *mask, PlValue *value,
                         Access *access) {
    PlType *memref = op_operand_type(op, base), *vector = value ? value->type : op_type(op);
    if (memref->kind != TYPE_MEMREF || vector_mask_around(op))
        return decline("the base is no memref, or the op stands in a vector.mask");
    bool is_one_element = memref->element == vector;
    if ((type_rank(vector) > 1 && !is_one_element) || !converted_type(vector))
        return decline("the vector has several dimensions");
    *access = (Access){op, memref, converted_operand(op, base), converted_type(vector)};
    access->start = build_element_address(builder, memref, access->descriptor,
                                          converted_group(op, base + 1), 0);
    if (!is_one_element)
        access->lanes = type_in_memory(access->lanes);
    access->mask = mask ? converted_value(mask) : NULL;
    if (value)
        access->vector =
            build_llvm_resize(builder, &llvm_zext, converted_value(value), access->lanes);
    return true;
}

// The masked accesses end with a mask, and the vector that they store or pass through.
static bool build_masked_access(PlBuilder *builder, PlOp *op, Access *access) {
    return build_access(builder, op, MASKED_BASE, op_operand(op, op->operand_count - 2),
                        op_operand(op, op->operand_count - 1), access);
}

static bool lanes_are_adjacent(const Access *access) {
    PlType *lanes = access->lanes;
    if (access->memref->element->kind == TYPE_VECTOR ||
        (!type_is_scalable(lanes) && type_element_count(lanes) == 1))
        return true;
    return memref_has_unit_last_stride(access->memref) &&
           (!type_is_number(lanes->element) || is_power_of_two(lanes->element->width));
}

static int64_t element_alignment(const Access *access) {
    return llvm_alignment(converted_type(access->memref->element));
}

// What the op promises, or else what its elements or the whole vector have.
static int64_t alignment_of(const Access *access) {
    PlAttr *promised = op_attr(access->op, "alignment");
    if (promised)
        return attr_int64(promised);
    return vector_options().uses_vector_alignment ? llvm_alignment(access->lanes)
                                                  : element_alignment(access);
}

static bool replace_access(PlBuilder *builder, const Access *access, PlOp *lowered) {
    PlOp *op = access->op;
    if (op->result_count == 0) {
        op_erase(op);
        return true;
    }
    return replace_with_value(
        op, build_llvm_resize(builder, &llvm_zext, op_value(lowered), converted_type(op_type(op))));
}

// A loading intrinsic takes (address, mask, vector), and a storing one (vector, address, mask).
static bool replace_masked(PlBuilder *builder, const Access *access, const PlOpDef *load,
                           const PlOpDef *store, PlValue *address, PlAttr *property) {
    PlValue *vector = access->vector, *mask = access->mask;
    if (access->op->result_count == 0)
        return replace_access(builder, access,
                              BUILD(builder, *store, .operands = VALUES(vector, address, mask),
                                    .properties = ATTRS(property)));
    return replace_access(builder, access,
                          BUILD(builder, *load, .operands = VALUES(address, mask, vector),
                                .types = TYPES(vector->type), .properties = ATTRS(property)));
}

// Lanes that lie apart

static PlValue *build_splat(PlBuilder *builder, PlValue *value, PlType *type) {
    PlValue *blank = build_llvm_poison(builder, type);
    PlValue *first = build_llvm_int(builder, type_integer(32), 0);
    PlValue *row =
        BUILD_VALUE(builder, llvm_insertelement, .operands = VALUES(blank, value, first));
    return build_llvm_shuffle(builder, row, blank, ints_repeat(0, (uint32_t)type->shape.items[0]));
}

static PlType *offsets_type(const Access *access) {
    return type_with_element(access->lanes, llvm_index_type());
}

// `offsets` count along the last dimension.
static PlValue *build_lane_addresses(PlBuilder *builder, const Access *access, PlValue *offsets) {
    if (!memref_has_unit_last_stride(access->memref)) {
        uint32_t last = type_rank(access->memref) - 1;
        PlValue *stride = descriptor_stride(builder, access->descriptor, last);
        offsets = build_llvm_resize(builder, &llvm_sext, offsets, offsets_type(access));
        offsets = build_llvm_binary(builder, &llvm_mul, offsets,
                                    build_splat(builder, stride, offsets->type));
    }
    return build_llvm_gep(builder, access->start, access->lanes->element, offsets, 0);
}

static bool replace_with_scattered(PlBuilder *builder, Access *access, PlValue *offsets,
                                   int64_t alignment) {
    if (!access->mask)
        access->mask = build_llvm_int(builder, type_with_element(access->lanes, type_bool()), 1);
    if (!access->vector)
        access->vector = build_llvm_poison(builder, access->lanes);
    return replace_masked(builder, access, &llvm_intr_masked_gather, &llvm_intr_masked_scatter,
                          build_lane_addresses(builder, access, offsets), attr_i32(alignment));
}

// What the op promises of its first lane's address need not hold for the others.
static int64_t later_lane_alignment(const Access *access) {
    return MIN(alignment_of(access), element_alignment(access));
}

static bool replace_with_spaced(PlBuilder *builder, Access *access) {
    PlValue *offsets =
        BUILD_VALUE(builder, llvm_intr_stepvector, .types = TYPES(offsets_type(access)));
    return replace_with_scattered(builder, access, offsets, later_lane_alignment(access));
}

// For each lane, how many lanes before it are on. Each step adds the counts of as many lanes again.
static PlValue *build_packed_offsets(PlBuilder *builder, const Access *access) {
    PlType *type = offsets_type(access);
    int64_t length = type->shape.items[0];
    PlValue *ones = build_llvm_resize(builder, &llvm_zext, access->mask, type), *counts = ones;
    PlValue *zeros = build_llvm_zero(builder, type);
    for (int64_t distance = 1; distance < length; distance *= 2) {
        Ints earlier = {0};
        for (int64_t lane = 0; lane < length; lane++)
            list_push(&earlier, lane < distance ? length : lane - distance);
        counts = build_llvm_binary(builder, &llvm_add, counts,
                                   build_llvm_shuffle(builder, counts, zeros, earlier));
    }
    return build_llvm_binary(builder, &llvm_sub, counts, ones);
}

// The ops

static bool lower_whole(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    bool is_load = op_is(op, &vector_load);
    Access access;
    if (!build_access(builder, op, is_load ? VECTOR_LOAD_BASE : VECTOR_STORE_BASE, NULL,
                      is_load ? NULL : op_operand(op, VECTOR_STORE_VALUE), &access))
        return false;
    if (!lanes_are_adjacent(&access))
        return replace_with_spaced(builder, &access);
    PlOp *lowered =
        is_load
            ? value_op(build_llvm_load(builder, access.lanes, access.start, alignment_of(&access)))
            : build_llvm_store(builder, access.vector, access.start, alignment_of(&access));
    if (attr_is_true(op_property(op, VECTOR_ACCESS_NONTEMPORAL)))
        op_set_property(lowered, LLVM_NONTEMPORAL, attr_unit());
    return replace_access(builder, &access, lowered);
}

static bool lower_masked(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Access access;
    if (!build_masked_access(builder, op, &access))
        return false;
    if (!lanes_are_adjacent(&access))
        return replace_with_spaced(builder, &access);
    return replace_masked(builder, &access, &llvm_intr_masked_load, &llvm_intr_masked_store,
                          access.start, attr_i32(alignment_of(&access)));
}

// The intrinsics of packed accesses have their alignment as an attribute of the address.
static PlAttr *packed_argument_attrs(PlOp *op) {
    PlAttr *alignment = op_property(op, MASKED_ALIGNMENT);
    if (!alignment || attr_is_one(alignment))
        return NULL;
    PlAttr *none = attr_dictionary((NamedAttrs){0});
    PlAttr *aligned = dictionary_with(NULL, str("llvm.align"), alignment);
    return attr_array(op->result_count > 0 ? ATTRS(aligned, none, none)
                                           : ATTRS(none, aligned, none));
}

static bool lower_packed(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Access access;
    if (!build_masked_access(builder, op, &access))
        return false;
    if (lanes_are_adjacent(&access))
        return replace_masked(builder, &access, &llvm_intr_masked_expandload,
                              &llvm_intr_masked_compressstore, access.start,
                              packed_argument_attrs(op));
    if (!vector_can_unpack(access.lanes))
        return decline("the vector is too large");
    return replace_with_scattered(builder, &access, build_packed_offsets(builder, &access),
                                  later_lane_alignment(&access));
}

static bool lower_indexed(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Access access;
    return build_masked_access(builder, op, &access) &&
           replace_with_scattered(builder, &access, converted_group(op, GATHER_INDICES).items[0],
                                  alignment_of(&access));
}

// Whether one memref has as scalars the lanes that the other's vectors pack more tightly.
static bool changes_packing(PlType *from, PlType *to) {
    int64_t width = type_element_or_self(from->element)->width;
    return (from->element->kind == TYPE_VECTOR) != (to->element->kind == TYPE_VECTOR) &&
           type_is_number(type_element_or_self(from->element)) &&
           (width < CHAR_BIT || !is_power_of_two(width));
}

// The same pointers, with the sizes and strides of the result.
LOWERING(lower_type_cast, "vector.type_cast") {
    PlType *type = op_type(op), *converted = converted_type(type);
    if (!converted || !type_has_static_shape(type))
        return decline("the result has no static shape");
    if (changes_packing(op_operand_type(op, VECTOR_SOURCE), type))
        return decline("a vector packs these elements more tightly than a memref does");
    PlValue *source = converted_operand(op, VECTOR_SOURCE);
    PlValue *result = build_llvm_poison(builder, converted);
    for (int64_t field = FIELD_ALLOCATED; field <= FIELD_ALIGNED; field++)
        descriptor_set(builder, &result, field, descriptor_get(builder, source, field));
    descriptor_set(builder, &result, FIELD_OFFSET, build_llvm_index(builder, 0));
    Ints strides = row_major_strides(type->shape);
    for (uint32_t i = 0; i < strides.count; i++) {
        descriptor_set_size(builder, &result, i, build_llvm_index(builder, type->shape.items[i]));
        descriptor_set_stride(builder, &result, i, build_llvm_index(builder, strides.items[i]));
    }
    op_replace_with(op, result);
    return true;
}

const LlvmPatterns vector_accesses_to_llvm = {
    .patterns = PATTERNS(LOWERING_WITH("vector.load", lower_whole, NULL),
                         LOWERING_WITH("vector.store", lower_whole, NULL),
                         LOWERING_WITH("vector.maskedload", lower_masked, NULL),
                         LOWERING_WITH("vector.maskedstore", lower_masked, NULL),
                         LOWERING_WITH("vector.expandload", lower_packed, NULL),
                         LOWERING_WITH("vector.compressstore", lower_packed, NULL),
                         LOWERING_WITH("vector.gather", lower_indexed, NULL),
                         LOWERING_WITH("vector.scatter", lower_indexed, NULL), &lower_type_cast),
};
