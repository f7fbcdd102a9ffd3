// scf.for: a counted loop that carries values from one trip to the next.
#include "dialect/scf/internal.h"
#include "dialect/tensor/ops.h"

// The body's arguments are the induction variable and then the carried values.
enum { INDUCTION_VARIABLE, FIRST_CARRIED };

static Range init_range(const PlOp *op) {
    return (Range){SCF_FOR_INITS, op->operand_count - SCF_FOR_INITS};
}

static Values init_values(const PlOp *op) {
    return op_operands_in(op, init_range(op));
}

static Values carried_values(PlOp *op) {
    Values arguments = block_arguments(op_body(op, SCF_BODY));
    return list_drop(arguments, FIRST_CARRIED);
}

PlOp *scf_build_for(PlBuilder *builder, PlValue *lower, PlValue *upper, PlValue *step,
                    Values inits) {
    Values operands = VALUES(lower, upper, step);
    list_append(&operands, inits);
    PlOp *op = BUILD(builder, scf_for, .operands = operands, .types = value_types(inits));
    Types arguments = TYPES(lower->type);
    list_append(&arguments, value_types(inits));
    region_add_block(op_region(op, SCF_BODY), arguments, op->location);
    if (inits.count == 0)
        ensure_terminator(op_region(op, SCF_BODY), &scf_for, op->location);
    return op;
}

// Syntax

// `%i = %lower to %upper step %step`
static bool parse_range(PlParser *parser, Arguments *arguments, Operands *bounds) {
    Argument variable = {0};
    Operand lower, upper, step;
    if (!parse_operand(parser, &variable.name) || !parse_expect(parser, '=') ||
        !parse_operand(parser, &lower) || !parse_keyword(parser, "to") ||
        !parse_operand(parser, &upper) || !parse_keyword(parser, "step") ||
        !parse_operand(parser, &step))
        return false;
    list_push(arguments, variable);
    list_append(bounds, LIST_OF(Operands, Operand, lower, upper, step));
    return true;
}

static bool parse_for(PlParser *parser, PlOpState *state) {
    if (parse_optional_keyword(parser, "unsigned"))
        state_set_property(state, SCF_FOR_IS_UNSIGNED, attr_unit());
    Arguments arguments = {0};
    Operands bounds = {0}, inits = {0};
    if (!parse_range(parser, &arguments, &bounds))
        return false;
    if (parse_optional_keyword(parser, "iter_args") &&
        !(parse_assignments(parser, &arguments, &inits) &&
          parse_arrow_types(parser, &state->types)))
        return false;
    if (inits.count != state->types.count)
        return parse_error(parser, parse_op_position(parser),
                           "the loop carries %u values, but has %u result types", inits.count,
                           state->types.count);
    PlType *type = parse_optional(parser, ':') ? parse_type(parser) : type_index();
    if (!type)
        return false;
    Types argument_types = TYPES(type);
    list_append(&argument_types, state->types);
    arguments_set_types(&arguments, argument_types);
    // The operands are looked up after the body, so that none can name a value in it.
    return scf_parse_body(parser, state, arguments) &&
           resolve_operands_as(parser, bounds, type, &state->operands) &&
           resolve_operands(parser, inits, state->types, parse_op_position(parser),
                            &state->operands) &&
           parse_attr_dict(parser, state);
}

static void print_for(PlPrinter *printer, PlOp *op) {
    static const char *const before_bound[] = {" = ", " to ", " step "};
    PlValue *variable = block_argument(op_body(op, SCF_BODY), INDUCTION_VARIABLE);
    print_text(printer, op_property(op, SCF_FOR_IS_UNSIGNED) ? " unsigned " : " ");
    print_value(printer, variable);
    for (uint32_t i = 0; i < COUNT_OF(before_bound); i++) {
        print_text(printer, before_bound[i]);
        print_value(printer, op_operand(op, i));
    }
    if (op->result_count > 0) {
        scf_print_assignments(printer, " iter_args", carried_values(op), init_values(op));
        print_text(printer, " -> (");
        print_types(printer, op_result_types(op));
        print_char(printer, ')');
    }
    print_char(printer, ' ');
    if (variable->type->kind != TYPE_INDEX) {
        print_text(printer, " : ");
        print_type(printer, variable->type);
        print_char(printer, ' ');
    }
    print_region(printer, op_region(op, SCF_BODY),
                 HIDE_ENTRY_ARGUMENTS | (op->result_count > 0 ? 0 : HIDE_TERMINATORS));
    print_attr_dict(printer, op, ELIDE("unsignedCmp"));
}

// Rules. The types that the loop carries are checked along its flows.

static bool verify_for(PlOp *op) {
    if (init_range(op).count != op->result_count)
        return op_error(op, "has %u initial values, but %u results", init_range(op).count,
                        op->result_count);
    PlBlock *body = op_body(op, SCF_BODY);
    if (body->arguments.count != (uint32_t)FIRST_CARRIED + op->result_count)
        return op_error(op,
                        "needs a body with an induction variable and %u carried values, but it "
                        "has %u arguments",
                        op->result_count, body->arguments.count);
    PlType *type = block_argument(body, INDUCTION_VARIABLE)->type;
    if (type != op_operand_type(op, SCF_FOR_LOWER))
        return op_error(op, "has bounds of type %s, but an induction variable of type %s",
                        type_text(op_operand_type(op, SCF_FOR_LOWER)), type_text(type));
    return true;
}

