// Any bytecode gives an error, or a module that can be printed, and written and read again.
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

static void write_and_read(Harness *harness, PlOp *module) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    require(harness, stream, "there is memory for the bytecode");
    PlStatus status = pl_op_emit_bytecode(harness->context, module, write_to_stream, stream);
    require(harness, fclose(stream) == 0 && status == PL_OK, "what was read can be written");
    require(harness, read_module(harness, (PlString){bytes, length}), "that can be read");
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3 || memcmp(data, "ML\xEF", 3) != 0)
        return DROP_INPUT;
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, (PlString){(const char *)data, size});
    if (module) {
        PlPrintOptions options = {PL_VERSION, .debug_info = true};
        free((void *)print_module(&harness, module, &options).data);
        write_and_read(&harness, module);
    }
    harness_close(&harness);
    return KEEP_INPUT;
}
