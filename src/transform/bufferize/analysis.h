// Deciding which operands an op may use in place.
//
// Tensors that may share a buffer form a family. Each starts alone. An operand goes in place if its
// family can take in the op's aliases, and the op's write, without a conflict: a write that may run
// between the definition of some elements and a read of them. Otherwise the op gets a copy.
//
// Ops are numbered, so each read has an interval outside which no write can harm it. A merge looks
// up the reads and writes of the smaller family in the interval sets of the larger.
#pragma once

#include "transform/bufferize/intervals.h"
#include "transform/bufferize/methods.h"

typedef struct Tensor Tensor;
typedef struct TensorUse TensorUse;
typedef LIST(TensorUse *) TensorUses;

// An op of the unit.
typedef struct Site {
    PlOp *op;
    struct Site *parent;          // null for the unit itself
    uint32_t first, last;         // its number, and that of the last op inside it
    const BufferMethods *methods; // or null
    PlOp *parallel;               // the nearest parallel loop around it, or null
    TensorUses uses;
} Site;

typedef LIST(Site *) Sites;

// A read, a write or a hold, in the sets of a family.
typedef struct Event {
    Interval interval;
    TensorUse *use;
    bool is_hold;
} Event;

typedef enum CopyReason {
    NO_COPY,
    COPY_OF_READ_ONLY,
    COPY_FOR_LATER_READ,
    COPY_FOR_TWO_WRITES,
    COPY_FOR_EACH_THREAD,
    COPY_FOR_NEXT_TRIP,
    COPY_BY_OPTION,
} CopyReason;

typedef struct Conflict {
    CopyReason reason;
    TensorUse *write; // or null
    TensorUse *other; // the read, or the second write; or null
    PlValue *read_only;
} Conflict;

// A tensor operand.
struct TensorUse {
    Site *site;
    uint32_t index;
    Tensor *tensor;
    Access access;
    bool needs_elements; // the op reads them, or an alias that it does not write is read
    bool is_decided;
    Conflict conflict; // why it is not in place
    Event read, write, hold;
};

typedef struct Family {
    Interval *reads, *writes;
    uint32_t size;           // the tensors and events in it
    PlValue *read_only;      // a member that is, or null
    TensorUse *shared_write; // one that the threads of a parallel loop would all make, or null
    // The least and the greatest number of an op that gives a member. An argument counts as given
    // by the first op inside its owner.
    uint32_t first_place, last_place;
    uint32_t argument_count; // the members that are arguments of entry blocks
    bool has_reads;
} Family;

struct Tensor {
    PlValue *value;
    Site *owner; // the op whose result it is, or whose region has it as an argument
    Origin origin;
    TensorUses sources; // the operands that it aliases
    bool is_read;
    // The values that give it its elements, which all dominate it. None if they are undefined.
    Values definitions;
    // The parallel loop in which those, or the undefined tensors behind it, were made; and whether
    // they differ in that.
    PlOp *parallel;
    bool has_mixed_parallels;
    Tensor *whole; // the first of the chain of updates and casts that leads to it
    PlOp *slice;   // the nearest tensor.extract_slice that every way back from it meets, or null

    Tensor *leader; // towards the tensor that holds the family
    Family family;
    Tensor *equivalent; // once all is decided: the first tensor that is sure to have its buffer
};

struct Analysis {
    const Bufferizer *bufferizer;
    const BufferizeOptions *options;
    Sites sites;     // in pre-order, with each block after those that dominate it
    Sites postorder; // those that have tensors
    Map site_of;     // op -> Site
    Map cycle_ends;  // a block that may be in a cycle -> the number of the last op in that
    Map tensor_of;   // value -> Tensor
};

static inline Site *site_of(const Analysis *analysis, const PlOp *op) {
    return map_get(&analysis->site_of, op);
}

static inline Tensor *tensor_of(const Analysis *analysis, const PlValue *value) {
    return map_get(&analysis->tensor_of, value);
}

static inline bool site_contains(const Site *outer, const Site *inner) {
    return outer->first <= inner->first && inner->first <= outer->last;
}

static inline bool use_is_in_place(const TensorUse *use) {
    return use->conflict.reason == NO_COPY;
}

// survey.c

// The ops of a unit, itself first, in the order of `sites`.
Ops unit_ops(PlOp *unit);
// Finds the sites, the tensors and what the ops do with them. False after an error.
bool survey_unit(Analysis *analysis, PlOp *unit);
TensorUse *operand_use(const Analysis *analysis, PlOp *op, uint32_t operand);
// Whether the op may run a region more than once.
bool op_repeats(const PlOp *op);

// conflict.c

// Sets the interval of a read.
void place_read(const Analysis *analysis, TensorUse *use);
bool write_harms_read(const Analysis *analysis, const TensorUse *write, const TensorUse *read);

// decide.c

Family *family_of(Tensor *tensor);
// Decides on each operand, and lets the ops settle. False after an error.
bool decide_unit(Analysis *analysis, bool copies_before_writes);
bool are_equivalent(const Analysis *analysis, PlValue *a, PlValue *b);
// Records that a loop's result is sure to be the buffer of its init, if that is in place.
void set_equivalent_to_operand(Analysis *analysis, PlValue *result, PlOp *op, uint32_t operand);

// copies.c

// Says why in notes to the last diagnostic.
void note_conflict(const Conflict *conflict);
// Gives each operand that is not in place a bufferization.alloc_tensor. False after an error.
bool insert_copies(Bufferizer *bufferizer, const Analysis *analysis);

// func.c

// Null if the argument has no attribute of this name.
PlAttr *argument_attr(PlOp *function, uint32_t index, const char *name);
// What an argument or a result of this type becomes by default, or null after an error.
PlType *boundary_type(const Bufferizer *bufferizer, PlOp *function, PlType *type);
// Gives each value that is a function on tensors its final type, before anything else changes.
bool retype_function_values(Bufferizer *bufferizer);
// Keeps what callers need to know of an analyzed function.
void summarize_function(Bufferizer *bufferizer, const Analysis *analysis, PlOp *function);
// Gives a rewritten function the result types that it returns.
bool finish_function(Bufferizer *bufferizer, PlOp *function);
// Once its callers are rewritten too.
void drop_bufferization_attrs(PlOp *function);
