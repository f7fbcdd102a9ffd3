// Where the result goes.
//
// The text for a regular file is first written to a draft that has no name, so a run that fails or
// is killed leaves nothing behind, and the file may be the input. Then the draft is copied into the
// file itself, which keeps its links, its owner, and those who hold it open.
#pragma once

#include <stdio.h>

#include "common.h"

typedef struct Output {
    const char *name;
    int file;    // what is written to: the draft, if there is one
    int target;  // the regular file that is there already, or -1
    FILE *draft; // the stream for `file`, or null if that is no draft
    int error;   // the errno of the first write that failed
} Output;

// A null path, or "-", is standard output. Returns false after an error.
bool output_open(Output *output, const char *path);
// A PlWriteFn. Only a draft is buffered, since nobody reads it before the end.
bool output_write(const char *data, size_t length, void *output);
// Returns false if `keep` is false, or after an error.
bool output_close(Output *output, bool keep);
