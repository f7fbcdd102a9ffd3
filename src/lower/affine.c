// --lower-affine: turns affine ops into those of arith, scf, memref and vector.
#include "lower/affine.h"

#include "convert/conversion.h"
#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/vector/ops.h"
#include "pass/pass.h"

// Maps

// `combiner` is arith_maxsi or arith_minsi. Null if the map cannot be expanded.
static PlValue *build_extremum(PlBuilder *builder, const PlOpDef *combiner, AppliedMap applied) {
    if (!affine_can_expand(applied.map))
        return NULL;
    Values values = affine_expand(builder, applied);
    PlValue *extremum = values.items[0];
    for (uint32_t i = 1; i < values.count; i++)
        extremum = BUILD_VALUE(builder, *combiner, .operands = VALUES(extremum, values.items[i]));
    return extremum;
}

// An affine.apply is the maximum of its one result.
static bool lower_map(PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    const PlOpDef *combiner = op_is(op, &affine_min) ? &arith_minsi : &arith_maxsi;
    PlValue *value = build_extremum(builder, combiner, affine_applied_map(op));
    if (value)
        op_replace_with(op, value);
    return value != NULL;
}

// Memory

// The new op, whose definition is `user_data`, has the map's results in place of its operands.
static bool lower_access(PlBuilder *builder, PlOp *op, void *user_data) {
    AppliedMap applied = affine_applied_map(op);
    if (!affine_can_expand(applied.map))
        return false;
    Values operands = list_drop_last(op_operands(op), applied.operands.count);
    list_append(&operands, affine_expand(builder, applied));
    const PlOpDef *def = user_data;
    // A prefetch keeps the hints after its map.
    Attrs properties =
        op_is(op, &affine_prefetch) ? list_drop(op_properties(op), AFFINE_MAP + 1) : PLAIN_ACCESS;
    return REPLACE(builder, op, *def, .operands = operands, .types = op_result_types(op),
                   .properties = properties);
}

// memref's ops have the element count before the tag in a start, and after it in a wait.
static bool lower_dma(PlBuilder *builder, PlOp *op, void *user_data) {
    AffineTransfer transfer = affine_transfer(op);
    Values operands = {0};
    for (uint32_t i = 0; i < transfer.memrefs.count; i++) {
        AffineMap map = transfer.indices.items[i].map;
        if (map.results.count != type_rank(transfer.memrefs.items[i]->type))
            return decline("a map has not one result for each dimension of its memref");
        if (!affine_can_expand(map))
            return false;
        if (i > 0 && i + 1 == transfer.memrefs.count) {
            list_push(&operands, transfer.sizes.items[0]);
            transfer.sizes = list_drop(transfer.sizes, 1);
        }
        list_push(&operands, transfer.memrefs.items[i]);
        list_append(&operands, affine_expand(builder, transfer.indices.items[i]));
    }
    list_append(&operands, transfer.sizes);
    const PlOpDef *def = user_data;
    return REPLACE(builder, op, *def, .operands = operands);
}

// Control flow

// Gives the regions of `op` to `lowered`, which takes its place.
static bool hand_over(PlOp *op, PlOp *lowered) {
    for (uint32_t i = 0; i < op->region_count; i++)
        region_move_blocks(op_region(op, i), op_region(lowered, i), NULL);
    op_replace_with_op(op, lowered);
    return true;
}

PATTERN_WITH(lower_affine_for, .root = "affine.for") {
    PlValue *lower =
        build_extremum(builder, &arith_maxsi, affine_for_bound(op, AFFINE_FOR_LOWER_OPERANDS));
    PlValue *upper =
        build_extremum(builder, &arith_minsi, affine_for_bound(op, AFFINE_FOR_UPPER_OPERANDS));
    if (!lower || !upper)
        return false;
    PlValue *step = build_constant(builder, op_property(op, AFFINE_FOR_STEP));
    Values operands = VALUES(lower, upper, step);
    list_append(&operands, op_group(op, AFFINE_FOR_INITS));
    return hand_over(op,
                     BUILD(builder, scf_for, .operands = operands, .types = op_result_types(op)));
}

