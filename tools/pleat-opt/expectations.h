// --verify-diagnostics: comments such as `// expected-error @+1 {{a part of the message}}`.
#pragma once

#include "reporter.h"

typedef struct Expectation Expectation;

typedef struct Expectations {
    Reporter *reporter;
    Expectation *items;
    size_t count, capacity;
    Expectation **by_line;
    bool allows_others; // diagnostics that no comment names
    bool has_failed;
} Expectations;

Expectations expectations_read(Reporter *reporter, const PlSource *source, bool allows_others);
// A PlDiagnosticFn.
void expectations_check(PlSeverity severity, PlLocation location, const char *message, void *data);
// Reports those that were not met, and frees all. Returns whether all was as expected.
bool expectations_finish(Expectations *expectations);
