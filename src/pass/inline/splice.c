#include "pass/inline/splice.h"

#include "ir/clone.h"
#include "ir/dominance.h"
#include "ir/flow.h"
#include "ir/linkage.h"
#include "ir/placement.h"
#include "ir/stack.h"
#include "ir/symbol.h"
#include "ir/walk.h"
#include "pass/interfaces.h"
#include "pass/relocate.h"

PlInterfaceKey inlined_body_key = {INLINED_BODY};

// What is allowed

// Null if the op's dialect takes no part in inlining.
static const PlDialectDef *inlinable_dialect(const PlOp *op) {
    const Dialect *dialect = op->info->dialect;
    return dialect && dialect->def->is_inlinable ? dialect->def : NULL;
}

static bool op_allows_inlining(PlOp *op, PlOp *call) {
    const PlDialectDef *dialect = inlinable_dialect(op);
    return dialect &&
           (!dialect->can_inline_op || dialect->can_inline_op(op, call, dialect->user_data));
}

static bool place_allows_inlining(PlOp *call, PlRegion *body) {
    const PlDialectDef *dialect = inlinable_dialect(op_parent(call));
    return dialect &&
           (!dialect->can_inline_into || dialect->can_inline_into(call, body, dialect->user_data));
}

static bool is_straight_line(const PlRegion *body) {
    const PlOp *last = body->first_block->last_op;
    return region_has_one_block(body) && last && op_has(last, PL_RETURN_LIKE);
}

static bool returns_fit(PlOp *call, const PlRegion *body) {
    bool needs_branches = !is_straight_line(body);
    FOR_EACH_BLOCK (block, body) {
        PlOp *last = block->last_op;
        if (!last || !op_has(last, PL_TERMINATOR))
            return false;
        if (op_has(last, PL_RETURN_LIKE) && needs_branches &&
            !inlinable_dialect(last)->build_branch)
            return false;
    }
    return !needs_branches || region_takes_many_blocks(op_parent_region(call));
}

static uint32_t depth_below(const PlOp *op, const PlOp *ancestor) {
    uint32_t depth = 0;
    for (; op != ancestor; op = op_parent(op))
        depth++;
    return depth;
}

// Regions may not come to lie deeper than a file could have them.
static bool lies_too_deep(PlOp *op, PlOp *callee, uint32_t call_depth) {
    return op->region_count > 0 && call_depth + depth_below(op, callee) >= DEEPEST_NESTING;
}

static bool ops_allow_inlining(PlOp *call, PlOp *callee) {
    uint32_t call_depth = depth_below(call, NULL);
    bool changes_table = nearest_symbol_table(call) != nearest_symbol_table(callee);
    FOR_EACH_NESTED_OP (op, callee) {
        if (!op_allows_inlining(op, call) || op_has(op, PL_CALLABLE) ||
            lies_too_deep(op, callee, call_depth) ||
            (op_parent(op) == callee && op_is_bound_to_parent(op)) ||
            (changes_table && op_symbol_references(op).count > 0))
            return false;
    }
    return true;
}

// A dialect that adjusts the bodies that its calls bring in sees to its own stack memory.
static Ops unmanaged_allocations(PlOp *call, PlRegion *body) {
    const Dialect *dialect = call->info->dialect;
    bool manages_own = dialect_interface(dialect, &inlined_body_key);
    Ops all = region_stack_allocations(body), unmanaged = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (!manages_own || all.items[i]->info->dialect != dialect)
            list_push(&unmanaged, all.items[i]);
    }
    return unmanaged;
}

bool can_inline_call(PlOp *call, PlOp *callee) {
    PlRegion *body = op_region(callee, 0);
    if (op_has(call, PL_TERMINATOR) || !inlinable_dialect(call) || op_contains(callee, call) ||
        op_attr(call, "no_inline") || op_attr(callee, "no_inline") || op_is_bound_to_parent(call) ||
        function_needs_call(callee))
        return false;
    return op_allows_inlining(callee, call) && place_allows_inlining(call, body) &&
           ops_allow_inlining(call, callee) && returns_fit(call, body) &&
           stack_can_hold(unmanaged_allocations(call, body), call);
}

