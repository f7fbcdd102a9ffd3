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

// `memref` is the type before conversion, here and below. The descriptor of a buffer whose sizes,
// strides and offset are all static.
PlValue *build_static_descriptor(PlBuilder *builder, PlType *memref, PlValue *allocated,
                                 PlValue *aligned);

// The aligned pointer plus the offset.
PlValue *build_buffer_address(PlBuilder *builder, PlType *memref, PlValue *descriptor);
// The address of an element. The indices are converted ones, and `flags` are GEP_ bits.
PlValue *build_element_address(PlBuilder *builder, PlType *memref, PlValue *descriptor,
                               Values indices, uint64_t flags);

// A descriptor crosses a call as its scalar fields, one after another.
Types descriptor_field_types(PlType *memref);
void descriptor_unpack(PlBuilder *builder, PlType *memref, PlValue *descriptor, Values *fields);
PlValue *descriptor_pack(PlBuilder *builder, PlType *memref, Values fields);
