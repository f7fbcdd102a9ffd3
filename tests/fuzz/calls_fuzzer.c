// Any sequence of public calls that keeps the headers' rules ends, and leaves IR that reads back if
// it verifies. A conversion that fails leaves no trace.
#include <stdio.h>
#include <stdlib.h>

#include "calls.h"

enum { MOST_STEPS = 60, MOST_REWRITES = 8 };

static const char program[] =
    "func.func private @g(%x: i32) -> i32 { return %x : i32 }\n"
    "func.func @f(%c: i1, %x: i32, %m: memref<4xi32>) -> i32 {\n"
    "  %one = arith.constant 1 : i32\n"
    "  %zero = arith.constant 0 : index\n"
    "  %two = arith.addi %one, %one : i32\n"
    "  %loaded = memref.load %m[%zero] : memref<4xi32>\n"
    "  %sum = scf.for %i = %one to %x step %two iter_args(%so_far = %x) -> i32 : i32 {\n"
    "    %next = scf.if %c -> i32 { scf.yield %i : i32 } else { scf.yield %so_far : i32 }\n"
    "    scf.yield %next : i32\n"
    "  }\n"
    "  cf.cond_br %c, ^call, ^end(%sum : i32)\n"
    "^call:\n"
    "  %called = call @g(%loaded) : (i32) -> i32\n"
    "  cf.br ^end(%called : i32)\n"
    "^end(%result: i32):\n"
    "  return %result : i32\n"
    "}\n"
    "%a = arith.muli %b, %b : i32\n"
    "%b = \"other.op\"(%a) ({ ^entry(%y: i32): \"other.end\"(%y) : (i32) -> () }) : (i32) -> i32\n";

static const char *const type_texts[KEPT] = {
    "i32", "i1", "index", "f32", "i64", "tensor<2xi32>", "memref<4xi32>", "(i32) -> i32"};
static const char *const attr_texts[KEPT] = {"7 : i32",
                                             "\"g\"",
                                             "@g",
                                             "1",
                                             "affine_map<(d0) -> (d0)>",
                                             "[affine_map<(d0) -> (d0)>]",
                                             "array<i32: 1, 0, 0>",
                                             "dense<1> : tensor<1x1xi64>"};

// Checking

static PlString text_of(Session *session, PlOp *module, bool is_generic) {
    PlPrintOptions options = {PL_VERSION, .generic = is_generic, .debug_info = is_generic};
    return print_module(&session->harness, module, &options);
}

// Frees both.
static void require_same(Session *session, PlString a, PlString b, const char *promise) {
    bool is_same = strcmp(a.data, b.data) == 0;
    if (!is_same)
        fprintf(stderr, "%s\n%s\n", a.data, b.data);
    require(&session->harness, is_same, promise);
    free((void *)a.data);
    free((void *)b.data);
}

static void check_module(Session *session) {
    bool is_generic = choose(session, 2);
    PlString text = text_of(session, session->module, is_generic);
    if (pl_op_verify(session->context, session->module) != PL_OK) {
        free((void *)text.data);
        return;
    }
    PlOp *copy = read_module(&session->harness, text);
    if (!copy)
        fputs(text.data, stderr);
    require(&session->harness, copy, "IR that verifies reads back");
    free((void *)text.data);
    pl_op_erase(session->context, copy);
}

// Asking

static void ask(Session *session) {
    PlContext *context = session->context;
    PlOp *a = some_op(session), *b = some_op(session);
    PlValue *value = some_value(session);
    require(&session->harness, !pl_op_is_before(a, b) || !pl_op_is_before(b, a), "order is strict");
    pl_op_dominates(context, a, b);
    pl_value_dominates(context, value, a);
    pl_block_dominates(context, pl_op_block(a), pl_op_block(b));
    pl_op_effects(context, a, value);
    pl_op_is_speculatable(context, a);
    pl_op_find_symbol(context, a, CHOOSE(session, session->attrs));
    pl_value_constant(value);
    if (b)
        free((void *)text_of(session, b, false).data);
    PlOp *next = pl_builder_next_op(session->builder);
    require(&session->harness, !next || pl_op_block(next) == pl_builder_block(session->builder),
            "a builder's point is in its block");
}

// Drivers

static void run_some_pass(Session *session) {
    static const char *const passes[] = {"canonicalize",
                                         "cse",
                                         "sccp",
                                         "inline",
                                         "loop-invariant-code-motion",
                                         "symbol-dce",
                                         "sroa",
                                         "mem2reg",
                                         "convert-scf-to-cf",
                                         "convert-to-llvm"};
    bool was_valid = apply_passes(&session->harness, session->module, "");
    size_t index = choose(session, COUNT_OF(passes));
    bool has_run = apply_passes(&session->harness, session->module, passes[index]);
    bool may_fail = !was_valid || strncmp(passes[index], "convert", strlen("convert")) == 0;
    require(&session->harness, has_run || may_fail, "a pass keeps valid IR valid");
}

