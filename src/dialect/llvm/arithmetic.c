// The llvm dialect's arithmetic, comparisons and selection.
#include "dialect/arith/ops.h"
#include "dialect/llvm/internal.h"

// A division traps if the divisor is zero, or if it is signed and the quotient overflows.
static bool division_is_speculatable(PlOp *op) {
    Int divisor;
    if (!attr_as_int(value_constant(op_operand(op, RHS)), &divisor))
        return false;
    bool is_signed = op_is(op, &llvm_sdiv) || op_is(op, &llvm_srem);
    return !int_is_zero(divisor) && !(is_signed && int_is_all_ones(divisor));
}

// a | b, for constants.
FOLD(llvm_or_of_constants) {
    Int a, b;
    if (!llvm_fold_integer(fold, LHS, &a) || !llvm_fold_integer(fold, RHS, &b))
        return NULL;
    return mixed_attr(attr_integer(op_type(op), int_or(a, b)));
}

// a << b, for constants where b is less than the width.
FOLD(llvm_shl_of_constants) {
    Int a, b;
    if (!llvm_fold_integer(fold, LHS, &a) || !llvm_fold_integer(fold, RHS, &b) ||
        int_limited(b, a.width) == a.width)
        return NULL;
    return mixed_attr(attr_integer(op_type(op), int_shift_left(a, int_to_unsigned(b))));
}

#define BINARY(types, properties, before, after)                                \
    .signature = "(lhs: T, rhs: T) -> (res: T) " properties " where T: " types, \
    .format = before " $lhs `,` $rhs " after " attr-dict `:` type($res)"

#define PLAIN BINARY(INTEGERS, "", "", "")
#define WRAPPING BINARY(INTEGERS, "{" OVERFLOW_FLAGS "}", "", OVERFLOW_SYNTAX)
#define EXACT BINARY(INTEGERS, "{isExact: unit}", "(`exact` $isExact^)?", "")
#define DISJOINT BINARY(INTEGERS, "{isDisjoint: unit}", "(`disjoint` $isDisjoint^)?", "")
#define REAL BINARY(FLOATS, "{" FASTMATH "}", "", "")
#define PURE .traits = PL_PURE
#define COMMUTATIVE .traits = PL_PURE | PL_COMMUTATIVE
#define DIVIDING .traits = PL_NO_EFFECTS, .is_speculatable = division_is_speculatable

LLVM_OP(add, "Integer addition.", WRAPPING, COMMUTATIVE);
LLVM_OP(sub, "Integer subtraction.", WRAPPING, PURE);
LLVM_OP(mul, "Integer multiplication.", WRAPPING, COMMUTATIVE);
LLVM_OP(udiv, "Unsigned division.", EXACT, DIVIDING);
LLVM_OP(sdiv, "Signed division, rounded toward zero.", EXACT, DIVIDING);
LLVM_OP(urem, "The remainder of an unsigned division.", PLAIN, DIVIDING);
LLVM_OP(srem, "The remainder of a signed division.", PLAIN, DIVIDING);
LLVM_OP(and, "Bitwise and.", PLAIN, PURE);
LLVM_OP(or, "Bitwise or.", DISJOINT, PURE, .folds = FOLDS(&llvm_or_of_constants));
LLVM_OP(xor, "Bitwise exclusive or.", PLAIN, PURE);
LLVM_OP(shl, "Shifts left.", WRAPPING, PURE, .folds = FOLDS(&llvm_shl_of_constants));
LLVM_OP(lshr, "Shifts right, bringing in zeros.", EXACT, PURE);
LLVM_OP(ashr, "Shifts right, bringing in the sign.", EXACT, PURE);
LLVM_OP(fadd, "Float addition.", REAL, PURE);
LLVM_OP(fsub, "Float subtraction.", REAL, PURE);
LLVM_OP(fmul, "Float multiplication.", REAL, PURE);
LLVM_OP(fdiv, "Float division.", REAL, PURE);
LLVM_OP(frem, "The remainder of a float division.", REAL, PURE);

