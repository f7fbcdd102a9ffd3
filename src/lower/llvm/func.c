// --convert-func-to-llvm: functions. call.c has calls and returns.
#include "lower/llvm/func.h"

// Signatures

bool uses_bare_pointers(const PlOp *function) {
    return llvm_options()->use_bare_pointers ||
           (function && dictionary_get(function->attributes, str("llvm.bareptr")));
}

static bool convert_bare_memref(PlType *memref, Types *converted) {
    if (!memref_fits_bare_pointer(memref) || !converted_type(memref))
        return decline("a bare pointer cannot stand for a memref that is not wholly static");
    list_push(converted, llvm_pointer_into(memref));
    return true;
}

static bool convert_input(PlType *type, bool is_bare, Types *converted) {
    if (type_is_memref(type) && is_bare)
        return convert_bare_memref(type, converted);
    if (type_is_memref(type) && converted_type(type)) {
        *converted = descriptor_field_types(type);
        return true;
    }
    return convert_type_into(type, converted) ||
           decline("the type of an argument cannot be converted");
}

bool convert_results(Types results, bool is_bare, PlType **packed) {
    Types converted = {0};
    for (uint32_t i = 0; i < results.count; i++) {
        PlType *type = results.items[i];
        if (!converted_type(type))
            return decline("the type of a result cannot be converted");
        if (!is_bare || !type_is_memref(type))
            list_push(&converted, converted_type(type));
        else if (!convert_bare_memref(type, &converted))
            return false;
    }
    *packed = llvm_packed_type(converted);
    return true;
}

// Null if it cannot be converted. `inputs` gets what each argument becomes.
static PlType *convert_signature(PlOp *function, TypeGroups *inputs) {
    PlType *type = func_type(function);
    bool is_bare = uses_bare_pointers(function);
    Types flat = {0};
    for (uint32_t i = 0; i < type->inputs.count; i++) {
        Types parts = {0};
        if (!convert_input(type->inputs.items[i], is_bare, &parts))
            return NULL;
        list_push(inputs, parts);
        list_append(&flat, parts);
    }
    PlType *result;
    if (!convert_results(type->results, is_bare, &result))
        return NULL;
    return llvm_function_type(result, flat, attr_is_true(op_attr(function, "func.varargs")));
}

// Attributes

PlAttr *dictionaries_unless_empty(Attrs dictionaries) {
    for (uint32_t i = 0; i < dictionaries.count; i++) {
        if (dictionary_entries(dictionaries.items[i]).count > 0)
            return attr_array(dictionaries);
    }
    return NULL;
}

// Null if a type that an attribute gives to a pointer is not converted, or its argument is none.
static PlAttr *convert_pointee_types(PlAttr *dictionary, PlType *argument) {
    static const char *const names[] = {"llvm.byval", "llvm.byref", "llvm.sret", "llvm.inalloca",
                                        "llvm.elementtype"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        PlAttr *pointee = dictionary_get(dictionary, str(names[i]));
        if (!attr_is(pointee, ATTR_TYPE))
            continue;
        PlType *converted = converted_type(pointee->type_value);
        if (!converted || !llvm_is_pointer(argument))
            return NULL;
        dictionary = dictionary_with(dictionary, str(names[i]), attr_type(converted));
    }
    return dictionary;
}

// What was said of a memref holds for none of its fields.
static bool carry_argument_attrs(PlOp *function, TypeGroups inputs, PlOpState *state) {
    PlAttr *old = op_property(function, FUNC_ARGUMENT_ATTRS);
    Attrs dictionaries = {0};
    for (uint32_t i = 0; old && i < inputs.count; i++) {
        Types parts = inputs.items[i];
        PlAttr *each = parts.count == 1
                           ? convert_pointee_types(old->elements.items[i], parts.items[0])
                           : attr_dictionary((NamedAttrs){0});
        if (!each)
            return decline("an argument's attribute is for pointers to LLVM's types");
        list_fill(&dictionaries, parts.count, each);
    }
    state_set_property(state, LLVM_FUNC_ARGUMENT_ATTRS,
                       dictionaries.count > 0 ? attr_array(dictionaries) : NULL);
    return true;
}

