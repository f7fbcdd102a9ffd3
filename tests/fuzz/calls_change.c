// The calls that change the IR. C fixes no order among arguments, so each takes its own first.
#include "calls.h"

static const char *const attr_names[] = {
    "value",         "sym_name", "callee",         "operandSegmentSizes",
    "function_type", "map",      "sym_visibility", "predicate",
    "a.b",           "odd name"};

// Building

static void move_builder(Client *client) {
    PlOp *op = some_op(client);
    if (choose(client, 2))
        pl_builder_move(client->builder, some_block(client), NULL);
    else
        pl_builder_move(client->builder, pl_op_block(op), op);
    pl_builder_set_location(client->builder, CHOOSE(client, client->locations));
}

static void build(Client *client) {
    static const char *const names[] = {
        "arith.constant", "arith.addi",     "arith.select", "ub.poison",
        "func.return",    "func.call",      "func.func",    "cf.br",
        "cf.cond_br",     "scf.yield",      "scf.if",       "scf.for",
        "memref.load",    "builtin.module", "other.op",     "builtin.unrealized_conversion_cast"};
    PlValue *operands[MOST_ITEMS];
    PlType *types[MOST_ITEMS];
    PlOpSpec spec = {PL_VERSION, CHOOSE(client, names)};
    spec.operands = some_values(client, operands);
    spec.types = some_types(client, types);
    PlNamedAttr attr = {CHOOSE(client, attr_names)};
    attr.value = CHOOSE(client, client->attrs);
    spec.attrs = (PlNamedAttrs){&attr, choose(client, 2)};
    PlBlock *successors[2];
    spec.successors = (PlBlocks){successors, choose(client, 6) / 4 * (1 + choose(client, 2))};
    for (size_t i = 0; i < spec.successors.count; i++)
        successors[i] = some_block(client);
    spec.region_count = choose(client, 4) / 3;
    if (choose(client, 2))
        keep_op(client, pl_value_op(pl_build_value(client->builder, &spec)));
    else
        keep_op(client, pl_build(client->builder, &spec));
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

static void copy_op(Client *client) {
    PlOp *op = some_op(client);
    PlMapping *mapping = choose(client, 2) ? client->mapping : NULL;
    if (has_room(op))
        keep_op(client, pl_build_mapped_copy(client->builder, op, mapping));
}

static void copy_blocks(Client *client) {
    PlRegion *from = some_region(client);
    if (has_room(pl_region_op(from)))
        pl_region_copy_blocks(client->context, from, some_region(client), client->mapping);
}

static void map_value(Client *client) {
    PlValue *from = some_value(client);
    pl_mapping_set(client->mapping, from, some_value(client));
}

static void insert(Client *client) {
    PlOp *op = some_op(client);
    if (choose(client, 4))
        pl_builder_insert(client->builder, op);
    else
        pl_builder_insert_symbol(client->builder, op);
}

static void fold(Client *client) {
    PlOp *op = some_op(client);
    PlValue *results[MOST_ITEMS];
    uint32_t outcome;
    if (pl_op_result_count(op) <= MOST_ITEMS)
        pl_try_fold(client->builder, op, results, &outcome);
}

// Ops and values

static void set_operand(Client *client) {
    PlOp *op = some_op(client);
    size_t index = choose(client, 3);
    pl_op_set_operand(client->context, op, index, some_value(client));
}

static void set_operands(Client *client) {
    static const char *const groups[] = {"operands", "trueDestOperands", "destOperands", "indices"};
    PlValue *items[MOST_ITEMS];
    PlOp *op = some_op(client);
    PlValues values = some_values(client, items);
    if (choose(client, 2))
        pl_op_set_operand_group(client->context, op, CHOOSE(client, groups), values);
    else
        pl_op_set_operands(client->context, op, values);
}

static void set_successor(Client *client) {
    PlOp *op = some_op(client);
    size_t index = choose(client, 2);
    pl_op_set_successor(client->context, op, index, some_block(client));
}

static void set_attr(Client *client) {
    PlOp *op = some_op(client);
    const char *name = CHOOSE(client, attr_names);
    pl_op_set_attr(client->context, op, name,
                   choose(client, 4) ? CHOOSE(client, client->attrs) : NULL);
}

static void set_type_or_location(Client *client) {
    PlValue *value = some_value(client);
    if (choose(client, 2))
        pl_value_set_type(client->context, value, CHOOSE(client, client->types));
    else
        pl_value_set_location(client->context, value, CHOOSE(client, client->locations));
}

static void detach(Client *client) {
    PlOp *op = some_op(client);
    if (pl_op_detach(client->context, op) == PL_OK)
        keep_op(client, op);
}

static void erase(Client *client) {
    pl_op_erase(client->context, some_op(client));
}

static void replace(Client *client) {
    PlValue *items[MOST_ITEMS];
    PlOp *op = some_op(client);
    pl_op_replace(client->context, op, some_values(client, items));
}

static void replace_uses(Client *client) {
    PlValue *from = some_value(client);
    pl_value_replace_uses(client->context, from, some_value(client));
}

static void rename_symbol(Client *client) {
    PlOp *symbol = some_op(client);
    PlAttr *name = CHOOSE(client, client->attrs);
    if (pl_symbol_replace_uses(client->context, symbol, pl_attr_as_string(name), client->module) ==
        PL_OK)
        pl_op_set_attr(client->context, symbol, "sym_name", name);
}

// Blocks and regions

static void add_block(Client *client) {
    PlType *types[MOST_ITEMS];
    PlRegion *region = some_region(client);
    pl_builder_move(client->builder,
                    pl_region_add_block(client->context, region, some_types(client, types)), NULL);
}

static void change_arguments(Client *client) {
    PlBlock *block = some_block(client);
    size_t index = choose(client, 3);
    if (choose(client, 2))
        pl_block_erase_argument(client->context, block, index);
    else
        pl_block_insert_argument(client->context, block, index, CHOOSE(client, client->types));
}

static void erase_block(Client *client) {
    pl_block_erase(client->context, some_block(client));
}

static void move_blocks(Client *client) {
    PlRegion *from = some_region(client);
    pl_region_move_blocks(client->context, from, some_region(client));
}

static void split(Client *client) {
    PlOp *first = some_op(client);
    PlBlock *head = pl_op_block(first), *rest = pl_block_split(client->context, first);
    if (rest && choose(client, 2) && pl_builder_move(client->builder, head, NULL) == PL_OK)
        pl_build(client->builder, PL_OP("cf.br", .successors = PL_BLOCKS(rest)));
}

static void inline_block(Client *client) {
    PlValue *items[MOST_ITEMS];
    PlBlock *block = some_block(client);
    pl_builder_inline(client->builder, block, some_values(client, items));
}

void make_some_change(Client *client) {
    static const Call calls[] = {
        move_builder, build,         copy_op,     copy_blocks,  map_value,
        insert,       fold,          set_operand, set_operands, set_successor,
        set_attr,     detach,        erase,       replace,      set_type_or_location,
        replace_uses, rename_symbol, add_block,   erase_block,  change_arguments,
        move_blocks,  split,         inline_block};
    CHOOSE(client, calls)(client);
}
