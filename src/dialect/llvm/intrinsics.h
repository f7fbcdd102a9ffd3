// The table of LLVM's intrinsics. `X(fabs, "fabs", FLOAT_UNARY)` is the op `llvm_intr_fabs`,
// named "llvm.intr.fabs". intrinsics.c gives each family's operands and properties.
#pragma once

#include "dialect/dialect.h"

// clang-format off
#define LLVM_INTRINSICS(X)                                                      \
    X(acos, "acos", FLOAT_UNARY)                                                \
    X(asin, "asin", FLOAT_UNARY)                                                \
    X(atan, "atan", FLOAT_UNARY)                                                \
    X(ceil, "ceil", FLOAT_UNARY)                                                \
    X(cos, "cos", FLOAT_UNARY)                                                  \
    X(cosh, "cosh", FLOAT_UNARY)                                                \
    X(exp, "exp", FLOAT_UNARY)                                                  \
    X(exp10, "exp10", FLOAT_UNARY)                                              \
    X(exp2, "exp2", FLOAT_UNARY)                                                \
    X(fabs, "fabs", FLOAT_UNARY)                                                \
    X(floor, "floor", FLOAT_UNARY)                                              \
    X(log, "log", FLOAT_UNARY)                                                  \
    X(log10, "log10", FLOAT_UNARY)                                              \
    X(log2, "log2", FLOAT_UNARY)                                                \
    X(nearbyint, "nearbyint", FLOAT_UNARY)                                      \
    X(rint, "rint", FLOAT_UNARY)                                                \
    X(round, "round", FLOAT_UNARY)                                              \
    X(roundeven, "roundeven", FLOAT_UNARY)                                      \
    X(sin, "sin", FLOAT_UNARY)                                                  \
    X(sinh, "sinh", FLOAT_UNARY)                                                \
    X(sqrt, "sqrt", FLOAT_UNARY)                                                \
    X(tan, "tan", FLOAT_UNARY)                                                  \
    X(tanh, "tanh", FLOAT_UNARY)                                                \
    X(trunc, "trunc", FLOAT_UNARY)                                              \
    X(atan2, "atan2", FLOAT_BINARY)                                             \
    X(copysign, "copysign", FLOAT_BINARY)                                       \
    X(maximum, "maximum", FLOAT_BINARY)                                         \
    X(maxnum, "maxnum", FLOAT_BINARY)                                           \
    X(minimum, "minimum", FLOAT_BINARY)                                         \
    X(minnum, "minnum", FLOAT_BINARY)                                           \
    X(pow, "pow", FLOAT_BINARY)                                                 \
    X(fma, "fma", FLOAT_TERNARY)                                                \
    X(fmuladd, "fmuladd", FLOAT_TERNARY)                                        \
    X(ldexp, "ldexp", FLOAT_AND_INT)                                            \
    X(powi, "powi", FLOAT_AND_INT)                                              \
    X(sincos, "sincos", FLOAT_TO_PAIR)                                          \
    X(llrint, "llrint", FLOAT_TO_INT)                                           \
    X(llround, "llround", FLOAT_TO_INT)                                         \
    X(lrint, "lrint", FLOAT_TO_INT)                                             \
    X(lround, "lround", FLOAT_TO_INT)                                           \
    X(is_fpclass, "is.fpclass", FLOAT_CLASS)                                    \
    X(constrained_fptrunc, "experimental.constrained.fptrunc", ROUNDED_CAST)    \
    X(constrained_sitofp, "experimental.constrained.sitofp", ROUNDED_CAST)      \
    X(constrained_uitofp, "experimental.constrained.uitofp", ROUNDED_CAST)      \
    X(constrained_fpext, "experimental.constrained.fpext", EXACT_CAST)          \
    X(bitreverse, "bitreverse", INT_UNARY)                                      \
    X(bswap, "bswap", INT_UNARY)                                                \
    X(ctpop, "ctpop", INT_UNARY)                                                \
    X(abs, "abs", INT_ABS)                                                      \
    X(ctlz, "ctlz", COUNT_ZEROS)                                                \
    X(cttz, "cttz", COUNT_ZEROS)                                                \
    X(smax, "smax", INT_BINARY)                                                 \
    X(smin, "smin", INT_BINARY)                                                 \
    X(umax, "umax", INT_BINARY)                                                 \
    X(umin, "umin", INT_BINARY)                                                 \
    X(sadd_sat, "sadd.sat", INT_BINARY)                                         \
    X(ssub_sat, "ssub.sat", INT_BINARY)                                         \
    X(sshl_sat, "sshl.sat", INT_BINARY)                                         \
    X(uadd_sat, "uadd.sat", INT_BINARY)                                         \
    X(usub_sat, "usub.sat", INT_BINARY)                                         \
    X(ushl_sat, "ushl.sat", INT_BINARY)                                         \
    X(fshl, "fshl", INT_TERNARY)                                                \
    X(fshr, "fshr", INT_TERNARY)                                                \
    X(scmp, "scmp", INT_ORDER)                                                  \
    X(ucmp, "ucmp", INT_ORDER)                                                  \
    X(sadd_with_overflow, "sadd.with.overflow", WITH_OVERFLOW)                  \
    X(ssub_with_overflow, "ssub.with.overflow", WITH_OVERFLOW)                  \
    X(smul_with_overflow, "smul.with.overflow", WITH_OVERFLOW)                  \
    X(uadd_with_overflow, "uadd.with.overflow", WITH_OVERFLOW)                  \
    X(usub_with_overflow, "usub.with.overflow", WITH_OVERFLOW)                  \
    X(umul_with_overflow, "umul.with.overflow", WITH_OVERFLOW)                  \
    X(expect, "expect", EXPECT)                                                 \
    X(is_constant, "is.constant", IS_CONSTANT)                                  \
    X(assume, "assume", ASSUME)                                                 \
    X(trap, "trap", TRAP)                                                       \
    X(debugtrap, "debugtrap", TRAP)                                             \
    X(memcpy, "memcpy", MEMORY_COPY)                                            \
    X(memmove, "memmove", MEMORY_COPY)                                          \
    X(memset, "memset", MEMORY_SET)                                             \
    X(prefetch, "prefetch", PREFETCH)                                           \
    X(ptrmask, "ptrmask", POINTER_MASK)                                         \
    X(threadlocal_address, "threadlocal.address", THREAD_LOCAL)                 \
    X(stacksave, "stacksave", STACK_SAVE)                                       \
    X(stackrestore, "stackrestore", ON_POINTER)                                 \
    X(lifetime_start, "lifetime.start", LIFETIME)                               \
    X(lifetime_end, "lifetime.end", LIFETIME)                                   \
    X(vastart, "vastart", ON_POINTER)                                           \
    X(vaend, "vaend", ON_POINTER)                                               \
    X(vacopy, "vacopy", VA_COPY)                                                \
    X(vscale, "vscale", VSCALE)                                                 \
    X(stepvector, "stepvector", STEP_VECTOR)                                    \
    X(get_active_lane_mask, "get.active.lane.mask", LANE_MASK)                  \
    X(masked_load, "masked.load", MASKED_LOAD)                                  \
    X(masked_store, "masked.store", MASKED_STORE)                               \
    X(masked_gather, "masked.gather", GATHER)                                   \
    X(masked_scatter, "masked.scatter", SCATTER)                                \
    X(masked_expandload, "masked.expandload", EXPAND_LOAD)                      \
    X(masked_compressstore, "masked.compressstore", COMPRESS_STORE)             \
    X(matrix_column_major_load, "matrix.column.major.load", MATRIX_LOAD)        \
    X(matrix_column_major_store, "matrix.column.major.store", MATRIX_STORE)     \
    X(matrix_multiply, "matrix.multiply", MATRIX_MULTIPLY)                      \
    X(matrix_transpose, "matrix.transpose", MATRIX_TRANSPOSE)                   \
    X(vector_extract, "vector.extract", VECTOR_EXTRACT)                         \
    X(vector_insert, "vector.insert", VECTOR_INSERT)                            \
    X(vector_interleave2, "vector.interleave2", INTERLEAVE)                     \
    X(vector_deinterleave2, "vector.deinterleave2", DEINTERLEAVE)               \
    X(vector_reduce_add, "vector.reduce.add", REDUCE_INT)                       \
    X(vector_reduce_mul, "vector.reduce.mul", REDUCE_INT)                       \
    X(vector_reduce_and, "vector.reduce.and", REDUCE_INT)                       \
    X(vector_reduce_or, "vector.reduce.or", REDUCE_INT)                         \
    X(vector_reduce_xor, "vector.reduce.xor", REDUCE_INT)                       \
    X(vector_reduce_smax, "vector.reduce.smax", REDUCE_INT)                     \
    X(vector_reduce_smin, "vector.reduce.smin", REDUCE_INT)                     \
    X(vector_reduce_umax, "vector.reduce.umax", REDUCE_INT)                     \
    X(vector_reduce_umin, "vector.reduce.umin", REDUCE_INT)                     \
    X(vector_reduce_fadd, "vector.reduce.fadd", REDUCE_FROM)                    \
    X(vector_reduce_fmul, "vector.reduce.fmul", REDUCE_FROM)                    \
    X(vector_reduce_fmax, "vector.reduce.fmax", REDUCE_FLOAT)                   \
    X(vector_reduce_fmin, "vector.reduce.fmin", REDUCE_FLOAT)                   \
    X(vector_reduce_fmaximum, "vector.reduce.fmaximum", REDUCE_FLOAT)           \
    X(vector_reduce_fminimum, "vector.reduce.fminimum", REDUCE_FLOAT)           \
    X(vp_reduce_add, "vp.reduce.add", REDUCE_MASKED)                            \
    X(vp_reduce_mul, "vp.reduce.mul", REDUCE_MASKED)                            \
    X(vp_reduce_and, "vp.reduce.and", REDUCE_MASKED)                            \
    X(vp_reduce_or, "vp.reduce.or", REDUCE_MASKED)                              \
    X(vp_reduce_xor, "vp.reduce.xor", REDUCE_MASKED)                            \
    X(vp_reduce_smax, "vp.reduce.smax", REDUCE_MASKED)                          \
    X(vp_reduce_smin, "vp.reduce.smin", REDUCE_MASKED)                          \
    X(vp_reduce_umax, "vp.reduce.umax", REDUCE_MASKED)                          \
    X(vp_reduce_umin, "vp.reduce.umin", REDUCE_MASKED)                          \
    X(vp_reduce_fadd, "vp.reduce.fadd", REDUCE_MASKED)                          \
    X(vp_reduce_fmul, "vp.reduce.fmul", REDUCE_MASKED)                          \
    X(vp_reduce_fmax, "vp.reduce.fmax", REDUCE_MASKED)                          \
    X(vp_reduce_fmin, "vp.reduce.fmin", REDUCE_MASKED)                          \
    X(frexp, "frexp", FLOAT_TO_PARTS)                                           \
    X(expect_with_probability, "expect.with.probability", EXPECT_BY_CHANCE)     \
    X(ssa_copy, "ssa.copy", SSA_COPY)                                           \
    X(ubsantrap, "ubsantrap", SANITIZER_TRAP)                                   \
    X(memcpy_inline, "memcpy.inline", INLINE_COPY)                              \
    X(memset_inline, "memset.inline", INLINE_SET)                               \
    X(invariant_start, "invariant.start", INVARIANT_START)                      \
    X(invariant_end, "invariant.end", INVARIANT_END)                            \
    X(launder_invariant_group, "launder.invariant.group", INVARIANT_GROUP)      \
    X(strip_invariant_group, "strip.invariant.group", INVARIANT_GROUP)          \
    X(noalias_scope_decl, "experimental.noalias.scope.decl", SCOPE_DECLARATION) \
    X(dbg_value, "dbg.value", DEBUG_VALUE)                                      \
    X(dbg_declare, "dbg.declare", DEBUG_ADDRESS)                                \
    X(dbg_label, "dbg.label", DEBUG_LABEL)                                      \
    X(eh_typeid_for, "eh.typeid.for", TYPE_ID)                                  \
    X(annotation, "annotation", ANNOTATE_INT)                                   \
    X(ptr_annotation, "ptr.annotation", ANNOTATE_POINTER)                       \
    X(var_annotation, "var.annotation", ANNOTATE_VARIABLE)                      \
    X(coro_id, "coro.id", COROUTINE_ID)                                         \
    X(coro_begin, "coro.begin", COROUTINE_MEMORY)                               \
    X(coro_free, "coro.free", COROUTINE_MEMORY)                                 \
    X(coro_size, "coro.size", COROUTINE_MEASURE)                                \
    X(coro_align, "coro.align", COROUTINE_MEASURE)                              \
    X(coro_save, "coro.save", COROUTINE_SAVE)                                   \
    X(coro_suspend, "coro.suspend", COROUTINE_SUSPEND)                          \
    X(coro_end, "coro.end", COROUTINE_END)                                      \
    X(coro_resume, "coro.resume", COROUTINE_RESUME)                             \
    X(coro_promise, "coro.promise", COROUTINE_PROMISE)                          \
    X(vp_add, "vp.add", VP_INT)                                                 \
    X(vp_sub, "vp.sub", VP_INT)                                                 \
    X(vp_mul, "vp.mul", VP_INT)                                                 \
    X(vp_and, "vp.and", VP_INT)                                                 \
    X(vp_or, "vp.or", VP_INT)                                                   \
    X(vp_xor, "vp.xor", VP_INT)                                                 \
    X(vp_shl, "vp.shl", VP_INT)                                                 \
    X(vp_lshr, "vp.lshr", VP_INT)                                               \
    X(vp_ashr, "vp.ashr", VP_INT)                                               \
    X(vp_smax, "vp.smax", VP_INT)                                               \
    X(vp_smin, "vp.smin", VP_INT)                                               \
    X(vp_umax, "vp.umax", VP_INT)                                               \
    X(vp_umin, "vp.umin", VP_INT)                                               \
    X(vp_sdiv, "vp.sdiv", VP_DIVISION)                                          \
    X(vp_udiv, "vp.udiv", VP_DIVISION)                                          \
    X(vp_srem, "vp.srem", VP_DIVISION)                                          \
    X(vp_urem, "vp.urem", VP_DIVISION)                                          \
    X(vp_fadd, "vp.fadd", VP_FLOAT)                                             \
    X(vp_fsub, "vp.fsub", VP_FLOAT)                                             \
    X(vp_fmul, "vp.fmul", VP_FLOAT)                                             \
    X(vp_fdiv, "vp.fdiv", VP_FLOAT)                                             \
    X(vp_frem, "vp.frem", VP_FLOAT)                                             \
    X(vp_fneg, "vp.fneg", VP_UNARY)                                             \
    X(vp_fma, "vp.fma", VP_TERNARY)                                             \
    X(vp_fmuladd, "vp.fmuladd", VP_TERNARY)                                     \
    X(vp_select, "vp.select", VP_SELECT)                                        \
    X(vp_merge, "vp.merge", VP_SELECT)                                          \
    X(vp_trunc, "vp.trunc", VP_CAST(int))                                       \
    X(vp_zext, "vp.zext", VP_CAST(int))                                         \
    X(vp_sext, "vp.sext", VP_CAST(int))                                         \
    X(vp_uitofp, "vp.uitofp", VP_CAST(int))                                     \
    X(vp_sitofp, "vp.sitofp", VP_CAST(int))                                     \
    X(vp_inttoptr, "vp.inttoptr", VP_CAST(int))                                 \
    X(vp_fptrunc, "vp.fptrunc", VP_CAST(float))                                 \
    X(vp_fpext, "vp.fpext", VP_CAST(float))                                     \
    X(vp_fptoui, "vp.fptoui", VP_CAST(float))                                   \
    X(vp_fptosi, "vp.fptosi", VP_CAST(float))                                   \
    X(vp_ptrtoint, "vp.ptrtoint", VP_CAST(llvm.ptr))                            \
    X(vp_load, "vp.load", VP_LOAD)                                              \
    X(vp_store, "vp.store", VP_STORE)                                           \
    X(vp_strided_load, "experimental.vp.strided.load", VP_STRIDED_LOAD)         \
    X(vp_strided_store, "experimental.vp.strided.store", VP_STRIDED_STORE)
// clang-format on

#define DECLARE_INTRINSIC(id, name, family) extern const PlOpDef llvm_intr_##id;
LLVM_INTRINSICS(DECLARE_INTRINSIC)

// The `user_data` of an intrinsic's op: how LLVM IR calls it. Both strings have a character for
// each item.
typedef struct IntrinsicCall {
    // The types that the name ends with: that of an argument by its number, `r` for the result's,
    // or `f` and `s` for the first and second member of that.
    const char *overloads;
    // An operand by its number, which is poison if it is absent; a property by its letter, from
    // `a`; or `-` for a size that is not known. Null stands for the operands, and then the
    // properties that are numbers or metadata.
    const char *arguments;
} IntrinsicCall;

bool llvm_is_intrinsic(const PlOp *op);
bool llvm_is_debug_intrinsic(const PlOp *op);
