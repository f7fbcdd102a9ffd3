// The attributes of arguments and results.
#include "emit/emitter.h"

// Each is "llvm." and this in the dialect.
static const char keywords[] =
    "align alignstack allocalign allocptr byref byval dereferenceable dereferenceable_or_null "
    "elementtype inalloca inreg nest noalias nocapture nofree nonnull noundef preallocated "
    "readnone readonly returned signext sret writeonly zeroext";

bool is_parameter_keyword(Str word) {
    return str_find_item(str(keywords), ' ', word) != NOT_FOUND;
}

static void emit_keyword(Emitter *emitter, Str keyword, PlAttr *value) {
    int64_t number = 0;
    if (attr_is(value, ATTR_TYPE))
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
    else if (str_starts_with(name, str("llvm.")) &&
             is_parameter_keyword(str_drop(name, strlen("llvm."))))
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
