#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"
#include "transform/deallocate/deallocate.h"

PlValue *build_both(PlBuilder *builder, PlValue *a, PlValue *b) {
    return BUILD_FOLDED(builder, arith_andi, .operands = VALUES(a, b));
}

PlValue *build_either(PlBuilder *builder, PlValue *a, PlValue *b) {
    return BUILD_FOLDED(builder, arith_ori, .operands = VALUES(a, b));
}

PlValue *build_address(PlBuilder *builder, PlValue *memref) {
    return BUILD_VALUE(builder, memref_extract_aligned_pointer_as_index,
                       .operands = VALUES(memref));
}
