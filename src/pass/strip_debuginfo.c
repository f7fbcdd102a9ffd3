// Makes every location unknown.
#include "ir/change.h"
#include "pass/pass.h"
#include "pass/relocate.h"

static PlLocation replace_location(PlLocation location UNUSED, PlLocation replacement) {
    return replacement;
}

static bool run_strip_debuginfo(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    op_set_location(root, PL_UNKNOWN_LOCATION);
    for (uint32_t i = 0; i < root->region_count; i++) {
        FOR_EACH_BLOCK (block, op_region(root, i))
            relocate_block(block, replace_location, PL_UNKNOWN_LOCATION);
    }
    return true;
}

const PlPassDef strip_debuginfo_pass = {
    .version = PL_VERSION,
    .name = "strip-debuginfo",
    .summary = "Makes every location unknown.",
    .run = run_strip_debuginfo,
};
