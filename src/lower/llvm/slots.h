// The stack slots that lowerings make up. An op that may run many times in one call of its function
// gets its slot in the entry block, so that the stack does not grow.
#pragma once

#include "lower/llvm/types.h"

// Where to build a slot that the op has no more need of once it has run.
PlBuilder slot_builder(const PlBuilder *builder, PlOp *op);

// An unranked memref points to a ranked descriptor, which must last as long as the memref is used.
// This is the conversion's survey, for the calls below.
void plan_descriptor_slots(PlOp *root, Ops ops);

// Room for the descriptor of a result that is an unranked memref. `type` is that descriptor's.
PlValue *build_descriptor_slot(PlBuilder *builder, PlValue *memref, PlType *type);

typedef struct DescriptorRoom {
    PlValue *address;
    PlValue *fits; // whether the descriptor fits there; null if it always does
} DescriptorRoom;

// The same for a descriptor of `size` bytes, whose rank is not known until the program runs.
DescriptorRoom build_descriptor_room(PlBuilder *builder, PlValue *memref, PlValue *size);
// Its address, or that of new stack memory if it does not fit.
PlValue *build_room_that_fits(PlBuilder *builder, PlValue *memref, PlValue *size);
