#include "ir/attr/type.h"

#include "ir/attr/parts.h"
#include "ir/context.h"
#include "ir/define/constraint.h"
#include "support/hash.h"

static uint64_t hash_type(PlType *type) {
    uint64_t hash =
        hash_combine(type->kind | type->signedness << 8 | type->format << 16, type->width);
    const void *pointers[] = {type->element, type->encoding,   type->layout,
                              type->def,     type->parameters, type->memory_space};
    for (size_t i = 0; i < COUNT_OF(pointers); i++)
        hash = hash_pointer(hash, pointers[i]);
    hash = hash_list(hash, type->shape);
    hash = hash_list(hash, type->scalable);
    hash = hash_list(hash, type->inputs);
    return hash_list(hash, type->results);
}

static bool types_equal(const void *object, const void *key) {
    PlType *a = object;
    PlType *b = key;
    return a->kind == b->kind && a->width == b->width && a->signedness == b->signedness &&
           a->format == b->format && a->element == b->element && a->encoding == b->encoding &&
           a->layout == b->layout && a->memory_space == b->memory_space && a->def == b->def &&
           a->parameters == b->parameters && list_equal(a->shape, b->shape) &&
           list_equal(a->scalable, b->scalable) && list_equal(a->inputs, b->inputs) &&
           list_equal(a->results, b->results);
}

static const void *create_type(const void *key) {
    struct PlTypeStorage *type = memory_duplicate(key, sizeof *type);
    type->shape = list_keep(type->shape);
    type->scalable = list_keep(type->scalable);
    type->inputs = list_keep(type->inputs);
    type->results = list_keep(type->results);
    type->context = current_context();
    type->classes = type_classes(type);
    type->nesting = LEAF_NESTING;
    if (type->kind == TYPE_TUPLE && type->inputs.count > LONGEST_PLAIN_TUPLE)
        type->nesting.contents |= CONTAINS_ALIASED;
    adopt_parts(&type->nesting, type_parts(type));
    // The list of parameters, and the attribute around a type in it, are no levels of the text.
    if (type->parameters)
        type->nesting.depth = (uint16_t)MAX(type->nesting.depth - 2, 1);
    return type;
}

static PlType *intern(PlType *key) {
    return unique(&current_context()->types, hash_type(key), key, types_equal, create_type);
}

#define TYPE(...) intern(&(PlType){__VA_ARGS__})

PlType *type_integer_with_sign(uint32_t width, Signedness signedness) {
    return TYPE(.kind = TYPE_INTEGER, .width = width, .signedness = signedness);
}

PlType *type_integer(uint32_t width) {
    if (width >= CACHED_INTEGER_WIDTHS)
        return type_integer_with_sign(width, SIGNLESS);
    _Atomic(PlType *) *cache = &current_context()->integer_types[width];
    PlType *type = atomic_load_explicit(cache, memory_order_acquire);
    if (UNLIKELY(!type)) {
        type = type_integer_with_sign(width, SIGNLESS);
        atomic_store_explicit(cache, type, memory_order_release);
    }
    return type;
}

PlType *type_float(FloatFormat format) {
    _Atomic(PlType *) *cache = &current_context()->float_types[format];
    PlType *type = atomic_load_explicit(cache, memory_order_acquire);
    if (UNLIKELY(!type)) {
        type = TYPE(.kind = TYPE_FLOAT, .width = float_format_width(format), .format = format);
        atomic_store_explicit(cache, type, memory_order_release);
    }
    return type;
}

PlType *type_bool(void) {
    return type_integer(1);
}

PlType *type_index(void) {
    PlType *cached = current_context()->index_type;
    return LIKELY(cached) ? cached : TYPE(.kind = TYPE_INDEX, .width = INDEX_WIDTH);
}

PlType *type_none(void) {
    return TYPE(.kind = TYPE_NONE);
}

PlType *type_complex(PlType *element) {
    return TYPE(.kind = TYPE_COMPLEX, .element = element);
}

PlType *type_tuple(Types members) {
    return TYPE(.kind = TYPE_TUPLE, .inputs = members);
}

