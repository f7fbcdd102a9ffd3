// Compiling an op's signature.
#include "ir/define/signature.h"

#include <ctype.h>
#include <stdlib.h>

#include "ir/define/registry.h"

PlInterfaceKey signature_words_key = {PL_SIGNATURE_WORDS};

typedef struct Compiler {
    const PlOpDef *def;
    const char *next;
    Signature *signature;
    Str variables[MOST_TYPE_VARIABLES];
    Str split_names[MOST_GROUPS]; // of the property that splits each operand group
} Compiler;

// Words

static bool fail_at(const Compiler *compiler, const char *place, const char *complaint) {
    return error_at(PL_UNKNOWN_LOCATION, "the signature of '%s' %s, at column %td: %s",
                    compiler->def->name, complaint, place - compiler->def->signature + 1,
                    *place ? place : "its end");
}

static bool fail(const Compiler *compiler, const char *complaint) {
    return fail_at(compiler, compiler->next, complaint);
}

static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '.';
}

static void move_to(Compiler *compiler, const char *place) {
    compiler->next = place + strspn(place, " \t\n");
}

static bool take(Compiler *compiler, const char *text) {
    size_t length = strlen(text);
    if (strncmp(compiler->next, text, length) != 0 ||
        (is_name_character(text[length - 1]) && is_name_character(compiler->next[length])))
        return false;
    move_to(compiler, compiler->next + length);
    return true;
}

static bool expect(Compiler *compiler, const char *text) {
    return take(compiler, text) || fail(compiler, str_format("needs '%s'", text));
}

static bool read_name(Compiler *compiler, Str *name) {
    const char *end = compiler->next;
    while (is_name_character(*end))
        end++;
    *name = str_between(compiler->next, end);
    move_to(compiler, end);
    return name->length > 0 || fail(compiler, "needs a name");
}

static Str text_since(const Compiler *compiler, const char *start) {
    const char *end = compiler->next;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return str_between(start, end);
}

static bool read_items(Compiler *compiler, const char *closer, bool (*read_item)(Compiler *)) {
    if (take(compiler, closer))
        return true;
    do {
        if (!read_item(compiler))
            return false;
    } while (take(compiler, ","));
    return expect(compiler, closer);
}

// Types

static const PlSignatureWord *signature_word_named(Str name) {
    const PlContext *context = current_context();
    if (builtin_signature_word(name))
        return builtin_signature_word(name);
    for (uint32_t i = 0; i < context->dialects.count; i++) {
        const PlSignatureWord *rule =
            dialect_interface(context->dialects.items[i], &signature_words_key);
        for (; rule && rule->name; rule++) {
            if (str_is(name, rule->name))
                return rule;
        }
    }
    return NULL;
}

static const TypeConstraint *read_constraint(Compiler *compiler);

static bool read_alternative(Compiler *compiler, TypeConstraint *alternative) {
    Str word;
    if (!read_name(compiler, &word))
        return false;
    alternative->classes = type_classes_named(word);
    if (!alternative->classes) {
        alternative->classes = CLASS_ANY;
        alternative->def = type_def_named(word);
        alternative->rule = signature_word_named(word);
        if (!alternative->def && !(alternative->rule && alternative->rule->accepts))
            return fail_at(compiler, word.data, "names no known type");
    }
    if (!take(compiler, "<"))
        return !str_is(word, "like") || expect(compiler, "<");
    alternative->element = read_constraint(compiler);
    return alternative->element && expect(compiler, ">");
}

static TypeConstraint *with_alternative(TypeConstraint *chain, TypeConstraint alternative) {
    bool is_plain = !alternative.element && !alternative.rule && !alternative.def;
    if (is_plain && chain && !chain->element && !chain->rule && !chain->def) {
        chain->classes |= alternative.classes;
        return chain;
    }
    alternative.next = chain;
    return memory_duplicate(&alternative, sizeof alternative);
}

