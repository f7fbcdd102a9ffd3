// --convert-linalg-to-loops and its affine and parallel forms: they turn structured ops on memrefs
// into loops, loads and stores.
#include "dialect/affine/inputs.h"
#include "dialect/arith/ops.h"
#include "dialect/linalg/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/vector/ops.h"
#include "ir/effects.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

typedef enum LoopKind { SEQUENTIAL_LOOPS, AFFINE_LOOPS, PARALLEL_LOOPS } LoopKind;

// The sizes are read in the order of the operands.
static Mixeds build_trip_counts(PlBuilder *builder, PlOp *op, AffineMaps maps) {
    Mixeds counts = {0};
    list_fill(&counts, maps.items[0].dim_count, NULL);
    for (uint32_t i = 0; i < maps.count; i++) {
        AffineExprs indices = maps.items[i].results;
        for (uint32_t dim = 0; dim < indices.count; dim++) {
            AffineExpr *index = indices.items[dim];
            if (index->kind == AFFINE_DIM && !counts.items[index->value])
                list_set(&counts, index->value, build_size(builder, op_operand(op, i), dim));
        }
    }
    return counts;
}

// Nearly all loops have the same few bounds, so the builder's folder shares them.
static PlValue *build_bound(PlBuilder *builder, PlMixed *bound) {
    PlAttr *constant = mixed_as_attr(bound);
    if (!constant)
        return mixed_as_value(bound);
    PlOp *known = folder_find(builder->folder, builder->block, op_info_of(&arith_constant),
                              constant, type_index());
    return op_value(
        known ? known : folder_adopt(builder->folder, value_op(build_mixed_index(builder, bound))));
}

static Values build_bounds(PlBuilder *builder, Mixeds bounds) {
    Values values = {0};
    for (uint32_t i = 0; i < bounds.count; i++)
        list_push(&values, build_bound(builder, bounds.items[i]));
    return values;
}

// Each of these builds a loop, and gives its body.

static PlBlock *build_for(PlBuilder *builder, PlMixed *size) {
    Values range = build_bounds(builder, MIXEDS(mixed_index(0), size, mixed_index(1)));
    PlOp *loop = scf_build_for(builder, range.items[SCF_FOR_LOWER], range.items[SCF_FOR_UPPER],
                               range.items[SCF_FOR_STEP], NO_VALUES);
    return op_body(loop, SCF_BODY);
}

static PlBlock *build_affine_for(PlBuilder *builder, PlMixed *size) {
    int64_t count = 0;
    bool is_static = mixed_as_int64(size, &count);
    AffineMap upper =
        is_static ? affine_map_constant(count) : affine_map_of(0, 1, EXPRS(expr_symbol(0)));
    Values operands = is_static ? NO_VALUES : VALUES(mixed_as_value(size));
    PlOp *loop = BUILD(builder, affine_for, .groups = GROUPS(NO_VALUES, operands),
                       .properties = ATTRS(attr_affine_map(affine_map_constant(0)),
                                           attr_affine_map(upper), attr_index(1)));
    region_add_block(op_region(loop, 0), TYPES(type_index()), loop->location);
    ensure_terminator(op_region(loop, 0), &affine_for, loop->location);
    return op_body(loop, 0);
}

static PlBlock *build_parallel(PlBuilder *builder, Mixeds sizes) {
    Values lowers = build_bounds(builder, mixeds_of_indices(ints_repeat(0, sizes.count)));
    Values uppers = build_bounds(builder, sizes);
    Values steps = build_bounds(builder, mixeds_of_indices(ints_repeat(1, sizes.count)));
    return op_body(scf_build_parallel(builder, lowers, uppers, steps, NO_VALUES), SCF_BODY);
}

// A loop that an init's map leaves out, or mixes with another, may write one element in two trips.
static Bools independent_loops(PlOp *op, AffineMaps maps) {
    Bools reductions = linalg_reductions(op), is_independent = {0};
    for (uint32_t loop = 0; loop < reductions.count; loop++) {
        bool holds = !reductions.items[loop];
        for (uint32_t i = op_group_range(op, LINALG_INITS).start; i < maps.count; i++)
            holds &= affine_map_find_dim(maps.items[i], loop) != NOT_FOUND;
        list_push(&is_independent, holds);
    }
    return is_independent;
}

