// memref.alloca_scope: a region at whose end the stack memory allocated in it is freed.
#include "dialect/memref/ops.h"

static bool parse_scope(PlParser *parser, PlOpState *state) {
    PlRegion *body = state_add_region(state);
    if (!parse_optional_arrow_types(parser, &state->types) ||
        !parse_region(parser, body, NO_ARGUMENTS))
        return false;
    ensure_terminator(body, &memref_alloca_scope, state->location);
    return parse_attr_dict(parser, state);
}

static void print_scope(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    if (op->result_count > 0) {
        print_text(printer, " -> (");
        print_types(printer, op_result_types(op));
        print_char(printer, ')');
    }
    print_char(printer, ' ');
    print_region(printer, op_region(op, 0), op->result_count > 0 ? 0 : HIDE_TERMINATORS);
    print_attr_dict(printer, op, NULL);
}

static void scope_flows(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants UNUSED) {
    flows_add(flows, from == op ? op_region(op, 0) : NULL, (Range){0, from->operand_count}, 0);
}

static bool may_allocate_on_stack(PlOp *op) {
    if (op_has(op, PL_STACK_ALLOCATION))
        return true;
    if (op_has(op, PL_RECURSIVE_EFFECTS) || op_is(op, &memref_alloc) || op_is(op, &memref_realloc))
        return false;
    return op_effect_kinds(op) & PL_EFFECT_ALLOCATE;
}

static bool may_free_anything(PlOp *scope) {
    PlOp *op = op_first_nested(scope);
    while (op && !may_allocate_on_stack(op))
        op = op_has(op, PL_ALLOCATION_SCOPE) ? preorder_skip(op, scope) : preorder_next(op, scope);
    return op != NULL;
}

// Whether its region ends when it does, so that memory may be freed at either point.
static bool is_last_in_region(PlOp *op) {
    PlOp *next = op->next;
    return next && !next->next && (op_has(next, PL_TERMINATOR) || !next->info->is_registered) &&
           region_has_one_block(op_parent_region(op));
}

// A scope that allocates nothing, or that ends with the scope around it, is its body.
PATTERN(inline_alloca_scope) {
    bool ends_with_parent = op_has(op_parent(op), PL_ALLOCATION_SCOPE) && is_last_in_region(op);
    if (!ends_with_parent && may_free_anything(op))
        return false;
    PlOp *terminator = op_body(op, 0)->last_op;
    Values results = op_operands(terminator);
    op_erase(terminator);
    block_inline(op_body(op, 0), op->block, op, NO_VALUES);
    op_replace(op, results);
    return true;
}

// The ancestor of `scope` that stands directly in the next scope, if they all end together.
static PlOp *outermost_op_ending_with(PlOp *scope) {
    for (PlOp *op = scope; op_parent(op) && is_last_in_region(op); op = op_parent(op)) {
        if (op_has(op_parent(op), PL_ALLOCATION_SCOPE))
            return op;
        if (op_has(op_parent(op), PL_ISOLATED) || !op_has(op_parent(op), PL_SEQUENTIAL))
            break;
    }
    return NULL;
}

// A slot of fixed size moves out to the next scope, if that ends when this one does. It leaves only
// sequential ops, since each trip of a parallel loop needs its own.
PATTERN(hoist_allocas) {
    PlOp *outer = outermost_op_ending_with(op);
    if (!outer || outer == op)
        return false;
    Ops hoisted = {0};
    FOR_EACH_NESTED_OP (nested, op) {
        if (is_fixed_stack_slot(nested) && stack_slot_home(nested) == stack_slot_home(outer))
            list_push(&hoisted, nested);
    }
    for (uint32_t i = 0; i < hoisted.count; i++)
        op_move_before(hoisted.items[i], outer);
    return hoisted.count > 0;
}

const PlOpDef memref_alloca_scope = {
    .name = "memref.alloca_scope",
    .summary = "Runs its body, then frees the stack memory that the body allocated.",
    .signature = "-> (results: any*) [bodyRegion: block]",
    .traits = PL_ALLOCATION_SCOPE | PL_RECURSIVE_EFFECTS | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL,
    .implicit_terminator = "memref.alloca_scope.return",
    .parse = parse_scope,
    .print = print_scope,
    .flows = scope_flows,
    .patterns = PATTERNS(&inline_alloca_scope, &hoist_allocas),
};

const PlOpDef memref_alloca_scope_return = {
    .name = "memref.alloca_scope.return",
    .summary = "Gives the results of an alloca_scope.",
    .signature = "(values: any*)",
    .format = "attr-dict ($values^ `:` type($values))?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "memref.alloca_scope",
};
