// Types. Read their fields directly: a field that a kind does not use is zero.
#pragma once

#include "ir/lists.h"
#include "number/float.h"

// An unknown size, stride or offset: `?`.
#define DYNAMIC INT64_MIN

enum { INDEX_WIDTH = 64, WIDEST_INTEGER = (1 << 24) - 1 };

typedef enum TypeKind {
    TYPE_INTEGER,
    TYPE_INDEX,
    TYPE_FLOAT,
    TYPE_NONE,
    TYPE_COMPLEX,
    TYPE_TUPLE,
    TYPE_FUNCTION,
    TYPE_VECTOR,
    TYPE_TENSOR,
    TYPE_UNRANKED_TENSOR,
    TYPE_MEMREF,
    TYPE_UNRANKED_MEMREF,
    TYPE_OPAQUE, // of a dialect that is not registered
    TYPE_CUSTOM, // defined by a PlKindDef
} TypeKind;

typedef enum Signedness { SIGNLESS, SIGNED, UNSIGNED } Signedness;

enum { NESTING_SIZE_BITS = 28, MOST_NESTING_SIZE = (1 << NESTING_SIZE_BITS) - 1 };

// What a type or attribute holds, summed up over all that is nested in it. The numbers saturate.
typedef struct Nesting {
    uint32_t size : NESTING_SIZE_BITS; // about the number of nodes that printing it visits
    uint32_t contents : 4;
    uint16_t depth; // of its text, in which a part of a kind with PL_ALIASED is a name
    uint16_t chain; // the most attributes of such kinds that hold one another
} Nesting;

#define LEAF_NESTING ((Nesting){.size = 1, .depth = 1})

// A tuple with more members is printed as an alias.
enum { LONGEST_PLAIN_TUPLE = 16 };

enum {
    // An affine map, an integer set, a location, a distinct attribute, a long tuple, or an
    // attribute of a kind with PL_ALIASED.
    CONTAINS_ALIASED = 1 << 0,
    CONTAINS_SYMBOL_REF = 1 << 1,
    CONTAINS_RESOURCE = 1 << 2,
    // A dense constant, whose text depends on options, or an attribute of a user's kind.
    CONTAINS_UNSTEADY_TEXT = 1 << 3,
};

struct PlTypeStorage {
    TypeKind kind;
    uint32_t width;        // integer, float; INDEX_WIDTH for index
    Signedness signedness; // integer
    FloatFormat format;    // float
    PlType *element;       // complex, vector, tensor, memref
    Ints shape;            // vector, tensor, memref
    Bools scalable;        // vector: one for each dimension
    PlAttr *encoding;      // tensor, or null
    PlAttr *layout;        // memref: an affine map or a strided layout; null for the identity map
    PlAttr *memory_space;  // memref: null for the default
    Types inputs;          // function; the members of a tuple
    Types results;         // function
    const PlKindDef *def;  // custom
    PlAttr *parameters;    // custom: an array attribute; opaque: the strings [dialect, body]

    uint32_t classes; // the TypeClass bits that hold for it: see constraint.h
    Nesting nesting;
    PlContext *context;
    _Atomic(const Str *) spelling; // the printer's cache
};

// The constructors trust their arguments. type_check says whether a type may be used.
PlType *type_integer(uint32_t width);
PlType *type_integer_with_sign(uint32_t width, Signedness signedness);
PlType *type_bool(void);
PlType *type_index(void);
PlType *type_float(FloatFormat format);
PlType *type_none(void);
PlType *type_complex(PlType *element);
PlType *type_tuple(Types members);
PlType *type_function(Types inputs, Types results);
PlType *type_vector(Ints shape, PlType *element);
// An empty `scalable` means that no dimension is.
PlType *type_scalable_vector(Ints shape, Bools scalable, PlType *element);
PlType *type_tensor(Ints shape, PlType *element, PlAttr *encoding);
PlType *type_unranked_tensor(PlType *element);
// An identity map and the memory space 0 become null.
PlType *type_memref(Ints shape, PlType *element, PlAttr *layout, PlAttr *memory_space);
PlType *type_unranked_memref(PlType *element, PlAttr *memory_space);
PlType *type_opaque(Str dialect, Str body);
PlType *type_custom(const PlKindDef *def, Attrs parameters);

// What is wrong with the type's own fields, or null.
const char *type_check(PlType *type);

// The same container with other elements, or `element` itself if `type` is not shaped.
PlType *type_with_element(PlType *type, PlType *element);
// The same container, ranked, with another shape. A vector of another rank is no longer scalable.
PlType *type_with_shape(PlType *type, Ints shape);

static inline bool type_is_signless(PlType *type) {
    return type->kind == TYPE_INTEGER && type->signedness == SIGNLESS;
}

static inline bool type_is_integer_of(PlType *type, uint32_t width) {
    return type_is_signless(type) && type->width == width;
}

static inline bool type_is_int_or_index(PlType *type) {
    return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX;
}

// An integer, an index or a float.
static inline bool type_is_number(PlType *type) {
    return type->kind <= TYPE_FLOAT;
}

// Ranked or not.
static inline bool type_is_tensor(PlType *type) {
    return type->kind == TYPE_TENSOR || type->kind == TYPE_UNRANKED_TENSOR;
}

static inline bool type_is_memref(PlType *type) {
    return type->kind == TYPE_MEMREF || type->kind == TYPE_UNRANKED_MEMREF;
}

static inline bool type_is_shaped(PlType *type) {
    return type->kind >= TYPE_VECTOR && type->kind <= TYPE_UNRANKED_MEMREF;
}

static inline bool type_has_rank(PlType *type) {
    return type->kind == TYPE_VECTOR || type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF;
}

static inline uint32_t type_rank(PlType *type) {
    return type->shape.count;
}

static inline PlType *type_element_or_self(PlType *type) {
    return type_is_shaped(type) ? type->element : type;
}

static inline bool type_is_scalable(PlType *type) {
    return bools_count(type->scalable) > 0;
}

static inline uint32_t type_dynamic_count(PlType *type) {
    return ints_count(type->shape, DYNAMIC);
}

static inline bool type_has_static_shape(PlType *type) {
    return type_has_rank(type) && type_dynamic_count(type) == 0;
}

// The product of the sizes, a scalable one at its least. DYNAMIC if it is unknown or overflows.
int64_t type_element_count(PlType *type);
// Whether the ranks agree and each pair of sizes is equal or has an unknown one.
bool shapes_are_compatible(Ints a, Ints b);
// Whether neither type is shaped, or both are and their shapes may be equal.
bool type_shapes_are_compatible(PlType *a, PlType *b);
