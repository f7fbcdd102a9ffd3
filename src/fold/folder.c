// The folder: one op for each constant in each insertion region.
#include "fold/folder.h"

#include "support/hash.h"

struct FolderEntry {
    const PlRegion *region;
    const Dialect *dialect;
    PlAttr *constant;
    PlType *type;
    PlOp *op;       // null while there is none
    uint32_t older; // the index of another entry with this hash, plus one
};

void folder_clear(PlFolder *folder) {
    vec_free(&folder->entries);
    map_free(&folder->newest);
    map_free(&folder->owned);
}

static bool keeps_constants(PlRegion *region) {
    const PlOp *owner = region->owner;
    if (!owner || !op_parent_region(owner) || !owner->info->is_registered ||
        op_has(owner, PL_ISOLATED))
        return true;
    const PlDialectDef *dialect = owner->info->dialect->def;
    return dialect->should_materialize_into &&
           dialect->should_materialize_into(region, dialect->user_data);
}

PlRegion *insertion_region(PlBlock *block) {
    PlRegion *region = block->region;
    while (!keeps_constants(region))
        region = op_parent_region(region->owner);
    return region;
}

// Valid until the next call.
static FolderEntry *entry_for(PlFolder *folder, const PlRegion *region, const Dialect *dialect,
                              PlAttr *constant, PlType *type) {
    folder->newest.is_lasting = folder->owned.is_lasting = true;
    uint64_t hash = hash_pointer(hash_pointer((uintptr_t)constant, region), type);
    MapEntry *newest = map_entry(&folder->newest, (const void *)(uintptr_t)(hash | 1));
    for (uint32_t i = (uint32_t)newest->number; i > 0; i = folder->entries.items[i - 1].older) {
        FolderEntry *entry = &folder->entries.items[i - 1];
        if (entry->region == region && entry->dialect == dialect && entry->constant == constant &&
            entry->type == type)
            return entry;
    }
    vec_push(&folder->entries,
             (FolderEntry){region, dialect, constant, type, .older = (uint32_t)newest->number});
    newest->number = folder->entries.count;
    return &list_last(folder->entries);
}

static FolderEntry *entry_like(PlFolder *folder, const PlRegion *region, PlOp *op) {
    return entry_for(folder, region, op->info->dialect, op_constant(op), op_type(op));
}

static void own(PlFolder *folder, FolderEntry *entry, PlOp *op) {
    entry->op = op;
    map_entry(&folder->owned, op)->number = (uint64_t)(entry - folder->entries.items);
}

void folder_forget(PlFolder *folder, PlOp *op) {
    const MapEntry *owned = map_find(&folder->owned, op);
    if (!owned)
        return;
    folder->entries.items[owned->number].op = NULL;
    map_remove(&folder->owned, op);
}

// As in MLIR, no listener hears of a constant's place or location.
static void forget_location(PlOp *constant) {
    Listener *listener = listeners_mute();
    op_set_location(constant, PL_UNKNOWN_LOCATION);
    listeners_restore(listener);
}

static void hoist(const PlFolder *folder, PlOp *constant, PlBlock *entry) {
    if (constant->block == entry &&
        (!constant->previous || map_contains(&folder->owned, constant->previous)))
        return;
    Listener *listener = listeners_mute();
    op_insert(constant, entry, entry->first_op);
    listeners_restore(listener);
    forget_location(constant);
}

PlOp *folder_adopt(PlFolder *folder, PlOp *constant) {
    PlRegion *region = insertion_region(constant->block);
    FolderEntry *entry = entry_like(folder, region, constant);
    PlOp *known = entry->op;
    if (known && known != constant) {
        op_replace_with(constant, op_value(known));
        forget_location(known);
        return known;
    }
    hoist(folder, constant, region->first_block);
    own(folder, entry, constant);
    return constant;
}

PlOp *folder_find_or_build(PlFolder *folder, PlRegion *region, const OpInfo *asker,
                           PlAttr *constant, PlType *type, bool *is_new) {
    *is_new = false;
    PlOp *known = entry_for(folder, region, asker->dialect, constant, type)->op;
    if (known)
        return known;
    PlBuilder builder = builder_at_start(region->first_block, PL_UNKNOWN_LOCATION);
    Listener *listener = listeners_mute();
    PlOp *built = materialize_constant(&builder, asker, constant, type);
    listeners_restore(listener);
    // Dialects that materialize the same op share it, under that op's dialect.
    FolderEntry *entry = built ? entry_like(folder, region, built) : NULL;
    if (entry && entry->op) {
        discard_op(built);
        return entry->op;
    }
    if (entry)
        own(folder, entry, built);
    *is_new = built != NULL;
    return built;
}

PlValue *folder_constant(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                         PlType *type) {
    bool is_new = false;
    PlOp *op =
        folder_find_or_build(folder, insertion_region(block), asker, constant, type, &is_new);
    if (is_new)
        notify_inserted(op);
    return op ? op_value(op) : NULL;
}
