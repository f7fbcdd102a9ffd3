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

static PlAttr *flag_node(int64_t behavior, const char *key, PlAttr *value) {
    int64_t number;
    if (attr_as_int64(value, &number) && number >= INT32_MIN && number <= UINT32_MAX)
        value = attr_i32(number);
    return attr_array(ATTRS(attr_i32(behavior), attr_string(str(key)), value));
}

// Without a version, LLVM's reader drops all debug information.
static void add_debug_flags(const Emitter *emitter, Attrs *nodes, const Map *keys) {
    enum { WARNING = 2, DEBUG_INFO_VERSION = 3 };
    PlAttr *triple = op_attr(emitter->module, "llvm.target_triple");
    if (!map_contains(keys, attr_string(str("Debug Info Version"))))
        list_push(nodes, flag_node(WARNING, "Debug Info Version", attr_i32(DEBUG_INFO_VERSION)));
    if (attr_is(triple, ATTR_STRING) && strstr(triple->string.data, "windows-msvc") &&
        !map_contains(keys, attr_string(str("CodeView"))))
        list_push(nodes, flag_node(WARNING, "CodeView", attr_i32(1)));
}

// The lists that the module's ops of one definition hold.
static Attrs lists_of(PlOp *module, const PlOpDef *def) {
    Attrs lists = {0};
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (op_is(op, def))
            list_push(&lists, op_property(op, 0));
    }
    return lists;
}

static void emit_flags(Emitter *emitter, PlOp *module, bool has_debug_information) {
    Attrs lists = lists_of(module, &llvm_module_flags), flags = {0}, nodes = {0};
    for (uint32_t i = 0; i < lists.count; i++)
        list_append(&flags, lists.items[i]->elements);
    Map keys = {0};
    for (uint32_t i = 0; i < flags.count; i++) {
        PlAttr *flag = flags.items[i], *key = attr_field(flag, "key");
        if (!map_add(&keys, key))
            emit_refuse(emitter, "second module flag with the key", attr_text(key));
        list_push(&nodes, flag_node(attr_int64(attr_field(flag, "behavior")), key->string.data,
                                    attr_field(flag, "value")));
    }
    if (has_debug_information)
        add_debug_flags(emitter, &nodes, &keys);
    emit_named(emitter, "llvm.module.flags", nodes);
}

// The compile units are known once the nodes that the code mentions have been written.
void emit_module_metadata(Emitter *emitter, PlOp *module) {
    Metadata *metadata = &emitter->metadata;
    emit_metadata_nodes(emitter);
    bool has_debug_information = false;
    for (uint32_t i = 0; i < metadata->nodes.count; i++)
        has_debug_information |= llvm_is_debug_node(metadata->nodes.items[i]);
    emit_named(emitter, "llvm.dbg.cu", (Attrs){metadata->units.items, metadata->units.count});
    emit_flags(emitter, module, has_debug_information);
    emit_named(emitter, "llvm.linker.options", lists_of(module, &llvm_linker_options));
    emit_named_string(emitter, module, "llvm.ident");
    emit_named_string(emitter, module, "llvm.commandline");
    Attrs libraries = module_strings(emitter, module, "llvm.dependent_libraries");
    for (uint32_t i = 0; i < libraries.count; i++)
        list_set(&libraries, i, attr_array(ATTRS(libraries.items[i])));
    emit_named(emitter, "llvm.dependent-libraries", libraries);
    emit_metadata_nodes(emitter);
}
