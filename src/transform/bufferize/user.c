// The methods of an op that has PL_BUFFERIZABLE.
#include "pleat/bufferize.h"
#include "transform/bufferize/methods.h"

static const PlBufferizable *hooks_of(PlOp *op) {
    return op_interface(op, &bufferizable_key);
}

static PlBufferUse use_of(PlOp *op, uint32_t operand) {
    const PlBufferizable *hooks = hooks_of(op);
    return hooks->use ? hooks->use(op, operand) : (PlBufferUse){.reads = true};
}

static Access user_access(const Analysis *analysis UNUSED, PlOp *op, uint32_t operand) {
    PlBufferUse use = use_of(op, operand);
    return (Access){use.reads, use.writes, .is_elementwise = use.is_elementwise,
                    .aliases = use.result ? one_value(use.result) : NO_VALUES,
                    .is_whole = !use.is_view};
}

// The operand in whose buffer a result lives, or NOT_FOUND.
static uint32_t operand_for(PlOp *op, PlValue *result) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (type_is_tensor(op_operand_type(op, i)) && use_of(op, i).result == result)
            return i;
    }
    return NOT_FOUND;
}

// The types may differ until then, as they do before shapes are inferred.
static bool check_shared_types(Analysis *analysis UNUSED, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlBufferUse use = type_is_tensor(op_operand_type(op, i)) ? use_of(op, i) : (PlBufferUse){0};
        if (use.result && !use.is_view && use.result->type != op_operand_type(op, i))
            return op_error(op, "has a result of type %s in the buffer of operand %u, but no view",
                            type_text(use.result->type), i);
    }
    return true;
}

static PlType *user_type(Bufferizer *bufferizer, PlOp *op, PlValue *value) {
    uint32_t operand = operand_for(op, value);
    if (operand == NOT_FOUND)
        return default_buffer_type(bufferizer, op, value->type, LAYOUT_IDENTITY);
    PlType *source = buffer_type(bufferizer, op_operand(op, operand));
    return use_of(op, operand).is_view ? dynamic_buffer_type(value->type, source->memory_space)
                                       : source;
}

// Null if the hook has to give it.
static PlValue *known_result(Bufferizer *bufferizer, PlBuilder *builder, PlValue *result,
                             Values operands) {
    if (!type_is_tensor(result->type))
        return NULL;
    uint32_t operand = operand_for(value_op(result), result);
    if (operand != NOT_FOUND)
        return use_of(value_op(result), operand).is_view ? NULL : operands.items[operand];
    if (!type_has_static_shape(result->type))
        return NULL;
    return build_buffer(bufferizer, builder, buffer_type(bufferizer, result), NO_VALUES);
}

// Null after an error.
static PlValue *checked_result(Bufferizer *bufferizer, PlBuilder *builder, PlValue *result,
                               PlValue *given) {
    PlType *type = type_is_tensor(result->type) ? buffer_type(bufferizer, result) : result->type;
    if (given && (given->type == type || (type != result->type && type_is_memref(given->type) &&
                                          memref_can_cast(given->type, type))))
        return build_buffer_as(bufferizer, builder, given, type);
    op_error(value_op(result), "was bufferized with %s for result %u, which needs %s",
             given ? type_text(given->type) : "nothing", result->index, type_text(type));
    return NULL;
}

static bool rewrite_user_op(Bufferizer *bufferizer, PlBuilder *builder, PlOp *op) {
    Values operands = operand_buffers(bufferizer, op);
    PlValue **results = SCRATCH(PlValue *, op->result_count);
    for (uint32_t i = 0; i < op->result_count; i++)
        results[i] = known_result(bufferizer, builder, op_result(op, i), operands);
    PlBuilder lent = *builder;
    Loan loan;
    loan_begin(&loan, &lent);
    uint32_t diagnostics = diagnostics_mark();
    bool succeeded = hooks_of(op)->rewrite(&lent, op, operands.items, results);
    loan_end(&loan);
    unwind_if_exhausted();
    if (!succeeded || diagnostics_have_error_since(diagnostics))
        return diagnostics_have_error_since(diagnostics) ? false
                                                         : op_error(op, "could not be bufferized");
    for (uint32_t i = 0; i < op->result_count; i++) {
        results[i] = checked_result(bufferizer, builder, op_result(op, i), results[i]);
        if (!results[i])
            return false;
    }
    return replace_with_buffers(bufferizer, builder, op,
                                (Values){.items = results, .count = op->result_count});
}

const BufferMethods *user_buffer_methods(PlOp *op) {
    static const BufferMethods own = {user_access, .settle = check_shared_types, .type = user_type,
                                      .rewrite = rewrite_user_op};
    const PlBufferizable *hooks = hooks_of(op);
    if (!hooks)
        return NULL;
    if (hooks->rewrite)
        return &own;
    if (op_has(op, PL_TERMINATOR))
        return op->successor_count > 0 ? &branch_methods : &yield_methods;
    return op_has(op, PL_LOOP) ? &loop_methods : &branching_methods;
}

// Verifying

static bool verify_uses(PlOp *op) {
    Map named = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!type_is_tensor(op_operand_type(op, i)))
            continue;
        PlBufferUse use = use_of(op, i);
        if (use.result && (value_op(use.result) != op || !type_is_tensor(use.result->type) ||
                           !map_add(&named, use.result)))
            return op_error(op, "names a value that cannot live in the buffer of operand %u", i);
    }
    return true;
}

static bool ends_with(Types types, Types end) {
    return types.count >= end.count && list_equal(list_take_last(types, end.count), end);
}

static bool only_passes_along(PlOp *op) {
    Types results = op_result_types(op);
    if (op_has(op, PL_TERMINATOR))
        return op->successor_count > 0
                   ? op_is_branch(op)
                   : list_equal(op_operand_types(op), op_result_types(op_parent(op)));
    if (!op_has(op, PL_LOOP))
        return op->region_count > 0;
    return op->region_count == 1 && region_has_one_block(op_region(op, 0)) &&
           ends_with(op_operand_types(op), results) &&
           ends_with(value_types(block_arguments(op_body(op, 0))), results) &&
           op_body(op, 0)->last_op &&
           list_equal(op_operand_types(op_body(op, 0)->last_op), results);
}

static bool verify_bufferizable(PlOp *op, const void *methods) {
    const PlBufferizable *hooks = methods;
    if (hooks->rewrite)
        return verify_uses(op);
    return only_passes_along(op) ||
           op_error(op,
                    "does more than pass tensors along, so " PL_BUFFERIZABLE " needs `rewrite`");
}

PlInterfaceKey bufferizable_key = {PL_BUFFERIZABLE, .verify = verify_bufferizable};
