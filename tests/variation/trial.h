// Trials: one program, taken through one pipeline, and compared with what it was.
#pragma once

#include "program.h"

typedef struct Trial {
    PlContext *context;
    const char *text;
    const char *pipeline;
    uint64_t seed;   // of the inputs
    char *rules;     // that have fired: a line for each, with its name and its op
    char *finding;   // null if there is none
    bool is_telling; // it compared behaviours that could have differed
} Trial;

// Runs passes, and notes the rules that fire. False if they refuse the module, or leave it invalid,
// which is a finding.
bool run_passes(Trial *trial, PlOp *module, const char *pipeline);
// Whether a defined run has observed anything but poison, or had no call to.
bool tells_something(const Trial *trial, const Behaviour *behaviour);

// Evaluates the entry before and after the pipeline.
void try_by_evaluating(Trial *trial);
// Evaluates it before, and compiles and runs it after. `runtime` is the path of runtime.c's
// library.
void try_by_compiling(Trial *trial, const char *runtime);
