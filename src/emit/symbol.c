// Globals, aliases, ifuncs and functions, and the comdats that hold them.
#include "emit/emitter.h"

// The name of an enum property's case, unless that is the first.
static void emit_case(Emitter *emitter, const PlOp *op, uint32_t slot, const PlEnumDef *def) {
    if (attr_enum_value(op_property(op, slot)) != def->cases[0].value)
        emit(emitter, " $s", llvm_enum_name(def, op_property(op, slot)));
}

static void emit_reach(Emitter *emitter, const PlOp *op) {
    emit_flag(emitter, op, "dso_local", "dso_local");
    uint64_t linkage = attr_enum_value(op_property(op, LLVM_LINKAGE));
    // No other module sees a local symbol, and LLVM allows it no visibility.
    if (linkage != LINKAGE_INTERNAL && linkage != LINKAGE_PRIVATE)
        emit_case(emitter, op, LLVM_VISIBILITY, &llvm_visibility);
}

void emit_comdats(Emitter *emitter, PlOp *module) {
    Map names = {0};
    FOR_EACH_OP (group, op_body(module, 0)) {
        if (!op_is(group, &llvm_comdat))
            continue;
        FOR_EACH_OP (op, op_body(group, 0)) {
            PlAttr *name = op_property(op, LLVM_SELECTOR_NAME);
            emitter->op = op;
            if (!map_add(&names, name))
                emit_refuse(emitter, "second comdat with the name", attr_text(name));
            emit(emitter, "$s$q = comdat $s\n", "$", name,
                 llvm_enum_name(&llvm_comdat_kind, op_property(op, LLVM_SELECTOR_KIND)));
        }
    }
}

// A comdat says which definition to keep, so it means nothing for a symbol that has none here.
static void emit_placement(Emitter *emitter, const char *before, const PlOp *op, bool is_defined) {
    if (op_property(op, LLVM_SECTION))
        emit(emitter, "$s section $q", before, op_property(op, LLVM_SECTION));
    PlAttr *comdat = op_property(op, LLVM_COMDAT);
    if (comdat && is_defined &&
        attr_enum_value(op_property(op, LLVM_LINKAGE)) != LINKAGE_AVAILABLE_EXTERNALLY)
        emit(emitter, "$s comdat($s$q)", before, "$", list_last(comdat->elements));
    emit_alignment(emitter, before, op);
}

static void emit_initial_value(Emitter *emitter, PlOp *op) {
    PlAttr *value = op_property(op, LLVM_GLOBAL_VALUE);
    if (op_body(op, 0))
        emit_constant_value(emitter, op_operand(op_body(op, 0)->last_op, 0));
    else if (!value)
        emit(emitter, attr_enum_value(op_property(op, LLVM_LINKAGE)) == LINKAGE_COMMON
                          ? "zeroinitializer"
                          : "undef");
    else if (llvm_constant_fits(value, llvm_symbol_type(op)))
        emit_constant_attr(emitter, value, llvm_symbol_type(op));
    else
        emit_refuse(emitter, "constant",
                    str_format("%s of type %s", attr_text(value), type_text(llvm_symbol_type(op))));
}

void emit_global(Emitter *emitter, PlOp *op) {
    uint64_t linkage = attr_enum_value(op_property(op, LLVM_LINKAGE));
    bool has_value = op_property(op, LLVM_GLOBAL_VALUE) || op_body(op, 0);
    bool is_declaration =
        linkage == LINKAGE_EXTERN_WEAK || (linkage == LINKAGE_EXTERNAL && !has_value);
    int64_t space = attr_int64(op_property(op, LLVM_GLOBAL_ADDRESS_SPACE));
    emit(emitter, "$g =", op_property(op, LLVM_NAME));
    if (is_declaration || linkage != LINKAGE_EXTERNAL)
        emit(emitter, " $s", enum_case_of(&llvm_linkage, linkage)->name);
    emit_reach(emitter, op);
    emit_flag(emitter, op, "thread_local_", "thread_local");
    emit_case(emitter, op, LLVM_UNNAMED_ADDR, &llvm_unnamed_addr);
    if (space != 0)
        emit(emitter, " addrspace($d)", space);
    emit_flag(emitter, op, "externally_initialized", "externally_initialized");
    emit(emitter, " $s $t", op_property(op, LLVM_GLOBAL_CONSTANT) ? "constant" : "global",
         llvm_symbol_type(op));
    if (!is_declaration) {
        emit(emitter, " ");
        emit_initial_value(emitter, op);
    }
    emit_placement(emitter, ",", op, !is_declaration);
    emit_debug_variables(emitter, op_property(op, LLVM_GLOBAL_DEBUG_EXPRESSIONS));
    emit_passthrough(emitter, op_property(op, LLVM_GLOBAL_TARGET_ATTRS));
    emit(emitter, "\n");
}

