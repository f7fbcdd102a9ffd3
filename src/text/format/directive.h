// Finding the directive behind `custom<Name>`, and running a user's, which takes public arrays.
#pragma once

#include "text/format/element.h"

// Sets one of the element's two directives, and says whether there is one. Those of the op's own
// dialect come first, so that no later release hides them, and those of Pleat's dialects next.
bool find_directive(const OpInfo *info, Str name, Element *element);
// What keeps the element's user directive from taking its arguments, or null.
const char *user_directive_fault(const Element *element);

// These take and give the arguments as one of Pleat's own directives does.
bool user_directive_parse(PlParser *parser, PlOpState *state, const Element *element,
                          DirectiveArgument *arguments);
void user_directive_print(PlPrinter *printer, PlOp *op, const Element *element,
                          const DirectiveArgument *arguments);
