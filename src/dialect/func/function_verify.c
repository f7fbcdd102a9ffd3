// Verifying ops that define a function, and the ops that call or leave one.
#include "dialect/func/function_like.h"
#include "ir/verify/dialect_attrs.h"

// The attributes of a function's arguments are mostly those of one dialect.
typedef struct RecentRules {
    Str prefix; // with its dot
    const PlAttributeRules *rules;
} RecentRules;

// Null if the name has no prefix.
static const PlAttributeRules *rules_for(RecentRules *recent, Str name) {
    if (recent->rules && str_starts_with(name, recent->prefix))
        return recent->rules;
    const char *dot = memchr(name.data, '.', name.length);
    *recent = dot ? (RecentRules){str_between(name.data, dot + 1), attribute_rules_for(name)}
                  : (RecentRules){0};
    return recent->rules;
}

static bool verify_entry(PlOp *op, RecentRules *recent, NamedAttr attr, PlType *type,
                         bool is_result) {
    Str name = attr.name->string;
    const PlAttributeRules *rules = rules_for(recent, name);
    if (!rules)
        return report_attribute_fault(op, name,
                                      "needs a dialect's prefix on an argument or a result");
    const char *(*check)(PlOp *, Str, PlAttr *, PlType *) =
        is_result ? rules->check_on_result : rules->check_on_argument;
    return !check || report_attribute_fault(op, name, check(op, name, attr.value, type));
}

static bool verify_dictionaries(PlOp *op, RecentRules *recent, Types types, bool are_results) {
    const char *property = are_results ? "res_attrs" : "arg_attrs";
    PlAttr *dictionaries = op_attr(op, property);
    if (!dictionaries)
        return true;
    if (dictionaries->elements.count != types.count)
        return op_error(op, "has %u entries in '%s', but %u %s", dictionaries->elements.count,
                        property, types.count, are_results ? "results" : "arguments");
    for (uint32_t i = 0; i < types.count; i++) {
        NamedAttrs attrs = dictionary_entries(dictionaries->elements.items[i]);
        for (uint32_t j = 0; j < attrs.count; j++) {
            if (!verify_entry(op, recent, attrs.items[j], types.items[i], are_results))
                return false;
        }
    }
    return true;
}

bool verify_function_signature(PlOp *op, FunctionSignature signature) {
    RecentRules recent = {0};
    if (!verify_dictionaries(op, &recent, signature.inputs, false) ||
        !verify_dictionaries(op, &recent, signature.results, true))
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
    if (!op_body(op, 0) && op_visibility(op) == VISIBILITY_PUBLIC)
        return op_error(op, "has no body, so it must be private or nested");
    return verify_function_signature(op, (FunctionSignature){type->inputs, type->results});
}

bool verify_types_match_function(PlOp *op, const char *what, Types actual, Types expected,
                                 PlOp *function) {
    if (list_equal(actual, expected))
        return true;
    return op_error(op, "has the %s types %s, but @%.*s calls for %s", what, types_text(actual),
                    STR_ARGS(op_symbol_name(function)->string), types_text(expected));
}
