// What builtin types become in LLVM. Patterns ask with converted_type.
//
//     index                 an integer of the index width
//     si8, f8E5M2           i8
//     complex<f32>          struct<(f32, f32)>
//     vector<2x3x4xf32>     array<2 x array<3 x vector<4xf32>>>, and vector<f32> is vector<1xf32>
//     memref                a descriptor: see descriptor.h
//     function              ptr
#pragma once

#include "lower/llvm/lowering.h"

extern const PlTypeRule llvm_type_rule;

PlType *llvm_index_type(void);
// `llvm.mlir.constant(4 : index)`, of that type.
PlValue *build_llvm_index(PlBuilder *builder, int64_t number);
// The type of a pointer into the memref, or null if its memory space is no integer.
PlType *llvm_pointer_into(PlType *memref);
// The one type that an llvm op gives for these converted results: a struct if there are several,
// and null if there is none.
PlType *llvm_packed_type(Types results);
// The `count` values that are packed in `packed`.
Values build_unpacked(PlBuilder *builder, PlValue *packed, uint32_t count);
// Replaces the op with the results that are packed in `packed`, which is null if there are none.
void replace_with_unpacked(PlBuilder *builder, PlOp *op, PlValue *packed);

// Widens an integer with `extend`, or truncates it, or gives it as it is.
PlValue *build_llvm_resize(PlBuilder *builder, const PlOpDef *extend, PlValue *value, PlType *type);
// The pointer, cast to the address space of `type` if it is in another.
PlValue *build_in_space(PlBuilder *builder, PlValue *pointer, PlType *type);

// C's size_t: as wide as a pointer if the target is known, and as an index if not.
PlType *llvm_size_type(void);
// The bytes that `count` values of a converted type take on the target; a null count is 1. The
// result is a size_t.
PlValue *build_llvm_size_of(PlBuilder *builder, PlType *type, PlValue *count);
// An index as a size_t.
PlValue *build_llvm_size(PlBuilder *builder, PlValue *index);

// In bytes, by the data layout. The type is a converted one. A scalable vector counts as if vscale
// were 1, and a type that has no size as a byte.
int64_t llvm_allocation_size(PlType *type);
// The alignment that a value of the type is sure to have in memory.
int64_t llvm_alignment(PlType *type);
int64_t round_up_to_power_of_two(int64_t number);
