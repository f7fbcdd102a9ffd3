// What may be inlined.
#include "dialect/llvm/internal.h"

// Whether its attributes say that its body must stay a function of its own.
static bool stays_a_function(const PlOp *function) {
    static const char *const passed_through[] = {
        "noinline",      "noduplicate", "optnone", "presplitcoroutine",
        "returns_twice", "strictfp",    "naked",   "null_pointer_is_valid",
    };
    for (size_t i = 0; i < COUNT_OF(passed_through); i++) {
        if (llvm_passes_through(function, passed_through[i]))
            return true;
    }
    return op_attr(function, "no_inline") || llvm_function_is_variadic(llvm_symbol_type(function));
}

// The body would be compiled by its caller's attributes. The caller is null if it is no llvm.func.

static PlAttr *setting_of(const PlOp *function, const char *name) {
    PlAttr *value = function ? op_attr(function, name) : NULL;
    return value == attr_bool(false) ? NULL : value;
}

static bool has_all_features(const PlOp *caller, const PlOp *callee) {
    PlAttr *needed = setting_of(callee, "target_features");
    PlAttr *given = setting_of(caller, "target_features");
    Attrs features = needed && needed != given ? needed->custom.parameters->elements : NO_ATTRS;
    for (uint32_t i = 0; i < features.count; i++) {
        if (features.items[i]->string.data[0] == '+' &&
            !(given && list_contains(given->custom.parameters->elements, features.items[i])))
            return false;
    }
    return true;
}

static bool settings_agree(const PlOp *caller, const PlOp *callee) {
    static const char *const needed_by_callee[] = {
        "personality", "garbageCollector", "target_cpu", "arm_streaming", "arm_locally_streaming",
        "arm_new_za",  "arm_in_za",        "arm_out_za", "arm_inout_za",  "arm_preserves_za",
    };
    static const char *const imposed_by_caller[] = {
        "no_infs_fp_math",
        "no_nans_fp_math",
        "no_signed_zeros_fp_math",
        "arm_streaming",
    };
    static const char *const shared[] = {"denormal_fp_math", "denormal_fp_math_f32"};
    for (size_t i = 0; i < COUNT_OF(needed_by_callee); i++) {
        PlAttr *value = setting_of(callee, needed_by_callee[i]);
        if (value && value != setting_of(caller, needed_by_callee[i]))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(imposed_by_caller); i++) {
        if (setting_of(caller, imposed_by_caller[i]) && !setting_of(callee, imposed_by_caller[i]))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        if (setting_of(caller, shared[i]) != setting_of(callee, shared[i]))
            return false;
    }
    return has_all_features(caller, callee) && !(caller && llvm_passes_through(caller, "strictfp"));
}

static bool keeps_protection(const PlOp *caller, const PlOp *callee) {
    static const char *const protections[] = {
        "ssp", "sspstrong", "sspreq", "safestack", "shadowcallstack", "speculative_load_hardening",
    };
    for (size_t i = 0; i < COUNT_OF(protections); i++) {
        if (llvm_passes_through(callee, protections[i]) &&
            !(caller && llvm_passes_through(caller, protections[i])))
            return false;
    }
    return true;
}

// Each copy needs a size, and a slot in the caller.
static bool can_copy_arguments(PlOp *call, PlOp *callee) {
    for (uint32_t i = 0; i < op_body(callee, 0)->arguments.count; i++) {
        PlAttr *type = llvm_argument_attr(callee, i, "llvm.byval");
        if (!type && !llvm_argument_attr(call, i, "llvm.byval"))
            continue;
        DataLayout layout = data_layout_at(call);
        if (!type || !op_is(call, &llvm_call) || !stack_slot_home(call) ||
            !layout_of_type(&layout, type->type_value, &(TypeLayout){0}))
            return false;
    }
    return true;
}

// A copy of a long body saves next to nothing, and LLVM's time grows faster than a function does.
// The body of a private function may be moved instead, so the inliner's budget decides on that.
static bool is_worth_copying(PlOp *callee) {
    enum { MOST_OPS_COPIED = 200 };
    if (op_attr(callee, "always_inline") || op_visibility(callee) != VISIBILITY_PUBLIC)
        return true;
    uint32_t count = 0;
    FOR_EACH_NESTED_OP (op, callee) {
        count += !op_has(op, PL_CONSTANT_LIKE) && !llvm_is_debug_intrinsic(op);
        if (count > MOST_OPS_COPIED)
            return false;
    }
    return true;
}

static bool can_inline_function(PlOp *callee, PlOp *call) {
    PlOp *caller = op_enclosing(call, &llvm_func);
    return !stays_a_function(callee) && is_worth_copying(callee) &&
           settings_agree(caller, callee) && keeps_protection(caller, callee) &&
           can_copy_arguments(call, callee);
}

uint64_t llvm_tail_kind(const PlOp *op) {
    return op_is(op, &llvm_call) ? attr_enum_value(op_property(op, LLVM_CALL_TAIL)) : TAIL_NONE;
}

// A second return from setjmp would find the caller's variables as they were in registers.
static bool belongs_to_its_function(PlOp *op) {
    if (op_is(op, &llvm_call_intrinsic))
        return str_is(op_property(op, LLVM_CALLEE)->string, "llvm.localescape");
    PlAttr *name = op_is_call(op) ? op_property(op, LLVM_CALLEE) : NULL;
    PlOp *called = name ? symbol_resolve(op, name) : NULL;
    return op_is(op, &llvm_intr_vastart) || op_is(op, &llvm_blocktag) ||
           llvm_tail_kind(op) == TAIL_REQUIRED ||
           (called && llvm_passes_through(called, "returns_twice"));
}

bool llvm_can_inline_op(PlOp *op, PlOp *call, void *data UNUSED) {
    if (op_is(op, &llvm_func))
        return can_inline_function(op, call);
    if (belongs_to_its_function(op))
        return false;
    // These need adjust_body, which only sees the top of a body that an llvm.call brings in. In a
    // caller's loop an alloca would fill the stack.
    if ((op_is(op, &llvm_alloca) || llvm_tail_kind(op) == TAIL_ALLOWED) &&
        (!op_is(call, &llvm_call) || !op_is(op_parent(op), &llvm_func)))
        return false;
    if (op_is(op, &llvm_intr_noalias_scope_decl) && !op_is(call, &llvm_call))
        return false;
    return !op_is(call, &llvm_call) || attr_ints(op_property(call, LLVM_BUNDLE_SIZES)).count == 0;
}
