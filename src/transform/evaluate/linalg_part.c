// Folding the part of a structured op that reads only constants: whole results, and values in the
// body of a linalg.generic, which become new operands.
#include "dialect/arith/ops.h"
#include "dialect/linalg/structured.h"
#include "transform/evaluate/methods.h"

typedef struct Split {
    PlRun *run;
    PlBuilder *builder;
    PlOp *op;
    PlBlock *body;
    AffineMaps maps;
    Ints trips;
    uint32_t input_count;
    Map loops; // a value of the body that follows from constants -> a bit for each loop it varies
               // in
    // What has been computed ahead: values of the body, and the operands and maps that give them.
    Values hoisted, new_inputs;
    AffineMaps new_maps;
} Split;

// The part of a body that some values need.
typedef struct BodySlice {
    Map values;
    Ops ops; // the last one first
} BodySlice;

static PlValue *yielded_value(const Split *split, uint32_t result) {
    return op_operand(split->body->last_op, result);
}

static bool needs_operand(const Split *split, const BodySlice *slice, uint32_t operand) {
    return operand < split->body->arguments.count &&
           map_contains(&slice->values, block_argument(split->body, operand));
}

static bool gives_needed_value(const Split *split, const BodySlice *slice, PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlValue *result = op_result(op, i);
        if (map_contains(&slice->values, result) && !list_contains(split->hoisted, result))
            return true;
    }
    return false;
}

static BodySlice slice_body(const Split *split, Values roots, bool keeps_effects) {
    BodySlice slice = {0};
    for (uint32_t i = 0; i < roots.count; i++)
        map_add(&slice.values, roots.items[i]);
    for (PlOp *op = split->body->last_op->previous; op; op = op->previous) {
        if (!gives_needed_value(split, &slice, op) && (!keeps_effects || op_would_be_dead(op)))
            continue;
        list_push(&slice.ops, op);
        for (PlOp *user = op; user; user = preorder_next(user, op)) {
            for (uint32_t i = 0; i < user->operand_count; i++)
                map_add(&slice.values, op_operand(user, i));
        }
    }
    return slice;
}

// Adds to `results` those whose earlier values they read, and gives the slice for them all.
static BodySlice slice_results(const Split *split, Ints *results, bool keeps_effects) {
    for (;;) {
        Values roots = {0};
        for (uint32_t i = 0; i < results->count; i++)
            list_push(&roots, yielded_value(split, (uint32_t)results->items[i]));
        BodySlice slice = slice_body(split, roots, keeps_effects);
        for (uint32_t i = 0; i < split->op->result_count; i++) {
            if (needs_operand(split, &slice, split->input_count + i) && !list_contains(*results, i))
                list_push(results, i);
        }
        if (results->count == roots.count)
            return slice;
    }
}

// A linalg.generic in the making. Each operand comes with the value of the old body that its
// element stands for, or null.
typedef struct Draft {
    Values operands, stands_for;
    AffineMaps maps;
    uint32_t input_count;
} Draft;

static void draft_operand(Draft *draft, PlValue *operand, AffineMap map, PlValue *stands_for) {
    list_push(&draft->operands, operand);
    list_push(&draft->maps, map);
    list_push(&draft->stands_for, stands_for);
}

static void draft_old_operand(const Split *split, Draft *draft, uint32_t operand) {
    bool has_argument = operand < split->body->arguments.count;
    draft_operand(draft, op_operand(split->op, operand), split->maps.items[operand],
                  has_argument ? block_argument(split->body, operand) : NULL);
}

static PlOp *build_draft(const Split *split, const Draft *draft, Bools reductions, Ops reversed_ops,
                         Values yielded) {
    PlLocation location = split->op->location;
    PlOp *generic = linalg_build_generic(
        split->builder, list_take(draft->operands, draft->input_count),
        list_drop(draft->operands, draft->input_count), draft->maps, reductions);
    PlBlock *body = region_add_block(op_region(generic, 0), body_types(draft->operands), location);
    PlBuilder inside = builder_at_end(body, location);
    Map mapping = {0};
    for (uint32_t i = 0; i < draft->stands_for.count; i++) {
        if (draft->stands_for.items[i])
            map_put(&mapping, draft->stands_for.items[i], block_argument(body, i));
    }
    for (uint32_t i = reversed_ops.count; i-- > 0;)
        build_clone(&inside, reversed_ops.items[i], &mapping);
    BUILD(&inside, linalg_yield, .operands = mapped_values(&mapping, yielded));
    return generic;
}

// A tensor that only gives its shape; or null.
static PlValue *build_placeholder(const Split *split, Ints shape, PlType *element) {
    PlType *type = type_tensor(shape, element, NULL);
    if (!type_fits_array(type))
        return NULL;
    size_t size = dense_element_size(element);
    return build_constant(split->builder,
                          dense_from_bytes(type, scratch_allocate_zeroed(size), size));
}

static void erase_placeholders(Values placeholders) {
    for (uint32_t i = 0; i < placeholders.count; i++) {
        if (placeholders.items[i])
            op_erase(value_op(placeholders.items[i]));
    }
}

