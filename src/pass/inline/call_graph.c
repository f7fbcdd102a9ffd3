#include "pass/inline/call_graph.h"

#include "analysis/symbol_uses.h"
#include "ir/flow.h"
#include "ir/walk.h"

static Function *function_of(const CallGraph *graph, const PlOp *op) {
    return op && op_has(op, PL_CALLABLE) ? map_get(&graph->by_op, op) : NULL;
}

Function *called_function(const CallGraph *graph, PlOp *call) {
    return function_of(graph, call_target(call));
}

// Pre-order, without the insides of the functions that are nested in `owner`.
static PlOp *next_own_op(const CallGraph *graph, PlOp *op, const PlOp *owner) {
    return op != owner && function_of(graph, op) ? preorder_skip(op, owner)
                                                 : preorder_next(op, owner);
}

// References

void add_reference(Function *from, Function *to, int64_t count) {
    if (!to->is_discardable)
        return;
    to->reference_count += count;
    if (from)
        vec_push(&from->references, (Reference){to, count});
}

void copy_references(const Function *from, Function *to) {
    for (uint32_t i = 0; i < from->references.count; i++)
        add_reference(to, from->references.items[i].to, from->references.items[i].count);
}

void drop_references(Function *function) {
    while (function->references.count > 0) {
        Reference reference = vec_pop(&function->references);
        reference.to->reference_count -= reference.count;
    }
}

// References from outside every function stay for good.
static void count_references(const CallGraph *graph, PlOp *owner) {
    Function *from = function_of(graph, owner);
    uint64_t size = 0;
    for (PlOp *op = owner; op; op = next_own_op(graph, op, owner)) {
        size += op != owner;
        if (op != owner && function_of(graph, op))
            continue;
        ScratchMark mark = scratch_mark();
        Ops symbols = referenced_symbols(op);
        for (uint32_t i = 0; i < symbols.count; i++) {
            Function *to = function_of(graph, symbols.items[i]);
            if (to)
                add_reference(from, to, 1);
        }
        scratch_release(mark);
    }
    if (from)
        from->size = size;
}

void recount_references(const CallGraph *graph, Function *function) {
    if (!function->needs_recount)
        return;
    function->needs_recount = false;
    drop_references(function);
    count_references(graph, function->op);
}

// The graph

static void find_callees(const CallGraph *graph, Function *caller) {
    for (PlOp *op = op_first_nested(caller->op); op; op = next_own_op(graph, op, caller->op)) {
        Function *callee = op_is_call(op) ? called_function(graph, op) : function_of(graph, op);
        if (!callee || callee->last_caller == caller)
            continue;
        callee->last_caller = caller;
        list_push(&caller->callees, callee);
        caller->calls_itself |= callee == caller;
        caller->has_nested_functions |= op_contains(caller->op, op_parent(callee->op));
    }
}

CallGraph call_graph_create(PlOp *root) {
    CallGraph graph = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (!op_has(op, PL_CALLABLE) || !op_body(op, 0))
            continue;
        Function *function = SCRATCH(Function, 1);
        function->op = op;
        function->is_discardable = symbol_is_hidden(op, root) && op_is_unused(op);
        list_push(&graph.functions, function);
        map_put(&graph.by_op, op, function);
    }
    count_references(&graph, root);
    for (uint32_t i = 0; i < graph.functions.count; i++) {
        find_callees(&graph, graph.functions.items[i]);
        count_references(&graph, graph.functions.items[i]->op);
    }
    return graph;
}

void call_graph_free(CallGraph *graph) {
    for (uint32_t i = 0; i < graph->functions.count; i++)
        vec_free(&graph->functions.items[i]->references);
}

// Components, by Tarjan's method

typedef struct Search {
    Functions path;
    Functions unassigned;
    uint32_t count;
    Components components;
} Search;

static void enter_function(Search *search, Function *function) {
    function->number = function->lowest_reached = ++search->count;
    list_push(&search->path, function);
    list_push(&search->unassigned, function);
}

static void leave_function(Search *search) {
    Function *function = search->path.items[--search->path.count];
    if (function->lowest_reached < function->number) {
        Function *caller = list_last(search->path);
        caller->lowest_reached = MIN(caller->lowest_reached, function->lowest_reached);
        return;
    }
    Functions component = {0};
    while (!function->is_in_component) {
        Function *member = search->unassigned.items[--search->unassigned.count];
        member->is_in_component = true;
        list_push(&component, member);
    }
    list_push(&search->components, component);
}

static void search_from(Search *search, Function *start) {
    enter_function(search, start);
    while (search->path.count > 0) {
        Function *caller = list_last(search->path);
        if (caller->next_callee == caller->callees.count) {
            leave_function(search);
            continue;
        }
        Function *callee = caller->callees.items[caller->next_callee++];
        if (callee->number == 0)
            enter_function(search, callee);
        else if (!callee->is_in_component)
            caller->lowest_reached = MIN(caller->lowest_reached, callee->number);
    }
}

Components call_graph_components(const CallGraph *graph) {
    Search search = {0};
    for (uint32_t i = 0; i < graph->functions.count; i++) {
        if (graph->functions.items[i]->number == 0)
            search_from(&search, graph->functions.items[i]);
    }
    return search.components;
}
