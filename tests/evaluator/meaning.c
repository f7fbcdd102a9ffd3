#include "meaning.h"

#include <math.h>

bool is_among(const char *name, const char *names) {
    for (const char *found = strstr(names, name); found; found = strstr(found + 1, name)) {
        if (found[-1] == ' ' && found[strlen(name)] == ' ')
            return true;
    }
    return false;
}

const Meaning *meaning_of(const char *op_name) {
    const Meaning *tables[] = {integer_meanings, float_meanings, complex_meanings, NULL};
    for (const Meaning **table = tables; *table; table++) {
        for (const Meaning *meaning = *table; meaning->names; meaning++) {
            if (is_among(op_name, meaning->names))
                return meaning;
        }
    }
    return NULL;
}

Flags flags_of(PlOp *op) {
    enum { LLVM_REASSOC = 64 }; // its other flags are arith's, one bit lower
    Flags flags = {.is_exact = pl_op_attr(op, "isExact") != NULL,
                   .has_rounding_mode = pl_op_attr(op, "roundingmode") != NULL};
    pl_attr_as_integer(pl_op_attr(op, "overflowFlags"), &flags.overflow);
    if (pl_attr_as_integer(pl_op_attr(op, "fastmathFlags"), &flags.fastmath))
        flags.fastmath = flags.fastmath % LLVM_REASSOC * 2 + flags.fastmath / LLVM_REASSOC;
    pl_attr_as_integer(pl_op_attr(op, "fastmath"), &flags.fastmath);
    if (!pl_attr_as_integer(pl_op_attr(op, "predicate"), &flags.predicate))
        pl_attr_as_integer(pl_op_attr(op, "pred"), &flags.predicate);
    return flags;
}

// A double that needs more bits than a float has is taken to have been rounded already.
Value round_result(Step *step, Type type, double exact) {
    Value value = float_value(type, exact);
    step->has_rounded |= !isnan(exact) && (as_double(value) != exact || (float)exact != exact);
    return value;
}

static bool breaks_fastmath(Value value, int64_t fastmath) {
    if (value.type.is_complex)
        return breaks_fastmath(real_part(value), fastmath) ||
               breaks_fastmath(imaginary_part(value), fastmath);
    if (!value.type.format || !(fastmath & (NNAN | NINF)))
        return false;
    return ((fastmath & NNAN) && isnan(as_double(value))) ||
           ((fastmath & NINF) && isinf(as_double(value)));
}

void take_step(Step *step, int operand_count) {
    int64_t fastmath = step->flags->fastmath;
    bool is_poison = false;
    for (int i = 0; i < operand_count; i++)
        is_poison |= step->in[i].is_poison || breaks_fastmath(step->in[i], fastmath);
    if (is_poison && !step->meaning->handles_poison) {
        step->out[0].is_poison = step->out[1].is_poison = true;
        return;
    }
    step->meaning->compute(step);
    Value *result = &step->out[0];
    result->is_poison |= breaks_fastmath(*result, fastmath);
    result->has_either_sign |= (fastmath & NSZ) && has_zero_part(*result);
}
