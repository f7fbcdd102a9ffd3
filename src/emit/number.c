// Numbers in LLVM IR. A float is written as its bits, which is exact.
#include "emit/emitter.h"
#include "number/native.h"

// LLVM writes an f32 as the f64 of the same value. The processor's conversion would make a
// signaling NaN quiet.
static uint64_t widened_bits(Float number) {
    enum { F32_FRACTION_BITS = 23, F64_FRACTION_BITS = 52 };
    if (!float_is_nan(number))
        return float_of_f64(float_as_f32(number)).low;
    uint64_t fraction = number.low & low_bits_mask(F32_FRACTION_BITS);
    return float_infinity(FLOAT_F64, float_is_negative(number)).low |
           fraction << (F64_FRACTION_BITS - F32_FRACTION_BITS);
}

static void emit_float(Buffer *out, Float number) {
    switch (number.format) {
    case FLOAT_F16:
    case FLOAT_BF16:
        buffer_format(out, "0x%c%04" PRIX64, number.format == FLOAT_F16 ? 'H' : 'R', number.low);
        break;
    case FLOAT_F80:
        buffer_format(out, "0xK%04" PRIX64 "%016" PRIX64, number.high, number.low);
        break;
    case FLOAT_F128:
        buffer_format(out, "0xL%016" PRIX64 "%016" PRIX64, number.low, number.high);
        break;
    default:
        buffer_format(out, "0x%016" PRIX64,
                      number.format == FLOAT_F32 ? widened_bits(number) : number.low);
    }
}

static void emit_integer(Buffer *out, Int number) {
    if (number.width == 1)
        buffer_add(out, int_is_zero(number) ? "false" : "true");
    else
        int_print_signed(out, number);
}

void emit_number(Emitter *emitter, Number number, PlType *given, PlType *type) {
    if (given->kind != TYPE_FLOAT) {
        bool is_signed = given->signedness != UNSIGNED && given->width > 1;
        emit_integer(&emitter->out, int_resize(number.integer, type->width, is_signed));
    } else if (type->kind == TYPE_INTEGER) {
        emit_integer(&emitter->out, float_to_bits(number.real));
    } else {
        emit_float(&emitter->out, number.real);
    }
}
