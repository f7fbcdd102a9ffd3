// Deciding who frees each buffer.
//
// Each memref has a condition, which says whether its region owns the allocation. A block ends by
// freeing what it owns, except for what it passes on, and the conditions of that go along as
// further values. A region owns nothing that it takes from outside. A function owns none of its
// arguments, and its caller owns each of its results.
#include "dialect/arith/ops.h"
#include "dialect/bufferization/ops.h"
#include "dialect/cf/ops.h"
#include "dialect/func/ops.h"
#include "dialect/scf/ops.h"
#include "transform/deallocate/aliases.h"
#include "transform/deallocate/deallocate.h"

// For one function.
typedef struct Owners {
    const DeallocationOptions *options;
    PlOp *function;
    Aliases aliases;
    Map conditions; // memref -> its condition; one that is absent is not owned
    PlValue *yes, *no;
} Owners;

// A block, with the memrefs that it may have to free.
typedef struct Scope {
    PlBlock *block;
    const Map *live; // see find_live_memrefs
    Values memrefs;
} Scope;

static Values memrefs_among(Values values) {
    Values memrefs = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (type_is_memref(values.items[i]->type))
            list_push(&memrefs, values.items[i]);
    }
    return memrefs;
}

static PlValue *condition_of(const Owners *owners, const Scope *scope, PlValue *memref) {
    PlValue *condition = map_get(&owners->conditions, memref);
    return condition && value_block(memref)->region == scope->block->region ? condition
                                                                            : owners->no;
}

static bool is_new_memory(const Owners *owners, PlOp *op, PlValue *result) {
    if (op_is_call(op))
        return call_gives_new_memory(owners->options, result);
    return is_allocated_by_its_op(result) && !op_has(op, PL_STACK_ALLOCATION) &&
           !op_attr(op, MANUAL_DEALLOCATION);
}

// Checking

// A block frees its memory before its terminator runs.
static bool check_terminator_regions(PlOp *terminator) {
    FOR_EACH_NESTED_OP (op, terminator) {
        Values memrefs = memrefs_among(op_operands(op));
        for (uint32_t i = 0; i < memrefs.count; i++) {
            if (value_block(memrefs.items[i]) == terminator->block)
                return op_error(op,
                                "uses a memref inside the terminator of the block that frees it");
        }
    }
    return true;
}

// A program that manages some memory itself may store that.
static bool may_store(Owners *owners, PlValue *memref) {
    PlValue *base = memref_base(&owners->aliases, memref);
    return owners->options->original_types &&
           !(value_op(base) && is_new_memory(owners, value_op(base), base));
}

static bool check_flows(PlOp *op) {
    if (op->successor_count > 0)
        return op_is_branch(op) || op_error(op, "does not say what it passes to its successors");
    PlOp *holder = op_leaves_region(op) ? op_parent(op) : op;
    if (op_forwards_values(holder) || op_has(holder, PL_CALLABLE) || holder->region_count == 0)
        return true;
    return memrefs_among(holder == op ? op_results(op) : op_operands(op)).count == 0 ||
           op_error(holder, "passes memrefs out of its regions in a way that cannot be followed");
}

static bool check_op(Owners *owners, PlOp *op) {
    Values operands = memrefs_among(op_operands(op));
    for (uint32_t i = 0; i < operands.count; i++) {
        if ((op_is(op, &bufferization_dealloc) || op_frees(op, operands.items[i])) &&
            !op_attr(op, MANUAL_DEALLOCATION))
            return op_error(op, "frees memory already; it and its allocation need the "
                                "attribute " MANUAL_DEALLOCATION);
    }
    if (stored_memref(op) && !may_store(owners, stored_memref(op)))
        return op_error(op, "stores a memref, whose uses then cannot be followed");
    if (!op->info->is_registered && operands.count + memrefs_among(op_results(op)).count > 0)
        return op_error(op, "has unknown effects on memory, so buffers cannot be freed around it");
    return check_flows(op) && (!op_has(op, PL_TERMINATOR) || check_terminator_regions(op));
}

// Making room for the conditions

static void add_condition_arguments(Owners *owners, PlBlock *block) {
    Values memrefs = memrefs_among(block_arguments(block));
    for (uint32_t i = 0; i < memrefs.count; i++)
        map_put(&owners->conditions, memrefs.items[i],
                block_add_argument(block, type_bool(), value_location(memrefs.items[i])));
}

static void append_operands(PlOp *op, Values more) {
    if (more.count == 0)
        return;
    uint32_t last = op->info->signature.operands.count - 1;
    Values group = op_group(op, last);
    list_append(&group, more);
    op_set_group(op, last, group);
}

