// What the files of the arith dialect share: signatures, formats, matchers and common rules.
#pragma once

#include "dialect/arith/ops.h"

#define INT_LIKE "like<int|index>"
#define BINARY "(lhs: T, rhs: T) -> (result: T) "
#define OVERFLOW_PROPERTY "overflowFlags: arith.overflow = none"
#define FASTMATH_PROPERTY "fastmath: arith.fastmath = none"
#define OVERFLOW_FORMAT "(`overflow` `` $overflowFlags^)? "
#define FASTMATH_FORMAT "(`fastmath` `` $fastmath^)? "
#define BINARY_FORMAT(flags) "$lhs `,` $rhs " flags "attr-dict `:` type($result)"
#define CAST_FORMAT(flags) "$in " flags "attr-dict `:` type($in) `to` type($out)"

// Each of these sets an op's signature and format.
#define INT_BINARY .signature = BINARY "where T: " INT_LIKE, .format = BINARY_FORMAT("")
#define INT_BINARY_WITH_OVERFLOW                                      \
    .signature = BINARY "{" OVERFLOW_PROPERTY "} where T: " INT_LIKE, \
    .format = BINARY_FORMAT(OVERFLOW_FORMAT)
#define INT_BINARY_WITH_EXACT                                 \
    .signature = BINARY "{isExact: unit} where T: " INT_LIKE, \
    .format = BINARY_FORMAT("(`exact` $isExact^)? ")
#define FLOAT_BINARY                                                    \
    .signature = BINARY "{" FASTMATH_PROPERTY "} where T: like<float>", \
    .format = BINARY_FORMAT(FASTMATH_FORMAT)
#define CAST(from, to) .signature = "(in: " from ") -> (out: " to ")", .format = CAST_FORMAT("")

enum { ARITH_TRAITS = PL_PURE | PL_ELEMENTWISE };

// Matchers

static inline uint32_t other_side(uint32_t side) {
    return side == LHS ? RHS : LHS;
}

// The op behind an operand, if it has this definition; or null.
static inline PlOp *operand_op(const PlOp *op, uint32_t index, const PlOpDef *def) {
    return defining_op(op_operand(op, index), def);
}

// The integer attribute behind an operand, or null. A splat does not count.
static inline PlAttr *scalar_operand(const PlOp *op, uint32_t index) {
    PlAttr *constant = value_constant(op_operand(op, index));
    return attr_is(constant, ATTR_INTEGER) ? constant : NULL;
}

// The operand of a binary op beside `value`, or null if `value` is neither.
static inline PlValue *operand_beside(const PlOp *op, const PlValue *value) {
    if (op_operand(op, RHS) == value)
        return op_operand(op, LHS);
    return op_operand(op, LHS) == value ? op_operand(op, RHS) : NULL;
}

// x, if the value is x ^ -1; or null.
static inline PlValue *complemented_value(PlValue *value) {
    PlOp *op = defining_op(value, &arith_xori);
    return op && attr_is_all_ones(value_constant(op_operand(op, RHS))) ? op_operand(op, LHS) : NULL;
}

// The extui or extsi that gives the value, or null.
static inline PlOp *defining_extension(PlValue *value) {
    PlOp *op = value_op(value);
    return op_is(op, &arith_extui) || op_is(op, &arith_extsi) ? op : NULL;
}

// If both operands are extended in one way from one type, the left one's extension; or null.
PlOp *extension_of_both(const PlOp *op);

static inline uint32_t element_width(const PlValue *value) {
    return type_element_or_self(value->type)->width;
}

static inline PlType *result_element(PlOp *op) {
    return type_element_or_self(op_type(op));
}

static inline uint64_t overflow_flags(const PlOp *op) {
    return attr_enum_value(op_property(op, ARITH_OVERFLOW));
}

static inline PlAttr *overflow_attr(uint64_t flags) {
    return attr_enum(&arith_overflow, flags);
}

static inline PlMixed *mixed_operand(const PlOp *op, uint32_t index) {
    return mixed_value(op_operand(op, index));
}

// Rules that hold for several ops

extern const PlFoldHook zero_is_identity, one_is_identity, all_ones_is_identity;
extern const PlFoldHook zero_absorbs;
extern const PlFoldHook same_operands_give_zero, same_operands_give_operand;

// Verifiers of casts. Each asks that the result differ from the first operand in its elements only.

bool verify_cast_shape(PlOp *op);
bool verify_widening(PlOp *op);
bool verify_narrowing(PlOp *op);
