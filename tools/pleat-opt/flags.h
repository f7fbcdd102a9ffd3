// The command line.
#pragma once

#include "common.h"

typedef enum Flag {
    FLAG_OUTPUT,
    FLAG_PASS_PIPELINE,
    FLAG_EMIT_LLVM,
    FLAG_ALLOW_UNREGISTERED,
    FLAG_DIALECT_PLUGIN,
    FLAG_PASS_PLUGIN,
    FLAG_SPLIT_INPUT,
    FLAG_VERIFY_DIAGNOSTICS,
    FLAG_VERIFY_EACH,
    FLAG_EXPLAIN_FOLDS,
    FLAG_CHECK_FOLDS,
    FLAG_FOLD_LIMIT,
    FLAG_PRINT_GENERIC,
    FLAG_PRINT_LOCAL_SCOPE,
    FLAG_PRINT_DEBUG_INFO,
    FLAG_ELIDE_ELEMENTS,
    FLAG_PRINT_BEFORE_ALL,
    FLAG_PRINT_AFTER_ALL,
    FLAG_PRINT_AFTER_CHANGE,
    FLAG_TIMING,
    FLAG_DISABLE_THREADING,
    FLAG_THREADS,
    FLAG_SHOW_DIALECTS,
    FLAG_VERSION,
    FLAG_HELP,
    FLAG_COUNT,
} Flag;

typedef struct FlagValue {
    const char *text; // null if the flag was not given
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
// Says which known flag or pass is nearest, and returns false.
bool flags_report_unknown(PlContext *context, PlString name);
void flags_print_help(PlContext *context);

static inline bool flag_is_on(const Flags *flags, Flag flag) {
    return flags->values[flag].number != 0;
}

static inline bool name_is(PlString name, const char *text) {
    return strlen(text) == name.length && memcmp(text, name.data, name.length) == 0;
}
