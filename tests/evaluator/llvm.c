// The llvm dialect's constants, aggregates and memory. Types are laid out as on a 64-bit target.
#include "llvm.h"

#include "machine.h"
#include "memory.h"

static bool is_aggregate(PlType *type) {
    return pl_type_is(type, "llvm.struct") || pl_type_is(type, "llvm.array");
}

PlTypes llvm_member_types(PlType *type) {
    enum { MOST_MEMBERS = 64 };
    PlAttrs parameters = pl_type_parameters(type);
    int64_t copies = 1;
    if (pl_type_is(type, "llvm.array"))
        pl_attr_as_integer(parameters.items[0], &copies);
    if (!is_aggregate(type) || copies < 0 || copies > MOST_MEMBERS)
        stop(UNKNOWN, "an unknown type");
    PlType **members = NEW(PlType *, (size_t)copies * parameters.count);
    size_t count = 0;
    for (size_t i = 0; i < parameters.count; i++) {
        for (int64_t copy = 0; pl_attr_as_type(parameters.items[i]) && copy < copies; copy++)
            members[count++] = pl_attr_as_type(parameters.items[i]);
    }
    return (PlTypes){members, count};
}

static Data *new_record(PlTypes members) {
    return view_of(&(Data){RECORD, .members = new_datas((int)members.count)});
}

// Constants

// With no attribute, it is all zeros or all poison.
static Data *constant_of(PlAttr *attr, PlType *type, bool is_poison) {
    if (pl_type_is(type, "llvm.ptr") && !attr)
        return view_of(&(Data){is_poison ? POISON : POINTER});
    if (pl_type_kind(type) != PL_TYPE_CUSTOM) {
        Data *array =
            attr ? constant_data(attr, type) : new_array(scalar_type(type), shape_of(type));
        if (!attr && !is_poison)
            assign(array, new_scalar((Value){array->type}));
        return array;
    }
    PlTypes members = llvm_member_types(type);
    if (attr && pl_attr_part_count(attr) != members.count)
        stop(UNKNOWN, "an unknown constant");
    Data *record = new_record(members);
    for (size_t i = 0; i < members.count; i++)
        record->members.items[i] =
            constant_of(attr ? pl_attr_part(attr, i) : NULL, members.items[i], is_poison);
    return record;
}

static void constant(Run *run) {
    give(run, constant_of(pl_op_attr(run->op, "value"), result_type(run),
                          !is_op(run, "llvm.mlir.zero")));
}

// Aggregates

static Data **member_at(Data **aggregate, Dims position) {
    for (int i = 0; i < position.count; i++) {
        if ((*aggregate)->kind != RECORD || (*aggregate)->op)
            stop(UNKNOWN, "an operand is opaque");
        *aggregate = view_of(*aggregate);
        (*aggregate)->members = datas_join((*aggregate)->members, (Datas){0});
        aggregate = &(*aggregate)->members.items[position.at[i]];
    }
    return aggregate;
}

static void extract_value(Run *run) {
    Data *aggregate = take_any(run);
    give(run, *member_at(&aggregate, numbers_attr(run, "position")));
}

static void insert_value(Run *run) {
    Data *aggregate = take_any(run);
    *member_at(&aggregate, numbers_attr(run, "position")) = take_any(run);
    give(run, aggregate);
}

static void insert_element(Run *run) {
    Data *vector = copy_of(take(run));
    Value element = take_value(run), index = settled(take_value(run));
    if (index.is_poison || index.bits >= (uint64_t)vector->shape.at[0])
        vector = new_result(run);
    else
        vector->lanes[index.bits] = element;
    give(run, vector);
}

// Memory

typedef struct Extent {
    int64_t size, alignment;
} Extent;

static int64_t aligned(int64_t place, int64_t alignment) {
    return (place + alignment - 1) / alignment * alignment;
}

// The extent of the first members, with no padding after them.
static Extent extent_of_members(PlTypes members, size_t count);

static Extent extent_of_type(PlType *type) {
    enum { POINTER_SIZE = 8 };
    if (pl_type_is(type, "llvm.ptr"))
        return (Extent){POINTER_SIZE, POINTER_SIZE};
    if (pl_type_kind(type) == PL_TYPE_INTEGER || pl_type_kind(type) == PL_TYPE_FLOAT)
        return (Extent){size_of(scalar_type(type)), size_of(scalar_type(type))};
    PlTypes members = llvm_member_types(type);
    Extent extent = extent_of_members(members, members.count);
    return (Extent){aligned(extent.size, extent.alignment), extent.alignment};
}

