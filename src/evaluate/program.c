#include "evaluate/program.h"

#include "evaluate/element.h"

typedef struct Compiler {
    PlRun *run;
    uint32_t loop_count;
    Program *program;
    Map registers; // value -> its register
} Compiler;

static uint32_t add_register(Compiler *compiler, PlValue *value, bool is_carried) {
    Program *program = compiler->program;
    PlType *type = type_element_or_self(value->type);
    map_entry(&compiler->registers, value)->number = program->registers.count;
    list_push(&program->registers, (Register){type, dense_element_size(type), is_carried});
    return program->registers.count - 1;
}

static Access access_view(const Compiler *compiler, uint32_t reg, const Array *view) {
    int64_t *strides = SCRATCH(int64_t, compiler->loop_count);
    for (uint32_t loop = 0; loop < view->shape.count; loop++)
        strides[loop] = view->strides[loop] * (int64_t)view->storage->element_size;
    return (Access){reg, array_first(view), strides};
}

static void add_load(Compiler *compiler, PlValue *value, const Array *view, bool is_carried) {
    uint32_t reg = add_register(compiler, value, is_carried);
    list_push(&compiler->program->loads, access_view(compiler, reg, view));
}

// A value from outside the body is loaded from the same place at every point.
static bool find_register(Compiler *compiler, PlValue *value, uint32_t *reg) {
    if (!map_contains(&compiler->registers, value)) {
        Datum datum = run_value(compiler->run, value);
        if (!dense_can_hold(value->type))
            return false;
        Access load = {add_register(compiler, value, false),
                       scratch_allocate(dense_element_size(value->type)),
                       SCRATCH(int64_t, compiler->loop_count)};
        if (!datum_store(&datum, value->type, load.first))
            return false;
        list_push(&compiler->program->loads, load);
    }
    *reg = (uint32_t)map_find(&compiler->registers, value)->number;
    return true;
}

// Only the op that the grid stands for may have shaped values.
static bool holds_numbers(const Compiler *compiler, const PlOp *op, const PlValue *value) {
    PlType *type = op == compiler->run->op ? type_element_or_self(value->type) : value->type;
    return type_is_number(type) && type->width > 0;
}

static bool compile_op(Compiler *compiler, PlOp *op) {
    Program *program = compiler->program;
    Instruction instruction = {op, op_arithmetic(op),
                               .operands = SCRATCH(uint32_t, op->operand_count)};
    if (!instruction.arithmetic || op->result_count == 0)
        return false;
    bool is_carried = false;
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (!holds_numbers(compiler, op, op_operand(op, i)) ||
            !find_register(compiler, op_operand(op, i), &instruction.operands[i]))
            return false;
        is_carried |= program->registers.items[instruction.operands[i]].is_carried;
    }
    instruction.first_result = program->registers.count;
    for (uint32_t i = 0; i < op->result_count; i++) {
        if (!holds_numbers(compiler, op, op_result(op, i)))
            return false;
        add_register(compiler, op_result(op, i), is_carried);
    }
    instruction.kernel =
        evaluator_kernel(instruction.arithmetic, type_element_or_self(op_type(op)));
    program->most_operands = MAX(program->most_operands, op->operand_count);
    program->most_results = MAX(program->most_results, op->result_count);
    list_push(&program->instructions, instruction);
    return true;
}

bool compile_grid(PlRun *run, const Grid *grid, Program *program) {
    Compiler compiler = {run, grid->trips.count, program};
    for (uint32_t i = 0; i < grid->inputs.count; i++)
        add_load(&compiler, grid->inputs.items[i].value, &grid->inputs.items[i].view, false);
    for (uint32_t i = 0; i < grid->outputs.count; i++) {
        const GridOutput *output = &grid->outputs.items[i];
        if (output->previous)
            add_load(&compiler, output->previous, &output->view, true);
    }
    for (uint32_t i = 0; i < grid->ops.count; i++) {
        if (!compile_op(&compiler, grid->ops.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < grid->outputs.count; i++) {
        const GridOutput *output = &grid->outputs.items[i];
        uint32_t reg = 0;
        if (!find_register(&compiler, output->yielded, &reg) ||
            program->registers.items[reg].type != output->view.element)
            return false;
        list_push(&program->stores, access_view(&compiler, reg, &output->view));
    }
    return true;
}
