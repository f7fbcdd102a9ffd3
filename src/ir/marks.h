// A number for each op, block or value, for the length of one job. The outermost job on a thread
// keeps it in the object's own `scratch` field; a job inside that one uses a side table.
//
// A mark holds anything until it is written. To tell whether it has been, let it be an index into
// an array whose items point back at their objects.
#pragma once

#include "ir/context.h"

typedef struct Marks {
    bool owns_fields;
    Map side_table;
} Marks;

static inline Marks marks_begin(void) {
    Marks marks = {!current_worker()->scratch_fields_are_taken, LASTING_MAP};
    current_worker()->scratch_fields_are_taken = true;
    return marks;
}

static inline void marks_end(Marks *marks) {
    if (marks->owns_fields)
        current_worker()->scratch_fields_are_taken = false;
    map_free(&marks->side_table);
}

// `field` is the object's `scratch`.
static inline uint32_t mark_get(const Marks *marks, const uint32_t *field) {
    if (LIKELY(marks->owns_fields))
        return *field;
    const MapEntry *entry = map_find(&marks->side_table, field);
    return entry ? (uint32_t)entry->number : 0;
}

static inline void mark_set(Marks *marks, uint32_t *field, uint32_t mark) {
    if (LIKELY(marks->owns_fields))
        *field = mark;
    else
        map_entry(&marks->side_table, field)->number = mark;
}
