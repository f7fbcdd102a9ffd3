// Vectorized kernels. The loop is written once, with the compiler's vector types, and is compiled
// for each operation and type, with and without AVX2 on x86-64, and with NEON on Arm.
#include "number/kernel.h"

#include <limits.h>

// GCC compares a vector that is wider than the registers one lane at a time.
#ifdef __x86_64__
enum { VECTOR_SIZE = 32 };
#else
enum { VECTOR_SIZE = 16 };
#endif

#define LANES(Element) Element __attribute__((vector_size(VECTOR_SIZE)))

typedef union Vector {
    LANES(uint8_t) i8;
    LANES(uint16_t) i16;
    LANES(uint32_t) i32;
    LANES(uint64_t) i64;
    LANES(float) f32;
    LANES(double) f64;
} Vector;

// With memcpy, GCC loads a vector in two halves, through the stack.
typedef LANES(uint64_t) __attribute__((aligned(1), may_alias)) StoredVector;

static const struct {
    Int (*on_ints)(Int a, Int b);
    bool (*on_floats)(Float a, Float b, Rounding rounding, Float *result);
} functions[] = {
    [KERNEL_ADD] = {int_add, float_add}, [KERNEL_SUB] = {int_sub, float_sub},
    [KERNEL_MUL] = {int_mul, float_mul}, [KERNEL_DIV] = {NULL, float_div},
    [KERNEL_AND] = {int_and, NULL},      [KERNEL_OR] = {int_or, NULL},
    [KERNEL_XOR] = {int_xor, NULL},
};

Kernel kernel_for_ints(Int (*function)(Int a, Int b), uint32_t width) {
    bool fills_a_lane = width >= CHAR_BIT && width <= WORD_BITS && (width & (width - 1)) == 0;
    for (KernelOperation i = KERNEL_ADD; fills_a_lane && i < COUNT_OF(functions); i++) {
        if (functions[i].on_ints == function)
            return (Kernel){i, false, width / CHAR_BIT};
    }
    return (Kernel){KERNEL_NONE};
}

Kernel kernel_for_floats(bool (*function)(Float a, Float b, Rounding rounding, Float *result),
                         FloatFormat format) {
    bool is_native = format == FLOAT_F32 || format == FLOAT_F64;
    for (KernelOperation i = KERNEL_ADD; is_native && i < COUNT_OF(functions); i++) {
        if (functions[i].on_floats == function)
            return (Kernel){i, true, float_format_width(format) / CHAR_BIT};
    }
    return (Kernel){KERNEL_NONE};
}

// With no NaN among the operands, minnum is minimum and maxnum is maximum.
static const struct {
    Float (*unary)(Float a);
    Float (*binary)(Float a, Float b);
    KernelOperation operation;
} exact_functions[] = {
    {float_neg, NULL, KERNEL_NEGATE},      {float_abs, NULL, KERNEL_ABSOLUTE},
    {NULL, float_minimum, KERNEL_MINIMUM}, {NULL, float_minnum, KERNEL_MINIMUM},
    {NULL, float_maximum, KERNEL_MAXIMUM}, {NULL, float_maxnum, KERNEL_MAXIMUM},
};

Kernel kernel_for_exact_floats(Float (*unary)(Float a), Float (*binary)(Float a, Float b),
                               FloatFormat format) {
    bool is_native = format == FLOAT_F32 || format == FLOAT_F64;
    for (size_t i = 0; is_native && i < COUNT_OF(exact_functions); i++) {
        if (exact_functions[i].unary == unary && exact_functions[i].binary == binary)
            return (Kernel){exact_functions[i].operation, true,
                            float_format_width(format) / CHAR_BIT};
    }
    return (Kernel){KERNEL_NONE};
}

// Where the loop finds its vectors. A splat is one vector that it never steps past.
typedef struct Job {
    const uint8_t *a, *b;
    size_t a_step, b_step;
    uint8_t *out;
    size_t size; // in bytes, of whole vectors
} Job;

