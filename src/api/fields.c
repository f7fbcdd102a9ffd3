// The hooks of a user's type or attribute with named fields.
#include "text/format/fields.h"

#include "api/check.h"

static bool check_table(const PlField *fields) {
    if (!require(fields, "a table of fields"))
        return false;
    for (const PlField *field = fields; field->name; field++) {
        if (field->kind > PL_FIELD_ENUM)
            return refuse("the field '%s' is of no kind", field->name);
        if (field->kind == PL_FIELD_ENUM && !field->cases)
            return refuse("the field '%s' is an enum, and needs its cases", field->name);
    }
    return true;
}

PlAttr *pl_parse_fields(PlParser *parser, const void *fields) {
    ENTER_HOOK_OR(parser, NULL);
    return check_table(fields) ? hand_over(parse_fields(parser, fields)) : NULL;
}

static bool check_parameters(PlAttr *parameters, const PlField *fields) {
    return check_attr(parameters) && check_table(fields) &&
           require(attr_is(parameters, ATTR_ARRAY), "an array of parameters");
}

void pl_print_fields(PlPrinter *printer, PlAttr *parameters, const void *fields) {
    ENTER_HOOK_OR(printer, );
    if (!check_parameters(parameters, fields))
        return;
    const char *fault = check_fields(parameters, fields);
    if (fault)
        refuse("%s", fault);
    else
        print_fields(printer, parameters, fields);
}

const char *pl_check_fields(PlAttr *parameters, const void *fields) {
    static const char failure[] = "the fields cannot be checked";
    ENTER_HOOK_OR(parameters, failure);
    return check_parameters(parameters, fields) ? check_fields(parameters, fields) : failure;
}
