// Writing a fold, and asking for one. docs/folding.md has the contract.
#ifndef PLEAT_FOLD_H
#define PLEAT_FOLD_H

#include "pleat/builder.h"

// In a hook

/// The constant behind an operand, or null.
PL_API PlAttr *pl_fold_constant(PlFold *fold, size_t operand);
/// In a per-result hook: what replaces a result. Null keeps it.
PL_API PlStatus pl_fold_set_result(PlFold *fold, size_t result, PlMixed *replacement);
/// The op must stay even if every result is replaced.
PL_API void pl_fold_stay(PlFold *fold);
/// The only ways in which a hook may change its op.
PL_API PlStatus pl_fold_set_operands(PlFold *fold, PlValues values);
PL_API PlStatus pl_fold_set_attr(PlFold *fold, const char *name, PlAttr *value);
PL_API PlStatus pl_fold_swap_regions(PlFold *fold, size_t first, size_t second);

// Asking. Each of these verifies the op first, but not the ops that its operands come from, which a
// fold may look at: those must be valid. An array of results has room for each of the op's.

/// The bits that say what a fold did.
enum {
    /// The op has changed in place.
    PL_FOLD_CHANGED = 1 << 0,
    /// Some result has a replacement.
    PL_FOLD_REPLACES = 1 << 1,
    /// Every result has one, and the op may go.
    PL_FOLD_REPLACES_OP = 1 << 2,
};

/// Gives the first answer, with null for each result that is kept, and replaces nothing. A trial
/// also takes back a change in place, and no listener hears of it.
PL_API PlStatus pl_op_fold(PlContext *context, PlOp *op, bool is_trial, PlMixed **results,
                           uint32_t *outcome);
/// Try-fold: folds the op in place until nothing changes, and gives each result's replacement, or
/// the result itself. Constants are built at the insertion point. It replaces and erases nothing.
PL_API PlStatus pl_try_fold(PlBuilder *builder, PlOp *op, PlValue **results, uint32_t *outcome);
/// Create-or-fold: gives the values of the op's results, of which there must be `result_count`. If
/// the op folds away it never appears. It may not have regions.
PL_API PlStatus pl_build_or_fold(PlBuilder *builder, const PlOpSpec *spec, PlValue **results,
                                 size_t result_count);
/// The same for an op with one result.
PL_API PlValue *pl_build_value(PlBuilder *builder, const PlOpSpec *spec);

// The folder keeps one op for each constant in each insertion region

/// It listens for its constants being erased, so while it exists passes run on one thread.
PL_API PlFolder *pl_folder_create(PlContext *context);
/// Its constants stay. Null does nothing.
PL_API void pl_folder_destroy(PlFolder *folder);
/// The constant for use in `block`. If there is none yet, it is built as the ops named `op_name`
/// build theirs; null, which is no error, if that is declined.
PL_API PlValue *pl_folder_constant(PlFolder *folder, PlBlock *block, const char *op_name,
                                   PlAttr *constant, PlType *type);
/// Folds the op once and applies the answer. A constant-like op is adopted: hoisted, or merged with
/// its like. With PL_FOLD_REPLACES_OP the op has been erased; PL_FOLD_CHANGED is any other
/// progress.
PL_API PlStatus pl_folder_fold(PlFolder *folder, PlOp *op, uint32_t *outcome);
/// Makes the builder's try-fold and create-or-fold take their constants from the folder, or, if
/// that is null, stop doing so. A constant-like op that create-or-fold builds is adopted too.
PL_API PlStatus pl_builder_set_folder(PlBuilder *builder, PlFolder *folder);

#endif
