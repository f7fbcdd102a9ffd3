// Compiles an op's format string into elements, and checks that it says all that the op needs.
#include "text/format/directive.h"
#include "text/parse/lexer.h"

typedef struct Compiler {
    OpInfo *info;
    const Signature *signature;
    const char *next;
    Format format;
    // A bit for each that the format has named.
    uint32_t operands, regions, successors;
    bool has_attr_dict;
    bool in_reference;
    bool in_directive;
} Compiler;

static COLD bool fail(const Compiler *compiler, const char *complaint) {
    const char *format = compiler->info->def->format;
    return error_at(PL_UNKNOWN_LOCATION,
                    "the format of '%s' is wrong between \"%.*s\" and \"%s\": %s",
                    compiler->info->name.data, (int)(compiler->next - format), format,
                    compiler->next, complaint);
}

// Characters

static char peek(Compiler *compiler) {
    compiler->next += strspn(compiler->next, " \t\n");
    return *compiler->next;
}

static bool take(Compiler *compiler, char c) {
    bool is_there = peek(compiler) == c;
    compiler->next += is_there;
    return is_there;
}

static bool expect(Compiler *compiler, char c) {
    return take(compiler, c) || fail(compiler, str_format("expected '%c'", c));
}

static bool is_name_part(char c) {
    return is_word_start(c) || is_digit(c);
}

// Empty if there is none.
static Str peek_word(Compiler *compiler) {
    peek(compiler);
    const char *end = compiler->next;
    while (is_name_part(*end) || (*end == '-' && end > compiler->next))
        end++;
    return str_between(compiler->next, end);
}

static bool take_word(Compiler *compiler, const char *word) {
    bool is_there = str_is(peek_word(compiler), word);
    compiler->next += is_there ? strlen(word) : 0;
    return is_there;
}

// Up to the closing quote, which is taken.
static bool take_quoted(Compiler *compiler, char quote, Str *text) {
    const char *end = strchr(compiler->next, quote);
    if (!end)
        return fail(compiler, "the quote is not closed");
    *text = str_between(compiler->next, end);
    compiler->next = end + 1;
    return true;
}

static Elements keep(Elements elements) {
    if (elements.count == 0)
        return (Elements){0};
    size_t size = elements.count * sizeof(Element);
    return (Elements){.items = memcpy(memory_allocate(size), elements.items, size),
                      .count = elements.count};
}

// Literals

static bool compile_literal(Compiler *compiler, Element *element) {
    Str text = {0};
    if (!take_quoted(compiler, '`', &text))
        return false;
    element->text = text;
    if (text.length == 0 || str_is(text, " ")) {
        element->kind = text.length == 0 ? ELEMENT_NO_SPACE : ELEMENT_SPACE;
        return true;
    }
    if (str_is(text, "\\n") || str_is(text, "\n")) {
        element->kind = ELEMENT_NEWLINE;
        return true;
    }
    char *padded = memcpy(SCRATCH(char, text.length + SOURCE_PADDING), text.data, text.length);
    Lexer lexer = lexer_start((Str){padded, text.length}, 1);
    element->token = lexer.kind;
    element->kind = lexer.kind == TOKEN_WORD ? ELEMENT_KEYWORD : ELEMENT_PUNCTUATION;
    bool is_fixed = lexer.kind < TOKEN_ERROR || lexer.kind == TOKEN_WORD ||
                    lexer.kind == TOKEN_ARROW || lexer.kind == TOKEN_ELLIPSIS;
    return (is_fixed && lexer_text(&lexer).length == text.length) ||
           fail(compiler, "a literal is one keyword or one piece of punctuation");
}

// Variables

// Sets the bits, unless they are only referred to. Each thing is spelled once.
static bool claim(Compiler *compiler, uint32_t *claimed, const Element *element) {
    uint32_t bits = element->index == WHOLE ? UINT32_MAX : UINT32_C(1) << element->index;
    if (compiler->in_reference)
        return (*claimed & bits) || fail(compiler, "ref() names what has not been read yet");
    if (*claimed & bits)
        return fail(compiler, "it has this twice");
    *claimed |= bits;
    return true;
}

static bool name_element(Element *element, ElementKind kind, uint32_t index, Arity arity) {
    *element = (Element){.kind = kind, .index = (uint8_t)index, .arity = (uint8_t)arity};
    return true;
}

