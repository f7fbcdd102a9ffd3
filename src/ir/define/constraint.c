#include "ir/define/constraint.h"

#include "ir/attr/dense.h"

enum {
    VECTORS = CLASS_FIXED_VECTOR | CLASS_SCALABLE_VECTOR | CLASS_0D_VECTOR,
    TENSORS = CLASS_RANKED_TENSOR | CLASS_UNRANKED_TENSOR,
    MEMREFS = CLASS_RANKED_MEMREF | CLASS_UNRANKED_MEMREF,
};

static const struct {
    const char *name;
    uint32_t classes;
} class_words[] = {
    {"any", CLASS_ANY},
    {"int", CLASS_SIGNLESS},
    {"any_int", CLASS_SIGNLESS | CLASS_WITH_SIGN},
    {"index", CLASS_INDEX},
    {"float", CLASS_FLOAT},
    {"complex", CLASS_COMPLEX},
    {"function", CLASS_FUNCTION},
    {"tuple", CLASS_TUPLE},
    {"i1", CLASS_I1},
    {"i8", CLASS_I8},
    {"i16", CLASS_I16},
    {"i32", CLASS_I32},
    {"i64", CLASS_I64},
    {"f32", CLASS_F32},
    {"f64", CLASS_F64},
    {"vector", VECTORS},
    {"nd_vector", CLASS_FIXED_VECTOR | CLASS_SCALABLE_VECTOR},
    {"vector_1d", CLASS_1D_VECTOR},
    {"fixed_vector", CLASS_FIXED_VECTOR | CLASS_0D_VECTOR},
    {"scalable_vector", CLASS_SCALABLE_VECTOR},
    {"tensor", CLASS_RANKED_TENSOR},
    {"static_tensor", CLASS_STATIC_TENSOR},
    {"unranked_tensor", CLASS_UNRANKED_TENSOR},
    {"any_tensor", TENSORS},
    {"memref", CLASS_RANKED_MEMREF},
    {"static_memref", CLASS_STATIC_MEMREF},
    {"unranked_memref", CLASS_UNRANKED_MEMREF},
    {"any_memref", MEMREFS},
    {"shaped", VECTORS | TENSORS | MEMREFS},
    {"like", VECTORS | TENSORS},
};

uint32_t type_classes_named(Str name) {
    for (size_t i = 0; i < COUNT_OF(class_words); i++) {
        if (str_is(name, class_words[i].name))
            return class_words[i].classes;
    }
    return 0;
}

static const struct {
    uint32_t width;
    TypeClass class;
} integer_classes[] = {
    {1, CLASS_I1}, {8, CLASS_I8}, {16, CLASS_I16}, {32, CLASS_I32}, {64, CLASS_I64},
};

static uint32_t classes_of_integer(PlType *type) {
    if (type->signedness != SIGNLESS)
        return CLASS_WITH_SIGN;
    for (size_t i = 0; i < COUNT_OF(integer_classes); i++) {
        if (type->width == integer_classes[i].width)
            return CLASS_SIGNLESS | integer_classes[i].class;
    }
    return CLASS_SIGNLESS;
}

static uint32_t classes_of_vector(PlType *type) {
    if (type_rank(type) == 0)
        return CLASS_0D_VECTOR;
    return (type_is_scalable(type) ? CLASS_SCALABLE_VECTOR : CLASS_FIXED_VECTOR) |
           (type_rank(type) == 1 ? CLASS_1D_VECTOR : 0);
}

