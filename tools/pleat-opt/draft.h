// A file with no name, which holds the output until it is complete.
#pragma once

#include <sys/types.h>

#include "common.h"

enum { NEW_FILE_MODE = 0666 };

// Opens a draft of the file at `path`. Returns -1, and sets errno, if its folder is missing.
int draft_open(const char *path);
// Makes the draft a new file, without a copy. Returns false where that cannot be done.
bool draft_give_name(int draft, const char *path);
// Writes up to `size` bytes, from `*start` in the draft, and moves `*start` past them.
bool draft_copy_some(int draft, int file, off_t *start, size_t size);