static void for_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants UNUSED) {
    Range passed = from == op ? init_range(op) : all_operands(from);
    flows_add(flows, op_region(op, SCF_BODY), passed, FIRST_CARRIED);
    flows_add(flows, NULL, passed, 0);
}

// With a larger step the induction variable may wrap past the upper bound, and never end.
static bool for_is_speculatable(PlOp *op) {
    return value_equals(op_operand(op, SCF_FOR_STEP), 1);
}

static bool has_defined_bounds(PlOp *op) {
    return operands_are_never_poison(op, (Range){0, SCF_FOR_INITS});
}

static Trips count_trips(const PlOp *op) {
    return scf_count_trips(
        mixed_value(op_operand(op, SCF_FOR_LOWER)), mixed_value(op_operand(op, SCF_FOR_UPPER)),
        mixed_value(op_operand(op, SCF_FOR_STEP)), !op_property(op, SCF_FOR_IS_UNSIGNED));
}

static bool for_has_trips(PlOp *op) {
    return count_trips(op) >= TRIPS_ONE;
}

// Folds and patterns

// A result is its initial value if each trip yields that value, or what the trip was given.
FOLD_EACH(for_keeps_init) {
    if (!fold->is_greedy)
        return;
    PlBlock *body = op_body(op, SCF_BODY);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *init = op_operand(op, SCF_FOR_INITS + i);
        PlValue *yielded = op_operand(body->last_op, i);
        if (yielded == init || yielded == block_argument(body, FIRST_CARRIED + i)) {
            fold_set_result(fold, i, mixed_value(init));
            fold_stay(fold);
        }
    }
}

static bool only_yields_outer_values(PlOp *op) {
    PlBlock *body = op_body(op, SCF_BODY);
    if (!block_has_one_op(body))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (value_block(op_operand(body->last_op, i)) == body)
            return false;
    }
    return true;
}

// A loop of no trips is its initial values, and one of a single trip is its body. So is one that
// runs, and only yields values from outside.
PATTERN(drop_trivial_for) {
    Trips trips = count_trips(op);
    if (trips == TRIPS_UNKNOWN || (trips == TRIPS_MANY && !only_yields_outer_values(op)))
        return false;
    if (trips == TRIPS_NONE) {
        op_replace(op, init_values(op));
        return true;
    }
    if (!stack_dissolve_scope(op))
        return false;
    Values arguments = VALUES(op_operand(op, SCF_FOR_LOWER));
    list_append(&arguments, init_values(op));
    scf_replace_with_block(op, op_body(op, SCF_BODY), arguments);
    return true;
}

static void carry_instead(PlBuilder *builder, PlOp *op, uint32_t index, PlValue *init) {
    PlOpState state = state_like(op);
    list_set(&state.operands, SCF_FOR_INITS + index, init);
    list_set(&state.types, index, init->type);
    PlOp *loop = scf_rebuild(builder, op, &state);
    PlBlock *body = op_body(loop, SCF_BODY);
    scf_retype_argument(block_argument(body, FIRST_CARRIED + index), init->type, loop->location);
    PlBuilder at_end = scf_body_builder(loop, SCF_BODY);
    PlValue *yielded = build_cast_if_needed(&at_end, op_operand(body->last_op, index), init->type);
    op_set_operand(body->last_op, index, yielded);
    op_replace_with_casts(builder, op, op_results(loop));
}

// Whether each trip yields a tensor of the sizes that it was given, or of those that `type` has.
static bool keeps_sizes(PlOp *op, uint32_t index, PlType *type) {
    PlBlock *body = op_body(op, SCF_BODY);
    return has_sizes_of(op_operand(body->last_op, index),
                        block_argument(body, FIRST_CARRIED + index), type);
}

// A loop that starts from a cast which forgets sizes carries the cast's source instead, if no trip
// changes those sizes.
PATTERN(for_of_cast) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlOp *cast = defining_op(op_operand(op, SCF_FOR_INITS + i), &tensor_cast);
        PlValue *source = cast ? source_of_forgetful_cast(op_value(cast)) : NULL;
        if (source && source->type != op_type(cast) && value_has_one_use(op_result(op, i)) &&
            keeps_sizes(op, i, source->type)) {
            carry_instead(builder, op, i, source);
            return true;
        }
    }
    return false;
}

const PlOpDef scf_for = {
    .name = "scf.for",
    .summary = "A counted loop, with loop-carried values.",
    .signature = "(lowerBound: T, upperBound: T, step: T, initArgs: any*) -> (results: any*) "
                 "{unsignedCmp: unit} [region: block] where T: int|index",
    .traits = PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE | PL_LOOP | PL_ALLOCATION_SCOPE |
              PL_SEQUENTIAL,
    .implicit_terminator = "scf.yield",
    .parse = parse_for,
    .print = print_for,
    .verify = verify_for,
    .folds = FOLDS(&for_keeps_init),
    .patterns = PATTERNS(&drop_trivial_for, &for_of_cast, FORWARDING_PATTERNS),
    .is_speculatable = for_is_speculatable,
    .flows = for_flows,
    .interfaces = INTERFACES(REQUIRES(has_defined_bounds), ENTERED_IF(for_has_trips)),
};
