// The slots of the loops and branches of scf, and of the ops of other dialects that are like them.
#include "dialect/affine/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "transform/dead_values/edit.h"

// The slot of one in a list whose last `count` items are in slots.
static int32_t slot_among_last(size_t index, size_t length, uint32_t count) {
    return index + count < length ? -1 : (int32_t)(index + count - length);
}

static size_t length_of_list(PlValue *value) {
    return value_op(value) ? value_op(value)->result_count : value_block(value)->arguments.count;
}

// A loop has a slot for each result, which is the last of every other list too.
static int32_t slot_of_value(PlOp *op, PlValue *value) {
    return slot_among_last(value->index, length_of_list(value), op->result_count);
}

static int32_t slot_in_loop(PlOp *op, PlOp *user, size_t operand) {
    return slot_among_last(operand, user->operand_count, op->result_count);
}

// A branch has no initial values.
static int32_t slot_in_branch(PlOp *op, PlOp *user, size_t operand) {
    return user == op ? -1 : slot_in_loop(op, user, operand);
}

// An scf.while has slots for what leaves its first region, and then for what enters it.
static int32_t slot_of_while_value(PlOp *op, PlValue *value) {
    bool enters = !value_op(value) && value_block(value) == op_body(op, SCF_BEFORE);
    return (int32_t)(value->index + (enters ? op->result_count : 0));
}

static int32_t slot_in_while(PlOp *op, PlOp *user, size_t operand) {
    return op_is(user, &scf_condition) ? slot_in_loop(op, user, operand)
                                       : (int32_t)(operand + op->result_count);
}

static const PlCarriedValues loop = {slot_of_value, slot_in_loop};
static const PlCarriedValues branch = {slot_of_value, slot_in_branch};

const Attachment carried_values[] = {
    {&scf_for, &loop},
    {&affine_for, &loop},
    {&scf_while, &(const PlCarriedValues){slot_of_while_value, slot_in_while}},
    {&scf_if, &branch},
    {&scf_index_switch, &branch},
    {&scf_execute_region, &branch},
    {&affine_if, &branch},
    {&memref_alloca_scope, &branch},
    {0},
};
