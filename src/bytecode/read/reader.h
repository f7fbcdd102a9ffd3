// The reader's state, and what its files share.
#pragma once

#include "bytecode/layout.h"
#include "bytecode/read/decoder.h"
#include "ir/external.h"
#include "text/parse/parser.h"

typedef struct StringItem {
    Str text;
    PlAttr *attr; // made at the first use
} StringItem;

typedef struct OpName {
    OpInfo *info;
    bool was_registered; // its writer knew the op, and stored its properties by their layout
    Layout layout;
} OpName;

typedef enum EntryState { ENTRY_UNREAD, ENTRY_BEING_READ, ENTRY_READ } EntryState;

// An attribute or a type. It is decoded at its first use, since it may refer to any other.
typedef struct TableEntry {
    union {
        const uint8_t *bytes; // until it is read
        PlType *type;
        PlAttr *attr;
        PlLocation location; // most are only used as one, and so never become an attribute
    };
    size_t size;
    uint32_t dialect;
    uint8_t state; // an EntryState
    bool is_text;
    bool is_location;
} TableEntry;

// The place of each use of a value in its list, by the use's rank from the end of the file.
typedef struct UseOrder {
    PlValue *value;
    uint32_t index; // of the value, among results or arguments
    Decoder numbers;
    uint32_t count;
    bool is_pairs; // only the uses that move are listed, each as its place and its rank
} UseOrder;

// The tables are in scratch memory.
struct Reader {
    Source source;
    SourceFile file;
    uint64_t version;
    bool is_by_pleat;
    bool has_sections; // all are found, so a part that ends too soon is damaged and not cut short
    bool has_failed;
    uint64_t allowance; // see reader_spend

    LIST(StringItem) strings;
    Strs dialects;
    LIST(OpName) op_names;
    LIST(TableEntry) attrs, types;
    LIST(Decoder) properties;
    LIST(Resource *) resources;
    Map resources_by_name;
    ExternalResources external_resources;

    uint32_t entry_depth;
    Map file_numbers; // a string attribute -> the number of its SourceFile
    VEC(UseOrder) use_orders;
};

// Reports an error that is not about damage. Returns false.
bool reader_refuse(Reader *reader, const char *format, ...) PRINTF_LIKE(2) COLD;
// A reference of a few bytes can stand for a long copy, such as that of a string under another
// type. Each such copy is paid for first, from an allowance in proportion to the file's size.
bool reader_spend(Reader *reader, uint64_t size);
// Fails for nesting of this depth, if that is past the limit or the stack is low.
bool reader_may_nest(Reader *reader, uint32_t depth, uint32_t limit);

// The way round what only MLIR can decode.
#define CONVERT_TO_TEXT                                                                    \
    "to pass it through, convert the file to text (mlir-opt --mlir-print-op-generic) and " \
    "use --allow-unregistered-dialect"

// Tables: tables.c, resource.c

bool read_strings(Decoder *decoder);
bool read_dialects(Decoder *decoder);
bool read_entry_table(Decoder *sizes, Decoder *entries);
bool read_property_table(Decoder *decoder);
bool read_resources(Decoder *sizes, Decoder *values);
// A reference to the table of dialects.
uint32_t decode_dialect(Decoder *decoder);

// Entries

PlType *type_at(Decoder *decoder, uint64_t index);
// Each of these decodes what follows the code.
PlType *decode_builtin_type(Decoder *decoder, uint64_t code);
PlAttr *decode_builtin_attr(Decoder *decoder, uint64_t code);
PlLocation decode_builtin_location(Decoder *decoder, uint64_t code);
bool is_location_code(uint64_t code);

// Ops

// Reads the section's ops into the block. After an error, some of their operands may be null.
bool read_ops(Decoder *decoder, PlBlock *block);
void decode_properties(Decoder *decoder, const OpName *name, PlOpState *state);
// Notes the orders of the uses of an op's results, or of a block's arguments. The caller then fills
// in the value of each.
void decode_use_orders(Decoder *decoder, uint32_t value_count);
// For when all the uses are there, each list with the last in the file first.
bool apply_use_orders(Reader *reader);
