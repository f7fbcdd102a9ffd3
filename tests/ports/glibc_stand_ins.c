// What Debian's cmocka, GMP and MPFR ask of glibc and musl lacks. Pleat needs none of it.
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// Each has a name of its own in C, and glibc's in the object file.
#define STAND_IN(symbol, declaration)                                   \
    __attribute__((visibility("default"))) declaration __asm__(symbol); \
    declaration

#define RETURN_WITH_ARGUMENTS(call) \
    va_list arguments;              \
    va_start(arguments, format);    \
    int count = call;               \
    va_end(arguments);              \
    return count

STAND_IN("__printf_chk", int print(int flag, const char *format, ...)) {
    RETURN_WITH_ARGUMENTS(vprintf(format, arguments));
}

STAND_IN("__fprintf_chk", int print_to_file(FILE *file, int flag, const char *format, ...)) {
    RETURN_WITH_ARGUMENTS(vfprintf(file, format, arguments));
}

STAND_IN("__sprintf_chk",
         int print_all(char *out, int flag, size_t room, const char *format, ...)) {
    RETURN_WITH_ARGUMENTS(vsprintf(out, format, arguments));
}

STAND_IN("__snprintf_chk",
         int print_part(char *out, size_t size, int flag, size_t room, const char *format, ...)) {
    RETURN_WITH_ARGUMENTS(vsnprintf(out, size, format, arguments));
}

STAND_IN("__vsprintf_chk", int print_all_of(char *out, int flag, size_t room, const char *format,
                                            va_list arguments)) {
    return vsprintf(out, format, arguments);
}

STAND_IN("__vsnprintf_chk", int print_part_of(char *out, size_t size, int flag, size_t room,
                                              const char *format, va_list arguments)) {
    return vsnprintf(out, size, format, arguments);
}

STAND_IN("__longjmp_chk", void jump(sigjmp_buf place, int value)) {
    siglongjmp(place, value);
}

// No test prints to an obstack.

STAND_IN("_obstack_newchunk", void grow_obstack(void)) {
    abort();
}

STAND_IN("obstack_vprintf", void print_to_obstack(void)) {
    abort();
}
