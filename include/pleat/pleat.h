// All of libpleat. These rules hold for every call.
//
// Errors. A call that can fail takes a context, or a handle that belongs to one, and gives a status
// or null. It checks its arguments: a null handle, a handle from another context or an index out of
// range is an error that names the call. The context's diagnostic handler hears why a call failed,
// unless the first argument itself is null, and pl_context_take_error gives the caller the same
// error at once. A call that only reads reports nothing: for a null handle, an index out of range
// or an object of another kind, it gives null, zero or false. Any callback fails by giving an error
// to pl_report.
//
// Ownership. The context owns everything made in it, and pl_context_destroy frees it all. Types,
// attributes, locations and the strings in them last until then, except that a constant of over
// 64 KiB that a hook got lasts only while the hook runs or an op holds it. An op lasts until it or
// an op around it is erased, and its memory is then used again; a PlWeak tells when. So a context
// that lives long grows only with the number of distinct types, attributes and file names that it
// has seen.
//
// Threads. One thread at a time may use a context; different contexts share nothing. Pleat starts
// no thread unless PL_THREADS is set. Hooks and passes may then run on several threads at once,
// each inside another isolated op, and may call the library there.
//
// Growth. A program keeps working with every later release. Calls and enum values are added, never
// changed or removed. No struct ever changes: a new power comes as a call or an interface. In a
// struct that you fill in, set what you need by name and leave the rest zero.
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
