// The calls that change the IR. C fixes no order among arguments, so each takes its own first.
#include "calls.h"

static const char *const attr_names[] = {
    "value",         "sym_name", "callee",         "operandSegmentSizes",
    "function_type", "map",      "sym_visibility", "predicate",
    "a.b",           "odd name"};

// Building

static void move_builder(Session *session) {
    PlOp *op = some_op(session);
    if (choose(session, 2))
        pl_builder_move(session->builder, some_block(session), NULL);
    else
        pl_builder_move(session->builder, pl_op_block(op), op);
    pl_builder_set_location(session->builder, CHOOSE(session, session->locations));
}

static void build(Session *session) {
    static const char *const names[] = {
        "arith.constant", "arith.addi",     "arith.select", "ub.poison",
        "func.return",    "func.call",      "func.func",    "cf.br",
        "cf.cond_br",     "scf.yield",      "scf.if",       "scf.for",
        "memref.load",    "builtin.module", "other.op",     "builtin.unrealized_conversion_cast"};
    PlValue *operands[MOST_ITEMS];
    PlType *types[MOST_ITEMS];
    PlOpSpec spec = {PL_VERSION, CHOOSE(session, names)};
    spec.operands = some_values(session, operands);
    spec.types = some_types(session, types);
    PlNamedAttr attr = {CHOOSE(session, attr_names)};
    attr.value = CHOOSE(session, session->attrs);
    spec.attrs = (PlNamedAttrs){&attr, choose(session, 2)};
    PlBlock *successors[2];
    spec.successors = (PlBlocks){successors, choose(session, 6) / 4 * (1 + choose(session, 2))};
    for (size_t i = 0; i < spec.successors.count; i++)
        successors[i] = some_block(session);
    spec.region_count = choose(session, 4) / 3;
    if (choose(session, 2))
        keep_op(session, pl_value_op(pl_build_value(session->builder, &spec)));
    else
        keep_op(session, pl_build(session->builder, &spec));
}

static size_t size_of(PlOp *root) {
    size_t size = 0;
    for (PlOp *op = root; op; op = pl_op_next_nested(op, root))
        size++;
    return size;
}

// Copies double the IR, so they stop at a size.
static bool has_room(PlOp *op) {
    while (pl_op_parent(op))
        op = pl_op_parent(op);
    return size_of(op) < MOST_OPS;
}

static void copy_op(Session *session) {
    PlOp *op = some_op(session);
    PlMapping *mapping = choose(session, 2) ? session->mapping : NULL;
    if (has_room(op))
        keep_op(session, pl_build_mapped_copy(session->builder, op, mapping));
}

static void copy_blocks(Session *session) {
    PlRegion *from = some_region(session);
    if (has_room(pl_region_op(from)))
        pl_region_copy_blocks(session->context, from, some_region(session), session->mapping);
}

static void map_value(Session *session) {
    PlValue *from = some_value(session);
    pl_mapping_set(session->mapping, from, some_value(session));
}

static void insert(Session *session) {
    PlOp *op = some_op(session);
    if (choose(session, 4))
        pl_builder_insert(session->builder, op);
    else
        pl_builder_insert_symbol(session->builder, op);
}

static void fold(Session *session) {
    PlOp *op = some_op(session);
    PlValue *results[MOST_ITEMS];
    uint32_t outcome;
    if (pl_op_result_count(op) <= MOST_ITEMS)
        pl_try_fold(session->builder, op, results, &outcome);
}

// Ops and values

static void set_operand(Session *session) {
    PlOp *op = some_op(session);
    size_t index = choose(session, 3);
    pl_op_set_operand(session->context, op, index, some_value(session));
}

static void set_operands(Session *session) {
    static const char *const groups[] = {"operands", "trueDestOperands", "destOperands", "indices"};
    PlValue *items[MOST_ITEMS];
    PlOp *op = some_op(session);
    PlValues values = some_values(session, items);
    if (choose(session, 2))
        pl_op_set_operand_group(session->context, op, CHOOSE(session, groups), values);
    else
        pl_op_set_operands(session->context, op, values);
}

static void set_successor(Session *session) {
    PlOp *op = some_op(session);
    size_t index = choose(session, 2);
    pl_op_set_successor(session->context, op, index, some_block(session));
}

static void set_attr(Session *session) {
    PlOp *op = some_op(session);
    const char *name = CHOOSE(session, attr_names);
    pl_op_set_attr(session->context, op, name,
                   choose(session, 4) ? CHOOSE(session, session->attrs) : NULL);
}

static void set_type_or_location(Session *session) {
    PlValue *value = some_value(session);
    if (choose(session, 2))
        pl_value_set_type(session->context, value, CHOOSE(session, session->types));
    else
        pl_value_set_location(session->context, value, CHOOSE(session, session->locations));
}

static void detach(Session *session) {
    PlOp *op = some_op(session);
    if (pl_op_detach(session->context, op) == PL_OK)
        keep_op(session, op);
}

static void erase(Session *session) {
    pl_op_erase(session->context, some_op(session));
}

static void replace(Session *session) {
    PlValue *items[MOST_ITEMS];
    PlOp *op = some_op(session);
    pl_op_replace(session->context, op, some_values(session, items));
}

static void replace_uses(Session *session) {
    PlValue *from = some_value(session);
    pl_value_replace_uses(session->context, from, some_value(session));
}

static void rename_symbol(Session *session) {
    PlOp *symbol = some_op(session);
    PlAttr *name = CHOOSE(session, session->attrs);
    if (pl_symbol_replace_uses(session->context, symbol, pl_attr_as_string(name),
                               session->module) == PL_OK)
        pl_op_set_attr(session->context, symbol, "sym_name", name);
}

// Blocks and regions

static void add_block(Session *session) {
    PlType *types[MOST_ITEMS];
    PlRegion *region = some_region(session);
    pl_builder_move(session->builder,
                    pl_region_add_block(session->context, region, some_types(session, types)),
                    NULL);
}

static void change_arguments(Session *session) {
    PlBlock *block = some_block(session);
    size_t index = choose(session, 3);
    if (choose(session, 2))
        pl_block_erase_argument(session->context, block, index);
    else
        pl_block_insert_argument(session->context, block, index, CHOOSE(session, session->types));
}

static void erase_block(Session *session) {
    pl_block_erase(session->context, some_block(session));
}

static void move_blocks(Session *session) {
    PlRegion *from = some_region(session);
    pl_region_move_blocks(session->context, from, some_region(session));
}

static void split(Session *session) {
    PlOp *first = some_op(session);
    PlBlock *head = pl_op_block(first), *rest = pl_block_split(session->context, first);
    if (rest && choose(session, 2) && pl_builder_move(session->builder, head, NULL) == PL_OK)
        pl_build(session->builder, PL_OP("cf.br", .successors = PL_BLOCKS(rest)));
}

static void inline_block(Session *session) {
    PlValue *items[MOST_ITEMS];
    PlBlock *block = some_block(session);
    pl_builder_inline(session->builder, block, some_values(session, items));
}

void make_some_change(Session *session) {
    static const Call calls[] = {
        move_builder, build,         copy_op,     copy_blocks,  map_value,
        insert,       fold,          set_operand, set_operands, set_successor,
        set_attr,     detach,        erase,       replace,      set_type_or_location,
        replace_uses, rename_symbol, add_block,   erase_block,  change_arguments,
        move_blocks,  split,         inline_block};
    CHOOSE(session, calls)(session);
}
