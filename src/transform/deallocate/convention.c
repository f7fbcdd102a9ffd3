// Who frees the memrefs that a function returns.
#include "dialect/func/ops.h"
#include "ir/linkage.h"
#include "transform/deallocate/deallocate.h"

bool returns_conditions(const DeallocationOptions *options, PlOp *function) {
    return options->has_dynamic_ownership && op_is(function, &func_func) && op_body(function, 0) &&
           op_visibility(function) == VISIBILITY_PRIVATE && !symbol_may_be_replaced(function);
}

bool caller_owns_result(const DeallocationOptions *options, PlOp *function, uint32_t index) {
    if (!options->original_types)
        return true;
    PlType *type = function ? map_get(options->original_types, function) : NULL;
    return type && type_is_tensor(type->results.items[index]);
}

PlOp *direct_callee(PlOp *call) {
    PlAttr *name = mixed_as_attr(call->info->def->callee(call));
    return name ? symbol_resolve(call, name) : NULL;
}

bool call_gives_new_memory(const DeallocationOptions *options, PlValue *result) {
    PlAttr *original = op_attr(value_op(result), ORIGINAL_CALL_TYPE);
    PlOp *callee = direct_callee(value_op(result));
    if (options->original_types && original && !callee)
        return type_is_tensor(original->type_value->results.items[result->index]);
    return !returns_conditions(options, callee) &&
           caller_owns_result(options, callee, result->index);
}
