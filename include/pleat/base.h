// The handles and plain types that every other header uses.
#ifndef PLEAT_BASE_H
#define PLEAT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/// Marks a function that the library or a plug-in exports.
#ifdef __cplusplus
#define PL_API extern "C" __attribute__((visibility("default")))
#else
#define PL_API extern __attribute__((visibility("default")))
#endif

/// The version of the struct layouts in these headers. Put it in every `version` field. That field
/// also covers the structs that its own struct points to.
#define PL_VERSION 1

/// Opaque handles.
typedef struct PlContext PlContext;       ///< owns everything else
typedef struct PlOp PlOp;                 ///< an operation
typedef struct PlBlock PlBlock;           ///< a list of ops, with arguments
typedef struct PlRegion PlRegion;         ///< a list of blocks inside an op
typedef struct PlValue PlValue;           ///< an op's result or a block's argument
typedef struct PlUse PlUse;               ///< one use of a value as an operand
typedef struct PlBuilder PlBuilder;       ///< an insertion point and a location
typedef struct PlOpState PlOpState;       ///< an op that is still being put together
typedef struct PlFold PlFold;             ///< one call of a fold hook, and its result
typedef struct PlFolder PlFolder;         ///< a cache of constant ops
typedef struct PlParser PlParser;         ///< what a `parse` hook reads from
typedef struct PlPrinter PlPrinter;       ///< what a `print` hook writes to
typedef struct PlPass PlPass;             ///< a pass with its options set
typedef struct PlPipeline PlPipeline;     ///< a list of passes
typedef struct PlConversion PlConversion; ///< a target, type rules and patterns

/// Types and attributes are immutable and uniqued in their context, so compare them by pointer.
typedef const struct PlTypeStorage PlType;
typedef const struct PlAttrStorage PlAttr;

/// Either a value or a constant attribute, like MLIR's OpFoldResult.
typedef const struct PlMixedTag PlMixed;

/// A source location. It is a plain integer, and stays valid as long as its context.
typedef uint64_t PlLocation;
#define PL_UNKNOWN_LOCATION ((PlLocation)0)

/// A string of bytes. It need not end in a zero byte, and may contain one.
typedef struct PlString {
    const char *data;
    size_t length;
} PlString;

/// Makes a PlString from a zero-terminated string.
static inline PlString pl_string(const char *text) {
    PlString string = {text, strlen(text)};
    return string;
}

/// A borrowed array of integers. A call that receives a borrowed array copies what it needs to
/// keep.
typedef struct PlInts {
    const int64_t *items;
    size_t count;
} PlInts;

/// A borrowed array of types.
typedef struct PlTypes {
    PlType *const *items;
    size_t count;
} PlTypes;

/// A borrowed array of attributes.
typedef struct PlAttrs {
    PlAttr *const *items;
    size_t count;
} PlAttrs;

/// A borrowed array of values.
typedef struct PlValues {
    PlValue *const *items;
    size_t count;
} PlValues;

/// A borrowed array of blocks.
typedef struct PlBlocks {
    PlBlock *const *items;
    size_t count;
} PlBlocks;

/// A consecutive range of an op's operands or results.
typedef struct PlRange {
    uint32_t start;
    uint32_t count;
} PlRange;

/// An attribute of an op, or an entry of a dictionary.
typedef struct PlNamedAttr {
    const char *name;
    PlAttr *value;
} PlNamedAttr;

/// A borrowed array of named attributes.
typedef struct PlNamedAttrs {
    const PlNamedAttr *items;
    size_t count;
} PlNamedAttrs;

/// These C macros make an array of their arguments, which lives until the end of the enclosing
/// block.
#define PL_ARRAY(List, Item, ...) \
    ((List){(Item[]){__VA_ARGS__}, sizeof((Item[]){__VA_ARGS__}) / sizeof(Item)})
#define PL_INTS(...) PL_ARRAY(PlInts, int64_t, __VA_ARGS__)
#define PL_TYPES(...) PL_ARRAY(PlTypes, PlType *, __VA_ARGS__)
#define PL_ATTRS(...) PL_ARRAY(PlAttrs, PlAttr *, __VA_ARGS__)
#define PL_VALUES(...) PL_ARRAY(PlValues, PlValue *, __VA_ARGS__)
#define PL_BLOCKS(...) PL_ARRAY(PlBlocks, PlBlock *, __VA_ARGS__)
#define PL_NAMED_ATTRS(...) PL_ARRAY(PlNamedAttrs, PlNamedAttr, __VA_ARGS__)

/// The outcome of a call.
typedef enum PlStatus {
    PL_OK,
    /// The call failed, and reported the cause to the context's diagnostic handler.
    PL_ERROR,
    /// Memory ran out. The only thing left to do with the context is to destroy it.
    PL_OUT_OF_MEMORY,
} PlStatus;

/// The severity of a diagnostic. A note belongs to the diagnostic before it.
typedef enum PlSeverity {
    PL_SEVERITY_ERROR,
    PL_SEVERITY_WARNING,
    PL_SEVERITY_REMARK,
    PL_SEVERITY_NOTE,
} PlSeverity;

/// The source of a context's memory. Worker threads may call it, but never two at a time.
typedef struct PlAllocator {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Returns memory aligned as malloc's is, or null.
    void *(*allocate)(size_t size, void *user_data);
    /// Frees memory that `allocate` returned. `size` is the size that was requested.
    void (*release)(void *memory, size_t size, void *user_data);
    void *user_data;
} PlAllocator;

/// Receives output in pieces. Return false to stop the writing and make the call fail.
typedef bool (*PlWriteFn)(const char *data, size_t length, void *user_data);

#endif
