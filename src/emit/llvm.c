// A module as LLVM IR: its target, its globals and its functions.
#include "emit/llvm.h"

#include "dialect/builtin/ops.h"
#include "emit/emitter.h"

// Checking and numbering

static bool can_write(const Emitter *emitter, const PlOp *op, const PlOp *module) {
    if (op_parent(op) == module)
        return llvm_is_global_value(op) || op_is(op, &llvm_global_ctors) ||
               op_is(op, &llvm_global_dtors) || op_is(op, &llvm_comdat) ||
               op_is(op, &llvm_linker_options) || op_is(op, &llvm_module_flags);
    if (op_is(op, &llvm_comdat_selector))
        return op_is(op_parent(op), &llvm_comdat);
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
    emit_struct_definitions(emitter);
    emit_comdats(emitter, module);
    emit_each(emitter, module, &llvm_global, emit_global);
    emit_each(emitter, module, &llvm_alias, emit_alias);
    emit_each(emitter, module, &llvm_ifunc, emit_ifunc);
    emit_function_list(emitter, module, &llvm_global_ctors);
    emit_function_list(emitter, module, &llvm_global_dtors);
    emit_each(emitter, module, &llvm_func, emit_function);
    emitter->op = module;
    emit_intrinsic_declarations(emitter, module);
    emit_module_metadata(emitter, module);
}

bool emit_llvm_to(PlOp *module, PlWriteFn write, void *user_data) {
    if (!op_is(module, &builtin_module))
        return op_error(module, "cannot be written as LLVM IR, because it is no module");
    ScratchMark mark = scratch_mark();
    Emitter emitter = {.out = {.write = write, .user_data = user_data},
                       .layout = data_layout_at(module),
                       .module = module,
                       .metadata = metadata_create(),
                       .intrinsics.types = LASTING_MAP,
                       .numbers = marks_begin()};
    add_instruction_layouts(&emitter);
    bool succeeded = check_ops(&emitter, module);
    if (succeeded)
        emit_module(&emitter, module);
    succeeded = succeeded && !emitter.failed && buffer_flush(&emitter.out);
    buffer_free(&emitter.out);
    metadata_free(&emitter.metadata);
    map_free(&emitter.intrinsics.types);
    vec_free(&emitter.intrinsics.names);
    marks_end(&emitter.numbers);
    scratch_release(mark);
    return succeeded;
}
