// Which rules have been seen at work, going by the remarks of PL_EXPLAIN_FOLDS.
#pragma once

#include "pleat/pleat.h"

enum { MOST_RULES = 512 };

typedef struct Rule {
    const char *op;
    const char *name;
    bool is_exercised;
} Rule;

typedef struct Rules {
    Rule items[MOST_RULES];
    size_t count;
} Rules;

// Each fold, fold trait and pattern of the ops of arith, index and math.
void rules_collect(Rules *rules, PlContext *context);
void rules_note_remark(Rules *rules, const char *remark);
// Names each rule that was never seen, and says whether there is none.
bool rules_are_exercised(const Rules *rules);
