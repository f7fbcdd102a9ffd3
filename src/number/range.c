// Each operation is worked out on true integers, once for each reading of the bits, and then
// wrapped.
#include "number/range.h"

#include "number/integer.h"

// Holds a sum of two bounds. A product that does not fit is cut to a size that no range has.
__extension__ typedef __int128 Exact;
#define BEYOND_ANY_RANGE ((Exact)1 << 100)

typedef struct Interval {
    Exact min, max;
} Interval;

static const Interval nothing = {BEYOND_ANY_RANGE, -BEYOND_ANY_RANGE};

static bool is_empty(Interval a) {
    return a.min > a.max;
}

static Interval hull(Interval a, Interval b) {
    return (Interval){MIN(a.min, b.min), MAX(a.max, b.max)};
}

static Interval overlap(Interval a, Interval b) {
    Interval both = {MAX(a.min, b.min), MIN(a.max, b.max)};
    return is_empty(both) ? nothing : both;
}

static Interval as_unsigned(IntRange a) {
    return (Interval){a.unsigned_min, a.unsigned_max};
}

static Interval as_signed(IntRange a) {
    return (Interval){a.signed_min, a.signed_max};
}

// Making ranges

IntRange range_full(uint32_t width) {
    int64_t greatest = (int64_t)(low_bits_mask(width) >> 1);
    return (IntRange){width, 0, low_bits_mask(width), width > 0 ? -greatest - 1 : 0, greatest};
}

// The interval moved by a multiple of 2^width to within `all`; or `all`, if it would cross an end.
static Interval wrap_into(Interval a, Interval all) {
    Exact period = all.max - all.min + 1;
    Exact min = ((a.min - all.min) & (period - 1)) + all.min, max = min + (a.max - a.min);
    bool is_cut = a.min <= -BEYOND_ANY_RANGE || a.max >= BEYOND_ANY_RANGE;
    return is_empty(a) || is_cut || max > all.max ? all : (Interval){min, max};
}

static IntRange range_of(uint32_t width, Interval unsigned_part, Interval signed_part) {
    return (IntRange){width, (uint64_t)unsigned_part.min, (uint64_t)unsigned_part.max,
                      (int64_t)signed_part.min, (int64_t)signed_part.max};
}

static IntRange wrapped(uint32_t width, Interval a) {
    IntRange full = range_full(width);
    return range_of(width, wrap_into(a, as_unsigned(full)), wrap_into(a, as_signed(full)));
}

IntRange range_of_signed(uint32_t width, int64_t min, int64_t max) {
    return wrapped(width, (Interval){min, max});
}

IntRange range_of_unsigned(uint32_t width, uint64_t min, uint64_t max) {
    return wrapped(width, (Interval){min, max});
}

// The lattice

IntRange range_join(IntRange a, IntRange b) {
    return range_of(a.width, hull(as_unsigned(a), as_unsigned(b)),
                    hull(as_signed(a), as_signed(b)));
}

static Interval shifted(Interval a, Exact distance) {
    return is_empty(a) ? a : (Interval){a.min + distance, a.max + distance};
}

// The members fall into those whose top bit is clear, and those whose top bit is set.
IntRange range_meet(IntRange a, IntRange b) {
    Exact period = (Exact)1 << a.width;
    Interval unsigned_part = overlap(as_unsigned(a), as_unsigned(b));
    Interval signed_part = overlap(as_signed(a), as_signed(b));
    Interval low = overlap(unsigned_part, signed_part);
    Interval high = overlap(unsigned_part, shifted(signed_part, period));
    if (is_empty(low) && is_empty(high))
        return a;
    return range_of(a.width, hull(low, high), hull(low, shifted(high, -period)));
}

IntRange range_widen(IntRange a, IntRange b) {
    IntRange full = range_full(a.width), wide = range_join(a, b);
    if (wide.unsigned_min < a.unsigned_min)
        wide.unsigned_min = 0;
    if (wide.unsigned_max > a.unsigned_max)
        wide.unsigned_max = wide.unsigned_max <= (uint64_t)full.signed_max
                                ? (uint64_t)full.signed_max
                                : full.unsigned_max;
    if (wide.signed_min < a.signed_min)
        wide.signed_min = wide.signed_min >= 0 ? 0 : full.signed_min;
    if (wide.signed_max > a.signed_max)
        wide.signed_max = full.signed_max;
    return wide;
}

IntRange range_resize(IntRange a, uint32_t width, bool is_signed) {
    if (width <= a.width)
        return range_meet(wrapped(width, as_unsigned(a)), wrapped(width, as_signed(a)));
    return wrapped(width, is_signed ? as_signed(a) : as_unsigned(a));
}

