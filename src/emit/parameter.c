// The attributes of arguments and results.
#include "emit/emitter.h"

// A range that starts where it ends holds every value or none, and LLVM IR has only the second.
static void emit_range(Emitter *emitter, Attrs bounds) {
    if (bounds.items[0] == bounds.items[1] && !attr_is_zero(bounds.items[0]))
        return;
    emit(emitter, " range($t ", bounds.items[0]->type);
    int_print_signed(&emitter->out, bounds.items[0]->integer);
    emit(emitter, ", ");
    int_print_signed(&emitter->out, bounds.items[1]->integer);
    emit(emitter, ")");
}

static void emit_keyword(Emitter *emitter, Str keyword, PlAttr *value) {
    int64_t number = 0;
    if (attr_is_custom(value, &llvm_constant_range_attr))
        emit_range(emitter, value->custom.parameters->elements);
    else if (attr_is(value, ATTR_TYPE))
        emit(emitter, " $s($t)", keyword.data, value->type_value);
    else if (!attr_as_int64(value, &number))
        emit(emitter, " $s", keyword.data);
    else if (str_starts_with(keyword, str("align")) && !is_alignment(number))
        emit_refuse(emitter, "alignment", attr_text(value));
    else if (number > 0)
        emit(emitter, " $s($d)", keyword.data, number);
}

static void emit_parameter_attr(Emitter *emitter, Str name, PlAttr *value) {
    if (str_is(name, "nvvm.grid_constant"))
        emit(emitter, " \"nvvm.grid_constant\"");
    else if (is_for_other_target(name))
        emit_refuse(emitter, "parameter attribute", name.data);
    else if (llvm_is_parameter_attr(name))
        emit_keyword(emitter, str_drop(name, strlen("llvm.")), value);
}

void emit_parameter_attrs(Emitter *emitter, const PlOp *op, const char *list, uint32_t index) {
    PlAttr *all = op_attr(op, list);
    if (!attr_is(all, ATTR_ARRAY) || index >= all->elements.count ||
        !attr_is(all->elements.items[index], ATTR_DICTIONARY))
        return;
    NamedAttrs attrs = dictionary_entries(all->elements.items[index]);
    for (uint32_t i = 0; i < attrs.count; i++)
        emit_parameter_attr(emitter, attrs.items[i].name->string, attrs.items[i].value);
}
