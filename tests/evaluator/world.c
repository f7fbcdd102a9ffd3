#include "world.h"

#include <math.h>

#include "llvm.h"
#include "machine.h"
#include "memory.h"

#define PICK(state, items) ((items)[draw(state, sizeof(items) / sizeof *(items))])

// Observing

static void add_to_trace(Value value) {
    if (machine.behaviour->length == LONGEST_TRACE)
        stop(OUT_OF_STEPS, "the trace is too long");
    machine.behaviour->trace[machine.behaviour->length++] = value;
}

// The error of an approximate complex number is in proportion to its larger part.
void observe(Value value) {
    if (!value.type.is_complex) {
        add_to_trace(value);
        return;
    }
    Value parts[] = {real_part(value), imaginary_part(value)};
    for (int i = 0; i < 2; i++) {
        Value part = parts[i];
        part.is_poison |= machine.is_specifying && part.is_approximate &&
                          fabs(as_double(part)) < fmax(fabs(as_double(parts[1 - i])), 0.5);
        add_to_trace(part);
    }
}

static void observe_number(int64_t number) {
    observe(integer_value(index_type, number));
}

void observe_data(const Data *data) {
    require(data->kind != POISON, "poison is observed as a whole");
    if (data->kind == RECORD && data->op)
        stop(UNKNOWN, "the result of an unrealized cast is observed");
    for (int i = 0; i < data->members.count; i++)
        observe_data(data->members.items[i]);
    if (data->kind == POINTER)
        observe_number(data->buffer ? data->base : -1);
    if (data->kind > MEMREF)
        return;
    for (int i = 0; i < data->shape.count; i++)
        observe_number(data->shape.at[i]);
    const Data *elements = copy_of(data);
    for (int64_t i = 0; i < element_count(elements->shape); i++)
        observe(elements->lanes[i]);
}

// Drawing

// SplitMix64.
uint64_t draw(uint64_t *state, uint64_t limit) {
    uint64_t mixed = *state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return (mixed ^ mixed >> 31) % limit;
}

static int64_t draw_notable(uint64_t *state, PlInts notable) {
    return notable.count > 0 && draw(state, 2) ? notable.items[draw(state, notable.count)]
                                               : (int64_t)draw(state, 5);
}

static Exact draw_edge(uint64_t *state, Type type) {
    Exact half = (Exact)1 << (type.width - 1);
    const Exact edges[] = {-1,       -2,       half,      half + 1,  half - 1,
                           half - 2, half / 2, INT32_MAX, INT32_MIN, 0x100000001};
    return PICK(state, edges);
}

static Value draw_float(uint64_t *state, Type type) {
    static const double edges[] = {0, -0.0, -0.0, INFINITY, -INFINITY, NAN, 0x1p-30, 0.1};
    double number = draw(state, 8) == 0 ? PICK(state, edges) : ((double)draw(state, 25) - 12) / 2;
    Value value = float_value(type, number);
    return value.is_poison ? float_value(type, 1) : value;
}

Value draw_value(uint64_t *state, Type type, bool is_index, PlInts notable) {
    if (type.is_complex) {
        type.is_complex = false;
        Value real = draw_float(state, type);
        return complex_value(real, draw_float(state, type));
    }
    if (type.format)
        return draw_float(state, type);
    if (draw(state, 10) == 0)
        return integer_value(type, draw_edge(state, type));
    if (is_index || draw(state, 3) == 0)
        return integer_value(type, draw(state, 2) ? draw_notable(state, notable)
                                                  : (int64_t)draw(state, 2));
    return integer_value(type, (Exact)draw(state, 200) - 100);
}

static bool holds_indices(PlType *type) {
    return pl_type_element(type) ? holds_indices(pl_type_element(type))
                                 : pl_type_kind(type) == PL_TYPE_INDEX;
}

// Now and then all lanes are alike, which makes full and empty masks, and sums of negative zeros.
static void fill(uint64_t *state, const Data *data, bool is_index) {
    Dims shape = dims_join(data->shape, data->element);
    bool is_uniform = draw(state, 8) == 0;
    uint64_t start = *state;
    FOR_EACH_POINT(point, shape) {
        *state = is_uniform ? start : *state;
        set_element(data, point, draw_value(state, data->type, is_index, machine.inputs.notable));
    }
}

static Dims draw_shape(uint64_t *state, PlType *type) {
    bool is_ranked = pl_type_kind(type) != PL_TYPE_UNRANKED_MEMREF &&
                     pl_type_kind(type) != PL_TYPE_UNRANKED_TENSOR;
    Dims shape = is_ranked ? shape_of(type) : dims_repeat(PL_DYNAMIC, (int)draw(state, 4));
    bool is_usual = draw(state, 3) > 0;
    for (int i = 0; i < shape.count; i++) {
        if (shape.at[i] == PL_DYNAMIC)
            shape.at[i] =
                is_usual ? machine.usual_size : draw_notable(state, machine.inputs.notable);
    }
    return shape;
}

