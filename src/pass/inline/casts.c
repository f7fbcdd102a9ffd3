#include "pass/inline/casts.h"

#include "fold/explain.h"
#include "ir/flow.h"
#include "ir/journal.h"
#include "ir/symbol.h"
#include "ir/walk.h"
#include "ir/watch.h"

PlInterfaceKey call_casts_key = {PL_CALL_CASTS};

// The types that a call must have.
typedef struct CallTypes {
    Types arguments, results;
} CallTypes;

// False if no casts could make the call fit: the numbers differ, or the returns do.
static bool find_wanted_types(PlOp *call, const PlRegion *body, CallTypes *wanted) {
    *wanted = (CallTypes){value_types(block_arguments(body->first_block)), op_result_types(call)};
    bool has_returned = false;
    FOR_EACH_BLOCK (block, body) {
        if (!op_has(block->last_op, PL_RETURN_LIKE))
            continue;
        Types returned = op_operand_types(block->last_op);
        if (has_returned && !list_equal(returned, wanted->results))
            return false;
        wanted->results = returned;
        has_returned = true;
    }
    return wanted->arguments.count == call_argument_range(call).count &&
           wanted->results.count == call->result_count;
}

static bool has_types(PlOp *call, CallTypes wanted) {
    Types arguments = value_types(op_operands_in(call, call_argument_range(call)));
    Types results = op_result_types(call);
    return list_equal(arguments, wanted.arguments) && list_equal(results, wanted.results);
}

// Casting. All is built just before the old call.

static PlValue *cast_value(const PlCallCasts *casts, PlOp *call, PlValue *value, PlType *type) {
    if (value->type == type)
        return value;
    PlBuilder builder = builder_before(call);
    Loan loan;
    loan_begin(&loan, &builder);
    PlValue *cast = casts->cast(&builder, value, type, casts->user_data);
    loan_end(&loan);
    unwind_if_exhausted();
    if (!cast || cast->type == type)
        return cast;
    op_error(call, "asked its dialect for a cast to %s, and got a value of type %s",
             type_text(type), type_text(cast->type));
    return NULL;
}

// Gives null if a cast is declined.
static PlOp *build_fitting_call(const PlCallCasts *casts, PlOp *call, CallTypes wanted,
                                Values *results) {
    PlOpState state = state_like(call);
    uint32_t first = call_argument_range(call).start;
    for (uint32_t i = 0; i < wanted.arguments.count; i++) {
        PlValue *cast =
            cast_value(casts, call, op_operand(call, first + i), wanted.arguments.items[i]);
        if (!cast)
            return NULL;
        list_set(&state.operands, first + i, cast);
    }
    state.types = wanted.results;
    PlOp *fitting = op_create(&state);
    op_move_before(fitting, call);
    for (uint32_t i = 0; i < call->result_count; i++) {
        list_push(results,
                  cast_value(casts, call, op_result(fitting, i), op_result(call, i)->type));
        if (!list_last(*results))
            return NULL;
    }
    return fitting;
}

static PlOp *first_after(PlOp *previous, const PlOp *call) {
    return previous ? previous->next : call->block->first_op;
}

// The inliner has counted the references to each function already.
static bool check_no_references(PlOp *first, PlOp *call, const PlOp *fitting) {
    for (PlOp *built = first; built != call; built = built->next) {
        for (PlOp *op = built; op && op != fitting; op = preorder_next(op, built)) {
            if (op_symbol_references(op).count > 0)
                return op_error(call, "asked its dialect for a cast, which refers to a symbol");
        }
    }
    return true;
}

static PlOp *replace_with_fitting_call(const PlCallCasts *casts, PlOp *call, CallTypes wanted) {
    PlOp *previous = call->previous;
    Values results = {0};
    Listener *listener = listeners_mute();
    Checkpoint checkpoint = journal_begin();
    PlOp *fitting = build_fitting_call(casts, call, wanted, &results);
    bool is_done = fitting && check_no_references(first_after(previous, call), call, fitting);
    (is_done ? journal_commit : journal_roll_back)(checkpoint);
    listeners_restore(listener);
    if (!is_done)
        return NULL;
    for (PlOp *built = first_after(previous, call); built != call; built = built->next)
        notify_inserted_whole(built);
    op_replace(call, results);
    return fitting;
}

PlOp *fit_call_to_body(PlOp *call, const PlRegion *body) {
    CallTypes wanted;
    bool can_fit = find_wanted_types(call, body, &wanted);
    if (can_fit && has_types(call, wanted))
        return call;
    const PlCallCasts *casts = dialect_interface(call->info->dialect, &call_casts_key);
    PlOp *fitting = can_fit && casts && casts->cast && call->region_count == 0
                        ? replace_with_fitting_call(casts, call, wanted)
                        : NULL;
    if (!fitting && is_explaining())
        remark_at(call->location,
                  "'%s' is not inlined: the body takes %s and gives %s, and the dialect has no "
                  "casts for that",
                  op_name(call), types_text(wanted.arguments), types_text(wanted.results));
    return fitting;
}
