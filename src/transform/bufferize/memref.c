#include "transform/bufferize/methods.h"

const Attachment memref_buffer_methods[] = {
    {&memref_alloca_scope, &branching_methods},
    {&memref_alloca_scope_return, &yield_methods},
    {0},
};
