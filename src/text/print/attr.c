// Prints attributes. elements.c has those with many elements.
#include "number/decimal.h"
#include "text/print/state.h"

void print_integer_of(PlPrinter *printer, PlType *type, Int value) {
    if (type_is_integer_of(type, 1))
        print_text(printer, int_to_unsigned(value) ? "true" : "false");
    else if (type->signedness == UNSIGNED)
        int_print_unsigned(&printer->out, value);
    else
        int_print_signed(&printer->out, value);
}

static void print_attrs(PlPrinter *printer, Attrs attrs, TypeElision elision) {
    for (uint32_t i = 0; i < attrs.count; i++) {
        print_comma(printer, i);
        print_attr_eliding(printer, attrs.items[i], elision);
    }
}

void print_parameters(PlPrinter *printer, const PlKindDef *def, PlAttr *parameters) {
    if (def->print) {
        ScratchMark mark = scratch_mark();
        def->print(printer, parameters, def->user_data);
        scratch_release(mark);
    } else if (parameters->elements.count > 0) {
        print_char(printer, '<');
        print_attrs(printer, parameters->elements, ELIDE_DEFAULT_TYPE);
        print_char(printer, '>');
    }
}

static COLD void refuse_expansion(PlPrinter *printer, const char *what, uint32_t limit) {
    if (printer->is_for_message) {
        print_text(printer, "<...>");
    } else if (printer->is_ahead) {
        printer->has_given_up = true;
    } else if (!printer->has_failed) {
        error_at(PL_UNKNOWN_LOCATION,
                 "cannot print: without aliases, an attribute has more than the limit of %u %s",
                 limit, what);
        printer->has_failed = true;
    }
}

// Without aliases, parts that are shared are repeated, and the text may grow without bound, or nest
// too deeply to be read again.
static void print_attr_parameters(PlPrinter *printer, PlAttr *attr) {
    enum { MOST_IN_MESSAGE = 8, MOST_IN_TEXT = 1 << 20 };
    bool is_outermost = printer->expansion == 0;
    uint32_t depth = attr_is_aliased_kind(attr) ? attr->nesting.depth - 1U : 0;
    printer->expansion += attr_is_aliased_kind(attr);
    printer->expansion_depth += depth;
    if (printer->expansion > (printer->is_for_message ? MOST_IN_MESSAGE : MOST_IN_TEXT))
        refuse_expansion(printer, "parts", MOST_IN_TEXT);
    else if (printer->expansion_depth > DEEPEST_NESTING)
        refuse_expansion(printer, "levels", DEEPEST_NESTING);
    else if (!printer->has_failed)
        print_parameters(printer, attr->custom.def, attr->custom.parameters);
    printer->expansion_depth -= depth;
    if (is_outermost)
        printer->expansion = 0;
}

// Enums

// Prints the cases of one bit, or those of several, that `flags` has. Returns the other flags.
static uint64_t print_flags(PlPrinter *printer, const PlEnumDef *def, uint64_t flags,
                            bool wants_groups) {
    for (const PlEnumCase *flag = def->cases; flag->name; flag++) {
        bool is_group = (flag->value & (flag->value - 1)) != 0;
        if (flag->value == 0 || is_group != wants_groups || (flags & flag->value) != flag->value)
            continue;
        flags &= ~flag->value;
        print_text(printer, flag->name);
        if (flags != 0)
            print_text(printer, def->separator);
    }
    return flags;
}

void print_enum(PlPrinter *printer, const PlEnumDef *def, uint64_t value) {
    const PlEnumCase *exact = enum_case_of(def, value);
    if (exact)
        print_keyword_or_string(printer, str(exact->name));
    else if (def->separator)
        print_flags(printer, def, print_flags(printer, def, value, true), false);
    else
        buffer_add_unsigned(&printer->out, value);
}

static void spell_enum(PlPrinter *printer, PlAttr *attr) {
    const PlEnumDef *def = attr->enumerator.def;
    print_char(printer, '#');
    if (def->form == PL_ENUM_ANGLED) {
        print_text(printer, def->name);
        print_stripped_attr(printer, attr);
        return;
    }
    Str dialect = str_before(str(def->name), '.');
    print_str(printer, dialect);
    print_char(printer, '<');
    print_text(printer, def->name + dialect.length + 1);
    print_char(printer, ' ');
    print_enum(printer, def, attr->enumerator.value);
    print_char(printer, '>');
}