static bool find_group(Groups groups, Str name, ElementKind kind, Element *element) {
    for (uint32_t i = 0; i < groups.count; i++) {
        if (str_equal(groups.items[i].name, name))
            return name_element(element, kind, i, groups.items[i].arity);
    }
    return false;
}

// A result comes back as its type.
static bool find_variable(const Signature *signature, Str name, Element *element) {
    if (find_group(signature->operands, name, ELEMENT_OPERAND, element) ||
        find_group(signature->results, name, ELEMENT_RESULT_TYPE, element))
        return true;
    for (uint32_t i = 0; i < signature->regions.count; i++) {
        const RegionSpec *region = &signature->regions.items[i];
        if (str_equal(region->name, name))
            return name_element(element, ELEMENT_REGION, i,
                                region->is_variadic ? ARITY_VARIADIC : ARITY_ONE);
    }
    for (uint32_t i = 0; i < signature->successors.count; i++) {
        const SuccessorSpec *successor = &signature->successors.items[i];
        if (str_equal(successor->name, name))
            return name_element(element, ELEMENT_SUCCESSOR, i,
                                successor->is_variadic ? ARITY_VARIADIC : ARITY_ONE);
    }
    uint32_t slot = signature_property(signature, name);
    return slot != NOT_FOUND &&
           name_element(element, ELEMENT_PROPERTY, slot,
                        signature->properties.items[slot].is_optional ? ARITY_OPTIONAL : ARITY_ONE);
}

// `$name`, `operands`, `results`, `regions` or `successors`
static bool compile_name(Compiler *compiler, Element *element) {
    static const char *const wholes[] = {[ELEMENT_OPERAND] = "operands",
                                         [ELEMENT_RESULT_TYPE] = "results",
                                         [ELEMENT_REGION] = "regions",
                                         [ELEMENT_SUCCESSOR] = "successors"};
    for (ElementKind kind = 0; kind < COUNT_OF(wholes); kind++) {
        if (wholes[kind] && take_word(compiler, wholes[kind]))
            return name_element(element, kind, WHOLE, ARITY_VARIADIC);
    }
    if (!take(compiler, '$'))
        return fail(compiler, "expected a literal, a variable or a directive");
    Str name = peek_word(compiler);
    if (!find_variable(compiler->signature, name, element))
        return fail(compiler, str_format("the signature has no '%.*s'", STR_ARGS(name)));
    compiler->next += name.length;
    return true;
}

static void spell_property(Compiler *compiler, uint32_t slot) {
    if (slot != NO_SLOT)
        compiler->format.spelled_properties |= UINT64_C(1) << slot;
}

static bool claim_operand(Compiler *compiler, const Element *element) {
    if (element->index == WHOLE) {
        compiler->format.has_whole_operands = true;
    } else {
        uint8_t split_by = compiler->signature->operands.items[element->index].split_by;
        if (split_by != NO_SLOT && !compiler->in_directive)
            return fail(compiler, "a group that is split into parts needs a custom directive");
        spell_property(compiler, split_by);
        spell_property(compiler, compiler->signature->segment_sizes);
    }
    return claim(compiler, &compiler->operands, element);
}

static bool compile_variable(Compiler *compiler, Element *element) {
    if (!compile_name(compiler, element))
        return false;
    switch (element->kind) {
    case ELEMENT_OPERAND:
        return claim_operand(compiler, element);
    case ELEMENT_REGION:
        return claim(compiler, &compiler->regions, element);
    case ELEMENT_SUCCESSOR:
        return claim(compiler, &compiler->successors, element);
    case ELEMENT_PROPERTY:
        spell_property(compiler, element->index);
        return true;
    default:
        return fail(compiler, "a result can only stand in type()");
    }
}

// What is in type(...) or functional-type(...).
static bool compile_type_of(Compiler *compiler, Element *element) {
    Format *format = &compiler->format;
    if (!compile_name(compiler, element))
        return false;
    if (element->kind == ELEMENT_RESULT_TYPE) {
        format->has_whole_result_types |= element->index == WHOLE;
        return claim(compiler, &format->typed_results, element);
    }
    if (element->kind != ELEMENT_OPERAND)
        return fail(compiler, "only operands and results have types");
    element->kind = ELEMENT_OPERAND_TYPE;
    format->has_whole_operand_types |= element->index == WHOLE;
    return claim(compiler, &format->typed_operands, element);
}

