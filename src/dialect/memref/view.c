// memref.view, which gives bytes a type, and memref.transpose, which reorders dimensions.
#include "dialect/memref/ops.h"
#include "ir/affine/map.h"

// view

static bool verify_view(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE);
    if (type_rank(source) != 1)
        return op_error(op, "views %s, but its source must have rank 1", type_text(source));
    return verify_identity_layouts(op) && verify_same_memory_space(op) &&
           verify_dynamic_sizes(op, VIEW_SIZES);
}

// view(m)[0] = m, if they have one static type.
FOLD(view_to_same_type) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    bool is_same = source->type == op_type(op) && type_has_static_shape(source->type) &&
                   attr_is_zero(fold_constant(fold, VIEW_BYTE_SHIFT));
    return is_same ? mixed_value(source) : NULL;
}

// Constant sizes move into the type, unless they are negative.
PATTERN(view_of_constant_sizes) {
    SplitList sizes;
    if (!fold_dynamic_sizes(op, VIEW_SIZES, &sizes))
        return false;
    PlValue *view = BUILD_VALUE(builder, memref_view,
                                .groups = GROUPS(op_group(op, MEMREF_SOURCE),
                                                 op_group(op, VIEW_BYTE_SHIFT), sizes.dynamics),
                                .types = TYPES(type_with_shape(op_type(op), sizes.statics)));
    return op_replace_with_cast(builder, op, view);
}

// A view needs only the bytes, so a cast of them does not matter.
PATTERN(view_of_cast) {
    PlOp *cast = operand_producer(op, MEMREF_SOURCE, &memref_cast);
    PlValue *bytes = cast ? op_operand(cast, MEMREF_SOURCE) : NULL;
    if (!bytes || !type_has_rank(bytes->type) || bytes->type->layout)
        return false;
    op_set_operand(op, MEMREF_SOURCE, bytes);
    return true;
}

const PlOpDef memref_view = {
    .name = "memref.view",
    .summary = "A view of bytes as elements of another type and shape.",
    .signature = "(source: memref<i8>, byte_shift: index, sizes: index*) -> (view: memref)",
    .format = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict"
              " `:` type($source) `to` type(results)",
    .traits = PL_PURE,
    .name_values = name_result_as_declared,
    .verify = verify_view,
    .folds = FOLDS(&view_to_same_type),
    .patterns = PATTERNS(&view_of_constant_sizes, &view_of_cast),
};

// transpose

static AffineMap permutation_of(PlOp *transpose) {
    return op_property(transpose, MEMREF_TRANSPOSE_PERMUTATION)->map;
}

// memref.transpose %m (i, j) -> (j, i) : A to B
static bool parse_transpose(PlParser *parser, PlOpState *state) {
    Operand source;
    AffineMap permutation;
    if (!parse_operand(parser, &source) || !parse_affine_map(parser, &permutation) ||
        !parse_attr_dict(parser, state))
        return false;
    PlType *from = parse_colon_type(parser);
    PlType *to = from ? parse_keyword_type(parser, "to") : NULL;
    if (!to)
        return false;
    state_set_property(state, MEMREF_TRANSPOSE_PERMUTATION, attr_affine_map(permutation));
    list_push(&state->types, to);
    return resolve_operand(parser, source, from, &state->operands);
}

static void print_transpose(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_value(printer, op_operand(op, MEMREF_SOURCE));
    print_char(printer, ' ');
    print_affine_map(printer, permutation_of(op));
    print_attr_dict(printer, op, ELIDE("permutation"));
    print_text(printer, " : ");
    print_type(printer, op_operand_type(op, MEMREF_SOURCE));
    print_text(printer, " to ");
    print_type(printer, op_type(op));
}

static bool verify_transpose(PlOp *op) {
    PlType *source = op_operand_type(op, MEMREF_SOURCE), *result = op_type(op);
    AffineMap map = permutation_of(op);
    if (!affine_map_is_permutation(map) || map.dim_count != type_rank(source))
        return op_error(op, "has the map %s, which is no permutation of the dimensions of %s",
                        map_text(map), type_text(source));
    Layout layout = strided_layout(source);
    layout.strides = affine_map_permute(map, layout.strides);
    PlType *expected = memref_with_layout(source, affine_map_permute(map, source->shape), layout);
    return memref_with_layout(result, result->shape, strided_layout(result)) == expected ||
           op_error(op, "gives %s, but the transposed source is %s", type_text(result),
                    type_text(expected));
}

// transpose(m) = m, if nothing moves and the type stays.
FOLD(memref_transpose_identity) {
    PlValue *source = op_operand(op, MEMREF_SOURCE);
    bool is_same = source->type == op_type(op) && affine_map_is_identity(permutation_of(op));
    return is_same ? mixed_value(source) : NULL;
}

// Two transposes are one.
FOLD(memref_transpose_of_transpose) {
    PlOp *inner = operand_producer(op, MEMREF_SOURCE, &memref_transpose);
    if (inner) {
        AffineMap both = affine_map_compose(permutation_of(op), permutation_of(inner));
        fold_set_operand(fold, MEMREF_SOURCE, op_operand(inner, MEMREF_SOURCE));
        fold_set_property(fold, MEMREF_TRANSPOSE_PERMUTATION, attr_affine_map(both));
    }
    return NULL;
}

const PlOpDef memref_transpose = {
    .name = "memref.transpose",
    .summary = "A view with the dimensions in another order.",
    .signature = "(in: strided_memref) -> (transpose: strided_memref) {permutation: affine_map}",
    .traits = PL_PURE,
    .parse = parse_transpose,
    .print = print_transpose,
    .name_values = name_result_as_declared,
    .verify = verify_transpose,
    .folds = FOLDS(&memref_transpose_identity, &memref_transpose_of_transpose),
};
