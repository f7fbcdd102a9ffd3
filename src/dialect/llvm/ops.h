// The llvm dialect: LLVM IR's instructions, globals and functions as ops.
#pragma once

#include "dialect/llvm/attributes.h"
#include "dialect/llvm/intrinsics.h"
#include "dialect/llvm/types.h"

// clang-format off
#define LLVM_OPS(X)                                                                          \
    X(llvm_constant) X(llvm_undef) X(llvm_poison) X(llvm_zero) X(llvm_none)                  \
    X(llvm_addressof) X(llvm_dso_local_equivalent) X(llvm_blockaddress) X(llvm_blocktag)     \
    X(llvm_add) X(llvm_sub) X(llvm_mul) X(llvm_udiv) X(llvm_sdiv) X(llvm_urem) X(llvm_srem)  \
    X(llvm_and) X(llvm_or) X(llvm_xor) X(llvm_shl) X(llvm_lshr) X(llvm_ashr)                 \
    X(llvm_fneg) X(llvm_fadd) X(llvm_fsub) X(llvm_fmul) X(llvm_fdiv) X(llvm_frem)            \
    X(llvm_icmp) X(llvm_fcmp) X(llvm_select) X(llvm_freeze)                                  \
    X(llvm_trunc) X(llvm_zext) X(llvm_sext) X(llvm_fptrunc) X(llvm_fpext)                    \
    X(llvm_fptoui) X(llvm_fptosi) X(llvm_uitofp) X(llvm_sitofp)                              \
    X(llvm_ptrtoint) X(llvm_inttoptr) X(llvm_bitcast) X(llvm_addrspacecast)                  \
    X(llvm_extractvalue) X(llvm_insertvalue)                                                 \
    X(llvm_extractelement) X(llvm_insertelement) X(llvm_shufflevector)                       \
    X(llvm_alloca) X(llvm_getelementptr) X(llvm_load) X(llvm_store)                          \
    X(llvm_atomicrmw) X(llvm_cmpxchg) X(llvm_fence) X(llvm_va_arg)                           \
    X(llvm_br) X(llvm_cond_br) X(llvm_switch) X(llvm_unreachable) X(llvm_return)             \
    X(llvm_func) X(llvm_call) X(llvm_call_intrinsic) X(llvm_inline_asm)                      \
    X(llvm_indirectbr) X(llvm_invoke) X(llvm_landingpad) X(llvm_resume)                      \
    X(llvm_global) X(llvm_global_ctors) X(llvm_global_dtors) X(llvm_alias) X(llvm_ifunc)     \
    X(llvm_comdat) X(llvm_comdat_selector) X(llvm_linker_options) X(llvm_module_flags)
// clang-format on

LLVM_OPS(DECLARE_OP)

extern const PlDialectDef llvm_dialect;

// Properties. The branches have the operand groups, successors and properties of cf's.

// The flags of an arithmetic op, a cast, a select or a float intrinsic.
enum { LLVM_FLAGS };
enum { LLVM_CMP_PREDICATE, LLVM_CMP_FASTMATH }; // arith's IntPredicate or FloatPredicate
enum { LLVM_POSITION };                         // extractvalue, insertvalue
enum { LLVM_SHUFFLE_MASK };
enum { LLVM_SYMBOL }; // addressof, dso_local_equivalent
enum { LLVM_ALLOCA_ELEMENT, LLVM_ALLOCA_ALIGNMENT, LLVM_ALLOCA_INALLOCA };
enum { LLVM_GEP_INDICES, LLVM_GEP_ELEMENT, LLVM_GEP_FLAGS };

// Loads, stores and atomics.
enum { LLVM_ALIGNMENT, LLVM_VOLATILE, LLVM_SYNCSCOPE, LLVM_ORDERING };
enum { LLVM_NONTEMPORAL = LLVM_ORDERING + 1 };                         // load, store
enum { LLVM_RMW_KIND = LLVM_ORDERING + 1 };                            // atomicrmw
enum { LLVM_FAILURE_ORDERING = LLVM_ORDERING + 1, LLVM_CMPXCHG_WEAK }; // cmpxchg
enum { LLVM_FENCE_ORDERING, LLVM_FENCE_SYNCSCOPE };

