// Shows that `canonicalize` refines one case: wherever the case is defined and not poison, the
// result is too, and has its value. What counts are the results of the case's last op.
//
// An argument's name says what it is. %c, %d and %e become each constant in turn, poison included.
// %all is a constant vector that holds each value of its element type. Any other is a variable.
#pragma once

#include "rules.h"

typedef struct Checker {
    PlContext *context;
    PlBuilder *builder;
    PlBuilder *copier; // it has no insertion point
    PlPipeline *pipeline;
    Rules rules;
    uint64_t remark_count;
    uint64_t rewritten_count; // of programs
    uint64_t input_count;
    uint64_t wrong_count; // of cases
} Checker;

void checker_open(Checker *checker);
void checker_close(Checker *checker);
// A CaseFn. It shows an input for which the case goes wrong, if there is one.
void check_case(const char *text, void *checker);
