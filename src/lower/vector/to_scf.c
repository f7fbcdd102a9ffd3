// --convert-vector-to-scf: transfers of several dimensions, and prints of vectors, become loops.
#include "lower/vector/to_scf.h"

#include "pass/pass.h"

enum { FULL_UNROLL, TARGET_RANK, LOWER_TENSORS, LOWER_SCALABLE };

#define TRANSFER_PATTERN(kind, function) \
    &(const PlPattern){                  \
        .name = #function, .root = "vector." kind, .rewrite = function, .user_data = &options}
#define FOR_BOTH_TRANSFERS(function) \
    TRANSFER_PATTERN("transfer_read", function), TRANSFER_PATTERN("transfer_write", function)

static bool has_ops_to_lower(PlOp *root) {
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &vector_transfer_read) || op_is(op, &vector_transfer_write) ||
            op_is(op, &vector_print))
            return true;
    }
    return false;
}

static bool run_vector_to_scf(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    int64_t rank = pass_number(pass, TARGET_RANK);
    if (rank < 0 || rank > UINT32_MAX)
        return error_at(root->location,
                        "the target-rank of convert-vector-to-scf is %lld, which is no rank",
                        (long long)rank);
    Patterns orderings = {0};
    add_transfer_map_patterns(&orderings);
    // With nothing to lower, the second round of patterns does all the folding that this one would.
    if (has_ops_to_lower(root) && !apply_lowering_patterns(root, orderings))
        return false;

    ScfOptions options = {(uint32_t)rank, pass_number(pass, LOWER_TENSORS)};
    Patterns loops = PATTERN_LIST(FOR_BOTH_TRANSFERS(transfer_to_loops));
    Patterns rows = PATTERN_LIST(FOR_BOTH_TRANSFERS(transfer_to_rows));
    Patterns elements = PATTERN_LIST(FOR_BOTH_TRANSFERS(transfer_to_elements));
    const PlPattern *scalable = TRANSFER_PATTERN("transfer_write", transposed_write_to_loop);
    Patterns patterns = pass_number(pass, FULL_UNROLL) ? rows : loops;
    if (pass_number(pass, LOWER_SCALABLE))
        list_push(&patterns, scalable);
    if (rank == 1)
        list_append(&patterns, elements);
    list_push(&patterns, &print_to_loops);
    return apply_lowering_patterns(root, patterns);
}

const PlPassDef vector_to_scf_pass = {
    .version = PL_VERSION,
    .name = "convert-vector-to-scf",
    .summary = "Turns transfers of several dimensions, and prints of vectors, into loops.",
    .options = PASS_OPTIONS(
        {"full-unroll", "Unrolls the transfer into one for each row, instead of building a loop.",
         "bool", "false"},
        {"target-rank", "The rank of the transfers that are left.", "int", "1"},
        {"lower-tensors", "Also lowers the transfers of tensors.", "bool", "false"},
        {"lower-scalable", "Also lowers the write of a scalable transpose.", "bool", "false"}),
    .is_local = true,
    .run = run_vector_to_scf,
};
