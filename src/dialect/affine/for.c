// affine.for: a loop whose bounds are the maximum and the minimum of affine maps.
#include "dialect/affine/compose.h"

// A bound's operand group and its map have the same number.
_Static_assert((int)AFFINE_FOR_LOWER_OPERANDS == (int)AFFINE_FOR_LOWER_MAP &&
                   (int)AFFINE_FOR_UPPER_OPERANDS == (int)AFFINE_FOR_UPPER_MAP,
               "one index names both parts of a bound");

AppliedMap affine_for_bound(const PlOp *loop, uint32_t group) {
    return (AppliedMap){op_property(loop, group)->map, op_group(loop, group)};
}

static const char *combiner_of(uint32_t bound) {
    return bound == AFFINE_FOR_LOWER_MAP ? "max" : "min";
}

// False unless both bounds are constants and the loop ends.
static bool constant_trip_count(PlOp *loop, uint64_t *count) {
    AffineMap lower = op_property(loop, AFFINE_FOR_LOWER_MAP)->map;
    AffineMap upper = op_property(loop, AFFINE_FOR_UPPER_MAP)->map;
    int64_t step = attr_int64(op_property(loop, AFFINE_FOR_STEP));
    if (!affine_map_is_single_constant(lower) || !affine_map_is_single_constant(upper) || step < 1)
        return false;
    int64_t start = lower.results.items[0]->value;
    int64_t end = upper.results.items[0]->value;
    *count = end <= start ? 0 : ((uint64_t)end - (uint64_t)start - 1) / (uint64_t)step + 1;
    return true;
}

// Syntax

// `%n`, `4`, or `max #map(%i)[%n]`. Returns the map.
static PlAttr *parse_bound(PlParser *parser, uint32_t bound, Values *operands) {
    bool has_combiner = parse_optional_keyword(parser, combiner_of(bound));
    if (parse_at(parser, TOKEN_VALUE)) {
        Operand symbol;
        if (!parse_operand(parser, &symbol) ||
            !resolve_operand(parser, symbol, type_index(), operands))
            return NULL;
        return attr_affine_map(affine_map_of(0, 1, EXPRS(expr_symbol(0))));
    }
    Position position = parse_position(parser);
    PlAttr *attr = parse_attr_with_type(parser, type_index());
    int64_t constant;
    if (!attr)
        return NULL;
    if (attr_as_int64(attr, &constant))
        return attr_affine_map(affine_map_constant(constant));
    if (!attr_is(attr, ATTR_AFFINE_MAP)) {
        parse_error(parser, parse_op_position(parser),
                    "a loop bound is a value, an integer or an affine map, not %s",
                    attr_text(attr));
        return NULL;
    }
    if (!parse_inputs(parser, attr->map, operands))
        return NULL;
    if (attr->map.results.count > 1 && !has_combiner) {
        parse_error(parser, position, "expected '%s' before a bound with several results",
                    combiner_of(bound));
        return NULL;
    }
    return attr;
}

static bool parse_bounds(PlParser *parser, PlOpState *state) {
    for (uint32_t bound = AFFINE_FOR_LOWER_MAP; bound <= AFFINE_FOR_UPPER_MAP; bound++) {
        if (bound == AFFINE_FOR_UPPER_MAP && !parse_keyword(parser, "to"))
            return false;
        Values operands = {0};
        PlAttr *map = parse_bound(parser, bound, &operands);
        if (!map)
            return false;
        state_set_property(state, bound, map);
        list_push(&state->groups, operands);
    }
    return true;
}

static bool parse_step(PlParser *parser, PlOpState *state) {
    int64_t step = 1;
    if (parse_optional_keyword(parser, "step")) {
        Position position = parse_position(parser);
        if (!parse_integer(parser, &step))
            return false;
        if (step < 0)
            return parse_error(parser, position, "the step %" PRId64 " is negative", step);
    }
    state_set_property(state, AFFINE_FOR_STEP, attr_index(step));
    return true;
}

static bool parse_inits(PlParser *parser, PlOpState *state, Arguments *arguments) {
    Values inits = {0};
    if (parse_optional_keyword(parser, "iter_args")) {
        Operands operands = {0};
        if (!parse_assignments(parser, arguments, &operands) ||
            !parse_arrow_types(parser, &state->types) ||
            !resolve_operands(parser, operands, state->types, parse_op_position(parser), &inits))
            return false;
        arguments_set_types(arguments, state->types);
    }
    list_push(&state->groups, inits);
    return true;
}

