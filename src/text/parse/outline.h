// An outline is a module that has been read but for the bodies of its functions. Each of those is
// an empty entry block, in a region that `is_unread`, until a thread reads it.
//
// Where a body ends is guessed from the indentation, and a body that is read apart may not add to
// what the whole text shares. So a failure here does not show that the text is wrong, and its
// diagnostics are not for a user.
#pragma once

#include "text/parse/parser.h"

typedef struct Outline Outline;

// Null if it fails.
Outline *outline_read(Source source);
// The module is the caller's, and outlives the outline.
PlOp *outline_module(const Outline *outline);
// Those whose bodies were left out, in scratch memory. They stand directly in the module.
Ops outline_functions(const Outline *outline);
// Whether it is one of those.
bool outline_lacks_body_of(const Outline *outline, const PlOp *op);
// Several threads may each read one body at once. A thread that has failed may read no more.
bool outline_read_body(Outline *outline, PlOp *function);
void outline_close(Outline *outline);