// It replaces its op with a copy or with poison, and goes on building, so the IR stays valid.
static bool rewrite_validly(PlBuilder *builder, PlOp *op, void *data) {
    Session *session = data;
    if (choose(session, 4) != 1 || pl_op_result_count(op) != 1 || pl_op_region_count(op) > 0 ||
        !pl_op_def(op))
        return false;
    PlTypes type = PL_TYPES(pl_value_type(pl_op_result(op, 0)));
    PlOp *other = choose(session, 2) ? pl_build_copy(builder, op)
                                     : pl_build(builder, PL_OP("ub.poison", .types = type));
    pl_op_replace(session->context, op, PL_VALUES(pl_op_result(other, 0)));
    keep_op(session, pl_build(builder, PL_OP("ub.poison", .types = type)));
    return true;
}

static void run_greedy_driver(Session *session) {
    PlPattern pattern = {PL_VERSION, "valid", .rewrite = rewrite_validly, .user_data = session};
    PlGreedyOptions options = {PL_VERSION, PL_LIST(PlPattern, &pattern),
                               .max_rewrites = MOST_REWRITES};
    options.canonicalizes = choose(session, 2);
    options.is_bottom_up = choose(session, 2);
    options.regions = (PlRegionSimplification)choose(session, PL_MERGE_BLOCKS + 1);
    pl_apply_patterns_with(session->context, session->module, &options, NULL);
}

// A conversion's pattern may do anything, as long as it then fails.
static bool meddle_and_fail(PlBuilder *builder, PlOp *op, void *data) {
    Session *session = data;
    PlBuilder *own = session->builder;
    if (choose(session, 2))
        session->builder = builder;
    for (size_t count = choose(session, 6); count > 0; count--) {
        make_some_change(session);
        pl_context_take_error(session->context, NULL, NULL);
    }
    session->builder = own;
    return false;
}

static PlLegality legal_by_chance(PlConversion *conversion, PlOp *op, void *session) {
    (void)conversion;
    return !pl_op_parent(op) || choose(session, 8) != 1 ? PL_LEGAL : PL_ILLEGAL;
}

static void run_conversion(Session *session) {
    PlPattern meddling = {PL_VERSION, "meddle", .rewrite = meddle_and_fail, .user_data = session};
    PlPattern valid = {PL_VERSION, "valid", .rewrite = rewrite_validly, .user_data = session};
    PlConversion *conversion = pl_conversion_create(session->context);
    pl_conversion_mark_dynamically(conversion, "", legal_by_chance, session);
    pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &meddling, &valid), false);
    PlString before = text_of(session, session->module, true);
    if (pl_conversion_apply(conversion, session->module, PL_CONVERT_FULL) == PL_OK)
        free((void *)before.data);
    else
        require_same(session, before, text_of(session, session->module, true),
                     "a conversion that fails leaves the IR as it was");
    pl_conversion_destroy(conversion);
}

// The session

static void switch_builder(Session *session) {
    session->builder = CHOOSE(session, session->builders);
}

static void use_folder(Session *session) {
    PlFolder *folder = pl_folder_create(session->context);
    uint32_t outcome;
    for (size_t count = choose(session, 4); count > 0; count--) {
        pl_folder_fold(folder, some_op(session), &outcome);
        make_some_change(session);
    }
    pl_folder_destroy(folder);
}

// Most changes leave the IR invalid, and then no driver runs on it. What the session holds of the
// old module stays, alive or not.
static void renew_if_invalid(Session *session) {
    if (pl_op_verify(session->context, session->module) == PL_OK)
        return;
    pl_op_erase(session->context, session->module);
    session->module = read_module(&session->harness, pl_string(program));
}

static void open_session(Session *session) {
    harness_open(&session->harness);
    PlContext *context = session->context = session->harness.context;
    session->module = read_module(&session->harness, pl_string(program));
    require(&session->harness, session->module, "the first program is valid");
    for (size_t i = 0; i < COUNT_OF(session->builders); i++)
        session->builder = session->builders[i] = pl_builder_create(context);
    session->mapping = pl_mapping_create(context);
    for (size_t i = 0; i < KEPT; i++) {
        session->types[i] = pl_type_parse(context, type_texts[i]);
        session->attrs[i] = pl_attr_parse(context, attr_texts[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Call steps[] = {make_some_change,
                                 make_some_change,
                                 make_some_change,
                                 make_some_change,
                                 compose_something,
                                 switch_builder,
                                 ask,
                                 check_module,
                                 run_some_pass,
                                 run_greedy_driver,
                                 run_conversion,
                                 use_folder,
                                 renew_if_invalid};
    Session session = {.next = data, .end = data + size};
    open_session(&session);
    for (size_t i = 0; i < MOST_STEPS && session.next < session.end; i++)
        CHOOSE(&session, steps)(&session);
    check_module(&session);
    harness_close(&session.harness);
    return KEEP_INPUT;
}