PATTERN_WITH(lower_affine_if, .root = "affine.if") {
    IntegerSet set = op_property(op, AFFINE_IF_CONDITION)->set;
    AppliedMap applied = {set.constraints, op_operands(op)};
    if (!affine_can_expand(applied.map))
        return false;
    PlValue *zero = build_index_constant(builder, 0);
    PlValue *all = NULL;
    for (uint32_t i = 0; i < set.is_equality.count; i++) {
        PlValue *value = affine_expand_expr(builder, applied.map.results.items[i], applied);
        PlValue *holds =
            build_cmpi(builder, set.is_equality.items[i] ? CMPI_EQ : CMPI_SGE, value, zero);
        all = all ? BUILD_VALUE(builder, arith_andi, .operands = VALUES(all, holds)) : holds;
    }
    if (!all)
        all = build_constant(builder, attr_bool(true));
    return hand_over(op,
                     BUILD(builder, scf_if, .operands = VALUES(all), .types = op_result_types(op)));
}

// That of an affine.parallel goes with its parent, and that of an op which stays, stays.
PATTERN_WITH(lower_affine_yield, .root = "affine.yield") {
    PlOp *parent = op_parent(op);
    return (op_is(parent, &scf_for) || op_is(parent, &scf_if)) &&
           REPLACE(builder, op, scf_yield, .operands = op_operands(op));
}

// An infinity, or the largest number of a format that has none.
static Float float_end(FloatFormat format, bool is_negative) {
    Float infinity = float_infinity(format, is_negative);
    return float_is_infinity(infinity) ? infinity : float_largest(format, is_negative);
}

// What any number wins against in a maxnumf or a minnumf.
static Float float_that_loses(FloatFormat format, bool is_maximum) {
    Float nan = is_maximum ? float_neg(float_nan(format)) : float_nan(format);
    return float_is_nan(nan) ? nan : float_end(format, is_maximum);
}

// The result of a reduction of no values, or null if arith has none.
static PlAttr *reduction_identity(AtomicKind kind, PlType *type) {
    if (kind == ATOMIC_ASSIGN || (type->kind == TYPE_INTEGER && !type_is_signless(type)))
        return NULL;
    switch (kind) {
    case ATOMIC_MULI:
        return attr_int(type, 1);
    case ATOMIC_ANDI:
        return attr_int(type, -1);
    case ATOMIC_MULF:
        return attr_float(float_one(type->format));
    case ATOMIC_MAXIMUMF:
    case ATOMIC_MINIMUMF:
        return attr_float(float_end(type->format, kind == ATOMIC_MAXIMUMF));
    case ATOMIC_MAXNUMF:
    case ATOMIC_MINNUMF:
        return attr_float(float_that_loses(type->format, kind == ATOMIC_MAXNUMF));
    default:
        return constant_zero(type);
    }
}

// A sum of no floats is +0, but only -0 leaves each term as it is.
static PlValue *build_start_of_sum(PlBuilder *builder, PlValue *zero, Values lowers,
                                   Values uppers) {
    PlValue *start = build_constant(builder, attr_float(float_zero(zero->type->format, true)));
    for (uint32_t i = 0; i < lowers.count; i++) {
        PlValue *runs = build_cmpi(builder, CMPI_SLT, lowers.items[i], uppers.items[i]);
        start = build_select(builder, runs, start, zero);
    }
    return start;
}

static bool build_starts(PlBuilder *builder, PlOp *op, Values lowers, Values uppers,
                         Values *starts) {
    Ints kinds = attr_ints(op_property(op, AFFINE_PARALLEL_REDUCTIONS));
    for (uint32_t i = 0; i < kinds.count; i++) {
        PlAttr *identity = reduction_identity((AtomicKind)kinds.items[i], op_result(op, i)->type);
        if (!identity)
            return decline("arith cannot do one of its reductions");
        PlValue *start = build_constant(builder, identity);
        if (kinds.items[i] == ATOMIC_ADDF)
            start = build_start_of_sum(builder, start, lowers, uppers);
        list_push(starts, start);
    }
    return true;
}

