// --drop-equivalent-buffer-results and --buffer-results-to-out-params: functions that return fewer
// memrefs.
#include "dialect/func/ops.h"
#include "dialect/memref/ops.h"
#include "ir/linkage.h"
#include "pass/pass.h"

// A function whose uses are all known, and are all calls, and that the linker cannot replace.
typedef struct Callee {
    PlOp *function;
    Ops calls, returns;
    bool has_other_uses;
} Callee;

typedef LIST(Callee *) Callees;

static void note_uses(const Map *by_function, PlOp *op) {
    Attrs references = op_symbol_references(op);
    for (uint32_t i = 0; i < references.count; i++) {
        PlOp *symbol = symbol_resolve(op, references.items[i]);
        Callee *callee = symbol ? map_get(by_function, symbol) : NULL;
        if (callee && op_is(op, &func_call) && references.count == 1)
            list_push(&callee->calls, op);
        else if (callee)
            callee->has_other_uses = true;
    }
}

static Callees find_callees(PlOp *root, bool takes_public) {
    Callees all = {0}, callees = {0};
    Map by_function = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &func_func) && (takes_public || op_visibility(op) != VISIBILITY_PUBLIC) &&
            !symbol_may_be_replaced(op)) {
            list_push(&all, SCRATCH(Callee, 1));
            list_last(all)->function = op;
            map_put(&by_function, op, list_last(all));
        }
    }
    FOR_EACH_NESTED_OP (op, root) {
        note_uses(&by_function, op);
        Callee *callee = op_is(op, &func_return) ? map_get(&by_function, op_parent(op)) : NULL;
        if (callee)
            list_push(&callee->returns, op);
    }
    for (uint32_t i = 0; i < all.count; i++) {
        if (!all.items[i]->has_other_uses)
            list_push(&callees, all.items[i]);
    }
    return callees;
}

// The dictionaries of `count` arguments or results.
static Attrs attrs_of_each(PlOp *op, const char *name, uint32_t count) {
    Attrs attrs = op_attr(op, name) ? list_copy(op_attr(op, name)->elements) : NO_ATTRS;
    list_fill(&attrs, count - attrs.count, attr_dictionary((NamedAttrs){0}));
    return attrs;
}

static void set_attrs_of_each(PlOp *op, const char *name, Attrs attrs) {
    bool has_any = false;
    for (uint32_t i = 0; i < attrs.count; i++)
        has_any |= attrs.items[i]->entries.count > 0;
    op_set_attr(op, str(name), has_any ? attr_array(attrs) : NULL);
}

static void drop_result_attrs(PlOp *op, Bools is_dropped) {
    Attrs attrs = attrs_of_each(op, "res_attrs", is_dropped.count), kept = {0};
    for (uint32_t i = 0; i < attrs.count; i++) {
        if (!is_dropped.items[i])
            list_push(&kept, attrs.items[i]);
    }
    set_attrs_of_each(op, "res_attrs", kept);
}

static Values values_without(Values values, Bools is_dropped) {
    Values kept = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (!is_dropped.items[i])
            list_push(&kept, values.items[i]);
    }
    return kept;
}

static void drop_results(const Callee *callee, Types inputs, Bools is_dropped) {
    Types old = func_type(callee->function)->results, kept = {0};
    for (uint32_t i = 0; i < old.count; i++) {
        if (!is_dropped.items[i])
            list_push(&kept, old.items[i]);
    }
    op_set_property(callee->function, FUNC_TYPE, attr_type(type_function(inputs, kept)));
    drop_result_attrs(callee->function, is_dropped);
    for (uint32_t i = 0; i < callee->returns.count; i++) {
        PlOp *op = callee->returns.items[i];
        op_set_operands(op, values_without(op_operands(op), is_dropped));
    }
}

// `stand_ins` has a value for each dropped result, in order.
static void shorten_call(PlOp *call, Values operands, Bools is_dropped, Values stand_ins) {
    drop_result_attrs(call, is_dropped);
    set_attrs_of_each(call, "arg_attrs", attrs_of_each(call, "arg_attrs", operands.count));
    PlOpState state = state_like(call);
    state.operands = operands;
    state.types = value_types(values_without(op_results(call), is_dropped));
    PlOp *shorter = op_create(&state);
    op_insert(shorter, call->block, call);
    Values results = {0};
    for (uint32_t i = 0, kept = 0; i < is_dropped.count; i++)
        list_push(&results,
                  is_dropped.items[i] ? stand_ins.items[i - kept] : op_result(shorter, kept++));
    op_replace(call, results);
}

