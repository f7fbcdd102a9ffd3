// The handles and plain types that every other header uses.
#ifndef PLEAT_BASE_H
#define PLEAT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
#define PL_API extern "C" __attribute__((visibility("default")))
#else
#define PL_API extern __attribute__((visibility("default")))
#endif

/// The layout of the structs in these headers. A struct with a `version` field takes this value,
/// which also stands for every struct that it points to.
#define PL_VERSION 1

typedef struct PlContext PlContext;
typedef struct PlOp PlOp;
typedef struct PlBlock PlBlock;
typedef struct PlRegion PlRegion;
typedef struct PlValue PlValue;
typedef struct PlUse PlUse;
typedef struct PlBuilder PlBuilder;
typedef struct PlOpState PlOpState;
typedef struct PlFold PlFold;
typedef struct PlFolder PlFolder;
typedef struct PlParser PlParser;
typedef struct PlPrinter PlPrinter;
typedef struct PlPass PlPass;
typedef struct PlPipeline PlPipeline;
typedef struct PlConversion PlConversion;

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

/// Borrowed arrays. A call copies what it needs of them.
typedef struct PlInts {
    const int64_t *items;
    size_t count;
} PlInts;

typedef struct PlTypes {
    PlType *const *items;
    size_t count;
} PlTypes;

typedef struct PlAttrs {
    PlAttr *const *items;
    size_t count;
} PlAttrs;

typedef struct PlValues {
    PlValue *const *items;
    size_t count;
} PlValues;

typedef struct PlBlocks {
    PlBlock *const *items;
    size_t count;
} PlBlocks;

typedef struct PlNamedAttr {
    const char *name;
    PlAttr *value;
} PlNamedAttr;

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

typedef enum PlStatus {
    PL_OK,
    /// The context's diagnostic handler has been told why.
    PL_ERROR,
    /// From here on the context can only be destroyed.
    PL_OUT_OF_MEMORY,
} PlStatus;

typedef enum PlSeverity {
    PL_SEVERITY_ERROR,
    PL_SEVERITY_WARNING,
    PL_SEVERITY_REMARK,
    PL_SEVERITY_NOTE,
} PlSeverity;

/// Where a context gets its memory. Worker threads may call it, but never two at a time.
typedef struct PlAllocator {
    /// Returns memory aligned as malloc's is, or null.
    void *(*allocate)(size_t size, void *user_data);
    void (*release)(void *memory, size_t size, void *user_data);
    void *user_data;
} PlAllocator;

/// Receives output in pieces. Returning false stops the writing, which then fails.
typedef bool (*PlWriteFn)(const char *data, size_t length, void *user_data);

#endif
