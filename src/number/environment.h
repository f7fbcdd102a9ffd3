// The floating-point environment. Pleat computes with the processor's floats where it can, so each
// entry point and worker thread switches to the default environment (round to nearest, subnormals
// kept, no traps), and puts the caller's back, flags included, when it leaves.
#pragma once

#if defined(__x86_64__)

// Only SSE arithmetic is used, and its one register is far cheaper to switch than all of fenv_t.
typedef unsigned FloatEnvironment;

enum { SSE_DEFAULT_CONTROL = 0x1F80, SSE_FLAG_BITS = 0x3F };

static inline FloatEnvironment float_environment_enter(void) {
    FloatEnvironment saved = __builtin_ia32_stmxcsr();
    if ((saved & ~(unsigned)SSE_FLAG_BITS) != SSE_DEFAULT_CONTROL)
        __builtin_ia32_ldmxcsr(SSE_DEFAULT_CONTROL);
    return saved;
}

static inline void float_environment_leave(FloatEnvironment saved) {
    if (__builtin_ia32_stmxcsr() != saved)
        __builtin_ia32_ldmxcsr(saved);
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
