// --convert-scf-to-cf: turns nested regions into blocks and branches.
//
// No type changes and nothing can fail half-way, so the ops are rewritten directly, with no
// journal. Outer ops go before inner ones, so that each block moves once, and earlier ops before
// later ones, so that what is built lies in memory in the order in which later passes walk it.
#include "dialect/arith/ops.h"
#include "dialect/cf/ops.h"
#include "dialect/dlti/layout.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/shaped/mixed.h"
#include "lower/scf_stack.h"
#include "pass/pass.h"

// The place of a structured op, once its block is split just before it.
typedef struct Gap {
    PlBuilder entry; // at the end of the first half
    PlBlock *exit;   // the second half
} Gap;

// A new block takes over the ops before `op`, with the arguments and the branches to them.
static PlBlock *split_off_head(PlOp *op) {
    PlBlock *block = op->block, *head = block_create();
    block_insert(head, block->region, block);
    block_replace_uses(block, head);
    Bools moved = {0};
    for (uint32_t i = 0; i < block->arguments.count; i++) {
        PlValue *old = block_argument(block, i);
        value_replace_uses(old, block_add_argument(head, old->type, value_location(old)));
        list_push(&moved, true);
    }
    block_erase_arguments(block, moved);
    while (block->first_op != op)
        op_insert(block->first_op, head, NULL);
    return head;
}

// To move the second half at each split of a long block would take quadratic time. An entry block
// stays what it is, and is split only once.
static Gap open_gap(PlOp *op) {
    PlBlock *head = op->block;
    if (block_is_entry(head))
        block_split(head, op);
    else
        head = split_off_head(op);
    return (Gap){builder_at_end(head, op->location), op->block};
}

// Moves a region's blocks to just before `before`, and gives the first.
static PlBlock *place_region(PlOp *op, uint32_t region, PlBlock *before) {
    PlBlock *first = op_body(op, region);
    region_move_blocks(op_region(op, region), before->region, before);
    return first;
}

// Erases a block's terminator, and gives a builder for the one that takes its place.
static PlBuilder reopen_block(PlBlock *block, PlLocation location) {
    op_erase(block->last_op);
    return builder_at_end(block, location);
}

static PlOp *yield_by_branch(PlBlock *block, PlBlock *target, PlLocation location) {
    Values yielded = op_operands(block->last_op);
    PlBuilder builder = reopen_block(block, location);
    return build_br(&builder, target, yielded);
}

static bool is_llvm_attr(PlAttr *attr) {
    if (attr_is(attr, ATTR_OPAQUE))
        return str_is(attr->elements.items[0]->string, "llvm");
    if (attr_is(attr, ATTR_ENUM))
        return str_starts_with(str(attr->enumerator.def->name), str("llvm."));
    return attr_is(attr, ATTR_CUSTOM) && str_starts_with(str(attr->custom.def->name), str("llvm."));
}

// LLVM looks for a loop's annotations on the branch that closes it.
static void annotate_latch(PlOp *latch, const PlOp *loop) {
    NamedAttrs attrs = dictionary_entries(loop->attributes);
    for (uint32_t i = 0; i < attrs.count; i++) {
        if (is_llvm_attr(attrs.items[i].value))
            op_set_attr(latch, attrs.items[i].name->string, attrs.items[i].value);
    }
}

// Loops

// The most that a bound or a step can be. An index of 64 bits that is not a constant is taken to be
// below 2^62, which spares the usual loop a check.
static uint64_t largest_value(PlValue *value, uint64_t type_limit, bool is_unsigned) {
    int64_t number;
    if (!value_as_int64(value, &number))
        return value->type->kind == TYPE_INDEX && type_limit >= INT64_MAX ? INT64_MAX / 2
                                                                          : type_limit;
    return number < 0 && !is_unsigned ? 0 : MIN((uint64_t)number, type_limit);
}

// Whether the step after the last trip may go past the end of the type.
static bool last_step_may_wrap(PlOp *op) {
    PlValue *step = op_operand(op, SCF_FOR_STEP);
    if (attr_is_one(value_constant(step)) || scf_for_stops_at_bound(op))
        return false;
    uint32_t width =
        step->type->kind == TYPE_INDEX ? data_layout_index_width(op) : step->type->width;
    if (width < 2 || width > INDEX_WIDTH)
        return true;
    bool is_unsigned = op_property(op, SCF_FOR_IS_UNSIGNED);
    uint64_t limit = UINT64_MAX >> (INDEX_WIDTH - width + !is_unsigned);
    uint64_t room = limit - largest_value(op_operand(op, SCF_FOR_UPPER), limit, is_unsigned);
    return largest_value(step, limit, is_unsigned) - 1 > room;
}

