// Where an exception lands, and how it goes on. call.c has llvm.invoke.
#include "dialect/llvm/internal.h"

// `catch %a : !llvm.ptr)`. A filter is told from a catch by its type, which is an array.
static bool parse_clause(PlParser *parser, PlOpState *state) {
    Operand operand;
    if (!parse_optional_keyword(parser, "filter") && !parse_keyword(parser, "catch"))
        return false;
    PlType *type = parse_operand(parser, &operand) ? parse_colon_type(parser) : NULL;
    return type && resolve_operand(parser, operand, type, &state->operands) &&
           parse_expect(parser, ')');
}

const char *llvm_clause_kind(PlValue *clause) {
    return type_is_kind(clause->type, &llvm_array_kind) ? "filter" : "catch";
}

static bool parse_landingpad(PlParser *parser, PlOpState *state) {
    if (parse_optional_keyword(parser, "cleanup"))
        state_set_property(state, LLVM_CLEANUP, attr_unit());
    while (parse_optional(parser, '(')) {
        if (!parse_clause(parser, state))
            return false;
    }
    list_push(&state->types, parse_attr_dict(parser, state) ? parse_colon_type(parser) : NULL);
    return state->types.items[0] != NULL;
}

static void print_landingpad(PlPrinter *printer, PlOp *op) {
    print_text(printer, op_property(op, LLVM_CLEANUP) ? " cleanup" : "");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        print_formatted(printer, " (%s ", llvm_clause_kind(op_operand(op, i)));
        print_typed_values(printer, VALUES(op_operand(op, i)));
        print_char(printer, ')');
    }
    print_attr_dict(printer, op, ELIDE("cleanup"));
    print_text(printer, " : ");
    print_type(printer, op_type(op));
}

static bool is_type_info(PlValue *value) {
    PlOp *cast = defining_op(value, &llvm_bitcast);
    value = cast ? op_operand(cast, 0) : value;
    return defining_op(value, &llvm_addressof) || defining_op(value, &llvm_zero);
}

static bool verify_landingpad(PlOp *op) {
    PlOp *function = op_enclosing(op, &llvm_func);
    if (function && !op_attr(function, "personality"))
        return op_error(op, "needs a function that has a personality");
    if (op->operand_count == 0 && !op_property(op, LLVM_CLEANUP))
        return op_error(op, "needs a clause, or 'cleanup'");
    for (uint32_t i = 0; i < op->operand_count; i++) {
        PlValue *clause = op_operand(op, i);
        if (!type_is_kind(clause->type, &llvm_array_kind) && !is_type_info(clause))
            return op_error(op, "clause #%u is neither the address of a global nor null", i);
    }
    return true;
}

LLVM_OP(landingpad, "Receives the exception that an llvm.invoke unwinds with.",
        .signature = "(clauses: llvm_type*) -> (res: llvm_type) {cleanup: unit}",
        .parse = parse_landingpad, .print = print_landingpad, .verify = verify_landingpad,
        HAS_FIXED_OPERANDS);

LLVM_OP(resume, "Propagates an exception to the caller.", .traits = PL_TERMINATOR,
        .signature = "(value: llvm_type)", .format = "$value attr-dict `:` type($value)");

bool llvm_verify_exception_type(PlOp *op, PlType **known) {
    PlType *type = op_is(op, &llvm_landingpad) ? op_type(op)
                   : op_is(op, &llvm_resume)   ? op_operand_type(op, 0)
                                               : NULL;
    if (type && *known && type != *known)
        return op_error(op, "has an exception of type %s, but others in the function are %s",
                        type_text(type), type_text(*known));
    *known = type ? type : *known;
    return true;
}
