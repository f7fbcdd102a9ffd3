// The ml_program dialect: the globals and functions that machine-learning exporters write.
#pragma once

#include "dialect/dialect.h"

#define ML_PROGRAM_OPS(X)            \
    X(ml_program_func)               \
    X(ml_program_global)             \
    X(ml_program_global_load)        \
    X(ml_program_global_load_const)  \
    X(ml_program_global_load_graph)  \
    X(ml_program_global_store)       \
    X(ml_program_global_store_graph) \
    X(ml_program_output)             \
    X(ml_program_return)             \
    X(ml_program_subgraph)           \
    X(ml_program_token)

ML_PROGRAM_OPS(DECLARE_OP)
extern const PlDialectDef ml_program_dialect;

// Properties
enum {
    ML_GLOBAL_NAME,
    ML_GLOBAL_TYPE,
    ML_GLOBAL_IS_MUTABLE,
    ML_GLOBAL_VALUE,
    ML_GLOBAL_VISIBILITY
};
enum { ML_ACCESSED_GLOBAL }; // the loads and stores

extern const Directive ml_program_directives[];
