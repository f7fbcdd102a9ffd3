// The tensor dialect. Each family of ops has its own file.
#include "dialect/arith/ops.h"
#include "dialect/complex/ops.h"
#include "dialect/tensor/internal.h"

static PlOp *materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data) {
    PlMaterializeFn build =
        type->kind == TYPE_COMPLEX ? complex_dialect.materialize : arith_materialize;
    return build(builder, constant, type, user_data);
}

const PlDialectDef tensor_dialect = {
    .version = PL_VERSION,
    .name = "tensor",
    .summary = "Creating, slicing and reshaping immutable tensors.",
    .ops = OP_LIST(TENSOR_OPS),
    .patterns = PATTERNS(&tensor_dim_of_empty),
    .materialize = materialize,
    .is_inlinable = true,
    .interfaces = INTERFACES(INTERFACE(DIRECTIVES, mixed_list_directives)),
};

static Range dest_operand(PlOp *op UNUSED) {
    return (Range){TENSOR_DEST, 1};
}

const PlDestinationStyle tensor_writes_into_dest = {.inits = dest_operand};

// Whatever is picked from a splat is that splat, in the result's shape if that is static.
SHARED_FOLD(tensor_of_splat_constant) {
    PlAttr *element = attr_splat_element(fold_constant(fold, TENSOR_SOURCE));
    if (!element || !type_has_static_shape(op_type(op)))
        return NULL;
    return mixed_attr(dense_splat(op_type(op), element));
}

bool verify_element_body(PlOp *op) {
    Types indices = {0};
    list_fill(&indices, type_rank(op_type(op)), type_index());
    PlBlock *body = op_body(op, 0);
    return verify_same_types(op, "the body's arguments", value_types(block_arguments(body)),
                             "the indices of an element", indices) &&
           verify_same_types(op, "the yielded values", op_operand_types(body->last_op),
                             "the result's elements", TYPES(op_type(op)->element));
}

const PlOpDef tensor_yield = {
    .name = "tensor.yield",
    .summary = "Yields an element of a tensor.generate or a tensor.pad.",
    .signature = "(value: any)",
    .format = "$value attr-dict `:` type($value)",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "tensor.generate|tensor.pad",
};
