// Copies that run in the background: dma_start and dma_wait.
//
// The operands of dma_start are one flat list: the source and its indices, the destination and its
// indices, the number of elements, the tag and its indices, and perhaps a stride with the number of
// elements for each. The ranks of the memrefs tell where each part starts.
#include "dialect/memref/ops.h"

enum { DMA_SOURCE, DMA_DESTINATION, DMA_TAG, DMA_MEMREF_COUNT };
enum { STRIDE_OPERAND_COUNT = 2 };

// A memref, and the index operands that follow it up to the next one.
typedef struct ParsedAccess {
    Operand memref;
    Operands indices;
} ParsedAccess;

static bool parse_access(PlParser *parser, ParsedAccess *access) {
    return parse_operand(parser, &access->memref) &&
           parse_operands(parser, DELIMITER_SQUARE, &access->indices);
}

static bool parse_accesses(PlParser *parser, ParsedAccess *accesses) {
    Operand count;
    if (!parse_access(parser, &accesses[DMA_SOURCE]) || !parse_expect(parser, ',') ||
        !parse_access(parser, &accesses[DMA_DESTINATION]) || !parse_expect(parser, ',') ||
        !parse_operand(parser, &count) || !parse_expect(parser, ',') ||
        !parse_access(parser, &accesses[DMA_TAG]))
        return false;
    list_push(&accesses[DMA_DESTINATION].indices, count);
    if (!parse_optional(parser, ','))
        return true;

    Operands stride = {0};
    if (!parse_operands(parser, DELIMITER_NONE, &stride))
        return false;
    list_append(&accesses[DMA_TAG].indices, stride);
    return stride.count == STRIDE_OPERAND_COUNT ||
           parse_error(parser, parse_op_position(parser),
                       "expected a stride and a count after the tag, but found %u operands",
                       stride.count);
}

// memref.dma_start %a[%i], %b[%j], %n, %tag[%k], %stride, %per_stride : A, B, Tag
static bool parse_start(PlParser *parser, PlOpState *state) {
    ParsedAccess accesses[DMA_MEMREF_COUNT] = {0};
    Types types = {0};
    if (!parse_accesses(parser, accesses) || !parse_attr_dict(parser, state) ||
        !parse_colon_types(parser, &types))
        return false;
    if (types.count != DMA_MEMREF_COUNT)
        return parse_error(parser, parse_op_position(parser), "expected %d types, but found %u",
                           DMA_MEMREF_COUNT, types.count);
    for (uint32_t i = 0; i < DMA_MEMREF_COUNT; i++) {
        if (!resolve_operand(parser, accesses[i].memref, types.items[i], &state->operands) ||
            !resolve_operands_as(parser, accesses[i].indices, type_index(), &state->operands))
            return false;
    }
    return true;
}

static void print_start(PlPrinter *printer, PlOp *op) {
    Values rest = op_operands(op);
    Types types = {0};
    print_char(printer, ' ');
    for (uint32_t i = 0; rest.count > 0; i++) {
        PlValue *value = rest.items[0];
        uint32_t rank = type_rank(value->type);
        print_comma(printer, i);
        print_value(printer, value);
        if (type_is_memref(value->type)) {
            list_push(&types, value->type);
            print_char(printer, '[');
            print_values(printer, list_slice(rest, 1, rank));
            print_char(printer, ']');
        }
        rest = list_drop(rest, 1 + rank);
    }
    print_attr_dict(printer, op, NULL);
    print_text(printer, " : ");
    print_types(printer, types);
}

// Checks that `count` index operands stand at `*next`, and steps past them.
static bool verify_index_operands(PlOp *op, uint32_t *next, uint32_t count) {
    if (*next + count > op->operand_count)
        return op_error(op, "has %u operands, but needs at least %u", op->operand_count,
                        *next + count);
    for (; count > 0; count--, ++*next) {
        PlType *type = op_operand_type(op, *next);
        if (type->kind != TYPE_INDEX)
            return op_error(op, "operand %u must be an index, but is %s", *next, type_text(type));
    }
    return true;
}

static bool verify_start(PlOp *op) {
    static const char *const names[DMA_MEMREF_COUNT] = {"source", "destination", "tag"};
    uint32_t next = 0;
    for (uint32_t i = 0; i < DMA_MEMREF_COUNT; i++) {
        if (next == op->operand_count)
            return op_error(op, "has no operand for its %s", names[i]);
        PlType *type = op_operand_type(op, next++);
        if (type->kind != TYPE_MEMREF)
            return op_error(op, "needs a memref as its %s, but has %s", names[i], type_text(type));
        if (!verify_index_operands(op, &next, type_rank(type) + (i == DMA_DESTINATION)))
            return false;
    }
    uint32_t rest = op->operand_count - next;
    if (rest != 0 && rest != STRIDE_OPERAND_COUNT)
        return op_error(op, "has %u operands after its tag, but a stride takes %d", rest,
                        STRIDE_OPERAND_COUNT);
    return verify_index_operands(op, &next, rest);
}

const PlOpDef memref_dma_start = {
    .name = "memref.dma_start",
    .summary = "Starts to copy elements in the background.",
    .signature = "(arguments: any*)",
    .parse = parse_start,
    .print = print_start,
    .verify = verify_start,
    .folds = FOLDS(&absorb_memref_casts),
};

static bool verify_wait(PlOp *op) {
    return verify_index_count(op, op_operand_type(op, LOAD_MEMREF), LOAD_INDICES);
}

const PlOpDef memref_dma_wait = {
    .name = "memref.dma_wait",
    .summary = "Waits for the copy that has this tag.",
    .signature = "(tagMemRef: memref, tagIndices: index*, numElements: index)",
    .format = "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)",
    .verify = verify_wait,
    .folds = FOLDS(&absorb_memref_casts),
};
