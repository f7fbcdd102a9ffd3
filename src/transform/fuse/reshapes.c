// Taking a reshape out from between two structured ops, by splitting the loops of one of them.
#include "dialect/affine/ops.h"
#include "dialect/arith/ops.h"
#include "pass/availability.h"
#include "transform/fuse/fuse.h"

// The loops of an op, each split into a run of new ones.
typedef struct Expansion {
    PlOp *op;
    AffineMaps maps;
    Ints lengths; // of each run
    Ints shape;   // the static trip count of each new loop that comes from a split
    Mixeds sizes; // the same, with values for the dynamic ones
    Reassociation runs;
} Expansion;

// The groups of an operand, one for each of its dimensions.
static Reassociation operand_groups(const Expansion *expansion, uint32_t operand) {
    return reassociation_of_lengths(
        affine_map_permute(expansion->maps.items[operand], expansion->lengths));
}

static Ints expanded_loops(const Expansion *expansion, uint32_t operand) {
    AffineMap map = expansion->maps.items[operand];
    Ints loops = {0};
    for (uint32_t dim = 0; dim < map.results.count; dim++)
        list_append(&loops, expansion->runs.items[affine_map_dim_at(map, dim)]);
    return loops;
}

static Ints expanded_shape(const Expansion *expansion, uint32_t operand) {
    AffineMap map = expansion->maps.items[operand];
    Ints shape = {0};
    for (uint32_t dim = 0; dim < map.results.count; dim++) {
        Ints run = expansion->runs.items[affine_map_dim_at(map, dim)];
        list_append(&shape,
                    run.count > 1
                        ? group_items(expansion->shape, run)
                        : list_slice(op_operand_type(expansion->op, operand)->shape, dim, 1));
    }
    return shape;
}

// A size of the operand must be static just where those that it is split into all are.
static bool can_expand_operand(const Expansion *expansion, uint32_t operand) {
    PlType *type = op_operand_type(expansion->op, operand);
    return type->kind != TYPE_TENSOR ||
           (!type->encoding && list_equal(collapsed_shape(expanded_shape(expansion, operand),
                                                          operand_groups(expansion, operand)),
                                          type->shape));
}

// `groups` split the operand into `shape`.
static bool plan_expansion(Expansion *expansion, PlOp *op, uint32_t operand, Reassociation groups,
                           Ints shape) {
    if (!is_structured_on_tensors(op) || groups.count == 0)
        return false;
    AffineMaps maps = linalg_maps(op);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!affine_map_is_projected_permutation(maps.items[i], false))
            return false;
    }
    *expansion = (Expansion){op, maps, ints_repeat(1, maps.items[0].dim_count)};
    for (uint32_t dim = 0; dim < groups.count; dim++)
        list_set(&expansion->lengths, affine_map_dim_at(maps.items[operand], dim),
                 groups.items[dim].count);
    expansion->runs = reassociation_of_lengths(expansion->lengths);
    expansion->shape = ints_repeat(DYNAMIC, (uint32_t)list_last(list_last(expansion->runs)) + 1);
    Ints loops = expanded_loops(expansion, operand);
    for (uint32_t i = 0; i < loops.count; i++)
        list_set(&expansion->shape, loops.items[i], shape.items[i]);
    for (uint32_t i = 0; i < maps.count; i++) {
        if (!can_expand_operand(expansion, i))
            return false;
    }
    return true;
}

// The other loops take their sizes from the first operand that they index.
static void set_sizes(Expansion *expansion, PlBuilder *builder, uint32_t operand, Mixeds sizes) {
    list_fill(&expansion->sizes, expansion->shape.count, NULL);
    Ints loops = expanded_loops(expansion, operand);
    for (uint32_t i = 0; i < loops.count; i++)
        list_set(&expansion->sizes, loops.items[i], sizes.items[i]);
    for (uint32_t i = 0; i < expansion->maps.count; i++) {
        AffineMap map = expansion->maps.items[i];
        for (uint32_t dim = 0; dim < map.results.count; dim++) {
            int64_t loop = expansion->runs.items[affine_map_dim_at(map, dim)].items[0];
            if (!expansion->sizes.items[loop])
                list_set(&expansion->sizes, loop,
                         build_size(builder, op_operand(expansion->op, i), dim));
        }
    }
}

static PlValue *build_expanded_operand(PlBuilder *builder, const Expansion *expansion,
                                       uint32_t operand) {
    PlValue *value = op_operand(expansion->op, operand);
    Ints loops = expanded_loops(expansion, operand);
    if (value->type->kind != TYPE_TENSOR || loops.count == type_rank(value->type))
        return value;
    Ints shape = expanded_shape(expansion, operand);
    Mixeds sizes = {0};
    for (uint32_t i = 0; i < loops.count; i++)
        list_push(&sizes, shape.items[i] != DYNAMIC
                              ? mixed_index(shape.items[i])
                              : mixed_value(build_mixed_index(
                                    builder, expansion->sizes.items[loops.items[i]])));
    return build_expand_shape(builder, value, type_with_shape(value->type, shape),
                              operand_groups(expansion, operand), sizes);
}

