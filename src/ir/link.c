#include "ir/link.h"

#include "ir/external.h"
#include "ir/walk.h"

// Places

// It leaves room for the constants that are hoisted to the start of a block.
enum { FIRST_ORDER = 1 << 29 };

// A number between those of its neighbours, or 0 if there is none.
static inline uint32_t order_between(const PlOp *previous, const PlOp *next) {
    if ((previous && !previous->order) || (next && !next->order))
        return 0;
    uint32_t low = previous ? previous->order : 0;
    uint32_t high = next ? next->order : UINT32_MAX;
    uint32_t step = MIN((high - low) / 2, ORDER_GAP);
    if (!previous)
        return !next ? FIRST_ORDER : (step > 0 ? high - step : 0);
    return step > 0 ? low + step : 0;
}

void op_link(PlOp *op, PlBlock *block, PlOp *before) {
    assert(!op->block && (!before || before->block == block));
    PlOp **back_link = before ? &before->previous : &block->last_op;
    op->block = block;
    op->next = before;
    op->previous = *back_link;
    *(op->previous ? &op->previous->next : &block->first_op) = op;
    *back_link = op;
    op->order = order_between(op->previous, before);
    if (op->successor_count > 0)
        forget_dominance_around(op);
    if (block->region && UNLIKELY(block->region->symbols))
        symbol_table_add(block->region, op);
}

void op_unlink(PlOp *op) {
    PlBlock *block = op->block;
    if (!block)
        return;
    if (op->successor_count > 0)
        forget_dominance_around(op);
    if (block->region && UNLIKELY(block->region->symbols))
        symbol_table_remove(block->region, op, op_symbol_name(op));
    *(op->previous ? &op->previous->next : &block->first_op) = op->next;
    *(op->next ? &op->next->previous : &block->last_op) = op->previous;
    op->block = NULL;
    op->next = op->previous = NULL;
}

static void forget_caches(PlRegion *region) {
    region->has_dominance = false;
    if (region->symbols)
        symbol_table_drop(region);
}

void block_link(PlBlock *block, PlRegion *region, PlBlock *before) {
    assert(!block->region && (!before || before->region == region));
    PlBlock **back_link = before ? &before->previous : &region->last_block;
    block->region = region;
    block->next = before;
    block->previous = *back_link;
    *(block->previous ? &block->previous->next : &region->first_block) = block;
    *back_link = block;
    forget_caches(region);
}

void block_unlink(PlBlock *block) {
    PlRegion *region = block->region;
    if (!region)
        return;
    *(block->previous ? &block->previous->next : &region->first_block) = block->next;
    *(block->next ? &block->next->previous : &region->last_block) = block->previous;
    block->region = NULL;
    block->next = block->previous = NULL;
    forget_caches(region);
}

static void place_argument(PlBlock *block, uint32_t index, PlValue *argument) {
    block->arguments.items[index] = argument;
    argument->index = index;
}

void argument_link(PlBlock *block, uint32_t index, PlValue *argument) {
    vec_push(&block->arguments, argument);
    for (uint32_t i = block->arguments.count - 1; i > index; i--)
        place_argument(block, i, block->arguments.items[i - 1]);
    place_argument(block, index, argument);
}

void argument_unlink(PlBlock *block, uint32_t index) {
    block->arguments.count--;
    for (uint32_t i = index; i < block->arguments.count; i++)
        place_argument(block, i, block->arguments.items[i + 1]);
}

PlAttr *op_exchange_attr(PlOp *op, PlAttr **slot, PlAttr *value) {
    PlRegion *region = op_parent_region(op);
    bool is_in_table = region && region->symbols;
    PlAttr *old_name = is_in_table ? op_symbol_name(op) : NULL;
    PlAttr *old = *slot;
    *slot = value;
    if (is_in_table && op_symbol_name(op) != old_name) {
        symbol_table_remove(region, op, old_name);
        symbol_table_add(region, op);
    }
    return old;
}

// Storage

typedef struct OutlyingOperands {
    size_t capacity;
    PlUse uses[];
} OutlyingOperands;

static size_t outlying_size(size_t capacity) {
    return sizeof(OutlyingOperands) + capacity * sizeof(PlUse);
}

static OutlyingOperands *outlying_operands(const PlOp *op) {
    return (OutlyingOperands *)((char *)op->operands - offsetof(OutlyingOperands, uses));
}

static inline void free_outlying_operands(const PlOp *op) {
    if (UNLIKELY(op->has_outlying_operands))
        memory_free(outlying_operands(op), outlying_size(outlying_operands(op)->capacity));
}

// Each use keeps its place in its value's list.
static void move_operands(PlOp *op, size_t capacity) {
    OutlyingOperands *outlying = memory_allocate(outlying_size(capacity));
    PlUse *operands = outlying->uses;
    outlying->capacity = capacity;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlUse *use = &operands[i];
        *use = op->operands[i];
        if (!use->value)
            continue;
        *use->link = use;
        if (use->next)
            use->next->link = &use->next;
    }
    free_outlying_operands(op);
    op->operands = operands;
    op->has_outlying_operands = true;
}

void op_resize_operands(PlOp *op, uint32_t count) {
    size_t capacity =
        op->has_outlying_operands ? outlying_operands(op)->capacity : op->inline_operand_capacity;
    if (count > capacity)
        move_operands(op, MAX(count, capacity + capacity / 2));
    for (uint32_t i = op->operand_count; i < count; i++)
        op->operands[i] = (PlUse){.owner = op};
    op->operand_count = count;
}

void argument_free(PlValue *argument) {
    forget_argument(argument);
    memory_free(argument, sizeof(BlockArgument));
}

// Its ops are freed already.
static void free_bare_block(PlBlock *block) {
    assert(value_is_unused(&block->label));
    forget_block(block);
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        assert(value_is_unused(block_argument(block, i)));
        argument_free(block_argument(block, i));
    }
    vec_free(&block->arguments);
    DELETE(block);
}

static void free_bare_blocks(PlRegion *region) {
    forget_caches(region);
    for (PlBlock *block = region->first_block, *next; block; block = next) {
        next = block->next;
        free_bare_block(block);
    }
}

// The ops inside it are freed already.
static inline void free_bare_op(PlOp *op) {
    assert(op_is_unused(op));
    forget_op(op);
    if (op->region_count > 0)
        op_free_external_resources(op);
    for (uint32_t i = 0; i < op->region_count; i++)
        free_bare_blocks(op_region(op, i));
    for (uint32_t i = 0; i < op->info->property_count; i++)
        attr_release(op->properties[i]);
    attr_release(op->attributes);
    free_outlying_operands(op);
    size_t middle = middle_size(op->info, op->successor_count, op->region_count);
    memory_free((PlValue *)op - op->result_count,
                op_size(op->result_count, middle, op->inline_operand_capacity));
}

void op_free(PlOp *root) {
    PlOp *op = root->region_count > 0 ? postorder_first(root) : root;
    while (op != root) {
        PlOp *next = postorder_next(op, root);
        free_bare_op(op);
        op = next;
    }
    free_bare_op(root);
}

void block_free(PlBlock *block) {
    FOR_EACH_OP_SAFE (op, block)
        op_free(op);
    free_bare_block(block);
}
