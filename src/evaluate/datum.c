#include "evaluate/datum.h"

#include "evaluate/run.h"
#include "support/checked.h"

void data_release(Datum *data, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        datum_release(&data[i]);
}

// Numbers

static Number number_of_bits(PlType *type, Int bits) {
    return type->kind == TYPE_FLOAT ? (Number){.real = float_from_bits(type->format, bits)}
                                    : (Number){.integer = bits};
}

static Int bits_of_number(PlType *type, Number number) {
    return type->kind == TYPE_FLOAT ? float_to_bits(number.real) : number.integer;
}

Number number_load(PlType *type, const uint8_t *bytes) {
    return number_of_bits(type, int_load(type->width, bytes));
}

void number_store(PlType *type, Number number, uint8_t *bytes) {
    int_store(bits_of_number(type, number), bytes);
}

static bool fits_in_word(PlType *type) {
    return type_is_number(type) && type->width <= WORD_BITS;
}

Datum datum_of_number(PlType *type, Number number) {
    if (fits_in_word(type))
        return (Datum){DATUM_NUMBER, .type = type, .bits = bits_of_number(type, number).word};
    bool is_float = type->kind == TYPE_FLOAT;
    PlAttr *constant = is_float ? attr_float(number.real) : attr_integer(type, number.integer);
    return (Datum){DATUM_CONSTANT, .constant = constant};
}

Datum datum_of_int64(PlType *type, int64_t number) {
    return datum_of_number(type, (Number){.integer = int_from_signed(type->width, number)});
}

static bool constant_as_number(PlAttr *constant, Number *number) {
    return (attr_is(constant, ATTR_INTEGER) && attr_as_int(constant, &number->integer)) ||
           (attr_is(constant, ATTR_FLOAT) && attr_as_float(constant, &number->real));
}

bool datum_as_number(const Datum *datum, Number *number) {
    if (datum->kind != DATUM_NUMBER)
        return datum->kind == DATUM_CONSTANT && constant_as_number(datum->constant, number);
    *number = number_of_bits(datum->type, int_from_unsigned(datum->type->width, datum->bits));
    return true;
}

bool datum_as_int64(const Datum *datum, int64_t *number) {
    if (datum->kind != DATUM_NUMBER || !type_is_int_or_index(datum->type))
        return datum->kind == DATUM_CONSTANT && attr_as_int64(datum->constant, number);
    *number = int_to_signed(int_from_unsigned(datum->type->width, datum->bits));
    return true;
}

Datum datum_load(PlType *element, const uint8_t *bytes) {
    if (fits_in_word(element))
        return (Datum){DATUM_NUMBER, .type = element, .bits = int_load(element->width, bytes).word};
    return (Datum){DATUM_CONSTANT, .constant = dense_load_element(element, bytes)};
}

bool datum_store(const Datum *datum, PlType *element, uint8_t *bytes) {
    if (datum->kind == DATUM_CONSTANT)
        return dense_store_element(element, datum->constant, bytes);
    if (datum->kind != DATUM_NUMBER || datum->type != element)
        return false;
    int_store(int_from_unsigned(element->width, datum->bits), bytes);
    return true;
}

// From constants

Datum datum_of_constant(PlRun *run, PlAttr *constant, PlType *type, const OpInfo *maker) {
    Number number;
    Array array;
    constant = constant_as(constant, type);
    if (!constant)
        return (Datum){DATUM_UNKNOWN};
    if (fits_in_word(type) && constant->type == type && constant_as_number(constant, &number))
        return datum_of_number(type, number);
    bool is_array = type_fits_array(type);
    if (is_array && constant->type && type_element_or_self(constant->type) == type->element &&
        type_shapes_are_compatible(constant->type, type) &&
        array_of_constant(run, constant, &array))
        return datum_of_array(array);
    if (is_array && attr_is_poison(constant) && type_has_static_shape(type) &&
        array_blank(run, type->element, type->shape, &array))
        return datum_of_array(array);
    return (Datum){DATUM_CONSTANT, .constant = constant, .maker = maker};
}

// To constants

PlType *datum_type(const Datum *datum, PlType *type) {
    bool is_array = datum->kind == DATUM_ARRAY && type_is_shaped(type);
    return is_array ? type_with_shape(type, datum->array.shape) : type;
}

// Whether all elements are those at `first`.
static bool are_all_equal(const Array *array, const uint8_t *first, const uint8_t *at,
                          uint32_t dim) {
    size_t size = array->storage->element_size;
    if (dim == array->shape.count)
        return memcmp(first, at, size) == 0;
    int64_t stride = array->strides[dim] * (int64_t)size;
    for (int64_t i = 0; i < (stride == 0 ? 1 : array->shape.items[dim]); i++) {
        if (!are_all_equal(array, first, at + i * stride, dim + 1))
            return false;
    }
    return true;
}

