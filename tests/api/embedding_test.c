// What a program that hosts Pleat relies on: its allocator, its threads, and flat memory.
#include "support.h"

#include <dirent.h>
#include <fenv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void *allocate(size_t size, void *in_use) {
    *(size_t *)in_use += size;
    return malloc(size);
}

static void release(void *memory, size_t size, void *in_use) {
    *(size_t *)in_use -= size;
    free(memory);
}

static size_t bytes_in_use;

static void use_counting_allocator(void) {
    pl_context_destroy(context);
    context = pl_context_create(&(PlAllocator){PL_VERSION, allocate, release, &bytes_in_use});
}

static const char wide[] = "func.func @f() -> i512 {\n"
                           "  %k = arith.constant 123456789012345678901234567890 : i512\n"
                           "  %0 = arith.muli %k, %k : i512\n"
                           "  %1 = arith.divui %0, %k : i512\n"
                           "  return %1 : i512\n"
                           "}";

static void all_memory_comes_from_the_allocator_and_goes_back(void **state) {
    use_counting_allocator();
    PlOp *module = parse(wide);
    run_passes(module, "canonicalize,cse");
    assert_int_equal(count_ops(module, "arith.constant"), 1);
    assert_true(bytes_in_use > 0);
    pl_context_destroy(context);
    context = NULL;
    assert_int_equal(bytes_in_use, 0);
    assert_null(pl_context_create(&(PlAllocator){PL_VERSION, allocate}));
}

static size_t thread_count(void) {
    size_t count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (const struct dirent *task; (task = readdir(tasks));)
        count += task->d_name[0] != '.';
    closedir(tasks);
    return count;
}

static PlOp *many_functions(void) {
    PlOp *module = parse(wide);
    PlOp *first = pl_block_first_op(body_of(module));
    PlBuilder *builder = builder_before(first);
    for (int i = 0; i < 2000; i++) {
        char name[16];
        snprintf(name, sizeof name, "f%d", i);
        assert_ok(pl_op_set_attr(context, pl_build_copy(builder, first), "sym_name",
                                 pl_attr_string(context, pl_string(name))));
    }
    return module;
}

static void no_thread_starts_unless_asked_for(void **state) {
    size_t before = thread_count();
    run_passes(many_functions(), "canonicalize");
    assert_int_equal(thread_count(), before);

    assert_ok(pl_context_set(context, PL_THREADS, 3));
    PlOp *module = many_functions();
    run_passes(module, "canonicalize");
    assert_in_range(thread_count(), before + 1, before + 2);
    assert_int_equal(count_ops(module, "arith.muli"), 0);
}

static void rounding_mode_is_neither_used_nor_changed(void **state) {
    fesetround(FE_UPWARD);
    PlOp *module = parse("func.func @f() -> f32 {\n"
                         "  %one = arith.constant 1.0 : f32\n"
                         "  %tiny = arith.constant 1.0e-20 : f32\n"
                         "  %0 = arith.addf %one, %tiny : f32\n"
                         "  return %0 : f32\n"
                         "}");
    run_passes(module, "canonicalize");
    assert_int_equal(fegetround(), FE_UPWARD);
    fesetround(FE_TONEAREST);
    assert_contains(op_text(module), "1.000000e+00 : f32");
}

// One round of a JIT

typedef struct Jit {
    PlBuilder *builder;
    PlPipeline *pipeline;
    PlBlock *top;
} Jit;

static PlValue *binary(const Jit *jit, const char *name, PlValue *lhs, PlValue *rhs) {
    return pl_build_value(jit->builder, PL_OP(name, .operands = PL_VALUES(lhs, rhs)));
}

