// Functions are bufferized before their callers, which read a summary of each.
#include "dialect/func/ops.h"
#include "ir/linkage.h"
#include "transform/bufferize/analysis.h"

typedef struct ArgumentSummary {
    bool is_read, is_written;
    Ints results; // those that may share its buffer
} ArgumentSummary;

typedef struct ResultSummary {
    bool is_read_only;
    uint32_t twin;       // another that may share its buffer, or itself
    uint32_t equivalent; // the argument whose buffer it is sure to be, or NOT_FOUND
} ResultSummary;

typedef struct Summary {
    ArgumentSummary *arguments;
    ResultSummary *results;
} Summary;

PlAttr *argument_attr(PlOp *function, uint32_t index, const char *name) {
    PlAttr *all = op_property(function, FUNC_ARGUMENT_ATTRS);
    return all ? dictionary_get(all->elements.items[index], str(name)) : NULL;
}

static Ops returns_of(PlOp *function) {
    Ops returns = {0};
    FOR_EACH_BLOCK (block, op_region(function, 0)) {
        if (op_is(block->last_op, &func_return))
            list_push(&returns, block->last_op);
    }
    return returns;
}

// Summaries

static uint32_t first_twin(const ResultSummary *results, uint32_t index) {
    while (results[index].twin != index)
        index = results[index].twin;
    return index;
}

static void make_twins(ResultSummary *results, uint32_t a, uint32_t b) {
    a = first_twin(results, a);
    b = first_twin(results, b);
    results[MAX(a, b)].twin = MIN(a, b);
}

static uint32_t equivalent_argument(const Tensor *tensor, PlOp *function) {
    PlValue *value = tensor->equivalent->value;
    return !value_op(value) && value_block(value) == op_body(function, 0) ? value->index
                                                                          : NOT_FOUND;
}

// `returned` gets, for each family, one result that it is returned as.
static void summarize_return(Summary *summary, const Site *site, bool is_first, Map *returned) {
    for (uint32_t i = 0; i < site->uses.count; i++) {
        const TensorUse *use = site->uses.items[i];
        ResultSummary *result = &summary->results[use->index];
        uint32_t equivalent = equivalent_argument(use->tensor, op_parent(site->op));
        result->equivalent = is_first || result->equivalent == equivalent ? equivalent : NOT_FOUND;
        const Family *family = family_of(use->tensor);
        result->is_read_only |= family->read_only != NULL;
        if (map_add(returned, family))
            map_entry(returned, family)->number = use->index;
        make_twins(summary->results, use->index, (uint32_t)map_find(returned, family)->number);
    }
}

static void summarize_argument(Summary *summary, Tensor *argument, const Map *returned) {
    const Family *family = family_of(argument);
    ArgumentSummary *own = &summary->arguments[argument->value->index];
    *own = (ArgumentSummary){argument->is_read, family->writes != NULL};
    const MapEntry *result = map_find(returned, family);
    if (result)
        list_push(&own->results, (int64_t)result->number);
}

void summarize_function(Bufferizer *bufferizer, const Analysis *analysis, PlOp *function) {
    PlType *type = func_type(function);
    Summary *summary = SCRATCH(Summary, 1);
    *summary = (Summary){SCRATCH(ArgumentSummary, type->inputs.count),
                         SCRATCH(ResultSummary, type->results.count)};
    for (uint32_t i = 0; i < type->results.count; i++)
        summary->results[i] = (ResultSummary){.twin = i, .equivalent = NOT_FOUND};
    Ops returns = returns_of(function);
    Map returned = {0};
    for (uint32_t i = 0; i < returns.count; i++)
        summarize_return(summary, site_of(analysis, returns.items[i]), i == 0, &returned);
    for (uint32_t i = 0; i < type->inputs.count; i++) {
        Tensor *argument = tensor_of(analysis, block_argument(op_body(function, 0), i));
        if (argument)
            summarize_argument(summary, argument, &returned);
    }
    map_put(&bufferizer->summaries, function, summary);
}

// Signatures

PlType *boundary_type(const Bufferizer *bufferizer, PlOp *function, PlType *type) {
    if (!type_is_tensor(type))
        return type;
    return default_buffer_type(bufferizer, function, type, bufferizer->options.boundary_layout);
}

static PlType *argument_type(const Bufferizer *bufferizer, PlOp *function, uint32_t index) {
    PlType *declared = func_type(function)->inputs.items[index];
    PlType *type = boundary_type(bufferizer, function, declared);
    PlAttr *layout = argument_attr(function, index, BUFFER_LAYOUT);
    if (!type || !layout || declared->kind != TYPE_TENSOR)
        return type;
    type = type_memref(type->shape, type->element, layout, type->memory_space);
    const char *fault = type_check(type);
    if (fault)
        op_error(function, "has a wrong buffer layout for argument %u: %s", index, fault);
    return fault ? NULL : type;
}

