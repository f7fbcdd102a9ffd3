// Making attributes unique.
#include "ir/attr/attr.h"

#include <stdlib.h>

#include "ir/attr/dense.h"
#include "ir/attr/location.h"
#include "ir/attr/parts.h"
#include "ir/context.h"
#include "ir/define/registry.h"
#include "support/hash.h"

// Narrow integers, strings, enums and short arrays of numbers are most of all attributes, so each
// has a short way of its own.

enum { LONGEST_SHORT_ARRAY = 8 };

static bool narrow_integers_equal(const void *object, const void *key) {
    PlAttr *a = object;
    PlAttr *b = key;
    return a->kind == ATTR_INTEGER && a->type == b->type && a->integer.word == b->integer.word;
}

static bool strings_equal(const void *object, const void *key) {
    PlAttr *a = object;
    PlAttr *b = key;
    return a->kind == ATTR_STRING && a->type == b->type && str_equal(a->string, b->string);
}

static bool enums_equal(const void *object, const void *key) {
    PlAttr *a = object;
    PlAttr *b = key;
    return a->kind == ATTR_ENUM && a->enumerator.def == b->enumerator.def &&
           a->enumerator.value == b->enumerator.value;
}

static bool short_arrays_equal(const void *object, const void *key) {
    PlAttr *a = object;
    PlAttr *b = key;
    bool are_equal = a->kind == ATTR_DENSE_ARRAY && a->array.element == b->array.element &&
                     a->array.ints.count == b->array.ints.count;
    for (uint32_t i = 0; are_equal && i < b->array.ints.count; i++)
        are_equal = a->array.ints.items[i] == b->array.ints.items[i];
    return are_equal;
}

// What tells an attribute from the others of its kind and type.
typedef struct Identity {
    uint64_t words[2];
    Str spans[2];
} Identity;

#define BYTES_OF(list) ((Str){(const char *)(list).items, (list).count * ITEM_SIZE(list)})

static Identity map_identity(AffineMap map, Bools is_equality) {
    return (Identity){{map.dim_count, map.symbol_count},
                      {BYTES_OF(map.results), BYTES_OF(is_equality)}};
}

static ALWAYS_INLINE Identity identity_of(PlAttr *attr) {
    switch ((AttrKind)attr->kind) {
    case ATTR_INTEGER:
        return (Identity){.spans = {{(const char *)int_words(&attr->integer),
                                     words_for_width(attr->integer.width) * sizeof(uint64_t)}}};
    case ATTR_FLOAT:
        return (Identity){{attr->real.low, attr->real.high}};
    case ATTR_TYPE:
        return (Identity){{(uintptr_t)attr->type_value}};
    case ATTR_ARRAY:
    case ATTR_SYMBOL_REF:
    case ATTR_DENSE_STRINGS:
    case ATTR_SPARSE:
    case ATTR_OPAQUE:
        return (Identity){.spans = {BYTES_OF(attr->elements)}};
    case ATTR_DICTIONARY:
        return (Identity){.spans = {BYTES_OF(attr->entries)}};
    case ATTR_DENSE_ARRAY:
        return (Identity){{(uintptr_t)attr->array.element}, {BYTES_OF(attr->array.ints)}};
    case ATTR_DENSE:
        return (Identity){{attr->dense->is_splat},
                          {{(const char *)attr->dense->bytes, attr->dense->size}}};
    case ATTR_RESOURCE:
        return (Identity){{(uintptr_t)attr->resource}};
    case ATTR_AFFINE_MAP:
        return map_identity(attr->map, (Bools){0});
    case ATTR_INTEGER_SET:
        return map_identity(attr->set.constraints, attr->set.is_equality);
    case ATTR_STRIDED:
        return (Identity){{(uint64_t)attr->strided.offset}, {BYTES_OF(attr->strided.strides)}};
    case ATTR_DISTINCT:
        return (Identity){{attr->distinct.id}};
    case ATTR_LOCATION:
        return (Identity){{attr->location}};
    case ATTR_CUSTOM:
        return (Identity){{(uintptr_t)attr->custom.def, (uintptr_t)attr->custom.parameters}};
    default:
        return (Identity){0};
    }
}

static ALWAYS_INLINE uint64_t hash_attr(PlAttr *attr) {
    Identity identity = identity_of(attr);
    uint64_t hash = hash_pointer(attr->kind, attr->type);
    for (size_t i = 0; i < COUNT_OF(identity.words); i++) {
        hash = hash_combine(hash, identity.words[i]);
        if (identity.spans[i].length > 0)
            hash = hash_combine(hash, hash_bytes(identity.spans[i].data, identity.spans[i].length));
    }
    return hash;
}