// Results that are arguments

// The argument that each return gives as this result, perhaps cast; or NOT_FOUND.
static uint32_t returned_argument(const Callee *callee, uint32_t result) {
    uint32_t argument = NOT_FOUND;
    for (uint32_t i = 0; i < callee->returns.count; i++) {
        PlValue *returned = op_operand(callee->returns.items[i], result), *value = returned;
        while (defining_op(value, &memref_cast) && !op_is_used_early(value_op(value)))
            value = op_operand(value_op(value), MEMREF_SOURCE);
        if (value_op(value) || value_block(value) != op_body(callee->function, 0) ||
            !type_is_memref(value->type) || (i > 0 && value->index != argument) ||
            (value->type != returned->type && !memref_can_cast(value->type, returned->type)))
            return NOT_FOUND;
        argument = value->index;
    }
    return argument;
}

static void drop_equivalent_results(const Callee *callee) {
    PlType *type = func_type(callee->function);
    Bools is_dropped = {0};
    Ints arguments = {0};
    for (uint32_t i = 0; i < type->results.count; i++) {
        list_push(&arguments, returned_argument(callee, i));
        list_push(&is_dropped, list_last(arguments) != NOT_FOUND);
    }
    if (bools_count(is_dropped) == 0)
        return;
    drop_results(callee, type->inputs, is_dropped);
    for (uint32_t i = 0; i < callee->calls.count; i++) {
        PlOp *call = callee->calls.items[i];
        PlBuilder builder = builder_after(call);
        Values stand_ins = {0};
        for (uint32_t j = 0; j < arguments.count; j++) {
            if (is_dropped.items[j])
                list_push(&stand_ins, build_cast_if_needed(
                                          &builder, op_operand(call, (uint32_t)arguments.items[j]),
                                          type->results.items[j]));
        }
        shorten_call(call, op_operands(call), is_dropped, stand_ins);
    }
}

static bool run_dropping(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Callees callees = find_callees(root, false);
    for (uint32_t i = 0; i < callees.count; i++)
        drop_equivalent_results(callees.items[i]);
    return true;
}

const PlPassDef drop_equivalent_results_pass = {
    .version = PL_VERSION,
    .name = "drop-equivalent-buffer-results",
    .summary = "Removes each result of a private function that is one of its memref arguments.",
    .anchor = "builtin.module",
    .run = run_dropping,
};

// Results that become arguments

enum { ADD_RESULT_ATTR, HOIST_STATIC, HOIST_DYNAMIC, MODIFY_PUBLIC };

typedef struct OutParameter {
    PlType *type;
    PlOp *hoisted; // the callee's allocation, which the callers now make; or null
    Ints sizes;    // the arguments that are its dynamic sizes
} OutParameter;

typedef LIST(OutParameter) OutParameters;

// The allocation must run once, and be returned once.
static void find_hoisted(const PlPass *pass, const Callee *callee, uint32_t result,
                         OutParameter *parameter) {
    PlOp *only = callee->returns.count == 1 ? callee->returns.items[0] : NULL;
    PlOp *alloc = only ? defining_op(op_operand(only, result), &memref_alloc) : NULL;
    if (!alloc || !pass_number(pass, alloc->operand_count > 0 ? HOIST_DYNAMIC : HOIST_STATIC) ||
        !block_is_entry(alloc->block) || list_find(op_operands(only), op_value(alloc)) != result)
        return;
    for (uint32_t i = 0; i < alloc->operand_count; i++) {
        if (value_op(op_operand(alloc, i)))
            return;
        list_push(&parameter->sizes, op_operand(alloc, i)->index);
    }
    parameter->hoisted = alloc;
}

static bool callers_can_allocate(const Callee *callee, const OutParameter *parameter) {
    PlType *type = parameter->type;
    if (callee->calls.count == 0)
        return true;
    Layout layout;
    bool is_dense = type_has_rank(type) &&
                    (!type->layout || (memref_layout(type, &layout) && layout.offset == DYNAMIC &&
                                       ints_all_equal(layout.strides, DYNAMIC)));
    if (is_dense && (parameter->hoisted || type_has_static_shape(type)))
        return true;
    return op_error(callee->calls.items[0], "cannot allocate %s for its callee to write to",
                    type_text(type));
}

