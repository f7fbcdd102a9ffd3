// The arith dialect and its enums.
#include "dialect/arith/ops.h"

#define CASES(...) ((const PlEnumCase[]){__VA_ARGS__, {0}})

const PlEnumCase int_predicate_cases[] = {{"eq", CMPI_EQ},
                                          {"ne", CMPI_NE},
                                          {"slt", CMPI_SLT},
                                          {"sle", CMPI_SLE},
                                          {"sgt", CMPI_SGT},
                                          {"sge", CMPI_SGE},
                                          {"ult", CMPI_ULT},
                                          {"ule", CMPI_ULE},
                                          {"ugt", CMPI_UGT},
                                          {"uge", CMPI_UGE},
                                          {0}};

const PlEnumDef arith_int_predicate = {
    .name = "arith.cmpi_predicate",
    .cases = int_predicate_cases,
    .form = PL_ENUM_I64,
};

const PlEnumDef arith_float_predicate = {
    .name = "arith.cmpf_predicate",
    .cases = CASES({"false", CMPF_FALSE}, {"oeq", CMPF_OEQ}, {"ogt", CMPF_OGT}, {"oge", CMPF_OGE},
                   {"olt", CMPF_OLT}, {"ole", CMPF_OLE}, {"one", CMPF_ONE}, {"ord", CMPF_ORD},
                   {"ueq", CMPF_UEQ}, {"ugt", CMPF_UGT}, {"uge", CMPF_UGE}, {"ult", CMPF_ULT},
                   {"ule", CMPF_ULE}, {"une", CMPF_UNE}, {"uno", CMPF_UNO}, {"true", CMPF_TRUE}),
    .form = PL_ENUM_I64,
};

const PlEnumDef arith_overflow = {
    .name = "arith.overflow",
    .cases = CASES({"none", 0}, {"nsw", OVERFLOW_NSW}, {"nuw", OVERFLOW_NUW}),
    .form = PL_ENUM_ANGLED,
    .separator = ", ",
};

const PlEnumDef arith_fastmath = {
    .name = "arith.fastmath",
    .cases = CASES({"none", 0}, {"reassoc", FASTMATH_REASSOC}, {"nnan", FASTMATH_NNAN},
                   {"ninf", FASTMATH_NINF}, {"nsz", FASTMATH_NSZ}, {"arcp", FASTMATH_ARCP},
                   {"contract", FASTMATH_CONTRACT}, {"afn", FASTMATH_AFN}, {"fast", FASTMATH_FAST}),
    .form = PL_ENUM_ANGLED,
    .separator = ",",
};

const PlEnumDef arith_rounding = {
    .name = "arith.rounding_mode",
    .cases = CASES({"to_nearest_even", ROUND_NEAREST_EVEN}, {"downward", ROUND_DOWNWARD},
                   {"upward", ROUND_UPWARD}, {"toward_zero", ROUND_TOWARD_ZERO},
                   {"to_nearest_away", ROUND_NEAREST_AWAY}),
    .form = PL_ENUM_I32,
};

const PlEnumDef arith_atomic_kind = {
    .name = "arith.atomic_rmw_kind",
    .cases = CASES({"addf", ATOMIC_ADDF}, {"addi", ATOMIC_ADDI}, {"andi", ATOMIC_ANDI},
                   {"assign", ATOMIC_ASSIGN}, {"maximumf", ATOMIC_MAXIMUMF},
                   {"maxnumf", ATOMIC_MAXNUMF}, {"maxs", ATOMIC_MAXS}, {"maxu", ATOMIC_MAXU},
                   {"minimumf", ATOMIC_MINIMUMF}, {"minnumf", ATOMIC_MINNUMF},
                   {"mins", ATOMIC_MINS}, {"minu", ATOMIC_MINU}, {"mulf", ATOMIC_MULF},
                   {"muli", ATOMIC_MULI}, {"ori", ATOMIC_ORI}, {"xori", ATOMIC_XORI}),
    .form = PL_ENUM_I64,
};

const PlOpDef *atomic_kind_op(AtomicKind kind) {
    static const PlOpDef *const ops[] = {
        [ATOMIC_ADDF] = &arith_addf,         [ATOMIC_ADDI] = &arith_addi,
        [ATOMIC_ANDI] = &arith_andi,         [ATOMIC_ASSIGN] = NULL,
        [ATOMIC_MAXIMUMF] = &arith_maximumf, [ATOMIC_MAXNUMF] = &arith_maxnumf,
        [ATOMIC_MAXS] = &arith_maxsi,        [ATOMIC_MAXU] = &arith_maxui,
        [ATOMIC_MINIMUMF] = &arith_minimumf, [ATOMIC_MINNUMF] = &arith_minnumf,
        [ATOMIC_MINS] = &arith_minsi,        [ATOMIC_MINU] = &arith_minui,
        [ATOMIC_MULF] = &arith_mulf,         [ATOMIC_MULI] = &arith_muli,
        [ATOMIC_ORI] = &arith_ori,           [ATOMIC_XORI] = &arith_xori,
    };
    return ops[kind];
}

const PlDialectDef arith_dialect = {
    .version = PL_VERSION,
    .name = "arith",
    .summary = "Integer and float arithmetic on scalars, vectors and tensors.",
    .ops = OP_LIST(ARITH_OPS),
    .enums = PL_LIST(PlEnumDef, &arith_int_predicate, &arith_float_predicate, &arith_overflow,
                     &arith_fastmath, &arith_rounding, &arith_atomic_kind),
    .materialize = arith_materialize,
    .is_inlinable = true,
};
