// The state of a run, and what the meaning of an op is written with.
#pragma once

#include "data.h"
#include "meaning.h"

typedef struct Machine {
    Behaviour *behaviour;
    Inputs inputs;
    bool is_specifying;
    int64_t vscale;
    int64_t usual_size; // that most dynamic sizes have in this run
    uint64_t event_count;
    bool may_reorder;     // the op that is running leaves the order of its sums open
    const Data *mask;     // of the vector.mask around that op, or null
    const Data *passthru; // of that vector.mask, or null
    Dims point;           // of the innermost linalg op
} Machine;

extern Machine machine;

// Ends the run.
_Noreturn void stop(Ending ending, const char *reason);
// The behaviour is undefined unless the condition holds.
void require(bool condition, const char *otherwise);
void count_step(void);
// Gives a stride or an offset, unless it is too large to compute addresses with.
int64_t moderate(int64_t number);

// Zeroed memory that lasts until the run ends.
void *allocate(size_t size);
#define NEW(Item, count) ((Item *)allocate(sizeof(Item) * (size_t)(count)))
// A place to keep something for a key until the run ends. It starts as null.
void **remembered(const void *key);

// Calls `start` with a new machine, and comes back when the run ends.
void run_machine(Machine settings, void (*start)(void *data), void *data);

// Running regions

Data *data_of(PlValue *value);
Datas operands_of(PlOp *op);
// Gives the operands of the terminator that leaves the region.
Datas run_region(PlRegion *region, Datas arguments);
// The same for a region that frees the stack memory which it allocates.
Datas run_scope(PlRegion *region, Datas arguments);
Datas call_function(PlOp *function, Datas arguments);
PlOp *terminator_of(PlRegion *region);
// Checks the data against the static sizes and strides of a type.
Data *conformed(Data *data, PlType *type);

// Running ops

// One run of one op, which takes its operands in order.
typedef struct Run {
    PlOp *op;
    size_t taken;
    size_t given;
    PlBlock *successor; // that a branch takes
    Datas forwarded;    // to it
} Run;

typedef struct Semantics {
    const char *names; // of the ops, each between spaces
    void (*run)(Run *run);
} Semantics;

// Each ends with a row of zeros.
extern const Semantics control_ops[], scf_ops[], affine_ops[], shaped_ops[], tensor_ops[],
    memref_ops[], bufferization_ops[], vector_lane_ops[], vector_memory_ops[],
    vector_reduction_ops[], linalg_ops[], winograd_ops[], llvm_ops[];

void run_elementwise(Run *run, const Meaning *meaning);
void run_structured(Run *run);
// One step of an op with this name and no flags.
Value compute(const char *name, Type result, Value a, Value b);
Value compute_with(const char *name, Flags flags, Type result, Value a, Value b);
// What is computed from a value that a specification leaves open is poison.
Value settled(Value value);

// Operands, attributes and results

bool is_op(const Run *run, const char *name);
int operands_left(const Run *run);
// Any operand; an array or a memref, which must not be poison as a whole; and a scalar.
Data *take_any(Run *run);
Data *take(Run *run);
Value take_value(Run *run);
Datas take_datas(Run *run, int count);
Datas take_rest(Run *run);
// An integer that the op relies on, so that poison is undefined behaviour.
int64_t number_of(Value value);
int64_t take_number(Run *run);
Dims take_numbers(Run *run, int count);
// The numbers with an operand in the place of each PL_DYNAMIC.
Dims take_mixed(Run *run, Dims numbers);
// How many operands the op has in one of its groups.
int group_size(const Run *run, int group);

int64_t number_attr(const Run *run, const char *name);
// A dense array, an array or a dense constant of integers. It is empty if the op has none.
Dims numbers_in(PlAttr *attr);
Dims numbers_attr(const Run *run, const char *name);
// Lasts until the run ends.
const char *attr_text(PlAttr *attr);

// Of the next result.
PlType *result_type(const Run *run);
Data *new_result(const Run *run);
void give(Run *run, Data *result);
void give_all(Run *run, Datas results);
void define(PlValue *value, Data *data);
