// What linearize_index and delinearize_index share. Each turns digits into a number, or back, in a
// basis that has a size for each digit. The first size decides nothing, so it may be left out.
#pragma once

#include "dialect/affine/ops.h"

// The operands of a linearize_index, or the results of a delinearize_index.
Values affine_digits(PlOp *op);
// A size for each digit, with null for a first one that is left out.
Mixeds affine_basis(PlOp *op);

// These take such a basis.
PlValue *build_linearize(PlBuilder *builder, Values digits, Mixeds basis, bool is_disjoint);
Values build_delinearize(PlBuilder *builder, PlValue *number, Mixeds basis);

static inline bool linearize_is_disjoint(const PlOp *linearize) {
    return attr_is(op_property(linearize, AFFINE_DISJOINT), ATTR_UNIT);
}

bool verify_basis(PlOp *op);
// The sizes of all digits but the first. False unless the whole basis is static.
bool static_inner_sizes(PlOp *op, Ints *sizes);
extern const PlFoldHook make_basis_static;
