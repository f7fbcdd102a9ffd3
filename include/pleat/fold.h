// Writing a fold hook, and folding ops. docs/folding.md has the contract.
#ifndef PLEAT_FOLD_H
#define PLEAT_FOLD_H

#include "pleat/builder.h"

// Calls for a fold hook

/// Returns the constant value of an operand, or null if it is not known to be constant.
PL_API PlAttr *pl_fold_constant(PlFold *fold, size_t operand);
/// Sets the replacement for one result, from a `per_result` hook. Null keeps the result.
PL_API PlStatus pl_fold_set_result(PlFold *fold, size_t result, PlMixed *replacement);
/// Keeps the op, even if every result is replaced. Use it for an op whose side effects must remain.
PL_API void pl_fold_stay(PlFold *fold);
/// These change the op in place: they replace its operands, set one attribute, or swap two regions.
/// A fold hook must not change the IR in any other way.
PL_API PlStatus pl_fold_set_operands(PlFold *fold, PlValues values);
PL_API PlStatus pl_fold_set_attr(PlFold *fold, const char *name, PlAttr *value);
PL_API PlStatus pl_fold_swap_regions(PlFold *fold, size_t first, size_t second);

// Folding an op. Each of these calls verifies the op first. It does not verify the ops that define
// the operands, but a fold may inspect them, so they must be valid. A `results` array must have
// room for every result of the op.

/// The bits of an `outcome`, which say what a fold did.
enum {
    /// The op was changed in place.
    PL_FOLD_CHANGED = 1 << 0,
    /// At least one result has a replacement.
    PL_FOLD_REPLACES = 1 << 1,
    /// Every result has a replacement, and the op may be erased.
    PL_FOLD_REPLACES_OP = 1 << 2,
};

/// Runs the op's fold hooks until one succeeds, and writes its replacements to `results`, with null
/// for each result that is kept. It replaces no uses. If `is_trial` is true, a change in place is
/// undone too, and no listener is notified of it.
PL_API PlStatus pl_op_fold(PlContext *context, PlOp *op, bool is_trial, PlMixed **results,
                           uint32_t *outcome);
/// Folds the op repeatedly, until it stops changing in place. For each result it writes the
/// replacement to `results`, or the result itself if there is none. New constants are built at the
/// insertion point. It replaces no uses and erases nothing.
PL_API PlStatus pl_try_fold(PlBuilder *builder, PlOp *op, PlValue **results, uint32_t *outcome);
/// Builds an op and folds it at once, like MLIR's createOrFold, and writes the resulting values to
/// `results`. If the op folds away, it never appears in the IR. The op must have exactly
/// `result_count` results, and no regions.
PL_API PlStatus pl_build_or_fold(PlBuilder *builder, const PlOpSpec *spec, PlValue **results,
                                 size_t result_count);
/// Does the same as pl_build_or_fold for an op with one result, and returns that value.
PL_API PlValue *pl_build_value(PlBuilder *builder, const PlOpSpec *spec);

// Folders. A folder keeps one op for each distinct constant in each insertion region, like MLIR's
// OperationFolder.

/// Creates a folder. It listens for the erasure of its constants, so passes run on one thread while
/// it exists.
PL_API PlFolder *pl_folder_create(PlContext *context);
/// Frees the folder, and leaves its constants in the IR. Does nothing for null.
PL_API void pl_folder_destroy(PlFolder *folder);
/// Returns a value for the constant that can be used in `block`. If the folder has none yet, it
/// builds one with the materializer for ops named `op_name`. Returns null, without an error, if the
/// materializer declines.
PL_API PlValue *pl_folder_constant(PlFolder *folder, PlBlock *block, const char *op_name,
                                   PlAttr *constant, PlType *type);
/// Folds the op once and applies the result to the IR. A constant-like op is instead hoisted, or
/// merged with an equal constant. `outcome` has PL_FOLD_REPLACES_OP if the op was erased, and
/// PL_FOLD_CHANGED after any other change.
PL_API PlStatus pl_folder_fold(PlFolder *folder, PlOp *op, uint32_t *outcome);
/// Makes pl_try_fold, pl_build_or_fold and pl_build_value take their constants from the folder when
/// they use this builder. The folder also takes over any constant-like op that the last two build.
/// A null folder turns this off.
PL_API PlStatus pl_builder_set_folder(PlBuilder *builder, PlFolder *folder);

#endif
