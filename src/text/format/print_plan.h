// A format, laid out for printing: a flat list of steps, with all its spacing worked out.
#pragma once

#include "text/format/element.h"

typedef enum PrintStepKind {
    STEP_TEXT,
    // The commonest elements: one thing whose place in the op, `index`, is fixed.
    STEP_OPERAND,
    STEP_OPERAND_TYPE,
    STEP_RESULT_TYPE,
    STEP_ELEMENT, // any other
    // These may go on at the step numbered `index`.
    STEP_SKIP,
    STEP_SKIP_IF_ABSENT,
    STEP_SKIP_IF_PRESENT,
} PrintStepKind;

typedef struct PrintStep {
    Str text; // padded, and printed first
    const Element *element;
    PrintStepKind kind;
    uint32_t index;
} PrintStep;

struct PrintPlan {
    VEC(PrintStep) steps;
    uint64_t spelled_properties; // as in the format
};

// Makes `info->print_plan`. Null after an error in the format.
const PrintPlan *print_plan_create(OpInfo *info);

static inline const PrintPlan *print_plan_of(OpInfo *info) {
    const PrintPlan *plan = atomic_load_explicit(&info->print_plan, memory_order_acquire);
    return LIKELY(plan) ? plan : print_plan_create(info);
}

// Whether the element is the type of one value that can only be of one dialect's kind, so that it
// is written without its `!dialect.name`.
bool is_stripped_type(const Signature *signature, const Element *element);
