// Numbered metadata. A node gets its number where it is first mentioned, and is written after the
// functions, so that cycles and deep graphs need no recursion.
#include "emit/emitter.h"

// Several attributes may stand for one node of debug information: a reference from inside it, and
// copies in which a cycle is cut at other places.
uint32_t metadata_number(Emitter *emitter, PlAttr *node) {
    Metadata *metadata = &emitter->metadata;
    const MapEntry *known = map_find(&metadata->numbers, node);
    if (known)
        return (uint32_t)known->number;
    bool is_debug = llvm_is_debug_node(node);
    PlAttr *identity = is_debug ? debug_identity(node) : node;
    PlAttr *recursion = is_debug ? attr_field(node, "recId") : NULL;
    known = map_find(&metadata->numbers, identity);
    uint32_t number = known ? (uint32_t)known->number : metadata->nodes.count;
    if (!known)
        vec_push(&metadata->nodes, node);
    map_entry(&metadata->numbers, node)->number = number;
    map_entry(&metadata->numbers, identity)->number = number;
    if (recursion)
        map_entry(&metadata->numbers, recursion)->number = number;
    return number;
}

void emit_metadata(Emitter *emitter, PlAttr *attr) {
    if (attr_is(attr, ATTR_UNIT) || attr_is_custom(attr, &llvm_di_null_type_attr)) {
        emit(emitter, "null");
    } else if (attr_is(attr, ATTR_STRING)) {
        emit(emitter, "!$q", attr);
    } else if (attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT)) {
        emit(emitter, "$t ", attr->type);
        emit_constant_attr(emitter, attr, attr->type);
    } else if (attr_is(attr, ATTR_TYPE)) {
        emit(emitter, "$t undef", attr->type_value);
    } else if (attr_is(attr, ATTR_SYMBOL_REF)) {
        emit(emitter, symbol_resolve_in(emitter->module, attr) ? "ptr $g" : "null", attr);
    } else if (attr_is_custom(attr, &llvm_di_expression_attr)) {
        emit_debug_expression(emitter, attr);
    } else {
        emit(emitter, "!$d", (int64_t)metadata_number(emitter, attr));
    }
}

void emit_tuple(Emitter *emitter, Attrs items) {
    emit(emitter, "!{");
    for (uint32_t i = 0; i < items.count; i++)
        emit(emitter, "$s$m", separator(i), items.items[i]);
    emit(emitter, "}");
}

// The attributes that are tuples in LLVM IR

static Attrs present_fields(PlAttr *node) {
    Attrs all = node->custom.parameters->elements, present = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (!field_is_default(&attr_fields(node)[i], all.items[i]))
            list_push(&present, all.items[i]);
    }
    return present;
}

static Attrs type_descriptor_items(PlAttr *node) {
    Attrs items = list_copy(ATTRS(attr_field(node, "id")));
    Attrs members = attr_field(node, "members")->elements;
    for (uint32_t i = 0; i < members.count; i++)
        list_append(&items, members.items[i]->custom.parameters->elements);
    return items;
}

static Attrs profile_items(PlAttr *summary) {
    Attrs values = summary->custom.parameters->elements, items = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        PlAttr *name = attr_string(str(attr_fields(summary)[i].user_data));
        if (!attr_is(values.items[i], ATTR_UNIT))
            list_push(&items, attr_array(ATTRS(name, values.items[i])));
    }
    return items;
}

static bool is_among(PlAttr *node, const PlKindDef *const *kinds) {
    while (*kinds && !attr_is_custom(node, *kinds))
        kinds++;
    return *kinds != NULL;
}

static Attrs items_of(Emitter *emitter, PlAttr *node) {
    if (attr_is(node, ATTR_ARRAY))
        return node->elements;
    if (attr_is_custom(node, &llvm_tbaa_type_desc_attr))
        return type_descriptor_items(node);
    if (attr_is_custom(node, &llvm_profile_summary_attr))
        return profile_items(node);
    if (attr_is_custom(node, &llvm_cgprofile_entry_attr))
        return node->custom.parameters->elements;
    if (!is_among(node, PL_LIST(PlKindDef, &llvm_alias_scope_attr, &llvm_alias_scope_domain_attr,
                                &llvm_tbaa_root_attr, &llvm_tbaa_tag_attr, &llvm_mmra_tag_attr,
                                &llvm_di_annotation_attr, &llvm_profile_summary_detailed_attr))) {
        emit_refuse(emitter, "metadata for", attr_text(node));
        return NO_ATTRS;
    }
    Attrs items = present_fields(node);
    if (items.count == 0) // a root without a name
        list_push(&items, emitter->metadata.itself);
    if (list_last(items) == attr_bool(true)) // a tag of constant memory
        list_set(&items, items.count - 1, attr_i64(1));
    return items;
}

static void emit_tuple_node(Emitter *emitter, PlAttr *node) {
    Attrs items = items_of(emitter, node);
    if (items.count > 0 && attr_is(items.items[0], ATTR_DISTINCT)) {
        list_set(&items, 0, node);
        emit(emitter, "distinct ");
    }
    emit_tuple(emitter, items);
}

static void emit_node(Emitter *emitter, PlAttr *node) {
    if (attr_is(node, ATTR_LOCATION))
        emit_place_node(emitter, node->location);
    else if (attr_is_custom(node, &llvm_access_group_attr))
        emit(emitter, "distinct !{}");
    else if (llvm_is_debug_node(node) && !attr_is_custom(node, &llvm_di_annotation_attr))
        emit_debug_node(emitter, node);
    else
        emit_tuple_node(emitter, node);
}

void emit_metadata_nodes(Emitter *emitter) {
    Metadata *metadata = &emitter->metadata;
    for (; metadata->written < metadata->nodes.count && !emitter->failed; metadata->written++) {
        ScratchMark mark = scratch_mark();
        emit(emitter, "!$d = ", (int64_t)metadata->written);
        emit_node(emitter, metadata->nodes.items[metadata->written]);
        emit(emitter, "\n");
        scratch_release(mark);
    }
}

Metadata metadata_create(void) {
    return (Metadata){LASTING_MAP, LASTING_MAP, attr_distinct(attr_unit())};
}

void metadata_free(Metadata *metadata) {
    map_free(&metadata->numbers);
    map_free(&metadata->defined);
    vec_free(&metadata->nodes);
    vec_free(&metadata->units);
    vec_free(&metadata->variables);
}
