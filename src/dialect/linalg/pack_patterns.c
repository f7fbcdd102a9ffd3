// The folds and patterns of linalg.pack and linalg.unpack.
#include "dialect/linalg/pack.h"

static PlValue *padding_of(const PlOp *op) {
    return op_is(op, &linalg_pack) ? op_group_value(op, PACK_PADDING) : NULL;
}

// A splat stays one, unless it is padded with something else.
SHARED_FOLD(repack_splat) {
    PlAttr *element = attr_splat_element(fold_constant(fold, PACK_SOURCE));
    if (!element || !type_has_static_shape(op_type(op)) ||
        (padding_of(op) && fold_constant(fold, PACK_PADDING) != element))
        return NULL;
    return mixed_attr(dense_splat(op_type(op), element));
}

// Replaces the op with one that has these operands and tiles, cast back to its type.
static bool replace_retyped(PlBuilder *builder, PlOp *op, PlValue *source, PlValue *dest,
                            Mixeds tiles) {
    SplitList split = mixeds_split(tiles);
    ValueGroups groups = GROUPS(VALUES(source), VALUES(dest));
    if (op_is(op, &linalg_pack))
        list_push(&groups, op_group(op, PACK_PADDING));
    list_push(&groups, split.dynamics);
    PlAttr *order = op_property(op, PACK_OUTER_ORDER);
    Attrs properties = ATTRS(attr_ints(order).count > 0 ? order : NULL,
                             op_property(op, PACK_TILED_DIMS), attr_i64s(split.statics));
    return op_replace_with_cast(builder, op,
                                BUILD_VALUE(builder, *op->info->def, .groups = groups,
                                            .properties = properties,
                                            .attributes = op->attributes));
}

// op(cast(t)) = cast(op(t)), if the cast only forgets sizes. The tiles follow the packed type.
SHARED_PATTERN(absorb_casts_into_tiles) {
    PlValue *source = without_tensor_cast(op_operand(op, PACK_SOURCE));
    PlValue *dest = without_tensor_cast(op_operand(op, PACK_DEST));
    if (source == op_operand(op, PACK_SOURCE) && dest == op_operand(op, PACK_DEST))
        return false;
    Packing packing = op_packing(op);
    bool is_pack = op_is(op, &linalg_pack);
    packing.plain = (is_pack ? source : dest)->type->shape;
    packing.packed = (is_pack ? dest : source)->type->shape;
    Ints tiles = list_take_last(packing.packed, packing.tiles.count);
    packing.tiles = mixeds_with_statics(packing.tiles, tiles);
    // What is undefined only if it runs must not become invalid.
    if (list_contains(tiles, 0) || !packing_is_consistent(packing) ||
        (is_pack && !padding_of(op) && packing_has_partial_tiles(packing)))
        return false;
    return replace_retyped(builder, op, source, dest, packing.tiles);
}

// An unpack may cut the last tiles short, so unknown sizes of its result need not be the
// original's.
static bool restores_sizes(const PlOp *op, PlValue *original) {
    Packing packing = op_packing(op);
    for (uint32_t i = 0; op_is(op, &linalg_unpack) && i < packing.tiled_dims.count; i++) {
        if (packing.plain.items[packing.tiled_dims.items[i]] == DYNAMIC)
            return has_sizes_of(op_operand(op, PACK_DEST), original, NULL);
    }
    return true;
}

// pack(unpack(x)) = unpack(pack(x)) = x, for the same tiles and no padding.
SHARED_PATTERN(undo_repacking) {
    PlOp *inner =
        operand_producer(op, PACK_SOURCE, op_is(op, &linalg_pack) ? &linalg_unpack : &linalg_pack);
    if (!inner || padding_of(op) || padding_of(inner))
        return false;
    PlValue *original = op_operand(inner, PACK_SOURCE);
    Packing a = op_packing(op);
    Packing b = op_packing(inner);
    if (original->type != op_type(op) || original == op_value(op) ||
        !list_equal(a.tiled_dims, b.tiled_dims) || !list_equal(a.outer_places, b.outer_places) ||
        !mixeds_are_same(a.tiles, b.tiles) || !restores_sizes(op, original))
        return false;
    op_replace_with(op, original);
    return true;
}