// Splicing

Ops calls_in_blocks(PlBlock *first, const PlBlock *end) {
    Ops calls = {0};
    Blocks pending = {0};
    for (PlBlock *outer = first; outer != end; outer = outer->next) {
        list_push(&pending, outer);
        while (pending.count > 0) {
            PlBlock *block = pending.items[--pending.count];
            FOR_EACH_OP (op, block) {
                if (op_is_call(op))
                    list_push(&calls, op);
                for (uint32_t i = 0; i < op->region_count && !op_has(op, PL_CALLABLE); i++) {
                    for (PlBlock *in = op_region(op, i)->last_block; in; in = in->previous)
                        list_push(&pending, in);
                }
            }
        }
    }
    return calls;
}

static PlLocation called_from(PlLocation location, PlLocation caller) {
    uint32_t depth = MAX(location_nesting(location).depth, location_nesting(caller).depth);
    return depth + 1 < DEEPEST_NESTING ? location_call_site(location, caller) : location;
}

// Moves the start of the call's block, with its arguments and predecessors, to a new block before
// `before`. Moving the end instead would move the same ops again for each later call in the block.
static PlBlock *split_off_head(PlOp *call, PlBlock *before) {
    PlBlock *block = call->block;
    PlBlock *head = block_create();
    block_insert(head, block->region, before);
    block_replace_uses(block, head);
    Bools all_arguments = {0};
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *old = block_argument(block, i);
        value_replace_uses(old, block_add_argument(head, old->type, value_location(old)));
        list_push(&all_arguments, true);
    }
    block_erase_arguments(block, all_arguments);
    while (block->first_op != call)
        op_insert(block->first_op, head, NULL);
    return head;
}

static void return_by_branch(PlOp *terminator, PlBlock *target) {
    const PlDialectDef *dialect = inlinable_dialect(terminator);
    PlBuilder builder = builder_before(terminator);
    Values results = op_operands(terminator);
    dialect->build_branch(&builder, target, results.items, results.count, dialect->user_data);
    op_erase(terminator);
}

static Values call_arguments(PlOp *call) {
    return op_operands_in(call, call_argument_range(call));
}

// In these two, the body's blocks stand just before the call's.

static void splice_blocks(PlOp *call, PlBlock *entry) {
    PlBlock *rest = call->block;
    PlBlock *head = split_off_head(call, entry);
    block_inline(entry, head, NULL, call_arguments(call));
    for (PlBlock *block = head; block != rest; block = block->next) {
        if (op_has(block->last_op, PL_RETURN_LIKE))
            return_by_branch(block->last_op, rest);
    }
    for (uint32_t i = 0; i < call->result_count; i++)
        block_add_argument(rest, op_result(call, i)->type, call->location);
    op_replace(call, block_arguments(rest));
}

static void splice_straight_line(PlOp *call, PlBlock *entry) {
    PlOp *terminator = entry->last_op;
    block_inline(entry, call->block, call, call_arguments(call));
    Values results = op_operands(terminator);
    op_erase(terminator);
    op_replace(call, results);
}

Ops inline_call(PlOp *call, PlOp *callee, bool takes_body) {
    PlRegion *body = op_region(callee, 0);
    bool is_straight = is_straight_line(body);
    PlRegion copy = {0};
    if (!takes_body) {
        region_clone(body, &copy, NULL, &(Map){0});
        body = &copy;
    }
    if (call->location != PL_UNKNOWN_LOCATION) {
        FOR_EACH_BLOCK (inlined, body)
            relocate_block(inlined, called_from, call->location);
    }
    stack_absorb(unmanaged_allocations(call, body), call);

    PlBlock *block = call->block, *entry = body->first_block;
    region_move_blocks(body, block->region, block);
    const InlinedBody *methods = dialect_interface(call->info->dialect, &inlined_body_key);
    if (methods)
        methods->adjust(call, entry);
    Ops calls = calls_in_blocks(entry, block);
    (is_straight ? splice_straight_line : splice_blocks)(call, entry);
    return calls;
}
