// scf.index_switch: runs the region that an index selects.
#include "dialect/scf/internal.h"

static Ints case_values(const PlOp *op) {
    return attr_ints(op_property(op, SCF_SWITCH_CASES));
}

// `case 1 {...} case 2 {...}`
static bool parse_cases(PlParser *parser, DirectiveArgument *arguments) {
    Ints values = {0};
    while (parse_optional_keyword(parser, "case")) {
        int64_t value = 0;
        PlRegion *region = directive_new_region();
        PlLocation location = parse_location_of(parser, parse_op_position(parser));
        if (!parse_integer(parser, &value) || !parse_region(parser, region, NO_ARGUMENTS))
            return false;
        ensure_terminator(region, &scf_index_switch, location);
        list_push(&values, value);
        list_push(&arguments[1].regions, region);
    }
    arguments[0].attr = attr_i64s(values);
    return true;
}

static void print_cases(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments UNUSED) {
    Ints values = case_values(op);
    for (uint32_t i = 0; i < values.count; i++) {
        print_newline(printer);
        print_formatted(printer, "case %" PRId64 " ", values.items[i]);
        print_region(printer, op_region(op, SCF_FIRST_CASE + i), 0);
    }
}

const Directive scf_directives[] = {{"IndexSwitchCases", parse_cases, print_cases}, {0}};

static bool verify_switch(PlOp *op) {
    Ints values = ints_sorted(case_values(op));
    if (values.count != op->region_count - SCF_FIRST_CASE)
        return op_error(op, "has %u case values, but %u case regions", values.count,
                        op->region_count - SCF_FIRST_CASE);
    for (uint32_t i = 1; i < values.count; i++) {
        if (values.items[i] == values.items[i - 1])
            return op_error(op, "has two cases for %" PRId64, values.items[i]);
    }
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (!scf_verify_terminator(op, i, &scf_yield))
            return false;
    }
    return true;
}

// The region that a constant selects, or null if it is no integer.
static PlRegion *selected_region(PlOp *op, PlAttr *selector) {
    int64_t value = 0;
    if (!attr_as_int64(selector, &value))
        return NULL;
    Ints values = case_values(op);
    uint32_t index = list_find(values, value);
    return op_region(op, index == NOT_FOUND ? SCF_DEFAULT : SCF_FIRST_CASE + index);
}

static void switch_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants) {
    if (from != op) {
        flows_add(flows, NULL, all_operands(from), 0);
        return;
    }
    PlRegion *selected = selected_region(op, constants[SCF_CONDITION]);
    for (uint32_t i = 0; i < op->region_count; i++) {
        if (!selected || selected == op_region(op, i))
            flows_add(flows, op_region(op, i), (Range){0}, 0);
    }
}

// With a constant selector, the op is the region that it selects.
PATTERN(inline_selected_case) {
    PlRegion *selected = selected_region(op, value_constant(op_operand(op, SCF_CONDITION)));
    if (selected)
        scf_replace_with_block(op, selected->first_block, NO_VALUES);
    return selected != NULL;
}

const PlOpDef scf_index_switch = {
    .name = "scf.index_switch",
    .summary = "Runs the region whose case equals an index, or else the default one.",
    .signature = "(arg: index) -> (results: any*) {cases: i64s} "
                 "[defaultRegion: block, caseRegions: block*]",
    .format = "$arg attr-dict (`->` type($results)^)? "
              "custom<IndexSwitchCases>($cases, $caseRegions) `\\n` `` `default` $defaultRegion",
    .traits = PL_RECURSIVE_EFFECTS | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL,
    .implicit_terminator = "scf.yield",
    .verify = verify_switch,
    .patterns = PATTERNS(&inline_selected_case, FORWARDING_PATTERNS),
    .flows = switch_flows,
};