static inline bool attrs_equal(const void *object, const void *key) {
    PlAttr *a = object;
    PlAttr *b = key;
    if (a->kind != b->kind || a->type != b->type)
        return false;
    Identity first = identity_of(a);
    Identity second = identity_of(b);
    return first.words[0] == second.words[0] && first.words[1] == second.words[1] &&
           str_equal(first.spans[0], second.spans[0]) && str_equal(first.spans[1], second.spans[1]);
}

static void keep_map(Nesting *nesting, AffineMap *map) {
    map->results = list_keep(map->results);
    nesting->contents |= CONTAINS_ALIASED;
    for (uint32_t i = 0; i < map->results.count; i++) {
        AffineExpr *result = map->results.items[i];
        uint32_t size = MIN(result->size, MOST_NESTING_SIZE);
        nesting_include(nesting, (Nesting){.size = size, .depth = result->depth});
    }
}

static const uint32_t *keep_sums(Ints ints, PlType *element) {
    enum { LONGEST_WITHOUT_SUMS = 32 };
    if (ints.count <= LONGEST_WITHOUT_SUMS || !type_is_integer_of(element, 32))
        return NULL;
    uint32_t *sums = memory_allocate(ints.count * sizeof *sums);
    sums[0] = 0;
    for (uint32_t i = 1; i < ints.count; i++)
        sums[i] = sums[i - 1] + (uint32_t)ints.items[i - 1];
    return sums;
}

// Copies what the attribute has only borrowed from its key.
static void keep_members(struct PlAttrStorage *attr) {
    switch ((AttrKind)attr->kind) {
    case ATTR_INTEGER:
        if (int_is_wide(attr->integer))
            attr->integer.words =
                memory_duplicate(attr->integer.words, identity_of(attr).spans[0].length);
        break;
    case ATTR_STRING:
        attr->string = str_keep(attr->string);
        break;
    case ATTR_ARRAY:
    case ATTR_SYMBOL_REF:
    case ATTR_DENSE_STRINGS:
    case ATTR_SPARSE:
    case ATTR_OPAQUE:
        attr->elements = list_keep(attr->elements);
        break;
    case ATTR_DICTIONARY:
        attr->entries = list_keep(attr->entries);
        break;
    case ATTR_DENSE_ARRAY:
        attr->array.ints = list_keep(attr->array.ints);
        attr->array.sums = keep_sums(attr->array.ints, attr->array.element);
        break;
    case ATTR_DENSE:
        attr->dense = memory_duplicate(attr->dense, sizeof *attr->dense);
        if (attr->dense->size > 0)
            attr->dense->bytes = memory_duplicate(attr->dense->bytes, attr->dense->size);
        break;
    case ATTR_RESOURCE:
        attr->resource->references++;
        break;
    case ATTR_AFFINE_MAP:
        keep_map(&attr->nesting, &attr->map);
        break;
    case ATTR_INTEGER_SET:
        keep_map(&attr->nesting, &attr->set.constraints);
        attr->set.is_equality = list_keep(attr->set.is_equality);
        break;
    case ATTR_STRIDED:
        attr->strided.strides = list_keep(attr->strided.strides);
        break;
    default:
        break;
    }
}

// Those members are the spans of its identity.
void attr_free_members(PlAttr *attr) {
    Identity identity = identity_of(attr);
    for (size_t i = 0; i < COUNT_OF(identity.spans); i++) {
        if (identity.spans[i].length > 0)
            memory_free(identity.spans[i].data, identity.spans[i].length);
    }
    if (attr->kind == ATTR_DENSE)
        DELETE(attr->dense);
    else if (attr->kind == ATTR_DENSE_ARRAY)
        memory_free(attr->array.sums, attr->array.ints.count * sizeof *attr->array.sums);
    else if (attr->kind == ATTR_RESOURCE)
        resource_release(attr->resource);
}

static const uint8_t own_contents[] = {
    [ATTR_SYMBOL_REF] = CONTAINS_SYMBOL_REF,
    [ATTR_DENSE] = CONTAINS_UNSTEADY_TEXT,
    [ATTR_DENSE_STRINGS] = CONTAINS_UNSTEADY_TEXT,
    [ATTR_RESOURCE] = CONTAINS_RESOURCE,
    [ATTR_DISTINCT] = CONTAINS_ALIASED,
    [ATTR_LOCATION] = CONTAINS_ALIASED,
    [ATTR_CUSTOM] = 0,
};

