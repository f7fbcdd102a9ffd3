// Prints types. Most are spelled once, and copied from then on.
#include "text/print/state.h"

// The Nesting size up to which a type keeps its text. Deep types would keep it at every level.
enum { LARGEST_CACHED_TYPE = 256 };

static const char *const type_keywords[] = {
    [TYPE_INDEX] = "index",
    [TYPE_NONE] = "none",
    [TYPE_COMPLEX] = "complex<",
    [TYPE_TUPLE] = "tuple<",
    [TYPE_VECTOR] = "vector<",
    [TYPE_TENSOR] = "tensor<",
    [TYPE_UNRANKED_TENSOR] = "tensor<*x",
    [TYPE_MEMREF] = "memref<",
    [TYPE_UNRANKED_MEMREF] = "memref<*x",
};

static const char *const integer_prefixes[] = {
    [SIGNLESS] = "i", [SIGNED] = "si", [UNSIGNED] = "ui"};

static void print_shape(PlPrinter *printer, PlType *type) {
    for (uint32_t i = 0; i < type->shape.count; i++) {
        bool is_scalable = i < type->scalable.count && type->scalable.items[i];
        if (is_scalable)
            print_char(printer, '[');
        print_size(printer, type->shape.items[i]);
        print_text(printer, is_scalable ? "]x" : "x");
    }
}

static void print_type_attr(PlPrinter *printer, PlAttr *attr, TypeElision elision) {
    if (!attr)
        return;
    print_text(printer, ", ");
    print_attr_eliding(printer, attr, elision);
}

// A container has only some of these parts.
static void spell_container(PlPrinter *printer, PlType *type) {
    print_text(printer, type_keywords[type->kind]);
    print_shape(printer, type);
    if (type->element)
        print_type(printer, type->element);
    print_types(printer, type->inputs);
    print_type_attr(printer, type->encoding, KEEP_TYPE);
    print_type_attr(printer, type->layout, ELIDE_DEFAULT_TYPE);
    print_type_attr(printer, type->memory_space, ELIDE_DEFAULT_TYPE);
    print_char(printer, '>');
}

void spell_type(PlPrinter *printer, PlType *type) {
    if (!print_may_descend(printer))
        return;
    switch (type->kind) {
    case TYPE_INTEGER:
        print_text(printer, integer_prefixes[type->signedness]);
        print_int(printer, type->width);
        break;
    case TYPE_FLOAT:
        print_text(printer, float_format_name(type->format));
        break;
    case TYPE_INDEX:
    case TYPE_NONE:
        print_text(printer, type_keywords[type->kind]);
        break;
    case TYPE_FUNCTION:
        print_functional_type(printer, type->inputs, type->results);
        break;
    case TYPE_OPAQUE:
        print_opaque(printer, '!', type->parameters->elements);
        break;
    case TYPE_CUSTOM:
        print_char(printer, '!');
        print_text(printer, type->def->name);
        print_parameters(printer, type->def, type->parameters);
        break;
    default:
        spell_container(printer, type);
    }
}

static NOINLINE void print_and_cache(PlPrinter *printer, PlType *type) {
    PlPrinter speller = speller_create();
    spell_type(&speller, type);
    speller_finish(&speller, printer, &((struct PlTypeStorage *)type)->spelling, NULL);
}

static NOINLINE void print_uncached_type(PlPrinter *printer, PlType *type) {
    bool depends_on_file = type->nesting.contents & (CONTAINS_ALIASED | CONTAINS_RESOURCE);
    if (printer->is_rehearsal)
        mention_type(printer->mentions, type);
    else if (!depends_on_file && type->nesting.size <= LARGEST_CACHED_TYPE)
        print_and_cache(printer, type);
    else if (depends_on_file && printer->early_text)
        leave_gap(printer, (Mention){(uintptr_t)type, ALIAS_OF_TYPE}, KEEP_TYPE);
    else if (!printer->aliases || !print_alias(printer, alias_of_type(printer->aliases, type)))
        spell_type(printer, type);
}

void print_type(PlPrinter *printer, PlType *type) {
    const Str *spelling = atomic_load_explicit(&type->spelling, memory_order_acquire);
    if (LIKELY(spelling))
        print_padded(printer, *spelling);
    else
        print_uncached_type(printer, type);
}

void print_types(PlPrinter *printer, Types types) {
    for (uint32_t i = 0; i < types.count; i++) {
        print_comma(printer, i);
        print_type(printer, types.items[i]);
    }
}

void print_stripped_type(PlPrinter *printer, PlType *type) {
    if (type->kind == TYPE_CUSTOM && type->parameters->elements.count > 0)
        print_parameters(printer, type->def, type->parameters);
    else
        print_type(printer, type);
}

void print_arrow_types(PlPrinter *printer, Types types) {
    bool is_bare = types.count == 1 && types.items[0]->kind != TYPE_FUNCTION;
    print_text(printer, " -> ");
    if (!is_bare)
        print_char(printer, '(');
    print_types(printer, types);
    if (!is_bare)
        print_char(printer, ')');
}

void print_optional_arrow_types(PlPrinter *printer, Types types) {
    if (types.count > 0)
        print_arrow_types(printer, types);
}

void print_functional_type(PlPrinter *printer, Types inputs, Types results) {
    print_char(printer, '(');
    print_types(printer, inputs);
    print_char(printer, ')');
    print_arrow_types(printer, results);
}

void print_op_functional_type(PlPrinter *printer, PlOp *op) {
    print_functional_type(printer, op_operand_types(op), op_result_types(op));
}
