// Measures the library as a JIT uses it: creating a context, and taking a function of 100 ops from
// the builder through folding and lowering to LLVM IR, in a context that lasts.
#include <pleat/pleat.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { OP_COUNT = 100, OPS_PER_STEP = 4, ROUNDS = 1000, BATCHES = 9 };

typedef struct Jit {
    PlContext *context;
    PlBuilder *builder;
    PlPipeline *pipeline;
    PlOp *module;
    PlBlock *top;
    PlType *i64;
} Jit;

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "jit: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static Jit jit_create(void) {
    PlContext *context = pl_context_create(NULL);
    require(context, "create a context");
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "jit", pl_string("module {}")});
    Jit jit = {context,
               pl_builder_create(context),
               pl_pipeline_create(context, "builtin.module"),
               module,
               pl_region_first_block(pl_op_region(module, 0)),
               pl_type_integer(context, 64)};
    require(pl_pipeline_add(jit.pipeline, "canonicalize,cse,convert-to-llvm") == PL_OK,
            "make a pipeline");
    return jit;
}

static PlValue *binary(const Jit *jit, const char *name, PlValue *lhs, PlValue *rhs) {
    return pl_op_result(pl_build(jit->builder, PL_OP(name, .operands = PL_VALUES(lhs, rhs))), 0);
}

// Four ops, of which one folds.
static PlValue *build_step(const Jit *jit, PlValue *x, int64_t number) {
    PlNamedAttrs value = PL_NAMED_ATTRS({"value", pl_attr_integer(jit->context, jit->i64, number)});
    PlValue *k = pl_op_result(pl_build(jit->builder, PL_OP("arith.constant", .attrs = value)), 0);
    PlValue *square = binary(jit, "arith.muli", k, k);
    return binary(jit, "arith.xori", binary(jit, "arith.addi", square, x), x);
}

static void build_function(const Jit *jit) {
    PlContext *context = jit->context;
    PlType *type = pl_type_function(context, PL_TYPES(jit->i64), PL_TYPES(jit->i64));
    PlNamedAttrs attrs = PL_NAMED_ATTRS({"sym_name", pl_attr_string(context, pl_string("f"))},
                                        {"function_type", pl_attr_of_type(context, type)});
    pl_builder_move(jit->builder, jit->top, NULL);
    PlOp *function = pl_build(jit->builder, PL_OP("func.func", .attrs = attrs));
    PlBlock *entry = pl_region_add_block(context, pl_op_region(function, 0), PL_TYPES(jit->i64));
    pl_builder_move(jit->builder, entry, NULL);
    PlValue *x = pl_block_argument(entry, 0);
    for (int64_t step = 0; step < OP_COUNT / OPS_PER_STEP; step++)
        x = build_step(jit, x, step + 2);
    pl_build(jit->builder, PL_OP("func.return", .operands = PL_VALUES(x)));
}

static bool count_bytes(const char *data, size_t length, void *count) {
    (void)data;
    *(size_t *)count += length;
    return true;
}

static void compile_function(const Jit *jit) {
    build_function(jit);
    require(pl_pipeline_run(jit->pipeline, jit->module) == PL_OK, "fold and lower the function");
    size_t size = 0;
    require(pl_op_emit_llvm(jit->context, jit->module, count_bytes, &size) == PL_OK && size > 0,
            "write LLVM IR");
    pl_op_erase(jit->context, pl_block_first_op(jit->top));
}

static void create_context(const Jit *lasting) {
    (void)lasting;
    PlContext *context = pl_context_create(NULL);
    require(context, "create a context");
    pl_context_destroy(context);
}

static void compile_in_new_context(const Jit *lasting) {
    (void)lasting;
    Jit jit = jit_create();
    compile_function(&jit);
    pl_context_destroy(jit.context);
}

static double microseconds_now(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// Reports the mean of the quickest batch.
static void measure(const char *title, void (*task)(const Jit *), const Jit *jit) {
    double least = 0;
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = microseconds_now();
        for (int round = 0; round < ROUNDS; round++)
            task(jit);
        double mean = (microseconds_now() - start) / ROUNDS;
        least = batch == 0 || mean < least ? mean : least;
    }
    printf("| %s | %.1f |\n", title, least);
}

int main(void) {
    Jit jit = jit_create();
    printf("| task | microseconds |\n|---|---|\n");
    measure("create and destroy a context", create_context, &jit);
    measure("build a function of 100 ops, fold and lower it, and write LLVM IR", compile_function,
            &jit);
    measure("both, with each op's first use", compile_in_new_context, &jit);
    pl_context_destroy(jit.context);
    return EXIT_SUCCESS;
}
