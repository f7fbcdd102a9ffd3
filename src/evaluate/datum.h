// What a value holds while a program runs. Numbers and arrays are kept out of the context's tables,
// so that a long loop leaves nothing behind.
#pragma once

#include "evaluate/array.h"
#include "fold/elementwise.h"

typedef enum DatumKind {
    DATUM_UNKNOWN,
    DATUM_NUMBER, // of at most 64 bits
    DATUM_ARRAY,
    DATUM_CONSTANT, // any other
} DatumKind;

// Copying one does not retain it.
typedef struct Datum {
    DatumKind kind;
    union {
        struct {
            PlType *type;
            uint64_t bits;
        };
        Array array;
        struct {
            PlAttr *constant;
            const OpInfo *maker; // an op whose dialect can materialize it, or null
        };
    };
} Datum;

static inline Datum datum_retain(Datum datum) {
    if (datum.kind == DATUM_ARRAY)
        datum.array.storage->references++;
    else if (datum.kind == DATUM_CONSTANT)
        attr_retain(datum.constant);
    return datum;
}

// Leaves it unknown.
static inline void datum_release(Datum *datum) {
    if (datum->kind == DATUM_ARRAY)
        storage_release(datum->array.storage);
    else if (datum->kind == DATUM_CONSTANT)
        attr_release(datum->constant);
    datum->kind = DATUM_UNKNOWN;
}

void data_release(Datum *data, uint32_t count);

static inline Datum datum_of_array(Array array) {
    return (Datum){DATUM_ARRAY, .array = array};
}

// Numbers, and the bytes of elements

Number number_load(PlType *type, const uint8_t *bytes);
void number_store(PlType *type, Number number, uint8_t *bytes);
Datum datum_of_number(PlType *type, Number number);
Datum datum_of_int64(PlType *type, int64_t number);
bool datum_as_number(const Datum *datum, Number *number);
// An integer that fits once its sign is extended.
bool datum_as_int64(const Datum *datum, int64_t *number);
Datum datum_load(PlType *element, const uint8_t *bytes);
// False if it is no element of that type.
bool datum_store(const Datum *datum, PlType *element, uint8_t *bytes);

// Constants

// A null constant is unknown. Poison of a shaped type is an array that nothing has written.
Datum datum_of_constant(PlRun *run, PlAttr *constant, PlType *type, const OpInfo *maker);
// The type of the constant for a datum that a value of `type` holds: the same, with all sizes.
PlType *datum_type(const Datum *datum, PlType *type);
// Why no constant can stand for it, or null.
const char *datum_problem(const Datum *datum, PlType *type);
// Null if it has a problem.
PlAttr *datum_constant(const Datum *datum, PlType *type);
// The same as a resource, named after another. Null unless it is a tensor that can be one.
PlAttr *datum_resource(const Datum *datum, PlType *type, const Resource *model);
// The bytes that the elements of that constant take: those of one element in a splat.
uint64_t datum_size(const Datum *datum);
// These read no elements.
uint64_t datum_size_at_most(const Datum *datum);
uint64_t constant_size(PlAttr *constant);
