// The folder: one op for each constant in each insertion region.
#include "fold/folder.h"

#include "ir/watch.h"
#include "support/hash.h"

typedef struct FolderKey {
    const PlRegion *region;
    const Dialect *dialect;
    PlAttr *constant;
    PlType *type;
} FolderKey;

// Entries are numbered from 1.
struct FolderEntry {
    FolderKey key;
    PlOp *op;
    Watch *watch;  // in a user's folder, since no listener hears of what is rolled back
    uint32_t next; // an older entry with this hash, or the next spare one; or 0
};

static void stop_watching(FolderEntry *entry) {
    if (!entry->watch)
        return;
    watch_stop(entry->watch);
    DELETE(entry->watch);
    entry->watch = NULL;
}

void folder_start_walk(PlFolder *folder) {
    assert(folder->is_for_one_walk);
    folder->entries.count = 0;
    map_clear(&folder->newest);
    folder->last_region = NULL;
}

void folder_clear(PlFolder *folder) {
    for (uint32_t i = 0; folder->context && i < folder->entries.count; i++)
        stop_watching(&folder->entries.items[i]);
    vec_free(&folder->entries);
    map_free(&folder->newest);
    map_free(&folder->owned);
    folder->spare = 0;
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

static PlRegion *home_for(PlFolder *folder, PlBlock *block) {
    if (!folder->regions_stay)
        return insertion_region(block);
    PlRegion *region = block->region;
    while (region != folder->last_region && !keeps_constants(region))
        region = op_parent_region(region->owner);
    folder->last_home = region == folder->last_region ? folder->last_home : region;
    folder->last_region = block->region;
    return folder->last_home;
}

// Entries

static FolderKey key_of(const PlRegion *region, PlOp *op) {
    return (FolderKey){region, op->info->dialect, op_constant(op), op_type(op)};
}

static const void *hash_of(FolderKey key) {
    uint64_t hash = hash_pointer(hash_pointer((uintptr_t)key.constant, key.region), key.type);
    return (const void *)(uintptr_t)(hash | 1);
}

static FolderEntry *entry_numbered(const PlFolder *folder, uint64_t number) {
    return number > 0 ? &folder->entries.items[number - 1] : NULL;
}

// A constant that somebody has moved out of its region does not count.
static PlOp *find(const PlFolder *folder, FolderKey key) {
    const MapEntry *newest = map_find(&folder->newest, hash_of(key));
    for (const FolderEntry *entry = entry_numbered(folder, newest ? newest->number : 0); entry;
         entry = entry_numbered(folder, entry->next)) {
        if (memcmp(&entry->key, &key, sizeof key) == 0 && (!entry->watch || entry->watch->target) &&
            entry->op->block == key.region->first_block)
            return entry->op;
    }
    return NULL;
}

static void own(PlFolder *folder, FolderKey key, PlOp *op) {
    folder->newest.is_lasting = folder->owned.is_lasting = true;
    if (!folder->is_for_one_walk)
        folder_forget(folder, op);
    if (folder->spare == 0) {
        vec_push(&folder->entries, (FolderEntry){0});
        folder->spare = folder->entries.count;
    }
    uint32_t number = folder->spare;
    FolderEntry *entry = entry_numbered(folder, number);
    MapEntry *newest = map_entry(&folder->newest, hash_of(key));
    folder->spare = entry->next;
    *entry = (FolderEntry){key, op, .next = (uint32_t)newest->number};
    newest->number = number;
    if (folder->context) {
        entry->watch = NEW(Watch);
        watch_op(entry->watch, op);
    }
    if (!folder->is_for_one_walk)
        map_entry(&folder->owned, op)->number = number;
}

void folder_forget(PlFolder *folder, PlOp *op) {
    const MapEntry *owned = map_find(&folder->owned, op);
    if (!owned)
        return;
    uint32_t number = (uint32_t)owned->number;
    FolderEntry *entry = entry_numbered(folder, number);
    MapEntry *newest = map_find(&folder->newest, hash_of(entry->key));
    uint32_t first = (uint32_t)newest->number;
    uint32_t *link = &first;
    while (*link != number)
        link = &entry_numbered(folder, *link)->next;
    *link = entry->next;
    newest->number = first;
    if (first == 0)
        map_remove(&folder->newest, hash_of(entry->key));
    map_remove(&folder->owned, op);
    stop_watching(entry);
    entry->next = folder->spare;
    folder->spare = number;
}

// Constants

// As in MLIR, no listener hears of a constant's place or location.
static void forget_location(PlOp *constant) {
    Listener *listener = listeners_mute();
    op_set_location(constant, PL_UNKNOWN_LOCATION);
    listeners_restore(listener);
}

// For an op that stands before the one in hand.
static bool is_owned(const PlFolder *folder, const PlOp *op) {
    return folder->is_for_one_walk ? op_has(op, PL_CONSTANT_LIKE)
                                   : map_contains(&folder->owned, op);
}

static void hoist(const PlFolder *folder, PlOp *constant, PlBlock *entry) {
    if (constant->block == entry && (!constant->previous || is_owned(folder, constant->previous)))
        return;
    Listener *listener = listeners_mute();
    op_insert(constant, entry, entry->first_op);
    listeners_restore(listener);
    forget_location(constant);
}

PlOp *folder_adopt(PlFolder *folder, PlOp *constant) {
    PlRegion *region = home_for(folder, constant->block);
    FolderKey key = key_of(region, constant);
    PlOp *known = find(folder, key);
    if (known && known != constant) {
        op_replace_with(constant, op_value(known));
        forget_location(known);
        return known;
    }
    hoist(folder, constant, region->first_block);
    own(folder, key, constant);
    return constant;
}

PlOp *folder_find(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                  PlType *type) {
    return find(folder, (FolderKey){home_for(folder, block), asker->dialect, constant, type});
}

PlOp *folder_find_or_build(PlFolder *folder, PlRegion *region, const OpInfo *asker,
                           PlAttr *constant, PlType *type, bool *is_new) {
    *is_new = false;
    PlOp *known = find(folder, (FolderKey){region, asker->dialect, constant, type});
    if (known)
        return known;
    PlBuilder builder = builder_at_start(region->first_block, PL_UNKNOWN_LOCATION);
    Listener *listener = listeners_mute();
    PlOp *built = materialize_constant(&builder, asker, constant, type);
    listeners_restore(listener);
    if (!built)
        return NULL;
    // Dialects that materialize the same op share it, under that op's dialect.
    FolderKey key = key_of(region, built);
    known = find(folder, key);
    if (known) {
        discard_op(built);
        return known;
    }
    own(folder, key, built);
    *is_new = true;
    return built;
}

PlValue *folder_constant(PlFolder *folder, PlBlock *block, const OpInfo *asker, PlAttr *constant,
                         PlType *type) {
    bool is_new = false;
    PlOp *op =
        folder_find_or_build(folder, home_for(folder, block), asker, constant, type, &is_new);
    if (is_new)
        notify_inserted(op);
    return op ? op_value(op) : NULL;
}