PlOpState state_of_lowered(PlOp *function, PlAttr *name, PlType *type) {
    static const char *const consumed[] = {"func.varargs", "llvm.linkage", "llvm.readnone"};
    PlAttr *attributes = function->attributes;
    for (size_t i = 0; attributes && i < COUNT_OF(consumed); i++)
        attributes = dictionary_with(attributes, str(consumed[i]), NULL);
    PlOpState state = {.info = op_info_of(&llvm_func), .location = function->location};
    state_set_attrs(&state, dictionary_entries(attributes));
    state_set_attr(&state, str("sym_visibility"), op_property(function, FUNC_VISIBILITY));
    state_set_property(&state, LLVM_NAME, name);
    state_set_property(&state, LLVM_SYMBOL_TYPE, attr_type(type));
    return state;
}

// Those that are attributes of a func.func and properties of an llvm.func.
static bool carry_llvm_attrs(PlOp *function, PlOpState *state) {
    PlAttr *linkage = op_attr(function, "llvm.linkage");
    if (linkage && !enum_accepts(&llvm_linkage, linkage))
        return op_error(function, "needs an #llvm.linkage as its 'llvm.linkage', but has %s",
                        attr_text(linkage));
    if (linkage)
        state_set_property(state, LLVM_LINKAGE, linkage);
    PlAttr *readnone = op_attr(function, "llvm.readnone");
    if (readnone && !attr_is(readnone, ATTR_UNIT))
        return op_error(function, "takes no value for 'llvm.readnone', but has %s",
                        attr_text(readnone));
    if (readnone) {
        Attrs accesses = {0};
        list_fill(&accesses, LLVM_MEMORY_KINDS, llvm_enum_named(&llvm_memory_access, "none"));
        state_set_property(state, LLVM_FUNC_MEMORY,
                           attr_custom(&llvm_memory_effects_attr, accesses, NULL));
    }
    return true;
}

// Functions

LOWERING(lower_func, "func.func") {
    TypeGroups inputs = {0};
    PlType *type = convert_signature(op, &inputs);
    if (!type)
        return false;
    bool has_c_interface = op_attr(op, "llvm.emit_c_interface") && !uses_bare_pointers(op);
    if (has_c_interface && llvm_function_is_variadic(type))
        return op_error(op, "is variadic, so it cannot have a C interface");
    PlOpState state = state_of_lowered(op, op_property(op, FUNC_NAME), type);
    if (!carry_llvm_attrs(op, &state) || !carry_argument_attrs(op, inputs, &state))
        return false;
    if (func_type(op)->results.count == 1)
        state_set_property(&state, LLVM_FUNC_RESULT_ATTRS, op_property(op, FUNC_RESULT_ATTRS));
    list_push(&state.regions, op_region(op, 0));
    PlOp *lowered = build_state(builder, &state);
    if (op_body(lowered, 0))
        convert_block_to(op_body(lowered, 0), inputs);
    if (has_c_interface)
        build_c_interface(builder, op, lowered);
    op_erase(op);
    return true;
}

static bool all_convert(Types types) {
    for (uint32_t i = 0; i < types.count; i++) {
        if (!converted_type(types.items[i]))
            return false;
    }
    return true;
}

LOWERING(lower_constant, "func.constant") {
    if (!all_convert(op_type(op)->inputs) || !all_convert(op_type(op)->results))
        return decline("its function has a type that LLVM lacks, and so stays a func.func");
    return replace_with_value(
        op, BUILD_VALUE(builder, llvm_addressof, .types = TYPES(converted_type(op_type(op))),
                        .properties = ATTRS(op_property(op, FUNC_CONSTANT_SYMBOL)),
                        .attributes = op->attributes));
}

const LlvmPatterns func_to_llvm = {
    .patterns = PATTERNS(&lower_func, &lower_constant),
    .parts = PL_LIST(LlvmPatterns, &calls_to_llvm),
};

static bool run(const PlPass *pass, PlOp *op, void *user_data UNUSED) {
    LlvmOptions options = options_with_index_width(pass);
    options.use_bare_pointers = pass_number(pass, 1);
    return lower_to_llvm(op, options, &func_to_llvm);
}

const PlPassDef func_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "convert-func-to-llvm",
    .summary = "Lowers functions, calls and returns to the llvm dialect.",
    .anchor = "builtin.module",
    .options = PASS_OPTIONS(
        INDEX_BITWIDTH_OPTION,
        {"use-bare-ptr-memref-call-conv", "Passes each memref as one pointer.", "bool", "false"}),
    .run = run,
};
