// Lifting a user's arithmetic, which works on plain C numbers, over every kind of constant.
#include "fold/elementwise.h"

#include "api/check.h"

typedef struct Lifting {
    const PlElementwise *arithmetic;
    PlNumber *operands, *results; // the current element of each
} Lifting;

static bool has_plain_elements(PlType *type) {
    PlType *element = type_element_or_self(type);
    return !type_is_memref(type) && type_is_number(element) && element->width <= WORD_BITS;
}

// A user's constant op may give an attribute of any type.
static bool has_plain_constants(const PlFold *fold) {
    for (uint32_t i = 0; i < fold->op->operand_count; i++) {
        PlAttr *constant = fold_constant(fold, i);
        PlType *type = op_operand_type(fold->op, i);
        if (!has_plain_elements(type) ||
            (constant && !attr_is_poison(constant) && constant->type != type))
            return false;
    }
    return true;
}

static bool has_plain_results(PlOp *op) {
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlType *type = op_result(op, i)->type, *first = op_result(op, 0)->type;
        if (!has_plain_elements(type) || type_is_shaped(type) != type_is_shaped(first) ||
            !list_equal(type->shape, first->shape))
            return false;
    }
    return op->result_count > 0;
}

static PlNumber to_plain(PlType *element, Number number) {
    if (element->kind == TYPE_FLOAT)
        return (PlNumber){.real = float_to_double(number.real)};
    return (PlNumber){element->signedness == UNSIGNED ? (int64_t)int_to_unsigned(number.integer)
                                                      : int_to_signed(number.integer)};
}

// False if the type has no value that could stand for the number.
static bool from_plain(PlType *element, PlNumber plain, Number *number) {
    if (element->kind == TYPE_FLOAT)
        return float_convert(float_from_double(FLOAT_F64, plain.real), element->format,
                             ROUND_NEAREST_EVEN, &number->real) != FLOAT_NO_VALUE;
    number->integer = int_from_signed(element->width, plain.integer);
    return true;
}

static bool compute_one(const void *data, PlOp *op, const Number *in, Number *out) {
    const Lifting *lifting = data;
    for (uint32_t i = 0; i < op->operand_count; i++)
        lifting->operands[i] = to_plain(type_element_or_self(op_operand_type(op, i)), in[i]);
    bool has_value = lifting->arithmetic->compute(op, lifting->operands, lifting->results,
                                                  lifting->arithmetic->user_data);
    unwind_if_exhausted();
    for (uint32_t i = 0; has_value && i < op->result_count; i++)
        has_value =
            from_plain(type_element_or_self(op_result(op, i)->type), lifting->results[i], &out[i]);
    return has_value;
}

void pl_fold_elementwise(PlFold *fold, PlOp *op, void *elementwise) {
    ENTER_HOOK_OR(fold, );
    const PlElementwise *arithmetic = elementwise;
    if (!require(arithmetic && arithmetic->compute, "a PlElementwise with a 'compute' function") ||
        !require(op == fold->op, "the op that is being folded") || !has_plain_constants(fold) ||
        !has_plain_results(op))
        return;
    Lifting lifting = {arithmetic, SCRATCH(PlNumber, op->operand_count),
                       SCRATCH(PlNumber, op->result_count)};
    Evaluator evaluator = {
        .closure = compute_one, .data = &lifting, .keeps_poison = arithmetic->keeps_poison};
    fold_elementwise(fold, op, &evaluator);
}
