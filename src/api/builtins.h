// What every context starts with.
#pragma once

// Adds Pleat's own interfaces, dialects and passes to the current context.
void add_builtins(void);
