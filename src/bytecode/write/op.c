// Encodes ops, blocks and regions. read/op.c says how values are numbered.
#include <stdlib.h>

#include "bytecode/write/writer.h"
#include "ir/marks.h"
#include "ir/walk.h"
#include "support/stack.h"

typedef struct OpKind {
    PropertyPlace place;
    Layout layout;
} OpKind;

typedef struct OpWriter {
    Encoder *encoder;
    // An op's place in the file, a block's in its region, and a value's in `values`.
    Marks marks;
    VEC(PlValue *) values; // of the regions that are open
    uint32_t first_value;  // the one that has the number 0
    VEC(OpKind) kinds;     // as in the writer's table of names
    Map kind_indices;      // by OpInfo
} OpWriter;

// Orders of uses. A reader that is told nothing puts the last use in the file first.

typedef struct PlacedUse {
    uint64_t position; // in the file
    uint32_t place;    // in the value's list
} PlacedUse;

static uint64_t position_of(const OpWriter *ops, const PlUse *use) {
    return (uint64_t)mark_get(&ops->marks, &use->owner->scratch) << 32 | use_index(use);
}

static bool needs_order(const OpWriter *ops, const PlValue *value) {
    for (const PlUse *use = value->first_use; use && use->next; use = use->next) {
        if (position_of(ops, use) < position_of(ops, use->next))
            return true;
    }
    return false;
}

static int compare_later_first(const void *a, const void *b) {
    uint64_t first = ((const PlacedUse *)a)->position;
    uint64_t second = ((const PlacedUse *)b)->position;
    return COMPARE(second, first);
}

static void encode_use_order(const OpWriter *ops, const PlValue *value) {
    LIST(PlacedUse) uses = {0};
    FOR_EACH_USE (use, value)
        list_push(&uses, (PlacedUse){position_of(ops, use), uses.count});
    qsort(LIST_SLOTS(uses), uses.count, sizeof(PlacedUse), compare_later_first);
    encode_flagged(ops->encoder, uses.count, false);
    for (uint32_t i = 0; i < uses.count; i++)
        encode_number(ops->encoder, uses.items[i].place);
}

static Values needing_orders(const OpWriter *ops, Values values) {
    Values needy = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        if (needs_order(ops, values.items[i]))
            list_push(&needy, values.items[i]);
    }
    return needy;
}

// `count` is that of all the op's results, or the block's arguments.
static void encode_use_orders(const OpWriter *ops, Values needy, uint32_t count) {
    if (needy.count > 0 && count > 1)
        encode_number(ops->encoder, needy.count);
    for (uint32_t i = 0; i < needy.count; i++) {
        if (count > 1)
            encode_number(ops->encoder, needy.items[i]->index);
        encode_use_order(ops, needy.items[i]);
    }
}

// One op, without its regions

static uint32_t kind_index(OpWriter *ops, const OpInfo *info) {
    const MapEntry *known = map_find(&ops->kind_indices, info);
    if (LIKELY(known))
        return (uint32_t)known->number;
    Writer *writer = ops->encoder->writer;
    OpKind kind = {property_place(info), layout_of(info, NEWEST_VERSION)};
    // A reader puts a dot between the two parts, unless the second is empty.
    Str dialect = str_before(info->name, '.');
    if (dialect.length + 1 >= info->name.length)
        dialect = info->name;
    Str rest = str_drop(info->name, MIN(dialect.length + 1, info->name.length));
    uint64_t flagged =
        (uint64_t)pool_index(&writer->strings, rest) << 1 | (kind.place == PROPERTIES_BY_LAYOUT);
    vec_push(&writer->op_names, (DialectItem){pool_index(&writer->dialects, dialect), flagged});
    vec_push(&ops->kinds, kind);
    map_entry(&ops->kind_indices, info)->number = ops->kinds.count - 1;
    return ops->kinds.count - 1;
}

static void encode_operands(const OpWriter *ops, const PlOp *op) {
    encode_number(ops->encoder, op->operand_count);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        const PlValue *value = op_operand(op, i);
        uint32_t index = mark_get(&ops->marks, &value->scratch);
        if (index < ops->first_value || index >= ops->values.count ||
            ops->values.items[index] != value)
            writer_fail(
                ops->encoder->writer, op->location,
                str_format("'%s' uses a value that no region around it defines", op_name(op)));
        encode_number(ops->encoder, index - ops->first_value);
    }
}

static void encode_successors(const OpWriter *ops, PlOp *op) {
    encode_number(ops->encoder, op->successor_count);
    for (uint32_t i = 0; i < op->successor_count; i++)
        encode_number(ops->encoder, mark_get(&ops->marks, &op_successor(op, i)->label.scratch));
}

static uint8_t counted_parts(const PlOp *op) {
    return (op->result_count > 0 ? HAS_RESULTS : 0) | (op->operand_count > 0 ? HAS_OPERANDS : 0) |
           (op->successor_count > 0 ? HAS_SUCCESSORS : 0) |
           (op->region_count > 0 ? HAS_REGIONS : 0);
}

