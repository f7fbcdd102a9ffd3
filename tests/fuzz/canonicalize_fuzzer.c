// Valid IR stays valid when it is canonicalized, and what is printed of it can be read back.
#include <stdlib.h>

#include "harness.h"

static void canonicalize(Harness *harness, PlOp *module) {
    PlPipeline *pipeline = pl_pipeline_create(harness->context, NULL);
    require(harness, pl_pipeline_add(pipeline, "canonicalize,cse") == PL_OK, "the passes exist");
    require(harness, pl_pipeline_run(pipeline, module) == PL_OK, "the passes keep IR valid");
    pl_pipeline_destroy(pipeline);
}

static void read_back(Harness *harness, PlOp *module) {
    PlString text = print_module(harness, module, NULL);
    require(harness, read_module(harness, text), "printed IR can be read back");
    free((void *)text.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { KEEP_INPUT = 0, DROP_INPUT = -1 };
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, (PlString){(const char *)data, size});
    if (module) {
        canonicalize(&harness, module);
        read_back(&harness, module);
    }
    harness_close(&harness);
    // Bad input is the other target's business.
    return module ? KEEP_INPUT : DROP_INPUT;
}
