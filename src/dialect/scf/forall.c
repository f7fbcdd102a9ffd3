// scf.forall, a parallel loop whose trips update parts of shared tensors, and its terminator.
#include "dialect/scf/internal.h"
#include "dialect/shaped/cast.h"
#include "dialect/shaped/mixed.h"

static bool verify_update(PlOp *op, const void *methods) {
    uint32_t destination = ((const PlParallelUpdate *)methods)->destination;
    return destination < op->operand_count ||
           op_error(op, "has no operand #%u to update", destination);
}

PlInterfaceKey parallel_update_key = {PL_PARALLEL_UPDATE, .verify = verify_update};

Mixeds scf_forall_bounds(PlOp *forall, uint32_t group) {
    return op_mixeds(forall, group, group);
}

static uint32_t forall_rank(const PlOp *op) {
    return attr_ints(op_property(op, SCF_LOWERS)).count;
}

// Syntax

static bool parse_bounds(PlParser *parser, uint32_t group, PlOpState *state) {
    Operands operands = {0};
    Ints statics = {0};
    Values values = {0};
    if (!parse_mixeds(parser, DELIMITER_PAREN, &operands, &statics) ||
        !resolve_operands_as(parser, operands, type_index(), &values))
        return false;
    state_set_property(state, group, attr_i64s(statics));
    list_set(&state->groups, group, values);
    return true;
}

// `in (4, %n)`, which counts from 0 by 1, or `= (0, 1) to (4, %n) step (1, 2)`.
static bool parse_ranges(PlParser *parser, uint32_t rank, PlOpState *state) {
    list_fill(&state->groups, SCF_STEPS + 1, NO_VALUES);
    if (!parse_optional_keyword(parser, "in"))
        return parse_expect(parser, '=') && parse_bounds(parser, SCF_LOWERS, state) &&
               parse_keyword(parser, "to") && parse_bounds(parser, SCF_UPPERS, state) &&
               parse_keyword(parser, "step") && parse_bounds(parser, SCF_STEPS, state);
    state_set_property(state, SCF_LOWERS, attr_i64s(ints_repeat(0, rank)));
    state_set_property(state, SCF_STEPS, attr_i64s(ints_repeat(1, rank)));
    return parse_bounds(parser, SCF_UPPERS, state);
}

static bool parse_forall(PlParser *parser, PlOpState *state) {
    Arguments arguments = {0};
    Operands outputs = {0};
    Values values = {0};
    if (!scf_parse_induction_variables(parser, &arguments) ||
        !parse_ranges(parser, arguments.count, state))
        return false;
    Position position = parse_position(parser);
    if (parse_optional_keyword(parser, "shared_outs") &&
        !(parse_assignments(parser, &arguments, &outputs) &&
          parse_optional_arrow_types(parser, &state->types) &&
          resolve_operands(parser, outputs, state->types, position, &values)))
        return false;
    list_push(&state->groups, values);
    arguments_set_types(&arguments, state->types);
    if (!scf_parse_body(parser, state, arguments))
        return false;
    PlOp *last = state->regions.items[SCF_BODY]->last_block->last_op;
    if (op_is(last, &scf_forall_in_parallel) && last->region_count > 0 && !op_body(last, 0))
        region_add_block(op_region(last, 0), NO_TYPES, state->location);
    return parse_attr_dict(parser, state);
}

static void print_bounds(PlPrinter *printer, const char *prefix, PlOp *op, uint32_t group) {
    print_text(printer, prefix);
    print_mixeds(printer, DELIMITER_PAREN, op_group(op, group), attr_ints(op_property(op, group)));
}

static void print_forall(PlPrinter *printer, PlOp *op) {
    Values arguments = block_arguments(op_body(op, SCF_BODY));
    uint32_t rank = forall_rank(op);
    print_text(printer, " (");
    print_values(printer, list_take(arguments, rank));
    if (mixeds_all_equal(scf_forall_bounds(op, SCF_LOWERS), 0) &&
        mixeds_all_equal(scf_forall_bounds(op, SCF_STEPS), 1)) {
        print_bounds(printer, ") in ", op, SCF_UPPERS);
    } else {
        print_bounds(printer, ") = ", op, SCF_LOWERS);
        print_bounds(printer, " to ", op, SCF_UPPERS);
        print_bounds(printer, " step ", op, SCF_STEPS);
    }
    if (op->result_count > 0) {
        scf_print_assignments(printer, " shared_outs", list_drop(arguments, rank),
                              op_group(op, SCF_INITS));
        print_text(printer, " -> (");
        print_types(printer, op_result_types(op));
        print_char(printer, ')');
    }
    print_char(printer, ' ');
    print_region(printer, op_region(op, SCF_BODY),
                 HIDE_ENTRY_ARGUMENTS | (op->result_count > 0 ? 0 : HIDE_TERMINATORS));
    print_attr_dict(
        printer, op,
        ELIDE("operandSegmentSizes", "staticLowerBound", "staticUpperBound", "staticStep"));
}