PlType *type_function(Types inputs, Types results) {
    return TYPE(.kind = TYPE_FUNCTION, .inputs = inputs, .results = results);
}

PlType *type_vector(Ints shape, PlType *element) {
    return type_scalable_vector(shape, (Bools){0}, element);
}

PlType *type_scalable_vector(Ints shape, Bools scalable, PlType *element) {
    if (scalable.count == 0)
        scalable = (Bools){.items = SCRATCH(bool, shape.count), .count = shape.count};
    assert(scalable.count == shape.count);
    return TYPE(.kind = TYPE_VECTOR, .element = element, .shape = shape, .scalable = scalable);
}

PlType *type_tensor(Ints shape, PlType *element, PlAttr *encoding) {
    return TYPE(.kind = TYPE_TENSOR, .element = element, .shape = shape, .encoding = encoding);
}

PlType *type_unranked_tensor(PlType *element) {
    return TYPE(.kind = TYPE_UNRANKED_TENSOR, .element = element);
}

static PlAttr *unless_default_space(PlAttr *space) {
    return attr_is(space, ATTR_INTEGER) && int_is_zero(space->integer) ? NULL : space;
}

PlType *type_memref(Ints shape, PlType *element, PlAttr *layout, PlAttr *memory_space) {
    if (attr_is(layout, ATTR_AFFINE_MAP) && layout->map.dim_count == shape.count &&
        layout->map.symbol_count == 0 && affine_map_is_identity(layout->map))
        layout = NULL;
    return TYPE(.kind = TYPE_MEMREF, .element = element, .shape = shape, .layout = layout,
                .memory_space = unless_default_space(memory_space));
}

PlType *type_unranked_memref(PlType *element, PlAttr *memory_space) {
    return TYPE(.kind = TYPE_UNRANKED_MEMREF, .element = element,
                .memory_space = unless_default_space(memory_space));
}

PlType *type_opaque(Str dialect, Str body) {
    PlAttr *parameters = attr_array(ATTRS(attr_string(dialect), attr_string(body)));
    return TYPE(.kind = TYPE_OPAQUE, .parameters = parameters);
}

PlType *type_custom(const PlKindDef *def, Attrs parameters) {
    return TYPE(.kind = TYPE_CUSTOM, .def = def, .parameters = attr_array(parameters));
}

PlType *type_with_element(PlType *type, PlType *element) {
    if (!type_is_shaped(type))
        return element;
    if (type->element == element)
        return type;
    return TYPE(.kind = type->kind, .element = element, .shape = type->shape,
                .scalable = type->scalable, .encoding = type->encoding, .layout = type->layout,
                .memory_space = type->memory_space);
}

PlType *type_with_shape(PlType *type, Ints shape) {
    assert(type_is_shaped(type));
    if (type_is_tensor(type))
        return type_tensor(shape, type->element, type->encoding);
    if (type_is_memref(type))
        return type_memref(shape, type->element, type->layout, type->memory_space);
    if (shape.count != type_rank(type))
        return type_vector(shape, type->element);
    return type_scalable_vector(shape, type->scalable, type->element);
}

int64_t type_element_count(PlType *type) {
    int64_t count = 0;
    if (!type_has_static_shape(type))
        return DYNAMIC;
    if (list_contains(type->shape, 0))
        return 0;
    return ints_product(type->shape, &count) ? count : DYNAMIC;
}

bool shapes_are_compatible(Ints a, Ints b) {
    if (a.count != b.count)
        return false;
    for (uint32_t i = 0; i < a.count; i++) {
        if (a.items[i] != b.items[i] && a.items[i] != DYNAMIC && b.items[i] != DYNAMIC)
            return false;
    }
    return true;
}

bool type_shapes_are_compatible(PlType *a, PlType *b) {
    if (!type_is_shaped(a) || !type_is_shaped(b))
        return type_is_shaped(a) == type_is_shaped(b);
    return !type_has_rank(a) || !type_has_rank(b) || shapes_are_compatible(a->shape, b->shape);
}
