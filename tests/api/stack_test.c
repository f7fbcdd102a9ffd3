// IR that was made on a large stack, and is then given to a thread with a small one.
#include "support.h"

#include <pthread.h>

enum { SMALL_STACK = 128 << 10, DEPTH = 2000 };

static const char too_deep[] = "too deep for the stack";
static PlOp *module;
static PlStatus status;

// cmocka's assertions work on the first thread only, so the job leaves a status.
static void on_small_stack(void *(*job)(void *unused)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALL_STACK);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, &attributes, job, NULL), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

static void make_nest(int depth) {
    module = parse("");
    PlBuilder *builder = pl_builder_create(context);
    PlBlock *block = body_of(module);
    for (int i = 0; i < depth; i++) {
        pl_builder_move(builder, block, NULL);
        PlOp *inner = pl_build(builder, PL_OP("builtin.module"));
        block = pl_region_add_block(context, pl_op_region(inner, 0), (PlTypes){0});
    }
}

static bool discard(const char *data, size_t length, void *user_data) {
    return true;
}

static void *print(void *unused) {
    status = pl_op_print(context, module, NULL, discard, NULL);
    return NULL;
}

static void *run_symbol_dce(void *unused) {
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    pl_pipeline_add(pipeline, "symbol-dce");
    status = pl_pipeline_run(pipeline, module);
    return NULL;
}

static void *erase(void *unused) {
    status = pl_op_erase(context, module);
    return NULL;
}

static void a_nest_of_regions_is_refused_and_can_be_erased(void **state) {
    make_nest(DEPTH);
    run_passes(module, "cse");
    on_small_stack(run_symbol_dce);
    assert_refused(status == PL_ERROR, too_deep);
    on_small_stack(print);
    assert_refused(status == PL_ERROR, too_deep);
    run_passes(module, "cse");
    on_small_stack(erase);
    assert_ok(status);
}

static void a_nest_far_past_the_limit_can_be_erased(void **state) {
    make_nest(10 * DEPTH);
    on_small_stack(erase);
    assert_ok(status);
}

static void *wrap_attribute(void *unused) {
    PlAttr *attr = pl_op_attr(module, "toy.a");
    status = pl_attr_array(context, PL_ATTRS(attr)) ? PL_OK : PL_ERROR;
    return NULL;
}

static void a_nest_of_attributes_is_refused(void **state) {
    module = parse("func.func @f() { return }\nfunc.func private @unused()");
    PlAttr *attr = pl_attr_symbol(context, pl_string("f"));
    for (int i = 0; i < DEPTH; i++)
        attr = pl_attr_array(context, PL_ATTRS(attr));
    assert_ok(pl_op_set_attr(context, module, "toy.a", attr));
    assert_ok(pl_op_set_attr(context, find_op(module, "func.func"), "toy.a", attr));
    on_small_stack(wrap_attribute);
    assert_refused(status == PL_ERROR, too_deep);
    on_small_stack(print);
    assert_refused(status == PL_ERROR, too_deep);
    on_small_stack(run_symbol_dce);
    assert_refused(status == PL_OUT_OF_MEMORY, too_deep);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_nest_of_regions_is_refused_and_can_be_erased),
        TEST(a_nest_far_past_the_limit_can_be_erased),
        TEST(a_nest_of_attributes_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
