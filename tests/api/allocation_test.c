// Fails each allocation of a job in turn. The job must end with PL_OUT_OF_MEMORY, and destroying
// the context must give every byte back. The same allocator shows how much a job holds at once.
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

typedef struct Budget {
    size_t failing; // the number of the allocation that fails
    size_t made;
    size_t live_bytes;
    size_t peak_bytes;
} Budget;

// A context calls its allocator on one thread at a time.
static void *allocate(size_t size, void *user_data) {
    Budget *budget = user_data;
    if (budget->made++ == budget->failing)
        return NULL;
    budget->live_bytes += size;
    if (budget->live_bytes > budget->peak_bytes)
        budget->peak_bytes = budget->live_bytes;
    return malloc(size);
}

static void release(void *memory, size_t size, void *user_data) {
    Budget *budget = user_data;
    budget->live_bytes -= size;
    free(memory);
}

static bool discard(const char *data, size_t length, void *user_data) {
    return true;
}

typedef struct Job {
    const char *function; // a format with the function's number
    int function_count;
    int thread_count;
    const char *passes;
    bool emits_llvm;
    PlStatus expected; // with enough memory
} Job;

static char *source_of(const Job *job) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    for (int i = 0; i < job->function_count; i++)
        fprintf(stream, job->function, i);
    assert_int_equal(fclose(stream), 0);
    return text;
}

static PlStatus status_of_null(void) {
    return pl_context_status(context) == PL_OK ? PL_ERROR : PL_OUT_OF_MEMORY;
}

static PlStatus run_job(const Job *job, const char *text) {
    pl_context_set(context, PL_THREADS, (uint64_t)job->thread_count);
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "job", pl_string(text)});
    PlPipeline *pipeline = module ? pl_pipeline_create(context, NULL) : NULL;
    if (!pipeline)
        return status_of_null();
    PlStatus status = pl_pipeline_add(pipeline, job->passes);
    if (status == PL_OK)
        status = pl_pipeline_run(pipeline, module);
    if (status == PL_OK)
        status = pl_op_print(context, module, NULL, discard, NULL);
    if (status == PL_OK && job->emits_llvm)
        status = pl_op_emit_llvm(context, module, discard, NULL);
    return status;
}

static void fail_each_allocation(const Job *job) {
    char *text = source_of(job);
    size_t failing = 0;
    for (bool has_failed = true; has_failed; failing++) {
        Budget budget = {failing};
        context = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &budget});
        PlStatus status = context ? run_job(job, text) : PL_OUT_OF_MEMORY;
        has_failed = budget.made > failing;
        assert_int_equal(status, has_failed ? PL_OUT_OF_MEMORY : job->expected);
        pl_context_destroy(context);
        assert_int_equal(budget.live_bytes, 0);
    }
    assert_true(failing > 10);
    free(text);
}

static const char loops[] = "func.func private @twice%1$d(%%x: f32) -> f32 {\n"
                            "  %%y = arith.addf %%x, %%x : f32\n"
                            "  return %%y : f32\n"
                            "}\n"
                            "func.func @loops%1$d(%%m: memref<?xf32>, %%n: index, %%c: i1) {\n"
                            "  %%k = arith.constant %1$d.5 : f32\n"
                            "  affine.for %%i = 0 to %%n {\n"
                            "    %%y = func.call @twice%1$d(%%k) : (f32) -> f32\n"
                            "    %%j = affine.apply affine_map<(d0) -> (d0 * 2 + %1$d)>(%%i)\n"
                            "    scf.if %%c {\n"
                            "      affine.store %%y, %%m[%%j] : memref<?xf32>\n"
                            "    }\n"
                            "  }\n"
                            "  return\n"
                            "}\n";

static const char all_the_way[] =
    "inline,sccp,cse,loop-invariant-code-motion,symbol-dce,lower-affine,convert-scf-to-cf,"
    "convert-to-llvm,reconcile-unrealized-casts";

static void from_text_to_llvm_ir(void **state) {
    fail_each_allocation(&(Job){loops, 40, 1, all_the_way, .emits_llvm = true});
}

// The text is long enough to be read and written in pieces.
static void on_several_threads(void **state) {
    fail_each_allocation(&(Job){loops, 200, 3, "canonicalize,cse,lower-affine"});
}