// Tiles that divide their dimensions need no padding.
SHARED_PATTERN(drop_unused_padding) {
    if (!padding_of(op) || op_group_range(op, tiles_group(op)).count > 0)
        return false;
    Packing packing = op_packing(op);
    for (uint32_t i = 0; i < packing.tiled_dims.count; i++) {
        if (packing.plain.items[packing.tiled_dims.items[i]] == DYNAMIC)
            return false;
    }
    if (packing_has_partial_tiles(packing))
        return false;
    op_set_group(op, PACK_PADDING, NO_VALUES);
    return true;
}

static PlValue *with_shape(PlBuilder *builder, PlValue *tensor, Ints shape) {
    return build_cast_if_needed(builder, tensor, type_with_shape(tensor->type, shape));
}

// A dimension that is not tiled has one size on both sides.
SHARED_PATTERN(share_untiled_sizes) {
    Packing packing = op_packing(op);
    Bools is_tiled = dims_mask(packing.tiled_dims, packing.plain.count);
    bool has_learned = false;
    for (uint32_t dim = 0; dim < is_tiled.count; dim++) {
        int64_t place = packing.outer_places.items[dim];
        int64_t plain = packing.plain.items[dim];
        int64_t packed = packing.packed.items[place];
        if (is_tiled.items[dim] || (plain == DYNAMIC) == (packed == DYNAMIC))
            continue;
        list_set(&packing.plain, dim, MAX(plain, packed));
        list_set(&packing.packed, place, MAX(plain, packed));
        has_learned = true;
    }
    if (!has_learned)
        return false;
    bool is_pack = op_is(op, &linalg_pack);
    PlValue *source =
        with_shape(builder, op_operand(op, PACK_SOURCE), is_pack ? packing.plain : packing.packed);
    PlValue *dest =
        with_shape(builder, op_operand(op, PACK_DEST), is_pack ? packing.packed : packing.plain);
    return replace_retyped(builder, op, source, dest, packing.tiles);
}

// An unpack overwrites all of its destination, so what was written there before does not matter.
SHARED_PATTERN(unpack_into_earlier_dest) {
    PlValue *dest = op_operand(op, PACK_DEST);
    PlValue *earlier = tied_init(dest);
    if (!earlier || earlier == dest || earlier == op_value(op) || earlier->type != dest->type)
        return false;
    op_set_operand(op, PACK_DEST, earlier);
    return true;
}

// Whether a tensor of this shape has as many tiles as the op unpacks.
static bool has_same_tile_counts(const PlOp *op, Ints shape) {
    Packing packing = op_packing(op);
    Ints tiles = ints_repeat(1, shape.count);
    for (uint32_t i = 0; i < packing.tiled_dims.count; i++)
        list_set(&tiles, packing.tiled_dims.items[i], packing.packed.items[shape.count + i]);
    for (uint32_t dim = 0; dim < shape.count; dim++) {
        int64_t count;
        if (shape.items[dim] == DYNAMIC || tiles.items[dim] == DYNAMIC ||
            !checked_ceil_div(shape.items[dim], tiles.items[dim], &count) ||
            count != packing.packed.items[packing.outer_places.items[dim]])
            return false;
    }
    return true;
}

// extract_slice(unpack(x into d)) = unpack(x into extract_slice(d)), if the slice only cuts into
// the last tiles.
SHARED_PATTERN(slice_into_unpack) {
    PlValue *result = op_value(op);
    PlOp *extract = value_has_one_use(result) ? result->first_use->owner : NULL;
    if (!op_is(extract, &tensor_extract_slice) || !slice_is_dense_from_origin(extract))
        return false;
    PlType *type = op_type(extract);
    if (type_rank(type) != type_rank(result->type) || !has_same_tile_counts(op, type->shape) ||
        !(type_has_static_shape(result->type) || op_surely_leads_to(op, extract)))
        return false;
    Slice slice = slice_of_sizes(mixeds_of_indices(type->shape));
    op_set_operand(op, PACK_DEST,
                   tensor_build_extract_slice(builder, op_operand(op, PACK_DEST), slice, type));
    value_set_type(result, type);
    op_replace_with(extract, result);
    return true;
}
