// Attributes with named fields: see pleat/fields.h.
#pragma once

#include "pleat/fields.h"
#include "text/parse/parser.h"
#include "text/print/printer.h"

PlAttr *parse_fields(PlParser *parser, const void *table);
void print_fields(PlPrinter *printer, PlAttr *parameters, const void *table);
const char *check_fields(PlAttr *parameters, const void *table);

#define FIELD_TABLE(...) ((const PlField[]){__VA_ARGS__, {0}})
#define FIELDS(...)                                                      \
    .parse = parse_fields, .print = print_fields, .check = check_fields, \
    .user_data = FIELD_TABLE(__VA_ARGS__)

// For an attribute whose kind has a table of fields as its `user_data`.

static inline const PlField *attr_fields(PlAttr *attr) {
    return attr->custom.def->user_data;
}

// Null if the field is absent, or the kind has none of that name.
PlAttr *attr_field(PlAttr *attr, const char *name);
// A null value makes the field absent.
PlAttr *attr_with_field(PlAttr *attr, const char *name, PlAttr *value);
// Whether the text would leave it out.
bool field_is_default(const PlField *field, PlAttr *value);
