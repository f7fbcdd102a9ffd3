// The list of built-in dialects.
#include "dialect/all.h"

#include "ir/define/registry.h"

#define DIALECTS(X)          \
    X(affine_dialect)        \
    X(arith_dialect)         \
    X(bufferization_dialect) \
    X(builtin_dialect)       \
    X(cf_dialect)            \
    X(complex_dialect)       \
    X(dlti_dialect)          \
    X(func_dialect)          \
    X(index_dialect)         \
    X(linalg_dialect)        \
    X(llvm_dialect)          \
    X(math_dialect)          \
    X(memref_dialect)        \
    X(ml_program_dialect)    \
    X(scf_dialect)           \
    X(tensor_dialect)        \
    X(ub_dialect)            \
    X(vector_dialect)

#define DECLARE(dialect) extern const PlDialectDef dialect;
DIALECTS(DECLARE)

void add_builtin_dialects(void) {
#define ADD(dialect) dialect_add(&dialect, true);
    DIALECTS(ADD)
}
