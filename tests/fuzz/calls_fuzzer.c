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

static PlString text_of(Client *client, PlOp *module, bool is_generic) {
    PlPrintOptions options = {PL_VERSION, .generic = is_generic, .debug_info = is_generic};
    return print_module(&client->harness, module, &options);
}

// Frees both.
static void require_same(Client *client, PlString a, PlString b, const char *promise) {
    bool is_same = strcmp(a.data, b.data) == 0;
    if (!is_same)
        fprintf(stderr, "%s\n%s\n", a.data, b.data);
    require(&client->harness, is_same, promise);
    free((void *)a.data);
    free((void *)b.data);
}

static void check_module(Client *client) {
    bool is_generic = choose(client, 2);
    PlString text = text_of(client, client->module, is_generic);
    if (pl_op_verify(client->context, client->module) != PL_OK) {
        free((void *)text.data);
        return;
    }
    PlOp *copy = read_module(&client->harness, text);
    if (!copy)
        fputs(text.data, stderr);
    require(&client->harness, copy, "IR that verifies reads back");
    free((void *)text.data);
    pl_op_erase(client->context, copy);
}

// Asking

static void ask(Client *client) {
    PlContext *context = client->context;
    PlOp *a = some_op(client), *b = some_op(client);
    PlValue *value = some_value(client);
    require(&client->harness, !pl_op_is_before(a, b) || !pl_op_is_before(b, a), "order is strict");
    pl_op_dominates(context, a, b);
    pl_value_dominates(context, value, a);
    pl_block_dominates(context, pl_op_block(a), pl_op_block(b));
    pl_op_effects(context, a, value);
    pl_op_is_speculatable(context, a);
    pl_op_find_symbol(context, a, CHOOSE(client, client->attrs));
    pl_value_constant(value);
    if (b)
        free((void *)text_of(client, b, false).data);
    PlOp *next = pl_builder_next_op(client->builder);
    require(&client->harness, !next || pl_op_block(next) == pl_builder_block(client->builder),
            "a builder's point is in its block");
}

// Drivers

static void run_some_pass(Client *client) {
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
    bool was_valid = apply_passes(&client->harness, client->module, "");
    size_t index = choose(client, COUNT_OF(passes));
    bool has_run = apply_passes(&client->harness, client->module, passes[index]);
    bool may_fail = !was_valid || strncmp(passes[index], "convert", strlen("convert")) == 0;
    require(&client->harness, has_run || may_fail, "a pass keeps valid IR valid");
}

// It replaces its op with a copy or with poison, and goes on building, so the IR stays valid.
static bool rewrite_validly(PlBuilder *builder, PlOp *op, void *data) {
    Client *client = data;
    if (choose(client, 4) != 1 || pl_op_result_count(op) != 1 || pl_op_region_count(op) > 0 ||
        !pl_op_def(op))
        return false;
    PlTypes type = PL_TYPES(pl_value_type(pl_op_result(op, 0)));
    PlOp *other = choose(client, 2) ? pl_build_copy(builder, op)
                                    : pl_build(builder, PL_OP("ub.poison", .types = type));
    pl_op_replace(client->context, op, PL_VALUES(pl_op_result(other, 0)));
    keep_op(client, pl_build(builder, PL_OP("ub.poison", .types = type)));
    return true;
}

static void run_greedy_driver(Client *client) {
    PlPattern pattern = {PL_VERSION, "valid", .rewrite = rewrite_validly, .user_data = client};
    PlGreedyOptions options = {PL_VERSION, PL_LIST(PlPattern, &pattern),
                               .max_rewrites = MOST_REWRITES};
    options.canonicalizes = choose(client, 2);
    options.is_bottom_up = choose(client, 2);
    options.regions = (PlRegionSimplification)choose(client, PL_MERGE_BLOCKS + 1);
    pl_apply_patterns_with(client->context, client->module, &options, NULL);
}

// A conversion's pattern may do anything, as long as it then fails.
static bool meddle_and_fail(PlBuilder *builder, PlOp *op, void *data) {
    Client *client = data;
    PlBuilder *own = client->builder;
    if (choose(client, 2))
        client->builder = builder;
    for (size_t count = choose(client, 6); count > 0; count--) {
        make_some_change(client);
        pl_context_take_error(client->context, NULL, NULL);
    }
    client->builder = own;
    return false;
}

static PlLegality legal_by_chance(PlConversion *conversion, PlOp *op, void *client) {
    (void)conversion;
    return !pl_op_parent(op) || choose(client, 8) != 1 ? PL_LEGAL : PL_ILLEGAL;
}

static void run_conversion(Client *client) {
    PlPattern meddling = {PL_VERSION, "meddle", .rewrite = meddle_and_fail, .user_data = client};
    PlPattern valid = {PL_VERSION, "valid", .rewrite = rewrite_validly, .user_data = client};
    PlConversion *conversion = pl_conversion_create(client->context);
    pl_conversion_mark_dynamically(conversion, "", legal_by_chance, client);
    pl_conversion_add_patterns(conversion, PL_LIST(PlPattern, &meddling, &valid), false);
    PlString before = text_of(client, client->module, true);
    if (pl_conversion_apply(conversion, client->module, PL_CONVERT_FULL) == PL_OK)
        free((void *)before.data);
    else
        require_same(client, before, text_of(client, client->module, true),
                     "a conversion that fails leaves the IR as it was");
    pl_conversion_destroy(conversion);
}

// The client

static void switch_builder(Client *client) {
    client->builder = CHOOSE(client, client->builders);
}

static void use_folder(Client *client) {
    PlFolder *folder = pl_folder_create(client->context);
    uint32_t outcome;
    for (size_t count = choose(client, 4); count > 0; count--) {
        pl_folder_fold(folder, some_op(client), &outcome);
        make_some_change(client);
    }
    pl_folder_destroy(folder);
}

// Most changes leave the IR invalid, and then no driver runs on it. What the client holds of the
// old module stays, alive or not.
static void renew_if_invalid(Client *client) {
    if (pl_op_verify(client->context, client->module) == PL_OK)
        return;
    pl_op_erase(client->context, client->module);
    client->module = read_module(&client->harness, pl_string(program));
}

static void open_client(Client *client) {
    harness_open(&client->harness);
    PlContext *context = client->context = client->harness.context;
    client->module = read_module(&client->harness, pl_string(program));
    require(&client->harness, client->module, "the first program is valid");
    for (size_t i = 0; i < COUNT_OF(client->builders); i++)
        client->builder = client->builders[i] = pl_builder_create(context);
    client->mapping = pl_mapping_create(context);
    for (size_t i = 0; i < KEPT; i++) {
        client->types[i] = pl_type_parse(context, type_texts[i]);
        client->attrs[i] = pl_attr_parse(context, attr_texts[i]);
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
    Client client = {.next = data, .end = data + size};
    open_client(&client);
    for (size_t i = 0; i < MOST_STEPS && client.next < client.end; i++)
        CHOOSE(&client, steps)(&client);
    check_module(&client);
    harness_close(&client.harness);
    return KEEP_INPUT;
}
