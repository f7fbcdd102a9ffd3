// Keeping recursion within the thread's stack, whatever its size.
//
// The parser, the verifier and the API refuse what is deeper than stack_levels, so most code never
// meets it. Still, IR may come from a thread with a larger stack. So a recursion that can fail asks
// stack_is_low at each level, and reports an error. One that cannot calls stack_check, which is a
// last resort: what would have been a crash ends the context.
#pragma once

#include "support/memory.h"

enum {
    // AddressSanitizer puts gaps around each variable.
    STACK_SCALE = RED_ZONE > 0 ? 2 : 1,
    // Room for the work at the innermost level, which may be a user's hook.
    STACK_RESERVE = STACK_SCALE * (16 << 10),
    // No less than what one level of any recursion takes, the parser's aside.
    STACK_PER_LEVEL = STACK_SCALE * (1 << 10),
};

// On a stack that is not the thread's own, such as a coroutine's, this is too large to matter.
static inline size_t stack_room(void) {
    return (uintptr_t)__builtin_frame_address(0) - current_arena->stack_end;
}

static inline bool stack_is_low(void) {
    return UNLIKELY(stack_room() < STACK_RESERVE + STACK_RESERVE / 2);
}

// How many levels of nesting have room.
static inline size_t stack_levels(void) {
    return (MAX(stack_room(), STACK_RESERVE) - STACK_RESERVE) / STACK_PER_LEVEL;
}

static inline void stack_check(void) {
    if (UNLIKELY(stack_room() < STACK_RESERVE))
        unwind_out_of_stack();
}

// What every such error says.
#define STACK_IS_TOO_SMALL "nesting is too deep for the stack of this thread"
