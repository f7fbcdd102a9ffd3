// The ml_program dialect, with its functions and its token.
#include "dialect/ml_program/ops.h"

#include "dialect/func/function_like.h"

#define FUNCTION(body)                                                                         \
    .signature = "{sym_name: symbol_name, function_type: type, arg_attrs: dictionary_array?, " \
                 "res_attrs: dictionary_array?, sym_visibility: string?} [body: " body "]",    \
    .parse = parse_function_like, .print = print_function_like, .verify = verify_function_like

const PlOpDef ml_program_func = {
    .name = "ml_program.func",
    .summary = "A function whose ops run in order.",
    .traits = PL_ISOLATED | PL_SYMBOL | PL_CALLABLE,
    FUNCTION("any"),
};

const PlOpDef ml_program_subgraph = {
    .name = "ml_program.subgraph",
    .summary = "A function whose ops are ordered only by the values that they use.",
    .traits = PL_ISOLATED | PL_SYMBOL | PL_CALLABLE | PL_GRAPH_REGIONS,
    FUNCTION("block?"),
};

static bool verify_exit(PlOp *op) {
    PlOp *function = op_parent(op);
    return verify_types_match_function(op, "operand", op_operand_types(op),
                                       op_attr(function, "function_type")->type_value->results,
                                       function);
}

#define EXIT                                                                                  \
    .signature = "(operands: any*)", .format = "attr-dict ($operands^ `:` type($operands))?", \
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE, .verify = verify_exit

const PlOpDef ml_program_return = {
    .name = "ml_program.return",
    .summary = "Leaves a function with its results.",
    .parent = "ml_program.func",
    EXIT,
};

const PlOpDef ml_program_output = {
    .name = "ml_program.output",
    .summary = "Names the results of a subgraph.",
    .parent = "ml_program.subgraph",
    EXIT,
};

static const PlKindDef token_kind = {
    .name = "ml_program.token",
    .summary = "Orders the loads and stores of a subgraph.",
};

static bool infer_token(PlOpState *state) {
    list_push(&state->types, type_custom(&token_kind, NO_ATTRS));
    return true;
}

const PlOpDef ml_program_token = {
    .name = "ml_program.token",
    .summary = "A token that waits for nothing.",
    .signature = "() -> (token: ml_program.token)",
    .format = "attr-dict",
    .traits = PL_PURE,
    .infer_types = infer_token,
};

static const PlKindDef extern_kind = {
    .name = "ml_program.extern",
    .summary = "Stands for the value of a global that is supplied from outside.",
};

const PlDialectDef ml_program_dialect = {
    .version = PL_VERSION,
    .name = "ml_program",
    .summary = "The globals and functions that machine-learning exporters write.",
    .ops = OP_LIST(ML_PROGRAM_OPS),
    .types = PL_LIST(PlKindDef, &token_kind),
    .attributes = PL_LIST(PlKindDef, &extern_kind),
    .is_inlinable = true,
    .interfaces = INTERFACES(INTERFACE(DIRECTIVES, ml_program_directives)),
};