// Null after an error.
static PlType *bufferized_signature(const Bufferizer *bufferizer, PlOp *function) {
    Types inputs = func_type(function)->inputs, results = func_type(function)->results;
    for (uint32_t i = 0; i < inputs.count; i++)
        list_set(&inputs, i, argument_type(bufferizer, function, i));
    for (uint32_t i = 0; i < results.count; i++)
        list_set(&results, i, boundary_type(bufferizer, function, results.items[i]));
    if (list_contains(inputs, NULL) || list_contains(results, NULL))
        return NULL;
    return type_function(inputs, results);
}

// func and return

static Origin argument_origin(const Analysis *analysis UNUSED, PlOp *op, PlValue *value) {
    PlAttr *is_writable = argument_attr(op, value->index, WRITABLE);
    return (Origin){.is_read_only = is_writable && !attr_is_true(is_writable)};
}

static PlType *function_value_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    return argument_type(bufferizer, op, value->index);
}

static bool rewrite_function(Bufferizer *bufferizer, PlBuilder *builder UNUSED, PlOp *op) {
    if (op_body(op, 0))
        retype_arguments(bufferizer, op_body(op, 0));
    return true;
}

static Access return_access(const Analysis *analysis UNUSED, PlOp *op UNUSED,
                            uint32_t operand UNUSED) {
    return (Access){.reads = true, .is_pinned = true};
}

static PlValue *without_cast(PlValue *buffer) {
    PlOp *cast = defining_op(buffer, &memref_cast);
    return cast ? op_operand(cast, MEMREF_SOURCE) : buffer;
}

// Takes the last cast off a result, if that leaves the same type at each return. Gives its type.
static PlType *infer_result_type(Ops returns, uint32_t index) {
    PlType *type = without_cast(op_operand(returns.items[0], index))->type;
    for (uint32_t i = 1; i < returns.count; i++) {
        if (without_cast(op_operand(returns.items[i], index))->type != type)
            return op_operand_type(returns.items[0], index);
    }
    for (uint32_t i = 0; i < returns.count; i++)
        op_set_operand(returns.items[i], index, without_cast(op_operand(returns.items[i], index)));
    return type;
}

static bool return_buffers(Bufferizer *bufferizer, Ops returns, uint32_t index, PlType *type) {
    for (uint32_t i = 0; i < returns.count; i++) {
        PlOp *op = returns.items[i];
        PlBuilder builder = builder_before(op);
        PlValue *buffer =
            build_buffer_as(bufferizer, &builder, operand_buffer(bufferizer, op, index), type);
        if (!buffer)
            return false;
        op_set_operand(op, index, buffer);
    }
    return true;
}

bool finish_function(Bufferizer *bufferizer, PlOp *function) {
    PlType *signature = bufferized_signature(bufferizer, function);
    if (!signature)
        return false;
    Ops returns = returns_of(function);
    bool infers = bufferizer->options.boundary_layout == LAYOUT_INFERRED &&
                  !map_contains(&bufferizer->fixed_signatures, function) &&
                  !symbol_may_be_replaced(function);
    Types results = signature->results;
    for (uint32_t i = 0; i < results.count; i++) {
        if (!type_is_tensor(func_type(function)->results.items[i]))
            continue;
        if (!return_buffers(bufferizer, returns, i, results.items[i]))
            return false;
        if (infers && returns.count > 0)
            list_set(&results, i, infer_result_type(returns, i));
    }
    op_set_property(function, FUNC_TYPE, attr_type(type_function(signature->inputs, results)));
    return true;
}

void drop_bufferization_attrs(PlOp *function) {
    PlAttr *old = op_property(function, FUNC_ARGUMENT_ATTRS),
           *none = attr_dictionary((NamedAttrs){0});
    Attrs kept = {0};
    bool keeps_any = false;
    for (uint32_t i = 0; old && i < old->elements.count; i++) {
        PlAttr *attrs = dictionary_with(old->elements.items[i], str(BUFFER_LAYOUT), NULL);
        attrs = dictionary_with(attrs, str(WRITABLE), NULL);
        list_push(&kept, attrs ? attrs : none);
        keeps_any |= list_last(kept) != none;
    }
    op_set_property(function, FUNC_ARGUMENT_ATTRS, keeps_any ? attr_array(kept) : NULL);
}

// Calls. The function value of an indirect one has its final type already.

static PlOp *callee_of(PlOp *call) {
    return symbol_resolve(call, op_property(call, CALL_CALLEE));
}

