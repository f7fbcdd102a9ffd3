// Reductions, whole and masked, as LLVM's intrinsics.
#include "lower/llvm/vector.h"
#include "lower/vector/lowering.h"

// The value that changes nothing when it is combined with another.
typedef enum Neutral {
    ZERO,
    NEGATIVE_ZERO,
    ONE,
    ALL_ONES,
    LEAST,
    GREATEST,
    POSITIVE_NAN,
    NEGATIVE_NAN,
} Neutral;

typedef struct Reducer {
    const PlOpDef *whole;
    const PlOpDef *masked; // null if LLVM has none that mlir-opt uses
    Neutral neutral;
    // Joins the accumulator: an op, or llvm_icmp and a select. Null if `whole` starts from it.
    const PlOpDef *join;
    IntPredicate keeps_acc;
} Reducer;

#define INTRINSICS(name) &llvm_intr_vector_reduce_##name, &llvm_intr_vp_reduce_##name

static const Reducer integer_reducers[COMBINE_MAXIMUMF + 1] = {
    [COMBINE_ADD] = {INTRINSICS(add), ZERO, &llvm_add},
    [COMBINE_MUL] = {INTRINSICS(mul), ONE, &llvm_mul},
    [COMBINE_AND] = {INTRINSICS(and), ALL_ONES, &llvm_and},
    [COMBINE_OR] = {INTRINSICS(or), ZERO, &llvm_or},
    [COMBINE_XOR] = {INTRINSICS(xor), ZERO, &llvm_xor},
    [COMBINE_MINUI] = {INTRINSICS(umin), ALL_ONES, &llvm_icmp, CMPI_ULE},
    [COMBINE_MINSI] = {INTRINSICS(smin), GREATEST, &llvm_icmp, CMPI_SLE},
    [COMBINE_MAXUI] = {INTRINSICS(umax), ZERO, &llvm_icmp, CMPI_UGE},
    [COMBINE_MAXSI] = {INTRINSICS(smax), LEAST, &llvm_icmp, CMPI_SGE},
};

static const Reducer float_reducers[COMBINE_MAXIMUMF + 1] = {
    [COMBINE_ADD] = {INTRINSICS(fadd), NEGATIVE_ZERO},
    [COMBINE_MUL] = {INTRINSICS(fmul), ONE},
    [COMBINE_MINNUMF] = {INTRINSICS(fmin), NEGATIVE_NAN, &llvm_intr_minnum},
    [COMBINE_MAXNUMF] = {INTRINSICS(fmax), POSITIVE_NAN, &llvm_intr_maxnum},
    [COMBINE_MINIMUMF] = {&llvm_intr_vector_reduce_fminimum, NULL, GREATEST, &llvm_intr_minimum},
    [COMBINE_MAXIMUMF] = {&llvm_intr_vector_reduce_fmaximum, NULL, LEAST, &llvm_intr_maximum},
};

// Null for a float that LLVM lacks, which has become an integer.
static const Reducer *reducer_of(PlOp *reduction) {
    CombiningKind kind = op_combining_kind(reduction, REDUCTION_KIND);
    PlType *type = op_type(reduction);
    if (type_is_int_or_index(type))
        return &integer_reducers[kind];
    return llvm_is_float(type) ? &float_reducers[kind] : NULL;
}

static Float neutral_float(FloatFormat format, Neutral neutral) {
    switch (neutral) {
    case LEAST:
    case GREATEST:
        return float_infinity(format, neutral == LEAST);
    case NEGATIVE_ZERO:
        return float_zero(format, true);
    case POSITIVE_NAN:
        return float_nan(format);
    case NEGATIVE_NAN:
        return float_neg(float_nan(format));
    default:
        return float_from_double(format, neutral == ONE);
    }
}

// `type` is a scalar or a vector.
static PlValue *build_neutral(PlBuilder *builder, PlType *type, Neutral neutral) {
    PlType *element = type_element_or_self(type);
    PlAttr *constant;
    if (element->kind == TYPE_FLOAT)
        constant = constant_of_float(type, neutral_float(element->format, neutral));
    else if (neutral == LEAST)
        constant = constant_of_int(type, int_min_signed(element->width));
    else if (neutral == GREATEST)
        constant = constant_of_int(type, int_max_signed(element->width));
    else
        constant = constant_of_int64(type, neutral == ALL_ONES ? -1 : neutral == ONE);
    return build_llvm_constant(builder, type, constant);
}