// A function and a call may have a dictionary for each result.
static void pad_result_attrs(PlOp *op, uint32_t count) {
    PlAttr *attrs = op_attr(op, "res_attrs");
    if (!attrs)
        return;
    Attrs padded = list_copy(attrs->elements);
    list_fill(&padded, count, attr_dictionary((NamedAttrs){0}));
    op_set_attr(op, str("res_attrs"), attr_array(padded));
}

static void add_condition_results(Owners *owners, PlOp *op) {
    uint32_t count = op->result_count, added = memrefs_among(op_results(op)).count;
    if (added == 0)
        return;
    pad_result_attrs(op, added);
    PlOpState state = state_like(op);
    list_fill(&state.types, added, type_bool());
    for (uint32_t i = 0; i < op->region_count; i++)
        list_set(&state.regions, i, op_region(op, i));
    PlOp *longer = op_create(&state);
    op_insert(longer, op->block, op);
    Values results = list_take(op_results(longer), count), memrefs = memrefs_among(results);
    for (uint32_t i = 0; i < added; i++)
        map_put(&owners->conditions, memrefs.items[i], op_result(longer, count + i));
    op_replace(op, results);
}

static void widen_regions(Owners *owners, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(op, i)) {
            if (!block_is_entry(block) || op_forwards_values(op))
                add_condition_arguments(owners, block);
        }
    }
}

static bool passes_conditions(const Owners *owners, PlOp *op) {
    if (!op_leaves_region(op))
        return op_forwards_values(op);
    return op_forwards_values(op_parent(op)) || returns_conditions(owners->options, op_parent(op));
}

// What enters a region is not its own. The conditions of what leaves one are set later.
static void widen_op(Owners *owners, PlOp *op) {
    widen_regions(owners, op);
    if (passes_conditions(owners, op)) {
        Values unowned = {0};
        list_fill(&unowned, memrefs_among(op_operands(op)).count, owners->no);
        append_operands(op, unowned);
    }
    if (op_forwards_values(op) ||
        (op_is_call(op) && returns_conditions(owners->options, direct_callee(op))))
        add_condition_results(owners, op);
}

static void widen_signature(PlOp *function) {
    PlType *type = func_type(function);
    Types results = list_copy(type->results);
    for (uint32_t i = 0; i < type->results.count; i++) {
        if (type_is_memref(type->results.items[i]))
            list_push(&results, type_bool());
    }
    pad_result_attrs(function, results.count - type->results.count);
    op_set_property(function, FUNC_TYPE, attr_type(type_function(type->inputs, results)));
}

// The end of a block

// What memref.dealloc must be given.
static PlValue *build_allocation_of(PlBuilder *builder, PlValue *memref) {
    if (is_allocated_by_its_op(memref))
        return memref;
    if (!type_has_rank(memref->type))
        memref = memref_build_reinterpret_cast(builder, memref, (Metadata){mixed_index(0)},
                                               memref_base_type(memref->type));
    return memref_is_strided(memref->type)
               ? op_value(memref_build_extract_metadata(builder, memref))
               : memref;
}

// Frees what the block owns, except for `retained`, and gives the condition of each of those.
static Values build_dealloc(const Owners *owners, const Scope *scope, PlBuilder *builder,
                            Values retained) {
    Values memrefs = {0}, conditions = {0};
    for (uint32_t i = 0; i < scope->memrefs.count; i++) {
        PlValue *condition = condition_of(owners, scope, scope->memrefs.items[i]);
        if (condition != owners->no) {
            list_push(&memrefs, build_allocation_of(builder, scope->memrefs.items[i]));
            list_push(&conditions, condition);
        }
    }
    if (memrefs.count > 0)
        return op_results(
            BUILD(builder, bufferization_dealloc, .groups = GROUPS(memrefs, conditions, retained)));
    list_fill(&conditions, retained.count, owners->no);
    return conditions;
}

static Values live_in(const Scope *scope, PlBlock *block) {
    return *(const Values *)map_get(scope->live, block);
}

// A memref is owned for as long as it is live, or not at all. So the block that defines it settles
// its condition for all the later ones.
static void settle_conditions(Owners *owners, const Scope *scope, Values retained,
                              Values conditions) {
    for (uint32_t i = 0; i < retained.count; i++) {
        PlValue *memref = retained.items[i];
        if (value_block(memref) == scope->block &&
            map_get(&owners->conditions, memref) != owners->yes)
            map_put(&owners->conditions, memref, conditions.items[i]);
    }
}

static void end_with_jump(Owners *owners, const Scope *scope, PlOp *branch) {
    Values passed = branch_operands(branch, 0), retained = memrefs_among(passed);
    uint32_t count = retained.count;
    list_append(&retained, live_in(scope, op_successor(branch, 0)));
    PlBuilder builder = builder_before(branch);
    Values conditions = build_dealloc(owners, scope, &builder, retained);
    settle_conditions(owners, scope, retained, conditions);
    list_append(&passed, list_take(conditions, count));
    branch_set_operands(branch, 0, passed);
}

