// Functions as values. Nobody knows which one a call will get, so all of one type take and give
// buffers of the same types: those of the boundary's layout, with nothing inferred.
#include "dialect/arith/ops.h"
#include "dialect/func/ops.h"
#include "ir/flow.h"
#include "support/stack.h"
#include "transform/bufferize/analysis.h"

typedef struct Retyping {
    Bufferizer *bufferizer;
    Map types; // a function type -> what it becomes
} Retyping;

static PlType *retyped(Retyping *retyping, PlOp *op, PlType *type);

// Null after an error. A function's own tensors are left for its turn to be bufferized.
static PlType *retyped_signature(Retyping *retyping, PlOp *op, PlType *type, bool keeps_tensors) {
    stack_check();
    Types parts = list_copy(type->inputs);
    list_append(&parts, type->results);
    for (uint32_t i = 0; i < parts.count; i++) {
        PlType *part = type_is_tensor(parts.items[i]) && !keeps_tensors
                           ? boundary_type(retyping->bufferizer, op, parts.items[i])
                           : retyped(retyping, op, parts.items[i]);
        if (!part)
            return NULL;
        list_set(&parts, i, part);
    }
    return type_function(list_take(parts, type->inputs.count),
                         list_drop(parts, type->inputs.count));
}

static PlType *retyped(Retyping *retyping, PlOp *op, PlType *type) {
    if (type->kind != TYPE_FUNCTION)
        return type;
    PlType *result = map_get(&retyping->types, type);
    if (!result) {
        result = retyped_signature(retyping, op, type, false);
        map_put(&retyping->types, type, result);
    }
    return result;
}

static bool is_function(const PlValue *value) {
    return value->type->kind == TYPE_FUNCTION;
}

// The functions among its operands, its results and the arguments of its blocks.
static Values function_values_of(PlOp *op) {
    Values functions = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (is_function(op_operand(op, i)))
            list_push(&functions, op_operand(op, i));
    }
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (is_function(op_result(op, i)))
            list_push(&functions, op_result(op, i));
    }
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            for (uint32_t j = 0; j < block->arguments.count; j++) {
                if (is_function(block_argument(block, j)))
                    list_push(&functions, block_argument(block, j));
            }
        }
    }
    return functions;
}

static bool only_hands_on(PlOp *op) {
    PlOp *holder = op_leaves_region(op) ? op_parent(op) : op;
    return op->info->dialect == op_info_of(&func_func)->dialect || op_is(op, &arith_select) ||
           op_is_branch(op) || holder->info->def->flows;
}

static bool fix_signature(Bufferizer *bufferizer, PlOp *constant) {
    PlOp *function = symbol_resolve(constant, op_property(constant, FUNC_CONSTANT_SYMBOL));
    if (!op_contains(bufferizer->root, function))
        return op_error(constant,
                        "needs its function bufferized, so the pass must run on the module");
    for (uint32_t i = 0; i < func_type(function)->inputs.count; i++) {
        if (argument_attr(function, i, BUFFER_LAYOUT))
            return op_error(constant, "names a function with a " BUFFER_LAYOUT
                                      ", which an indirect call cannot know of");
    }
    map_add(&bufferizer->fixed_signatures, function);
    return true;
}

// Adds the values whose types change to `changing`.
static bool survey(Retyping *retyping, PlOp *op, Values *changing) {
    Values functions = function_values_of(op);
    for (uint32_t i = 0; i < functions.count; i++) {
        PlType *type = retyped(retyping, op, functions.items[i]->type);
        if (!type)
            return false;
        if (type == functions.items[i]->type)
            continue;
        if (!only_hands_on(op))
            return op_error(op, "cannot be bufferized: it has a function on tensors as a value");
        if (op_is(op, &func_constant) && !fix_signature(retyping->bufferizer, op))
            return false;
        list_push(changing, functions.items[i]);
    }
    return !op_is(op, &func_func) || retyped_signature(retyping, op, func_type(op), true);
}

bool retype_function_values(Bufferizer *bufferizer) {
    Retyping retyping = {bufferizer};
    PlOp *root = bufferizer->root;
    Values changing = {0};
    Ops functions = {0};
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        if (op_is(op, &func_func) && !op_is_left_out(&bufferizer->options, op))
            list_push(&functions, op);
        if (!survey(&retyping, op, &changing))
            return false;
    }
    if (functions.count == 0)
        return true;
    for (uint32_t i = 0; i < changing.count; i++)
        value_set_type(changing.items[i], retyped(&retyping, root, changing.items[i]->type));
    for (uint32_t i = 0; i < functions.count; i++) {
        PlOp *function = functions.items[i];
        PlType *type = retyped_signature(&retyping, function, func_type(function), true);
        op_set_property(function, FUNC_TYPE, attr_type(type));
    }
    return true;
}
