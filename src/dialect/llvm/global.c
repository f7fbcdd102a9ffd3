// Globals, aliases and ifuncs, and the lists of functions that run before and after a program.
#include "dialect/llvm/internal.h"
#include "dialect/memref/ops.h"
#include "support/stack.h"

bool llvm_is_global_value(const PlOp *op) {
    return op_is(op, &llvm_func) || op_is(op, &llvm_global) || op_is(op, &llvm_alias) ||
           op_is(op, &llvm_ifunc);
}

uint32_t llvm_symbol_address_space(PlOp *op) {
    if (op_is(op, &llvm_global))
        return (uint32_t)attr_int64(op_property(op, LLVM_GLOBAL_ADDRESS_SPACE));
    return llvm_address_space(op_operand_type(op_body(op, 0)->last_op, 0));
}

// Globals

static PlType *type_of_string(PlAttr *string) {
    return llvm_array_type(type_integer(8), (int64_t)string->string.length);
}

static void parse_flag(PlParser *parser, PlOpState *state, const char *keyword, const char *name) {
    if (parse_optional_keyword(parser, keyword))
        state_set_attr(state, str(name), attr_unit());
}

// The words that a global and an alias start with.
static void parse_qualifiers(PlParser *parser, PlOpState *state) {
    state_set_property(state, LLVM_LINKAGE, llvm_parse_optional_case(parser, &llvm_linkage));
    state_set_property(state, LLVM_VISIBILITY, llvm_parse_optional_case(parser, &llvm_visibility));
    parse_flag(parser, state, "thread_local", "thread_local_");
    state_set_property(state, LLVM_UNNAMED_ADDR,
                       llvm_parse_optional_case(parser, &llvm_unnamed_addr));
    parse_flag(parser, state, "thread_local", "thread_local_");
}

static void print_qualifiers(PlPrinter *printer, PlOp *op) {
    print_formatted(printer, " %s", llvm_enum_name(&llvm_linkage, op_property(op, LLVM_LINKAGE)));
    llvm_print_optional_case(printer, &llvm_visibility, op_property(op, LLVM_VISIBILITY));
    print_text(printer, op_attr(op, "thread_local_") ? " thread_local" : "");
    llvm_print_optional_case(printer, &llvm_unnamed_addr, op_property(op, LLVM_UNNAMED_ADDR));
}

static void print_type_and_initializer(PlPrinter *printer, PlOp *op) {
    print_text(printer, " : ");
    print_type(printer, llvm_symbol_type(op));
    if (op_body(op, 0)) {
        print_char(printer, ' ');
        print_region(printer, op_region(op, 0), HIDE_ENTRY_ARGUMENTS);
    }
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
    parse_qualifiers(parser, state);
    parse_flag(parser, state, "constant", "constant");
    if (!parse_name_and_value(parser, state) || !llvm_parse_comdat(parser, state) ||
        !parse_attr_dict(parser, state))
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
    print_qualifiers(printer, op);
    print_text(printer, op_property(op, LLVM_GLOBAL_CONSTANT) ? " constant " : " ");
    print_symbol_name(printer, op_property(op, LLVM_NAME)->string);
    print_char(printer, '(');
    if (value)
        print_attr(printer, value);
    print_char(printer, ')');
    llvm_print_comdat(printer, op);
    print_named_attrs(printer, op_all_attrs(op),
                      ELIDE("sym_name", "global_type", "constant", "value", "linkage",
                            "unnamed_addr", "thread_local_", "visibility_", "comdat"));
    if (!attr_is(value, ATTR_STRING))
        print_type_and_initializer(printer, op);
}

static bool is_zero(PlAttr *value) {
    Float real;
    stack_check();
    for (uint32_t i = 0; attr_is(value, ATTR_ARRAY) && i < value->elements.count; i++) {
        if (!is_zero(value->elements.items[i]))
            return false;
    }
    return attr_is(value, ATTR_ARRAY) || attr_is_zero(value) ||
           attr_is_custom(value, &llvm_zero_attr) ||
           (attr_as_float(value, &real) && int_is_zero(float_to_bits(real)));
}

