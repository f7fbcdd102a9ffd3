// Atomic updates of one element.
#include "dialect/arith/ops.h"
#include "dialect/memref/ops.h"

static bool kind_suits(AtomicKind kind, PlType *type) {
    switch (kind) {
    case ATOMIC_ASSIGN:
        return true;
    case ATOMIC_ADDF:
    case ATOMIC_MULF:
    case ATOMIC_MAXIMUMF:
    case ATOMIC_MAXNUMF:
    case ATOMIC_MINIMUMF:
    case ATOMIC_MINNUMF:
        return type->kind == TYPE_FLOAT;
    default:
        return type->kind == TYPE_INTEGER;
    }
}

static bool verify_rmw(PlOp *op) {
    if (!verify_index_count(op, op_operand_type(op, STORE_MEMREF), STORE_INDICES))
        return false;
    AtomicKind kind = (AtomicKind)attr_enum_value(op_property(op, ATOMIC_RMW_KIND));
    return kind_suits(kind, op_type(op)) ||
           op_error(op, "has the kind '%s', which does not apply to %s",
                    enum_case_of(&arith_atomic_kind, kind)->name, type_text(op_type(op)));
}

const PlOpDef memref_atomic_rmw = {
    .name = "memref.atomic_rmw",
    .summary = "Combines an element with a value atomically, and gives the old element.",
    .signature = "(value: element(M), memref: M @read @write, indices: index*)"
                 " -> (result: element(M)) {kind: arith.atomic_rmw_kind}"
                 " where M: memref<int|float>",
    .format = "$kind $value `,` $memref `[` $indices `]` attr-dict"
              " `:` `(` type($value) `,` type($memref) `)` `->` type($result)",
    .verify = verify_rmw,
    .folds = FOLDS(&absorb_memref_casts_after_value),
};

static bool verify_generic_rmw(PlOp *op) {
    PlBlock *body = op_body(op, 0);
    Types arguments = body ? value_types(block_arguments(body)) : NO_TYPES;
    return verify_same_types(op, "the body's arguments", arguments, "the results",
                             op_result_types(op));
}

static bool verify_generic_rmw_body(PlOp *op) {
    FOR_EACH_NESTED_OP (nested, op) {
        if (!op_is_effect_free(nested))
            return op_error(nested, "has effects, but the body of '%s' may run many times",
                            op_name(op));
    }
    return true;
}

const PlOpDef memref_generic_atomic_rmw = {
    .name = "memref.generic_atomic_rmw",
    .summary = "Atomically replaces an element with the value that its body computes from it.",
    .signature = "(memref: M @read @write, indices: index*) -> (result: element(M))"
                 " [atomic_body: block?] where M: memref<int|float>",
    .format = "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict",
    .implicit_terminator = "memref.atomic_yield",
    .verify = verify_generic_rmw,
    .verify_regions = verify_generic_rmw_body,
};

static bool verify_yield(PlOp *op) {
    return verify_same_types(op, "the operands", op_operand_types(op), "the parent's results",
                             op_result_types(op_parent(op)));
}

const PlOpDef memref_atomic_yield = {
    .name = "memref.atomic_yield",
    .summary = "Gives the new element of a generic_atomic_rmw.",
    .signature = "(value: any)",
    .format = "$value attr-dict `:` type($value)",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "memref.generic_atomic_rmw",
    .verify = verify_yield,
};
