// Freeing the buffers of a program that frees none.
#pragma once

#include "dialect/dialect.h"

#define MANUAL_DEALLOCATION "bufferization.manual_deallocation"
// On an indirect call, this says what `original_types` says of a function.
#define ORIGINAL_CALL_TYPE "bufferization.original_type"

typedef struct DeallocationOptions {
    // A private function returns, beside each memref, whether its caller has to free it.
    bool has_dynamic_ownership;
    // Null, or the type that each function had before bufferization. A result that was a memref
    // even then is the program's own business.
    const Map *original_types;
} DeallocationOptions;

// Puts a bufferization.dealloc at the end of each block that may own memory.
bool insert_deallocations(PlOp *root, const DeallocationOptions *options);
// Splits each of those by what may alias. With null options, nothing is assumed of calls.
void simplify_deallocations(PlOp *root, const DeallocationOptions *options);
// Both, and the passes that make memref.dealloc of it.
bool deallocate_buffers(PlOp *root, const DeallocationOptions *options);

// Null for an indirect call. The next two take that.
PlOp *direct_callee(PlOp *call);
bool returns_conditions(const DeallocationOptions *options, PlOp *function);
bool caller_owns_result(const DeallocationOptions *options, PlOp *function, uint32_t index);
bool call_gives_new_memory(const DeallocationOptions *options, PlValue *result);

// The memrefs that each block of a region needs from its other blocks, as a Values * in a map.
Map find_live_memrefs(PlRegion *region);

// Conditions, which fold where one is a constant.
PlValue *build_both(PlBuilder *builder, PlValue *a, PlValue *b);
PlValue *build_either(PlBuilder *builder, PlValue *a, PlValue *b);
PlValue *build_address(PlBuilder *builder, PlValue *memref);
