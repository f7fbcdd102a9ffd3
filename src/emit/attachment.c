// The metadata that is attached to instructions and functions.
#include "emit/emitter.h"

typedef struct Attached {
    const char *attribute;
    const char *kind; // LLVM's name
    // Null if there is nothing to attach.
    PlAttr *(*node)(PlOp *op, PlAttr *value);
} Attached;

static PlAttr *empty_node(PlOp *op UNUSED, PlAttr *value UNUSED) {
    return attr_array(NO_ATTRS);
}

static PlAttr *node_of_one(PlOp *op UNUSED, PlAttr *value UNUSED) {
    return attr_array(ATTRS(attr_i32(1)));
}

static Attrs with_numbers(Attrs items, PlAttr *value) {
    if (!attr_is(value, ATTR_DENSE_ARRAY))
        list_push(&items, value);
    for (uint32_t i = 0; attr_is(value, ATTR_DENSE_ARRAY) && i < value->array.ints.count; i++)
        list_push(&items, attr_i32(value->array.ints.items[i]));
    return items;
}

static PlAttr *numbers_node(PlOp *op UNUSED, PlAttr *value) {
    return attr_array(with_numbers(NO_ATTRS, value));
}

static PlAttr *weights_node(PlOp *op UNUSED, PlAttr *weights) {
    return attr_ints(weights).count == 0
               ? NULL
               : attr_array(with_numbers(ATTRS(attr_string(str("branch_weights"))), weights));
}

static PlAttr *entry_count_node(PlOp *op, PlAttr *count) {
    return op_body(op, 0) ? attr_array(ATTRS(attr_string(str("function_entry_count")), count))
                          : NULL;
}

static const Attached attachments[] = {
    {"branch_weights", "prof", weights_node},
    {"function_entry_count", "prof", entry_count_node},
    {"intel_reqd_sub_group_size", "intel_reqd_sub_group_size", numbers_node},
    {"invariant", "invariant.load", empty_node},
    {"invariantGroup", "invariant.group", empty_node},
    {"nontemporal", "nontemporal", node_of_one},
    {"reqd_work_group_size", "reqd_work_group_size", numbers_node},
    {"work_group_size_hint", "work_group_size_hint", numbers_node},
    {"rocdl.ignore_denormal_mode", "amdgpu.ignore.denormal.mode", empty_node},
    {"rocdl.last_use", "amdgpu.last.use", empty_node},
    {"rocdl.no_fine_grained_memory", "amdgpu.no.fine.grained.memory", empty_node},
    {"rocdl.no_remote_memory", "amdgpu.no.remote.memory", empty_node},
    {"rocdl.reqd_work_group_size", "reqd_work_group_size", numbers_node},
};

static const Attached *attachment_named(Str name) {
    for (size_t i = 0; i < COUNT_OF(attachments); i++) {
        if (str_is(name, attachments[i].attribute))
            return &attachments[i];
    }
    return NULL;
}

bool is_attachment(Str name) {
    return attachment_named(name) != NULL;
}

static void emit_attachment(Emitter *emitter, const char *before, PlOp *op, NamedAttr attr) {
    const Attached *row = attr.value ? attachment_named(attr.name->string) : NULL;
    PlAttr *node = row ? row->node(op, attr.value) : NULL;
    if (node)
        emit(emitter, "$s !$s $m", before, row->kind, node);
}

// Of the attributes that are not properties, only a dialect's have a meaning.
void emit_attachments(Emitter *emitter, const char *before, PlOp *op) {
    for (uint32_t slot = 0; slot < op->info->property_count; slot++) {
        PlAttr *name = op->info->signature.properties.items[slot].name_attr;
        emit_attachment(emitter, before, op, (NamedAttr){name, op_property(op, slot)});
    }
    NamedAttrs others = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < others.count; i++) {
        if (strchr(others.items[i].name->string.data, '.'))
            emit_attachment(emitter, before, op, others.items[i]);
    }
}
