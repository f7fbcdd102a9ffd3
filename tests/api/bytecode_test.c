// Bytecode, and the count of rules, through the API.
#include "support.h"

#include <stdio.h>

static const char sample[] =
    "func.func @f(%x: i32, %c: i1) -> (i32, tensor<2xi8>) attributes {a = [1.5, @f, unit]} {\n"
    "  %w = arith.constant dense_resource<w> : tensor<2xi8> loc(fused[\"a\", \"b\"])\n"
    "  %0 = scf.for %i = %x to %x step %x iter_args(%a = %x) -> i32 : i32 {\n"
    "    %1 = arith.subi %x, %x : i32\n"
    "    scf.yield %1 : i32\n"
    "  }\n"
    "  cf.cond_br %c, ^end(%0 : i32), ^end(%x : i32)\n"
    "^end(%r: i32):\n"
    "  return %r, %w : i32, tensor<2xi8>\n"
    "}\n"
    "{-# dialect_resources: {builtin: {w: \"0x040000005A5B\"}} #-}";

static Text *bytecode_of(PlOp *op) {
    static Text bytes;
    bytes = (Text){0};
    assert_ok(pl_op_emit_bytecode(context, op, append_text, &bytes));
    return &bytes;
}

static PlOp *read_bytes(const Text *bytes, size_t length, bool is_lasting) {
    PlSource source = {PL_VERSION, "bytes", {bytes->data, length}, .is_lasting = is_lasting};
    return pl_op_parse(context, &source);
}

static void a_module_comes_back(void **state) {
    PlOp *module = parse(sample);
    const Text *bytes = bytecode_of(module);
    Text before = {0};
    assert_ok(pl_op_print(context, module, NULL, append_text, &before));
    Text after = {0};
    assert_ok(
        pl_op_print(context, read_bytes(bytes, bytes->length, false), NULL, append_text, &after));
    assert_string_equal(before.data, after.data);
}

static void only_a_lasting_source_lends_its_resources(void **state) {
    Text *bytes = bytecode_of(parse(sample));
    PlOp *copied = read_bytes(bytes, bytes->length, false);
    PlOp *lent = read_bytes(bytes, bytes->length, true);
    *(char *)memmem(bytes->data, bytes->length, "\x5A\x5B", 2) = 0x11;
    Text text = {0};
    assert_ok(pl_op_print(context, copied, NULL, append_text, &text));
    assert_contains(text.data, "0x040000005A5B");
    assert_ok(pl_op_print(context, lent, NULL, append_text, &text));
    assert_contains(text.data, "0x04000000115B");
}

static void every_beginning_of_a_file_is_cut_short(void **state) {
    const Text *bytes = bytecode_of(parse(sample));
    for (size_t length = 3; length < bytes->length; length++)
        assert_refused(!read_bytes(bytes, length, false), "the bytecode is cut short");
}

static void any_flipped_bit_gives_an_error_or_valid_ir(void **state) {
    Text *bytes = bytecode_of(parse(sample));
    for (size_t bit = 0; bit < 8 * bytes->length; bit++) {
        ((unsigned char *)bytes->data)[bit / 8] ^= 1U << bit % 8;
        PlOp *module = read_bytes(bytes, bytes->length, false);
        if (module)
            assert_ok(pl_op_verify(context, module));
        else
            assert_contains(take_diagnostics(), "error: ");
        ((unsigned char *)bytes->data)[bit / 8] ^= 1U << bit % 8;
    }
}

static void an_inner_op_is_written_if_it_stands_by_itself(void **state) {
    PlOp *module = parse(sample);
    const Text *bytes = bytecode_of(find_op(module, "func.func"));
    assert_int_equal(count_ops(read_bytes(bytes, bytes->length, false), "scf.for"), 1);
    Text none = {0};
    assert_refused(pl_op_emit_bytecode(context, find_op(module, "scf.yield"), append_text, &none),
                   "'scf.yield' uses a value that no region around it defines");
    assert_int_equal(none.length, 0);
}

static bool refuse_output(const char *data, size_t length, void *user_data) {
    return false;
}

static void a_refused_write_is_an_error(void **state) {
    assert_refused(pl_op_emit_bytecode(context, parse(sample), refuse_output, NULL),
                   "the output was refused");
}

static void note_rule(uint64_t number, const char *rule, const char *op_name, PlLocation location,
                      void *text) {
    char line[100];
    int length = snprintf(line, sizeof line, "%d %s;", (int)number, op_name);
    append_text(line, (size_t)length, text);
}

static void a_new_limit_on_rewrites_counts_anew(void **state) {
    PlOp *module = parse("func.func @f(%x: i32) -> (i32, i32) {\n"
                         "  %0 = arith.subi %x, %x : i32\n"
                         "  %1 = arith.xori %x, %x : i32\n"
                         "  return %0, %1 : i32, i32\n"
                         "}");
    Text heard = {0};
    assert_ok(pl_context_observe_rules(context, note_rule, &heard));
    for (int round = 0; round < 2; round++) {
        assert_ok(pl_context_set(context, PL_MAX_REWRITES, 1));
        run_passes(module, "canonicalize");
    }
    assert_string_equal(heard.data, "1 arith.subi;1 arith.xori;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_module_comes_back),
        TEST(only_a_lasting_source_lends_its_resources),
        TEST(every_beginning_of_a_file_is_cut_short),
        TEST(any_flipped_bit_gives_an_error_or_valid_ir),
        TEST(an_inner_op_is_written_if_it_stands_by_itself),
        TEST(a_refused_write_is_an_error),
        TEST(a_new_limit_on_rewrites_counts_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
