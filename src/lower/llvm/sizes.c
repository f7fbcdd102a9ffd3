// Sizes and alignments, as numbers and as values that are worked out on the target.
#include "dialect/shaped/strides.h"
#include "lower/llvm/types.h"

PlValue *build_llvm_index(PlBuilder *builder, int64_t number) {
    return build_llvm_constant(builder, llvm_index_type(), attr_index(number));
}

PlValue *build_llvm_resize(PlBuilder *builder, const PlOpDef *extend, PlValue *value,
                           PlType *type) {
    if (value->type == type)
        return value;
    bool is_wider = type_element_or_self(type)->width > type_element_or_self(value->type)->width;
    return build_llvm_cast(builder, is_wider ? extend : &llvm_trunc, value, type);
}

// The address of that element of an array at null, which leaves the layout to LLVM.
PlValue *build_llvm_size_of(PlBuilder *builder, PlType *type, PlValue *count) {
    PlValue *null = build_llvm_zero(builder, llvm_pointer_type(0));
    PlValue *end = count ? build_llvm_gep(builder, null, type, count, 0)
                         : build_llvm_constant_gep(builder, null, type, INTS(1));
    return build_llvm_cast(builder, &llvm_ptrtoint, end, llvm_index_type());
}

int64_t round_up_to_power_of_two(int64_t number) {
    int64_t power = 1;
    while (power < number && power <= INT64_MAX / 2)
        power *= 2;
    return power;
}

static int64_t bytes_for(int64_t bits) {
    return bits / 8 + (bits % 8 != 0);
}

int64_t llvm_preferred_alignment(PlType *type) {
    if (type_is_kind(type, &llvm_array_kind))
        return llvm_preferred_alignment(llvm_member_type(type, 0));
    if (type->kind == TYPE_VECTOR) {
        int64_t width = llvm_is_pointer(type->element) ? POINTER_SIZE * 8 : type->element->width;
        return round_up_to_power_of_two(bytes_for(size_mul(type->shape.items[0], width)));
    }
    if (type_is_number(type)) {
        int64_t natural = round_up_to_power_of_two(bytes_for(type->width));
        return type->kind == TYPE_INTEGER ? MIN(natural, 8) : natural;
    }
    int64_t alignment = llvm_is_aggregate(type) ? 1 : POINTER_SIZE;
    for (int64_t i = 0; llvm_is_aggregate(type) && i < llvm_member_count(type); i++) {
        int64_t member = llvm_preferred_alignment(llvm_member_type(type, i));
        alignment = MAX(alignment, member);
    }
    return alignment;
}

int64_t llvm_allocation_size(PlType *type) {
    if (type_is_kind(type, &llvm_array_kind))
        return size_mul(llvm_member_count(type), llvm_allocation_size(llvm_member_type(type, 0)));
    if (type_is_number(type))
        return round_up_to_power_of_two(bytes_for(type->width));
    if (!llvm_is_aggregate(type))
        return llvm_preferred_alignment(type);
    int64_t size = 0;
    for (int64_t i = 0; i < llvm_member_count(type); i++)
        size = size_add(size, llvm_allocation_size(llvm_member_type(type, i)));
    return size;
}
