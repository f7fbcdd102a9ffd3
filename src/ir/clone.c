#include "ir/clone.h"

#include "support/stack.h"

PlValue *mapped_value(const Map *mapping, PlValue *value) {
    PlValue *mapped = mapping ? map_get(mapping, value) : NULL;
    return mapped ? mapped : value;
}

Values mapped_values(const Map *mapping, Values values) {
    Values mapped = {0};
    for (uint32_t i = 0; i < values.count; i++)
        list_push(&mapped, mapped_value(mapping, values.items[i]));
    return mapped;
}

void map_values(Map *mapping, Values from, Values to) {
    assert(from.count == to.count);
    for (uint32_t i = 0; i < from.count; i++)
        map_put(mapping, from.items[i], to.items[i]);
}

typedef struct Copy {
    PlOp *original, *copy;
} Copy;

// A use may come before its definition, so nested copies get their operands when all exist.
typedef struct Cloner {
    Map *mapping;
    LIST(Copy) unfinished;
} Cloner;

static void copy_blocks(Cloner *cloner, PlRegion *source, PlRegion *target, PlBlock *before);

static PlOp *copy_op(Cloner *cloner, PlOp *op, Values operands) {
    PlOpState state = state_like(op);
    state.operands = operands;
    for (uint32_t i = 0; i < op->successor_count; i++)
        list_set(&state.successors, i,
                 (PlBlock *)mapped_value(cloner->mapping, &op_successor(op, i)->label));
    PlOp *copy = op_create(&state);
    for (uint32_t i = 0; i < op->result_count; i++)
        map_put(cloner->mapping, op_result(op, i), op_result(copy, i));
    for (uint32_t i = 0; i < op->region_count; i++)
        copy_blocks(cloner, op_region(op, i), op_region(copy, i), NULL);
    return copy;
}

static PlBlock *copy_empty_block(Map *mapping, PlBlock *block) {
    PlBlock *copy = block_create();
    map_put(mapping, block, copy);
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *argument = block_argument(block, i);
        if (!map_contains(mapping, argument))
            map_put(mapping, argument,
                    block_add_argument(copy, argument->type, value_location(argument)));
    }
    return copy;
}

static void copy_blocks(Cloner *cloner, PlRegion *source, PlRegion *target, PlBlock *before) {
    stack_check();
    Blocks originals = {0};
    FOR_EACH_BLOCK (block, source)
        list_push(&originals, block);
    for (uint32_t i = 0; i < originals.count; i++)
        block_insert(copy_empty_block(cloner->mapping, originals.items[i]), target, before);
    for (uint32_t i = 0; i < originals.count; i++) {
        PlBlock *block_copy = map_get(cloner->mapping, originals.items[i]);
        FOR_EACH_OP (op, originals.items[i]) {
            Values blanks = {SCRATCH(PlValue *, op->operand_count), op->operand_count};
            PlOp *copy = copy_op(cloner, op, blanks);
            op_insert(copy, block_copy, NULL);
            list_push(&cloner->unfinished, (Copy){op, copy});
        }
    }
}

static void fill_in_operands(const Cloner *cloner) {
    for (uint32_t i = 0; i < cloner->unfinished.count; i++) {
        Copy pair = cloner->unfinished.items[i];
        for (uint32_t j = 0; j < pair.original->operand_count; j++)
            op_set_operand(pair.copy, j,
                           mapped_value(cloner->mapping, op_operand(pair.original, j)));
    }
}

PlOp *op_clone(PlOp *op, Map *mapping) {
    Map own_mapping = {0};
    Cloner cloner = {mapping ? mapping : &own_mapping};
    Listener *listener = listeners_mute();
    PlOp *copy = copy_op(&cloner, op, mapped_values(mapping, op_operands(op)));
    fill_in_operands(&cloner);
    listeners_restore(listener);
    return copy;
}

PlOp *build_clone(PlBuilder *builder, PlOp *op, Map *mapping) {
    PlOp *copy = op_clone(op, mapping);
    if (builder->block)
        op_insert(copy, builder_block(builder), builder->before);
    return copy;
}

void region_clone(PlRegion *source, PlRegion *target, PlBlock *before, Map *mapping) {
    Map own_mapping = {0};
    Cloner cloner = {mapping ? mapping : &own_mapping};
    Listener *listener = listeners_mute();
    copy_blocks(&cloner, source, target, before);
    fill_in_operands(&cloner);
    listeners_restore(listener);
    if (!listener || !source->first_block)
        return;
    for (PlBlock *block = map_get(cloner.mapping, source->first_block); block != before;
         block = block->next) {
        FOR_EACH_OP (op, block)
            notify_inserted_whole(op);
    }
}
