// Writing a pass. A pass is a constant PlPassDef, listed in api/builtins.c.
#pragma once

#include "ir/op.h"

typedef struct OptionValue {
    Str text;       // zero-terminated, without the braces or quotes around it
    int64_t number; // an int, a bool, or the index of a choice
} OptionValue;

// A pass with values for its options, as it stands in a pipeline.
struct PlPass {
    const PlPassDef *def;
    OptionValue *options; // in the order of the definition's
};

#define PASS_OPTIONS(...) ((const PlPassOption[]){__VA_ARGS__, {0}})

static inline int64_t pass_number(const PlPass *pass, uint32_t option) {
    return pass->options[option].number;
}

static inline Str pass_text(const PlPass *pass, uint32_t option) {
    return pass->options[option].text;
}

uint32_t pass_option_count(const PlPassDef *def);
// Its index, or NOT_FOUND.
uint32_t pass_option_named(const PlPassDef *def, Str name);
// Reports an error, and returns false, if the text is no value of the option's kind.
bool pass_option_read(const PlPassDef *def, uint32_t index, Str text, OptionValue *value);

// Reports an error, and returns false, if the name is taken or an option is wrong.
bool pass_register(const PlPassDef *def);
// Null if there is none.
const PlPassDef *pass_def_named(Str name);

typedef LIST(const PlPassDef *) PassDefs;
PassDefs registered_passes(void);
// Takes their names and options on trust, so that it costs a context next to nothing.
void add_built_in_passes(PassDefs defs);
bool pass_is_built_in(const PlPassDef *def);

// Tells the pipeline that running the pass again would change nothing. It comes last in the pass,
// and is needless if this run has changed nothing.
static inline void pass_note_settled(void) {
    current_worker()->pass_has_settled = true;
}
