// Taking apart and putting together the llvm dialect's aggregates and vectors.
#include "dialect/llvm/internal.h"
#include "ir/memo.h"

enum { CONTAINER, MEMBER };

static Ints position_of(const PlOp *op) {
    return op_property(op, LLVM_POSITION)->array.ints;
}

// custom<MemberType>(type($member), ref(type($container)), ref($position)) has no text.
bool llvm_parse_member_type(PlParser *parser, DirectiveArgument *arguments) {
    PlType *container = arguments[1].types.items[0];
    Ints position = attr_ints(arguments[2].attr);
    PlType *member = llvm_type_at(container, position);
    if (!member)
        return parse_error(parser, parse_op_position(parser), "%s has no member at %s",
                           type_text(container), ints_text(position));
    list_push(&arguments[0].types, member);
    return true;
}

void llvm_print_no_text(PlPrinter *printer UNUSED, PlOp *op UNUSED,
                        const DirectiveArgument *arguments UNUSED) {
}

static bool verify_member(PlOp *op) {
    PlType *container = op_operand_type(op, CONTAINER);
    PlType *given = op_is(op, &llvm_insertvalue) ? op_operand_type(op, MEMBER) : op_type(op);
    PlType *member = llvm_type_at(container, position_of(op));
    return member == given ||
           op_error(op, "member %s of %s is %s, not %s", ints_text(position_of(op)),
                    type_text(container), member ? type_text(member) : "missing", type_text(given));
}

static void extract_from(PlFold *fold, PlValue *container, Ints position) {
    fold_set_property(fold, LLVM_POSITION, attr_i64s(position));
    fold_set_operand(fold, CONTAINER, container);
}

// x[a][b] = x[a, b]
FOLD(llvm_extract_of_extract) {
    PlOp *inner = defining_op(op_operand(op, CONTAINER), &llvm_extractvalue);
    if (inner) {
        Ints position = list_copy(position_of(inner));
        list_append(&position, position_of(op));
        extract_from(fold, op_operand(inner, CONTAINER), position);
    }
    return NULL;
}

static PlAttr *constant_member(PlAttr *constant, PlType *member, int64_t index) {
    Dense dense;
    if (attr_is(constant, ATTR_ARRAY))
        return index < constant->elements.count ? constant->elements.items[index] : NULL;
    if (llvm_attr_is_uniform(constant))
        return constant;
    // The elements of a flat constant may be spread over nested arrays.
    if (type_is_number(member) && dense_read(constant, &dense) && type_rank(constant->type) == 1 &&
        index < dense.count)
        return dense_element(&dense, index);
    return NULL;
}

// A member of a constant.
FOLD(llvm_extract_of_constant) {
    PlAttr *constant = fold_constant(fold, CONTAINER);
    PlType *type = op_operand_type(op, CONTAINER);
    Ints position = position_of(op);
    for (uint32_t i = 0; constant && i < position.count; i++) {
        type = llvm_member_type(type, position.items[i]);
        constant = constant_member(constant, type, position.items[i]);
    }
    return mixed_attr(constant);
}

// insert(v, x, a)[a] = v, and insert(v, x, a)[c] = x[c] if neither a nor c starts the other. The
// search goes on into v for a longer position, but then only a member that is found counts.
FOLD(llvm_extract_of_insert) {
    PlValue *container = op_operand(op, CONTAINER);
    PlValue *searched = container;
    Ints position = position_of(op);
    for (uint32_t steps = 0; position.count > 0; steps++) {
        PlOp *insert = defining_op(searched, &llvm_insertvalue);
        if (!insert)
            break;
        if (!may_climb(steps)) {
            // Each short step forward would only bring the fold back for the next.
            container = steps > SHORT_CLIMB ? container : op_operand(op, CONTAINER);
            break;
        }
        Ints inserted = position_of(insert);
        uint32_t shared = MIN(inserted.count, position.count);
        if (!list_equal(list_take(inserted, shared), list_take(position, shared))) {
            searched = op_operand(insert, CONTAINER);
            container = position.count == position_of(op).count ? searched : container;
        } else if (inserted.count == shared) {
            searched = op_operand(insert, MEMBER);
            position = list_drop(position, shared);
        } else {
            break;
        }
    }
    if (position.count == 0)
        return mixed_value(searched);
    fold_set_operand(fold, CONTAINER, container);
    return NULL;
}