// Other attributes

static void spell_symbol_ref(PlPrinter *printer, PlAttr *attr) {
    for (uint32_t i = 0; i < attr->elements.count; i++) {
        if (i > 0)
            print_text(printer, "::");
        print_symbol_name(printer, attr->elements.items[i]->string);
    }
}

static void spell_dense_array(PlPrinter *printer, PlAttr *attr) {
    print_text(printer, "array<");
    print_type(printer, attr->array.element);
    if (attr->array.ints.count > 0)
        print_text(printer, ": ");
    print_dense_array_items(printer, attr);
    print_char(printer, '>');
}

static void spell_strided(PlPrinter *printer, PlAttr *attr) {
    print_text(printer, "strided<[");
    for (uint32_t i = 0; i < attr->strided.strides.count; i++) {
        print_comma(printer, i);
        print_size(printer, attr->strided.strides.items[i]);
    }
    print_char(printer, ']');
    if (attr->strided.offset != 0) {
        print_text(printer, ", offset: ");
        print_size(printer, attr->strided.offset);
    }
    print_char(printer, '>');
}

// They are numbered in the order in which the text first has them.
static void spell_distinct(PlPrinter *printer, PlAttr *attr) {
    if (printer->is_ahead) {
        printer->has_given_up = true;
        return;
    }
    Map *ids = &printer->history.distinct_ids;
    if (map_add(ids, attr))
        map_find(ids, attr)->number = ids->count - 1;
    print_formatted(printer, "distinct[%" PRIu64 "]<", map_find(ids, attr)->number);
    if (attr->distinct.referenced->kind != ATTR_UNIT)
        print_attr(printer, attr->distinct.referenced);
    print_char(printer, '>');
}

// The kinds that have no type.
static void spell_untyped_attr(PlPrinter *printer, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_UNIT:
        print_text(printer, "unit");
        break;
    case ATTR_TYPE:
        print_type(printer, attr->type_value);
        break;
    case ATTR_ARRAY:
        print_char(printer, '[');
        print_attrs(printer, attr->elements, ELIDE_DEFAULT_TYPE);
        print_char(printer, ']');
        break;
    case ATTR_DICTIONARY:
        print_entries(printer, attr->entries);
        break;
    case ATTR_SYMBOL_REF:
        spell_symbol_ref(printer, attr);
        break;
    case ATTR_DENSE_ARRAY:
        spell_dense_array(printer, attr);
        break;
    case ATTR_AFFINE_MAP:
        print_text(printer, "affine_map<");
        print_affine_map(printer, attr->map);
        print_char(printer, '>');
        break;
    case ATTR_INTEGER_SET:
        print_text(printer, "affine_set<");
        print_integer_set(printer, attr->set);
        print_char(printer, '>');
        break;
    case ATTR_STRIDED:
        spell_strided(printer, attr);
        break;
    case ATTR_DISTINCT:
        spell_distinct(printer, attr);
        break;
    case ATTR_LOCATION:
        spell_location(printer, attr->location);
        break;
    default:
        spell_enum(printer, attr);
    }
}

// Prints all but the type, and returns whether the text would be read with another type without it.
static bool spell_attr_value(PlPrinter *printer, PlAttr *attr) {
    switch (attr->kind) {
    case ATTR_INTEGER:
        print_integer_of(printer, attr->type, attr->integer);
        return !type_is_integer_of(attr->type, 64);
    case ATTR_FLOAT:
        return float_print(&printer->out, attr->real) || attr->real.format != FLOAT_F64;
    case ATTR_STRING:
        print_string(printer, attr->string);
        return true;
    case ATTR_DENSE:
    case ATTR_DENSE_STRINGS:
    case ATTR_RESOURCE:
    case ATTR_SPARSE:
        print_elements_attr(printer, attr);
        return true;
    case ATTR_OPAQUE:
        print_opaque(printer, '#', attr->elements);
        return true;
    case ATTR_CUSTOM:
        print_char(printer, '#');
        print_text(printer, attr->custom.def->name);
        print_attr_parameters(printer, attr);
        return true;
    default:
        spell_untyped_attr(printer, attr);
        return false;
    }
}

