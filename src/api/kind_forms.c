// The printers and checks of Pleat's own types and attributes trust the parameters that their
// parsers give. Parameters that a user gives are first held to a form, and must then read back.
#include "api/parts.h"
#include "text/parse/parser.h"

// The parameters, in the words that signatures have for properties. `|` stands between
// alternatives, and the last word may end in `*`.
typedef struct KindForm {
    const char *name, *form;
} KindForm;

static const KindForm forms[] = {
    {"complex.number", "float float"},
    {"dlti.dl_entry", "string|type any"},
    {"dlti.dl_spec", "dlti.dl_entry*"},
    {"dlti.function_pointer_alignment", "i64 bool"},
    {"dlti.map", "dlti.dl_entry*"},
    {"dlti.target_device_spec", "dlti.dl_entry*"},
    {"dlti.target_system_spec", "dlti.dl_entry*"},
    {"llvm.array", "i64 type"},
    {"llvm.blockaddress", "symbol_ref llvm.blocktag"},
    {"llvm.blocktag", "i64"},
    {"llvm.func", "bool type type*"},
    {"llvm.label", ""},
    {"llvm.memory_effects", "llvm.memory_access llvm.memory_access llvm.memory_access "
                            "llvm.memory_access llvm.memory_access llvm.memory_access"},
    {"llvm.metadata", ""},
    {"llvm.ppc_fp128", ""},
    {"llvm.ptr", "i64*"},
    {"llvm.struct", "string|unit i64 type*"},
    {"llvm.target", "string type|i64*"},
    {"llvm.token", ""},
    {"llvm.void", ""},
    {"llvm.x86_amx", ""},
};

static const char *form_of(const PlKindDef *def) {
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(forms[i].name, def->name) == 0)
            return forms[i].form;
    }
    return NULL;
}

static Str take_until(Str *text, char separator) {
    Str word = str_before(*text, separator);
    *text = str_drop(*text, MIN(word.length + 1, text->length));
    return word;
}

static bool is_one_of(PlAttr *parameter, Str words) {
    bool is_accepted = false;
    while (!is_accepted && words.length > 0) {
        Property property = {0};
        is_accepted = property_set_kind(&property, take_until(&words, '|')) &&
                      property_accepts(&property, parameter);
    }
    return is_accepted;
}

static bool fits_form(Attrs parameters, Str form) {
    while (form.length > 0) {
        Str word = take_until(&form, ' '), alternatives = str_before(word, '*');
        bool repeats = alternatives.length < word.length;
        uint32_t count = repeats ? parameters.count : 1;
        for (uint32_t i = 0; i < count; i++) {
            if (i == parameters.count || !is_one_of(parameters.items[i], alternatives))
                return false;
        }
        parameters = list_drop(parameters, count);
    }
    return parameters.count == 0;
}

static bool trusts_its_parser(const PlKindDef *def) {
    return def->parse && kind_is_built_in(def);
}

bool check_parameters(const PlKindDef *def, Attrs parameters) {
    if (!trusts_its_parser(def))
        return true;
    const char *form = form_of(def);
    if (!form)
        return refuse("'%s' can be made only from its text", def->name);
    return fits_form(parameters, str(form)) ||
           refuse("'%s' needs parameters of the form (%s), not %s", def->name, form,
                  attr_text(attr_array(parameters)));
}

bool check_type_reads_back(PlType *type) {
    if (type->kind != TYPE_OPAQUE && !trusts_its_parser(type->def))
        return true;
    return require(parse_type_text(current_context()->speller.type(type)) == type,
                   "parts that read back from their text");
}

// Equal text will do, since a distinct attribute in it is new each time that it is read.
bool check_attr_reads_back(PlAttr *attr) {
    if (attr->kind != ATTR_OPAQUE && !trusts_its_parser(attr->custom.def))
        return true;
    Speller speller = current_context()->speller;
    PlAttr *parsed = parse_attr_text(speller.attr(attr));
    bool is_same = parsed == attr || (parsed && attr->is_counted && parsed->kind == attr->kind &&
                                      str_equal(speller.attr(parsed), speller.attr(attr)));
    return require(is_same, "parts that read back from their text");
}
