// The kinds of type and attribute, as subjects of interfaces.
#include "ir/attr/attr.h"
#include "ir/define/registry.h"
#include "support/hash.h"

// The builtin kinds have no definitions, so the addresses of these names stand in for them.
static const char *const type_names[TYPE_CUSTOM] = {
    [TYPE_INTEGER] = "builtin.integer",   [TYPE_INDEX] = "builtin.index",
    [TYPE_FLOAT] = "builtin.float",       [TYPE_NONE] = "builtin.none",
    [TYPE_COMPLEX] = "builtin.complex",   [TYPE_TUPLE] = "builtin.tuple",
    [TYPE_FUNCTION] = "builtin.function", [TYPE_VECTOR] = "builtin.vector",
    [TYPE_TENSOR] = "builtin.tensor",     [TYPE_UNRANKED_TENSOR] = "builtin.unranked_tensor",
    [TYPE_MEMREF] = "builtin.memref",     [TYPE_UNRANKED_MEMREF] = "builtin.unranked_memref",
    [TYPE_OPAQUE] = "builtin.opaque",
};

static const char *const attr_names[ATTR_ENUM] = {
    [ATTR_UNIT] = "builtin.unit",
    [ATTR_INTEGER] = "builtin.integer",
    [ATTR_FLOAT] = "builtin.float",
    [ATTR_STRING] = "builtin.string",
    [ATTR_TYPE] = "builtin.type",
    [ATTR_ARRAY] = "builtin.array",
    [ATTR_DICTIONARY] = "builtin.dictionary",
    [ATTR_SYMBOL_REF] = "builtin.symbol_ref",
    [ATTR_DENSE_ARRAY] = "builtin.dense_array",
    [ATTR_DENSE] = "builtin.dense",
    [ATTR_DENSE_STRINGS] = "builtin.dense_strings",
    [ATTR_RESOURCE] = "builtin.dense_resource",
    [ATTR_SPARSE] = "builtin.sparse",
    [ATTR_AFFINE_MAP] = "builtin.affine_map",
    [ATTR_INTEGER_SET] = "builtin.integer_set",
    [ATTR_STRIDED] = "builtin.strided",
    [ATTR_DISTINCT] = "builtin.distinct",
    [ATTR_LOCATION] = "builtin.location",
    [ATTR_OPAQUE] = "builtin.opaque",
};

static bool has_same_def(const void *subject, const void *model) {
    const Subject *a = subject, *b = model;
    return a->def == b->def && a->kind == b->kind;
}

static const void *create_subject(const void *model) {
    return memory_duplicate(model, sizeof(Subject));
}

// Every kind of definition for a type or an attribute starts with its name.
static const Subject *subject_of_def(PlSubjectKind kind, const char *const *def) {
    if (!def)
        return NULL;
    Subject model = {kind, *def, def};
    return unique(&current_context()->interfaces.kinds_by_def, hash_pointer(0, def), &model,
                  has_same_def, create_subject);
}

const Subject *subject_of_type(PlType *type) {
    return subject_of_def(PL_SUBJECT_TYPE,
                          type->kind == TYPE_CUSTOM ? &type->def->name : &type_names[type->kind]);
}

const Subject *subject_of_attr(PlAttr *attr) {
    return subject_of_def(PL_SUBJECT_ATTR, attr->kind == ATTR_CUSTOM ? &attr->custom.def->name
                                           : attr->kind == ATTR_ENUM ? &attr->enumerator.def->name
                                                                     : &attr_names[attr->kind]);
}

static const char *const *find_name(const char *const *names, size_t count, Str name) {
    for (size_t i = 0; i < count; i++) {
        if (str_is(name, names[i]))
            return &names[i];
    }
    return NULL;
}

static const char *const *type_kind_named(Str name) {
    const PlKindDef *def = type_def_named(name);
    return def ? &def->name : find_name(type_names, COUNT_OF(type_names), name);
}

static const char *const *attr_kind_named(Str name) {
    const PlKindDef *def = attr_def_named(name);
    const PlEnumDef *enum_def = enum_def_named(name);
    if (def || enum_def)
        return def ? &def->name : &enum_def->name;
    return find_name(attr_names, COUNT_OF(attr_names), name);
}

const Subject *subject_of_kind_named(PlSubjectKind kind, Str name) {
    return subject_of_def(kind,
                          kind == PL_SUBJECT_TYPE ? type_kind_named(name) : attr_kind_named(name));
}