// All the bits of each lane in which the comparison holds.
#define WHERE(comparison) ((LANES(uint64_t))(comparison))
#define NAN_LANES(vector, lanes) WHERE((vector).lanes != (vector).lanes)

// When a loop must stop, given `a`, `b` and `result`.
#define NEVER(lanes) false
#define AT_NAN_RESULT(lanes) has_set_lane(&(Vector){.i64 = NAN_LANES(result, lanes)})
#define AT_NAN_OPERAND(lanes) \
    has_set_lane(&(Vector){.i64 = NAN_LANES(a, lanes) | NAN_LANES(b, lanes)})

// What a loop computes from `a` and `b`. Equal floats differ only in the sign of a zero.
#define INFIX(lanes, infix) .lanes = a.lanes infix b.lanes
#define SIGN_BITS(lanes) ((LANES(uint64_t))(-(Vector){{0}}.lanes))
#define WITH_SIGN(lanes, infix) .i64 = a.i64 infix SIGN_BITS(lanes)
#define LESSER(lanes, unused) \
    .i64 = (a.i64 & WHERE(a.lanes <= b.lanes)) | (b.i64 & WHERE(b.lanes <= a.lanes))
#define GREATER(lanes, unused) \
    .i64 = (a.i64 | WHERE(a.lanes < b.lanes)) & (b.i64 | WHERE(b.lanes < a.lanes))

// The first two words and the last two are all of a vector of either size.
static ALWAYS_INLINE bool has_set_lane(const Vector *mask) {
    enum { LAST = VECTOR_SIZE / sizeof(uint64_t) - 1 };
    return (mask->i64[0] | mask->i64[1] | mask->i64[LAST - 1] | mask->i64[LAST]) != 0;
}

// Defines `size_t name(Job job)`, which returns how many bytes it wrote.
#define DEFINE_LOOP(name, lanes, RESULT, infix, MUST_STOP)    \
    static ALWAYS_INLINE size_t name(Job job) {               \
        size_t done = 0;                                      \
        for (; done < job.size; done += VECTOR_SIZE) {        \
            Vector a = {.i64 = *(const StoredVector *)job.a}; \
            Vector b = {.i64 = *(const StoredVector *)job.b}; \
            Vector result = {RESULT(lanes, infix)};           \
            if (MUST_STOP(lanes))                             \
                break;                                        \
            *(StoredVector *)(job.out + done) = result.i64;   \
            job.a += job.a_step;                              \
            job.b += job.b_step;                              \
        }                                                     \
        return done;                                          \
    }