static void pass_out_parameters(PlOp *call, OutParameters parameters, Bools is_dropped) {
    PlBuilder builder = builder_before(call);
    Values operands = op_operands(call);
    for (uint32_t i = 0; i < parameters.count; i++) {
        const OutParameter *parameter = &parameters.items[i];
        Values sizes = {0};
        for (uint32_t j = 0; parameter->hoisted && j < parameter->sizes.count; j++)
            list_push(&sizes, op_operand(call, (uint32_t)parameter->sizes.items[j]));
        PlType *dense = memref_with_identity_layout(parameter->type, parameter->type->shape);
        PlAttr *alignment =
            parameter->hoisted ? op_property(parameter->hoisted, ALLOC_ALIGNMENT) : NULL;
        PlValue *buffer = BUILD_VALUE(&builder, memref_alloc, .groups = GROUPS(sizes),
                                      .types = TYPES(dense), .properties = ATTRS(alignment));
        list_push(&operands, build_cast_if_needed(&builder, buffer, parameter->type));
    }
    shorten_call(call, operands, is_dropped, list_take_last(operands, parameters.count));
}

static void write_result(const Callee *callee, uint32_t result, const OutParameter *parameter) {
    PlOp *function = callee->function;
    PlValue *argument =
        block_add_argument(op_body(function, 0), parameter->type, function->location);
    if (parameter->hoisted)
        op_replace_with(parameter->hoisted, argument);
    for (uint32_t i = 0; !parameter->hoisted && i < callee->returns.count; i++) {
        PlBuilder builder = builder_before(callee->returns.items[i]);
        BUILD(&builder, memref_copy,
              .operands = VALUES(op_operand(builder.before, result), argument));
    }
}

static void take_out_parameters(const PlPass *pass, const Callee *callee, OutParameters parameters,
                                Bools is_dropped) {
    PlOp *function = callee->function;
    Types inputs = list_copy(func_type(function)->inputs);
    Attrs attrs = attrs_of_each(function, "arg_attrs", inputs.count);
    Attrs of_results = attrs_of_each(function, "res_attrs", is_dropped.count);
    for (uint32_t i = 0, next = 0; i < is_dropped.count; i++) {
        if (!is_dropped.items[i])
            continue;
        list_push(&inputs, parameters.items[next].type);
        list_push(&attrs,
                  pass_number(pass, ADD_RESULT_ATTR)
                      ? dictionary_with(of_results.items[i], str("bufferize.result"), attr_unit())
                      : of_results.items[i]);
        write_result(callee, i, &parameters.items[next++]);
    }
    set_attrs_of_each(function, "arg_attrs", attrs);
    drop_results(callee, inputs, is_dropped);
}

static bool convert_to_out_parameters(const PlPass *pass, const Callee *callee) {
    Types results = func_type(callee->function)->results;
    OutParameters parameters = {0};
    Bools is_dropped = {0};
    for (uint32_t i = 0; i < results.count; i++) {
        list_push(&is_dropped, type_is_memref(results.items[i]));
        if (!list_last(is_dropped))
            continue;
        OutParameter parameter = {results.items[i]};
        find_hoisted(pass, callee, i, &parameter);
        if (!callers_can_allocate(callee, &parameter))
            return false;
        list_push(&parameters, parameter);
    }
    if (parameters.count == 0)
        return true;
    for (uint32_t i = 0; i < callee->calls.count; i++)
        pass_out_parameters(callee->calls.items[i], parameters, is_dropped);
    take_out_parameters(pass, callee, parameters, is_dropped);
    return true;
}

static bool run_out_params(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    Callees callees = find_callees(root, pass_number(pass, MODIFY_PUBLIC));
    for (uint32_t i = 0; i < callees.count; i++) {
        if (op_body(callees.items[i]->function, 0) &&
            !convert_to_out_parameters(pass, callees.items[i]))
            return false;
    }
    return true;
}

const PlPassDef results_to_out_params_pass = {
    .version = PL_VERSION,
    .name = "buffer-results-to-out-params",
    .summary = "Makes a function copy its memref results into buffers that its callers give it.",
    .anchor = "builtin.module",
    .options = PASS_OPTIONS(
        {"add-result-attr", "Marks each new argument with bufferize.result.", "bool", "false"},
        {"hoist-static-allocs",
         "Replaces a returned allocation of static size with the new argument.", "bool", "false"},
        {"hoist-dynamic-allocs",
         "Does the same for an allocation whose dynamic sizes are function arguments.", "bool",
         "false"},
        {"modify-public-functions", "Also changes public functions.", "bool", "false"}),
    .run = run_out_params,
};
