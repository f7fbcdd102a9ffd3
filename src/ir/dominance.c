// The dominator tree is built by the Semi-NCA algorithm, without recursion.
#include "ir/dominance.h"
#include "ir/prefetch.h"

bool region_is_ordered(const PlRegion *region) {
    const PlOp *owner = region->owner;
    if (!owner || !region_has_one_block(region))
        return true;
    return owner->info->is_registered && !op_has(owner, PL_GRAPH_REGIONS);
}

// A reachable block. Blocks are numbered in the order in which the search finds them.
typedef struct Node {
    PlBlock *block;
    uint32_t parent;
    uint32_t next_successor;
    uint32_t semidominator;
    uint32_t dominator;
    uint32_t ancestor, best; // in the forest of nodes that are done
    uint32_t tree_size;
} Node;

typedef struct Search {
    LIST(Node) nodes;
    Blocks postorder;
} Search;

static uint32_t discover(Search *search, PlBlock *block, uint32_t parent) {
    uint32_t number = search->nodes.count;
    block->tree_entry = number + 1;
    list_push(&search->nodes, (Node){block, parent, .semidominator = number, .dominator = parent,
                                     .ancestor = parent, .best = number, .tree_size = 1});
    return number;
}

// IR that is not verified yet may branch out of its region.
static PlBlock *next_new_successor(Node *node) {
    PlOp *branch = node->block->last_op;
    while (branch && node->next_successor < branch->successor_count) {
        PlBlock *successor = op_successor(branch, node->next_successor++);
        if (successor && successor->region == node->block->region && successor->tree_entry == 0)
            return successor;
    }
    return NULL;
}

// It leaves in each block's `tree_entry` its number plus one, or 0 if it is not reached.
static Search search_depth_first(PlRegion *region) {
    Search search = {0};
    uint32_t count = 0;
    region->has_dominance = false;
    FOR_EACH_BLOCK (block, region) {
        op_prefetch(block->last_op);
        block->immediate_dominator = NULL;
        block->tree_entry = block->tree_exit = 0;
        count++;
    }
    list_reserve(&search.nodes, count);
    list_reserve(&search.postorder, count);
    uint32_t current =
        region->first_block ? discover(&search, region->first_block, NOT_FOUND) : NOT_FOUND;
    while (current != NOT_FOUND) {
        Node *node = &LIST_SLOTS(search.nodes)[current];
        PlBlock *successor = next_new_successor(node);
        if (successor) {
            current = discover(&search, successor, current);
        } else {
            list_push(&search.postorder, node->block);
            current = node->parent;
        }
    }
    return search;
}

Blocks region_postorder(PlRegion *region) {
    return search_depth_first(region).postorder;
}

Blocks region_unreachable_blocks(PlRegion *region) {
    if (!region->has_dominance)
        search_depth_first(region);
    Blocks unreachable = {0};
    FOR_EACH_BLOCK (block, region) {
        if (block->tree_entry == 0)
            list_push(&unreachable, block);
    }
    return unreachable;
}

// The least semidominator on the path to `start` through nodes from `first_done` on. It shortens
// the path as it goes.
static uint32_t least_semidominator(Node *nodes, uint32_t start, uint32_t first_done,
                                    uint32_t *path) {
    uint32_t length = 0;
    for (uint32_t i = start; i >= first_done && nodes[i].ancestor >= first_done;
         i = nodes[i].ancestor)
        path[length++] = i;
    while (length > 0) {
        Node *node = &nodes[path[--length]];
        const Node *above = &nodes[node->ancestor];
        if (nodes[above->best].semidominator < nodes[node->best].semidominator)
            node->best = above->best;
        node->ancestor = above->ancestor;
    }
    return nodes[nodes[start].best].semidominator;
}

