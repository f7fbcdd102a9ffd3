// Valid IR stays valid when it is canonicalized, and what is printed of it can be read back.
#include <stdlib.h>

#include "harness.h"

static void read_back(Harness *harness, PlOp *module) {
    PlString text = print_module(harness, module, NULL);
    require(harness, read_module(harness, text), "printed IR can be read back");
    free((void *)text.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, (PlString){(const char *)data, size});
    if (module) {
        require(&harness, apply_passes(&harness, module, "canonicalize,cse"),
                "the passes keep IR valid");
        read_back(&harness, module);
    }
    harness_close(&harness);
    return module ? KEEP_INPUT : DROP_INPUT;
}
