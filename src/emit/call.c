// Calls of functions and of inline assembly, and what those of intrinsics share with them.
#include "emit/emitter.h"

// The dialect gives llvm.coro.end a result, which it no longer has in LLVM.
PlType *written_type(PlOp *op) {
    bool has_result = op->result_count > 0 && !type_is_kind(op_type(op), &llvm_void_kind) &&
                      !op_is(op, &llvm_intr_coro_end);
    return has_result ? op_type(op) : NULL;
}

static bool is_indirect(const PlOp *op) {
    return op_is_call(op) && !op_property(op, LLVM_CALLEE);
}

void emit_call_start(Emitter *emitter, PlOp *op, PlType *type) {
    PlAttr *tail = op_is(op, &llvm_call)         ? op_property(op, LLVM_CALL_TAIL)
                   : op_is(op, &llvm_inline_asm) ? op_attr(op, "tail_call_kind")
                                                 : NULL;
    if (attr_enum_value(tail) != 0)
        emit(emitter, "$s ", llvm_enum_name(&llvm_tail_call, tail));
    emit(emitter, op_is(op, &llvm_invoke) ? "invoke" : "call");
    if (type_takes_fastmath(written_type(op)))
        emit_fastmath(emitter, op);
    emit_convention(emitter, op);
    emit_parameter_attrs(emitter, op, "res_attrs", 0);
    if (is_indirect(op) &&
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
void emit_bundles(Emitter *emitter, PlOp *op) {
    PlAttr *tags = op_attr(op, "op_bundle_tags");
    if (!tags || tags->elements.count == 0)
        return;
    for (uint32_t i = 0; i < tags->elements.count; i++) {
        Values operands = llvm_bundle_operands(op, i);
        emit(emitter, "$s$q(", i > 0 ? ", " : " [ ", tags->elements.items[i]);
        for (uint32_t j = 0; j < operands.count; j++)
            emit(emitter, "$s$V", separator(j), operands.items[j]);
        emit(emitter, ")");
    }
    emit(emitter, " ]");
}

void emit_call_end(Emitter *emitter, PlOp *op, Values arguments) {
    emit(emitter, "(");
    emit_arguments(emitter, op, arguments);
    emit(emitter, ")");
    emit_function_attrs(emitter, op);
    emit_bundles(emitter, op);
}

void emit_call(Emitter *emitter, PlOp *op) {
    PlAttr *variadic = op_property(op, LLVM_CALL_VARIADIC_TYPE);
    emit_call_start(emitter, op, variadic ? variadic->type_value : written_type(op));
    if (op_property(op, LLVM_CALLEE))
        emit(emitter, "$g", op_property(op, LLVM_CALLEE));
    else
        emit(emitter, "$v", op_operand(op, 0));
    emit_call_end(emitter, op, llvm_call_arguments(op));
}

void emit_inline_asm(Emitter *emitter, PlOp *op) {
    emit_call_start(emitter, op, written_type(op));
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
