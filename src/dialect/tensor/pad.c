// tensor.pad: a tensor with more elements before and after it in each dimension.
#include "dialect/affine/ops.h"
#include "dialect/tensor/internal.h"

typedef struct Padding {
    Mixeds low, high;
} Padding;

Mixeds tensor_pad_low(const PlOp *pad) {
    return op_mixeds(pad, PAD_STATIC_LOW, PAD_LOW);
}

Mixeds tensor_pad_high(const PlOp *pad) {
    return op_mixeds(pad, PAD_STATIC_HIGH, PAD_HIGH);
}

static Padding padding_of(const PlOp *pad) {
    return (Padding){tensor_pad_low(pad), tensor_pad_high(pad)};
}

// `nofold` asks for a new tensor even where the source would do.
static bool may_fold(const PlOp *pad) {
    return !op_property(pad, PAD_NOFOLD);
}

PlValue *tensor_pad_value(PlOp *pad) {
    PlValue *value = op_operand(op_body(pad, 0)->last_op, 0);
    bool is_uniform = value_constant(value) || !value_is_defined_inside(value, pad);
    return is_uniform && op_is_effect_free(pad) ? value : NULL;
}

Mixeds tensor_build_padded_sizes(PlBuilder *builder, PlOp *pad) {
    Padding padding = padding_of(pad);
    AffineExpr *sum = expr_add(expr_add(expr_dim(0), expr_dim(1)), expr_dim(2));
    Ints shape = op_type(pad)->shape;
    Mixeds sizes = mixeds_of_indices(shape);
    for (uint32_t i = 0; i < shape.count; i++) {
        if (shape.items[i] != DYNAMIC)
            continue;
        PlMixed *size = mixed_value(build_folded_dim(builder, op_operand(pad, TENSOR_SOURCE), i));
        Mixeds terms = MIXEDS(size, padding.low.items[i], padding.high.items[i]);
        list_set(&sizes, i, affine_folded_expr(builder, sum, terms));
    }
    return sizes;
}

// The sizes that the source's type and the attributes of the padding tell.
static Ints padded_shape(PlType *source, Padding padding) {
    Ints low = mixeds_split(padding.low).statics, high = mixeds_split(padding.high).statics;
    Ints shape = {0};
    for (uint32_t i = 0; i < type_rank(source); i++)
        list_push(&shape, size_add(source->shape.items[i], size_add(low.items[i], high.items[i])));
    return shape;
}

// `type` with the sizes that padding `source` tells. Null if they contradict it.
static PlType *refined_type(PlType *type, PlType *source, Padding padding) {
    Ints shape = padded_shape(source, padding);
    if (!shapes_are_compatible(shape, type->shape) || ints_have_negative_size(shape))
        return NULL;
    for (uint32_t i = 0; i < shape.count; i++) {
        if (shape.items[i] == DYNAMIC)
            list_set(&shape, i, type->shape.items[i]);
    }
    return type_with_shape(type, shape);
}

static bool verify_pad(PlOp *op) {
    PlType *source = op_operand_type(op, TENSOR_SOURCE), *result = op_type(op);
    if (!verify_mixeds(op, "low paddings", PAD_STATIC_LOW, PAD_LOW, type_rank(source)) ||
        !verify_mixeds(op, "high paddings", PAD_STATIC_HIGH, PAD_HIGH, type_rank(source)))
        return false;
    Padding padding = padding_of(op);
    return refined_type(result, source, padding) == result ||
           op_error(op, "gives %s, but the padded source has the shape %s", type_text(result),
                    ints_text(padded_shape(source, padding)));
}

// A pad that takes the body and the attributes of `op`.
static PlValue *rebuild_pad(PlBuilder *builder, PlOp *op, PlValue *source, Padding padding,
                            PlType *type) {
    SplitList low = mixeds_split(padding.low), high = mixeds_split(padding.high);
    return BUILD_VALUE(builder, tensor_pad,
                       .groups = GROUPS(VALUES(source), low.dynamics, high.dynamics),
                       .types = TYPES(type), .attributes = op->attributes,
                       .properties = ATTRS(attr_i64s(low.statics), attr_i64s(high.statics),
                                           op_property(op, PAD_NOFOLD)),
                       .regions = LIST_OF(Regions, PlRegion *, op_region(op, 0)));
}

