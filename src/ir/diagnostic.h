// Errors, remarks and their notes. They wait in the worker, so that their order does not depend on
// threads and a failed attempt can take its own back. Each reporting call returns false.
#pragma once

#include "ir/attr/attr.h"
#include "pleat/context.h"

typedef struct Diagnostic {
    PlSeverity severity;
    PlLocation location;
    Str message; // zero-terminated, in lasting memory
} Diagnostic;

// A note follows the diagnostic that it belongs to.
typedef VEC(Diagnostic) Diagnostics;

bool report(PlSeverity severity, PlLocation location, const char *message);
bool error_at(PlLocation location, const char *format, ...) PRINTF_LIKE(2) COLD;
bool remark_at(PlLocation location, const char *format, ...) PRINTF_LIKE(2) COLD;
bool note_at(PlLocation location, const char *format, ...) PRINTF_LIKE(2) COLD;
// The message follows "'arith.addi' op ".
bool op_error(PlOp *op, const char *format, ...) PRINTF_LIKE(2) COLD;

uint32_t diagnostics_mark(void);
bool diagnostics_have_error_since(uint32_t mark);
void diagnostics_discard(uint32_t mark);
// Gives the worker's diagnostics to the context's handler, and keeps them as `delivered`.
void diagnostics_deliver(void);
// Moves the errors from the mark on, with their notes, out of the list. The caller frees them.
Diagnostics diagnostics_take_errors(Diagnostics *diagnostics, uint32_t mark);
// Tells a handler, which may be null, of each.
void diagnostics_tell(const Diagnostics *diagnostics, PlDiagnosticFn handler, void *user_data);
void diagnostics_free(Diagnostics *diagnostics);

// For messages. The text is in scratch memory, and is cut short if it is very long.
const char *type_text(PlType *type);
const char *types_text(Types types); // (i32, f32)
const char *attr_text(PlAttr *attr);
const char *map_text(AffineMap map);
const char *ints_text(Ints ints); // [2, ?]