// What is to be freed depends on the way taken, so each way gets a block that frees it.
static void end_with_choice(Owners *owners, const Scope *scope, PlOp *branch) {
    Values retained = memrefs_among(op_operands(branch));
    for (uint32_t i = 0; i < branch->successor_count; i++)
        list_append(&retained, live_in(scope, op_successor(branch, i)));
    PlBuilder builder = builder_before(branch);
    settle_conditions(owners, scope, retained, build_dealloc(owners, scope, &builder, retained));
    for (uint32_t i = branch->successor_count; retained.count > 0 && i-- > 0;) {
        Scope edge = {block_create(), scope->live, retained};
        block_insert(edge.block, scope->block->region, scope->block->next);
        builder = builder_at_end(edge.block, branch->location);
        PlOp *jump = build_br(&builder, op_successor(branch, i), branch_operands(branch, i));
        branch_set_operands(branch, i, NO_VALUES);
        op_set_successor(branch, i, edge.block);
        end_with_jump(owners, &edge, jump);
    }
}

static PlValue *build_clone_of(PlBuilder *builder, PlValue *memref) {
    return BUILD_VALUE(builder, bufferization_clone, .operands = VALUES(memref),
                       .types = TYPES(memref->type));
}

static PlValue *build_clone_unless(PlBuilder *builder, PlValue *memref, PlValue *is_owned) {
    PlOp *choice = scf_build_if(builder, TYPES(memref->type), is_owned, true);
    PlBuilder inside = scf_body_builder(choice, SCF_THEN);
    scf_build_yield(&inside, VALUES(memref));
    inside = scf_body_builder(choice, SCF_ELSE);
    PlValue *clone = build_clone_of(&inside, memref);
    scf_build_yield(&inside, VALUES(clone));
    return op_value(choice);
}

// An allocation that is returned twice is the caller's only the first time.
static PlValue *build_is_first(Owners *owners, PlBuilder *builder, Values returned,
                               uint32_t index) {
    PlValue *is_first = owners->yes, *memref = returned.items[index];
    for (uint32_t i = 0; i < index; i++) {
        PlValue *earlier = returned.items[i];
        if (memref_base(&owners->aliases, earlier) == memref_base(&owners->aliases, memref))
            return owners->no;
        if (!memrefs_may_alias(&owners->aliases, earlier, memref))
            continue;
        PlValue *address = build_address(builder, memref);
        PlValue *differs = build_cmpi(builder, CMPI_NE, address, build_address(builder, earlier));
        is_first = build_both(builder, is_first, differs);
    }
    return is_first;
}

// `yes` or `no` if it is known whether the function owns the memref, and otherwise null.
static PlValue *known_condition(Owners *owners, const Scope *scope, PlValue *memref) {
    PlValue *base = memref_base(&owners->aliases, memref);
    if (map_get(&owners->conditions, base) == owners->yes)
        return owners->yes;
    return distinct_source(&owners->aliases, base) &&
                   condition_of(owners, scope, base) == owners->no
               ? owners->no
               : NULL;
}

static void end_with_return(Owners *owners, const Scope *scope, PlOp *op) {
    PlBuilder builder = builder_before(op);
    Values retained = {0};
    Ints places = {0};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *value = op_operand(op, i);
        if (!type_is_memref(value->type))
            continue;
        if (known_condition(owners, scope, value) != owners->no) {
            list_push(&retained, value);
            list_push(&places, i);
        } else if (caller_owns_result(owners->options, owners->function, i)) {
            op_set_operand(op, i, build_clone_of(&builder, value));
        }
    }
    Values conditions = build_dealloc(owners, scope, &builder, retained);
    for (uint32_t i = 0; i < retained.count; i++) {
        uint32_t place = (uint32_t)places.items[i];
        if (!caller_owns_result(owners->options, owners->function, place))
            continue;
        PlValue *known = known_condition(owners, scope, retained.items[i]);
        PlValue *is_first = build_is_first(owners, &builder, retained, i);
        PlValue *is_owned = known ? is_first : build_both(&builder, conditions.items[i], is_first);
        if (is_owned != owners->yes)
            op_set_operand(op, place, build_clone_unless(&builder, retained.items[i], is_owned));
    }
}

