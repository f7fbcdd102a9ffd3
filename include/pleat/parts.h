// Making any type, attribute or location from its parts, and taking one apart. What a reader here
// gives, the matching constructor takes. types.h and attributes.h have short cuts for common ones.
#ifndef PLEAT_PARTS_H
#define PLEAT_PARTS_H

#include "pleat/attributes.h"
#include "pleat/types.h"

// Types

/// All that a type is made of. A field that its kind does not use is zero, or is ignored.
typedef struct PlTypeParts {
    PlTypeKind kind;
    /// The name of a float type, such as "bf16", or the full name of a dialect's type.
    const char *name;
    /// The bits and the sign of an integer type.
    uint32_t width;
    PlSignedness signedness;
    /// What a complex, vector, tensor or memref type holds.
    PlType *element;
    /// The sizes of a ranked type.
    PlInts shape;
    /// Says for each size of a vector whether it is scalable. Null says that none is.
    const bool *scalable;
    /// The encoding of a ranked tensor, or null.
    PlAttr *encoding;
    /// The affine map or strided layout of a ranked memref, or null for the identity.
    PlAttr *layout;
    /// The memory space of a memref, or null for the default.
    PlAttr *memory_space;
    /// The inputs of a function or the members of a tuple, and the results of a function.
    PlTypes inputs;
    PlTypes results;
    /// The parameters of a dialect's type. An opaque type has two strings: its dialect, and the
    /// text after the dot.
    PlAttrs parameters;
} PlTypeParts;

/// Makes the type.
PL_API PlType *pl_type_from_parts(PlContext *context, const PlTypeParts *parts);
/// Takes a type apart. The parts last as long as the context.
PL_API PlTypeParts pl_type_parts(PlType *type);

// Attributes. One of these kinds is a list of other attributes, and may have a type:
//
//     kind                    parts                                        type
//     PL_ATTR_STRING          the same string without a type               optional
//     PL_ATTR_ARRAY           each element
//     PL_ATTR_SYMBOL_REF      a string for each name of `@a::@b`
//     PL_ATTR_DENSE_ARRAY     each number                                  that of a number
//     PL_ATTR_DENSE           each number, in row-major order              shaped
//     PL_ATTR_DENSE_STRINGS   each string, in row-major order              shaped
//     PL_ATTR_RESOURCE        its name; then, unless the data is left      shaped
//                             out, its alignment, and its bytes as a string
//     PL_ATTR_SPARSE          the dense indices, and the dense values      shaped
//     PL_ATTR_AFFINE_MAP      the number of dimensions, the number of
//                             symbols, and an array of expressions
//     PL_ATTR_INTEGER_SET     the same three, and an array of booleans
//                             that says which are `== 0` and not `>= 0`
//     PL_ATTR_STRIDED         a dense array of strides, and the offset
//     PL_ATTR_DISTINCT        the attribute that it refers to
//     PL_ATTR_OPAQUE          its dialect, and the text after the dot      optional
//     PL_ATTR_ENUM            the enum's full name, and the value
//     PL_ATTR_CUSTOM          its full name, and an array of parameters    optional
//
// A count, an alignment, an offset or an enum's value is an integer of type `i64`. A complex number
// is an array of two numbers.

/// Makes an attribute of one of those kinds. `type` is null if it has none. A dense constant may be
/// given one part for all its elements. Each call makes a new distinct attribute or resource.
PL_API PlAttr *pl_attr_from_parts(PlContext *context, PlAttrKind kind, PlType *type, PlAttrs parts);
/// Gives the number of its parts, which is zero for the other kinds.
PL_API size_t pl_attr_part_count(PlAttr *attr);
/// Gives one part. Each distinct part stays in the context, so read the many elements of a large
/// constant with pl_attr_as_bytes.
PL_API PlAttr *pl_attr_part(PlAttr *attr, size_t index);

// Affine expressions. One is held as the map that has it as its only result, and that has no more
// dimensions and symbols than it needs.

/// What an expression is at its top.
typedef enum PlAffineKind {
    PL_AFFINE_ADD,
    PL_AFFINE_MUL,
    PL_AFFINE_MOD,
    PL_AFFINE_FLOORDIV,
    PL_AFFINE_CEILDIV,
    PL_AFFINE_CONSTANT,
    PL_AFFINE_DIM,
    PL_AFFINE_SYMBOL,
} PlAffineKind;

/// All that an expression is made of.
typedef struct PlAffineParts {
    PlAffineKind kind;
    /// A constant, or the position of a dimension or a symbol.
    int64_t value;
    /// The operands of the other kinds.
    PlAttr *lhs;
    PlAttr *rhs;
} PlAffineParts;

/// Makes the expression, simplified as the parser would. A divisor may hold no dimension, and only
/// one factor of a product may.
PL_API PlAttr *pl_affine_from_parts(PlContext *context, const PlAffineParts *parts);
/// Takes an expression apart. It gives false for anything but a map with one result.
PL_API bool pl_affine_parts(PlAttr *expression, PlAffineParts *parts);

// Locations

/// What sort of location it is.
typedef enum PlLocationKind {
    PL_LOCATION_UNKNOWN,
    /// A place or a range in the file that `name` names.
    PL_LOCATION_FILE,
    /// A `name`, with one child, which may be the unknown location.
    PL_LOCATION_NAME,
    /// Its two children are the callee and the caller.
    PL_LOCATION_CALL_SITE,
    /// Any number of children, and `metadata` or null.
    PL_LOCATION_FUSED,
} PlLocationKind;

/// All that a location is made of.
typedef struct PlLocationParts {
    PlLocationKind kind;
    PlString name;
    /// A single place ends where it starts.
    uint32_t line, column, end_line, end_column;
    const PlLocation *children;
    size_t child_count;
    PlAttr *metadata;
} PlLocationParts;

/// Makes the location, or gives the unknown one after an error. A fused one drops unknown and
/// repeated children, and takes in those of a child that is fused with the same metadata.
PL_API PlLocation pl_location_from_parts(PlContext *context, const PlLocationParts *parts);
/// Takes a location apart. The parts last as long as the context.
PL_API PlLocationParts pl_location_parts(PlContext *context, PlLocation location);
/// Makes the attribute `loc(...)`.
PL_API PlAttr *pl_attr_of_location(PlContext *context, PlLocation location);
/// Gives the location in such an attribute, or the unknown one for any other.
PL_API PlLocation pl_attr_as_location(PlAttr *attr);

#endif
