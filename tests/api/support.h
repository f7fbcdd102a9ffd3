// What the API tests share: a context that records its diagnostics, and IR as text.
#pragma once

#include <pleat/pleat.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

// Each test that is listed with TEST gets a new context.
extern PlContext *context;
int set_up(void **state);
// Fails the test if it has left an error unread.
int tear_down(void **state);
#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

#define assert_ok(status) assert_int_equal(status, PL_OK)

void assert_contains(const char *text, const char *part);
// The diagnostics since the last call, each as "severity: message" on a line.
const char *take_diagnostics(void);
// That a call has failed, and has said this.
#define assert_refused(failed, part) \
    (assert_true(failed), assert_contains(take_diagnostics(), part))

// A module from text that must be valid.
PlOp *parse(const char *text);
// The first op of this name inside `root`, which must have one.
PlOp *find_op(PlOp *root, const char *name);
size_t count_ops(PlOp *root, const char *name);
// The entry block of the op's first region.
PlBlock *body_of(PlOp *op);
// Builds just before the op. The context frees it.
PlBuilder *builder_before(PlOp *op);
void run_passes(PlOp *root, const char *passes);

// Appends to a Text, for the calls that write.
typedef struct Text {
    char data[1 << 14];
    size_t length;
} Text;
bool append_text(const char *data, size_t length, void *text);

// Each text lasts until the next call of any of these.
const char *op_text(PlOp *op);
const char *type_text(PlType *type);
const char *attr_text(PlAttr *attr);

PlType *i32(void);
PlAttr *i32_attr(int64_t value);
// The integer constant behind the value, which must have one.
int64_t integer_behind(PlValue *value);

// What a listener has heard since it started or was last asked: "+arith.addi ~scf.if -func.call".
void start_listening(void);
void stop_listening(void);
const char *take_events(void);
