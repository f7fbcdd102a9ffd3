// Compiles a program with LLVM's JIT, and compares what it prints with the evaluator's trace.
#include <inttypes.h>
#include <unistd.h>

#include "driver.h"
#include "evaluator/failure.h"
#include "trial.h"

// It lowers whatever the pipeline under test has left.
#define LOWER_THE_REST                                                                            \
    "convert-linalg-to-loops,convert-vector-to-scf,expand-strided-metadata,lower-affine,"         \
    "arith-expand,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-" \
    "casts"

// Optimizing shows a wrong promise, such as `inbounds`. LLVM 22 cannot compile some masks for
// AVX-512.
static FILE *start_program(const char *path, const char *runtime, const char *llvm_passes) {
    char *command = formatted(
        "%s%s '%s' | timeout 60 lli-22 -O0 -mattr=-avx512f --dlopen='%s' 2>&1",
        llvm_passes ? "opt-22 -passes=" : "cat", llvm_passes ? llvm_passes : "", path, runtime);
    FILE *output = popen(command, "r"); // NOLINT(bugprone-command-processor): it is a pipeline
    if (!output)
        fail("cannot run %s", command);
    free(command);
    return output;
}

// The program prints the bits of each number, and `deeper` if its stack grows from trip to trip.
static char *compare_output(FILE *output, const Behaviour *expected) {
    char line[256];
    size_t count = 0;
    while (fgets(line, sizeof line, output)) {
        if (strcmp(line, "deeper\n") == 0 && expected->deepest_pile > 1)
            continue;
        if (line[0] != '=' || count == expected->length)
            return formatted("the compiled program prints: %s", line);
        uint64_t bits = strtoull(line + 1, NULL, 16);
        Value wanted = expected->trace[count++];
        if (!refines(integer_value(wanted.type, bits), wanted))
            return formatted("printed value %zu is 0x%" PRIX64 ", and should be 0x%" PRIX64,
                             count - 1, bits, wanted.bits);
    }
    return count == expected->length
               ? NULL
               : formatted("the compiled program stops after %zu values", count);
}

static void run_lowered(Trial *trial, PlOp *module, const Behaviour *expected,
                        const char *runtime) {
    char path[] = "/tmp/pleat-check-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    if (!file)
        fail("cannot make a file like %s", path);
    bool is_written = pl_op_emit_llvm(trial->context, module, write_to_file, file) == PL_OK;
    fclose(file);
    if (is_written) {
        const char *llvm_passes = trial->seed % 4 == 0 ? "'default<O1>'" : NULL;
        FILE *output = start_program(path, runtime,
                                     strstr(trial->pipeline, "llvmintr") ? "lower-matrix-intrinsics"
                                                                         : llvm_passes);
        trial->finding = compare_output(output, expected);
        trial->is_telling = tells_something(trial, expected);
        pclose(output);
    }
    unlink(path);
}

// The machines that run the tests need not have scalable vectors.
static bool is_scalable(const char *text) {
    return strstr(text, "]x") || strstr(text, "vscale");
}

void try_by_compiling(Trial *trial, const char *runtime) {
    static Behaviour expected;
    PlOp *module =
        is_scalable(trial->text) ? NULL : with_driver(trial->context, trial->text, trial->seed);
    if (!module)
        return;
    char *whole = module_text(module, true);
    specify(find_symbol(module, "main"), (Inputs){.is_printed = true}, &expected);
    if (expected.ending == RETURNED && run_passes(trial, module, trial->pipeline) &&
        run_passes(trial, module, LOWER_THE_REST))
        run_lowered(trial, module, &expected, runtime);
    if (trial->finding) {
        char *finding = formatted("%s\nwith its driver:\n%s", trial->finding, whole);
        free(trial->finding);
        trial->finding = finding;
    }
    free(whole);
    pl_op_erase(trial->context, module);
}
