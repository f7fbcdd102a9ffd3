// The interpreter, and what the evaluation of one op is written with. pleat/evaluate.h has the
// contract. A call that returns false has recorded the cause in the interpreter.
//
// An op runs by the first of these that it has: the PL_EVALUATION interface, arithmetic for one
// element, a callee, flows, or folds. A value may be unknown. An op that cannot run for that reason
// is passed over if it has no effects, and its results are unknown too.
#pragma once

#include "evaluate/datum.h"
#include "ir/define/interface.h"

// The op's PL_EVALUATION, or the one that follows from another of its interfaces; or null. It is
// defined with the built-in dialects' methods, in src/transform/evaluate.
const PlEvaluation *op_evaluation(const PlOp *op);

// Defines `const PlEvaluation name`, whose body sees `run`, `op` and `user_data`.
#define EVALUATION(name)                                           \
    static bool name##_run(PlRun *run, PlOp *op, void *user_data); \
    static const PlEvaluation name = {name##_run};                 \
    static bool name##_run(PlRun *run, PlOp *op UNUSED, void *user_data UNUSED)

// Causes that many ops share.
#define OUT_OF_BOUNDS "has an index that is out of bounds"
#define UNWRITTEN "reads an element that nothing has written"
#define SIZES_DIFFER "has operands whose sizes do not agree"
#define NO_RESULT "has no defined result for its operands"

enum {
    // Moving or computing this many elements counts as one step.
    ELEMENTS_PER_STEP = 32,
    // Of calls and regions that run inside each other.
    DEEPEST_EVALUATION = 2000,
};

typedef enum FailureKind {
    FAILURE_NONE,
    FAILURE_UNKNOWN,   // it needs what is not known, or nobody knows how to run it
    FAILURE_UNDEFINED, // it is undefined, or past a limit of the context
    FAILURE_STEPS,
    FAILURE_ERROR, // a hook was wrong, which has been reported
} FailureKind;

typedef struct Failure {
    FailureKind kind;
    PlOp *op;
    char cause[128]; // completes "'name' op ..."
} Failure;

// The values of one call.
typedef struct Frame {
    Map slots; // value -> its index in `data`, plus one
    VEC(Datum) data;
} Frame;

typedef struct Interpreter {
    // Calls are followed only to functions in this op, since other threads may be changing the
    // rest. Null stands for all.
    PlOp *root;
    // No op is passed over.
    bool is_strict;
    uint64_t steps_left;

    Failure failure;
    uint64_t passed_over; // ops
    // The constants that have been read from inside regions, callees and globals: a set, their
    // bytes, and one that is a resource.
    Map inner_constants;
    uint64_t inner_bytes;
    PlAttr *inner_resource;

    Frame *frame;
    // Gives a reference to what the outermost frame does not have; or is null.
    Datum (*outer_datum)(PlRun *run, PlValue *value, void *data);
    void *outer_data;
    Frame *outermost;
    uint32_t depth;
    VEC(Storage *) temporaries; // each holds a reference until the run that made it ends
} Interpreter;

struct PlRun {
    Interpreter *interpreter;
    PlOp *op;
    // The run holds a reference to each.
    Datum *operands, *results;
    // In `fold_part`: what pl_run_ahead does.
    bool (*ahead)(PlRun *run, PlOp *part, PlValue **values);
    void *ahead_data;
};

// Asking

// -1 allows any number of steps.
static inline uint64_t step_budget(int64_t max_steps) {
    return max_steps < 0 ? UINT64_MAX : (uint64_t)max_steps;
}

// Evaluates one op, whose operands come from `outer_datum` or are constants. The caller must
// release the results, which are unknown after a failure.
bool interpret_op(Interpreter *interpreter, PlOp *op, Datum *results);
// The same for a call of a function. `results` gets a constant for each operand of its return.
bool interpret_function(Interpreter *interpreter, PlOp *function, Attrs arguments, Attrs *results);
// Whether there is any way to run ops of this name.
bool op_may_run(PlOp *op);

// Failing. Each gives false.

bool run_fail(PlRun *run, const char *cause);
bool run_give_up(PlRun *run, const char *cause);
// The right one of those for an operand that the op cannot use.
bool run_refuse(PlRun *run, const Datum *datum);

bool run_spend(PlRun *run, uint64_t steps);
// For doing `times` things with each of `count` elements. A DYNAMIC count is too many.
bool run_spend_on_elements(PlRun *run, int64_t count, uint32_t times);

// Reading

// What any value that is in scope holds. It is not retained.
Datum run_value(PlRun *run, PlValue *value);
// A constant from outside the op's operands, such as a global's.
Datum run_read_constant(PlRun *run, PlAttr *constant, PlType *type, const OpInfo *maker);
// A scalar operand becomes an array of rank 0.
bool run_array(PlRun *run, uint32_t operand, Array *array);
bool run_as_array(PlRun *run, const Datum *datum, PlType *type, Array *array);
bool run_int(PlRun *run, uint32_t operand, int64_t *number);
bool run_ints(PlRun *run, Range operands, Ints *numbers);
// `statics`, with the next operand of a group in the place of each DYNAMIC.
bool run_mixed_ints(PlRun *run, Ints statics, uint32_t group, Ints *numbers);
// The run's reference to an operand passes to the caller.
Datum run_take(PlRun *run, uint32_t operand);

// Giving results. The first gives true.

bool run_give(PlRun *run, uint32_t result, Datum datum);
// The only element, if the result is a scalar. It fails if the result's type has another shape.
bool run_give_array(PlRun *run, uint32_t result, const Array *array);

// Control

// The references of `arguments` pass to the region, and the caller gets one to each operand of the
// terminator that leaves it. Those are in scratch memory.
typedef struct Exit {
    PlOp *terminator;
    Datum *operands;
} Exit;

bool run_region(PlRun *run, PlRegion *region, Datum *arguments, Exit *exit);
// One trip of a loop: the region's arguments are `counters` and then `carried`, and its terminator
// gives the next `carried`.
bool run_trip(PlRun *run, PlRegion *region, Ints counters, Datum *carried, uint32_t carried_count);
// Whether a loop should stop because nothing that it carries is known any more. `passed_over` is
// the interpreter's count from before the loop.
bool run_has_lost_track(const PlRun *run, uint64_t passed_over);

// For ops that step through a block by themselves, which they do between these two.
bool run_enter(PlRun *run);

static inline void run_leave(PlRun *run) {
    run->interpreter->depth--;
}

// Takes over the datum's reference.
void run_bind(PlRun *run, PlValue *value, Datum datum);
bool run_nested_op(PlRun *run, PlOp *op);
// The same, with `evaluate` in the place of the op's own methods.
bool run_nested_op_as(PlRun *run, PlOp *op, const PlEvaluation *evaluate);

// The ways to run an op that has no PL_EVALUATION
bool run_call(PlRun *run, PlOp *call);
bool run_flows(PlRun *run, PlOp *op);
bool run_folds(PlRun *run, PlOp *op);

// What a trip, or a point of a grid, has made for itself goes when it ends.
typedef struct RunMark {
    ScratchMark scratch;
    uint32_t temporaries, constants;
} RunMark;

RunMark run_mark(const PlRun *run);
void run_release(PlRun *run, RunMark mark);

// Frames

void frame_free(Frame *frame);
// The operands of an op, each retained. One that is used for the last time leaves its frame, so
// that it can be freed, or written in place.
Datum *run_gather_operands(PlRun *run, PlOp *op);
