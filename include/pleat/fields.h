// Types and attributes with named fields, such as `#doc.span<first = 1, last = 4>`. A table of the
// fields gives the parser, the printer and the check:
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
    /// Any attribute, or one of the field's `attr`, which is written without its name.
    PL_FIELD_ATTR,
    PL_FIELD_STRING,
    /// A string that is written without quotes.
    PL_FIELD_KEYWORD,
    PL_FIELD_BOOL,
    /// The parameter of a number is an i64.
    PL_FIELD_I64,
    PL_FIELD_U32,
    PL_FIELD_U64,
    /// A value of the field's `cases`. Several flags are written in one pair of quotes.
    PL_FIELD_ENUM,
} PlFieldKind;

/// The flags of a field.
enum {
    /// The text may leave it out, and its parameter is then the unit attribute.
    PL_FIELD_OPTIONAL = 1 << 0,
    /// A number, a truth value or an enum that the text leaves out if it is zero.
    PL_FIELD_ZERO_BY_DEFAULT = 1 << 1,
    /// Its parameter is an array of any number of values, which may not start with a bare word.
    /// They are written with commas between them, and the field is left out if there are none.
    PL_FIELD_LIST = 1 << 2,
    /// A list that is written in braces.
    PL_FIELD_BRACED = 1 << 3,
    /// Written without `name =`. Such fields come first, and in order.
    PL_FIELD_UNNAMED = 1 << 4,
};

/// One field. A table of them ends with one that has no name.
typedef struct PlField {
    const char *name;
    PlFieldKind kind;
    /// PL_FIELD_OPTIONAL and the like.
    uint32_t flags;
    const PlKindDef *attr;
    const PlEnumDef *cases;
    /// Narrows what it may hold. It is asked about each value of a list.
    bool (*accepts)(PlAttr *value);
    /// Pleat does not look at it.
    const void *user_data;
} PlField;

/// The hooks of a kind whose `user_data` is a table of fields. The text may have the named fields
/// in any order.
PL_API PlAttr *pl_parse_fields(PlParser *parser, const void *fields);
PL_API void pl_print_fields(PlPrinter *printer, PlAttr *parameters, const void *fields);
PL_API const char *pl_check_fields(PlAttr *parameters, const void *fields);

/// For C: those hooks and their table, in the initializer of a PlKindDef.
#define PL_FIELDS(...)                                                            \
    .parse = pl_parse_fields, .print = pl_print_fields, .check = pl_check_fields, \
    .user_data = (const PlField[]) {                                              \
        __VA_ARGS__, {0}                                                          \
    }

#endif
