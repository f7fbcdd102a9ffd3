// The metadata that is attached to instructions and functions.
#include "emit/emitter.h"

typedef struct Attached {
    const char *attribute;
    const char *kind; // LLVM's name
    // Null if there is nothing to attach.
    PlAttr *(*node)(const Emitter *emitter, PlAttr *value);
} Attached;

static PlAttr *empty_node(const Emitter *emitter UNUSED, PlAttr *value UNUSED) {
    return attr_array(NO_ATTRS);
}

static PlAttr *node_of_one(const Emitter *emitter UNUSED, PlAttr *value UNUSED) {
    return attr_array(ATTRS(attr_i32(1)));
}

static Attrs with_numbers(Attrs items, PlAttr *value) {
    if (!attr_is(value, ATTR_DENSE_ARRAY))
        list_push(&items, value);
    for (uint32_t i = 0; attr_is(value, ATTR_DENSE_ARRAY) && i < value->array.ints.count; i++)
        list_push(&items, attr_i32(value->array.ints.items[i]));
    return items;
}

static PlAttr *numbers_node(const Emitter *emitter UNUSED, PlAttr *value) {
    return attr_array(with_numbers(NO_ATTRS, value));
}

static PlAttr *weights_node(const Emitter *emitter UNUSED, PlAttr *weights) {
    return attr_ints(weights).count == 0
               ? NULL
               : attr_array(with_numbers(ATTRS(attr_string(str("branch_weights"))), weights));
}

static PlAttr *entry_count_node(const Emitter *emitter, PlAttr *count) {
    return op_body(emitter->op, 0)
               ? attr_array(ATTRS(attr_string(str("function_entry_count")), count))
               : NULL;
}

static PlAttr *list_node(const Emitter *emitter UNUSED, PlAttr *list) {
    return list->elements.count > 0 ? list : NULL;
}

// A list of one is written as its item.
static PlAttr *item_or_list_node(const Emitter *emitter, PlAttr *value) {
    if (!attr_is(value, ATTR_ARRAY))
        return value;
    return value->elements.count == 1 ? value->elements.items[0] : list_node(emitter, value);
}

// LLVM has one tag for an access. Without any it may alias all.
static PlAttr *tag_node(const Emitter *emitter UNUSED, PlAttr *tags) {
    return tags->elements.count == 1 ? tags->elements.items[0] : NULL;
}

static PlAttr *bytes_node(PlAttr *extent, bool may_be_null) {
    return attr_is_true(attr_field(extent, "mayBeNull")) == may_be_null
               ? attr_array(ATTRS(attr_field(extent, "bytes")))
               : NULL;
}

static PlAttr *sure_bytes_node(const Emitter *emitter UNUSED, PlAttr *extent) {
    return bytes_node(extent, false);
}

static PlAttr *bytes_or_null_node(const Emitter *emitter UNUSED, PlAttr *extent) {
    return bytes_node(extent, true);
}

static PlAttr *type_hint_node(const Emitter *emitter UNUSED, PlAttr *hint) {
    return attr_array(
        ATTRS(attr_field(hint, "hint"), attr_i32(attr_is_true(attr_field(hint, "is_signed")))));
}

static const Attached attachments[] = {
    {"access_groups", "llvm.access.group", item_or_list_node},
    {"alias_scopes", "alias.scope", list_node},
    {"dereferenceable", "dereferenceable", sure_bytes_node},
    {"dereferenceable", "dereferenceable_or_null", bytes_or_null_node},
    {"loop_annotation", "llvm.loop", loop_node},
    {"noalias_scopes", "noalias", list_node},
    {"tbaa", "tbaa", tag_node},
    {"vec_type_hint", "vec_type_hint", type_hint_node},
    {"branch_weights", "prof", weights_node},
    {"function_entry_count", "prof", entry_count_node},
    {"intel_reqd_sub_group_size", "intel_reqd_sub_group_size", numbers_node},
    {"invariant", "invariant.load", empty_node},
    {"invariantGroup", "invariant.group", empty_node},
    {"nontemporal", "nontemporal", node_of_one},
    {"reqd_work_group_size", "reqd_work_group_size", numbers_node},
    {"work_group_size_hint", "work_group_size_hint", numbers_node},
    {"llvm.mmra", "mmra", item_or_list_node},
    {"rocdl.ignore_denormal_mode", "amdgpu.ignore.denormal.mode", empty_node},
    {"rocdl.last_use", "amdgpu.last.use", empty_node},
    {"rocdl.no_fine_grained_memory", "amdgpu.no.fine.grained.memory", empty_node},
    {"rocdl.no_remote_memory", "amdgpu.no.remote.memory", empty_node},
    {"rocdl.reqd_work_group_size", "reqd_work_group_size", numbers_node},
};

bool is_attachment(Str name) {
    for (size_t i = 0; i < COUNT_OF(attachments); i++) {
        if (str_is(name, attachments[i].attribute))
            return true;
    }
    return false;
}

static void emit_attachment(Emitter *emitter, const char *before, PlAttr *name, PlAttr *value) {
    for (size_t i = 0; value && i < COUNT_OF(attachments); i++) {
        const Attached *row = &attachments[i];
        PlAttr *node =
            strcmp(name->string.data, row->attribute) == 0 ? row->node(emitter, value) : NULL;
        if (node)
            emit(emitter, "$s !$s !$d", before, row->kind, (int64_t)metadata_number(emitter, node));
    }
}

// Of the attributes that are not properties, only a dialect's have a meaning.
void emit_attachments(Emitter *emitter, const char *before, PlOp *op) {
    for (uint32_t slot = 0; slot < op->info->property_count; slot++) {
        PlAttr *name = op->info->signature.properties.items[slot].name_attr;
        emit_attachment(emitter, before, name, op_property(op, slot));
    }
    NamedAttrs others = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < others.count; i++) {
        if (strchr(others.items[i].name->string.data, '.'))
            emit_attachment(emitter, before, others.items[i].name, others.items[i].value);
    }
}
