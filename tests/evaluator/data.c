#include "machine.h"
#include "memory.h"

// Dims

void dims_push(Dims *dims, int64_t number) {
    if (dims->count == MOST_DIMS)
        stop(UNKNOWN, "too many dimensions");
    dims->at[dims->count++] = number;
}

Dims dims_repeat(int64_t number, int count) {
    Dims dims = {0};
    while (dims.count < count)
        dims_push(&dims, number);
    return dims;
}

Dims dims_join(Dims first, Dims second) {
    for (int i = 0; i < second.count; i++)
        dims_push(&first, second.at[i]);
    return first;
}

Dims dims_part(Dims dims, int start, int end) {
    Dims part = {0};
    for (int i = start; i < end; i++)
        dims_push(&part, dims.at[i]);
    return part;
}

Dims dims_pick(Dims dims, Dims places) {
    for (int i = 0; i < places.count; i++)
        places.at[i] = dims.at[places.at[i]];
    return places;
}

Dims dims_without(Dims dims, Dims places) {
    Dims rest = {0};
    for (int i = 0; i < dims.count; i++) {
        if (dims_find(places, i) < 0)
            dims_push(&rest, dims.at[i]);
    }
    return rest;
}

int dims_find(Dims dims, int64_t number) {
    for (int i = 0; i < dims.count; i++) {
        if (dims.at[i] == number)
            return i;
    }
    return -1;
}

bool dims_equal(Dims a, Dims b) {
    return a.count == b.count && memcmp(a.at, b.at, (size_t)a.count * sizeof *a.at) == 0;
}

int64_t element_count(Dims shape) {
    int64_t count = 1, nonzero_count = 1;
    for (int i = 0; i < shape.count; i++) {
        require(shape.at[i] >= 0, "a size is negative");
        if (shape.at[i] > MOST_LANES / nonzero_count)
            stop(UNKNOWN, "too many elements");
        count *= shape.at[i];
        nonzero_count *= shape.at[i] > 0 ? shape.at[i] : 1;
    }
    return count;
}

Dims row_major_strides(Dims shape) {
    Dims strides = shape;
    for (int i = 0; i < shape.count; i++)
        strides.at[i] = element_count(dims_part(shape, i + 1, shape.count));
    return strides;
}

Dims first_point(Dims shape) {
    return element_count(shape) > 0 ? dims_repeat(0, shape.count) : (Dims){-1};
}

void next_point(Dims *point, Dims shape) {
    count_step();
    for (int i = shape.count; i-- > 0;) {
        if (++point->at[i] < shape.at[i])
            return;
        point->at[i] = 0;
    }
    point->count = -1;
}

// Lists

Datas new_datas(int count) {
    return (Datas){NEW(Data *, count), count};
}