static void replace_yield_with_reduce(PlOp *yield, Ints kinds, PlLocation location) {
    PlBuilder builder = builder_before(yield);
    PlOp *reduce = scf_build_reduce(&builder, op_operands(yield));
    for (uint32_t i = 0; i < kinds.count; i++) {
        PlBlock *body = op_body(reduce, i);
        PlBuilder inside = builder_at_end(body, location);
        PlValue *combined = BUILD_VALUE(&inside, *atomic_kind_op((AtomicKind)kinds.items[i]),
                                        .operands = block_arguments(body));
        BUILD(&inside, scf_reduce_return, .operands = VALUES(combined));
    }
    op_erase(yield);
}

PATTERN_WITH(lower_affine_parallel, .root = "affine.parallel") {
    AppliedMaps lower_maps = affine_parallel_bounds(op, AFFINE_PARALLEL_LOWER_MAP);
    AppliedMaps upper_maps = affine_parallel_bounds(op, AFFINE_PARALLEL_UPPER_MAP);
    Values lowers = {0};
    Values uppers = {0};
    for (uint32_t i = 0; i < lower_maps.count; i++) {
        list_push(&lowers, build_extremum(builder, &arith_maxsi, lower_maps.items[i]));
        list_push(&uppers, build_extremum(builder, &arith_minsi, upper_maps.items[i]));
    }
    if (lowers.count == 0 || list_contains(lowers, NULL) || list_contains(uppers, NULL))
        return false;
    Values steps = build_mixed_indices(
        builder, mixeds_of_indices(attr_ints(op_property(op, AFFINE_PARALLEL_STEPS))));
    Ints kinds = attr_ints(op_property(op, AFFINE_PARALLEL_REDUCTIONS));
    Values inits = {0};
    if (!build_starts(builder, op, lowers, uppers, &inits))
        return false;
    PlOp *loop = BUILD(builder, scf_parallel, .groups = GROUPS(lowers, uppers, steps, inits),
                       .types = op_result_types(op));
    hand_over(op, loop);
    replace_yield_with_reduce(scf_terminator(loop, SCF_BODY), kinds, op->location);
    return true;
}

// The pass

#define LOWERING(op, function, target) \
    &(const PlPattern){                \
        .name = #function, .root = (op), .rewrite = (function), .user_data = (void *)(target)}

static const PlPattern *const patterns[] = {
    LOWERING("affine.apply", lower_map, NULL),
    LOWERING("affine.min", lower_map, NULL),
    LOWERING("affine.max", lower_map, NULL),
    LOWERING("affine.load", lower_access, &memref_load),
    LOWERING("affine.store", lower_access, &memref_store),
    LOWERING("affine.prefetch", lower_access, &memref_prefetch),
    LOWERING("affine.vector_load", lower_access, &vector_load),
    LOWERING("affine.vector_store", lower_access, &vector_store),
    LOWERING("affine.dma_start", lower_dma, &memref_dma_start),
    LOWERING("affine.dma_wait", lower_dma, &memref_dma_wait),
    &lower_affine_for,
    &lower_affine_if,
    &lower_affine_parallel,
    &lower_affine_yield,
    &expand_delinearize,
    &expand_linearize,
    NULL,
};

static bool run_lower_affine(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    static const char *const targets[] = {"arith", "memref", "scf", "vector"};
    PlConversion *conversion = conversion_create(NULL);
    for (uint32_t i = 0; i < COUNT_OF(targets); i++)
        conversion_mark(conversion, targets[i], PL_LEGAL);
    // It would be invalid once the loops around it are no longer affine.
    conversion_mark(conversion, "affine.if", PL_ILLEGAL);
    conversion_add_plain_patterns(conversion, patterns);
    bool converted = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return converted;
}

const PlPassDef lower_affine_pass = {
    .version = PL_VERSION,
    .name = "lower-affine",
    .summary = "Turns affine ops into those of arith, scf, memref and vector.",
    .is_local = true,
    .run = run_lower_affine,
};