static bool parse_in_parallel(PlParser *parser, PlOpState *state) {
    PlRegion *region = state_add_region(state);
    if (!parse_region(parser, region, NO_ARGUMENTS))
        return false;
    if (!region->first_block)
        region_add_block(region, NO_TYPES, state->location);
    return parse_attr_dict(parser, state);
}

static void print_in_parallel(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_region(printer, op_region(op, SCF_BODY), 0);
    print_attr_dict(printer, op, NULL);
}

// Rules

// A mapping is made of the attributes of a dialect for devices: one for each dimension, and perhaps
// a mask.
static bool verify_mapping(PlOp *op) {
    PlAttr *mapping = op_property(op, SCF_FORALL_MAPPING);
    Attrs units = mapping ? mapping->elements : NO_ATTRS;
    for (uint32_t i = 0; i < units.count; i++) {
        if (!attr_is(units.items[i], ATTR_OPAQUE) && !attr_is(units.items[i], ATTR_CUSTOM))
            return op_error(op, "needs device attributes in its mapping, but has %s",
                            attr_text(units.items[i]));
    }
    if (units.count > 0 && units.count != forall_rank(op) && units.count != forall_rank(op) + 1)
        return op_error(op, "has %u dimensions, but maps %u", forall_rank(op), units.count);
    return true;
}

static bool verify_forall(PlOp *op) {
    uint32_t rank = forall_rank(op);
    Types outputs = value_types(op_group(op, SCF_INITS));
    Types expected = {0};
    list_fill(&expected, rank, type_index());
    list_append(&expected, outputs);
    return verify_same_types(op, "the results", op_result_types(op), "the outputs", outputs) &&
           verify_same_types(op, "the arguments of the body",
                             value_types(block_arguments(op_body(op, SCF_BODY))),
                             "the induction variables and outputs", expected) &&
           verify_mapping(op) && verify_mixeds(op, "lower bounds", SCF_LOWERS, SCF_LOWERS, rank) &&
           verify_mixeds(op, "upper bounds", SCF_UPPERS, SCF_UPPERS, rank) &&
           verify_mixeds(op, "steps", SCF_STEPS, SCF_STEPS, rank);
}

static bool verify_in_parallel(PlOp *op) {
    FOR_EACH_OP (update, op_body(op, SCF_BODY)) {
        const PlParallelUpdate *methods = op_interface(update, &parallel_update_key);
        if (!methods)
            return op_error(op, "may hold only ops that update an output, but holds '%s'",
                            op_name(update));
        // A missing operand is reported with the update itself.
        if (methods->destination >= update->operand_count)
            continue;
        PlValue *target = op_operand(update, methods->destination);
        if (target->kind != VALUE_ARGUMENT || value_block(target) != op->block ||
            target->index < forall_rank(op_parent(op)))
            return op_error(update, "may update only a shared output of the loop around it");
    }
    return true;
}

static Range forall_outputs(PlOp *op) {
    return op_group_range(op, SCF_INITS);
}

static bool forall_has_trips(PlOp *op) {
    return scf_grid_has_trips(scf_forall_bounds(op, SCF_LOWERS), scf_forall_bounds(op, SCF_UPPERS),
                              scf_forall_bounds(op, SCF_STEPS));
}

const PlOpDef scf_forall = {
    .name = "scf.forall",
    .summary = "Runs its body for each point of a grid, in any order, to fill shared tensors.",
    .signature = "(dynamicLowerBound: index*, dynamicUpperBound: index*, dynamicStep: index*, "
                 "outputs: tensor*) -> (results: any*) {staticLowerBound: i64s, "
                 "staticUpperBound: i64s, staticStep: i64s, mapping: array?} [region: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_LOOP | PL_ALLOCATION_SCOPE,
    .implicit_terminator = "scf.forall.in_parallel",
    .parse = parse_forall,
    .print = print_forall,
    .verify = verify_forall,
    .patterns = PATTERNS(&forall_of_casts, &forall_constant_bounds, &drop_idle_forall_outputs,
                         &drop_trivial_forall_dims, &forall_constant_induction_variable),
    .flows = scf_parallel_flows,
    .interfaces =
        INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &(const PlDestinationStyle){forall_outputs}),
                   ENTERED_IF(forall_has_trips)),
};

const PlOpDef scf_forall_in_parallel = {
    .name = "scf.forall.in_parallel",
    .summary = "Ends an scf.forall, with one iteration's updates to the shared tensors.",
    .signature = "[region: block]",
    .traits = PL_PURE | PL_TERMINATOR | PL_GRAPH_REGIONS | PL_NO_TERMINATOR,
    .parent = "scf.forall",
    .parse = parse_in_parallel,
    .print = print_in_parallel,
    .verify = verify_in_parallel,
};
