// Includes every public header of libpleat. The rules below hold for every call.
//
// Errors. A call that can fail takes a context, or a handle that belongs to one, and returns a
// status or null. It checks its arguments: a null handle, a handle from another context or an index
// out of range is an error that names the call. The error goes to the context's diagnostic handler,
// and pl_context_take_error also returns it to the caller. If the first argument itself is null,
// the call fails without a diagnostic. A call that only reads reports no errors: it returns null,
// zero or false for a null handle, an index out of range or an object of the wrong kind. To make a
// callback fail, report an error with pl_report.
//
// Ownership. The context owns everything that is created in it, and pl_context_destroy frees it
// all. The types, attributes and locations that calls return, and the strings in them, live as long
// as the context. The exception is a constant of over 64 KiB that a hook obtains, which lives only
// while the hook runs or an op holds it. An op lives until it or an enclosing op is erased, and its
// memory is then reused; a PlWeak tells you whether that has happened. A long-lived context
// therefore grows only with the number of distinct types, attributes and file names that it has
// seen.
//
// Threads. Only one thread at a time may use a context. Different contexts share nothing. Pleat
// starts no thread unless you set PL_THREADS. If you do, hooks and passes may run on several
// threads at once, each inside a different isolated op, and they may call the library there.
//
// Compatibility. A program keeps working with every later release. Functions and enum values may be
// added, but are never changed or removed. No struct ever changes: a new feature comes as a new
// function or interface. When you fill in a struct, set the fields that you need by name and leave
// the others zero.
#ifndef PLEAT_PLEAT_H
#define PLEAT_PLEAT_H

#include "pleat/analysis.h"
#include "pleat/attributes.h"
#include "pleat/bufferize.h"
#include "pleat/builder.h"
#include "pleat/context.h"
#include "pleat/conversion.h"
#include "pleat/dead_values.h"
#include "pleat/dialect.h"
#include "pleat/evaluate.h"
#include "pleat/fields.h"
#include "pleat/fold.h"
#include "pleat/interface.h"
#include "pleat/ir.h"
#include "pleat/parts.h"
#include "pleat/pass.h"
#include "pleat/ranges.h"
#include "pleat/slots.h"
#include "pleat/text.h"
#include "pleat/types.h"

#endif
