#include "memory.h"

#include "machine.h"
#include "maps.h"

enum { DEEPEST_LOOP = 64 };

static struct {
    Buffer *stack;
    int64_t next_address;
    uint32_t clock;
    int loop_count;
    struct {
        uint32_t start, trip;
    } loops[DEEPEST_LOOP];
} memory;

void reset_memory(void) {
    memory.stack = NULL;
    memory.next_address = memory.clock = 0;
    memory.loop_count = 0;
}

// Buffers

int64_t size_of(Type type) {
    int64_t size = 1;
    while (size * 8 < type.width)
        size *= 2;
    return type.is_complex ? 2 * size : size;
}

static void push_slot(Buffer *slot) {
    slot->below = memory.stack;
    memory.stack = slot;
    int pile = 0;
    for (const Buffer *live = slot; live; live = live->below) {
        count_step();
        pile += live->maker == slot->maker;
    }
    if (pile > machine.behaviour->deepest_pile)
        machine.behaviour->deepest_pile = pile;
}

Buffer *new_buffer(int64_t size, Storage storage, PlOp *maker) {
    enum { LARGEST = MOST_LANES * 16 };
    if (size > LARGEST)
        stop(UNKNOWN, "a buffer is too large");
    Buffer *buffer = NEW(Buffer, 1);
    memory.next_address += (int64_t)2 * LARGEST;
    *buffer = (Buffer){storage, .size = size, memory.next_address, NEW(Byte, size), maker};
    machine.behaviour->live_buffers += storage == HEAP;
    if (storage == STACK)
        push_slot(buffer);
    return buffer;
}

void free_buffer(Buffer *buffer) {
    require(buffer->storage == HEAP && !buffer->is_freed, "what is freed is not live on the heap");
    buffer->is_freed = true;
    machine.behaviour->live_buffers--;
}

Buffer *stack_top(void) {
    return memory.stack;
}

void restore_stack(Buffer *top) {
    require(!top || !top->is_freed, "the stack is restored to a place that is gone");
    for (; memory.stack != top; memory.stack = memory.stack->below) {
        require(memory.stack != NULL, "the stack is restored to a place that is not on it");
        memory.stack->is_freed = true;
    }
}

// Parallel loops

void enter_parallel_loop(void) {
    if (memory.loop_count == DEEPEST_LOOP)
        stop(UNKNOWN, "the loops are too deep");
    memory.loops[memory.loop_count++].start = ++memory.clock;
}

void start_trip(void) {
    memory.loops[memory.loop_count - 1].trip = ++memory.clock;
}

void leave_parallel_loop(void) {
    memory.loop_count--;
}

void synchronize(const Data *memref) {
    for (int64_t i = 0; i < memref->buffer->size; i++)
        memref->buffer->bytes[i].written_at = 0;
}

// Accesses

static Byte *reach(Buffer *buffer, int64_t place, Type type) {
    require(buffer && !buffer->is_freed, "the memory is not live");
    require(place >= 0 && place <= buffer->size - size_of(type), "an address is out of bounds");
    uint32_t time = buffer->bytes[place].written_at;
    for (int i = 0; i < memory.loop_count; i++)
        require(time < memory.loops[i].start || time >= memory.loops[i].trip, "two trips race");
    return &buffer->bytes[place];
}

// Where an integer does not fill its bytes, the other bits are only known to who stored them as
// such.
Value load(Buffer *buffer, int64_t place, Type type) {
    if (type.is_complex) {
        type.is_complex = false;
        Value real = load(buffer, place, type),
              imaginary = load(buffer, place + size_of(type), type);
        real.is_poison |= imaginary.is_poison;
        return complex_value(real, imaginary);
    }
    const Byte *bytes = reach(buffer, place, type);
    uint64_t bits = 0;
    bool is_defined = true;
    for (int i = 0; i * 8 < type.width; i++) {
        bits |= (uint64_t)bytes[i].bits << 8 * i;
        is_defined &= bytes[i].is_defined;
    }
    Value value = integer_value(type, bits);
    value.is_poison = !is_defined;
    return value;
}

void store(Buffer *buffer, int64_t place, Value value) {
    if (value.type.is_complex) {
        store(buffer, place, real_part(value));
        store(buffer, place + size_of(value.type) / 2, imaginary_part(value));
        return;
    }
    Byte *bytes = reach(buffer, place, value.type);
    require(!buffer->is_read_only, "the memory is read-only");
    for (int i = 0; i * 8 < value.type.width; i++)
        bytes[i] = (Byte){(uint8_t)(value.bits >> 8 * i), !settled(value).is_poison, memory.clock};
}

// Layouts

typedef struct Layout {
    Dims strides; // PL_DYNAMIC where the type leaves one open
    int64_t offset;
} Layout;