static const TypeConstraint *read_constraint(Compiler *compiler) {
    TypeConstraint *chain = NULL;
    do {
        bool includes_scalars = strncmp(compiler->next, "like<", strlen("like<")) == 0;
        TypeConstraint alternative = {0};
        if (!read_alternative(compiler, &alternative))
            return NULL;
        chain = with_alternative(chain, alternative);
        for (const TypeConstraint *scalar = alternative.element; includes_scalars && scalar;
             scalar = scalar->next)
            chain = with_alternative(chain, *scalar);
    } while (take(compiler, "|"));
    return chain;
}

static bool read_constrained(Compiler *compiler, TypeSpec *spec) {
    const char *start = compiler->next;
    const TypeConstraint *constraint = read_constraint(compiler);
    spec->constraint_text = text_since(compiler, start);
    spec->constraint = str_is(spec->constraint_text, "any") ? NULL : constraint;
    spec->only_type = constraint_only_type(constraint);
    return constraint != NULL;
}

static bool read_variable(Compiler *compiler, uint8_t *variable) {
    Str name;
    if (!isupper((unsigned char)*compiler->next))
        return fail(compiler, "needs a type variable");
    read_name(compiler, &name);
    uint8_t *count = &compiler->signature->variable_count;
    for (*variable = 0; *variable < *count; ++*variable) {
        if (str_equal(compiler->variables[*variable], name))
            return true;
    }
    if (*count == MOST_TYPE_VARIABLES)
        return fail_at(compiler, name.data, "has too many type variables");
    compiler->variables[(*count)++] = name;
    return true;
}

static bool read_type_spec(Compiler *compiler, TypeSpec *spec) {
    *spec = (TypeSpec){.variable = NO_SLOT};
    if (isupper((unsigned char)*compiler->next))
        return read_variable(compiler, &spec->variable);
    Str word;
    if (!read_name(compiler, &word))
        return false;
    if (!take(compiler, "(")) {
        compiler->next = word.data;
        return read_constrained(compiler, spec);
    }
    spec->derive = signature_word_named(word);
    if (!spec->derive || !spec->derive->derive)
        return fail_at(compiler, word.data, "names no way to derive a type");
    return read_variable(compiler, &spec->variable) && expect(compiler, ")");
}

static void constrain(TypeSpec *spec, const TypeSpec *variable) {
    if (spec->variable == variable->variable && !spec->derive)
        *spec = *variable;
}

static bool read_where_clause(Compiler *compiler) {
    Signature *signature = compiler->signature;
    TypeSpec variable = {0};
    if (!read_variable(compiler, &variable.variable) || !expect(compiler, ":") ||
        !read_constrained(compiler, &variable))
        return false;
    for (uint32_t i = 0; i < signature->operands.count; i++)
        constrain(&LIST_SLOTS(signature->operands)[i].type, &variable);
    for (uint32_t i = 0; i < signature->results.count; i++)
        constrain(&LIST_SLOTS(signature->results)[i].type, &variable);
    for (uint32_t i = 0; i < signature->properties.count; i++)
        constrain(&LIST_SLOTS(signature->properties)[i].type, &variable);
    return true;
}

// Groups

static bool read_effects(Compiler *compiler, Group *group) {
    static const char *const words[] = {"read", "write", "allocate", "free"}; // as in PlEffect
    while (take(compiler, "@")) {
        size_t i = 0;
        while (i < COUNT_OF(words) && !take(compiler, words[i]))
            i++;
        if (i == COUNT_OF(words))
            return fail(compiler, "names no effect");
        group->effects |= (uint8_t)(1 << i);
        compiler->signature->effects |= group->effects;
        compiler->signature->has_varying_effects |= group->arity != ARITY_ONE;
    }
    return true;
}

static bool read_group(Compiler *compiler, Groups *groups, uint8_t *varying) {
    Group group = {.split_by = NO_SLOT};
    if (groups->count == MOST_GROUPS)
        return fail(compiler, "has too many groups");
    if (!read_name(compiler, &group.name) || !expect(compiler, ":") ||
        !read_type_spec(compiler, &group.type))
        return false;
    if (take(compiler, "?"))
        group.arity = ARITY_OPTIONAL;
    else if (take(compiler, "*"))
        group.arity = ARITY_VARIADIC;
    *varying += group.arity != ARITY_ONE;
    if (!read_effects(compiler, &group))
        return false;
    list_push(groups, group);
    return true;
}

