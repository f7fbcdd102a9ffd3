#include "text/format/directive.h"

PlInterfaceKey directives_key = {DIRECTIVES};
PlInterfaceKey user_directives_key = {PL_DIRECTIVES};

// Finding

static const Directive *own_directive_in(const Dialect *dialect, Str name) {
    const Directive *directive = dialect_interface(dialect, &directives_key);
    while (directive && directive->name && !str_is(name, directive->name))
        directive++;
    return directive && directive->name ? directive : NULL;
}

static const PlDirective *user_directive_in(const Dialect *dialect, Str name) {
    const PlDirective *directive = dialect_interface(dialect, &user_directives_key);
    while (directive && directive->name && !str_is(name, directive->name))
        directive++;
    return directive && directive->name ? directive : NULL;
}

bool find_directive(const OpInfo *info, Str name, Element *element) {
    const PlContext *context = current_context();
    const Directive *own = NULL;
    const PlDirective *users =
        info->dialect->is_built_in ? NULL : user_directive_in(info->dialect, name);
    for (uint32_t i = 0; !users && !own && i < context->dialects.count; i++)
        own = own_directive_in(context->dialects.items[i], name);
    for (uint32_t i = 0; !users && !own && i < context->dialects.count; i++)
        users = user_directive_in(context->dialects.items[i], name);
    element->directive = own;
    element->user_directive = users;
    return own || users;
}

const char *user_directive_fault(const Element *element) {
    const PlDirective *directive = element->user_directive;
    if (!directive->parse || !directive->print)
        return "this directive needs both 'parse' and 'print'";
    return element->children.count == directive->argument_count
               ? NULL
               : str_format("this directive takes %zu arguments", directive->argument_count);
}

// Printing

static PlDirectiveArgument *publish(const Element *element, const DirectiveArgument *arguments) {
    PlDirectiveArgument *published = SCRATCH(PlDirectiveArgument, element->children.count);
    for (uint32_t i = 0; i < element->children.count; i++) {
        const DirectiveArgument *argument = &arguments[i];
        published[i] = (PlDirectiveArgument){
            .names = argument->operands.items,
            .name_count = argument->operands.count,
            .values = {argument->values.items, argument->values.count},
            .part_sizes = {argument->part_sizes.items, argument->part_sizes.count},
            .types = {argument->types.items, argument->types.count},
            .attr = argument->attr,
            .regions = argument->regions.items,
            .region_count = argument->regions.count,
            .successors = {argument->successors.items, argument->successors.count},
            .text = argument->text,
        };
    }
    return published;
}

void user_directive_print(PlPrinter *printer, PlOp *op, const Element *element,
                          const DirectiveArgument *arguments) {
    const PlDirective *directive = element->user_directive;
    directive->print(printer, op, publish(element, arguments), directive->user_data);
    unwind_if_exhausted();
}

// Parsing

// What the hook has added to the state, and no argument has yet taken.
typedef struct Parsed {
    Regions regions;
    Blocks successors;
} Parsed;

static bool fits(const Element *parameter, const void *items, size_t count) {
    if (count > 0 && !items)
        return false;
    return parameter->arity == ARITY_VARIADIC ? count < NOT_FOUND : count <= 1;
}

static bool take_types(const Element *parameter, PlTypes types, DirectiveArgument *argument) {
    if (!fits(parameter, types.items, types.count))
        return false;
    for (size_t i = 0; i < types.count; i++) {
        if (!types.items[i] || types.items[i]->context != current_context())
            return false;
        list_push(&argument->types, types.items[i]);
    }
    return true;
}

static bool take_names(const Element *parameter, const PlDirectiveArgument *answer,
                       DirectiveArgument *argument) {
    PlInts sizes = answer->part_sizes;
    if (!fits(parameter, answer->names, answer->name_count) || (sizes.count > 0 && !sizes.items))
        return false;
    for (size_t i = 0; i < answer->name_count; i++) {
        if (!answer->names[i].position)
            return false;
        list_push(&argument->operands, answer->names[i]);
    }
    argument->part_sizes = (Ints){.items = sizes.items, .count = (uint32_t)sizes.count};
    return true;
}

static uint32_t count_for(const Element *parameter, uint32_t available) {
    return parameter->arity == ARITY_VARIADIC ? available : MIN(available, 1);
}

static void take_regions(const Element *parameter, Parsed *parsed, DirectiveArgument *argument) {
    uint32_t count = count_for(parameter, parsed->regions.count);
    if (parameter->arity == ARITY_VARIADIC)
        argument->regions = list_take(parsed->regions, count);
    else if (count > 0)
        region_move_blocks(parsed->regions.items[0], argument->region, NULL);
    parsed->regions = list_drop(parsed->regions, count);
}

// Returns whether the answer is one that the parameter can have.
static bool take_answer(const Element *parameter, const PlDirectiveArgument *answer, Parsed *parsed,
                        DirectiveArgument *argument) {
    switch (parameter->kind) {
    case ELEMENT_OPERAND:
        return take_names(parameter, answer, argument);
    case ELEMENT_OPERAND_TYPE:
    case ELEMENT_RESULT_TYPE:
        return take_types(parameter, answer->types, argument);
    case ELEMENT_REGION:
        take_regions(parameter, parsed, argument);
        return true;
    case ELEMENT_SUCCESSOR:
        argument->successors =
            list_take(parsed->successors, count_for(parameter, parsed->successors.count));
        parsed->successors = list_drop(parsed->successors, argument->successors.count);
        return argument->successors.count > 0 || parameter->arity != ARITY_ONE;
    default:
        argument->attr = answer->attr;
        return !answer->attr ||
               (answer->attr->context == current_context() &&
                (parameter->kind != ELEMENT_ATTR_DICT || answer->attr->kind == ATTR_DICTIONARY));
    }
}

bool user_directive_parse(PlParser *parser, PlOpState *state, const Element *element,
                          DirectiveArgument *arguments) {
    if (!(state->info->traits & PL_STATELESS_PARSE) && !parse_may_call_stateful_hook(parser))
        return false;
    const PlDirective *directive = element->user_directive;
    Position start = parse_position(parser);
    uint32_t region_count = state->regions.count, successor_count = state->successors.count;
    PlDirectiveArgument *answers = publish(element, arguments);
    bool has_parsed = directive->parse(parser, state, answers, directive->user_data);
    unwind_if_exhausted();
    if (!has_parsed)
        return false;
    Parsed parsed = {list_copy(list_drop(state->regions, region_count)),
                     list_copy(list_drop(state->successors, successor_count))};
    for (uint32_t i = 0; i < element->children.count; i++) {
        const Element *parameter = &element->children.items[i];
        if (!parameter->is_reference &&
            !take_answer(parameter, &answers[i], &parsed, &arguments[i]))
            return parse_error(parser, start,
                               "the directive '%s' gave its argument #%u something "
                               "that it cannot hold",
                               directive->name, i);
    }
    if (parsed.regions.count > 0 || parsed.successors.count > 0)
        return parse_error(parser, start,
                           "the directive '%s' parsed more regions or successors than "
                           "it has arguments for",
                           directive->name);
    state->regions.count = region_count;
    state->successors.count = successor_count;
    return true;
}
