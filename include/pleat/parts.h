// Creating any type, attribute or location from its parts, and taking one apart. Each constructor
// accepts what the matching reader returns. types.h and attributes.h have shortcuts for the common
// cases.
#ifndef PLEAT_PARTS_H
#define PLEAT_PARTS_H

#include "pleat/attributes.h"
#include "pleat/types.h"

// Types

/// The parts of a type. The fields that its kind does not use are zero when you read a type, and
/// are ignored when you create one.
typedef struct PlTypeParts {
    PlTypeKind kind;
    /// The name of a float type, such as "bf16", or the full name of a dialect's type.
    const char *name;
    /// The width in bits and the signedness of an integer type.
    uint32_t width;
    PlSignedness signedness;
    /// The element type of a complex, vector, tensor or memref type.
    PlType *element;
    /// The sizes of a ranked type.
    PlInts shape;
    /// For each dimension of a vector, whether it is scalable. Null means that none is.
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
    /// The parameters of a dialect's type. An opaque type has two, both strings: its dialect's
    /// name, and the text after the dot.
    PlAttrs parameters;
} PlTypeParts;

/// Returns the type with these parts.
PL_API PlType *pl_type_from_parts(PlContext *context, const PlTypeParts *parts);
/// Returns the parts of a type. They live as long as the context.
PL_API PlTypeParts pl_type_parts(PlType *type);

// Attributes. An attribute of each kind below is made from a list of other attributes, its parts,
// and may have a type:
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

/// Returns an attribute of one of those kinds. Pass null for `type` if it has none. A dense
/// constant with a single part is a splat. For a distinct attribute or a resource, each call
/// creates a new one.
PL_API PlAttr *pl_attr_from_parts(PlContext *context, PlAttrKind kind, PlType *type, PlAttrs parts);
/// Returns the number of parts, or zero if the attribute's kind is not in the table.
PL_API size_t pl_attr_part_count(PlAttr *attr);
/// Returns one part. Each distinct part then stays in the context's memory, so use pl_attr_as_bytes
/// to read the elements of a large constant.
PL_API PlAttr *pl_attr_part(PlAttr *attr, size_t index);

// Affine expressions. An expression is represented by an affine map that has it as its only result,
// and that has no more dimensions and symbols than the expression needs.

/// The kind of an expression's outermost node.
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

/// The parts of an affine expression.
typedef struct PlAffineParts {
    PlAffineKind kind;
    /// The value of a constant, or the position of a dimension or a symbol.
    int64_t value;
    /// The operands of a binary expression.
    PlAttr *lhs;
    PlAttr *rhs;
} PlAffineParts;

/// Returns the expression, simplified as the parser would simplify it. A divisor must not contain a
/// dimension, and at most one factor of a product may contain one.
PL_API PlAttr *pl_affine_from_parts(PlContext *context, const PlAffineParts *parts);
/// Reads the parts of an expression. Returns false unless the attribute is a map with one result.
PL_API bool pl_affine_parts(PlAttr *expression, PlAffineParts *parts);

// Locations

/// The kind of a location.
typedef enum PlLocationKind {
    PL_LOCATION_UNKNOWN,
    /// A position or a range in the file `name`.
    PL_LOCATION_FILE,
    /// A `name`, with one child, which may be the unknown location.
    PL_LOCATION_NAME,
    /// A call site. Its two children are the callee and the caller.
    PL_LOCATION_CALL_SITE,
    /// A fused location, with any number of children and optional `metadata`.
    PL_LOCATION_FUSED,
} PlLocationKind;

/// The parts of a location.
typedef struct PlLocationParts {
    PlLocationKind kind;
    PlString name;
    /// For a single position, the end equals the start.
    uint32_t line, column, end_line, end_column;
    const PlLocation *children;
    size_t child_count;
    PlAttr *metadata;
} PlLocationParts;

/// Returns the location with these parts, or the unknown location after an error. A fused location
/// drops unknown and repeated children, and flattens any child that is fused with the same
/// metadata.
PL_API PlLocation pl_location_from_parts(PlContext *context, const PlLocationParts *parts);
/// Returns the parts of a location. They live as long as the context.
PL_API PlLocationParts pl_location_parts(PlContext *context, PlLocation location);
/// Returns the attribute `loc(...)` that holds the location.
PL_API PlAttr *pl_attr_of_location(PlContext *context, PlLocation location);
/// Returns the location that a location attribute holds, or the unknown location for any other
/// attribute.
PL_API PlLocation pl_attr_as_location(PlAttr *attr);

#endif
