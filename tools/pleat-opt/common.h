// What the files of pleat-opt share.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "pleat/pleat.h"

// Prints "pleat-opt: error: ..." and returns false.
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
// These exit if memory runs out.
void *resize_array(void *items, size_t count, size_t item_size);
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
// A PlWriteFn for a FILE.
bool write_to_stream(const char *data, size_t length, void *stream);
