// The scf dialect: loops and branches that are written as nested regions.
#pragma once

#include "dialect/dialect.h"

#define SCF_OPS(X)            \
    X(scf_condition)          \
    X(scf_execute_region)     \
    X(scf_for)                \
    X(scf_forall)             \
    X(scf_forall_in_parallel) \
    X(scf_if)                 \
    X(scf_index_switch)       \
    X(scf_parallel)           \
    X(scf_reduce)             \
    X(scf_reduce_return)      \
    X(scf_while)              \
    X(scf_yield)

SCF_OPS(DECLARE_OP)
extern const PlDialectDef scf_dialect;

// Operand groups
enum { SCF_FOR_LOWER, SCF_FOR_UPPER, SCF_FOR_STEP, SCF_FOR_INITS };
// Of scf.parallel and scf.forall. The first three are also scf.forall's static lists.
enum { SCF_LOWERS, SCF_UPPERS, SCF_STEPS, SCF_INITS };
// Of scf.if and scf.condition; scf.index_switch has its selector first too.
enum { SCF_CONDITION, SCF_FORWARDED };

// Properties
enum { SCF_FOR_IS_UNSIGNED };
enum { SCF_FORALL_MAPPING = SCF_STEPS + 1 };
enum { SCF_SWITCH_CASES };
enum { SCF_NO_INLINE };

// Regions
enum { SCF_BODY };
enum { SCF_THEN, SCF_ELSE };
enum { SCF_BEFORE, SCF_AFTER };
enum { SCF_DEFAULT, SCF_FIRST_CASE };

extern PlInterfaceKey parallel_update_key;

// The terminator of a region that has one block.
static inline PlOp *scf_terminator(PlOp *op, uint32_t region) {
    return op_body(op, region)->last_op;
}

// Inserts at the end of a region's block, before its terminator if it has one.
PlBuilder scf_body_builder(PlOp *op, uint32_t region);

// The builders give each region a block with its arguments. The blocks of an op without results get
// their terminator; the caller ends the others.
PlOp *scf_build_for(PlBuilder *builder, PlValue *lower, PlValue *upper, PlValue *step,
                    Values inits);
PlOp *scf_build_if(PlBuilder *builder, Types types, PlValue *condition, bool has_else);
PlOp *scf_build_parallel(PlBuilder *builder, Values lowers, Values uppers, Values steps,
                         Values inits);
PlOp *scf_build_yield(PlBuilder *builder, Values values);
// Each region gets a block with two arguments, for the caller to fill and end.
PlOp *scf_build_reduce(PlBuilder *builder, Values values);

// SCF_LOWERS, SCF_UPPERS or SCF_STEPS of an scf.forall.
Mixeds scf_forall_bounds(PlOp *forall, uint32_t group);

// Moves the ops of a block to just before `op`, and gives the operands of its erased terminator.
Values scf_inline_block(PlBlock *block, PlOp *op, Values arguments);
// Replaces an scf.execute_region with its blocks, and branches into and out of them. Its block
// has been split just before it, and `head` is the first half.
void scf_dissolve_region(PlOp *op, PlBlock *head);

// Whether the variable of an scf.for is known never to step beyond the upper bound.
bool scf_for_stops_at_bound(const PlOp *loop);
