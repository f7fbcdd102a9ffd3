// The attributes of functions, calls and their parameters.
#include "emit/emitter.h"

static bool is_listed(Str word, const char *const *words) {
    while (*words && !str_is(word, *words))
        words++;
    return *words != NULL;
}

void emit_convention(Emitter *emitter, const PlOp *op) {
    uint64_t convention = attr_enum_value(op_attr(op, "CConv"));
    if (convention != 0)
        emit(emitter, " cc $d", (int64_t)convention);
}

// Parameters

// Each is "llvm." and this in the dialect.
static const char *const parameter_keywords[] = {
    "align",
    "alignstack",
    "allocalign",
    "allocptr",
    "byref",
    "byval",
    "dereferenceable",
    "dereferenceable_or_null",
    "elementtype",
    "inalloca",
    "inreg",
    "nest",
    "noalias",
    "nocapture",
    "nofree",
    "nonnull",
    "noundef",
    "preallocated",
    "readnone",
    "readonly",
    "returned",
    "signext",
    "sret",
    "writeonly",
    "zeroext",
    NULL,
};

static void emit_parameter_attr(Emitter *emitter, Str name, PlAttr *value) {
    if (!str_starts_with(name, str("llvm.")))
        return;
    Str keyword = str_drop(name, strlen("llvm."));
    int64_t number = 0;
    if (!is_listed(keyword, parameter_keywords))
        return;
    emit(emitter, " $s", keyword.data);
    if (attr_is(value, ATTR_TYPE))
        emit(emitter, "($t)", value->type_value);
    else if (attr_as_int64(value, &number))
        emit(emitter, "($d)", number);
}

void emit_parameter_attrs(Emitter *emitter, const PlOp *op, const char *list, uint32_t index) {
    PlAttr *all = op_attr(op, list);
    if (!attr_is(all, ATTR_ARRAY) || index >= all->elements.count ||
        !attr_is(all->elements.items[index], ATTR_DICTIONARY))
        return;
    NamedAttrs attrs = dictionary_entries(all->elements.items[index]);
    for (uint32_t i = 0; i < attrs.count; i++)
        emit_parameter_attr(emitter, attrs.items[i].name->string, attrs.items[i].value);
}

// Functions

typedef struct Renaming {
    const char *attribute, *word;
} Renaming;

static const Renaming function_flags[] = {
    {"no_inline", "noinline"},    {"always_inline", "alwaysinline"}, {"inline_hint", "inlinehint"},
    {"optimize_none", "optnone"}, {"no_unwind", "nounwind"},         {"will_return", "willreturn"},
    {"convergent", "convergent"},
};

static const Renaming function_settings[] = {{"target_cpu", "target-cpu"},
                                             {"tune_cpu", "tune-cpu"}};

// In `passthrough`, LLVM's own attributes are words, and any other is a string.
static const char *const function_keywords[] = {
    "alignstack",
    "alwaysinline",
    "builtin",
    "cold",
    "convergent",
    "hot",
    "inlinehint",
    "minsize",
    "mustprogress",
    "naked",
    "nobuiltin",
    "nocallback",
    "noduplicate",
    "nofree",
    "noimplicitfloat",
    "noinline",
    "nomerge",
    "nonlazybind",
    "norecurse",
    "noredzone",
    "noreturn",
    "nosync",
    "nounwind",
    "null_pointer_is_valid",
    "optnone",
    "optsize",
    "presplitcoroutine",
    "returns_twice",
    "safestack",
    "sanitize_address",
    "sanitize_memory",
    "sanitize_thread",
    "speculatable",
    "ssp",
    "sspreq",
    "sspstrong",
    "strictfp",
    "uwtable",
    "willreturn",
    NULL,
};

// "name", or ["name", "value"].
static void emit_passed_through(Emitter *emitter, PlAttr *entry) {
    bool is_pair = attr_is(entry, ATTR_ARRAY) && entry->elements.count == 2;
    PlAttr *name = is_pair ? entry->elements.items[0] : entry;
    PlAttr *value = is_pair ? entry->elements.items[1] : NULL;
    bool is_text = attr_is(name, ATTR_STRING) && (!value || attr_is(value, ATTR_STRING));
    if (is_text && !is_listed(name->string, function_keywords))
        emit(emitter, value ? " $q=$q" : " $q", name, value);
    else if (is_text && !value)
        emit(emitter, " $s", name->string.data);
    else if (is_text && strspn(value->string.data, "0123456789") == value->string.length)
        emit(emitter, " $s($s)", name->string.data, value->string.data);
    else
        emit_refuse(emitter, "function attribute", attr_text(entry));
}

static void emit_memory_effects(Emitter *emitter, PlAttr *effects) {
    static const char *const kinds[LLVM_MEMORY_KINDS] = {
        " memory(",     ", argmem: ",      ", inaccessiblemem: ",
        ", errnomem: ", ", target_mem0: ", ", target_mem1: ",
    };
    Attrs accesses = effects->custom.parameters->elements;
    for (uint32_t i = 0; i < LLVM_MEMORY_KINDS; i++) {
        if (i == 0 || accesses.items[i] != accesses.items[0])
            emit(emitter, "$s$s", kinds[i], llvm_enum_name(&llvm_memory_access, accesses.items[i]));
    }
    emit(emitter, ")");
}

void emit_function_attrs(Emitter *emitter, const PlOp *op) {
    for (size_t i = 0; i < COUNT_OF(function_flags); i++)
        emit_flag(emitter, op, function_flags[i].attribute, function_flags[i].word);
    for (size_t i = 0; i < COUNT_OF(function_settings); i++) {
        PlAttr *value = op_attr(op, function_settings[i].attribute);
        if (attr_is(value, ATTR_STRING))
            emit(emitter, " \"$s\"=$q", function_settings[i].word, value);
    }
    PlAttr *effects = op_attr(op, "memory_effects"), *others = op_attr(op, "passthrough");
    if (attr_is_custom(effects, &llvm_memory_effects_attr))
        emit_memory_effects(emitter, effects);
    for (uint32_t i = 0; attr_is(others, ATTR_ARRAY) && i < others->elements.count; i++)
        emit_passed_through(emitter, others->elements.items[i]);
}
