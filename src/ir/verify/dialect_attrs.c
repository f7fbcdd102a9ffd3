#include "ir/verify/dialect_attrs.h"

#include "ir/verify/verify.h"

PlInterfaceKey attribute_rules_key = {PL_ATTRIBUTE_RULES};

const PlAttributeRules *attribute_rules_for(Str name) {
    static const PlAttributeRules no_rules = {0};
    const char *dot = memchr(name.data, '.', name.length);
    const Dialect *dialect = dot ? dialect_named(str_between(name.data, dot)) : NULL;
    const PlAttributeRules *rules =
        dialect ? dialect_interface(dialect, &attribute_rules_key) : NULL;
    return rules ? rules : &no_rules;
}

bool report_attribute_fault(PlOp *op, Str name, const char *fault) {
    return !fault || op_error(op, "has the attribute '%.*s', which %s", STR_ARGS(name), fault);
}

bool verify_dialect_attrs(PlOp *op) {
    NamedAttrs attrs = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < attrs.count; i++) {
        Str name = attrs.items[i].name->string;
        const PlAttributeRules *rules = attribute_rules_for(name);
        if (rules->check_on_op &&
            !report_attribute_fault(op, name, rules->check_on_op(op, name, attrs.items[i].value)))
            return false;
    }
    return true;
}
