// The interfaces of `mem2reg` and `sroa`. A slot is memory that one op allocates, and whose address
// is that op's result. Offsets and sizes are in any unit that the slot and its users agree on:
// bytes for an !llvm.ptr, and elements for a memref.
#ifndef PLEAT_SLOTS_H
#define PLEAT_SLOTS_H

#include "pleat/base.h"

/// A slot. Only the passes make one.
typedef struct PlSlot {
    PlOp *allocation;
    /// The type of the value that can take its place, or null.
    PlType *content;
} PlSlot;

/// A piece of a slot that can become a slot of its own.
typedef struct PlSlotPart {
    PlType *type;
    int64_t offset, size;
    /// Its position among the members, or -1 for padding, which only a divisible use may touch.
    int64_t index;
} PlSlotPart;

/// Its methods are a PlSlotAllocation. The op has one result.
#define PL_SLOT_ALLOCATION "pleat.slot_allocation"

/// `mem2reg` needs the first two methods, and `sroa` the last two.
typedef struct PlSlotAllocation {
    /// Gives the slot's `content`.
    PlType *(*content)(PlOp *op);
    /// Builds what the slot holds before it is written, as the result of one op.
    PlValue *(*build_initial)(PlBuilder *builder, const PlSlot *slot);
    /// Finds the part that has this offset. False if it is past the end, or the slot has no parts.
    bool (*part_at)(const PlSlot *slot, int64_t offset, PlSlotPart *part);
    /// Builds the slot for a part, and gives its address.
    PlValue *(*build_part)(PlBuilder *builder, const PlSlot *slot, const PlSlotPart *part);
} PlSlotAllocation;

/// What an op does with an address in a slot.
typedef enum PlSlotRole {
    /// Anything else. The slot stays as it is.
    PL_SLOT_ESCAPE,
    /// The op has at most one result.
    PL_SLOT_READ,
    PL_SLOT_WRITE,
    /// A write that needs the old content, since it leaves some of it.
    PL_SLOT_UPDATE,
    /// Its only result is the address at `offset`. It goes with the slot.
    PL_SLOT_VIEW,
    /// It says something of the memory, such as that its life starts. It goes with the slot.
    PL_SLOT_MARK,
    /// It tells a debugger of the slot's content, wherever that is written.
    PL_SLOT_WATCH,
} PlSlotRole;

/// One operand that is an address in a slot.
typedef struct PlSlotUse {
    PlOp *op;
    uint32_t operand;
    /// Of the address, from the start of the slot. `describe` adds to it what the op adds.
    int64_t offset;

    // `describe` sets the rest, which starts as zero.

    PlSlotRole role;
    /// Of what is read or written.
    int64_t size;
    /// Whether `promote` can do this read or write on the slot's content.
    bool fits_content;
    /// Whether `redirect` can do a share of this read or write, so that it may span several parts.
    bool is_divisible;
} PlSlotUse;

/// Its methods are a PlSlotUser.
#define PL_SLOT_USER "pleat.slot_user"

/// The methods only build. The pass then replaces the op's result, and erases the op.
typedef struct PlSlotUser {
    void (*describe)(const PlSlot *slot, PlSlotUse *use);
    /// For a read: gives what replaces the op's result, if it has one. For a write, where `content`
    /// is null, or an update: gives the new content. For a watch it is called at each new content.
    /// For a mark, in either pass, it is called once with none.
    PlValue *(*promote)(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                        PlValue *content);
    /// Builds an op that does the same with the part at `address`, and gives what replaces the
    /// result, if there is one. A divisible use and a watch get a call for each part that is kept.
    PlValue *(*redirect)(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                         const PlSlotPart *part, PlValue *address);
} PlSlotUser;

#endif
