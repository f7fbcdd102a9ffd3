// Comparing and hashing large constants, which may not be decoded yet.
#include "ir/attr/dense.h"
#include "ir/attr/parts.h"
#include "ir/context.h"
#include "number/hex.h"
#include "support/hash.h"

enum { PIECE_SIZE = 4096, SAMPLE_COUNT = 64, SAMPLE_SIZE = 32 };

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

// Only samples are hashed, so a constant that nobody reads is never read whole.
static uint64_t hash_samples(PlType *type, const DenseStorage *storage) {
    uint64_t hash = hash_pointer(storage->size, type);
    size_t last = storage->size - SAMPLE_SIZE;
    for (size_t i = 0; i <= SAMPLE_COUNT; i++) {
        uint8_t room[SAMPLE_SIZE];
        size_t offset = i == SAMPLE_COUNT ? last : last / SAMPLE_COUNT * i;
        hash = hash_combine(hash,
                            hash_bytes(piece_of(storage, offset, SAMPLE_SIZE, room), SAMPLE_SIZE));
    }
    return hash;
}

static uint64_t hash_whole(DenseStorage *storage) {
    if (storage->hash)
        return storage->hash;
    uint8_t room[PIECE_SIZE];
    uint64_t hash = 0;
    for (size_t done = 0; done < storage->size; done += PIECE_SIZE) {
        size_t size = MIN(storage->size - done, PIECE_SIZE);
        hash = hash_combine(hash, hash_bytes(piece_of(storage, done, size, room), size));
    }
    return storage->hash = hash | 1;
}

// Many constants may agree in all their samples. Each is then read once, and not once for each
// pair.
static bool large_constants_equal(const void *attr, const void *model) {
    PlAttr *a = attr;
    PlAttr *b = model;
    return a->kind == ATTR_DENSE && a->type == b->type && a->dense->size == b->dense->size &&
           hash_whole(a->dense) == hash_whole(b->dense) &&
           dense_ranges_equal(a->dense, 0, b->dense, 0, a->dense->size);
}

static void take_over_storage(struct PlAttrStorage *attr) {
    DenseStorage *given = attr->dense;
    attr->dense = memory_duplicate(given, sizeof *given);
    given->bytes = NULL;
    attr->context = current_context();
    attr->nesting = LEAF_NESTING;
    attr->nesting.contents = CONTAINS_UNSTEADY_TEXT;
    nesting_include(&attr->nesting, attr->type->nesting);
}

PlAttr *dense_intern_large(PlType *type, DenseStorage *storage) {
    PlAttr model = {.kind = ATTR_DENSE, .type = type, .dense = storage};
    PlAttr *attr = counted_intern((CountedKey){&model, hash_samples(type, storage),
                                               large_constants_equal, take_over_storage});
    memory_free(storage->bytes, storage->size);
    return attr;
}

bool attr_is_large_constant(PlAttr *attr) {
    return (attr->kind == ATTR_DENSE && attr->dense->size > LARGEST_SMALL_CONSTANT) ||
           (attr->kind == ATTR_RESOURCE && attr->resource->data.size > LARGEST_SMALL_CONSTANT);
}