// A step that may wrap goes no further than the bound.
static PlValue *build_next_index(PlBuilder *builder, PlOp *op, PlValue *index) {
    PlValue *step = op_operand(op, SCF_FOR_STEP);
    if (last_step_may_wrap(op)) {
        PlValue *left = BUILD_VALUE(builder, arith_subi,
                                    .operands = VALUES(op_operand(op, SCF_FOR_UPPER), index));
        step = BUILD_VALUE(builder, arith_minui, .operands = VALUES(step, left));
    }
    return BUILD_VALUE(builder, arith_addi, .operands = VALUES(index, step));
}

static void close_for(PlOp *op, PlBlock *body, PlBlock *header) {
    Values yielded = op_operands(body->last_op);
    PlBuilder builder = reopen_block(body, op->location);
    Values next = VALUES(build_next_index(&builder, op, block_argument(header, 0)));
    list_append(&next, yielded);
    annotate_latch(build_br(&builder, header, next), op);
}

// A header takes the induction variable and the carried values, and tests the bound.
static void lower_for(PlOp *op) {
    Gap gap = open_gap(op);
    PlBlock *header = place_region(op, SCF_BODY, gap.exit);
    PlBlock *body = block_split(header, header->first_op);
    close_for(op, body, header);

    Values first = VALUES(op_operand(op, SCF_FOR_LOWER));
    list_append(&first, op_group(op, SCF_FOR_INITS));
    build_br(&gap.entry, header, first);

    Values arguments = block_arguments(header);
    PlBuilder builder = builder_at_end(header, op->location);
    IntPredicate less = op_property(op, SCF_FOR_IS_UNSIGNED) ? CMPI_ULT : CMPI_SLT;
    PlValue *goes_on =
        build_cmpi(&builder, less, arguments.items[0], op_operand(op, SCF_FOR_UPPER));
    build_cond_br(&builder, goes_on, (Jump){body}, (Jump){gap.exit});
    op_replace(op, list_drop(arguments, 1));
}

// Whether the block does nothing but yield its arguments.
static bool only_forwards(PlBlock *block) {
    if (!block_has_one_op(block))
        return false;
    Values yielded = op_operands(block->last_op), arguments = block_arguments(block);
    return list_equal(yielded, arguments);
}

// A loop whose second region only forwards is one block that branches to itself.
static void lower_while(PlOp *op) {
    Gap gap = open_gap(op);
    PlBlock *test = place_region(op, SCF_BEFORE, gap.exit), *body = test;
    build_br(&gap.entry, test, op_operands(op));
    if (!only_forwards(op_body(op, SCF_AFTER))) {
        body = place_region(op, SCF_AFTER, gap.exit);
        annotate_latch(yield_by_branch(body, test, body->last_op->location), op);
    }
    PlValue *condition = op_operand(test->last_op, SCF_CONDITION);
    Values forwarded = op_group(test->last_op, SCF_FORWARDED);
    PlBuilder builder = reopen_block(test, test->last_op->location);
    PlOp *branch = build_cond_br(&builder, condition, (Jump){body, forwarded}, (Jump){gap.exit});
    if (body == test)
        annotate_latch(branch, op);
    op_replace(op, forwarded);
}

// Parallel loops run in order, as a nest of scf.for.

typedef struct Nest {
    PlOp *outermost;
    Values variables;
    Values carried; // in the innermost
    PlBuilder body;
} Nest;

static Nest build_nest(PlOp *op, const Values bounds[SCF_STEPS + 1], Values inits) {
    Nest nest = {.carried = inits, .body = builder_before(op)};
    for (uint32_t i = 0; i < bounds[SCF_STEPS].count; i++) {
        PlOp *loop =
            scf_build_for(&nest.body, bounds[SCF_LOWERS].items[i], bounds[SCF_UPPERS].items[i],
                          bounds[SCF_STEPS].items[i], nest.carried);
        if (i == 0)
            nest.outermost = loop;
        else if (inits.count > 0)
            scf_build_yield(&nest.body, op_results(loop));
        Values arguments = block_arguments(op_body(loop, SCF_BODY));
        list_push(&nest.variables, arguments.items[0]);
        nest.carried = list_drop(arguments, 1);
        nest.body = scf_body_builder(loop, SCF_BODY);
    }
    return nest;
}

