#include "lower/llvm/runtime.h"

#include "dialect/func/ops.h"
#include "lower/llvm/state.h"

static PlOp *find_in(const LlvmLowering *lowering, PlOp *table, PlAttr *name) {
    PlOp *symbol = symbol_table_find(table, name);
    return symbol || table != lowering->partition ? symbol
                                                  : symbol_table_find(lowering->module, name);
}

PlOp *llvm_find_symbol(PlOp *op, PlAttr *name) {
    PlOp *table = op_enclosing_with(op, PL_SYMBOL_TABLE);
    return table ? find_in(conversion_data(), table, name) : NULL;
}

PlAttr *unused_symbol_name(LlvmLowering *lowering, PlOp *table, PlAttr *wanted) {
    PlAttr *name = wanted;
    while (find_in(lowering, table, name))
        name = attr_string(str(str_format("%s_%u", wanted->string.data, lowering->next_suffix++)));
    return name;
}

// Null after an error.
static PlOp *table_around(PlOp *op) {
    PlOp *table = op_enclosing_with(op, PL_SYMBOL_TABLE);
    if (!table)
        op_error(op, "needs a module around it, for the symbols that its lowering adds");
    return table;
}

static void note_added(PlOp *symbol, PlAttr *wanted) {
    LlvmLowering *lowering = conversion_data();
    if (op_parent(symbol) == lowering->partition)
        map_put(&lowering->added_symbols, op_symbol_name(symbol), wanted);
}

// Functions

static bool will_have_type(const PlOp *symbol, PlType *result, Types inputs) {
    if (!op_is(symbol, &func_func))
        return false;
    Types own_inputs = {0}, own_results = {0};
    return convert_types_into(func_type(symbol)->inputs, &own_inputs) &&
           convert_types_into(func_type(symbol)->results, &own_results) &&
           list_equal(own_inputs, inputs) && llvm_packed_type(own_results) == result;
}

PlOp *llvm_runtime_function(PlOp *op, const char *name, PlType *result, Types inputs) {
    PlOp *table = table_around(op);
    if (!table)
        return NULL;
    PlType *type = llvm_function_type(result, inputs, false);
    PlOp *existing = find_in(conversion_data(), table, attr_string(str(name)));
    if (op_is(existing, &llvm_func) && llvm_symbol_type(existing) == type)
        return existing;
    if (existing && !will_have_type(existing, result, inputs)) {
        op_error(op, "is lowered to a call of @%s, of type %s, but that name means something else",
                 name, type_text(type));
        note_at(existing->location, "it is defined here");
        return NULL;
    }
    PlBuilder builder = builder_at_start(op_body(table, 0), table->location);
    PlOp *function = build_llvm_func(&builder, str(name), type);
    if (existing)
        op_erase(function); // it only stands in for what the func.func is to become
    else
        note_added(function, op_symbol_name(function));
    return function;
}

static PlOp *allocator_function(PlOp *op, const char *name, const char *generic_name,
                                PlType *result, Types inputs) {
    return llvm_runtime_function(op, llvm_options()->use_generic_functions ? generic_name : name,
                                 result, inputs);
}

PlOp *llvm_malloc_function(PlOp *op) {
    return allocator_function(op, "malloc", "_mlir_memref_to_llvm_alloc", llvm_pointer_type(0),
                              TYPES(llvm_size_type()));
}

PlOp *llvm_aligned_alloc_function(PlOp *op) {
    return allocator_function(op, "aligned_alloc", "_mlir_memref_to_llvm_aligned_alloc",
                              llvm_pointer_type(0), TYPES(llvm_size_type(), llvm_size_type()));
}

PlOp *llvm_free_function(PlOp *op) {
    return allocator_function(op, "free", "_mlir_memref_to_llvm_free", NULL,
                              TYPES(llvm_pointer_type(0)));
}

// Strings

static PlOp *build_string(PlOp *table, PlLocation location, PlAttr *wanted, Str text,
                          bool add_newline) {
    size_t size = text.length + add_newline + 1;
    char *bytes = SCRATCH(char, size);
    array_move(bytes, text.data, text.length);
    if (add_newline)
        bytes[text.length] = '\n';
    PlType *byte = type_integer(8);
    PlAttr *value = dense_from_bytes(type_tensor(INTS((int64_t)size), byte, NULL), bytes, size);
    Attrs properties = ATTRS([LLVM_NAME] = unused_symbol_name(conversion_data(), table, wanted),
                             [LLVM_SYMBOL_TYPE] = attr_type(llvm_array_type(byte, (int64_t)size)),
                             [LLVM_LINKAGE] = attr_enum(&llvm_linkage, LINKAGE_PRIVATE),
                             [LLVM_GLOBAL_VALUE] = value, [LLVM_GLOBAL_CONSTANT] = attr_unit());
    PlBuilder builder = builder_at_start(op_body(table, 0), location);
    PlOp *global = BUILD(&builder, llvm_global, .properties = properties);
    note_added(global, wanted);
    return global;
}

bool build_llvm_print(PlBuilder *builder, PlOp *op, const char *name, Str text, bool add_newline,
                      const char *printer) {
    PlOp *table = table_around(op);
    if (!table)
        return false;
    PlOp *global = build_string(table, op->location, attr_string(str(name)), text, add_newline);
    PlValue *address = build_llvm_addressof(builder, global);
    PlValue *start = build_llvm_constant_gep(builder, address, llvm_symbol_type(global), INTS(0));
    PlOp *function = llvm_runtime_function(op, printer, NULL, TYPES(start->type));
    if (function)
        build_llvm_call(builder, function, VALUES(start));
    return function != NULL;
}
