// Sizes and alignments, as numbers and as values that are worked out on the target.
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

PlValue *build_in_space(PlBuilder *builder, PlValue *pointer, PlType *type) {
    return pointer->type == type ? pointer
                                 : build_llvm_cast(builder, &llvm_addrspacecast, pointer, type);
}

PlType *llvm_size_type(void) {
    const DataLayout *layout = llvm_layout();
    return layout->is_stated ? type_integer(layout_of_pointer(layout, 0).offset_bits)
                             : llvm_index_type();
}

PlValue *build_llvm_size(PlBuilder *builder, PlValue *index) {
    return build_llvm_resize(builder, &llvm_zext, index, llvm_size_type());
}

// The address of that element of an array at null, which leaves the layout to LLVM.
PlValue *build_llvm_size_of(PlBuilder *builder, PlType *type, PlValue *count) {
    PlValue *null = build_llvm_zero(builder, llvm_pointer_type(0));
    PlValue *end = count ? build_llvm_gep(builder, null, type, count, 0)
                         : build_llvm_constant_gep(builder, null, type, INTS(1));
    return build_llvm_cast(builder, &llvm_ptrtoint, end, llvm_size_type());
}

int64_t round_up_to_power_of_two(int64_t number) {
    int64_t power = 1;
    while (power < number && power <= INT64_MAX / 2)
        power *= 2;
    return power;
}

static TypeLayout layout_of(PlType *type) {
    if (type->kind == TYPE_VECTOR)
        type = type_vector(type->shape, type->element);
    TypeLayout layout;
    if (layout_of_type(llvm_layout(), type, &layout))
        return layout;
    return (TypeLayout){.size = 1, .alignment = 1, .preferred_alignment = 1};
}

int64_t llvm_allocation_size(PlType *type) {
    return layout_of(type).size;
}

// LLVM's default layout aligns an i64 to only 4 bytes, which is less than usual targets do.
int64_t llvm_alignment(PlType *type) {
    TypeLayout layout = layout_of(type);
    return llvm_layout()->is_stated ? layout.alignment : layout.preferred_alignment;
}
