// Lifts an op's arithmetic for one element over every kind of constant.
#include "fold/elementwise.h"

// One fold of an op whose operands are all constant.
typedef struct Evaluation {
    const Evaluator *evaluator;
    PlFold *fold;
    PlOp *op;
    Number *in;  // the current element of each operand
    Number *out; // and of each result
} Evaluation;

// The elements of a result, while they are computed.
typedef struct Output {
    PlType *element;
    size_t element_size;
    uint8_t *bytes;
} Output;

bool evaluator_apply(const Evaluator *evaluator, PlOp *op, const Number *in, Number *out) {
    if (evaluator->int_binary)
        out->integer = evaluator->int_binary(in[0].integer, in[1].integer);
    else if (evaluator->int_unary)
        out->integer = evaluator->int_unary(in[0].integer);
    else if (evaluator->float_binary)
        out->real = evaluator->float_binary(in[0].real, in[1].real);
    else if (evaluator->float_unary)
        out->real = evaluator->float_unary(in[0].real);
    else if (evaluator->int_partial)
        return evaluator->int_partial(in[0].integer, in[1].integer, &out->integer);
    else if (evaluator->float_rounded)
        return evaluator->float_rounded(in[0].real, in[1].real, ROUND_NEAREST_EVEN, &out->real);
    else if (evaluator->closure)
        return evaluator->closure(evaluator->data, op, in, out);
    else
        return evaluator->general(op, in, out);
    return true;
}

static bool evaluate(const Evaluation *evaluation) {
    return evaluator_apply(evaluation->evaluator, evaluation->op, evaluation->in, evaluation->out);
}

// Scalars and splats: one element stands for all, however many there are.

static bool read_uniform(PlAttr *constant, Number *number) {
    return attr_as_int(constant, &number->integer) || attr_as_float(constant, &number->real);
}

static bool is_uniform(const Evaluation *evaluation) {
    for (uint32_t i = 0; i < evaluation->op->operand_count; i++) {
        if (!read_uniform(fold_constant(evaluation->fold, i), &evaluation->in[i]))
            return false;
    }
    return true;
}

static void fold_uniform(const Evaluation *evaluation) {
    if (!evaluate(evaluation))
        return;
    for (uint32_t i = 0; i < evaluation->op->result_count; i++) {
        PlType *type = op_result(evaluation->op, i)->type;
        PlAttr *constant = type_element_or_self(type)->kind == TYPE_FLOAT
                               ? constant_of_float(type, evaluation->out[i].real)
                               : constant_of_int(type, evaluation->out[i].integer);
        fold_set_result(evaluation->fold, i, mixed_attr(constant));
    }
}

// Constants with elements that differ.

static bool compute_element(const Evaluation *evaluation, const Dense *inputs,
                            const Output *outputs, int64_t index) {
    for (uint32_t i = 0; i < evaluation->op->operand_count; i++) {
        if (inputs[i].stride == 0)
            continue;
        if (inputs[i].element->kind == TYPE_FLOAT)
            evaluation->in[i].real = dense_float(&inputs[i], index);
        else
            evaluation->in[i].integer = dense_int(&inputs[i], index);
    }
    if (!evaluate(evaluation))
        return false;
    for (uint32_t i = 0; i < evaluation->op->result_count; i++) {
        Number number = evaluation->out[i];
        Int bits =
            outputs[i].element->kind == TYPE_FLOAT ? float_to_bits(number.real) : number.integer;
        assert(bits.width == outputs[i].element->width);
        int_store(bits, outputs[i].bytes + (size_t)index * outputs[i].element_size);
    }
    return true;
}

Kernel evaluator_kernel(const Evaluator *evaluator, PlType *element) {
    if (evaluator->int_binary)
        return kernel_for_ints(evaluator->int_binary, element->width);
    if (evaluator->float_rounded)
        return kernel_for_floats(evaluator->float_rounded, element->format);
    if (evaluator->float_binary || evaluator->float_unary)
        return kernel_for_exact_floats(evaluator->float_unary, evaluator->float_binary,
                                       element->format);
    return (Kernel){KERNEL_NONE};
}

