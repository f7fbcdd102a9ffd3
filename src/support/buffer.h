// A text buffer in lasting memory. It starts as {0} and grows, or, given a `write` function, hands
// its text on whenever it is full.
#pragma once

#include "support/str.h"

typedef struct Buffer {
    char *next, *end, *start;
    PlWriteFn write;
    void *user_data;
    size_t handed_on; // bytes, so far
    bool failed;      // `write` has refused; the rest is dropped
} Buffer;

void buffer_make_room(Buffer *buffer, size_t size);
void buffer_add_long(Buffer *buffer, Str text);
// Hands on what is left. Returns false if `write` has ever refused.
bool buffer_flush(Buffer *buffer);
void buffer_free(Buffer *buffer);
// Moves the text to scratch memory, zero-terminated, and frees the buffer.
Str buffer_finish(Buffer *buffer);

// Room for `size` bytes at buffer->next. The caller writes them and moves `next` on.
static inline char *buffer_reserve(Buffer *buffer, size_t size) {
    if (UNLIKELY(size > (size_t)(buffer->end - buffer->next)))
        buffer_make_room(buffer, size);
    return buffer->next;
}

static inline Str buffer_text(const Buffer *buffer) {
    return str_between(buffer->start, buffer->next);
}

static inline void buffer_add_char(Buffer *buffer, char c) {
    *buffer_reserve(buffer, 1) = c;
    buffer->next++;
}

static inline void buffer_add_str(Buffer *buffer, Str text) {
    if (UNLIKELY(text.length >= (size_t)(buffer->end - buffer->next))) {
        buffer_add_long(buffer, text);
    } else if (text.length > 0) {
        memcpy(buffer->next, text.data, text.length);
        buffer->next += text.length;
    }
}

static inline void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_str(buffer, str(text));
}

void buffer_add_unsigned(Buffer *buffer, uint64_t number);
void buffer_add_signed(Buffer *buffer, int64_t number);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
