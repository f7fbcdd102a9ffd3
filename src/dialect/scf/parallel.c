// scf.parallel, a nest of loops whose trips are independent, and the reductions that end it.
#include "dialect/scf/internal.h"

static const char *const before_bounds[] = {
    [SCF_LOWERS] = ") = (", [SCF_UPPERS] = ") to (", [SCF_STEPS] = ") step ("};

PlOp *scf_build_parallel(PlBuilder *builder, Values lowers, Values uppers, Values steps,
                         Values inits) {
    PlOp *op = BUILD(builder, scf_parallel, .groups = GROUPS(lowers, uppers, steps, inits),
                     .types = value_types(inits));
    region_add_block(op_region(op, SCF_BODY), value_types(steps), op->location);
    if (inits.count == 0)
        ensure_terminator(op_region(op, SCF_BODY), &scf_parallel, op->location);
    return op;
}

PlOp *scf_build_reduce(PlBuilder *builder, Values values) {
    Regions regions = {0};
    list_fill(&regions, values.count, NULL);
    PlOp *op = BUILD(builder, scf_reduce, .operands = values, .regions = regions);
    for (uint32_t i = 0; i < values.count; i++) {
        PlType *type = values.items[i]->type;
        region_add_block(op_region(op, i), TYPES(type, type), op->location);
    }
    return op;
}

// Syntax

static bool parse_bounds(PlParser *parser, uint32_t rank, PlOpState *state) {
    Position position = parse_position(parser);
    Operands operands = {0};
    Values values = {0};
    if (!parse_operands(parser, DELIMITER_PAREN, &operands))
        return false;
    if (operands.count != rank)
        return parse_error(parser, position, "the loop has %u induction variables, but %u bounds",
                           rank, operands.count);
    if (!resolve_operands_as(parser, operands, type_index(), &values))
        return false;
    list_push(&state->groups, values);
    return true;
}

static bool parse_parallel(PlParser *parser, PlOpState *state) {
    Arguments variables = {0};
    Operands inits = {0};
    Values values = {0};
    if (!scf_parse_induction_variables(parser, &variables) || !parse_expect(parser, '=') ||
        !parse_bounds(parser, variables.count, state) || !parse_keyword(parser, "to") ||
        !parse_bounds(parser, variables.count, state) || !parse_keyword(parser, "step") ||
        !parse_bounds(parser, variables.count, state))
        return false;
    if (parse_optional_keyword(parser, "init") && !parse_operands(parser, DELIMITER_PAREN, &inits))
        return false;
    if (!parse_optional_arrow_types(parser, &state->types) ||
        !scf_parse_body(parser, state, variables) || !parse_attr_dict(parser, state) ||
        !resolve_operands(parser, inits, state->types, parse_op_position(parser), &values))
        return false;
    list_push(&state->groups, values);
    return true;
}

static void print_parallel(PlPrinter *printer, PlOp *op) {
    print_text(printer, " (");
    print_values(printer, block_arguments(op_body(op, SCF_BODY)));
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++) {
        print_text(printer, before_bounds[group]);
        print_values(printer, op_group(op, group));
    }
    if (op->result_count > 0) {
        print_text(printer, ") init (");
        print_values(printer, op_group(op, SCF_INITS));
    }
    print_char(printer, ')');
    print_optional_arrow_types(printer, op_result_types(op));
    print_char(printer, ' ');
    print_region(printer, op_region(op, SCF_BODY), HIDE_ENTRY_ARGUMENTS);
    print_attr_dict(printer, op, ELIDE("operandSegmentSizes"));
}

// Rules

static bool verify_bounds(PlOp *op) {
    Values steps = op_group(op, SCF_STEPS);
    uint32_t lowers = op_group_range(op, SCF_LOWERS).count;
    uint32_t uppers = op_group_range(op, SCF_UPPERS).count;
    if (steps.count == 0)
        return op_error(op, "needs at least one dimension");
    if (lowers != steps.count || uppers != steps.count)
        return op_error(op, "has %u lower bounds, %u upper bounds and %u steps", lowers, uppers,
                        steps.count);
    for (uint32_t i = 0; i < steps.count; i++) {
        int64_t step = 0;
        if (value_as_int64(steps.items[i], &step) && step <= 0)
            return op_error(op, "needs positive steps, but step #%u is %" PRId64, i, step);
    }
    return verify_same_types(op, "the induction variables",
                             value_types(block_arguments(op_body(op, SCF_BODY))), "the steps",
                             value_types(steps));
}