// Arithmetic

typedef Exact (*Operation)(Exact a, Exact b);

// For an operation that is monotonic in each operand while the other is held.
static Interval over_corners(Operation operation, Interval a, Interval b) {
    Interval result = nothing;
    for (int corner = 0; corner < 4 && !is_empty(a) && !is_empty(b); corner++) {
        Exact value = operation(corner & 1 ? a.max : a.min, corner & 2 ? b.max : b.min);
        result = hull(result, (Interval){value, value});
    }
    return result;
}

static Exact add(Exact a, Exact b) {
    return a + b;
}

static Exact subtract(Exact a, Exact b) {
    return a - b;
}

static Exact multiply(Exact a, Exact b) {
    Exact product = 0;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? BEYOND_ANY_RANGE : -BEYOND_ANY_RANGE;
    return MAX(MIN(product, BEYOND_ANY_RANGE), -BEYOND_ANY_RANGE);
}

// From the true results for each reading of the operands.
static IntRange wrap_results(uint32_t width, Interval of_unsigned, Interval of_signed,
                             uint32_t no_wrap) {
    if (no_wrap & RANGE_NO_UNSIGNED_WRAP)
        of_unsigned = overlap(of_unsigned, as_unsigned(range_full(width)));
    if (no_wrap & RANGE_NO_SIGNED_WRAP)
        of_signed = overlap(of_signed, as_signed(range_full(width)));
    return range_meet(wrapped(width, of_unsigned), wrapped(width, of_signed));
}

static IntRange apply_wrapping(Operation operation, IntRange a, IntRange b, uint32_t no_wrap) {
    return wrap_results(a.width, over_corners(operation, as_unsigned(a), as_unsigned(b)),
                        over_corners(operation, as_signed(a), as_signed(b)), no_wrap);
}

IntRange range_add(IntRange a, IntRange b, uint32_t no_wrap) {
    return apply_wrapping(add, a, b, no_wrap);
}

IntRange range_sub(IntRange a, IntRange b, uint32_t no_wrap) {
    return apply_wrapping(subtract, a, b, no_wrap);
}

// For a constant, since a product that has been cut has lost its low bits.
static IntRange range_of_product(IntRange a, uint64_t factor) {
    return range_of_unsigned(a.width, a.unsigned_min * factor, a.unsigned_min * factor);
}

IntRange range_mul(IntRange a, IntRange b, uint32_t no_wrap) {
    if (range_is_constant(a) && range_is_constant(b))
        return range_of_product(a, b.unsigned_min);
    return apply_wrapping(multiply, a, b, no_wrap);
}

// Division

static Exact divide(Exact a, Exact b) {
    return a / b;
}