// Leaves the builder in the innermost loop, and gives the induction variables. Neighbours among the
// `parallel` loops, which may be none, become one.
static Values build_loop_nest(PlBuilder *builder, LoopKind kind, Mixeds sizes, Bools parallel) {
    Values variables = {0};
    while (variables.count < sizes.count) {
        uint32_t first = variables.count, end = first;
        while (end < parallel.count && parallel.items[end])
            end++;
        PlBlock *body = end > first ? build_parallel(builder, list_slice(sizes, first, end - first))
                        : kind == AFFINE_LOOPS ? build_affine_for(builder, sizes.items[first])
                                               : build_for(builder, sizes.items[first]);
        list_append(&variables, block_arguments(body));
        builder->block = body;
        builder->before = body->last_op;
    }
    return variables;
}

static bool are_affine_symbols(Mixeds sizes, PlOp *op) {
    PlRegion *scope = affine_scope(op);
    for (uint32_t i = 0; scope && i < sizes.count; i++) {
        if (mixed_as_value(sizes.items[i]) &&
            !affine_is_symbol(mixed_as_value(sizes.items[i]), scope))
            return false;
    }
    return scope != NULL;
}

static PlValue *build_load(PlBuilder *builder, LoopKind kind, PlValue *memref, Values indices) {
    if (kind != AFFINE_LOOPS)
        return memref_build_load(builder, memref, indices);
    return BUILD_VALUE(builder, affine_load, .groups = GROUPS(VALUES(memref), indices),
                       .properties = ATTRS(attr_affine_map(affine_map_identity(indices.count))));
}

static void build_store(PlBuilder *builder, LoopKind kind, PlValue *value, PlValue *memref,
                        Values indices) {
    if (kind != AFFINE_LOOPS)
        memref_build_store(builder, value, memref, indices);
    else
        BUILD(builder, affine_store, .groups = GROUPS(VALUES(value), VALUES(memref), indices),
              .properties = ATTRS(attr_affine_map(affine_map_identity(indices.count))));
}

static PlValue *build_index(PlBuilder *builder, AffineMap map, uint32_t result, Values variables) {
    AffineExpr *index = map.results.items[result];
    if (index->kind == AFFINE_DIM)
        return variables.items[index->value];
    AppliedMap one =
        affine_canonicalize_inputs((AppliedMap){affine_map_slice(map, result, 1), variables});
    return BUILD_FOLDED(builder, affine_apply, .operands = one.operands,
                        .properties = ATTRS(attr_affine_map(one.map)));
}

static Values build_indices(PlBuilder *builder, AffineMap map, Values variables) {
    Values indices = {0};
    for (uint32_t i = 0; i < map.results.count; i++)
        list_push(&indices, build_index(builder, map, i, variables));
    return indices;
}

// What the body takes for each operand. One that it does not use is not loaded.
static Values build_loads(PlBuilder *builder, LoopKind kind, PlOp *op, AffineMaps maps,
                          Values variables) {
    Values elements = op_operands(op);
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!linalg_is_indexed(elements.items[i]->type) ||
            value_is_unused(block_argument(op_body(op, 0), i)))
            continue;
        Values indices = build_indices(builder, maps.items[i], variables);
        list_set(&elements, i, build_load(builder, kind, elements.items[i], indices));
    }
    return elements;
}

// Moves the body to the builder's place, and gives what it yielded.
static Values inline_body(PlBuilder *builder, PlBlock *body, Values elements, Values variables) {
    FOR_EACH_OP_SAFE (op, body) {
        if (op_is(op, &linalg_index))
            op_replace_with(op, variables.items[attr_int64(op_property(op, LINALG_INDEX_DIM))]);
    }
    PlOp *yield = body->last_op;
    block_inline(body, builder->block, builder->before, elements);
    Values yielded = op_operands(yield);
    op_erase(yield);
    return yielded;
}

