// An op's compiled signature. docs/dialects.md gives the syntax.
#pragma once

#include "ir/define/constraint.h"

typedef enum Arity { ARITY_ONE, ARITY_OPTIONAL, ARITY_VARIADIC } Arity;

enum { MOST_TYPE_VARIABLES = 8, MOST_GROUPS = 16, PROPERTY_BUCKETS = 16, NO_SLOT = UINT8_MAX };

// How the type of an operand, a result or a typed property is bound.
typedef struct TypeSpec {
    const TypeConstraint *constraint; // null if any type will do
    Str constraint_text;
    PlType *only_type; // if the constraint leaves no choice
    uint8_t variable;  // the type variable that it is, or is derived from; or NO_SLOT
    const PlSignatureWord
        *derive; // how it follows from the variable, or null if it is the variable
} TypeSpec;

// A named run of operands or of results.
typedef struct Group {
    Str name;
    Arity arity;
    TypeSpec type;
    uint8_t effects;  // PlEffect bits
    uint8_t split_by; // the array<i32> property that cuts it into sub-groups, or NO_SLOT
} Group;

typedef struct Property {
    Str name;
    PlAttr *name_attr;
    PropertyKind kind;
    Str kind_text;
    const PlEnumDef *enum_def; // PROPERTY_ENUM
    const PlKindDef *kind_def; // PROPERTY_CUSTOM, or of the elements of a PROPERTY_ARRAY
    TypeSpec type;             // PROPERTY_TYPED
    // A new op gets the default unless the property is optional. Custom syntax leaves it out.
    bool is_optional;
    PlAttr *default_value;
    uint32_t next_in_bucket;
} Property;

typedef enum RegionShape { REGION_ANY, REGION_ONE_BLOCK, REGION_AT_MOST_ONE_BLOCK } RegionShape;

typedef struct RegionSpec {
    Str name;
    RegionShape shape;
    bool is_variadic; // only the last
} RegionSpec;

typedef struct SuccessorSpec {
    Str name;
    bool is_variadic; // only the last
    uint8_t operands; // the group that is passed to it, or NO_SLOT
} SuccessorSpec;

typedef LIST(Group) Groups;

typedef struct Signature {
    Groups operands;
    Groups results;
    LIST(Property) properties;
    LIST(RegionSpec) regions;
    LIST(SuccessorSpec) successors;
    // The slot of `operandSegmentSizes`, which is added as the last property when several operand
    // groups can vary in size; or NO_SLOT.
    uint8_t segment_sizes;
    uint8_t varying_operands, varying_results; // how many groups are not ARITY_ONE
    uint8_t leading_operands;                  // how many come before the first of those
    uint8_t variable_count;
    uint32_t fixed_regions;   // all but a variadic one
    uint8_t effects;          // the PlEffect bits of all its groups
    bool has_varying_effects; // a group that may be empty has some
    bool has_defaults;
    // For finding a property by its name. A link is 1 + a slot, or 0.
    uint32_t property_buckets[PROPERTY_BUCKETS];
} Signature;

// Reports an error that names the op and the place, and returns false, if the text is wrong. The
// signature is in lasting memory.
bool signature_compile(const PlOpDef *def, Signature *signature);
// Gives the property the kind that a signature means by this word. False if there is none.
bool property_set_kind(Property *property, Str word);
void signature_add_property(Signature *signature, Property property);
// The slot of a property, or NOT_FOUND.
uint32_t signature_property(const Signature *signature, Str name);
bool attr_is_array_of(PlAttr *attr, const PlKindDef *def);
bool property_accepts(const Property *property, PlAttr *attr);

// The types that an op's type variables stand for, as far as they are known.
typedef struct TypeBindings {
    PlType *variables[MOST_TYPE_VARIABLES];
} TypeBindings;

// Learns from a type that stands where `spec` does. The first binding of a variable stays.
static inline void bind_type(TypeBindings *bindings, const TypeSpec *spec, PlType *type) {
    if (spec->variable != NO_SLOT && !spec->derive && !bindings->variables[spec->variable])
        bindings->variables[spec->variable] = type;
}

// The type that must stand where `spec` does, or null if that is not known.
static inline PlType *bound_type(const TypeBindings *bindings, const TypeSpec *spec) {
    if (spec->variable == NO_SLOT)
        return spec->only_type;
    PlType *type = bindings->variables[spec->variable];
    return type && spec->derive ? spec->derive->derive(type) : type;
}

// Where a group lies among `total` items, when those that can vary have equal sizes.
Range group_range(Groups groups, uint32_t varying, uint32_t group, uint32_t total);
// Where a segment lies, given the size of each.
Range segment_range(Ints sizes, uint32_t segment);
