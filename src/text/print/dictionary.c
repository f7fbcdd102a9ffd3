// Prints dictionaries, and chooses what an op shows in its own.
#include "text/print/state.h"

void print_entries(PlPrinter *printer, NamedAttrs entries) {
    print_char(printer, '{');
    for (uint32_t i = 0; i < entries.count; i++) {
        print_comma(printer, i);
        print_keyword_or_string(printer, entries.items[i].name->string);
        if (entries.items[i].value->kind != ATTR_UNIT) {
            print_text(printer, " = ");
            print_attr(printer, entries.items[i].value);
        }
    }
    print_char(printer, '}');
}

static bool is_elided(Str name, const char *const *elided) {
    for (; elided && *elided; elided++) {
        if (str_is(name, *elided))
            return true;
    }
    return false;
}

static NamedAttrs without_elided(NamedAttrs attrs, const char *const *elided) {
    if (!elided)
        return attrs;
    NamedAttrs shown = {0};
    for (uint32_t i = 0; i < attrs.count; i++) {
        if (!is_elided(attrs.items[i].name->string, elided))
            list_push(&shown, attrs.items[i]);
    }
    return shown;
}

static void print_entries_after(PlPrinter *printer, const char *prefix, NamedAttrs entries) {
    if (entries.count == 0)
        return;
    print_text(printer, prefix);
    print_entries(printer, entries);
}

void print_optional_dictionary(PlPrinter *printer, PlAttr *dictionary) {
    if (dictionary_entries(dictionary).count == 0)
        return;
    print_char(printer, ' ');
    print_attr(printer, dictionary);
}

void print_named_attrs(PlPrinter *printer, NamedAttrs attrs, const char *const *elided) {
    print_entries_after(printer, " ", without_elided(attrs, elided));
}

void print_named_attrs_with_keyword(PlPrinter *printer, NamedAttrs attrs,
                                    const char *const *elided) {
    print_entries_after(printer, " attributes ", without_elided(attrs, elided));
}

// Most names differ in their first character.
static inline bool comes_after(Str a, Str b) {
    return *a.data == *b.data ? str_compare(a, b) > 0 : (uint8_t)*a.data > (uint8_t)*b.data;
}

void named_attrs_insert(NamedAttrs *attrs, NamedAttr entry) {
    list_push(attrs, entry);
    NamedAttr *items = LIST_SLOTS(*attrs);
    uint32_t place = attrs->count - 1;
    for (; place > 0 && comes_after(items[place - 1].name->string, entry.name->string); place--)
        items[place] = items[place - 1];
    items[place] = entry;
}

NamedAttrs shown_attrs(PlOp *op, uint64_t hidden_properties) {
    NamedAttrs shown = op->attributes ? op->attributes->entries : (NamedAttrs){0};
    const Signature *signature = &op->info->signature;
    for (uint32_t slot = 0; slot < signature->properties.count; slot++) {
        if (has_telling_property(op, slot) && !(slot < 64 && hidden_properties >> slot & 1)) {
            PlAttr *name = signature->properties.items[slot].name_attr;
            named_attrs_insert(&shown, (NamedAttr){name, op_property(op, slot)});
        }
    }
    return shown;
}

static void print_attrs_after(PlPrinter *printer, const char *prefix, PlOp *op,
                              const char *const *elided) {
    if (!printer->is_rehearsal || attrs_may_mention_alias(op))
        print_entries_after(printer, prefix, without_elided(shown_attrs(op, 0), elided));
}

void print_attr_dict(PlPrinter *printer, PlOp *op, const char *const *elided) {
    print_attrs_after(printer, " ", op, elided);
}

void print_attr_dict_with_keyword(PlPrinter *printer, PlOp *op, const char *const *elided) {
    print_attrs_after(printer, " attributes ", op, elided);
}
