#include "lower/llvm/descriptor.h"

#include "dialect/arith/ops.h"
#include "dialect/shaped/strides.h"

// Fields

PlValue *descriptor_get(PlBuilder *builder, PlValue *descriptor, int64_t field) {
    return build_llvm_extractvalue(builder, descriptor, INTS(field));
}

PlValue *descriptor_size(PlBuilder *builder, PlValue *descriptor, uint32_t dimension) {
    return build_llvm_extractvalue(builder, descriptor, INTS(FIELD_SIZES, dimension));
}

PlValue *descriptor_stride(PlBuilder *builder, PlValue *descriptor, uint32_t dimension) {
    return build_llvm_extractvalue(builder, descriptor, INTS(FIELD_STRIDES, dimension));
}

void descriptor_set(PlBuilder *builder, PlValue **descriptor, int64_t field, PlValue *value) {
    *descriptor = build_llvm_insertvalue(builder, *descriptor, value, INTS(field));
}

void descriptor_set_size(PlBuilder *builder, PlValue **descriptor, uint32_t dimension,
                         PlValue *size) {
    *descriptor = build_llvm_insertvalue(builder, *descriptor, size, INTS(FIELD_SIZES, dimension));
}

void descriptor_set_stride(PlBuilder *builder, PlValue **descriptor, uint32_t dimension,
                           PlValue *stride) {
    *descriptor =
        build_llvm_insertvalue(builder, *descriptor, stride, INTS(FIELD_STRIDES, dimension));
}

bool memref_fits_bare_pointer(PlType *memref) {
    Layout layout;
    return type_has_static_shape(memref) && memref_layout(memref, &layout) &&
           layout_is_static(layout);
}

PlValue *build_static_descriptor(PlBuilder *builder, PlType *memref, PlValue *allocated,
                                 PlValue *aligned) {
    Layout layout = strided_layout(memref);
    PlValue *descriptor = build_llvm_poison(builder, converted_type(memref));
    descriptor_set(builder, &descriptor, FIELD_ALLOCATED, allocated);
    descriptor_set(builder, &descriptor, FIELD_ALIGNED, aligned);
    descriptor_set(builder, &descriptor, FIELD_OFFSET, build_llvm_index(builder, layout.offset));
    for (uint32_t i = 0; i < type_rank(memref); i++) {
        descriptor_set_size(builder, &descriptor, i,
                            build_llvm_index(builder, memref->shape.items[i]));
        descriptor_set_stride(builder, &descriptor, i,
                              build_llvm_index(builder, layout.strides.items[i]));
    }
    return descriptor;
}

// The stack

static PlType *stack_pointer_type(void) {
    return llvm_pointer_type(llvm_layout()->alloca_space);
}

PlValue *build_stack_save(PlBuilder *builder) {
    return BUILD_VALUE(builder, llvm_intr_stacksave, .types = TYPES(stack_pointer_type()));
}

PlValue *build_stack_array(PlBuilder *builder, PlType *type, PlValue *count) {
    PlValue *address = build_llvm_alloca(builder, stack_pointer_type(), type, count, 0);
    return build_in_space(builder, address, llvm_pointer_type(0));
}

PlValue *build_stack_slot(PlBuilder *builder, PlType *type) {
    return build_stack_array(builder, type, build_llvm_index(builder, 1));
}

PlValue *build_stack_copy(PlBuilder *builder, PlValue *value) {
    PlValue *address = build_stack_slot(builder, value->type);
    build_llvm_store(builder, value, address, 0);
    return address;
}

// Addresses

static PlValue *build_address_at(PlBuilder *builder, PlType *memref, PlValue *descriptor,
                                 int64_t offset) {
    PlValue *aligned = descriptor_get(builder, descriptor, FIELD_ALIGNED);
    if (offset == 0)
        return aligned;
    PlValue *skipped = offset == DYNAMIC ? descriptor_get(builder, descriptor, FIELD_OFFSET)
                                         : build_llvm_index(builder, offset);
    return build_llvm_gep(builder, aligned, converted_type(memref->element), skipped, 0);
}

PlValue *build_buffer_address(PlBuilder *builder, PlType *memref, PlValue *descriptor) {
    return build_address_at(builder, memref, descriptor, strided_layout(memref).offset);
}

// Index arithmetic that promises what the getelementptr after it does.
static PlValue *build_index_step(PlBuilder *builder, const PlOpDef *def, PlValue *lhs, PlValue *rhs,
                                 uint64_t gep_flags) {
    uint64_t overflow =
        (gep_flags & GEP_NUSW ? OVERFLOW_NSW : 0) | (gep_flags & GEP_NUW ? OVERFLOW_NUW : 0);
    return BUILD_VALUE(builder, *def, .operands = VALUES(lhs, rhs), .types = TYPES(lhs->type),
                       .properties = ATTRS(attr_enum(&llvm_overflow, overflow)));
}

PlValue *build_element_address(PlBuilder *builder, PlType *memref, PlValue *descriptor,
                               Values indices, uint64_t flags) {
    Layout layout = strided_layout(memref);
    if (ints_have_negative_size(layout.strides))
        flags &= ~(uint64_t)GEP_NUW; // as an unsigned number, a step backwards wraps
    PlValue *base = build_address_at(builder, memref, descriptor, layout.offset);
    PlValue *sum = NULL;
    for (uint32_t i = 0; i < indices.count; i++) {
        PlValue *term = indices.items[i];
        int64_t stride = layout.strides.items[i];
        if (stride != 1) {
            PlValue *factor = stride == DYNAMIC ? descriptor_stride(builder, descriptor, i)
                                                : build_llvm_index(builder, stride);
            term = build_index_step(builder, &llvm_mul, term, factor, flags);
        }
        sum = sum ? build_index_step(builder, &llvm_add, sum, term, flags) : term;
    }
    return sum ? build_llvm_gep(builder, base, converted_type(memref->element), sum, flags) : base;
}

