// The table of large constants, and their counts.
#include "ir/attr/dense.h"
#include "ir/attr/parts.h"
#include "ir/context.h"
#include "number/hex.h"
#include "support/hash.h"

enum { PIECE_SIZE = 4096, SAMPLE_COUNT = 64, SAMPLE_SIZE = 32 };

typedef struct CountedConstant {
    struct PlAttrStorage attr;
    DenseStorage storage;
} CountedConstant;

// Some bytes of the storage, decoded into `room` if need be.
static const uint8_t *piece_of(const DenseStorage *storage, size_t offset, size_t size,
                               uint8_t *room) {
    const uint8_t *bytes = atomic_load_explicit(&storage->bytes, memory_order_acquire);
    if (bytes)
        return bytes + offset;
    hex_decode(storage->hex + 2 * offset, size, room);
    return room;
}

bool dense_ranges_equal(const DenseStorage *a, size_t a_offset, const DenseStorage *b,
                        size_t b_offset, size_t size) {
    uint8_t a_room[PIECE_SIZE];
    uint8_t b_room[PIECE_SIZE];
    for (size_t done = 0; done < size; done += PIECE_SIZE) {
        size_t piece = MIN(size - done, PIECE_SIZE);
        if (memcmp(piece_of(a, a_offset + done, piece, a_room),
                   piece_of(b, b_offset + done, piece, b_room), piece) != 0)
            return false;
    }
    return true;
}

// Only samples are hashed, so a constant that nobody reads is never read whole. It is not zero,
// since it is a key.
static uint64_t hash_samples(PlType *type, const DenseStorage *storage) {
    uint64_t hash = hash_pointer(storage->size, type);
    size_t last = storage->size - SAMPLE_SIZE;
    for (size_t i = 0; i <= SAMPLE_COUNT; i++) {
        uint8_t room[SAMPLE_SIZE];
        size_t offset = i == SAMPLE_COUNT ? last : last / SAMPLE_COUNT * i;
        hash = hash_combine(hash,
                            hash_bytes(piece_of(storage, offset, SAMPLE_SIZE, room), SAMPLE_SIZE));
    }
    return hash | 1;
}

static const void *bucket_key(const DenseStorage *storage) {
    return (const void *)(uintptr_t)storage->hash;
}

static PlAttr *find_in_bucket(PlAttr *first, PlType *type, const DenseStorage *storage) {
    for (PlAttr *attr = first; attr; attr = attr->dense->next_in_bucket) {
        if (attr->type == type && attr->dense->size == storage->size &&
            dense_ranges_equal(attr->dense, 0, storage, 0, storage->size))
            return attr;
    }
    return NULL;
}

static PlAttr *create_counted(PlType *type, const DenseStorage *storage) {
    CountedConstant *constant = NEW(CountedConstant);
    constant->storage = *storage;
    constant->attr = (struct PlAttrStorage){
        .kind = ATTR_DENSE,
        .is_counted = true,
        .nesting = LEAF_NESTING,
        .context = current_context(),
        .type = type,
        .dense = &constant->storage,
    };
    nesting_include(&constant->attr.nesting, type->nesting);
    return &constant->attr;
}

PlAttr *counted_intern(PlType *type, DenseStorage *storage) {
    LargeConstants *table = &current_context()->large_constants;
    storage->hash = hash_samples(type, storage);
    lock_acquire(&table->lock);
    storage->next_in_bucket = map_get(&table->buckets, bucket_key(storage));
    PlAttr *attr = find_in_bucket(storage->next_in_bucket, type, storage);
    if (attr) {
        memory_free(storage->bytes, storage->size);
    } else {
        attr = create_counted(type, storage);
        map_put(&table->buckets, bucket_key(storage), attr);
    }
    attr->dense->references++;
    lock_release(&table->lock);
    counted_release(attr);
    return attr;
}

void counted_retain(PlAttr *attr) {
    LargeConstants *table = &current_context()->large_constants;
    lock_acquire(&table->lock);
    attr->dense->references++;
    lock_release(&table->lock);
}

void counted_release(PlAttr *attr) {
    vec_push(&current_worker()->touched_constants, attr);
}

static void remove_from_bucket(Map *buckets, PlAttr *attr) {
    const void *key = bucket_key(attr->dense);
    PlAttr *next = attr->dense->next_in_bucket;
    PlAttr *before = map_get(buckets, key);
    if (before == attr && next) {
        map_put(buckets, key, next);
    } else if (before == attr) {
        map_remove(buckets, key);
    } else {
        while (before->dense->next_in_bucket != attr)
            before = before->dense->next_in_bucket;
        before->dense->next_in_bucket = next;
    }
}

static COLD void drop_count(PlAttr *attr) {
    LargeConstants *table = &current_context()->large_constants;
    lock_acquire(&table->lock);
    if (--attr->dense->references == 0) {
        remove_from_bucket(&table->buckets, attr);
        memory_free(attr->dense->bytes, attr->dense->size);
        memory_free(attr, sizeof(CountedConstant));
    }
    lock_release(&table->lock);
}

uint32_t constants_mark(void) {
    return current_worker()->touched_constants.count;
}

void constants_drain(uint32_t mark) {
    Worker *worker = current_worker();
    while (UNLIKELY(worker->touched_constants.count > mark))
        drop_count(vec_pop(&worker->touched_constants));
}
