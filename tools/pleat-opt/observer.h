// Watching passes: the IR before and after each, and the time that each takes.
#pragma once

#include "flags.h"

typedef struct Timer Timer;

typedef struct Observer {
    const Flags *flags;
    PlPrintOptions print_options;
    Timer *timers;
    size_t timer_count;
    double lap_start;
} Observer;

// Makes it observe the pipeline, if a flag asks for that.
void observer_attach(Observer *observer, PlPipeline *pipeline);
// Adds the time since the last lap to the named timer, or, for null, to none.
void observer_lap(Observer *observer, const char *name);
// Shows the times, if a flag asks for them.
void observer_finish(Observer *observer);