// An old index is the number that the new ones are the digits of.
static void reindex_body(const Expansion *expansion) {
    Ops indices = index_ops_of(expansion->op);
    AffineExpr *step = expr_add(expr_symbol(0), expr_mul(expr_symbol(1), expr_symbol(2)));
    for (uint32_t i = 0; i < indices.count; i++) {
        PlBuilder builder = builder_before(indices.items[i]);
        Ints run =
            expansion->runs.items[attr_int64(op_property(indices.items[i], LINALG_INDEX_DIM))];
        Values digits = {0};
        for (uint32_t j = 1; j < run.count; j++)
            list_push(&digits, build_loop_index(&builder, (uint32_t)run.items[j]));
        PlMixed *index = mixed_value(build_loop_index(&builder, (uint32_t)run.items[0]));
        for (uint32_t j = 1; j < run.count; j++) {
            Mixeds terms = MIXEDS(mixed_value(digits.items[j - 1]), index,
                                  expansion->sizes.items[run.items[j]]);
            index = affine_folded_expr(&builder, step, terms);
        }
        op_replace_with(indices.items[i], build_mixed_index(&builder, index));
    }
}

static PlOp *build_expanded_op(PlBuilder *builder, const Expansion *expansion,
                               const Operation *operation) {
    PlOp *op = expansion->op;
    if (op_is(op, &linalg_transpose)) {
        Ints places =
            ints_invert_permutation(affine_map_result_dims(operation->input_maps.items[0]));
        return build_moving_op(
            builder, &linalg_transpose, operation->inputs.items[0], operation->inits.items[0],
            attr_i64s(ints_permute(places, affine_map_result_dims(operation->init_maps.items[0]))));
    }
    reindex_body(expansion);
    PlOp *expanded = NULL;
    if (op_is(op, &linalg_fill) || op_is(op, &linalg_copy)) {
        expanded =
            BUILD(builder, *op->info->def, .groups = GROUPS(operation->inputs, operation->inits),
                  .types = tensor_types(operation->inits), .properties = op_properties(op));
    } else {
        Bools old = linalg_reductions(op), reductions = {0};
        for (uint32_t i = 0; i < old.count; i++)
            list_fill(&reductions, (size_t)expansion->lengths.items[i], old.items[i]);
        expanded = build_operation(builder, operation, reductions);
    }
    region_move_blocks(op_region(op, 0), op_region(expanded, 0), NULL);
    return expanded;
}

// Replaces the op, and gives the new one. `source`, unless it is null, is operand `operand` in its
// expanded form.
static PlOp *expand_op(PlBuilder *builder, const Expansion *expansion, uint32_t operand,
                       PlValue *source) {
    PlOp *op = expansion->op;
    uint32_t first_init = op->operand_count - op->result_count;
    Operation operation = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *value =
            source && i == operand ? source : build_expanded_operand(builder, expansion, i);
        AffineMap map = affine_map_of_dims(expansion->shape.count, expanded_loops(expansion, i));
        (i < first_init ? add_input : add_init)(&operation, value, map);
    }
    PlOp *expanded = build_expanded_op(builder, expansion, &operation);
    Values results = op_results(expanded);
    for (uint32_t i = 0; i < results.count; i++) {
        PlType *type = op_result(op, i)->type;
        if (results.items[i]->type != type)
            list_set(&results, i,
                     build_collapse_shape(builder, results.items[i], type,
                                          operand_groups(expansion, first_init + i)));
    }
    op_replace(op, results);
    return expanded;
}

// f(collapse(x)) = collapse(f'(x)), where f' has a loop for each dimension of x.
SHARED_PATTERN(expand_through_collapse) {
    for (uint32_t i = 0; i + op->result_count < op->operand_count; i++) {
        PlOp *collapse = defining_op(op_operand(op, i), &tensor_collapse_shape);
        if (!collapse || !value_has_one_use(op_value(collapse)))
            continue;
        PlValue *source = op_operand(collapse, RESHAPE_SOURCE);
        Expansion expansion;
        if (!plan_expansion(&expansion, op, i, op_reassociation(collapse), source->type->shape))
            continue;
        set_sizes(&expansion, builder, i, build_sizes(builder, source));
        expand_op(builder, &expansion, i, source);
        return true;
    }
    return false;
}

// expand(f(x)) = f'(expand(x)). Dynamic sizes must be sure to hold where f runs.
SHARED_PATTERN_WITH(expand_through_result, .root = "tensor.expand_shape") {
    PlValue *source = op_operand(op, RESHAPE_SOURCE);
    PlOp *producer = exclusive_producer(source);
    if (!linalg_is_structured(producer) || !region_is_ordered(op_parent_region(op)))
        return false;
    uint32_t result = source->index,
             init = producer->operand_count - producer->result_count + result;
    Expansion expansion;
    if (!plan_expansion(&expansion, producer, init, op_reassociation(op), op_type(op)->shape) ||
        !(type_has_static_shape(op_type(op)) || op_surely_leads_to(producer, op)))
        return false;
    if (!make_available_at(op_group(op, RESHAPE_OUTPUT_SHAPE), producer))
        return false;
    PlBuilder place = builder_before(producer);
    set_sizes(&expansion, &place, init, expand_result_sizes(op));
    PlOp *expanded = expand_op(&place, &expansion, init, NULL);
    return op_replace_with_cast(builder, op, op_result(expanded, result));
}
