#include "ir/linkage.h"

PlInterfaceKey linkage_rules_key = {LINKAGE_RULES};

bool symbol_may_be_replaced(const PlOp *symbol) {
    const PlContext *context = current_context();
    for (uint32_t i = 0; i < context->dialects.count; i++) {
        const LinkageRules *rules =
            dialect_interface(context->dialects.items[i], &linkage_rules_key);
        if (rules && rules->may_be_replaced(symbol))
            return true;
    }
    return false;
}
