// linalg.generic: a structured op that spells out its maps, its loops and its body.
#include "dialect/linalg/structured.h"

// The attributes that the syntax gives first, sorted.
#define LEADING_ATTRS "doc", "indexing_maps", "iterator_types", "library_call"

PlOp *linalg_build_generic(PlBuilder *builder, Values inputs, Values inits, AffineMaps maps,
                           Bools reductions) {
    Attrs kinds = {0};
    for (uint32_t i = 0; i < reductions.count; i++) {
        list_push(&kinds, attr_enum(&linalg_iterator_type,
                                    reductions.items[i] ? ITERATOR_REDUCTION : ITERATOR_PARALLEL));
    }
    return BUILD(builder, linalg_generic, .groups = GROUPS(inputs, inits),
                 .types = tensor_types(inits),
                 .properties = ATTRS(attr_map_array(maps), attr_array(kinds)));
}

// Syntax, in which the kinds of the loops are strings.

static bool parse_attr_dict_or_alias(PlParser *parser, PlOpState *state) {
    if (parse_at(parser, '{'))
        return parse_attr_dict(parser, state);
    PlAttr *dictionary = parse_attr_of_kind(parser, ATTR_DICTIONARY);
    if (dictionary)
        state_set_attrs(state, dictionary_entries(dictionary));
    return dictionary != NULL;
}

static bool parse_leading_attrs(PlParser *parser, PlOpState *state) {
    Position position = parse_position(parser);
    if (!parse_attr_dict_or_alias(parser, state))
        return false;
    PlAttr *names = state_property(state, GENERIC_ITERATORS);
    if (!attr_is(names, ATTR_ARRAY))
        return parse_error(parser, position, "expected an array 'iterator_types'");
    Attrs kinds = {0};
    for (uint32_t i = 0; i < names->elements.count; i++) {
        PlAttr *name = names->elements.items[i];
        const PlEnumCase *kind = attr_is(name, ATTR_STRING)
                                     ? enum_case_named(&linalg_iterator_type, name->string)
                                     : NULL;
        if (!kind)
            return parse_error(parser, position, "a loop is \"parallel\" or \"reduction\", not %s",
                               attr_text(name));
        list_push(&kinds, attr_enum(&linalg_iterator_type, kind->value));
    }
    state_set_property(state, GENERIC_ITERATORS, attr_array(kinds));
    return true;
}

static bool parse_generic(PlParser *parser, PlOpState *state) {
    if (!parse_leading_attrs(parser, state) || !parse_ins_and_outs(parser, state))
        return false;
    if (parse_optional_keyword(parser, "attrs") &&
        !(parse_expect(parser, '=') && parse_attr_dict(parser, state)))
        return false;
    return parse_region(parser, state_add_region(state), NO_ARGUMENTS) &&
           parse_optional_arrow_types(parser, &state->types);
}

static void print_iterators(PlPrinter *printer, Attrs kinds) {
    print_char(printer, '[');
    for (uint32_t i = 0; i < kinds.count; i++) {
        print_comma(printer, i);
        print_char(printer, '"');
        print_enum(printer, &linalg_iterator_type, attr_enum_value(kinds.items[i]));
        print_char(printer, '"');
    }
    print_char(printer, ']');
}

static void print_leading_attrs(PlPrinter *printer, PlOp *op) {
    static const char *const names[] = {LEADING_ATTRS};
    print_text(printer, " {");
    for (uint32_t i = 0, printed = 0; i < COUNT_OF(names); i++) {
        PlAttr *value = op_attr(op, names[i]);
        if (!value)
            continue;
        print_comma(printer, printed++);
        print_text(printer, names[i]);
        print_text(printer, " = ");
        if (str_is(str(names[i]), "iterator_types"))
            print_iterators(printer, value->elements);
        else
            print_attr(printer, value);
    }
    print_char(printer, '}');
}

static void print_generic(PlPrinter *printer, PlOp *op) {
    print_leading_attrs(printer, op);
    print_ins_and_outs(printer, op);
    if (op->attributes) {
        print_text(printer, " attrs = ");
        print_attr_dict(printer, op, ELIDE(LEADING_ATTRS, "operandSegmentSizes"));
    }
    print_char(printer, ' ');
    print_region(printer, op_region(op, 0), 0);
    print_optional_arrow_types(printer, op_result_types(op));
}

static void name_generic_values(PlNamer *namer, PlOp *op) {
    name_body_arguments(namer, op, "out");
}

static bool verify_generic(PlOp *op) {
    Attrs kinds = op_property(op, GENERIC_ITERATORS)->elements;
    for (uint32_t i = 0; i < kinds.count; i++) {
        if (!enum_accepts(&linalg_iterator_type, kinds.items[i]))
            return op_error(op, "needs a #linalg.iterator_type for each loop, not %s",
                            attr_text(kinds.items[i]));
    }
    return true;
}

static AffineMaps generic_maps(PlOp *op) {
    return attr_maps(op_property(op, GENERIC_MAPS));
}

const PlOpDef linalg_generic = {
    .name = "linalg.generic",
    .summary = "Runs its body in a loop nest, on the elements that its indexing maps select.",
    .signature = STRUCTURED_SIGNATURE "{indexing_maps: map_array, iterator_types: array,"
                                      " doc: string?, library_call: string?} [region: block]",
    .parse = parse_generic,
    .print = print_generic,
    .name_values = name_generic_values,
    .verify = verify_generic,
    .folds = FOLDS(&absorb_memref_casts),
    STRUCTURED_OP(generic_maps, &forward_yielded_operands),
};
