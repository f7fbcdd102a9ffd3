// The table of LLVM's intrinsics. `X(fabs, "fabs", FLOAT_UNARY)` is the op `llvm_intr_fabs`,
// named "llvm.intr.fabs". intrinsics.c gives each family's operands and properties.
#pragma once

#include "dialect/dialect.h"

// clang-format off
#define LLVM_INTRINSICS(X)                                                   \
    X(acos, "acos", FLOAT_UNARY)                                             \
    X(asin, "asin", FLOAT_UNARY)                                             \
    X(atan, "atan", FLOAT_UNARY)                                             \
    X(ceil, "ceil", FLOAT_UNARY)                                             \
    X(cos, "cos", FLOAT_UNARY)                                               \
    X(cosh, "cosh", FLOAT_UNARY)                                             \
    X(exp, "exp", FLOAT_UNARY)                                               \
    X(exp10, "exp10", FLOAT_UNARY)                                           \
    X(exp2, "exp2", FLOAT_UNARY)                                             \
    X(fabs, "fabs", FLOAT_UNARY)                                             \
    X(floor, "floor", FLOAT_UNARY)                                           \
    X(log, "log", FLOAT_UNARY)                                               \
    X(log10, "log10", FLOAT_UNARY)                                           \
    X(log2, "log2", FLOAT_UNARY)                                             \
    X(nearbyint, "nearbyint", FLOAT_UNARY)                                   \
    X(rint, "rint", FLOAT_UNARY)                                             \
    X(round, "round", FLOAT_UNARY)                                           \
    X(roundeven, "roundeven", FLOAT_UNARY)                                   \
    X(sin, "sin", FLOAT_UNARY)                                               \
    X(sinh, "sinh", FLOAT_UNARY)                                             \
    X(sqrt, "sqrt", FLOAT_UNARY)                                             \
    X(tan, "tan", FLOAT_UNARY)                                               \
    X(tanh, "tanh", FLOAT_UNARY)                                             \
    X(trunc, "trunc", FLOAT_UNARY)                                           \
    X(atan2, "atan2", FLOAT_BINARY)                                          \
    X(copysign, "copysign", FLOAT_BINARY)                                    \
    X(maximum, "maximum", FLOAT_BINARY)                                      \
    X(maxnum, "maxnum", FLOAT_BINARY)                                        \
    X(minimum, "minimum", FLOAT_BINARY)                                      \
    X(minnum, "minnum", FLOAT_BINARY)                                        \
    X(pow, "pow", FLOAT_BINARY)                                              \
    X(fma, "fma", FLOAT_TERNARY)                                             \
    X(fmuladd, "fmuladd", FLOAT_TERNARY)                                     \
    X(ldexp, "ldexp", FLOAT_AND_INT)                                         \
    X(powi, "powi", FLOAT_AND_INT)                                           \
    X(sincos, "sincos", FLOAT_TO_PAIR)                                       \
    X(llrint, "llrint", FLOAT_TO_INT)                                        \
    X(llround, "llround", FLOAT_TO_INT)                                      \
    X(lrint, "lrint", FLOAT_TO_INT)                                          \
    X(lround, "lround", FLOAT_TO_INT)                                        \
    X(is_fpclass, "is.fpclass", FLOAT_CLASS)                                 \
    X(constrained_fptrunc, "experimental.constrained.fptrunc", ROUNDED_CAST) \
    X(constrained_sitofp, "experimental.constrained.sitofp", ROUNDED_CAST)   \
    X(constrained_uitofp, "experimental.constrained.uitofp", ROUNDED_CAST)   \
    X(constrained_fpext, "experimental.constrained.fpext", EXACT_CAST)       \
    X(bitreverse, "bitreverse", INT_UNARY)                                   \
    X(bswap, "bswap", INT_UNARY)                                             \
    X(ctpop, "ctpop", INT_UNARY)                                             \
    X(abs, "abs", INT_ABS)                                                   \
    X(ctlz, "ctlz", COUNT_ZEROS)                                             \
    X(cttz, "cttz", COUNT_ZEROS)                                             \
    X(smax, "smax", INT_BINARY)                                              \
    X(smin, "smin", INT_BINARY)                                              \
    X(umax, "umax", INT_BINARY)                                              \
    X(umin, "umin", INT_BINARY)                                              \
    X(sadd_sat, "sadd.sat", INT_BINARY)                                      \
    X(ssub_sat, "ssub.sat", INT_BINARY)                                      \
    X(sshl_sat, "sshl.sat", INT_BINARY)                                      \
    X(uadd_sat, "uadd.sat", INT_BINARY)                                      \
    X(usub_sat, "usub.sat", INT_BINARY)                                      \
    X(ushl_sat, "ushl.sat", INT_BINARY)                                      \
    X(fshl, "fshl", INT_TERNARY)                                             \
    X(fshr, "fshr", INT_TERNARY)                                             \
    X(scmp, "scmp", INT_ORDER)                                               \
    X(ucmp, "ucmp", INT_ORDER)                                               \
    X(sadd_with_overflow, "sadd.with.overflow", WITH_OVERFLOW)               \
    X(ssub_with_overflow, "ssub.with.overflow", WITH_OVERFLOW)               \
    X(smul_with_overflow, "smul.with.overflow", WITH_OVERFLOW)               \
    X(uadd_with_overflow, "uadd.with.overflow", WITH_OVERFLOW)               \
    X(usub_with_overflow, "usub.with.overflow", WITH_OVERFLOW)               \
    X(umul_with_overflow, "umul.with.overflow", WITH_OVERFLOW)               \
    X(expect, "expect", EXPECT)                                              \
    X(is_constant, "is.constant", IS_CONSTANT)                               \
    X(assume, "assume", ASSUME)                                              \
    X(trap, "trap", TRAP)                                                    \
    X(debugtrap, "debugtrap", TRAP)                                          \
    X(memcpy, "memcpy", MEMORY_COPY)                                         \
    X(memmove, "memmove", MEMORY_COPY)                                       \
    X(memset, "memset", MEMORY_SET)                                          \
    X(prefetch, "prefetch", PREFETCH)                                        \
    X(ptrmask, "ptrmask", POINTER_MASK)                                      \
    X(threadlocal_address, "threadlocal.address", THREAD_LOCAL)              \
    X(stacksave, "stacksave", STACK_SAVE)                                    \
    X(stackrestore, "stackrestore", ON_POINTER)                              \
    X(lifetime_start, "lifetime.start", ON_POINTER)                          \
    X(lifetime_end, "lifetime.end", ON_POINTER)                              \
    X(vastart, "vastart", ON_POINTER)                                        \
    X(vaend, "vaend", ON_POINTER)                                            \
    X(vacopy, "vacopy", VA_COPY)                                             \
    X(vscale, "vscale", VSCALE)                                              \
    X(stepvector, "stepvector", STEP_VECTOR)                                 \
    X(get_active_lane_mask, "get.active.lane.mask", LANE_MASK)               \
    X(masked_load, "masked.load", MASKED_LOAD)                               \
    X(masked_store, "masked.store", MASKED_STORE)                            \
    X(masked_gather, "masked.gather", GATHER)                                \
    X(masked_scatter, "masked.scatter", SCATTER)                             \
    X(masked_expandload, "masked.expandload", EXPAND_LOAD)                   \
    X(masked_compressstore, "masked.compressstore", COMPRESS_STORE)          \
    X(matrix_column_major_load, "matrix.column.major.load", MATRIX_LOAD)     \
    X(matrix_column_major_store, "matrix.column.major.store", MATRIX_STORE)  \
    X(matrix_multiply, "matrix.multiply", MATRIX_MULTIPLY)                   \
    X(matrix_transpose, "matrix.transpose", MATRIX_TRANSPOSE)                \
    X(vector_extract, "vector.extract", VECTOR_EXTRACT)                      \
    X(vector_insert, "vector.insert", VECTOR_INSERT)                         \
    X(vector_interleave2, "vector.interleave2", INTERLEAVE)                  \
    X(vector_deinterleave2, "vector.deinterleave2", DEINTERLEAVE)            \
    X(vector_reduce_add, "vector.reduce.add", REDUCE_INT)                    \
    X(vector_reduce_mul, "vector.reduce.mul", REDUCE_INT)                    \
    X(vector_reduce_and, "vector.reduce.and", REDUCE_INT)                    \
    X(vector_reduce_or, "vector.reduce.or", REDUCE_INT)                      \
    X(vector_reduce_xor, "vector.reduce.xor", REDUCE_INT)                    \
    X(vector_reduce_smax, "vector.reduce.smax", REDUCE_INT)                  \
    X(vector_reduce_smin, "vector.reduce.smin", REDUCE_INT)                  \
    X(vector_reduce_umax, "vector.reduce.umax", REDUCE_INT)                  \
    X(vector_reduce_umin, "vector.reduce.umin", REDUCE_INT)                  \
    X(vector_reduce_fadd, "vector.reduce.fadd", REDUCE_FROM)                 \
    X(vector_reduce_fmul, "vector.reduce.fmul", REDUCE_FROM)                 \
    X(vector_reduce_fmax, "vector.reduce.fmax", REDUCE_FLOAT)                \
    X(vector_reduce_fmin, "vector.reduce.fmin", REDUCE_FLOAT)                \
    X(vector_reduce_fmaximum, "vector.reduce.fmaximum", REDUCE_FLOAT)        \
    X(vector_reduce_fminimum, "vector.reduce.fminimum", REDUCE_FLOAT)        \
    X(vp_reduce_add, "vp.reduce.add", REDUCE_MASKED)                         \
    X(vp_reduce_mul, "vp.reduce.mul", REDUCE_MASKED)                         \
    X(vp_reduce_and, "vp.reduce.and", REDUCE_MASKED)                         \
    X(vp_reduce_or, "vp.reduce.or", REDUCE_MASKED)                           \
    X(vp_reduce_xor, "vp.reduce.xor", REDUCE_MASKED)                         \
    X(vp_reduce_smax, "vp.reduce.smax", REDUCE_MASKED)                       \
    X(vp_reduce_smin, "vp.reduce.smin", REDUCE_MASKED)                       \
    X(vp_reduce_umax, "vp.reduce.umax", REDUCE_MASKED)                       \
    X(vp_reduce_umin, "vp.reduce.umin", REDUCE_MASKED)                       \
    X(vp_reduce_fadd, "vp.reduce.fadd", REDUCE_MASKED)                       \
    X(vp_reduce_fmul, "vp.reduce.fmul", REDUCE_MASKED)                       \
    X(vp_reduce_fmax, "vp.reduce.fmax", REDUCE_MASKED)                       \
    X(vp_reduce_fmin, "vp.reduce.fmin", REDUCE_MASKED)
// clang-format on

#define DECLARE_INTRINSIC(id, name, family) extern const PlOpDef llvm_intr_##id;
LLVM_INTRINSICS(DECLARE_INTRINSIC)

bool llvm_is_intrinsic(const PlOp *op);