// Null if there is none.
static PlValue *converted_acc(PlOp *reduction) {
    PlValue *acc = op_group_value(reduction, REDUCTION_ACC);
    return acc ? converted_value(acc) : NULL;
}

static PlValue *build_start(PlBuilder *builder, PlOp *reduction, const Reducer *reducer) {
    PlValue *acc = converted_acc(reduction);
    if (acc)
        return acc;
    bool ignores_signs = attr_enum_value(op_property(reduction, REDUCTION_FASTMATH)) & FASTMATH_NSZ;
    Neutral neutral = reducer->neutral == NEGATIVE_ZERO && ignores_signs ? ZERO : reducer->neutral;
    return build_neutral(builder, converted_type(op_type(reduction)), neutral);
}

// `fastmath` may be null.
static PlValue *build_whole(PlBuilder *builder, PlOp *reduction, const Reducer *reducer,
                            PlValue *source, PlAttr *fastmath) {
    bool is_float = source->type->element->kind == TYPE_FLOAT;
    Attrs flags = is_float ? ATTRS(fastmath) : NO_ATTRS;
    if (!reducer->join)
        return BUILD_VALUE(builder, *reducer->whole, .properties = flags,
                           .operands = VALUES(build_start(builder, reduction, reducer), source));
    PlValue *result =
        BUILD_VALUE(builder, *reducer->whole, .operands = VALUES(source), .properties = flags);
    PlValue *acc = converted_acc(reduction);
    if (!acc)
        return result;
    if (reducer->join == &llvm_icmp)
        return build_llvm_select(builder, build_llvm_icmp(builder, reducer->keeps_acc, acc, result),
                                 acc, result);
    return is_float ? build_llvm_binary(builder, reducer->join, result, acc)
                    : build_llvm_binary(builder, reducer->join, acc, result);
}

LOWERING(lower_reduction, "vector.reduction") {
    const Reducer *reducer = reducer_of(op);
    if (!reducer || vector_mask_around(op))
        return decline("it is masked, or LLVM lacks its elements");
    uint64_t flags = attr_enum_value(llvm_fastmath_of(op));
    if (vector_options().reassociates_reductions)
        flags |= attr_enum_value(llvm_enum_named(&llvm_fastmath, "reassoc"));
    return replace_with_value(op, build_whole(builder, op, reducer,
                                              converted_operand(op, REDUCTION_SOURCE),
                                              attr_enum(&llvm_fastmath, flags)));
}

static PlValue *build_length(PlBuilder *builder, PlType *vector) {
    PlType *i32 = type_integer(32);
    PlValue *length = build_llvm_int(builder, i32, vector->shape.items[0]);
    if (!type_is_scalable(vector))
        return length;
    PlValue *vscale = BUILD_VALUE(builder, vector_vscale, .operands = NO_VALUES);
    vscale =
        BUILD_VALUE(builder, arith_index_cast, .operands = VALUES(vscale), .types = TYPES(i32));
    return BUILD_VALUE(builder, arith_muli, .operands = VALUES(length, vscale));
}

// Without a masked intrinsic, the lanes that are off get the neutral value.
LOWERING(lower_masked_reduction, "vector.mask") {
    PlOp *reduction = vector_masked_op(op);
    const Reducer *reducer = op_is(reduction, &vector_reduction) ? reducer_of(reduction) : NULL;
    if (!reducer)
        return decline("it masks no reduction that LLVM has");
    PlValue *source = converted_operand(reduction, REDUCTION_SOURCE);
    PlValue *mask = converted_operand(op, MASK_MASK);
    if (!reducer->masked) {
        PlValue *neutral = build_neutral(builder, source->type, reducer->neutral);
        source = build_llvm_select(builder, mask, source, neutral);
        // That value is an infinity, whatever the op promises of its own lanes.
        uint64_t flags = attr_enum_value(llvm_fastmath_of(reduction)) &
                         ~attr_enum_value(llvm_enum_named(&llvm_fastmath, "ninf"));
        return replace_with_value(
            op, build_whole(builder, reduction, reducer, source, attr_enum(&llvm_fastmath, flags)));
    }
    PlValue *start = build_start(builder, reduction, reducer);
    PlValue *length = build_length(builder, source->type);
    return REPLACE(builder, op, *reducer->masked, .operands = VALUES(start, source, mask, length));
}

const LlvmPatterns vector_reductions_to_llvm = {
    .patterns = PATTERNS(&lower_reduction, &lower_masked_reduction),
};
