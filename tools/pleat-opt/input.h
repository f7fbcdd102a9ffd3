// The text or the bytecode that is read.
#pragma once

#include <sys/stat.h>

#include "common.h"

// The text is followed by PL_SOURCE_PADDING zero bytes, and lasts until the program ends.
typedef struct Input {
    const char *name;
    PlString text;
    bool is_mapped;
    bool is_bytecode; // so it has no lines, no comments and no parts
    int file;
    struct stat status; // from before it was read
} Input;

// A null path, or "-", is standard input. Returns false after an error.
bool input_open(Input *input, const char *path);
// A mapped file is read again while the output is written. Returns false, after an error, if it has
// been written to since it was opened.
bool input_check_unchanged(const Input *input);