static void build_fold_and_free(const Jit *jit, int64_t number) {
    PlType *type = pl_type_function(context, PL_TYPES(i32()), PL_TYPES(i32()));
    pl_builder_move(jit->builder, jit->top, NULL);
    PlOp *function = pl_build(
        jit->builder, PL_OP("func.func", .attrs = PL_NAMED_ATTRS(
                                             {"sym_name", pl_attr_string(context, pl_string("f"))},
                                             {"function_type", pl_attr_of_type(context, type)})));
    PlBlock *entry = pl_region_add_block(context, pl_op_region(function, 0), PL_TYPES(i32()));
    pl_builder_move(jit->builder, entry, NULL);
    PlValue *k =
        pl_build_value(jit->builder, PL_OP("arith.constant",
                                           .attrs = PL_NAMED_ATTRS({"value", i32_attr(number)})));
    PlValue *square = binary(jit, "arith.muli", k, k);
    PlValue *sum = binary(jit, "arith.addi", pl_block_argument(entry, 0), square);
    sum = binary(jit, "arith.addi", sum, k);
    pl_build(jit->builder, PL_OP("func.return", .operands = PL_VALUES(sum)));

    assert_ok(pl_pipeline_run(jit->pipeline, function));
    PlOp *last_sum = pl_value_op(pl_op_operand(pl_block_last_op(entry), 0));
    assert_int_equal(integer_behind(pl_op_operand(last_sum, 1)),
                     (int32_t)(number * number + number));
    assert_ok(pl_op_erase(context, function));
}

static void memory_stays_flat(void **state) {
    enum { ROUNDS = 100000, DISTINCT_NUMBERS = 100 };
    use_counting_allocator();
    Jit jit = {pl_builder_create(context), pl_pipeline_create(context, "func.func"),
               body_of(parse(""))};
    assert_ok(pl_builder_set_folder(jit.builder, pl_folder_create(context)));
    assert_ok(pl_pipeline_add(jit.pipeline, "canonicalize,cse"));
    size_t settled = 0;
    for (int64_t round = 0; round < ROUNDS; round++) {
        build_fold_and_free(&jit, 1 + round % DISTINCT_NUMBERS);
        settled = round == DISTINCT_NUMBERS ? bytes_in_use : settled;
    }
    assert_int_equal(bytes_in_use, settled);
}

static void memory_stays_flat_through_text_and_lowering(void **state) {
    enum { ROUNDS = 2000, FIRST_ROUNDS = 10 };
    use_counting_allocator();
    size_t settled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        PlOp *module =
            parse("func.func private @g(%m: memref<8xf32>, %i: index) {\n"
                  "  %0 = memref.load %m[%i] : memref<8xf32>\n"
                  "  affine.for %j = 0 to 8 { affine.store %0, %m[%j] : memref<8xf32> }\n"
                  "  return\n"
                  "}\n"
                  "func.func @f(%m: memref<8xf32>) {\n"
                  "  %i = arith.constant 1 : index\n"
                  "  call @g(%m, %i) : (memref<8xf32>, index) -> ()\n"
                  "  return\n"
                  "}");
        run_passes(module, "sccp,inline,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-"
                           "unrealized-casts");
        assert_contains(op_text(module), "llvm.store");
        assert_ok(pl_op_emit_llvm(context, module, append_text, &(Text){0}));
        assert_ok(pl_op_erase(context, module));
        settled = round == FIRST_ROUNDS ? bytes_in_use : settled;
    }
    assert_int_equal(bytes_in_use, settled);
}

// Resources and other attributes that are freed

static const char *with_blob(void) {
    enum { DIGITS = 200000 };
    static const char start[] =
        "memref.global constant @g : memref<100000xi8> = dense_resource<w>\n"
        "    {toy.a = [distinct[0]<[dense_resource<w> : tensor<100000xi8>]>], toy.b = "
        "distinct[1]<>}\n"
        "{-# external_resources: {tool: {key: true}}, dialect_resources: {builtin: {w: "
        "\"0x01000000";
    static const char end[] = "\"}} #-}";
    static char text[sizeof start + DIGITS + sizeof end];
    char *digits = (char *)mempcpy(text, start, strlen(start));
    memcpy((char *)memset(digits, '1', DIGITS) + DIGITS, end, sizeof end);
    return text;
}

static void resources_and_distinct_attributes_go_with_their_ops(void **state) {
    enum { ROUNDS = 3000, FIRST_ROUNDS = 10 };
    use_counting_allocator();
    size_t settled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        assert_ok(pl_op_erase(context, parse(with_blob())));
        settled = round == FIRST_ROUNDS ? bytes_in_use : settled;
    }
    assert_int_equal(bytes_in_use, settled);
}