static uint32_t classes_of_kind(PlType *type) {
    switch (type->kind) {
    case TYPE_INTEGER:
        return classes_of_integer(type);
    case TYPE_INDEX:
        return CLASS_INDEX;
    case TYPE_FLOAT:
        return CLASS_FLOAT | (type->format == FLOAT_F32 ? CLASS_F32 : 0) |
               (type->format == FLOAT_F64 ? CLASS_F64 : 0);
    case TYPE_COMPLEX:
        return CLASS_COMPLEX;
    case TYPE_TUPLE:
        return CLASS_TUPLE;
    case TYPE_FUNCTION:
        return CLASS_FUNCTION;
    case TYPE_VECTOR:
        return classes_of_vector(type);
    case TYPE_TENSOR:
        return CLASS_RANKED_TENSOR | (type_has_static_shape(type) ? CLASS_STATIC_TENSOR : 0);
    case TYPE_UNRANKED_TENSOR:
        return CLASS_UNRANKED_TENSOR;
    case TYPE_MEMREF:
        return CLASS_RANKED_MEMREF | (type_has_static_shape(type) ? CLASS_STATIC_MEMREF : 0);
    case TYPE_UNRANKED_MEMREF:
        return CLASS_UNRANKED_MEMREF;
    default:
        return 0;
    }
}

uint32_t type_classes(PlType *type) {
    return CLASS_ANY | classes_of_kind(type);
}

bool type_meets(PlType *type, const TypeConstraint *constraint) {
    for (; constraint; constraint = constraint->next) {
        if ((type->classes & constraint->classes) &&
            (!constraint->def || type->def == constraint->def) &&
            (!constraint->rule || constraint->rule->accepts(type)) &&
            (!constraint->element ||
             (type->element && type_meets(type->element, constraint->element))))
            return true;
    }
    return false;
}

PlType *constraint_only_type(const TypeConstraint *constraint) {
    if (!constraint || constraint->next)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(integer_classes); i++) {
        if (constraint->classes == integer_classes[i].class)
            return type_integer(integer_classes[i].width);
    }
    if (constraint->classes == CLASS_F32 || constraint->classes == CLASS_F64)
        return type_float(constraint->classes == CLASS_F32 ? FLOAT_F32 : FLOAT_F64);
    return constraint->classes == CLASS_INDEX ? type_index() : NULL;
}

static PlType *element_of(PlType *type) {
    return type->element ? type->element : type;
}

static PlType *bool_like(PlType *type) {
    return type_with_element(type, type_bool());
}

static PlType *index_like(PlType *type) {
    return type_with_element(type, type_index());
}

static const PlSignatureWord builtin_rules[] = {
    {.name = "element", .derive = element_of},
    {.name = "bool_like", .derive = bool_like},
    {.name = "index_like", .derive = index_like},
};

const PlSignatureWord *builtin_signature_word(Str name) {
    for (size_t i = 0; i < COUNT_OF(builtin_rules); i++) {
        if (str_is(name, builtin_rules[i].name))
            return &builtin_rules[i];
    }
    return NULL;
}

// Properties

enum { ANY_ATTR = UINT8_MAX };

typedef struct PropertyRow {
    const char *name;
    uint8_t attr_kind; // an AttrKind, or ANY_ATTR
    uint8_t width;     // of a signless integer, or of the items of a dense array
    PropertyKind item; // of an array
} PropertyRow;

