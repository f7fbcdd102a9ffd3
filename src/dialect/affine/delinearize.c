// affine.delinearize_index: the digits of a number.
#include "dialect/affine/basis.h"
#include "dialect/arith/ops.h"

static bool verify_delinearize(PlOp *op) {
    if (!verify_basis(op))
        return false;
    Ints sizes = attr_ints(op_property(op, AFFINE_STATIC_BASIS));
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (sizes.items[i] != DYNAMIC && sizes.items[i] < 1)
            return op_error(op, "needs positive sizes, but its basis is %s", ints_text(sizes));
    }
    return true;
}

// The only digit is the number.
FOLD_EACH(delinearize_into_one) {
    if (op->result_count == 1)
        fold_set_result(fold, 0, mixed_value(op_operand(op, 0)));
}

// The digits of a constant in a static basis.
FOLD_EACH(delinearize_constant) {
    int64_t number;
    Ints sizes;
    if (!attr_as_int64(fold_constant(fold, 0), &number) || !static_inner_sizes(op, &sizes))
        return;
    for (uint32_t i = sizes.count; i > 0; i--) {
        int64_t digit = 0;
        checked_mod(number, sizes.items[i - 1], &digit);
        checked_floor_div(number, sizes.items[i - 1], &number);
        fold_set_result(fold, i, mixed_index(digit));
    }
    fold_set_result(fold, 0, mixed_index(number));
}

// The disjoint linearize_index that gives the number, or null.
static PlOp *disjoint_producer(PlOp *delinearize) {
    PlOp *linearize = defining_op(op_operand(delinearize, 0), &affine_linearize_index);
    return linearize && linearize_is_disjoint(linearize) ? linearize : NULL;
}

// The digits that `op` has before its last `dropped`, taken from the producer's but for its last
// `dropped_inputs`.
static Values build_leading_digits(PlBuilder *builder, PlOp *op, uint32_t dropped,
                                   uint32_t dropped_inputs) {
    PlOp *linearize = disjoint_producer(op);
    Values inputs = affine_digits(linearize);
    Mixeds input_basis = affine_basis(linearize);
    Mixeds basis = affine_basis(op);
    PlBuilder at_producer = {builder->block, builder->before, linearize->location};
    PlValue *number = build_linearize(&at_producer, list_drop_last(inputs, dropped_inputs),
                                      list_drop_last(input_basis, dropped_inputs), true);
    return build_delinearize(builder, number, list_drop_last(basis, dropped));
}

// The last digits of a disjoint linearize_index come back, as far as the two bases end alike.
PATTERN(cancel_linearized_tail) {
    PlOp *linearize = disjoint_producer(op);
    if (!linearize)
        return false;
    Values inputs = affine_digits(linearize);
    Mixeds ours = affine_basis(op);
    Mixeds theirs = affine_basis(linearize);
    uint32_t shared = 0;
    for (; shared < MIN(ours.count, theirs.count); shared++) {
        PlMixed *size = ours.items[ours.count - 1 - shared];
        if (size != theirs.items[theirs.count - 1 - shared])
            break;
    }
    if (shared == 0)
        return false;
    bool is_whole = shared == ours.count && shared == theirs.count;
    Values digits = is_whole ? NO_VALUES : build_leading_digits(builder, op, shared, shared);
    list_append(&digits, list_take_last(inputs, shared));
    op_replace(op, digits);
    return true;
}

// A digit whose size is one is zero.
PATTERN(drop_unit_digits) {
    Mixeds basis = affine_basis(op);
    Mixeds kept = {0};
    for (uint32_t i = 0; i < basis.count; i++) {
        if (!mixed_equals(basis.items[i], 1))
            list_push(&kept, basis.items[i]);
    }
    if (kept.count == basis.count)
        return false;
    PlValue *zero = build_index_constant(builder, 0);
    Values digits = build_delinearize(builder, op_operand(op, 0), kept);
    for (uint32_t i = 0; i < basis.count; i++) {
        if (mixed_equals(basis.items[i], 1))
            list_insert(&digits, i, zero);
    }
    op_replace(op, digits);
    return true;
}

// How many of the last sizes multiply to exactly `target`, or 0.
static uint32_t sizes_spanning(Ints sizes, int64_t target) {
    int64_t product = 1;
    for (uint32_t count = 1; count <= sizes.count; count++) {
        int64_t size = sizes.items[sizes.count - count];
        if (size == DYNAMIC || !checked_mul(product, size, &product) || product > target)
            return 0;
        if (product == target)
            return count;
    }
    return 0;
}

// Last digits whose sizes multiply to that of the last digit of a disjoint linearize_index come
// from that digit alone.
PATTERN(split_last_linearized_digit) {
    PlOp *linearize = disjoint_producer(op);
    Ints theirs = linearize ? attr_ints(op_property(linearize, AFFINE_STATIC_BASIS)) : NO_INTS;
    if (theirs.count == 0)
        return false;
    uint32_t count =
        sizes_spanning(attr_ints(op_property(op, AFFINE_STATIC_BASIS)), list_last(theirs));
    if (count < 2)
        return false;
    Values inputs = affine_digits(linearize);
    Mixeds basis = affine_basis(op);
    Values digits = build_leading_digits(builder, op, count, 1);
    Values last = build_delinearize(builder, list_last(inputs), list_take_last(basis, count));
    list_append(&digits, last);
    op_replace(op, digits);
    return true;
}

// It divides by each size but the first.
static bool has_positive_sizes(PlOp *op) {
    Mixeds basis = affine_basis(op);
    for (uint32_t i = 1; i < basis.count; i++) {
        int64_t size;
        if (!mixed_as_int64(basis.items[i], &size) || size < 1)
            return false;
    }
    return true;
}

const PlOpDef affine_delinearize_index = {
    .name = "affine.delinearize_index",
    .summary = "Splits a linear index into one index for each size of a basis.",
    .signature = "(linear_index: index, dynamic_basis: index*) -> (multi_index: index*)"
                 " {static_basis: i64s}",
    .format = "$linear_index `into` custom<ParenMixedList>($dynamic_basis, $static_basis)"
              " attr-dict `:` type($multi_index)",
    .traits = PL_PURE,
    .verify = verify_delinearize,
    .folds = FOLDS(&make_basis_static, &delinearize_into_one, &delinearize_constant),
    .patterns = PATTERNS(&cancel_linearized_tail, &drop_unit_digits, &split_last_linearized_digit),
    .interfaces = INTERFACES(REQUIRES(has_positive_sizes)),
};
