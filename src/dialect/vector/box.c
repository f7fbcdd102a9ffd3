// Rectangular parts of a vector: reading them in constants, and finding the op that
// wrote one.
#include "dialect/vector/common.h"

Box box_in(PlType *type, Ints offsets, Ints sizes) {
    Box box = {list_copy(offsets), list_copy(sizes)};
    list_fill(&box.offsets, type_rank(type) - offsets.count, 0);
    list_append(&box.sizes, list_drop(type->shape, sizes.count));
    return box;
}

Box extracted_box(PlOp *op) {
    return box_in(source_type_of(op), op_ints(op, EXTRACT_STRIDED_OFFSETS),
                  op_ints(op, EXTRACT_STRIDED_SIZES));
}

Box inserted_box(PlOp *op) {
    PlType *part = op_operand_type(op, VECTOR_INSERT_VALUE);
    Ints sizes = ints_repeat(1, type_rank(op_type(op)) - type_rank(part));
    list_append(&sizes, part->shape);
    return (Box){op_ints(op, INSERT_STRIDED_OFFSETS), sizes};
}

PlAttr *constant_as_lane(PlAttr *constant, PlType *element) {
    int64_t number;
    if (element->kind != TYPE_INTEGER || constant->type == element)
        return constant;
    if (attr_is(constant, ATTR_FLOAT) && constant->type->width == element->width)
        return attr_integer(element, float_to_bits(constant->real));
    return attr_as_int64(constant, &number) ? attr_int(element, number) : constant;
}

PlAttr *constant_box(PlAttr *constant, Box box, PlType *type) {
    if (type->kind != TYPE_VECTOR)
        return constant_element(constant, box.offsets);
    return constant_slice(constant, type, box.offsets, box.sizes, ints_repeat(1, box.sizes.count));
}

static int64_t box_end(Box box, uint32_t dim) {
    return box.offsets.items[dim] + box.sizes.items[dim];
}

static bool boxes_overlap(Box a, Box b) {
    for (uint32_t dim = 0; dim < a.sizes.count; dim++) {
        if (box_end(a, dim) <= b.offsets.items[dim] || box_end(b, dim) <= a.offsets.items[dim])
            return false;
    }
    return true;
}

static bool box_contains(Box outer, Box inner) {
    for (uint32_t dim = 0; dim < outer.sizes.count; dim++) {
        if (inner.offsets.items[dim] < outer.offsets.items[dim] ||
            box_end(inner, dim) > box_end(outer, dim))
            return false;
    }
    return true;
}

PlOp *find_inserted_box(PlValue *vector, Box box, Ints *offsets) {
    PlOp *insert = defining_op(vector, &vector_insert_strided_slice);
    for (uint32_t step = 0; insert && may_climb(step); step++) {
        Box written = inserted_box(insert);
        if (box_contains(written, box)) {
            uint32_t rank = type_rank(op_operand_type(insert, VECTOR_INSERT_VALUE));
            *offsets = NO_INTS;
            for (uint32_t dim = box.sizes.count - rank; dim < box.sizes.count; dim++)
                list_push(offsets, box.offsets.items[dim] - written.offsets.items[dim]);
            return insert;
        }
        if (boxes_overlap(written, box))
            return NULL;
        insert = defining_op(op_operand(insert, VECTOR_INSERT_DEST), &vector_insert_strided_slice);
    }
    return NULL;
}
