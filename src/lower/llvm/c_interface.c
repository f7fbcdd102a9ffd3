// The wrappers that `llvm.emit_c_interface` asks for.
#include "lower/llvm/func.h"

// The struct that the wrapper gives through its first argument, or null.
static PlType *result_by_pointer(const PlOp *lowered) {
    PlType *result = llvm_function_result(llvm_symbol_type(lowered));
    return result && type_is_kind(result, &llvm_struct_kind) ? result : NULL;
}

static PlType *wrapper_type(const PlOp *function, const PlOp *lowered) {
    Types inputs = {0};
    if (result_by_pointer(lowered))
        list_push(&inputs, llvm_pointer_type(0));
    for (uint32_t i = 0; i < func_type(function)->inputs.count; i++) {
        PlType *type = func_type(function)->inputs.items[i];
        if (type_is_memref(type))
            list_push(&inputs, llvm_pointer_type(0));
        else
            convert_type_into(type, &inputs);
    }
    PlType *result = llvm_function_result(llvm_symbol_type(lowered));
    return llvm_function_type(result_by_pointer(lowered) ? NULL : result, inputs, false);
}

// How many arguments of the lowered function one of this type has become.
static uint32_t part_count(PlType *type) {
    Types parts = {0};
    convert_type_into(type, &parts);
    return type_is_memref(type) ? descriptor_field_types(type).count : parts.count;
}

static PlAttr *wrapper_argument_attrs(const PlOp *function, const PlOp *lowered) {
    PlAttr *old = op_property(function, FUNC_ARGUMENT_ATTRS);
    PlAttr *empty = attr_dictionary((NamedAttrs){0});
    Attrs dictionaries = {0};
    if (result_by_pointer(lowered))
        list_push(&dictionaries, empty);
    for (uint32_t i = 0; old && i < old->elements.count; i++) {
        PlType *type = func_type(function)->inputs.items[i];
        if (type_is_memref(type) || part_count(type) == 1)
            list_push(&dictionaries, old->elements.items[i]);
        else
            list_fill(&dictionaries, part_count(type), empty);
    }
    return dictionaries_unless_empty(dictionaries);
}

static PlOp *build_wrapper(PlBuilder *builder, PlOp *function, const PlOp *lowered) {
    Str name = op_property(function, FUNC_NAME)->string;
    PlAttr *wrapper_name = attr_string(str(str_format("_mlir_ciface_%.*s", STR_ARGS(name))));
    PlOpState state = state_of_lowered(function, wrapper_name, wrapper_type(function, lowered));
    state_set_property(&state, LLVM_FUNC_ARGUMENT_ATTRS, wrapper_argument_attrs(function, lowered));
    // What the linker may drop, replace or leave undefined has a wrapper of which the same holds.
    PlAttr *linkage = op_property(lowered, LLVM_LINKAGE);
    if (attr_enum_value(linkage) != LINKAGE_INTERNAL && attr_enum_value(linkage) != LINKAGE_PRIVATE)
        state_set_property(&state, LLVM_LINKAGE, linkage);
    if (!result_by_pointer(lowered))
        state_set_property(&state, LLVM_FUNC_RESULT_ATTRS,
                           op_property(function, FUNC_RESULT_ATTRS));
    return build_state(builder, &state);
}

static PlBuilder start_body(PlOp *function) {
    Types inputs = llvm_function_inputs(llvm_symbol_type(function));
    PlBlock *entry = region_add_block(op_region(function, 0), inputs, function->location);
    return builder_at_end(entry, function->location);
}

// C calls the wrapper, which calls the function.
static void define_wrapper(PlOp *wrapper, Types inputs, PlOp *lowered) {
    PlBuilder builder = start_body(wrapper);
    Values given = list_drop(block_arguments(builder.block), result_by_pointer(lowered) ? 1 : 0);
    Values arguments = {0};
    for (uint32_t i = 0; i < inputs.count; i++) {
        PlType *type = inputs.items[i];
        uint32_t count = type_is_memref(type) ? 1 : part_count(type);
        if (type_is_memref(type)) {
            PlValue *descriptor =
                build_llvm_load(&builder, converted_type(type), given.items[0], 0);
            descriptor_unpack(&builder, type, descriptor, &arguments);
        } else {
            list_append(&arguments, list_take(given, count));
        }
        given = list_drop(given, count);
    }
    Values results = op_results(build_llvm_call(&builder, lowered, arguments));
    if (result_by_pointer(lowered))
        build_llvm_store(&builder, results.items[0], block_argument(builder.block, 0), 0);
    BUILD(&builder, llvm_return, .operands = result_by_pointer(lowered) ? NO_VALUES : results);
}

// The function calls the wrapper, which C defines.
static void define_function(PlOp *lowered, Types inputs, PlOp *wrapper) {
    op_set_property(lowered, LLVM_LINKAGE, attr_enum(&llvm_linkage, LINKAGE_PRIVATE));
    PlBuilder builder = start_body(lowered);
    PlType *result = result_by_pointer(lowered);
    Values given = block_arguments(builder.block);
    Values arguments = {0};
    if (result)
        list_push(&arguments, build_stack_slot(&builder, result));
    for (uint32_t i = 0; i < inputs.count; i++) {
        PlType *type = inputs.items[i];
        Values parts = list_take(given, part_count(type));
        if (type_is_memref(type))
            list_push(&arguments,
                      build_stack_copy(&builder, descriptor_pack(&builder, type, parts)));
        else
            list_append(&arguments, parts);
        given = list_drop(given, parts.count);
    }
    Values results = op_results(build_llvm_call(&builder, wrapper, arguments));
    if (result)
        list_push(&results, build_llvm_load(&builder, result, arguments.items[0], 0));
    BUILD(&builder, llvm_return, .operands = results);
}

void build_c_interface(PlBuilder *builder, PlOp *function, PlOp *lowered) {
    PlOp *wrapper = build_wrapper(builder, function, lowered);
    if (op_body(lowered, 0))
        define_wrapper(wrapper, func_type(function)->inputs, lowered);
    else
        define_function(lowered, func_type(function)->inputs, wrapper);
}
