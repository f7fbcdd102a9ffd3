// A bad definition is refused, with the place named, and leaves the context as it was.
#include "support.h"

static const PlOpDef good_op = {"toy.good", .signature = "(input: i32) -> (result: i32)"};

static PlMixed *fold_nothing(PlFold *fold, PlOp *op, void *user_data) {
    return NULL;
}

static void print_nothing(PlPrinter *printer, PlOp *op) {
}

static bool run_nothing(const PlPass *pass, PlOp *op, void *user_data) {
    return true;
}

static size_t dialect_count(void) {
    size_t count = 0;
    while (pl_context_dialect(context, count))
        count++;
    return count;
}

static void assert_dialect_refused(PlDialectDef dialect, const char *part) {
    size_t count = dialect_count();
    assert_refused(pl_context_add_dialect(context, &dialect), part);
    assert_int_equal(dialect_count(), count);
}

static void assert_op_refused(PlOpDef op, const char *part) {
    assert_dialect_refused(
        (PlDialectDef){PL_VERSION, "toy", .ops = PL_LIST(PlOpDef, &good_op, &op)}, part);
}

static void bad_dialects(void **state) {
    assert_dialect_refused((PlDialectDef){PL_VERSION + 1, "toy"}, "newer than this library's");
    assert_dialect_refused((PlDialectDef){0, "toy"}, "needs PL_VERSION");
    assert_dialect_refused((PlDialectDef){PL_VERSION}, "a name");
    assert_dialect_refused((PlDialectDef){PL_VERSION, "to.y"}, "no dot");
    assert_dialect_refused((PlDialectDef){PL_VERSION, "arith"}, "'arith' already");
    assert_dialect_refused(
        (PlDialectDef){PL_VERSION, "toy", .enums = PL_LIST(PlEnumDef, &(PlEnumDef){"toy.mode"})},
        "'toy.mode' has no cases");
    assert_dialect_refused(
        (PlDialectDef){PL_VERSION, "toy", .types = PL_LIST(PlKindDef, &(PlKindDef){"box"})},
        "'box' in the dialect 'toy' must start with 'toy.'");
}

static void bad_names(void **state) {
    assert_op_refused(good_op, "'toy.good' is defined twice");
    assert_op_refused((PlOpDef){"other.op"}, "must start with 'toy.'");
    assert_op_refused((PlOpDef){0}, "must start with 'toy.'");
}

static void bad_signatures(void **state) {
    assert_op_refused((PlOpDef){"toy.bad", .signature = "(input: i33)"}, "i33");
    assert_op_refused((PlOpDef){"toy.bad", .signature = "(input: i32"}, "toy.bad");
    assert_op_refused((PlOpDef){"toy.bad", .signature = "{mode: toy.absent}"}, "toy.absent");
    assert_op_refused((PlOpDef){"toy.bad", .signature = "(twin: i32, twin: i32)"}, "twin");
    assert_op_refused((PlOpDef){"toy.bad", .signature = "^(next: absent)"}, "absent");
    assert_op_refused((PlOpDef){"toy.bad", .signature = "-> (result: element(Unbound))"},
                      "the type of 'result'");
}

static void assert_format_refused(const char *format, const char *part) {
    assert_op_refused((PlOpDef){"toy.bad", .signature = "(input: any)", .format = format}, part);
}

static void bad_formats(void **state) {
    assert_format_refused("$absent attr-dict", "the signature has no 'absent'");
    assert_format_refused("attr-dict", "it leaves out the operand 'input'");
    assert_format_refused("$input attr-dict", "it leaves out the type of 'input'");
    assert_format_refused("$input `:` type($input)", "it has no attr-dict");
    assert_format_refused("$input $input attr-dict `:` type($input)",
                          "between \"$input $input\" and \" attr-dict");
    assert_format_refused("$input attr-dict `: type($input)", "the quote is not closed");
    assert_format_refused("custom<Absent>($input) attr-dict `:` type($input)",
                          "no dialect has this directive");
}

static int32_t take_first(PlOp *op, PlAttr *const *constants) {
    return 0;
}

