// What an SSA value holds as a program runs. All of it lasts until the run ends.
#pragma once

#include "evaluator.h"

enum { MOST_DIMS = 10, MOST_LANES = 1 << 14 };

// Sizes, strides, or the indices of one element.
typedef struct Dims {
    int count;
    int64_t at[MOST_DIMS];
} Dims;

#define NO_DIMS ((Dims){0})

void dims_push(Dims *dims, int64_t number);
Dims dims_repeat(int64_t number, int count);
Dims dims_join(Dims first, Dims second);
Dims dims_part(Dims dims, int start, int end);
// The items at these places, in their order.
Dims dims_pick(Dims dims, Dims places);
// The items at all other places.
Dims dims_without(Dims dims, Dims places);
// The place of the number, or -1.
int dims_find(Dims dims, int64_t number);
bool dims_equal(Dims a, Dims b);
int64_t element_count(Dims shape);
Dims row_major_strides(Dims shape);

// In row-major order. After the last point, the count is negative.
Dims first_point(Dims shape);
void next_point(Dims *point, Dims shape);
#define FOR_EACH_POINT(point, shape) \
    for (Dims point = first_point(shape); (point).count >= 0; next_point(&(point), shape))

typedef enum DataKind {
    ARRAY, // a scalar, a vector or a tensor
    MEMREF,
    POINTER,
    FUNCTION,
    RECORD, // an LLVM aggregate, or the operands of an unrealized cast
    POISON, // of a type whose poison does not lie in its lanes
} DataKind;

typedef struct Buffer Buffer;
typedef struct Data Data;

typedef struct Datas {
    Data **items;
    int count;
} Datas;

// An array that is an SSA value is dense. A view of one, with other strides, serves to move lanes.
struct Data {
    DataKind kind;
    Type type; // of each scalar
    Dims shape, strides;
    int64_t offset;
    Value *lanes;
    Buffer *buffer; // of a memref, or of a pointer that is not null
    int64_t base;   // the bytes into it that `offset` counts from
    Dims element;   // the shape of a memref's elements, if they are vectors
    PlOp *op;       // the function, or the cast
    Datas members;
};

Datas new_datas(int count);
Datas datas_join(Datas first, Datas second);
Datas datas_from(Datas datas, int start);
// A copy that shares its lanes or its buffer.
Data *view_of(const Data *data);

// Types

extern const Type index_type;

Type scalar_type(PlType *type);
// With PL_DYNAMIC for `?`, and with scalable sizes multiplied out.
Dims shape_of(PlType *type);
bool is_memref_type(PlType *type);
bool is_tensor_type(PlType *type);

// Arrays

// Its lanes are poison.
Data *new_array(Type type, Dims shape);
Data *new_scalar(Value value);
Data *new_index(int64_t number);
Datas new_indices(Dims numbers);
// A dense array with the elements of an array or a memref.
Data *copy_of(const Data *data);
// The same elements in another shape.
Data *reshaped(const Data *data, Dims shape);
// The value of an attribute of this type.
Data *constant_data(PlAttr *constant, PlType *type);

// These take arrays and memrefs, and a point out of bounds is undefined behaviour. For a memref of
// vectors, the point goes on to the lane.
bool is_within(Dims point, Dims shape);
Value element_at(const Data *data, Dims point);
void set_element(const Data *data, Dims point, Value value);
// Copies the elements in row-major order, or one scalar to all of them.
void assign(const Data *to, const Data *from);

// Views

Data *slice_of(const Data *data, Dims offsets, Dims sizes, Dims strides);
// What lies at these leading indices.
Data *row_of(const Data *data, Dims position);
// Dimension i is dimension `order.at[i]` of the data.
Data *permuted(const Data *data, Dims order);