// Whole results

static bool reads_only_constants(const Split *split, const BodySlice *slice, Ints results) {
    for (uint32_t i = 0; i < split->op->operand_count; i++) {
        PlValue *operand = op_operand(split->op, i);
        bool is_result = i >= split->input_count && list_contains(results, i - split->input_count);
        bool is_overwritten = type_has_static_shape(operand->type) && !operand->type->encoding &&
                              affine_map_is_projected_permutation(split->maps.items[i], false);
        bool is_read = needs_operand(split, slice, i) || (is_result && !is_overwritten);
        if (is_read && !value_constant(operand))
            return false;
    }
    return true;
}

static bool fold_result(const Split *split, uint32_t result) {
    Ints results = list_copy(INTS(result));
    BodySlice slice = slice_results(split, &results, false);
    if (!reads_only_constants(split, &slice, results))
        return false;
    Draft draft = {0};
    Values placeholders = VALUES(build_placeholder(split, split->trips, type_bool())),
           yielded = {0};
    draft_operand(&draft, placeholders.items[0], affine_map_identity(split->trips.count), NULL);
    for (uint32_t i = 0; i < split->input_count; i++) {
        if (needs_operand(split, &slice, i))
            draft_old_operand(split, &draft, i);
    }
    draft.input_count = draft.operands.count;
    for (uint32_t i = 0; i < results.count; i++) {
        draft_old_operand(split, &draft, split->input_count + (uint32_t)results.items[i]);
        list_push(&yielded, yielded_value(split, (uint32_t)results.items[i]));
        PlType *type = list_last(draft.operands)->type;
        if (!value_constant(list_last(draft.operands))) {
            list_push(&placeholders, build_placeholder(split, type->shape, type->element));
            list_set(&draft.operands, draft.operands.count - 1, list_last(placeholders));
        }
    }
    PlValue **values = SCRATCH(PlValue *, results.count);
    bool has_run =
        !list_contains(placeholders, NULL) &&
        split->run->ahead(
            split->run,
            build_draft(split, &draft, linalg_reductions(split->op), slice.ops, yielded), values);
    erase_placeholders(placeholders);
    for (uint32_t i = 0; has_run && i < results.count; i++) {
        value_replace_uses(op_result(split->op, (uint32_t)results.items[i]), values[i]);
        if (value_is_unused(values[i]))
            op_erase(value_op(values[i]));
    }
    return has_run;
}

// Values of the body

static bool follows_from_constants(const Split *split, PlValue *value) {
    return map_contains(&split->loops, value) || value_constant(value);
}

static uint64_t loops_of(const Split *split, const PlValue *value) {
    const MapEntry *entry = map_find(&split->loops, value);
    return entry ? entry->number : 0;
}

static void find_constant_part(Split *split) {
    for (uint32_t i = 0; i < split->input_count; i++) {
        AffineMap map = split->maps.items[i];
        if (!value_constant(op_operand(split->op, i)) ||
            !affine_map_is_projected_permutation(map, true))
            continue;
        MapEntry *entry = map_entry(&split->loops, block_argument(split->body, i));
        for (uint32_t loop = 0; loop < map.dim_count; loop++)
            entry->number |= (uint64_t)affine_map_uses_dim(map, loop) << loop;
    }
    for (PlOp *op = split->body->first_op; op != split->body->last_op; op = op->next) {
        bool is_constant = op->result_count == 1 && op->operand_count > 0 &&
                           op->region_count == 0 && op_is_effect_free(op) &&
                           !op_has(op, PL_BOUND_TO_PARENT);
        uint64_t loops = 0;
        for (uint32_t i = 0; is_constant && i < op->operand_count; i++) {
            is_constant = follows_from_constants(split, op_operand(op, i));
            loops |= loops_of(split, op_operand(op, i));
        }
        if (is_constant)
            map_entry(&split->loops, op_value(op))->number = loops;
    }
}

// Computes the value over the loops that it varies in, into a new operand.
static bool hoist(Split *split, PlValue *value) {
    Ints loops = {0};
    Bools is_dropped = {0}, reductions = {0};
    for (uint32_t loop = 0; loop < split->trips.count; loop++) {
        list_push(&is_dropped, !(loops_of(split, value) >> loop & 1));
        if (!list_last(is_dropped))
            list_push(&loops, loop);
    }
    list_fill(&reductions, loops.count, false);
    AffineMap map = affine_map_of_dims(split->trips.count, loops);
    Ints shape = affine_map_permute(map, split->trips);
    PlValue *init = list_contains(shape, NO_TRIP_COUNT) || list_contains(shape, DYNAMIC)
                        ? NULL
                        : build_placeholder(split, shape, value->type);
    if (!init)
        return false;
    BodySlice slice = slice_body(split, VALUES(value), false);
    Draft draft = {0};
    for (uint32_t i = 0; i < split->input_count; i++) {
        if (needs_operand(split, &slice, i))
            draft_operand(&draft, op_operand(split->op, i),
                          affine_map_drop_inputs(split->maps.items[i], is_dropped),
                          block_argument(split->body, i));
    }
    draft.input_count = draft.operands.count;
    draft_operand(&draft, init, affine_map_identity(loops.count), NULL);
    PlValue *constant = NULL;
    bool has_run = split->run->ahead(
        split->run, build_draft(split, &draft, reductions, slice.ops, VALUES(value)), &constant);
    erase_placeholders(VALUES(init));
    if (has_run) {
        list_push(&split->new_inputs, constant);
        list_push(&split->new_maps, map);
    }
    return has_run;
}

