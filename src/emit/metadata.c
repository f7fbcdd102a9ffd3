// Numbered metadata. A node gets its number where it is first mentioned, and is written after the
// functions, so that cycles and deep graphs need no recursion.
#include "emit/emitter.h"

static void emit_node_number(Emitter *emitter, PlAttr *node) {
    Metadata *metadata = &emitter->metadata;
    if (map_add(&metadata->numbers, node)) {
        map_find(&metadata->numbers, node)->number = metadata->nodes.count;
        vec_push(&metadata->nodes, node);
    }
    emit(emitter, "!$d", (int64_t)map_find(&metadata->numbers, node)->number);
}

void emit_metadata(Emitter *emitter, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_UNIT:
        emit(emitter, "null");
        break;
    case ATTR_STRING:
        emit(emitter, "!$q", attr);
        break;
    case ATTR_INTEGER:
    case ATTR_FLOAT:
        emit(emitter, "$t ", attr->type);
        emit_constant_attr(emitter, attr, attr->type);
        break;
    case ATTR_ARRAY:
        emit_node_number(emitter, attr);
        break;
    default:
        emit_refuse(emitter, "metadata for", attr_text(attr));
    }
}

void emit_tuple(Emitter *emitter, Attrs items) {
    emit(emitter, "!{");
    for (uint32_t i = 0; i < items.count; i++)
        emit(emitter, "$s$m", separator(i), items.items[i]);
    emit(emitter, "}");
}

void emit_metadata_nodes(Emitter *emitter) {
    for (uint32_t i = 0; i < emitter->metadata.nodes.count && !emitter->failed; i++) {
        ScratchMark mark = scratch_mark();
        emit(emitter, "!$d = ", (int64_t)i);
        emit_tuple(emitter, emitter->metadata.nodes.items[i]->elements);
        emit(emitter, "\n");
        scratch_release(mark);
    }
}
