// --remove-dead-values: takes out the ops, arguments, results and carried values that are not live.
//
// All edits are listed while the analysis holds. Then the uses of dead values, which are all about
// to go, are given stand-ins, and so the edits can be made in any order.
#include "pass/pass.h"
#include "transform/dead_values/edit.h"

// Ops that only dead ops with regions use are found dead by the next round.
enum { MOST_ROUNDS = 8 };

// Flags that say what goes: of an op's operands or results, or of a block's arguments.
typedef struct Erasure {
    PlOp *op;
    PlBlock *block;
    Bools flags;
} Erasure;

typedef struct SignatureErasure {
    PlOp *op;
    Bools arguments, results;
} SignatureErasure;

typedef struct Edits {
    PlAnalysis *liveness;
    const Map *editable_functions;
    Map erased_ops; // also those inside them
    Ops dead_ops;
    Values dead_values;
    LIST(Erasure) operands, arguments, results;
    Map dead_arguments; // a block -> the flags of its erasure
    Ops branches;       // to those blocks
    Map is_listed_branch;
    LIST(SignatureErasure) signatures;
} Edits;

// Listing

static Bools find_dead(Edits *edits, Values values) {
    Bools is_dead = {0};
    for (uint32_t i = 0; i < values.count; i++)
        list_push(&is_dead, !value_is_live(edits->liveness, values.items[i]));
    return is_dead;
}

static void list_dead_values(Edits *edits, Values values, Bools is_dead) {
    for (uint32_t i = 0; i < values.count; i++) {
        if (is_dead.items[i])
            list_push(&edits->dead_values, values.items[i]);
    }
}

static void list_arguments(Edits *edits, PlBlock *block, Bools is_dead) {
    if (bools_count(is_dead) == 0)
        return;
    list_dead_values(edits, block_arguments(block), is_dead);
    list_push(&edits->arguments, (Erasure){.block = block, is_dead});
    map_put(&edits->dead_arguments, block, is_dead.items);
    FOR_EACH_PREDECESSOR (edge, block) {
        if (map_add(&edits->is_listed_branch, edge->owner))
            list_push(&edits->branches, edge->owner);
    }
}

static Bools values_in_dead_slots(PlOp *op, Values values, Bools dead_slots) {
    const PlCarriedValues *carried = op_interface(op, &carried_values_key);
    Bools is_dead = {0};
    for (uint32_t i = 0; i < values.count; i++)
        list_push(&is_dead, slot_is_dead(dead_slots, carried->slot_of_value(op, values.items[i])));
    return is_dead;
}

static void list_dead_slots(Edits *edits, PlOp *op) {
    const PlCarriedValues *carried = op_interface(op, &carried_values_key);
    Bools dead_slots = find_dead_slots(edits->liveness, op);
    if (dead_slots.count == 0)
        return;
    Ops users = op_exits(op);
    list_push(&users, op);
    for (uint32_t i = 0; i < users.count; i++) {
        Erasure erasure = {users.items[i]};
        for (uint32_t operand = 0; operand < erasure.op->operand_count; operand++)
            list_push(&erasure.flags,
                      slot_is_dead(dead_slots, carried->slot_of_operand(op, erasure.op, operand)));
        if (bools_count(erasure.flags) > 0)
            list_push(&edits->operands, erasure);
    }
    for (uint32_t i = 0; i < op->region_count; i++) {
        PlBlock *entry = op_body(op, i);
        if (entry)
            list_arguments(edits, entry,
                           values_in_dead_slots(op, block_arguments(entry), dead_slots));
    }
    Bools is_dead = values_in_dead_slots(op, op_results(op), dead_slots);
    list_dead_values(edits, op_results(op), is_dead);
    if (bools_count(is_dead) > 0)
        list_push(&edits->results, (Erasure){op, .flags = is_dead});
}

// A result goes if no call needs it.
static void list_signature(Edits *edits, PlOp *function, Ops calls) {
    Ops returns = function_returns(function);
    SignatureErasure erasure = {function, find_dead(edits, block_arguments(op_body(function, 0)))};
    list_fill(&erasure.results, returns.items[0]->operand_count, true);
    for (uint32_t i = 0; i < calls.count; i++) {
        for (uint32_t result = 0; result < erasure.results.count; result++) {
            if (value_is_live(edits->liveness, op_result(calls.items[i], result)))
                list_set(&erasure.results, result, false);
        }
    }
    if (bools_count(erasure.arguments) + bools_count(erasure.results) == 0)
        return;
    list_arguments(edits, op_body(function, 0), erasure.arguments);
    for (uint32_t i = 0; i < returns.count; i++)
        list_push(&edits->operands, (Erasure){returns.items[i], .flags = erasure.results});
    list_push(&edits->signatures, erasure);
    for (uint32_t i = 0; i < calls.count; i++) {
        erasure.op = calls.items[i];
        list_dead_values(edits, op_results(erasure.op), erasure.results);
        list_push(&edits->signatures, erasure);
    }
}

