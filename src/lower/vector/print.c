// Printing a vector, as loops that print its elements between brackets and commas.
#include "lower/vector/to_scf.h"

enum { NARROWEST_PRINTED_INTEGER = 8 };

static void build_print(PlBuilder *builder, Values source, Punctuation punctuation) {
    BUILD(builder, vector_print, .operands = source,
          .properties = ATTRS(attr_enum(&vector_punctuation, punctuation)));
}

static PlValue *build_lane_cast(PlBuilder *builder, const PlOpDef *def, PlValue *vector,
                                PlType *element) {
    if (vector->type->element == element)
        return vector;
    return BUILD_VALUE(builder, *def, .operands = VALUES(vector),
                       .types = TYPES(type_with_element(vector->type, element)));
}

// LLVM's back ends are unreliable in indexing integers of odd widths, so those are widened.
static PlValue *build_widened(PlBuilder *builder, PlValue *vector) {
    PlType *element = vector->type->element;
    uint32_t width = NARROWEST_PRINTED_INTEGER;
    while (width < element->width)
        width *= 2;
    if (element->kind != TYPE_INTEGER || width == element->width || width > WIDEST_INTEGER)
        return vector;
    bool is_unsigned = element->width == 1 || element->signedness == UNSIGNED;
    vector = build_lane_cast(builder, &vector_bitcast, vector, type_integer(element->width));
    vector = build_lane_cast(builder, is_unsigned ? &arith_extui : &arith_extsi, vector,
                             type_integer(width));
    return build_lane_cast(builder, &vector_bitcast, vector,
                           type_integer_with_sign(width, element->signedness));
}

// Builds a loop in brackets that ends each round but the last with a comma. Gives its index, and
// makes `builder` insert at the start of its body.
static PlValue *open_list(PlBuilder *builder, PlValue *count) {
    PlValue *one = build_index_constant(builder, 1);
    PlValue *last = BUILD_VALUE(builder, arith_subi, .operands = VALUES(count, one));
    build_print(builder, NO_VALUES, PUNCTUATION_OPEN);
    PlOp *loop = build_counted_loop(builder, count, NULL);
    build_print(builder, NO_VALUES, PUNCTUATION_CLOSE);

    PlValue *index = block_argument(op_body(loop, SCF_BODY), 0);
    PlBuilder body = scf_body_builder(loop, SCF_BODY);
    PlValue *has_more = build_cmpi(&body, CMPI_ULT, index, last);
    PlBuilder comma = scf_body_builder(scf_build_if(&body, NO_TYPES, has_more, false), SCF_THEN);
    build_print(&comma, NO_VALUES, PUNCTUATION_COMMA);
    *builder = builder_before(value_op(has_more));
    return index;
}

static PlValue *build_flat_index(PlBuilder *builder, Values indices, Ints shape) {
    Ints strides = row_major_strides(shape);
    PlValue *sum = NULL;
    for (uint32_t i = indices.count; i-- > 0;) {
        PlValue *stride = build_index_constant(builder, strides.items[i]);
        PlValue *term =
            BUILD_VALUE(builder, arith_muli, .operands = VALUES(stride, indices.items[i]));
        sum = sum ? BUILD_VALUE(builder, arith_addi, .operands = VALUES(sum, term)) : term;
    }
    return sum;
}

// The vector is flattened first, because only its last dimension can be indexed by a value.
SHARED_PATTERN_WITH(print_to_loops, .root = "vector.print") {
    PlValue *vector = op_group_value(op, VECTOR_SOURCE);
    if (!vector || vector->type->kind != TYPE_VECTOR ||
        (type_rank(vector->type) > 1 && !vector_can_unpack(vector->type)))
        return false;
    PlType *type = vector->type;
    vector = build_widened(builder, vector);
    if (type_rank(type) != 1)
        vector = build_flattened(builder, vector);
    if (type_rank(type) == 0)
        type = vector->type;
    PlBuilder inner = *builder;
    Values indices = {0};
    for (uint32_t dim = 0; dim < type_rank(type); dim++)
        list_push(&indices, open_list(&inner, build_lane_count(&inner, type, dim)));
    PlValue *index = build_flat_index(&inner, indices, type->shape);
    PlValue *element = vector_build_extract_at(&inner, vector, MIXEDS(mixed_value(index)));
    build_print(&inner, VALUES(element), PUNCTUATION_NONE);
    return REPLACE(builder, op, vector_print,
                   .properties = ATTRS(op_property(op, PRINT_PUNCTUATION)));
}
