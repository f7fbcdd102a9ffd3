// Slots and their uses: what mem2reg and sroa share. pleat/slots.h has the interfaces.
#pragma once

#include "dialect/dlti/layout.h"
#include "pleat/slots.h"

extern PlInterfaceKey slot_allocation_key, slot_user_key;
extern const Attachment llvm_slot_allocations[], llvm_slot_users[];
extern const Attachment memref_slot_allocations[], memref_slot_users[];

// The sizes that the slots of one region go by. All of it is in scratch memory.
typedef struct Measures {
    DataLayout layout;
    Map shapes; // what the llvm dialect's methods have worked out about each type
} Measures;

typedef LIST(PlSlotUse) SlotUses;

typedef struct Slot {
    PlSlot shown; // to the methods; Pleat's own get back from it to the whole
    const PlSlotAllocation *methods;
    Measures *measures;
    SlotUses uses; // each comes after the view that it uses
} Slot;

static inline Measures *measures_of(const PlSlot *slot) {
    return ((const Slot *)slot)->measures;
}

static inline bool is_access(const PlSlotUse *use) {
    return use->role == PL_SLOT_READ || use->role == PL_SLOT_WRITE || use->role == PL_SLOT_UPDATE;
}

// Calls `work` for each region in `root` that has slots, with their allocations.
bool for_each_region_with_slots(PlOp *root, bool (*work)(PlRegion *region, Ops allocations));

Slot slot_of(PlOp *allocation, Measures *measures);
// Fills in the uses. Gives an op through which the slot escapes, or null.
PlOp *slot_find_uses(Slot *slot);

// These call the methods, and give false after an error if one gives a value of the wrong type.
// `wanted` is the right type, or null if no value is wanted.
bool slot_promote(const Slot *slot, const PlSlotUse *use, PlBuilder builder, PlValue *content,
                  PlType *wanted, PlValue **result);
bool slot_redirect(const Slot *slot, const PlSlotUse *use, const PlSlotPart *part,
                   PlValue *address);
// Null after an error.
PlValue *slot_build_initial(const Slot *slot);
PlValue *slot_build_part(const Slot *slot, const PlSlotPart *part);

// Tells the marks that the slot goes.
bool slot_drop_marks(const Slot *slot);
// The ops of its uses and its allocation, each once, and after all that use its results.
Ops slot_ops(const Slot *slot);
