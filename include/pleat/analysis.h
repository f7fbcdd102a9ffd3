// Dataflow analysis. You give a lattice and a transfer function for one op, and the solver carries
// states across branches, regions and calls until nothing changes. docs/analysis.md is the guide.
#ifndef PLEAT_ANALYSIS_H
#define PLEAT_ANALYSIS_H

#include "pleat/base.h"

/// A state for each value inside one op.
typedef struct PlAnalysis PlAnalysis;

/// An analysis. A state is plain bytes, which the solver copies. The bottom of the lattice needs no
/// bytes: a value has no state until something reaches it. No hook may change the IR.
typedef struct PlAnalysisDef {
    /// PL_VERSION.
    uint32_t version;
    /// Names the analysis in errors.
    const char *name;
    /// States flow from the uses of a value to the value, and every block counts as reached.
    bool is_backward;
    /// The bytes in one state, which is aligned to 8.
    size_t state_size;

    /// Writes the state that holds for the value whatever the program does.
    void (*unknown)(void *state, PlValue *value, void *user_data);
    /// Raises `state` so that it also covers `other`, and returns whether it changed.
    bool (*join)(void *state, const void *other, void *user_data);
    /// Optional, for a lattice with long chains. It takes the place of `join` for a block argument
    /// or a function's result that has risen eight times, and must soon stop changing the state.
    bool (*widen)(void *state, const void *other, void *user_data);

    /// Going forward, this runs once every operand has a state, and again when one rises. It calls
    /// pl_analysis_join for the results and region arguments that it knows something about. Those
    /// that it leaves out, and that control passes nothing to, become unknown.
    ///
    /// Going backward, it runs once for each op, and again when the state of a result or of a
    /// region's argument rises. It calls pl_analysis_join for the operands.
    void (*transfer)(PlAnalysis *analysis, PlOp *op, void *user_data);
    /// Optional, going forward: the constant that a state proves, or null. The solver then follows
    /// only the branches and regions that can run.
    PlAttr *(*constant)(const void *state, PlValue *value, void *user_data);
    void *user_data;
} PlAnalysisDef;

/// Solves the analysis for all that is inside `root`, which must be valid. The definition is
/// copied. Several analyses may be alive at once, and one's hooks may read another.
PL_API PlAnalysis *pl_analysis_run(PlContext *context, const PlAnalysisDef *def, PlOp *root);
/// Call it on the thread that ran the analysis. Null does nothing.
PL_API void pl_analysis_destroy(PlAnalysis *analysis);

/// The state of a value, or null if nothing has reached it. A value from outside the root, or one
/// that is newer than the analysis, is unknown. In `transfer`, any value may be read, and the hook
/// then runs again when that value's state rises.
PL_API const void *pl_analysis_state(PlAnalysis *analysis, PlValue *value);
/// Whether control may reach the block.
PL_API bool pl_analysis_reaches(PlAnalysis *analysis, PlBlock *block);

/// In `transfer`: joins a state into that of a value. Null stands for the unknown state.
PL_API PlStatus pl_analysis_join(PlAnalysis *analysis, PlValue *value, const void *state);
/// In a backward `transfer`: whether control hands this operand on, to a block, a region, a callee
/// or a caller. The solver carries states back to such an operand by itself.
PL_API bool pl_analysis_is_forwarded(PlAnalysis *analysis, size_t operand);

#endif
