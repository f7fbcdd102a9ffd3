// Running a conversion to the llvm dialect. Each dialect's part of it is one LlvmPatterns.
#pragma once

#include "convert/conversion.h"
#include "dialect/dlti/layout.h"
#include "dialect/llvm/ops.h"
#include "pass/pass.h"

typedef struct LlvmOptions {
    uint32_t index_width; // 0 takes it from the data layout
    bool use_bare_pointers;
    bool use_aligned_alloc;
    bool use_generic_functions;
    bool folds_casts; // unrealized casts in the input are not taken as legal
    // Names for conversion_mark. Each may be null, and the list ends with null.
    const char *const *legal_dialects;
    const char *illegal_dialect;
    const void *dialect_options; // for the patterns of the pass that sets it
} LlvmOptions;

// An op that becomes one llvm op with the same operands: see one_to_one.h.
typedef struct OneToOne {
    const PlOpDef *from, *to;
} OneToOne;

typedef struct LlvmPatterns {
    const OneToOne *rows;                    // ends with an empty row; may be null
    const PlPattern *const *patterns;        // these see converted operands
    const PlPattern *const *plain;           // these know nothing of types; may be null
    const struct LlvmPatterns *const *parts; // those of other files; may be null
} LlvmPatterns;

#define ONE_TO_ONE(...) ((const OneToOne[]){__VA_ARGS__, {0}})

extern const LlvmPatterns arith_to_llvm, cf_to_llvm, complex_to_llvm, func_to_llvm, index_to_llvm;
extern const LlvmPatterns math_to_llvm, memref_to_llvm, ub_to_llvm, vector_to_llvm;

// A partial conversion of what is inside `root`, with LLVM's types and the llvm dialect as legal.
bool lower_to_llvm(PlOp *root, LlvmOptions options, const LlvmPatterns *patterns);

// The same for several dialects at once, Pleat's and its users'.
typedef struct LlvmParts {
    LIST(const LlvmPatterns *) own;
    LIST(const PlLlvmLowering *) foreign;
} LlvmParts;

bool lower_parts_to_llvm(PlOp *root, LlvmOptions options, LlvmParts parts);
// Those of the dialects that have commas between their names, or of all for no names. An error
// starts with `asker`.
bool find_llvm_parts(Str names, const char *asker, PlLocation location, LlvmParts *parts);
// For a conversion that a user sets up and applies.
bool conversion_add_llvm_parts(PlConversion *conversion, LlvmParts parts);

// In a pattern: the options, with the index width filled in.
const LlvmOptions *llvm_options(void);

// In a pattern: the data layout of the module.
const DataLayout *llvm_layout(void);

// A pattern for the op of this name: `LOWERING(lower_dim, "memref.dim") { ... }`.
#define LOWERING(rule, op) PATTERN_WITH(rule, .root = op)
// One of several patterns that share a function.
#define LOWERING_WITH(op, function, data) \
    (&(const PlPattern){                  \
        .name = #function, .root = op, .rewrite = function, .user_data = (void *)(data)})

// Declines unless the types of the op's results can all be converted.
bool results_are_convertible(PlOp *op);

// A pass's first option, and the options that it stands for.
LlvmOptions options_with_index_width(const PlPass *pass);

#define INDEX_BITWIDTH_OPTION \
    {"index-bitwidth", "The width of `index`; 0 takes it from the data layout.", "int", "0"}
