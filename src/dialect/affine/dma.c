// affine.dma_start and affine.dma_wait. Their maps are ordinary attributes, not properties.
#include "dialect/affine/inputs.h"
#include "dialect/shaped/cast.h"

enum { DMA_SOURCE, DMA_DESTINATION, DMA_TAG, DMA_MEMREF_COUNT };
enum { PLAIN_SIZE_COUNT = 1, STRIDED_SIZE_COUNT = 3 };

static const char *const map_names[] = {"src_map", "dst_map", "tag_map"};

// dma_wait has the tag alone.
static uint32_t first_memref(const PlOpDef *def) {
    return def == &affine_dma_start ? DMA_SOURCE : DMA_TAG;
}

AffineTransfer affine_transfer(const PlOp *dma) {
    AffineTransfer transfer = {.sizes = op_operands(dma)};
    for (uint32_t i = first_memref(dma->info->def); i < DMA_MEMREF_COUNT; i++) {
        AffineMap map = op_attr(dma, map_names[i])->map;
        uint32_t count = affine_map_input_count(map);
        list_push(&transfer.memrefs, transfer.sizes.items[0]);
        list_push(&transfer.indices, (AppliedMap){map, list_slice(transfer.sizes, 1, count)});
        transfer.sizes = list_drop(transfer.sizes, 1 + count);
    }
    return transfer;
}

static bool parse_dma(PlParser *parser, PlOpState *state) {
    uint32_t first = first_memref(state->info->def);
    Subscripted accesses[DMA_MEMREF_COUNT];
    for (uint32_t i = first; i < DMA_MEMREF_COUNT; i++) {
        if (!parse_subscripted(parser, &accesses[i]) || !parse_expect(parser, ','))
            return false;
        state_set_attr(state, str(map_names[i]), attr_affine_map(accesses[i].map));
    }
    Operands sizes = {0};
    Types types = {0};
    if (!parse_operands(parser, DELIMITER_NONE, &sizes) || !parse_colon_types(parser, &types))
        return false;
    if (first + types.count != DMA_MEMREF_COUNT)
        return parse_error(parser, parse_op_position(parser), "expected %u types, but there are %u",
                           DMA_MEMREF_COUNT - first, types.count);
    for (uint32_t i = first; i < DMA_MEMREF_COUNT; i++) {
        if (!resolve_subscripted(parser, accesses[i], types.items[i - first], &state->operands))
            return false;
    }
    return resolve_operands_as(parser, sizes, type_index(), &state->operands);
}

static void print_dma(PlPrinter *printer, PlOp *op) {
    AffineTransfer transfer = affine_transfer(op);
    print_char(printer, ' ');
    for (uint32_t i = 0; i < transfer.memrefs.count; i++) {
        print_subscripted(printer, transfer.memrefs.items[i], transfer.indices.items[i]);
        print_text(printer, ", ");
    }
    print_values(printer, transfer.sizes);
    print_text(printer, " : ");
    print_value_types(printer, transfer.memrefs);
}

static bool verify_operand_count(PlOp *op) {
    uint64_t leading = 0;
    for (uint32_t i = first_memref(op->info->def); i < DMA_MEMREF_COUNT; i++) {
        PlAttr *map = op_attr(op, map_names[i]);
        if (!attr_is(map, ATTR_AFFINE_MAP))
            return op_error(op, "needs an affine map as its attribute '%s'", map_names[i]);
        leading += 1 + affine_map_input_count(map->map);
    }
    if (op->operand_count == leading + PLAIN_SIZE_COUNT ||
        (op_is(op, &affine_dma_start) && op->operand_count == leading + STRIDED_SIZE_COUNT))
        return true;
    return op_error(op,
                    "has %u operands, but needs %" PRIu64 " for its memrefs and subscripts, then "
                    "an element count, and both stride operands or neither",
                    op->operand_count, leading);
}

static bool verify_dma(PlOp *op) {
    if (!verify_operand_count(op))
        return false;
    AffineTransfer transfer = affine_transfer(op);
    for (uint32_t i = 0; i < transfer.memrefs.count; i++) {
        PlType *type = transfer.memrefs.items[i]->type;
        if (type->kind != TYPE_MEMREF)
            return op_error(op, "needs a ranked memref, not %s", type_text(type));
        // A subscript may be a dimension even where it is written as a symbol.
        AppliedMap indices = transfer.indices.items[i];
        indices.map = (AffineMap){.dim_count = indices.operands.count};
        if (!verify_inputs(op, indices))
            return false;
    }
    return true;
}

static void dma_start_effects(PlEffects *effects, PlOp *op) {
    Values memrefs = affine_transfer(op).memrefs;
    effects_add(effects, PL_EFFECT_READ, memrefs.items[DMA_SOURCE]);
    effects_add(effects, PL_EFFECT_WRITE, memrefs.items[DMA_DESTINATION]);
    effects_add(effects, PL_EFFECT_READ, memrefs.items[DMA_TAG]);
}

const PlOpDef affine_dma_start = {
    .name = "affine.dma_start",
    .summary = "Starts a transfer between two memrefs, at affine subscripts.",
    .signature = "(operands: any*)",
    .parse = parse_dma,
    .print = print_dma,
    .verify = verify_dma,
    .folds = FOLDS(&absorb_memref_casts),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
    .effects = dma_start_effects,
};

const PlOpDef affine_dma_wait = {
    .name = "affine.dma_wait",
    .summary = "Waits for the DMA transfer with the given tag.",
    .signature = "(operands: any*)",
    .parse = parse_dma,
    .print = print_dma,
    .verify = verify_dma,
    .folds = FOLDS(&absorb_memref_casts),
    .interfaces = INTERFACES(TAKES_AFFINE_INPUTS),
};
