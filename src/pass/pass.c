// The passes of a context, and the values of their options.
#include "pass/pass.h"

#include <errno.h>
#include <stdlib.h>

struct PassRegistry {
    VEC(const PlPassDef *) defs;
    uint32_t built_in_count; // they come first
};

PassDefs registered_passes(void) {
    const PassRegistry *registry = current_context()->passes;
    return (PassDefs){registry->defs.items, registry->defs.count};
}

void add_built_in_passes(PassDefs defs) {
    PassRegistry *registry = current_context()->passes = NEW(PassRegistry);
    vec_reserve(&registry->defs, defs.count);
    array_move(registry->defs.items, defs.items, defs.count * ITEM_SIZE(defs));
    registry->defs.count = registry->built_in_count = defs.count;
}

bool pass_is_built_in(const PlPassDef *def) {
    return list_find(registered_passes(), def) < current_context()->passes->built_in_count;
}

const PlPassDef *pass_def_named(Str name) {
    PassDefs defs = registered_passes();
    for (uint32_t i = 0; i < defs.count; i++) {
        if (str_is(name, defs.items[i]->name))
            return defs.items[i];
    }
    return NULL;
}

uint32_t pass_option_count(const PlPassDef *def) {
    uint32_t count = 0;
    while (def->options && def->options[count].name)
        count++;
    return count;
}

uint32_t pass_option_named(const PlPassDef *def, Str name) {
    for (uint32_t i = 0; i < pass_option_count(def); i++) {
        if (str_is(name, def->options[i].name))
            return i;
    }
    return NOT_FOUND;
}

static bool read_number(const char *kind, Str text, int64_t *number) {
    if (strcmp(kind, "text") == 0 || strcmp(kind, "list") == 0)
        return true;
    if (strcmp(kind, "int") == 0) {
        char *end = NULL;
        errno = 0;
        *number = strtoll(text.data, &end, 0);
        return text.length > 0 && end == text.data + text.length && errno == 0;
    }
    bool is_bool = strcmp(kind, "bool") == 0;
    const char *choices = is_bool ? "false|true|0|1|False|True|FALSE|TRUE" : kind;
    uint32_t index = str_find_item(str(choices), '|', text);
    *number = is_bool ? index % 2 : index;
    return index != NOT_FOUND;
}

bool pass_option_read(const PlPassDef *def, uint32_t index, Str text, OptionValue *value) {
    const PlPassOption *option = &def->options[index];
    *value = (OptionValue){attr_string(text)->string};
    return read_number(option->kind, value->text, &value->number) ||
           error_at(PL_UNKNOWN_LOCATION, "the option '%s' of '%s' takes %s, not '%s'", option->name,
                    def->name, option->kind, value->text.data);
}

static bool check_options(const PlPassDef *def) {
    for (uint32_t i = 0; i < pass_option_count(def); i++) {
        const PlPassOption *option = &def->options[i];
        OptionValue value;
        if (!option->kind || !option->default_value)
            return error_at(PL_UNKNOWN_LOCATION,
                            "the option '%s' of '%s' needs a kind and a default", option->name,
                            def->name);
        if (!pass_option_read(def, i, str(option->default_value), &value))
            return false;
    }
    return true;
}

bool pass_register(const PlPassDef *def) {
    if (!def->name || !def->run)
        return error_at(PL_UNKNOWN_LOCATION, "a pass needs a name and a 'run' function");
    if (pass_def_named(str(def->name)))
        return error_at(PL_UNKNOWN_LOCATION, "there is a pass named '%s' already", def->name);
    if (!check_options(def))
        return false;
    vec_push(&current_context()->passes->defs, def);
    current_context()->registry_version++;
    return true;
}
