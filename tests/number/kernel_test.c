// Each kernel, in both its forms, against the function that it stands for.
#include "number/kernel.h"
#include "samples.h"

enum { COUNT = 77, LARGEST_ELEMENT = 8, MOST_LANES = 32 };

typedef Int IntFunction(Int a, Int b);
typedef bool FloatFunction(Float a, Float b, Rounding rounding, Float *result);

typedef struct Subject {
    Kernel kernel;
    IntFunction *on_ints;
    FloatFunction *on_floats;
    FloatFormat format;
    Float (*unary)(Float a);
    Float (*binary)(Float a, Float b);
} Subject;

// Returns false for a NaN.
static bool compute(const Subject *subject, Int a, Int b, Int *result) {
    if (subject->on_ints) {
        *result = subject->on_ints(a, b);
        return true;
    }
    Float x = float_from_bits(subject->format, a);
    Float y = float_from_bits(subject->format, b);
    Float real;
    if (subject->on_floats)
        subject->on_floats(x, y, ROUND_NEAREST_EVEN, &real);
    else
        real = subject->unary ? subject->unary(x) : subject->binary(x, y);
    *result = float_to_bits(real);
    return !float_is_nan(real) && !float_is_nan(x) && !float_is_nan(y);
}

static void check_once(const Subject *subject, bool is_portable) {
    size_t size = subject->kernel.element_size;
    uint32_t width = 8 * (uint32_t)size;
    uint8_t in[2][COUNT * LARGEST_ELEMENT];
    uint8_t out[COUNT * LARGEST_ELEMENT];
    for (size_t i = 0; i < 2 * (size_t)COUNT; i++) {
        Int bits = random_below(8) ? int_from_unsigned(width, random_word()) : random_int(width);
        int_store(bits, in[i % 2] + i / 2 * size);
    }
    KernelOperand a = {in[0], random_below(4) == 0};
    KernelOperand b = {in[1], random_below(4) == 0};
    size_t done =
        (is_portable ? kernel_run_portable : kernel_run)(subject->kernel, a, b, out, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        Int expected;
        if (!compute(subject, int_load(width, a.bytes + (a.is_splat ? 0 : i * size)),
                     int_load(width, b.bytes + (b.is_splat ? 0 : i * size)), &expected)) {
            assert_true(i >= done);
            return;
        }
        assert_true(i < done + MOST_LANES / size);
        assert_true(i >= done || int_equal(int_load(width, out + i * size), expected));
    }
}

static void check(Subject subject) {
    assert_int_not_equal(subject.kernel.operation, KERNEL_NONE);
    for (uint32_t i = 0; i < 100; i++)
        check_once(&subject, i % 2);
}

static void integer_kernels(UNUSED void **state) {
    IntFunction *functions[] = {int_add, int_sub, int_mul, int_and, int_or, int_xor};
    for (uint32_t i = 0; i < COUNT_OF(functions); i++) {
        for (uint32_t width = 8; width <= WORD_BITS; width *= 2)
            check((Subject){kernel_for_ints(functions[i], width), .on_ints = functions[i]});
    }
    assert_int_equal(kernel_for_ints(int_add, 24).operation, KERNEL_NONE);
}

static void float_kernels(UNUSED void **state) {
    FloatFunction *functions[] = {float_add, float_sub, float_mul, float_div};
    for (uint32_t i = 0; i < COUNT_OF(functions); i++) {
        for (FloatFormat format = FLOAT_F32; format <= FLOAT_F64; format++)
            check((Subject){kernel_for_floats(functions[i], format), NULL, functions[i], format});
    }
    assert_int_equal(kernel_for_floats(float_add, FLOAT_F16).operation, KERNEL_NONE);
}

static void exact_float_kernels(UNUSED void **state) {
    Subject subjects[] = {
        {.unary = float_neg},      {.unary = float_abs},     {.binary = float_minimum},
        {.binary = float_maximum}, {.binary = float_minnum}, {.binary = float_maxnum},
    };
    for (uint32_t i = 0; i < 2 * COUNT_OF(subjects); i++) {
        Subject subject = subjects[i / 2];
        subject.format = i % 2 ? FLOAT_F32 : FLOAT_F64;
        subject.kernel = kernel_for_exact_floats(subject.unary, subject.binary, subject.format);
        check(subject);
    }
}

static void extremes_of_zeros_keep_the_right_sign(UNUSED void **state) {
    enum { LANES = 8 };
    const float zeros[2] = {0.0F, -0.0F};
    for (uint32_t i = 0; i < 4; i++) {
        bool is_maximum = i / 2;
        Kernel kernel =
            kernel_for_exact_floats(NULL, is_maximum ? float_maximum : float_minimum, FLOAT_F32);
        uint8_t out[LANES * sizeof(float)];
        assert_int_equal(kernel_run(kernel, (KernelOperand){(const uint8_t *)&zeros[i % 2], true},
                                    (KernelOperand){(const uint8_t *)&zeros[1 - i % 2], true}, out,
                                    LANES),
                         LANES);
        assert_memory_equal(out, &zeros[!is_maximum], sizeof(float));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_kernels),
        cmocka_unit_test(float_kernels),
        cmocka_unit_test(exact_float_kernels),
        cmocka_unit_test(extremes_of_zeros_keep_the_right_sign),
    };
    return cmocka_run_group_tests(tests, set_up_arena, tear_down_arena);
}
