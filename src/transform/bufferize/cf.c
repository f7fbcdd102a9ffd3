#include "dialect/cf/ops.h"
#include "transform/bufferize/methods.h"

const Attachment cf_buffer_methods[] = {
    {&cf_br, &branch_methods},
    {&cf_cond_br, &branch_methods},
    {&cf_switch, &branch_methods},
    {0},
};
