// affine.parallel: a nest of loops whose iterations may run in any order.
//
// Each side has one map, whose results are cut into a group for each dimension. The operands of the
// lower side come first.
#include "dialect/affine/compose.h"
#include "dialect/arith/ops.h"

enum { LOWER = AFFINE_PARALLEL_LOWER_MAP, UPPER = AFFINE_PARALLEL_UPPER_MAP };

static const char *combiner_of(uint32_t side) {
    return side == LOWER ? "max" : "min";
}

static uint32_t groups_property(uint32_t side) {
    return side == LOWER ? AFFINE_PARALLEL_LOWER_GROUPS : AFFINE_PARALLEL_UPPER_GROUPS;
}

static AppliedMap applied_side(const PlOp *op, uint32_t side) {
    AffineMap map = op_property(op, side)->map;
    uint32_t count = affine_map_input_count(map);
    Range range = {side == LOWER ? 0 : op->operand_count - count, count};
    return (AppliedMap){map, op_operands_in(op, range)};
}

// False unless they are `count` numbers of type i32.
static bool read_group_sizes(const PlOp *op, uint32_t side, uint32_t count, Ints *sizes) {
    Dense dense;
    if (!dense_read(op_property(op, groups_property(side)), &dense) || dense.count != count ||
        !type_is_integer_of(dense.element, 32))
        return false;
    for (uint32_t i = 0; i < count; i++)
        list_push(sizes, attr_int64(dense_element(&dense, i)));
    return true;
}

AppliedMaps affine_parallel_bounds(const PlOp *loop, uint32_t side) {
    AppliedMap all = applied_side(loop, side);
    Ints sizes = {0};
    read_group_sizes(loop, side, op_property(loop, AFFINE_PARALLEL_STEPS)->elements.count, &sizes);
    AppliedMaps bounds = {0};
    for (uint32_t i = 0, start = 0; i < sizes.count; start += (uint32_t)sizes.items[i++]) {
        AffineMap map = affine_map_slice(all.map, start, (uint32_t)sizes.items[i]);
        list_push(&bounds, (AppliedMap){map, all.operands});
    }
    return bounds;
}

// Parsing

typedef struct ParsedSide {
    const char *combiner;
    AffineExprs results;
    Attrs group_sizes;
    Values dims, symbols;
} ParsedSide;

// Gives each operand a place among `values`, and says which.
static bool place_operands(PlParser *parser, Operands operands, Values *values,
                           AffineExpr *(*input_at)(uint32_t), AffineExprs *places) {
    Values resolved = {0};
    if (!resolve_operands_as(parser, operands, type_index(), &resolved))
        return false;
    for (uint32_t i = 0; i < resolved.count; i++) {
        if (!list_contains(*values, resolved.items[i]))
            list_push(values, resolved.items[i]);
        list_push(places, input_at(list_find(*values, resolved.items[i])));
    }
    return true;
}

// `%i + 1`, or `max(%i, 0)`.
static bool parse_group(PlParser *parser, void *data) {
    ParsedSide *side = data;
    AffineMap map = {0};
    Operands dims = {0};
    Operands symbols = {0};
    if (parse_optional_keyword(parser, side->combiner)) {
        Operands operands = {0};
        if (!parse_affine_map_of_operands(parser, DELIMITER_PAREN, &map, &operands))
            return false;
        dims = list_take(operands, map.dim_count);
        symbols = list_drop(operands, map.dim_count);
    } else {
        AffineExpr *expr = parse_affine_expr_of_operands(parser, &dims, &symbols);
        if (!expr)
            return false;
        list_push(&map.results, expr);
    }
    AffineExprs dim_places = {0};
    AffineExprs symbol_places = {0};
    if (!place_operands(parser, dims, &side->dims, expr_dim, &dim_places) ||
        !place_operands(parser, symbols, &side->symbols, expr_symbol, &symbol_places))
        return false;
    list_append(&side->results,
                affine_map_substitute(map, dim_places, symbol_places, 0, 0).results);
    list_push(&side->group_sizes, attr_i32(map.results.count));
    return true;
}

static bool parse_side(PlParser *parser, PlOpState *state, uint32_t which) {
    ParsedSide side = {.combiner = combiner_of(which)};
    if (!parse_list(parser, DELIMITER_PAREN, parse_group, &side))
        return false;
    AffineMap map = {side.results, side.dims.count, side.symbols.count};
    PlType *groups = type_tensor(INTS(side.group_sizes.count), type_integer(32), NULL);
    state_set_property(state, which, attr_affine_map(map));
    state_set_property(state, groups_property(which),
                       dense_from_elements(groups, side.group_sizes));
    list_append(&state->operands, side.dims);
    list_append(&state->operands, side.symbols);
    return true;
}

