#include "text/parse/alias_table.h"

#include "text/characters.h"

enum { PAGE_SLOTS = 25 };

// A page is an array of slots, and then a padded copy of its key's text.
typedef struct Place {
    NameKey page;
    uint32_t slot, slot_count;
} Place;

// The last two digits choose among four pages, and a slot. Any other name has a page to itself.
static inline Place place_of(Str name) {
    const char *end = name.data + name.length;
    if (!is_digit(end[-1]) || !is_digit(end[-2]))
        return (Place){name_key(name), 0, 1};
    uint32_t number = (uint32_t)(end[-2] - '0') * 10 + (uint32_t)(end[-1] - '0');
    NameKey key = name_key(str_between(name.data, end - 2));
    return (Place){numbered_key(key, 1 + number / PAGE_SLOTS), number % PAGE_SLOTS, PAGE_SLOTS};
}

static size_t page_size(uint32_t slot_count, NameKey key) {
    return slot_count * sizeof(AliasSlot) + key.length + sizeof(uint64_t);
}

AliasSlot *alias_table_find(const AliasTable *table, Str name) {
    Place place = place_of(name);
    const Name *page = name_table_find(&table->pages, place.page);
    return page ? (AliasSlot *)page->meaning + place.slot : NULL;
}

AliasSlot *alias_table_slot(AliasTable *table, Str name) {
    Place place = place_of(name);
    const Name *page = name_table_find(&table->pages, place.page);
    if (page)
        return (AliasSlot *)page->meaning + place.slot;
    AliasSlot *slots = memory_allocate_zeroed(page_size(place.slot_count, place.page));
    place.page.text = memcpy(slots + place.slot_count, place.page.text, place.page.length);
    name_table_add(&table->pages, place.page, slots, place.slot_count);
    return slots + place.slot;
}

void alias_table_free(AliasTable *table) {
    for (uint32_t i = 0; i < table->pages.names.count; i++) {
        const Name *page = &table->pages.names.items[i];
        memory_free(page->meaning, page_size(page->count, page->key));
    }
    name_table_free(&table->pages);
}
