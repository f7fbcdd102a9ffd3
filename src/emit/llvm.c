// A module as LLVM IR: its target, its globals and its functions.
#include "emit/llvm.h"

#include "dialect/builtin/ops.h"
#include "emit/emitter.h"

// Checking and numbering

static bool is_function_list(const PlOp *op) {
    return op_is(op, &llvm_global_ctors) || op_is(op, &llvm_global_dtors);
}

static bool can_write(const Emitter *emitter, const PlOp *op, const PlOp *module) {
    if (op_parent(op) == module)
        return op_is(op, &llvm_func) || op_is(op, &llvm_global) || is_function_list(op);
    return is_instruction(emitter, op) || op_is_llvm_constant(op) || op_is(op, &llvm_blocktag);
}

bool is_for_other_target(Str name) {
    Str dialect = str_before(name, '.');
    return dialect.length < name.length &&
           str_find_item(str("nvvm rocdl omp xevm"), ' ', dialect) != NOT_FOUND;
}

static bool check_attributes(PlOp *op) {
    NamedAttrs attrs = dictionary_entries(op->attributes);
    for (uint32_t i = 0; i < attrs.count; i++) {
        Str name = attrs.items[i].name->string;
        bool is_written = (op_is(op, &llvm_func) && is_function_attr(name)) ||
                          (!op_is(op, &builtin_module) && is_attachment(name));
        if (!is_written && is_for_other_target(name))
            return op_error(op, "has the attribute '%s', which Pleat cannot write as LLVM IR",
                            name.data);
    }
    return true;
}

static bool check_ops(const Emitter *emitter, PlOp *module) {
    FOR_EACH_NESTED_OP (op, module) {
        if (op->attributes && !check_attributes(op))
            return false;
        if (can_write(emitter, op, module))
            continue;
        if (str_starts_with(op->info->name, str("llvm.")))
            return op_error(op, "cannot be written as LLVM IR in this place");
        return op_error(op, "cannot be written as LLVM IR; lower it to the llvm dialect first");
    }
    return check_attributes(module);
}

static void number_values(Emitter *emitter, PlRegion *body) {
    uint32_t blocks = 0, values = 0;
    FOR_EACH_BLOCK (block, body) {
        mark_set(&emitter->numbers, &block->label.scratch, blocks++);
        for (uint32_t i = 0; i < block->arguments.count; i++)
            mark_set(&emitter->numbers, &block_argument(block, i)->scratch, values++);
        FOR_EACH_OP (op, block) {
            if (op->result_count > 0 && !op_is_llvm_constant(op))
                mark_set(&emitter->numbers, &op_value(op)->scratch, values++);
        }
    }
}

// Symbols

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

static void emit_placement(Emitter *emitter, const char *before, const PlOp *op) {
    if (op_property(op, LLVM_SECTION))
        emit(emitter, "$s section $q", before, op_property(op, LLVM_SECTION));
    emit_alignment(emitter, before, op);
}

static void emit_initial_value(Emitter *emitter, PlOp *op) {
    PlAttr *value = op_property(op, LLVM_GLOBAL_VALUE);
    if (op_body(op, 0))
        emit_constant_value(emitter, op_operand(op_body(op, 0)->last_op, 0));
    else if (!value)
        emit(emitter, "undef");
    else if (llvm_constant_fits(value, llvm_symbol_type(op)))
        emit_constant_attr(emitter, value, llvm_symbol_type(op));
    else
        emit_refuse(emitter, "constant",
                    str_format("%s of type %s", attr_text(value), type_text(llvm_symbol_type(op))));
}

