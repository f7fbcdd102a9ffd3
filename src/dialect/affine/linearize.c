// affine.linearize_index: the number that has some digits.
#include "dialect/affine/basis.h"
#include "dialect/affine/inputs.h"
#include "dialect/arith/ops.h"

// No digits make zero, and one makes itself.
FOLD(linearize_at_most_one) {
    Range digits = op_group_range(op, AFFINE_INDICES);
    if (digits.count > 1)
        return NULL;
    return digits.count == 0 ? mixed_index(0) : mixed_value(op_operand(op, 0));
}

// Constant digits in a static basis, unless the number overflows.
FOLD(linearize_constants) {
    int64_t number;
    Ints sizes;
    if (!static_inner_sizes(op, &sizes) || !attr_as_int64(fold_constant(fold, 0), &number))
        return NULL;
    for (uint32_t i = 0; i < sizes.count; i++) {
        int64_t digit;
        if (!attr_as_int64(fold_constant(fold, i + 1), &digit) ||
            !checked_mul(number, sizes.items[i], &number) || !checked_add(number, digit, &number))
            return NULL;
    }
    return mixed_index(number);
}

static bool replace_with_linearize(PlBuilder *builder, PlOp *op, Values digits, Mixeds basis) {
    op_replace_with(op, digits.count == 0
                            ? build_index_constant(builder, 0)
                            : build_linearize(builder, digits, basis, linearize_is_disjoint(op)));
    return true;
}

// Neighbouring digits that one delinearize_index gave, with the same sizes.
typedef struct Run {
    PlOp *source;
    uint32_t start;        // among our digits
    uint32_t source_start; // among the source's
    uint32_t length;
    Values source_results; // what replaces the source, if anything does
} Run;

// Whether the run's first size is as good as the source's: it is the same, or decides nothing on
// either side, or `disjoint` vouches for a digit that the source leaves unbounded.
static bool first_sizes_agree(PlOp *op, Run run, PlMixed *ours, PlMixed *theirs) {
    if (ours == theirs)
        return true;
    // The size is needed where the source stands.
    PlValue *size = mixed_as_value(ours);
    if (run.source_start > 0 || (size && !value_dominates(size, run.source)))
        return false;
    return run.start == 0 || (linearize_is_disjoint(op) && !theirs);
}

static Run run_at(PlOp *op, Values digits, Mixeds basis, uint32_t start) {
    PlValue *first = digits.items[start];
    Run run = {.source = defining_op(first, &affine_delinearize_index),
               .start = start,
               .source_start = first->index};
    if (!run.source)
        return run;
    Mixeds theirs = affine_basis(run.source);
    if (!first_sizes_agree(op, run, basis.items[start], theirs.items[run.source_start]))
        return run;
    uint32_t longest = MIN(digits.count - start, theirs.count - run.source_start);
    for (run.length = 1; run.length < longest; run.length++) {
        uint32_t result = run.source_start + run.length;
        if (digits.items[start + run.length] != op_result(run.source, result) ||
            basis.items[start + run.length] != theirs.items[result])
            break;
    }
    return run;
}

// The product of the sizes as an expression of a symbol for each one that is a value.
static AffineExpr *product_of_sizes(Mixeds sizes, Values *symbols) {
    AffineExpr *product = expr_constant(1);
    for (uint32_t i = 0; i < sizes.count; i++) {
        int64_t size;
        if (mixed_as_int64(sizes.items[i], &size)) {
            product = expr_mul(product, expr_constant(size));
        } else if (sizes.items[i]) {
            product = expr_mul(product, expr_symbol(symbols->count));
            list_push(symbols, mixed_as_value(sizes.items[i]));
        }
    }
    return product;
}

// Whether delinearize_index could have the product as a size, and affine.apply could compute it.
static bool can_merge_sizes(Mixeds sizes) {
    Values symbols = {0};
    AffineExpr *product = product_of_sizes(sizes, &symbols);
    for (uint32_t i = 0; i < sizes.count; i++) {
        int64_t size;
        if (mixed_as_int64(sizes.items[i], &size) && size < 1)
            return false;
    }
    for (uint32_t i = 0; i < symbols.count; i++) {
        if (affine_is_only_dim(symbols.items[i], NULL))
            return false;
    }
    return symbols.count > 0 || expr_is_constant(product);
}

// Null if the first size is left out.
static PlMixed *build_merged_size(PlBuilder *builder, Mixeds sizes) {
    if (!sizes.items[0])
        return NULL;
    Values symbols = {0};
    AffineExpr *product = product_of_sizes(sizes, &symbols);
    if (expr_is_constant(product))
        return mixed_index(product->value);
    PlAttr *map = attr_affine_map(affine_map_of(0, symbols.count, EXPRS(product)));
    return mixed_value(
        BUILD_VALUE(builder, affine_apply, .operands = symbols, .properties = ATTRS(map)));
}

