// What a module says about itself: its target, its assembly and its named metadata.
#include "dialect/dlti/ops.h"
#include "emit/emitter.h"

// Null if it is absent, or after an error.
static PlAttr *module_string(Emitter *emitter, const PlOp *module, const char *name) {
    PlAttr *value = op_attr(module, name);
    if (value && !attr_is(value, ATTR_STRING))
        emit_refuse(emitter, name, attr_text(value));
    return attr_is(value, ATTR_STRING) ? value : NULL;
}

static Attrs module_strings(Emitter *emitter, const PlOp *module, const char *name) {
    PlAttr *value = op_attr(module, name);
    bool fits = attr_is(value, ATTR_ARRAY);
    for (uint32_t i = 0; fits && i < value->elements.count; i++)
        fits = attr_is(value->elements.items[i], ATTR_STRING);
    if (value && !fits)
        emit_refuse(emitter, name, attr_text(value));
    return fits ? value->elements : NO_ATTRS;
}

static void emit_data_layout(Emitter *emitter, const PlOp *module) {
    PlAttr *string = module_string(emitter, module, "llvm.data_layout");
    PlAttr *spec = op_attr(module, dlti_spec_kind.name);
    Str text = string ? string->string : str("");
    const char *fault = !string && spec ? data_layout_write(spec, &text) : NULL;
    if (fault)
        emit_refuse(emitter, "data layout entry", fault);
    if (data_layout_read(&(DataLayout){0}, text))
        emit_refuse(emitter, "data layout", attr_text(attr_string(text)));
    if (text.length > 0)
        emit(emitter, "target datalayout = $q\n", attr_string(text));
}

void emit_module_header(Emitter *emitter, const PlOp *module) {
    emit_data_layout(emitter, module);
    PlAttr *triple = module_string(emitter, module, "llvm.target_triple");
    if (triple)
        emit(emitter, "target triple = $q\n", triple);
    Attrs lines = module_strings(emitter, module, "llvm.module_asm");
    for (uint32_t i = 0; i < lines.count; i++)
        emit(emitter, "module asm $q\n", lines.items[i]);
}

static void emit_named(Emitter *emitter, const char *name, Attrs nodes) {
    if (nodes.count == 0)
        return;
    emit(emitter, "!$s = ", name);
    emit_tuple(emitter, nodes);
    emit(emitter, "\n");
}

static void emit_named_string(Emitter *emitter, const PlOp *module, const char *name) {
    PlAttr *text = module_string(emitter, module, name);
    if (text)
        emit_named(emitter, name, ATTRS(attr_array(ATTRS(text))));
}

void emit_module_metadata(Emitter *emitter, PlOp *module) {
    emit_named_string(emitter, module, "llvm.ident");
    emit_named_string(emitter, module, "llvm.commandline");
    Attrs libraries = module_strings(emitter, module, "llvm.dependent_libraries");
    for (uint32_t i = 0; i < libraries.count; i++)
        list_set(&libraries, i, attr_array(ATTRS(libraries.items[i])));
    emit_named(emitter, "llvm.dependent-libraries", libraries);
    emit_metadata_nodes(emitter);
}