static void bad_hooks_and_traits(void **state) {
    assert_op_refused((PlOpDef){"toy.bad", .signature = "^(next)", .taken_successor = take_first},
                      "each name an operand group");
    assert_op_refused((PlOpDef){"toy.bad", .print = print_nothing}, "both 'parse' and 'print'");
    assert_op_refused((PlOpDef){"toy.bad", .traits = PL_CONSTANT_LIKE}, "is constant-like");
    assert_op_refused((PlOpDef){"toy.bad", .traits = PL_CALLABLE}, "needs a region");
    assert_op_refused((PlOpDef){"toy.bad", .implicit_terminator = "toy.absent"},
                      "implicit terminator");
    assert_op_refused(
        (PlOpDef){"toy.bad", .folds = PL_LIST(PlFoldHook, &(PlFoldHook){PL_VERSION, "empty"})},
        "the fold 'empty' of 'toy.bad' needs exactly one shape");
    assert_op_refused(
        (PlOpDef){"toy.bad", .patterns = PL_LIST(PlPattern, &(PlPattern){PL_VERSION, "empty"})},
        "the pattern 'empty' of 'toy.bad'");
}

static void refused_dialect_can_be_added_once_mended(void **state) {
    static const PlOpDef *const ops[] = {&good_op, NULL};
    static const PlDialectDef mended = {PL_VERSION, "toy", .ops = ops};
    static const char text[] = "%k = arith.constant 1 : i32 \"toy.good\"(%k) : (i32) -> i32";
    assert_format_refused("attr-dict", "toy.bad");
    assert_refused(!pl_op_parse(context, &(PlSource){PL_VERSION, .text = pl_string(text)}), "toy");
    assert_ok(pl_context_add_dialect(context, &mended));
    assert_ptr_equal(pl_op_def(find_op(parse(text), "toy.good")), &good_op);
    assert_ptr_equal(pl_context_dialect(context, dialect_count() - 1), &mended);
}

static void assert_pass_refused(PlPassDef pass, const char *part) {
    assert_refused(pl_context_add_pass(context, &pass), part);
}

static void bad_passes(void **state) {
    assert_pass_refused((PlPassDef){PL_VERSION + 1, "toy", .run = run_nothing}, "newer");
    assert_pass_refused((PlPassDef){PL_VERSION, "cse", .run = run_nothing}, "cse");
    assert_pass_refused((PlPassDef){PL_VERSION, "toy"}, "run");
    assert_pass_refused((PlPassDef){PL_VERSION, .run = run_nothing}, "name");
    const PlPassOption options[] = {{"depth", "", "int", "deep"}, {0}};
    assert_pass_refused((PlPassDef){PL_VERSION, "toy", .options = options, .run = run_nothing},
                        "depth");
}

static void bad_fallbacks(void **state) {
    PlFoldHook hook = {PL_VERSION, .single_result = fold_nothing};
    assert_refused(pl_context_add_fallback(context, "toy.", &hook), "no final dot");
    assert_refused(pl_context_add_fallback(context, NULL, &hook), "a prefix");
    assert_refused(pl_context_add_fallback(context, "toy", &(PlFoldHook){PL_VERSION, 0}),
                   "exactly one shape");
    assert_refused(pl_context_add_materializer(context, "toy", NULL, NULL), "a function");
}

static void hooks_of_a_newer_version(void **state) {
    PlFoldHook hook = {PL_VERSION + 1, .single_result = fold_nothing};
    PlPattern pattern = {.version = PL_VERSION + 1};
    assert_refused(pl_context_add_fallback(context, "toy", &hook), "a fold of 'toy' has version");
    assert_op_refused((PlOpDef){"toy.bad", .patterns = PL_LIST(PlPattern, &pattern)},
                      "a pattern of 'toy.bad' has version");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(bad_dialects),
        TEST(bad_names),
        TEST(bad_signatures),
        TEST(bad_formats),
        TEST(bad_hooks_and_traits),
        TEST(refused_dialect_can_be_added_once_mended),
        TEST(bad_passes),
        TEST(bad_fallbacks),
        TEST(hooks_of_a_newer_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
