// The llvm dialect's types: their parameters, syntax and rules.
#include "dialect/llvm/types.h"

#include "support/stack.h"

// The parameters of each kind. A pointer's only one is its address space, unless that is 0.
enum { ARRAY_COUNT, ARRAY_ELEMENT };
enum { STRUCT_NAME, STRUCT_FORM, STRUCT_MEMBERS }; // the name is a string or unit
enum { FUNCTION_IS_VARIADIC, FUNCTION_RESULT, FUNCTION_INPUTS };

enum { LARGEST_ADDRESS_SPACE = (1 << 24) - 1 };

static PlAttr *parameter(PlType *type, uint32_t index) {
    return type->parameters->elements.items[index];
}

static Attrs with_types(Attrs parameters, Types types) {
    for (uint32_t i = 0; i < types.count; i++)
        list_push(&parameters, attr_type(types.items[i]));
    return parameters;
}

PlType *llvm_pointer_type(uint32_t address_space) {
    return type_custom(&llvm_pointer_kind,
                       address_space == 0 ? NO_ATTRS : ATTRS(attr_i64(address_space)));
}

PlType *llvm_array_type(PlType *element, int64_t count) {
    return type_custom(&llvm_array_kind, ATTRS(attr_i64(count), attr_type(element)));
}

PlType *llvm_struct_type(Types members) {
    return type_custom(&llvm_struct_kind,
                       with_types(ATTRS(attr_unit(), attr_i64(STRUCT_PLAIN)), members));
}

PlType *llvm_void_type(void) {
    return type_custom(&llvm_void_kind, NO_ATTRS);
}

PlType *llvm_function_type(PlType *result, Types inputs, bool is_variadic) {
    Attrs head = ATTRS(attr_bool(is_variadic), attr_type(result ? result : llvm_void_type()));
    return type_custom(&llvm_function_kind, with_types(head, inputs));
}

uint32_t llvm_address_space(PlType *pointer) {
    return pointer->parameters->elements.count ? (uint32_t)attr_int64(parameter(pointer, 0)) : 0;
}

int64_t llvm_member_count(PlType *aggregate) {
    if (type_is_kind(aggregate, &llvm_array_kind))
        return int_to_signed(parameter(aggregate, ARRAY_COUNT)->integer);
    return aggregate->parameters->elements.count - STRUCT_MEMBERS;
}

PlType *llvm_member_type(PlType *aggregate, int64_t index) {
    if (type_is_kind(aggregate, &llvm_array_kind))
        return parameter(aggregate, ARRAY_ELEMENT)->type_value;
    return parameter(aggregate, STRUCT_MEMBERS + (uint32_t)index)->type_value;
}

PlType *llvm_type_at(PlType *aggregate, Ints position) {
    PlType *type = aggregate;
    for (uint32_t i = 0; i < position.count; i++) {
        int64_t index = position.items[i];
        if (!llvm_is_aggregate(type) || index < 0 || index >= llvm_member_count(type))
            return NULL;
        type = llvm_member_type(type, index);
    }
    return type;
}

PlAttr *llvm_struct_name(PlType *type) {
    PlAttr *name = parameter(type, STRUCT_NAME);
    return attr_is(name, ATTR_STRING) ? name : NULL;
}

StructForm llvm_struct_form(PlType *type) {
    return (StructForm)attr_int64(parameter(type, STRUCT_FORM));
}

PlType *llvm_function_result(PlType *function) {
    PlType *result = parameter(function, FUNCTION_RESULT)->type_value;
    return type_is_kind(result, &llvm_void_kind) ? NULL : result;
}

Types llvm_function_inputs(PlType *function) {
    Types inputs = {0};
    for (uint32_t i = FUNCTION_INPUTS; i < function->parameters->elements.count; i++)
        list_push(&inputs, parameter(function, i)->type_value);
    return inputs;
}

bool llvm_function_is_variadic(PlType *function) {
    return attr_is_true(parameter(function, FUNCTION_IS_VARIADIC));
}

// Which types LLVM has

static bool is_llvm_kind(PlType *type) {
    if (type->kind != TYPE_CUSTOM)
        return false;
    for (const PlKindDef *const *kind = llvm_type_kinds; *kind; kind++)
        if (type->def == *kind)
            return true;
    return false;
}

bool llvm_is_float(PlType *type) {
    if (type->kind == TYPE_FLOAT)
        return type->format >= FLOAT_BF16 && type->format != FLOAT_TF32;
    return type_is_kind(type, &llvm_ppc_fp128_kind);
}

