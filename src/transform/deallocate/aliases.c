#include "transform/deallocate/aliases.h"

// The member of the group of all that comes from outside.
static const char outside;

static bool has_effect_on(PlOp *op, PlEffect kind, const PlValue *value) {
    PlEffects effects = {0};
    if (op_has(op, PL_NO_EFFECTS) || !op_own_effects(op, &effects))
        return false;
    for (uint32_t i = 0; i < effects.list.count; i++) {
        if (effects.list.items[i].kind == kind && effects.list.items[i].value == value)
            return true;
    }
    return false;
}

bool is_allocated_by_its_op(PlValue *value) {
    return value_op(value) && has_effect_on(value_op(value), PL_EFFECT_ALLOCATE, value);
}

bool op_frees(PlOp *op, PlValue *operand) {
    return has_effect_on(op, PL_EFFECT_FREE, operand);
}

PlValue *stored_memref(PlOp *op) {
    bool stores = op->operand_count > STORE_MEMREF &&
                  type_is_memref(op_operand_type(op, STORE_VALUE)) &&
                  op_operand_type(op, STORE_MEMREF)->element == op_operand_type(op, STORE_VALUE);
    return stores && !op_is_call(op) && !op_has(op, PL_TERMINATOR) && op->region_count == 0
               ? op_operand(op, STORE_VALUE)
               : NULL;
}

bool op_forwards_values(PlOp *op) {
    return op->info->def->flows && op_has(op, PL_SEQUENTIAL);
}

// Groups

static const void *leader_of(Aliases *aliases, const void *member) {
    for (const void *next; (next = map_get(&aliases->leaders, member)); member = next) {
        const void *further = map_get(&aliases->leaders, next);
        if (further)
            map_put(&aliases->leaders, member, further);
    }
    return member;
}

const void *alias_group(Aliases *aliases, PlValue *memref) {
    return leader_of(aliases, memref);
}

static void connect(Aliases *aliases, PlValue *memref, const void *other) {
    if (!type_is_memref(memref->type))
        return;
    const void *a = leader_of(aliases, memref), *b = leader_of(aliases, other);
    if (a != b)
        map_put(&aliases->leaders, a, b);
}

static void connect_flows(Aliases *aliases, PlOp *op, PlOp *from) {
    PlFlows flows = op_flows(op, from, NULL);
    for (uint32_t i = 0; i < flows.list.count; i++) {
        const Flow *flow = &flows.list.items[i];
        for (uint32_t j = 0; j < flow->operands.count; j++)
            connect(aliases, flow_input(op, flow, j), op_operand(from, flow->operands.start + j));
    }
}

static void connect_successors(Aliases *aliases, PlOp *branch) {
    for (uint32_t i = 0; i < branch->successor_count; i++) {
        Values passed = branch_operands(branch, i);
        for (uint32_t j = 0; j < passed.count; j++)
            connect(aliases, block_argument(op_successor(branch, i), j), passed.items[j]);
    }
}

static bool is_new_from_call(const Aliases *aliases, PlValue *result) {
    return aliases->convention && op_is_call(value_op(result)) &&
           call_gives_new_memory(aliases->convention, result);
}

// A result that is not new may be any operand, and if there is none, anything from outside.
static void connect_result(Aliases *aliases, PlOp *op, PlValue *result) {
    if (is_new_from_call(aliases, result)) {
        connect(aliases, result, op);
        return;
    }
    if (is_allocated_by_its_op(result))
        return;
    bool is_view = false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        connect(aliases, op_operand(op, i), result);
        is_view |= type_is_memref(op_operand_type(op, i));
    }
    if (!is_view || !op_has(op, PL_SPECULATABLE))
        connect(aliases, result, &outside);
}

static void connect_arguments_to_outside(Aliases *aliases, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        for (uint32_t j = 0; op_body(op, i) && j < op_body(op, i)->arguments.count; j++)
            connect(aliases, block_argument(op_body(op, i), j), &outside);
    }
}

static void connect_op(Aliases *aliases, PlOp *op) {
    if (op_forwards_values(op)) {
        connect_flows(aliases, op, op);
        return;
    }
    connect_arguments_to_outside(aliases, op);
    if (op_leaves_region(op) && op_forwards_values(op_parent(op)))
        connect_flows(aliases, op_parent(op), op);
    else if (op->successor_count > 0 && op_is_branch(op))
        connect_successors(aliases, op);
    else if (stored_memref(op))
        connect(aliases, stored_memref(op), &outside);
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_memref(op_result(op, i)->type))
            connect_result(aliases, op, op_result(op, i));
    }
}

Aliases find_aliases(PlOp *root, const DeallocationOptions *convention) {
    Aliases aliases = {convention};
    connect_arguments_to_outside(&aliases, root);
    FOR_EACH_NESTED_OP (op, root)
        connect_op(&aliases, op);
    return aliases;
}

// Bases

// The only memref that a view is of, or null.
static PlValue *viewed_memref(PlValue *memref) {
    PlOp *op = value_op(memref);
    if (!op || op->region_count > 0 || op->operand_count == 0 || !op_has(op, PL_SPECULATABLE) ||
        !type_is_memref(op_operand_type(op, MEMREF_SOURCE)))
        return NULL;
    for (uint32_t i = 1; !op_is(op, &memref_reshape) && i < op->operand_count; i++) {
        if (type_is_memref(op_operand_type(op, i)))
            return NULL;
    }
    return op_is_used_early(op) ? NULL : op_operand(op, MEMREF_SOURCE);
}

PlValue *memref_base(Aliases *aliases, PlValue *memref) {
    Values chain = {0};
    PlValue *base = NULL;
    while (!(base = map_get(&aliases->bases, memref)) && viewed_memref(memref)) {
        list_push(&chain, memref);
        memref = viewed_memref(memref);
    }
    base = base ? base : memref;
    for (uint32_t i = 0; i < chain.count; i++)
        map_put(&aliases->bases, chain.items[i], base);
    return base;
}

const void *distinct_source(const Aliases *aliases, PlValue *base) {
    PlOp *op = value_op(base);
    if (op_is(op, &memref_get_global) || (!op && block_is_entry(value_block(base)) &&
                                          op_has(block_parent(value_block(base)), PL_CALLABLE)))
        return &outside;
    if (op && is_new_from_call(aliases, base))
        return op;
    return is_allocated_by_its_op(base) ? base : NULL;
}

bool memrefs_may_alias(Aliases *aliases, PlValue *a, PlValue *b) {
    const void *of_a = distinct_source(aliases, memref_base(aliases, a));
    const void *of_b = distinct_source(aliases, memref_base(aliases, b));
    return of_a && of_b ? of_a == of_b : alias_group(aliases, a) == alias_group(aliases, b);
}
