// The attributes of functions and calls.
#include "emit/emitter.h"

void emit_convention(Emitter *emitter, const PlOp *op) {
    PlAttr *convention = op_attr(op, "CConv");
    if (op_is(op, &llvm_func) && op_attr(op, "nvvm.kernel"))
        convention = llvm_enum_named(&llvm_convention, "ptx_kernelcc");
    else if (op_is(op, &llvm_func) && op_attr(op, "rocdl.kernel"))
        convention = llvm_enum_named(&llvm_convention, "amdgpu_kernelcc");
    if (attr_enum_value(convention) != 0)
        emit(emitter, " cc $d", (int64_t)attr_enum_value(convention));
}

// Attributes that are not in `passthrough`

typedef struct FunctionAttr {
    const char *name;
    const char *text; // in LLVM IR, up to the value
    void (*write_value)(Emitter *emitter, PlAttr *value);
} FunctionAttr;

// A string, a truth value, a case, or one or more numbers.
static Str setting_text(Emitter *emitter, PlAttr *value) {
    Buffer text = {0};
    int64_t number;
    if (attr_is(value, ATTR_STRING)) {
        buffer_add_str(&text, value->string);
    } else if (attr_meets(value, PROPERTY_BOOL)) {
        buffer_add(&text, attr_is_true(value) ? "true" : "false");
    } else if (attr_is(value, ATTR_ENUM)) {
        buffer_add(&text, llvm_enum_name(value->enumerator.def, value));
    } else if (attr_as_int64(value, &number)) {
        buffer_add_signed(&text, number);
    } else if (attr_is_custom(value, &llvm_target_features_attr)) {
        Attrs features = value->custom.parameters->elements;
        for (uint32_t i = 0; i < features.count; i++)
            buffer_format(&text, "%s%s", i > 0 ? "," : "", features.items[i]->string.data);
    } else if (attr_meets(value, PROPERTY_I32S)) {
        for (uint32_t i = 0; i < value->array.ints.count; i++)
            buffer_format(&text, "%s%" PRId64, i > 0 ? "," : "", value->array.ints.items[i]);
    } else {
        emit_refuse(emitter, "function attribute with the value", attr_text(value));
    }
    return buffer_finish(&text);
}

static void write_setting(Emitter *emitter, PlAttr *value) {
    emit(emitter, "=");
    emit_quoted(emitter, setting_text(emitter, value));
}

static void write_upper_bound(Emitter *emitter, PlAttr *value) {
    emit(emitter, "=");
    emit_quoted(emitter, str(str_format("1,%s", setting_text(emitter, value).data)));
}

static void write_unwind_table(Emitter *emitter, PlAttr *value) {
    if (attr_enum_value(value) != 0)
        emit(emitter, " uwtable($s)", llvm_enum_name(value->enumerator.def, value));
}

static void write_memory_effects(Emitter *emitter, PlAttr *effects) {
    Ints accesses = {0};
    for (uint32_t i = 0; i < LLVM_MEMORY_KINDS; i++)
        list_push(&accesses,
                  (int64_t)attr_enum_value(effects->custom.parameters->elements.items[i]));
    emit_memory_accesses(emitter, accesses);
}

static void write_vscale_range(Emitter *emitter, PlAttr *range) {
    if (!emit_vscale_range(emitter, attr_int64(attr_field(range, "minRange")),
                           attr_int64(attr_field(range, "maxRange"))))
        emit_refuse(emitter, "function attribute", attr_text(range));
}

#define KEYWORD(name, word) {name, " " word}
#define FLAG(name, key) {name, " \"" key "\""}
#define SETTING(name, key) {name, " \"" key "\"", write_setting}