static bool parse_for(PlParser *parser, PlOpState *state) {
    Argument variable = {0};
    if (!parse_argument(parser, 0, &variable))
        return false;
    variable.type = type_index();
    Arguments arguments = {0};
    list_push(&arguments, variable);
    PlRegion *body = state_add_region(state);
    if (!parse_expect(parser, '=') || !parse_bounds(parser, state) || !parse_step(parser, state) ||
        !parse_inits(parser, state, &arguments) || !parse_region(parser, body, arguments))
        return false;
    ensure_terminator(body, &affine_for, state->location);
    return parse_attr_dict(parser, state);
}

static void print_bound(PlPrinter *printer, PlOp *op, uint32_t bound) {
    AppliedMap applied = affine_for_bound(op, bound);
    AffineExpr *first = applied.map.results.items[0];
    if (applied.map.results.count > 1) {
        print_text(printer, combiner_of(bound));
        print_char(printer, ' ');
    } else if (applied.operands.count == 0 && expr_is_constant(first)) {
        print_int(printer, first->value);
        return;
    } else if (applied.operands.count == 1 && first->kind == AFFINE_SYMBOL) {
        print_value(printer, applied.operands.items[0]);
        return;
    }
    print_attr(printer, op_property(op, bound));
    print_inputs(printer, applied);
}

static void print_inits(PlPrinter *printer, PlOp *op) {
    Values inits = op_group(op, AFFINE_FOR_INITS);
    print_text(printer, " iter_args(");
    for (uint32_t i = 0; i < inits.count; i++) {
        print_comma(printer, i);
        print_value(printer, block_argument(op_body(op, 0), i + 1));
        print_text(printer, " = ");
        print_value(printer, inits.items[i]);
    }
    print_text(printer, ") -> (");
    print_value_types(printer, inits);
    print_char(printer, ')');
}

static void print_for(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_argument_without_type(printer, block_argument(op_body(op, 0), 0));
    print_text(printer, " = ");
    print_bound(printer, op, AFFINE_FOR_LOWER_MAP);
    print_text(printer, " to ");
    print_bound(printer, op, AFFINE_FOR_UPPER_MAP);
    int64_t step = attr_int64(op_property(op, AFFINE_FOR_STEP));
    if (step != 1) {
        print_text(printer, " step ");
        print_int(printer, step);
    }
    if (op->result_count > 0)
        print_inits(printer, op);
    print_char(printer, ' ');
    print_region(printer, op_region(op, 0),
                 HIDE_ENTRY_ARGUMENTS | (op->result_count == 0 ? HIDE_TERMINATORS : 0));
    if (op->attributes)
        print_attr_dict(printer, op,
                        ELIDE("lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes"));
}

// Verifying

static bool verify_bound(PlOp *op, uint32_t bound) {
    AppliedMap applied = affine_for_bound(op, bound);
    if (applied.map.results.count == 0)
        return op_error(op, "has a bound with no results: %s", map_text(applied.map));
    return verify_inputs(op, applied);
}

static bool verify_for(PlOp *op) {
    Types arguments = value_types(block_arguments(op_body(op, 0)));
    if (arguments.count == 0 || arguments.items[0]->kind != TYPE_INDEX)
        return op_error(op, "needs an index as its body's first argument, but the body takes %s",
                        types_text(arguments));
    Types results = op_result_types(op);
    return verify_bound(op, AFFINE_FOR_LOWER_MAP) && verify_bound(op, AFFINE_FOR_UPPER_MAP) &&
           verify_same_types(op, "initial values", value_types(op_group(op, AFFINE_FOR_INITS)),
                             "results", results) &&
           verify_same_types(op, "loop-carried arguments", list_drop(arguments, 1), "results",
                             results);
}

// Folds

static void fold_set_bound(PlFold *fold, uint32_t bound, AppliedMap applied) {
    fold_set_group(fold, bound, applied.operands);
    fold_set_property(fold, bound, attr_affine_map(applied.map));
}

