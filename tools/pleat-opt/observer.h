// Watching passes: the IR before and after each, the time that each takes, and the rules that
// apply.
#pragma once

#include "flags.h"
#include "reporter.h"
#include "statistics.h"

typedef struct Timer Timer;

typedef struct Rewrite {
    uint64_t number; // 0 if there has been none
    const char *rule, *op_name;
    PlLocation location;
} Rewrite;

typedef struct Observer {
    const Flags *flags;
    PlPrintOptions print_options;
    bool watches_passes;
    Timer *timers;
    size_t timer_count;
    double lap_start;
    // A pass that has begun and not ended, with its op; or null.
    const PlPassDef *running_pass;
    PlOp *running_on;
    Statistics statistics;
    Rewrite last_rewrite;
} Observer;

// Makes it observe the pipeline and the rules, if a flag asks for that. Returns false after an
// error.
bool observer_attach(Observer *observer, PlContext *context, PlPipeline *pipeline);
// Adds the time since the last lap to the named timer, or, for null, to none.
void observer_lap(Observer *observer, const char *name);
// For when the pipeline has failed, and its op is still there.
void observer_note_failure(Observer *observer);
// Shows the reports that flags ask for.
void observer_finish(Observer *observer, Reporter *reporter);