static const PropertyRow property_rows[] = {
    [PROPERTY_ANY] = {"any", ANY_ATTR},
    [PROPERTY_UNIT] = {"unit", ATTR_UNIT},
    [PROPERTY_BOOL] = {"bool", ATTR_INTEGER, 1},
    [PROPERTY_I8] = {"i8", ATTR_INTEGER, 8},
    [PROPERTY_I32] = {"i32", ATTR_INTEGER, 32},
    [PROPERTY_I64] = {"i64", ATTR_INTEGER, 64},
    [PROPERTY_INDEX] = {"index", ATTR_INTEGER},
    [PROPERTY_INTEGER] = {"integer", ATTR_INTEGER},
    [PROPERTY_FLOAT] = {"float", ATTR_FLOAT},
    [PROPERTY_STRING] = {"string", ATTR_STRING},
    [PROPERTY_SYMBOL_NAME] = {"symbol_name", ATTR_STRING},
    [PROPERTY_FLAT_SYMBOL_REF] = {"flat_symbol_ref", ATTR_SYMBOL_REF},
    [PROPERTY_SYMBOL_REF] = {"symbol_ref", ATTR_SYMBOL_REF},
    [PROPERTY_TYPE] = {"type", ATTR_TYPE},
    [PROPERTY_ARRAY] = {"array", ATTR_ARRAY},
    [PROPERTY_I64_ARRAY] = {"i64_array", ATTR_ARRAY, .item = PROPERTY_I64},
    [PROPERTY_BOOL_ARRAY] = {"bool_array", ATTR_ARRAY, .item = PROPERTY_BOOL},
    [PROPERTY_MAP_ARRAY] = {"map_array", ATTR_ARRAY, .item = PROPERTY_AFFINE_MAP},
    [PROPERTY_DICTIONARY_ARRAY] = {"dictionary_array", ATTR_ARRAY, .item = PROPERTY_DICTIONARY},
    [PROPERTY_DICTIONARY] = {"dictionary", ATTR_DICTIONARY},
    [PROPERTY_AFFINE_MAP] = {"affine_map", ATTR_AFFINE_MAP},
    [PROPERTY_INTEGER_SET] = {"integer_set", ATTR_INTEGER_SET},
    [PROPERTY_I64S] = {"i64s", ATTR_DENSE_ARRAY, 64},
    [PROPERTY_I32S] = {"i32s", ATTR_DENSE_ARRAY, 32},
    [PROPERTY_BOOLS] = {"bools", ATTR_DENSE_ARRAY, 1},
    [PROPERTY_ELEMENTS] = {"elements", ANY_ATTR},
    [PROPERTY_INT_ELEMENTS] = {"int_elements", ATTR_DENSE},
    [PROPERTY_TYPED] = {"typed", ANY_ATTR},
};

bool property_kind_named(Str name, PropertyKind *kind) {
    for (size_t i = 0; i < COUNT_OF(property_rows); i++) {
        if (str_is(name, property_rows[i].name)) {
            *kind = (PropertyKind)i;
            return true;
        }
    }
    return false;
}

static bool all_items_meet(Attrs items, PropertyKind kind) {
    for (uint32_t i = 0; i < items.count; i++) {
        if (!attr_meets(items.items[i], kind))
            return false;
    }
    return true;
}

bool attr_meets(PlAttr *attr, PropertyKind kind) {
    const PropertyRow *row = &property_rows[kind];
    if (!attr || (row->attr_kind != ANY_ATTR && attr->kind != row->attr_kind))
        return false;
    if (row->width > 0)
        return type_is_integer_of(attr->kind == ATTR_INTEGER ? attr->type : attr->array.element,
                                  row->width);
    switch (kind) {
    case PROPERTY_INDEX:
        return attr->type->kind == TYPE_INDEX;
    case PROPERTY_FLAT_SYMBOL_REF:
        return attr->elements.count == 1;
    case PROPERTY_ELEMENTS:
        return attr->kind >= ATTR_DENSE && attr->kind <= ATTR_SPARSE;
    case PROPERTY_INT_ELEMENTS:
        return type_is_int_or_index(attr->type->element);
    case PROPERTY_TYPED:
        return attr->type || attr->kind == ATTR_STRING || attr->kind == ATTR_OPAQUE;
    default:
        return row->item == PROPERTY_ANY || all_items_meet(attr->elements, row->item);
    }
}

PlType *property_integer_type(PropertyKind kind) {
    if (kind == PROPERTY_INDEX)
        return type_index();
    bool is_sized = kind < PROPERTY_INDEX && property_rows[kind].width > 0;
    return is_sized ? type_integer(property_rows[kind].width) : NULL;
}

PlType *property_array_element(PropertyKind kind) {
    bool is_dense_array = kind >= PROPERTY_I64S && kind <= PROPERTY_BOOLS;
    return is_dense_array ? type_integer(property_rows[kind].width) : NULL;
}
