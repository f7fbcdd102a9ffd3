#include "lower/all.h"

#include "pass/pass.h"

extern const PlPassDef arith_expand_pass;
extern const PlPassDef arith_to_llvm_pass;
extern const PlPassDef cf_to_llvm_pass;
extern const PlPassDef complex_to_llvm_pass;
extern const PlPassDef expand_strided_metadata_pass;
extern const PlPassDef func_to_llvm_pass;
extern const PlPassDef index_to_llvm_pass;
extern const PlPassDef linalg_generalize_pass;
extern const PlPassDef linalg_to_loops_pass;
extern const PlPassDef lower_affine_pass;
extern const PlPassDef math_to_llvm_pass;
extern const PlPassDef memref_to_llvm_pass;
extern const PlPassDef reconcile_casts_pass;
extern const PlPassDef scf_to_cf_pass;
extern const PlPassDef to_llvm_pass;
extern const PlPassDef ub_to_llvm_pass;
extern const PlPassDef vector_to_llvm_pass;
extern const PlPassDef vector_to_scf_pass;

static const PlPassDef *const passes[] = {
    &arith_expand_pass,
    &arith_to_llvm_pass,
    &cf_to_llvm_pass,
    &complex_to_llvm_pass,
    &expand_strided_metadata_pass,
    &func_to_llvm_pass,
    &index_to_llvm_pass,
    &linalg_generalize_pass,
    &linalg_to_loops_pass,
    &lower_affine_pass,
    &math_to_llvm_pass,
    &memref_to_llvm_pass,
    &reconcile_casts_pass,
    &scf_to_cf_pass,
    &to_llvm_pass,
    &ub_to_llvm_pass,
    &vector_to_llvm_pass,
    &vector_to_scf_pass,
    NULL,
};

void add_lowering_passes(void) {
    for (const PlPassDef *const *pass = passes; *pass; pass++)
        pass_register(*pass);
}
