// llvm.mlir.global, and the lists of functions that run before and after a program.
#include "dialect/llvm/internal.h"
#include "dialect/memref/ops.h"

static PlType *type_of_string(PlAttr *string) {
    return llvm_array_type(type_integer(8), (int64_t)string->string.length);
}

static void parse_flag(PlParser *parser, PlOpState *state, const char *keyword, uint32_t slot) {
    if (parse_optional_keyword(parser, keyword))
        state_set_property(state, slot, attr_unit());
}

// `@name(value)` or `@name()`.
static bool parse_name_and_value(PlParser *parser, PlOpState *state) {
    PlAttr *name = parse_symbol_name(parser);
    if (!name || !parse_expect(parser, '('))
        return false;
    state_set_property(state, LLVM_NAME, name);
    if (parse_optional(parser, ')'))
        return true;
    PlAttr *value = parse_attr(parser);
    state_set_property(state, LLVM_GLOBAL_VALUE, value);
    return value && parse_expect(parser, ')');
}

static bool parse_global(PlParser *parser, PlOpState *state) {
    state_set_property(state, LLVM_LINKAGE, llvm_parse_optional_case(parser, &llvm_linkage));
    state_set_property(state, LLVM_VISIBILITY, llvm_parse_optional_case(parser, &llvm_visibility));
    parse_flag(parser, state, "thread_local", LLVM_GLOBAL_THREAD_LOCAL);
    state_set_property(state, LLVM_UNNAMED_ADDR,
                       llvm_parse_optional_case(parser, &llvm_unnamed_addr));
    parse_flag(parser, state, "thread_local", LLVM_GLOBAL_THREAD_LOCAL);
    parse_flag(parser, state, "constant", LLVM_GLOBAL_CONSTANT);
    if (!parse_name_and_value(parser, state) || !parse_attr_dict(parser, state))
        return false;
    PlAttr *value = state_property(state, LLVM_GLOBAL_VALUE);
    bool is_bare_string = attr_is(value, ATTR_STRING) && !parse_at(parser, ':');
    PlType *type = is_bare_string ? type_of_string(value) : parse_colon_type(parser);
    if (!type)
        return false;
    state_set_property(state, LLVM_SYMBOL_TYPE, attr_type(type));
    return parse_optional_region(parser, state_add_region(state), NO_ARGUMENTS);
}

static void print_global(PlPrinter *printer, PlOp *op) {
    PlAttr *value = op_property(op, LLVM_GLOBAL_VALUE);
    print_formatted(printer, " %s", llvm_enum_name(&llvm_linkage, op_property(op, LLVM_LINKAGE)));
    llvm_print_optional_case(printer, &llvm_visibility, op_property(op, LLVM_VISIBILITY));
    print_text(printer, op_property(op, LLVM_GLOBAL_THREAD_LOCAL) ? " thread_local" : "");
    llvm_print_optional_case(printer, &llvm_unnamed_addr, op_property(op, LLVM_UNNAMED_ADDR));
    print_text(printer, op_property(op, LLVM_GLOBAL_CONSTANT) ? " constant " : " ");
    print_symbol_name(printer, op_property(op, LLVM_NAME)->string);
    print_char(printer, '(');
    if (value)
        print_attr(printer, value);
    print_char(printer, ')');
    print_named_attrs(printer, op_all_attrs(op),
                      ELIDE("sym_name", "global_type", "constant", "value", "linkage",
                            "unnamed_addr", "thread_local_", "visibility_"));
    if (attr_is(value, ATTR_STRING))
        return;
    print_text(printer, " : ");
    print_type(printer, llvm_symbol_type(op));
    if (op_body(op, 0)) {
        print_char(printer, ' ');
        print_region(printer, op_region(op, 0), HIDE_ENTRY_ARGUMENTS);
    }
}

