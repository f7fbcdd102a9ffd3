// LLVM's attributes of arguments and results, which may stand on any function.
#include "dialect/llvm/internal.h"

typedef enum Carrier { ON_ANY, ON_POINTER, ON_INTEGER } Carrier;

typedef struct Parameter {
    Str name;
    AttrKind kind;
    Carrier carrier;
    bool may_be_on_result;
} Parameter;

#define NAME(text) {text, sizeof(text) - 1}

static const Parameter parameters[] = {
    {NAME("llvm.align"), ATTR_INTEGER, ON_POINTER, true},
    {NAME("llvm.alignstack"), ATTR_INTEGER, ON_ANY, false},
    {NAME("llvm.allocalign"), ATTR_UNIT, ON_INTEGER, false},
    {NAME("llvm.allocptr"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.byref"), ATTR_TYPE, ON_POINTER, false},
    {NAME("llvm.byval"), ATTR_TYPE, ON_POINTER, false},
    {NAME("llvm.dereferenceable"), ATTR_INTEGER, ON_POINTER, true},
    {NAME("llvm.dereferenceable_or_null"), ATTR_INTEGER, ON_POINTER, true},
    {NAME("llvm.elementtype"), ATTR_TYPE, ON_POINTER, true},
    {NAME("llvm.inalloca"), ATTR_TYPE, ON_POINTER, false},
    {NAME("llvm.inreg"), ATTR_UNIT, ON_ANY, true},
    {NAME("llvm.nest"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.noalias"), ATTR_UNIT, ON_POINTER, true},
    {NAME("llvm.nocapture"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.nofree"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.nonnull"), ATTR_UNIT, ON_POINTER, true},
    {NAME("llvm.noundef"), ATTR_UNIT, ON_ANY, true},
    {NAME("llvm.preallocated"), ATTR_TYPE, ON_POINTER, false},
    {NAME("llvm.range"), ATTR_CUSTOM, ON_ANY, true},
    {NAME("llvm.readnone"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.readonly"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.returned"), ATTR_UNIT, ON_ANY, false},
    {NAME("llvm.signext"), ATTR_UNIT, ON_INTEGER, true},
    {NAME("llvm.sret"), ATTR_TYPE, ON_POINTER, false},
    {NAME("llvm.writeonly"), ATTR_UNIT, ON_POINTER, false},
    {NAME("llvm.zeroext"), ATTR_UNIT, ON_INTEGER, true},
};

static const Parameter *parameter_named(Str name) {
    for (size_t i = 0; i < COUNT_OF(parameters); i++) {
        if (str_equal(name, parameters[i].name))
            return &parameters[i];
    }
    return NULL;
}

bool llvm_is_parameter_attr(Str name) {
    return parameter_named(name) != NULL;
}

PlAttr *llvm_argument_attr(const PlOp *op, uint32_t index, const char *name) {
    PlAttr *all = op_attr(op, "arg_attrs");
    PlAttr *own =
        attr_is(all, ATTR_ARRAY) && index < all->elements.count ? all->elements.items[index] : NULL;
    return attr_is(own, ATTR_DICTIONARY) ? dictionary_get(own, str(name)) : NULL;
}

// A type that LLVM lacks, such as a memref, may yet be lowered to what the attribute needs.
static const char *check_on_argument(PlOp *function UNUSED, Str name, PlAttr *value, PlType *type) {
    const Parameter *parameter = parameter_named(name);
    if (!parameter)
        return NULL;
    if (parameter->kind == ATTR_CUSTOM && !attr_is_custom(value, &llvm_constant_range_attr))
        return "must be an #llvm.constant_range";
    if (value->kind != parameter->kind)
        return parameter->kind == ATTR_UNIT   ? "takes no value"
               : parameter->kind == ATTR_TYPE ? "must be a type"
                                              : "must be an integer";
    if (!llvm_is_compatible(type))
        return NULL;
    if (parameter->carrier == ON_POINTER && !llvm_is_pointer(type))
        return str_format("is for a pointer, not for %s", type_text(type));
    if (parameter->carrier == ON_INTEGER && type->kind != TYPE_INTEGER)
        return str_format("is for an integer, not for %s", type_text(type));
    return NULL;
}

static const char *check_on_result(PlOp *function, Str name, PlAttr *value, PlType *type) {
    const Parameter *parameter = parameter_named(name);
    if (parameter && !parameter->may_be_on_result)
        return "is for an argument, not for a result";
    return check_on_argument(function, name, value, type);
}

static const char *check_on_op(PlOp *op UNUSED, Str name, PlAttr *value) {
    if (!str_is(name, "llvm.data_layout"))
        return NULL;
    return value->kind == ATTR_STRING ? data_layout_read(&(DataLayout){0}, value->string)
                                      : "must be a string";
}

const PlAttributeRules llvm_attribute_rules = {check_on_op, check_on_argument, check_on_result};
