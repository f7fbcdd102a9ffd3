// The sizes of a tensor or a memref.
#include "dialect/shaped/dim.h"
#include "dialect/arith/ops.h"
#include "dialect/shaped/cast.h"
#include "dialect/shaped/twins.h"

static const PlOpDef *dim_op_for(PlValue *source) {
    return type_is_tensor(source->type) ? &tensor_dim : &memref_dim;
}

PlValue *build_dim(PlBuilder *builder, PlValue *source, uint32_t dim) {
    PlValue *index = build_index_constant(builder, dim);
    return BUILD_VALUE(builder, *dim_op_for(source), .operands = VALUES(source, index));
}

PlValue *build_folded_dim(PlBuilder *builder, PlValue *source, uint32_t dim) {
    PlValue *index = build_index_constant(builder, dim);
    return BUILD_FOLDED(builder, *dim_op_for(source), .operands = VALUES(source, index));
}

PlMixed *build_size(PlBuilder *builder, PlValue *source, uint32_t dim) {
    if (type_has_rank(source->type) && source->type->shape.items[dim] != DYNAMIC)
        return mixed_index(source->type->shape.items[dim]);
    return mixed_value(build_folded_dim(builder, source, dim));
}

Mixeds build_sizes(PlBuilder *builder, PlValue *source) {
    Mixeds sizes = {0};
    for (uint32_t i = 0; i < type_rank(source->type); i++)
        list_push(&sizes, build_size(builder, source, i));
    return sizes;
}

PlValue *dynamic_size_operand(PlType *type, Values sizes, uint32_t dim) {
    return sizes.items[ints_count(list_take(type->shape, dim), DYNAMIC)];
}

Mixeds op_result_sizes(PlOp *op, uint32_t group) {
    return mixeds_join(op_type(op)->shape, op_group(op, group));
}

bool verify_dynamic_sizes(PlOp *op, uint32_t group) {
    uint32_t needed = type_dynamic_count(op_type(op));
    uint32_t given = op_group_range(op, group).count;
    return given == needed || op_error(op, "has %u size operands, but %s has %u dynamic sizes",
                                       given, type_text(op_type(op)), needed);
}

bool fold_dynamic_sizes(PlOp *op, uint32_t group, SplitList *sizes) {
    if (!op_has_constant_index(op))
        return false;
    Mixeds list = op_result_sizes(op, group);
    if (!mixeds_fold_constants(&list, 0))
        return false;
    *sizes = mixeds_split(list);
    return true;
}

bool verify_index_count(PlOp *op, PlType *type, uint32_t group) {
    uint32_t count = op_group_range(op, group).count;
    return count == type_rank(type) || op_error(op, "has %u indices, but %s has rank %u", count,
                                                type_text(type), type_rank(type));
}

bool dim_replace_with_size(PlBuilder *builder, PlOp *dim, PlValue *size) {
    if (size->type != type_index())
        size = BUILD_VALUE(builder, arith_index_cast, .operands = VALUES(size),
                           .types = TYPES(type_index()));
    op_replace_with(dim, size);
    return true;
}

static bool is_dimension_of(PlType *type, PlAttr *index, uint32_t *dim) {
    int64_t number;
    if (!attr_as_int64(index, &number) || number < 0 || number >= type_rank(type))
        return false;
    *dim = (uint32_t)number;
    return true;
}

bool dim_fold_index(const PlFold *fold, uint32_t *dim) {
    return is_dimension_of(op_operand_type(fold->op, DIM_SOURCE), fold_constant(fold, DIM_INDEX),
                           dim);
}

bool dim_constant_index(PlOp *op, uint32_t *dim) {
    return is_dimension_of(op_operand_type(op, DIM_SOURCE),
                           value_constant(op_operand(op, DIM_INDEX)), dim);
}

bool dim_verify(PlOp *op) {
    PlType *type = op_operand_type(op, DIM_SOURCE);
    return type_may_have_dims(type) ||
           op_error(op, "asks for a size, but %s has no dimensions", type_text(type));
}

bool dim_is_speculatable(PlOp *op) {
    uint32_t dim;
    return dim_constant_index(op, &dim);
}

// dim(x, i) = n, if the type says so.
SHARED_FOLD(dim_of_static_size) {
    uint32_t dim;
    if (!dim_fold_index(fold, &dim))
        return NULL;
    int64_t size = op_operand_type(op, DIM_SOURCE)->shape.items[dim];
    return size == DYNAMIC ? NULL : mixed_index(size);
}

// rank(x) = n, if the type says so.
SHARED_FOLD(rank_of_ranked) {
    PlType *type = op_operand_type(op, 0);
    return type_has_rank(type) ? mixed_index(type_rank(type)) : NULL;
}
