// What a signature may ask of a type or of a property.
#pragma once

#include "ir/attr/attr.h"
#include "pleat/dialect.h"
#include "pleat/interface.h"

// Each type knows its classes, so that most constraints are a mask or two.
typedef enum TypeClass {
    CLASS_SIGNLESS = 1 << 0,
    CLASS_WITH_SIGN = 1 << 1, // si8, ui8
    CLASS_INDEX = 1 << 2,
    CLASS_FLOAT = 1 << 3,
    CLASS_COMPLEX = 1 << 4,
    CLASS_FUNCTION = 1 << 5,
    CLASS_TUPLE = 1 << 6,
    CLASS_FIXED_VECTOR = 1 << 7, // of rank 1 or more
    CLASS_SCALABLE_VECTOR = 1 << 8,
    CLASS_0D_VECTOR = 1 << 9,
    CLASS_RANKED_TENSOR = 1 << 10,
    CLASS_UNRANKED_TENSOR = 1 << 11,
    CLASS_RANKED_MEMREF = 1 << 12,
    CLASS_UNRANKED_MEMREF = 1 << 13,
    CLASS_STATIC_TENSOR = 1 << 14,
    CLASS_STATIC_MEMREF = 1 << 15,
    CLASS_1D_VECTOR = 1 << 16,
    CLASS_I1 = 1 << 17,
    CLASS_I8 = 1 << 18,
    CLASS_I16 = 1 << 19,
    CLASS_I32 = 1 << 20,
    CLASS_I64 = 1 << 21,
    CLASS_F32 = 1 << 22,
    CLASS_F64 = 1 << 23,
    CLASS_ANY = 1 << 24,
} TypeClass;

extern PlInterfaceKey signature_words_key;

// A type meets a constraint if it meets one of the alternatives in the chain.
typedef struct TypeConstraint {
    uint32_t classes;
    const struct TypeConstraint *element; // or null
    const PlSignatureWord *rule;          // or null
    const PlKindDef *def;                 // or null
    const struct TypeConstraint *next;
} TypeConstraint;

typedef enum PropertyKind {
    PROPERTY_ANY,
    PROPERTY_UNIT,
    PROPERTY_BOOL,
    PROPERTY_I8,
    PROPERTY_I32,
    PROPERTY_I64,
    PROPERTY_INDEX,
    PROPERTY_INTEGER,
    PROPERTY_FLOAT,
    PROPERTY_STRING,
    PROPERTY_SYMBOL_NAME, // a string that is written as @name
    PROPERTY_FLAT_SYMBOL_REF,
    PROPERTY_SYMBOL_REF,
    PROPERTY_TYPE,
    PROPERTY_ARRAY,
    PROPERTY_I64_ARRAY,
    PROPERTY_BOOL_ARRAY,
    PROPERTY_MAP_ARRAY,
    PROPERTY_DICTIONARY_ARRAY,
    PROPERTY_DICTIONARY,
    PROPERTY_AFFINE_MAP,
    PROPERTY_INTEGER_SET,
    PROPERTY_I64S,
    PROPERTY_I32S,
    PROPERTY_BOOLS,
    PROPERTY_ELEMENTS,
    PROPERTY_INT_ELEMENTS,
    PROPERTY_TYPED, // any attribute that has a type
    PROPERTY_ENUM,
    PROPERTY_CUSTOM,
} PropertyKind;

uint32_t type_classes(PlType *type);
bool type_meets(PlType *type, const TypeConstraint *constraint);
// The classes that a word such as "vector" stands for, or 0.
uint32_t type_classes_named(Str name);
// The one type that meets the constraint, or null if there are more.
PlType *constraint_only_type(const TypeConstraint *constraint);
const PlSignatureWord *builtin_signature_word(Str name);

bool property_kind_named(Str name, PropertyKind *kind);
// For the kinds that need no definition.
bool attr_meets(PlAttr *attr, PropertyKind kind);
// The type of the integers that a kind stands for, or null.
PlType *property_integer_type(PropertyKind kind);
// The element type of the dense arrays that a kind stands for, or null.
PlType *property_array_element(PropertyKind kind);