static void lower_parallel(PlOp *op) {
    Values bounds[] = {op_group(op, SCF_LOWERS), op_group(op, SCF_UPPERS), op_group(op, SCF_STEPS)};
    Nest nest = build_nest(op, bounds, op_group(op, SCF_INITS));
    PlOp *reduce = scf_terminator(op, SCF_BODY);
    block_inline(op_body(op, SCF_BODY), nest.body.block, nest.body.before, nest.variables);
    Values reduced = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        Values operands = VALUES(nest.carried.items[i], op_operand(reduce, i));
        list_append(&reduced, scf_inline_block(op_body(reduce, i), reduce, operands));
    }
    op_erase(reduce);
    if (reduced.count > 0)
        scf_build_yield(&nest.body, reduced);
    op_replace_with_op(op, nest.outermost);
}

static void lower_forall(PlOp *op) {
    PlBuilder builder = builder_before(op);
    Values bounds[SCF_STEPS + 1];
    for (uint32_t group = SCF_LOWERS; group <= SCF_STEPS; group++)
        bounds[group] = build_mixed_indices(&builder, scf_forall_bounds(op, group));
    Nest nest = build_nest(op, bounds, NO_VALUES);
    if (!nest.outermost)
        keep_stack_bounded(LIST_OF(Ops, PlOp *, op));
    op_erase(scf_terminator(op, SCF_BODY));
    block_inline(op_body(op, SCF_BODY), nest.body.block, nest.body.before, nest.variables);
    op_erase(op);
}

// Branches

static PlBlock *place_branch(PlOp *op, uint32_t region, PlBlock *join, PlLocation location) {
    PlBlock *block = place_region(op, region, join);
    yield_by_branch(block, join, location);
    return block;
}

static void add_result_arguments(PlBlock *block, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++)
        block_add_argument(block, op_result(op, i)->type, op->location);
}

// As in any conversion, the op is folded first: that drops a negation of its condition.
static void lower_if(PlOp *op) {
    PlBuilder before = builder_before(op);
    try_fold(&before, op);
    Gap gap = open_gap(op);
    PlBlock *join = gap.exit;
    if (op->result_count > 0) {
        join = block_create();
        block_insert(join, gap.exit->region, gap.exit);
        add_result_arguments(join, op);
        PlBuilder builder = builder_at_end(join, op->location);
        build_br(&builder, gap.exit, NO_VALUES);
    }
    PlBlock *if_true = place_branch(op, SCF_THEN, join, op->location);
    PlBlock *if_false =
        op_body(op, SCF_ELSE) ? place_branch(op, SCF_ELSE, join, op->location) : join;
    build_cond_br(&gap.entry, op_operand(op, SCF_CONDITION), (Jump){if_true}, (Jump){if_false});
    op_replace(op, block_arguments(join));
}

// Its region can have only one block, so it cannot stay around an op that becomes branches.
static void lower_alloca_scope(PlOp *op) {
    Gap gap = open_gap(op);
    add_result_arguments(gap.exit, op);
    build_br(&gap.entry, place_branch(op, 0, gap.exit, op->location), NO_VALUES);
    op_replace(op, block_arguments(gap.exit));
}

static void lower_execute_region(PlOp *op) {
    scf_dissolve_region(op, open_gap(op).entry.block);
}

static bool fits_i32(int64_t number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}

// The type in which a switch compares: i32 where that is known to lose no bits, and i64 elsewhere.
static PlType *switch_type(PlValue *selector, Ints cases) {
    PlOp *cast = defining_op(selector, &arith_index_cast);
    int64_t constant = 0;
    bool is_narrow = cases.count == 0 || (cast && op_operand_type(cast, 0)->width <= 32) ||
                     (value_as_int64(selector, &constant) && fits_i32(constant));
    for (uint32_t i = 0; i < cases.count; i++)
        is_narrow &= fits_i32(cases.items[i]);
    return type_integer(is_narrow ? 32 : 64);
}

static Jump place_case(PlOp *op, uint32_t region, PlBlock *join) {
    return (Jump){place_branch(op, region, join, scf_terminator(op, region)->location)};
}

