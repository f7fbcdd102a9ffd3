// Combining the lanes of one vector: reduction, multi_reduction and scan.
#include "dialect/vector/common.h"

// The arith op for each kind, on integers and on floats; null where the kind does not apply.
static const struct {
    const PlOpDef *integer, *real;
} combiners[] = {
    [COMBINE_ADD] = {&arith_addi, &arith_addf},   [COMBINE_MUL] = {&arith_muli, &arith_mulf},
    [COMBINE_MINUI] = {&arith_minui, NULL},       [COMBINE_MINSI] = {&arith_minsi, NULL},
    [COMBINE_MINNUMF] = {NULL, &arith_minnumf},   [COMBINE_MAXUI] = {&arith_maxui, NULL},
    [COMBINE_MAXSI] = {&arith_maxsi, NULL},       [COMBINE_MAXNUMF] = {NULL, &arith_maxnumf},
    [COMBINE_AND] = {&arith_andi, NULL},          [COMBINE_OR] = {&arith_ori, NULL},
    [COMBINE_XOR] = {&arith_xori, NULL},          [COMBINE_MINIMUMF] = {NULL, &arith_minimumf},
    [COMBINE_MAXIMUMF] = {NULL, &arith_maximumf},
};

static const PlOpDef *combiner(CombiningKind kind, PlType *type) {
    PlType *element = type_element_or_self(type);
    if (element->kind == TYPE_FLOAT)
        return combiners[kind].real;
    return type_is_int_or_index(element) ? combiners[kind].integer : NULL;
}

bool vector_can_combine(CombiningKind kind, PlType *type) {
    return combiner(kind, type) && type_element_or_self(type)->signedness == SIGNLESS;
}

bool verify_kind_fits(PlOp *op, CombiningKind kind, PlType *type) {
    if (combiner(kind, type))
        return true;
    return op_error(op, "cannot combine elements of type %s with '%s'",
                    type_text(type_element_or_self(type)),
                    enum_case_of(&vector_combining_kind, kind)->name);
}

PlValue *vector_build_combine(PlBuilder *builder, CombiningKind kind, PlValue *value, PlValue *acc,
                              PlAttr *fastmath, PlValue *mask) {
    bool is_float = type_element_or_self(acc->type)->kind == TYPE_FLOAT;
    PlValue *result =
        BUILD_FOLDED(builder, *combiner(kind, acc->type), .operands = VALUES(value, acc),
                     .properties = is_float ? ATTRS([ARITH_FASTMATH] = fastmath) : NO_ATTRS);
    return mask ? build_select(builder, mask, result, acc) : result;
}

static CombiningKind kind_of(PlOp *op) {
    return op_combining_kind(op, REDUCTION_KIND);
}

static PlType *mask_like_source(PlOp *op) {
    return vector_mask_type(source_type_of(op));
}

// A vector's lanes as `type`, which has as many and may be a scalar.
static PlValue *build_squeezed(PlBuilder *builder, PlValue *vector, PlType *type) {
    if (type->kind == TYPE_VECTOR)
        return vector_build_shape_cast(builder, vector, type);
    return vector_build_extract(builder, vector, ints_repeat(0, type_rank(vector->type)));
}

// reduction

PlOp *vector_build_reduction(PlBuilder *builder, CombiningKind kind, PlValue *source,
                             PlValue *acc) {
    return BUILD(builder, vector_reduction, .operands = acc ? VALUES(source, acc) : VALUES(source),
                 .types = TYPES(source->type->element),
                 .properties = ATTRS(attr_enum(&vector_combining_kind, kind)));
}

static bool verify_reduction(PlOp *op) {
    PlType *source = source_type_of(op);
    if (type_rank(source) > 1)
        return op_error(op, "needs a vector of rank 0 or 1, but has %s", type_text(source));
    return verify_result_is(op, source->element) && verify_kind_fits(op, kind_of(op), source);
}

// A reduction of one lane combines that lane with the accumulator. A lane that is masked off
// leaves the accumulator, so with a mask there has to be one.
PATTERN(reduction_of_one_lane) {
    PlType *source = source_type_of(op);
    if (type_rank(source) == 1 && !vector_dim_is_unit(source, 0))
        return false;
    PlValue *acc = op_group_value(op, REDUCTION_ACC);
    PlValue *mask = vector_mask_of(op);
    if (acc ? !vector_can_combine(kind_of(op), source) : mask != NULL)
        return false;
    PlOp *root = vector_masking_root(op);
    PlBuilder outside = builder_before(root);
    if (mask)
        mask = build_squeezed(&outside, mask, type_bool());
    PlValue *result = build_squeezed(&outside, source_of(op), op_type(op));
    if (acc)
        result = vector_build_combine(&outside, kind_of(op), result, acc,
                                      op_property(op, REDUCTION_FASTMATH), mask);
    op_replace_with(root, result);
    return true;
}

