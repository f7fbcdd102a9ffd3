// Functions that are printed before the rest of their file, so that their bodies can be freed.
//
// The names of aliases and the numbers of distinct attributes depend on the whole file. So an early
// text has gaps for what may have an alias, and keeps what a rehearsal of the function has found.
#pragma once

#include "text/print/printer.h"

struct EarlyTexts {
    PrintOptions options;
    const PlOp *module; // or null
    Map by_function;
    VEC(struct EarlyText) all;
    atomic_bool has_any;
};

static inline EarlyTexts early_texts_create(PrintOptions options) {
    return (EarlyTexts){options, .by_function = LASTING_MAP};
}

// Makes room for the texts of these members of the module, if they do not depend on each other.
void early_texts_expect(EarlyTexts *texts, PlOp *module, Ops functions);
// Returns whether it has kept the function's text. Threads may print different functions at once.
bool print_early(EarlyTexts *texts, PlOp *function);
void early_texts_clear(EarlyTexts *texts);
