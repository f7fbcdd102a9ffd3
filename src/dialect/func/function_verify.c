// Verifying ops that define a function, and the ops that call or leave one.
#include "dialect/func/function_like.h"

static bool verify_dictionaries(PlOp *op, const char *property, const char *what, uint32_t count) {
    PlAttr *dictionaries = op_attr(op, property);
    if (!dictionaries)
        return true;
    if (dictionaries->elements.count != count)
        return op_error(op, "has %u entries in '%s', but %u %ss", dictionaries->elements.count,
                        property, count, what);
    for (uint32_t i = 0; i < count; i++) {
        NamedAttrs attrs = dictionary_entries(dictionaries->elements.items[i]);
        for (uint32_t j = 0; j < attrs.count; j++) {
            Str name = attrs.items[j].name->string;
            if (!memchr(name.data, '.', name.length))
                return op_error(op, "attribute '%.*s' of %s #%u needs a dialect's prefix",
                                STR_ARGS(name), what, i);
        }
    }
    return true;
}

bool verify_function_signature(PlOp *op, FunctionSignature signature) {
    if (!verify_dictionaries(op, "arg_attrs", "argument", signature.inputs.count) ||
        !verify_dictionaries(op, "res_attrs", "result", signature.results.count))
        return false;
    PlBlock *entry = op_body(op, 0);
    return !entry ||
           verify_same_types(op, "the entry block's arguments", value_types(block_arguments(entry)),
                             "the function's inputs", signature.inputs);
}

bool verify_function_like(PlOp *op) {
    PlType *type = op_attr(op, "function_type")->type_value;
    if (type->kind != TYPE_FUNCTION)
        return op_error(op, "needs a function type, but has '%s'", type_text(type));
    return verify_function_signature(op, (FunctionSignature){type->inputs, type->results});
}

bool verify_types_match_function(PlOp *op, const char *what, Types actual, Types expected,
                                 PlOp *function) {
    if (list_equal(actual, expected))
        return true;
    return op_error(op, "has the %s types %s, but @%.*s calls for %s", what, types_text(actual),
                    STR_ARGS(op_symbol_name(function)->string), types_text(expected));
}