const PlOpDef vector_reduction = {
    .name = "vector.reduction",
    .summary = "Combines the lanes of a vector, and an accumulator if there is one.",
    .signature = "(vector: vector, acc: T?) -> (dest: T)"
                 " {kind: vector.kind, fastmath: arith.fastmath = none}",
    .format = "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict"
              " `:` type($vector) `into` type($dest)",
    .traits = PL_PURE,
    .verify = verify_reduction,
    .patterns = PATTERNS(&reduction_of_one_lane),
    .interfaces = INTERFACES(MASKED_BY(mask_like_source)),
};

// multi_reduction

static bool verify_multi_reduction(PlOp *op) {
    PlType *source = source_type_of(op);
    Ints reduced = op_ints(op, MULTI_REDUCTION_DIMS);
    Ints kept = {0};
    for (uint32_t dim = 0; dim < type_rank(source); dim++) {
        if (!list_contains(reduced, dim))
            list_push(&kept, dim);
    }
    if (kept.count + reduced.count != type_rank(source))
        return op_error(op, "reduces %s, which are not distinct dimensions of %s",
                        ints_text(reduced), type_text(source));
    return verify_result_is(op, kept.count > 0 ? vector_of_dims(source, kept) : source->element);
}

// Reducing only unit dimensions combines the source with the accumulator lane by lane.
PATTERN(multi_reduction_of_unit_dims) {
    Ints reduced = op_ints(op, MULTI_REDUCTION_DIMS);
    for (uint32_t i = 0; i < reduced.count; i++) {
        if (!vector_dim_is_unit(source_type_of(op), (uint32_t)reduced.items[i]))
            return false;
    }
    if (!vector_can_combine(kind_of(op), op_type(op)))
        return false;
    PlOp *root = vector_masking_root(op);
    PlBuilder outside = builder_before(root);
    PlValue *acc = op_operand(op, REDUCTION_ACC);
    PlValue *mask = vector_mask_of(op);
    if (mask)
        mask = build_squeezed(&outside, mask, vector_mask_type(op_type(op)));
    PlValue *lanes = build_squeezed(&outside, source_of(op), op_type(op));
    PlValue *result = vector_build_combine(&outside, kind_of(op), acc, lanes, NULL, NULL);
    op_replace_with(root, mask ? build_select(&outside, mask, result, acc) : result);
    return true;
}

const PlOpDef vector_multi_reduction = {
    .name = "vector.multi_reduction",
    .summary = "Combines a vector's lanes along some dimensions, and an accumulator.",
    .signature = "(source: nd_vector, acc: T) -> (dest: T)"
                 " {kind: vector.kind, reduction_dims: i64s}",
    .format = "$kind `,` $source `,` $acc attr-dict $reduction_dims"
              " `:` type($source) `to` type($dest)",
    .traits = PL_PURE,
    .verify = verify_multi_reduction,
    .patterns = PATTERNS(&multi_reduction_of_unit_dims),
    .interfaces = INTERFACES(MASKED_BY(mask_like_source)),
};

// scan

static bool verify_scan(PlOp *op) {
    PlType *source = source_type_of(op);
    PlType *initial = op_operand_type(op, REDUCTION_ACC);
    int64_t dim = attr_int64(op_property(op, SCAN_DIM));
    if (dim < 0 || dim >= type_rank(source))
        return op_error(op, "scans dimension %" PRId64 ", but %s has rank %u", dim,
                        type_text(source), type_rank(source));
    Ints shape = list_copy(source->shape);
    list_remove(&shape, (uint32_t)dim);
    if (!list_equal(shape, initial->shape))
        return op_error(op, "needs an initial value of shape %s, but has %s", ints_text(shape),
                        type_text(initial));
    return verify_kind_fits(op, kind_of(op), source);
}

const PlOpDef vector_scan = {
    .name = "vector.scan",
    .summary = "The running combination of a vector's lanes along one dimension.",
    .signature = "(source: V, initial_value: A) -> (dest: V, accumulated_value: A)"
                 " {kind: vector.kind, reduction_dim: i64, inclusive: bool}"
                 " where V: nd_vector, A: vector",
    .format = "$kind `,` $source `,` $initial_value attr-dict"
              " `:` type($source) `,` type($initial_value)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_scan,
};
