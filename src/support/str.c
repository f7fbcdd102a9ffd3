#include "support/str.h"

#include <stdio.h>

enum { LONGEST_COMPARED_NAME = 128 };

int str_compare(Str a, Str b) {
    size_t common = MIN(a.length, b.length);
    int order = common > 0 ? memcmp(a.data, b.data, common) : 0;
    return order != 0 ? order : COMPARE(a.length, b.length);
}

Str str_before(Str string, char separator) {
    const char *found = string.length > 0 ? memchr(string.data, separator, string.length) : NULL;
    return found ? str_between(string.data, found) : string;
}

Str str_keep(Str string) {
    char *copy = memory_allocate(string.length + 1);
    array_move(copy, string.data, string.length);
    copy[string.length] = '\0';
    return (Str){copy, string.length};
}

const char *str_terminate(Str string) {
    char *copy = scratch_allocate(string.length + 1);
    array_move(copy, string.data, string.length);
    copy[string.length] = '\0';
    return copy;
}

const char *str_format_list(const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0)
        return format;
    char *text = scratch_allocate((size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *str_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_format_list(format, arguments);
    va_end(arguments);
    return text;
}

static size_t edit_distance(Str a, Str b) {
    size_t row[LONGEST_COMPARED_NAME + 1];
    for (size_t j = 0; j <= b.length; j++)
        row[j] = j;
    for (size_t i = 0; i < a.length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b.length; j++) {
            size_t replaced = diagonal + (a.data[i] != b.data[j]);
            diagonal = row[j + 1];
            row[j + 1] = MIN(replaced, MIN(row[j], row[j + 1]) + 1);
        }
    }
    return row[b.length];
}

void nearest_offer(Nearest *nearest, const char *candidate) {
    if (nearest->wrong.length > LONGEST_COMPARED_NAME)
        return;
    size_t distance = edit_distance(str(candidate), nearest->wrong);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

const char *nearest_hint(const Nearest *nearest) {
    return nearest->best ? str_format("; did you mean '%s'?", nearest->best) : "";
}

uint32_t str_find_item(Str list, char separator, Str item) {
    for (uint32_t index = 0;; index++) {
        Str first = str_before(list, separator);
        if (str_equal(first, item))
            return index;
        if (first.length == list.length)
            return NOT_FOUND;
        list = str_drop(list, first.length + 1);
    }
}
