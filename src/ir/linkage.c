#include "ir/linkage.h"

PlInterfaceKey linkage_key = {PL_LINKAGE};

static const PlLinkage *linkage_of_dialect(uint32_t index) {
    static const PlLinkage silent = {0};
    const PlLinkage *linkage =
        dialect_interface(current_context()->dialects.items[index], &linkage_key);
    return linkage ? linkage : &silent;
}

bool symbol_may_be_replaced(PlOp *symbol) {
    for (uint32_t i = 0; i < current_context()->dialects.count; i++) {
        const PlLinkage *linkage = linkage_of_dialect(i);
        if (linkage->may_be_replaced && linkage->may_be_replaced(symbol))
            return true;
    }
    return false;
}

bool function_needs_call(PlOp *function) {
    for (uint32_t i = 0; i < current_context()->dialects.count; i++) {
        const PlLinkage *linkage = linkage_of_dialect(i);
        if (linkage->needs_call && linkage->needs_call(function))
            return true;
    }
    return false;
}
