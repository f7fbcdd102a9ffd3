// The interfaces of `mem2reg` and `sroa`. A slot is memory that one op allocates, and that op's
// result is its address. Offsets and sizes may be in any unit that the slot and its users agree on:
// Pleat uses bytes for an !llvm.ptr, and elements for a memref.
#ifndef PLEAT_SLOTS_H
#define PLEAT_SLOTS_H

#include "pleat/base.h"

/// A slot. Only the passes create these.
typedef struct PlSlot {
    PlOp *allocation;
    /// The type of the value that can replace the slot, or null if there is none.
    PlType *content;
} PlSlot;

/// A piece of a slot that can become a slot of its own.
typedef struct PlSlotPart {
    PlType *type;
    int64_t offset, size;
    /// The part's index among the members, or -1 for padding. Only a use with `is_divisible` may
    /// touch padding.
    int64_t index;
} PlSlotPart;

/// The interface of an op that allocates a slot. The op must have one result. Its methods are a
/// PlSlotAllocation.
#define PL_SLOT_ALLOCATION "pleat.slot_allocation"

/// `mem2reg` needs the first two methods, and `sroa` the last two.
typedef struct PlSlotAllocation {
    /// Returns the slot's `content` type.
    PlType *(*content)(PlOp *op);
    /// Builds one op whose result is the slot's content before the first write, and returns that
    /// result.
    PlValue *(*build_initial)(PlBuilder *builder, const PlSlot *slot);
    /// Finds the part that contains this offset. Returns false if the offset is past the end, or if
    /// the slot has no parts.
    bool (*part_at)(const PlSlot *slot, int64_t offset, PlSlotPart *part);
    /// Builds a new slot for one part, and returns its address.
    PlValue *(*build_part)(PlBuilder *builder, const PlSlot *slot, const PlSlotPart *part);
} PlSlotAllocation;

/// What an op does with an address in a slot.
typedef enum PlSlotRole {
    /// The use is none of those below, so the slot is left as it is.
    PL_SLOT_ESCAPE,
    /// The op reads the slot. It must have at most one result.
    PL_SLOT_READ,
    /// The op overwrites the slot's content.
    PL_SLOT_WRITE,
    /// The op overwrites only some of the content, so the new content depends on the old.
    PL_SLOT_UPDATE,
    /// The op's only result is the address at `offset` in the slot. The op is erased with the slot.
    PL_SLOT_VIEW,
    /// The op only annotates the memory, as a lifetime marker does. It is erased with the slot.
    PL_SLOT_MARK,
    /// The op describes the slot's content to a debugger, so it must follow every write.
    PL_SLOT_WATCH,
} PlSlotRole;

/// One operand that is an address in a slot.
typedef struct PlSlotUse {
    PlOp *op;
    uint32_t operand;
    /// The offset of the address from the start of the slot. `describe` adds any offset that the op
    /// itself applies.
    int64_t offset;

    // `describe` sets the fields below, which start as zero.

    PlSlotRole role;
    /// The size of what is read or written.
    int64_t size;
    /// Whether `promote` can express this read or write in terms of the slot's content.
    bool fits_content;
    /// Whether `redirect` can perform just the piece of this read or write that falls in one part.
    /// If so, the access may span several parts.
    bool is_divisible;
} PlSlotUse;

/// The interface of an op that takes an address in a slot. Its methods are a PlSlotUser.
#define PL_SLOT_USER "pleat.slot_user"

/// The methods only build new ops. The pass then replaces the op's result and erases the op.
typedef struct PlSlotUser {
    /// Says what the op does with the address, by filling in `use`.
    void (*describe)(const PlSlot *slot, PlSlotUse *use);
    /// Builds the equivalent of the use on the value `content`, for `mem2reg`. For a read, it
    /// returns the replacement for the op's result, if the op has one. For a write or an update, it
    /// returns the new content; a write receives null as `content`. For a watch, it is called each
    /// time that the content changes. For a mark, both passes call it once, with null as `content`.
    PlValue *(*promote)(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                        PlValue *content);
    /// Builds an op that performs the same access on the part at `address`, for `sroa`. Returns the
    /// replacement for the op's result, if the op has one. For a divisible use or a watch, it is
    /// called once for each part that is kept.
    PlValue *(*redirect)(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                         const PlSlotPart *part, PlValue *address);
} PlSlotUser;

#endif
