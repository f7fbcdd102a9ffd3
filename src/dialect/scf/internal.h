// What the files of the scf dialect share.
#pragma once

#include "dialect/scf/ops.h"

// Syntax

// `(%a = %x, %b = %y)` after the prefix, or nothing for no arguments.
void scf_print_assignments(PlPrinter *printer, const char *prefix, Values arguments, Values inits);
// Reads a region of the op, and ends it with the op's implicit terminator.
bool scf_parse_body(PlParser *parser, PlOpState *state, Arguments arguments);
// `(%i, %j)`, as index arguments.
bool scf_parse_induction_variables(PlParser *parser, Arguments *arguments);

extern const Directive scf_directives[];

// Checks that the region's block ends with an op of this definition.
bool scf_verify_terminator(PlOp *op, uint32_t region, const PlOpDef *terminator);

// Control flow

static inline Range all_operands(const PlOp *op) {
    return (Range){0, op->operand_count};
}

// The `flows` hook of scf.parallel and scf.forall, which pass no value along as it is.
void scf_parallel_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants);

// How often a loop runs.
typedef enum Trips { TRIPS_UNKNOWN, TRIPS_NONE, TRIPS_ONE, TRIPS_MANY } Trips;

Trips scf_count_trips(PlMixed *lower, PlMixed *upper, PlMixed *step, bool is_signed);
// Whether each dimension is known to have a trip.
bool scf_grid_has_trips(Mixeds lowers, Mixeds uppers, Mixeds steps);

// Rewriting

// Builds the op that `state` describes, and moves the blocks of `op` into it.
PlOp *scf_rebuild(PlBuilder *builder, PlOp *op, PlOpState *state);
void scf_replace_with_block(PlOp *op, PlBlock *block, Values arguments);
// Gives a loop's argument another type, and casts it back for its users.
void scf_retype_argument(PlValue *argument, PlType *type, PlLocation location);

// For ops with a `flows` hook: these three together remove the values that are passed around for
// nothing.
extern const PlPattern forward_only_source, merge_twin_inputs, drop_unused_inputs;
#define FORWARDING_PATTERNS &forward_only_source, &merge_twin_inputs, &drop_unused_inputs

// The rules of the ops whose definition is in another file.
extern const PlFoldHook if_of_negation, if_yields_alike;
extern const PlPattern merge_adjacent_ifs, merge_nested_ifs, propagate_if_condition, if_to_select,
    drop_empty_else, inline_taken_branch;
extern const PlPattern while_forwards_condition, while_repeats_comparison, align_while_arguments,
    sink_if_into_while_body;
extern const PlPattern forall_of_casts, forall_constant_bounds, drop_idle_forall_outputs,
    drop_trivial_forall_dims, forall_constant_induction_variable;
