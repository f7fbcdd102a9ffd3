// The llvm dialect's branches.
#include "dialect/cf/jump.h"
#include "dialect/llvm/internal.h"

#define BRANCH .traits = PL_PURE | PL_TERMINATOR
#define JUMP(target) "$" target " (`(` $" target "Operands^ `:` type($" target "Operands) `)`)?"

bool llvm_verify_weights(PlOp *op) {
    uint32_t count = attr_ints(op_attr(op, "branch_weights")).count;
    return count == 0 || count == op->successor_count ||
           op_error(op, "has %u branch weights, but %u successors", count, op->successor_count);
}

LLVM_OP(
    br, "Branches to another block.", BRANCH,
    .signature =
        "(destOperands: llvm_type*) {loop_annotation: llvm.loop_annotation?} ^(dest: destOperands)",
    .format = JUMP("dest") " attr-dict");

LLVM_OP(cond_br, "Branches to one of two blocks, depending on a condition.", BRANCH,
        .signature = "(condition: i1, trueDestOperands: llvm_type*, falseDestOperands: llvm_type*) "
                     "{branch_weights: i32s?, loop_annotation: llvm.loop_annotation?} "
                     "^(trueDest: trueDestOperands, falseDest: falseDestOperands)",
        .format = "$condition (`weights` `(` $branch_weights^ `)`)? `,` " JUMP(
            "trueDest") " `,` " JUMP("falseDest") " attr-dict",
        .verify = llvm_verify_weights);

LLVM_OP(unreachable, "Says that control never gets here.", .traits = PL_TERMINATOR,
        .signature = "()", .format = "attr-dict");

// %flag : i32, ^a(%x : f32) [4: ^b, 5: ^c] {attributes}
static bool parse_llvm_switch(PlParser *parser, PlOpState *state) {
    Operand operand;
    if (!parse_operand(parser, &operand) || !parse_expect(parser, ':'))
        return false;
    PlType *type = parse_type_of_kind(parser, TYPE_INTEGER);
    Values flag = {0};
    if (!type || !resolve_operand(parser, operand, type, &flag) || !parse_expect(parser, ','))
        return false;
    Jump otherwise = {0};
    otherwise.target = parse_successor_and_operands(parser, &otherwise.operands);
    if (!otherwise.target || !parse_expect(parser, '['))
        return false;
    SwitchCases cases = {0};
    while (!parse_optional(parser, ']'))
        if ((cases.count > 0 && !parse_expect(parser, ',')) ||
            !parse_switch_case(parser, type, &cases))
            return false;
    switch_fill_state(state, flag.items[0], otherwise, cases);
    return parse_attr_dict(parser, state);
}

static void print_llvm_switch(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_typed_values(printer, VALUES(op_operand(op, SWITCH_FLAG)));
    print_text(printer, ", ");
    print_successor_and_operands(printer, op_successor(op, SWITCH_DEFAULT),
                                 op_group(op, SWITCH_DEFAULT_OPERANDS));
    print_text(printer, " [");
    SwitchCases cases = switch_cases(op);
    for (uint32_t i = 0; i < cases.count; i++) {
        Buffer digits = {0};
        int_print_signed(&digits, cases.items[i].value->integer);
        print_text(printer, i > 0 ? "," : "");
        print_switch_case(printer, buffer_finish(&digits), cases.items[i].jump);
    }
    print_newline(printer);
    print_char(printer, ']');
    print_attr_dict(printer, op,
                    ELIDE("case_values", "case_operand_segments", "operandSegmentSizes"));
}

static bool verify_llvm_switch(PlOp *op) {
    return verify_switch(op) && llvm_verify_weights(op);
}

LLVM_OP(switch, "Branches to the block whose case equals an integer, or to the default block.",
        BRANCH,
        .signature = "(value: int, defaultOperands: any*, "
                     "caseOperands: any* by case_operand_segments) "
                     "{case_values: int_elements?, case_operand_segments: i32s, "
                     "branch_weights: i32s?} "
                     "^(defaultDestination: defaultOperands, caseDestinations*: caseOperands)",
        .parse = parse_llvm_switch, .print = print_llvm_switch, .verify = verify_llvm_switch);

static bool parse_indirect_target(PlParser *parser, void *data) {
    PlOpState *state = data;
    Values operands = {0};
    PlBlock *target = parse_successor_and_operands(parser, &operands);
    list_push(&state->successors, target);
    list_push(&state->groups, operands);
    return target != NULL;
}

// %address : !llvm.ptr, [^a, ^b(%x : f32)] {attributes}
static bool parse_indirectbr(PlParser *parser, PlOpState *state) {
    Operand address;
    PlType *type = parse_operand(parser, &address) ? parse_colon_type(parser) : NULL;
    PlOpState targets = {0};
    if (!type || !resolve_operand(parser, address, type, &state->operands) ||
        !parse_expect(parser, ',') ||
        !parse_list(parser, DELIMITER_SQUARE, parse_indirect_target, &targets))
        return false;
    Ints sizes = {0};
    for (uint32_t i = 0; i < targets.groups.count; i++) {
        list_push(&sizes, targets.groups.items[i].count);
        list_append(&state->operands, targets.groups.items[i]);
    }
    state->successors = targets.successors;
    state_set_property(state, 0, attr_i32s(sizes));
    return parse_attr_dict(parser, state);
}

static void print_indirectbr(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_typed_values(printer, VALUES(op_operand(op, 0)));
    print_text(printer, ", [");
    for (uint32_t i = 0; i < op->successor_count; i++) {
        print_text(printer, i > 0 ? "," : "");
        print_newline(printer);
        print_successor_and_operands(printer, op_successor(op, i), branch_operands(op, i));
    }
    if (op->successor_count > 0)
        print_newline(printer);
    print_char(printer, ']');
    print_attr_dict(printer, op, ELIDE("indbr_operand_segments"));
}

LLVM_OP(indirectbr, "Branches to the block whose address it is given.", BRANCH,
        .signature = "(addr: llvm.ptr, succOperands: any* by indbr_operand_segments) "
                     "{indbr_operand_segments: i32s} ^(successors*: succOperands)",
        .parse = parse_indirectbr, .print = print_indirectbr);