static void resources_of_one_name_stay_apart(void **state) {
    static const char format[] =
        "func.func private @f%1$d() attributes {a = dense_resource<w> : tensor<1xi8>}\n"
        "{-# dialect_resources: {builtin: {w: \"0x010000000%1$d\"}} #-}";
    PlOp *modules[2];
    for (int i = 0; i < 2; i++) {
        char text[2 * sizeof format];
        snprintf(text, sizeof text, format, i);
        modules[i] = parse(text);
    }
    pl_build_copy(builder_before(find_op(modules[0], "func.func")),
                  find_op(modules[1], "func.func"));
    assert_ok(pl_op_erase(context, modules[1]));
    assert_contains(op_text(modules[0]), "w: \"0x0100000001\",\n      w_1: \"0x0100000000\"");
}

static PlAttr *kept;

static bool keep_attribute(const PlPass *pass, PlOp *module, void *user_data) {
    kept = pl_op_attr(module, "toy.a");
    return true;
}

static void an_attribute_that_was_given_out_lasts(void **state) {
    static const PlPassDef keep = {.version = PL_VERSION, .name = "keep", .run = keep_attribute};
    static const int64_t items[1000] = {7};
    PlAttr *made = pl_attr_dense_array(context, i32(), (PlInts){items, 1000});
    assert_ok(pl_context_add_pass(context, &keep));
    PlOp *module = parse("module attributes {toy.a = [distinct[0]<1>]} {}");
    run_passes(module, "keep");
    assert_ok(pl_op_erase(context, module));
    parse("module attributes {toy.a = [distinct[0]<2>, distinct[1]<3>]} {}");
    assert_string_equal(attr_text(kept), "[distinct[0]<1 : i64>]");
    assert_contains(attr_text(made), "array<i32: 7, 0, 0");
}

// Threads

static void run_on_threads(void) {
    assert_ok(pl_context_set(context, PL_THREADS, 3));
    run_passes(many_functions(), "canonicalize");
}

// ThreadSanitizer lets no such child start a thread.
static void a_child_of_fork_goes_on(void **state) {
    // Neither ThreadSanitizer nor qemu can start a thread in such a child.
#if defined(__SANITIZE_THREAD__) || defined(IS_EMULATED)
    skip();
#endif
    run_on_threads();
    for (int uses_threads = 0; uses_threads <= 1; uses_threads++) {
        pid_t child = fork();
        if (child == 0) {
            alarm(100);
            PlOp *module = many_functions();
            if (uses_threads)
                run_passes(module, "canonicalize");
            bool has_worked = !uses_threads || count_ops(module, "arith.muli") == 0;
            pl_context_destroy(context);
            _exit(!has_worked);
        }
        int status = -1;
        waitpid(child, &status, 0);
        assert_int_equal(status, 0);
    }
    run_on_threads();
}

// The signal would end the process if any thread took it.
static void threads_take_no_signals(void **state) {
    run_on_threads();
    sigset_t signals;
    sigset_t earlier;
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &signals, &earlier);
    assert_false(sigismember(&earlier, SIGUSR1));
    kill(getpid(), SIGUSR1);
    run_on_threads();
    assert_int_equal(sigwaitinfo(&signals, NULL), SIGUSR1);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

static void version_is_a_release_number(void **state) {
    assert_int_equal(strspn(pl_version(), "0123456789."), strlen(pl_version()));
    assert_non_null(strchr(pl_version(), '.'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(all_memory_comes_from_the_allocator_and_goes_back),
        TEST(no_thread_starts_unless_asked_for),
        TEST(rounding_mode_is_neither_used_nor_changed),
        TEST(memory_stays_flat),
        TEST(memory_stays_flat_through_text_and_lowering),
        TEST(resources_and_distinct_attributes_go_with_their_ops),
        TEST(resources_of_one_name_stay_apart),
        TEST(an_attribute_that_was_given_out_lasts),
        TEST(a_child_of_fork_goes_on),
        TEST(threads_take_no_signals),
        TEST(version_is_a_release_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
