// The cf dialect: branches between blocks.
#pragma once

#include "dialect/dialect.h"

#define CF_OPS(X) X(cf_assert) X(cf_br) X(cf_cond_br) X(cf_switch)

CF_OPS(DECLARE_OP)

extern const PlDialectDef cf_dialect;

// Operand groups, successors and properties.
enum { ASSERT_MESSAGE };
enum { COND_BR_CONDITION, COND_BR_TRUE_OPERANDS, COND_BR_FALSE_OPERANDS };
enum { COND_BR_TRUE, COND_BR_FALSE };
enum { COND_BR_WEIGHTS };
enum { SWITCH_FLAG, SWITCH_DEFAULT_OPERANDS, SWITCH_CASE_OPERANDS };
enum { SWITCH_DEFAULT, SWITCH_FIRST_CASE };
enum { SWITCH_CASE_VALUES, SWITCH_CASE_SEGMENTS };

// Where a branch goes, and what it passes there.
typedef struct Jump {
    PlBlock *target;
    Values operands;
} Jump;

typedef struct SwitchCase {
    PlAttr *value; // an integer of the flag's type
    Jump jump;
} SwitchCase;

typedef LIST(SwitchCase) SwitchCases;

PlOp *build_br(PlBuilder *builder, PlBlock *target, Values operands);
PlOp *build_cond_br(PlBuilder *builder, PlValue *condition, Jump if_true, Jump if_false);
PlOp *build_switch(PlBuilder *builder, PlValue *flag, Jump otherwise, SwitchCases cases);

// `weights` is null, or an array<i32> that must have an item for each successor, not all zero.
bool verify_branch_weights(PlOp *op, PlAttr *weights);