LLVM_OP(extractvalue, "A member of an aggregate.", .traits = PL_PURE,
        .signature = "(container: llvm_aggregate) -> (res: llvm_type) {position: i64s}",
        .format = "$container `` $position attr-dict `:` type($container) "
                  "custom<MemberType>(type($res), ref(type($container)), ref($position))",
        .verify = verify_member,
        .folds = FOLDS(&llvm_extract_of_extract, &llvm_extract_of_constant,
                       &llvm_extract_of_insert));

LLVM_OP(insertvalue, "An aggregate with one member replaced.", .traits = PL_PURE,
        .signature = "(container: T, value: any) -> (res: T) {position: i64s} "
                     "where T: llvm_aggregate",
        .format = "$value `,` $container `` $position attr-dict `:` type($container) "
                  "custom<MemberType>(type($value), ref(type($container)), ref($position))",
        .verify = verify_member);

// Vectors

LLVM_OP(extractelement, "An element of a vector.", .traits = PL_PURE,
        .signature = "(vector: T, position: int) -> (res: element(T)) where T: llvm_vector",
        .format = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)");

LLVM_OP(insertelement, "A vector with one element replaced.", .traits = PL_PURE,
        .signature = "(vector: T, value: element(T), position: int) -> (res: T) "
                     "where T: llvm_vector",
        .format = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` "
                  "type($vector)");

PlType *llvm_shuffled_type(PlType *source, Ints mask) {
    return type_with_shape(source, INTS(mask.count));
}

// custom<ShuffledType>(type($res), ref(type($v1)), ref($mask)) has no text.
bool llvm_parse_shuffled_type(PlParser *parser, DirectiveArgument *arguments) {
    PlType *source = arguments[1].types.items[0];
    Ints mask = attr_ints(arguments[2].attr);
    if (source->kind != TYPE_VECTOR || type_rank(source) != 1 || mask.count == 0)
        return parse_error(parser, parse_op_position(parser), "cannot shuffle %s by %s",
                           type_text(source), ints_text(mask));
    list_push(&arguments[0].types, llvm_shuffled_type(source, mask));
    return true;
}

static bool verify_shuffle(PlOp *op) {
    PlType *source = op_operand_type(op, LHS);
    Ints mask = attr_ints(op_property(op, LLVM_SHUFFLE_MASK));
    if (type_is_scalable(source) && !ints_all_equal(mask, 0))
        return op_error(op, "can only splat scalable %s, but its mask is %s", type_text(source),
                        ints_text(mask));
    return llvm_shuffled_type(source, mask) == op_type(op) ||
           op_error(op, "shuffling %s by %s does not give %s", type_text(source), ints_text(mask),
                    type_text(op_type(op)));
}

// shuffle(x, y, [0]) = x, if x has one element.
FOLD(llvm_shuffle_of_one_element) {
    PlType *type = op_operand_type(op, LHS);
    Ints mask = attr_ints(op_property(op, LLVM_SHUFFLE_MASK));
    if (type != op_type(op) || type_is_scalable(type) || !list_equal(mask, INTS(0)))
        return NULL;
    return mixed_value(op_operand(op, LHS));
}

LLVM_OP(shufflevector, "A vector of the elements that a mask selects from two vectors.",
        .traits = PL_PURE,
        .signature = "(v1: T, v2: T) -> (res: llvm_vector) {mask: i32s} where T: llvm_vector",
        .format = "$v1 `,` $v2 $mask attr-dict `:` type($v1) "
                  "custom<ShuffledType>(type($res), ref(type($v1)), ref($mask))",
        .verify = verify_shuffle, .folds = FOLDS(&llvm_shuffle_of_one_element));
