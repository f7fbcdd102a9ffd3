// The command line.
#pragma once

#include "common.h"

typedef enum Flag {
    FLAG_OUTPUT,
    FLAG_PASS_PIPELINE,
    FLAG_EMIT_LLVM,
    FLAG_EMIT_BYTECODE,
    FLAG_NO_IMPLICIT_MODULE,
    FLAG_ALLOW_UNREGISTERED,
    FLAG_DIALECT_PLUGIN,
    FLAG_PASS_PLUGIN,
    FLAG_SPLIT_INPUT,
    FLAG_OUTPUT_MARKER,
    FLAG_VERIFY_DIAGNOSTICS,
    FLAG_VERIFY_EACH,
    FLAG_VERIFY_ROUNDTRIP,
    FLAG_EXPLAIN_FOLDS,
    FLAG_CHECK_FOLDS,
    FLAG_FOLD_LIMIT,
    FLAG_MAX_REWRITES,
    FLAG_PRINT_GENERIC,
    FLAG_PRINT_LOCAL_SCOPE,
    FLAG_PRINT_DEBUG_INFO,
    FLAG_ELIDE_ELEMENTS,
    FLAG_ELIDE_RESOURCES,
    FLAG_HEX_ELEMENTS,
    FLAG_PRINT_BEFORE,
    FLAG_PRINT_AFTER,
    FLAG_PRINT_BEFORE_ALL,
    FLAG_PRINT_AFTER_ALL,
    FLAG_PRINT_AFTER_CHANGE,
    FLAG_PRINT_AFTER_FAILURE,
    FLAG_PRINT_MODULE_SCOPE,
    FLAG_DUMP_PIPELINE,
    FLAG_STATISTICS,
    FLAG_TIMING,
    FLAG_DISABLE_THREADING,
    FLAG_THREADS,
    FLAG_SHOW_DIALECTS,
    FLAG_LIST_PASSES,
    FLAG_VERSION,
    FLAG_HELP,
    FLAG_COUNT,
} Flag;

typedef struct FlagValue {
    const char *text; // null if the flag was not given, or is a switch that has only a truth value
    uint64_t number;  // 0 or 1 for a switch
} FlagValue;

// A flag whose order counts: a plug-in, or one that is not in the table and so may name a pass.
typedef struct OrderedFlag {
    Flag flag; // FLAG_COUNT for a pass
    PlString name;
    const char *value; // or null
} OrderedFlag;

typedef struct Flags {
    const char *input;
    FlagValue values[FLAG_COUNT];
    OrderedFlag *ordered;
    size_t ordered_count;
} Flags;

// Returns false after an error.
bool flags_read(Flags *flags, char **arguments);
// For a name that is neither a flag nor a pass. If it is one of MLIR's flags, or looks like a flag,
// this says so and returns true.
bool flags_explain_unknown(PlContext *context, PlString name);
const char *flag_name(Flag flag);
// Null if the context has no such pass.
const PlPassDef *pass_named(PlContext *context, PlString name);
void flags_print_help(PlContext *context);
void flags_list_passes(PlContext *context);

static inline bool flag_is_on(const Flags *flags, Flag flag) {
    return flags->values[flag].number != 0;
}