static void lower_index_switch(PlOp *op) {
    Gap gap = open_gap(op);
    add_result_arguments(gap.exit, op);
    PlValue *selector = op_operand(op, SCF_CONDITION);
    Ints values = attr_ints(op_property(op, SCF_SWITCH_CASES));
    PlType *type = switch_type(selector, values);
    SwitchCases cases = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        Jump jump = place_case(op, SCF_FIRST_CASE + i, gap.exit);
        list_push(&cases, (SwitchCase){attr_int(type, values.items[i]), jump});
    }
    Jump otherwise = place_case(op, SCF_DEFAULT, gap.exit);
    PlValue *flag = BUILD_VALUE(&gap.entry, arith_index_cast, .operands = VALUES(selector),
                                .types = TYPES(type));
    build_switch(&gap.entry, flag, otherwise, cases);
    op_replace(op, block_arguments(gap.exit));
}

// The pass

typedef struct Lowering {
    const PlOpDef *def;
    void (*lower)(PlOp *op);
} Lowering;

static const Lowering to_loops[] = {
    {&scf_parallel, lower_parallel}, {&scf_forall, lower_forall}, {0}};

static const Lowering to_branches[] = {
    {&scf_for, lower_for},
    {&scf_if, lower_if},
    {&scf_while, lower_while},
    {&scf_index_switch, lower_index_switch},
    {&scf_execute_region, lower_execute_region},
    {&memref_alloca_scope, lower_alloca_scope},
    {0},
};

static const Lowering *find_lowering(const Lowering *table, const PlOp *op) {
    while (table->def && !op_is(op, table->def))
        table++;
    return table->def ? table : NULL;
}

// The ops to lower, in pre-order.
typedef struct Work {
    Ops to_loops, to_branches;
} Work;

static Work find_work(PlOp *root) {
    Work work = {0};
    Ops scopes = {0}; // the alloca_scopes around the op, which stay unless they hold branches
    FOR_EACH_NESTED_OP (op, root) {
        if (op->region_count == 0)
            continue;
        while (scopes.count > 0 && !op_contains(list_last(scopes), op))
            scopes.count--;
        if (op_is(op, &memref_alloca_scope)) {
            list_push(&scopes, op);
        } else if (find_lowering(to_loops, op)) {
            list_push(&work.to_loops, op);
        } else if (find_lowering(to_branches, op)) {
            list_append(&work.to_branches, scopes);
            list_push(&work.to_branches, op);
            scopes.count = 0;
        }
    }
    return work;
}

// Inner ones come first.
static Ops allocation_scopes(Ops ops) {
    Ops scopes = {0};
    for (uint32_t i = ops.count; i-- > 0;) {
        if (op_has(ops.items[i], PL_ALLOCATION_SCOPE))
            list_push(&scopes, ops.items[i]);
    }
    return scopes;
}

static void lower_all(Ops ops, const Lowering *table) {
    for (uint32_t i = 0; i < ops.count; i++) {
        ScratchMark mark = scratch_mark();
        find_lowering(table, ops.items[i])->lower(ops.items[i]);
        scratch_release(mark);
    }
}

static bool check_parallel_loops(Ops loops) {
    for (uint32_t i = 0; i < loops.count; i++) {
        if (op_is(loops.items[i], &scf_forall) && loops.items[i]->result_count > 0)
            return op_error(loops.items[i], "has shared outputs, so it cannot become branches; "
                                            "bufferize it first");
    }
    return true;
}

// An op's blocks end up in the region around the outermost op that is lowered with it.
static bool check_room_for_blocks(Ops ops) {
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i], *parent = op_parent(op);
        if (!find_lowering(to_branches, parent) && parent->info->signature.regions.count > 0 &&
            !region_takes_many_blocks(op_parent_region(op)))
            return op_error(
                op,
                "cannot become branches inside '%s', whose region has one block; lower that first",
                op_name(parent));
    }
    return true;
}

static bool run_scf_to_cf(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Work work = find_work(root);
    if (!check_parallel_loops(work.to_loops))
        return false;
    lower_all(work.to_loops, to_loops);
    Ops structured = work.to_loops.count > 0 ? find_work(root).to_branches : work.to_branches;
    if (!check_room_for_blocks(structured))
        return false;
    keep_stack_bounded(allocation_scopes(structured));
    lower_all(structured, to_branches);
    return true;
}

const PlPassDef scf_to_cf_pass = {
    .version = PL_VERSION,
    .name = "convert-scf-to-cf",
    .summary = "Turns structured control flow into blocks and branches.",
    .options = PASS_OPTIONS(
        {"allow-pattern-rollback", "Has no effect: nothing is ever rolled back.", "bool", "true"}),
    .is_local = true,
    .run = run_scf_to_cf,
};
