// Locations. A place in a file is packed into the word itself if it fits, as nearly all do; any
// other location is the address of its uniqued parts. Equal locations are equal words.
#pragma once

#include "ir/attr/attr.h"

typedef enum LocationKind {
    LOCATION_UNKNOWN,
    LOCATION_FILE,      // name, line, column, end_line, end_column
    LOCATION_NAME,      // name, children: one, which may be unknown
    LOCATION_CALL_SITE, // children: the callee and the caller
    LOCATION_FUSED,     // children, metadata or null
} LocationKind;

typedef struct LocationParts {
    LocationKind kind;
    uint32_t line, column;
    uint32_t end_line, end_column; // the same as the start, unless it is a range
    PlAttr *name;                  // a string
    PlAttr *metadata;
    Locations children;
    Nesting nesting; // filled in by location_from_parts
} LocationParts;

// From the low bit: a 1, the column, the line, the file's number.
enum { PACKED_COLUMN_BITS = 20, PACKED_LINE_BITS = 27, PACKED_FILE_BITS = 16 };

// A file name, with the number that packed locations know it by.
typedef struct SourceFile {
    PlAttr *name;
    uint32_t number;
} SourceFile;

SourceFile source_file(Str name);
LocationParts location_parts(PlLocation location);
PlLocation location_from_parts(LocationParts parts);
// Flattens, and drops unknown and repeated locations. One that is left stands for itself.
PlLocation location_fuse(Locations locations, PlAttr *metadata);
PlLocation location_call_site(PlLocation callee, PlLocation caller);
PlLocation location_unpacked(SourceFile file, uint32_t line, uint32_t column);

static inline bool location_is_packed(PlLocation location) {
    return location & 1;
}

// What a packed location holds.
typedef struct PackedPlace {
    uint32_t file, line, column;
} PackedPlace;

static inline PackedPlace location_unpack(PlLocation location) {
    uint64_t word = location >> 1;
    return (PackedPlace){(uint32_t)(word >> (PACKED_COLUMN_BITS + PACKED_LINE_BITS)),
                         (uint32_t)(word >> PACKED_COLUMN_BITS & low_bits_mask(PACKED_LINE_BITS)),
                         (uint32_t)(word & low_bits_mask(PACKED_COLUMN_BITS))};
}

// Null for a packed location and for the unknown one, which have no children.
static inline const LocationParts *location_stored(PlLocation location) {
    return location_is_packed(location) ? NULL : (const LocationParts *)(uintptr_t)location;
}

static inline Nesting location_nesting(PlLocation location) {
    return location_stored(location) ? location_stored(location)->nesting : LEAF_NESTING;
}

static inline bool location_can_pack(SourceFile file, uint32_t line, uint32_t column) {
    return !(file.number >> PACKED_FILE_BITS | line >> PACKED_LINE_BITS |
             column >> PACKED_COLUMN_BITS);
}

static inline PlLocation location_in_file(SourceFile file, uint32_t line, uint32_t column) {
    if (UNLIKELY(!location_can_pack(file, line, column)))
        return location_unpacked(file, line, column);
    uint64_t word = (uint64_t)file.number << PACKED_LINE_BITS | line;
    return (word << PACKED_COLUMN_BITS | column) << 1 | 1;
}
