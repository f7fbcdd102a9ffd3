#include "dialect/affine/ops.h"
#include "transform/bufferize/methods.h"

const Attachment affine_buffer_methods[] = {
    {&affine_for, &loop_methods},
    {&affine_if, &branching_methods},
    {&affine_yield, &yield_methods},
    {0},
};
