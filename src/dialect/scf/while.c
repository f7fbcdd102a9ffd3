// scf.while, a loop with a region that tests and one that works, and scf.condition.
#include "dialect/scf/internal.h"

static bool parse_while(PlParser *parser, PlOpState *state) {
    Arguments arguments = {0};
    Operands inits = {0};
    if (parse_at(parser, '(') && !parse_assignments(parser, &arguments, &inits))
        return false;
    Position position = parse_position(parser);
    PlType *type = parse_expect(parser, ':') ? parse_type_of_kind(parser, TYPE_FUNCTION) : NULL;
    if (!type || !resolve_operands(parser, inits, type->inputs, position, &state->operands))
        return false;
    state->types = type->results;
    arguments_set_types(&arguments, type->inputs);
    return parse_region(parser, state_add_region(state), arguments) &&
           parse_keyword(parser, "do") &&
           parse_region(parser, state_add_region(state), NO_ARGUMENTS) &&
           parse_attr_dict_with_keyword(parser, state);
}

static void print_while(PlPrinter *printer, PlOp *op) {
    scf_print_assignments(printer, " ", block_arguments(op_body(op, SCF_BEFORE)), op_operands(op));
    print_text(printer, " : ");
    print_op_functional_type(printer, op);
    print_char(printer, ' ');
    print_region(printer, op_region(op, SCF_BEFORE), HIDE_ENTRY_ARGUMENTS);
    print_text(printer, " do ");
    print_region(printer, op_region(op, SCF_AFTER), 0);
    print_attr_dict_with_keyword(printer, op, NULL);
}

static bool verify_while(PlOp *op) {
    return scf_verify_terminator(op, SCF_BEFORE, &scf_condition) &&
           scf_verify_terminator(op, SCF_AFTER, &scf_yield);
}

static void while_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    if (!op_is(from, &scf_condition)) {
        flows_add(flows, op_region(op, SCF_BEFORE), all_operands(from), 0);
        return;
    }
    Range forwarded = {SCF_FORWARDED, from->operand_count - SCF_FORWARDED};
    PlAttr *condition = constants[SCF_CONDITION];
    bool is_known = attr_is(condition, ATTR_INTEGER);
    if (!is_known || attr_is_true(condition))
        flows_add(flows, op_region(op, SCF_AFTER), forwarded, 0);
    if (!is_known || !attr_is_true(condition))
        flows_add(flows, NULL, forwarded, 0);
}

static bool always_tests(PlOp *op UNUSED) {
    return true;
}

const PlOpDef scf_while = {
    .name = "scf.while",
    .summary = "Runs its two regions in turn, until the first ends on a false condition.",
    .signature = "(inits: any*) -> (results: any*) [before: block, after: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_LOOP | PL_SEQUENTIAL,
    .parse = parse_while,
    .print = print_while,
    .verify = verify_while,
    .patterns = PATTERNS(&while_forwards_condition, &while_repeats_comparison,
                         &align_while_arguments, &sink_if_into_while_body, FORWARDING_PATTERNS),
    .flows = while_flows,
    .interfaces = INTERFACES(ENTERED_IF(always_tests)),
};

const PlOpDef scf_condition = {
    .name = "scf.condition",
    .summary = "Passes values to the body of an scf.while if the condition holds, or else exits "
               "with them.",
    .signature = "(condition: i1, args: any*)",
    .format = "`(` $condition `)` attr-dict ($args^ `:` type($args))?",
    .traits = PL_PURE | PL_TERMINATOR,
    .parent = "scf.while",
};
