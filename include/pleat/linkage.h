// What a function's linkage and calling convention hide from the passes.
#ifndef PLEAT_LINKAGE_H
#define PLEAT_LINKAGE_H

#include "pleat/interface.h"

/// An interface of a dialect. Each dialect that has it is asked about every symbol, since it may
/// have put attributes on another dialect's op.
#define PL_LINKAGE "pleat.linkage"

/// The methods of PL_LINKAGE. Either may be null.
typedef struct PlLinkage {
    /// Whether the linker may choose another definition, so that this one's body or value says
    /// nothing about its uses.
    bool (*may_be_replaced)(PlOp *symbol);
    /// Whether calling the function does more than run its body, as copying an argument does. It is
    /// then not inlined.
    bool (*needs_call)(PlOp *function);
} PlLinkage;

#endif