static void end_scope(Owners *owners, const Scope *scope) {
    PlOp *last = scope->block->last_op;
    bool is_terminated = last && op_has(last, PL_TERMINATOR);
    if (!is_terminated) {
        PlBuilder builder = builder_at_end(scope->block, block_parent(scope->block)->location);
        build_dealloc(owners, scope, &builder, NO_VALUES);
    } else if (last->successor_count > 1) {
        end_with_choice(owners, scope, last);
    } else if (last->successor_count == 1) {
        end_with_jump(owners, scope, last);
    } else if (op_parent(last) == owners->function &&
               !returns_conditions(owners->options, owners->function)) {
        end_with_return(owners, scope, last);
    } else {
        PlBuilder builder = builder_before(last);
        Values retained = memrefs_among(op_operands(last));
        Values conditions = build_dealloc(owners, scope, &builder, retained);
        for (uint32_t i = 0; i < conditions.count; i++)
            op_set_operand(last, last->operand_count - conditions.count + i, conditions.items[i]);
    }
}

// The start and the middle of a block

static void add_if_owned(const Owners *owners, Scope *scope, PlValue *value) {
    if (map_contains(&owners->conditions, value))
        list_push(&scope->memrefs, value);
}

static void free_in_block(Owners *owners, PlBlock *block, const Map *live) {
    Scope scope = {block, live};
    list_append(&scope.memrefs, live_in(&scope, block));
    for (uint32_t i = 0; i < block->arguments.count; i++)
        add_if_owned(owners, &scope, block_argument(block, i));
    FOR_EACH_OP (op, block) {
        for (uint32_t i = 0; i < op->result_count; i++) {
            PlValue *result = op_result(op, i);
            if (type_is_memref(result->type) && !map_contains(&owners->conditions, result) &&
                is_new_memory(owners, op, result))
                map_put(&owners->conditions, result, owners->yes);
            add_if_owned(owners, &scope, result);
        }
    }
    end_scope(owners, &scope);
}

static void free_in_region(Owners *owners, PlRegion *region) {
    Map live = find_live_memrefs(region);
    Blocks blocks = region_postorder(region);
    for (uint32_t i = blocks.count; i-- > 0;)
        free_in_block(owners, blocks.items[i], &live);
}

// Functions

static bool has_memref_results(PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (type_is_memref(op_result(op, i)->type))
            return true;
    }
    return false;
}

static bool may_own_memory(PlOp *function) {
    FOR_EACH_NESTED_OP (op, function) {
        if (has_memref_results(op) ||
            (op_leaves_region(op) && memrefs_among(op_operands(op)).count > 0))
            return true;
    }
    return false;
}

static Regions regions_in(PlOp *function) {
    Regions regions = {0};
    for (PlOp *op = function; op;) {
        bool is_apart = op != function && op_has(op, PL_ISOLATED) && op_has(op, PL_SYMBOL);
        for (uint32_t i = 0; !is_apart && i < op->region_count; i++) {
            if (op_body(op, i))
                list_push(&regions, op_region(op, i));
        }
        op = is_apart ? preorder_skip(op, function) : preorder_next(op, function);
    }
    return regions;
}

static Ops ops_in(Regions regions) {
    Ops ops = {0};
    for (uint32_t i = 0; i < regions.count; i++) {
        FOR_EACH_BLOCK (block, regions.items[i]) {
            FOR_EACH_OP (op, block)
                list_push(&ops, op);
        }
    }
    return ops;
}

static void erase_unreachable_blocks(PlOp *function) {
    Regions regions = regions_in(function);
    for (uint32_t i = regions.count; i-- > 0;) {
        if (!region_has_one_block(regions.items[i]))
            blocks_erase(region_unreachable_blocks(regions.items[i]));
    }
}

static bool free_in_function(PlOp *function, const DeallocationOptions *options) {
    Owners owners = {options, function};
    FOR_EACH_NESTED_OP (op, function) {
        if (!check_op(&owners, op))
            return false;
    }
    if (returns_conditions(options, function))
        widen_signature(function);
    if (!may_own_memory(function))
        return true;
    erase_unreachable_blocks(function);
    Ops ops = ops_in(regions_in(function));
    PlBuilder builder = builder_at_start(op_body(function, 0), function->location);
    owners.no = build_constant(&builder, attr_bool(false));
    owners.yes = build_constant(&builder, attr_bool(true));
    widen_regions(&owners, function);
    for (uint32_t i = 0; i < ops.count; i++)
        widen_op(&owners, ops.items[i]);
    owners.aliases = find_aliases(function, options);
    Regions regions = regions_in(function);
    for (uint32_t i = 0; i < regions.count; i++)
        free_in_region(&owners, regions.items[i]);
    return true;
}

bool insert_deallocations(PlOp *root, const DeallocationOptions *options) {
    for (PlOp *op = root; op; op = preorder_next(op, root)) {
        if (!op_has(op, PL_CALLABLE) || !op_body(op, 0) || !region_is_ordered(op_region(op, 0)))
            continue;
        ScratchMark mark = scratch_mark();
        bool succeeded = free_in_function(op, options);
        scratch_release(mark);
        if (!succeeded)
            return false;
    }
    return true;
}