LLVM_OP(fneg, "Flips the sign of a float.", PURE,
        .signature = "(operand: T) -> (res: T) {" FASTMATH "} where T: " FLOATS,
        .format = "$operand attr-dict `:` type($res)");

LLVM_OP(freeze, "Turns undef or poison into some fixed value.", PURE,
        .signature = "(val: T) -> (res: T) where T: llvm_type",
        .format = "$val attr-dict `:` type($val)");

LLVM_OP(select, "Chooses one of two values by a condition.", PURE,
        .signature = "(condition: i1|vector_1d<i1>, trueValue: T, falseValue: T) -> (res: T) "
                     "{" FASTMATH "} where T: llvm_type",
        .format = "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` "
                  "type($res)");

// Comparisons: `"slt" %a, %b : i32`. The op's `user_data` is the enum of its predicate.

static bool parse_comparison(PlParser *parser, PlOpState *state) {
    const PlEnumDef *predicates = state->info->def->user_data;
    uint64_t predicate;
    Operands operands = {0};
    if (!parse_at(parser, TOKEN_STRING))
        return parse_expected(parser, "a predicate in quotes");
    if (!parse_enum_value(parser, predicates, &predicate) ||
        !parse_operands(parser, DELIMITER_NONE, &operands) || !parse_attr_dict(parser, state))
        return false;
    state_set_property(state, LLVM_CMP_PREDICATE, attr_enum(predicates, predicate));
    PlType *type = parse_colon_type(parser);
    return type && resolve_operands(parser, operands, TYPES(type, type), parse_op_position(parser),
                                    &state->operands);
}

static void print_comparison(PlPrinter *printer, PlOp *op) {
    print_text(printer, " \"");
    print_enum(printer, op->info->def->user_data,
               attr_enum_value(op_property(op, LLVM_CMP_PREDICATE)));
    print_text(printer, "\" ");
    print_values(printer, op_operands(op));
    print_attr_dict(printer, op, ELIDE("predicate"));
    print_text(printer, " : ");
    print_type(printer, op_operand_type(op, LHS));
}

// The answer of `eq` or `ne` when it is known whether the operands are equal; null for the others.
static PlMixed *equality_answer(PlOp *op, bool are_equal) {
    uint64_t predicate = attr_enum_value(op_property(op, LLVM_CMP_PREDICATE));
    if (predicate != CMPI_EQ && predicate != CMPI_NE)
        return NULL;
    return mixed_attr(constant_of_int64(op_type(op), are_equal == (predicate == CMPI_EQ)));
}

// x == x
FOLD(llvm_icmp_of_same) {
    return op_operand(op, LHS) == op_operand(op, RHS) ? equality_answer(op, true) : NULL;
}

static bool is_alloca_and_null(PlValue *a, PlValue *b) {
    return defining_op(a, &llvm_alloca) && defining_op(b, &llvm_zero) &&
           llvm_address_space(a->type) == 0;
}

// alloca != null, in the default address space: in others a stack may start at zero, as it may in a
// function that says so.
FOLD(llvm_icmp_of_alloca_and_null) {
    PlValue *lhs = op_operand(op, LHS), *rhs = op_operand(op, RHS);
    if (!is_alloca_and_null(lhs, rhs) && !is_alloca_and_null(rhs, lhs))
        return NULL;
    PlOp *function = op_enclosing(op, &llvm_func);
    return function && llvm_passes_through(function, "null_pointer_is_valid")
               ? NULL
               : equality_answer(op, false);
}

#define COMPARISON(types, properties)                           \
    PURE, .parse = parse_comparison, .print = print_comparison, \
        .signature = "(lhs: T, rhs: T) -> (res: bool_like(T)) {" properties "} where T: " types

LLVM_OP(icmp, "Compares integers or pointers.",
        COMPARISON(INTEGERS "|" POINTERS, "predicate: llvm.icmp_predicate"),
        .folds = FOLDS(&llvm_icmp_of_same, &llvm_icmp_of_alloca_and_null),
        .user_data = &llvm_int_predicate);

LLVM_OP(fcmp, "Compares floats.", COMPARISON(FLOATS, "predicate: llvm.fcmp_predicate, " FASTMATH),
        .user_data = &llvm_float_predicate);
