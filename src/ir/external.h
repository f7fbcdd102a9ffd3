// The `external_resources` of a file. They belong to other tools and no op refers to them, so they
// stay with the op that the file was read into, and are written with it.
#pragma once

#include "ir/op.h"

// The strings are in lasting memory.
typedef struct ExternalResource {
    Str owner, key;
    Str value; // as the text has it: `true`, `false`, or a string with its quotes
} ExternalResource;

typedef VEC(ExternalResource) ExternalResources;

void external_resources_add(ExternalResources *resources, Str owner, Str key, Str value);
void external_resources_free(ExternalResources *resources);
// The op takes them over, and leaves the list empty.
void op_adopt_external_resources(PlOp *op, ExternalResources *resources);
ExternalResources op_external_resources(const PlOp *op);
// For an op that is being freed.
void op_free_external_resources(const PlOp *op);
