// ml_program.global, and the ops that load and store one.
#include "dialect/ml_program/ops.h"

// The global

// private mutable @name(value) : type {attributes}
static bool parse_global(PlParser *parser, PlOpState *state) {
    Str visibility = parse_peek_text(parser);
    if (!parse_optional_keyword(parser, "public") && !parse_optional_keyword(parser, "private") &&
        !parse_optional_keyword(parser, "nested"))
        return parse_expected(parser, "'public', 'private' or 'nested'");
    state_set_property(state, ML_GLOBAL_VISIBILITY, attr_string(visibility));
    if (parse_optional_keyword(parser, "mutable"))
        state_set_property(state, ML_GLOBAL_IS_MUTABLE, attr_unit());
    PlAttr *name = parse_symbol_name(parser);
    if (!name)
        return false;
    state_set_property(state, ML_GLOBAL_NAME, name);
    if (parse_optional(parser, '(')) {
        PlAttr *value = parse_attr(parser);
        if (!value || !parse_expect(parser, ')'))
            return false;
        state_set_property(state, ML_GLOBAL_VALUE, value);
    }
    PlType *type = parse_colon_type(parser);
    if (!type)
        return false;
    state_set_property(state, ML_GLOBAL_TYPE, attr_type(type));
    return parse_attr_dict(parser, state);
}

static PlType *global_type(const PlOp *global) {
    return op_property(global, ML_GLOBAL_TYPE)->type_value;
}

static void print_global(PlPrinter *printer, PlOp *op) {
    PlAttr *visibility = op_property(op, ML_GLOBAL_VISIBILITY);
    print_char(printer, ' ');
    print_str(printer, visibility ? visibility->string : str("public"));
    print_text(printer, op_property(op, ML_GLOBAL_IS_MUTABLE) ? " mutable " : " ");
    print_symbol_name(printer, op_property(op, ML_GLOBAL_NAME)->string);
    if (op_property(op, ML_GLOBAL_VALUE)) {
        print_char(printer, '(');
        print_attr(printer, op_property(op, ML_GLOBAL_VALUE));
        print_char(printer, ')');
    }
    print_text(printer, " : ");
    print_type(printer, global_type(op));
    print_attr_dict(printer, op,
                    ELIDE("sym_name", "type", "is_mutable", "value", "sym_visibility"));
}

static bool verify_global(PlOp *op) {
    return op_property(op, ML_GLOBAL_IS_MUTABLE) || op_property(op, ML_GLOBAL_VALUE) ||
           op_error(op, "is not mutable, so it needs an initial value");
}

const PlOpDef ml_program_global = {
    .name = "ml_program.global",
    .summary = "A variable or constant that lasts as long as the program.",
    .signature = "{sym_name: symbol_name, type: type, is_mutable: unit, value: any?, "
                 "sym_visibility: string?}",
    .traits = PL_SYMBOL,
    .parse = parse_global,
    .print = print_global,
    .verify = verify_global,
};

// custom<TokenOrdering> is `ordering(%a, %b -> !ml_program.token)`, with `()` for no operands.

enum { CONSUMED, CONSUMED_TYPES, PRODUCED_TYPE };

static bool parse_ordering(PlParser *parser, DirectiveArgument *arguments) {
    if (!parse_keyword(parser, "ordering") || !parse_expect(parser, '('))
        return false;
    bool has_operands = parse_optional(parser, '(')
                            ? parse_expect(parser, ')')
                            : parse_operands(parser, DELIMITER_NONE, &arguments[CONSUMED].operands);
    PlType *token = has_operands && parse_expect(parser, TOKEN_ARROW) ? parse_type(parser) : NULL;
    if (!token)
        return false;
    list_fill(&arguments[CONSUMED_TYPES].types, arguments[CONSUMED].operands.count, token);
    list_push(&arguments[PRODUCED_TYPE].types, token);
    return parse_expect(parser, ')');
}

