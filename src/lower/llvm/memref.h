// The parts of --finalize-memref-to-llvm.
#pragma once

#include "dialect/memref/ops.h"
#include "lower/llvm/descriptor.h"

extern const LlvmPatterns allocations_to_llvm, accesses_to_llvm, memref_casts_to_llvm,
    views_to_llvm;
