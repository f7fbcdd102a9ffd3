// Takes a text through a pipeline a function at a time: one task reads a function's body, verifies
// it, runs the passes on it and prints it, while it is in the cache. The next function then takes
// its memory.
//
// That gives the same result as reading the whole text first, or no result at all. Whatever is in
// the way, from an error in the text to a body that cannot be read by itself, the caller starts
// again in the ordinary way, and so gets the ordinary diagnostics.
#pragma once

#include "pass/pipeline.h"
#include "text/parse/parser.h"
#include "text/print/early.h"

typedef enum Streamed { STREAM_DECLINED, STREAM_FAILED, STREAM_SUCCEEDED } Streamed;

// Unless it declines, it leaves the module in the pipeline's `leftover`. The functions that it has
// printed are hollow there, and their texts are in `early`.
Streamed stream_through(PlPipeline *pipeline, Source source, EarlyTexts *early);
