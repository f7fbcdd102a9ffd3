// Calls of intrinsics, and their declarations.
//
// Where LLVM has changed an intrinsic's arguments, the older form is written, which newer readers
// upgrade: debug variables are calls, a lifetime has a size, and a masked access an alignment.
#include "emit/emitter.h"
#include "support/stack.h"

// Declarations

static void mangle(Buffer *name, PlType *type) {
    stack_check();
    if (llvm_is_pointer(type)) {
        buffer_format(name, "p%u", llvm_address_space(type));
    } else if (type->kind == TYPE_VECTOR) {
        buffer_format(name, "%sv%" PRId64, type_is_scalable(type) ? "nx" : "",
                      type->shape.items[0]);
        mangle(name, type->element);
    } else if (type_is_kind(type, &llvm_array_kind)) {
        buffer_format(name, "a%" PRId64, llvm_member_count(type));
        mangle(name, llvm_member_type(type, 0));
    } else if (type_is_kind(type, &llvm_struct_kind)) {
        PlAttr *own = llvm_struct_name(type);
        buffer_format(name, "%s%s", own ? "s_" : "sl_", own ? own->string.data : "");
        for (int64_t i = 0; !own && i < llvm_member_count(type); i++)
            mangle(name, llvm_member_type(type, i));
        buffer_add_char(name, 's');
    } else {
        buffer_add(name, type_is_kind(type, &llvm_ppc_fp128_kind) ? "ppcf128" : type_text(type));
    }
}

static PlAttr *name_with_types(const char *start, Types types) {
    Buffer name = {0};
    buffer_add(&name, start);
    for (uint32_t i = 0; i < types.count; i++) {
        buffer_add_char(&name, '.');
        mangle(&name, types.items[i]);
    }
    return attr_string(buffer_finish(&name));
}

// False if the name has been declared with another type.
static bool declare(Emitter *emitter, PlAttr *name, PlType *type) {
    MapEntry *entry = map_entry(&emitter->intrinsics.types, name);
    if (!entry->pointer) {
        entry->pointer = (void *)type;
        vec_push(&emitter->intrinsics.names, name);
    }
    return entry->pointer == type;
}

void emit_intrinsic_declarations(Emitter *emitter, PlOp *module) {
    for (uint32_t i = 0; i < emitter->intrinsics.names.count; i++) {
        PlAttr *name = emitter->intrinsics.names.items[i];
        PlType *type = map_get(&emitter->intrinsics.types, name);
        if (symbol_table_find(module, name))
            continue;
        emit(emitter, "\ndeclare $t $g", llvm_function_result(type), name);
        emit_input_types(emitter, type);
        emit(emitter, "\n");
    }
}

// Calls by name

static PlType *type_of_call(Str name, PlType *result, Types inputs) {
    static const struct {
        const char *name;
        uint32_t fixed_count;
    } variadic[] = {
        {"llvm.coro.end.async", 2},          {"llvm.coro.end.results", 0},
        {"llvm.coro.suspend.async", 3},      {"llvm.coro.suspend.retcon", 0},
        {"llvm.experimental.deoptimize", 0}, {"llvm.experimental.gc.statepoint", 5},
        {"llvm.experimental.guard", 1},      {"llvm.experimental.patchpoint", 4},
        {"llvm.experimental.stackmap", 2},   {"llvm.fake.use", 0},
        {"llvm.icall.branch.funnel", 0},     {"llvm.localescape", 0},
    };
    for (size_t i = 0; i < COUNT_OF(variadic); i++) {
        if (str_starts_with(name, str(variadic[i].name)))
            return llvm_function_type(
                result, list_take(inputs, MIN(inputs.count, variadic[i].fixed_count)), true);
    }
    return llvm_function_type(result, inputs, false);
}

// The name may lack its types. LLVM's reader mends that, but a second use with other types needs
// another name until then.
void emit_call_intrinsic(Emitter *emitter, PlOp *op) {
    Values arguments = llvm_call_arguments(op);
    PlType *result = written_type(op);
    PlAttr *name = op_property(op, LLVM_CALLEE);
    PlType *type = type_of_call(name->string, result, value_types(arguments));
    if (!declare(emitter, name, type)) {
        Types all = value_types(arguments);
        list_push(&all, result ? result : llvm_void_type());
        name = name_with_types(name->string.data, all);
        declare(emitter, name, type);
    }
    emit_call_start(emitter, op, llvm_function_is_variadic(type) ? type : result);
    emit(emitter, "$g", name);
    emit_call_end(emitter, op, arguments);
}

// Intrinsics that have an op

typedef struct CallArgument {
    PlType *type;
    PlValue *value;
    PlAttr *attr; // if there is no value: a constant, or metadata
} CallArgument;

typedef LIST(CallArgument) CallArguments;

static PlType *metadata_type(void) {
    return type_custom(&llvm_metadata_kind, NO_ATTRS);
}

