// Reading attributes: integers, arrays, dictionaries and enums.
#include "ir/attr/attr.h"

bool attr_as_int64(PlAttr *attr, int64_t *value) {
    if (!attr_is(attr, ATTR_INTEGER))
        return false;
    Int integer = attr->integer;
    if (UNLIKELY(attr->type->signedness == UNSIGNED)) {
        *value = (int64_t)int_to_unsigned(integer);
        return int_fits_unsigned(integer, WORD_BITS - 1);
    }
    *value = int_to_signed(integer);
    return !int_is_wide(integer) || int_fits_signed(integer, WORD_BITS);
}

int64_t attr_int64(PlAttr *attr) {
    int64_t value = 0;
    attr_as_int64(attr, &value);
    return value;
}

bool attr_is_true(PlAttr *attr) {
    return attr_is(attr, ATTR_INTEGER) && !int_is_zero(attr->integer);
}

Ints attr_ints(PlAttr *attr) {
    if (attr_is(attr, ATTR_DENSE_ARRAY))
        return attr->array.ints;
    Ints ints = {0};
    for (uint32_t i = 0; attr_is(attr, ATTR_ARRAY) && i < attr->elements.count; i++)
        list_push(&ints, attr_int64(attr->elements.items[i]));
    return ints;
}

Bools attr_as_bools(PlAttr *attr) {
    Ints ints = attr_ints(attr);
    Bools bools = {0};
    for (uint32_t i = 0; i < ints.count; i++)
        list_push(&bools, ints.items[i] != 0);
    return bools;
}

Str attr_symbol_name(PlAttr *reference) {
    return list_last(reference->elements)->string;
}

// Dictionaries

NamedAttrs dictionary_entries(PlAttr *dictionary) {
    return dictionary ? dictionary->entries : (NamedAttrs){0};
}

// The first entry whose name is not less than `name`.
static uint32_t entry_position(NamedAttrs entries, Str name) {
    uint32_t low = 0;
    for (uint32_t high = entries.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (str_compare(entries.items[middle].name->string, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool entry_is(NamedAttrs entries, uint32_t position, Str name) {
    return position < entries.count && str_equal(entries.items[position].name->string, name);
}

PlAttr *dictionary_get(PlAttr *dictionary, Str name) {
    NamedAttrs entries = dictionary_entries(dictionary);
    uint32_t position = entry_position(entries, name);
    return entry_is(entries, position, name) ? entries.items[position].value : NULL;
}

PlAttr *dictionary_with(PlAttr *dictionary, Str name, PlAttr *value) {
    NamedAttrs entries = dictionary_entries(dictionary);
    uint32_t position = entry_position(entries, name);
    if (entry_is(entries, position, name))
        list_remove(&entries, position);
    if (value)
        list_insert(&entries, position, ((NamedAttr){attr_string(name), value}));
    return entries.count > 0 ? attr_dictionary(entries) : NULL;
}

// Enums

uint64_t attr_enum_value(PlAttr *attr) {
    if (attr_is(attr, ATTR_ENUM))
        return attr->enumerator.value;
    return attr_is(attr, ATTR_INTEGER) ? int_to_unsigned(attr->integer) : 0;
}

const PlEnumCase *enum_case_of(const PlEnumDef *def, uint64_t value) {
    for (const PlEnumCase *item = def->cases; item->name; item++) {
        if (item->value == value)
            return item;
    }
    return NULL;
}

const PlEnumCase *enum_case_named(const PlEnumDef *def, Str name) {
    for (const PlEnumCase *item = def->cases; item->name; item++) {
        if (str_is(name, item->name))
            return item;
    }
    return NULL;
}

PlType *enum_integer_type(const PlEnumDef *def) {
    if (def->form != PL_ENUM_I32 && def->form != PL_ENUM_I64)
        return NULL;
    return type_integer(def->form == PL_ENUM_I32 ? 32 : 64);
}

bool enum_accepts(const PlEnumDef *def, PlAttr *attr) {
    if (attr_is(attr, ATTR_ENUM))
        return attr->enumerator.def == def;
    if (!attr_is(attr, ATTR_INTEGER) || attr->type != enum_integer_type(def))
        return false;
    uint64_t value = attr_enum_value(attr);
    if (!def->separator)
        return enum_case_of(def, value) != NULL;
    for (const PlEnumCase *item = def->cases; item->name; item++)
        value &= ~item->value;
    return value == 0;
}
