// The definitions of named structs. LLVM's reader must have seen one before it needs its size.
#include "emit/emitter.h"
#include "support/stack.h"

typedef struct Search {
    Emitter *emitter;
    Map seen;        // aggregates, function types and lists of attributes
    Map name_counts; // two structs of the dialect may have one name
} Search;

static void search_attr(Search *search, PlAttr *attr);

static void define(Search *search, PlType *type, PlAttr *name) {
    Str text = name->string;
    if (text.length == 0 || memchr(text.data, '\0', text.length))
        return;
    MapEntry *taken = map_entry(&search->name_counts, name);
    for (PlAttr *own = name; taken->number++ > 0; taken = map_entry(&search->name_counts, name)) {
        uint64_t suffix = map_find(&search->name_counts, own)->number++;
        name = attr_string(str(str_format("%s.%" PRIu64, text.data, suffix)));
    }
    emit(search->emitter, "%$q = type ", name);
    if (llvm_struct_form(type) == STRUCT_OPAQUE)
        emit(search->emitter, "opaque\n");
    else
        emit(search->emitter, "$t\n", type);
    map_put(&search->emitter->struct_names, type, name);
}

static void search_type(Search *search, PlType *type) {
    if (type->kind != TYPE_CUSTOM || llvm_is_pointer(type) || !map_add(&search->seen, type))
        return;
    search_attr(search, type->parameters);
    if (type_is_kind(type, &llvm_struct_kind) && llvm_struct_name(type))
        define(search, type, llvm_struct_name(type));
}

static void search_attr(Search *search, PlAttr *attr) {
    stack_check();
    if (attr_is(attr, ATTR_TYPE)) {
        search_type(search, attr->type_value);
    } else if (attr_is(attr, ATTR_ARRAY) && map_add(&search->seen, attr)) {
        for (uint32_t i = 0; i < attr->elements.count; i++)
            search_attr(search, attr->elements.items[i]);
    } else if (attr_is(attr, ATTR_DICTIONARY) && map_add(&search->seen, attr)) {
        for (uint32_t i = 0; i < attr->entries.count; i++)
            search_attr(search, attr->entries.items[i].value);
    }
}

// The type of a block's argument is that of an operand, or is in its function's type.
void emit_struct_definitions(Emitter *emitter) {
    Search search = {emitter};
    FOR_EACH_NESTED_OP (op, emitter->module) {
        emitter->op = op;
        for (uint32_t i = 0; i < op->result_count; i++)
            search_type(&search, op_result(op, i)->type);
        for (uint32_t slot = 0; slot < op->info->property_count; slot++)
            search_attr(&search, op_property(op, slot));
    }
}
