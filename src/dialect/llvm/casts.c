// The llvm dialect's casts.
#include "dialect/llvm/internal.h"

static bool cannot_cast(PlOp *op, const char *reason) {
    return op_error(op, "cannot cast %s to %s: %s", type_text(op_operand_type(op, 0)),
                    type_text(op_type(op)), reason);
}

static bool verify_same_shape(PlOp *op) {
    PlType *from = op_operand_type(op, 0), *to = op_type(op);
    return type_with_element(from, type_element_or_self(to)) == to ||
           cannot_cast(op, "the shapes differ");
}

static bool verify_extension(PlOp *op) {
    PlType *from = type_element_or_self(op_operand_type(op, 0));
    return verify_same_shape(op) && (type_element_or_self(op_type(op))->width > from->width ||
                                     cannot_cast(op, "the result must be wider"));
}

static bool verify_bitcast(PlOp *op) {
    PlType *from = type_element_or_self(op_operand_type(op, 0));
    PlType *to = type_element_or_self(op_type(op));
    if (llvm_is_aggregate(from) || llvm_is_aggregate(to))
        return cannot_cast(op, "an aggregate has no bits to cast");
    if (!llvm_is_pointer(from) && !llvm_is_pointer(to))
        return true;
    return verify_same_shape(op) &&
           (from == to || cannot_cast(op, "a pointer can only become a pointer of the same type"));
}

// zext(a), for a constant.
FOLD(llvm_zext_of_constant) {
    Int value;
    if (!llvm_fold_integer(fold, 0, &value))
        return NULL;
    return mixed_attr(attr_integer(op_type(op), int_zext(value, op_type(op)->width)));
}

// cast(x) = x, to x's own type.
FOLD(llvm_cast_to_same_type) {
    return op_operand_type(op, 0) == op_type(op) ? mixed_value(op_operand(op, 0)) : NULL;
}

// cast(cast(x)) = cast(x), for two casts of one kind that lose nothing.
FOLD(llvm_cast_of_cast) {
    PlOp *inner = defining_op(op_operand(op, 0), op->info->def);
    if (!inner)
        return NULL;
    if (op_operand_type(inner, 0) == op_type(op))
        return mixed_value(op_operand(inner, 0));
    fold_set_operand(fold, 0, op_operand(inner, 0));
    return NULL;
}

#define CAST_WITH(from, to, properties, before, after)                              \
    .traits = PL_PURE, .signature = "(arg: " from ") -> (res: " to ") " properties, \
    .format =                                                                       \
        before " $arg " after " attr-dict `:` qualified(type($arg)) `to` qualified(type($res))"
#define CAST(from, to) CAST_WITH(from, to, "", "", "")
#define UNSIGNED_CAST(to) CAST_WITH(INTEGERS, to, "{nonNeg: unit}", "(`nneg` $nonNeg^)?", "")
#define CHAINING .folds = FOLDS(&llvm_cast_to_same_type, &llvm_cast_of_cast)

LLVM_OP(trunc, "Drops an integer's high bits.",
        CAST_WITH(INTEGERS, INTEGERS, "{" OVERFLOW_FLAGS "}", "", OVERFLOW_SYNTAX));
LLVM_OP(zext, "Widens an integer with zeros.", UNSIGNED_CAST(INTEGERS), .verify = verify_extension,
        .folds = FOLDS(&llvm_zext_of_constant));
LLVM_OP(sext, "Widens an integer with its sign.", CAST(INTEGERS, INTEGERS),
        .verify = verify_extension);
LLVM_OP(fptrunc, "Rounds a float to a narrower format.", CAST(FLOATS, FLOATS));
LLVM_OP(fpext, "Widens a float.", CAST(FLOATS, FLOATS));
LLVM_OP(fptoui, "Rounds a float toward zero, to an unsigned integer.", CAST(FLOATS, INTEGERS));
LLVM_OP(fptosi, "Rounds a float toward zero, to a signed integer.", CAST(FLOATS, INTEGERS));
LLVM_OP(uitofp, "The float nearest to an unsigned integer.", UNSIGNED_CAST(FLOATS));
LLVM_OP(sitofp, "The float nearest to a signed integer.", CAST(INTEGERS, FLOATS));
LLVM_OP(ptrtoint, "Converts a pointer to an integer.", CAST(POINTERS, INTEGERS));
LLVM_OP(inttoptr, "Converts an integer to a pointer.",
        CAST_WITH(INTEGERS, POINTERS, "{" DEREFERENCEABLE "}", "", DEREFERENCEABLE_SYNTAX),
        .verify = llvm_verify_dereferenceable);
LLVM_OP(addrspacecast, "Converts a pointer to another address space.", CAST(POINTERS, POINTERS),
        CHAINING);
LLVM_OP(bitcast, "The same bits as another type.", CAST("llvm_type", "llvm_type"), CHAINING,
        .verify = verify_bitcast);
