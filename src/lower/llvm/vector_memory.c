// Loads and stores of one row, and vector.type_cast.
#include "dialect/memref/ops.h"
#include "lower/llvm/descriptor.h"
#include "lower/llvm/vector.h"

// The address of the first lane of an access whose indices follow its base. Null, with a reason
// given, if LLVM has no such access.
static PlValue *build_access_address(PlBuilder *builder, PlOp *op, uint32_t base, PlType *vector) {
    PlType *memref = op_operand_type(op, base);
    if (type_rank(vector) > 1 || !converted_type(vector)) {
        decline("the vector has several dimensions");
        return NULL;
    }
    bool is_one_lane = !type_is_scalable(vector) && type_element_count(vector) == 1;
    bool is_indexed = op_is(op, &vector_gather) || op_is(op, &vector_scatter);
    if (memref->kind != TYPE_MEMREF ||
        !(memref_has_unit_last_stride(memref) || (is_one_lane && !is_indexed))) {
        decline("the base is no memref whose last stride is 1");
        return NULL;
    }
    return build_element_address(builder, memref, converted_operand(op, base),
                                 converted_group(op, base + 1), 0);
}

// What the op promises, or else what its elements or the whole vector have.
static int64_t alignment_of(PlOp *op, uint32_t property, PlType *memref, PlType *vector) {
    if (op_property(op, property))
        return attr_int64(op_property(op, property));
    return llvm_preferred_alignment(
        converted_type(vector_options().uses_vector_alignment ? vector : memref->element));
}

static Attrs whole_access_properties(PlOp *op, uint32_t base, PlType *vector) {
    int64_t alignment =
        alignment_of(op, VECTOR_ACCESS_ALIGNMENT, op_operand_type(op, base), vector);
    bool is_nontemporal = attr_is_true(op_property(op, VECTOR_ACCESS_NONTEMPORAL));
    Attrs properties =
        ATTRS([LLVM_ALIGNMENT] = attr_i64(alignment), [LLVM_NONTEMPORAL] =
                                                          is_nontemporal ? attr_unit() : NULL);
    return list_copy(properties);
}

LOWERING(lower_load, "vector.load") {
    PlValue *address = build_access_address(builder, op, VECTOR_LOAD_BASE, op_type(op));
    return address &&
           REPLACE(builder, op, llvm_load, .operands = VALUES(address),
                   .types = TYPES(converted_type(op_type(op))),
                   .properties = whole_access_properties(op, VECTOR_LOAD_BASE, op_type(op)));
}

LOWERING(lower_store, "vector.store") {
    PlType *vector = op_operand_type(op, VECTOR_STORE_VALUE);
    PlValue *address = build_access_address(builder, op, VECTOR_STORE_BASE, vector);
    return address &&
           REPLACE(builder, op, llvm_store,
                   .operands = VALUES(converted_operand(op, VECTOR_STORE_VALUE), address),
                   .properties = whole_access_properties(op, VECTOR_STORE_BASE, vector));
}

// The masked accesses end with a mask, and the vector that they store or pass through.

static PlType *masked_vector(PlOp *op) {
    return op_operand_type(op, op->operand_count - 1);
}

// A loading intrinsic takes (address, mask, vector), and a storing one (vector, address, mask).
static bool replace_masked(PlBuilder *builder, PlOp *op, const PlOpDef *def, PlValue *address,
                           PlAttr *property) {
    PlValue *mask = converted_operand(op, op->operand_count - 2);
    PlValue *vector = converted_operand(op, op->operand_count - 1);
    if (op->result_count == 0)
        return REPLACE(builder, op, *def, .operands = VALUES(vector, address, mask),
                       .properties = ATTRS(property));
    return REPLACE(builder, op, *def, .operands = VALUES(address, mask, vector),
                   .types = TYPES(vector->type), .properties = ATTRS(property));
}

static PlAttr *masked_alignment(PlOp *op) {
    return attr_i32(
        alignment_of(op, MASKED_ALIGNMENT, op_operand_type(op, MASKED_BASE), masked_vector(op)));
}

static bool lower_consecutive(PlBuilder *builder, PlOp *op, const PlOpDef *def) {
    PlValue *address = build_access_address(builder, op, MASKED_BASE, masked_vector(op));
    return address && replace_masked(builder, op, def, address, masked_alignment(op));
}

LOWERING(lower_maskedload, "vector.maskedload") {
    return lower_consecutive(builder, op, &llvm_intr_masked_load);
}

LOWERING(lower_maskedstore, "vector.maskedstore") {
    return lower_consecutive(builder, op, &llvm_intr_masked_store);
}

// These intrinsics have their alignment as an attribute of the address.
static bool lower_packed(PlBuilder *builder, PlOp *op, const PlOpDef *def) {
    PlValue *address = build_access_address(builder, op, MASKED_BASE, masked_vector(op));
    PlAttr *alignment = op_property(op, MASKED_ALIGNMENT);
    if (!address || !alignment || attr_is_one(alignment))
        return address && replace_masked(builder, op, def, address, NULL);
    PlAttr *none = attr_dictionary((NamedAttrs){0});
    PlAttr *aligned = dictionary_with(NULL, str("llvm.align"), alignment);
    Attrs arguments =
        op->result_count > 0 ? ATTRS(aligned, none, none) : ATTRS(none, aligned, none);
    return replace_masked(builder, op, def, address, attr_array(arguments));
}

LOWERING(lower_expandload, "vector.expandload") {
    return lower_packed(builder, op, &llvm_intr_masked_expandload);
}

LOWERING(lower_compressstore, "vector.compressstore") {
    return lower_packed(builder, op, &llvm_intr_masked_compressstore);
}

static bool lower_indexed(PlBuilder *builder, PlOp *op, const PlOpDef *def) {
    if (vector_mask_around(op))
        return decline("it stands in a vector.mask");
    PlValue *start = build_access_address(builder, op, GATHER_BASE, masked_vector(op));
    if (!start)
        return false;
    PlValue *addresses = build_llvm_gep(builder, start, converted_type(masked_vector(op)->element),
                                        converted_group(op, GATHER_INDICES).items[0], 0);
    return replace_masked(builder, op, def, addresses, masked_alignment(op));
}

LOWERING(lower_gather, "vector.gather") {
    return lower_indexed(builder, op, &llvm_intr_masked_gather);
}

LOWERING(lower_scatter, "vector.scatter") {
    return lower_indexed(builder, op, &llvm_intr_masked_scatter);
}

// The same pointers, with the sizes and strides of the result.
LOWERING(lower_type_cast, "vector.type_cast") {
    PlType *type = op_type(op), *converted = converted_type(type);
    if (!converted || !type_has_static_shape(type))
        return decline("the result has no static shape");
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
    .patterns = PATTERNS(&lower_load, &lower_store, &lower_maskedload, &lower_maskedstore,
                         &lower_expandload, &lower_compressstore, &lower_gather, &lower_scatter,
                         &lower_type_cast),
};
