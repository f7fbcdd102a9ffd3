// affine.if: a branch on whether some values lie in an integer set.
#include "dialect/affine/compose.h"

static IntegerSet condition_of(const PlOp *op) {
    return op_property(op, AFFINE_IF_CONDITION)->set;
}

static AppliedMap applied_constraints(const PlOp *op) {
    return (AppliedMap){condition_of(op).constraints, op_operands(op)};
}

static bool parse_branch(PlParser *parser, PlOpState *state, PlRegion *region) {
    if (!parse_region(parser, region, NO_ARGUMENTS))
        return false;
    ensure_terminator(region, &affine_if, state->location);
    return true;
}

static bool parse_if(PlParser *parser, PlOpState *state) {
    PlAttr *condition = parse_attr_of_kind(parser, ATTR_INTEGER_SET);
    if (!condition)
        return false;
    state_set_property(state, AFFINE_IF_CONDITION, condition);
    PlRegion *then_region = state_add_region(state);
    PlRegion *else_region = state_add_region(state);
    if (!parse_inputs(parser, condition->set.constraints, &state->operands) ||
        !parse_optional_arrow_types(parser, &state->types) ||
        !parse_branch(parser, state, then_region))
        return false;
    if (parse_optional_keyword(parser, "else") && !parse_branch(parser, state, else_region))
        return false;
    return parse_attr_dict(parser, state);
}

static void print_if(PlPrinter *printer, PlOp *op) {
    uint32_t flags = HIDE_ENTRY_ARGUMENTS | (op->result_count == 0 ? HIDE_TERMINATORS : 0);
    print_char(printer, ' ');
    print_attr(printer, op_property(op, AFFINE_IF_CONDITION));
    print_inputs(printer, applied_constraints(op));
    print_optional_arrow_types(printer, op_result_types(op));
    print_char(printer, ' ');
    print_region(printer, op_region(op, AFFINE_IF_THEN), flags);
    if (op_body(op, AFFINE_IF_ELSE)) {
        print_text(printer, " else ");
        print_region(printer, op_region(op, AFFINE_IF_ELSE), flags);
    }
    print_attr_dict(printer, op, ELIDE("condition"));
}

static bool verify_if(PlOp *op) {
    if (op->result_count > 0 && !op_body(op, AFFINE_IF_ELSE))
        return op_error(op, "has results, so it needs an else region");
    return verify_inputs(op, applied_constraints(op));
}

static bool has_applied_operand(const PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (defining_op(op_operand(op, i), &affine_apply))
            return true;
    }
    return false;
}

// The set is composed with its operands.
FOLD_EACH(simplify_if_condition) {
    AppliedMap old = applied_constraints(op);
    AppliedMap applied =
        affine_canonicalize_inputs(has_applied_operand(op) ? affine_compose(old) : old);
    if (applied_maps_equal(applied, old))
        return;
    IntegerSet set = {applied.map, condition_of(op).is_equality};
    fold_set_operands(fold, applied.operands);
    fold_set_property(fold, AFFINE_IF_CONDITION, attr_integer_set(set));
}

// An else region that does nothing goes.
PATTERN(drop_empty_affine_else) {
    PlBlock *otherwise = op_body(op, AFFINE_IF_ELSE);
    if (op->result_count > 0 || !otherwise || !block_has_one_op(otherwise))
        return false;
    block_erase(otherwise);
    notify_modified(op);
    return true;
}

// The condition `0 == 0` takes the then region, and `1 == 0` the else region.
PATTERN(inline_decided_affine_if) {
    IntegerSet set = condition_of(op);
    bool holds = set.is_equality.count == 1 && set.is_equality.items[0] &&
                 expr_equals(set.constraints.results.items[0], 0);
    if (!holds && !integer_set_is_canonical_empty(set))
        return false;
    PlBlock *taken = op_body(op, holds ? AFFINE_IF_THEN : AFFINE_IF_ELSE);
    Values results = {0};
    if (taken) {
        results = op_operands(taken->last_op);
        op_erase(taken->last_op);
        block_inline(taken, op->block, op, NO_VALUES);
    }
    op_replace(op, results);
    return true;
}

static void if_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants UNUSED) {
    if (from != op) {
        flows_add(flows, NULL, (Range){0, from->operand_count}, 0);
        return;
    }
    flows_add(flows, op_region(op, AFFINE_IF_THEN), (Range){0}, 0);
    flows_add(flows, op_body(op, AFFINE_IF_ELSE) ? op_region(op, AFFINE_IF_ELSE) : NULL, (Range){0},
              0);
}

static bool has_defined_condition(PlOp *op) {
    return is_safe_to_branch_on(applied_constraints(op));
}

const PlOpDef affine_if = {
    .name = "affine.if",
    .summary = "Runs one of two regions, depending on whether its operands lie in an integer set.",
    .signature = "(operands: any*) -> (results: any*) {condition: integer_set}"
                 " [thenRegion: block, elseRegion: block?]",
    .traits =
        PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL,
    .implicit_terminator = "affine.yield",
    .parse = parse_if,
    .print = print_if,
    .verify = verify_if,
    .folds = FOLDS(&simplify_if_condition),
    .patterns = PATTERNS(&drop_empty_affine_else, &inline_decided_affine_if),
    .flows = if_flows,
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS, REQUIRES(has_defined_condition)),
};
