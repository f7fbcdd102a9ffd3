// A loop annotation as a tuple of options. The dialect's tables say how each field is written.
#include "emit/emitter.h"
#include "support/stack.h"

static PlAttr *option_of(const Emitter *emitter, const LoopOption *option, PlAttr *value) {
    PlAttr *name = attr_string(str(option->name));
    Attrs items = ATTRS(name);
    switch (option->form) {
    case LOOP_FLAG:
        return attr_is_true(value) ? attr_array(items) : NULL;
    case LOOP_SWITCH:
        name = attr_string(
            str(str_format("%s%s", option->name, attr_is_true(value) ? "disable" : "enable")));
        return attr_array(ATTRS(name));
    case LOOP_NUMBER:
        return attr_array(
            ATTRS(name, attr_integer(type_integer(32), int_resize(value->integer, 32, false))));
    case LOOP_NEGATED:
        return attr_array(ATTRS(name, attr_bool(!attr_is_true(value))));
    case LOOP_FOLLOWUP:
        return attr_array(ATTRS(name, loop_node(emitter, value)));
    case LOOP_LOCATION:
        return debug_place(emitter, value->location);
    default:
        list_append(&items, attr_is(value, ATTR_ARRAY) ? value->elements : ATTRS(value));
        return attr_array(items);
    }
}

static void add_options(const Emitter *emitter, Attrs *options, PlAttr *annotation) {
    stack_check();
    Attrs values = annotation->custom.parameters->elements;
    for (uint32_t i = 0; i < values.count; i++) {
        const PlField *field = &attr_fields(annotation)[i];
        if (field_is_default(field, values.items[i]))
            continue;
        PlAttr *option =
            field->user_data ? option_of(emitter, field->user_data, values.items[i]) : NULL;
        if (option)
            list_push(options, option);
        else if (!field->user_data)
            add_options(emitter, options, values.items[i]);
    }
}

PlAttr *loop_node(const Emitter *emitter, PlAttr *annotation) {
    Attrs options = ATTRS(emitter->metadata.itself);
    add_options(emitter, &options, annotation);
    return attr_array(options);
}
