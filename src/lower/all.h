// The passes that take one dialect to another.
#pragma once

void add_lowering_passes(void);
