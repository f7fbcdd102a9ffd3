// The table of LLVM's intrinsics. `X(fabs, "fabs", FLOAT_UNARY, "0")` is the op `llvm_intr_fabs`,
// named "llvm.intr.fabs". intrinsics.c gives each family's operands and properties.
#pragma once

#include "dialect/dialect.h"

// The `user_data` of an intrinsic's op.
typedef struct Intrinsic {
    // The types that its name ends with in LLVM IR: a digit is an operand, and `r` the result.
    const char *overloads;
    // Its arguments in LLVM IR: a digit is an operand, and `a` the first property. Null means the
    // operands and then the integer properties.
    const char *arguments;
} Intrinsic;

// clang-format off
#define LLVM_INTRINSICS(X) \
    X(acos, "acos", FLOAT_UNARY, "0")                                              \
    X(asin, "asin", FLOAT_UNARY, "0")                                              \
    X(atan, "atan", FLOAT_UNARY, "0")                                              \
    X(ceil, "ceil", FLOAT_UNARY, "0")                                              \
    X(cos, "cos", FLOAT_UNARY, "0")                                                \
    X(cosh, "cosh", FLOAT_UNARY, "0")                                              \
    X(exp, "exp", FLOAT_UNARY, "0")                                                \
    X(exp10, "exp10", FLOAT_UNARY, "0")                                            \
    X(exp2, "exp2", FLOAT_UNARY, "0")                                              \
    X(fabs, "fabs", FLOAT_UNARY, "0")                                              \
    X(floor, "floor", FLOAT_UNARY, "0")                                            \
    X(log, "log", FLOAT_UNARY, "0")                                                \
    X(log10, "log10", FLOAT_UNARY, "0")                                            \
    X(log2, "log2", FLOAT_UNARY, "0")                                              \
    X(nearbyint, "nearbyint", FLOAT_UNARY, "0")                                    \
    X(rint, "rint", FLOAT_UNARY, "0")                                              \
    X(round, "round", FLOAT_UNARY, "0")                                            \
    X(roundeven, "roundeven", FLOAT_UNARY, "0")                                    \
    X(sin, "sin", FLOAT_UNARY, "0")                                                \
    X(sinh, "sinh", FLOAT_UNARY, "0")                                              \
    X(sqrt, "sqrt", FLOAT_UNARY, "0")                                              \
    X(tan, "tan", FLOAT_UNARY, "0")                                                \
    X(tanh, "tanh", FLOAT_UNARY, "0")                                              \
    X(trunc, "trunc", FLOAT_UNARY, "0")                                            \
    X(atan2, "atan2", FLOAT_BINARY, "0")                                           \
    X(copysign, "copysign", FLOAT_BINARY, "0")                                     \
    X(maximum, "maximum", FLOAT_BINARY, "0")                                       \
    X(maxnum, "maxnum", FLOAT_BINARY, "0")                                         \
    X(minimum, "minimum", FLOAT_BINARY, "0")                                       \
    X(minnum, "minnum", FLOAT_BINARY, "0")                                         \
    X(pow, "pow", FLOAT_BINARY, "0")                                               \
    X(fma, "fma", FLOAT_TERNARY, "0")                                              \
    X(fmuladd, "fmuladd", FLOAT_TERNARY, "0")                                      \
    X(ldexp, "ldexp", FLOAT_AND_INT, "01")                                         \
    X(powi, "powi", FLOAT_AND_INT, "01")                                           \
    X(sincos, "sincos", FLOAT_TO_PAIR, "0")                                        \
    X(llrint, "llrint", FLOAT_TO_INT, "r0")                                        \
    X(llround, "llround", FLOAT_TO_INT, "r0")                                      \
    X(lrint, "lrint", FLOAT_TO_INT, "r0")                                          \
    X(lround, "lround", FLOAT_TO_INT, "r0")                                        \
    X(is_fpclass, "is.fpclass", FLOAT_CLASS, "0")                                  \
    X(constrained_fptrunc, "experimental.constrained.fptrunc", ROUNDED_CAST, "r0") \
    X(constrained_sitofp, "experimental.constrained.sitofp", ROUNDED_CAST, "r0")   \
    X(constrained_uitofp, "experimental.constrained.uitofp", ROUNDED_CAST, "r0")   \
    X(constrained_fpext, "experimental.constrained.fpext", EXACT_CAST, "r0")       \
    X(bitreverse, "bitreverse", INT_UNARY, "0")                                    \
    X(bswap, "bswap", INT_UNARY, "0")                                              \
    X(ctpop, "ctpop", INT_UNARY, "0")                                              \
    X(abs, "abs", INT_ABS, "0")                                                    \
    X(ctlz, "ctlz", COUNT_ZEROS, "0")                                              \
    X(cttz, "cttz", COUNT_ZEROS, "0")                                              \
    X(smax, "smax", INT_BINARY, "0")                                               \
    X(smin, "smin", INT_BINARY, "0")                                               \
    X(umax, "umax", INT_BINARY, "0")                                               \
    X(umin, "umin", INT_BINARY, "0")                                               \
    X(sadd_sat, "sadd.sat", INT_BINARY, "0")                                       \
    X(ssub_sat, "ssub.sat", INT_BINARY, "0")                                       \
    X(sshl_sat, "sshl.sat", INT_BINARY, "0")                                       \
    X(uadd_sat, "uadd.sat", INT_BINARY, "0")                                       \
    X(usub_sat, "usub.sat", INT_BINARY, "0")                                       \
    X(ushl_sat, "ushl.sat", INT_BINARY, "0")                                       \
    X(fshl, "fshl", INT_TERNARY, "0")                                              \
    X(fshr, "fshr", INT_TERNARY, "0")                                              \
    X(scmp, "scmp", INT_ORDER, "r0")                                               \
    X(ucmp, "ucmp", INT_ORDER, "r0")                                               \
    X(sadd_with_overflow, "sadd.with.overflow", WITH_OVERFLOW, "0")                \
    X(ssub_with_overflow, "ssub.with.overflow", WITH_OVERFLOW, "0")                \
    X(smul_with_overflow, "smul.with.overflow", WITH_OVERFLOW, "0")                \
    X(uadd_with_overflow, "uadd.with.overflow", WITH_OVERFLOW, "0")                \
    X(usub_with_overflow, "usub.with.overflow", WITH_OVERFLOW, "0")                \
    X(umul_with_overflow, "umul.with.overflow", WITH_OVERFLOW, "0")                \
    X(expect, "expect", EXPECT, "0")                                               \
    X(is_constant, "is.constant", IS_CONSTANT, "0")                                \
    X(assume, "assume", ASSUME, "")                                                \
    X(trap, "trap", TRAP, "")                                                      \
    X(debugtrap, "debugtrap", TRAP, "")                                            \
    X(memcpy, "memcpy", MEMORY_COPY, "012")                                        \
    X(memmove, "memmove", MEMORY_COPY, "012")                                      \
    X(memset, "memset", MEMORY_SET, "02")                                          \
    X(prefetch, "prefetch", PREFETCH, "0")                                         \
    X(ptrmask, "ptrmask", POINTER_MASK, "01")                                      \
    X(threadlocal_address, "threadlocal.address", THREAD_LOCAL, "0")               \
    X(stacksave, "stacksave", STACK_SAVE, "r")                                     \
    X(stackrestore, "stackrestore", ON_POINTER, "0")                               \
    X(lifetime_start, "lifetime.start", ON_POINTER, "0")                           \
    X(lifetime_end, "lifetime.end", ON_POINTER, "0")                               \
    X(vastart, "vastart", ON_POINTER, "0")                                         \
    X(vaend, "vaend", ON_POINTER, "0")                                             \
    X(vacopy, "vacopy", VA_COPY, "0")                                              \
    X(vscale, "vscale", VSCALE, "r")                                               \
    X(stepvector, "stepvector", STEP_VECTOR, "r")                                  \
    X(get_active_lane_mask, "get.active.lane.mask", LANE_MASK, "r0")               \
    X(masked_load, "masked.load", MASKED_LOAD, "r0")                               \
    X(masked_store, "masked.store", MASKED_STORE, "01")                            \
    X(masked_gather, "masked.gather", GATHER, "r0")                                \
    X(masked_scatter, "masked.scatter", SCATTER, "01")                             \
    X(masked_expandload, "masked.expandload", EXPAND_LOAD, "r")                    \
    X(masked_compressstore, "masked.compressstore", COMPRESS_STORE, "0")           \
    X(matrix_column_major_load, "matrix.column.major.load", MATRIX_LOAD, "r1")     \
    X(matrix_column_major_store, "matrix.column.major.store", MATRIX_STORE, "02")  \
    X(matrix_multiply, "matrix.multiply", MATRIX_MULTIPLY, "r01")                  \
    X(matrix_transpose, "matrix.transpose", MATRIX_TRANSPOSE, "r")                 \
    X(vector_extract, "vector.extract", VECTOR_EXTRACT, "r0")                      \
    X(vector_insert, "vector.insert", VECTOR_INSERT, "01")                         \
    X(vector_interleave2, "vector.interleave2", INTERLEAVE, "r")                   \
    X(vector_deinterleave2, "vector.deinterleave2", DEINTERLEAVE, "0")             \
    X(vector_reduce_add, "vector.reduce.add", REDUCE_INT, "0")                     \
    X(vector_reduce_mul, "vector.reduce.mul", REDUCE_INT, "0")                     \
    X(vector_reduce_and, "vector.reduce.and", REDUCE_INT, "0")                     \
    X(vector_reduce_or, "vector.reduce.or", REDUCE_INT, "0")                       \
    X(vector_reduce_xor, "vector.reduce.xor", REDUCE_INT, "0")                     \
    X(vector_reduce_smax, "vector.reduce.smax", REDUCE_INT, "0")                   \
    X(vector_reduce_smin, "vector.reduce.smin", REDUCE_INT, "0")                   \
    X(vector_reduce_umax, "vector.reduce.umax", REDUCE_INT, "0")                   \
    X(vector_reduce_umin, "vector.reduce.umin", REDUCE_INT, "0")                   \
    X(vector_reduce_fadd, "vector.reduce.fadd", REDUCE_FROM, "1")                  \
    X(vector_reduce_fmul, "vector.reduce.fmul", REDUCE_FROM, "1")                  \
    X(vector_reduce_fmax, "vector.reduce.fmax", REDUCE_FLOAT, "0")                 \
    X(vector_reduce_fmin, "vector.reduce.fmin", REDUCE_FLOAT, "0")                 \
    X(vector_reduce_fmaximum, "vector.reduce.fmaximum", REDUCE_FLOAT, "0")         \
    X(vector_reduce_fminimum, "vector.reduce.fminimum", REDUCE_FLOAT, "0")         \
    X(vp_reduce_add, "vp.reduce.add", REDUCE_MASKED, "1")                          \
    X(vp_reduce_mul, "vp.reduce.mul", REDUCE_MASKED, "1")                          \
    X(vp_reduce_and, "vp.reduce.and", REDUCE_MASKED, "1")                          \
    X(vp_reduce_or, "vp.reduce.or", REDUCE_MASKED, "1")                            \
    X(vp_reduce_xor, "vp.reduce.xor", REDUCE_MASKED, "1")                          \
    X(vp_reduce_smax, "vp.reduce.smax", REDUCE_MASKED, "1")                        \
    X(vp_reduce_smin, "vp.reduce.smin", REDUCE_MASKED, "1")                        \
    X(vp_reduce_umax, "vp.reduce.umax", REDUCE_MASKED, "1")                        \
    X(vp_reduce_umin, "vp.reduce.umin", REDUCE_MASKED, "1")                        \
    X(vp_reduce_fadd, "vp.reduce.fadd", REDUCE_MASKED, "1")                        \
    X(vp_reduce_fmul, "vp.reduce.fmul", REDUCE_MASKED, "1")                        \
    X(vp_reduce_fmax, "vp.reduce.fmax", REDUCE_MASKED, "1")                        \
    X(vp_reduce_fmin, "vp.reduce.fmin", REDUCE_MASKED, "1")
// clang-format on

#define DECLARE_INTRINSIC(id, name, family, overloads) extern const PlOpDef llvm_intr_##id;
LLVM_INTRINSICS(DECLARE_INTRINSIC)

// Null if the op is no intrinsic.
const Intrinsic *llvm_intrinsic_of(const PlOp *op);
