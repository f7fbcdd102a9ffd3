#include "pass/stream.h"

#include "ir/change.h"
#include "ir/parallel.h"
#include "ir/verify/verify.h"
#include "text/parse/outline.h"

typedef struct Stream {
    Outline *outline;
    EarlyTexts *early;
    atomic_bool must_decline;
} Stream;

// Starting again must have no effect that anyone could see.
static bool may_stream(const PlPipeline *pipeline) {
    return has_only_built_in_hooks() && !pipeline_is_watched(pipeline) && pipeline->verify_each &&
           !current_worker()->listener;
}

// A verifier that must look inside another function cannot do so yet.
static bool read_and_verify(Outline *outline, PlOp *function) {
    Worker *worker = current_worker();
    const PlOp *outer = worker->own_op;
    uint32_t mark = diagnostics_mark();
    worker->own_op = function;
    worker->was_kept_out = false;
    bool is_valid = outline_read_body(outline, function) && verify_op(function);
    worker->own_op = outer;
    return is_valid && !worker->was_kept_out && diagnostics_mark() == mark;
}

static bool read_child(PlOp *child, void *data) {
    Stream *stream = data;
    if (atomic_load(&stream->must_decline))
        return false;
    if (!outline_lacks_body_of(stream->outline, child) || read_and_verify(stream->outline, child))
        return true;
    atomic_store(&stream->must_decline, true);
    return false;
}

static void print_child(PlOp *child, void *data) {
    Stream *stream = data;
    if (outline_lacks_body_of(stream->outline, child) && print_early(stream->early, child))
        region_hollow(op_region(child, 0));
}

static Streamed run_on_outline(const PlPipeline *pipeline, Outline *outline, EarlyTexts *early) {
    PlOp *module = outline_module(outline);
    uint32_t mark = diagnostics_mark();
    if (!verify_op(module) || !pipeline_fits(pipeline, module) || diagnostics_mark() != mark)
        return STREAM_DECLINED;
    Ops functions = outline_functions(outline);
    early_texts_expect(early, module, functions);
    Stream stream = {outline, early};
    ChildHooks hooks = {read_child, print_child, &stream};
    bool succeeded = pipeline_run_with(pipeline, module, functions.count > 0 ? &hooks : NULL);
    if (atomic_load(&stream.must_decline))
        return STREAM_DECLINED;
    return succeeded ? STREAM_SUCCEEDED : STREAM_FAILED;
}

Streamed stream_through(PlPipeline *pipeline, Source source, EarlyTexts *early) {
    if (!may_stream(pipeline))
        return STREAM_DECLINED;
    uint32_t mark = diagnostics_mark();
    Outline *outline = outline_read(source);
    Streamed result = STREAM_DECLINED;
    if (outline) {
        pipeline->leftover = outline_module(outline);
        if (diagnostics_mark() == mark)
            result = run_on_outline(pipeline, outline, early);
        outline_close(outline);
    }
    if (result == STREAM_DECLINED) {
        diagnostics_discard(mark);
        early_texts_clear(early);
        pipeline_erase_leftover(pipeline);
    }
    return result;
}