// Calls

// The fields before the sizes, or all those of an unranked descriptor.
static uint32_t scalar_field_count(PlType *memref) {
    return type_has_rank(memref) ? FIELD_SIZES : UNRANKED_POINTER + 1;
}

Types descriptor_field_types(PlType *memref) {
    Types types = {0};
    for (uint32_t i = 0; i < scalar_field_count(memref); i++)
        list_push(&types, llvm_member_type(converted_type(memref), i));
    list_fill(&types, (size_t)2 * type_rank(memref), llvm_index_type());
    return types;
}

void descriptor_unpack(PlBuilder *builder, PlType *memref, PlValue *descriptor, Values *fields) {
    for (uint32_t i = 0; i < scalar_field_count(memref); i++)
        list_push(fields, descriptor_get(builder, descriptor, i));
    for (uint32_t i = 0; i < type_rank(memref); i++)
        list_push(fields, descriptor_size(builder, descriptor, i));
    for (uint32_t i = 0; i < type_rank(memref); i++)
        list_push(fields, descriptor_stride(builder, descriptor, i));
}

PlValue *descriptor_pack(PlBuilder *builder, PlType *memref, Values fields) {
    PlValue *descriptor = build_llvm_poison(builder, converted_type(memref));
    for (uint32_t i = 0; i < scalar_field_count(memref); i++)
        descriptor_set(builder, &descriptor, i, fields.items[i]);
    for (uint32_t i = 0, rank = type_rank(memref); i < rank; i++) {
        descriptor_set_size(builder, &descriptor, i, fields.items[FIELD_SIZES + i]);
        descriptor_set_stride(builder, &descriptor, i, fields.items[FIELD_SIZES + rank + i]);
    }
    return descriptor;
}

// Unranked descriptors

PlValue *build_unranked_descriptor(PlBuilder *builder, PlValue *rank, PlValue *ranked) {
    PlValue *descriptor =
        build_llvm_poison(builder, llvm_struct_type(TYPES(rank->type, ranked->type)));
    descriptor_set(builder, &descriptor, UNRANKED_RANK, rank);
    descriptor_set(builder, &descriptor, UNRANKED_POINTER, ranked);
    return descriptor;
}

// With the padding after them, if indices are aligned to more than two pointers take.
int64_t ranked_pointer_bytes(PlType *memref) {
    return MAX(2 * llvm_allocation_size(llvm_pointer_into(memref)),
               llvm_alignment(llvm_index_type()));
}

// 2 pointers and 2 * rank + 1 indices
PlValue *build_ranked_size(PlBuilder *builder, PlType *memref, PlValue *descriptor) {
    PlValue *one = build_llvm_index(builder, 1);
    PlValue *two = build_llvm_index(builder, 2);
    PlValue *index_size = build_llvm_index(builder, llvm_allocation_size(llvm_index_type()));
    PlValue *pointer_size = build_llvm_index(builder, ranked_pointer_bytes(memref) / 2);
    PlValue *pointer_bytes = build_llvm_binary(builder, &llvm_mul, two, pointer_size);
    PlValue *rank = descriptor_get(builder, descriptor, UNRANKED_RANK);
    PlValue *twice_rank = build_llvm_binary(builder, &llvm_mul, two, rank);
    PlValue *index_count = build_llvm_binary(builder, &llvm_add, twice_rank, one);
    PlValue *index_bytes = build_llvm_binary(builder, &llvm_mul, index_count, index_size);
    return build_llvm_binary(builder, &llvm_add, pointer_bytes, index_bytes);
}

PlValue *ranked_field_address(PlBuilder *builder, PlType *memref, PlValue *ranked,
                              DescriptorField field) {
    if (field == FIELD_ALLOCATED)
        return ranked;
    PlType *pointer = llvm_pointer_into(memref);
    int64_t offset_at = ranked_pointer_bytes(memref) / llvm_allocation_size(pointer);
    return build_llvm_constant_gep(builder, ranked, pointer,
                                   INTS(field == FIELD_OFFSET ? offset_at : field));
}

PlValue *ranked_load(PlBuilder *builder, PlType *memref, PlValue *ranked, DescriptorField field) {
    PlType *type = field == FIELD_OFFSET ? llvm_index_type() : llvm_pointer_into(memref);
    return build_llvm_load(builder, type, ranked_field_address(builder, memref, ranked, field), 0);
}

void ranked_store(PlBuilder *builder, PlType *memref, PlValue *ranked, DescriptorField field,
                  PlValue *value) {
    build_llvm_store(builder, value, ranked_field_address(builder, memref, ranked, field), 0);
}

Values descriptor_head(PlBuilder *builder, PlType *memref, PlValue *descriptor, uint32_t count) {
    PlValue *ranked =
        type_has_rank(memref) ? NULL : descriptor_get(builder, descriptor, UNRANKED_POINTER);
    Values fields = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(&fields, ranked ? ranked_load(builder, memref, ranked, (DescriptorField)i)
                                  : descriptor_get(builder, descriptor, i));
    return fields;
}

void build_memcpy(PlBuilder *builder, PlValue *to, PlValue *from, PlValue *size) {
    BUILD(builder, llvm_intr_memcpy, .operands = VALUES(to, from, size),
          .properties = ATTRS(attr_bool(false)));
}
