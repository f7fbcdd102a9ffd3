// The meanings of the integer ops.
#include "meaning.h"

typedef unsigned __int128 UnsignedExact;

static Exact operand(const Step *step, int index) {
    return step->meaning->is_signed ? as_signed(step->in[index]) : step->in[index].bits;
}

static void give(Step *step, Exact number) {
    step->out[0] = integer_value(step->out[0].type, number);
}

// Takes the exact results for signed and for unsigned operands.
static void give_unless_overflow(Step *step, Exact if_signed, Exact if_unsigned) {
    give(step, if_signed);
    Type type = step->out[0].type;
    step->out[0].is_poison = ((step->flags->overflow & NSW) && !fits_signed(type, if_signed)) ||
                             ((step->flags->overflow & NUW) && !fits_unsigned(type, if_unsigned));
}

// A product of two large unsigned numbers comes out negative, so it still fits no unsigned type.
static Exact apply(int symbol, Exact a, Exact b) {
    switch (symbol) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return (Exact)((UnsignedExact)a * (UnsignedExact)b);
    case '&':
        return a & b;
    case '|':
        return a | b;
    case '^':
        return a ^ b;
    case '<':
        return a < b ? a : b;
    default:
        return a > b ? a : b;
    }
}

static void arithmetic(Step *step) {
    int symbol = step->meaning->variant;
    give_unless_overflow(step, apply(symbol, as_signed(step->in[0]), as_signed(step->in[1])),
                         apply(symbol, step->in[0].bits, step->in[1].bits));
}

static void plain(Step *step) {
    give(step, apply(step->meaning->variant, operand(step, 0), operand(step, 1)));
}

static void extended(Step *step) {
    Exact whole = apply(step->meaning->variant, operand(step, 0), operand(step, 1));
    give(step, whole);
    step->out[1] = integer_value(step->out[1].type, whole >> step->out[0].type.width);
}

enum { LEFT, RIGHT };

static void shift(Step *step) {
    if (step->in[1].bits >= (uint64_t)step->out[0].type.width) {
        step->out[0].is_poison = true;
        return;
    }
    Exact factor = (Exact)1 << step->in[1].bits;
    if (step->meaning->variant == LEFT) {
        give_unless_overflow(step, as_signed(step->in[0]) * factor, step->in[0].bits * factor);
        return;
    }
    give(step, operand(step, 0) >> step->in[1].bits);
    step->out[0].is_poison = step->flags->is_exact && operand(step, 0) % factor != 0;
}

enum { TOWARD_ZERO, UP, DOWN, REMAINDER };

static void divide(Step *step) {
    Exact a = operand(step, 0);
    Exact b = operand(step, 1);
    int variant = step->meaning->variant;
    step->is_undefined = step->in[1].is_poison || b == 0;
    step->out[0].is_poison = step->in[0].is_poison;
    if (step->is_undefined || step->in[0].is_poison)
        return;
    bool is_inexact = a % b != 0;
    bool is_positive = (a < 0) == (b < 0);
    if (variant == REMAINDER) {
        give(step, a % b);
        return;
    }
    step->is_undefined = step->meaning->is_signed && !fits_signed(step->out[0].type, a / b);
    give(step, a / b + (is_inexact && is_positive && variant == UP) -
                   (is_inexact && !is_positive && variant == DOWN));
    step->out[0].is_poison = is_inexact && step->flags->is_exact;
}

static void power(Step *step) {
    Exact base = operand(step, 0);
    Exact exponent = operand(step, 1);
    step->is_undefined = base == 0 && exponent < 0;
    uint64_t result = exponent >= 0 || base == 1 || base == -1;
    uint64_t square = (uint64_t)base;
    for (Exact rest = exponent < 0 ? -exponent : exponent; rest > 0; rest /= 2) {
        result *= rest % 2 ? square : 1;
        square *= square;
    }
    give(step, result);
}

static void absolute(Step *step) {
    give(step, operand(step, 0) < 0 ? -operand(step, 0) : operand(step, 0));
}

enum { ONES, LEADING_ZEROS, TRAILING_ZEROS };

