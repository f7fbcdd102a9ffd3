// Lowering the ops that see a buffer under other sizes and strides.
#include "dialect/arith/ops.h"
#include "ir/affine/map.h"
#include "lower/llvm/blocks.h"
#include "lower/llvm/memref.h"
#include "lower/llvm/slots.h"

static PlValue *build_mixed(PlBuilder *builder, PlMixed *mixed) {
    PlValue *value = mixed_as_value(mixed);
    return value ? converted_value(value)
                 : build_llvm_index(builder, attr_int64(mixed_as_attr(mixed)));
}

// A descriptor of the op's result that has the two pointers of its source, and no more yet.
static PlValue *build_view_start(PlBuilder *builder, PlOp *op) {
    PlValue *view = build_llvm_poison(builder, converted_type(op_type(op)));
    Values pointers =
        descriptor_head(builder, op_operand_type(op, 0), converted_operand(op, 0), FIELD_OFFSET);
    for (uint32_t i = 0; i < pointers.count; i++)
        descriptor_set(builder, &view, i, pointers.items[i]);
    return view;
}

LOWERING(lower_reinterpret_cast, "memref.reinterpret_cast") {
    if (!results_are_convertible(op))
        return false;
    Metadata metadata = memref_reinterpreted_metadata(op);
    PlValue *view = build_view_start(builder, op);
    descriptor_set(builder, &view, FIELD_OFFSET, build_mixed(builder, metadata.offset));
    for (uint32_t i = 0; i < metadata.sizes.count; i++) {
        descriptor_set_size(builder, &view, i, build_mixed(builder, metadata.sizes.items[i]));
        descriptor_set_stride(builder, &view, i, build_mixed(builder, metadata.strides.items[i]));
    }
    return replace_with_value(op, view);
}

LOWERING(lower_transpose, "memref.transpose") {
    if (!results_are_convertible(op))
        return false;
    Ints permutation = affine_map_result_dims(op_property(op, MEMREF_TRANSPOSE_PERMUTATION)->map);
    PlValue *source = converted_operand(op, 0);
    if (ints_are_identity(permutation))
        return replace_with_value(op, source);
    PlValue *view = build_llvm_poison(builder, converted_type(op_type(op)));
    for (int64_t field = 0; field < FIELD_SIZES; field++)
        descriptor_set(builder, &view, field, descriptor_get(builder, source, field));
    for (uint32_t i = 0; i < permutation.count; i++) {
        uint32_t from = (uint32_t)permutation.items[i];
        descriptor_set_size(builder, &view, i, descriptor_size(builder, source, from));
        descriptor_set_stride(builder, &view, i, descriptor_stride(builder, source, from));
    }
    return replace_with_value(op, view);
}

// The shift goes into the aligned pointer, since an offset counts elements and not bytes.
LOWERING(lower_view, "memref.view") {
    if (!results_are_convertible(op))
        return false;
    PlType *type = op_type(op);
    PlValue *source = converted_operand(op, 0);
    PlValue *view = build_llvm_poison(builder, converted_type(type));
    descriptor_set(builder, &view, FIELD_ALLOCATED,
                   descriptor_get(builder, source, FIELD_ALLOCATED));
    PlValue *aligned = descriptor_get(builder, source, FIELD_ALIGNED);
    descriptor_set(builder, &view, FIELD_ALIGNED,
                   build_llvm_gep(builder, aligned, type_integer(8),
                                  converted_operand(op, VIEW_BYTE_SHIFT), 0));
    descriptor_set(builder, &view, FIELD_OFFSET, build_llvm_index(builder, 0));
    Mixeds sizes = op_result_sizes(op, VIEW_SIZES);
    Ints strides = strided_layout(type).strides;
    PlValue *size = NULL, *stride = NULL;
    for (uint32_t i = sizes.count; i-- > 0;) {
        PlValue *inner_size = size;
        size = build_mixed(builder, sizes.items[i]);
        descriptor_set_size(builder, &view, i, size);
        stride = strides.items[i] == DYNAMIC
                     ? build_llvm_binary(builder, &llvm_mul, stride, inner_size)
                     : build_llvm_index(builder, strides.items[i]);
        descriptor_set_stride(builder, &view, i, stride);
    }
    return replace_with_value(op, view);
}

// Reshapes

static PlValue *build_load_size(PlBuilder *builder, PlType *shape, PlValue *address) {
    PlValue *size = build_llvm_load(builder, converted_type(shape->element), address, 0);
    return build_llvm_resize(builder, &llvm_zext, size, llvm_index_type());
}

