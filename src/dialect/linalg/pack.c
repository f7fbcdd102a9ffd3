// linalg.pack and linalg.unpack: their definitions and rules.
#include "dialect/linalg/pack.h"

Packing op_packing(const PlOp *op) {
    Ints plain = op_operand_type(op, plain_operand(op))->shape;
    Ints order = attr_ints(op_property(op, PACK_OUTER_ORDER));
    return (Packing){
        .plain = plain,
        .packed = op_operand_type(op, packed_operand(op))->shape,
        .tiled_dims = attr_ints(op_property(op, PACK_TILED_DIMS)),
        .tiles = op_mixeds(op, PACK_STATIC_TILES, tiles_group(op)),
        .outer_places = order.count > 0 ? ints_invert_permutation(order) : ints_iota(plain.count),
    };
}

bool packing_has_partial_tiles(Packing packing) {
    Ints tiles = mixeds_known(packing.tiles);
    for (uint32_t i = 0; i < tiles.count; i++) {
        int64_t dim = packing.tiled_dims.items[i];
        int64_t size = packing.plain.items[dim];
        // A size that is a whole number of tiles is a multiple of that number too.
        int64_t divisor = tiles.items[i] != DYNAMIC
                              ? tiles.items[i]
                              : packing.packed.items[packing.outer_places.items[dim]];
        if (size != DYNAMIC && divisor > 0 && size % divisor != 0)
            return true;
    }
    return false;
}

static bool verify_lists(PlOp *op) {
    uint32_t rank = type_rank(op_operand_type(op, plain_operand(op)));
    Ints tiled_dims = attr_ints(op_property(op, PACK_TILED_DIMS));
    Ints order = attr_ints(op_property(op, PACK_OUTER_ORDER));
    if (!verify_dims(op, "inner_dims_pos", tiled_dims, rank) ||
        !verify_mixeds(op, "inner tiles", PACK_STATIC_TILES, tiles_group(op), tiled_dims.count))
        return false;
    return order.count == 0 || (order.count == rank && ints_are_permutation(order)) ||
           op_error(op, "needs a permutation of %u dimensions as its outer_dims_perm, not %s", rank,
                    ints_text(order));
}

static Ints packed_shape(Packing packing, Ints static_tiles) {
    Ints outer = list_copy(packing.plain);
    for (uint32_t i = 0; i < static_tiles.count; i++) {
        int64_t count = outer.items[packing.tiled_dims.items[i]];
        if (count == DYNAMIC || static_tiles.items[i] == DYNAMIC ||
            !checked_ceil_div(count, static_tiles.items[i], &count))
            count = DYNAMIC;
        list_set(&outer, packing.tiled_dims.items[i], count);
    }
    Ints shape = ints_permute(outer, ints_invert_permutation(packing.outer_places));
    list_append(&shape, static_tiles);
    return shape;
}

bool packing_is_consistent(Packing packing) {
    Ints tiles = mixeds_split(packing.tiles).statics;
    return shapes_are_compatible(packed_shape(packing, tiles), packing.packed) &&
           list_equal(tiles, list_take_last(packing.packed, tiles.count));
}

static bool verify_packing(PlOp *op) {
    if (!verify_lists(op))
        return false;
    Packing packing = op_packing(op);
    Ints tiles = attr_ints(op_property(op, PACK_STATIC_TILES));
    Ints known_tiles = mixeds_known(packing.tiles);
    for (uint32_t i = 0; i < tiles.count; i++) {
        if (known_tiles.items[i] == 0 || (tiles.items[i] != DYNAMIC && tiles.items[i] < 0))
            return op_error(op, "needs positive tiles, not %s", ints_text(known_tiles));
    }
    if (!packing_is_consistent(packing))
        return op_error(
            op, "needs the packed shape %s for %s, not %s", ints_text(packed_shape(packing, tiles)),
            type_text(op_operand_type(op, plain_operand(op))), ints_text(packing.packed));
    return true;
}

static bool verify_pack(PlOp *op) {
    if (!verify_packing(op))
        return false;
    PlType *source = op_operand_type(op, PACK_SOURCE);
    PlValue *padding = op_group_value(op, PACK_PADDING);
    if (padding)
        return padding->type == source->element ||
               op_error(op, "cannot pad %s with %s", type_text(source), type_text(padding->type));
    return !packing_has_partial_tiles(op_packing(op)) ||
           op_error(op, "needs a padding_value, since its tiles do not divide %s",
                    type_text(source));
}

// Without padding, a tile that is not known may fail to divide its dimension.
static bool packing_is_speculatable(PlOp *op) {
    return (op_is(op, &linalg_pack) && op_group_value(op, PACK_PADDING)) ||
           op_group_range(op, tiles_group(op)).count == 0;
}

#define PACKING_PROPERTIES                                                                    \
    "{outer_dims_perm: i64s? = [], inner_dims_pos: i64s, static_inner_tiles: i64s} where T: " \
    "tensor"
#define PACKING_FORMAT                                                                 \
    " (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos" \
    " `inner_tiles` `=` custom<MixedList>($inner_tiles, $static_inner_tiles)"          \
    " `into` $dest attr-dict `:` type($source) `->` type($dest)"

const PlOpDef linalg_pack = {
    .name = "linalg.pack",
    .summary = "Cuts a tensor into tiles, which become its last dimensions.",
    .signature = "(source: tensor, dest: T, padding_value: any?, inner_tiles: index*)"
                 " -> (pack: T) " PACKING_PROPERTIES,
    .format = "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) "
              "`)`)?" PACKING_FORMAT,
    .traits = PL_NO_EFFECTS,
    .name_values = name_result_as_declared,
    .verify = verify_pack,
    .folds = FOLDS(&repack_splat),
    .patterns = PATTERNS(&absorb_casts_into_tiles, &undo_repacking, &drop_unused_padding,
                         &share_untiled_sizes, &pack_of_fill),
    .is_speculatable = packing_is_speculatable,
    .interfaces = INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &linalg_writes_into_inits),
                             REQUIRES(op_has_static_shapes)),
};

const PlOpDef linalg_unpack = {
    .name = "linalg.unpack",
    .summary = "Joins the tiles of a packed tensor.",
    .signature =
        "(source: tensor, dest: T, inner_tiles: index*) -> (unpack: T) " PACKING_PROPERTIES,
    .format = "$source" PACKING_FORMAT,
    .traits = PL_NO_EFFECTS,
    .name_values = name_result_as_declared,
    .verify = verify_packing,
    .folds = FOLDS(&repack_splat),
    .patterns = PATTERNS(&absorb_casts_into_tiles, &undo_repacking, &unpack_into_earlier_dest,
                         &slice_into_unpack, &share_untiled_sizes),
    .is_speculatable = packing_is_speculatable,
    .interfaces = INTERFACES(INTERFACE(PL_DESTINATION_STYLE, &linalg_writes_into_inits),
                             REQUIRES(op_has_static_shapes)),
};
