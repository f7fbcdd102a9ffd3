// Types and attributes with named fields, such as `#doc.span<first = 1, last = 4>`. Pleat derives
// the parser, the printer and the verifier from a table of the fields:
//
//     static const PlKindDef span = {"doc.span", "Some lines.",
//         PL_FIELDS({"first", PL_FIELD_U32}, {"last", PL_FIELD_U32, PL_FIELD_OPTIONAL})};
//
// There is one parameter for each field, in the order of the table.
#ifndef PLEAT_FIELDS_H
#define PLEAT_FIELDS_H

#include "pleat/definition.h"

/// What a field holds.
typedef enum PlFieldKind {
    /// Any attribute. If the field's `attr` is set, the attribute must be of that kind, and is
    /// written without the kind's name.
    PL_FIELD_ATTR,
    PL_FIELD_STRING,
    /// A string that is written without quotes.
    PL_FIELD_KEYWORD,
    PL_FIELD_BOOL,
    /// Numbers. The parameter that holds any of the three has the type i64.
    PL_FIELD_I64,
    PL_FIELD_U32,
    PL_FIELD_U64,
    /// A value of the enum in the field's `cases`. Several flags are written together in one pair
    /// of quotes.
    PL_FIELD_ENUM,
} PlFieldKind;

/// The flags of a field.
enum {
    /// The text may leave the field out. Its parameter is then the unit attribute.
    PL_FIELD_OPTIONAL = 1 << 0,
    /// The field is a number, a boolean or an enum, and the text leaves it out if it is zero.
    PL_FIELD_ZERO_BY_DEFAULT = 1 << 1,
    /// The parameter is an array of any number of values, written with commas between them. A value
    /// must not start with a bare word. The field is left out if the array is empty.
    PL_FIELD_LIST = 1 << 2,
    /// The list is written in braces.
    PL_FIELD_BRACED = 1 << 3,
    /// The field is written without `name =`. Such fields come first, in the order of the table.
    PL_FIELD_UNNAMED = 1 << 4,
};

/// One field. A table of fields ends with an entry without a name.
typedef struct PlField {
    const char *name;
    PlFieldKind kind;
    /// A set of flags, such as PL_FIELD_OPTIONAL.
    uint32_t flags;
    const PlKindDef *attr;
    const PlEnumDef *cases;
    /// Optional. Returns whether the field may hold this value. For a list, it is called for each
    /// value.
    bool (*accepts)(PlAttr *value);
    /// For your own use. Pleat ignores it.
    const void *user_data;
} PlField;

/// Ready-made `parse`, `print` and `check` hooks for a PlKindDef whose `user_data` is a table of
/// fields. The parser accepts the named fields in any order.
PL_API PlAttr *pl_parse_fields(PlParser *parser, const void *fields);
PL_API void pl_print_fields(PlPrinter *printer, PlAttr *parameters, const void *fields);
PL_API const char *pl_check_fields(PlAttr *parameters, const void *fields);

/// Sets those hooks and their table in the C initializer of a PlKindDef.
#define PL_FIELDS(...)                                                            \
    .parse = pl_parse_fields, .print = pl_print_fields, .check = pl_check_fields, \
    .user_data = (const PlField[]) {                                              \
        __VA_ARGS__, {0}                                                          \
    }

#endif
