// The complex ops on which all lowerings agree to the bit.
#include "dialect/complex/ops.h"
#include "transform/evaluate/methods.h"

typedef struct Complex {
    Float real, imaginary;
} Complex;

static bool read_complex(PlRun *run, uint32_t operand, Complex *number) {
    const Datum *datum = &run->operands[operand];
    bool is_pair = datum->kind == DATUM_CONSTANT && attr_is(datum->constant, ATTR_ARRAY) &&
                   datum->constant->elements.count == 2;
    return (is_pair && attr_as_float(datum->constant->elements.items[REAL_PART], &number->real) &&
            attr_as_float(datum->constant->elements.items[IMAGINARY_PART], &number->imaginary)) ||
           run_refuse(run, datum);
}

static bool give_complex(PlRun *run, Complex number) {
    PlAttr *pair = attr_array(ATTRS(attr_float(number.real), attr_float(number.imaginary)));
    return run_give(run, 0, (Datum){DATUM_CONSTANT, .constant = pair, .maker = run->op->info});
}

EVALUATION(join_parts) {
    Number parts[2];
    for (uint32_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        if (!datum_as_number(&run->operands[i], &parts[i]))
            return run_refuse(run, &run->operands[i]);
    }
    return give_complex(run, (Complex){parts[REAL_PART].real, parts[IMAGINARY_PART].real});
}

EVALUATION(change_signs) {
    Complex z = {0};
    return read_complex(run, 0, &z) &&
           give_complex(run, (Complex){op_is(op, &complex_neg) ? float_neg(z.real) : z.real,
                                       float_neg(z.imaginary)});
}

typedef bool (*FloatOp)(Float a, Float b, Rounding rounding, Float *result);

static bool partwise(FloatOp combine, Complex a, Complex b, Complex *result) {
    return combine(a.real, b.real, ROUND_NEAREST_EVEN, &result->real) &&
           combine(a.imaginary, b.imaginary, ROUND_NEAREST_EVEN, &result->imaginary);
}

static bool multiply(Complex a, Complex b, Complex *product) {
    Complex straight, crossed;
    return partwise(float_mul, a, b, &straight) &&
           partwise(float_mul, a, (Complex){b.imaginary, b.real}, &crossed) &&
           float_sub(straight.real, straight.imaginary, ROUND_NEAREST_EVEN, &product->real) &&
           float_add(crossed.imaginary, crossed.real, ROUND_NEAREST_EVEN, &product->imaginary);
}

EVALUATION(combine_numbers) {
    Complex a = {0}, b = {0}, result;
    if (!read_complex(run, LHS, &a) || !read_complex(run, RHS, &b))
        return false;
    bool is_defined =
        op_is(op, &complex_mul)
            ? multiply(a, b, &result)
            : partwise(op_is(op, &complex_add) ? float_add : float_sub, a, b, &result);
    return is_defined ? give_complex(run, result) : run_fail(run, NO_RESULT);
}

EVALUATION(compare_numbers) {
    Complex a = {0}, b = {0};
    if (!read_complex(run, LHS, &a) || !read_complex(run, RHS, &b))
        return false;
    bool are_equal = float_compare(a.real, b.real) == FLOAT_EQUAL &&
                     float_compare(a.imaginary, b.imaginary) == FLOAT_EQUAL;
    return run_give(run, 0, datum_of_int64(op_type(op), are_equal == op_is(op, &complex_eq)));
}

const Attachment complex_evaluations[] = {
    {&complex_create, &join_parts},
    {&complex_neg, &change_signs},
    {&complex_conj, &change_signs},
    {&complex_add, &combine_numbers},
    {&complex_sub, &combine_numbers},
    {&complex_mul, &combine_numbers},
    {&complex_eq, &compare_numbers},
    {&complex_neq, &compare_numbers},
    {0},
};
