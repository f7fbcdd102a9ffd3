// Stack memory. It lasts until the nearest allocation scope around its op ends, so a change that
// takes a scope away, or that makes up a slot, can make the stack grow with each trip of a loop.
#pragma once

#include "ir/op.h"

// The ops that allocate stack memory which is still there when the region ends, in scratch memory.
Ops region_stack_allocations(PlRegion *region);
bool region_allocates_stack(PlRegion *region);

// Whether memory that is allocated where the op stands may be allocated again before it is freed.
bool stack_may_grow_at(const PlOp *op);

// Whether the op allocates a fixed amount, of which one instance at most is live on a thread.
bool is_fixed_stack_slot(const PlOp *op);

// The entry block at whose start one slot can serve every run of `user`: that of the function, or
// of the innermost op around it that is not sequential, such as a parallel loop. Null if nothing
// would free a slot there. What one run leaves in the slot is lost in the next.
PlBlock *stack_slot_home(const PlOp *user);

// These are for the allocations of a body that frees them, and whose ops are to stand in the place
// of `place`, where nothing does. The first says whether the stack can stay bounded. The second
// sees to that, by moving the allocations, or the copies of them that take that place, to their
// home.
bool stack_can_hold(Ops allocations, const PlOp *place);
void stack_absorb(Ops allocations, const PlOp *place);

// Both, for an allocation scope that is about to be replaced with the ops of its first region. If
// it gives false, nothing has changed, and the scope has to stay.
bool stack_dissolve_scope(PlOp *scope);
