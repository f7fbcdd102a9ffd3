// The bufferization dialect: the ops that stand between tensors and the memory that holds them.
#pragma once

#include "dialect/dialect.h"

#define BUFFERIZATION_OPS(X)                    \
    X(bufferization_alloc_tensor)               \
    X(bufferization_clone)                      \
    X(bufferization_dealloc)                    \
    X(bufferization_dealloc_tensor)             \
    X(bufferization_materialize_in_destination) \
    X(bufferization_to_buffer)                  \
    X(bufferization_to_tensor)

BUFFERIZATION_OPS(DECLARE_OP)
extern const PlDialectDef bufferization_dialect;

// Operand groups
enum { ALLOC_TENSOR_SIZES, ALLOC_TENSOR_COPY, ALLOC_TENSOR_SIZE_HINT };
enum { MATERIALIZE_SOURCE, MATERIALIZE_DEST };
enum { DEALLOC_MEMREFS, DEALLOC_CONDITIONS, DEALLOC_RETAINED };

// Properties
enum { ALLOC_TENSOR_MEMORY_SPACE };
enum { MATERIALIZE_RESTRICT, MATERIALIZE_WRITABLE };
enum { TO_BUFFER_READ_ONLY };

// A pattern that searches uses or neighbours gives up after this many, to keep the work linear.
enum { MOST_OPS_SEARCHED = 1024 };

// The patterns whose root is another dialect's op.
extern const PlPattern dim_of_alloc_tensor, dim_of_to_tensor, dim_of_to_buffer, load_of_to_buffer;