static bool is_splat(const Array *array) {
    return array_count(array) != 0 &&
           are_all_equal(array, array_first(array), array_first(array), 0);
}

const char *datum_problem(const Datum *datum, PlType *type) {
    if (datum->kind == DATUM_UNKNOWN)
        return "has a result that is not known";
    if (datum->kind != DATUM_ARRAY)
        return NULL;
    if (type_is_memref(type) || !type_is_shaped(type))
        return "gives an address, for which there is no constant";
    if (!array_is_written(&datum->array))
        return "gives an element that nothing has written";
    if (!dense_can_build(datum_type(datum, type)) && !is_splat(&datum->array))
        return "gives a constant that is past the fold limit";
    return NULL;
}

uint64_t datum_size_at_most(const Datum *datum) {
    if (datum->kind != DATUM_ARRAY)
        return datum->kind == DATUM_CONSTANT ? constant_size(datum->constant) : 0;
    const Array *array = &datum->array;
    int64_t count = array_is_uniform(array) ? 1 : array_count(array), size = 0;
    bool is_exact = checked_mul(count, (int64_t)array->storage->element_size, &size) && size >= 0;
    return is_exact ? (uint64_t)size : INT64_MAX;
}

uint64_t datum_size(const Datum *datum) {
    if (datum->kind != DATUM_ARRAY)
        return datum_size_at_most(datum);
    if (!array_is_written(&datum->array))
        return 0;
    return is_splat(&datum->array) ? datum->array.storage->element_size : datum_size_at_most(datum);
}

uint64_t constant_size(PlAttr *constant) {
    if (attr_is(constant, ATTR_RESOURCE))
        return constant->resource->data.size;
    return attr_is(constant, ATTR_DENSE) ? constant->dense->size : 0;
}

// The bytes of the storage become those of the constant, and the storage goes on reading them.
static PlAttr *hand_over_storage(Storage *storage, PlType *type) {
    PlAttr *constant =
        dense_adopt_bytes(type, storage->bytes, (size_t)storage->count * storage->element_size);
    attr_retain(constant);
    storage->constant = constant;
    storage->bytes = (uint8_t *)dense_storage_bytes(constant->dense);
    return constant;
}

static uint8_t *copy_in_order(const Array *array) {
    size_t element_size = array->storage->element_size;
    uint8_t *bytes = memory_allocate((size_t)array_count(array) * element_size);
    copy_box((Placement){bytes, strides_in_order(array->shape).items},
             (Placement){array_first(array), array->strides}, array->shape, element_size);
    return bytes;
}

// The greatest power of two that divides the size.
static uint32_t natural_alignment(size_t size) {
    return (uint32_t)(size & -size);
}

static PlAttr *constant_of_array(const Array *array, PlType *type) {
    Storage *storage = array->storage;
    size_t element_size = storage->element_size;
    int64_t count = array_count(array);
    if (count == 0 || is_splat(array))
        return dense_from_bytes(type, array_first(array), count == 0 ? 0 : element_size);
    if (count == storage->count && array_is_contiguous(array)) {
        if (storage->constant && storage->constant->type == type)
            return storage->constant;
        if (!storage->constant && !storage->is_memory)
            return hand_over_storage(storage, type);
    }
    return dense_adopt_bytes(type, copy_in_order(array), (size_t)count * element_size);
}

PlAttr *datum_resource(const Datum *datum, PlType *type, const Resource *model) {
    const Array *array = &datum->array;
    if (datum->kind != DATUM_ARRAY || !type_is_tensor(type) || array_count(array) == 0 ||
        !dense_can_build(datum_type(datum, type)) || datum_problem(datum, type))
        return NULL;
    PlAttr *own = array->storage->constant;
    if (attr_is(own, ATTR_RESOURCE) && own->type == datum_type(datum, type) &&
        array_is_contiguous(array))
        return own;
    Resource *resource = resource_create(model->name);
    resource->has_data = true;
    resource->alignment = MAX(model->alignment, natural_alignment(array->storage->element_size));
    resource->data.size = (size_t)array_count(array) * array->storage->element_size;
    resource->data.bytes = copy_in_order(array);
    PlAttr *constant = attr_resource(datum_type(datum, type), resource);
    resource_release(resource);
    return constant;
}

PlAttr *datum_constant(const Datum *datum, PlType *type) {
    Number number;
    if (datum_problem(datum, type))
        return NULL;
    if (datum->kind == DATUM_ARRAY)
        return constant_of_array(&datum->array, datum_type(datum, type));
    if (datum->kind == DATUM_CONSTANT)
        return datum->constant;
    datum_as_number(datum, &number);
    return datum->type->kind == TYPE_FLOAT ? attr_float(number.real)
                                           : attr_integer(datum->type, number.integer);
}
