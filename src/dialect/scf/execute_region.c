// scf.execute_region: runs a region, which may have many blocks, once.
#include "dialect/cf/ops.h"
#include "dialect/scf/internal.h"

static bool parse_execute_region(PlParser *parser, PlOpState *state) {
    if (!parse_optional_arrow_types(parser, &state->types))
        return false;
    if (parse_optional_keyword(parser, "no_inline"))
        state_set_property(state, SCF_NO_INLINE, attr_unit());
    return parse_region(parser, state_add_region(state), NO_ARGUMENTS) &&
           parse_attr_dict(parser, state);
}

static void print_execute_region(PlPrinter *printer, PlOp *op) {
    print_optional_arrow_types(printer, op_result_types(op));
    print_text(printer, op_property(op, SCF_NO_INLINE) ? " no_inline " : " ");
    print_region(printer, op_region(op, SCF_BODY), 0);
    print_attr_dict(printer, op, ELIDE("no_inline"));
}

static bool verify_execute_region(PlOp *op) {
    return op_body(op, SCF_BODY) || op_error(op, "needs a block in its region");
}

static void execute_region_flows(PlFlows *flows, PlOp *op, PlOp *from,
                                 PlAttr *const *constants UNUSED) {
    if (from == op)
        flows_add(flows, op_region(op, SCF_BODY), (Range){0}, 0);
    else if (op_is(from, &scf_yield))
        flows_add(flows, NULL, all_operands(from), 0);
}

// A region of one block that yields is its ops.
PATTERN(inline_single_block) {
    if (op_property(op, SCF_NO_INLINE) || !region_has_one_block(op_region(op, SCF_BODY)) ||
        !op_is(scf_terminator(op, SCF_BODY), &scf_yield))
        return false;
    scf_replace_with_block(op, op_body(op, SCF_BODY), NO_VALUES);
    return true;
}

void scf_dissolve_region(PlOp *op, PlBlock *head) {
    PlBuilder exit = builder_at_end(head, op->location);
    PlBlock *rest = op->block;
    build_br(&exit, op_body(op, SCF_BODY), NO_VALUES);
    FOR_EACH_BLOCK (block, op_region(op, SCF_BODY)) {
        PlOp *yield = block->last_op;
        if (!op_is(yield, &scf_yield))
            continue;
        exit = builder_before(yield);
        build_br(&exit, rest, op_operands(yield));
        op_erase(yield);
    }
    region_move_blocks(op_region(op, SCF_BODY), rest->region, rest);
    for (uint32_t i = 0; i < op->result_count; i++)
        block_add_argument(rest, op_result(op, i)->type, op->location);
    op_replace(op, block_arguments(rest));
}

// In an op that is known to take many blocks, the region's blocks join those around it.
PATTERN(inline_blocks) {
    PlOp *parent = op_parent(op);
    if (op_property(op, SCF_NO_INLINE) || !region_is_ordered(op_parent_region(op)) ||
        !(op_has(parent, PL_CALLABLE) || op_is(parent, &scf_execute_region)))
        return false;
    PlBlock *head = op->block;
    block_split(head, op);
    scf_dissolve_region(op, head);
    return true;
}

const PlOpDef scf_execute_region = {
    .name = "scf.execute_region",
    .summary = "Runs its region once.",
    .signature = "() -> (results: any*) {no_inline: unit} [region: any]",
    .traits = PL_RECURSIVE_EFFECTS | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL,
    .parse = parse_execute_region,
    .print = print_execute_region,
    .verify = verify_execute_region,
    .patterns = PATTERNS(&inline_single_block, &inline_blocks, FORWARDING_PATTERNS),
    .flows = execute_region_flows,
};
