// Prints an op by its format.
#include "text/format/directive.h"
#include "text/format/print_plan.h"
#include "text/print/state.h"

// What an element stands for

static Range operand_range(const PlOp *op, const Element *element) {
    return element->index == WHOLE ? (Range){0, op->operand_count}
                                   : op_group_range(op, element->index);
}

static Range result_range(const PlOp *op, const Element *element) {
    return element->index == WHOLE ? (Range){0, op->result_count}
                                   : op_result_group_range(op, element->index);
}

// Among regions or successors, of which only the last can be variadic.
static Range trailing_range(const Element *element, uint32_t total) {
    uint32_t start = element->index == WHOLE ? 0 : element->index;
    return (Range){start, element->arity == ARITY_VARIADIC ? total - start : 1};
}

static Types types_of(PlOp *op, const Element *element) {
    if (element->kind == ELEMENT_OPERAND_TYPE)
        return value_types(op_operands_in(op, operand_range(op, element)));
    Range range = result_range(op, element);
    Types types = op_result_types(op);
    return list_slice(types, range.start, range.count);
}

static Regions regions_of(PlOp *op, const Element *element) {
    Range range = trailing_range(element, op->region_count);
    Regions regions = {0};
    for (uint32_t i = 0; i < range.count; i++)
        list_push(&regions, op_region(op, range.start + i));
    return regions;
}

// The property that cuts the element's operands into parts, or null.
static PlAttr *part_sizes_of(const PlOp *op, const Element *element) {
    if (element->index == WHOLE)
        return NULL;
    uint8_t slot = op->info->signature.operands.items[element->index].split_by;
    return slot == NO_SLOT ? NULL : op_property(op, slot);
}

static bool is_present(PlOp *op, const Element *element) {
    switch (element->kind) {
    case ELEMENT_OPERAND:
    case ELEMENT_OPERAND_TYPE:
        return operand_range(op, element).count > 0 ||
               attr_ints(part_sizes_of(op, element)).count > 0;
    case ELEMENT_RESULT_TYPE:
        return result_range(op, element).count > 0;
    case ELEMENT_PROPERTY:
        return has_telling_property(op, element->index);
    case ELEMENT_REGION:
        if (element->arity == ARITY_VARIADIC)
            return trailing_range(element, op->region_count).count > 0;
        return op_body(op, element->index) != NULL;
    case ELEMENT_SUCCESSOR:
        return trailing_range(element, op->successor_count).count > 0;
    case ELEMENT_FUNCTIONAL_TYPE:
        return is_present(op, &element->children.items[0]);
    default:
        for (uint32_t i = 0; i < element->children.count; i++) {
            const Element *child = &element->children.items[i];
            if (!child->is_reference && is_present(op, child))
                return true;
        }
        return false;
    }
}

// Variables

// Parts stand in parentheses: (%a, %b), (%c)
static void print_operand_group(PlPrinter *printer, PlOp *op, const Element *element,
                                void (*print_range)(PlPrinter *, const PlOp *, Range)) {
    Range range = operand_range(op, element);
    PlAttr *part_sizes = part_sizes_of(op, element);
    if (!part_sizes) {
        print_range(printer, op, range);
        return;
    }
    Ints sizes = attr_ints(part_sizes);
    for (uint32_t i = 0; i < sizes.count; i++, range.start += range.count) {
        range.count = (uint32_t)sizes.items[i];
        print_comma(printer, i);
        print_char(printer, '(');
        print_range(printer, op, range);
        print_char(printer, ')');
    }
}

static void print_group_types(PlPrinter *printer, PlOp *op, const Element *element) {
    if (is_stripped_type(&op->info->signature, element))
        print_stripped_type(printer, types_of(op, element).items[0]);
    else if (element->kind == ELEMENT_OPERAND_TYPE)
        print_operand_group(printer, op, element, print_operand_types_in);
    else
        print_result_types_in(printer, op, result_range(op, element));
}

static void print_property(PlPrinter *printer, PlOp *op, const Element *element) {
    const Property *property = &op->info->signature.properties.items[element->index];
    PlAttr *value = op_property(op, element->index);
    if (!value)
        return;
    PropertyKind kind = property->kind;
    if (kind == PROPERTY_ENUM && value->kind == ATTR_INTEGER)
        print_enum(printer, property->enum_def, attr_enum_value(value));
    else if (kind == PROPERTY_SYMBOL_NAME)
        print_symbol_name(printer, value->string);
    else if (kind == PROPERTY_STRING || (kind == PROPERTY_TYPED && property->type.only_type) ||
             (value->kind == ATTR_INTEGER && property_integer_type(kind)))
        print_attr_without_type(printer, value);
    else if (element->is_qualified || kind == PROPERTY_ANY || kind == PROPERTY_TYPED)
        print_attr(printer, value);
    else
        print_stripped_attr(printer, value);
}

static bool ends_implicitly(const PlRegion *region) {
    const char *implicit = region->owner->info->def->implicit_terminator;
    if (!implicit || !region_has_one_block(region))
        return false;
    const PlOp *last = region->first_block->last_op;
    return last && last->operand_count == 0 && last->result_count == 0 && !last->attributes &&
           str_is(last->info->name, implicit);
}