static KernelOperand kernel_operand(const Dense *input, int64_t index) {
    return (KernelOperand){dense_at(input, index), input->stride == 0};
}

// Wherever the kernel stops, a few elements are computed one by one before it goes on.
static bool compute_elements(const Evaluation *evaluation, const Dense *inputs,
                             const Output *outputs, int64_t count) {
    enum { ELEMENTS_BETWEEN_KERNELS = 32 };
    Kernel kernel = evaluator_kernel(evaluation->evaluator, outputs->element);
    const Dense *last = &inputs[evaluation->op->operand_count - 1];
    for (int64_t index = 0; index < count;) {
        if (kernel.operation != KERNEL_NONE)
            index += (int64_t)kernel_run(
                kernel, kernel_operand(&inputs[0], index), kernel_operand(last, index),
                outputs->bytes + (size_t)index * outputs->element_size, (size_t)(count - index));
        for (int64_t end = MIN(index + ELEMENTS_BETWEEN_KERNELS, count); index < end; index++) {
            ScratchMark mark = scratch_mark();
            bool has_value = compute_element(evaluation, inputs, outputs, index);
            scratch_release(mark);
            if (!has_value)
                return false;
        }
    }
    return true;
}

// An operand with one value for all its elements gets a stride of 0, and is read once.
static bool read_inputs(const Evaluation *evaluation, Dense *inputs, int64_t count) {
    for (uint32_t i = 0; i < evaluation->op->operand_count; i++) {
        PlAttr *constant = fold_constant(evaluation->fold, i);
        bool has_one_value = read_uniform(constant, &evaluation->in[i]);
        if (has_one_value && !type_is_shaped(constant->type))
            continue;
        if (!dense_read(constant, &inputs[i]) || inputs[i].count != count ||
            !type_is_number(inputs[i].element))
            return false;
    }
    return true;
}

static void fold_dense(const Evaluation *evaluation) {
    PlOp *op = evaluation->op;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!dense_can_build(op_result(op, i)->type))
            return;
    }
    int64_t count = type_element_count(op_type(op));
    Dense *inputs = SCRATCH(Dense, op->operand_count);
    if (!read_inputs(evaluation, inputs, count))
        return;
    Output *outputs = SCRATCH(Output, op->result_count);
    for (uint32_t i = 0; i < op->result_count; i++) {
        PlType *element = op_result(op, i)->type->element;
        size_t size = dense_element_size(element);
        outputs[i] = (Output){element, size, NULL};
        if (size > 0 && count > 0)
            outputs[i].bytes = memory_allocate(size * (size_t)count);
    }
    bool has_values = compute_elements(evaluation, inputs, outputs, count);
    for (uint32_t i = 0; i < op->result_count; i++) {
        size_t size = outputs[i].element_size * (size_t)count;
        if (has_values)
            fold_set_result(
                evaluation->fold, i,
                mixed_attr(dense_adopt_bytes(op_result(op, i)->type, outputs[i].bytes, size)));
        else
            memory_free(outputs[i].bytes, size);
    }
}

static NOINLINE void fold_constants(PlFold *fold, PlOp *op, const Evaluator *evaluator) {
    Evaluation evaluation = {.evaluator = evaluator, .fold = fold, .op = op};
    evaluation.in = scratch_allocate(sizeof(Number) * (op->operand_count + op->result_count));
    evaluation.out = evaluation.in + op->operand_count;
    if (is_uniform(&evaluation))
        fold_uniform(&evaluation);
    else if (type_is_shaped(op_type(op)))
        fold_dense(&evaluation);
}

void fold_elementwise(PlFold *fold, PlOp *op, void *data) {
    const Evaluator *evaluator = data;
    bool is_constant = true;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlAttr *constant = fold_constant(fold, i);
        is_constant &= constant != NULL;
        if (!attr_is_poison(constant))
            continue;
        for (uint32_t j = 0; j < op->result_count && !evaluator->keeps_poison; j++)
            fold_set_result(fold, j, mixed_attr(constant));
        return;
    }
    if (is_constant)
        fold_constants(fold, op, evaluator);
}
