#include "program.h"

#include "evaluator/failure.h"

// Compiling

typedef struct Compiler {
    Program *program;
    int index_width;
    PlValue *values[MOST_SLOTS];
} Compiler;

static void add_slot(Compiler *compiler, PlValue *value) {
    int slot = compiler->program->slot_count++;
    if (slot == MOST_SLOTS)
        fail("a case has more than %d values", MOST_SLOTS);
    compiler->values[slot] = value;
    compiler->program->types[slot] = type_of(pl_value_type(value), compiler->index_width);
}

static Instruction with_operands(const Compiler *compiler, PlOp *op) {
    Instruction instruction = {.operand_count = (int)pl_op_operand_count(op)};
    for (int i = 0; i < instruction.operand_count; i++) {
        while (compiler->values[instruction.operands[i]] != pl_op_operand(op, (size_t)i))
            instruction.operands[i]++;
    }
    return instruction;
}

static void add_instruction(Compiler *compiler, PlOp *op) {
    Program *program = compiler->program;
    Instruction instruction = with_operands(compiler, op);
    instruction.first_result = program->slot_count;
    instruction.result_count = (int)pl_op_result_count(op);
    for (size_t i = 0; i < pl_op_result_count(op); i++)
        add_slot(compiler, pl_op_result(op, i));
    PlAttr *constant = pl_value_constant(pl_op_result(op, 0));
    if (constant) {
        pl_attr_as_bytes(constant, &instruction.bytes);
    } else {
        instruction.meaning = meaning_of(pl_op_name(op));
        instruction.flags = flags_of(op);
    }
    if (!instruction.meaning && !instruction.bytes.data && !pl_attr_is(constant, "ub.poison"))
        fail("the evaluator does not know '%s'", pl_op_name(op));
    program->instructions[program->length++] = instruction;
}

void program_compile(Program *program, PlBlock *block, int index_width) {
    Compiler compiler = {program, index_width};
    program->argument_count = (int)pl_block_argument_count(block);
    program->slot_count = program->length = 0;
    for (size_t i = 0; i < pl_block_argument_count(block); i++)
        add_slot(&compiler, pl_block_argument(block, i));
    PlOp *op = pl_block_first_op(block);
    for (; pl_op_next(op); op = pl_op_next(op))
        add_instruction(&compiler, op);
    program->end = with_operands(&compiler, op);
}

// Running

// Only vectors of one-byte elements have lanes that differ.
static Value read_constant(PlString bytes, Type type, int lane) {
    if (!bytes.data)
        return (Value){type, .is_poison = true};
    uint64_t bits = 0;
    if (type.width <= 8 && bytes.length > 1)
        bits = (uint8_t)bytes.data[lane];
    else
        memcpy(&bits, bytes.data, bytes.length);
    return integer_value(type, bits);
}

static bool may_skip_rounding(const Step *step) {
    return (step->flags->fastmath & CONTRACT) && step->out[0].type.format &&
           step->out[0].type.width < step->in[0].type.width;
}

// False for undefined behaviour.
static bool execute(const Instruction *instruction, const Type *types, bool contracts,
                    Value *slots) {
    Step step = {instruction->meaning, &instruction->flags};
    for (int i = 0; i < instruction->operand_count; i++)
        step.in[i] = slots[instruction->operands[i]];
    for (int i = 0; i < instruction->result_count; i++)
        step.out[i].type = types[instruction->first_result + i];
    if (contracts && may_skip_rounding(&step))
        step.out[0].type = step.in[0].type;
    take_step(&step, instruction->operand_count);
    for (int i = 0; i < instruction->result_count; i++)
        slots[instruction->first_result + i] = step.out[i];
    return !step.is_undefined;
}

Outcome program_run(const Program *program, const Value *arguments, int lane, bool contracts) {
    Value slots[MOST_SLOTS];
    memcpy(slots, arguments, (size_t)program->argument_count * sizeof *slots);
    for (int i = 0; i < program->length; i++) {
        const Instruction *instruction = &program->instructions[i];
        int slot = instruction->first_result;
        if (!instruction->meaning)
            slots[slot] = read_constant(instruction->bytes, program->types[slot], lane);
        else if (!execute(instruction, program->types, contracts, slots))
            return (Outcome){.is_undefined = true};
    }
    Outcome outcome = {0};
    for (int i = 0; i < program->end.operand_count; i++)
        outcome.results[i] = slots[program->end.operands[i]];
    return outcome;
}
