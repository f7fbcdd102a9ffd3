// The same bits under another type: vector.bitcast for values, and vector.type_cast for memory.
#include "dialect/shaped/strides.h"
#include "dialect/vector/common.h"

static bool verify_bitcast(PlOp *op) {
    PlType *source = source_type_of(op);
    PlType *result = op_type(op);
    uint32_t outer = type_rank(source) > 0 ? type_rank(source) - 1 : 0;
    if (!list_equal(source->scalable, result->scalable) ||
        !list_equal(list_take(source->shape, outer), list_take(result->shape, outer)))
        return op_error(op, "casts %s to %s, but only the last size may change", type_text(source),
                        type_text(result));
    if (row_bits(source) != row_bits(result))
        return op_error(op, "casts %s to %s, whose rows have another number of bits",
                        type_text(source), type_text(result));
    return true;
}

// bitcast(bitcast(x)) = bitcast(x)
FOLD(bitcast_of_vector_bitcast) {
    PlOp *inner = producer_of(op, &vector_bitcast);
    if (!inner)
        return NULL;
    if (source_type_of(inner) == op_type(op))
        return mixed_value(source_of(inner));
    fold_set_operand(fold, VECTOR_SOURCE, source_of(inner));
    return NULL;
}

// `width` is a multiple of the width of `bits`.
static Int repeat_bits(Int bits, uint32_t width) {
    Int repeated = int_zext(bits, width);
    for (uint64_t filled = bits.width; filled < width; filled *= 2)
        repeated = int_or(repeated, int_shift_left(repeated, filled));
    return repeated;
}

// A splat cast to wider integers, or from f16 to f32, is a splat of its bits repeated.
FOLD(bitcast_of_splat) {
    PlAttr *source = fold_constant(fold, VECTOR_SOURCE);
    PlType *from = source_type_of(op)->element;
    PlType *to = op_type(op)->element;
    Int integer;
    Float real;
    if (attr_as_float(source, &real) && from == type_float(FLOAT_F16) &&
        to == type_float(FLOAT_F32)) {
        Int bits = repeat_bits(float_to_bits(real), to->width);
        return mixed_attr(constant_of_float(op_type(op), float_from_bits(to->format, bits)));
    }
    if (attr_as_int(source, &integer) && from->kind == TYPE_INTEGER && to->kind == TYPE_INTEGER &&
        from->width > 0 && from->width < to->width && to->width % from->width == 0)
        return mixed_attr(constant_of_int(op_type(op), repeat_bits(integer, to->width)));
    return NULL;
}

const PlOpDef vector_bitcast = {
    .name = "vector.bitcast",
    .summary = "The bits of each row of a vector, as elements of another type.",
    .signature = "(source: vector) -> (result: vector)",
    .format = "$source attr-dict `:` type($source) `to` type($result)",
    .traits = PL_PURE,
    .verify = verify_bitcast,
    .folds = FOLDS(&unchanged_vector, &bitcast_of_vector_bitcast, &bitcast_of_splat),
};

// The sizes of a memref, and then those of its elements if they are vectors.
static Ints nested_shape(PlType *memref) {
    Ints shape = list_copy(memref->shape);
    list_append(&shape, memref->element->shape);
    return shape;
}

// Whether the layout amounts to the identity.
static bool is_dense_from_origin(PlType *memref) {
    Layout layout;
    if (!memref_layout(memref, &layout))
        return false;
    Ints strides = row_major_strides(memref->shape);
    return layout.offset == 0 && list_equal(layout.strides, strides);
}

static bool verify_type_cast(PlOp *op) {
    PlType *source = source_type_of(op);
    PlType *result = op_type(op);
    if (!is_dense_from_origin(source) || !is_dense_from_origin(result))
        return op_error(op, "casts %s to %s, but both need the identity layout", type_text(source),
                        type_text(result));
    if (source->memory_space != result->memory_space)
        return op_error(op, "casts %s to %s, which is in another memory space", type_text(source),
                        type_text(result));
    Ints before = nested_shape(source);
    Ints after = nested_shape(result);
    if (!list_equal(before, after))
        return op_error(op, "needs the same sizes in all, but the source has %s and the result %s",
                        ints_text(before), ints_text(after));
    return verify_same_elements(op, "source's element", source->element, "result's",
                                result->element);
}

const PlOpDef vector_type_cast = {
    .name = "vector.type_cast",
    .summary = "Views a memref of scalars as a memref of vectors, or the other way round.",
    .signature = "(memref: static_memref) -> (result: memref)",
    .format = "$memref attr-dict `:` type($memref) `to` type($result)",
    .traits = PL_PURE,
    .verify = verify_type_cast,
};
