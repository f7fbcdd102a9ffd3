// Creating and reading the common attributes and locations. parts.h handles all the others.
#ifndef PLEAT_ATTRIBUTES_H
#define PLEAT_ATTRIBUTES_H

#include "pleat/base.h"

/// The kind of an attribute. Later releases may add kinds.
typedef enum PlAttrKind {
    PL_ATTR_UNIT,
    /// An integer. `true` and `false` are the integers of type `i1`.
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
    /// An attribute of an unregistered dialect.
    PL_ATTR_OPAQUE,
    /// An attribute that a PlEnumDef defines.
    PL_ATTR_ENUM,
    /// An attribute that a PlKindDef defines.
    PL_ATTR_CUSTOM,
} PlAttrKind;

/// Returns the attribute `unit`.
PL_API PlAttr *pl_attr_unit(PlContext *context);
/// Returns a constant of an integer type or `index`, wrapping the value to the type's width. For a
/// shaped type it returns a splat.
PL_API PlAttr *pl_attr_integer(PlContext *context, PlType *type, int64_t value);
/// Returns a constant of a float type, rounding the value to nearest. For a shaped type it returns
/// a splat.
PL_API PlAttr *pl_attr_float(PlContext *context, PlType *type, double value);
/// Returns a number, or a constant of a static shape, with exactly these bits. The elements are in
/// row-major order and little-endian. Each takes a whole number of bytes, and its unused bits must
/// be zero. Passing the bytes of a single element makes a splat.
PL_API PlAttr *pl_attr_from_bytes(PlContext *context, PlType *type, PlString bytes);
/// Returns the string attribute `"text"`.
PL_API PlAttr *pl_attr_string(PlContext *context, PlString text);
/// Returns the symbol reference `@name`.
PL_API PlAttr *pl_attr_symbol(PlContext *context, PlString name);
/// Returns an attribute that holds the type.
PL_API PlAttr *pl_attr_of_type(PlContext *context, PlType *type);
/// Returns the array `[elements]`.
PL_API PlAttr *pl_attr_array(PlContext *context, PlAttrs elements);
/// Returns the dictionary `{name = value, ...}`. The names must differ, and may come in any order.
PL_API PlAttr *pl_attr_dictionary(PlContext *context, PlNamedAttrs entries);
/// Returns the dense array `array<element: items>`. `element` must be an integer type of at most 64
/// bits.
PL_API PlAttr *pl_attr_dense_array(PlContext *context, PlType *element, PlInts items);
/// Returns a value of an enum. `name` is the enum's full name, such as "arith.overflow". `cases`
/// names one case, or several flags, as in "nsw, nuw".
PL_API PlAttr *pl_attr_enum(PlContext *context, const char *name, const char *cases);
/// Returns a dialect's attribute, given its full name and its parameters. `type` may be null.
PL_API PlAttr *pl_attr_custom(PlContext *context, const char *name, PlAttrs parameters,
                              PlType *type);

/// Returns the context that owns the attribute.
PL_API PlContext *pl_attr_context(PlAttr *attr);
/// Returns the attribute's kind.
PL_API PlAttrKind pl_attr_kind(PlAttr *attr);

// The functions below return false, null or an empty list for a null attribute, and for a kind that
// they do not apply to.

/// Returns the type of a number, of a constant with elements, or of a string or dialect attribute
/// that has a type. For a dense array it returns the element type.
PL_API PlType *pl_attr_type(PlAttr *attr);
/// Reads an integer that fits in 64 bits, or the value of an enum. An integer is sign-extended
/// unless its type is unsigned. `true` has the type `i1` and so reads as -1; compare it with zero.
PL_API bool pl_attr_as_integer(PlAttr *attr, int64_t *value);
/// Reads a float, rounded to the nearest double.
PL_API bool pl_attr_as_float(PlAttr *attr, double *value);
/// Reads the bits of a number, or of a dense or resource constant, in the layout that
/// pl_attr_from_bytes takes. A splat yields the bytes of one element.
PL_API bool pl_attr_as_bytes(PlAttr *attr, PlString *bytes);
/// Returns the text of a string, or the last name of a symbol reference. A zero byte follows the
/// text.
PL_API PlString pl_attr_as_string(PlAttr *attr);
/// Returns the type that a type attribute holds.
PL_API PlType *pl_attr_as_type(PlAttr *attr);
/// Returns the elements of an array, or the parameters of a dialect's attribute.
PL_API PlAttrs pl_attr_elements(PlAttr *attr);
/// Returns the items of a dense array of integers.
PL_API PlInts pl_attr_items(PlAttr *attr);
/// Returns the value of the dictionary's entry with this name.
PL_API PlAttr *pl_attr_entry(PlAttr *dictionary, const char *name);
/// Returns the name of the entry at this index, in sorted order, or null past the last one.
PL_API const char *pl_attr_entry_name(PlAttr *dictionary, size_t index);
/// Returns whether the attribute is a dialect's attribute or enum with this full name.
PL_API bool pl_attr_is(PlAttr *attr, const char *name);

// Values or constants

/// These wrap a value or a constant as a PlMixed. They return null for null.
PL_API PlMixed *pl_mixed_value(PlValue *value);
PL_API PlMixed *pl_mixed_attr(PlAttr *attr);
/// These unwrap a PlMixed. They return null if it is null or holds the other kind.
PL_API PlValue *pl_mixed_as_value(PlMixed *mixed);
PL_API PlAttr *pl_mixed_as_attr(PlMixed *mixed);

// Locations. A call that fails returns the unknown location.

/// Returns the location `"file":line:column`.
PL_API PlLocation pl_location_in_file(PlContext *context, const char *file, uint32_t line,
                                      uint32_t column);
/// Reads the first file, line and column that the location contains, at any depth. Returns false if
/// it contains none.
PL_API bool pl_location_place(PlContext *context, PlLocation location, const char **file,
                              uint32_t *line, uint32_t *column);

#endif