static void find_dominators(Search *search) {
    Node *nodes = LIST_SLOTS(search->nodes);
    uint32_t *path = SCRATCH(uint32_t, search->nodes.count);
    for (uint32_t i = search->nodes.count - 1; i > 0; i--) {
        uint32_t least = nodes[i].parent;
        FOR_EACH_PREDECESSOR (edge, nodes[i].block) {
            PlBlock *from = edge->owner->block;
            if (from && from->region == nodes[i].block->region && from->tree_entry > 0) {
                uint32_t found = least_semidominator(nodes, from->tree_entry - 1, i + 1, path);
                least = MIN(least, found);
            }
        }
        nodes[i].semidominator = least;
    }
    for (uint32_t i = 1; i < search->nodes.count; i++) {
        while (nodes[i].dominator > nodes[i].semidominator)
            nodes[i].dominator = nodes[nodes[i].dominator].dominator;
    }
}

// A block's subtree has the numbers from its entry to its exit. Each child takes the next of its
// parent's, which `tree_exit` counts. A dominator is found before the blocks that it dominates.
static void number_tree(Search *search) {
    Node *nodes = LIST_SLOTS(search->nodes);
    for (uint32_t i = search->nodes.count - 1; i > 0; i--)
        nodes[nodes[i].dominator].tree_size += nodes[i].tree_size;
    nodes[0].block->tree_entry = nodes[0].block->tree_exit = 1;
    for (uint32_t i = 1; i < search->nodes.count; i++) {
        PlBlock *block = nodes[i].block;
        PlBlock *dominator = nodes[nodes[i].dominator].block;
        block->immediate_dominator = dominator;
        block->tree_entry = block->tree_exit = dominator->tree_exit + 1;
        dominator->tree_exit += nodes[i].tree_size;
    }
}

void region_compute_dominance(PlRegion *region) {
    if (region->has_dominance || !region->first_block)
        return;
    ScratchMark mark = scratch_mark();
    Search search = search_depth_first(region);
    find_dominators(&search);
    number_tree(&search);
    scratch_release(mark);
    region->has_dominance = true;
}

bool block_is_reachable(PlBlock *block) {
    if (!block->region || !block->previous)
        return true;
    region_compute_dominance(block->region);
    return block->tree_entry != 0;
}

bool block_dominates(PlBlock *a, PlBlock *b) {
    if (a == b || block_is_entry(a) || !block_is_reachable(b))
        return true;
    region_compute_dominance(a->region);
    return a->tree_entry <= b->tree_entry && b->tree_entry <= a->tree_exit;
}

// The op itself or its ancestor that stands in the block or beside it; or null.
static PlOp *ancestor_beside(PlOp *op, const PlBlock *block) {
    return block->region ? op_ancestor_in_region(op, block->region)
                         : op_ancestor_in_block(op, block);
}

static bool op_comes_first(PlOp *a, PlOp *b) {
    if (a->block != b->block)
        return block_dominates(a->block, b->block);
    return op_is_before(a, b) || (a->block->region && !region_is_ordered(a->block->region));
}

bool value_dominates(PlValue *value, PlOp *user) {
    PlBlock *block = value_block(value);
    PlOp *beside = block ? ancestor_beside(user, block) : NULL;
    if (!beside)
        return false;
    PlOp *definer = value_op(value);
    return definer ? op_comes_first(definer, beside) : block_dominates(block, beside->block);
}

bool op_properly_dominates(PlOp *a, PlOp *b) {
    if (a != b && op_contains(a, b))
        return true;
    PlOp *beside = a->block ? ancestor_beside(b, a->block) : NULL;
    return beside && op_comes_first(a, beside);
}

bool op_is_used_early(PlOp *op) {
    if (!op->block->region || region_is_ordered(op->block->region))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        FOR_EACH_USE (use, op_result(op, i)) {
            PlOp *user = op_ancestor_in_block(use->owner, op->block);
            if (user && (user == op || op_is_before(user, op)))
                return true;
        }
    }
    return false;
}