static void fill_attr(struct PlAttrStorage *attr) {
    attr->context = current_context();
    attr->nesting = LEAF_NESTING;
    attr->nesting.contents = own_contents[attr->kind];
    if (attr->kind == ATTR_CUSTOM && !kind_is_built_in(attr->custom.def))
        attr->nesting.contents |= CONTAINS_UNSTEADY_TEXT;
    keep_members(attr);
    if (attr->kind == ATTR_LOCATION)
        nesting_include(&attr->nesting, location_nesting(attr->location));
    ScratchMark mark = scratch_mark();
    adopt_parts(&attr->nesting, attr_parts(attr));
    scratch_release(mark);
}

static const void *create_attr(const void *key) {
    PlAttr *model = key;
    bool is_short = model->kind == ATTR_INTEGER || model->kind == ATTR_STRING;
    size_t short_size = offsetof(struct PlAttrStorage, integer) + MAX(sizeof(Int), sizeof(Str));
    struct PlAttrStorage *attr = memory_duplicate(model, is_short ? short_size : sizeof *model);
    fill_attr(attr);
    return attr;
}

static bool must_be_counted(PlAttr *key) {
    ScratchMark mark = scratch_mark();
    Attrs parts = attr_parts(key).attrs;
    bool is_counted = key->kind == ATTR_RESOURCE || key->kind == ATTR_DISTINCT ||
                      identity_of(key).spans[0].length > LONGEST_UNCOUNTED;
    for (uint32_t i = 0; i < parts.count; i++)
        is_counted |= parts.items[i]->is_counted;
    scratch_release(mark);
    return is_counted;
}

static NOINLINE PlAttr *add_attr(PlAttr *key, uint64_t hash) {
    if (must_be_counted(key))
        return counted_intern((CountedKey){key, hash, attrs_equal, fill_attr});
    return unique_insert(&current_context()->attrs, hash, key, attrs_equal, create_attr);
}

// Where the key's kind is a constant, only the code for that kind is left.
static ALWAYS_INLINE PlAttr *intern(PlAttr key) {
    uint64_t hash = hash_attr(&key);
    PlAttr *known = unique_find(&current_context()->attrs, hash, &key, attrs_equal);
    return LIKELY(known) ? known : add_attr(&key, hash);
}

PlAttr *attr_intern(PlAttr *key) {
    return intern(*key);
}

#define ATTR(...) attr_intern(&(PlAttr){__VA_ARGS__})

PlAttr *attr_unit(void) {
    PlAttr *cached = current_context()->unit;
    return LIKELY(cached) ? cached : ATTR(.kind = ATTR_UNIT);
}

PlAttr *attr_bool(bool value) {
    return current_context()->bools[value];
}

PlAttr *attr_integer(PlType *type, Int value) {
    assert(type_is_int_or_index(type) && type->width == value.width);
    PlAttr key = {.kind = ATTR_INTEGER, .type = type, .integer = value};
    if (int_is_wide(value))
        return attr_intern(&key);
    uint64_t hash = hash_combine(hash_pointer(ATTR_INTEGER, type), value.word);
    return unique(&current_context()->attrs, hash, &key, narrow_integers_equal, create_attr);
}

PlAttr *attr_int(PlType *type, int64_t value) {
    return attr_integer(type, int_from_signed(type->width, value));
}

PlAttr *attr_index(int64_t value) {
    return attr_int(type_index(), value);
}

PlAttr *attr_i32(int64_t value) {
    return attr_int(type_integer(32), value);
}

PlAttr *attr_i64(int64_t value) {
    return attr_int(type_integer(64), value);
}

PlAttr *attr_float(Float value) {
    return ATTR(.kind = ATTR_FLOAT, .type = type_float(value.format), .real = value);
}

PlAttr *attr_string(Str string) {
    return attr_typed_string(string, NULL);
}

static PlType *unless_none(PlType *type) {
    return type && type->kind != TYPE_NONE ? type : NULL;
}

PlAttr *attr_typed_string(Str string, PlType *type) {
    PlAttr key = {.kind = ATTR_STRING, .type = unless_none(type), .string = string};
    uint64_t hash = hash_pointer(hash_bytes(string.data, string.length), key.type);
    return unique(&current_context()->attrs, hash, &key, strings_equal, create_attr);
}

PlAttr *attr_type(PlType *type) {
    return intern((PlAttr){.kind = ATTR_TYPE, .type_value = type});
}

PlAttr *attr_array(Attrs elements) {
    return intern((PlAttr){.kind = ATTR_ARRAY, .elements = elements});
}

static int compare_entries(const void *a, const void *b) {
    return str_compare(((const NamedAttr *)a)->name->string, ((const NamedAttr *)b)->name->string);
}

NamedAttrs named_attrs_sorted(NamedAttrs entries) {
    for (uint32_t i = 1; i < entries.count; i++) {
        if (compare_entries(&entries.items[i - 1], &entries.items[i]) > 0) {
            entries = list_copy(entries);
            qsort(LIST_SLOTS(entries), entries.count, sizeof(NamedAttr), compare_entries);
            break;
        }
    }
    return entries;
}

