#include "lower/memref/dma.h"

#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"

static PlValue *build_binary(PlBuilder *builder, const PlOpDef *def, PlValue *a, PlValue *b) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(a, b));
}

// Takes a memref and its indices off the front of the operands.
static Values take_access(Values *operands) {
    Values access = list_take(*operands, 1 + type_rank(operands->items[0]->type));
    *operands = list_drop(*operands, access.count);
    return access;
}

// A memref of rank 0 for the element that lies `distance` after the accessed one.
static PlValue *build_cell(PlBuilder *builder, Values access, PlValue *distance) {
    PlOp *extract = memref_build_extract_metadata(builder, access.items[0]);
    Metadata metadata = memref_extracted_metadata(extract);
    PlValue *offset =
        build_binary(builder, &arith_addi, build_mixed_index(builder, metadata.offset), distance);
    for (uint32_t i = 0; i < metadata.strides.count; i++) {
        PlValue *stride = build_mixed_index(builder, metadata.strides.items[i]);
        PlValue *step = build_binary(builder, &arith_muli, access.items[1 + i], stride);
        offset = build_binary(builder, &arith_addi, offset, step);
    }
    return memref_build_reinterpret_cast(builder, op_value(extract),
                                         (Metadata){mixed_value(offset)}, NULL);
}

// `spacing` is empty, or a stride and the number of elements that are taken at each.
static PlValue *build_spaced(PlBuilder *builder, PlValue *number, Values spacing) {
    if (spacing.count == 0)
        return number;
    PlValue *chunk = build_binary(builder, &arith_divui, number, spacing.items[1]);
    PlValue *start = build_binary(builder, &arith_muli, chunk, spacing.items[0]);
    return build_binary(builder, &arith_addi, start,
                        build_binary(builder, &arith_remui, number, spacing.items[1]));
}

static int64_t speed_of(PlType *memref) {
    int64_t space = 0;
    return attr_as_int64(memref->memory_space, &space) ? space : 0;
}

// The spacing is for the slower memory, whose space has the lower number.
SHARED_PATTERN_WITH(copy_at_dma_start, .root = "memref.dma_start") {
    Values rest = op_operands(op);
    Values source = take_access(&rest), target = take_access(&rest);
    PlValue *count = rest.items[0];
    rest = list_drop(rest, 1);
    take_access(&rest);
    PlType *from = source.items[0]->type, *to = target.items[0]->type;
    if (from->element != to->element || !memref_is_strided(from) || !memref_is_strided(to) ||
        (rest.count > 0 && speed_of(from) == speed_of(to)))
        return false;
    PlValue *zero = build_index_constant(builder, 0), *one = build_index_constant(builder, 1);
    PlBuilder inside =
        scf_body_builder(scf_build_for(builder, zero, count, one, NO_VALUES), SCF_BODY);
    PlValue *number = block_argument(inside.block, 0),
            *spaced = build_spaced(&inside, number, rest);
    bool reads_spaced = speed_of(from) < speed_of(to);
    PlValue *element = memref_build_load(
        &inside, build_cell(&inside, source, reads_spaced ? spaced : number), NO_VALUES);
    memref_build_store(&inside, element,
                       build_cell(&inside, target, reads_spaced ? number : spaced), NO_VALUES);
    op_erase(op);
    return true;
}

SHARED_PATTERN_WITH(drop_dma_wait, .root = "memref.dma_wait") {
    op_erase(op);
    return true;
}