static bool read_operand(Compiler *compiler) {
    Signature *signature = compiler->signature;
    if (!read_group(compiler, &signature->operands, &signature->varying_operands))
        return false;
    signature->leading_operands += signature->varying_operands == 0;
    return !take(compiler, "by") ||
           read_name(compiler, &compiler->split_names[signature->operands.count - 1]);
}

static bool read_result(Compiler *compiler) {
    return read_group(compiler, &compiler->signature->results,
                      &compiler->signature->varying_results);
}

// Properties

// What follows `array<`.
static bool read_array_kind(Compiler *compiler, Property *property, Str start) {
    Str word;
    if (!read_name(compiler, &word))
        return false;
    property->kind = PROPERTY_ARRAY;
    property->kind_text = str_between(start.data, word.data + word.length + 1);
    property->kind_def = attr_def_named(word);
    return property->kind_def ? expect(compiler, ">")
                              : fail_at(compiler, word.data, "names no kind of attribute");
}

static bool read_property_kind(Compiler *compiler, Property *property) {
    Str word;
    if (!read_name(compiler, &word))
        return false;
    if (str_is(word, "array") && take(compiler, "<"))
        return read_array_kind(compiler, property, word);
    if (!property_set_kind(property, word))
        return fail_at(compiler, word.data, "names no kind of property");
    return property->kind != PROPERTY_TYPED || read_type_spec(compiler, &property->type);
}

static PlAttr *empty_default(const Property *property) {
    if (property->kind == PROPERTY_CUSTOM)
        return attr_custom(property->kind_def, NO_ATTRS, NULL);
    PlType *element = property_array_element(property->kind);
    return element ? attr_dense_array(element, NO_INTS) : attr_array(NO_ATTRS);
}

static PlAttr *read_default(Compiler *compiler, const Property *property) {
    Str word;
    if (take(compiler, "[]"))
        return empty_default(property);
    if (property->kind == PROPERTY_ENUM) {
        const PlEnumCase *item =
            read_name(compiler, &word) ? enum_case_named(property->enum_def, word) : NULL;
        return item ? attr_enum(property->enum_def, item->value) : NULL;
    }
    bool is_true = take(compiler, "true");
    if (is_true || take(compiler, "false"))
        return attr_bool(is_true);
    char *end = NULL;
    int64_t number = strtoll(compiler->next, &end, 10);
    PlType *type = property_integer_type(property->kind);
    if (end == compiler->next || !type)
        return NULL;
    move_to(compiler, end);
    return attr_int(type, number);
}

static bool read_property(Compiler *compiler) {
    Signature *signature = compiler->signature;
    Property property = {.type.variable = NO_SLOT};
    if (signature->properties.count == NO_SLOT - 1)
        return fail(compiler, "has too many properties");
    if (!read_name(compiler, &property.name) || !expect(compiler, ":") ||
        !read_property_kind(compiler, &property))
        return false;
    if (signature_property(signature, property.name) != NOT_FOUND)
        return fail_at(compiler, property.name.data, "names a property twice");
    property.name_attr = attr_string(property.name);
    property.is_optional = take(compiler, "?");
    bool has_default = take(compiler, "=");
    property.is_optional |= property.kind == PROPERTY_UNIT && !has_default;
    if (has_default) {
        const char *start = compiler->next;
        property.default_value = read_default(compiler, &property);
        if (!property_accepts(&property, property.default_value))
            return fail_at(compiler, start, "has a default that does not fit its property");
        signature->has_defaults |= !property.is_optional;
    }
    signature_add_property(signature, property);
    return true;
}

// Regions and successors

