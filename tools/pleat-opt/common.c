#include "common.h"

#include <stdarg.h>

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("pleat-opt: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

static void *or_exit(void *memory) {
    if (!memory) {
        complain("out of memory");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *resize_array(void *items, size_t count, size_t item_size) {
    return or_exit(reallocarray(items, count, item_size));
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_exit(length < 0 ? NULL : text);
}

bool write_to_stream(const char *data, size_t length, void *stream) {
    return fwrite(data, 1, length, stream) == length;
}