PlAttr *attr_dictionary(NamedAttrs entries) {
    return ATTR(.kind = ATTR_DICTIONARY, .entries = named_attrs_sorted(entries));
}

PlAttr *attr_symbol_ref(Attrs path) {
    return intern((PlAttr){.kind = ATTR_SYMBOL_REF, .elements = path});
}

PlAttr *attr_flat_symbol_ref(Str name) {
    return attr_symbol_ref(ATTRS(attr_string(name)));
}

PlAttr *attr_dense_array(PlType *element, Ints ints) {
    PlAttr key = {.kind = ATTR_DENSE_ARRAY, .array = {ints, element}};
    if (ints.count > LONGEST_SHORT_ARRAY)
        return attr_intern(&key);
    uint64_t hash = hash_pointer(ATTR_DENSE_ARRAY, element);
    for (uint32_t i = 0; i < ints.count; i++)
        hash = hash_combine(hash, (uint64_t)ints.items[i]);
    return unique(&current_context()->attrs, hash, &key, short_arrays_equal, create_attr);
}

PlAttr *attr_i64s(Ints ints) {
    return attr_dense_array(type_integer(64), ints);
}

PlAttr *attr_i32s(Ints ints) {
    return attr_dense_array(type_integer(32), ints);
}

PlAttr *attr_i64_array(Ints ints) {
    Attrs elements = {0};
    for (uint32_t i = 0; i < ints.count; i++)
        list_push(&elements, attr_i64(ints.items[i]));
    return attr_array(elements);
}

PlAttr *attr_bool_array(Bools bools) {
    Attrs elements = {0};
    for (uint32_t i = 0; i < bools.count; i++)
        list_push(&elements, attr_bool(bools.items[i]));
    return attr_array(elements);
}

PlAttr *attr_dense_strings(PlType *type, Attrs strings) {
    uint32_t equal = 1;
    while (equal < strings.count && strings.items[equal] == strings.items[0])
        equal++;
    if (equal == strings.count)
        strings = list_take(strings, 1);
    return ATTR(.kind = ATTR_DENSE_STRINGS, .type = type, .elements = strings);
}

PlAttr *attr_resource(PlType *type, Resource *resource) {
    return ATTR(.kind = ATTR_RESOURCE, .type = type, .resource = resource);
}

PlAttr *attr_sparse(PlType *type, PlAttr *indices, PlAttr *values) {
    return ATTR(.kind = ATTR_SPARSE, .type = type, .elements = ATTRS(indices, values));
}

PlAttr *attr_affine_map(AffineMap map) {
    return ATTR(.kind = ATTR_AFFINE_MAP, .map = map);
}

PlAttr *attr_integer_set(IntegerSet set) {
    return ATTR(.kind = ATTR_INTEGER_SET, .set = set);
}

PlAttr *attr_strided(Ints strides, int64_t offset) {
    return ATTR(.kind = ATTR_STRIDED, .strided = {strides, offset});
}

PlAttr *attr_distinct(PlAttr *referenced) {
    uint64_t id = atomic_fetch_add(&current_context()->distinct_count, 1);
    return ATTR(.kind = ATTR_DISTINCT, .distinct = {referenced, id});
}

PlAttr *attr_location(PlLocation location) {
    return ATTR(.kind = ATTR_LOCATION, .location = location);
}

PlAttr *attr_opaque(Str dialect, Str body, PlType *type) {
    return ATTR(.kind = ATTR_OPAQUE, .type = unless_none(type),
                .elements = ATTRS(attr_string(dialect), attr_string(body)));
}

PlAttr *attr_enum(const PlEnumDef *def, uint64_t value) {
    PlType *integer_type = enum_integer_type(def);
    if (integer_type)
        return attr_int(integer_type, (int64_t)value);
    PlAttr key = {.kind = ATTR_ENUM, .enumerator = {def, value}};
    uint64_t hash = hash_combine(hash_pointer(ATTR_ENUM, def), value);
    return unique(&current_context()->attrs, hash, &key, enums_equal, create_attr);
}

PlAttr *attr_custom(const PlKindDef *def, Attrs parameters, PlType *type) {
    PlAttr *array = attr_array(parameters);
    if (UNLIKELY(array->is_counted) && !kind_is_built_in(def))
        attr_show_to_hook(array);
    if (def->infer_type)
        type = def->infer_type(array, def->user_data);
    return intern((PlAttr){.kind = ATTR_CUSTOM, .type = type, .custom = {def, array}});
}
