// Dataflow analysis. You supply a lattice and a transfer function for one op, and the solver
// propagates states across branches, regions and calls until nothing changes. docs/analysis.md is
// the guide.
#ifndef PLEAT_ANALYSIS_H
#define PLEAT_ANALYSIS_H

#include "pleat/base.h"

/// The result of an analysis: a state for each value inside one op.
typedef struct PlAnalysis PlAnalysis;

/// The definition of an analysis. A state is plain bytes, which the solver copies. The bottom of
/// the lattice needs no representation, since a value has no state until one is propagated to it.
/// No hook may change the IR.
typedef struct PlAnalysisDef {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Names the analysis in errors.
    const char *name;
    /// Makes states flow from the uses of a value to its definition. Every block then counts as
    /// reachable.
    bool is_backward;
    /// The size of one state in bytes. States are aligned to 8 bytes.
    size_t state_size;

    /// Writes the most conservative state, which holds for the value whatever the program does.
    void (*unknown)(void *state, PlValue *value, void *user_data);
    /// Joins `other` into `state`, and returns whether `state` changed.
    bool (*join)(void *state, const void *other, void *user_data);
    /// Optional, for a lattice with long chains. It is used instead of `join` once the state of a
    /// block argument or a function's result has changed eight times. It must reach a fixed point
    /// in a few steps.
    bool (*widen)(void *state, const void *other, void *user_data);

    /// In a forward analysis, this runs once every operand has a state, and again when one of those
    /// changes. It calls pl_analysis_join for the results and region arguments that it knows
    /// something about. The others become unknown, unless control flow forwards a value to them.
    ///
    /// In a backward analysis, it runs once for each op, and again when the state of a result or of
    /// a region's argument changes. It calls pl_analysis_join for the operands.
    void (*transfer)(PlAnalysis *analysis, PlOp *op, void *user_data);
    /// Optional, for a forward analysis. Returns the constant that a state proves the value to be,
    /// or null. The solver then follows only the branches and regions that can run.
    PlAttr *(*constant)(const void *state, PlValue *value, void *user_data);
    void *user_data;
} PlAnalysisDef;

/// Runs the analysis on everything inside `root`, which must be valid. The definition is copied.
/// Several analyses may exist at once, and the hooks of one may read another.
PL_API PlAnalysis *pl_analysis_run(PlContext *context, const PlAnalysisDef *def, PlOp *root);
/// Frees the analysis. Call it on the thread that ran the analysis. Does nothing for null.
PL_API void pl_analysis_destroy(PlAnalysis *analysis);

/// Returns the state of a value, or null if no state has reached it. A value that is outside the
/// root, or newer than the analysis, has the unknown state. `transfer` may read any value's state,
/// and then runs again when that state changes.
PL_API const void *pl_analysis_state(PlAnalysis *analysis, PlValue *value);
/// Returns whether control may reach the block.
PL_API bool pl_analysis_reaches(PlAnalysis *analysis, PlBlock *block);

/// Joins `state` into the state of a value, from a `transfer` hook. Null means the unknown state.
PL_API PlStatus pl_analysis_join(PlAnalysis *analysis, PlValue *value, const void *state);
/// Returns, in a backward `transfer` hook, whether the op forwards this operand to a block, a
/// region, a callee or a caller. The solver itself propagates states back to such an operand.
PL_API bool pl_analysis_is_forwarded(PlAnalysis *analysis, size_t operand);

#endif
