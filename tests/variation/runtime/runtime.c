// What compiled programs call: vector.print's functions, which here print bits, and memref.copy's.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

static void print_bits(const void *number, size_t size) {
    uint64_t bits = 0;
    memcpy(&bits, number, size);
    printf("=%" PRIx64 "\n", bits);
    fflush(stdout);
}

#define PRINTER(name, Number)               \
    EXPORTED void name(Number number);      \
    void name(Number number) {              \
        print_bits(&number, sizeof number); \
    }

// NOLINTBEGIN(readability-identifier-naming): the lowerings choose these names.
PRINTER(printI64, int64_t)
PRINTER(printU64, uint64_t)
PRINTER(printF16, uint16_t)
PRINTER(printBF16, uint16_t)
PRINTER(printF32, float)
PRINTER(printF64, double)

EXPORTED void printApFloat(int32_t format, uint64_t bits);

void printApFloat(int32_t format, uint64_t bits) {
    print_bits(&bits, sizeof bits);
}

// LLVM rounds to bf16 by a call that an older libgcc lacks. The bits go back in a float's register.
EXPORTED float round_to_bf16(float number) __asm__("__truncsfbf2");

float round_to_bf16(float number) {
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    bits = isnan(number) ? 0x7FC0 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
    memcpy(&number, &bits, sizeof bits);
    return number;
}

EXPORTED float round_double_to_bf16(double number) __asm__("__truncdfbf2");

// The float's last bit stands for all that are lost, so that the number is rounded only once.
float round_double_to_bf16(double number) {
    float narrow = (float)number;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    if (!isnan(number) && narrow != number)
        bits = (bits - (fabsf(narrow) > fabs(number))) | 1;
    memcpy(&narrow, &bits, sizeof bits);
    return round_to_bf16(narrow);
}

#define SILENT(name)          \
    EXPORTED void name(void); \
    void name(void) {         \
    }

SILENT(printOpen)
SILENT(printClose)
SILENT(printComma)
SILENT(printNewline)
SILENT(printString)

typedef struct Unranked {
    int64_t rank;
    struct {
        char *allocated, *aligned;
        int64_t offset, sizes_and_strides[];
    } *ranked;
} Unranked;

static char *element_at(const Unranked *memref, int64_t number, int64_t size) {
    const int64_t *sizes = memref->ranked->sizes_and_strides, *strides = sizes + memref->rank;
    int64_t place = memref->ranked->offset;
    for (int64_t dim = memref->rank; dim-- > 0; number /= sizes[dim])
        place += number % sizes[dim] * strides[dim];
    return memref->ranked->aligned + place * size;
}

EXPORTED void memrefCopy(int64_t size, const Unranked *source, const Unranked *target);

void memrefCopy(int64_t size, const Unranked *source, const Unranked *target) {
    int64_t count = 1;
    for (int64_t dim = 0; dim < source->rank; dim++)
        count *= source->ranked->sizes_and_strides[dim];
    for (int64_t i = 0; i < count; i++)
        memmove(element_at(target, i, size), element_at(source, i, size), (size_t)size);
}
// NOLINTEND(readability-identifier-naming)

EXPORTED void mark_trip(void);

// It tells when the stack has been deeper at the end of three trips in a row.
void mark_trip(void) {
    static uintptr_t last;
    static int deepenings;
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    deepenings = here < last ? deepenings + 1 : 0;
    last = here;
    if (deepenings == 3)
        puts("deeper");
}
