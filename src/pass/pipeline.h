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
    // The module of the last translation, or null. Erasing it takes time, which a program that is
    // about to end need not spend.
    PlOp *leftover;
};

// An empty pipeline for any op, in lasting memory.
PlPipeline *pipeline_create(void);
void pipeline_destroy(PlPipeline *pipeline);
void pipeline_erase_leftover(PlPipeline *pipeline);
// `name` is that of an isolated op, or "any". Reports an error, and returns false, if it is not.
bool pipeline_set_anchor(PlPipeline *pipeline, Str name);
// Appends the steps of `canonicalize{top-down=false},func.func(cse)`. After an error the pipeline
// is as it was.
bool pipeline_add(PlPipeline *pipeline, Str text);
// The name of its op, with its steps in brackets. It is in scratch memory.
Str pipeline_text(const PlPipeline *pipeline);
// Runs the steps on the op. Several threads may run one pipeline at once.
bool pipeline_run(const PlPipeline *pipeline, PlOp *op);

// Whether it can run on the op. Reports an error if not.
bool pipeline_fits(const PlPipeline *pipeline, PlOp *op);
// Whether an observer sees its passes or their rules.
bool pipeline_is_watched(const PlPipeline *pipeline);

// What the first task on each of an op's isolated children does besides its steps.
typedef struct ChildHooks {
    bool (*before_steps)(PlOp *child, void *data);
    // It is called only if that task has taken the child through the whole pipeline.
    void (*after_last_step)(PlOp *child, void *data);
    void *data;
} ChildHooks;

// The same as pipeline_run, for an op that the pipeline fits. `hooks` may be null.
bool pipeline_run_with(const PlPipeline *pipeline, PlOp *op, const ChildHooks *hooks);