// Defines `size_t name(Job job, uint32_t element_size)`.
#define DEFINE_INT_LOOPS(name, infix)                                                \
    DEFINE_LOOP(name##_8, i8, INFIX, infix, NEVER)                                   \
    DEFINE_LOOP(name##_16, i16, INFIX, infix, NEVER)                                 \
    DEFINE_LOOP(name##_32, i32, INFIX, infix, NEVER)                                 \
    DEFINE_LOOP(name##_64, i64, INFIX, infix, NEVER)                                 \
    static ALWAYS_INLINE size_t name(Job job, uint32_t element_size) {               \
        if (element_size <= sizeof(uint16_t))                                        \
            return element_size == sizeof(uint8_t) ? name##_8(job) : name##_16(job); \
        return element_size == sizeof(uint32_t) ? name##_32(job) : name##_64(job);   \
    }

#define DEFINE_FLOAT_LOOPS(name, RESULT, infix, MUST_STOP)                      \
    DEFINE_LOOP(name##_32, f32, RESULT, infix, MUST_STOP)                       \
    DEFINE_LOOP(name##_64, f64, RESULT, infix, MUST_STOP)                       \
    static ALWAYS_INLINE size_t name(Job job, uint32_t element_size) {          \
        return element_size == sizeof(float) ? name##_32(job) : name##_64(job); \
    }

DEFINE_INT_LOOPS(add_ints, +)
DEFINE_INT_LOOPS(subtract_ints, -)
DEFINE_INT_LOOPS(multiply_ints, *)
DEFINE_FLOAT_LOOPS(add_floats, INFIX, +, AT_NAN_RESULT)
DEFINE_FLOAT_LOOPS(subtract_floats, INFIX, -, AT_NAN_RESULT)
DEFINE_FLOAT_LOOPS(multiply_floats, INFIX, *, AT_NAN_RESULT)
DEFINE_FLOAT_LOOPS(divide_floats, INFIX, /, AT_NAN_RESULT)
DEFINE_FLOAT_LOOPS(negate_floats, WITH_SIGN, ^, AT_NAN_OPERAND)
DEFINE_FLOAT_LOOPS(clear_signs, WITH_SIGN, &~, AT_NAN_OPERAND)
DEFINE_FLOAT_LOOPS(lesser_floats, LESSER, , AT_NAN_OPERAND)
DEFINE_FLOAT_LOOPS(greater_floats, GREATER, , AT_NAN_OPERAND)
DEFINE_LOOP(and_bits, i64, INFIX, &, NEVER)
DEFINE_LOOP(or_bits, i64, INFIX, |, NEVER)
DEFINE_LOOP(xor_bits, i64, INFIX, ^, NEVER)

static ALWAYS_INLINE size_t run_loop(Kernel kernel, Job job) {
    uint32_t size = kernel.element_size;
    switch (kernel.operation) {
    case KERNEL_ADD:
        return kernel.is_float ? add_floats(job, size) : add_ints(job, size);
    case KERNEL_SUB:
        return kernel.is_float ? subtract_floats(job, size) : subtract_ints(job, size);
    case KERNEL_MUL:
        return kernel.is_float ? multiply_floats(job, size) : multiply_ints(job, size);
    case KERNEL_DIV:
        return divide_floats(job, size);
    case KERNEL_AND:
        return and_bits(job);
    case KERNEL_OR:
        return or_bits(job);
    case KERNEL_XOR:
        return xor_bits(job);
    case KERNEL_NEGATE:
        return negate_floats(job, size);
    case KERNEL_ABSOLUTE:
        return clear_signs(job, size);
    case KERNEL_MINIMUM:
        return lesser_floats(job, size);
    case KERNEL_MAXIMUM:
        return greater_floats(job, size);
    case KERNEL_NONE:
        break;
    }
    UNREACHABLE();
}

static const uint8_t *first_vector(KernelOperand operand, uint32_t element_size, uint8_t *room) {
    if (!operand.is_splat)
        return operand.bytes;
    for (uint32_t i = 0; i < VECTOR_SIZE; i += element_size)
        memcpy(room + i, operand.bytes, element_size);
    return room;
}

static ALWAYS_INLINE size_t run(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out,
                                size_t count) {
    uint8_t splats[2][VECTOR_SIZE];
    Job job = {
        .a = first_vector(a, kernel.element_size, splats[0]),
        .b = first_vector(b, kernel.element_size, splats[1]),
        .a_step = a.is_splat ? 0 : VECTOR_SIZE,
        .b_step = b.is_splat ? 0 : VECTOR_SIZE,
        .out = out,
        .size = count * kernel.element_size / VECTOR_SIZE * VECTOR_SIZE,
    };
    return run_loop(kernel, job) / kernel.element_size;
}

size_t kernel_run_portable(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out,
                           size_t count) {
    return run(kernel, a, b, out, count);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static size_t
run_with_avx2(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out, size_t count) {
    return run(kernel, a, b, out, count);
}
#endif

size_t kernel_run(Kernel kernel, KernelOperand a, KernelOperand b, uint8_t *out, size_t count) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return run_with_avx2(kernel, a, b, out, count);
#endif
    return kernel_run_portable(kernel, a, b, out, count);
}
