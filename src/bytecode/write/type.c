// Encodes the builtin types.
#include "bytecode/write/writer.h"

static bool encode_float_type(Encoder *encoder, FloatFormat format) {
    uint32_t index = array_find(coded_floats, COUNT_OF(coded_floats), &format, sizeof format);
    if (index != NOT_FOUND)
        encode_number(encoder, CODE_FIRST_FLOAT + index);
    return index != NOT_FOUND;
}

// An encoding or a memory space changes the code, and comes first.
static void encode_code(Encoder *encoder, TypeCode plain, TypeCode with_attr, PlAttr *attr) {
    encode_number(encoder, attr ? with_attr : plain);
    if (attr)
        encode_attr(encoder, attr);
}

static void encode_vector_code(Encoder *encoder, PlType *type) {
    encode_number(encoder, type_is_scalable(type) ? CODE_SCALABLE_VECTOR : CODE_VECTOR);
    if (!type_is_scalable(type))
        return;
    encode_number(encoder, type->scalable.count);
    for (uint32_t i = 0; i < type->scalable.count; i++)
        encode_byte(encoder, type->scalable.items[i]);
}

static void encode_container(Encoder *encoder, PlType *type) {
    if (type->kind == TYPE_VECTOR)
        encode_vector_code(encoder, type);
    else if (type->kind == TYPE_TENSOR)
        encode_code(encoder, CODE_TENSOR, CODE_TENSOR_WITH_ENCODING, type->encoding);
    else if (type->kind == TYPE_MEMREF)
        encode_code(encoder, CODE_MEMREF, CODE_MEMREF_WITH_SPACE, type->memory_space);
    else if (type->kind == TYPE_UNRANKED_MEMREF)
        encode_code(encoder, CODE_UNRANKED_MEMREF, CODE_UNRANKED_MEMREF_WITH_SPACE,
                    type->memory_space);
    else
        encode_number(encoder, type->kind == TYPE_COMPLEX ? CODE_COMPLEX : CODE_UNRANKED_TENSOR);

    uint32_t rank = type_rank(type);
    if (type_has_rank(type))
        encode_number(encoder, rank);
    for (uint32_t i = 0; i < rank; i++)
        encode_signed(encoder, type->shape.items[i]);
    encode_type(encoder, type->element);
    if (type->kind == TYPE_MEMREF)
        encode_attr(encoder,
                    type->layout ? type->layout : attr_affine_map(affine_map_identity(rank)));
}

bool encode_builtin_type(Encoder *encoder, PlType *type) {
    switch (type->kind) {
    case TYPE_OPAQUE:
    case TYPE_CUSTOM:
        return false;
    case TYPE_FLOAT:
        return encode_float_type(encoder, type->format);
    case TYPE_INTEGER:
        encode_number(encoder, CODE_INTEGER_TYPE);
        encode_number(encoder, type->width << SIGNEDNESS_BITS | type->signedness);
        break;
    case TYPE_INDEX:
        encode_number(encoder, CODE_INDEX);
        break;
    case TYPE_NONE:
        encode_number(encoder, CODE_NONE);
        break;
    case TYPE_TUPLE:
        encode_number(encoder, CODE_TUPLE);
        encode_types(encoder, type->inputs);
        break;
    case TYPE_FUNCTION:
        encode_number(encoder, CODE_FUNCTION);
        encode_types(encoder, type->inputs);
        encode_types(encoder, type->results);
        break;
    default:
        encode_container(encoder, type);
    }
    return true;
}
