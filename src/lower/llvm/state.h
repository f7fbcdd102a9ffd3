// One conversion to the llvm dialect: of a whole op, or of a partition of a module's symbols.
#pragma once

#include "lower/llvm/lowering.h"

typedef struct LlvmLowering {
    LlvmOptions options;
    LlvmParts parts;
    DataLayout layout;
    bool has_inner_targets; // modules with a data layout of their own are lowered apart
    Map descriptor_slots;   // see slots.h
    uint32_t next_suffix;   // for the names of strings

    // For a partition: the module of its own that it is converted in, and the one that it came
    // from.
    PlOp *partition, *module;
    // The name of each symbol that patterns added to the partition -> the name that they asked for.
    Map added_symbols;
} LlvmLowering;

// If not, it fails only on errors in the input, and need not be rolled back as a whole.
static inline bool may_refuse_ops(const LlvmLowering *lowering) {
    return lowering->options.illegal_dialect || lowering->parts.foreign.count > 0;
}

bool apply_llvm_lowering(LlvmLowering *lowering, PlOp *root);

// Whether the root is a module whose symbols can be converted apart, and is worth dividing.
bool can_lower_in_partitions(const LlvmLowering *lowering, PlOp *root);
// Gives the same result as apply_llvm_lowering, on all threads.
bool lower_in_partitions(LlvmLowering *lowering, PlOp *module);

// `wanted`, or that with a suffix, so that it is no name in the table or in the lowering's module.
PlAttr *unused_symbol_name(LlvmLowering *lowering, PlOp *table, PlAttr *wanted);