static AppliedMap simplified_bound(const PlFold *fold, uint32_t bound, AppliedMap applied) {
    bool is_lower = bound == AFFINE_FOR_LOWER_MAP;
    int64_t constant;
    if (evaluate_extremum(applied.map, fold_group_constants(fold, bound), is_lower, &constant))
        return (AppliedMap){.map = affine_map_constant(constant)};
    // The two sides use ranges at different moments, which shows in the order of their results.
    if (!is_lower)
        applied.map = simplify_extremum_by_ranges(applied, false);
    applied = affine_canonicalize_inputs(affine_compose(applied));
    if (is_lower)
        applied.map = simplify_extremum_by_ranges(applied, true);
    applied.map = affine_map_drop_repeated_results(applied.map);
    return applied;
}

// Each bound is evaluated, or composed with its operands and rid of results that never decide it.
FOLD_EACH(simplify_for_bounds) {
    for (uint32_t bound = AFFINE_FOR_LOWER_MAP; bound <= AFFINE_FOR_UPPER_MAP; bound++) {
        AffineMap map = op_property(op, bound)->map;
        if (affine_map_is_single_constant(map) && affine_map_input_count(map) == 0)
            continue;
        AppliedMap applied = simplified_bound(fold, bound, affine_for_bound(op, bound));
        if (!affine_map_equal(applied.map, map))
            fold_set_bound(fold, bound, applied);
    }
}

static void fold_to_values(PlFold *fold, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        fold_set_result(fold, i, mixed_value(values.items[i]));
}

// A loop that never runs gives its initial values.
FOLD_EACH(for_without_trips) {
    uint64_t trips;
    if (op->result_count > 0 && constant_trip_count(op, &trips) && trips == 0)
        fold_to_values(fold, op_group(op, AFFINE_FOR_INITS));
}

// A loop that only yields gives what it yields: a value from outside if it is known to run, and
// another of its arguments if it runs once.
FOLD_EACH(for_that_only_yields) {
    PlBlock *body = op_body(op, 0);
    if (op->result_count == 0 || !block_has_one_op(body))
        return;
    uint64_t trips;
    bool runs = constant_trip_count(op, &trips) && trips > 0;
    Values inits = op_group(op, AFFINE_FOR_INITS);
    Values results = op_operands(body->last_op);
    for (uint32_t i = 0; i < results.count; i++) {
        PlValue *yielded = results.items[i];
        if (value_block(yielded) != body) {
            if (!runs)
                return;
        } else if (yielded->index == i + 1 || (yielded->index > 0 && runs && trips == 1)) {
            list_set(&results, i, inits.items[yielded->index - 1]);
        } else {
            return;
        }
    }
    fold_to_values(fold, results);
}

// With another step, the induction variable may jump over the bound and wrap around for ever.
static bool for_is_speculatable(PlOp *op) {
    return attr_int64(op_property(op, AFFINE_FOR_STEP)) == 1;
}

static bool has_defined_bounds(PlOp *op) {
    return is_safe_to_branch_on(affine_for_bound(op, AFFINE_FOR_LOWER_OPERANDS)) &&
           is_safe_to_branch_on(affine_for_bound(op, AFFINE_FOR_UPPER_OPERANDS));
}

static bool for_has_trips(PlOp *op) {
    uint64_t trips;
    return constant_trip_count(op, &trips) && trips > 0;
}

static void for_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants UNUSED) {
    bool is_entry = from == op;
    Range carried = {from->operand_count - op->result_count, op->result_count};
    uint64_t trips;
    bool is_counted = constant_trip_count(op, &trips);
    if (!is_counted || trips > (is_entry ? 0 : 1))
        flows_add(flows, op_region(op, 0), carried, 1);
    if (!is_counted || is_entry == (trips == 0))
        flows_add(flows, NULL, carried, 0);
}

const PlOpDef affine_for = {
    .name = "affine.for",
    .summary = "A loop with affine bounds and a constant step.",
    .signature = "(lowerBoundOperands: index*, upperBoundOperands: index*, inits: any*)"
                 " -> (results: any*)"
                 " {lowerBoundMap: affine_map, upperBoundMap: affine_map, step: index}"
                 " [region: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE | PL_LOOP | PL_ALLOCATION_SCOPE |
              PL_SEQUENTIAL,
    .implicit_terminator = "affine.yield",
    .parse = parse_for,
    .print = print_for,
    .verify_regions = verify_for,
    .folds = FOLDS(&for_without_trips, &for_that_only_yields, &simplify_for_bounds),
    .is_speculatable = for_is_speculatable,
    .flows = for_flows,
    .interfaces =
        INTERFACES(TAKES_AFFINE_INPUTS, REQUIRES(has_defined_bounds), ENTERED_IF(for_has_trips)),
};