static bool is_scalar(PlType *type) {
    return type_is_signless(type) || llvm_is_float(type) || llvm_is_pointer(type);
}

static bool is_vector(PlType *type) {
    return type->kind == TYPE_VECTOR && type_rank(type) == 1 && is_scalar(type->element);
}

bool llvm_is_compatible(PlType *type) {
    return is_scalar(type) || is_vector(type) || is_llvm_kind(type);
}

bool llvm_is_deeply_compatible(PlType *type) {
    stack_check();
    if (!is_llvm_kind(type))
        return llvm_is_compatible(type);
    Attrs parameters = type->parameters->elements;
    for (uint32_t i = 0; i < parameters.count; i++)
        if (attr_is(parameters.items[i], ATTR_TYPE) &&
            !llvm_is_deeply_compatible(parameters.items[i]->type_value))
            return false;
    return true;
}

bool llvm_is_storable(PlType *type) {
    if (!type_is_kind(type, &llvm_target_kind))
        return true;
    Str name = parameter(type, 0)->string;
    return str_starts_with(name, str("spirv.")) || str_is(name, "aarch64.svcount");
}

static bool is_void_or_function(PlType *type) {
    return type_is_kind(type, &llvm_void_kind) || type_is_kind(type, &llvm_function_kind);
}

static bool is_value(PlType *type) {
    return llvm_is_compatible(type) && !is_void_or_function(type);
}

const PlSignatureWord llvm_signature_words[] = {
    {"llvm_type", llvm_is_compatible},
    {"llvm_value", is_value},
    {"llvm_float", llvm_is_float},
    {"llvm_vector", is_vector},
    {"llvm_scalar", is_scalar},
    {"llvm_aggregate", llvm_is_aggregate},
    {0},
};

// Layout

static bool is_pointer_into(PlType *type, uint32_t *address_space) {
    if (llvm_is_pointer(type))
        *address_space = llvm_address_space(type);
    return llvm_is_pointer(type);
}

bool llvm_struct_layout(const DataLayout *layout, PlType *type, TypeLayout *result, Ints *offsets) {
    Types members = {0};
    for (int64_t i = 0; i < llvm_member_count(type); i++)
        list_push(&members, llvm_member_type(type, i));
    StructForm form = llvm_struct_form(type);
    return (form == STRUCT_PLAIN || form == STRUCT_PACKED) &&
           layout_of_members(layout, members, form == STRUCT_PACKED, result, offsets);
}

static bool measure(const DataLayout *layout, PlType *type, TypeLayout *result) {
    if (type_is_kind(type, &llvm_array_kind))
        return layout_of_array(layout, llvm_member_type(type, 0), llvm_member_count(type), result);
    if (type_is_kind(type, &llvm_ppc_fp128_kind))
        return layout_of_type(layout, type_float(FLOAT_F128), result);
    return type_is_kind(type, &llvm_struct_kind) && llvm_struct_layout(layout, type, result, NULL);
}

const TypeLayouts llvm_type_layouts = {is_pointer_into, measure};

// Syntax. Inside one of these types, another goes without its `!llvm.`.

static const char *short_name(const PlKindDef *kind) {
    return kind->name + strlen("llvm.");
}

static bool parse_member(PlParser *parser, void *data) {
    PlType *type = NULL;
    const PlKindDef *const *kind = llvm_type_kinds;
    while (*kind && !parse_optional_keyword(parser, short_name(*kind)))
        kind++;
    type = *kind ? parse_custom_type(parser, *kind) : parse_type(parser);
    if (type)
        list_push((Attrs *)data, attr_type(type));
    return type != NULL;
}

static void print_members(PlPrinter *printer, Attrs members) {
    for (uint32_t i = 0; i < members.count; i++) {
        PlType *type = members.items[i]->type_value;
        print_comma(printer, i);
        if (is_llvm_kind(type)) {
            print_text(printer, short_name(type->def));
            type->def->print(printer, type->parameters, NULL);
        } else {
            print_type(printer, type);
        }
    }
}

static const char *check_members(PlAttr *parameters, const void *data UNUSED) {
    for (uint32_t i = 0; i < parameters->elements.count; i++) {
        PlAttr *member = parameters->elements.items[i];
        if (!attr_is(member, ATTR_TYPE))
            continue;
        const PlKindDef *kind = member->type_value->def;
        if (is_void_or_function(member->type_value) || kind == &llvm_token_kind ||
            kind == &llvm_metadata_kind || kind == &llvm_label_kind)
            return str_format("an aggregate cannot hold %s", type_text(member->type_value));
    }
    return NULL;
}

