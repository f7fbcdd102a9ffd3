// The passes that know no dialect.
#pragma once

void add_generic_passes(void);
