// What linalg.pack and linalg.unpack share. Each has a plain tensor and a packed one, whose last
// dimensions are tiles of some dimensions of the plain one.
#pragma once

#include "dialect/linalg/structured.h"

// Operand groups. The last, in both ops, holds the tile sizes that are not static.
enum { PACK_SOURCE, PACK_DEST, PACK_PADDING };
// Properties
enum { PACK_OUTER_ORDER, PACK_TILED_DIMS, PACK_STATIC_TILES };

static inline uint32_t tiles_group(const PlOp *op) {
    return op_is(op, &linalg_pack) ? PACK_PADDING + 1 : PACK_DEST + 1;
}

static inline uint32_t packed_operand(const PlOp *op) {
    return op_is(op, &linalg_pack) ? PACK_DEST : PACK_SOURCE;
}

static inline uint32_t plain_operand(const PlOp *op) {
    return op_is(op, &linalg_pack) ? PACK_SOURCE : PACK_DEST;
}

typedef struct Packing {
    Ints plain, packed; // shapes
    Ints tiled_dims;
    Mixeds tiles;
    Ints outer_places; // for each plain dimension, the packed one that counts its tiles or elements
} Packing;

Packing op_packing(const PlOp *op);
// Whether a tile is known not to divide its dimension.
bool packing_has_partial_tiles(Packing packing);
// Whether the sizes that are known agree with each other.
bool packing_is_consistent(Packing packing);

extern const PlFoldHook repack_splat;
extern const PlPattern absorb_casts_into_tiles, undo_repacking, share_untiled_sizes,
    drop_unused_padding, unpack_into_earlier_dest, slice_into_unpack;
