// Creating and reading the common types. parts.h handles all the others.
#ifndef PLEAT_TYPES_H
#define PLEAT_TYPES_H

#include "pleat/base.h"

/// The kind of a type. Later releases may add kinds.
typedef enum PlTypeKind {
    PL_TYPE_INTEGER,
    PL_TYPE_INDEX,
    PL_TYPE_FLOAT,
    PL_TYPE_NONE,
    PL_TYPE_COMPLEX,
    PL_TYPE_TUPLE,
    PL_TYPE_FUNCTION,
    PL_TYPE_VECTOR,
    PL_TYPE_TENSOR,
    PL_TYPE_UNRANKED_TENSOR,
    PL_TYPE_MEMREF,
    PL_TYPE_UNRANKED_MEMREF,
    /// A type of an unregistered dialect.
    PL_TYPE_OPAQUE,
    /// A type that a PlKindDef defines.
    PL_TYPE_CUSTOM,
} PlTypeKind;

/// The signedness of an integer type, as in `i8`, `si8` and `ui8`.
typedef enum PlSignedness { PL_SIGNLESS, PL_SIGNED, PL_UNSIGNED } PlSignedness;

/// A dynamic size, which is written `?`.
#define PL_DYNAMIC INT64_MIN

/// Returns the signless integer type of this width.
PL_API PlType *pl_type_integer(PlContext *context, uint32_t width);
/// Returns the type `index`.
PL_API PlType *pl_type_index(PlContext *context);
/// Returns the IEEE float type of 16, 32, 64 or 128 bits.
PL_API PlType *pl_type_float(PlContext *context, uint32_t width);
/// Returns the type `tuple<members>`.
PL_API PlType *pl_type_tuple(PlContext *context, PlTypes members);
/// Returns the type `(inputs) -> (results)`.
PL_API PlType *pl_type_function(PlContext *context, PlTypes inputs, PlTypes results);
/// Returns a vector, ranked tensor or ranked memref type, as `kind` says.
PL_API PlType *pl_type_shaped(PlContext *context, PlTypeKind kind, PlInts shape, PlType *element);
/// Returns a dialect's type, given its full name, such as "fixed.q", and its parameters.
PL_API PlType *pl_type_custom(PlContext *context, const char *name, PlAttrs parameters);

/// Returns the context that owns the type.
PL_API PlContext *pl_type_context(PlType *type);
/// Returns the type's kind. Each function below returns zero, null or an empty list for a kind that
/// it does not apply to.
PL_API PlTypeKind pl_type_kind(PlType *type);
/// Returns the width in bits of an integer or float type, and 64 for `index`.
PL_API uint32_t pl_type_width(PlType *type);
/// Returns the signedness of an integer type.
PL_API PlSignedness pl_type_signedness(PlType *type);
/// Returns the element type of a complex, vector, tensor or memref type.
PL_API PlType *pl_type_element(PlType *type);
/// Returns the sizes of a ranked type.
PL_API PlInts pl_type_shape(PlType *type);
/// Returns the input types of a function type, or the members of a tuple type.
PL_API PlTypes pl_type_inputs(PlType *type);
/// Returns the result types of a function type.
PL_API PlTypes pl_type_results(PlType *type);
/// Returns whether the type is a dialect's type with this full name.
PL_API bool pl_type_is(PlType *type, const char *name);
/// Returns the parameters of a dialect's type.
PL_API PlAttrs pl_type_parameters(PlType *type);

#endif
