// Making a tensor from scalars or from nothing: empty, splat, from_elements and generate.
#include "dialect/tensor/internal.h"

// empty

PlValue *tensor_build_empty(PlBuilder *builder, Mixeds sizes, PlType *element, PlAttr *encoding) {
    SplitList split = mixeds_split(sizes);
    return BUILD_VALUE(builder, tensor_empty, .operands = split.dynamics,
                       .types = TYPES(type_tensor(split.statics, element, encoding)));
}

static bool verify_sizes(PlOp *op) {
    return verify_dynamic_sizes(op, TENSOR_SIZES);
}

// Constant sizes of an empty or a generate move into its type, unless they are negative.
PATTERN(tensor_of_constant_sizes) {
    SplitList sizes;
    if (!fold_dynamic_sizes(op, TENSOR_SIZES, &sizes))
        return false;
    PlOpState state = {.operands = sizes.dynamics,
                       .types = TYPES(type_with_shape(op_type(op), sizes.statics))};
    if (op->region_count > 0)
        list_push(&state.regions, op_region(op, 0));
    return op_replace_with_cast(builder, op, op_value(build_op(builder, op->info->def, &state)));
}

const PlOpDef tensor_empty = {
    .name = "tensor.empty",
    .summary = "A tensor that has a shape, but no defined elements.",
    .signature = "(dynamicSizes: index*) -> (result: tensor)",
    .format = "`(` $dynamicSizes `)` attr-dict `:` type($result)",
    .traits = PL_PURE,
    .verify = verify_sizes,
    .patterns = PATTERNS(&tensor_of_constant_sizes),
};

// splat

static bool verify_splat(PlOp *op) {
    return verify_dynamic_sizes(op, TENSOR_SPLAT_SIZES);
}

// The splat of a constant number is a constant, if its shape is static.
FOLD(tensor_splat_of_constant) {
    PlAttr *element = fold_constant(fold, TENSOR_SPLAT_INPUT);
    if (!element || !type_is_number(op_type(op)->element) || !type_has_static_shape(op_type(op)))
        return NULL;
    return mixed_attr(dense_splat(op_type(op), element));
}

const PlOpDef tensor_splat = {
    .name = "tensor.splat",
    .summary = "A tensor whose elements are all one value.",
    .signature = "(input: element(T), dynamicSizes: index*) -> (splat: T) where T: tensor",
    .format = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($splat)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_splat,
    .folds = FOLDS(&tensor_splat_of_constant),
    .interfaces = INTERFACES(REQUIRES(op_has_static_shapes)),
};

// from_elements

static bool verify_from_elements(PlOp *op) {
    return type_element_count(op_type(op)) == op->operand_count ||
           op_error(op, "has %u operands, which is not one for each element of %s",
                    op->operand_count, type_text(op_type(op)));
}

// A tensor of constants is a constant, unless one is poison.
FOLD(tensor_from_constants) {
    Attrs elements = fold_group_constants(fold, 0);
    if (list_contains(elements, NULL) || !dense_can_hold(op_type(op)->element))
        return NULL;
    return mixed_attr(dense_from_elements(op_type(op), elements));
}

const PlOpDef tensor_from_elements = {
    .name = "tensor.from_elements",
    .summary = "A tensor of its operands, in row-major order.",
    .signature = "(elements: element(T)*) -> (from_elements: T) where T: static_tensor",
    .format = "$elements attr-dict `:` type($from_elements)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_from_elements,
    .folds = FOLDS(&tensor_from_constants),
};

// generate

const PlOpDef tensor_generate = {
    .name = "tensor.generate",
    .summary = "A tensor whose body computes each element from its indices.",
    .signature = "(dynamicExtents: index*) -> (generated: tensor) [body: block]",
    .format = "$dynamicExtents $body attr-dict `:` type($generated)",
    .traits = PL_RECURSIVE_EFFECTS,
    .implicit_terminator = "tensor.yield",
    .name_values = name_result_as_declared,
    .verify = verify_sizes,
    .verify_regions = verify_element_body,
    .patterns = PATTERNS(&tensor_of_constant_sizes),
};
