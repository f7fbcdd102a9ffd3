// Memref descriptors, laid out as MLIR's runtimes expect them.
//
//     ranked      { ptr allocated, ptr aligned, index offset, index sizes[n], index strides[n] }
//     unranked    { index rank, ptr to a ranked descriptor }
//
// A ranked descriptor of rank 0 has only the first three fields.
#pragma once

#include "lower/llvm/types.h"

typedef enum DescriptorField {
    FIELD_ALLOCATED,
    FIELD_ALIGNED,
    FIELD_OFFSET,
    FIELD_SIZES,
    FIELD_STRIDES,
} DescriptorField;

enum { UNRANKED_RANK, UNRANKED_POINTER };

// `field` is a pointer or the offset, or a field of an unranked descriptor.
PlValue *descriptor_get(PlBuilder *builder, PlValue *descriptor, int64_t field);
PlValue *descriptor_size(PlBuilder *builder, PlValue *descriptor, uint32_t dimension);
PlValue *descriptor_stride(PlBuilder *builder, PlValue *descriptor, uint32_t dimension);

// Each of these replaces `*descriptor` with a changed one. Start from build_llvm_poison.
void descriptor_set(PlBuilder *builder, PlValue **descriptor, int64_t field, PlValue *value);
void descriptor_set_size(PlBuilder *builder, PlValue **descriptor, uint32_t dimension,
                         PlValue *size);
void descriptor_set_stride(PlBuilder *builder, PlValue **descriptor, uint32_t dimension,
                           PlValue *stride);

// `memref` is the type before conversion, here and below. A bare pointer can stand for a memref
// whose sizes, strides and offset are all static.
bool memref_fits_bare_pointer(PlType *memref);
// The descriptor of such a memref.
PlValue *build_static_descriptor(PlBuilder *builder, PlType *memref, PlValue *allocated,
                                 PlValue *aligned);

// Room on the stack, where the builder is, for `count` values of a type or for one. See slots.h for
// an op that may run many times.
PlValue *build_stack_array(PlBuilder *builder, PlType *type, PlValue *count);
PlValue *build_stack_slot(PlBuilder *builder, PlType *type);
// Puts a descriptor, or any other value, on the stack, and gives its address.
PlValue *build_stack_copy(PlBuilder *builder, PlValue *value);

// The aligned pointer plus the offset.
PlValue *build_buffer_address(PlBuilder *builder, PlType *memref, PlValue *descriptor);
// The address of an element. The indices are converted ones, and `flags` are GEP_ bits.
PlValue *build_element_address(PlBuilder *builder, PlType *memref, PlValue *descriptor,
                               Values indices, uint64_t flags);

// A descriptor crosses a call as its scalar fields, one after another.
Types descriptor_field_types(PlType *memref);
void descriptor_unpack(PlBuilder *builder, PlType *memref, PlValue *descriptor, Values *fields);
PlValue *descriptor_pack(PlBuilder *builder, PlType *memref, Values fields);

// Unranked descriptors

PlValue *build_unranked_descriptor(PlBuilder *builder, PlValue *rank, PlValue *ranked);
// The bytes of the ranked descriptor that it points to.
PlValue *build_ranked_size(PlBuilder *builder, PlType *memref, PlValue *descriptor);
// The bytes before its offset.
int64_t ranked_pointer_bytes(PlType *memref);
// `field` is a pointer or the offset, and `ranked` is the address of a ranked descriptor.
PlValue *ranked_load(PlBuilder *builder, PlType *memref, PlValue *ranked, DescriptorField field);
void ranked_store(PlBuilder *builder, PlType *memref, PlValue *ranked, DescriptorField field,
                  PlValue *value);
// The address of a field, up to the offset.
PlValue *ranked_field_address(PlBuilder *builder, PlType *memref, PlValue *ranked,
                              DescriptorField field);

// The two pointers and the offset of a memref, ranked or not: as many as `count` says.
Values descriptor_head(PlBuilder *builder, PlType *memref, PlValue *descriptor, uint32_t count);

// Saves the stack pointer, for an llvm.intr.stackrestore.
PlValue *build_stack_save(PlBuilder *builder);

void build_memcpy(PlBuilder *builder, PlValue *to, PlValue *from, PlValue *size);