static void count_bits(Step *step) {
    int width = step->out[0].type.width;
    int variant = step->meaning->variant;
    int count = 0;
    for (int i = 0; i < width; i++) {
        bool is_set = step->in[0].bits >> (variant == LEADING_ZEROS ? width - 1 - i : i) & 1;
        if (is_set && variant != ONES)
            break;
        count += is_set == (variant == ONES);
    }
    give(step, count);
}

static void compare(Step *step) {
    enum { EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE };
    Exact by_sign = as_signed(step->in[0]) - as_signed(step->in[1]);
    Exact by_bits = (Exact)step->in[0].bits - step->in[1].bits;
    const bool holds[] = {
        [EQ] = by_bits == 0, [NE] = by_bits != 0,  [SLT] = by_sign < 0, [SLE] = by_sign <= 0,
        [SGT] = by_sign > 0, [SGE] = by_sign >= 0, [ULT] = by_bits < 0, [ULE] = by_bits <= 0,
        [UGT] = by_bits > 0, [UGE] = by_bits >= 0,
    };
    give(step, holds[step->flags->predicate]);
}

static void choose(Step *step) {
    step->out[0] = step->in[step->in[0].bits ? 1 : 2];
    step->out[0].is_poison |= step->in[0].is_poison;
}

static void resize(Step *step) {
    give(step, operand(step, 0));
}

static void narrow(Step *step) {
    give_unless_overflow(step, as_signed(step->in[0]), step->in[0].bits);
}

const Meaning integer_meanings[] = {
    {" arith.addi index.add llvm.add ", arithmetic, '+'},
    {" arith.subi index.sub llvm.sub ", arithmetic, '-'},
    {" arith.muli index.mul llvm.mul ", arithmetic, '*'},
    {" arith.andi index.and llvm.and ", plain, '&'},
    {" arith.ori index.or llvm.or ", plain, '|'},
    {" arith.xori index.xor llvm.xor ", plain, '^'},
    {" arith.minui index.minu ", plain, '<'},
    {" arith.maxui index.maxu ", plain, '>'},
    {" arith.minsi index.mins ", plain, '<', .is_signed = true},
    {" arith.maxsi index.maxs ", plain, '>', .is_signed = true},
    {" arith.addui_extended ", extended, '+'},
    {" arith.mului_extended ", extended, '*'},
    {" arith.mulsi_extended ", extended, '*', .is_signed = true},
    {" arith.shli index.shl llvm.shl ", shift, LEFT},
    {" arith.shrui index.shru llvm.lshr ", shift, RIGHT},
    {" arith.shrsi index.shrs llvm.ashr ", shift, RIGHT, .is_signed = true},
    {" arith.divui index.divu llvm.udiv ", divide, TOWARD_ZERO, .handles_poison = true},
    {" arith.ceildivui index.ceildivu ", divide, UP, .handles_poison = true},
    {" arith.remui index.remu llvm.urem ", divide, REMAINDER, .handles_poison = true},
    {" arith.divsi index.divs llvm.sdiv ", divide, TOWARD_ZERO, .is_signed = true,
     .handles_poison = true},
    {" arith.ceildivsi index.ceildivs ", divide, UP, .is_signed = true, .handles_poison = true},
    {" arith.floordivsi index.floordivs ", divide, DOWN, .is_signed = true, .handles_poison = true},
    {" arith.remsi index.rems llvm.srem ", divide, REMAINDER, .is_signed = true,
     .handles_poison = true},
    {" math.ipowi ", power, .is_signed = true},
    {" math.absi ", absolute, .is_signed = true},
    {" math.ctpop ", count_bits, ONES},
    {" math.ctlz ", count_bits, LEADING_ZEROS},
    {" math.cttz ", count_bits, TRAILING_ZEROS},
    {" arith.cmpi index.cmp llvm.icmp ", compare},
    {" arith.select llvm.select ", choose, .handles_poison = true},
    {" arith.extui arith.index_castui arith.bitcast index.castu llvm.zext tensor.bitcast ", resize},
    {" arith.extsi arith.index_cast index.casts llvm.sext ", resize, .is_signed = true},
    {" arith.trunci llvm.trunc ", narrow},
    {0},
};