static bool parse_steps(PlParser *parser, PlOpState *state, uint32_t rank) {
    Ints steps = {0};
    if (!parse_optional_keyword(parser, "step")) {
        steps = ints_repeat(1, rank);
    } else {
        AffineMap map;
        Operands operands = {0};
        if (!parse_affine_map_of_operands(parser, DELIMITER_PAREN, &map, &operands))
            return false;
        if (operands.count > 0 || !affine_map_evaluate(map, NO_INTS, &steps))
            return parse_error(parser, parse_op_position(parser), "each step must be a constant");
    }
    state_set_property(state, AFFINE_PARALLEL_STEPS, attr_i64_array(steps));
    return true;
}

static bool parse_reduction(PlParser *parser, void *data) {
    uint64_t kind;
    if (!parse_enum_value(parser, &arith_atomic_kind, &kind))
        return false;
    list_push((Ints *)data, (int64_t)kind);
    return true;
}

static bool parse_reductions(PlParser *parser, PlOpState *state) {
    Ints kinds = {0};
    if (parse_optional_keyword(parser, "reduce") &&
        !parse_list(parser, DELIMITER_PAREN, parse_reduction, &kinds))
        return false;
    state_set_property(state, AFFINE_PARALLEL_REDUCTIONS, attr_i64_array(kinds));
    return parse_optional_arrow_types(parser, &state->types);
}

static bool parse_parallel(PlParser *parser, PlOpState *state) {
    Arguments variables = {0};
    if (!parse_arguments(parser, DELIMITER_PAREN, 0, &variables) || !parse_expect(parser, '=') ||
        !parse_side(parser, state, LOWER) || !parse_keyword(parser, "to") ||
        !parse_side(parser, state, UPPER) || !parse_steps(parser, state, variables.count) ||
        !parse_reductions(parser, state))
        return false;
    Types types = {0};
    list_fill(&types, variables.count, type_index());
    arguments_set_types(&variables, types);
    PlRegion *body = state_add_region(state);
    if (!parse_region(parser, body, variables))
        return false;
    ensure_terminator(body, &affine_parallel, state->location);
    return parse_attr_dict(parser, state);
}

// Printing

static void print_side(PlPrinter *printer, PlOp *op, uint32_t side) {
    AppliedMaps bounds = affine_parallel_bounds(op, side);
    print_char(printer, '(');
    for (uint32_t i = 0; i < bounds.count; i++) {
        bool is_combined = bounds.items[i].map.results.count > 1;
        print_comma(printer, i);
        if (is_combined)
            print_formatted(printer, "%s(", combiner_of(side));
        print_affine_map_of_values(printer, bounds.items[i].map, bounds.items[i].operands);
        if (is_combined)
            print_char(printer, ')');
    }
    print_char(printer, ')');
}

static void print_reductions(PlPrinter *printer, PlOp *op) {
    Ints kinds = attr_ints(op_property(op, AFFINE_PARALLEL_REDUCTIONS));
    print_text(printer, " reduce (");
    for (uint32_t i = 0; i < kinds.count; i++) {
        print_comma(printer, i);
        print_string(printer,
                     str(enum_case_of(&arith_atomic_kind, (uint64_t)kinds.items[i])->name));
    }
    print_text(printer, ") -> (");
    print_types(printer, op_result_types(op));
    print_char(printer, ')');
}

static void print_parallel(PlPrinter *printer, PlOp *op) {
    print_text(printer, " (");
    print_values(printer, block_arguments(op_body(op, 0)));
    print_text(printer, ") = ");
    print_side(printer, op, LOWER);
    print_text(printer, " to ");
    print_side(printer, op, UPPER);
    Ints steps = attr_ints(op_property(op, AFFINE_PARALLEL_STEPS));
    if (!ints_all_equal(steps, 1)) {
        print_text(printer, " step (");
        print_ints(printer, steps);
        print_char(printer, ')');
    }
    if (op->result_count > 0)
        print_reductions(printer, op);
    print_char(printer, ' ');
    print_region(printer, op_region(op, 0),
                 HIDE_ENTRY_ARGUMENTS | (op->result_count == 0 ? HIDE_TERMINATORS : 0));
    print_attr_dict(printer, op,
                    ELIDE("lowerBoundsMap", "upperBoundsMap", "lowerBoundsGroups",
                          "upperBoundsGroups", "steps", "reductions"));
}

// Verifying

static bool verify_groups(PlOp *op, uint32_t side, uint32_t rank) {
    const char *name = side == LOWER ? "lower" : "upper";
    Ints sizes = {0};
    if (!read_group_sizes(op, side, rank, &sizes))
        return op_error(op, "has %u steps, so it needs as many %s bounds, but their groups are %s",
                        rank, name, attr_text(op_property(op, groups_property(side))));
    int64_t total = 0;
    for (uint32_t i = 0; i < rank; i++) {
        if (sizes.items[i] < 1)
            return op_error(op, "has no expression in %s bound %u", name, i);
        total += sizes.items[i];
    }
    AffineMap map = op_property(op, side)->map;
    if (total != map.results.count)
        return op_error(op, "has %s bounds in groups of %s, but their map has %u results", name,
                        ints_text(sizes), map.results.count);
    return true;
}

