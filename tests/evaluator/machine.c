#include "machine.h"

#include <setjmp.h>

#include "failure.h"
#include "memory.h"
#include "world.h"

enum { ARENA_SIZE = 1 << 26, TABLE_SIZE = 1 << 14, DEEPEST_CALL = 48 };

Machine machine;

// One table holds the values of all frames, and what is remembered, which counts as frame 0.
typedef struct Entry {
    const void *key;
    int frame;
    uint32_t run; // an entry of an earlier run is free
    void *value;
} Entry;

static struct {
    jmp_buf end;
    jmp_buf *excuse; // where undefined behaviour leads instead, or null
    PlOp *op;
    int frame;
    uint32_t run;
    size_t entry_count, allocated;
    Entry entries[TABLE_SIZE];
    _Alignas(max_align_t) char arena[ARENA_SIZE];
} state;

_Noreturn void stop(Ending ending, const char *reason) {
    if (ending == UNDEFINED && state.excuse)
        longjmp(*state.excuse, 1);
    machine.behaviour->ending = ending;
    snprintf(machine.behaviour->reason, sizeof machine.behaviour->reason, "%s, in %s", reason,
             state.op ? pl_op_name(state.op) : "the arguments");
    longjmp(state.end, 1);
}

void require(bool condition, const char *otherwise) {
    if (!condition)
        stop(UNDEFINED, otherwise);
}

void count_step(void) {
    if (++machine.behaviour->steps > MOST_STEPS)
        stop(OUT_OF_STEPS, "too many steps");
}

int64_t moderate(int64_t number) {
    if (number < -MOST_LANES || number > MOST_LANES)
        stop(UNKNOWN, "a stride or an offset is too large");
    return number;
}

void *allocate(size_t size) {
    size += sizeof(max_align_t) - size % sizeof(max_align_t);
    if (size > ARENA_SIZE - state.allocated)
        stop(OUT_OF_STEPS, "too much memory");
    state.allocated += size;
    return memset(state.arena + state.allocated - size, 0, size);
}

static void **entry_of(const void *key, int frame) {
    size_t place = ((uintptr_t)key / 8 * 40503 + (size_t)frame * 97) % TABLE_SIZE;
    for (; state.entries[place].run == state.run; place = (place + 1) % TABLE_SIZE) {
        if (state.entries[place].key == key && state.entries[place].frame == frame)
            return &state.entries[place].value;
    }
    if (++state.entry_count > TABLE_SIZE / 2)
        stop(UNKNOWN, "too many values");
    state.entries[place] = (Entry){key, frame, state.run};
    return &state.entries[place].value;
}

void **remembered(const void *key) {
    return entry_of(key, 0);
}

void run_machine(Machine settings, void (*start)(void *data), void *data) {
    machine = settings;
    memset(machine.behaviour, 0, offsetof(Behaviour, trace));
    state.op = NULL;
    state.excuse = NULL;
    state.frame = 0;
    state.entry_count = state.allocated = 0;
    state.run++;
    reset_memory();
    if (setjmp(state.end) == 0)
        start(data);
}

// Values

Data *data_of(PlValue *value) {
    Data *data = *entry_of(value, state.frame);
    if (!data)
        stop(UNKNOWN, "a value is used before it is defined");
    return data;
}

Datas operands_of(PlOp *op) {
    return take_rest(&(Run){op});
}

Data *conformed(Data *data, PlType *type) {
    PlTypeKind kind = pl_type_kind(type);
    machine.behaviour->has_tensors |= is_tensor_type(type);
    if (is_tensor_type(type) && pl_type_kind(pl_type_element(type)) == PL_TYPE_VECTOR)
        stop(UNKNOWN, "a tensor of vectors");
    if ((kind != PL_TYPE_TENSOR && kind != PL_TYPE_MEMREF) || data->kind > MEMREF)
        return data;
    Dims shape = shape_of(type);
    require(shape.count == data->shape.count, "the rank is not that of the type");
    for (int i = 0; i < shape.count; i++)
        require(shape.at[i] == PL_DYNAMIC || shape.at[i] == data->shape.at[i],
                "a size is not that of the type");
    return kind == PL_TYPE_MEMREF ? with_layout_of(data, type) : data;
}

void define(PlValue *value, Data *data) {
    data = conformed(data, pl_value_type(value));
    *entry_of(value, state.frame) = data;
}

// Ops