static PlAttr *parse_nothing(PlParser *parser UNUSED, const void *data UNUSED) {
    return attr_array(NO_ATTRS);
}

static void print_nothing(PlPrinter *printer UNUSED, PlAttr *parameters UNUSED,
                          const void *data UNUSED) {
}

static bool parse_bounded(PlParser *parser, const char *what, int64_t limit, int64_t *number) {
    Position position = parse_position(parser);
    return parse_integer(parser, number) &&
           ((*number >= 0 && *number <= limit) ||
            parse_error(parser, position, "%s must be from 0 to %" PRId64, what, limit));
}

static PlAttr *parse_pointer(PlParser *parser, const void *data UNUSED) {
    int64_t space = 0;
    if (parse_optional(parser, '<') &&
        !(parse_bounded(parser, "an address space", LARGEST_ADDRESS_SPACE, &space) &&
          parse_expect(parser, '>')))
        return NULL;
    return llvm_pointer_type((uint32_t)space)->parameters;
}

static void print_pointer(PlPrinter *printer, PlAttr *parameters, const void *data UNUSED) {
    if (parameters->elements.count > 0)
        print_formatted(printer, "<%" PRId64 ">", attr_int64(parameters->elements.items[0]));
}

static PlAttr *parse_array(PlParser *parser, const void *data UNUSED) {
    Ints sizes = {0};
    if (!parse_expect(parser, '<'))
        return NULL;
    Position position = parse_position(parser);
    if (!parse_dimensions(parser, DIMENSIONS_TRAILING_X, &sizes))
        return NULL;
    if (sizes.count != 1) {
        parse_error(parser, position, "an array has one size, but this has %u", sizes.count);
        return NULL;
    }
    Attrs parameters = ATTRS(attr_i64(sizes.items[0]));
    if (!parse_member(parser, &parameters) || !parse_expect(parser, '>'))
        return NULL;
    return attr_array(parameters);
}

static void print_array(PlPrinter *printer, PlAttr *parameters, const void *data UNUSED) {
    print_char(printer, '<');
    print_int(printer, attr_int64(parameters->elements.items[ARRAY_COUNT]));
    print_text(printer, " x ");
    print_members(printer, list_drop(parameters->elements, ARRAY_ELEMENT));
    print_char(printer, '>');
}

static PlAttr *parse_struct(PlParser *parser, const void *data UNUSED) {
    if (!parse_expect(parser, '<'))
        return NULL;
    PlAttr *name = attr_unit();
    StructForm form = STRUCT_PLAIN;
    if (parse_at(parser, TOKEN_STRING)) {
        Str text;
        if (!parse_string(parser, &text))
            return NULL;
        name = attr_string(text);
        if (!parse_optional(parser, ','))
            form = STRUCT_REFERENCE;
        else if (parse_optional_keyword(parser, "opaque"))
            form = STRUCT_OPAQUE;
    }
    bool has_body = form == STRUCT_PLAIN;
    if (has_body && parse_optional_keyword(parser, "packed"))
        form = STRUCT_PACKED;
    Attrs parameters = ATTRS(name, attr_i64(form));
    if (has_body && !parse_list(parser, DELIMITER_PAREN, parse_member, &parameters))
        return NULL;
    return parse_expect(parser, '>') ? attr_array(parameters) : NULL;
}

static void print_struct(PlPrinter *printer, PlAttr *parameters, const void *data UNUSED) {
    PlAttr *name = parameters->elements.items[STRUCT_NAME];
    int64_t form = attr_int64(parameters->elements.items[STRUCT_FORM]);
    print_char(printer, '<');
    if (attr_is(name, ATTR_STRING)) {
        print_string(printer, name->string);
        print_text(printer, form == STRUCT_REFERENCE ? "" : ", ");
    }
    if (form == STRUCT_OPAQUE) {
        print_text(printer, "opaque");
    } else if (form != STRUCT_REFERENCE) {
        print_text(printer, form == STRUCT_PACKED ? "packed (" : "(");
        print_members(printer, list_drop(parameters->elements, STRUCT_MEMBERS));
        print_char(printer, ')');
    }
    print_char(printer, '>');
}

static bool parse_input(PlParser *parser, void *data) {
    Attrs *parameters = data;
    if (attr_is_true(parameters->items[FUNCTION_IS_VARIADIC]))
        return parse_error(parser, parse_position(parser), "nothing may follow '...'");
    if (!parse_optional(parser, TOKEN_ELLIPSIS))
        return parse_member(parser, parameters);
    list_set(parameters, FUNCTION_IS_VARIADIC, attr_bool(true));
    return true;
}