static bool can_reduce(AtomicKind kind, PlType *type) {
    switch (kind) {
    case ATOMIC_ASSIGN:
        return true;
    case ATOMIC_ADDI:
    case ATOMIC_MULI:
    case ATOMIC_ANDI:
    case ATOMIC_ORI:
    case ATOMIC_XORI:
        return type->kind == TYPE_INTEGER;
    case ATOMIC_MAXS:
    case ATOMIC_MINS:
        return type->kind == TYPE_INTEGER && type->signedness == SIGNED;
    case ATOMIC_MAXU:
    case ATOMIC_MINU:
        return type->kind == TYPE_INTEGER && type->signedness == UNSIGNED;
    default:
        return type->kind == TYPE_FLOAT;
    }
}

static bool verify_reductions(PlOp *op) {
    Ints kinds = attr_ints(op_property(op, AFFINE_PARALLEL_REDUCTIONS));
    if (kinds.count != op->result_count)
        return op_error(op, "has %u reductions, but %u results", kinds.count, op->result_count);
    for (uint32_t i = 0; i < kinds.count; i++) {
        const PlEnumCase *kind = enum_case_of(&arith_atomic_kind, (uint64_t)kinds.items[i]);
        PlType *type = op_result(op, i)->type;
        if (!kind)
            return op_error(op, "has the unknown kind of reduction %" PRId64, kinds.items[i]);
        if (!can_reduce((AtomicKind)kind->value, type))
            return op_error(op, "cannot reduce %s with \"%s\"", type_text(type), kind->name);
    }
    return true;
}

static bool verify_parallel(PlOp *op) {
    uint32_t rank = op_property(op, AFFINE_PARALLEL_STEPS)->elements.count;
    Types indices = {0};
    list_fill(&indices, rank, type_index());
    if (!verify_same_types(op, "induction variables", value_types(block_arguments(op_body(op, 0))),
                           "steps", indices) ||
        !verify_groups(op, LOWER, rank) || !verify_groups(op, UPPER, rank) ||
        !verify_reductions(op))
        return false;
    uint32_t input_count = affine_map_input_count(op_property(op, LOWER)->map) +
                           affine_map_input_count(op_property(op, UPPER)->map);
    if (input_count != op->operand_count)
        return op_error(op, "has %u operands, but its maps have %u inputs", op->operand_count,
                        input_count);
    return verify_inputs(op, applied_side(op, LOWER)) && verify_inputs(op, applied_side(op, UPPER));
}

// Both maps are composed with their operands.
FOLD_EACH(simplify_parallel_bounds) {
    AppliedMap lower = affine_compose(applied_side(op, LOWER));
    AppliedMap upper = affine_compose(applied_side(op, UPPER));
    list_append(&lower.operands, upper.operands);
    fold_set_operands(fold, lower.operands);
    fold_set_property(fold, LOWER, attr_affine_map(lower.map));
    fold_set_property(fold, UPPER, attr_affine_map(upper.map));
}

static bool has_defined_bounds(PlOp *op) {
    return is_safe_to_branch_on(applied_side(op, LOWER)) &&
           is_safe_to_branch_on(applied_side(op, UPPER));
}

static bool parallel_has_trips(PlOp *op) {
    AppliedMaps lowers = affine_parallel_bounds(op, LOWER);
    AppliedMaps uppers = affine_parallel_bounds(op, UPPER);
    for (uint32_t i = 0; i < lowers.count; i++) {
        AffineMap lower = lowers.items[i].map, upper = uppers.items[i].map;
        if (!affine_map_is_single_constant(lower) || !affine_map_is_single_constant(upper) ||
            lower.results.items[0]->value >= upper.results.items[0]->value)
            return false;
    }
    return true;
}

const PlOpDef affine_parallel = {
    .name = "affine.parallel",
    .summary = "A nest of affine loops whose iterations may run in any order.",
    .signature = "(mapOperands: index*) -> (results: any*)"
                 " {lowerBoundsMap: affine_map, upperBoundsMap: affine_map,"
                 " lowerBoundsGroups: int_elements, upperBoundsGroups: int_elements,"
                 " steps: i64_array, reductions: i64_array} [region: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE | PL_LOOP | PL_ALLOCATION_SCOPE,
    .implicit_terminator = "affine.yield",
    .parse = parse_parallel,
    .print = print_parallel,
    .verify = verify_parallel,
    .folds = FOLDS(&simplify_parallel_bounds),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS, REQUIRES(has_defined_bounds),
                             ENTERED_IF(parallel_has_trips)),
};
