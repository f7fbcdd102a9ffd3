// --linalg-fuse-elementwise-ops.
#include "pass/pass.h"
#include "dialect/affine/ops.h"
#include "dialect/linalg/pack.h"
#include "rewrite/greedy.h"
#include "transform/fuse/fuse.h"

PlOp *build_operation(PlBuilder *builder, const Operation *operation, Bools reductions) {
    AffineMaps maps = list_copy(operation->input_maps);
    list_append(&maps, operation->init_maps);
    return linalg_build_generic(builder, operation->inputs, operation->inits, maps, reductions);
}

bool maps_bound_all_loops(AffineMaps maps, Bools dropped) {
    uint32_t count = maps.items[0].dim_count, bound = 0;
    bool *is_bound = SCRATCH(bool, count), any_is_kept = false;
    for (uint32_t i = 0; i < maps.count; i++) {
        if (i < dropped.count && dropped.items[i])
            continue;
        any_is_kept = true;
        for (uint32_t j = 0; j < maps.items[i].results.count; j++) {
            AffineExpr *index = maps.items[i].results.items[j];
            if (index->kind == AFFINE_DIM && !is_bound[index->value]) {
                is_bound[index->value] = true;
                bound++;
            }
        }
    }
    return any_is_kept && bound == count;
}

// An op under a mask means something else than its body says.
bool is_structured_on_tensors(PlOp *op) {
    return linalg_is_structured(op) && op->result_count > 0 && !op_is_bound_to_parent(op) &&
           !op_is_used_early(op);
}

PlOp *exclusive_producer(PlValue *value) {
    PlOp *producer = value_has_one_use(value) ? value_op(value) : NULL;
    for (uint32_t i = 0; producer && i < producer->result_count; i++) {
        if (i != value->index && !value_is_unused(op_result(producer, i)))
            return NULL;
    }
    return producer;
}

Ops index_ops_of(PlOp *op) {
    Ops indices = {0};
    FOR_EACH_OP (inner, op_body(op, 0)) {
        if (op_is(inner, &linalg_index))
            list_push(&indices, inner);
    }
    return indices;
}

PlValue *build_loop_index(PlBuilder *builder, uint32_t loop) {
    return BUILD_VALUE(builder, linalg_index, .properties = ATTRS(attr_i64(loop)));
}

static const PlPattern *const fusions[] = {
    &fuse_with_producer,    &fuse_with_fill,
    &fuse_with_splat,       &detach_overwritten_inits,
    &drop_idle_operands,    &drop_idle_cycles,
    &expand_through_result, &expand_through_collapse,
    &transpose_constant,    NULL,
};

static bool is_listed(const PlPattern *pattern, const PlPattern *const *list) {
    while (*list && *list != pattern)
        list++;
    return *list;
}

// Of the canonical patterns, those of the ops that fusion builds.
static bool is_wanted(const PlPattern *pattern, void *data UNUSED) {
    static const PlOpDef *const built[] = {&linalg_generic, &affine_apply, &tensor_expand_shape,
                                           &tensor_collapse_shape};
    for (size_t i = 0; i < COUNT_OF(built); i++) {
        if (is_listed(pattern, built[i]->patterns))
            return true;
    }
    return pattern == &absorb_casts_into_tiles || is_listed(pattern, fusions);
}

static bool run_fusion(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(fusions);
    options.adds_canonical = true;
    options.filter = is_wanted;
    options.top_down = true;
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef linalg_fuse_pass = {
    .version = PL_VERSION,
    .name = "linalg-fuse-elementwise-ops",
    .summary = "Fuses elementwise linalg ops into their only users, and transposes constants.",
    .is_local = true,
    .run = run_fusion,
};
