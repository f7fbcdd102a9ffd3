// --one-shot-bufferize. Each unit in turn is analyzed, gets its copies, and is rewritten.
#include "dialect/func/ops.h"
#include "pass/pass.h"
#include "transform/bufferize/analysis.h"

// One unit

static bool any_has_tensors(Ops ops) {
    for (uint32_t i = 0; i < ops.count; i++) {
        if (op_has_tensors(ops.items[i]))
            return true;
    }
    return false;
}

// No order holds among unreachable blocks, so nothing can be decided about them.
static void erase_unreachable_blocks(Ops ops) {
    for (uint32_t i = 0; i < ops.count; i++) {
        for (uint32_t j = 0; j < ops.items[i]->region_count; j++) {
            PlRegion *region = op_region(ops.items[i], j);
            if (region->first_block != region->last_block)
                blocks_erase(region_unreachable_blocks(region));
        }
    }
}

static bool check_ops_are_known(const Analysis *analysis) {
    for (uint32_t i = 0; i < analysis->postorder.count; i++) {
        const Site *site = analysis->postorder.items[i];
        bool is_dead = site->op->result_count > 0 && op_is_dead(site->op);
        if (!site->methods && !op_is_left_out(analysis->options, site->op) && !is_dead)
            return report_unknown_op(site->op);
    }
    return true;
}

// An op may go with the one around it, before its turn.
static void forget_erased(PlOp *op, void *waiting) {
    map_remove(waiting, op);
}

static bool rewrite_ops(Bufferizer *bufferizer, Ops ops) {
    Map waiting = {0};
    for (uint32_t i = 0; i < ops.count; i++) {
        if (op_has_tensors(ops.items[i]))
            map_add(&waiting, ops.items[i]);
    }
    Listener listener = {{.erased = forget_erased, .user_data = &waiting}};
    listener_push(&listener);
    bool succeeded = true;
    for (uint32_t i = 0; succeeded && i < ops.count; i++) {
        PlOp *op = ops.items[i];
        const BufferMethods *methods =
            map_contains(&waiting, op) ? buffer_methods(&bufferizer->options, op) : NULL;
        if (methods && methods->rewrite) {
            PlBuilder builder = builder_for(op);
            succeeded = methods->rewrite(bufferizer, &builder, op);
        }
    }
    listener_pop(&listener);
    return succeeded;
}

static void erase_unused_bridges(Bufferizer *bufferizer) {
    for (uint32_t i = 0; i < bufferizer->bridges.count; i++) {
        if (op_is_unused(bufferizer->bridges.items[i]))
            op_erase(bufferizer->bridges.items[i]);
    }
}

static bool skips_analysis(const BufferizeOptions *options, PlOp *unit) {
    return options->copies_before_writes ||
           (op_is(unit, &func_func) && str_find_item(options->unanalyzed_functions, ',',
                                                     op_symbol_name(unit)->string) != NOT_FOUND);
}

static bool bufferize_unit(Bufferizer *bufferizer, PlOp *unit) {
    const BufferizeOptions *options = &bufferizer->options;
    Ops ops = unit_ops(unit);
    if (!any_has_tensors(ops))
        return true;
    erase_unreachable_blocks(ops);
    bufferizer->types = bufferizer->models = (Map){0};
    bufferizer->bridges = (Ops){0};
    Analysis analysis = {bufferizer, options};
    if (!survey_unit(&analysis, unit) ||
        !(options->allows_unknown_ops || check_ops_are_known(&analysis)) ||
        !decide_unit(&analysis, skips_analysis(options, unit)))
        return false;
    bool has_boundary = op_is(unit, &func_func) && buffer_methods(options, unit);
    if (has_boundary && op_body(unit, 0))
        summarize_function(bufferizer, &analysis, unit);
    if (!insert_copies(bufferizer, &analysis))
        return false;
    ops = unit_ops(unit);
    if (!infer_buffer_types(bufferizer, &analysis, ops) || !rewrite_ops(bufferizer, ops) ||
        (has_boundary && !finish_function(bufferizer, unit)))
        return false;
    erase_unused_bridges(bufferizer);
    return true;
}

// The order of the functions

typedef struct Function {
    PlOp *op;
    uint32_t waits_for; // its calls whose callees have no place in the order yet
    Ints callers;       // one for each call
} Function;

static Ops functions_in(PlOp *root) {
    Ops functions = {0};
    if (op_is(root, &func_func))
        list_push(&functions, root);
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &func_func))
            list_push(&functions, op);
    }
    return functions;
}

static Function *link_calls(Ops ops) {
    Function *functions = SCRATCH(Function, ops.count);
    Map by_op = {0};
    for (uint32_t i = 0; i < ops.count; i++) {
        functions[i].op = ops.items[i];
        map_put(&by_op, ops.items[i], &functions[i]);
    }
    for (uint32_t i = 0; i < ops.count; i++) {
        FOR_EACH_NESTED_OP (op, ops.items[i]) {
            if (!op_is(op, &func_call) || !op_has_tensors(op))
                continue;
            Function *callee = map_get(&by_op, symbol_resolve(op, op_property(op, CALL_CALLEE)));
            if (callee) {
                list_push(&callee->callers, i);
                functions[i].waits_for++;
            }
        }
    }
    return functions;
}

