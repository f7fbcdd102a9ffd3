// Verifies what an op's traits and interfaces promise.
#include "ir/flow.h"
#include "ir/symbol.h"
#include "ir/verify/verify.h"

bool verify_same_types(PlOp *op, const char *what, Types types, const char *others,
                       Types other_types) {
    return list_equal(types, other_types) ||
           op_error(op, "%s are %s, but %s are %s", what, types_text(types), others,
                    types_text(other_types));
}

static bool verify_parent(PlOp *op) {
    const char *names = op->info->def->parent;
    const PlOp *parent = op_parent(op);
    return (parent && str_find_item(str(names), '|', parent->info->name) != NOT_FOUND) ||
           op_error(op, "must stand directly in '%s'", names);
}

static bool shapes_may_be_equal(PlType *a, PlType *b) {
    return (a->kind == b->kind || (type_is_tensor(a) && type_is_tensor(b))) &&
           type_shapes_are_compatible(a, b) && list_equal(a->scalable, b->scalable);
}

static inline bool is_container(PlType *type) {
    return type->kind == TYPE_VECTOR || type_is_tensor(type);
}

static bool verify_elementwise(PlOp *op) {
    PlType *model = NULL;
    for (uint32_t i = 0; i < op->operand_count + op->result_count; i++) {
        bool is_result = i >= op->operand_count;
        PlType *type =
            is_result ? op_result(op, i - op->operand_count)->type : op_operand_type(op, i);
        if (is_result && is_container(type) != (model != NULL))
            return op_error(op, "needs vector or tensor results if and only if an operand is one");
        if (!is_container(type))
            continue;
        if (model && model != type && !shapes_may_be_equal(model, type))
            return op_error(op, "needs one shape throughout, but has %s and %s", type_text(model),
                            type_text(type));
        model = model && type_has_rank(model) ? model : type;
    }
    return true;
}

static bool verify_symbol(PlOp *op) {
    if (!op_symbol_name(op))
        return true;
    PlAttr *visibility = op_attr(op, "sym_visibility");
    bool is_public = op_visibility(op) == VISIBILITY_PUBLIC;
    if (visibility && is_public &&
        !(attr_is(visibility, ATTR_STRING) && str_is(visibility->string, "public")))
        return op_error(op, "needs the visibility \"public\", \"private\" or \"nested\", not %s",
                        attr_text(visibility));
    const PlOp *parent = op_parent(op);
    if (parent && parent->info->is_registered && !op_has(parent, PL_SYMBOL_TABLE))
        return op_error(op, "is a symbol, but '%s' around it is no symbol table", op_name(parent));
    return true;
}

static bool verify_region_kinds(PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlBlock *entry = op_body(op, i);
        if (entry && entry->arguments.count > 0 && op_has(op, PL_NO_REGION_ARGUMENTS))
            return op_error(op, "takes no arguments in region #%u", i);
        if (entry && entry->next && op_has(op, PL_GRAPH_REGIONS))
            return op_error(op, "takes at most one block in region #%u, a graph region", i);
    }
    return true;
}

static bool passes_types_of(const PlOp *from, Range operands, PlValue *const *inputs,
                            uint32_t input_count) {
    if (operands.count != input_count || operands.start > from->operand_count ||
        operands.count > from->operand_count - operands.start)
        return false;
    for (uint32_t i = 0; i < input_count; i++) {
        if (op_operand_type(from, operands.start + i) != inputs[i]->type)
            return false;
    }
    return true;
}

static bool verify_branch(PlOp *op) {
    for (uint32_t i = 0; i < op->successor_count; i++) {
        PlBlock *target = op_successor(op, i);
        if (!passes_types_of(op, branch_operand_range(op, i), target->arguments.items,
                             target->arguments.count))
            return op_error(op, "passes %s to successor #%u, which takes %s",
                            types_text(value_types(branch_operands(op, i))), i,
                            types_text(value_types(block_arguments(target))));
    }
    return true;
}

bool verify_shape_traits(PlOp *op) {
    return (!op->info->def->parent || verify_parent(op)) &&
           (!op_has(op, PL_ELEMENTWISE) || verify_elementwise(op));
}

bool verify_other_traits(PlOp *op) {
    if (op_has(op, PL_TERMINATOR) && op->next)
        return op_error(op, "must be the last op in its block");
    return (!op_has(op, PL_SYMBOL) || verify_symbol(op)) &&
           (op->region_count == 0 || (verify_region_shapes(op) && verify_region_kinds(op))) &&
           (op->successor_count == 0 || !op_is_branch(op) || verify_branch(op));
}

// After the regions

static bool verify_implicit_terminators(PlOp *op) {
    const char *name = op->info->def->implicit_terminator;
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlBlock *block = op_region(op, i)->last_block;
        if (block && block->last_op && !str_is(block->last_op->info->name, name)) {
            op_error(op, "needs region #%u to end with '%s', but it ends with '%s'", i, name,
                     op_name(block->last_op));
            return note_at(block->last_op->location, "the last op is here");
        }
    }
    return true;
}

static COLD bool report_flow(PlOp *op, PlOp *from, const Flow *flow, Values inputs) {
    uint32_t start = MIN(flow->operands.start, from->operand_count);
    Range passed = {start, MIN(flow->operands.count, from->operand_count - start)};
    const char *target =
        flow->to ? str_format("region #%u takes", region_index(flow->to)) : "its results are";
    op_error(op, "%s %s, but %s %s", from == op ? "starts with" : "is handed",
             types_text(value_types(op_operands_in(from, passed))), target,
             types_text(value_types(inputs)));
    return from != op && note_at(from->location, "they are handed over here");
}

static bool verify_flows_from(PlOp *op, PlOp *from) {
    PlFlows flows = op_flows(op, from, NULL);
    for (uint32_t i = 0; i < flows.list.count; i++) {
        const Flow *flow = &flows.list.items[i];
        if (flow->to && !flow->to->first_block)
            continue;
        Values inputs = flow->to ? block_arguments(flow->to->first_block) : op_results(op);
        inputs = list_drop(inputs, MIN(flow->first_input, inputs.count));
        if (!passes_types_of(from, flow->operands, inputs.items, inputs.count))
            return report_flow(op, from, flow, inputs);
    }
    return true;
}

bool verify_flows(PlOp *op) {
    if (!verify_flows_from(op, op))
        return false;
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            PlOp *last = block->last_op;
            if (last && op_leaves_region(last) && !verify_flows_from(op, last))
                return false;
        }
    }
    return true;
}

static bool verify_symbol_table(PlOp *op) {
    if (op->region_count != 1 || !region_has_one_block(op_region(op, 0)))
        return op_error(op, "is a symbol table, so it needs one region with one block");
    Map seen = {0};
    FOR_EACH_OP (symbol, op_body(op, 0)) {
        PlAttr *name = op_symbol_name(symbol);
        MapEntry *entry = name ? map_entry(&seen, name) : NULL;
        if (entry && entry->pointer) {
            error_at(symbol->location, "the symbol '%.*s' is defined twice",
                     STR_ARGS(name->string));
            return note_at(((PlOp *)entry->pointer)->location, "first defined here");
        }
        if (entry)
            entry->pointer = symbol;
    }
    return true;
}

bool verify_region_traits(PlOp *op) {
    return (!op->info->def->implicit_terminator || verify_implicit_terminators(op)) &&
           (!op_has(op, PL_SYMBOL_TABLE) || verify_symbol_table(op));
}
