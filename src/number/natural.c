// Natural numbers on the stack.
#include "number/natural.h"

// The powers of five that fit a word.
static const uint64_t powers_of_five[] = {1,
                                          5,
                                          25,
                                          125,
                                          625,
                                          3125,
                                          15625,
                                          78125,
                                          390625,
                                          1953125,
                                          9765625,
                                          48828125,
                                          244140625,
                                          1220703125,
                                          6103515625,
                                          30517578125,
                                          152587890625,
                                          762939453125,
                                          3814697265625,
                                          19073486328125,
                                          95367431640625,
                                          476837158203125,
                                          2384185791015625,
                                          11920928955078125,
                                          59604644775390625,
                                          298023223876953125,
                                          1490116119384765625,
                                          7450580596923828125};

enum { MOST_FIVES = COUNT_OF(powers_of_five) - 1 };

static void trim(Natural *number) {
    while (number->count > 0 && number->words[number->count - 1] == 0)
        number->count--;
}

void natural_set(Natural *number, DoubleWord value) {
    number->words[0] = (uint64_t)value;
    number->words[1] = high_word(value);
    number->count = 2;
    trim(number);
}

static uint64_t word_at(const Natural *number, uint32_t index) {
    return index < number->count ? number->words[index] : 0;
}

DoubleWord natural_get(const Natural *number) {
    assert(number->count <= 2);
    return double_word(word_at(number, 1), word_at(number, 0));
}

uint32_t natural_bit_length(const Natural *number) {
    if (number->count == 0)
        return 0;
    return (number->count - 1) * WORD_BITS + word_bit_length(number->words[number->count - 1]);
}

void natural_multiply_add(Natural *number, uint64_t factor, uint64_t addend) {
    uint64_t carry = addend;
    for (uint32_t i = 0; i < number->count; i++) {
        DoubleWord product = (DoubleWord)number->words[i] * factor + carry;
        number->words[i] = (uint64_t)product;
        carry = high_word(product);
    }
    if (carry != 0) {
        assert(number->count < NATURAL_CAPACITY);
        number->words[number->count++] = carry;
    }
}

static bool divide(Natural *number, uint64_t divisor) {
    uint64_t rest = 0;
    for (uint32_t i = number->count; i-- > 0;) {
        uint64_t word = number->words[i];
        number->words[i] = (uint64_t)(double_word(rest, word) / divisor);
        rest = word - number->words[i] * divisor;
    }
    trim(number);
    return rest == 0;
}

static void shift_left(Natural *number, uint32_t count) {
    natural_multiply_add(number, UINT64_C(1) << (count % WORD_BITS), 0);
    uint32_t added = count / WORD_BITS;
    assert(number->count + added <= NATURAL_CAPACITY);
    if (added == 0 || number->count == 0)
        return;
    number->count += added;
    for (uint32_t i = number->count; i-- > 0;)
        number->words[i] = i >= added ? number->words[i - added] : 0;
}

static bool shift_right(Natural *number, uint32_t count) {
    uint32_t removed = MIN(count / WORD_BITS, number->count);
    uint64_t dropped = word_at(number, removed) & low_bits_mask(count % WORD_BITS);
    for (uint32_t i = 0; i < removed; i++)
        dropped |= number->words[i];
    for (uint32_t i = removed; i < number->count; i++) {
        DoubleWord pair = double_word(word_at(number, i + 1), number->words[i]);
        number->words[i - removed] = (uint64_t)(pair >> (count % WORD_BITS));
    }
    number->count -= removed;
    trim(number);
    return dropped == 0;
}

// Dividing in steps, each rounded down, gives the same as dividing once.
bool natural_scale(Natural *number, int32_t twos, int32_t fives) {
    for (int32_t left = fives; left > 0; left -= MOST_FIVES)
        natural_multiply_add(number, powers_of_five[MIN(left, MOST_FIVES)], 0);
    bool is_exact = true;
    if (twos > 0)
        shift_left(number, (uint32_t)twos);
    else if (twos < 0)
        is_exact = shift_right(number, (uint32_t)-twos);
    for (int32_t left = -fives; left > 0; left -= MOST_FIVES)
        is_exact &= divide(number, powers_of_five[MIN(left, MOST_FIVES)]);
    return is_exact;
}
