// --convert-to-llvm: the lowerings of all dialects in one conversion.
#include "lower/llvm/lowering.h"

PlInterfaceKey llvm_lowering_key = {PL_LLVM_LOWERING};

enum { FILTER_DIALECTS };

typedef struct OwnLowering {
    const char *dialect;
    const LlvmPatterns *patterns;
} OwnLowering;

static const OwnLowering own_lowerings[] = {
    {"arith", &arith_to_llvm},   {"cf", &cf_to_llvm},       {"complex", &complex_to_llvm},
    {"func", &func_to_llvm},     {"index", &index_to_llvm}, {"math", &math_to_llvm},
    {"memref", &memref_to_llvm}, {"ub", &ub_to_llvm},       {"vector", &vector_to_llvm},
};

// Returns whether the dialect has a lowering.
static bool add_dialect(LlvmParts *parts, const Dialect *dialect) {
    const PlLlvmLowering *foreign = dialect_interface(dialect, &llvm_lowering_key);
    if (foreign) {
        list_push(&parts->foreign, foreign);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(own_lowerings); i++) {
        if (str_is(dialect->name, own_lowerings[i].dialect)) {
            list_push(&parts->own, own_lowerings[i].patterns);
            return true;
        }
    }
    return false;
}

bool find_llvm_parts(Str names, const char *asker, PlLocation location, LlvmParts *parts) {
    for (uint32_t i = 0; names.length == 0 && i < current_context()->dialects.count; i++)
        add_dialect(parts, current_context()->dialects.items[i]);
    while (names.length > 0) {
        Str name = str_before(names, ',');
        const Dialect *dialect = dialect_named(name);
        if (!dialect || !add_dialect(parts, dialect))
            return error_at(location, "%s names '%.*s', which %s", asker, STR_ARGS(name),
                            dialect ? "has no lowering to LLVM" : "is no dialect");
        names = str_drop(names, MIN(name.length + 1, names.length));
    }
    return true;
}

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    LlvmParts parts = {0};
    return find_llvm_parts(pass_text(pass, FILTER_DIALECTS), "filter-dialects", op->location,
                           &parts) &&
           lower_parts_to_llvm(op, (LlvmOptions){.folds_casts = true}, parts);
}

const PlPassDef to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-to-llvm",
    .summary = "Lowers every dialect that has a lowering to the llvm dialect.",
    .options = PASS_OPTIONS(
        {"filter-dialects", "Lowers only these dialects, with commas between them.", "list", ""},
        {"dynamic", "Accepted for compatibility with mlir-opt. The data layout is always honoured.",
         "bool", "false"},
        {"allow-pattern-rollback",
         "Accepted for compatibility with mlir-opt. Patterns can always be rolled back.", "bool",
         "true"}),
    .run = run,
};
