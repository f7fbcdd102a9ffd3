// The verifier's cache. An op's shape is its name, its counts, its properties, its types and, where
// that matters, its parent's name. Few shapes make up most programs, and much of what is verified
// depends on the shape alone.
#pragma once

#include "ir/op.h"

enum { SOUND_SHAPE_BITS = 9, MOST_SHAPE_PARTS = 48 };

struct SoundShape {
    const OpInfo *info, *parent;
    uint32_t counts[4];
    size_t size;
    const void *parts[];
};

static inline const OpInfo *parent_in_shape(const PlOp *op) {
    return op->info->def->parent && op_parent(op) ? op_parent(op)->info : NULL;
}

// Where the op's shape is, or would go in the place of another.
static inline SoundShape **shape_slot(SoundShape **cache, PlOp *op) {
    uintptr_t key = (uintptr_t)op->info + op->operand_count;
    key += op->result_count > 0 ? 3 * (uintptr_t)op_type(op) : 0;
    key += op->operand_count > 0 ? 5 * (uintptr_t)op_operand_type(op, 0) : 0;
    for (uint32_t i = 0; i < op->info->property_count; i++)
        key += (uintptr_t)op->properties[i];
    key += 11 * (uintptr_t)parent_in_shape(op);
    return &cache[key * 0x9E3779B97F4A7C15U >> (64 - SOUND_SHAPE_BITS)];
}

static inline bool shape_is(const SoundShape *shape, PlOp *op) {
    if (!shape || shape->info != op->info || shape->parent != parent_in_shape(op) ||
        memcmp(shape->counts, &op->operand_count, sizeof shape->counts) != 0)
        return false;
    const void *const *part = shape->parts;
    bool is_same = true;
    for (uint32_t i = 0; i < op->info->property_count; i++)
        is_same &= *part++ == op->properties[i];
    for (uint32_t i = 0; i < op->operand_count; i++)
        is_same &= *part++ == op_operand_type(op, i);
    for (uint32_t i = 0; i < op->result_count; i++)
        is_same &= *part++ == op_result(op, i)->type;
    return is_same;
}

// A counted attribute is left out, since another may later have its address.
static inline void shape_store(SoundShape **slot, PlOp *op) {
    uint32_t property_count = op->info->property_count;
    size_t part_count = (size_t)property_count + op->operand_count + op->result_count;
    if (part_count > MOST_SHAPE_PARTS)
        return;
    if (*slot)
        memory_free(*slot, (*slot)->size);
    size_t size = sizeof(SoundShape) + part_count * sizeof(void *);
    SoundShape *shape = *slot = memory_allocate(size);
    shape->size = size;
    shape->info = op->info;
    shape->parent = parent_in_shape(op);
    memcpy(shape->counts, &op->operand_count, sizeof shape->counts);
    const void **part = shape->parts;
    for (uint32_t i = 0; i < property_count; i++) {
        *part++ = op->properties[i];
        if (op->properties[i] && op->properties[i]->is_counted)
            shape->info = NULL;
    }
    for (uint32_t i = 0; i < op->operand_count; i++)
        *part++ = op_operand_type(op, i);
    for (uint32_t i = 0; i < op->result_count; i++)
        *part++ = op_result(op, i)->type;
}
