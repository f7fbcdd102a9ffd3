// What the branches of the cf dialect share.
#pragma once

#include "dialect/cf/ops.h"

static inline Jump jump_of(PlOp *branch, uint32_t successor) {
    return (Jump){op_successor(branch, successor), branch_operands(branch, successor)};
}

static inline bool jumps_are_equal(Jump a, Jump b) {
    return a.target == b.target && list_equal(a.operands, b.operands);
}

// Gives true, as a pattern does.
bool replace_with_jump(PlBuilder *builder, PlOp *branch, Jump jump);

// Whether a jump to the block could as well go where the block's own cf.br does.
bool can_skip_block(PlBlock *block);
// The same jump, past all the blocks that can be skipped. Their own branches are sent past the
// later ones, so that no chain of them is walked twice.
Jump skip_blocks(Jump jump);

// The branch that the only edge into the op's block comes from, if it is like the op and decides on
// the same value, which is the first operand of both. Gives that edge, or null.
PlUse *edge_on_same_value(PlOp *branch);

// The parts of cf.switch that llvm.switch, which has the same layout, is made of too.
void switch_fill_state(PlOpState *state, PlValue *flag, Jump otherwise, SwitchCases cases);
SwitchCases switch_cases(PlOp *op);
// `4: ^b(%x : f32)`. The second starts a new line.
bool parse_switch_case(PlParser *parser, PlType *type, SwitchCases *cases);
void print_switch_case(PlPrinter *printer, Str label, Jump jump);
bool verify_switch(PlOp *op);