static void emit_indirect_symbol(Emitter *emitter, PlOp *op, const char *keyword) {
    emit(emitter, "$g =", op_property(op, LLVM_NAME));
    emit_case(emitter, op, LLVM_LINKAGE, &llvm_linkage);
    emit_reach(emitter, op);
    emit_flag(emitter, op, "thread_local_", "thread_local");
    emit_case(emitter, op, LLVM_UNNAMED_ADDR, &llvm_unnamed_addr);
    emit(emitter, " $s $t, ", keyword, llvm_symbol_type(op));
}

void emit_alias(Emitter *emitter, PlOp *op) {
    PlValue *target = op_operand(op_body(op, 0)->last_op, 0);
    emit_indirect_symbol(emitter, op, "alias");
    emit(emitter, "$V\n", target);
}

void emit_ifunc(Emitter *emitter, PlOp *op) {
    emit_indirect_symbol(emitter, op, "ifunc");
    emit(emitter, "$t $g\n", llvm_pointer_type(emitter->layout.program_space),
         op_property(op, LLVM_IFUNC_RESOLVER));
}

static void emit_function_metadata(Emitter *emitter, PlOp *op) {
    emit_subprogram(emitter, op);
    emit_attachments(emitter, "", op);
}

static void emit_parameters(Emitter *emitter, PlOp *op) {
    Types inputs = llvm_function_inputs(llvm_symbol_type(op));
    for (uint32_t i = 0; i < inputs.count; i++) {
        emit(emitter, "$s$t", separator(i), inputs.items[i]);
        emit_parameter_attrs(emitter, op, "arg_attrs", i);
        if (op_body(op, 0))
            emit(emitter, " $v", block_argument(op_body(op, 0), i));
    }
    if (llvm_function_is_variadic(llvm_symbol_type(op)))
        emit(emitter, "$s...", separator(inputs.count));
}

void emit_function(Emitter *emitter, PlOp *op) {
    uint64_t linkage = attr_enum_value(op_property(op, LLVM_LINKAGE));
    if (op_body(op, 0) && (linkage == LINKAGE_EXTERN_WEAK || linkage == LINKAGE_APPENDING))
        emit_refuse(emitter, "function body with the linkage",
                    enum_case_of(&llvm_linkage, linkage)->name);
    emit(emitter, op_body(op, 0) ? "\ndefine" : "\ndeclare");
    if (!op_body(op, 0))
        emit_function_metadata(emitter, op);
    emit_case(emitter, op, LLVM_LINKAGE, &llvm_linkage);
    emit_reach(emitter, op);
    emit_convention(emitter, op);
    emit_parameter_attrs(emitter, op, "res_attrs", 0);
    emit(emitter, " $t $g(", llvm_function_result(llvm_symbol_type(op)),
         op_property(op, LLVM_NAME));
    emit_parameters(emitter, op);
    emit(emitter, ")");
    emit_case(emitter, op, LLVM_UNNAMED_ADDR, &llvm_unnamed_addr);
    emit_function_attrs(emitter, op);
    emit_placement(emitter, "", op, op_body(op, 0));
    if (op_attr(op, "garbageCollector"))
        emit(emitter, " gc $q", op_attr(op, "garbageCollector"));
    if (op_body(op, 0)) {
        if (op_attr(op, "personality"))
            emit(emitter, " personality ptr $g", op_attr(op, "personality"));
        emit_function_metadata(emitter, op);
        emit(emitter, " {\n");
        emit_body(emitter, op_region(op, 0));
        emit(emitter, "}");
    }
    emit(emitter, "\n");
}

// LLVM has one array for all the constructors, and one for all the destructors.
void emit_function_list(Emitter *emitter, PlOp *module, const PlOpDef *def) {
    Attrs entries = {0};
    bool has_list = false;
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (!op_is(op, def))
            continue;
        emitter->op = op;
        has_list = true;
        for (uint32_t i = 0; i < op_property(op, LLVM_XTORS_FUNCTIONS)->elements.count; i++)
            list_push(&entries,
                      attr_array(ATTRS(op_property(op, LLVM_XTORS_PRIORITIES)->elements.items[i],
                                       op_property(op, LLVM_XTORS_FUNCTIONS)->elements.items[i],
                                       op_property(op, LLVM_XTORS_DATA)->elements.items[i])));
    }
    if (!has_list)
        return;
    PlType *pointer = llvm_pointer_type(0);
    PlType *type =
        llvm_array_type(llvm_struct_type(TYPES(type_integer(32), pointer, pointer)), entries.count);
    emit(emitter, "@llvm.$s = appending global $t ", def->name + strlen("llvm.mlir."), type);
    emit_constant_attr(emitter, attr_array(entries), type);
    emit(emitter, "\n");
}