static Extent extent_of_members(PlTypes members, size_t count) {
    Extent whole = {0, 1};
    for (size_t i = 0; i < count; i++) {
        Extent member = extent_of_type(members.items[i]);
        whole.size = aligned(whole.size, member.alignment) + member.size;
        whole.alignment = member.alignment > whole.alignment ? member.alignment : whole.alignment;
    }
    return whole;
}

static int64_t member_offset(PlTypes members, size_t index) {
    return aligned(extent_of_members(members, index).size,
                   extent_of_type(members.items[index]).alignment);
}

static Data *take_pointer(Run *run) {
    Data *pointer = take_any(run);
    require(pointer->kind != POISON, "a pointer is poison");
    if (pointer->kind != POINTER)
        stop(UNKNOWN, "an operand is opaque");
    return pointer;
}

static PlType *element_type(const Run *run) {
    return pl_attr_as_type(pl_op_attr(run->op, "elem_type"));
}

static void alloca_slot(Run *run) {
    int64_t count = moderate(take_number(run));
    require(count >= 0, "a size is negative");
    Buffer *buffer = new_buffer(count * extent_of_type(element_type(run)).size, STACK, run->op);
    give(run, view_of(&(Data){POINTER, .buffer = buffer}));
}

// A poison index gives a poison pointer, which the evaluator does not have.
static int64_t take_offset(Run *run) {
    Value offset = take_value(run);
    if (settled(offset).is_poison)
        stop(UNKNOWN, "a pointer is poison");
    return number_of(offset);
}

static void element_pointer(Run *run) {
    Data *pointer = view_of(take_pointer(run));
    Dims indices = numbers_attr(run, "rawConstantIndices");
    PlType *type = element_type(run);
    for (int i = 0; i < indices.count; i++) {
        int64_t index = moderate(indices.at[i] == INT32_MIN ? take_offset(run) : indices.at[i]);
        PlTypes members = i > 0 ? llvm_member_types(type) : (PlTypes){&type, 1};
        if (members.count == 0)
            stop(UNKNOWN, "an empty aggregate");
        bool is_field = i > 0 && pl_type_is(type, "llvm.struct");
        type = members.items[is_field ? index : 0];
        pointer->base +=
            is_field ? member_offset(members, (size_t)index) : index * extent_of_type(type).size;
    }
    give(run, pointer);
}

// Stores the data if there is any, and else loads it.
static Data *move_data(Buffer *buffer, int64_t place, PlType *type, Data *stored) {
    if (stored && (stored->kind == POISON || stored->op))
        stop(UNKNOWN, "an operand is opaque");
    if (pl_type_kind(type) == PL_TYPE_INTEGER || pl_type_kind(type) == PL_TYPE_FLOAT) {
        if (stored)
            store(buffer, place, stored->lanes[0]);
        return stored ? stored : new_scalar(load(buffer, place, scalar_type(type)));
    }
    PlTypes members = llvm_member_types(type);
    Data *record = new_record(members);
    for (size_t i = 0; i < members.count; i++)
        record->members.items[i] =
            move_data(buffer, place + member_offset(members, i), members.items[i],
                      stored ? stored->members.items[i] : NULL);
    return record;
}

static void load_value(Run *run) {
    const Data *pointer = take_pointer(run);
    give(run, move_data(pointer->buffer, pointer->base, result_type(run), NULL));
}

static void store_value(Run *run) {
    Data *value = take_any(run);
    const Data *pointer = take_pointer(run);
    move_data(pointer->buffer, pointer->base, pl_value_type(pl_op_operand(run->op, 0)), value);
}

static void save_stack(Run *run) {
    give(run, view_of(&(Data){POINTER, .buffer = stack_top()}));
}

static void restore_saved_stack(Run *run) {
    restore_stack(take_pointer(run)->buffer);
}

const Semantics llvm_ops[] = {
    {" llvm.mlir.constant llvm.mlir.zero llvm.mlir.poison llvm.mlir.undef ", constant},
    {" llvm.extractvalue ", extract_value},
    {" llvm.insertvalue ", insert_value},
    {" llvm.insertelement ", insert_element},
    {" llvm.alloca ", alloca_slot},
    {" llvm.getelementptr ", element_pointer},
    {" llvm.load ", load_value},
    {" llvm.store ", store_value},
    {" llvm.intr.stacksave ", save_stack},
    {" llvm.intr.stackrestore ", restore_saved_stack},
    {0},
};
