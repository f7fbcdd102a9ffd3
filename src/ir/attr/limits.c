#include "ir/attr/limits.h"

#include "ir/context.h"
#include "support/stack.h"

const char *too_deep_fault(uint32_t depth) {
    if (depth <= DEEPEST_NESTING)
        return STACK_IS_TOO_SMALL;
    return str_format("nesting is deeper than the limit of %d levels", DEEPEST_NESTING);
}

const char *nesting_fault(Nesting nesting) {
    if (UNLIKELY(nesting.depth > current_context()->affordable_depth))
        return too_deep_fault(nesting.depth);
    if (UNLIKELY(nesting.chain > LONGEST_ALIAS_CHAIN))
        return str_format("a chain of aliased attributes is longer than the limit of %d",
                          LONGEST_ALIAS_CHAIN);
    if (UNLIKELY(nesting.size > LARGEST_EXPANSION))
        return str_format("a type or an attribute expands past the limit of %d parts",
                          LARGEST_EXPANSION);
    return NULL;
}
