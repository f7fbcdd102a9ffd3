// The syntax and the verifier of a user's function op.
#include "api/check.h"
#include "dialect/func/function_like.h"

static bool has_property(const Signature *signature, const char *name, PropertyKind kind,
                         bool is_optional) {
    uint32_t slot = signature_property(signature, str(name));
    if (slot == NOT_FOUND)
        return is_optional;
    const Property *property = &signature->properties.items[slot];
    return property->kind == kind && (is_optional || !property->is_optional);
}

static bool check_function_like(const OpInfo *info) {
    const Signature *signature = &info->signature;
    bool fits = signature->regions.count == 1 && signature->fixed_regions == 1 &&
                has_property(signature, "sym_name", PROPERTY_SYMBOL_NAME, false) &&
                has_property(signature, "function_type", PROPERTY_TYPE, false) &&
                has_property(signature, "sym_visibility", PROPERTY_STRING, true) &&
                has_property(signature, "arg_attrs", PROPERTY_DICTIONARY_ARRAY, true) &&
                has_property(signature, "res_attrs", PROPERTY_DICTIONARY_ARRAY, true);
    return fits || refuse("'%s' lacks the properties or the region of a function", info->name.data);
}

// One that the signature does not name has not been verified.
static bool check_undeclared(PlOp *op) {
    for (const char *const *name = ELIDE("arg_attrs", "res_attrs", "sym_visibility"); *name;
         name++) {
        if (dictionary_get(op->attributes, str(*name)))
            return op_error(op, "has '%s', which its signature does not name", *name);
    }
    return true;
}

bool pl_parse_function(PlParser *parser, PlOpState *state) {
    ENTER_HOOK_OR(parser, false);
    return require(state, "a state") && check_function_like(state->info) &&
           parse_function_like(parser, state);
}

static bool check_function(PlOp *op) {
    return check_op(op) && check_function_like(op->info) && check_undeclared(op) &&
           verify_function_like(op);
}

void pl_print_function(PlPrinter *printer, PlOp *op) {
    ENTER_HOOK_OR(printer, );
    if (check_function(op))
        print_function_like(printer, op);
}

bool pl_verify_function(PlOp *op) {
    ENTER_OR(pl_op_context(op), false);
    return check_function(op);
}
