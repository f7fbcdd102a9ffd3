// The ops whose properties MLIR stores otherwise than their signatures suggest.
#include "bytecode/interfaces.h"
#include "dialect/affine/ops.h"
#include "dialect/llvm/intrinsics.h"
#include "dialect/llvm/ops.h"

static const PropertyStorage overflow_flags = {.plain = "overflowFlags"};
static const PropertyStorage bundle_sizes = {.required = "op_bundle_sizes"};
static const PropertyStorage linkage = {.required = "linkage"};

static const Attachment exceptions[] = {
    {&affine_linearize_index, &(const PropertyStorage){.plain = "disjoint"}},
    {&llvm_getelementptr, &(const PropertyStorage){.plain = "noWrapFlags"}},
    {&llvm_add, &overflow_flags},
    {&llvm_sub, &overflow_flags},
    {&llvm_mul, &overflow_flags},
    {&llvm_shl, &overflow_flags},
    {&llvm_trunc, &overflow_flags},
    {&llvm_call, &bundle_sizes},
    {&llvm_call_intrinsic, &bundle_sizes},
    {&llvm_invoke, &bundle_sizes},
    {&llvm_intr_assume, &bundle_sizes},
    {&llvm_global, &linkage},
    {&llvm_alias, &linkage},
    {&llvm_ifunc, &linkage},
    {0},
};

PlInterfaceKey property_storage_key = {"pleat.property_storage", ATTACHMENTS(exceptions)};
