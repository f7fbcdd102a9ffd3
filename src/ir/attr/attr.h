// Attributes. Check `kind`, then read the member that it names. dense.h has the dense ones.
#pragma once

#include "ir/affine/expr.h"
#include "ir/attr/type.h"
#include "number/integer.h"

typedef enum AttrKind {
    ATTR_UNIT,
    ATTR_INTEGER,       // integer, type; true and false are those of i1
    ATTR_FLOAT,         // real, type
    ATTR_STRING,        // string, which is zero-terminated; type or null
    ATTR_TYPE,          // type_value
    ATTR_ARRAY,         // elements
    ATTR_DICTIONARY,    // entries, sorted by name
    ATTR_SYMBOL_REF,    // elements: the strings of @a::@b
    ATTR_DENSE_ARRAY,   // array
    ATTR_DENSE,         // dense, type
    ATTR_DENSE_STRINGS, // elements: strings, or one for a splat; type
    ATTR_RESOURCE,      // resource, type
    ATTR_SPARSE,        // elements: the dense indices and values; type
    ATTR_AFFINE_MAP,    // map
    ATTR_INTEGER_SET,   // set
    ATTR_STRIDED,       // strided
    ATTR_DISTINCT,      // distinct
    ATTR_LOCATION,      // location
    ATTR_OPAQUE,        // elements: the strings [dialect, body]; type or null
    ATTR_ENUM,          // enumerator
    ATTR_CUSTOM,        // custom, type or null
} AttrKind;

typedef struct NamedAttr {
    PlAttr *name; // a string
    PlAttr *value;
} NamedAttr;

typedef LIST(NamedAttr) NamedAttrs;

typedef struct DenseStorage DenseStorage;
typedef struct Resource Resource;

// An integer or a string is allocated with room for its own member only.
struct PlAttrStorage {
    uint8_t kind;    // an AttrKind
    bool is_counted; // see counted.h
    Nesting nesting;
    PlContext *context;
    PlType *type;
    union {
        Int integer;
        Float real;
        Str string;
        PlType *type_value;
        Attrs elements;
        NamedAttrs entries;
        DenseStorage *dense;
        Resource *resource;
        AffineMap map;
        IntegerSet set;
        PlLocation location;
        struct {
            // Integers are sign-extended, but for i1; floats are their bits. An element of more
            // than 64 bits takes several words, low one first.
            Ints ints;
            PlType *element;
            // For a long array of i32, which may be the sizes of an op's segments: the sum of the
            // items before each. Otherwise null.
            const uint32_t *sums;
        } array;
        struct {
            Ints strides;
            int64_t offset;
        } strided;
        struct {
            PlAttr *referenced;
            uint64_t id;
        } distinct;
        struct {
            const PlEnumDef *def;
            uint64_t value;
        } enumerator;
        struct {
            const PlKindDef *def;
            PlAttr *parameters; // an array
        } custom;
    };
    _Atomic(const Str *) spelling; // the printer's cache
};

PlAttr *attr_unit(void);
PlAttr *attr_bool(bool value);
// `type` is an integer type or index, as wide as `value`.
PlAttr *attr_integer(PlType *type, Int value);
// Truncates or sign-extends `value` to the type.
PlAttr *attr_int(PlType *type, int64_t value);
PlAttr *attr_index(int64_t value);
PlAttr *attr_i32(int64_t value);
PlAttr *attr_i64(int64_t value);
PlAttr *attr_float(Float value);
PlAttr *attr_string(Str string);
PlAttr *attr_typed_string(Str string, PlType *type);
PlAttr *attr_type(PlType *type);
PlAttr *attr_array(Attrs elements);
// The entries may come in any order; their names must differ.
PlAttr *attr_dictionary(NamedAttrs entries);
PlAttr *attr_symbol_ref(Attrs path);
PlAttr *attr_flat_symbol_ref(Str name);
PlAttr *attr_dense_array(PlType *element, Ints ints);
PlAttr *attr_i64s(Ints ints);         // array<i64: ...>
PlAttr *attr_i32s(Ints ints);         // array<i32: ...>
PlAttr *attr_i64_array(Ints ints);    // [1, 2]
PlAttr *attr_bool_array(Bools bools); // [true, false]
PlAttr *attr_dense_strings(PlType *type, Attrs strings);
PlAttr *attr_resource(PlType *type, Resource *resource);
PlAttr *attr_sparse(PlType *type, PlAttr *indices, PlAttr *values);
PlAttr *attr_affine_map(AffineMap map);
PlAttr *attr_integer_set(IntegerSet set);
PlAttr *attr_strided(Ints strides, int64_t offset);
// A new attribute each time.
PlAttr *attr_distinct(PlAttr *referenced);
PlAttr *attr_location(PlLocation location);
PlAttr *attr_opaque(Str dialect, Str body, PlType *type);
// An integer attribute, if that is the enum's form.
PlAttr *attr_enum(const PlEnumDef *def, uint64_t value);
PlAttr *attr_custom(const PlKindDef *def, Attrs parameters, PlType *type);

// The unique attribute that equals a model, which may borrow its members.
PlAttr *attr_intern(PlAttr *key);
// Frees what a counted attribute has copied from that model.
void attr_free_members(PlAttr *attr);

// Every query below takes null, which matches nothing.

static inline bool attr_is(PlAttr *attr, AttrKind kind) {
    return attr && attr->kind == kind;
}

static inline bool attr_is_custom(PlAttr *attr, const PlKindDef *def) {
    return attr_is(attr, ATTR_CUSTOM) && attr->custom.def == def;
}

// A scalar integer that fits, sign-extended unless its type is unsigned.
bool attr_as_int64(PlAttr *attr, int64_t *value);
// The value of an attribute that a verifier has found to be such an integer.
int64_t attr_int64(PlAttr *attr);
// An integer other than zero.
bool attr_is_true(PlAttr *attr);
// The value of an enum in any form; 0 for null.
uint64_t attr_enum_value(PlAttr *attr);
// The items of a dense array or of an array of integers; none for null.
Ints attr_ints(PlAttr *attr);
Bools attr_as_bools(PlAttr *attr);
// The last name of a symbol reference.
Str attr_symbol_name(PlAttr *reference);

// A null dictionary is an empty one, and these give null for an empty one.
PlAttr *dictionary_get(PlAttr *dictionary, Str name);
// A null value removes the entry.
PlAttr *dictionary_with(PlAttr *dictionary, Str name, PlAttr *value);
NamedAttrs dictionary_entries(PlAttr *dictionary);
NamedAttrs named_attrs_sorted(NamedAttrs entries);

// The case with this value or name, or null.
const PlEnumCase *enum_case_of(const PlEnumDef *def, uint64_t value);
const PlEnumCase *enum_case_named(const PlEnumDef *def, Str name);
// The type of the integers that stand for the enum's values, or null if they are attributes.
PlType *enum_integer_type(const PlEnumDef *def);
// Whether `attr` is a value of the enum, in the enum's form.
bool enum_accepts(const PlEnumDef *def, PlAttr *attr);
