#include "api/parts.h"
#include "ir/match.h"
#include "support/checked.h"

static_assert((int)PL_ATTR_DENSE == ATTR_DENSE && (int)PL_ATTR_CUSTOM == ATTR_CUSTOM,
              "PlAttrKind mirrors AttrKind");

// Making

PlAttr *pl_attr_unit(PlContext *context) {
    return context ? context->unit : NULL;
}

static PlAttr *number_or_refusal(PlAttr *constant, PlType *type) {
    if (!constant)
        refuse("there is no such constant of type %s", type_text(type));
    return hand_over(constant);
}

PlAttr *pl_attr_integer(PlContext *context, PlType *type, int64_t value) {
    ENTER_OR(context, NULL);
    return check_type(type) ? number_or_refusal(constant_of_int64(type, value), type) : NULL;
}

PlAttr *pl_attr_float(PlContext *context, PlType *type, double value) {
    ENTER_OR(context, NULL);
    if (!check_type(type))
        return NULL;
    PlType *element = type_element_or_self(type);
    if (element->kind != TYPE_FLOAT)
        return number_or_refusal(NULL, type);
    return number_or_refusal(constant_of_float(type, float_from_double(element->format, value)),
                             type);
}

static bool check_byte_count(PlType *type, size_t size) {
    size_t element_size = dense_element_size(type_element_or_self(type));
    int64_t full_size = 0;
    return size == element_size ||
           (type_is_shaped(type) &&
            checked_mul(type_element_count(type), (int64_t)element_size, &full_size) &&
            (size_t)full_size == size) ||
           refuse("%zu bytes are neither one element of %s nor all", size, type_text(type));
}

PlAttr *pl_attr_from_bytes(PlContext *context, PlType *type, PlString bytes) {
    ENTER_OR(context, NULL);
    if (!check_type(type) || !require(bytes.data, "bytes"))
        return NULL;
    if (!type_is_number(type) && !(type_has_static_shape(type) && dense_can_hold(type->element)))
        return number_or_refusal(NULL, type);
    PlType *element = type_element_or_self(type);
    const uint8_t *data = (const uint8_t *)bytes.data;
    if (!check_byte_count(type, bytes.length) ||
        !require(dense_bytes_are_normal(element, data, bytes.length), "unused bits to be zero"))
        return NULL;
    return hand_over(type_is_shaped(type) ? dense_from_bytes(type, data, bytes.length)
                                          : dense_load_element(type, data));
}

PlAttr *pl_attr_string(PlContext *context, PlString text) {
    ENTER_OR(context, NULL);
    return require(text.data || text.length == 0, "text") ? attr_string(text) : NULL;
}

PlAttr *pl_attr_symbol(PlContext *context, PlString name) {
    ENTER_OR(context, NULL);
    return require(name.data, "a name") ? attr_flat_symbol_ref(name) : NULL;
}

PlAttr *pl_attr_of_type(PlContext *context, PlType *type) {
    ENTER_OR(context, NULL);
    return check_type(type) ? hand_over_new_attr(attr_type(type)) : NULL;
}

PlAttr *pl_attr_array(PlContext *context, PlAttrs elements) {
    ENTER_OR(context, NULL);
    return check_attrs(elements) ? hand_over_new_attr(attr_array(AS_LIST(Attrs, elements))) : NULL;
}

PlAttr *pl_attr_dictionary(PlContext *context, PlNamedAttrs entries) {
    ENTER_OR(context, NULL);
    if (!check_named_attrs(entries))
        return NULL;
    NamedAttrs list = {0};
    Map names = {0};
    for (size_t i = 0; i < entries.count; i++) {
        NamedAttr named = {attr_string(str(entries.items[i].name)), entries.items[i].value};
        if (!require(map_add(&names, named.name), "names that differ"))
            return NULL;
        list_push(&list, named);
    }
    return hand_over_new_attr(attr_dictionary(list));
}

PlAttr *pl_attr_dense_array(PlContext *context, PlType *element, PlInts items) {
    ENTER_OR(context, NULL);
    if (!check_type(element) || !check_array(items.items, items.count) ||
        !require(element->classes & (CLASS_I1 | CLASS_I8 | CLASS_I16 | CLASS_I32 | CLASS_I64),
                 "i1, i8, i16, i32 or i64"))
        return NULL;
    Ints wrapped = {0};
    for (size_t i = 0; i < items.count; i++) {
        Int item = int_from_signed(element->width, items.items[i]);
        list_push(&wrapped, element->width == 1 ? int_is_one(item) : int_to_signed(item));
    }
    return hand_over(attr_dense_array(element, wrapped));
}

PlAttr *pl_attr_enum(PlContext *context, const char *name, const char *cases) {
    static const char separators[] = ",| ";
    ENTER_OR(context, NULL);
    if (!check_name(name) || !require(cases && *cases, "a case"))
        return NULL;
    const PlEnumDef *def = enum_def_named(str(name));
    if (!def) {
        refuse("no dialect defines the enum '%s'", name);
        return NULL;
    }
    uint64_t value = 0;
    for (const char *next = cases; *next; next += strspn(next, separators)) {
        Str word = {next, def->separator ? strcspn(next, separators) : strlen(next)};
        const PlEnumCase *item = enum_case_named(def, word);
        if (!item) {
            refuse("'%s' has no case '%.*s'", name, STR_ARGS(word));
            return NULL;
        }
        value |= item->value;
        next += word.length;
    }
    return attr_enum(def, value);
}