// Functions and globals. Aliases and ifuncs have these up to LLVM_DSO_LOCAL.
enum {
    LLVM_NAME,
    LLVM_SYMBOL_TYPE,
    LLVM_LINKAGE,
    LLVM_VISIBILITY,
    LLVM_UNNAMED_ADDR,
    LLVM_DSO_LOCAL,
    LLVM_SECTION,
    LLVM_SYMBOL_ALIGNMENT,
    LLVM_COMDAT,
};
enum {
    LLVM_FUNC_CONVENTION = LLVM_COMDAT + 1,
    LLVM_FUNC_ARGUMENT_ATTRS,
    LLVM_FUNC_RESULT_ATTRS,
    LLVM_FUNC_MEMORY
};
enum {
    LLVM_GLOBAL_VALUE = LLVM_COMDAT + 1,
    LLVM_GLOBAL_CONSTANT,
    LLVM_GLOBAL_ADDRESS_SPACE,
    LLVM_GLOBAL_THREAD_LOCAL,
    LLVM_GLOBAL_EXTERNALLY_INITIALIZED,
    LLVM_GLOBAL_DEBUG_EXPRESSIONS,
    LLVM_GLOBAL_TARGET_ATTRS,
};
enum { LLVM_IFUNC_RESOLVER = LLVM_DSO_LOCAL + 1 };
enum { LLVM_SELECTOR_NAME, LLVM_SELECTOR_KIND };
enum { LLVM_XTORS_FUNCTIONS, LLVM_XTORS_PRIORITIES, LLVM_XTORS_DATA };

// Calls and intr.assume. Their last operand group has the bundles.
enum { LLVM_CALL_OPERANDS };
enum { LLVM_INVOKE_NORMAL, LLVM_INVOKE_UNWIND }; // successors
enum {
    LLVM_BUNDLE_SIZES,
    LLVM_BUNDLE_TAGS,
    LLVM_CALLEE, // absent in an indirect call; a string in call_intrinsic
    LLVM_CALL_ARGUMENT_ATTRS,
    LLVM_CALL_RESULT_ATTRS,
    LLVM_CALL_VARIADIC_TYPE, // from here on, not in call_intrinsic
    LLVM_CALL_CONVENTION,
    LLVM_CALL_TAIL, // not in invoke
};
enum { LLVM_CLEANUP };                               // landingpad
enum { LLVM_DEBUG_VARIABLE, LLVM_DEBUG_EXPRESSION }; // dbg.value, dbg.declare
enum {
    LLVM_ASM_TEXT,
    LLVM_ASM_CONSTRAINTS,
    LLVM_ASM_SIDE_EFFECTS,
    LLVM_ASM_ALIGN_STACK,
    LLVM_ASM_DIALECT
};

// Enums. The overflow flags have arith's values.

enum { GEP_NUSW = 1 << 1, GEP_INBOUNDS = 1 | GEP_NUSW, GEP_NUW = 1 << 2 };

// Stands for the next index operand among the constant indices of a getelementptr.
#define GEP_DYNAMIC INT32_MIN

enum {
    LINKAGE_EXTERNAL,
    LINKAGE_AVAILABLE_EXTERNALLY,
    LINKAGE_LINKONCE,
    LINKAGE_LINKONCE_ODR,
    LINKAGE_WEAK,
    LINKAGE_WEAK_ODR,
    LINKAGE_APPENDING,
    LINKAGE_INTERNAL,
    LINKAGE_PRIVATE,
    LINKAGE_EXTERN_WEAK,
    LINKAGE_COMMON
};

enum {
    ORDERING_NONE,
    ORDERING_UNORDERED,
    ORDERING_MONOTONIC,
    ORDERING_ACQUIRE = 4,
    ORDERING_RELEASE,
    ORDERING_ACQ_REL
};

enum { TAIL_NONE, TAIL_ALLOWED, TAIL_REQUIRED, TAIL_FORBIDDEN };
enum { ROUNDING_DYNAMIC = 7 };
enum { EXCEPTIONS_IGNORED, EXCEPTIONS_MAY_TRAP, EXCEPTIONS_STRICT };

extern const PlEnumDef llvm_fastmath, llvm_overflow, llvm_gep_flags;
extern const PlEnumDef llvm_int_predicate, llvm_float_predicate;
extern const PlEnumDef llvm_linkage, llvm_visibility, llvm_unnamed_addr;
extern const PlEnumDef llvm_convention, llvm_tail_call, llvm_ordering, llvm_atomic_kind;
extern const PlEnumDef llvm_rounding, llvm_exception_behavior, llvm_memory_access, llvm_comdat_kind;

// The name of the case that an enum property holds.
const char *llvm_enum_name(const PlEnumDef *def, PlAttr *value);