static bool lower_to_loops(PlBuilder *builder, PlOp *op, LoopKind kind, PlFolder *folder) {
    builder->folder = folder;
    AffineMaps maps = linalg_maps(op);
    PlBuilder inside = *builder;
    Mixeds sizes = build_trip_counts(builder, op, maps);
    if (kind == AFFINE_LOOPS && !are_affine_symbols(sizes, op))
        kind = SEQUENTIAL_LOOPS;
    Bools parallel = kind == PARALLEL_LOOPS ? independent_loops(op, maps) : (Bools){0};
    Values variables = build_loop_nest(&inside, kind, sizes, parallel);
    Values elements = build_loads(&inside, kind, op, maps, variables);
    Range inits = op_group_range(op, LINALG_INITS);
    ValueGroups indices = {0};
    for (uint32_t i = 0; i < inits.count; i++)
        list_push(&indices, build_indices(&inside, maps.items[inits.start + i], variables));
    Values yielded = inline_body(&inside, op_body(op, 0), elements, variables);
    for (uint32_t i = 0; i < inits.count; i++)
        build_store(&inside, kind, yielded.items[i], op_operand(op, inits.start + i),
                    indices.items[i]);
    op_erase(op);
    return true;
}

PATTERN(structured_op_to_loops) {
    return lower_to_loops(builder, op, SEQUENTIAL_LOOPS, user_data);
}

PATTERN(structured_op_to_affine_loops) {
    return lower_to_loops(builder, op, AFFINE_LOOPS, user_data);
}

PATTERN(structured_op_to_parallel_loops) {
    return lower_to_loops(builder, op, PARALLEL_LOOPS, user_data);
}

// The index arithmetic is tidied by the patterns of the ops that it is made of.
PATTERN(simplify_index_arithmetic) {
    if (!op_is(op, &affine_apply) && !op_is(op, &memref_dim) && !op_is(op, &tensor_dim))
        return false;
    for (const PlPattern *const *pattern = op->info->def->patterns; *pattern; pattern++) {
        if ((*pattern)->rewrite(builder, op, (*pattern)->user_data))
            return true;
    }
    return false;
}

// The ops to lower. On the way, the folder takes over the constants that are there.
static Ops survey(PlOp *root, PlFolder *folder) {
    Ops structured = {0};
    for (PlOp *op = op_first_nested(root), *next; op; op = next) {
        next = preorder_next(op, root);
        if (op_has(op, PL_CONSTANT_LIKE))
            folder_adopt(folder, op);
        else if (linalg_is_structured(op) && linalg_has_memrefs(op) && !op_is_dead(op))
            list_push(&structured, op);
    }
    return structured;
}

// The greedy driver would go from last to first, and would hear of each op that is built. Ops that
// are built from first to last also lie so in memory, which every later walk gains from.
static bool lower_in_order(PlOp *root, PlPattern lowering) {
    PlFolder folder = {0};
    lowering.user_data = &folder;
    Ops ops = survey(root, &folder);
    bool succeeded = true;
    for (uint32_t i = 0; succeeded && i < ops.count; i++) {
        ScratchMark mark = scratch_mark();
        PlBuilder builder = builder_before(ops.items[i]);
        succeeded = !try_fold(&builder, ops.items[i]).failed &&
                    pattern_apply(&lowering, ops.items[i], true);
        scratch_release(mark);
    }
    folder_clear(&folder);
    return succeeded;
}

static bool run_linalg_to_loops(const PlPass *pass UNUSED, PlOp *root, void *lowering) {
    GreedyOptions options =
        greedy_defaults(PATTERNS(&simplify_index_arithmetic, &unwrap_full_mask));
    return lower_in_order(root, *(const PlPattern *)lowering) &&
           apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef linalg_to_loops_pass = {
    .version = PL_VERSION,
    .name = "convert-linalg-to-loops",
    .summary = "Turns linalg ops on memrefs into loops.",
    .is_local = true,
    .run = run_linalg_to_loops,
    .user_data = (void *)&structured_op_to_loops,
};

const PlPassDef linalg_to_affine_pass = {
    .version = PL_VERSION,
    .name = "convert-linalg-to-affine-loops",
    .summary =
        "Turns linalg ops on memrefs into affine loops, where their sizes are affine symbols.",
    .is_local = true,
    .run = run_linalg_to_loops,
    .user_data = (void *)&structured_op_to_affine_loops,
};

const PlPassDef linalg_to_parallel_pass = {
    .version = PL_VERSION,
    .name = "convert-linalg-to-parallel-loops",
    .summary = "Turns linalg ops on memrefs into loops, which are scf.parallel where they can be.",
    .is_local = true,
    .run = run_linalg_to_loops,
    .user_data = (void *)&structured_op_to_parallel_loops,
};
