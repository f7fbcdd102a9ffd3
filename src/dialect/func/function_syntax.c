// Reading and writing ops that define a function.
#include "dialect/func/function_like.h"

// The inputs or the results of a signature, while they are read.
typedef struct TypedList {
    Types types;
    Attrs dictionaries; // null where there is none
    Arguments *arguments;
    bool may_be_variadic;
    bool is_variadic;
} TypedList;

static bool parse_attributed_type(PlParser *parser, void *data) {
    TypedList *list = data;
    PlType *type = parse_type(parser);
    PlAttr *dictionary = NULL;
    if (!type || !parse_optional_dictionary(parser, &dictionary))
        return false;
    list_push(&list->types, type);
    list_push(&list->dictionaries, dictionary);
    return true;
}

static bool parse_named_input(PlParser *parser, TypedList *list) {
    Argument argument = {0};
    if (!parse_argument(parser, ARGUMENT_TYPE | ARGUMENT_ATTRIBUTES, &argument))
        return false;
    list_push(list->arguments, argument);
    list_push(&list->types, argument.type);
    list_push(&list->dictionaries, argument.attributes);
    return true;
}

static bool parse_input(PlParser *parser, void *data) {
    TypedList *list = data;
    if (list->is_variadic)
        return parse_error(parser, parse_position(parser), "no argument may follow '...'");
    if (list->may_be_variadic && parse_optional(parser, TOKEN_ELLIPSIS)) {
        list->is_variadic = true;
        return true;
    }
    if (!list->arguments)
        return parse_attributed_type(parser, list);
    bool is_named = parse_at(parser, TOKEN_VALUE);
    if (list->types.count > 0 && is_named != (list->arguments->count > 0))
        return parse_error(parser, parse_position(parser),
                           "either every argument has a name, or none has");
    if (is_named)
        return parse_named_input(parser, list);
    PlLocation ignored = PL_UNKNOWN_LOCATION;
    return parse_attributed_type(parser, list) && parse_optional_location(parser, &ignored);
}

// Without parentheses a result has no attributes: a `{` would start the body.
static bool parse_results(PlParser *parser, TypedList *list) {
    if (parse_at(parser, '('))
        return parse_list(parser, DELIMITER_PAREN, parse_attributed_type, list);
    PlType *type = parse_type(parser);
    list_push(&list->types, type);
    return type != NULL;
}

static void set_dictionaries(PlOpState *state, const char *name, Attrs dictionaries) {
    bool has_any = false;
    for (uint32_t i = 0; i < dictionaries.count; i++)
        has_any |= dictionary_entries(dictionaries.items[i]).count > 0;
    if (!has_any)
        return;
    for (uint32_t i = 0; i < dictionaries.count; i++) {
        if (!dictionaries.items[i])
            list_set(&dictionaries, i, attr_dictionary((NamedAttrs){0}));
    }
    state_set_attr(state, str(name), attr_array(dictionaries));
}

bool parse_function_signature(PlParser *parser, PlOpState *state, bool may_be_variadic,
                              FunctionSignature *signature, Arguments *arguments) {
    TypedList inputs = {.arguments = arguments, .may_be_variadic = may_be_variadic};
    TypedList results = {0};
    if (!parse_list(parser, DELIMITER_PAREN, parse_input, &inputs))
        return false;
    if (parse_optional(parser, TOKEN_ARROW) && !parse_results(parser, &results))
        return false;
    set_dictionaries(state, "arg_attrs", inputs.dictionaries);
    set_dictionaries(state, "res_attrs", results.dictionaries);
    *signature = (FunctionSignature){inputs.types, results.types, inputs.is_variadic};
    return true;
}

bool parse_function_body(PlParser *parser, PlOpState *state, Arguments arguments) {
    PlRegion *body = state_add_region(state);
    if (!parse_at(parser, '{'))
        return true;
    Position start = parse_position(parser);
    if (!parse_function_region(parser, body, arguments))
        return false;
    return body->first_block ||
           parse_error(parser, start, "a function's body may not be empty; a declaration has none");
}

// The attributes that have a syntax of their own.
static const char *const spelled_apart[] = {"sym_name", "sym_visibility", "function_type"};

static void parse_optional_visibility(PlParser *parser, PlOpState *state) {
    static const char *const visibilities[] = {"private", "public", "nested"};
    for (size_t i = 0; i < COUNT_OF(visibilities); i++) {
        if (parse_optional_keyword(parser, visibilities[i])) {
            state_set_attr(state, str("sym_visibility"), attr_string(str(visibilities[i])));
            return;
        }
    }
}

