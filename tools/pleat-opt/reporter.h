// Showing diagnostics, with their source lines.
#pragma once

#include "files.h"

typedef struct Reporter {
    PlContext *context;
    const Input *input; // null until it is open
    // The line that was last looked up. The next is found from there.
    uint32_t line;
    const char *line_start;
} Reporter;

typedef struct Place {
    const char *file; // null if there is none
    uint32_t line, column;
} Place;

extern const char *const severity_names[PL_SEVERITY_NOTE + 1];

Place place_of(const Reporter *reporter, PlLocation location);
bool place_is_in_input(const Reporter *reporter, Place place);
void report_at(Reporter *reporter, PlSeverity severity, Place place, const char *message);
// A PlDiagnosticFn.
void report_diagnostic(PlSeverity severity, PlLocation location, const char *message,
                       void *reporter);