static bool verify_parallel(PlOp *op) {
    if (!verify_bounds(op) || !scf_verify_terminator(op, SCF_BODY, &scf_reduce))
        return false;
    PlOp *reduce = scf_terminator(op, SCF_BODY);
    Types results = op_result_types(op);
    if (reduce->region_count != results.count)
        return op_error(op, "has %u results, but %u reductions", results.count,
                        reduce->region_count);
    return verify_same_types(op, "the initial values", value_types(op_group(op, SCF_INITS)),
                             "the results", results) &&
           verify_same_types(reduce, "the operands", op_operand_types(reduce),
                             "the results of the loop", results);
}

// The loop has made sure that there is a region for each operand.
static bool verify_reductions(PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlType *type = op_operand_type(op, i);
        if (!verify_same_types(op, "the arguments of a reduction",
                               value_types(block_arguments(op_body(op, i))),
                               "the values that it combines", TYPES(type, type)) ||
            !scf_verify_terminator(op, i, &scf_reduce_return))
            return false;
    }
    return true;
}

static bool verify_reduce_return(PlOp *op) {
    PlType *type = op_operand_type(op_parent(op), region_index(op_parent_region(op)));
    if (op_operand_type(op, 0) != type)
        return op_error(op, "returns %s, but the reduction is of %s",
                        type_text(op_operand_type(op, 0)), type_text(type));
    return true;
}

void scf_parallel_flows(PlFlows *flows, PlOp *op, PlOp *from UNUSED,
                        PlAttr *const *constants UNUSED) {
    flows_add(flows, op_region(op, SCF_BODY), (Range){0}, op_body(op, SCF_BODY)->arguments.count);
    flows_add(flows, NULL, (Range){0}, op->result_count);
}

// Patterns

// The bodies are copied and not moved, as in mlir-opt. The greedy driver takes new ops last first,
// which shows in how chains of arithmetic are merged.

// Gives what the block yields.
static Values build_block_copy(PlBuilder *builder, PlBlock *block, Values arguments, Map *mapping) {
    map_values(mapping, block_arguments(block), arguments);
    for (PlOp *op = block->first_op; op != block->last_op; op = op->next)
        build_clone(builder, op, mapping);
    return mapped_values(mapping, op_operands(block->last_op));
}

// The one trip's values are combined with the initial ones.
static void inline_only_trip(PlBuilder *builder, PlOp *op) {
    Map mapping = {0};
    Values values =
        build_block_copy(builder, op_body(op, SCF_BODY), op_group(op, SCF_LOWERS), &mapping);
    PlOp *reduce = scf_terminator(op, SCF_BODY);
    Values inits = op_group(op, SCF_INITS);
    Values results = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        Values arguments = VALUES(inits.items[i], values.items[i]);
        list_append(&results, build_block_copy(builder, op_body(reduce, i), arguments, &mapping));
    }
    op_replace(op, results);
}

static void drop_dimensions(PlBuilder *builder, PlOp *op, Bools dropped) {
    Map mapping = {0};
    Values kept[SCF_INITS + 1] = {[SCF_INITS] = op_group(op, SCF_INITS)};
    for (uint32_t i = 0; i < dropped.count; i++) {
        if (dropped.items[i])
            map_put(&mapping, block_argument(op_body(op, SCF_BODY), i), op_operand(op, i));
        for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS && !dropped.items[i]; group++)
            list_push(&kept[group], op_operand(op, group * dropped.count + i));
    }
    PlOp *smaller = BUILD(builder, scf_parallel, .groups = {kept, COUNT_OF(kept)},
                          .types = op_result_types(op));
    region_clone(op_region(op, SCF_BODY), op_region(smaller, SCF_BODY), NULL, &mapping);
    op_replace_with_op(op, smaller);
}

