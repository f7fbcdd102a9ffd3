// What the fuzz targets share. A broken promise ends the process, which libFuzzer then reports.
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "pleat/pleat.h"

// The names are libFuzzer's.
// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
// NOLINTEND(readability-identifier-naming)

// What a target returns. Only the target for the parser learns anything from bad input.
enum { KEEP_INPUT = 0, DROP_INPUT = -1 };

typedef struct Harness {
    PlContext *context;
    size_t error_count;
    bool has_run_out_of_steps; // an evaluation has, while folds were being explained
    char last_error[512];
} Harness;

void harness_open(Harness *harness);
void harness_close(Harness *harness);
// Unless the promise holds, shows it with the last error, and aborts.
void require(const Harness *harness, bool holds, const char *promise);

// Gives null for bad input, which must come with an error.
PlOp *read_module(Harness *harness, PlString text);
bool apply_passes(Harness *harness, PlOp *module, const char *passes);
// The caller frees the text.
PlString print_module(Harness *harness, PlOp *module, const PlPrintOptions *options);
// A PlWriteFn for a FILE.
bool write_to_stream(const char *data, size_t length, void *stream);

// Mutating

size_t random_below(size_t bound, unsigned *seed);
// Changes a few operands. False if the module is no longer valid, or has none.
bool rewire(PlContext *context, PlOp *module, unsigned *seed);

#endif