PlAttr *new_custom_attr(Str name, Attrs parameters, PlType *type) {
    const PlKindDef *def = attr_def_named(name);
    if (!def) {
        refuse("no dialect defines the attribute '%.*s'", STR_ARGS(name));
        return NULL;
    }
    if (!check_parameters(def, parameters))
        return NULL;
    const char *fault = def->check ? def->check(attr_array(parameters), def->user_data) : NULL;
    if (fault) {
        refuse("%s", fault);
        return NULL;
    }
    PlAttr *attr = attr_custom(def, parameters, type);
    return check_new_nesting(attr->nesting) && check_attr_reads_back(attr) ? attr : NULL;
}

PlAttr *pl_attr_custom(PlContext *context, const char *name, PlAttrs parameters, PlType *type) {
    ENTER_OR(context, NULL);
    if (!check_name(name) || !check_attrs(parameters) || (type && !check_type(type)))
        return NULL;
    PlAttr *attr = new_custom_attr(str(name), AS_LIST(Attrs, parameters), type);
    return attr ? hand_over_new_attr(attr) : NULL;
}

// Reading

PlContext *pl_attr_context(PlAttr *attr) {
    return attr ? attr->context : NULL;
}

PlAttrKind pl_attr_kind(PlAttr *attr) {
    return attr ? (PlAttrKind)attr->kind : 0;
}

PlType *pl_attr_type(PlAttr *attr) {
    if (attr_is(attr, ATTR_DENSE_ARRAY))
        return attr->array.element;
    return attr ? attr->type : NULL;
}

static bool read_wide_integer(PlAttr *attr, int64_t *value) {
    ENTER_OR(attr->context, false);
    return attr_as_int64(attr, value);
}

bool pl_attr_as_integer(PlAttr *attr, int64_t *value) {
    if (!value)
        return false;
    if (attr_is(attr, ATTR_ENUM)) {
        *value = (int64_t)attr->enumerator.value;
        return true;
    }
    bool is_wide = attr_is(attr, ATTR_INTEGER) && int_is_wide(attr->integer);
    return is_wide ? read_wide_integer(attr, value) : attr_as_int64(attr, value);
}

bool pl_attr_as_float(PlAttr *attr, double *value) {
    ENTER_OR(value && attr_is(attr, ATTR_FLOAT) ? attr->context : NULL, false);
    *value = float_to_double(attr->real);
    return true;
}

bool pl_attr_as_bytes(PlAttr *attr, PlString *bytes) {
    ENTER_OR(attr && bytes ? attr->context : NULL, false);
    Dense dense;
    if (attr->kind == ATTR_INTEGER)
        *bytes = (Str){(const char *)int_words(&attr->integer), dense_element_size(attr->type)};
    else if (attr->kind == ATTR_FLOAT)
        *bytes = (Str){(const char *)&attr->real.low, dense_element_size(attr->type)};
    else if (dense_read(attr, &dense))
        *bytes = (Str){(const char *)dense.bytes,
                       dense.element_size * (dense.stride ? (size_t)dense.count : 1)};
    else
        return false;
    return true;
}

PlString pl_attr_as_string(PlAttr *attr) {
    if (attr_is(attr, ATTR_SYMBOL_REF))
        return attr_symbol_name(attr);
    return attr_is(attr, ATTR_STRING) ? attr->string : str("");
}

PlType *pl_attr_as_type(PlAttr *attr) {
    return attr_is(attr, ATTR_TYPE) ? attr->type_value : NULL;
}

PlAttrs pl_attr_elements(PlAttr *attr) {
    PlAttr *array = attr_is(attr, ATTR_CUSTOM) ? attr->custom.parameters : attr;
    return attr_is(array, ATTR_ARRAY) ? AS_ARRAY(PlAttrs, array->elements) : (PlAttrs){0};
}

PlInts pl_attr_items(PlAttr *attr) {
    bool has_items = attr_is(attr, ATTR_DENSE_ARRAY) && attr->array.element->kind == TYPE_INTEGER &&
                     attr->array.element->width <= WORD_BITS;
    return has_items ? AS_ARRAY(PlInts, attr->array.ints) : (PlInts){0};
}

PlAttr *pl_attr_entry(PlAttr *dictionary, const char *name) {
    return name && attr_is(dictionary, ATTR_DICTIONARY) ? dictionary_get(dictionary, str(name))
                                                        : NULL;
}

const char *pl_attr_entry_name(PlAttr *dictionary, size_t index) {
    bool has_entry = attr_is(dictionary, ATTR_DICTIONARY) && index < dictionary->entries.count;
    return has_entry ? dictionary->entries.items[index].name->string.data : NULL;
}

bool pl_attr_is(PlAttr *attr, const char *name) {
    if (!name)
        return false;
    return (attr_is(attr, ATTR_CUSTOM) && strcmp(attr->custom.def->name, name) == 0) ||
           (attr_is(attr, ATTR_ENUM) && strcmp(attr->enumerator.def->name, name) == 0);
}

// Values or constants

PlMixed *pl_mixed_value(PlValue *value) {
    return mixed_value(value);
}

PlMixed *pl_mixed_attr(PlAttr *attr) {
    return mixed_attr(attr);
}

PlValue *pl_mixed_as_value(PlMixed *mixed) {
    return mixed_as_value(mixed);
}

PlAttr *pl_mixed_as_attr(PlMixed *mixed) {
    return mixed_as_attr(mixed);
}
