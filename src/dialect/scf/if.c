// scf.if: runs one of two regions.
#include "dialect/scf/internal.h"

static void add_branch(PlOp *op, uint32_t index) {
    region_add_block(op_region(op, index), NO_TYPES, op->location);
    if (op->result_count == 0)
        ensure_terminator(op_region(op, index), &scf_if, op->location);
}

PlOp *scf_build_if(PlBuilder *builder, Types types, PlValue *condition, bool has_else) {
    PlOp *op = BUILD(builder, scf_if, .operands = VALUES(condition), .types = types);
    add_branch(op, SCF_THEN);
    if (has_else)
        add_branch(op, SCF_ELSE);
    return op;
}

static bool parse_if(PlParser *parser, PlOpState *state) {
    Operand condition;
    if (!parse_operand(parser, &condition) ||
        !resolve_operand(parser, condition, type_bool(), &state->operands) ||
        !parse_optional_arrow_types(parser, &state->types) ||
        !scf_parse_body(parser, state, NO_ARGUMENTS))
        return false;
    if (!parse_optional_keyword(parser, "else"))
        state_add_region(state);
    else if (!scf_parse_body(parser, state, NO_ARGUMENTS))
        return false;
    return parse_attr_dict(parser, state);
}

static void print_if(PlPrinter *printer, PlOp *op) {
    uint32_t flags = op->result_count > 0 ? 0 : HIDE_TERMINATORS;
    print_char(printer, ' ');
    print_value(printer, op_operand(op, SCF_CONDITION));
    if (op->result_count > 0) {
        print_text(printer, " -> (");
        print_types(printer, op_result_types(op));
        print_char(printer, ')');
    }
    print_char(printer, ' ');
    print_region(printer, op_region(op, SCF_THEN), flags);
    if (op_body(op, SCF_ELSE)) {
        print_text(printer, " else ");
        print_region(printer, op_region(op, SCF_ELSE), flags);
    }
    print_attr_dict(printer, op, NULL);
}

static bool verify_if(PlOp *op) {
    if (op->result_count > 0 && !op_body(op, SCF_ELSE))
        return op_error(op, "has results, so it needs an else region");
    return true;
}

static void if_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    if (from != op) {
        flows_add(flows, NULL, all_operands(from), 0);
        return;
    }
    PlAttr *condition = constants[SCF_CONDITION];
    bool is_known = attr_is(condition, ATTR_INTEGER);
    if (!is_known || attr_is_true(condition))
        flows_add(flows, op_region(op, SCF_THEN), (Range){0}, 0);
    if (!is_known || !attr_is_true(condition))
        flows_add(flows, op_body(op, SCF_ELSE) ? op_region(op, SCF_ELSE) : NULL, (Range){0}, 0);
}

static bool has_defined_condition(PlOp *op) {
    return operands_are_never_poison(op, all_operands(op));
}

const PlOpDef scf_if = {
    .name = "scf.if",
    .summary = "Runs its first region if the condition holds, and its second if not.",
    .signature = "(condition: i1) -> (results: any*) [thenRegion: block, elseRegion: block?]",
    .traits =
        PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL,
    .implicit_terminator = "scf.yield",
    .parse = parse_if,
    .print = print_if,
    .verify = verify_if,
    .folds = FOLDS(&if_of_negation, &if_yields_alike),
    .patterns =
        PATTERNS(&merge_adjacent_ifs, &merge_nested_ifs, &propagate_if_condition, &if_to_select,
                 &drop_empty_else, &inline_taken_branch, &merge_twin_inputs, &drop_unused_inputs),
    .flows = if_flows,
    .interfaces = INTERFACES(REQUIRES(has_defined_condition)),
};
