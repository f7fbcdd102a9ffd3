// Showing diagnostics, with their source lines.
#pragma once

#include "input.h"

typedef struct Reporter {
    PlContext *context;
    const Input *input; // null until it is open
    // Of the first lines, as far as diagnostics have needed them.
    const char **line_starts;
    size_t line_count, line_capacity;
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
