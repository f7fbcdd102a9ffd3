// Splits a slot into its parts, if each access lies within one part or can be divided, and then
// does the same with those.
#include <stdlib.h>

#include "pass/pass.h"
#include "transform/promote/slot.h"

typedef struct Piece {
    PlSlotPart part;
    PlValue *address;
} Piece;

// The parts that are kept. One that only a divisible write touches is not.
typedef LIST(Piece) Pieces;

static bool find_part(const Slot *slot, int64_t offset, PlSlotPart *part) {
    bool is_found = offset >= 0 && slot->methods->part_at(&slot->shown, offset, part);
    unwind_if_exhausted();
    return is_found && part->offset >= 0 && part->offset <= offset &&
           offset - part->offset < part->size && part->size <= INT64_MAX - part->offset;
}

static int64_t end_of(const PlSlotPart *part) {
    return part->offset + part->size;
}

static bool add_pieces(const Slot *slot, const PlSlotUse *use, Pieces *pieces) {
    PlSlotPart part;
    int64_t end;
    const PlSlotUser *methods = op_interface(use->op, &slot_user_key);
    if (!methods->redirect || !checked_add(use->offset, use->size, &end))
        return false;
    if (!use->is_divisible) {
        if (!find_part(slot, use->offset, &part) || part.index < 0 || end > end_of(&part))
            return false;
        list_push(pieces, (Piece){part});
        return true;
    }
    for (int64_t offset = use->offset; offset < end; offset = end_of(&part)) {
        if (!find_part(slot, offset, &part))
            return false;
        if (use->role != PL_SLOT_WRITE)
            list_push(pieces, (Piece){part});
    }
    return true;
}

static int compare_pieces(const void *left, const void *right) {
    int64_t a = ((const Piece *)left)->part.offset, b = ((const Piece *)right)->part.offset;
    return COMPARE(a, b);
}

// Gives a piece for each part that each use needs.
static bool find_touched(Slot *slot, Pieces *touched) {
    if (!slot->methods->part_at || op_is_unused(slot->shown.allocation) ||
        !find_part(slot, 0, &(PlSlotPart){0}) || slot_find_uses(slot))
        return false;
    for (uint32_t i = 0; i < slot->uses.count; i++) {
        if (is_access(&slot->uses.items[i]) && !add_pieces(slot, &slot->uses.items[i], touched))
            return false;
    }
    return true;
}

// By rising offset.
static Pieces without_repeats(Pieces touched) {
    Pieces pieces = {0};
    touched = list_copy(touched);
    if (touched.count > 1)
        qsort(LIST_SLOTS(touched), touched.count, sizeof(Piece), compare_pieces);
    for (uint32_t i = 0; i < touched.count; i++) {
        if (i == 0 || compare_pieces(&touched.items[i], &touched.items[i - 1]) != 0)
            list_push(&pieces, touched.items[i]);
    }
    return pieces;
}

// The index of the first piece that ends after the offset.
static uint32_t first_piece_from(Pieces pieces, int64_t offset) {
    uint32_t low = 0, high = pieces.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (end_of(&pieces.items[middle].part) <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool redirect(const Slot *slot, const PlSlotUse *use, Pieces pieces) {
    int64_t end = use->role == PL_SLOT_WATCH ? INT64_MAX
                  : use->is_divisible        ? use->offset + use->size
                                             : use->offset + 1;
    for (uint32_t i = first_piece_from(pieces, use->offset);
         i < pieces.count && pieces.items[i].part.offset < end; i++) {
        if (!slot_redirect(slot, use, &pieces.items[i].part, pieces.items[i].address))
            return false;
    }
    return true;
}

// The new allocations come in the order of the uses, as in mlir-opt, and are added to `pending`.
static bool split(const Slot *slot, Pieces touched, Ops *pending) {
    Pieces pieces = without_repeats(touched);
    for (uint32_t i = 0; i < touched.count; i++) {
        Piece *piece = LIST_SLOTS(pieces) + first_piece_from(pieces, touched.items[i].part.offset);
        if (piece->address)
            continue;
        piece->address = slot_build_part(slot, &piece->part);
        if (!piece->address)
            return false;
        PlOp *allocation = value_op(piece->address);
        if (allocation && op_interface(allocation, &slot_allocation_key))
            list_push(pending, allocation);
    }
    for (uint32_t i = 0; i < slot->uses.count; i++) {
        const PlSlotUse *use = &slot->uses.items[i];
        if ((is_access(use) || use->role == PL_SLOT_WATCH) && !redirect(slot, use, pieces))
            return false;
    }
    if (!slot_drop_marks(slot))
        return false;
    Ops ops = slot_ops(slot);
    for (uint32_t i = 0; i < ops.count; i++)
        op_erase(ops.items[i]);
    return true;
}

static bool split_in_region(PlRegion *region, Ops pending) {
    Measures measures = {data_layout_at(region->owner)};
    for (uint32_t i = 0; i < pending.count; i++) {
        Slot slot = slot_of(pending.items[i], &measures);
        Pieces touched = {0};
        if (find_touched(&slot, &touched) && !split(&slot, touched, &pending))
            return false;
    }
    return true;
}

static bool run_sroa(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return for_each_region_with_slots(root, split_in_region);
}

const PlPassDef sroa_pass = {
    .version = PL_VERSION,
    .name = "sroa",
    .summary = "Splits stack slots that hold aggregates into one for each member that is used.",
    .is_local = true,
    .run = run_sroa,
};