// Its type is null if the property is no argument.
static CallArgument property_argument(Emitter *emitter, PlOp *op, uint32_t slot) {
    const Property *property = &op->info->signature.properties.items[slot];
    PlAttr *value = op_property(op, slot);
    const PlEnumDef *cases = property->enum_def;
    if (cases == &llvm_rounding || cases == &llvm_exception_behavior) {
        const char *prefix = cases == &llvm_rounding ? "round" : "fpexcept";
        value = attr_string(str(str_format("%s.%s", prefix, llvm_enum_name(cases, value))));
        return (CallArgument){metadata_type(), .attr = value};
    }
    if (attr_is_custom(value, &llvm_alias_scope_attr))
        return (CallArgument){metadata_type(), .attr = attr_array(ATTRS(value))};
    if (attr_is(value, ATTR_CUSTOM))
        return (CallArgument){metadata_type(), .attr = value};
    if (str_is(property->name, "alignment") && !is_alignment(attr_int64(value))) {
        if (!attr_is_zero(value))
            emit_refuse(emitter, "alignment", attr_text(value));
        value = attr_i32(1);
    }
    bool is_number = attr_is(value, ATTR_INTEGER) || attr_is(value, ATTR_FLOAT);
    return (CallArgument){is_number ? value->type : NULL, .attr = value};
}

static CallArgument operand_argument(PlOp *op, uint32_t index) {
    if (index >= op->operand_count)
        return (CallArgument){op_type(op), .attr = attr_custom(&llvm_poison_attr, NO_ATTRS, NULL)};
    PlType *type = llvm_is_debug_intrinsic(op) ? metadata_type() : op_operand_type(op, index);
    return (CallArgument){type, op_operand(op, index)};
}

static CallArguments arguments_of(Emitter *emitter, PlOp *op, const char *order) {
    CallArguments arguments = {0};
    for (const char *item = order; item && *item; item++) {
        list_push(&arguments, *item == '-' ? (CallArgument){type_integer(64), .attr = attr_i64(-1)}
                              : *item >= 'a' ? property_argument(emitter, op, *item - 'a')
                                             : operand_argument(op, *item - '0'));
    }
    for (uint32_t i = 0; !order && i < op->operand_count; i++)
        list_push(&arguments, operand_argument(op, i));
    for (uint32_t slot = 0; !order && slot < op->info->property_count; slot++) {
        CallArgument argument = property_argument(emitter, op, slot);
        if (argument.type)
            list_push(&arguments, argument);
    }
    return arguments;
}

static const char *base_name(const PlOp *op) {
    const char *name = op_name(op) + strlen("llvm.intr.");
    if (op_is(op, &llvm_intr_vastart) || op_is(op, &llvm_intr_vaend) ||
        op_is(op, &llvm_intr_vacopy))
        return str_format("llvm.va_%s", name + strlen("va"));
    return str_format("llvm.%s", name);
}

static PlAttr *declared_name(Emitter *emitter, PlOp *op, const char *overloads,
                             CallArguments arguments) {
    Types inputs = {0}, suffixes = {0};
    for (uint32_t i = 0; i < arguments.count; i++)
        list_push(&inputs, arguments.items[i].type);
    for (const char *item = overloads; *item; item++) {
        list_push(&suffixes, *item == 'r'  ? op_type(op)
                             : *item > '9' ? llvm_member_type(op_type(op), *item == 's')
                                           : inputs.items[*item - '0']);
    }
    PlAttr *name = name_with_types(base_name(op), suffixes);
    if (!declare(emitter, name, llvm_function_type(written_type(op), inputs, false)))
        emit_refuse(emitter, "second type for the intrinsic", name->string.data);
    return name;
}

static void emit_call_argument(Emitter *emitter, PlOp *op, uint32_t index, CallArgument argument) {
    bool is_metadata = type_is_kind(argument.type, &llvm_metadata_kind);
    emit(emitter, "$s$t", separator(index), argument.type);
    emit_parameter_attrs(emitter, op, "arg_attrs", index);
    if (argument.value) {
        emit(emitter, is_metadata ? " $V" : " $v", argument.value);
    } else if (is_metadata) {
        emit(emitter, " $m", argument.attr);
    } else {
        emit(emitter, " ");
        emit_constant_attr(emitter, argument.attr, argument.type);
    }
}

void emit_intrinsic_op(Emitter *emitter, PlOp *op) {
    const IntrinsicCall *call = op->info->def->user_data;
    CallArguments arguments = arguments_of(emitter, op, call->arguments);
    emit_call_start(emitter, op, written_type(op));
    emit(emitter, "$g(", declared_name(emitter, op, call->overloads, arguments));
    for (uint32_t i = 0; i < arguments.count; i++)
        emit_call_argument(emitter, op, i, arguments.items[i]);
    emit(emitter, ")");
    emit_bundles(emitter, op);
}