static const FunctionAttr function_attrs[] = {
    KEYWORD("always_inline", "alwaysinline"),
    KEYWORD("convergent", "convergent"),
    KEYWORD("inline_hint", "inlinehint"),
    KEYWORD("no_inline", "noinline"),
    KEYWORD("no_unwind", "nounwind"),
    KEYWORD("optimize_none", "optnone"),
    KEYWORD("will_return", "willreturn"),
    {"memory_effects", "", write_memory_effects},
    {"uwtable_kind", "", write_unwind_table},
    {"vscale_range", "", write_vscale_range},
    FLAG("arm_in_za", "aarch64_in_za"),
    FLAG("arm_inout_za", "aarch64_inout_za"),
    FLAG("arm_locally_streaming", "aarch64_pstate_sm_body"),
    FLAG("arm_new_za", "aarch64_new_za"),
    FLAG("arm_out_za", "aarch64_out_za"),
    FLAG("arm_preserves_za", "aarch64_preserves_za"),
    FLAG("arm_streaming", "aarch64_pstate_sm_enabled"),
    FLAG("arm_streaming_compatible", "aarch64_pstate_sm_compatible"),
    SETTING("denormal_fp_math", "denormal-fp-math"),
    SETTING("denormal_fp_math_f32", "denormal-fp-math-f32"),
    SETTING("fp_contract", "fp-contract"),
    SETTING("frame_pointer", "frame-pointer"),
    SETTING("instrument_function_entry", "instrument-function-entry"),
    SETTING("instrument_function_exit", "instrument-function-exit"),
    SETTING("no_infs_fp_math", "no-infs-fp-math"),
    SETTING("no_nans_fp_math", "no-nans-fp-math"),
    SETTING("no_signed_zeros_fp_math", "no-signed-zeros-fp-math"),
    SETTING("prefer_vector_width", "prefer-vector-width"),
    SETTING("reciprocal_estimates", "reciprocal-estimates"),
    SETTING("target_cpu", "target-cpu"),
    SETTING("target_features", "target-features"),
    SETTING("tune_cpu", "tune-cpu"),
    {"nvvm.kernel", ""}, // a calling convention
    FLAG("nvvm.blocksareclusters", "nvvm.blocksareclusters"),
    SETTING("nvvm.cluster_dim", "nvvm.cluster_dim"),
    SETTING("nvvm.cluster_max_blocks", "nvvm.maxclusterrank"),
    SETTING("nvvm.maxnreg", "nvvm.maxnreg"),
    SETTING("nvvm.maxntid", "nvvm.maxntid"),
    SETTING("nvvm.minctasm", "nvvm.minctasm"),
    SETTING("nvvm.reqntid", "nvvm.reqntid"),
    {"rocdl.kernel", ""},
    SETTING("rocdl.flat_work_group_size", "amdgpu-flat-work-group-size"),
    {"rocdl.max_flat_work_group_size", " \"amdgpu-flat-work-group-size\"", write_upper_bound},
    SETTING("rocdl.uniform_work_group_size", "uniform-work-group-size"),
    SETTING("rocdl.unsafe_fp_atomics", "amdgpu-unsafe-fp-atomics"),
    SETTING("rocdl.waves_per_eu", "amdgpu-waves-per-eu"),
};

static const FunctionAttr *function_attr_named(Str name) {
    for (size_t i = 0; i < COUNT_OF(function_attrs); i++) {
        if (strcmp(name.data, function_attrs[i].name) == 0)
            return &function_attrs[i];
    }
    return NULL;
}

bool is_function_attr(Str name) {
    return function_attr_named(name) != NULL;
}

// LLVM's rules on which attributes go together

static bool has_keyword(const PlOp *op, const char *word) {
    for (const FunctionAttr *row = function_attrs; !row->write_value; row++) {
        if (strcmp(row->text + 1, word) == 0 && op_attr(op, row->name))
            return true;
    }
    return llvm_passes_through(op, word);
}

static void check_keywords(Emitter *emitter, const PlOp *op) {
    static const char *const exclusive[][2] = {
        {"noinline", "alwaysinline"},
        {"optnone", "minsize"},
        {"optnone", "optsize"},
        {"optnone", "optdebug"},
        {"optdebug", "minsize"},
        {"optdebug", "optsize"},
        {"sanitize_realtime", "sanitize_realtime_blocking"},
    };
    for (size_t i = 0; i < COUNT_OF(exclusive); i++) {
        if (has_keyword(op, exclusive[i][0]) && has_keyword(op, exclusive[i][1]))
            emit_refuse(emitter, "function that is both",
                        str_format("%s and %s", exclusive[i][0], exclusive[i][1]));
    }
    if (has_keyword(op, "optnone") && !has_keyword(op, "noinline"))
        emit_refuse(emitter, "function that is", "optnone but not noinline");
    if (op_is(op, &llvm_func) && has_keyword(op, "builtin"))
        emit_refuse(emitter, "function, but only calls, with the attribute", "builtin");
    if (has_keyword(op, "jumptable") &&
        op_attr(op, "unnamed_addr") != llvm_enum_named(&llvm_unnamed_addr, "unnamed_addr"))
        emit_refuse(emitter, "function that is", "jumptable but not unnamed_addr");
}

// Of two settings of one key, LLVM takes the later.
void emit_function_attrs(Emitter *emitter, const PlOp *op) {
    bool is_function = op_is(op, &llvm_func);
    if (is_function || op_attr(op, "always_inline"))
        check_keywords(emitter, op);
    if (is_function && op_attr(op, "rocdl.kernel"))
        emit(emitter, " \"amdgpu-flat-work-group-size\"=\"1,256\""
                      " \"uniform-work-group-size\"=\"true\"");
    NamedAttrs attrs = op_all_attrs(op);
    for (uint32_t i = 0; i < attrs.count; i++) {
        Str name = attrs.items[i].name->string;
        const FunctionAttr *row = function_attr_named(name);
        if (!row || (!is_function && dictionary_get(op->attributes, name)))
            continue;
        emit(emitter, "$s", row->text);
        if (row->write_value)
            row->write_value(emitter, attrs.items[i].value);
    }
    if (is_function)
        emit_passthrough(emitter, op_attr(op, "passthrough"));
}