static void print_regions(PlPrinter *printer, Regions regions) {
    for (uint32_t i = 0; i < regions.count; i++) {
        PlRegion *region = regions.items[i];
        print_comma(printer, i);
        print_region(printer, region, ends_implicitly(region) ? HIDE_TERMINATORS : 0);
    }
}

static void print_successors(PlPrinter *printer, PlOp *op, Range range) {
    for (uint32_t i = 0; i < range.count; i++) {
        print_comma(printer, i);
        print_successor(printer, op_successor(op, range.start + i));
    }
}

// Directives

static NamedAttrs unspelled_attrs(PlOp *op) {
    return shown_attrs(op, print_plan_of(op->info)->spelled_properties);
}

// `argument` comes zeroed.
static void fill_argument(DirectiveArgument *argument, PlOp *op, const Element *element) {
    switch (element->kind) {
    case ELEMENT_OPERAND:
        argument->values = op_operands_in(op, operand_range(op, element));
        argument->part_sizes = attr_ints(part_sizes_of(op, element));
        break;
    case ELEMENT_OPERAND_TYPE:
    case ELEMENT_RESULT_TYPE:
        argument->types = types_of(op, element);
        break;
    case ELEMENT_PROPERTY:
        argument->attr = op_property(op, element->index);
        break;
    case ELEMENT_REGION:
        argument->regions = regions_of(op, element);
        argument->region = argument->regions.count > 0 ? argument->regions.items[0] : NULL;
        break;
    case ELEMENT_SUCCESSOR: {
        Range range = trailing_range(element, op->successor_count);
        Blocks successors = op_successors(op);
        argument->successors = list_slice(successors, range.start, range.count);
        break;
    }
    case ELEMENT_ATTR_DICT: {
        NamedAttrs entries = unspelled_attrs(op);
        argument->attr = entries.count > 0 ? attr_dictionary(entries) : NULL;
        break;
    }
    default:
        argument->text = element->text;
    }
}

static void print_directive(PlPrinter *printer, PlOp *op, const Element *element) {
    DirectiveArgument *arguments = SCRATCH(DirectiveArgument, element->children.count);
    for (uint32_t i = 0; i < element->children.count; i++)
        fill_argument(&arguments[i], op, &element->children.items[i]);
    if (element->directive)
        element->directive->print(printer, op, arguments);
    else
        user_directive_print(printer, op, element, arguments);
}

// Steps

static void print_element(PlPrinter *printer, PlOp *op, const Element *element) {
    switch (element->kind) {
    case ELEMENT_OPERAND:
        print_operand_group(printer, op, element, print_operands_in);
        break;
    case ELEMENT_OPERAND_TYPE:
    case ELEMENT_RESULT_TYPE:
        print_group_types(printer, op, element);
        break;
    case ELEMENT_PROPERTY:
        print_property(printer, op, element);
        break;
    case ELEMENT_REGION:
        print_regions(printer, regions_of(op, element));
        break;
    case ELEMENT_SUCCESSOR:
        print_successors(printer, op, trailing_range(element, op->successor_count));
        break;
    case ELEMENT_ATTR_DICT:
        print_named_attrs(printer, unspelled_attrs(op), NULL);
        break;
    case ELEMENT_ATTR_DICT_WITH_KEYWORD:
        print_named_attrs_with_keyword(printer, unspelled_attrs(op), NULL);
        break;
    case ELEMENT_FUNCTIONAL_TYPE:
        print_functional_type(printer, types_of(op, &element->children.items[0]),
                              types_of(op, &element->children.items[1]));
        break;
    case ELEMENT_DIRECTIVE:
        print_directive(printer, op, element);
        break;
    default:
        assert(element->kind == ELEMENT_NEWLINE);
        print_newline(printer);
    }
}

void format_print(PlPrinter *printer, PlOp *op) {
    const PrintPlan *plan = print_plan_of(op->info);
    if (!plan) {
        printer->has_failed = true;
        return;
    }
    for (uint32_t next = 0; next < plan->steps.count;) {
        const PrintStep *step = &plan->steps.items[next++];
        print_padded(printer, step->text);
        switch (step->kind) {
        case STEP_TEXT:
            break;
        case STEP_OPERAND:
            print_value(printer, op_operand(op, step->index));
            break;
        case STEP_OPERAND_TYPE:
            print_type(printer, op_operand_type(op, step->index));
            break;
        case STEP_RESULT_TYPE:
            print_type(printer, op_result(op, step->index)->type);
            break;
        case STEP_ELEMENT:
            print_element(printer, op, step->element);
            break;
        case STEP_SKIP:
            next = step->index;
            break;
        case STEP_SKIP_IF_ABSENT:
        case STEP_SKIP_IF_PRESENT:
            if (is_present(op, step->element) == (step->kind == STEP_SKIP_IF_PRESENT))
                next = step->index;
            break;
        }
    }
}
