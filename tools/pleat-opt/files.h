// The input and the output.
#pragma once

#include "common.h"

// The text is followed by PL_SOURCE_PADDING zero bytes, and lasts until the program ends.
typedef struct Input {
    const char *name;
    PlString text;
    bool is_mapped;
} Input;

// A null path, or "-", is standard input. Returns false after an error.
bool input_open(Input *input, const char *path);

// A regular file is written under another name, and takes the place of the old one only when all
// has gone well. So it is never cut off, and may be the input.
typedef struct Output {
    FILE *stream;
    char *path;
    char *draft; // null if the stream goes straight to its place
    int error;   // the errno of the first write that failed
} Output;

// A null path, or "-", is standard output. Returns false after an error.
bool output_open(Output *output, const char *path);
// A PlWriteFn.
bool output_write(const char *data, size_t length, void *output);
// Returns false if `keep` is false, or after an error.
bool output_close(Output *output, bool keep);
