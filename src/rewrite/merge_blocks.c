// Merging blocks that are alike, and dropping the arguments that this leaves redundant.
#include "ir/clone.h"
#include "ir/equivalence.h"
#include "ir/flow.h"
#include "ir/placement.h"
#include "rewrite/passing.h"
#include "rewrite/simplify.h"
#include "support/hash.h"

// Blocks that are alike. The first takes the place of the others.
typedef struct Cluster {
    Blocks blocks;
    Map differing; // the uses in the first block where another has a different outside value
    struct Cluster *older; // with the same hash
} Cluster;

// Finding

static bool is_used_outside(const PlValue *value, const PlBlock *block) {
    FOR_EACH_USE (use, value) {
        if (use->owner->block != block)
            return true;
    }
    return false;
}

static bool can_merge(PlBlock *block) {
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        if (is_used_outside(block_argument(block, i), block))
            return false;
    }
    FOR_EACH_OP (op, block) {
        for (uint32_t i = 0; i < op->region_count; i++) {
            if (op_body(op, i))
                return false;
        }
        for (uint32_t i = 0; i < op->result_count; i++) {
            if (is_used_outside(op_result(op, i), block))
                return false;
        }
    }
    return !block_is_entry(block) && block->last_op && !branch_is_wide(block->last_op);
}

static uint64_t hash_block(PlBlock *block) {
    uint64_t hash = block->arguments.count;
    FOR_EACH_OP (op, block)
        hash = hash_combine(hash, op_hash_shape(op));
    return hash_list(hash, op_successors(block->last_op)) | 1;
}

// A branch cannot pass its own result.
static bool can_be_passed(PlValue *value) {
    PlOp *definer = value_op(value);
    return !definer || definer->successor_count == 0;
}

// The argument of a block is an affine symbol only at the top of a scope.
static bool can_take_argument(PlOp *user, const PlValue *operand) {
    if (op_interface(user, &fixed_operands_key))
        return false;
    if (op_has(op_parent(user), PL_AFFINE_SCOPE))
        return true;
    if (operand->type->kind == TYPE_INDEX && op_needs_affine_inputs(user))
        return false;
    for (uint32_t i = 0; i < user->result_count; i++) {
        if (value_may_serve_as_symbol(op_result(user, i), NULL))
            return false;
    }
    return true;
}

typedef LIST(const PlUse *) Uses;

static bool compare_operands(PlOp *a, PlOp *b, const Map *pairs, Uses *differing) {
    for (uint32_t i = 0; i < a->operand_count; i++) {
        PlValue *first = op_operand(a, i);
        PlValue *second = op_operand(b, i);
        bool is_inside = value_block(first) == a->block;
        if (first->type != second->type || is_inside != (value_block(second) == b->block))
            return false;
        if (mapped_value(pairs, first) == second)
            continue;
        if (is_inside || !can_be_passed(first) || !can_be_passed(second) ||
            !can_take_argument(a, first))
            return false;
        list_push(differing, &a->operands[i]);
    }
    return true;
}

static bool compare_blocks(PlBlock *a, PlBlock *b, Uses *differing) {
    Types types = value_types(block_arguments(a));
    Types other_types = value_types(block_arguments(b));
    Blocks successors = op_successors(a->last_op);
    Blocks other_successors = op_successors(b->last_op);
    if (!list_equal(types, other_types) || !list_equal(successors, other_successors))
        return false;
    Map pairs = {0};
    map_values(&pairs, block_arguments(a), block_arguments(b));
    PlOp *other = b->first_op;
    FOR_EACH_OP (op, a) {
        if (!other || !ops_have_same_shape(op, other) ||
            !compare_operands(op, other, &pairs, differing))
            return false;
        map_values(&pairs, op_results(op), op_results(other));
        other = other->next;
    }
    return !other;
}

static bool join(Cluster *cluster, PlBlock *block) {
    Uses differing = {0};
    if (!compare_blocks(cluster->blocks.items[0], block, &differing))
        return false;
    list_push(&cluster->blocks, block);
    for (uint32_t i = 0; i < differing.count; i++)
        map_add(&cluster->differing, differing.items[i]);
    return true;
}

typedef LIST(Cluster *) Clusters;

static Clusters find_clusters(PlRegion *region) {
    Clusters clusters = {0};
    Map newest = {0};
    FOR_EACH_BLOCK (block, region) {
        if (!can_merge(block))
            continue;
        MapEntry *entry = map_entry(&newest, (const void *)(uintptr_t)hash_block(block));
        Cluster *cluster = entry->pointer;
        while (cluster && !join(cluster, block))
            cluster = cluster->older;
        if (cluster)
            continue;
        cluster = SCRATCH(Cluster, 1);
        list_push(&cluster->blocks, block);
        cluster->older = entry->pointer;
        entry->pointer = cluster;
        list_push(&clusters, cluster);
    }
    return clusters;
}

// Merging