// The run as one digit of size `merged`. The source's other users get its parts split again.
static PlValue *build_merged_digit(Run *run, Mixeds sizes, PlMixed *merged) {
    PlValue *number = op_operand(run->source, 0);
    if (run->length == run->source->result_count)
        return number;
    Mixeds old = affine_basis(run->source);
    Mixeds basis = list_take(old, run->source_start);
    list_push(&basis, merged);
    list_append(&basis, list_drop(old, run->source_start + run->length));
    PlBuilder builder = builder_before(run->source);
    Values digits = build_delinearize(&builder, number, basis);
    PlValue *digit = digits.items[run->source_start];
    Values parts = build_delinearize(&builder, digit, sizes);
    run->source_results = list_take(digits, run->source_start);
    list_append(&run->source_results, parts);
    list_append(&run->source_results, list_drop(digits, run->source_start + 1));
    return digit;
}

typedef LIST(Run) Runs;

// At most one for each source, since merging a run replaces its source.
static Runs find_runs(PlOp *op, Values digits, Mixeds basis) {
    Runs runs = {0};
    Map sources = {0};
    for (uint32_t i = 0; i < digits.count; i++) {
        Run run = run_at(op, digits, basis, i);
        if (run.length < 2 || !can_merge_sizes(list_slice(basis, i, run.length)) ||
            !map_add(&sources, run.source))
            continue;
        list_push(&runs, run);
        i += run.length - 1;
    }
    return runs;
}

// Digits that are split off a number only to be put together again stay together.
PATTERN(merge_delinearized_digits) {
    Values digits = affine_digits(op);
    Mixeds basis = affine_basis(op);
    Runs runs = find_runs(op, digits, basis);
    if (runs.count == 0)
        return false;
    Values new_digits = {0};
    Mixeds new_basis = {0};
    uint32_t done = 0;
    for (uint32_t i = 0; i < runs.count; i++) {
        Run *run = &LIST_SLOTS(runs)[i];
        Mixeds sizes = list_slice(basis, run->start, run->length);
        PlBuilder at_source = {run->source->block, run->source, op->location};
        PlMixed *merged = build_merged_size(&at_source, sizes);
        list_append(&new_digits, list_slice(digits, done, run->start - done));
        list_append(&new_basis, list_slice(basis, done, run->start - done));
        list_push(&new_digits, build_merged_digit(run, sizes, merged));
        list_push(&new_basis, merged);
        done = run->start + run->length;
    }
    list_append(&new_digits, list_drop(digits, done));
    list_append(&new_basis, list_drop(basis, done));
    replace_with_linearize(builder, op, new_digits, new_basis);
    for (uint32_t i = 0; i < runs.count; i++) {
        if (runs.items[i].source_results.count > 0)
            op_replace(runs.items[i].source, runs.items[i].source_results);
    }
    return true;
}

// A first digit that is zero adds nothing.
PATTERN(drop_leading_zero_digit) {
    Values digits = affine_digits(op);
    if (digits.count < 2 || !value_equals(digits.items[0], 0))
        return false;
    Mixeds basis = affine_basis(op);
    return replace_with_linearize(builder, op, list_drop(digits, 1), list_drop(basis, 1));
}

// A digit whose size is one adds nothing if it is zero, as `disjoint` says that it is.
PATTERN(drop_zero_unit_digits) {
    Values digits = affine_digits(op);
    Mixeds basis = affine_basis(op);
    Values kept_digits = {0};
    Mixeds kept_basis = {0};
    for (uint32_t i = 0; i < digits.count; i++) {
        if (mixed_equals(basis.items[i], 1) &&
            (linearize_is_disjoint(op) || value_equals(digits.items[i], 0)))
            continue;
        list_push(&kept_digits, digits.items[i]);
        list_push(&kept_basis, basis.items[i]);
    }
    return kept_digits.count < digits.count &&
           replace_with_linearize(builder, op, kept_digits, kept_basis);
}

const PlOpDef affine_linearize_index = {
    .name = "affine.linearize_index",
    .summary = "Combines one index for each size of a basis into a linear index.",
    .signature = "(multi_index: index*, dynamic_basis: index*) -> (linear_index: index)"
                 " {static_basis: i64s, disjoint: unit = false}",
    .format = "(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by`"
              " custom<ParenMixedList>($dynamic_basis, $static_basis)"
              " attr-dict `:` type($linear_index)",
    .traits = PL_PURE,
    .verify = verify_basis,
    .folds = FOLDS(&make_basis_static, &linearize_at_most_one, &linearize_constants),
    .patterns =
        PATTERNS(&merge_delinearized_digits, &drop_leading_zero_digit, &drop_zero_unit_digits),
};
