// Making an attribute from the parts that attr_parts.c gives.
#include "api/parts.h"
#include "ir/attr/elements.h"
#include "number/hex.h"

// Checking parts

bool check_part(Attrs parts, uint32_t index, AttrKind kind, const char *what) {
    return (index < parts.count && parts.items[index]->kind == kind) ||
           refuse("needs part #%u to be %s", index, what);
}

bool read_integer_part(Attrs parts, uint32_t index, int64_t *value) {
    return check_part(parts, index, ATTR_INTEGER, "an integer") &&
           require(attr_as_int64(parts.items[index], value), "integers that fit in 64 bits");
}

static bool check_plain_strings(Attrs parts) {
    for (uint32_t i = 0; i < parts.count; i++) {
        if (!check_part(parts, i, ATTR_STRING, "a string") ||
            !require(!parts.items[i]->type, "strings that have no type"))
            return false;
    }
    return true;
}

bool check_opaque_parts(Attrs parts) {
    return require(parts.count == 2, "a dialect and a body") && check_plain_strings(parts);
}

// Constants with elements

static bool check_element_count(PlType *type, Attrs parts) {
    return require(type_has_static_shape(type), "a type with a static shape") &&
           (parts.count == 1 || parts.count == type_element_count(type) ||
            refuse("%u parts are neither one element of %s nor all", parts.count, type_text(type)));
}

static PlAttr *refuse_element(uint32_t index, PlType *element) {
    refuse("needs part #%u to be a number of type %s", index, type_text(element));
    return NULL;
}

static PlAttr *compose_dense(PlType *type, Attrs parts) {
    if (!check_element_count(type, parts) ||
        !require(dense_can_hold(type->element), "a type whose elements are numbers"))
        return NULL;
    size_t size = dense_element_size(type->element);
    uint8_t *bytes = scratch_allocate(size * parts.count);
    for (uint32_t i = 0; i < parts.count; i++) {
        if (!dense_store_element(type->element, parts.items[i], bytes + i * size))
            return refuse_element(i, type->element);
    }
    return dense_from_bytes(type, bytes, type_element_count(type) == 0 ? 0 : size * parts.count);
}

static PlAttr *compose_dense_strings(PlType *type, Attrs parts) {
    bool is_valid = check_element_count(type, parts) && check_plain_strings(parts) &&
                    require(!dense_can_hold(type->element), "a type whose elements are no numbers");
    return is_valid ? attr_dense_strings(type, parts) : NULL;
}

static PlAttr *compose_dense_array(PlType *element, Attrs parts) {
    if (!require(dense_array_can_hold(element), "i1, or a type of numbers of whole bytes"))
        return NULL;
    Ints words = {0};
    for (uint32_t i = 0; i < parts.count; i++) {
        PlAttr *item = parts.items[i];
        if ((item->kind != ATTR_INTEGER && item->kind != ATTR_FLOAT) || item->type != element)
            return refuse_element(i, element);
        dense_array_push(&words, element,
                         item->kind == ATTR_FLOAT ? float_to_bits(item->real) : item->integer);
    }
    return attr_dense_array(element, words);
}

static bool check_blob(Attrs parts, int64_t *alignment) {
    return read_integer_part(parts, 1, alignment) && check_part(parts, 2, ATTR_STRING, "bytes") &&
           require(*alignment == (uint32_t)*alignment && (*alignment & (*alignment - 1)) == 0,
                   "an alignment that is a power of two");
}

static PlAttr *compose_resource(PlType *type, Attrs parts) {
    int64_t alignment = 0;
    if (!require(type_is_shaped(type), "a shaped type") ||
        !check_part(parts, 0, ATTR_STRING, "a name") ||
        (parts.count > 1 && !check_blob(parts, &alignment)))
        return NULL;
    Resource *resource = resource_create(attr_string(parts.items[0]->string));
    if (parts.count > 1) {
        Str bytes = parts.items[2]->string;
        char *digits = scratch_allocate(2 * bytes.length);
        hex_encode((const uint8_t *)bytes.data, bytes.length, digits);
        resource_set_hex(resource, (uint32_t)alignment, (Str){digits, 2 * bytes.length}, false);
    }
    PlAttr *attr = attr_resource(type, resource);
    resource_release(resource);
    return attr;
}

static bool is_plain_tensor_of(PlAttr *attr, PlType *element) {
    return (attr->kind == ATTR_DENSE || attr->kind == ATTR_DENSE_STRINGS) &&
           attr->type == type_tensor(attr->type->shape, element, NULL);
}

static PlAttr *compose_sparse(PlType *type, Attrs parts) {
    PlAttr *indices = parts.items[0], *values = parts.items[1];
    if (!require(type_has_static_shape(type), "a type with a static shape") ||
        !require(is_plain_tensor_of(indices, type_integer(64)), "indices in a tensor of i64") ||
        !require(is_plain_tensor_of(values, type->element), "values in a tensor of its elements"))
        return NULL;
    const char *fault = sparse_check(type, indices, values);
    return !fault || refuse("%s", fault) ? attr_sparse(type, indices, values) : NULL;
}

// The other kinds

static PlAttr *compose_string(PlType *type, Attrs parts) {
    return check_plain_strings(parts) ? attr_typed_string(parts.items[0]->string, type) : NULL;
}