Datas datas_join(Datas first, Datas second) {
    Datas both = new_datas(first.count + second.count);
    for (int i = 0; i < both.count; i++)
        both.items[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    return both;
}

Datas datas_from(Datas datas, int start) {
    return (Datas){datas.items + start, datas.count - start};
}

Data *view_of(const Data *data) {
    Data *view = NEW(Data, 1);
    *view = *data;
    return view;
}

// Types

const Type index_type = {64};

Type scalar_type(PlType *type) {
    Type result;
    if (!find_type(type, index_type.width, &result) || result.width == 0)
        stop(UNKNOWN, "an unknown type");
    return result;
}

Dims shape_of(PlType *type) {
    PlTypeParts parts = pl_type_parts(type);
    Dims shape = {0};
    for (size_t i = 0; i < parts.shape.count; i++) {
        int64_t size = parts.shape.items[i];
        if (size > MOST_LANES || (size < 0 && size != PL_DYNAMIC))
            stop(UNKNOWN, "too many elements");
        dims_push(&shape, parts.scalable && parts.scalable[i] ? size * machine.vscale : size);
    }
    return shape;
}

bool is_memref_type(PlType *type) {
    return pl_type_kind(type) == PL_TYPE_MEMREF || pl_type_kind(type) == PL_TYPE_UNRANKED_MEMREF;
}

bool is_tensor_type(PlType *type) {
    return pl_type_kind(type) == PL_TYPE_TENSOR || pl_type_kind(type) == PL_TYPE_UNRANKED_TENSOR;
}

// Arrays

Data *new_array(Type type, Dims shape) {
    int64_t count = element_count(shape);
    Data *array = view_of(&(Data){ARRAY, type, shape, row_major_strides(shape)});
    array->lanes = NEW(Value, count);
    for (int64_t i = 0; i < count; i++)
        array->lanes[i] = (Value){type, .is_poison = true};
    return array;
}

Data *new_scalar(Value value) {
    Data *scalar = new_array(value.type, NO_DIMS);
    scalar->lanes[0] = value;
    return scalar;
}

Data *new_index(int64_t number) {
    return new_scalar(integer_value(index_type, number));
}

Datas new_indices(Dims numbers) {
    Datas indices = new_datas(numbers.count);
    for (int i = 0; i < numbers.count; i++)
        indices.items[i] = new_index(numbers.at[i]);
    return indices;
}

static Dims full_shape(const Data *data) {
    return dims_join(data->shape, data->element);
}

Data *copy_of(const Data *data) {
    Data *copy = new_array(data->type, full_shape(data));
    Value *lane = copy->lanes;
    FOR_EACH_POINT(point, copy->shape)
    *lane++ = element_at(data, point);
    return copy;
}

Data *reshaped(const Data *data, Dims shape) {
    Data *copy = copy_of(data);
    require(element_count(shape) == element_count(copy->shape), "the numbers of elements differ");
    copy->shape = shape;
    copy->strides = row_major_strides(shape);
    return copy;
}

static Value read_number(Type type, const char *bytes) {
    size_t size = (size_t)(type.width + 7) / 8;
    Value value = {type};
    memcpy(&value.bits, bytes, size);
    if (type.is_complex)
        memcpy(&value.imaginary, bytes + size, size);
    return value;
}

Data *constant_data(PlAttr *constant, PlType *type) {
    PlAttrs parts = pl_attr_elements(constant);
    if (pl_type_kind(type) == PL_TYPE_COMPLEX && parts.count == 2)
        return new_scalar(
            complex_value(constant_data(parts.items[0], pl_type_element(type))->lanes[0],
                          constant_data(parts.items[1], pl_type_element(type))->lanes[0]));
    PlString bytes;
    if (!pl_attr_as_bytes(constant, &bytes))
        stop(UNKNOWN, "an unknown constant");
    Type given = scalar_type(pl_attr_type(constant));
    size_t size = (size_t)(given.width + 7) / 8 * (given.is_complex ? 2 : 1);
    Data *array = new_array(scalar_type(type), shape_of(type));
    int64_t count = element_count(array->shape);
    if (given.format != array->type.format ||
        (bytes.length != size && bytes.length != size * (size_t)count))
        stop(UNKNOWN, "a constant of another type");
    for (int64_t i = 0; i < count; i++) {
        Value value = read_number(given, bytes.data + (bytes.length > size ? (size_t)i * size : 0));
        array->lanes[i] = given.format ? value : integer_value(array->type, as_signed(value));
    }
    return array;
}

// Elements

bool is_within(Dims point, Dims shape) {
    for (int i = 0; i < point.count; i++) {
        if (point.at[i] < 0 || point.at[i] >= shape.at[i])
            return false;
    }
    return true;
}

// In scalars.
static int64_t place_of(const Data *data, Dims point) {
    require(point.count == data->shape.count + data->element.count &&
                is_within(point, full_shape(data)),
            "an index is out of bounds");
    int64_t place = data->offset;
    for (int i = 0; i < data->shape.count; i++)
        place += point.at[i] * data->strides.at[i];
    for (int i = 0; i < data->element.count; i++)
        place = place * data->element.at[i] + point.at[data->shape.count + i];
    return place;
}

Value element_at(const Data *data, Dims point) {
    int64_t place = place_of(data, point);
    if (data->kind == ARRAY)
        return data->lanes[place];
    return load(data->buffer, data->base + place * size_of(data->type), data->type);
}

void set_element(const Data *data, Dims point, Value value) {
    int64_t place = place_of(data, point);
    if (data->kind == ARRAY)
        data->lanes[place] = value;
    else
        store(data->buffer, data->base + place * size_of(data->type), value);
}

void assign(const Data *to, const Data *from) {
    Dims shape = full_shape(to);
    bool is_scalar = full_shape(from).count == 0;
    const Value *lane = (is_scalar ? copy_of(from) : reshaped(from, shape))->lanes;
    FOR_EACH_POINT(point, shape)
    set_element(to, point, is_scalar ? *lane : *lane++);
}

// Views

Data *slice_of(const Data *data, Dims offsets, Dims sizes, Dims strides) {
    Data *view = view_of(data);
    for (int i = 0; i < offsets.count; i++) {
        Exact last = offsets.at[i] + (sizes.at[i] - (Exact)1) * strides.at[i];
        int64_t end = data->shape.at[i] + (sizes.at[i] == 0);
        require(sizes.at[i] >= 0 && offsets.at[i] >= 0 && offsets.at[i] < end &&
                    (sizes.at[i] == 0 || (last >= 0 && last < end)),
                "a slice is out of bounds");
        view->offset += offsets.at[i] * data->strides.at[i];
        view->shape.at[i] = sizes.at[i];
        view->strides.at[i] = moderate(strides.at[i]) * data->strides.at[i];
    }
    return view;
}

Data *row_of(const Data *data, Dims position) {
    Dims ones = dims_repeat(1, position.count);
    Data *view = slice_of(data, position, ones, ones);
    view->shape = dims_part(view->shape, position.count, data->shape.count);
    view->strides = dims_part(view->strides, position.count, data->shape.count);
    return view;
}

Data *permuted(const Data *data, Dims order) {
    Data *view = view_of(data);
    view->shape = dims_pick(data->shape, order);
    view->strides = dims_pick(data->strides, order);
    return view;
}
