#include "transform/ranges/methods.h"

PlInterfaceKey int_ranges_key = {
    PL_INT_RANGES,
    ATTACHMENTS(affine_ranges, arith_ranges, index_ranges, scf_ranges, shaped_ranges),
};
