// Calls of functions, of intrinsics and of inline assembly. An intrinsic is neither declared nor
// given the suffix for its types: LLVM's reader works out both from the call.
#include "emit/emitter.h"

static PlType *result_type(PlOp *op) {
    return op->result_count > 0 ? op_type(op) : NULL;
}

// All that comes before the callee. `type` is the result's, or a variadic callee's own.
static void emit_call_start(Emitter *emitter, PlOp *op, const char *tail_kind, PlType *type) {
    PlAttr *tail = tail_kind ? op_attr(op, tail_kind) : NULL;
    if (attr_enum_value(tail) != 0)
        emit(emitter, "$s ", llvm_enum_name(&llvm_tail_call, tail));
    emit(emitter, "call");
    if (type_takes_fastmath(result_type(op)))
        emit_fastmath(emitter, op);
    emit_convention(emitter, op);
    emit_parameter_attrs(emitter, op, "res_attrs", 0);
    if (op_is(op, &llvm_call) && !op_property(op, LLVM_CALLEE) &&
        llvm_address_space(op_operand_type(op, 0)) != emitter->layout.program_space)
        emit(emitter, " addrspace($d)", (int64_t)llvm_address_space(op_operand_type(op, 0)));
    emit(emitter, " $t ", type);
}

static void emit_arguments(Emitter *emitter, PlOp *op, Values arguments) {
    for (uint32_t i = 0; i < arguments.count; i++) {
        emit(emitter, "$s$t", separator(i), arguments.items[i]->type);
        emit_parameter_attrs(emitter, op, "arg_attrs", i);
        emit(emitter, " $v", arguments.items[i]);
    }
}

// ` [ "tag"(i32 %a) ]`
static void emit_bundles(Emitter *emitter, PlOp *op) {
    PlAttr *tags = op_attr(op, "op_bundle_tags");
    if (!tags || tags->elements.count == 0)
        return;
    for (uint32_t i = 0; i < tags->elements.count; i++) {
        Range range = op_subgroup_range(op, LLVM_BUNDLE_OPERANDS, i);
        emit(emitter, "$s$q(", i > 0 ? ", " : " [ ", tags->elements.items[i]);
        for (uint32_t j = 0; j < range.count; j++)
            emit(emitter, "$s$V", separator(j), op_operand(op, range.start + j));
        emit(emitter, ")");
    }
    emit(emitter, " ]");
}

static void emit_call_end(Emitter *emitter, PlOp *op, Values arguments) {
    emit(emitter, "(");
    emit_arguments(emitter, op, arguments);
    emit(emitter, ")");
    emit_function_attrs(emitter, op);
    emit_bundles(emitter, op);
}

void emit_call(Emitter *emitter, PlOp *op) {
    PlAttr *variadic = op_property(op, LLVM_CALL_VARIADIC_TYPE);
    emit_call_start(emitter, op, "TailCallKind", variadic ? variadic->type_value : result_type(op));
    if (op_property(op, LLVM_CALLEE))
        emit(emitter, "$g", op_property(op, LLVM_CALLEE));
    else
        emit(emitter, "$v", op_operand(op, 0));
    emit_call_end(emitter, op, llvm_call_arguments(op));
}

void emit_call_intrinsic(Emitter *emitter, PlOp *op) {
    emit_call_start(emitter, op, NULL, result_type(op));
    emit(emitter, "$g", op_property(op, LLVM_CALLEE));
    emit_call_end(emitter, op, op_group(op, LLVM_CALL_OPERANDS));
}

void emit_inline_asm(Emitter *emitter, PlOp *op) {
    emit_call_start(emitter, op, "tail_call_kind", result_type(op));
    emit(emitter, "asm");
    emit_flag(emitter, op, "has_side_effects", "sideeffect");
    emit_flag(emitter, op, "is_align_stack", "alignstack");
    if (attr_enum_value(op_property(op, LLVM_ASM_DIALECT)) != 0)
        emit(emitter, " inteldialect");
    emit(emitter, " $q, $q(", op_property(op, LLVM_ASM_TEXT),
         op_property(op, LLVM_ASM_CONSTRAINTS));
    PlAttr *attrs = op_attr(op, "operand_attrs");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlAttr *entry = attrs && i < attrs->elements.count ? attrs->elements.items[i] : NULL;
        PlAttr *pointee =
            attr_is(entry, ATTR_DICTIONARY) ? dictionary_get(entry, str("elementtype")) : NULL;
        emit(emitter, "$s$t", separator(i), op_operand_type(op, i));
        if (attr_is(pointee, ATTR_TYPE))
            emit(emitter, " elementtype($t)", pointee->type_value);
        emit(emitter, " $v", op_operand(op, i));
    }
    emit(emitter, ")");
}

// Intrinsics that have an op

static const char *intrinsic_name(const PlOp *op) {
    const char *name = op_name(op) + strlen("llvm.intr.");
    if (op_is(op, &llvm_intr_vastart) || op_is(op, &llvm_intr_vaend) ||
        op_is(op, &llvm_intr_vacopy))
        return str_format("va_%s", name + strlen("va"));
    return name;
}

// The operands, and then the integer properties.
static void emit_plain_arguments(Emitter *emitter, PlOp *op) {
    emit_arguments(emitter, op, op_operands(op));
    for (uint32_t slot = 0; slot < op->info->property_count; slot++) {
        PlAttr *number = op_property(op, slot);
        if (attr_is(number, ATTR_INTEGER)) {
            emit(emitter, ", $t ", number->type);
            emit_constant_attr(emitter, number, number->type);
        }
    }
}

// The alignment goes with the address. A load without values for the other lanes gets poison.
static void emit_masked_arguments(Emitter *emitter, PlOp *op) {
    enum { WITH_ALL_OPERANDS = 3 };
    uint32_t address = op->result_count > 0 ? 0 : 1;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        emit(emitter, "$s$t", separator(i), op_operand_type(op, i));
        if (i == address)
            emit_alignment(emitter, "", op);
        emit(emitter, " $v", op_operand(op, i));
    }
    if (op->operand_count < WITH_ALL_OPERANDS)
        emit(emitter, ", $t poison", op_type(op));
}

static void emit_constrained_arguments(Emitter *emitter, PlOp *op) {
    emit_arguments(emitter, op, op_operands(op));
    if (op_attr(op, "roundingmode"))
        emit(emitter, ", metadata !\"round.$s\"",
             llvm_enum_name(&llvm_rounding, op_attr(op, "roundingmode")));
    emit(emitter, ", metadata !\"fpexcept.$s\"",
         llvm_enum_name(&llvm_exception_behavior, op_attr(op, "fpExceptionBehavior")));
}

void emit_intrinsic_op(Emitter *emitter, PlOp *op) {
    emit_call_start(emitter, op, NULL, result_type(op));
    emit(emitter, "@llvm.$s(", intrinsic_name(op));
    if (op_is(op, &llvm_intr_assume))
        emit(emitter, "$V", op_operand(op, 0));
    else if (op_attr(op, "fpExceptionBehavior"))
        emit_constrained_arguments(emitter, op);
    else if (op_attr(op, "alignment") && str_starts_with(op->info->name, str("llvm.intr.masked.")))
        emit_masked_arguments(emitter, op);
    else
        emit_plain_arguments(emitter, op);
    emit(emitter, ")");
    emit_bundles(emitter, op);
}