// The argument that takes these values, one from each block: an earlier new one, or one more.
static PlValue *argument_for(PlBlock *first, ValueGroups *columns, Values column) {
    uint32_t old_count = first->arguments.count - columns->count;
    for (uint32_t i = 0; i < columns->count; i++) {
        if (list_equal(columns->items[i], column))
            return block_argument(first, old_count + i);
    }
    list_push(columns, column);
    return block_add_argument(first, column.items[0]->type, value_location(column.items[0]));
}

// Gives, for each new argument, its value in each block.
static ValueGroups turn_into_arguments(const Cluster *cluster) {
    Blocks blocks = cluster->blocks;
    ValueGroups columns = {0};
    PlOp **ops = SCRATCH(PlOp *, blocks.count);
    for (uint32_t i = 0; i < blocks.count; i++)
        ops[i] = blocks.items[i]->first_op;
    while (ops[0]) {
        for (uint32_t operand = 0; operand < ops[0]->operand_count; operand++) {
            if (!map_contains(&cluster->differing, &ops[0]->operands[operand]))
                continue;
            Values column = {0};
            for (uint32_t i = 0; i < blocks.count; i++)
                list_push(&column, op_operand(ops[i], operand));
            op_set_operand(ops[0], operand, argument_for(blocks.items[0], &columns, column));
        }
        for (uint32_t i = 0; i < blocks.count; i++)
            ops[i] = ops[i]->next;
    }
    return columns;
}

static bool merge(const Cluster *cluster, Passing *passing) {
    Blocks blocks = cluster->blocks;
    for (uint32_t i = 0; cluster->differing.count > 0 && i < blocks.count; i++) {
        if (!is_entered_by_branches_only(blocks.items[i]))
            return false;
    }
    ValueGroups columns = turn_into_arguments(cluster);
    for (uint32_t i = 0; columns.count > 0 && i < blocks.count; i++) {
        FOR_EACH_PREDECESSOR (edge, blocks.items[i]) {
            Values passed = branch_operands(edge->owner, edge_index(edge));
            for (uint32_t j = 0; j < columns.count; j++)
                list_push(&passed, columns.items[j].items[i]);
            passing_set(passing, edge, passed);
        }
    }
    for (uint32_t i = 1; i < blocks.count; i++)
        block_replace_uses(blocks.items[i], blocks.items[0]);
    blocks_erase(list_drop(blocks, 1));
    return true;
}

// An earlier merge may have given the blocks' branches more operands, so they are compared again.
static bool confirm_and_merge(const Cluster *found, Passing *passing) {
    Cluster cluster = {list_take(found->blocks, 1)};
    for (uint32_t i = 1; i < found->blocks.count; i++)
        join(&cluster, found->blocks.items[i]);
    return cluster.blocks.count > 1 && merge(&cluster, passing);
}

bool merge_identical_blocks(PlRegion *region) {
    bool has_merged_any = false;
    for (bool has_merged = true; has_merged; has_merged_any |= has_merged) {
        ScratchMark mark = scratch_mark();
        Clusters clusters = find_clusters(region);
        Passing passing = {0};
        has_merged = false;
        for (uint32_t i = 0; i < clusters.count; i++)
            has_merged |= confirm_and_merge(clusters.items[i], &passing);
        passing_finish(&passing);
        scratch_release(mark);
    }
    return has_merged_any;
}

// Redundant arguments

static PlValue *value_that_all_pass(const PlBlock *block, uint32_t argument) {
    PlValue *common = NULL;
    FOR_EACH_PREDECESSOR (edge, block) {
        Range range = branch_operand_range(edge->owner, edge_index(edge));
        PlValue *passed = op_operand(edge->owner, range.start + argument);
        if (common && passed != common)
            return NULL;
        common = passed;
    }
    return common;
}

static Bools replace_redundant_arguments(PlBlock *block) {
    Bools redundant = {0};
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *common = value_that_all_pass(block, i);
        list_push(&redundant, common && common != block_argument(block, i));
        if (list_last(redundant))
            value_replace_uses(block_argument(block, i), common);
    }
    return redundant;
}

// All uses are replaced first, since that may change what a wide branch passes.
bool drop_redundant_arguments(PlRegion *region) {
    Blocks blocks = {0};
    LIST(Bools) redundant = {0};
    FOR_EACH_BLOCK (block, region) {
        if (block->arguments.count == 0 || !is_entered_by_branches_only(block))
            continue;
        Bools replaced = replace_redundant_arguments(block);
        if (bools_count(replaced) > 0) {
            list_push(&blocks, block);
            list_push(&redundant, replaced);
        }
    }
    Passing passing = {0};
    for (uint32_t i = 0; i < blocks.count; i++)
        passing_drop(&passing, blocks.items[i], redundant.items[i]);
    passing_finish(&passing);
    for (uint32_t i = 0; i < blocks.count; i++)
        block_erase_arguments(blocks.items[i], redundant.items[i]);
    return blocks.count > 0;
}