// A dimension of one trip is its lower bound, and with one of no trips the loop does nothing.
PATTERN(drop_trivial_parallel_dims) {
    Values lowers = op_group(op, SCF_LOWERS), uppers = op_group(op, SCF_UPPERS);
    Values steps = op_group(op, SCF_STEPS);
    Bools runs_once = {0};
    for (uint32_t i = 0; i < steps.count; i++) {
        Trips trips = scf_count_trips(mixed_value(lowers.items[i]), mixed_value(uppers.items[i]),
                                      mixed_value(steps.items[i]), true);
        if (trips == TRIPS_NONE) {
            op_replace(op, op_group(op, SCF_INITS));
            return true;
        }
        list_push(&runs_once, trips == TRIPS_ONE);
    }
    if (bools_count(runs_once) == 0)
        return false;
    if (bools_count(runs_once) < steps.count)
        drop_dimensions(builder, op, runs_once);
    else if (stack_dissolve_scope(op))
        inline_only_trip(builder, op);
    else
        return false;
    return true;
}

static bool parallel_has_trips(PlOp *op) {
    return scf_grid_has_trips(mixeds_of_values(op_group(op, SCF_LOWERS)),
                              mixeds_of_values(op_group(op, SCF_UPPERS)),
                              mixeds_of_values(op_group(op, SCF_STEPS)));
}

// Whether it could be started anywhere: no bound is poison, and each step is positive.
static bool has_defined_bounds(PlOp *op) {
    Values steps = op_group(op, SCF_STEPS);
    for (uint32_t i = 0; i < steps.count; i++) {
        int64_t step;
        if (!value_as_int64(steps.items[i], &step) || step <= 0)
            return false;
    }
    return operands_are_never_poison(op, all_operands(op));
}

// Two perfectly nested loops without reductions are one, if the inner bounds come from outside.
PATTERN(merge_nested_parallels) {
    PlBlock *body = op_body(op, SCF_BODY);
    PlOp *inner = body->first_op;
    if (!op_is(inner, &scf_parallel) || inner->next != body->last_op || op->result_count > 0 ||
        inner->result_count > 0)
        return false;
    for (uint32_t i = 0; i < inner->operand_count; i++) {
        if (value_block(op_operand(inner, i)) == body)
            return false;
    }
    if (!parallel_has_trips(op) && !has_defined_bounds(inner))
        return false;
    Values bounds[SCF_STEPS + 1];
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++) {
        bounds[group] = op_group(op, group);
        list_append(&bounds[group], op_group(inner, group));
    }
    PlOp *merged = scf_build_parallel(builder, bounds[SCF_LOWERS], bounds[SCF_UPPERS],
                                      bounds[SCF_STEPS], NO_VALUES);
    Values variables = block_arguments(op_body(merged, SCF_BODY));
    for (uint32_t i = 0; i < body->arguments.count; i++)
        value_replace_uses(block_argument(body, i), variables.items[i]);
    scf_inline_block(op_body(inner, SCF_BODY), scf_terminator(merged, SCF_BODY),
                     list_drop(variables, body->arguments.count));
    op_erase(op);
    return true;
}

const PlOpDef scf_parallel = {
    .name = "scf.parallel",
    .summary = "Runs its body for each point of a grid, in any order, and reduces values over it.",
    .signature = "(lowerBound: index*, upperBound: index*, step: index*, initVals: any*) "
                 "-> (results: any*) [region: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_LOOP | PL_ALLOCATION_SCOPE,
    .implicit_terminator = "scf.reduce",
    .parse = parse_parallel,
    .print = print_parallel,
    .verify = verify_parallel,
    .patterns = PATTERNS(&drop_trivial_parallel_dims, &merge_nested_parallels),
    .flows = scf_parallel_flows,
    .interfaces = INTERFACES(ENTERED_IF(parallel_has_trips)),
};

const PlOpDef scf_reduce = {
    .name = "scf.reduce",
    .summary = "Ends an scf.parallel, with a reduction region for each operand.",
    .signature = "(operands: any*) [reductions: block*]",
    .format = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
    .traits = PL_TERMINATOR | PL_RECURSIVE_EFFECTS,
    .parent = "scf.parallel",
    .verify_regions = verify_reductions,
};

const PlOpDef scf_reduce_return = {
    .name = "scf.reduce.return",
    .summary = "Gives the combined value of a reduction.",
    .signature = "(result: any)",
    .format = "$result attr-dict `:` type($result)",
    .traits = PL_PURE | PL_TERMINATOR,
    .parent = "scf.reduce",
    .verify = verify_reduce_return,
};