static void list_block_arguments(Edits *edits, PlOp *op) {
    for (uint32_t i = 0; i < op->region_count; i++) {
        for (PlBlock *block = op_body(op, i); block && (block = block->next);)
            list_arguments(edits, block, find_dead(edits, block_arguments(block)));
    }
}

static void list_edits(Edits *edits, PlOp *root) {
    list_block_arguments(edits, root);
    for (PlOp *op = op_first_nested(root); op;) {
        if (!op_is_live(edits->liveness, op)) {
            list_push(&edits->dead_ops, op);
            list_append(&edits->dead_values, op_results(op));
            for (PlOp *part = op; part; part = preorder_next(part, op))
                map_add(&edits->erased_ops, part);
            op = preorder_skip(op, root);
            continue;
        }
        const Ops *calls = map_get(edits->editable_functions, op);
        if (calls)
            list_signature(edits, op, *calls);
        else if (op->region_count > 0)
            list_dead_slots(edits, op);
        list_block_arguments(edits, op);
        op = preorder_next(op, root);
    }
}

// Editing

static void give_stand_ins(Values dead_values, PlBlock *stand_ins) {
    Map by_type = {0};
    for (uint32_t i = 0; i < dead_values.count; i++) {
        PlValue *value = dead_values.items[i];
        if (!map_contains(&by_type, value->type))
            map_put(&by_type, value->type,
                    block_add_argument(stand_ins, value->type, value_location(value)));
        value_replace_uses(value, map_get(&by_type, value->type));
    }
}

static void erase_passed_operands(const Edits *edits, PlOp *branch) {
    ValueGroups left = {0};
    for (uint32_t successor = 0; successor < branch->successor_count; successor++) {
        const bool *is_dead = map_get(&edits->dead_arguments, op_successor(branch, successor));
        Values passed = branch_operands(branch, successor), kept = {0};
        for (uint32_t i = 0; i < passed.count; i++) {
            if (!is_dead || !is_dead[i])
                list_push(&kept, passed.items[i]);
        }
        list_push(&left, kept);
    }
    branch_set_all_operands(branch, left);
}

static void edit_signature(SignatureErasure erasure) {
    const PlSignatureEdit *edit = op_interface(erasure.op, &signature_edit_key);
    PlBuilder builder = builder_before(erasure.op);
    Loan loan;
    loan_begin(&loan, &builder);
    edit->erase(&builder, erasure.op, erasure.arguments.items, erasure.results.items);
    loan_end(&loan);
    unwind_if_exhausted();
}

// Ops are replaced last, since that makes their addresses void.
static void make_edits(const Edits *edits) {
    for (uint32_t i = 0; i < edits->operands.count; i++)
        op_erase_operands(edits->operands.items[i].op, edits->operands.items[i].flags.items);
    for (uint32_t i = 0; i < edits->branches.count; i++)
        erase_passed_operands(edits, edits->branches.items[i]);
    for (uint32_t i = 0; i < edits->arguments.count; i++)
        block_erase_arguments(edits->arguments.items[i].block, edits->arguments.items[i].flags);
    for (uint32_t i = 0; i < edits->signatures.count; i++) {
        if (!map_contains(&edits->erased_ops, edits->signatures.items[i].op))
            edit_signature(edits->signatures.items[i]);
    }
    for (uint32_t i = 0; i < edits->results.count; i++)
        op_erase_results(edits->results.items[i].op, edits->results.items[i].flags.items);
    for (uint32_t i = 0; i < edits->dead_ops.count; i++)
        op_erase(edits->dead_ops.items[i]);
}

static bool check_all_gone(const PlBlock *stand_ins) {
    for (uint32_t i = 0; i < stand_ins->arguments.count; i++) {
        const PlUse *use = block_argument(stand_ins, i)->first_use;
        if (use)
            return op_error(use->owner, "still uses a value that its interfaces said could go");
    }
    return true;
}

// `goes_on` says whether another round may find more.
static bool remove_dead_values(PlOp *root, bool *goes_on) {
    Map editable_functions = find_editable_functions(root);
    Edits edits = {analyze_liveness(root, &editable_functions), &editable_functions};
    if (!edits.liveness)
        return false;
    list_edits(&edits, root);
    analysis_free(edits.liveness);
    *goes_on = edits.erased_ops.count > edits.dead_ops.count;
    uint32_t mark = diagnostics_mark();
    PlBlock *stand_ins = block_create();
    give_stand_ins(edits.dead_values, stand_ins);
    make_edits(&edits);
    if (diagnostics_have_error_since(mark) || !check_all_gone(stand_ins))
        return false;
    block_erase(stand_ins);
    return true;
}

static bool run_remove_dead_values(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    bool is_sound = true, goes_on = true;
    for (uint32_t round = 0; is_sound && goes_on && round < MOST_ROUNDS; round++) {
        ScratchMark mark = scratch_mark();
        is_sound = remove_dead_values(root, &goes_on);
        scratch_release(mark);
    }
    return is_sound;
}

const PlPassDef remove_dead_values_pass = {
    .version = PL_VERSION,
    .name = "remove-dead-values",
    .summary = "Removes dead ops, arguments, results and loop-carried values.",
    .run = run_remove_dead_values,
};