static PlValue *build_reshaped_size(PlBuilder *builder, PlOp *op, uint32_t dimension) {
    int64_t size = op_type(op)->shape.items[dimension];
    if (size != DYNAMIC)
        return build_llvm_index(builder, size);
    PlType *shape = op_operand_type(op, MEMREF_RESHAPE_SHAPE);
    PlValue *index = build_llvm_index(builder, dimension);
    return build_load_size(builder, shape,
                           build_element_address(builder, shape,
                                                 converted_operand(op, MEMREF_RESHAPE_SHAPE),
                                                 VALUES(index), GEP_INBOUNDS | GEP_NUW));
}

static PlValue *build_ranked_reshape(PlBuilder *builder, PlOp *op) {
    Ints strides = strided_layout(op_type(op)).strides;
    PlValue *view = build_view_start(builder, op);
    descriptor_set(builder, &view, FIELD_OFFSET, build_llvm_index(builder, 0));
    PlValue *stride = NULL;
    for (uint32_t i = strides.count; i-- > 0;) {
        if (strides.items[i] != DYNAMIC)
            stride = build_llvm_index(builder, strides.items[i]);
        PlValue *size = build_reshaped_size(builder, op, i);
        descriptor_set_size(builder, &view, i, size);
        descriptor_set_stride(builder, &view, i, stride);
        stride = build_llvm_binary(builder, &llvm_mul, stride, size);
    }
    return view;
}

// A loop from the last dimension to the first, which fills in the ranked descriptor at `ranked`.
static void build_extents_loop(PlBuilder *builder, PlOp *op, PlValue *ranked, PlValue *rank) {
    PlType *index = llvm_index_type();
    PlType *pointer = llvm_pointer_into(op_type(op));
    PlType *fields = llvm_struct_type(TYPES(pointer, pointer, index, index));
    PlValue *sizes = build_llvm_constant_gep(builder, ranked, fields, INTS(0, FIELD_SIZES));
    PlValue *strides = build_llvm_gep(builder, sizes, index, rank, 0);
    PlValue *shape =
        descriptor_get(builder, converted_operand(op, MEMREF_RESHAPE_SHAPE), FIELD_ALIGNED);
    PlValue *one = build_llvm_index(builder, 1);
    PlValue *last = build_llvm_binary(builder, &llvm_sub, rank, one);

    PlBuilder loop = builder_at_end(split_before(op), op->location);
    PlBlock *test = add_block_before(op->block, TYPES(index, index), op->location);
    PlBlock *body = add_block_before(op->block, NO_TYPES, op->location);
    PlValue *dimension = block_argument(test, 0), *stride = block_argument(test, 1);
    build_llvm_br(&loop, test, VALUES(last, one));

    loop.block = test;
    PlValue *goes_on = build_llvm_icmp(&loop, CMPI_SGE, dimension, build_llvm_index(&loop, 0));
    build_llvm_cond_br(&loop, goes_on, body, op->block, NO_VALUES);

    loop.block = body;
    PlType *shape_type = op_operand_type(op, MEMREF_RESHAPE_SHAPE);
    PlValue *size = build_load_size(
        &loop, shape_type,
        build_llvm_gep(&loop, shape, converted_type(shape_type->element), dimension, 0));
    build_llvm_store(&loop, size, build_llvm_gep(&loop, sizes, index, dimension, 0), 0);
    build_llvm_store(&loop, stride, build_llvm_gep(&loop, strides, index, dimension, 0), 0);
    PlValue *next_stride = build_llvm_binary(&loop, &llvm_mul, stride, size);
    build_llvm_br(&loop, test,
                  VALUES(build_llvm_binary(&loop, &llvm_sub, dimension, one), next_stride));
}

static PlValue *build_unranked_reshape(PlBuilder *builder, PlOp *op) {
    PlValue *rank = descriptor_size(builder, converted_operand(op, MEMREF_RESHAPE_SHAPE), 0);
    PlValue *view = build_llvm_poison(builder, converted_type(op_type(op)));
    descriptor_set(builder, &view, UNRANKED_RANK, rank);
    PlValue *size = build_ranked_size(builder, op_type(op), view);
    PlValue *ranked = build_room_that_fits(builder, op_value(op), size);
    descriptor_set(builder, &view, UNRANKED_POINTER, ranked);
    Values head =
        descriptor_head(builder, op_operand_type(op, 0), converted_operand(op, 0), FIELD_SIZES);
    for (uint32_t i = 0; i < head.count; i++)
        ranked_store(builder, op_type(op), ranked, (DescriptorField)i, head.items[i]);
    build_extents_loop(builder, op, ranked, rank);
    return view;
}

LOWERING(lower_reshape, "memref.reshape") {
    if (!results_are_convertible(op))
        return false;
    if (type_has_rank(op_type(op)))
        return replace_with_value(op, build_ranked_reshape(builder, op));
    return can_split_at(op) && replace_with_value(op, build_unranked_reshape(builder, op));
}

const LlvmPatterns views_to_llvm = {
    .patterns = PATTERNS(&lower_reinterpret_cast, &lower_transpose, &lower_view, &lower_reshape),
};