// Callees come first. The functions that wait for a cycle come last, with fixed signatures.
static Ops order_by_calls(Bufferizer *bufferizer, Ops ops) {
    Function *functions = link_calls(ops);
    Ints ready = {0};
    for (uint32_t i = 0; i < ops.count; i++) {
        if (functions[i].waits_for == 0)
            list_push(&ready, i);
    }
    Ops ordered = {0};
    while (ready.count > 0) {
        const Function *function = &functions[ready.items[--ready.count]];
        list_push(&ordered, function->op);
        for (uint32_t i = 0; i < function->callers.count; i++) {
            if (--functions[function->callers.items[i]].waits_for == 0)
                list_push(&ready, function->callers.items[i]);
        }
    }
    for (uint32_t i = 0; i < ops.count; i++) {
        if (functions[i].waits_for > 0) {
            list_push(&ordered, ops.items[i]);
            map_add(&bufferizer->fixed_signatures, ops.items[i]);
        }
    }
    return ordered;
}

// The pass

enum {
    ALLOW_RETURN_ALLOCS,
    ALLOW_UNKNOWN_OPS,
    HEURISTIC,
    ALIGNMENT,
    FUNCTION_BOUNDARIES,
    CHECK_PARALLEL_REGIONS,
    COPY_BEFORE_WRITE,
    DIALECT_FILTER,
    BOUNDARY_LAYOUT,
    MUST_INFER_MEMORY_SPACE,
    UNANALYZED_FUNCTIONS,
    UNKNOWN_LAYOUT,
    USE_ENCODING,
};

static BufferizeOptions read_options(const PlPass *pass) {
    return (BufferizeOptions){
        .crosses_functions = pass_number(pass, FUNCTION_BOUNDARIES),
        .allows_unknown_ops = pass_number(pass, ALLOW_UNKNOWN_OPS),
        .allows_new_buffers_from_loops = pass_number(pass, ALLOW_RETURN_ALLOCS),
        .checks_parallel_regions = pass_number(pass, CHECK_PARALLEL_REGIONS),
        .copies_before_writes = pass_number(pass, COPY_BEFORE_WRITE),
        .must_infer_memory_space = pass_number(pass, MUST_INFER_MEMORY_SPACE),
        .uses_encoding_as_memory_space = pass_number(pass, USE_ENCODING),
        .boundary_layout = (LayoutChoice)pass_number(pass, BOUNDARY_LAYOUT),
        .unknown_layout = (LayoutChoice)pass_number(pass, UNKNOWN_LAYOUT),
        .heuristic = (Heuristic)pass_number(pass, HEURISTIC),
        .alignment = pass_number(pass, ALIGNMENT),
        .dialects = pass_text(pass, DIALECT_FILTER),
        .unanalyzed_functions = pass_text(pass, UNANALYZED_FUNCTIONS),
    };
}

static bool check_options(const BufferizeOptions *options, PlLocation location) {
    if (options->alignment < 0 || (options->alignment & (options->alignment - 1)))
        return error_at(location, "buffer-alignment must be a power of two, or 0");
    if (options->must_infer_memory_space && options->uses_encoding_as_memory_space)
        return error_at(location, "must-infer-memory-space and use-encoding-for-memory-space "
                                  "exclude each other");
    return true;
}

static bool run_one_shot(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    Bufferizer bufferizer = {read_options(pass), root};
    if (!check_options(&bufferizer.options, root->location))
        return false;
    Ops units = functions_in(root);
    if (bufferizer.options.crosses_functions) {
        if (!retype_function_values(&bufferizer))
            return false;
        units = order_by_calls(&bufferizer, units);
    }
    if (!op_is(root, &func_func))
        list_push(&units, root);
    for (uint32_t i = 0; i < units.count; i++) {
        if (!bufferize_unit(&bufferizer, units.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < units.count; i++) {
        if (op_is(units.items[i], &func_func) &&
            buffer_methods(&bufferizer.options, units.items[i]))
            drop_bufferization_attrs(units.items[i]);
    }
    return true;
}

#define LAYOUTS "infer-layout-map|identity-layout-map|fully-dynamic-layout-map"

const PlPassDef one_shot_bufferize_pass = {
    .version = PL_VERSION,
    .name = "one-shot-bufferize",
    .summary = "Turns tensors into memrefs, and copies only where writing in place is unsafe.",
    .options = PASS_OPTIONS(
        {"allow-return-allocs-from-loops",
         "Lets a loop iteration yield a different buffer than it received.", "bool", "false"},
        {"allow-unknown-ops",
         "Leaves an op that cannot be bufferized as it is, instead of failing.", "bool", "false"},
        {"analysis-heuristic", "Which ops get the first chance to work in place.",
         "bottom-up|top-down|bottom-up-from-terminators", "bottom-up"},
        {"buffer-alignment", "The alignment of new buffers in bytes, or 0 for none.", "int", "64"},
        {"bufferize-function-boundaries", "Also turns arguments and results into memrefs.", "bool",
         "false"},
        {"check-parallel-regions",
         "Gives each iteration of a parallel loop its own temporary buffers.", "bool", "true"},
        {"copy-before-write", "Never writes in place.", "bool", "false"},
        {"dialect-filter", "The only dialects to bufferize, with commas between them.", "list", ""},
        {"function-boundary-type-conversion", "The layout of arguments and results.", LAYOUTS,
         "infer-layout-map"},
        {"must-infer-memory-space", "Makes it an error if a buffer gets the default memory space.",
         "bool", "false"},
        {"no-analysis-func-filter",
         "The functions that never write in place, with commas between them.", "list", ""},
        {"unknown-type-conversion", "The layout of the buffer for an unknown op's result.", LAYOUTS,
         "fully-dynamic-layout-map"},
        {"use-encoding-for-memory-space", "Takes a tensor's encoding as its memory space.", "bool",
         "false"}),
    .run = run_one_shot,
};