static bool verify_global(PlOp *op) {
    PlType *type = llvm_symbol_type(op);
    PlAttr *value = op_property(op, LLVM_GLOBAL_VALUE);
    if (op_parent(op) && !op_has(op_parent(op), PL_SYMBOL_TABLE | PL_ISOLATED))
        return op_error(op, "must stand directly in a module");
    if (!llvm_is_compatible(type) || type_is_kind(type, &llvm_void_kind))
        return op_error(op, "cannot hold %s", type_text(type));
    if (attr_is(value, ATTR_STRING) && type != type_of_string(value))
        return op_error(op, "holds a string of type %s, but has the type %s",
                        type_text(type_of_string(value)), type_text(type));
    if (attr_enum_value(op_property(op, LLVM_LINKAGE)) == LINKAGE_APPENDING &&
        !type_is_kind(type, &llvm_array_kind))
        return op_error(op, "has 'appending' linkage, but %s is no array", type_text(type));
    if (value && op_body(op, 0))
        return op_error(op, "cannot have both a value and an initializer");
    return verify_alignment(op, LLVM_SYMBOL_ALIGNMENT);
}

static bool verify_initializer(PlOp *op) {
    if (!op_body(op, 0))
        return true;
    FOR_EACH_OP (nested, op_body(op, 0))
        if (!op_is_effect_free(nested))
            return op_error(nested, "has side effects, so it cannot initialize a global");
    return verify_same_types(op, "the initializer's results",
                             op_operand_types(op_body(op, 0)->last_op), "the global's types",
                             TYPES(llvm_symbol_type(op)));
}

const PlOpDef llvm_global = {
    .name = "llvm.mlir.global",
    .summary = "A variable or constant that lasts as long as the program.",
    .signature = "() {" SYMBOL_PROPERTIES(
        "global_type") ", value: any?, constant: unit, "
                       "addr_space: i32 = 0, thread_local_: unit, externally_initialized: unit} "
                       "[initializer: block?]",
    .traits = PL_SYMBOL | PL_ISOLATED,
    .implicit_terminator = "llvm.return",
    .parse = parse_global,
    .print = print_global,
    .verify = verify_global,
    .verify_regions = verify_initializer,
};

static bool verify_function_list(PlOp *op) {
    Attrs functions = op_property(op, LLVM_XTORS_FUNCTIONS)->elements;
    Attrs priorities = op_property(op, LLVM_XTORS_PRIORITIES)->elements;
    Attrs data = op_property(op, LLVM_XTORS_DATA)->elements;
    if (priorities.count != functions.count || data.count != functions.count)
        return op_error(op, "has %u functions, but %u priorities and %u data", functions.count,
                        priorities.count, data.count);
    for (uint32_t i = 0; i < functions.count; i++) {
        if (!attr_meets(functions.items[i], PROPERTY_FLAT_SYMBOL_REF) ||
            !op_is(symbol_resolve(op, functions.items[i]), &llvm_func))
            return op_error(op, "%s does not name an llvm.func", attr_text(functions.items[i]));
        if (!attr_meets(priorities.items[i], PROPERTY_I32))
            return op_error(op, "the priority %s is not an i32", attr_text(priorities.items[i]));
        if (!attr_meets(data.items[i], PROPERTY_FLAT_SYMBOL_REF) &&
            !attr_is_custom(data.items[i], &llvm_zero_attr))
            return op_error(op, "the data %s is neither a symbol nor #llvm.zero",
                            attr_text(data.items[i]));
    }
    return true;
}

#define FUNCTION_LIST(list, text)                                                    \
    const PlOpDef llvm_global_##list = {                                             \
        .name = "llvm.mlir.global_" #list,                                           \
        .summary = text,                                                             \
        .signature = "() {" #list ": array, priorities: array, data: array}",        \
        .format = "`" #list "` `=` $" #list " `,` `priorities` `=` $priorities `,` " \
                  "`data` `=` $data attr-dict",                                      \
        .verify_symbol_uses = verify_function_list,                                  \
    }

FUNCTION_LIST(ctors, "The functions that run before the program starts.");
FUNCTION_LIST(dtors, "The functions that run after the program ends.");
