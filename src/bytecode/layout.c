#include "bytecode/layout.h"

#include "bytecode/interfaces.h"

static bool is_named(const Property *property, const char *name) {
    return name && str_is(property->name, name);
}

static StoredForm form_of(const OpInfo *info, uint32_t slot, uint64_t version) {
    const Property *property = &info->signature.properties.items[slot];
    const PropertyStorage *storage = subject_methods(&info->subject, &property_storage_key);
    if (slot == info->signature.segment_sizes && version >= SINCE_PACKED_SEGMENT_SIZES)
        return STORED_SEGMENT_SIZES;
    if (storage && is_named(property, storage->plain))
        return property->kind == PROPERTY_ENUM ? STORED_ENUM : STORED_BOOL;
    if (storage && is_named(property, storage->required))
        return STORED_REQUIRED;
    return property->is_optional || property->default_value ? STORED_OPTIONAL : STORED_REQUIRED;
}

static bool comes_before(const Signature *signature, StoredProperty a, StoredProperty b) {
    if (a.form > STORED_OPTIONAL || b.form > STORED_OPTIONAL)
        return a.form < b.form;
    const Property *properties = signature->properties.items;
    return str_compare(properties[a.slot].name, properties[b.slot].name) < 0;
}

Layout layout_of(const OpInfo *info, uint64_t version) {
    Layout layout = {0};
    for (uint32_t slot = 0; slot < info->signature.properties.count; slot++) {
        vec_push(&layout, (StoredProperty){(uint8_t)slot, (uint8_t)form_of(info, slot, version)});
        StoredProperty *items = layout.items;
        for (uint32_t i = slot; i > 0 && comes_before(&info->signature, items[i], items[i - 1]);
             i--)
            SWAP(items[i], items[i - 1]);
    }
    return layout;
}
