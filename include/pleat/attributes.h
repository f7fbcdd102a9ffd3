// Attributes and locations. parts.h makes and reads those that have no call here.
#ifndef PLEAT_ATTRIBUTES_H
#define PLEAT_ATTRIBUTES_H

#include "pleat/base.h"

/// What sort of attribute it is. Later releases may add kinds.
typedef enum PlAttrKind {
    PL_ATTR_UNIT,
    /// Also `true` and `false`, which are those of `i1`.
    PL_ATTR_INTEGER,
    PL_ATTR_FLOAT,
    PL_ATTR_STRING,
    PL_ATTR_TYPE,
    PL_ATTR_ARRAY,
    PL_ATTR_DICTIONARY,
    PL_ATTR_SYMBOL_REF,
    PL_ATTR_DENSE_ARRAY,
    PL_ATTR_DENSE,
    PL_ATTR_DENSE_STRINGS,
    PL_ATTR_RESOURCE,
    PL_ATTR_SPARSE,
    PL_ATTR_AFFINE_MAP,
    PL_ATTR_INTEGER_SET,
    PL_ATTR_STRIDED,
    PL_ATTR_DISTINCT,
    PL_ATTR_LOCATION,
    /// Of a dialect that is not registered.
    PL_ATTR_OPAQUE,
    /// Defined by a PlEnumDef.
    PL_ATTR_ENUM,
    /// Defined by a PlKindDef.
    PL_ATTR_CUSTOM,
} PlAttrKind;

/// `unit`.
PL_API PlAttr *pl_attr_unit(PlContext *context);
/// A number of an integer type or `index`, wrapped to its width; a splat if the type is shaped.
PL_API PlAttr *pl_attr_integer(PlContext *context, PlType *type, int64_t value);
/// A number of a float type, rounded to nearest; a splat if the type is shaped.
PL_API PlAttr *pl_attr_float(PlContext *context, PlType *type, double value);
/// A number, or a constant of a static shape, from its exact bits. Elements lie in row-major order,
/// little-endian, each in a whole number of bytes with its unused bits zero. The bytes of one
/// element give a splat.
PL_API PlAttr *pl_attr_from_bytes(PlContext *context, PlType *type, PlString bytes);
/// `"text"`.
PL_API PlAttr *pl_attr_string(PlContext *context, PlString text);
/// `@name`.
PL_API PlAttr *pl_attr_symbol(PlContext *context, PlString name);
/// A type as an attribute.
PL_API PlAttr *pl_attr_of_type(PlContext *context, PlType *type);
/// `[elements]`.
PL_API PlAttr *pl_attr_array(PlContext *context, PlAttrs elements);
/// `{name = value}`. The names must differ, and may come in any order.
PL_API PlAttr *pl_attr_dictionary(PlContext *context, PlNamedAttrs entries);
/// `array<element: items>`, for an integer type of at most 64 bits.
PL_API PlAttr *pl_attr_dense_array(PlContext *context, PlType *element, PlInts items);
/// A case, or several flags, of an enum by its full name: "arith.overflow", "nsw, nuw".
PL_API PlAttr *pl_attr_enum(PlContext *context, const char *name, const char *cases);
/// A dialect's attribute, by its full name. `type` may be null.
PL_API PlAttr *pl_attr_custom(PlContext *context, const char *name, PlAttrs parameters,
                              PlType *type);

/// The context that it belongs to.
PL_API PlContext *pl_attr_context(PlAttr *attr);
/// Which of the readers below apply.
PL_API PlAttrKind pl_attr_kind(PlAttr *attr);

// These readers also take null. For it, and for another kind, they give false, null or nothing.

/// The type of a number, of a constant with elements, or of a typed string or dialect attribute.
/// For a dense array it is the type of each number.
PL_API PlType *pl_attr_type(PlAttr *attr);
/// An integer that fits, sign-extended unless its type is unsigned; or the value of an enum. So
/// `true`, whose type is `i1`, reads as -1: compare it with zero.
PL_API bool pl_attr_as_integer(PlAttr *attr, int64_t *value);
/// A float, rounded to the nearest double.
PL_API bool pl_attr_as_float(PlAttr *attr, double *value);
/// The bits of a number, or of a dense or resource constant, as pl_attr_from_bytes takes them.
PL_API bool pl_attr_as_bytes(PlAttr *attr, PlString *bytes);
/// The text of a string, or the last name of a symbol reference. It is zero-terminated too.
PL_API PlString pl_attr_as_string(PlAttr *attr);
/// The type that it stands for.
PL_API PlType *pl_attr_as_type(PlAttr *attr);
/// The elements of an array, or the parameters of a dialect's attribute.
PL_API PlAttrs pl_attr_elements(PlAttr *attr);
/// The items of a dense array of integers.
PL_API PlInts pl_attr_items(PlAttr *attr);
/// The value of a dictionary's entry.
PL_API PlAttr *pl_attr_entry(PlAttr *dictionary, const char *name);
/// The names of a dictionary's entries, sorted; null past the last.
PL_API const char *pl_attr_entry_name(PlAttr *dictionary, size_t index);
/// Whether it is a dialect's attribute or enum with this full name.
PL_API bool pl_attr_is(PlAttr *attr, const char *name);

// Values or constants

/// Each gives null for null.
PL_API PlMixed *pl_mixed_value(PlValue *value);
PL_API PlMixed *pl_mixed_attr(PlAttr *attr);
/// Each gives null for null, and for the other kind.
PL_API PlValue *pl_mixed_as_value(PlMixed *mixed);
PL_API PlAttr *pl_mixed_as_attr(PlMixed *mixed);

// Locations. A call that fails gives the unknown one.

/// `"file":line:column`.
PL_API PlLocation pl_location_in_file(PlContext *context, const char *file, uint32_t line,
                                      uint32_t column);
/// The first place in a file that the location holds, at any depth. False if there is none.
PL_API bool pl_location_place(PlContext *context, PlLocation location, const char **file,
                              uint32_t *line, uint32_t *column);

#endif
