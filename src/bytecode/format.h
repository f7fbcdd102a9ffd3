// The constants of the format.
//
// A file is the magic bytes, its version, the name of its producer, and then sections in any order.
// Most sections are tables, and everything else refers to their items by index. A number is a
// varint: the zero bits at the low end of its first byte count the bytes that follow. A flagged
// number has a truth value in its lowest bit.
#pragma once

#include "ir/op.h"

#define BYTECODE_MAGIC "ML\xEFR"
// In a file of this producer, `distinct[7]` in an attribute that is stored as text stands for the
// attribute at index 7. MLIR numbers each text by itself, and so forgets which ones were the same.
#define PLEAT_PRODUCER "Pleat"

// The first version that has each thing.
enum {
    SINCE_DIALECT_VERSIONS = 1,
    SINCE_REGION_SECTIONS = 2,
    SINCE_USE_ORDERS = 3,
    SINCE_OP_NAME_COUNT = 4,
    SINCE_OPTIONAL_ARGUMENT_LOCATIONS = 4,
    SINCE_PROPERTIES = 5,
    SINCE_PACKED_SEGMENT_SIZES = 6,
    NEWEST_VERSION = 6,
};

typedef enum Section {
    SECTION_STRINGS,
    SECTION_DIALECTS, // and the names of ops
    SECTION_ENTRIES,  // the attributes, and then the types
    SECTION_ENTRY_SIZES,
    SECTION_OPS,
    SECTION_RESOURCES,
    SECTION_RESOURCE_SIZES,
    SECTION_DIALECT_VERSION, // only inside that of the dialects
    SECTION_PROPERTIES,
    SECTION_COUNT,
} Section;

enum { SECTION_IS_ALIGNED = 0x80, PADDING_BYTE = 0xCB };

// The parts that an op has.
enum {
    HAS_ATTRIBUTES = 1 << 0,
    HAS_RESULTS = 1 << 1,
    HAS_OPERANDS = 1 << 2,
    HAS_SUCCESSORS = 1 << 3,
    HAS_REGIONS = 1 << 4,
    HAS_USE_ORDERS = 1 << 5,
    HAS_PROPERTIES = 1 << 6,
};

typedef enum ResourceKind { RESOURCE_BLOB, RESOURCE_BOOL, RESOURCE_STRING } ResourceKind;

// The first number of a builtin attribute. The other kinds are stored as text.
typedef enum AttrCode {
    CODE_ARRAY,
    CODE_DICTIONARY,
    CODE_STRING,
    CODE_TYPED_STRING,
    CODE_FLAT_SYMBOL_REF,
    CODE_SYMBOL_REF,
    CODE_TYPE,
    CODE_UNIT,
    CODE_INTEGER,
    CODE_FLOAT,
    CODE_CALL_SITE_LOCATION,
    CODE_PLACE_LOCATION,
    CODE_FUSED_LOCATION,
    CODE_FUSED_LOCATION_WITH_METADATA,
    CODE_NAME_LOCATION,
    CODE_UNKNOWN_LOCATION,
    CODE_RESOURCE,
    CODE_DENSE_ARRAY,
    CODE_DENSE,
    CODE_DENSE_STRINGS,
    CODE_SPARSE,
    CODE_DISTINCT,
    CODE_RANGE_LOCATION,
} AttrCode;

// The same for a builtin type.
typedef enum TypeCode {
    CODE_INTEGER_TYPE,
    CODE_INDEX,
    CODE_FUNCTION,
    CODE_FIRST_FLOAT, // one for each of coded_floats
    CODE_COMPLEX = 9,
    CODE_MEMREF,
    CODE_MEMREF_WITH_SPACE,
    CODE_NONE,
    CODE_TENSOR,
    CODE_TENSOR_WITH_ENCODING,
    CODE_TUPLE,
    CODE_UNRANKED_MEMREF,
    CODE_UNRANKED_MEMREF_WITH_SPACE,
    CODE_UNRANKED_TENSOR,
    CODE_VECTOR,
    CODE_SCALABLE_VECTOR,
} TypeCode;

static const FloatFormat coded_floats[CODE_COMPLEX - CODE_FIRST_FLOAT] = {
    FLOAT_BF16, FLOAT_F16, FLOAT_F32, FLOAT_F64, FLOAT_F80, FLOAT_F128};

// An integer type is one number: its width, above its signedness.
enum { SIGNEDNESS_BITS = 2 };

// The bytes from an offset in the file to the next multiple of `alignment`, a power of two.
static inline uint64_t padding_at(uint64_t offset, uint64_t alignment) {
    return -offset & (alignment - 1);
}