// Hoists each value that the rest of the body uses. For one that is too large, or undefined, its
// operands are tried in turn.
static void hoist_constant_part(Split *split) {
    Map is_hoisted_or_unneeded = {0};
    Values hoisted = {0};
    for (PlOp *op = split->body->last_op->previous; op; op = op->previous) {
        if (op->result_count != 1 || !map_contains(&split->loops, op_value(op)))
            continue;
        bool is_needed = false;
        FOR_EACH_USE (use, op_value(op))
            is_needed |= !map_contains(&is_hoisted_or_unneeded, use->owner);
        if (is_needed && !hoist(split, op_value(op)))
            continue;
        map_add(&is_hoisted_or_unneeded, op);
        if (is_needed)
            list_push(&hoisted, op_value(op));
    }
    split->hoisted = hoisted;
}

// What is left

static bool bounds_every_loop(const Split *split, const Draft *draft) {
    for (uint32_t loop = 0; loop < split->trips.count; loop++) {
        bool is_bounded = false;
        for (uint32_t i = 0; i < draft->maps.count; i++)
            is_bounded |= affine_map_find_dim(draft->maps.items[i], loop) != NOT_FOUND;
        if (!is_bounded)
            return false;
    }
    return true;
}

static Draft draft_remainder(const Split *split, const BodySlice *slice, Ints results,
                             bool keeps_all) {
    Draft draft = {0};
    for (uint32_t i = 0; i < split->input_count; i++) {
        if (keeps_all || needs_operand(split, slice, i))
            draft_old_operand(split, &draft, i);
    }
    for (uint32_t i = split->hoisted.count; i-- > 0;)
        draft_operand(&draft, split->new_inputs.items[i], split->new_maps.items[i],
                      split->hoisted.items[i]);
    draft.input_count = draft.operands.count;
    for (uint32_t i = 0; i < results.count; i++)
        draft_old_operand(split, &draft, split->input_count + (uint32_t)results.items[i]);
    return draft;
}

// Rebuilds a linalg.generic with the new operands, and without what it no longer needs.
static void rebuild_generic(const Split *split) {
    PlOp *op = split->op;
    Ints results = {0};
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!value_is_unused(op_result(op, i)))
            list_push(&results, i);
    }
    BodySlice slice = slice_results(split, &results, true);
    results = ints_sorted(results);
    Draft draft = draft_remainder(split, &slice, results, false);
    if (results.count == 0 || !bounds_every_loop(split, &draft)) {
        results = ints_iota(op->result_count);
        slice = slice_results(split, &results, true);
        draft = draft_remainder(split, &slice, results, true);
    }
    Values yielded = {0};
    for (uint32_t i = 0; i < results.count; i++)
        list_push(&yielded, yielded_value(split, (uint32_t)results.items[i]));
    PlOp *generic = build_draft(split, &draft, linalg_reductions(op), slice.ops, yielded);
    op_set_attributes(generic, op->attributes);
    for (uint32_t i = 0; i < results.count; i++)
        value_replace_uses(op_result(op, (uint32_t)results.items[i]), op_result(generic, i));
    op_erase(op);
}

static bool has_static_trips(Ints trips) {
    for (uint32_t i = 0; i < trips.count; i++) {
        if (trips.items[i] <= 0)
            return false;
    }
    return true;
}

bool fold_part_of_structured(PlRun *run, PlBuilder *builder, PlOp *op, void *user_data UNUSED) {
    Split split = {run, builder, op, op_body(op, 0), linalg_maps(op)};
    split.trips = linalg_trip_counts(op, split.maps);
    split.input_count = op->operand_count - op->result_count;
    if (linalg_has_memrefs(op) || split.trips.count > HIGHEST_ARRAY_RANK)
        return false;
    bool has_changed = false;
    for (uint32_t i = 0; i < op->result_count && has_static_trips(split.trips); i++)
        has_changed |= !value_is_unused(op_result(op, i)) && fold_result(&split, i);
    if (has_changed && op_is_dead(op)) {
        op_erase(op);
        return true;
    }
    // A call of a library stands for the op with just these operands.
    if (!op_is(op, &linalg_generic) || op_attr(op, "library_call"))
        return has_changed;
    // The next round hoists from what is left.
    if (!has_changed) {
        find_constant_part(&split);
        hoist_constant_part(&split);
    }
    has_changed |= split.hoisted.count > 0;
    if (has_changed)
        rebuild_generic(&split);
    return has_changed;
}
