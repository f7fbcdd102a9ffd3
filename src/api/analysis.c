#include "analysis/cells.h"
#include "api/check.h"

enum { LARGEST_STATE = 1 << 16 };

static PlContext *context_of_analysis(const PlAnalysis *analysis) {
    return analysis ? analysis->context : NULL;
}

static bool check_analysis_def(const PlAnalysisDef *def) {
    return require(def, "a definition") && check_version(def->version, "the analysis") &&
           check_name(def->name) &&
           require(def->unknown && def->join && def->transfer,
                   "an analysis with 'unknown', 'join' and 'transfer'") &&
           require(def->state_size > 0 && def->state_size <= LARGEST_STATE,
                   "a 'state_size' from 1 to 65536");
}

static bool check_in_transfer(const PlAnalysis *analysis) {
    return analysis->current || refuse("can be called only from the analysis's 'transfer' hook");
}

// Going forward, the solver counts on an op to speak only for what it defines.
static bool check_defined_by(PlValue *value, const PlOp *op) {
    PlBlock *block = value_block(value);
    bool is_own = value_op(value) ? value_op(value) == op
                                  : block_is_entry(block) && block_parent(block) == op;
    return is_own || refuse("the value is neither a result of '%s' nor an argument of its regions",
                            op_name(op));
}

PlAnalysis *pl_analysis_run(PlContext *context, const PlAnalysisDef *def, PlOp *root) {
    ENTER_OR(context, NULL);
    if (!check_analysis_def(def) || !check_root(root))
        return NULL;
    return analysis_run(def, root);
}

void pl_analysis_destroy(PlAnalysis *analysis) {
    ENTER_OR(context_of_analysis(analysis), );
    analysis_free(analysis);
}

const void *pl_analysis_state(PlAnalysis *analysis, PlValue *value) {
    ENTER_OR(context_of_analysis(analysis), NULL);
    if (!check_value(value))
        return NULL;
    return analysis->current ? analysis_read(analysis, value) : analysis_state(analysis, value);
}

bool pl_analysis_reaches(PlAnalysis *analysis, PlBlock *block) {
    ENTER_OR(context_of_analysis(analysis), false);
    return check_block(block) && analysis_reaches(analysis, block);
}

PlStatus pl_analysis_join(PlAnalysis *analysis, PlValue *value, const void *state) {
    ENTER(context_of_analysis(analysis));
    if (!check_in_transfer(analysis) || !check_value(value) ||
        (!analysis->def.is_backward && !check_defined_by(value, analysis->current)))
        return PL_ERROR;
    analysis_join(analysis, value, state);
    return call_status();
}

bool pl_analysis_is_forwarded(PlAnalysis *analysis, size_t operand) {
    ENTER_OR(context_of_analysis(analysis), false);
    return check_in_transfer(analysis) &&
           require(analysis->def.is_backward, "a backward analysis") &&
           check_index(operand, analysis->current->operand_count, "operand") &&
           analysis_is_forwarded(analysis, (uint32_t)operand);
}
