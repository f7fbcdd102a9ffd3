// Types. parts.h makes and reads those that have no call here.
#ifndef PLEAT_TYPES_H
#define PLEAT_TYPES_H

#include "pleat/base.h"

/// What sort of type it is. Later releases may add kinds.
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
    /// Of a dialect that is not registered.
    PL_TYPE_OPAQUE,
    /// Defined by a PlKindDef.
    PL_TYPE_CUSTOM,
} PlTypeKind;

/// `i8`, `si8` and `ui8`.
typedef enum PlSignedness { PL_SIGNLESS, PL_SIGNED, PL_UNSIGNED } PlSignedness;

/// A size that is not known: `?`.
#define PL_DYNAMIC INT64_MIN

/// A signless integer type.
PL_API PlType *pl_type_integer(PlContext *context, uint32_t width);
/// `index`.
PL_API PlType *pl_type_index(PlContext *context);
/// The IEEE type of 16, 32, 64 or 128 bits.
PL_API PlType *pl_type_float(PlContext *context, uint32_t width);
/// `tuple<members>`.
PL_API PlType *pl_type_tuple(PlContext *context, PlTypes members);
/// `(inputs) -> (results)`.
PL_API PlType *pl_type_function(PlContext *context, PlTypes inputs, PlTypes results);
/// A vector, or a ranked tensor or memref.
PL_API PlType *pl_type_shaped(PlContext *context, PlTypeKind kind, PlInts shape, PlType *element);
/// A dialect's type, by its full name: "fixed.q".
PL_API PlType *pl_type_custom(PlContext *context, const char *name, PlAttrs parameters);

/// The context that it belongs to.
PL_API PlContext *pl_type_context(PlType *type);
/// Which of the readers below apply. The others give zero, null or an empty list.
PL_API PlTypeKind pl_type_kind(PlType *type);
/// The bits of an integer or a float, and 64 for `index`.
PL_API uint32_t pl_type_width(PlType *type);
/// The sign of an integer type.
PL_API PlSignedness pl_type_signedness(PlType *type);
/// What a complex, vector, tensor or memref type holds.
PL_API PlType *pl_type_element(PlType *type);
/// The sizes of a ranked type.
PL_API PlInts pl_type_shape(PlType *type);
/// The inputs of a function, or the members of a tuple.
PL_API PlTypes pl_type_inputs(PlType *type);
/// The results of a function.
PL_API PlTypes pl_type_results(PlType *type);
/// Whether it is a dialect's type with this full name.
PL_API bool pl_type_is(PlType *type, const char *name);
/// The parameters of a dialect's type.
PL_API PlAttrs pl_type_parameters(PlType *type);

#endif
