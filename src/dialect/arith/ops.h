// The arith dialect: integer and float arithmetic on scalars, vectors and tensors.
#pragma once

#include "dialect/dialect.h"

// clang-format off
#define ARITH_OPS(X)                                                                           \
    X(arith_constant) X(arith_select) X(arith_cmpi) X(arith_cmpf)                              \
    X(arith_addi) X(arith_subi) X(arith_muli)                                                  \
    X(arith_addui_extended) X(arith_mulsi_extended) X(arith_mului_extended)                    \
    X(arith_divui) X(arith_divsi) X(arith_ceildivui) X(arith_ceildivsi) X(arith_floordivsi)    \
    X(arith_remui) X(arith_remsi)                                                              \
    X(arith_andi) X(arith_ori) X(arith_xori) X(arith_shli) X(arith_shrui) X(arith_shrsi)       \
    X(arith_maxsi) X(arith_maxui) X(arith_minsi) X(arith_minui)                                \
    X(arith_negf) X(arith_addf) X(arith_subf) X(arith_mulf) X(arith_divf) X(arith_remf)        \
    X(arith_maximumf) X(arith_maxnumf) X(arith_minimumf) X(arith_minnumf)                      \
    X(arith_extui) X(arith_extsi) X(arith_trunci) X(arith_index_cast) X(arith_index_castui)    \
    X(arith_extf) X(arith_truncf) X(arith_scaling_extf) X(arith_scaling_truncf)                \
    X(arith_uitofp) X(arith_sitofp) X(arith_fptoui) X(arith_fptosi) X(arith_bitcast)
// clang-format on

ARITH_OPS(DECLARE_OP)

extern const PlDialectDef arith_dialect;

// Operands. Those of a binary op are LHS and RHS.
enum { SELECT_CONDITION, SELECT_TRUE, SELECT_FALSE };

// Properties.
enum { CONSTANT_VALUE };
enum { ARITH_OVERFLOW }; // addi, subi, muli, shli, trunci
enum { ARITH_IS_EXACT }; // divui, divsi, shrui, shrsi
enum { ARITH_FASTMATH }; // float arithmetic, extf, scaling_extf
enum { CMPI_PREDICATE };
enum { CMPF_PREDICATE, CMPF_FASTMATH };
enum { TRUNCF_ROUNDING, TRUNCF_FASTMATH }; // scaling_truncf too

typedef enum IntPredicate {
    CMPI_EQ,
    CMPI_NE,
    CMPI_SLT,
    CMPI_SLE,
    CMPI_SGT,
    CMPI_SGE,
    CMPI_ULT,
    CMPI_ULE,
    CMPI_UGT,
    CMPI_UGE,
} IntPredicate;

typedef enum FloatPredicate {
    CMPF_FALSE,
    CMPF_OEQ,
    CMPF_OGT,
    CMPF_OGE,
    CMPF_OLT,
    CMPF_OLE,
    CMPF_ONE,
    CMPF_ORD,
    CMPF_UEQ,
    CMPF_UGT,
    CMPF_UGE,
    CMPF_ULT,
    CMPF_ULE,
    CMPF_UNE,
    CMPF_UNO,
    CMPF_TRUE,
} FloatPredicate;

enum { OVERFLOW_NSW = 1 << 0, OVERFLOW_NUW = 1 << 1 };

enum {
    FASTMATH_REASSOC = 1 << 0,
    FASTMATH_NNAN = 1 << 1,
    FASTMATH_NINF = 1 << 2,
    FASTMATH_NSZ = 1 << 3,
    FASTMATH_ARCP = 1 << 4,
    FASTMATH_CONTRACT = 1 << 5,
    FASTMATH_AFN = 1 << 6,
    FASTMATH_FAST = (1 << 7) - 1,
};

typedef enum AtomicKind {
    ATOMIC_ADDF,
    ATOMIC_ADDI,
    ATOMIC_ANDI,
    ATOMIC_ASSIGN,
    ATOMIC_MAXIMUMF,
    ATOMIC_MAXNUMF,
    ATOMIC_MAXS,
    ATOMIC_MAXU,
    ATOMIC_MINIMUMF,
    ATOMIC_MINNUMF,
    ATOMIC_MINS,
    ATOMIC_MINU,
    ATOMIC_MULF,
    ATOMIC_MULI,
    ATOMIC_ORI,
    ATOMIC_XORI,
} AtomicKind;

// The names of the IntPredicates, which other dialects share.
extern const PlEnumCase int_predicate_cases[];

// Each comment gives the enum's name in signatures.
extern const PlEnumDef arith_int_predicate;   // arith.cmpi_predicate
extern const PlEnumDef arith_float_predicate; // arith.cmpf_predicate
extern const PlEnumDef arith_overflow;        // arith.overflow
extern const PlEnumDef arith_fastmath;        // arith.fastmath
extern const PlEnumDef arith_rounding;        // arith.rounding_mode; its values are Roundings
extern const PlEnumDef arith_atomic_kind;     // arith.atomic_rmw_kind

// Whether arith.constant can give `constant` as `type`.
bool arith_can_hold(PlAttr *constant, PlType *type);
// A PlMaterializeFn: arith.constant where that is legal, and ub.poison for poison.
PlOp *arith_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data);

// `constant` has a type that arith.constant can give.
PlValue *build_constant(PlBuilder *builder, PlAttr *constant);
PlValue *build_index_constant(PlBuilder *builder, int64_t number);
// A splat if the type is shaped. Its shape must be static.
PlValue *build_int_constant(PlBuilder *builder, PlType *type, int64_t number);
// The value itself, or a new index constant.
PlValue *build_mixed_index(PlBuilder *builder, PlMixed *mixed);
PlValue *build_cmpi(PlBuilder *builder, IntPredicate predicate, PlValue *lhs, PlValue *rhs);
PlValue *build_cmpf(PlBuilder *builder, FloatPredicate predicate, PlValue *lhs, PlValue *rhs);
PlValue *build_select(PlBuilder *builder, PlValue *condition, PlValue *if_true, PlValue *if_false);

bool int_predicate_holds(IntPredicate predicate, Int lhs, Int rhs);
bool float_predicate_holds(FloatPredicate predicate, Float lhs, Float rhs);
// The predicate that holds exactly when this one does not.
IntPredicate int_predicate_inverse(IntPredicate predicate);
// The predicate that gives the same answer once the operands have changed places.
IntPredicate int_predicate_swapped(IntPredicate predicate);

// The op that combines two values as the kind does, or null for `assign`.
const PlOpDef *atomic_kind_op(AtomicKind kind);

static inline IntPredicate cmpi_predicate(const PlOp *op) {
    return (IntPredicate)attr_enum_value(op_property(op, CMPI_PREDICATE));
}

static inline FloatPredicate cmpf_predicate(const PlOp *op) {
    return (FloatPredicate)attr_enum_value(op_property(op, CMPF_PREDICATE));
}
