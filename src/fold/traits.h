// The fold traits that an op gets by a bit in its `traits`.
#pragma once

#include "fold/fold.h"

typedef struct BuiltinTrait {
    uint32_t bit;
    const PlFoldHook *hook;
} BuiltinTrait;

// In the order in which they are asked. The last has no hook.
extern const BuiltinTrait builtin_fold_traits[];
