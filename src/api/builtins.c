#include "api/builtins.h"

#include "dialect/all.h"
#include "dialect/arith/ops.h"
#include "fold/plan.h"
#include "pass/pass.h"

// The key of each of Pleat's own interfaces, by the folder that defines it.
#define KEYS(X)                  \
    X(signature_words_key)       \
    X(type_layouts_key)          \
    X(attribute_rules_key)       \
    X(linkage_key)               \
    X(precondition_key)          \
    X(loop_entry_key)            \
    X(affine_inputs_key)         \
    X(fixed_operands_key)        \
    X(property_storage_key)      \
    X(attr_encoding_key)         \
    X(directives_key)            \
    X(user_directives_key)       \
    X(constants_stay_beside_key) \
    X(call_casts_key)            \
    X(inlined_body_key)          \
    X(destination_style_key)     \
    X(parallel_update_key)       \
    X(maskable_key)              \
    X(structured_key)            \
    X(slot_allocation_key)       \
    X(slot_user_key)             \
    X(evaluation_key)            \
    X(int_ranges_key)            \
    X(carried_values_key)        \
    X(signature_edit_key)        \
    X(buffer_methods_key)        \
    X(bufferizable_key)          \
    X(llvm_lowering_key)

// Pleat's own passes: those that know no dialect, and then the lowerings.
#define PASSES(X)                    \
    X(canonicalize_pass)             \
    X(cse_pass)                      \
    X(inline_pass)                   \
    X(licm_pass)                     \
    X(op_stats_pass)                 \
    X(sccp_pass)                     \
    X(strip_debuginfo_pass)          \
    X(symbol_dce_pass)               \
    X(evaluate_constants_pass)       \
    X(int_range_optimizations_pass)  \
    X(unsigned_when_equivalent_pass) \
    X(remove_dead_values_pass)       \
    X(buffer_hoisting_pass)          \
    X(buffer_loop_hoisting_pass)     \
    X(deallocation_pipeline_pass)    \
    X(simplify_deallocations_pass)   \
    X(drop_equivalent_results_pass)  \
    X(eliminate_empty_tensors_pass)  \
    X(empty_to_alloc_tensor_pass)    \
    X(linalg_fuse_pass)              \
    X(one_shot_bufferize_pass)       \
    X(ownership_deallocation_pass)   \
    X(results_to_out_params_pass)    \
    X(mem2reg_pass)                  \
    X(sroa_pass)                     \
    X(arith_expand_pass)             \
    X(arith_to_llvm_pass)            \
    X(bufferization_to_memref_pass)  \
    X(cf_to_llvm_pass)               \
    X(complex_to_llvm_pass)          \
    X(complex_to_standard_pass)      \
    X(decompose_tensor_ops_pass)     \
    X(elementwise_to_linalg_pass)    \
    X(expand_for_llvm_pass)          \
    X(expand_memref_layouts_pass)    \
    X(expand_realloc_pass)           \
    X(expand_small_floats_pass)      \
    X(expand_strided_metadata_pass)  \
    X(fold_memref_aliases_pass)      \
    X(func_to_llvm_pass)             \
    X(index_to_llvm_pass)            \
    X(linalg_generalize_pass)        \
    X(linalg_to_affine_pass)         \
    X(linalg_to_loops_pass)          \
    X(linalg_to_parallel_pass)       \
    X(lower_affine_pass)             \
    X(lower_deallocations_pass)      \
    X(lower_to_llvm_pass)            \
    X(math_to_funcs_pass)            \
    X(math_to_libm_pass)             \
    X(math_to_llvm_pass)             \
    X(memref_expand_pass)            \
    X(memref_to_llvm_pass)           \
    X(ml_program_to_func_pass)       \
    X(reconcile_casts_pass)          \
    X(request_c_wrappers_pass)       \
    X(scf_to_cf_pass)                \
    X(test_lower_to_llvm_pass)       \
    X(to_llvm_pass)                  \
    X(ub_to_llvm_pass)               \
    X(vector_to_llvm_pass)           \
    X(vector_to_scf_pass)

#define DECLARE_KEY(key) extern PlInterfaceKey key;
KEYS(DECLARE_KEY)
#define DECLARE_PASS(pass) extern const PlPassDef pass;
PASSES(DECLARE_PASS)

#define ADDRESS(object) &object,
static const PlInterfaceKey *const keys[] = {KEYS(ADDRESS)};
static const PlPassDef *const passes[] = {PASSES(ADDRESS)};

void add_builtins(void) {
    PlContext *context = current_context();
    context->speller = text_speller();
    context->interfaces.own_keys = (InterfaceKeys){.items = keys, .count = COUNT_OF(keys)};
    add_builtin_dialects();
    add_built_in_passes((PassDefs){.items = passes, .count = COUNT_OF(passes)});
    add_materializer(str(""), (Materializer){arith_materialize, .is_built_in = true});
    context->built_in_version = context->registry_version;
}