static void print_ordering(PlPrinter *printer, PlOp *op UNUSED,
                           const DirectiveArgument *arguments) {
    print_text(printer, arguments[CONSUMED].values.count > 0 ? "ordering(" : "ordering(()");
    print_values(printer, arguments[CONSUMED].values);
    print_text(printer, " -> ");
    print_types(printer, arguments[PRODUCED_TYPE].types);
    print_char(printer, ')');
}

const Directive ml_program_directives[] = {{"TokenOrdering", parse_ordering, print_ordering}, {0}};

// Loads and stores

// The global that the op names, in the nearest symbol table that has it; or null after an error.
static PlOp *find_global(PlOp *op) {
    PlAttr *name = op_property(op, ML_ACCESSED_GLOBAL);
    for (PlOp *scope = op_parent(op); scope; scope = op_parent(scope)) {
        PlOp *global = op_has(scope, PL_SYMBOL_TABLE) ? symbol_resolve_in(scope, name) : NULL;
        if (op_is(global, &ml_program_global))
            return global;
    }
    op_error(op, "refers to %s, which is no ml_program.global", attr_text(name));
    return NULL;
}

static bool is_store(const PlOp *op) {
    return op_is(op, &ml_program_global_store) || op_is(op, &ml_program_global_store_graph);
}

static bool verify_access(PlOp *op) {
    PlOp *global = find_global(op);
    if (!global)
        return false;
    const char *name = attr_text(op_property(op, ML_ACCESSED_GLOBAL));
    bool is_mutable = op_property(global, ML_GLOBAL_IS_MUTABLE) != NULL;
    if (is_store(op) && !is_mutable)
        return op_error(op, "stores to %s, which is not mutable", name);
    if (op_is(op, &ml_program_global_load_const) && is_mutable)
        return op_error(op, "takes %s for a constant, but it is mutable", name);
    PlType *type = is_store(op) ? op_operand_type(op, 0) : op_type(op);
    return type == global_type(global) ||
           op_error(op, "has the type %s, but %s has %s", type_text(type), name,
                    type_text(global_type(global)));
}

static void add_access_effects(PlEffects *effects, PlOp *op) {
    effects_add(effects, is_store(op) ? PL_EFFECT_WRITE : PL_EFFECT_READ, NULL);
}

static void name_after_global(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op),
               str_terminate(attr_symbol_name(op_property(op, ML_ACCESSED_GLOBAL))));
}

static void name_value_and_token(PlNamer *namer, PlOp *op) {
    name_value(namer, op_result(op, 0), "result");
    name_value(namer, op_result(op, 1), "produceToken");
}

#define ACCESS(op, text, values, ...)                                                    \
    const PlOpDef ml_program_global_##op = {.name = "ml_program.global_" #op,            \
                                            .summary = text,                             \
                                            .signature = values " {global: symbol_ref}", \
                                            .verify_symbol_uses = verify_access,         \
                                            __VA_ARGS__}
#define LOAD_SYNTAX \
    .format = "$global `:` type($result) attr-dict", .name_values = name_after_global
#define ORDERING "custom<TokenOrdering>($consumeTokens, type($consumeTokens), type($produceToken))"

ACCESS(load, "The present value of a global.", "() -> (result: any)", LOAD_SYNTAX,
       .effects = add_access_effects);
ACCESS(load_const, "The value of a global that never changes.", "() -> (result: any)", LOAD_SYNTAX,
       .traits = PL_PURE);
ACCESS(store, "Gives a global a new value.", "(value: any)",
       .format = "$global `=` $value `:` type($value) attr-dict", .effects = add_access_effects);
ACCESS(load_graph, "The value of a global once some tokens are ready.",
       "(consumeTokens: ml_program.token*) -> (result: any, produceToken: ml_program.token)",
       .format = "$global " ORDERING " `:` type($result) attr-dict",
       .name_values = name_value_and_token, .effects = add_access_effects);
ACCESS(store_graph, "Gives a global a new value once some tokens are ready.",
       "(value: any, consumeTokens: ml_program.token*) -> (produceToken: ml_program.token)",
       .format = "$global `=` $value " ORDERING " `:` type($value) attr-dict",
       .effects = add_access_effects);
