#include "ir/define/signature.h"

static uint32_t bucket_of(Str name) {
    return name.length > 0 ? (name.length + (uint8_t)name.data[0]) % PROPERTY_BUCKETS : 0;
}

void signature_add_property(Signature *signature, Property property) {
    uint32_t *bucket = &signature->property_buckets[bucket_of(property.name)];
    property.next_in_bucket = *bucket;
    list_push(&signature->properties, property);
    *bucket = signature->properties.count;
}

uint32_t signature_property(const Signature *signature, Str name) {
    for (uint32_t link = signature->property_buckets[bucket_of(name)]; link > 0;) {
        const Property *property = &signature->properties.items[link - 1];
        if (str_equal(property->name, name))
            return link - 1;
        link = property->next_in_bucket;
    }
    // The files of older versions of MLIR spell it so.
    bool is_sizes = signature->segment_sizes != NO_SLOT && str_is(name, "operand_segment_sizes");
    return is_sizes ? signature->segment_sizes : NOT_FOUND;
}

bool attr_is_array_of(PlAttr *attr, const PlKindDef *def) {
    for (uint32_t i = 0; attr_is(attr, ATTR_ARRAY) && i < attr->elements.count; i++) {
        if (!attr_is_custom(attr->elements.items[i], def))
            return false;
    }
    return attr_is(attr, ATTR_ARRAY);
}

bool property_accepts(const Property *property, PlAttr *attr) {
    if (property->kind == PROPERTY_ARRAY && property->kind_def)
        return attr_is_array_of(attr, property->kind_def);
    if (property->kind == PROPERTY_ENUM)
        return enum_accepts(property->enum_def, attr);
    if (property->kind == PROPERTY_CUSTOM)
        return attr_is_custom(attr, property->kind_def);
    if (property->kind == PROPERTY_UNIT && property->default_value && attr == attr_bool(false))
        return true;
    return attr_meets(attr, property->kind);
}

Range group_range(Groups groups, uint32_t varying, uint32_t group, uint32_t total) {
    if (varying == 0)
        return (Range){group, 1};
    uint32_t size = total - (groups.count - varying);
    if (varying > 1)
        size /= varying;
    uint32_t start = 0;
    for (uint32_t i = 0; i < group; i++)
        start += groups.items[i].arity == ARITY_ONE ? 1 : size;
    return (Range){start, groups.items[group].arity == ARITY_ONE ? 1 : size};
}

Range segment_range(Ints sizes, uint32_t segment) {
    uint32_t start = 0;
    for (uint32_t i = 0; i < segment; i++)
        start += (uint32_t)sizes.items[i];
    return (Range){start, (uint32_t)sizes.items[segment]};
}
