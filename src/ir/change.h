// Every change to the IR. Each one tells the thread's listeners, and writes to its journal if one
// is open, so a pattern needs no rewriter object and cannot forget either. Writing what is there
// already is no change.
#pragma once

#include "ir/op.h"

struct Listener {
    PlListener calls;
    Listener *outer;          // hears everything too
    const PlListener *source; // the user's struct that `calls` is a copy of, or null
};

void listener_push(Listener *listener);
// It need not be the innermost.
void listener_pop(Listener *listener);
void notify_inserted(PlOp *op);
void notify_modified(PlOp *op);
void notify_erased(PlOp *op);
// Tells of an op that is new in the IR, and then of each op in it.
void notify_inserted_whole(PlOp *op);

// Changes that nobody should hear of go between these two.
static inline Listener *listeners_mute(void) {
    Listener *listener = current_worker()->listener;
    current_worker()->listener = NULL;
    return listener;
}

static inline void listeners_restore(Listener *listener) {
    current_worker()->listener = listener;
}

// While a conversion runs a pattern, op_replace, op_erase, block_erase and value_replace_uses only
// hand their work to these, and the conversion does it when it commits.
struct Deferral {
    void (*replace_value)(PlValue *from, Values to);
    void (*erase_op)(PlOp *op);
    void (*erase_block)(PlBlock *block);
};

// Inside one op

void op_set_operand(PlOp *op, uint32_t index, PlValue *value);
// Replaces them all. The caller sees to the segment sizes.
void op_set_operands(PlOp *op, Values values);
// These keep the segment sizes right.
void op_set_group(PlOp *op, uint32_t group, Values values);
void op_set_subgroup(PlOp *op, uint32_t group, uint32_t part, Values values);
void op_set_subgroups(PlOp *op, uint32_t group, ValueGroups parts);
void op_set_successor(PlOp *op, uint32_t index, PlBlock *block);
void op_set_property(PlOp *op, uint32_t slot, PlAttr *value);
// A property or another attribute by name. A null value removes it.
void op_set_attr(PlOp *op, Str name, PlAttr *value);
void op_set_attributes(PlOp *op, PlAttr *dictionary);
void op_set_location(PlOp *op, PlLocation location);
void op_swap_regions(PlOp *op, uint32_t a, uint32_t b);

// Values

void value_set_type(PlValue *value, PlType *type);
void argument_set_location(PlValue *argument, PlLocation location);
void value_replace_uses(PlValue *from, PlValue *to);
void value_replace_uses_except(PlValue *from, PlValue *to, const PlOp *except);
// Only the uses by ops inside the region, at any depth.
void value_replace_uses_in_region(PlValue *from, PlValue *to, PlRegion *region);

// Whole ops

// Inserts or moves the op to just before `before`, or to the end of the block if that is null.
void op_insert(PlOp *op, PlBlock *block, PlOp *before);
void op_move_before(PlOp *op, PlOp *anchor);
void op_move_after(PlOp *op, PlOp *anchor);
// Takes it out of its block, whole.
void op_detach(PlOp *op);
// Erases it with all that it contains. Nothing outside it may use its results.
void op_erase(PlOp *op);
// For an op that the listeners have never heard of.
void op_erase_silently(PlOp *op);
// Lets go of the operands and successors of the op and of all in it, so that ops which use each
// other can be erased one by one.
void op_drop_references(PlOp *op);
// The same for the op alone.
void op_drop_own_references(PlOp *op);
// Replaces the uses of each result, and erases the op. A result with no use may be given null.
void op_replace(PlOp *op, Values values);
void op_replace_with(PlOp *op, PlValue *value);
void op_replace_with_op(PlOp *op, PlOp *replacement);

// Blocks and regions

// A block in no region yet.
PlBlock *block_create(void);
// A new last block, whose arguments all have one location.
PlBlock *region_add_block(PlRegion *region, Types types, PlLocation location);
// Takes it out of its region, whole.
void block_detach(PlBlock *block);
// Inserts or moves the block to just before `before`, or to the end of the region if that is null.
void block_insert(PlBlock *block, PlRegion *region, PlBlock *before);
// Nothing outside it may use it or its values.
void block_erase(PlBlock *block);
PlValue *block_add_argument(PlBlock *block, PlType *type, PlLocation location);
PlValue *block_insert_argument(PlBlock *block, uint32_t index, PlType *type, PlLocation location);
void block_erase_argument(PlBlock *block, uint32_t index);
// Erases each argument i for which erased[i] holds, in one pass.
void block_erase_arguments(PlBlock *block, Bools erased);
// Sends every branch to `from` to `to` instead.
void block_replace_uses(PlBlock *from, PlBlock *to);
// Moves `first` and the ops after it to a new block just after this one. Null moves none.
PlBlock *block_split(PlBlock *block, PlOp *first);
// Replaces the arguments of `source`, moves its ops into `target` (see op_insert), and erases it.
void block_inline(PlBlock *source, PlBlock *target, PlOp *before, Values arguments);
// Moves all the blocks of `source` into `target` (see block_insert).
void region_move_blocks(PlRegion *source, PlRegion *target, PlBlock *before);
// Erases blocks that may use each other.
void blocks_erase(Blocks blocks);
// Erases all its blocks.
void region_clear(PlRegion *region);
// Erases all but the entry block and its arguments. No journal may be open.
void region_hollow(PlRegion *region);