// Directives

static bool compile_element(Compiler *compiler, Element *element);

static bool compile_functional_type(Compiler *compiler, Element *element) {
    Element parts[2];
    if (!expect(compiler, '(') || !compile_type_of(compiler, &parts[0]) || !expect(compiler, ',') ||
        !compile_type_of(compiler, &parts[1]))
        return false;
    element->kind = ELEMENT_FUNCTIONAL_TYPE;
    element->children = keep((Elements){.items = parts, .count = COUNT_OF(parts)});
    return expect(compiler, ')');
}

static bool compile_argument(Compiler *compiler, Element *argument) {
    if (take(compiler, '"')) {
        *argument = (Element){.kind = ELEMENT_TEXT};
        return take_quoted(compiler, '"', &argument->text);
    }
    bool is_reference = compiler->in_reference = take_word(compiler, "ref");
    if ((is_reference && !expect(compiler, '(')) || !compile_element(compiler, argument))
        return false;
    compiler->in_reference = false;
    argument->is_reference = is_reference;
    if (argument->kind < ELEMENT_OPERAND || argument->kind > ELEMENT_ATTR_DICT)
        return fail(compiler, "a directive takes variables, types, attr-dict and strings");
    return !is_reference || expect(compiler, ')');
}

static bool compile_custom(Compiler *compiler, Element *element) {
    if (!expect(compiler, '<'))
        return false;
    Str name = peek_word(compiler);
    element->kind = ELEMENT_DIRECTIVE;
    if (!find_directive(compiler->info, name, element))
        return fail(compiler, "no dialect has this directive");
    compiler->next += name.length;
    if (!expect(compiler, '>') || !expect(compiler, '('))
        return false;
    Elements arguments = {0};
    compiler->in_directive = true;
    while (!take(compiler, ')')) {
        Element argument;
        if ((arguments.count > 0 && !expect(compiler, ',')) ||
            !compile_argument(compiler, &argument))
            return false;
        list_push(&arguments, argument);
    }
    compiler->in_directive = false;
    element->children = keep(arguments);
    const char *fault = element->user_directive ? user_directive_fault(element) : NULL;
    return !fault || fail(compiler, fault);
}

// Groups

// Up to a `)`, a `|` or the end. `anchor` is null where none may be marked.
static bool compile_sequence(Compiler *compiler, Elements *elements, uint32_t *anchor) {
    Elements list = {0};
    while (!strchr(")|", peek(compiler))) {
        Element element;
        if (!compile_element(compiler, &element))
            return false;
        if (take(compiler, '^')) {
            if (!anchor || *anchor != NOT_FOUND)
                return fail(compiler, "an optional group has one anchor, and nothing else has any");
            *anchor = list.count;
        }
        list_push(&list, element);
    }
    *elements = keep(list);
    return true;
}

// A unit property that follows a literal says no more than the literal does.
static void imply_if_unit(const Compiler *compiler, Element *element) {
    element->is_implied =
        element->kind == ELEMENT_PROPERTY &&
        compiler->signature->properties.items[element->index].kind == PROPERTY_UNIT;
}

static bool compile_group(Compiler *compiler, Element *group) {
    group->kind = ELEMENT_GROUP;
    uint32_t anchor = NOT_FOUND;
    if (!compile_sequence(compiler, &group->children, &anchor) || !expect(compiler, ')'))
        return false;
    group->is_inverted = anchor == NOT_FOUND;
    if (take(compiler, ':') &&
        !(expect(compiler, '(') && compile_sequence(compiler, &group->otherwise, &anchor) &&
          expect(compiler, ')')))
        return false;
    if (anchor == NOT_FOUND)
        return fail(compiler, "the optional group has no anchor, marked '^'");
    const Element *first = first_readable(group->children);
    if (!first || (first->kind > ELEMENT_SUCCESSOR && first->kind != ELEMENT_DIRECTIVE))
        return fail(compiler, "an optional group starts with a literal, a variable or a type");
    Element *marked = LIST_SLOTS(group->is_inverted ? group->otherwise : group->children) + anchor;
    if (marked != first)
        imply_if_unit(compiler, marked);
    group->anchor = marked;
    return expect(compiler, '?');
}

