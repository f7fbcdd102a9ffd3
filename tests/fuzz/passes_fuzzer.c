// The other passes. Those that know no dialect keep IR valid, and a lowering succeeds or gives an
// error.
#include "harness.h"

static const char generic_passes[] = "evaluate-constants{max-steps=10000},remove-dead-values,"
                                     "arith-unsigned-when-equivalent,int-range-optimizations,"
                                     "sroa,mem2reg,sccp,"
                                     "loop-invariant-code-motion,inline,symbol-dce,"
                                     "canonicalize{region-simplify=aggressive top-down=false}";
static const char lowerings[] =
    "convert-linalg-to-loops,convert-vector-to-scf,expand-strided-metadata,lower-affine,"
    "arith-expand,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,"
    "reconcile-unrealized-casts";

// Each runs on the input by itself.
static const char *const buffer_passes[] = {
    "convert-elementwise-to-linalg,linalg-fuse-elementwise-ops,eliminate-empty-tensors",
    "decompose-tensor-ops,empty-tensor-to-alloc-tensor,one-shot-bufferize{allow-unknown-ops}",
    ("one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops},"
     "drop-equivalent-buffer-results,buffer-hoisting,buffer-loop-hoisting,"
     "buffer-deallocation-pipeline,convert-bufferization-to-memref"),
    ("buffer-results-to-out-params{modify-public-functions hoist-static-allocs "
     "hoist-dynamic-allocs},"
     "buffer-deallocation-pipeline{private-function-dynamic-ownership}"),
    "convert-linalg-to-affine-loops,fold-memref-alias-ops,memref-expand,convert-math-to-libm",
    ("convert-linalg-to-parallel-loops,convert-math-to-funcs{convert-ctlz},"
     "llvm-request-c-wrappers,test-lower-to-llvm"),
};

// LLVM IR has no splat of an array, so a small input may rightly ask for a huge output.
enum { LONGEST_OUTPUT = 1 << 20 };

static bool discard(const char *data, size_t length, void *total) {
    return (*(size_t *)total += length) <= LONGEST_OUTPUT;
}

static void lower(Harness *harness, PlOp *module) {
    size_t written = 0;
    bool is_lowered = apply_passes(harness, module, lowerings) &&
                      pl_op_emit_llvm(harness->context, module, discard, &written) == PL_OK;
    require(harness, is_lowered || harness->error_count > 0, "a failure comes with an error");
}

static void transform(Harness *harness, PlOp *module, const char *passes) {
    size_t error_count = harness->error_count;
    require(harness, apply_passes(harness, module, passes) || harness->error_count > error_count,
            "a failure comes with an error");
}

// --lower-to-llvm would run an endless loop for all of its steps, which under the sanitizers looks
// like a hang.
static bool evaluates_quickly(Harness *harness, PlOp *module) {
    pl_context_set(harness->context, PL_EXPLAIN_FOLDS, 1);
    transform(harness, module, "canonicalize,evaluate-constants{max-steps=100000}");
    pl_context_set(harness->context, PL_EXPLAIN_FOLDS, 0);
    return !harness->has_run_out_of_steps;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    PlString text = {(const char *)data, size};
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, text);
    if (module) {
        require(&harness, apply_passes(&harness, module, generic_passes),
                "the passes keep IR valid");
        lower(&harness, read_module(&harness, text));
        for (size_t i = 0; i < sizeof buffer_passes / sizeof *buffer_passes; i++)
            transform(&harness, read_module(&harness, text), buffer_passes[i]);
        if (evaluates_quickly(&harness, read_module(&harness, text)))
            transform(&harness, read_module(&harness, text), "lower-to-llvm");
    }
    harness_close(&harness);
    return module ? KEEP_INPUT : DROP_INPUT;
}
