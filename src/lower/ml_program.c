// --convert-ml-program-to-func: functions and subgraphs become func.func, and globals that hold no
// tensor become memrefs of rank 0. Bufferization sees to the others.
#include "dialect/func/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/ml_program/ops.h"
#include "pass/pass.h"

// Functions

static void count_inputs(PlOp *op, const PlBlock *block, Map *waiting, Map *users) {
    for (PlOp *inner = op; inner; inner = preorder_next(inner, op)) {
        for (uint32_t i = 0; i < inner->operand_count; i++) {
            PlOp *producer = value_op(op_operand(inner, i));
            if (producer && producer->block == block) {
                map_entry(waiting, op)->number++;
                list_push((Ops *)map_get(users, producer), op);
            }
        }
    }
}

// Puts each op after those whose results it uses. False if they form a cycle.
static bool put_in_order(PlBlock *block) {
    Map waiting = {0}, users = {0};
    Ops ready = {0};
    FOR_EACH_OP (op, block)
        map_put(&users, op, SCRATCH(Ops, 1));
    FOR_EACH_OP (op, block) {
        count_inputs(op, block, &waiting, &users);
        if (!map_contains(&waiting, op))
            list_push(&ready, op);
    }
    for (uint32_t i = 0; i < ready.count; i++) {
        const Ops *next = map_get(&users, ready.items[i]);
        for (uint32_t j = 0; j < next->count; j++) {
            if (--map_entry(&waiting, next->items[j])->number == 0)
                list_push(&ready, next->items[j]);
        }
    }
    PlOp *output = block->last_op;
    for (uint32_t i = 0; ready.count == users.count && i < ready.count; i++) {
        if (ready.items[i] != output)
            op_move_before(ready.items[i], output);
    }
    return ready.count == users.count;
}

// A symbol's name must be free before another op can have it.
static void replace_symbol(PlOp *op, const PlOpDef *def, PlOpState *state) {
    PlBuilder builder = builder_after(op);
    op_detach(op);
    build_op(&builder, def, state);
    op_erase(op);
}

static void convert_function(PlOp *op) {
    PlOpState state = {.info = op_info_of(&func_func)};
    state_set_attrs(&state, op_all_attrs(op));
    list_push(&state.regions, op_region(op, 0));
    replace_symbol(op, &func_func, &state);
}

// Globals

static PlType *cell_type(PlType *type) {
    return type_memref(NO_INTS, type, NULL, NULL);
}

static void convert_global(PlOp *op) {
    PlType *type = op_property(op, ML_GLOBAL_TYPE)->type_value;
    PlAttr *value = op_property(op, ML_GLOBAL_VALUE);
    PlAttr *initial = value ? dense_splat(type_tensor(NO_INTS, type, NULL), value) : attr_unit();
    Attrs properties =
        ATTRS([GLOBAL_NAME] = op_property(op, ML_GLOBAL_NAME),
              [GLOBAL_VISIBILITY] = op_property(op, ML_GLOBAL_VISIBILITY),
              [GLOBAL_TYPE] = attr_type(cell_type(type)), [GLOBAL_INITIAL_VALUE] = initial);
    replace_symbol(op, &memref_global, &(PlOpState){.properties = properties});
}

// A load or a store of a number, or one that is ordered by tokens, which ops in order do not need.
static void convert_access(PlBuilder *builder, PlOp *op, PlValue *stored) {
    PlType *type = stored ? stored->type : op_type(op);
    Attrs name = ATTRS(op_property(op, ML_ACCESSED_GLOBAL));
    PlValue *cell = type_is_number(type)
                        ? BUILD_VALUE(builder, memref_get_global, .properties = name,
                                      .types = TYPES(cell_type(type)))
                        : NULL;
    Values results = {0};
    if (stored && cell)
        memref_build_store(builder, stored, cell, NO_VALUES);
    else if (stored)
        BUILD(builder, ml_program_global_store, .operands = VALUES(stored), .properties = name);
    else
        list_push(&results, cell ? memref_build_load(builder, cell, NO_VALUES)
                                 : BUILD_VALUE(builder, ml_program_global_load, .properties = name,
                                               .types = TYPES(type)));
    if (results.count < op->result_count)
        list_push(&results, BUILD_VALUE(builder, ml_program_token, .operands = NO_VALUES));
    op_replace(op, results);
}

static void convert_op(PlOp *op) {
    PlBuilder builder = builder_before(op);
    bool loads = op_is(op, &ml_program_global_load) || op_is(op, &ml_program_global_load_const);
    if (op_is(op, &ml_program_func) || op_is(op, &ml_program_subgraph))
        convert_function(op);
    else if (op_is(op, &ml_program_return) || op_is(op, &ml_program_output))
        op_replace_with_op(op, BUILD(&builder, func_return, .operands = op_operands(op)));
    else if (op_is(op, &ml_program_global) &&
             type_is_number(op_property(op, ML_GLOBAL_TYPE)->type_value))
        convert_global(op);
    else if (op_is(op, &ml_program_global_load_graph) || (loads && type_is_number(op_type(op))))
        convert_access(&builder, op, NULL);
    else if (op_is(op, &ml_program_global_store_graph) ||
             (op_is(op, &ml_program_global_store) && type_is_number(op_operand_type(op, 0))))
        convert_access(&builder, op, op_operand(op, 0));
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &ml_program_subgraph) && op_body(op, 0) && !put_in_order(op_body(op, 0)))
            return op_error(op, "has a cycle, so its ops cannot be put in order");
    }
    Ops ops = nested_ops_postorder(root);
    for (uint32_t i = 0; i < ops.count; i++) {
        if (ops.items[i] != root)
            convert_op(ops.items[i]);
    }
    return true;
}

const PlPassDef ml_program_to_func_pass = {
    .version = PL_VERSION,
    .name = "convert-ml-program-to-func",
    .summary = "Turns ml_program's functions into func.func, and its scalar globals into memrefs.",
    .anchor = "builtin.module",
    .run = run,
};
