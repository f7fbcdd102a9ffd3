// Decodes the builtin types.
#include "bytecode/read/reader.h"

static PlType *decode_integer_type(Decoder *decoder) {
    uint32_t number = decode_u32(decoder);
    uint32_t signedness = number & ((1 << SIGNEDNESS_BITS) - 1);
    return decoder_require(decoder, signedness <= UNSIGNED, "an integer has no such signedness")
               ? type_integer_with_sign(number >> SIGNEDNESS_BITS, (Signedness)signedness)
               : NULL;
}

static PlType *decode_function(Decoder *decoder) {
    Types inputs = decode_types(decoder);
    Types results = decode_types(decoder);
    return decoder_is_sound(decoder) ? type_function(inputs, results) : NULL;
}

static PlType *decode_tuple(Decoder *decoder) {
    Types members = decode_types(decoder);
    return decoder_is_sound(decoder) ? type_tuple(members) : NULL;
}

// A complex number or an unranked tensor.
static PlType *decode_wrapper(Decoder *decoder, PlType *(*wrap)(PlType *element)) {
    PlType *element = decode_type(decoder);
    return element ? wrap(element) : NULL;
}

static Ints decode_shape(Decoder *decoder) {
    Ints shape = {0};
    for (uint32_t left = decode_count(decoder); left > 0; left--)
        list_push(&shape, decode_signed(decoder));
    return shape;
}

static PlType *decode_vector(Decoder *decoder, bool is_scalable) {
    Bools scalable = {0};
    for (uint32_t left = is_scalable ? decode_count(decoder) : 0; left > 0; left--)
        list_push(&scalable, decode_byte(decoder) != 0);
    Ints shape = decode_shape(decoder);
    PlType *element = decode_type(decoder);
    bool fits = !is_scalable || scalable.count == shape.count;
    return decoder_require(decoder, fits, "a vector has two ranks")
               ? type_scalable_vector(shape, scalable, element)
               : NULL;
}

static PlType *decode_tensor(Decoder *decoder, PlAttr *encoding) {
    Ints shape = decode_shape(decoder);
    PlType *element = decode_type(decoder);
    return element ? type_tensor(shape, element, encoding) : NULL;
}

static PlType *decode_memref(Decoder *decoder, PlAttr *space) {
    Ints shape = decode_shape(decoder);
    PlType *element = decode_type(decoder);
    PlAttr *layout = decode_attr(decoder);
    return layout ? type_memref(shape, element, layout, space) : NULL;
}

static PlType *decode_unranked_memref(Decoder *decoder, PlAttr *space) {
    PlType *element = decode_type(decoder);
    return element ? type_unranked_memref(element, space) : NULL;
}

PlType *decode_builtin_type(Decoder *decoder, uint64_t code) {
    switch (code) {
    case CODE_INTEGER_TYPE:
        return decode_integer_type(decoder);
    case CODE_INDEX:
        return type_index();
    case CODE_NONE:
        return type_none();
    case CODE_FUNCTION:
        return decode_function(decoder);
    case CODE_TUPLE:
        return decode_tuple(decoder);
    case CODE_COMPLEX:
        return decode_wrapper(decoder, type_complex);
    case CODE_VECTOR:
    case CODE_SCALABLE_VECTOR:
        return decode_vector(decoder, code == CODE_SCALABLE_VECTOR);
    case CODE_TENSOR:
        return decode_tensor(decoder, NULL);
    case CODE_TENSOR_WITH_ENCODING:
        return decode_tensor(decoder, decode_attr(decoder));
    case CODE_UNRANKED_TENSOR:
        return decode_wrapper(decoder, type_unranked_tensor);
    case CODE_MEMREF:
        return decode_memref(decoder, NULL);
    case CODE_MEMREF_WITH_SPACE:
        return decode_memref(decoder, decode_attr(decoder));
    case CODE_UNRANKED_MEMREF:
        return decode_unranked_memref(decoder, NULL);
    case CODE_UNRANKED_MEMREF_WITH_SPACE:
        return decode_unranked_memref(decoder, decode_attr(decoder));
    default:
        return decoder_check_index(decoder, code, CODE_COMPLEX, "kind of type")
                   ? type_float(coded_floats[code - CODE_FIRST_FLOAT])
                   : NULL;
    }
}
