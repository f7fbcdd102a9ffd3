// Short ways to build the llvm ops that lowerings need most.
#include "dialect/llvm/internal.h"

static PlAttr *optional_alignment(int64_t alignment) {
    return alignment ? attr_i64(alignment) : NULL;
}

PlValue *build_llvm_constant(PlBuilder *builder, PlType *type, PlAttr *value) {
    return BUILD_VALUE(builder, llvm_constant, .types = TYPES(type), .properties = ATTRS(value));
}

PlValue *build_llvm_int(PlBuilder *builder, PlType *type, int64_t number) {
    return build_llvm_constant(builder, type, constant_of_int64(type, number));
}

PlValue *build_llvm_poison(PlBuilder *builder, PlType *type) {
    return BUILD_VALUE(builder, llvm_poison, .types = TYPES(type));
}

PlValue *build_llvm_zero(PlBuilder *builder, PlType *type) {
    return BUILD_VALUE(builder, llvm_zero, .types = TYPES(type));
}

PlValue *build_llvm_binary(PlBuilder *builder, const PlOpDef *def, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(lhs, rhs), .types = TYPES(lhs->type));
}

PlValue *build_llvm_cast(PlBuilder *builder, const PlOpDef *def, PlValue *value, PlType *type) {
    return BUILD_VALUE(builder, *def, .operands = VALUES(value), .types = TYPES(type));
}

PlValue *build_llvm_icmp(PlBuilder *builder, uint64_t predicate, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, llvm_icmp, .operands = VALUES(lhs, rhs),
                       .types = TYPES(type_with_element(lhs->type, type_integer(1))),
                       .properties = ATTRS(attr_enum(&llvm_int_predicate, predicate)));
}

PlValue *build_llvm_fcmp(PlBuilder *builder, uint64_t predicate, PlValue *lhs, PlValue *rhs) {
    return BUILD_VALUE(builder, llvm_fcmp, .operands = VALUES(lhs, rhs),
                       .properties = ATTRS(attr_enum(&llvm_float_predicate, predicate)));
}

PlValue *build_llvm_select(PlBuilder *builder, PlValue *condition, PlValue *yes, PlValue *no) {
    return BUILD_VALUE(builder, llvm_select, .operands = VALUES(condition, yes, no));
}

PlValue *build_llvm_extractvalue(PlBuilder *builder, PlValue *aggregate, Ints position) {
    return BUILD_VALUE(builder, llvm_extractvalue, .operands = VALUES(aggregate),
                       .types = TYPES(llvm_type_at(aggregate->type, position)),
                       .properties = ATTRS(attr_i64s(position)));
}

PlValue *build_llvm_insertvalue(PlBuilder *builder, PlValue *aggregate, PlValue *member,
                                Ints position) {
    return BUILD_VALUE(builder, llvm_insertvalue, .operands = VALUES(aggregate, member),
                       .types = TYPES(aggregate->type), .properties = ATTRS(attr_i64s(position)));
}

PlValue *build_llvm_shuffle(PlBuilder *builder, PlValue *lhs, PlValue *rhs, Ints mask) {
    return BUILD_VALUE(builder, llvm_shufflevector, .operands = VALUES(lhs, rhs),
                       .types = TYPES(llvm_shuffled_type(lhs->type, mask)),
                       .properties = ATTRS(attr_i32s(mask)));
}

PlValue *build_llvm_alloca(PlBuilder *builder, PlType *pointer, PlType *element, PlValue *count,
                           int64_t alignment) {
    return BUILD_VALUE(builder, llvm_alloca, .operands = VALUES(count), .types = TYPES(pointer),
                       .properties = ATTRS(attr_type(element), optional_alignment(alignment)));
}

PlValue *build_llvm_gep(PlBuilder *builder, PlValue *base, PlType *element, PlValue *index,
                        uint64_t flags) {
    return BUILD_VALUE(builder, llvm_getelementptr, .operands = VALUES(base, index),
                       .types = TYPES(type_with_element(index->type, base->type)),
                       .properties = ATTRS(attr_i32s(INTS(GEP_DYNAMIC)), attr_type(element),
                                           attr_enum(&llvm_gep_flags, flags)));
}

PlValue *build_llvm_constant_gep(PlBuilder *builder, PlValue *base, PlType *element, Ints indices) {
    return BUILD_VALUE(builder, llvm_getelementptr, .operands = VALUES(base),
                       .types = TYPES(base->type),
                       .properties = ATTRS(attr_i32s(indices), attr_type(element)));
}

PlValue *build_llvm_load(PlBuilder *builder, PlType *type, PlValue *address, int64_t alignment) {
    return BUILD_VALUE(builder, llvm_load, .operands = VALUES(address), .types = TYPES(type),
                       .properties = ATTRS(optional_alignment(alignment)));
}

PlOp *build_llvm_store(PlBuilder *builder, PlValue *value, PlValue *address, int64_t alignment) {
    return BUILD(builder, llvm_store, .operands = VALUES(value, address),
                 .properties = ATTRS(optional_alignment(alignment)));
}

PlOp *build_llvm_call(PlBuilder *builder, PlOp *function, Values arguments) {
    PlType *type = llvm_symbol_type(function);
    PlType *result = llvm_function_result(type);
    Attrs properties =
        ATTRS([LLVM_BUNDLE_SIZES] = attr_i32s(NO_INTS),
              [LLVM_CALLEE] = attr_symbol_ref(ATTRS(op_property(function, LLVM_NAME))),
              [LLVM_CALL_VARIADIC_TYPE] = llvm_function_is_variadic(type) ? attr_type(type) : NULL);
    return BUILD(builder, llvm_call, .groups = GROUPS(arguments, NO_VALUES),
                 .types = result ? TYPES(result) : NO_TYPES, .properties = properties);
}

PlOp *build_llvm_func(PlBuilder *builder, Str name, PlType *type) {
    return BUILD(builder, llvm_func, .properties = ATTRS(attr_string(name), attr_type(type)));
}

PlValue *build_llvm_addressof(PlBuilder *builder, PlOp *global) {
    int64_t space = attr_int64(op_property(global, LLVM_GLOBAL_ADDRESS_SPACE));
    return BUILD_VALUE(builder, llvm_addressof, .types = TYPES(llvm_pointer_type((uint32_t)space)),
                       .properties = ATTRS(attr_symbol_ref(ATTRS(op_property(global, LLVM_NAME)))));
}
