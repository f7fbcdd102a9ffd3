#include "pass/relocate.h"

#include "ir/change.h"
#include "ir/walk.h"

static void relocate_arguments(PlBlock *block, Relocation relocation, PlLocation extra) {
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *argument = block_argument(block, i);
        argument_set_location(argument, relocation(value_location(argument), extra));
    }
}

static void relocate_op(PlOp *op, Relocation relocation, PlLocation extra) {
    op_set_location(op, relocation(op->location, extra));
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i))
            relocate_arguments(block, relocation, extra);
    }
}

void relocate_block(PlBlock *block, Relocation relocation, PlLocation extra) {
    relocate_arguments(block, relocation, extra);
    FOR_EACH_OP (outer, block) {
        for (PlOp *op = outer; op; op = preorder_next(op, outer))
            relocate_op(op, relocation, extra);
    }
}
