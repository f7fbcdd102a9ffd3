#include "pass/all.h"

#include "pass/pass.h"

extern const PlPassDef canonicalize_pass;
extern const PlPassDef cse_pass;
extern const PlPassDef inline_pass;
extern const PlPassDef licm_pass;
extern const PlPassDef op_stats_pass;
extern const PlPassDef sccp_pass;
extern const PlPassDef strip_debuginfo_pass;
extern const PlPassDef symbol_dce_pass;

static const PlPassDef *const passes[] = {
    &canonicalize_pass, &cse_pass,  &inline_pass,          &licm_pass,
    &op_stats_pass,     &sccp_pass, &strip_debuginfo_pass, &symbol_dce_pass,
};

void add_generic_passes(void) {
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        pass_register(passes[i]);
}
