// Pipelines of passes: reading and writing their text, and running them.
#pragma once

#include "pass/pass.h"
#include "pleat/pass.h"

// Either a pass, or a pipeline for the isolated ops that stand directly in the current one.
typedef struct Step {
    PlPass pass;
    PlPipeline *nested;
    bool is_built_in;
    uint64_t repeat_bit; // see settled.h
} Step;

struct PlPipeline {
    PlContext *context;
    OpInfo *anchor; // null for any op
    VEC(Step) steps;
    bool verify_each;
    PlPassObserverFn observer; // or null
    void *observer_data;
};

// An empty pipeline for any op, in lasting memory.
PlPipeline *pipeline_create(void);
void pipeline_destroy(PlPipeline *pipeline);
// `name` is that of an isolated op, or "any". Reports an error, and returns false, if it is not.
bool pipeline_set_anchor(PlPipeline *pipeline, Str name);
// Appends the steps of `canonicalize{top-down=false},func.func(cse)`. After an error the pipeline
// is as it was.
bool pipeline_add(PlPipeline *pipeline, Str text);
// The name of its op, with its steps in brackets. It is in scratch memory.
Str pipeline_text(const PlPipeline *pipeline);
// Runs the steps on the op. Several threads may run one pipeline at once.
bool pipeline_run(const PlPipeline *pipeline, PlOp *op);
