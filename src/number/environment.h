// The floating-point environment. Pleat computes with the processor's floats where it can, so each
// entry point and worker thread switches to the default environment (round to nearest, subnormals
// kept, no traps), and puts the caller's back, flags included, when it leaves.
#pragma once

#if defined(__x86_64__)

// The two control registers are far cheaper to switch than all of fenv_t. Arithmetic obeys SSE's,
// but parts of libm ask x87's for the rounding mode.
typedef struct FloatEnvironment {
    unsigned sse;
    unsigned short x87;
} FloatEnvironment;

enum { SSE_DEFAULT_CONTROL = 0x1F80, SSE_FLAG_BITS = 0x3F, X87_DEFAULT_CONTROL = 0x037F };

static inline void set_x87_control(unsigned short control) {
    __asm__ volatile("fldcw %0" : : "m"(control));
}

static inline FloatEnvironment float_environment_enter(void) {
    FloatEnvironment saved = {.sse = __builtin_ia32_stmxcsr()};
    __asm__ volatile("fnstcw %0" : "=m"(saved.x87));
    if ((saved.sse & ~(unsigned)SSE_FLAG_BITS) != SSE_DEFAULT_CONTROL)
        __builtin_ia32_ldmxcsr(SSE_DEFAULT_CONTROL);
    if (saved.x87 != X87_DEFAULT_CONTROL)
        set_x87_control(X87_DEFAULT_CONTROL);
    return saved;
}

static inline void float_environment_leave(FloatEnvironment saved) {
    if (__builtin_ia32_stmxcsr() != saved.sse)
        __builtin_ia32_ldmxcsr(saved.sse);
    if (saved.x87 != X87_DEFAULT_CONTROL)
        set_x87_control(saved.x87);
}

#else

#include <fenv.h>

typedef fenv_t FloatEnvironment;

static inline FloatEnvironment float_environment_enter(void) {
    FloatEnvironment saved;
    fegetenv(&saved);
    fesetenv(FE_DFL_ENV);
    return saved;
}

static inline void float_environment_leave(FloatEnvironment saved) {
    fesetenv(&saved);
}

#endif
