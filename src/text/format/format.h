// Custom syntax from an op's format string. docs/dialects.md describes the language.
#pragma once

#include "pleat/dialect.h"
#include "text/parse/parser.h"
#include "text/print/printer.h"

// Compiles the op's format into `info->format`, unless that is done. If the format is wrong,
// reports an error that names the op and the place.
bool format_compile(OpInfo *info);
// Both start just after the op's name, and compile the format if need be.
bool format_parse(PlParser *parser, PlOpState *state);
void format_print(PlPrinter *printer, PlOp *op);

// One argument of `custom<Name>(...)`. A directive's `parse` fills the field for the argument's
// kind and its `print` reads it. A single or optional thing is a list of at most one.
typedef struct DirectiveArgument {
    Operands operands; // $operand, when parsing
    Values values;     // $operand, when printing
    Ints part_sizes;   // $operand, if it is split `by` a property: the size of each part
    Types types;       // type($operand), type($result)
    PlAttr *attr;      // $property, or null if it is absent; attr-dict, as a dictionary or null
    PlRegion *region;  // $region: when parsing, it is there to be filled
    Regions regions;   // a variadic $region: when parsing, push directive_new_region()
    Blocks successors; // $successor
    Str text;          // "literal"
} DirectiveArgument;

// The syntax behind `custom<Name>(...)`. An argument in `ref(...)` arrives filled in.
//
// The format prints the space before a directive, as it does for a variable. A directive that
// starts an optional group leaves the group out by returning true without taking a token. One that
// is the anchor is printed if any of its arguments is present.
typedef struct Directive {
    const char *name;
    bool (*parse)(PlParser *parser, DirectiveArgument *arguments);
    void (*print)(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments);
} Directive;

// One of Pleat's dialects lists its directives, ending with an empty one, in this interface. They
// differ from those of PL_DIRECTIVES only in using Pleat's own lists. Any format may use any:
//
//     static const Directive directives[] = {{"Sizes", parse_sizes, print_sizes}, {0}};
//     .interfaces = INTERFACES(INTERFACE(DIRECTIVES, directives)),
#define DIRECTIVES "pleat.own_directives"
extern PlInterfaceKey directives_key, user_directives_key;

// An empty region in scratch memory.
static inline PlRegion *directive_new_region(void) {
    return SCRATCH(PlRegion, 1);
}