static void emit_global(Emitter *emitter, PlOp *op) {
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
    emit_placement(emitter, ",", op);
    emit(emitter, "\n");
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

static void emit_function(Emitter *emitter, PlOp *op) {
    uint64_t linkage = attr_enum_value(op_property(op, LLVM_LINKAGE));
    if (op_body(op, 0) && (linkage == LINKAGE_EXTERN_WEAK || linkage == LINKAGE_APPENDING))
        emit_refuse(emitter, "function body with the linkage",
                    enum_case_of(&llvm_linkage, linkage)->name);
    emit(emitter, op_body(op, 0) ? "\ndefine" : "\ndeclare");
    if (!op_body(op, 0))
        emit_attachments(emitter, "", op);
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
    emit_placement(emitter, "", op);
    if (op_attr(op, "garbageCollector"))
        emit(emitter, " gc $q", op_attr(op, "garbageCollector"));
    if (op_body(op, 0)) {
        if (op_attr(op, "personality"))
            emit(emitter, " personality ptr $g", op_attr(op, "personality"));
        emit_attachments(emitter, "", op);
        emit(emitter, " {\n");
        emit_body(emitter, op_region(op, 0));
        emit(emitter, "}");
    }
    emit(emitter, "\n");
}

// LLVM has one array for all the constructors, and one for all the destructors.
static void emit_function_list(Emitter *emitter, PlOp *module, const PlOpDef *def) {
    Attrs entries = {0};
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (!op_is(op, def))
            continue;
        emitter->op = op;
        for (uint32_t i = 0; i < op_property(op, LLVM_XTORS_FUNCTIONS)->elements.count; i++)
            list_push(&entries,
                      attr_array(ATTRS(op_property(op, LLVM_XTORS_PRIORITIES)->elements.items[i],
                                       op_property(op, LLVM_XTORS_FUNCTIONS)->elements.items[i],
                                       op_property(op, LLVM_XTORS_DATA)->elements.items[i])));
    }
    if (entries.count == 0)
        return;
    PlType *pointer = llvm_pointer_type(0);
    PlType *type =
        llvm_array_type(llvm_struct_type(TYPES(type_integer(32), pointer, pointer)), entries.count);
    emit(emitter, "@llvm.$s = appending global $t ", def->name + strlen("llvm.mlir."), type);
    emit_constant_attr(emitter, attr_array(entries), type);
    emit(emitter, "\n");
}

// The module

static void emit_each(Emitter *emitter, PlOp *module, const PlOpDef *def,
                      void (*write)(Emitter *emitter, PlOp *op)) {
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (!op_is(op, def) || emitter->failed || emitter->out.failed)
            continue;
        ScratchMark mark = scratch_mark();
        emitter->op = op;
        write(emitter, op);
        scratch_release(mark);
    }
}

static void emit_module(Emitter *emitter, PlOp *module) {
    // A block's address may be taken before its function is written.
    FOR_EACH_OP (op, op_body(module, 0)) {
        if (op_is(op, &llvm_func))
            number_values(emitter, op_region(op, 0));
    }
    emitter->op = module;
    emit_module_header(emitter, module);
    emit_each(emitter, module, &llvm_global, emit_global);
    emit_function_list(emitter, module, &llvm_global_ctors);
    emit_function_list(emitter, module, &llvm_global_dtors);
    emit_each(emitter, module, &llvm_func, emit_function);
    emitter->op = module;
    emit_module_metadata(emitter, module);
}

bool emit_llvm_to(PlOp *module, PlWriteFn write, void *user_data) {
    if (!op_is(module, &builtin_module))
        return op_error(module, "cannot be written as LLVM IR, because it is no module");
    ScratchMark mark = scratch_mark();
    Emitter emitter = {.out = {.write = write, .user_data = user_data},
                       .layout = data_layout_at(module),
                       .metadata.numbers = LASTING_MAP,
                       .numbers = marks_begin()};
    add_instruction_layouts(&emitter);
    bool succeeded = check_ops(&emitter, module);
    if (succeeded)
        emit_module(&emitter, module);
    succeeded = succeeded && !emitter.failed && buffer_flush(&emitter.out);
    buffer_free(&emitter.out);
    map_free(&emitter.metadata.numbers);
    vec_free(&emitter.metadata.nodes);
    marks_end(&emitter.numbers);
    scratch_release(mark);
    return succeeded;
}
