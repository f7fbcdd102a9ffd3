// What the llvm dialect's methods for slots share. Offsets count bytes.
#pragma once

#include "dialect/llvm/ops.h"
#include "transform/promote/slot.h"

typedef struct Shape {
    TypeLayout layout;
    Ints offsets;     // of a struct's members
    bool has_padding; // bits that a copy of the memory keeps, and a value of the type does not
} Shape;

// Null if the type has no fixed size.
const Shape *shape_of(const PlSlot *slot, PlType *type);

// The alignment that an address keeps at an offset.
static inline int64_t alignment_at(int64_t alignment, int64_t offset) {
    return offset == 0 ? alignment : MIN(alignment, offset & -offset);
}

// The address that many bytes further on.
PlValue *build_byte_offset(PlBuilder *builder, PlValue *address, int64_t offset);
// The same for a use, within the slot of a part.
PlValue *build_address_in_part(PlBuilder *builder, const PlSlotUse *use, const PlSlotPart *part,
                               PlValue *address);

// A slot's content as the bytes of a value of another type, which starts where the slot does.

bool content_can_hold(const PlSlot *slot, PlType *type);
PlValue *build_read_as(PlBuilder *builder, const PlSlot *slot, PlValue *content, PlType *type);
// `content` is null if the value is as large.
PlValue *build_write_of(PlBuilder *builder, const PlSlot *slot, PlValue *content, PlValue *value);

extern const PlSlotUser llvm_fill_user, llvm_copy_user, llvm_declare_user, llvm_debug_value_user;
