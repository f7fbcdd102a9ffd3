#include "pass/all.h"

#include "pass/pass.h"

extern const PlPassDef canonicalize_pass;
extern const PlPassDef cse_pass;

static const PlPassDef *const passes[] = {
    &canonicalize_pass,
    &cse_pass,
};

void add_generic_passes(void) {
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        pass_register(passes[i]);
}
