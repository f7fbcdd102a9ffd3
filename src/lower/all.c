#include "lower/all.h"

#include "pass/pass.h"

static const PlPassDef *const passes[] = {
    NULL,
};

void add_lowering_passes(void) {
    for (const PlPassDef *const *pass = passes; *pass; pass++)
        pass_register(*pass);
}
