#include "support/buffer.h"

#include "support/checked.h"

enum { FIRST_SIZE = 256, STREAM_SIZE = 128 << 10, LONGEST_DECIMAL = 20 };

static size_t capacity_of(const Buffer *buffer) {
    return (size_t)(buffer->end - buffer->start);
}

static void hand_on(Buffer *buffer, Str text) {
    buffer->handed_on += text.length;
    if (!buffer->failed && text.length > 0)
        buffer->failed = !buffer->write(text.data, text.length, buffer->user_data);
}

bool buffer_flush(Buffer *buffer) {
    hand_on(buffer, buffer_text(buffer));
    buffer->next = buffer->start;
    return !buffer->failed;
}

void buffer_make_room(Buffer *buffer, size_t size) {
    if (buffer->write && capacity_of(buffer) >= STREAM_SIZE)
        buffer_flush(buffer);
    size_t length = buffer_text(buffer).length;
    if (length + size <= capacity_of(buffer))
        return;
    size_t capacity = MAX(MAX(capacity_of(buffer) * 2, length + size), FIRST_SIZE);
    buffer->start = memory_resize(buffer->start, capacity_of(buffer), capacity);
    buffer->next = buffer->start + length;
    buffer->end = buffer->start + capacity;
}

void buffer_add_long(Buffer *buffer, Str text) {
    if (buffer->write && text.length >= STREAM_SIZE) {
        buffer_flush(buffer);
        hand_on(buffer, text);
    } else if (text.length > 0) {
        memcpy(buffer_reserve(buffer, text.length), text.data, text.length);
        buffer->next += text.length;
    }
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->start, capacity_of(buffer));
    buffer->start = buffer->next = buffer->end = NULL;
}

Str buffer_finish(Buffer *buffer) {
    Str text = buffer_text(buffer);
    text.data = str_terminate(text);
    buffer_free(buffer);
    return text;
}

static uint32_t count_digits(uint64_t number) {
    uint32_t count = 1;
    for (uint64_t limit = 10; count < LONGEST_DECIMAL && number >= limit; limit *= 10)
        count++;
    return count;
}

void buffer_add_unsigned(Buffer *buffer, uint64_t number) {
    char *digit = buffer_reserve(buffer, LONGEST_DECIMAL) + count_digits(number);
    buffer->next = digit;
    for (; number >= 10; number /= 10)
        *--digit = (char)('0' + number % 10);
    *--digit = (char)('0' + number);
}

void buffer_add_signed(Buffer *buffer, int64_t number) {
    if (number < 0)
        buffer_add_char(buffer, '-');
    buffer_add_unsigned(buffer, magnitude_of(number));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_add(buffer, str_format_list(format, arguments));
    va_end(arguments);
}
