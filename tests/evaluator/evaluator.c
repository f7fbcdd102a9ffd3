// One run of a function, from its arguments to its behaviour.
#include "failure.h"
#include "machine.h"
#include "memory.h"
#include "world.h"

typedef struct Call {
    PlOp *function, *original;
} Call;

static PlType *argument_type(PlOp *function, int index) {
    return pl_value_type(
        pl_block_argument(pl_region_first_block(pl_op_region(function, 0)), (size_t)index));
}

static int argument_count(PlOp *function) {
    return (int)pl_block_argument_count(pl_region_first_block(pl_op_region(function, 0)));
}

// Now and then two memrefs of one type are the same.
static Datas draw_arguments(PlOp *function) {
    uint64_t *state = &(uint64_t){machine.inputs.seed};
    PlInts notable = machine.inputs.notable;
    machine.vscale = 1 + (int64_t)draw(state, 3);
    machine.usual_size = notable.count > 0 && draw(state, 3)
                             ? notable.items[draw(state, notable.count)]
                             : 1 + (int64_t)draw(state, 8);
    Datas arguments = new_datas(argument_count(function));
    for (int i = 0; i < arguments.count; i++) {
        PlType *type = argument_type(function, i);
        bool is_alias = i > 0 && is_memref_type(type) && type == argument_type(function, i - 1) &&
                        draw(state, 8) == 0;
        arguments.items[i] = is_alias ? arguments.items[i - 1] : draw_data(state, type);
    }
    return arguments;
}

static Data *converted(Data *argument, PlType *from, PlType *to) {
    if (from == to || (is_memref_type(from) && is_memref_type(to)))
        return argument;
    if (!is_tensor_type(from) || !is_memref_type(to))
        stop(UNKNOWN, "the function has other arguments");
    Data *memref = new_memref(to, argument->shape, STATIC, NULL);
    assign(memref, argument);
    return memref;
}

// What is freed may be anything.
static void observe_buffer(Buffer *buffer) {
    for (int64_t place = 0; place < buffer->size; place++) {
        Value byte = {{8}, buffer->bytes[place].bits};
        byte.is_poison = buffer->is_freed || !buffer->bytes[place].is_defined;
        observe(byte);
    }
}

// A NaN has more than one pattern of bits, so a memref's scalars are observed as what they are.
static void observe_memory(const Data *data) {
    if (data->kind == POINTER)
        observe_buffer(data->buffer);
    for (int64_t place = 0; data->kind == MEMREF && place < data->buffer->size;
         place += size_of(data->type))
        observe(data->buffer->is_freed ? (Value){data->type, .is_poison = true}
                                       : load(data->buffer, place, data->type));
}

static void observe_public_globals(PlOp *function) {
    for (PlOp *op = pl_block_first_op(pl_op_block(function)); op; op = pl_op_next(op)) {
        if (strcmp(pl_op_name(op), "memref.global") == 0 && !pl_op_attr(op, "sym_visibility"))
            observe_memory(global_memref(op));
    }
}

static void make_call(void *data) {
    const Call *call = data;
    Datas drawn = draw_arguments(call->original), arguments = new_datas(drawn.count);
    if (argument_count(call->function) != drawn.count)
        stop(UNKNOWN, "the function has other arguments");
    for (int i = 0; i < drawn.count; i++)
        arguments.items[i] = converted(drawn.items[i], argument_type(call->original, i),
                                       argument_type(call->function, i));
    Datas results = call_function(call->function, arguments);
    if (machine.inputs.is_printed)
        return;
    for (int i = 0; i < results.count; i++)
        observe_data(results.items[i]);
    for (int i = 0; i < drawn.count; i++)
        observe_memory(drawn.items[i]);
    observe_public_globals(call->function);
}

void specify(PlOp *function, Inputs inputs, Behaviour *behaviour) {
    run_machine((Machine){behaviour, inputs, .is_specifying = true}, make_call,
                &(Call){function, function});
}

void implement(PlOp *function, PlOp *original, Inputs inputs, Behaviour *behaviour) {
    run_machine((Machine){behaviour, inputs}, make_call, &(Call){function, original});
}

static char description[1024];

static void write_arguments(void *function) {
    Datas arguments = draw_arguments(function);
    FILE *file = fmemopen(description, sizeof description, "w");
    fprintf(file, "; vscale is %lld, and the arguments are", (long long)machine.vscale);
    for (int i = 0; i < arguments.count; i++) {
        const Data *argument = arguments.items[i];
        fputc(' ', file);
        for (int j = 0; j < argument->shape.count; j++)
            fprintf(file, "%lldx", (long long)argument->shape.at[j]);
        if (argument->kind != ARRAY || argument->shape.count > 0)
            fputc('_', file);
        else if (argument->lanes[0].is_poison)
            fputs("poison", file);
        else if (argument->type.format)
            fprintf(file, "%g", as_double(argument->lanes[0]));
        else
            fprintf(file, "%lld", (long long)as_signed(argument->lanes[0]));
    }
    fclose(file);
}

const char *describe_arguments(PlOp *function, Inputs inputs) {
    static Behaviour behaviour;
    run_machine((Machine){&behaviour, inputs}, write_arguments, function);
    return description;
}

static const char *describe_mismatch(size_t index, Value after, Value before) {
    static char text[128];
    snprintf(text, sizeof text, "observed value %zu is %s0x%llX, and was 0x%llX", index,
             after.is_poison ? "poison " : "", (unsigned long long)after.bits,
             (unsigned long long)before.bits);
    return text;
}

// Tensors have no owner, so a program with them may come to allocate what it does not free.
const char *find_departure(const Behaviour *after, const Behaviour *before) {
    enum { MOST_SLOWDOWN = 256 };
    if (after->ending == UNKNOWN ||
        (after->ending == OUT_OF_STEPS && before->steps > MOST_STEPS / MOST_SLOWDOWN))
        return NULL;
    if (!is_defined(after))
        return after->reason;
    for (size_t i = 0; i < before->length && i < after->length; i++) {
        if (!refines(after->trace[i], before->trace[i]))
            return describe_mismatch(i, after->trace[i], before->trace[i]);
    }
    if (after->ending != before->ending || after->length != before->length)
        return "it ends at another point";
    if (after->deepest_pile > before->deepest_pile && after->deepest_pile > 1)
        return "stack memory piles up";
    bool leaks = after->ending == RETURNED && !before->has_tensors &&
                 after->live_buffers > before->live_buffers;
    return leaks ? "a buffer is no longer freed" : NULL;
}