static bool compile_clauses(Compiler *compiler, Element *element) {
    Elements clauses = {0};
    if (!expect(compiler, '('))
        return false;
    do {
        Element clause = {.kind = ELEMENT_GROUP};
        if (!compile_sequence(compiler, &clause.children, NULL))
            return false;
        if (clause.children.count == 0 || clause.children.items[0].kind > ELEMENT_PUNCTUATION)
            return fail(compiler, "each clause of an oilist starts with a literal");
        if (clause.children.count == 2)
            imply_if_unit(compiler, &LIST_SLOTS(clause.children)[1]);
        list_push(&clauses, clause);
    } while (take(compiler, '|'));
    if (clauses.count > WORD_BITS)
        return fail(compiler, "an oilist has at most 64 clauses");
    element->kind = ELEMENT_CLAUSES;
    element->children = keep(clauses);
    return expect(compiler, ')');
}

static bool compile_attr_dict(Compiler *compiler, Element *element, ElementKind kind) {
    element->kind = kind;
    compiler->has_attr_dict = true;
    return true;
}

static bool compile_element(Compiler *compiler, Element *element) {
    *element = (Element){0};
    if (take(compiler, '`'))
        return compile_literal(compiler, element);
    if (take(compiler, '('))
        return compile_group(compiler, element);
    if (take_word(compiler, "attr-dict"))
        return compile_attr_dict(compiler, element, ELEMENT_ATTR_DICT);
    if (take_word(compiler, "attr-dict-with-keyword"))
        return compile_attr_dict(compiler, element, ELEMENT_ATTR_DICT_WITH_KEYWORD);
    if (take_word(compiler, "type"))
        return expect(compiler, '(') && compile_type_of(compiler, element) && expect(compiler, ')');
    if (take_word(compiler, "functional-type"))
        return compile_functional_type(compiler, element);
    if (take_word(compiler, "custom"))
        return compile_custom(compiler, element);
    if (take_word(compiler, "oilist"))
        return compile_clauses(compiler, element);
    if (!take_word(compiler, "qualified"))
        return compile_variable(compiler, element);
    if (!expect(compiler, '(') || !compile_element(compiler, element))
        return false;
    element->is_qualified = true;
    return expect(compiler, ')');
}

// The whole format

static bool has_bit(uint32_t bits, uint32_t index) {
    return bits >> index & 1;
}

// What the format fails to say, or null.
static const char *find_gap(const Compiler *compiler) {
    const Signature *signature = compiler->signature;
    for (uint32_t i = 0; i < signature->operands.count; i++) {
        const Group *group = &signature->operands.items[i];
        if (!has_bit(compiler->operands, i))
            return str_format("it leaves out the operand '%.*s'", STR_ARGS(group->name));
        if (!has_bit(compiler->format.typed_operands, i) && !group->type.only_type &&
            group->type.variable == NO_SLOT)
            return str_format("it leaves out the type of '%.*s'", STR_ARGS(group->name));
    }
    for (uint32_t i = 0; i < signature->regions.count; i++) {
        if (!has_bit(compiler->regions, i))
            return str_format("it leaves out the region '%.*s'",
                              STR_ARGS(signature->regions.items[i].name));
    }
    for (uint32_t i = 0; i < signature->successors.count; i++) {
        if (!has_bit(compiler->successors, i))
            return str_format("it leaves out the successor '%.*s'",
                              STR_ARGS(signature->successors.items[i].name));
    }
    return compiler->has_attr_dict ? NULL : "it has no attr-dict";
}

static bool compile_format(Compiler *compiler) {
    if (!compile_sequence(compiler, &compiler->format.elements, NULL))
        return false;
    const char *complaint = peek(compiler) ? "nothing opens this" : find_gap(compiler);
    return !complaint || fail(compiler, complaint);
}

// Two threads may both compile a format. They come to equal results, and either may stay.
bool format_compile(OpInfo *info) {
    if (atomic_load_explicit(&info->format, memory_order_acquire))
        return true;
    ScratchMark mark = scratch_mark();
    Compiler compiler = {.info = info, .signature = &info->signature, .next = info->def->format};
    bool is_compiled = compile_format(&compiler);
    scratch_release(mark);
    if (!is_compiled)
        return false;
    Format *format = NEW(Format);
    *format = compiler.format;
    atomic_store_explicit(&info->format, format, memory_order_release);
    return true;
}