static bool parse_function_attributes(PlParser *parser, PlOpState *state) {
    Position start = parse_position(parser);
    if (!parse_optional_keyword(parser, "attributes"))
        return true;
    PlAttr *dictionary = parse_dictionary(parser);
    if (!dictionary)
        return false;
    for (size_t i = 0; i < COUNT_OF(spelled_apart); i++) {
        if (dictionary_get(dictionary, str(spelled_apart[i])))
            return parse_error(parser, start,
                               "'%s' comes from the function's heading, so it may not be an "
                               "attribute too",
                               spelled_apart[i]);
    }
    state_set_attrs(state, dictionary_entries(dictionary));
    return true;
}

bool parse_function_like(PlParser *parser, PlOpState *state) {
    parse_optional_visibility(parser, state);
    PlAttr *name = parse_symbol_name(parser);
    FunctionSignature signature;
    Arguments arguments = {0};
    if (!name || !parse_function_signature(parser, state, false, &signature, &arguments))
        return false;
    state_set_attr(state, str("sym_name"), name);
    state_set_attr(state, str("function_type"),
                   attr_type(type_function(signature.inputs, signature.results)));
    return parse_function_attributes(parser, state) &&
           parse_function_body(parser, state, arguments);
}

// The attributes of one input or result, or null if it has none.
static PlAttr *dictionary_at(PlAttr *dictionaries, uint32_t index) {
    if (!dictionaries || index >= dictionaries->elements.count)
        return NULL;
    PlAttr *dictionary = dictionaries->elements.items[index];
    return dictionary->entries.count > 0 ? dictionary : NULL;
}

static void print_attributed_types(PlPrinter *printer, Types types, PlAttr *dictionaries) {
    for (uint32_t i = 0; i < types.count; i++) {
        print_comma(printer, i);
        print_type(printer, types.items[i]);
        print_optional_dictionary(printer, dictionary_at(dictionaries, i));
    }
}

static void print_inputs(PlPrinter *printer, PlOp *op, FunctionSignature signature,
                         const PlBlock *entry) {
    PlAttr *dictionaries = op_attr(op, "arg_attrs");
    print_char(printer, '(');
    if (entry) {
        for (uint32_t i = 0; i < signature.inputs.count; i++) {
            print_comma(printer, i);
            print_argument(printer, block_argument(entry, i), dictionary_at(dictionaries, i));
        }
    } else {
        print_attributed_types(printer, signature.inputs, dictionaries);
    }
    if (signature.is_variadic) {
        print_comma(printer, signature.inputs.count);
        print_text(printer, "...");
    }
    print_char(printer, ')');
}

static void print_results(PlPrinter *printer, PlOp *op, Types results) {
    PlAttr *dictionaries = op_attr(op, "res_attrs");
    bool is_bare = results.count == 1 && results.items[0]->kind != TYPE_FUNCTION &&
                   !dictionary_at(dictionaries, 0);
    print_text(printer, is_bare ? " -> " : " -> (");
    print_attributed_types(printer, results, dictionaries);
    print_text(printer, is_bare ? "" : ")");
}

void print_function_signature(PlPrinter *printer, PlOp *op, FunctionSignature signature) {
    print_inputs(printer, op, signature, op_body(op, 0));
    if (signature.results.count > 0)
        print_results(printer, op, signature.results);
}

void print_call_signature(PlPrinter *printer, PlOp *op, FunctionSignature signature) {
    print_inputs(printer, op, signature, NULL);
    print_results(printer, op, signature.results);
}

void print_function_body(PlPrinter *printer, PlOp *op) {
    if (!op_body(op, 0))
        return;
    print_char(printer, ' ');
    print_region(printer, op_region(op, 0), HIDE_ENTRY_ARGUMENTS);
}

void print_function_like(PlPrinter *printer, PlOp *op) {
    PlAttr *visibility = op_attr(op, "sym_visibility");
    PlType *type = op_attr(op, "function_type")->type_value;
    print_char(printer, ' ');
    if (visibility) {
        print_str(printer, visibility->string);
        print_char(printer, ' ');
    }
    print_symbol_name(printer, op_symbol_name(op)->string);
    print_function_signature(printer, op, (FunctionSignature){type->inputs, type->results});
    print_attr_dict_with_keyword(
        printer, op,
        ELIDE("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"));
    print_function_body(printer, op);
}