static const Semantics *find_semantics(const char *name) {
    static const Semantics *const tables[] = {
        control_ops,       scf_ops,
        affine_ops,        shaped_ops,
        tensor_ops,        memref_ops,
        bufferization_ops, vector_lane_ops,
        vector_memory_ops, vector_reduction_ops,
        linalg_ops,        winograd_ops,
        llvm_ops,          NULL,
    };
    for (const Semantics *const *table = tables; *table; table++) {
        for (const Semantics *row = *table; row->names; row++) {
            if (is_among(name, row->names))
                return row;
        }
    }
    return NULL;
}

// These neither trap nor touch memory, so where their specification is broken, an implementation
// only gives poison.
static bool is_harmless(const char *name) {
    return is_among(
        name,
        " memref.subview memref.reinterpret_cast memref.view memref.transpose "
        "memref.expand_shape memref.collapse_shape memref.memory_space_cast memref.rank memref.dim "
        "memref.extract_strided_metadata memref.extract_aligned_pointer_as_index tensor.empty "
        "affine.linearize_index ");
}

typedef struct Way {
    const Meaning *meaning;
    const Semantics *semantics;
    bool may_be_excused;
} Way;

static Way way_to_run(const PlOpDef *def) {
    void **known = remembered(def);
    if (!*known) {
        Way *way = *known = NEW(Way, 1);
        way->meaning = meaning_of(def->name);
        way->semantics = way->meaning ? NULL : find_semantics(def->name);
        way->may_be_excused = is_harmless(def->name);
    }
    return *(Way *)*known;
}

static void run_with_excuse(Run *run, const Semantics *semantics) {
    jmp_buf excuse;
    state.excuse = &excuse;
    if (setjmp(excuse) == 0)
        semantics->run(run);
    state.excuse = NULL;
    for (size_t i = run->given; i < pl_op_result_count(run->op); i++) {
        PlValue *result = pl_op_result(run->op, i);
        define(result, pl_type_element(pl_value_type(result)) ? view_of(&(Data){POISON})
                                                              : new_array(index_type, NO_DIMS));
    }
}

static void run_op(Run *run) {
    PlOp *outer = state.op, *op = state.op = run->op;
    count_step();
    Way way = pl_op_def(op) ? way_to_run(pl_op_def(op)) : (Way){0};
    if (way.meaning)
        run_elementwise(run, way.meaning);
    else if (way.may_be_excused && !machine.is_specifying)
        run_with_excuse(run, way.semantics);
    else if (way.semantics)
        way.semantics->run(run);
    else if (strncmp(pl_op_name(op), "linalg.", strlen("linalg.")) == 0)
        run_structured(run);
    else if (!pl_op_def(op) && pl_op_region_count(op) == 0 && pl_op_next(op))
        give_all(run, meet_world(pl_op_name(op), take_rest(run), result_types(op)));
    else
        stop(UNKNOWN, "an unknown op");
    state.op = outer;
}

static bool leaves_region(PlOp *op) {
    return pl_op_def(op) && (pl_op_def(op)->traits & PL_TERMINATOR) &&
           pl_op_successor_count(op) == 0 && !strstr(pl_op_name(op), ".unreachable");
}

Datas run_region(PlRegion *region, Datas arguments) {
    for (PlBlock *block = pl_region_first_block(region); block;) {
        if ((int)pl_block_argument_count(block) != arguments.count)
            stop(UNKNOWN, "a block has other arguments");
        for (int i = 0; i < arguments.count; i++)
            define(pl_block_argument(block, (size_t)i), arguments.items[i]);
        Run run = {0};
        for (PlOp *op = pl_block_first_op(block); op; op = pl_op_next(op)) {
            if (leaves_region(op))
                return operands_of(op);
            run = (Run){op};
            run_op(&run);
        }
        block = run.successor;
        arguments = run.forwarded;
    }
    return (Datas){0};
}

Datas run_scope(PlRegion *region, Datas arguments) {
    Buffer *top = stack_top();
    count_step();
    Datas results = run_region(region, arguments);
    restore_stack(top);
    return results;
}

PlOp *terminator_of(PlRegion *region) {
    return pl_block_last_op(pl_region_first_block(region));
}

Datas call_function(PlOp *function, Datas arguments) {
    if (++state.frame > DEEPEST_CALL)
        stop(UNKNOWN, "the calls are too deep");
    Datas results = run_scope(pl_op_region(function, 0), arguments);
    state.frame--;
    return results;
}
