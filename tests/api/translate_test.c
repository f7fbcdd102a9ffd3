// pl_pipeline_translate gives what parsing, running and printing give in turn.
#include <stdio.h>
#include <string.h>

#include "support.h"

typedef struct Outcome {
    PlStatus status;
    Text output;
    Text diagnostics;
} Outcome;

static void record(PlSeverity severity, PlLocation location, const char *message, void *text) {
    char line[1 << 10];
    int length = snprintf(line, sizeof line, "%d at %llx: %s\n", (int)severity,
                          (unsigned long long)location, message);
    append_text(line, (size_t)length, text);
}

static PlStatus in_turn(PlPipeline *pipeline, const PlSource *source, const PlPrintOptions *options,
                        Text *output) {
    PlOp *module = pl_op_parse(context, source);
    if (!module || pl_pipeline_run(pipeline, module) != PL_OK)
        return PL_ERROR;
    return pl_op_print(context, module, options, append_text, output);
}

// Gives the outcome, which lasts until the next call.
static const Outcome *translate_with(const char *text, const char *passes, PlPrintOptions options) {
    static Outcome expected;
    static Outcome actual;
    expected = actual = (Outcome){0};
    PlSource source = {PL_VERSION, "in.mlir", {text, strlen(text)}};
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, passes));
    pl_context_set_handler(context, record, &expected.diagnostics);
    expected.status = in_turn(pipeline, &source, &options, &expected.output);
    pl_context_set_handler(context, record, &actual.diagnostics);
    actual.status = pl_pipeline_translate(pipeline, &source, &options, append_text, &actual.output);
    pl_pipeline_destroy(pipeline);
    assert_int_equal(actual.status, expected.status);
    assert_string_equal(actual.output.data, expected.output.data);
    assert_string_equal(actual.diagnostics.data, expected.diagnostics.data);
    return &actual;
}

static const Outcome *translate(const char *text, const char *passes) {
    translate_with(text, passes, (PlPrintOptions){PL_VERSION, .generic = true});
    translate_with(text, passes, (PlPrintOptions){PL_VERSION, .local_scope = true});
    translate_with(text, passes, (PlPrintOptions){PL_VERSION, .debug_info = true});
    return translate_with(text, passes, (PlPrintOptions){PL_VERSION});
}

static void assert_gives(const char *text, const char *passes, const char *part) {
    assert_contains(translate(text, passes)->output.data, part);
}

static void assert_fails(const char *text, const char *passes, const char *part) {
    const Outcome *outcome = translate(text, passes);
    assert_int_equal(outcome->status, PL_ERROR);
    assert_int_equal(outcome->output.length, 0);
    assert_contains(outcome->diagnostics.data, part);
}

static const char calls[] = "func.func @first(%x: i32) -> i32 {\n"
                            "  %0 = call @second(%x) : (i32) -> i32\n"
                            "  %1 = arith.subi %0, %0 : i32\n"
                            "  return %1 : i32\n"
                            "}\n"
                            "func.func private @second(%x: i32) -> i32 {\n"
                            "  cf.br ^next(%x : i32)\n"
                            "^next(%y: i32):\n"
                            "  return %y : i32\n"
                            "}\n";

static void passes_of_functions_and_of_the_module(void **state) {
    assert_gives(calls, "", "cf.br ^bb1(%arg0 : i32)");
    assert_gives(calls, "canonicalize,cse", "return %c0_i32");
    assert_gives(calls, "func.func(canonicalize)", "return %arg0");
    assert_gives(calls, "canonicalize,convert-to-llvm", "llvm.call @second");
    assert_gives(calls, "inline,symbol-dce", "return %c0_i32 : i32\n  }\n}");
}

static void aliases_are_numbered_through_the_whole_file(void **state) {
    static const char text[] =
        "#mark = distinct[7]<\"mark\">\n"
        "func.func @a(%m: memref<4xi8, affine_map<(i) -> (i + 2)>> loc(#late)) {\n"
        "  %0 = ub.poison {note = [#mark, affine_set<(i) : (i >= 0)>]} : i8 loc(#late)\n"
        "  return\n"
        "}\n"
        "func.func @b(%i: index) -> index {\n"
        "  %0 = affine.apply affine_map<(i) -> (i * 3)>(%i)\n"
        "  return %0 : index\n"
        "}\n"
        "#late = loc(fused<#mark>[\"a.c\":1:2])\n";
    assert_gives(text, "", "affine.apply #map1(%arg0)");
}

static void values_of_the_module_are_numbered_first(void **state) {
    assert_gives("%0 = ub.poison : i8\n"
                 "func.func @f() -> i8 {\n"
                 "  %0 = ub.poison : i8\n"
                 "  return %0 : i8\n"
                 "}\n",
                 "func.func(cse)", "return %1");
}

static void layout_that_misleads_the_guess(void **state) {
    assert_gives("func.func @f(%c: i1) {\n"
                 "  scf.if %c {\n"
                 "}\n"
                 "  return\n"
                 "}\n",
                 "", "scf.if");
    assert_gives("func.func @f() {\n"
                 "  return }\n"
                 "func.func @g() {\n"
                 "  return\n"
                 "}\n",
                 "cse", "@g");
    assert_gives("module {\n func.func @f() {\n  return\n }\n}\nmodule {}\n", "cse", "    func");
    assert_gives("func.func @f() {\r\n  return\r\n}", "cse", "@f");
    assert_gives("        func.func @f() {\n          return }\n ", "cse", "@f");
}

