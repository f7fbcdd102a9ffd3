// What the parts of --evaluate-constants share.
#pragma once

#include "ir/builder.h"
#include "transform/evaluate/plan.h"

typedef struct EvaluatePass {
    PlOp *root;
    Bounds bounds;
    // The ops that have run out of steps, which are not tried again.
    Map exhausted;
    bool has_failed; // an error has been reported
} EvaluatePass;

// Runs one op within the bounds, and explains a failure. The caller sets `outer_datum`, if
// anything.
bool evaluate_within_bounds(EvaluatePass *pass, Interpreter *interpreter, PlOp *op, Datum *results);
// Builds the constant for a result of an op, just before it; or gives null. It is a resource if
// `model` is not null, and it can be one.
PlValue *build_result(PlValue *result, const Datum *datum, PlAttr *model);
void explain_growth(const PlOp *op, uint64_t size, uint64_t source_size);
void erase_evaluated(EvaluatePass *pass, PlOp *op);

// Evaluates the plan's tasks, and replaces their results. `stayed` gets the tasks that stay.
void carry_out_plan(EvaluatePass *pass, Plan *plan, Ops *stayed);
// Folds what it can of the ops in `root` that also need unknown values, but for those in `skipped`.
// It looks where a plan does. Returns whether anything changed.
bool fold_parts(EvaluatePass *pass, PlOp *root, const Map *skipped);
