#pragma once

// Adds every built-in dialect to the current context.
void add_builtin_dialects(void);