static inline PlAttr *llvm_enum_named(const PlEnumDef *def, const char *name) {
    return attr_enum(def, enum_case_named(def, str(name))->value);
}

// Whether it is #llvm.zero, #llvm.undef or #llvm.poison, which fit every type and every member.
bool llvm_attr_is_uniform(PlAttr *attr);
// Whether the attribute can be the value of a constant or a global of the type.
bool llvm_constant_fits(PlAttr *value, PlType *type);

// Whether the function's `passthrough` has the attribute, with or without a value.
bool llvm_passes_through(const PlOp *function, const char *name);

// Whether a name such as "llvm.align" is that of an attribute of arguments or results.
bool llvm_is_parameter_attr(Str name);
// An attribute of an argument of a function or a call, or null.
PlAttr *llvm_argument_attr(const PlOp *op, uint32_t index, const char *name);

// Without the pointer that an indirect call goes through, and without the bundles.
Values llvm_call_arguments(const PlOp *call);
Values llvm_bundle_operands(const PlOp *call, uint32_t bundle);
// "catch" or "filter", for an operand of llvm.landingpad.
const char *llvm_clause_kind(PlValue *clause);
// Whether it is a function, a global, an alias or an ifunc.
bool llvm_is_global_value(const PlOp *op);
// The address space that such an op lies in, if it is a global or an alias.
uint32_t llvm_symbol_address_space(PlOp *op);
// The llvm.blocktag that an llvm.blockaddress names, or null.
PlOp *llvm_addressed_tag(PlOp *address);

// Building. An op that is not here needs only BUILD.

PlValue *build_llvm_constant(PlBuilder *builder, PlType *type, PlAttr *value);
// A splat if the type is a vector.
PlValue *build_llvm_int(PlBuilder *builder, PlType *type, int64_t number);
PlValue *build_llvm_poison(PlBuilder *builder, PlType *type);
PlValue *build_llvm_zero(PlBuilder *builder, PlType *type);
// Any op whose result type follows from its two operands, with no flags.
PlValue *build_llvm_binary(PlBuilder *builder, const PlOpDef *def, PlValue *lhs, PlValue *rhs);
// Any op of one operand whose result type must be given.
PlValue *build_llvm_cast(PlBuilder *builder, const PlOpDef *def, PlValue *value, PlType *type);
PlValue *build_llvm_icmp(PlBuilder *builder, uint64_t predicate, PlValue *lhs, PlValue *rhs);
PlValue *build_llvm_fcmp(PlBuilder *builder, uint64_t predicate, PlValue *lhs, PlValue *rhs);
PlValue *build_llvm_select(PlBuilder *builder, PlValue *condition, PlValue *yes, PlValue *no);
PlValue *build_llvm_extractvalue(PlBuilder *builder, PlValue *aggregate, Ints position);
PlValue *build_llvm_insertvalue(PlBuilder *builder, PlValue *aggregate, PlValue *member,
                                Ints position);
PlValue *build_llvm_shuffle(PlBuilder *builder, PlValue *lhs, PlValue *rhs, Ints mask);
// Room for `count` values of a type. An alignment of 0 is left unsaid, here and below.
PlValue *build_llvm_alloca(PlBuilder *builder, PlType *pointer, PlType *element, PlValue *count,
                           int64_t alignment);
// The address `index` elements after `base`: a vector of addresses if the index is a vector.
PlValue *build_llvm_gep(PlBuilder *builder, PlValue *base, PlType *element, PlValue *index,
                        uint64_t flags);
PlValue *build_llvm_constant_gep(PlBuilder *builder, PlValue *base, PlType *element, Ints indices);
PlValue *build_llvm_load(PlBuilder *builder, PlType *type, PlValue *address, int64_t alignment);
PlOp *build_llvm_store(PlBuilder *builder, PlValue *value, PlValue *address, int64_t alignment);
// A call of an llvm.func.
PlOp *build_llvm_call(PlBuilder *builder, PlOp *function, Values arguments);
// An external function with an empty body.
PlOp *build_llvm_func(PlBuilder *builder, Str name, PlType *type);
// The address of an llvm.mlir.global.
PlValue *build_llvm_addressof(PlBuilder *builder, PlOp *global);

// The type of a function or of a global's value.
static inline PlType *llvm_symbol_type(const PlOp *op) {
    return op_property(op, LLVM_SYMBOL_TYPE)->type_value;
}