static NOINLINE void encode_bare_op(OpWriter *ops, PlOp *op) {
    Encoder *encoder = ops->encoder;
    uint32_t index = kind_index(ops, op->info);
    OpKind kind = ops->kinds.items[index];
    PlAttr *attributes = stored_attributes(op, kind.place);
    uint32_t properties = stored_properties(encoder->writer, op, kind.place, kind.layout);
    Values needy = needing_orders(ops, op_results(op));

    encode_number(encoder, index);
    encode_byte(encoder, counted_parts(op) | (attributes ? HAS_ATTRIBUTES : 0) |
                             (properties != NOT_FOUND ? HAS_PROPERTIES : 0) |
                             (needy.count > 0 ? HAS_USE_ORDERS : 0));
    encode_location(encoder, op->location);
    if (attributes)
        encode_attr(encoder, attributes);
    if (properties != NOT_FOUND)
        encode_number(encoder, properties);
    if (op->result_count > 0)
        encode_types(encoder, op_result_types(op));
    if (op->operand_count > 0)
        encode_operands(ops, op);
    if (op->successor_count > 0)
        encode_successors(ops, op);
    encode_use_orders(ops, needy, op->result_count);
}

// Blocks and regions

static NOINLINE void encode_arguments(OpWriter *ops, const PlBlock *block) {
    Encoder *encoder = ops->encoder;
    Values arguments = block_arguments(block);
    encode_number(encoder, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        PlLocation location = value_location(arguments.items[i]);
        encode_flagged(encoder, type_table_index(encoder->writer, arguments.items[i]->type),
                       location != PL_UNKNOWN_LOCATION);
        if (location != PL_UNKNOWN_LOCATION)
            encode_location(encoder, location);
    }
    Values needy = needing_orders(ops, arguments);
    encode_byte(encoder, needy.count > 0 ? HAS_USE_ORDERS : 0);
    encode_use_orders(ops, needy, arguments.count);
}

static void number_value(OpWriter *ops, PlValue *value) {
    mark_set(&ops->marks, &value->scratch, ops->values.count);
    vec_push(&ops->values, value);
}

// Numbers the blocks and their values, and gives how many ops each block has.
static Ints number_region(OpWriter *ops, PlRegion *region) {
    Ints op_counts = {0};
    FOR_EACH_BLOCK (block, region) {
        mark_set(&ops->marks, &block->label.scratch, op_counts.count);
        for (uint32_t i = 0; i < block->arguments.count; i++)
            number_value(ops, block_argument(block, i));
        int64_t count = 0;
        FOR_EACH_OP (op, block) {
            for (uint32_t i = 0; i < op->result_count; i++)
                number_value(ops, op_result(op, i));
            count++;
        }
        list_push(&op_counts, count);
    }
    return op_counts;
}

static void encode_op(OpWriter *ops, PlOp *op);

static void encode_region(OpWriter *ops, PlRegion *region) {
    uint32_t outer_count = ops->values.count;
    Ints op_counts = number_region(ops, region);
    encode_number(ops->encoder, op_counts.count);
    if (op_counts.count > 0)
        encode_number(ops->encoder, ops->values.count - outer_count);
    uint32_t index = 0;
    FOR_EACH_BLOCK (block, region) {
        encode_flagged(ops->encoder, (uint64_t)op_counts.items[index++],
                       block->arguments.count > 0);
        if (block->arguments.count > 0)
            encode_arguments(ops, block);
        FOR_EACH_OP (op, block)
            encode_op(ops, op);
    }
    ops->values.count = outer_count;
}

static void encode_regions(OpWriter *ops, PlOp *op) {
    stack_check();
    bool is_isolated = op_has(op, PL_ISOLATED);
    uint32_t outer_first = ops->first_value;
    encode_flagged(ops->encoder, op->region_count, is_isolated);
    size_t start = is_isolated ? encode_section_start(ops->encoder, SECTION_OPS) : 0;
    if (is_isolated)
        ops->first_value = ops->values.count;
    for (uint32_t i = 0; i < op->region_count; i++)
        encode_region(ops, op_region(op, i));
    if (is_isolated)
        encode_section_end(ops->encoder, start);
    ops->first_value = outer_first;
}

static void encode_op(OpWriter *ops, PlOp *op) {
    ScratchMark mark = scratch_mark();
    encode_bare_op(ops, op);
    if (op->region_count > 0)
        encode_regions(ops, op);
    scratch_release(mark);
}

// The file is a block that holds the one op.
void encode_ops(Encoder *encoder, PlOp *root) {
    if (root->result_count > 0 || root->successor_count > 0) {
        writer_fail(encoder->writer, root->location,
                    "the outermost op can have no results and no successors");
        return;
    }
    OpWriter ops = {encoder, marks_begin(), .kind_indices = LASTING_MAP};
    uint32_t position = 0;
    FOR_EACH_NESTED_OP (op, root)
        mark_set(&ops.marks, &op->scratch, position++);
    encode_flagged(encoder, 1, false);
    encode_op(&ops, root);
    for (uint32_t i = 0; i < ops.kinds.count; i++)
        vec_free(&ops.kinds.items[i].layout);
    vec_free(&ops.kinds);
    vec_free(&ops.values);
    map_free(&ops.kind_indices);
    marks_end(&ops.marks);
}
