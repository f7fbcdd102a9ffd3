// Any bytes give an error, or a module that can be printed.
#include <stdlib.h>

#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, (PlString){(const char *)data, size});
    if (module) {
        PlPrintOptions options = {PL_VERSION, .generic = true, .debug_info = true};
        free((void *)print_module(&harness, module, &options).data);
    }
    harness_close(&harness);
    return KEEP_INPUT;
}