static bool verify_holds(PlOp *op, PlType *type) {
    return (llvm_is_compatible(type) && !type_is_kind(type, &llvm_void_kind) &&
            !type_is_kind(type, &llvm_token_kind) && !type_is_kind(type, &llvm_metadata_kind) &&
            !type_is_kind(type, &llvm_label_kind)) ||
           op_error(op, "cannot hold %s", type_text(type));
}

static bool verify_global(PlOp *op) {
    PlType *type = llvm_symbol_type(op);
    PlAttr *value = op_property(op, LLVM_GLOBAL_VALUE);
    if (!llvm_verify_in_module(op) || !verify_holds(op, type))
        return false;
    if (attr_int64(op_property(op, LLVM_GLOBAL_ADDRESS_SPACE)) < 0)
        return op_error(op, "has a negative address space");
    if (attr_enum_value(op_property(op, LLVM_LINKAGE)) == LINKAGE_COMMON && value &&
        !is_zero(value))
        return op_error(op, "has 'common' linkage, and so must be zero");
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

static bool verify_no_effects(PlOp *op) {
    FOR_EACH_OP (nested, op_body(op, 0))
        if (!op_is_effect_free(nested))
            return op_error(nested, "has side effects, so it cannot initialize a global");
    return true;
}

static bool verify_initializer(PlOp *op) {
    return !op_body(op, 0) ||
           (verify_no_effects(op) &&
            verify_same_types(op, "the initializer's results",
                              op_operand_types(op_body(op, 0)->last_op), "the global's types",
                              TYPES(llvm_symbol_type(op))));
}

#define GLOBAL_PROPERTIES                                                      \
    SYMBOL_PROPERTIES("global_type")                                           \
    ", " PLACEMENT_PROPERTIES ", value: any?, constant: unit, "                \
    "addr_space: i32 = 0, thread_local_: unit, externally_initialized: unit, " \
    "dbg_exprs: array<llvm.di_global_variable_expression>?, target_specific_attrs: array?"

const PlOpDef llvm_global = {
    .name = "llvm.mlir.global",
    .summary = "A variable or constant that lasts as long as the program.",
    .signature = "() {" GLOBAL_PROPERTIES "} [initializer: block?]",
    .traits = PL_SYMBOL | PL_ISOLATED,
    .implicit_terminator = "llvm.return",
    .parse = parse_global,
    .print = print_global,
    .verify = verify_global,
    .verify_regions = verify_initializer,
    .verify_symbol_uses = llvm_verify_comdat_use,
};

// Aliases and ifuncs

static bool parse_alias(PlParser *parser, PlOpState *state) {
    parse_qualifiers(parser, state);
    PlAttr *name = parse_symbol_name(parser);
    PlType *type = name && parse_attr_dict(parser, state) ? parse_colon_type(parser) : NULL;
    if (!type)
        return false;
    state_set_property(state, LLVM_NAME, name);
    state_set_property(state, LLVM_SYMBOL_TYPE, attr_type(type));
    return parse_region(parser, state_add_region(state), NO_ARGUMENTS);
}

static void print_alias(PlPrinter *printer, PlOp *op) {
    print_qualifiers(printer, op);
    print_char(printer, ' ');
    print_symbol_name(printer, op_property(op, LLVM_NAME)->string);
    print_attr_dict(
        printer, op,
        ELIDE("sym_name", "alias_type", "linkage", "unnamed_addr", "thread_local_", "visibility_"));
    print_type_and_initializer(printer, op);
}

static bool verify_linkage(PlOp *op, Ints forbidden) {
    PlAttr *linkage = op_property(op, LLVM_LINKAGE);
    return !list_contains(forbidden, (int64_t)attr_enum_value(linkage)) ||
           op_error(op, "cannot have '%s' linkage", llvm_enum_name(&llvm_linkage, linkage));
}

static bool verify_alias(PlOp *op) {
    return verify_holds(op, llvm_symbol_type(op)) &&
           verify_linkage(op, INTS(LINKAGE_APPENDING, LINKAGE_EXTERN_WEAK, LINKAGE_COMMON));
}

static bool verify_aliasee(PlOp *op) {
    PlOp *end = op_body(op, 0)->last_op;
    if (end->operand_count != 1 || !llvm_is_pointer(op_operand_type(end, 0)))
        return op_error(op, "needs an initializer that gives a pointer");
    return verify_no_effects(op);
}

const PlOpDef llvm_alias = {
    .name = "llvm.mlir.alias",
    .summary = "Another name for a global or a function, or for a place in one.",
    .signature =
        "() {" SYMBOL_PROPERTIES("alias_type") ", thread_local_: unit} [initializer: block]",
    .traits = PL_SYMBOL | PL_ISOLATED,
    .implicit_terminator = "llvm.return",
    .parse = parse_alias,
    .print = print_alias,
    .verify = verify_alias,
    .verify_regions = verify_aliasee,
};

// custom<Linkage>($linkage) may be left out, and is always printed.
bool llvm_parse_linkage(PlParser *parser, DirectiveArgument *arguments) {
    arguments[0].attr = llvm_parse_optional_case(parser, &llvm_linkage);
    return true;
}

void llvm_print_linkage(PlPrinter *printer, PlOp *op UNUSED, const DirectiveArgument *arguments) {
    print_text(printer, llvm_enum_name(&llvm_linkage, arguments[0].attr));
}

static bool verify_ifunc(PlOp *op) {
    if (!type_is_kind(llvm_symbol_type(op), &llvm_function_kind))
        return op_error(op, "needs an !llvm.func type, but has %s",
                        type_text(llvm_symbol_type(op)));
    return verify_linkage(op, INTS(LINKAGE_APPENDING, LINKAGE_EXTERN_WEAK, LINKAGE_COMMON,
                                   LINKAGE_AVAILABLE_EXTERNALLY));
}

static bool verify_resolver(PlOp *op) {
    PlAttr *name = op_property(op, LLVM_IFUNC_RESOLVER);
    PlOp *resolver = symbol_resolve(op, name);
    if (op_is(resolver, &llvm_alias))
        return true;
    if (!op_is(resolver, &llvm_func) || !op_body(resolver, 0) ||
        attr_enum_value(op_property(resolver, LLVM_LINKAGE)) == LINKAGE_AVAILABLE_EXTERNALLY)
        return op_error(op, "%s does not name the definition of an llvm.func", attr_text(name));
    PlType *result = llvm_function_result(llvm_symbol_type(resolver));
    return (result && llvm_is_pointer(result)) ||
           op_error(op, "its resolver %s must give a pointer", attr_text(name));
}

const PlOpDef llvm_ifunc = {
    .name = "llvm.mlir.ifunc",
    .summary = "A function whose address a resolver function returns at load time.",
    .signature = "() {sym_name: symbol_name, i_func_type: type, linkage: llvm.linkage, "
                 "visibility_: llvm.visibility = default, "
                 "unnamed_addr: llvm.unnamed_addr = named_addr, dso_local: unit, "
                 "resolver: flat_symbol_ref, resolver_type: type, address_space: i32 = 0}",
    .format = "custom<Linkage>($linkage) ($visibility_^)? ($unnamed_addr^)? $sym_name `:` "
              "$i_func_type `,` $resolver_type $resolver attr-dict",
    .traits = PL_SYMBOL | PL_ISOLATED,
    .verify = verify_ifunc,
    .verify_symbol_uses = verify_resolver,
};

// Constructors and destructors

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
        if (!op_body(symbol_resolve(op, functions.items[i]), 0))
            return op_error(op, "%s has no definition", attr_text(functions.items[i]));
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
