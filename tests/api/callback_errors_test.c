// Any callback can fail the call that it runs under by reporting an error, whatever it then
// returns.
#include "support.h"

// The callback that is to report an error, and whether it has.
static const char *failing = "";
static bool has_reported;

static void fail_in(const char *callback) {
    if (strcmp(callback, failing) != 0)
        return;
    has_reported = true;
    pl_report(context, PL_SEVERITY_ERROR, PL_UNKNOWN_LOCATION, callback);
}

// Defines a callback that does nothing but that, and gives `result`.
#define CALLBACK(Result, name, result, ...) \
    static Result name(__VA_ARGS__) {       \
        fail_in(#name);                     \
        return result;                      \
    }

CALLBACK(bool, on_parse, true, PlParser *parser, PlOpState *state)
CALLBACK(void, on_print, , PlPrinter *printer, PlOp *op)
CALLBACK(void, on_name_values, , PlNamer *namer, PlOp *op)
CALLBACK(bool, on_verify, true, PlOp *op)
CALLBACK(bool, on_verify_regions, true, PlOp *op)
CALLBACK(bool, on_verify_symbol_uses, true, PlOp *op)
CALLBACK(void, on_effects, , PlEffects *effects, PlOp *op)
CALLBACK(const char *, on_check, NULL, PlAttr *parameters, const void *data)
CALLBACK(PlMixed *, on_fold, pl_mixed_attr(i32_attr(1)), PlFold *fold, PlOp *op, void *data)
CALLBACK(PlOp *, on_materialize, NULL, PlBuilder *builder, PlAttr *value, PlType *type, void *data)
CALLBACK(bool, on_rewrite, false, PlBuilder *builder, PlOp *op, void *data)
CALLBACK(bool, on_run, true, const PlPass *pass, PlOp *op, void *data)
CALLBACK(void, on_observe, , PlPassEvent event, const PlPassDef *pass, PlOp *op, void *data)
CALLBACK(void, on_erased, , PlOp *op, void *data)
CALLBACK(PlLegality, on_decide, PL_LEGALITY_UNKNOWN, PlConversion *conversion, PlOp *op, void *data)
CALLBACK(PlType *, on_convert, type, PlConversion *conversion, PlType *type, void *data)
CALLBACK(bool, on_write, true, const char *text, size_t length, void *data)

static const PlPattern pattern = {PL_VERSION, .rewrite = on_rewrite};

static const PlOpDef source = {
    "toy.source",
    .signature = "(input: any) -> (value: i32)",
    .name_values = on_name_values,
    .verify = on_verify,
    .verify_regions = on_verify_regions,
    .verify_symbol_uses = on_verify_symbol_uses,
    .folds = PL_LIST(PlFoldHook, &(const PlFoldHook){PL_VERSION, .single_result = on_fold}),
    .patterns = PL_LIST(PlPattern, &pattern),
};

static const PlOpDef nothing = {"toy.nothing", .signature = "", .parse = on_parse,
                                .print = on_print};
static const PlOpDef idle = {"toy.idle", .signature = "", .effects = on_effects};

static const PlDialectDef toy = {
    PL_VERSION,
    "toy",
    .ops = PL_LIST(PlOpDef, &source, &nothing, &idle),
    .types = PL_LIST(PlKindDef, &(const PlKindDef){"toy.box", .check = on_check}),
    .materialize = on_materialize,
};

static const char text[] = "func.func @f(%box: !toy.box) -> i32 {\n"
                           "  toy.nothing\n"
                           "  \"toy.idle\"() : () -> ()\n"
                           "  %0 = \"toy.source\"(%box) : (!toy.box) -> i32\n"
                           "  return %0 : i32\n"
                           "}";

// Checks that a call has failed just if a callback has reported an error under it.
static bool step(bool has_succeeded) {
    if (has_succeeded == has_reported)
        fail_msg("a call gave the wrong outcome when '%s' was to fail", failing);
    return has_succeeded;
}

static bool run_everything(PlPipeline *pipeline, PlConversion *conversion) {
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
    return step(module) && step(pl_op_print(context, module, NULL, on_write, NULL) == PL_OK) &&
           step(pl_pipeline_run(pipeline, module) == PL_OK) &&
           step(pl_conversion_apply(conversion, module, PL_CONVERT_PARTIAL) == PL_OK);
}

static void each_callback_can_fail(void **state) {
    static const char *const callbacks[] = {
        "on_check",
        "on_parse",
        "on_print",
        "on_name_values",
        "on_verify",
        "on_verify_regions",
        "on_verify_symbol_uses",
        "on_effects",
        "on_fold",
        "on_materialize",
        "on_rewrite",
        "on_run",
        "on_observe",
        "on_erased",
        "on_decide",
        "on_convert",
        "on_write",
    };
    static const PlPassDef pass = {PL_VERSION, "toy-pass", .run = on_run};
    static const PlListener listener = {PL_VERSION, .erased = on_erased};
    assert_ok(pl_context_add_dialect(context, &toy));
    assert_ok(pl_context_add_pass(context, &pass));
    assert_ok(pl_context_add_listener(context, &listener));
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, "canonicalize,toy-pass"));
    pl_pipeline_observe(pipeline, on_observe, NULL);

    for (size_t i = 0; i < sizeof callbacks / sizeof *callbacks; i++) {
        PlConversion *conversion = pl_conversion_create(context);
        assert_ok(pl_conversion_mark_dynamically(conversion, "", on_decide, NULL));
        assert_ok(pl_conversion_add_type_rule(conversion, &(PlTypeRule){PL_VERSION, on_convert}));
        assert_ok(pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &pattern), true));
        failing = callbacks[i];
        has_reported = false;
        if (run_everything(pipeline, conversion))
            fail_msg("'%s' was never called", failing);
        assert_contains(take_diagnostics(), failing);

        failing = "";
        has_reported = false;
        assert_true(run_everything(pipeline, conversion));
    }
}

static void listener_fails_a_plain_change(void **state) {
    static const PlListener listener = {PL_VERSION, .erased = on_erased};
    assert_ok(pl_context_add_listener(context, &listener));
    failing = "on_erased";
    assert_refused(pl_op_erase(context, parse("")), "on_erased");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_callback_can_fail),
        TEST(listener_fails_a_plain_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