// Its buffer is larger than it needs to be, and is filled throughout, for other views to reach.
static Data *draw_memref(uint64_t *state, PlType *type) {
    enum { SPARE_SCALARS = 64 };
    Dims shape = draw_shape(state, type);
    Data *memref = lay_out(type, shape, 1 + (int64_t)draw(state, 3));
    int64_t scalars = extent_of(memref) / size_of(memref->type) + SPARE_SCALARS;
    memref->buffer = new_buffer(scalars * size_of(memref->type), HEAP, NULL);
    Data whole = {MEMREF, memref->type, {1, {scalars}}, {1, {1}}, .buffer = memref->buffer};
    fill(state, &whole, holds_indices(type));
    return memref;
}

static Data *draw_llvm_data(uint64_t *state, PlType *type) {
    if (pl_type_is(type, "llvm.ptr")) {
        PlContext *context = pl_type_context(type);
        Buffer *buffer = draw_memref(state, pl_type_parse(context, "memref<128xi8>"))->buffer;
        return view_of(&(Data){POINTER, .buffer = buffer});
    }
    PlTypes types = llvm_member_types(type);
    Data *record = view_of(&(Data){RECORD, .members = new_datas((int)types.count)});
    for (size_t i = 0; i < types.count; i++)
        record->members.items[i] = draw_data(state, types.items[i]);
    return record;
}

Data *draw_data(uint64_t *state, PlType *type) {
    if (is_memref_type(type))
        return draw_memref(state, type);
    if (pl_type_kind(type) == PL_TYPE_CUSTOM)
        return draw_llvm_data(state, type);
    Data *array = new_array(scalar_type(type), draw_shape(state, type));
    fill(state, array, holds_indices(type));
    if (pl_type_kind(type) == PL_TYPE_INDEX && draw(state, 4) == 0)
        array->lanes[0] = integer_value(index_type, machine.usual_size);
    if (!is_tensor_type(type) && draw(state, 24) == 0)
        array->lanes[draw(state, (uint64_t)element_count(array->shape))].is_poison = true;
    return array;
}

// Unknown ops and globals

static uint64_t hash_of(const char *name) {
    uint64_t hash = machine.inputs.seed;
    for (; *name; name++)
        hash = draw(&(uint64_t){hash + (uint8_t)*name}, UINT64_MAX);
    return hash;
}

PlTypes result_types(PlOp *op) {
    PlType **types = NEW(PlType *, pl_op_result_count(op));
    for (size_t i = 0; i < pl_op_result_count(op); i++)
        types[i] = pl_value_type(pl_op_result(op, i));
    return (PlTypes){types, pl_op_result_count(op)};
}

// Only operands that are on the stack are written to, since a tensor may have become any other.
Datas meet_world(const char *name, Datas operands, PlTypes types) {
    uint64_t state = hash_of(name) + machine.event_count++;
    Datas results = new_datas((int)types.count);
    for (size_t i = 0; i < types.count; i++)
        results.items[i] = draw_data(&state, types.items[i]);
    if (!machine.inputs.is_printed)
        observe_number((int64_t)hash_of(name));
    for (int i = 0; i < operands.count; i++) {
        const Data *operand = operands.items[i];
        observe_data(operand);
        if (operand->kind == MEMREF && operand->buffer->storage == STACK &&
            !operand->buffer->is_read_only)
            fill(&state, operand, false);
    }
    return results;
}

bool is_replaceable(PlOp *symbol) {
    PlAttr *linkage =
        pl_op_attr(symbol, pl_op_attr(symbol, "linkage") ? "linkage" : "llvm.linkage");
    return strstr(attr_text(linkage), "weak>") || strstr(attr_text(linkage), "linkonce>");
}

// One with no value is defined elsewhere.
Data *global_memref(PlOp *global) {
    void **known = remembered(global);
    if (*known)
        return *known;
    PlType *type = pl_attr_as_type(pl_op_attr(global, "type"));
    PlAttr *value = pl_op_attr(global, "initial_value");
    Data *memref = *known = new_memref(type, shape_of(type), STATIC, global);
    if (!value)
        fill(&(uint64_t){hash_of(attr_text(pl_op_attr(global, "sym_name")))}, memref,
             holds_indices(type));
    else if (pl_attr_kind(value) != PL_ATTR_UNIT)
        assign(memref, constant_data(value, type));
    synchronize(memref);
    memref->buffer->is_read_only = pl_op_attr(global, "constant") != NULL;
    return memref;
}