static Exact divide_down(Exact a, Exact b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Exact divide_up(Exact a, Exact b) {
    return -divide_down(-a, b);
}

static Interval positive_part(Interval a) {
    return overlap(a, (Interval){1, BEYOND_ANY_RANGE});
}

static Interval negative_part(Interval a) {
    return overlap(a, (Interval){-BEYOND_ANY_RANGE, -1});
}

static IntRange quotient_of_unsigned(Operation operation, IntRange a, IntRange b) {
    return wrapped(a.width, over_corners(operation, as_unsigned(a), positive_part(as_unsigned(b))));
}

static IntRange quotient_of_signed(Operation operation, IntRange a, IntRange b) {
    Interval quotients = hull(over_corners(operation, as_signed(a), negative_part(as_signed(b))),
                              over_corners(operation, as_signed(a), positive_part(as_signed(b))));
    return wrapped(a.width, overlap(quotients, as_signed(range_full(a.width))));
}

IntRange range_div_unsigned(IntRange a, IntRange b) {
    return quotient_of_unsigned(divide, a, b);
}

IntRange range_div_signed(IntRange a, IntRange b) {
    return quotient_of_signed(divide, a, b);
}

IntRange range_ceil_div_unsigned(IntRange a, IntRange b) {
    return quotient_of_unsigned(divide_up, a, b);
}

IntRange range_ceil_div_signed(IntRange a, IntRange b) {
    return quotient_of_signed(divide_up, a, b);
}

IntRange range_floor_div_signed(IntRange a, IntRange b) {
    return quotient_of_signed(divide_down, a, b);
}

// A remainder has the sign of the dividend, and is no further from zero. `b` is positive.
static Interval remainders(Interval a, Interval b) {
    if (is_empty(b))
        return nothing;
    if (b.min == b.max && a.min / b.min == a.max / b.min)
        return (Interval){a.min % b.min, a.max % b.min};
    return (Interval){MAX(MIN(a.min, 0), 1 - b.max), MIN(MAX(a.max, 0), b.max - 1)};
}

IntRange range_rem_unsigned(IntRange a, IntRange b) {
    return wrapped(a.width, remainders(as_unsigned(a), positive_part(as_unsigned(b))));
}

IntRange range_rem_signed(IntRange a, IntRange b) {
    Interval negated = {-(Exact)b.signed_max, -(Exact)b.signed_min};
    Interval magnitudes = hull(positive_part(as_signed(b)), positive_part(negated));
    return wrapped(a.width, remainders(as_signed(a), magnitudes));
}

// Shifts

// A count of the width or more gives poison.
static Interval powers_of_two(IntRange count) {
    Interval counts = overlap(as_unsigned(count), (Interval){0, count.width - 1});
    return is_empty(counts) ? nothing : (Interval){(Exact)1 << counts.min, (Exact)1 << counts.max};
}

IntRange range_shift_left(IntRange a, IntRange count, uint32_t no_wrap) {
    if (range_is_constant(a) && range_is_constant(count) && count.unsigned_min < a.width)
        return range_of_product(a, UINT64_C(1) << count.unsigned_min);
    return wrap_results(a.width, over_corners(multiply, as_unsigned(a), powers_of_two(count)),
                        over_corners(multiply, as_signed(a), powers_of_two(count)), no_wrap);
}

IntRange range_shift_right_unsigned(IntRange a, IntRange count) {
    return wrapped(a.width, over_corners(divide_down, as_unsigned(a), powers_of_two(count)));
}

IntRange range_shift_right_signed(IntRange a, IntRange count) {
    return wrapped(a.width, over_corners(divide_down, as_signed(a), powers_of_two(count)));
}

// Bits

// The bits from the highest one in which two members differ on down.
static uint64_t varying_bits(IntRange a) {
    uint64_t differing = a.unsigned_min ^ a.unsigned_max;
    return differing == 0 ? 0 : UINT64_MAX >> __builtin_clzll(differing);
}

static uint64_t sure_bits(IntRange a) {
    return a.unsigned_min & ~varying_bits(a);
}

static uint64_t possible_bits(IntRange a) {
    return a.unsigned_max | varying_bits(a);
}

IntRange range_and(IntRange a, IntRange b) {
    uint64_t max = MIN(a.unsigned_max, b.unsigned_max);
    return range_of_unsigned(a.width, sure_bits(a) & sure_bits(b),
                             MIN(max, possible_bits(a) & possible_bits(b)));
}

IntRange range_or(IntRange a, IntRange b) {
    uint64_t min = MAX(a.unsigned_min, b.unsigned_min);
    return range_of_unsigned(a.width, MAX(min, sure_bits(a) | sure_bits(b)),
                             possible_bits(a) | possible_bits(b));
}

IntRange range_xor(IntRange a, IntRange b) {
    uint64_t varying = varying_bits(a) | varying_bits(b);
    uint64_t known = (a.unsigned_min ^ b.unsigned_min) & ~varying;
    return range_of_unsigned(a.width, known, known | varying);
}

// Order

static Exact lesser(Exact a, Exact b) {
    return MIN(a, b);
}

static Exact greater(Exact a, Exact b) {
    return MAX(a, b);
}

IntRange range_smin(IntRange a, IntRange b) {
    return wrapped(a.width, over_corners(lesser, as_signed(a), as_signed(b)));
}

IntRange range_smax(IntRange a, IntRange b) {
    return wrapped(a.width, over_corners(greater, as_signed(a), as_signed(b)));
}

IntRange range_umin(IntRange a, IntRange b) {
    return wrapped(a.width, over_corners(lesser, as_unsigned(a), as_unsigned(b)));
}

IntRange range_umax(IntRange a, IntRange b) {
    return wrapped(a.width, over_corners(greater, as_unsigned(a), as_unsigned(b)));
}

IntRange range_is_equal(IntRange a, IntRange b) {
    bool may_be = !is_empty(overlap(as_unsigned(a), as_unsigned(b))) &&
                  !is_empty(overlap(as_signed(a), as_signed(b)));
    return range_of_unsigned(1, may_be && range_is_constant(a) && range_is_constant(b), may_be);
}

IntRange range_is_less(IntRange a, IntRange b, bool is_signed) {
    Interval left = is_signed ? as_signed(a) : as_unsigned(a);
    Interval right = is_signed ? as_signed(b) : as_unsigned(b);
    return range_of_unsigned(1, left.max < right.min, left.min < right.max);
}

IntRange range_not(IntRange a) {
    return range_sub(range_of_signed(a.width, -1, -1), a, 0);
}
