// The index dialect: arithmetic on integers as wide as the target's pointers.
#pragma once

#include "dialect/dialect.h"

#define INDEX_OPS(X)       \
    X(index_add)           \
    X(index_and)           \
    X(index_bool_constant) \
    X(index_casts)         \
    X(index_castu)         \
    X(index_ceildivs)      \
    X(index_ceildivu)      \
    X(index_cmp)           \
    X(index_constant)      \
    X(index_divs)          \
    X(index_divu)          \
    X(index_floordivs)     \
    X(index_maxs)          \
    X(index_maxu)          \
    X(index_mins)          \
    X(index_minu)          \
    X(index_mul)           \
    X(index_or)            \
    X(index_rems)          \
    X(index_remu)          \
    X(index_shl)           \
    X(index_shrs)          \
    X(index_shru)          \
    X(index_sizeof)        \
    X(index_sub)           \
    X(index_xor)

INDEX_OPS(DECLARE_OP)

extern const PlDialectDef index_dialect;

// The only property of index.cmp. Its values are those of arith.cmpi's predicate.
enum { INDEX_CMP_PREDICATE };

extern const PlEnumDef index_cmp_predicate;
