// The func dialect: functions, calls and returns.
#pragma once

#include "dialect/func/function_like.h"

#define FUNC_OPS(X) X(func_func) X(func_return) X(func_call) X(func_call_indirect) X(func_constant)

FUNC_OPS(DECLARE_OP)

extern const PlDialectDef func_dialect;

// Properties.
enum {
    FUNC_NAME,
    FUNC_TYPE,
    FUNC_VISIBILITY,
    FUNC_ARGUMENT_ATTRS,
    FUNC_RESULT_ATTRS,
    FUNC_NO_INLINE,
};
enum { CALL_CALLEE, CALL_ARGUMENT_ATTRS, CALL_RESULT_ATTRS, CALL_NO_INLINE };
enum { CALL_INDIRECT_ARGUMENT_ATTRS, CALL_INDIRECT_RESULT_ATTRS };
enum { FUNC_CONSTANT_SYMBOL };

static inline PlType *func_type(const PlOp *function) {
    return op_property(function, FUNC_TYPE)->type_value;
}