static int64_t mapped_place(PlAttr *map, Dims point) {
    Dims places = apply_map(map, point);
    if (places.count != 1)
        stop(UNKNOWN, "a layout is not strided");
    return moderate(places.at[0]);
}

static Layout layout_of_map(PlAttr *map, int rank) {
    enum { FAR = 67 };
    Layout layout = {.offset = mapped_place(map, dims_repeat(0, rank))};
    int64_t far_corner = layout.offset;
    for (int i = 0; i < rank; i++) {
        Dims point = dims_repeat(0, rank);
        point.at[i] = 1;
        dims_push(&layout.strides, mapped_place(map, point) - layout.offset);
        far_corner += FAR * layout.strides.at[i];
    }
    if (far_corner != mapped_place(map, dims_repeat(FAR, rank)))
        stop(UNKNOWN, "a layout is not strided");
    return layout;
}

static Layout layout_of(PlType *type, Dims shape) {
    PlAttr *attr = pl_type_parts(type).layout;
    if (!attr)
        return (Layout){row_major_strides(shape)};
    if (pl_attr_kind(attr) != PL_ATTR_STRIDED)
        return layout_of_map(attr, shape.count);
    Layout layout = {numbers_in(pl_attr_part(attr, 0))};
    pl_attr_as_integer(pl_attr_part(attr, 1), &layout.offset);
    return layout;
}

// Whether it has several results, which give each element a place of its own. No op can tell such a
// layout from a plain one.
static bool only_rearranges(PlType *type, Dims shape) {
    enum { MOST_ELEMENTS = 256 };
    PlAttr *map = pl_type_parts(type).layout;
    if (!map || pl_attr_kind(map) == PL_ATTR_STRIDED || map_input_count(map) != shape.count ||
        map_dims(map).count < 2 || element_count(shape) > MOST_ELEMENTS)
        return false;
    FOR_EACH_POINT(point, shape) {
        Dims place = apply_map(map, point);
        for (Dims other = first_point(shape); !dims_equal(other, point);
             next_point(&other, shape)) {
            if (dims_equal(apply_map(map, other), place))
                return false;
        }
    }
    return true;
}

Data *lay_out(PlType *type, Dims shape, int64_t gap) {
    PlType *element = pl_type_element(type);
    if (pl_type_element(element) && pl_type_kind(element) != PL_TYPE_VECTOR &&
        pl_type_kind(element) != PL_TYPE_COMPLEX)
        stop(UNKNOWN, "a memref of memrefs");
    element_count(shape);
    Layout layout = layout_of(type, shape);
    int64_t span = 1;
    for (int i = shape.count; i-- > 0;) {
        if (layout.strides.at[i] == PL_DYNAMIC)
            layout.strides.at[i] = span * gap;
        span += moderate(layout.strides.at[i]) * (shape.at[i] > 0 ? shape.at[i] - 1 : 0);
    }
    int64_t offset = layout.offset == PL_DYNAMIC ? gap - 1 : moderate(layout.offset);
    return view_of(&(Data){MEMREF, scalar_type(type), shape, layout.strides, offset,
                           .element = shape_of(element)});
}

int64_t extent_of(const Data *memref) {
    int64_t end = memref->offset + 1;
    for (int i = 0; i < memref->shape.count; i++) {
        if (memref->strides.at[i] <= 0 && memref->shape.at[i] > 1 &&
            element_count(memref->shape) > 0)
            stop(UNKNOWN, "a new buffer has a stride that is not positive");
        end += memref->shape.at[i] > 1 ? (memref->shape.at[i] - 1) * memref->strides.at[i] : 0;
    }
    return end > 0 ? end * element_count(memref->element) * size_of(memref->type) : 0;
}

Data *new_memref(PlType *type, Dims shape, Storage storage, PlOp *maker) {
    Data *memref = storage != STATIC && only_rearranges(type, shape)
                       ? view_of(&(Data){MEMREF, scalar_type(type), shape, row_major_strides(shape),
                                         .element = shape_of(pl_type_element(type))})
                       : lay_out(type, shape, 1);
    memref->buffer = new_buffer(extent_of(memref), storage, maker);
    return memref;
}

Data *with_layout_of(const Data *memref, PlType *type) {
    if (only_rearranges(type, memref->shape))
        return view_of(memref);
    Layout layout = layout_of(type, memref->shape);
    Data *view = view_of(memref);
    bool is_empty = element_count(view->shape) == 0;
    for (int i = 0; i < view->shape.count; i++) {
        if (layout.strides.at[i] == PL_DYNAMIC)
            continue;
        require(is_empty || view->shape.at[i] == 1 || view->strides.at[i] == layout.strides.at[i],
                "a stride is not that of the type");
        view->strides.at[i] = moderate(layout.strides.at[i]);
    }
    require(is_empty || layout.offset == PL_DYNAMIC || layout.offset == view->offset,
            "the offset is not that of the type");
    return view;
}
