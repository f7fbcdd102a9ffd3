// --reconcile-unrealized-casts: removes the casts that one lowering after another has left.
#include "convert/conversion.h"
#include "dialect/builtin/ops.h"

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    Ops casts = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &builtin_unrealized_conversion_cast))
            list_push(&casts, op);
    }
    reconcile_casts(casts);
    return true;
}

const PlPassDef reconcile_casts_pass = {
    .version = PL_VERSION,
    .name = "reconcile-unrealized-casts",
    .summary = "Removes the unrealized casts that undo each other or are unused.",
    .is_local = true,
    .run = run,
};