// Null if the callee's body is not known, or not analyzed yet.
static const Summary *summary_for(const Analysis *analysis, PlOp *call) {
    PlOp *target = call_target(call);
    return target ? map_get(&analysis->bufferizer->summaries, target) : NULL;
}

static Access unknown_call_access(const Analysis *analysis UNUSED, PlOp *op,
                                  uint32_t operand UNUSED) {
    Access access = {.reads = true, .writes = true, .holds = true};
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_tensor(op_result(op, i)->type))
            list_push(&access.aliases, op_result(op, i));
    }
    return access;
}

static Access call_access(const Analysis *analysis, PlOp *op, uint32_t operand) {
    const Summary *summary = summary_for(analysis, op);
    Access access = summary ? (Access){.holds = true} : unknown_call_access(analysis, op, operand);
    if (summary) {
        const ArgumentSummary *argument = &summary->arguments[operand];
        access.reads = argument->is_read;
        access.writes = argument->is_written;
        for (uint32_t i = 0; i < argument->results.count; i++) {
            uint32_t result = (uint32_t)argument->results.items[i];
            list_push(&access.aliases, op_result(op, result));
            access.is_whole = summary->results[result].equivalent == operand;
        }
    }
    PlAttr *stated = argument_attr(callee_of(op), operand, "bufferization.access");
    if (stated) {
        access.reads = str_starts_with(stated->string, str("read"));
        access.writes = str_is(stated->string, "write") || str_is(stated->string, "read-write");
    }
    return access;
}

// A function that is not analyzed yet may return a constant.
static Origin call_origin(const Analysis *analysis, PlOp *op, PlValue *value) {
    const Summary *summary = summary_for(analysis, op);
    if (!summary)
        return (Origin){.is_read_only = op_body(callee_of(op), 0) != NULL};
    const ResultSummary *result = &summary->results[value->index];
    return (Origin){.is_read_only = result->is_read_only, .twin = op_result(op, result->twin)};
}

static PlType *returned_type(const Bufferizer *bufferizer, PlOp *call, uint32_t index) {
    if (op_is(call, &func_call_indirect))
        return op_operand_type(call, 0)->results.items[index];
    PlOp *callee = callee_of(call);
    return boundary_type(bufferizer, callee, func_type(callee)->results.items[index]);
}

static PlType *passed_type(const Bufferizer *bufferizer, PlOp *call, uint32_t operand) {
    return op_is(call, &func_call_indirect) ? op_operand_type(call, 0)->inputs.items[operand - 1]
                                            : argument_type(bufferizer, callee_of(call), operand);
}

// The callee's inferred type may know more or less of the shape than the tensor does.
static PlType *call_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    PlType *returned = returned_type(bufferizer, op, value->index);
    return returned ? cast_buffer_type(returned, value->type) : NULL;
}

static void receive_buffer(Bufferizer *bufferizer, PlBuilder *builder, PlValue *result) {
    PlType *tensor = result->type, *wanted = buffer_type(bufferizer, result);
    value_set_type(result, returned_type(bufferizer, value_op(result), result->index));
    PlValue *buffer = build_cast_if_needed(builder, result, wanted);
    PlValue *bridge = build_bridge(bufferizer, builder, buffer, tensor);
    value_replace_uses_except(result, bridge, value_op(buffer == result ? bridge : buffer));
}

static bool check_call(Analysis *analysis, PlOp *op) {
    return op_contains(analysis->bufferizer->root, callee_of(op)) ||
           op_error(op, "needs its callee bufferized, so the pass must run on the module");
}

static bool rewrite_call(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!type_is_tensor(op_operand_type(op, i)))
            continue;
        PlType *type = passed_type(bufferizer, op, i);
        PlValue *buffer = operand_buffer(bufferizer, op, i);
        buffer = type ? build_buffer_as(bufferizer, builder, buffer, type) : NULL;
        if (!buffer)
            return false;
        op_set_operand(op, i, buffer);
    }
    PlBuilder after = builder_after(op);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_tensor(op_result(op, i)->type))
            receive_buffer(bufferizer, &after, op_result(op, i));
    }
    return true;
}

const Attachment func_buffer_methods[] = {
    {&func_func, &(const BufferMethods){.origin = argument_origin,
                                        .type = function_value_type,
                                        .rewrite = rewrite_function}},
    {&func_return, &(const BufferMethods){return_access}},
    {&func_call, &(const BufferMethods){call_access, call_origin, check_call, .type = call_type,
                                        .rewrite = rewrite_call}},
    {&func_call_indirect, &(const BufferMethods){unknown_call_access, read_only_origin,
                                                 .type = call_type, .rewrite = rewrite_call}},
    {0},
};
