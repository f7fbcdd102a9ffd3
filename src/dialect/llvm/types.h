// The llvm dialect's types, and which builtin types LLVM has too.
#pragma once

#include "dialect/dlti/layout.h"

extern const PlKindDef llvm_pointer_kind, llvm_array_kind, llvm_struct_kind, llvm_function_kind;
extern const PlKindDef llvm_void_kind, llvm_token_kind, llvm_metadata_kind, llvm_label_kind;
extern const PlKindDef llvm_ppc_fp128_kind, llvm_x86_amx_kind, llvm_target_kind;

extern const PlKindDef *const llvm_type_kinds[];
// For signatures: llvm_type, llvm_value, llvm_float, llvm_vector, llvm_aggregate and llvm_scalar.
extern const PlSignatureWord llvm_signature_words[];
extern const TypeLayouts llvm_type_layouts;

typedef enum StructForm {
    STRUCT_PLAIN,
    STRUCT_PACKED,
    STRUCT_OPAQUE,    // has a name and no body
    STRUCT_REFERENCE, // names the struct that it stands in
} StructForm;

PlType *llvm_pointer_type(uint32_t address_space);
PlType *llvm_array_type(PlType *element, int64_t count);
PlType *llvm_struct_type(Types members);
PlType *llvm_void_type(void);
// A null result is void.
PlType *llvm_function_type(PlType *result, Types inputs, bool is_variadic);

static inline bool type_is_kind(PlType *type, const PlKindDef *kind) {
    return type->def == kind;
}

static inline bool llvm_is_pointer(PlType *type) {
    return type_is_kind(type, &llvm_pointer_kind);
}

static inline bool llvm_is_aggregate(PlType *type) {
    return type_is_kind(type, &llvm_array_kind) || type_is_kind(type, &llvm_struct_kind);
}

bool llvm_is_float(PlType *type);
// Whether LLVM has the type. The members of an aggregate are not looked at.
bool llvm_is_compatible(PlType *type);
// The same for all that it holds.
bool llvm_is_deeply_compatible(PlType *type);

// False for most of the types that only a back end understands, which have no bits to keep.
bool llvm_is_storable(PlType *type);

uint32_t llvm_address_space(PlType *pointer);

// Of an array or a struct.
int64_t llvm_member_count(PlType *aggregate);
PlType *llvm_member_type(PlType *aggregate, int64_t index);
// The type that a path of indices leads to, or null if it leads nowhere.
PlType *llvm_type_at(PlType *aggregate, Ints position);

// Null for a struct that has no name.
PlAttr *llvm_struct_name(PlType *type);
StructForm llvm_struct_form(PlType *type);
// layout_of_members for a struct's members.
bool llvm_struct_layout(const DataLayout *layout, PlType *type, TypeLayout *result, Ints *offsets);

// Null for void.
PlType *llvm_function_result(PlType *function);
Types llvm_function_inputs(PlType *function);
bool llvm_function_is_variadic(PlType *function);
