// --convert-linalg-to-loops: turns structured ops on memrefs into scf.for, loads and stores.
#include "dialect/affine/ops.h"
#include "dialect/linalg/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/vector/ops.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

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

// Leaves the builder in the innermost loop, and gives the induction variables.
static Values build_loop_nest(PlBuilder *builder, Mixeds sizes) {
    Values variables = {0};
    for (uint32_t i = 0; i < sizes.count; i++) {
        Values range =
            build_mixed_indices(builder, MIXEDS(mixed_index(0), sizes.items[i], mixed_index(1)));
        PlOp *loop = scf_build_for(builder, range.items[SCF_FOR_LOWER], range.items[SCF_FOR_UPPER],
                                   range.items[SCF_FOR_STEP], NO_VALUES);
        list_push(&variables, block_argument(op_body(loop, SCF_BODY), 0));
        *builder = scf_body_builder(loop, SCF_BODY);
    }
    return variables;
}

static Values build_indices(PlBuilder *builder, AffineMap map, Values variables) {
    Values indices = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        AppliedMap one =
            affine_canonicalize_inputs((AppliedMap){affine_map_slice(map, i, 1), variables});
        list_push(&indices, BUILD_FOLDED(builder, affine_apply, .operands = one.operands,
                                         .properties = ATTRS(attr_affine_map(one.map))));
    }
    return indices;
}

// What the body takes for each operand.
static Values build_loads(PlBuilder *builder, PlOp *op, AffineMaps maps, Values variables) {
    Values elements = op_operands(op);
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!linalg_is_indexed(elements.items[i]->type))
            continue;
        Values indices = build_indices(builder, maps.items[i], variables);
        list_set(&elements, i, memref_build_load(builder, elements.items[i], indices));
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

PATTERN(structured_op_to_loops) {
    if (!linalg_is_structured(op) || !linalg_has_memrefs(op))
        return false;
    AffineMaps maps = linalg_maps(op);
    PlBuilder inside = *builder;
    Values variables = build_loop_nest(&inside, build_trip_counts(builder, op, maps));
    Values elements = build_loads(&inside, op, maps, variables);
    Range inits = op_group_range(op, LINALG_INITS);
    ValueGroups indices = {0};
    for (uint32_t i = 0; i < inits.count; i++)
        list_push(&indices, build_indices(&inside, maps.items[inits.start + i], variables));
    Values yielded = inline_body(&inside, op_body(op, 0), elements, variables);
    for (uint32_t i = 0; i < inits.count; i++)
        memref_build_store(&inside, yielded.items[i], op_operand(op, inits.start + i),
                           indices.items[i]);
    op_erase(op);
    return true;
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

static bool run_linalg_to_loops(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(
        PATTERNS(&structured_op_to_loops, &simplify_index_arithmetic, &unwrap_full_mask));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef linalg_to_loops_pass = {
    .version = PL_VERSION,
    .name = "convert-linalg-to-loops",
    .summary = "Turns linalg ops on memrefs into loops.",
    .is_local = true,
    .run = run_linalg_to_loops,
};
