// The errors for ops, types and attributes that no dialect defines.
#include "text/parse/state.h"

// The dialects of MLIR 22, each between spaces.
static const char mlir_dialects[] =
    " acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex"
    " dlti emitc func gpu index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl"
    " pdl_interp ptr quant rocdl scf shape shard smt sparse_tensor spirv tensor tosa transform ub"
    " vector wasmssa x86vector xegpu xevm ";

bool is_mlir_dialect(Str name) {
    return strstr(mlir_dialects, str_format(" %s ", excerpt(name))) != NULL;
}

#define OFFER_ALL(nearest, defs)                             \
    for (size_t index = 0; (defs) && (defs)[index]; index++) \
    nearest_offer(nearest, (defs)[index]->name)

// `sigil` is `!` for types, `#` for attributes, and anything else for ops.
// A name that may well be another dialect's gets a hint only if it looks like a slip.
static const char *nearest_known(Str name, char sigil, bool may_be_foreign) {
    enum { LARGEST_SLIP = 2 };
    Nearest nearest = {.wrong = name};
    PlContext *context = current_context();
    for (uint32_t i = 0; i < context->dialects.count; i++) {
        const PlDialectDef *dialect = context->dialects.items[i]->def;
        if (sigil == '!') {
            OFFER_ALL(&nearest, dialect->types);
        } else if (sigil == '#') {
            OFFER_ALL(&nearest, dialect->attributes);
            OFFER_ALL(&nearest, dialect->enums);
        } else {
            OFFER_ALL(&nearest, dialect->ops);
        }
    }
    return may_be_foreign && nearest.distance > LARGEST_SLIP ? "" : nearest_hint(&nearest);
}

// The hint for a name that lacks only its dialect, such as `return` in a loop's body; or null.
static const char *missing_prefix_hint(Str name) {
    PlContext *context = current_context();
    for (uint32_t i = 0; i < context->dialects.count; i++) {
        const char *full =
            str_format("%s.%s", context->dialects.items[i]->def->name, excerpt(name));
        if (op_def_named(str(full)))
            return str_format("; did you mean '%s'?", full);
    }
    return NULL;
}

static const char *how_to_pass_through(bool is_generic) {
    return is_generic ? "to pass it through, use --allow-unregistered-dialect"
                      : "to pass it through, write it in generic form (mlir-opt "
                        "--mlir-print-op-generic) and use --allow-unregistered-dialect";
}

bool op_may_be_read(const OpInfo *info) {
    return info->is_registered ||
           (!info->dialect && current_context()->options.allow_unregistered_dialects);
}

const char *unknown_op_complaint(Str name, bool is_generic) {
    Str dialect = str_before(name, '.');
    bool has_prefix = dialect.length < name.length;
    bool is_foreign = has_prefix && !dialect_named(dialect);
    if (is_foreign && is_mlir_dialect(dialect))
        return str_format("'%s' is an op of MLIR's %s dialect, which Pleat lacks; %s",
                          excerpt(name), excerpt(dialect), how_to_pass_through(is_generic));
    const char *hint = has_prefix ? NULL : missing_prefix_hint(name);
    bool may_be_foreign = is_foreign || (is_generic && !has_prefix);
    if (!hint)
        hint = nearest_known(name, ' ', may_be_foreign);
    if (!*hint && may_be_foreign)
        hint = str_format("; %s", how_to_pass_through(is_generic));
    return str_format("unknown op '%s'%s", excerpt(name), hint);
}

bool unknown_op(PlParser *parser, Position position, Str name, bool is_generic) {
    return parse_error(parser, position, "%s", unknown_op_complaint(name, is_generic));
}

bool unknown_kind(PlParser *parser, Position position, Str name) {
    const char *what = *name.data == '!' ? "type" : "attribute";
    Str dialect = str_before(str_drop(name, 1), '.');
    bool is_foreign = !dialect_named(dialect);
    if (is_foreign && is_mlir_dialect(dialect))
        return parse_error(parser, position,
                           "the %s '%s' is of MLIR's %s dialect, which Pleat lacks; %s", what,
                           excerpt(name), excerpt(dialect), how_to_pass_through(true));
    const char *hint = nearest_known(str_drop(name, 1), *name.data, is_foreign);
    if (!*hint && is_foreign)
        hint = str_format("; %s", how_to_pass_through(true));
    return parse_error(parser, position, "unknown %s '%s'%s", what, excerpt(name), hint);
}
