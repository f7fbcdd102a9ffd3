// The handles and plain types that every other header uses.
#ifndef PLEAT_BASE_H
#define PLEAT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
