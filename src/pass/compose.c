#include "pass/compose.h"

#include "pass/pipeline.h"

bool run_passes(PlOp *op, const char *passes) {
    PlPipeline *pipeline = pipeline_create();
    pipeline->verify_each = false;
    bool succeeded = pipeline_add(pipeline, str(passes)) && pipeline_run(pipeline, op);
    pipeline_destroy(pipeline);
    return succeeded;
}