static void bodies_that_add_to_what_the_file_shares(void **state) {
    assert_gives("func.func @f() {\n"
                 "  return {a = distinct[3]<>, b = dense_resource<blob> : tensor<1xi8>}\n"
                 "}\n"
                 "{-# dialect_resources: {builtin: {blob: \"0x0100000007\"}} #-}\n",
                 "cse", "blob: \"0x0100000007\"");
}

// No op holds them between the outline and the bodies.
static void counted_attributes_that_only_an_alias_holds(void **state) {
    assert_gives("#inner = distinct[0]<7 : i8>\n"
                 "#outer = [#inner, 1]\n"
                 "func.func @f() {\n  return {a = #outer}\n}\n"
                 "func.func @g() {\n  return {b = distinct[0]<7 : i8>}\n}\n",
                 "cse", "b = #distinct}");
}

static void errors_come_in_the_order_of_the_whole_text(void **state) {
    assert_fails("func.func @invalid() -> i8 {\n  return\n}\n"
                 "func.func @misspelled() {\n  retrun\n}\n",
                 "canonicalize", "retrun");
    assert_fails("func.func @f() {\n  call @missing() : () -> ()\n  return\n}\n", "", "missing");
    assert_fails("func.func @f(%x: i8, %x: i8) {\n  return\n}\n", "", "%x");
    assert_fails(calls, "canonicalize{max-iterations=1 test-convergence}", "still changing");
}

static void an_alias_is_not_known_before_its_definition(void **state) {
    assert_fails("func.func @f() {\n  %0 = ub.poison : !late\n  return\n}\n!late = i8\n", "",
                 "'!late' is not defined");
    assert_fails("#a = 1\nfunc.func @f() {\n  return\n}\n#a = 2\n", "", "defined twice");
    assert_gives("func.func @f() {\n  return\n}\n!late = i8\n"
                 "func.func @g() {\n  %0 = ub.poison : !late\n  return\n}\n",
                 "", "ub.poison : i8");
}

#define PLACED "func.func @f() {\n  return loc(#used)\n}\n"

static void definitions_before_and_after_the_bodies(void **state) {
    assert_gives("#id = #llvm.access_group<id = distinct[0]<>>\n"
                 "#same = #llvm.access_group<id = distinct[0]<>>\n"
                 "#used = loc(fused<[#id, #same, #llvm.access_group<id = distinct[1]<>>]>[unknown])"
                 " // a comment\n"
                 "#last = unit\n" PLACED,
                 "", "@f");
    assert_gives(PLACED "#a = loc(\"a\")\n#used = loc(callsite(#a at\n#a))\n#z = 1", "", "@f");
    assert_gives(PLACED "#a = loc(\"a\") #used = loc(#a)\n#z = 1", "", "@f");
    assert_fails(PLACED "#used = loc(#after)\n#after = loc(\"a\")\n#z = 1", "", "'#after' is not");
    assert_fails(PLACED "#used = loc(#used)\n#z = 1", "", "'#used' is not defined");
    assert_fails(PLACED "#used = loc(unknown)\n#unused = loc(3)\n#z = 1", "", "a location");
    assert_fails("#unused = loc(3)\n#z = 1", "", "a location");
    assert_fails("#used = loc(fused<!t>[unknown])\n#z = 1\n!t = i8\n"
                 "func.func @f() {\n  %0 = ub.poison : !t\n  return loc(#used)\n}\n",
                 "", "'!t' is not defined");
}

static void a_verifier_may_look_into_another_function(void **state) {
    assert_fails("llvm.func @f() -> !llvm.ptr {\n"
                 "  %0 = llvm.blockaddress <function = @g, tag = <id = 1>> : !llvm.ptr\n"
                 "  llvm.return %0 : !llvm.ptr\n"
                 "}\n"
                 "llvm.func @g() {\n  llvm.return\n}\n",
                 "", "blockaddress");
}

static bool count_run(const PlPass *pass, PlOp *op, void *count) {
    ++*(int *)count;
    return true;
}

static void a_pass_of_the_user_never_runs_on_an_invalid_text(void **state) {
    static int count;
    static const PlPassDef pass = {PL_VERSION, "count", .is_local = true, .run = count_run,
                                   .user_data = &count};
    assert_ok(pl_context_add_pass(context, &pass));
    assert_fails("func.func @f() {\n  return\n}\nfunc.func @g() {\n  retrun\n}\n", "count",
                 "retrun");
    assert_int_equal(count, 0);
}

static void missing_arguments_are_refused(void **state) {
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    PlSource source = {PL_VERSION, "in.mlir", {"", 0}};
    assert_refused(pl_pipeline_translate(pipeline, NULL, NULL, append_text, NULL), "a source");
    assert_refused(pl_pipeline_translate(pipeline, &source, NULL, NULL, NULL), "a write function");
    pl_pipeline_destroy(pipeline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(passes_of_functions_and_of_the_module),
        TEST(aliases_are_numbered_through_the_whole_file),
        TEST(values_of_the_module_are_numbered_first),
        TEST(layout_that_misleads_the_guess),
        TEST(bodies_that_add_to_what_the_file_shares),
        TEST(counted_attributes_that_only_an_alias_holds),
        TEST(errors_come_in_the_order_of_the_whole_text),
        TEST(an_alias_is_not_known_before_its_definition),
        TEST(definitions_before_and_after_the_bodies),
        TEST(a_verifier_may_look_into_another_function),
        TEST(a_pass_of_the_user_never_runs_on_an_invalid_text),
        TEST(missing_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
