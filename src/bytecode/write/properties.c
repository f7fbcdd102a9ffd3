// Encodes the properties of an op.
//
// MLIR takes the properties of an op that it knows by their layout, whatever the file says. So one
// that it may know, and whose layout Pleat does not, has its properties among its attributes, where
// any reader finds them by name. That goes for a user's op, and for one of a dialect that Pleat
// lacks.
#include "bytecode/write/writer.h"
#include "text/parse/parser.h"

PropertyPlace property_place(const OpInfo *info) {
    if (!info->is_registered)
        return is_mlir_dialect(str_before(info->name, '.')) ? PROPERTIES_AMONG_ATTRIBUTES
                                                            : PROPERTIES_AS_ONE_ATTR;
    bool is_own = info->dialect->is_built_in && !list_contains(info->dialect->added_ops, info->def);
    return is_own ? PROPERTIES_BY_LAYOUT : PROPERTIES_AMONG_ATTRIBUTES;
}

// Those of an op that is not registered may be any attribute, and may share a name with another.
static bool can_join_attributes(const PlOp *op) {
    PlAttr *properties = op_property(op, 0);
    if (!attr_is(properties, ATTR_DICTIONARY))
        return false;
    for (uint32_t i = 0; i < properties->entries.count; i++) {
        if (dictionary_get(op->attributes, properties->entries.items[i].name->string))
            return false;
    }
    return true;
}

static bool joins_attributes(const PlOp *op, PropertyPlace place) {
    return place == PROPERTIES_AMONG_ATTRIBUTES &&
           (op->info->is_registered || can_join_attributes(op));
}

PlAttr *stored_attributes(const PlOp *op, PropertyPlace place) {
    if (!joins_attributes(op, place))
        return op->attributes;
    NamedAttrs entries = op_all_attrs(op);
    if (!op->info->is_registered)
        list_append(&entries, op_property(op, 0)->entries);
    return entries.count > 0 ? attr_dictionary(entries) : NULL;
}

static void encode_property(Encoder *encoder, StoredForm form, PlAttr *value) {
    switch (form) {
    case STORED_REQUIRED:
        encode_attr(encoder, value);
        break;
    case STORED_OPTIONAL:
        encode_optional_attr(encoder, value);
        break;
    case STORED_ENUM:
        encode_number(encoder, attr_enum_value(value));
        break;
    case STORED_BOOL:
        encode_byte(encoder, attr_is(value, ATTR_UNIT));
        break;
    case STORED_SEGMENT_SIZES:
        encode_flagged(encoder, value->array.ints.count, false);
        for (uint32_t i = 0; i < value->array.ints.count; i++)
            encode_number(encoder, (uint64_t)value->array.ints.items[i]);
        break;
    }
}

static void encode_by_layout(Encoder *encoder, const PlOp *op, Layout layout) {
    for (uint32_t i = 0; i < layout.count; i++) {
        StoredProperty stored = layout.items[i];
        PlAttr *value = op_property(op, stored.slot);
        if (!value && stored.form == STORED_REQUIRED)
            value = op->info->signature.properties.items[stored.slot].default_value;
        encode_property(encoder, stored.form, value);
    }
}

uint32_t stored_properties(Writer *writer, const PlOp *op, PropertyPlace place, Layout layout) {
    Encoder encoder = {writer};
    if (place == PROPERTIES_BY_LAYOUT)
        encode_by_layout(&encoder, op, layout);
    else if (!joins_attributes(op, place) && op_property(op, 0))
        encode_attr(&encoder, op_property(op, 0));
    Str bytes = buffer_text(&encoder.out);
    uint32_t index = bytes.length > 0 ? pool_index(&writer->properties, bytes) : NOT_FOUND;
    buffer_free(&encoder.out);
    return index;
}
