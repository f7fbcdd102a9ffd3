// Memory and globals. A call or a region may use memory that it allocates itself, since nobody else
// can see that, and may read globals that never change.
#include "dialect/bufferization/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/ml_program/ops.h"
#include "transform/evaluate/methods.h"

// Memory of its own, with the elements of `source`.
static bool give_memory(PlRun *run, const Array *source) {
    Array memory;
    if (op_type(run->op)->layout)
        return run_give_up(run, "allocates memory with a layout");
    if (!array_duplicate(run, source, &memory))
        return false;
    memory.storage->is_memory = true;
    return run_give_array(run, 0, &memory);
}

static bool blank_of_result_type(PlRun *run, Array *array) {
    PlType *type = op_type(run->op);
    Ints shape;
    return run_mixed_ints(run, type->shape, ALLOC_SIZES, &shape) &&
           array_blank(run, type->element, shape, array);
}

EVALUATION(allocate) {
    Array blank;
    if (run->interpreter->depth == 0)
        return run_give_up(run, "allocates memory that outlives the evaluation");
    return blank_of_result_type(run, &blank) && give_memory(run, &blank);
}

EVALUATION(deallocate) {
    Array array;
    if (!writable_operand(run, MEMREF_SOURCE, &array))
        return false;
    array.storage->is_freed = true;
    return true;
}

EVALUATION(copy_memory) {
    Array source, target;
    return run_array(run, COPY_SOURCE, &source) && writable_operand(run, COPY_TARGET, &target) &&
           (source.storage != target.storage || array_duplicate(run, &source, &source)) &&
           array_copy(run, &target, &source);
}

EVALUATION(transpose_view) {
    Array array;
    if (!run_array(run, MEMREF_SOURCE, &array))
        return false;
    AffineMap permutation = op_property(op, MEMREF_TRANSPOSE_PERMUTATION)->map;
    array = array_transpose(&array, affine_map_result_dims(permutation));
    return run_give_array(run, 0, &array);
}

EVALUATION(get_global) {
    PlOp *global = symbol_resolve(op, op_property(op, GET_GLOBAL_NAME));
    if (!op_is(global, &memref_global) || !op_property(global, GLOBAL_IS_CONSTANT) ||
        op_type(op)->layout)
        return run_give_up(run, "reads a global that may change");
    return give_global(run, global, op_property(global, GLOBAL_INITIAL_VALUE));
}

EVALUATION(load_global) {
    PlOp *global = symbol_resolve(op, op_property(op, ML_ACCESSED_GLOBAL));
    if (!op_is(global, &ml_program_global) || op_property(global, ML_GLOBAL_IS_MUTABLE))
        return run_give_up(run, "reads a global that may change");
    return give_global(run, global, op_property(global, ML_GLOBAL_VALUE));
}

// Between tensors and memory

EVALUATION(tensor_of_memory) {
    Array array;
    return run_array(run, 0, &array) &&
           (!array.storage->is_memory || array_duplicate(run, &array, &array)) &&
           run_give_array(run, 0, &array);
}

// The buffer is read-only here, so a program that writes to it stays.
EVALUATION(buffer_of_tensor) {
    Array array;
    return run_array(run, 0, &array) && run_give_array(run, 0, &array);
}

EVALUATION(clone_memory) {
    Array array;
    return run_array(run, 0, &array) && give_memory(run, &array);
}

const Attachment memref_evaluations[] = {
    {&memref_alloc, &allocate},
    {&memref_alloca, &allocate},
    {&memref_dealloc, &deallocate},
    {&memref_copy, &copy_memory},
    {&memref_transpose, &transpose_view},
    {&memref_get_global, &get_global},
    {&ml_program_global_load, &load_global},
    {&ml_program_global_load_const, &load_global},
    {&bufferization_to_tensor, &tensor_of_memory},
    {&bufferization_to_buffer, &buffer_of_tensor},
    {&bufferization_clone, &clone_memory},
    {0},
};
