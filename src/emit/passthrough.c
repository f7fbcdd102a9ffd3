// Lists of LLVM's attributes by name, such as a function's `passthrough`. An entry is "name" or
// ["name", "value"]. LLVM's own attributes become keywords, and any other a string.
#include "emit/emitter.h"

static const char plain_keywords[] =
    "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete "
    "disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint "
    "jumptable minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison "
    "nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile "
    "norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind "
    "null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine returns_twice "
    "safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory "
    "sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking "
    "sanitize_thread sanitize_type shadowcallstack skipprofile speculatable "
    "speculative_load_hardening ssp sspreq sspstrong strictfp uwtable willreturn";

// Keywords with a value. The dialect holds the number that LLVM packs the value into. Each function
// gives false if the number stands for none.

void emit_memory_accesses(Emitter *emitter, Ints accesses) {
    static const char *const kinds[LLVM_MEMORY_KINDS] = {
        " memory(",     ", argmem: ",      ", inaccessiblemem: ",
        ", errnomem: ", ", target_mem0: ", ", target_mem1: ",
    };
    for (uint32_t i = 0; i < LLVM_MEMORY_KINDS; i++) {
        if (i == 0 || accesses.items[i] != accesses.items[0])
            emit(emitter, "$s$s", kinds[i],
                 enum_case_of(&llvm_memory_access, (uint64_t)accesses.items[i])->name);
    }
    emit(emitter, ")");
}

static bool write_memory(Emitter *emitter, uint64_t packed) {
    static const uint32_t shifts[LLVM_MEMORY_KINDS] = {6, 0, 2, 4, 8, 10};
    Ints accesses = {0};
    for (uint32_t i = 0; i < LLVM_MEMORY_KINDS; i++)
        list_push(&accesses, (int64_t)(packed >> shifts[i] & 3));
    emit_memory_accesses(emitter, accesses);
    return packed >> 2 * LLVM_MEMORY_KINDS == 0;
}

static bool write_stack_alignment(Emitter *emitter, uint64_t bytes) {
    emit(emitter, " alignstack($d)", (int64_t)bytes);
    return bytes <= INT32_MAX && is_power_of_two((int64_t)bytes);
}

static bool write_allocation_kind(Emitter *emitter, uint64_t flags) {
    static const char *const names[] = {"alloc",         "realloc", "free",
                                        "uninitialized", "zeroed",  "aligned"};
    emit(emitter, " allockind(\"");
    for (uint32_t bit = 0; bit < COUNT_OF(names); bit++) {
        if (flags >> bit & 1)
            emit(emitter, "$s$s", flags & low_bits_mask(bit) ? "," : "", names[bit]);
    }
    emit(emitter, "\")");
    return __builtin_popcountll(flags & 7) == 1 && flags >> COUNT_OF(names) == 0;
}

// The positions of the arguments that give an element's size and, perhaps, their number.
static bool write_allocation_size(Emitter *emitter, uint64_t packed) {
    int64_t size = (int64_t)(packed >> 32), count = (uint32_t)packed;
    emit(emitter, count == UINT32_MAX ? " allocsize($d)" : " allocsize($d, $d)", size, count);
    return size != count;
}

static bool write_unwind_table(Emitter *emitter, uint64_t kind) {
    emit(emitter, kind == 0 ? "" : kind == 1 ? " uwtable(sync)" : " uwtable");
    return kind <= 2;
}

bool emit_vscale_range(Emitter *emitter, int64_t least, int64_t most) {
    emit(emitter, " vscale_range($d, $d)", least, most);
    return least > 0 && least <= UINT32_MAX && is_power_of_two(least) &&
           (most == 0 || (most >= least && most <= UINT32_MAX && is_power_of_two(most)));
}

static bool write_vscale_range(Emitter *emitter, uint64_t packed) {
    return emit_vscale_range(emitter, (int64_t)(packed >> 32), (uint32_t)packed);
}

static const struct {
    const char *name;
    bool (*write)(Emitter *emitter, uint64_t number);
} valued_keywords[] = {
    {"alignstack", write_stack_alignment}, {"allockind", write_allocation_kind},
    {"allocsize", write_allocation_size},  {"memory", write_memory},
    {"uwtable", write_unwind_table},       {"vscale_range", write_vscale_range},
};

static bool read_number(Str digits, uint64_t *number) {
    Int value;
    if (digits.length == 0 || strspn(digits.data, "0123456789") != digits.length ||
        !int_parse(digits, 10, 64, &value))
        return false;
    *number = int_to_unsigned(value);
    return true;
}

// `value` may be null.
static bool write_entry(Emitter *emitter, PlAttr *name, PlAttr *value) {
    bool is_plain = str_find_item(str(plain_keywords), ' ', name->string) != NOT_FOUND;
    if (is_plain && (!value || value->string.length == 0)) {
        emit(emitter, " $s", name->string.data);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(valued_keywords); i++) {
        uint64_t number;
        if (str_is(name->string, valued_keywords[i].name))
            return value && read_number(value->string, &number) &&
                   valued_keywords[i].write(emitter, number);
    }
    emit(emitter, value ? " $q=$q" : " $q", name, value);
    return !is_plain && !llvm_is_parameter_attr(str(str_format("llvm.%s", name->string.data)));
}

void emit_passthrough(Emitter *emitter, PlAttr *entries) {
    for (uint32_t i = 0; entries && i < entries->elements.count; i++) {
        PlAttr *entry = entries->elements.items[i];
        bool is_pair = attr_is(entry, ATTR_ARRAY) && entry->elements.count == 2;
        PlAttr *name = is_pair ? entry->elements.items[0] : entry;
        PlAttr *value = is_pair ? entry->elements.items[1] : NULL;
        if (!attr_is(name, ATTR_STRING) || (value && !attr_is(value, ATTR_STRING)) ||
            !write_entry(emitter, name, value))
            emit_refuse(emitter, "function attribute", attr_text(entry));
    }
}