// Replaces `op` with a pad that has all the static sizes that follow, if they are possible.
static bool replace_pad(PlBuilder *builder, PlOp *op, PlValue *source, Padding padding) {
    PlType *type = refined_type(op_type(op), source->type, padding);
    return type &&
           op_replace_with_cast(builder, op, rebuild_pad(builder, op, source, padding, type));
}

static bool may_crop(Padding padding) {
    return ints_have_negative_size(mixeds_known(padding.low)) ||
           ints_have_negative_size(mixeds_known(padding.high));
}

// pad(t) = t, if the static shape stays, and not because one side is cropped as the other grows.
FOLD(pad_to_same_shape) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    bool is_same = may_fold(op) && source->type == op_type(op) &&
                   type_has_static_shape(source->type) && !may_crop(padding_of(op));
    return is_same ? mixed_value(source) : NULL;
}

// Padding by zero is a cast.
PATTERN(pad_by_zero) {
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    Padding padding = padding_of(op);
    return may_fold(op) && mixeds_all_equal(padding.low, 0) && mixeds_all_equal(padding.high, 0) &&
           source != op_value(op) && source->type->element == op_type(op)->element &&
           type_shapes_are_compatible(source->type, op_type(op)) &&
           op_replace_with_cast(builder, op, source);
}

// pad(cast(t)) = cast(pad(t)), if the cast only forgets sizes.
PATTERN(pad_of_cast) {
    PlValue *source = source_of_forgetful_cast(op_operand(op, TENSOR_SOURCE));
    return source && replace_pad(builder, op, source, padding_of(op));
}

// cast(pad(t)) is a pad with the cast's type, if that only adds sizes and is the only user.
// The cast must be sure to run, or its sizes need not hold.
PATTERN(pad_takes_cast_type) {
    PlValue *padded = op_value(op);
    if (!value_has_one_use(padded) || !tensor_cast_only_refines(padded->first_use->owner) ||
        !op_surely_leads_to(op, padded->first_use->owner))
        return false;
    PlOp *cast = padded->first_use->owner;
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    op_replace_with(cast, rebuild_pad(builder, op, source, padding_of(op), op_type(cast)));
    op_erase(op);
    return true;
}

// A slice with unit strides and all dimensions, padded only at the high ends, by a constant.
typedef struct PaddedSlice {
    PlValue *source;
    Slice slice;
    Mixeds high;
    PlAttr *filler;
} PaddedSlice;

static bool match_padded_slice(PlOp *pad, PaddedSlice *match) {
    PlOp *extract = operand_producer(pad, TENSOR_SOURCE, &tensor_extract_slice);
    PlValue *filler = extract ? tensor_pad_value(pad) : NULL;
    if (!filler)
        return false;
    *match = (PaddedSlice){op_operand(extract, TENSOR_SOURCE), op_slice(extract),
                           tensor_pad_high(pad), value_constant(filler)};
    return match->filler && match->slice.sizes.count == match->high.count &&
           mixeds_all_equal(match->slice.strides, 1) && mixeds_all_equal(tensor_pad_low(pad), 0);
}

// Makes `second`, which reads the result of `first`, do the work of both in one dimension.
static bool merge_dimension(const PaddedSlice *first, PaddedSlice *second, uint32_t dim) {
    bool first_pads = !mixed_equals(first->high.items[dim], 0);
    bool second_pads = !mixed_equals(second->high.items[dim], 0);
    PlMixed *first_offset = first->slice.offsets.items[dim];
    if (!second_pads && mixed_equals(second->slice.offsets.items[dim], 0))
        list_set(&second->slice.offsets, dim, first_offset);
    else if (first_pads || !mixed_equals(first_offset, 0))
        return false;
    if (!first_pads)
        return true;
    int64_t padded_size = second->source->type->shape.items[dim];
    if (padded_size == DYNAMIC || !mixed_equals(second->slice.sizes.items[dim], padded_size))
        return false;
    list_set(&second->slice.sizes, dim, first->slice.sizes.items[dim]);
    list_set(&second->high, dim, first->high.items[dim]);
    return true;
}

