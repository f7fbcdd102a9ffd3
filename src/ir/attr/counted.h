// Attributes that are freed when nothing holds them: long ones, so that the steps of a chain of
// rewrites go, and resources and distinct attributes, of which each parse makes new ones.
//
// An attribute that contains a counted one is counted too. Ops, journals and such attributes hold
// counts, and a type or a location holds its count for good. A thread that makes, finds or releases
// one keeps it alive until its next constants_drain.
#pragma once

#include "ir/attr/attr.h"
#include "ir/context.h"

// In bytes, of an attribute's elements or digits.
enum { LONGEST_UNCOUNTED = 1 << 10 };

typedef struct CountedKey {
    PlAttr *model;
    uint64_t hash;
    bool (*equals)(const void *attr, const void *model);
    // Completes a new copy of the model. It runs under a lock, so it may make no attribute.
    void (*fill)(struct PlAttrStorage *attr);
} CountedKey;

// The unique attribute that equals the key's model. The caller need not hold it.
PlAttr *counted_intern(CountedKey key);
void counted_retain(PlAttr *attr);
void counted_release(PlAttr *attr);

static inline void attr_retain(PlAttr *attr) {
    if (attr && UNLIKELY(attr->is_counted))
        counted_retain(attr);
}

static inline void attr_release(PlAttr *attr) {
    if (attr && UNLIKELY(attr->is_counted))
        counted_release(attr);
}

// Counted attributes that are held together, and released together. It starts as {0}.
typedef VEC(PlAttr *) HeldAttrs;

// The attribute may be null, or not counted.
void held_attrs_add(HeldAttrs *held, PlAttr *attr);
void held_attrs_release(HeldAttrs *held);

// For an attribute, or null, that a user's hook is given. It is held for good unless it is a large
// constant, as pleat.h promises.
void attr_show_to_hook(PlAttr *attr);

static inline uint32_t constants_mark(void) {
    return current_worker()->touched_constants.count;
}

void constants_drain_slow(uint32_t mark) COLD;

// Lets go of the counted attributes that this thread has touched since the mark, and frees those
// that nothing holds.
static inline void constants_drain(uint32_t mark) {
    if (UNLIKELY(constants_mark() > mark))
        constants_drain_slow(mark);
}
