// --ownership-based-buffer-deallocation, and the pipeline around it.
#include "pass/compose.h"
#include "transform/deallocate/deallocate.h"

bool deallocate_buffers(PlOp *root, const DeallocationOptions *options) {
    if (!run_passes(root, "expand-realloc{emit-deallocs=false},canonicalize") ||
        !insert_deallocations(root, options) || !run_passes(root, "canonicalize"))
        return false;
    simplify_deallocations(root, options);
    return run_passes(root, "bufferization-lower-deallocations,cse,canonicalize");
}

static const PlPassOption options[] = {
    {"private-function-dynamic-ownership",
     "Lets a private function tell its caller which results to free, which saves copies.", "bool",
     "false"},
    {0},
};

static bool read_options(const PlPass *pass, PlOp *root, DeallocationOptions *read) {
    *read = (DeallocationOptions){.has_dynamic_ownership = pass_number(pass, 0)};
    return !read->has_dynamic_ownership || op_has(root, PL_SYMBOL_TABLE) ||
           op_error(root, "is no module, which private-function-dynamic-ownership needs");
}

static bool run_ownership(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    DeallocationOptions read;
    return read_options(pass, root, &read) && insert_deallocations(root, &read);
}

const PlPassDef ownership_deallocation_pass = {
    .version = PL_VERSION,
    .name = "ownership-based-buffer-deallocation",
    .summary = "Ends each block with a bufferization.dealloc of the buffers that it owns.",
    .options = options,
    .run = run_ownership,
};

static bool run_pipeline(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    DeallocationOptions read;
    return read_options(pass, root, &read) && deallocate_buffers(root, &read);
}

const PlPassDef deallocation_pipeline_pass = {
    .version = PL_VERSION,
    .name = "buffer-deallocation-pipeline",
    .summary = "Frees each buffer at the end of the last block that needs it.",
    .options = options,
    .run = run_pipeline,
};
