// Reading and writing a slot's content as another type, by way of integers.
#include "transform/promote/llvm.h"

// The width of a type whose value is just its bytes, or 0.
static uint32_t width_in_bytes_of(const PlSlot *slot, PlType *type) {
    enum { WIDEST = 1 << 16 };
    PlType *element = type_element_or_self(type);
    bool is_bits = llvm_is_pointer(type) ||
                   (llvm_is_compatible(type) && type_is_number(element) && element->width % 8 == 0);
    const Shape *shape = is_bits ? shape_of(slot, type) : NULL;
    return shape && shape->layout.bits <= WIDEST && shape->layout.bits % 8 == 0
               ? (uint32_t)shape->layout.bits
               : 0;
}

bool content_can_hold(const PlSlot *slot, PlType *type) {
    uint32_t width = slot->content ? width_in_bytes_of(slot, type) : 0;
    return width > 0 && width <= width_in_bytes_of(slot, slot->content);
}

// For two types of one width.
static PlValue *build_same_bits(PlBuilder *builder, const PlSlot *slot, PlValue *value,
                                PlType *type) {
    PlType *integer = type_integer(width_in_bytes_of(slot, type));
    PlOp *cast = defining_op(value, &llvm_bitcast);
    if (cast && value->type != type)
        value = op_operand(cast, 0);
    if (value->type != type && llvm_is_pointer(value->type))
        value = build_llvm_cast(builder, &llvm_ptrtoint, value, integer);
    PlType *bits = llvm_is_pointer(type) && value->type != type ? integer : type;
    if (value->type != bits)
        value = build_llvm_cast(builder, &llvm_bitcast, value, bits);
    return bits == type ? value : build_llvm_cast(builder, &llvm_inttoptr, value, type);
}

static PlValue *build_integer_of(PlBuilder *builder, const PlSlot *slot, PlValue *value) {
    return build_same_bits(builder, slot, value,
                           type_integer(width_in_bytes_of(slot, value->type)));
}

// Where the first `width` bits of memory lie in the content, from its low end.
static uint32_t shift_of_start(const PlSlot *slot, uint32_t width) {
    return measures_of(slot)->layout.is_big_endian ? width_in_bytes_of(slot, slot->content) - width
                                                   : 0;
}

static PlValue *build_shift(PlBuilder *builder, const PlOpDef *def, PlValue *value,
                            uint32_t count) {
    return count == 0 ? value
                      : build_llvm_binary(builder, def, value,
                                          build_llvm_int(builder, value->type, count));
}

PlValue *build_read_as(PlBuilder *builder, const PlSlot *slot, PlValue *content, PlType *type) {
    if (content->type == type)
        return content;
    uint32_t width = width_in_bytes_of(slot, type);
    if (width < width_in_bytes_of(slot, content->type)) {
        content = build_integer_of(builder, slot, content);
        content = build_shift(builder, &llvm_lshr, content, shift_of_start(slot, width));
        content = build_llvm_cast(builder, &llvm_trunc, content, type_integer(width));
    }
    return build_same_bits(builder, slot, content, type);
}

PlValue *build_write_of(PlBuilder *builder, const PlSlot *slot, PlValue *content, PlValue *value) {
    if (content) {
        PlValue *old = build_integer_of(builder, slot, content);
        value = build_integer_of(builder, slot, value);
        uint32_t width = value->type->width, shift = shift_of_start(slot, width);
        value = build_llvm_cast(builder, &llvm_zext, value, old->type);
        value = build_shift(builder, &llvm_shl, value, shift);
        Int written = int_zext(int_from_signed(width, -1), old->type->width);
        PlAttr *kept = attr_integer(old->type, int_not(int_shift_left(written, shift)));
        old = build_llvm_binary(builder, &llvm_and, old,
                                build_llvm_constant(builder, old->type, kept));
        value = build_llvm_binary(builder, &llvm_or, old, value);
    }
    return value->type == slot->content ? value
                                        : build_same_bits(builder, slot, value, slot->content);
}