static bool read_region(Compiler *compiler) {
    RegionSpec region = {0};
    if (!read_name(compiler, &region.name) || !expect(compiler, ":"))
        return false;
    if (take(compiler, "block"))
        region.shape = take(compiler, "?") ? REGION_AT_MOST_ONE_BLOCK : REGION_ONE_BLOCK;
    else if (!take(compiler, "any"))
        return fail(compiler, "needs 'any', 'block' or 'block?'");
    region.is_variadic = take(compiler, "*");
    list_push(&compiler->signature->regions, region);
    compiler->signature->fixed_regions += !region.is_variadic;
    return !region.is_variadic || *compiler->next == ']' || expect(compiler, "]");
}

static bool read_passed_group(Compiler *compiler, uint8_t *group) {
    Groups operands = compiler->signature->operands;
    Str name;
    if (!read_name(compiler, &name))
        return false;
    for (*group = 0; *group < operands.count; ++*group) {
        if (str_equal(operands.items[*group].name, name))
            return true;
    }
    return fail_at(compiler, name.data, "names no operand group");
}

static bool read_successor(Compiler *compiler) {
    SuccessorSpec successor = {.operands = NO_SLOT};
    if (!read_name(compiler, &successor.name))
        return false;
    successor.is_variadic = take(compiler, "*");
    if (take(compiler, ":") && !read_passed_group(compiler, &successor.operands))
        return false;
    list_push(&compiler->signature->successors, successor);
    return !successor.is_variadic || *compiler->next == ')' || expect(compiler, ")");
}

// The whole

static bool read_parts(Compiler *compiler) {
    if ((take(compiler, "(") && !read_items(compiler, ")", read_operand)) ||
        (take(compiler, "->") &&
         !(expect(compiler, "(") && read_items(compiler, ")", read_result))) ||
        (take(compiler, "{") && !read_items(compiler, "}", read_property)) ||
        (take(compiler, "[") && !read_items(compiler, "]", read_region)) ||
        (take(compiler, "^(") && !read_items(compiler, ")", read_successor)))
        return false;
    for (bool has_more = take(compiler, "where"); has_more; has_more = take(compiler, ",")) {
        if (!read_where_clause(compiler))
            return false;
    }
    return *compiler->next == '\0' || fail(compiler, "has text that fits nowhere");
}

static bool resolve_splits(const Compiler *compiler) {
    Signature *signature = compiler->signature;
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        Str name = compiler->split_names[i];
        if (!name.data)
            continue;
        uint32_t slot = signature_property(signature, name);
        if (slot == NOT_FOUND || signature->properties.items[slot].kind != PROPERTY_I32S)
            return fail_at(compiler, name.data, "needs the name of an 'i32s' property");
        LIST_SLOTS(signature->operands)[i].split_by = (uint8_t)slot;
    }
    return true;
}

static void add_segment_sizes(Signature *signature) {
    Str name = str("operandSegmentSizes");
    signature->segment_sizes = (uint8_t)signature->properties.count;
    signature_add_property(signature, (Property){.name = name,
                                                 .name_attr = attr_string(name),
                                                 .kind = PROPERTY_I32S,
                                                 .kind_text = str("i32s"),
                                                 .type.variable = NO_SLOT});
}

bool signature_compile(const PlOpDef *def, Signature *signature) {
    Signature draft = {.segment_sizes = NO_SLOT};
    *signature = draft;
    Compiler compiler = {.def = def, .signature = &draft};
    move_to(&compiler, def->signature ? def->signature : "");
    if (!read_parts(&compiler) || !resolve_splits(&compiler))
        return false;
    if (draft.varying_operands > 1 && !(def->traits & PL_EQUAL_SEGMENTS))
        add_segment_sizes(&draft);
    *signature = draft;
    signature->operands = list_keep(draft.operands);
    signature->results = list_keep(draft.results);
    signature->properties = list_keep(draft.properties);
    signature->regions = list_keep(draft.regions);
    signature->successors = list_keep(draft.successors);
    return true;
}

bool property_set_kind(Property *property, Str word) {
    property->kind_text = word;
    if (property_kind_named(word, &property->kind))
        return true;
    property->enum_def = enum_def_named(word);
    property->kind_def = attr_def_named(word);
    property->kind = property->enum_def ? PROPERTY_ENUM : PROPERTY_CUSTOM;
    return property->enum_def || property->kind_def;
}
