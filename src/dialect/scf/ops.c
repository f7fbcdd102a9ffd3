// The scf dialect, its plain terminator, and what its ops share.
#include "dialect/arith/ops.h"
#include "dialect/scf/internal.h"
#include "dialect/shaped/cast.h"

const PlOpDef scf_yield = {
    .name = "scf.yield",
    .summary = "Ends a region, and passes values to the parent op.",
    .signature = "(results: any*)",
    .format = "attr-dict ($results^ `:` type($results))?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "scf.execute_region|scf.for|scf.if|scf.index_switch|scf.while",
};

const PlDialectDef scf_dialect = {
    .version = PL_VERSION,
    .name = "scf",
    .summary = "Loops and branches that are written as nested regions.",
    .ops = OP_LIST(SCF_OPS),
    .is_inlinable = true,
    .interfaces = INTERFACES(INTERFACE(DIRECTIVES, scf_directives)),
};

// Building

PlOp *scf_build_yield(PlBuilder *builder, Values values) {
    return BUILD(builder, scf_yield, .operands = values);
}

PlBuilder scf_body_builder(PlOp *op, uint32_t region) {
    PlBlock *block = op_body(op, region);
    PlOp *last = block->last_op;
    return (PlBuilder){block, last && op_has(last, PL_TERMINATOR) ? last : NULL, op->location};
}

// Syntax

void scf_print_assignments(PlPrinter *printer, const char *prefix, Values arguments, Values inits) {
    if (inits.count == 0)
        return;
    print_text(printer, prefix);
    print_char(printer, '(');
    for (uint32_t i = 0; i < inits.count; i++) {
        print_comma(printer, i);
        print_value(printer, arguments.items[i]);
        print_text(printer, " = ");
        print_value(printer, inits.items[i]);
    }
    print_char(printer, ')');
}

bool scf_parse_body(PlParser *parser, PlOpState *state, Arguments arguments) {
    PlRegion *region = state_add_region(state);
    if (!parse_region(parser, region, arguments))
        return false;
    ensure_terminator(region, state->info->def, state->location);
    return true;
}

bool scf_parse_induction_variables(PlParser *parser, Arguments *arguments) {
    if (!parse_arguments(parser, DELIMITER_PAREN, 0, arguments))
        return false;
    Types types = {0};
    list_fill(&types, arguments->count, type_index());
    arguments_set_types(arguments, types);
    return true;
}

bool scf_verify_terminator(PlOp *op, uint32_t region, const PlOpDef *terminator) {
    PlOp *last = scf_terminator(op, region);
    if (op_is(last, terminator))
        return true;
    if (!last)
        return op_error(op, "needs region #%u to end with '%s', but it is empty", region,
                        terminator->name);
    op_error(op, "needs region #%u to end with '%s', but it ends with '%s'", region,
             terminator->name, op_name(last));
    return note_at(last->location, "the last op is here");
}

// Counting trips

// The constant that was added to `lower` to get `upper`, if that addition cannot wrap.
static bool offset_between(PlValue *lower, PlValue *upper, bool is_signed, Int *offset) {
    PlOp *sum = lower && upper ? defining_op(upper, &arith_addi) : NULL;
    if (!sum || op_operand(sum, LHS) != lower)
        return false;
    uint64_t flags = attr_enum_value(op_property(sum, ARITH_OVERFLOW));
    return (flags & (is_signed ? OVERFLOW_NSW : OVERFLOW_NUW)) &&
           attr_as_int(value_constant(op_operand(sum, RHS)), offset);
}

// How far the upper bound lies above the lower one, or zero. It is unsigned, because the distance
// between two signed numbers may not fit a signed one.
static bool loop_span(PlMixed *lower, PlMixed *upper, bool is_signed, Int *span) {
    Int first, end;
    if (attr_as_int(mixed_constant(lower), &first) && attr_as_int(mixed_constant(upper), &end)) {
        int order = is_signed ? int_compare_signed(first, end) : int_compare_unsigned(first, end);
        *span = order < 0 ? int_sub(end, first) : int_zero(end.width);
        return true;
    }
    if (!offset_between(mixed_as_value(lower), mixed_as_value(upper), is_signed, span))
        return false;
    if (is_signed && int_is_negative(*span))
        *span = int_zero(span->width);
    return true;
}

Trips scf_count_trips(PlMixed *lower, PlMixed *upper, PlMixed *step, bool is_signed) {
    if (lower == upper)
        return TRIPS_NONE;
    Int stride, span;
    bool knows_stride = attr_as_int(mixed_constant(step), &stride);
    // A step must be positive, so a loop with another one may be taken not to run.
    if (knows_stride && (int_is_zero(stride) || (is_signed && int_is_negative(stride))))
        return TRIPS_NONE;
    if (!loop_span(lower, upper, is_signed, &span))
        return TRIPS_UNKNOWN;
    if (int_is_zero(span))
        return TRIPS_NONE;
    if (!knows_stride)
        return TRIPS_UNKNOWN;
    return int_compare_unsigned(span, stride) <= 0 ? TRIPS_ONE : TRIPS_MANY;
}

bool scf_for_stops_at_bound(const PlOp *loop) {
    PlValue *lower = op_operand(loop, SCF_FOR_LOWER), *upper = op_operand(loop, SCF_FOR_UPPER);
    PlValue *step = op_operand(loop, SCF_FOR_STEP);
    bool is_signed = !op_property(loop, SCF_FOR_IS_UNSIGNED);
    if (scf_count_trips(mixed_value(lower), mixed_value(upper), mixed_value(step), is_signed) ==
        TRIPS_NONE)
        return true;
    // If the loop runs at all, its bounds lie this far apart, even where the sum has wrapped.
    PlOp *sum = defining_op(upper, &arith_addi);
    Int span, stride, rest;
    bool knows_span = sum && op_operand(sum, LHS) == lower
                          ? attr_as_int(value_constant(op_operand(sum, RHS)), &span)
                          : loop_span(mixed_value(lower), mixed_value(upper), is_signed, &span);
    return knows_span && attr_as_int(value_constant(step), &stride) &&
           int_rem_unsigned(span, stride, &rest) && int_is_zero(rest);
}

bool scf_grid_has_trips(Mixeds lowers, Mixeds uppers, Mixeds steps) {
    for (uint32_t i = 0; i < steps.count; i++) {
        if (scf_count_trips(lowers.items[i], uppers.items[i], steps.items[i], true) < TRIPS_ONE)
            return false;
    }
    return true;
}

// Rewriting

PlOp *scf_rebuild(PlBuilder *builder, PlOp *op, PlOpState *state) {
    PlOp *rebuilt = build_op(builder, op->info->def, state);
    for (uint32_t i = 0; i < op->region_count; i++)
        region_move_blocks(op_region(op, i), op_region(rebuilt, i), NULL);
    return rebuilt;
}

Values scf_inline_block(PlBlock *block, PlOp *op, Values arguments) {
    PlOp *terminator = block->last_op;
    block_inline(block, op->block, op, arguments);
    Values yielded = op_operands(terminator);
    op_erase(terminator);
    return yielded;
}

void scf_replace_with_block(PlOp *op, PlBlock *block, Values arguments) {
    op_replace(op, scf_inline_block(block, op, arguments));
}

void scf_retype_argument(PlValue *argument, PlType *type, PlLocation location) {
    PlType *old_type = argument->type;
    value_set_type(argument, type);
    PlBuilder builder = builder_at_start(value_block(argument), location);
    PlValue *cast = build_cast_if_needed(&builder, argument, old_type);
    value_replace_uses_except(argument, cast, value_op(cast));
}