// pad(slice(pad(slice(t)))) = pad(slice(t)), if the pads fill different dimensions alike.
PATTERN(pad_of_orthogonal_pad) {
    PaddedSlice first, second;
    if (!match_padded_slice(op, &second))
        return false;
    PlOp *earlier = defining_op(second.source, &tensor_pad);
    if (!earlier || earlier == op || !may_fold(earlier) || !match_padded_slice(earlier, &first) ||
        first.filler != second.filler)
        return false;
    for (uint32_t dim = 0; dim < second.high.count; dim++) {
        if (!merge_dimension(&first, &second, dim))
            return false;
    }
    Padding padding = {tensor_pad_low(op), second.high};
    PlType *type = type_with_shape(first.source->type, mixeds_split(second.slice.sizes).statics);
    if (!slice_may_fit(second.slice, first.source->type->shape) ||
        !refined_type(op_type(op), type, padding))
        return false;
    PlValue *slice = tensor_build_extract_slice(builder, first.source, second.slice, type);
    return replace_pad(builder, op, slice, padding);
}

// Constants move into the lists, if that makes a size of the result static.
PATTERN(pad_by_constants) {
    if (!op_has_constant_index(op))
        return false;
    PlValue *source = op_operand(op, TENSOR_SOURCE);
    Padding padding = padding_of(op);
    mixeds_fold_constants(&padding.low, ANY_STATIC);
    mixeds_fold_constants(&padding.high, ANY_STATIC);
    return refined_type(op_type(op), source->type, padding) != op_type(op) &&
           replace_pad(builder, op, source, padding);
}

static Mixeds build_sums(PlBuilder *builder, Mixeds a, Mixeds b) {
    AffineExpr *sum = expr_add(expr_dim(0), expr_dim(1));
    Mixeds sums = {0};
    for (uint32_t i = 0; i < a.count; i++)
        list_push(&sums, affine_folded_expr(builder, sum, MIXEDS(a.items[i], b.items[i])));
    return sums;
}

// Two pads with one value are one, unless the first crops what the second fills in again.
PATTERN(pad_of_pad) {
    PlOp *inner = operand_producer(op, TENSOR_SOURCE, &tensor_pad);
    if (!inner || !may_fold(op) || !may_fold(inner) || !tensor_pad_value(op) ||
        tensor_pad_value(op) != tensor_pad_value(inner))
        return false;
    PlValue *source = op_operand(inner, TENSOR_SOURCE);
    Padding first = padding_of(inner), second = padding_of(op), both;
    if (may_crop(first))
        return false;
    both.high = build_sums(builder, second.high, first.high);
    both.low = build_sums(builder, second.low, first.low);
    return replace_pad(builder, op, source, both);
}

static bool has_static_padding(PlOp *op) {
    Ints paddings = attr_ints(op_property(op, PAD_STATIC_LOW));
    list_append(&paddings, attr_ints(op_property(op, PAD_STATIC_HIGH)));
    // DYNAMIC is negative too.
    for (uint32_t i = 0; i < paddings.count; i++) {
        if (paddings.items[i] < 0)
            return false;
    }
    return op_has_static_shapes(op);
}

const PlOpDef tensor_pad = {
    .name = "tensor.pad",
    .summary = "A tensor with more elements around it, which its body computes.",
    .signature = "(source: tensor, low: index*, high: index*) -> (padded: tensor)"
                 " {static_low: i64s, static_high: i64s, nofold: unit} [region: block]",
    .format = "$source (`nofold` $nofold^)? `low` `` custom<MixedList>($low, $static_low)"
              " `high` `` custom<MixedList>($high, $static_high)"
              " $region attr-dict `:` type($source) `to` type(results)",
    .traits = PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE,
    .implicit_terminator = "tensor.yield",
    .name_values = name_result_as_declared,
    .verify = verify_pad,
    .verify_regions = verify_element_body,
    .folds = FOLDS(&pad_to_same_shape),
    .patterns = PATTERNS(&pad_by_zero, &pad_of_cast, &pad_takes_cast_type, &pad_of_orthogonal_pad,
                         &pad_by_constants, &pad_of_pad),
    .interfaces = INTERFACES(REQUIRES(has_static_padding)),
};
