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

// Whether a list such as "a,b,c" has the item. A null list is empty.
bool list_has(const char *list, char separator, PlString item);

static inline PlString whole(const char *text) {
    return (PlString){text, strlen(text)};
}

static inline bool name_is(PlString name, const char *text) {
    return strlen(text) == name.length && memcmp(text, name.data, name.length) == 0;
}

// Files

// A null path, or "-".
bool is_standard_stream(const char *path);
// For a read or a write that has just failed. If that was only because the file does not block,
// waits for these events of `poll` and returns true.
bool wait_until_ready(int file, short events);
// A signal's handler may call this.
bool write_all(int file, const char *data, size_t length);
// A stream that writes with write_all. Closing it leaves the file open.
FILE *open_patient_stream(int file);

// Such a stream for standard error.
extern FILE *messages;
