// The memref dialect: allocating memory, reading and writing it, and taking views of it.
#pragma once

#include "dialect/shaped/cast.h"
#include "dialect/shaped/dim.h"
#include "dialect/shaped/reassociation.h"
#include "dialect/shaped/slice.h"
#include "dialect/shaped/strides.h"

// clang-format off
#define MEMREF_OPS(X)                                                                       \
    X(memref_alloc) X(memref_alloca) X(memref_realloc) X(memref_dealloc)                    \
    X(memref_alloca_scope) X(memref_alloca_scope_return)                                    \
    X(memref_global) X(memref_get_global)                                                   \
    X(memref_load) X(memref_store) X(memref_copy) X(memref_prefetch)                        \
    X(memref_atomic_rmw) X(memref_generic_atomic_rmw) X(memref_atomic_yield)                \
    X(memref_dma_start) X(memref_dma_wait)                                                  \
    X(memref_cast) X(memref_memory_space_cast)                                              \
    X(memref_assume_alignment) X(memref_distinct_objects)                                   \
    X(memref_dim) X(memref_rank)                                                            \
    X(memref_extract_strided_metadata) X(memref_extract_aligned_pointer_as_index)           \
    X(memref_subview) X(memref_reinterpret_cast) X(memref_view) X(memref_transpose)         \
    X(memref_reshape) X(memref_expand_shape) X(memref_collapse_shape)
// clang-format on

MEMREF_OPS(DECLARE_OP)
extern const PlDialectDef memref_dialect;

// Operand groups. The memref that an op works on is its first operand unless it is named here.
// src/dialect/shaped has those of dim, the slices and the reshapes.
enum { MEMREF_SOURCE };
enum { ALLOC_SIZES, ALLOC_SYMBOLS }; // alloca too
enum { REALLOC_SIZE = 1 };
enum { LOAD_MEMREF, LOAD_INDICES };                // prefetch and generic_atomic_rmw too
enum { STORE_VALUE, STORE_MEMREF, STORE_INDICES }; // atomic_rmw too
enum { COPY_SOURCE, COPY_TARGET };
enum { VIEW_BYTE_SHIFT = 1, VIEW_SIZES };
enum { MEMREF_RESHAPE_SHAPE = 1 };

// The result groups of extract_strided_metadata.
enum { METADATA_BASE, METADATA_OFFSET, METADATA_SIZES, METADATA_STRIDES };

// Properties
enum { ALLOC_ALIGNMENT };                      // alloca, realloc and assume_alignment too
enum { ACCESS_NONTEMPORAL, ACCESS_ALIGNMENT }; // load, store
enum { PREFETCH_IS_WRITE, PREFETCH_LOCALITY, PREFETCH_IS_DATA };
enum { ATOMIC_RMW_KIND };
enum { GET_GLOBAL_NAME };
enum { MEMREF_TRANSPOSE_PERMUTATION };
enum {
    GLOBAL_NAME,
    GLOBAL_VISIBILITY,
    GLOBAL_TYPE,
    GLOBAL_INITIAL_VALUE,
    GLOBAL_IS_CONSTANT,
    GLOBAL_ALIGNMENT,
};

// The properties of a load or store that a rule builds. MLIR spells this default out.
#define PLAIN_ACCESS ATTRS([ACCESS_NONTEMPORAL] = attr_bool(false))

PlValue *memref_build_load(PlBuilder *builder, PlValue *memref, Values indices);
PlOp *memref_build_store(PlBuilder *builder, PlValue *value, PlValue *memref, Values indices);
// `def` is memref_alloc or memref_alloca.
PlValue *memref_build_allocation(PlBuilder *builder, const PlOpDef *def, PlType *type,
                                 Values sizes);

// Checks that an alignment property is absent or a positive power of two.
bool verify_alignment(PlOp *op, uint32_t property);
// These look at an op's first operand and its result.
bool verify_same_memory_space(PlOp *op);
bool verify_identity_layouts(PlOp *op);
// Checks that a static list of the op has each item that is known in the result's type.
bool verify_states_all_of(PlOp *op, const char *what, Ints statics, Ints in_type);

// `, read, locality<3>, data`: the three PREFETCH properties, which start at the slot `first`.
bool parse_prefetch_hints(PlParser *parser, PlOpState *state, uint32_t first);
void print_prefetch_hints(PlPrinter *printer, PlOp *op, uint32_t first);
bool verify_prefetch_hints(PlOp *op, uint32_t first);

bool memref_can_cast(PlType *from, PlType *to);

// For each dimension of a subview's source, whether the result leaves it out.
Bools memref_subview_dropped_dims(PlOp *subview);

// The types of the views of a strided memref. The last is null if a group has gaps.
PlType *memref_subview_type(PlType *source, Slice slice, Bools dropped);
PlType *memref_expanded_type(PlType *source, Ints shape, Reassociation groups);
PlType *memref_collapsed_type(PlType *source, Reassociation groups);

// The memref's own storage, as extract_strided_metadata gives it: rank 0, with no layout.
PlType *memref_base_type(PlType *type);

// Where the elements of a memref lie in its storage.
typedef struct Metadata {
    PlMixed *offset;
    Mixeds sizes, strides;
} Metadata;

// The metadata of a memref of this type, with constants for all that the type tells.
Metadata metadata_with_statics(Metadata metadata, PlType *type);
// The offset, the sizes, then the strides.
Mixeds metadata_items(Metadata metadata);
PlOp *memref_build_extract_metadata(PlBuilder *builder, PlValue *memref);
// The results of an extract_strided_metadata, or constants where its source's type has them.
Metadata memref_extracted_metadata(PlOp *extract);
// The lists of a reinterpret_cast, as they are written.
Metadata memref_reinterpreted_metadata(PlOp *cast);
// A null type is the one with all that `metadata` has as attributes.
PlValue *memref_build_reinterpret_cast(PlBuilder *builder, PlValue *source, Metadata metadata,
                                       PlType *type);
