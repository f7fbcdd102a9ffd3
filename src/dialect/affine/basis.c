// Reads, checks and folds the basis of linearize_index and delinearize_index.
#include "dialect/affine/basis.h"

#include "dialect/shaped/mixed.h"

static bool is_linearize(const PlOp *op) {
    return op_is(op, &affine_linearize_index);
}

static Ints static_basis(const PlOp *op) {
    return attr_ints(op_property(op, AFFINE_STATIC_BASIS));
}

Values affine_digits(PlOp *op) {
    return is_linearize(op) ? op_group(op, AFFINE_INDICES) : op_results(op);
}

Mixeds affine_basis(PlOp *op) {
    Mixeds basis = op_mixeds(op, AFFINE_STATIC_BASIS, AFFINE_DYNAMIC_BASIS);
    if (basis.count < affine_digits(op).count)
        list_insert(&basis, 0, NULL);
    return basis;
}

static SplitList split_basis(Mixeds basis) {
    return mixeds_split(basis.count > 0 && !basis.items[0] ? list_drop(basis, 1) : basis);
}

PlValue *build_linearize(PlBuilder *builder, Values digits, Mixeds basis, bool is_disjoint) {
    SplitList sizes = split_basis(basis);
    return BUILD_VALUE(builder, affine_linearize_index, .groups = GROUPS(digits, sizes.dynamics),
                       .properties =
                           ATTRS(attr_i64s(sizes.statics), is_disjoint ? attr_unit() : NULL));
}

Values build_delinearize(PlBuilder *builder, PlValue *number, Mixeds basis) {
    if (basis.count == 0)
        return NO_VALUES;
    SplitList sizes = split_basis(basis);
    Types types = {0};
    list_fill(&types, basis.count, type_index());
    return op_results(BUILD(builder, affine_delinearize_index,
                            .groups = GROUPS(VALUES(number), sizes.dynamics), .types = types,
                            .properties = ATTRS(attr_i64s(sizes.statics))));
}

bool verify_basis(PlOp *op) {
    Ints sizes = static_basis(op);
    uint32_t digit_count = affine_digits(op).count;
    if (digit_count != sizes.count && digit_count != sizes.count + 1)
        return op_error(op, "has %u indices, but its basis has %u sizes, which allows %u or %u",
                        digit_count, sizes.count, sizes.count, sizes.count + 1);
    return verify_mixeds(op, "basis sizes", AFFINE_STATIC_BASIS, AFFINE_DYNAMIC_BASIS, sizes.count);
}

bool static_inner_sizes(PlOp *op, Ints *sizes) {
    Ints basis = static_basis(op);
    uint32_t digit_count = affine_digits(op).count;
    if (digit_count == 0 || list_contains(basis, DYNAMIC))
        return false;
    *sizes = list_take_last(basis, digit_count - 1);
    return true;
}

// A size that is a constant becomes static, unless delinearize_index could not divide by it.
SHARED_FOLD_EACH(make_basis_static) {
    Attrs constants = fold_group_constants(fold, AFFINE_DYNAMIC_BASIS);
    if (constants.count == 0)
        return;
    int64_t least = is_linearize(op) ? ANY_STATIC : 1;
    Mixeds basis = op_mixeds(op, AFFINE_STATIC_BASIS, AFFINE_DYNAMIC_BASIS);
    for (uint32_t i = 0, next = 0; i < basis.count; i++) {
        int64_t size;
        if (mixed_as_value(basis.items[i]) && attr_as_int64(constants.items[next++], &size) &&
            size >= least)
            list_set(&basis, i, mixed_index(size));
    }
    SplitList sizes = mixeds_split(basis);
    fold_set_group(fold, AFFINE_DYNAMIC_BASIS, sizes.dynamics);
    fold_set_property(fold, AFFINE_STATIC_BASIS, attr_i64s(sizes.statics));
}