static void with_wide_integers(void **state) {
    static const char text[] = "func.func @wide%1$d() -> i9000 {\n"
                               "  %%a = arith.constant -1%1$d000000000000000000000007 : i9000\n"
                               "  %%b = arith.muli %%a, %%a : i9000\n"
                               "  %%c = arith.divui %%a, %%b : i9000\n"
                               "  return %%c : i9000\n"
                               "}\n";
    fail_each_allocation(&(Job){text, 3, 1, "canonicalize"});
}

static void with_large_constants(void **state) {
    static const char text[] = "func.func @large%1$d() -> vector<20000xi32> {\n"
                               "  %%a = arith.constant dense<1> : vector<20000xi32>\n"
                               "  %%x = arith.constant 7 : i32\n"
                               "  %%b = vector.insert %%x, %%a[%1$d] : i32 into vector<20000xi32>\n"
                               "  %%c = arith.addi %%b, %%a : vector<20000xi32>\n"
                               "  return %%c : vector<20000xi32>\n"
                               "}\n";
    fail_each_allocation(&(Job){text, 3, 1, "canonicalize,cse"});
}

static void while_reporting_errors(void **state) {
    static const char text[] = "func.func @wrong%1$d(%%x: i32) -> i64 { return %%x : i32 }\n";
    fail_each_allocation(&(Job){text, 200, 1, "cse", .expected = PL_ERROR});
}

enum { WEIGHT_COUNT = 16, WEIGHT_SIZE = 256 << 10 };

// One function that doubles each of its weights. The text is padded, so that it can be lasting.
static PlString model_text(void) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fprintf(stream, "!w = tensor<%dxi8>\nfunc.func private @use(!w)\n", WEIGHT_SIZE);
    fprintf(stream, "func.func @model() {\n");
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        fprintf(stream, "  %%w%d = arith.constant dense<\"0x%02X%0*d\"> : !w\n", i, 2 * i + 1,
                2 * WEIGHT_SIZE - 2, 0);
        fprintf(stream, "  %%d%1$d = arith.addi %%w%1$d, %%w%1$d : !w\n", i);
        fprintf(stream, "  call @use(%%d%d) : (!w) -> ()\n", i);
    }
    fprintf(stream, "  return\n}\n");
    assert_int_equal(fwrite((char[PL_SOURCE_PADDING]){0}, PL_SOURCE_PADDING, 1, stream), 1);
    assert_int_equal(fclose(stream), 0);
    return (PlString){text, length - PL_SOURCE_PADDING};
}

// Without the verifier, the text is read whole and not as an outline.
static void a_folded_weight_is_freed_before_the_next_is_decoded(void **state) {
    PlSource source = {PL_VERSION, "model", model_text(), .is_lasting = true};
    for (int verifies = 0; verifies <= 1; verifies++) {
        Budget budget = {SIZE_MAX};
        context = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &budget});
        PlPipeline *pipeline = pl_pipeline_create(context, NULL);
        assert_ok(pl_pipeline_add(pipeline, "canonicalize"));
        pl_pipeline_verify_each(pipeline, verifies);
        assert_ok(pl_pipeline_translate(pipeline, &source, NULL, discard, NULL));
        assert_in_range(budget.peak_bytes / WEIGHT_SIZE, WEIGHT_COUNT, WEIGHT_COUNT * 3 / 2);
        pl_pipeline_destroy(pipeline);
        assert_in_range(budget.live_bytes / WEIGHT_SIZE, 0, 2);
        pl_context_destroy(context);
    }
    free((char *)source.text.data);
}

// Several threads allocate the ops, and one frees them all.
static void a_context_with_threads_stops_growing(void **state) {
    enum { ROUNDS = 30 };
    char *text = source_of(&(Job){loops, 1500});
    Budget budget = {SIZE_MAX};
    context = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &budget});
    pl_context_set(context, PL_THREADS, 3);
    size_t first_peak = 0;
    for (int round = 0; round < ROUNDS; round++) {
        PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "job", pl_string(text)});
        assert_non_null(module);
        assert_ok(pl_op_erase(context, module));
        first_peak = round == 0 ? budget.peak_bytes : first_peak;
    }
    assert_in_range(budget.peak_bytes, first_peak, 2 * first_peak);
    pl_context_destroy(context);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_text_to_llvm_ir),
        cmocka_unit_test(on_several_threads),
        cmocka_unit_test(with_wide_integers),
        cmocka_unit_test(with_large_constants),
        cmocka_unit_test(while_reporting_errors),
        cmocka_unit_test(a_folded_weight_is_freed_before_the_next_is_decoded),
        cmocka_unit_test(a_context_with_threads_stops_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
