#include "common.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <unistd.h>

FILE *messages;

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("pleat-opt: error: ", messages);
    vfprintf(messages, format, arguments);
    fputc('\n', messages);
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

bool list_has(const char *list, char separator, PlString item) {
    for (const char *end = NULL; list; list = *end ? end + 1 : NULL) {
        end = strchrnul(list, separator);
        if ((size_t)(end - list) == item.length && memcmp(list, item.data, item.length) == 0)
            return true;
    }
    return false;
}

// Files

bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool wait_until_ready(int file, short events) {
    return errno == EAGAIN && poll(&(struct pollfd){file, events}, 1, -1) > 0;
}

bool write_all(int file, const char *data, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file, data + done, length - done);
        if (count >= 0)
            done += (size_t)count;
        else if (!wait_until_ready(file, POLLOUT))
            return false;
    }
    return true;
}

// The C libraries disagree on how a stream's own function reports an error.
#ifdef __GLIBC__
enum { WRITE_FAILED = 0 };
#else
enum { WRITE_FAILED = -1 };
#endif

static ssize_t write_for_stream(void *file, const char *data, size_t length) {
    return write_all((int)(intptr_t)file, data, length) ? (ssize_t)length : WRITE_FAILED;
}

FILE *open_patient_stream(int file) {
    cookie_io_functions_t functions = {.write = write_for_stream};
    return or_exit(fopencookie((void *)(intptr_t)file, "w", functions));
}
