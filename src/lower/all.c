#include "lower/all.h"

#include "pass/pass.h"

extern const PlPassDef arith_expand_pass;
extern const PlPassDef expand_strided_metadata_pass;
extern const PlPassDef linalg_generalize_pass;
extern const PlPassDef linalg_to_loops_pass;
extern const PlPassDef lower_affine_pass;
extern const PlPassDef scf_to_cf_pass;
extern const PlPassDef vector_to_scf_pass;

static const PlPassDef *const passes[] = {
    &arith_expand_pass,      &expand_strided_metadata_pass,
    &linalg_generalize_pass, &linalg_to_loops_pass,
    &lower_affine_pass,      &scf_to_cf_pass,
    &vector_to_scf_pass,     NULL,
};

void add_lowering_passes(void) {
    for (const PlPassDef *const *pass = passes; *pass; pass++)
        pass_register(*pass);
}
