#include "support.h"

#include <stdio.h>

PlContext *context;
static Text diagnostics;
static Text events;
static Text spelling;

// Text

bool append_text(const char *data, size_t length, void *text) {
    Text *target = text;
    if (length >= sizeof target->data - target->length)
        return false;
    memcpy(target->data + target->length, data, length);
    target->length += length;
    target->data[target->length] = '\0';
    return true;
}

static void append(Text *text, const char *piece) {
    assert_true(append_text(piece, strlen(piece), text));
}

// Empties the text, which stays readable until it is next written.
static const char *take(Text *text) {
    text->data[text->length] = '\0';
    text->length = 0;
    return text->data;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("there is no '%s' in:\n%s", part, text);
}

const char *op_text(PlOp *op) {
    assert_ok(pl_op_print(context, op, NULL, append_text, &spelling));
    return take(&spelling);
}

const char *type_text(PlType *type) {
    assert_ok(pl_type_print(context, type, append_text, &spelling));
    return take(&spelling);
}

const char *attr_text(PlAttr *attr) {
    assert_ok(pl_attr_print(context, attr, append_text, &spelling));
    return take(&spelling);
}

// The context

static void record(PlSeverity severity, PlLocation location, const char *message, void *text) {
    static const char *const names[] = {"error: ", "warning: ", "remark: ", "note: "};
    append(text, names[severity]);
    append(text, message);
    append(text, "\n");
}

const char *take_diagnostics(void) {
    return take(&diagnostics);
}

int set_up(void **state) {
    context = pl_context_create(NULL);
    pl_context_set_handler(context, record, &diagnostics);
    take_events();
    return 0;
}

int tear_down(void **state) {
    pl_context_destroy(context);
    const char *unread = take_diagnostics();
    fputs(unread, stderr);
    return strstr(unread, "error: ") ? -1 : 0;
}

// IR

PlOp *parse(const char *text) {
    PlOp *module = pl_op_parse(context, &(PlSource){PL_VERSION, "test.mlir", pl_string(text)});
    assert_non_null(module);
    return module;
}

PlOp *find_op(PlOp *root, const char *name) {
    PlOp *op = root;
    while (op && strcmp(pl_op_name(op), name) != 0)
        op = pl_op_next_nested(op, root);
    assert_non_null(op);
    return op;
}

size_t count_ops(PlOp *root, const char *name) {
    size_t count = 0;
    for (PlOp *op = root; op; op = pl_op_next_nested(op, root))
        count += strcmp(pl_op_name(op), name) == 0;
    return count;
}

PlBlock *body_of(PlOp *op) {
    return pl_region_first_block(pl_op_region(op, 0));
}

PlBuilder *builder_before(PlOp *op) {
    PlBuilder *builder = pl_builder_create(context);
    assert_ok(pl_builder_move(builder, pl_op_block(op), op));
    return builder;
}

void run_passes(PlOp *root, const char *passes) {
    PlPipeline *pipeline = pl_pipeline_create(context, NULL);
    assert_ok(pl_pipeline_add(pipeline, passes));
    assert_ok(pl_pipeline_run(pipeline, root));
    pl_pipeline_destroy(pipeline);
}

PlType *i32(void) {
    return pl_type_integer(context, 32);
}

PlAttr *i32_attr(int64_t value) {
    return pl_attr_integer(context, i32(), value);
}

int64_t integer_behind(PlValue *value) {
    int64_t number = 0;
    assert_true(pl_attr_as_integer(pl_value_constant(value), &number));
    return number;
}

// Listening

static void add_event(const char *sign, PlOp *op) {
    append(&events, events.length > 0 ? " " : "");
    append(&events, sign);
    append(&events, pl_op_name(op));
}

static void on_inserted(PlOp *op, void *user_data) {
    add_event("+", op);
}

static void on_modified(PlOp *op, void *user_data) {
    add_event("~", op);
}

static void on_erased(PlOp *op, void *user_data) {
    add_event("-", op);
}

static const PlListener listener = {PL_VERSION, on_inserted, on_modified, on_erased};

void start_listening(void) {
    assert_ok(pl_context_add_listener(context, &listener));
}

void stop_listening(void) {
    assert_ok(pl_context_remove_listener(context, &listener));
}

const char *take_events(void) {
    return take(&events);
}