static PlAttr *compose_array(PlType *type UNUSED, Attrs parts) {
    return attr_array(parts);
}

static PlAttr *compose_symbol_ref(PlType *type UNUSED, Attrs parts) {
    return check_plain_strings(parts) ? attr_symbol_ref(parts) : NULL;
}

static PlAttr *compose_strided(PlType *type UNUSED, Attrs parts) {
    int64_t offset;
    bool is_valid = check_part(parts, 0, ATTR_DENSE_ARRAY, "a dense array") &&
                    require(parts.items[0]->array.element == type_integer(64), "strides of i64") &&
                    read_integer_part(parts, 1, &offset);
    return is_valid ? attr_strided(parts.items[0]->array.ints, offset) : NULL;
}

static PlAttr *compose_distinct(PlType *type UNUSED, Attrs parts) {
    return attr_distinct(parts.items[0]);
}

static PlAttr *compose_opaque(PlType *type, Attrs parts) {
    if (!check_opaque_parts(parts))
        return NULL;
    Str dialect = parts.items[0]->string, body = parts.items[1]->string;
    return check_attr_reads_back(attr_opaque(dialect, body, NULL))
               ? attr_opaque(dialect, body, type)
               : NULL;
}

static bool enum_has_value(const PlEnumDef *def, uint64_t value) {
    if (!def->separator)
        return enum_case_of(def, value) != NULL;
    uint64_t covered = 0;
    for (const PlEnumCase *item = def->cases; item->name; item++)
        covered |= (item->value & value) == item->value ? item->value : 0;
    return covered == value && (value != 0 || enum_case_of(def, 0));
}

static PlAttr *compose_enum(PlType *type UNUSED, Attrs parts) {
    int64_t value;
    if (!check_part(parts, 0, ATTR_STRING, "a name") || !read_integer_part(parts, 1, &value))
        return NULL;
    const PlEnumDef *def = enum_def_named(parts.items[0]->string);
    if (def && enum_has_value(def, (uint64_t)value))
        return attr_enum(def, (uint64_t)value);
    refuse("there is no enum %s with the value %" PRId64, attr_text(parts.items[0]), value);
    return NULL;
}

static PlAttr *compose_custom(PlType *type, Attrs parts) {
    if (!check_part(parts, 0, ATTR_STRING, "a name") ||
        !check_part(parts, 1, ATTR_ARRAY, "an array"))
        return NULL;
    return new_custom_attr(parts.items[0]->string, parts.items[1]->elements, type);
}

// Any kind

typedef enum Typing { UNTYPED, MAY_BE_TYPED, TYPED } Typing;

typedef struct Composer {
    PlAttr *(*compose)(PlType *type, Attrs parts);
    Typing typing;
    uint32_t fewest_parts, most_parts;
} Composer;

static const Composer composers[] = {
    [ATTR_STRING] = {compose_string, MAY_BE_TYPED, 1, 1},
    [ATTR_ARRAY] = {compose_array, UNTYPED, 0, UINT32_MAX},
    [ATTR_SYMBOL_REF] = {compose_symbol_ref, UNTYPED, 1, UINT32_MAX},
    [ATTR_DENSE_ARRAY] = {compose_dense_array, TYPED, 0, UINT32_MAX},
    [ATTR_DENSE] = {compose_dense, TYPED, 0, UINT32_MAX},
    [ATTR_DENSE_STRINGS] = {compose_dense_strings, TYPED, 0, UINT32_MAX},
    [ATTR_RESOURCE] = {compose_resource, TYPED, 1, 3},
    [ATTR_SPARSE] = {compose_sparse, TYPED, 2, 2},
    [ATTR_AFFINE_MAP] = {compose_affine_map, UNTYPED, 3, 3},
    [ATTR_INTEGER_SET] = {compose_integer_set, UNTYPED, 4, 4},
    [ATTR_STRIDED] = {compose_strided, UNTYPED, 2, 2},
    [ATTR_DISTINCT] = {compose_distinct, UNTYPED, 1, 1},
    [ATTR_OPAQUE] = {compose_opaque, MAY_BE_TYPED, 2, 2},
    [ATTR_ENUM] = {compose_enum, UNTYPED, 2, 2},
    [ATTR_CUSTOM] = {compose_custom, MAY_BE_TYPED, 2, 2},
};

static bool check_outline(const Composer *composer, PlType *type, size_t count) {
    if (count < composer->fewest_parts || count > composer->most_parts)
        return refuse("an attribute of this kind cannot have %zu parts", count);
    if (composer->typing == UNTYPED)
        return require(!type, "no type for an attribute of this kind");
    return (!type && composer->typing == MAY_BE_TYPED) || check_type(type);
}

PlAttr *pl_attr_from_parts(PlContext *context, PlAttrKind kind, PlType *type, PlAttrs parts) {
    ENTER_OR(context, NULL);
    if (!require((unsigned)kind < COUNT_OF(composers) && composers[kind].compose,
                 "a kind of attribute that has parts") ||
        !check_attrs(parts) || !check_outline(&composers[kind], type, parts.count))
        return NULL;
    PlAttr *attr = composers[kind].compose(type, AS_LIST(Attrs, parts));
    return attr ? hand_over_new_attr(attr) : NULL;
}
