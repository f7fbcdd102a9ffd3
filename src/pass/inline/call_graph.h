// The callable ops of a module: who calls whom, and how many references keep each alive.
#pragma once

#include "ir/op.h"

typedef struct Function Function;
typedef LIST(Function *) Functions;

typedef struct Reference {
    Function *to;
    int64_t count; // negative if it takes back an earlier one
} Reference;

// A callable op with a body.
struct Function {
    PlOp *op;
    Functions callees; // each once, as they were when the graph was made; nested functions too
    bool calls_itself;
    bool has_nested_functions;
    bool is_discardable; // it may go once nothing refers to it
    bool is_dead;
    bool needs_recount; // its body has changed in unknown ways
    uint64_t size;      // the ops in it, as of the last count, and those inlined since
    uint32_t height;    // of the chain of functions with one reference each that ends in it
    int64_t reference_count;
    VEC(Reference) references; // what it adds to the counts of others

    // For finding the components.
    Function *last_caller;
    uint32_t number, lowest_reached, next_callee;
    bool is_in_component;
};

typedef struct CallGraph {
    Functions functions; // parents first
    Map by_op;
} CallGraph;

typedef LIST(Functions) Components;

// All but the lists of references is in scratch memory.
CallGraph call_graph_create(PlOp *root);
void call_graph_free(CallGraph *graph);
// The groups of functions that call each other, callees before callers.
Components call_graph_components(const CallGraph *graph);
// The function that a call enters, or null.
Function *called_function(const CallGraph *graph, PlOp *call);

void add_reference(Function *from, Function *to, int64_t count);
// `to` has taken in the body of `from`.
void copy_references(const Function *from, Function *to);
void drop_references(Function *function);
// Does nothing unless the function needs it.
void recount_references(const CallGraph *graph, Function *function);
