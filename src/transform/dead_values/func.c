// Taking arguments and results out of func.func and func.call.
#include "dialect/func/ops.h"
#include "transform/dead_values/edit.h"

static Types types_left(Types types, const bool *is_erased) {
    Types left = {0};
    for (uint32_t i = 0; i < types.count; i++) {
        if (!is_erased[i])
            list_push(&left, types.items[i]);
    }
    return left;
}

// A property with a dictionary for each of `count` values, or none at all.
static void erase_dictionaries(PlOp *op, uint32_t slot, uint32_t count, const bool *is_erased) {
    PlAttr *array = op_property(op, slot);
    Attrs left = {0};
    bool has_entries = false;
    for (uint32_t i = 0; array && i < MIN(count, array->elements.count); i++) {
        if (is_erased[i])
            continue;
        list_push(&left, array->elements.items[i]);
        has_entries |= dictionary_entries(list_last(left)).count > 0;
    }
    op_set_property(op, slot, has_entries ? attr_array(left) : NULL);
}

static void edit_function(PlBuilder *builder UNUSED, PlOp *op, const bool *arguments,
                          const bool *results) {
    PlType *type = func_type(op);
    erase_dictionaries(op, FUNC_ARGUMENT_ATTRS, type->inputs.count, arguments);
    erase_dictionaries(op, FUNC_RESULT_ATTRS, type->results.count, results);
    type = type_function(types_left(type->inputs, arguments), types_left(type->results, results));
    op_set_property(op, FUNC_TYPE, attr_type(type));
}

static void edit_call(PlBuilder *builder UNUSED, PlOp *op, const bool *arguments,
                      const bool *results) {
    erase_dictionaries(op, CALL_ARGUMENT_ATTRS, op->operand_count, arguments);
    erase_dictionaries(op, CALL_RESULT_ATTRS, op->result_count, results);
    op_erase_operands(op, arguments);
    op_erase_results(op, results);
}

const Attachment signature_edits[] = {
    {&func_func, &(const PlSignatureEdit){edit_function}},
    {&func_call, &(const PlSignatureEdit){edit_call}},
    {0},
};
