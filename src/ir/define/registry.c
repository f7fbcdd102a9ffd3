#include "ir/define/registry.h"

#include "support/hash.h"

static const PlOpDef undefined_op = {.name = ""};

// Dialects

const Dialect *dialect_named(Str name) {
    const PlContext *context = current_context();
    for (uint32_t i = 0; i < context->dialects.count; i++) {
        if (str_equal(context->dialects.items[i]->name, name))
            return context->dialects.items[i];
    }
    return NULL;
}

// A name without a dot belongs to no dialect, even if one is called so.
static const Dialect *dialect_of(Str full_name) {
    Str prefix = str_before(full_name, '.');
    return prefix.length < full_name.length ? dialect_named(prefix) : NULL;
}

// Ops that exist keep their infos. New ones will get others.
static void retire_infos_of(Str dialect_or_op) {
    PlContext *context = current_context();
    UniqueSlots *table = atomic_load(&context->ops_by_name.current);
    for (size_t i = 0; context->ops_by_name.count > 0 && i <= table->mask; i++) {
        OpInfo *info = (OpInfo *)atomic_load(&table->slots[i].object);
        if (info && (str_equal(str_before(info->name, '.'), dialect_or_op) ||
                     str_equal(info->name, dialect_or_op)))
            info->is_retired = true;
    }
    context->registry_version++;
}

bool kind_is_built_in(const PlKindDef *def) {
    return dialect_of(str(def->name))->is_built_in;
}

void dialect_add(const PlDialectDef *def, bool is_built_in) {
    Dialect *dialect = NEW(Dialect);
    *dialect = (Dialect){def, str(def->name), is_built_in,
                         .subject = {PL_SUBJECT_DIALECT, def->name, def, def->interfaces}};
    vec_push(&current_context()->dialects, dialect);
    retire_infos_of(dialect->name);
}

// Its memory stays, since retired infos and the list of resolved subjects point to it.
void dialect_remove_last(void) {
    Dialect *dialect = vec_pop(&current_context()->dialects);
    dialect->subject.name = str_keep(dialect->name).data;
    retire_infos_of(dialect->name);
}

void dialect_add_op(const PlOpDef *def) {
    Dialect *dialect = (Dialect *)dialect_of(str(def->name));
    vec_push(&dialect->added_ops, def);
    retire_infos_of(str(def->name));
}

void dialect_remove_op(const PlOpDef *def) {
    Dialect *dialect = (Dialect *)dialect_of(str(def->name));
    assert(list_last(dialect->added_ops) == def);
    dialect->added_ops.count--;
    retire_infos_of(str(def->name));
}

// Each kind of definition lies in a list of its dialect's, and has a name.
#define RETURN_DEF_NAMED(Def, list, full_name)                                              \
    const Dialect *dialect = dialect_of(full_name);                                         \
    for (const Def *const *def = dialect ? dialect->def->list : NULL; def && *def; def++) { \
        if (str_is(full_name, (*def)->name))                                                \
            return *def;                                                                    \
    }                                                                                       \
    return NULL

static const PlOpDef *listed_op_named(Str name) {
    RETURN_DEF_NAMED(PlOpDef, ops, name);
}

static const PlOpDef *added_op_named(Str name) {
    const Dialect *dialect = dialect_of(name);
    for (uint32_t i = 0; dialect && i < dialect->added_ops.count; i++) {
        if (str_is(name, dialect->added_ops.items[i]->name))
            return dialect->added_ops.items[i];
    }
    return NULL;
}

const PlOpDef *op_def_named(Str name) {
    const PlOpDef *def = listed_op_named(name);
    return def ? def : added_op_named(name);
}

const PlKindDef *type_def_named(Str name) {
    RETURN_DEF_NAMED(PlKindDef, types, name);
}

const PlKindDef *attr_def_named(Str name) {
    RETURN_DEF_NAMED(PlKindDef, attributes, name);
}

const PlEnumDef *enum_def_named(Str name) {
    RETURN_DEF_NAMED(PlEnumDef, enums, name);
}

// Ops

static bool info_has_name(const void *object, const void *key) {
    const OpInfo *info = object;
    return !info->is_retired && str_equal(info->name, *(const Str *)key);
}

static const void *create_info(const void *key) {
    Str name = *(const Str *)key;
    const PlOpDef *def = op_def_named(name);
    OpInfo *info = NEW(OpInfo);
    info->name = str_keep(name);
    info->dialect = dialect_of(name);
    info->context = current_context();
    info->signature.segment_sizes = NO_SLOT;
    info->is_registered = def && signature_compile(def, &info->signature);
    info->def = info->is_registered ? def : &undefined_op;
    bool is_built_in = def && info->dialect->is_built_in && !added_op_named(name);
    info->has_user_methods =
        (!is_built_in && info->def->interfaces) || interface_has_attachments(name);
    info->subject = (Subject){PL_SUBJECT_OP, info->name.data, info->def, info->def->interfaces};
    info->traits = info->def->traits | (is_built_in ? PL_ACYCLIC | PL_STATELESS_PARSE : 0);
    info->property_count = info->is_registered ? info->signature.properties.count : 1;
    return info;
}

OpInfo *op_info_named(Str name) {
    return (OpInfo *)unique(&current_context()->ops_by_name, hash_bytes(name.data, name.length),
                            &name, info_has_name, create_info);
}

bool op_may_exist(const PlOpDef *def) {
    Str name = str(def->name);
    return unique_find(&current_context()->ops_by_name, hash_bytes(name.data, name.length), &name,
                       info_has_name) != NULL;
}

static bool info_has_def(const void *object, const void *def) {
    const OpInfo *info = object;
    return info->def == def && !info->is_retired;
}

static const void *info_by_name(const void *def) {
    return op_info_named(str(((const PlOpDef *)def)->name));
}

OpInfo *op_info_of(const PlOpDef *def) {
    return (OpInfo *)unique(&current_context()->ops_by_def, hash_pointer(0, def), def, info_has_def,
                            info_by_name);
}
