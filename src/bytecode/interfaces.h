// What the format asks of ops and dialects. src/transform/bytecode has the answers.
#pragma once

#include "bytecode/read/decoder.h"
#include "bytecode/write/encoder.h"

// For an op whose signature does not tell all about how MLIR stores its properties. Each field is
// the name of a property, or null.
typedef struct PropertyStorage {
    const char *plain;    // an enum or a unit that MLIR keeps as a number, not as an attribute
    const char *required; // it has a default only in Pleat
} PropertyStorage;

extern PlInterfaceKey property_storage_key;

// For a dialect that does not store all of its attributes as text.
typedef struct AttrEncoding {
    // Gives null once the decoder has failed.
    PlAttr *(*decode)(Decoder *decoder);
    // Returns false, having written nothing, for one that is stored as text.
    bool (*encode)(Encoder *encoder, PlAttr *attr);
} AttrEncoding;

extern PlInterfaceKey attr_encoding_key;

// Null if the dialect is not registered, or has none.
static inline const AttrEncoding *attr_encoding_of(Str dialect_name) {
    const Dialect *dialect = dialect_named(dialect_name);
    return dialect ? dialect_interface(dialect, &attr_encoding_key) : NULL;
}