void spell_attr(PlPrinter *printer, PlAttr *attr, TypeElision elision) {
    if (!print_may_descend(printer))
        return;
    bool needs_type = spell_attr_value(printer, attr);
    PlType *type = attr->type;
    if (!type || type->kind == TYPE_NONE || elision == ELIDE_TYPE)
        return;
    if (elision == ELIDE_DEFAULT_TYPE && !needs_type)
        return;
    if (attr->kind == ATTR_INTEGER && type_is_integer_of(type, 1))
        return;
    print_text(printer, " : ");
    print_type(printer, type);
}

// Whether its text is likely to be long and to come again, and is the same for every printer. These
// kinds have no type to elide.
static bool may_keep_text(PlAttr *attr) {
    enum { LARGEST_CACHED_ATTR = 256 };
    bool is_compound = attr->kind == ATTR_ARRAY || attr->kind == ATTR_DICTIONARY ||
                       (attr->kind == ATTR_CUSTOM && !attr->type);
    return is_compound && !attr->is_counted && attr->nesting.size <= LARGEST_CACHED_ATTR &&
           !(attr->nesting.contents & (CONTAINS_ALIASED | CONTAINS_UNSTEADY_TEXT));
}

// The second time, the text is kept. Its parts are spelled in it, and keep none.
static NOINLINE void print_and_cache(PlPrinter *printer, PlAttr *attr, const Str *known) {
    static const Str printed_once;
    _Atomic(const Str *) *cache = &((struct PlAttrStorage *)attr)->spelling;
    if (!known || printer->is_for_cache) {
        if (!printer->is_for_cache)
            atomic_compare_exchange_strong(cache, &known, &printed_once);
        spell_attr(printer, attr, KEEP_TYPE);
        return;
    }
    PlPrinter speller = speller_create();
    spell_attr(&speller, attr, KEEP_TYPE);
    speller_finish(&speller, printer, cache, known);
}

static void print_from_cache(PlPrinter *printer, PlAttr *attr) {
    const Str *spelling = atomic_load_explicit(&attr->spelling, memory_order_acquire);
    if (spelling && spelling->length > 0)
        print_padded(printer, *spelling);
    else
        print_and_cache(printer, attr, spelling);
}

void print_attr_eliding(PlPrinter *printer, PlAttr *attr, TypeElision elision) {
    if (UNLIKELY(printer->is_rehearsal)) {
        mention_attr(printer->mentions, attr, elision != ELIDE_TYPE);
        return;
    }
    bool may_have_alias = printer->aliases && (attr->nesting.contents & CONTAINS_ALIASED);
    if (may_keep_text(attr))
        print_from_cache(printer, attr);
    else if (may_have_alias && printer->early_text)
        leave_gap(printer, (Mention){(uintptr_t)attr, ALIAS_OF_ATTR}, elision);
    else if (!may_have_alias || !print_alias(printer, alias_of_attr(printer->aliases, attr)))
        spell_attr(printer, attr, elision);
}

void print_attr(PlPrinter *printer, PlAttr *attr) {
    print_attr_eliding(printer, attr, KEEP_TYPE);
}

void print_attr_without_type(PlPrinter *printer, PlAttr *attr) {
    print_attr_eliding(printer, attr, ELIDE_TYPE);
}

void print_stripped_attr(PlPrinter *printer, PlAttr *attr) {
    if (attr->kind == ATTR_ENUM) {
        bool is_angled = attr->enumerator.def->form == PL_ENUM_ANGLED;
        print_text(printer, is_angled ? "<" : "");
        print_enum(printer, attr->enumerator.def, attr->enumerator.value);
        print_text(printer, is_angled ? ">" : "");
    } else if (attr->kind == ATTR_DENSE_ARRAY) {
        print_char(printer, '[');
        print_dense_array_items(printer, attr);
        print_char(printer, ']');
    } else if (attr->kind == ATTR_CUSTOM && !(printer->aliases && attr_is_aliased_kind(attr)) &&
               (attr->custom.parameters->elements.count > 0 || attr->custom.def->print)) {
        print_attr_parameters(printer, attr);
    } else {
        print_attr(printer, attr);
    }
}
