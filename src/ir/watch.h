// Keeping what is outside the IR up to date with it: weak handles, and the builders that users
// hold. Unlike a listener, this works on any number of threads, and for changes that are undone.
//
// An op or a block has one bit that says whether it may be watched. Only then is the context's
// table consulted.
#pragma once

#include "ir/builder.h"

// It starts as {0}, and may not move while it has a target.
typedef struct Watch {
    const void *target;            // an op, a block or an argument; null once that is erased
    PlBuilder *builder;            // the builder whose insertion point this is, or null
    struct Watch *previous, *next; // the others with the same target
} Watch;

// Each of these takes the watch off its old target first. A result is watched through its op.
void watch_op(Watch *watch, PlOp *op);
void watch_block(Watch *watch, PlBlock *block);
void watch_value(Watch *watch, PlValue *value);
void watch_stop(Watch *watch);

// A builder that a hook is given for the length of one call. It needs no watch.
//
//     Loan loan;
//     loan_begin(&loan, &builder);
//     hook(&builder);
//     loan_end(&loan);
struct Loan {
    PlBuilder *builder;
    const Loan *outer;
};

static inline void loan_begin(Loan *loan, PlBuilder *builder) {
    *loan = (Loan){builder, current_worker()->loan};
    current_worker()->loan = loan;
}

static inline void loan_end(const Loan *loan) {
    current_worker()->loan = loan->outer;
}

// The rest is for the code behind change.h.

void watches_step_past(PlOp *op) COLD;
void watches_end(const void *target) COLD;

static inline void builder_step_past(PlBuilder *builder, const PlOp *op) {
    builder->block = op->block;
    builder->before = op->next;
}

static inline void builder_lose_place(PlBuilder *builder) {
    builder->block = NULL;
    builder->before = NULL;
    builder->is_lost = true;
}

// For an op that is about to leave its block for no other.
static inline void builders_step_past(PlOp *op) {
    for (const Loan *loan = current_worker()->loan; loan; loan = loan->outer) {
        if (loan->builder->before == op)
            builder_step_past(loan->builder, op);
    }
    if (UNLIKELY(op->is_watched))
        watches_step_past(op);
}

// These three are for something that is erased, and ignore what is nested in it.

static inline void forget_op(const PlOp *op) {
    for (const Loan *loan = current_worker()->loan; loan; loan = loan->outer) {
        if (UNLIKELY(loan->builder->before == op))
            builder_lose_place(loan->builder);
    }
    if (UNLIKELY(op->is_watched))
        watches_end(op);
}

void forget_block(const PlBlock *block);
void forget_argument(const PlValue *argument);

// The same with all that is nested, for what a journal sets aside instead of freeing it.
void forget_whole_op(PlOp *root);
void forget_whole_block(PlBlock *block);