static PlAttr *parse_function(PlParser *parser, const void *data UNUSED) {
    Attrs parameters = ATTRS(attr_bool(false));
    bool ok = parse_expect(parser, '<') && parse_member(parser, &parameters) &&
              parse_list(parser, DELIMITER_PAREN, parse_input, &parameters) &&
              parse_expect(parser, '>');
    return ok ? attr_array(parameters) : NULL;
}

static void print_function(PlPrinter *printer, PlAttr *parameters, const void *data UNUSED) {
    Attrs inputs = list_drop(parameters->elements, FUNCTION_INPUTS);
    print_char(printer, '<');
    print_members(printer, list_slice(parameters->elements, FUNCTION_RESULT, 1));
    print_text(printer, " (");
    print_members(printer, inputs);
    if (attr_is_true(parameters->elements.items[FUNCTION_IS_VARIADIC]))
        print_text(printer, inputs.count > 0 ? ", ..." : "...");
    print_text(printer, ")>");
}

static const char *check_function(PlAttr *parameters, const void *data UNUSED) {
    PlType *result = parameters->elements.items[FUNCTION_RESULT]->type_value;
    if (type_is_kind(result, &llvm_function_kind) || type_is_kind(result, &llvm_metadata_kind) ||
        type_is_kind(result, &llvm_label_kind))
        return str_format("a function cannot give %s", type_text(result));
    for (uint32_t i = FUNCTION_INPUTS; i < parameters->elements.count; i++) {
        PlType *input = parameters->elements.items[i]->type_value;
        if (is_void_or_function(input))
            return str_format("a function cannot take %s", type_text(input));
    }
    return NULL;
}

// <"name", types..., integers...>
static PlAttr *parse_target(PlParser *parser, const void *data UNUSED) {
    Str name;
    if (!parse_expect(parser, '<') || !parse_string(parser, &name))
        return NULL;
    Attrs parameters = ATTRS(attr_string(name));
    while (parse_optional(parser, ',')) {
        int64_t number;
        if (!parse_at_integer(parser) && !attr_is(list_last(parameters), ATTR_INTEGER)) {
            if (!parse_member(parser, &parameters))
                return NULL;
        } else if (parse_integer(parser, &number)) {
            list_push(&parameters, attr_i64(number));
        } else {
            return NULL;
        }
    }
    return parse_expect(parser, '>') ? attr_array(parameters) : NULL;
}

static void print_target(PlPrinter *printer, PlAttr *parameters, const void *data UNUSED) {
    print_char(printer, '<');
    for (uint32_t i = 0; i < parameters->elements.count; i++) {
        print_comma(printer, i);
        print_attr_without_type(printer, parameters->elements.items[i]);
    }
    print_char(printer, '>');
}

#define KIND(id, name, summary, traits, syntax, check)                          \
    const PlKindDef llvm_##id##_kind = {"llvm." name,   summary,        traits, \
                                        parse_##syntax, print_##syntax, check}

KIND(pointer, "ptr", "A pointer into an address space.", PL_MEMREF_ELEMENT | PL_VECTOR_ELEMENT,
     pointer, NULL);
KIND(array, "array", "A fixed number of values of one type.", 0, array, check_members);
KIND(struct, "struct", "A sequence of values of any types.", 0, struct, check_members);
KIND(function, "func", "The signature of a function.", 0, function, check_function);
KIND(void, "void", "The result of a function that has none.", 0, nothing, NULL);
KIND(token, "token", "A value that may not be inspected or merged.", 0, nothing, NULL);
KIND(metadata, "metadata", "Embedded metadata.", 0, nothing, NULL);
KIND(label, "label", "A basic block.", 0, nothing, NULL);
KIND(ppc_fp128, "ppc_fp128", "PowerPC's pair of doubles.", PL_VECTOR_ELEMENT, nothing, NULL);
KIND(x86_amx, "x86_amx", "An x86 tile register.", 0, nothing, NULL);
KIND(target, "target", "A type that only a back end understands.", 0, target, NULL);

const PlKindDef *const llvm_type_kinds[] = {
    &llvm_pointer_kind,   &llvm_struct_kind,  &llvm_array_kind,    &llvm_function_kind,
    &llvm_void_kind,      &llvm_token_kind,   &llvm_metadata_kind, &llvm_label_kind,
    &llvm_ppc_fp128_kind, &llvm_x86_amx_kind, &llvm_target_kind,   NULL,
};
