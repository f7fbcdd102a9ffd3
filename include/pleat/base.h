// The handles and plain types that every other header uses.
#ifndef PLEAT_BASE_H
#define PLEAT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/// Marks what the library, or a plug-in, exports.
#ifdef __cplusplus
#define PL_API extern "C" __attribute__((visibility("default")))
#else
#define PL_API extern __attribute__((visibility("default")))
#endif

/// The layout of the structs in these headers. A struct with a `version` field takes this value,
/// which also stands for every struct that it points to.
#define PL_VERSION 1

/// Opaque handles.
typedef struct PlContext PlContext;       ///< owns everything else
typedef struct PlOp PlOp;                 ///< an operation
typedef struct PlBlock PlBlock;           ///< a list of ops, with arguments
typedef struct PlRegion PlRegion;         ///< a list of blocks inside an op
typedef struct PlValue PlValue;           ///< an op's result or a block's argument
typedef struct PlUse PlUse;               ///< a value as one operand of one op
typedef struct PlBuilder PlBuilder;       ///< an insertion point and a location
typedef struct PlOpState PlOpState;       ///< an op that is being parsed or inferred
typedef struct PlFold PlFold;             ///< a question to a fold hook, and its answer
typedef struct PlFolder PlFolder;         ///< a cache of constant ops
typedef struct PlParser PlParser;         ///< what a `parse` hook reads from
typedef struct PlPrinter PlPrinter;       ///< what a `print` hook writes to
typedef struct PlPass PlPass;             ///< a pass with its options set
typedef struct PlPipeline PlPipeline;     ///< a list of passes
typedef struct PlConversion PlConversion; ///< a target, type rules and patterns

/// Types and attributes are immutable and unique in their context: compare the pointers.
typedef const struct PlTypeStorage PlType;
typedef const struct PlAttrStorage PlAttr;

/// Either a value or a constant attribute.
typedef const struct PlMixedTag PlMixed;

/// A source location. It is a plain word, valid as long as its context.
typedef uint64_t PlLocation;
#define PL_UNKNOWN_LOCATION ((PlLocation)0)

/// Bytes that need not end in a zero, and may contain one.
typedef struct PlString {
    const char *data;
    size_t length;
} PlString;

/// A zero-terminated string as a PlString.
static inline PlString pl_string(const char *text) {
    PlString string = {text, strlen(text)};
    return string;
}

/// A borrowed array of integers. A call copies what it needs of it.
typedef struct PlInts {
    const int64_t *items;
    size_t count;
} PlInts;

/// The same of types.
typedef struct PlTypes {
    PlType *const *items;
    size_t count;
} PlTypes;

/// The same of attributes.
typedef struct PlAttrs {
    PlAttr *const *items;
    size_t count;
} PlAttrs;

/// The same of values.
typedef struct PlValues {
    PlValue *const *items;
    size_t count;
} PlValues;

/// The same of blocks.
typedef struct PlBlocks {
    PlBlock *const *items;
    size_t count;
} PlBlocks;

/// A run of an op's operands or results.
typedef struct PlRange {
    uint32_t start;
    uint32_t count;
} PlRange;

/// An attribute of an op, or an entry of a dictionary.
typedef struct PlNamedAttr {
    const char *name;
    PlAttr *value;
} PlNamedAttr;

/// A borrowed array of them.
typedef struct PlNamedAttrs {
    const PlNamedAttr *items;
    size_t count;
} PlNamedAttrs;

/// For C: an array of the arguments, which lasts as long as the enclosing block.
#define PL_ARRAY(List, Item, ...) \
    ((List){(Item[]){__VA_ARGS__}, sizeof((Item[]){__VA_ARGS__}) / sizeof(Item)})
#define PL_INTS(...) PL_ARRAY(PlInts, int64_t, __VA_ARGS__)
#define PL_TYPES(...) PL_ARRAY(PlTypes, PlType *, __VA_ARGS__)
#define PL_ATTRS(...) PL_ARRAY(PlAttrs, PlAttr *, __VA_ARGS__)
#define PL_VALUES(...) PL_ARRAY(PlValues, PlValue *, __VA_ARGS__)
#define PL_BLOCKS(...) PL_ARRAY(PlBlocks, PlBlock *, __VA_ARGS__)
#define PL_NAMED_ATTRS(...) PL_ARRAY(PlNamedAttrs, PlNamedAttr, __VA_ARGS__)

/// How a call has ended.
typedef enum PlStatus {
    PL_OK,
    /// The context's diagnostic handler has been told why.
    PL_ERROR,
    /// From here on the context can only be destroyed.
    PL_OUT_OF_MEMORY,
} PlStatus;

/// How grave a diagnostic is. A note belongs to the diagnostic before it.
typedef enum PlSeverity {
    PL_SEVERITY_ERROR,
    PL_SEVERITY_WARNING,
    PL_SEVERITY_REMARK,
    PL_SEVERITY_NOTE,
} PlSeverity;

/// Where a context gets its memory. Worker threads may call it, but never two at a time.
typedef struct PlAllocator {
    /// PL_VERSION.
    uint32_t version;
    /// Returns memory aligned as malloc's is, or null.
    void *(*allocate)(size_t size, void *user_data);
    /// Takes back what `allocate` gave, with the size that was asked for.
    void (*release)(void *memory, size_t size, void *user_data);
    void *user_data;
} PlAllocator;

/// Receives output in pieces. Returning false stops the writing, which then fails.
typedef bool (*PlWriteFn)(const char *data, size_t length, void *user_data);

#endif
