// Functions, calls and returns.
#include "dialect/func/ops.h"

#include "dialect/cf/ops.h"

#define SIGNATURE_ATTRS "arg_attrs: dictionary_array?, res_attrs: dictionary_array?"

const PlOpDef func_func = {
    .name = "func.func",
    .summary = "A function, or the declaration of one.",
    .signature =
        "{sym_name: symbol_name, function_type: type, sym_visibility: string?, " SIGNATURE_ATTRS
        ", no_inline: unit} [body: any]",
    .traits = PL_ISOLATED | PL_SYMBOL | PL_CALLABLE | PL_AFFINE_SCOPE | PL_ALLOCATION_SCOPE,
    .default_dialect = "func",
    .parse = parse_function_like,
    .print = print_function_like,
    .verify = verify_function_like,
};

static bool verify_return(PlOp *op) {
    PlOp *function = op_parent(op);
    return verify_types_match_function(op, "operand", op_operand_types(op),
                                       func_type(function)->results, function);
}

const PlOpDef func_return = {
    .name = "func.return",
    .summary = "Leaves a function with its results.",
    .signature = "(operands: any*)",
    .format = "attr-dict ($operands^ `:` type($operands))?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "func.func",
    .verify = verify_return,
};

// The function that a reference names, or null after an error.
static PlOp *find_function(PlOp *op, PlAttr *reference) {
    PlOp *function = symbol_resolve(op, reference);
    if (op_is(function, &func_func))
        return function;
    op_error(op, "refers to %s, which is %s", attr_text(reference),
             function ? "not a func.func" : "not defined");
    return NULL;
}

static bool verify_callee(PlOp *op) {
    PlOp *function = find_function(op, op_property(op, CALL_CALLEE));
    return function &&
           verify_types_match_function(op, "operand", op_operand_types(op),
                                       func_type(function)->inputs, function) &&
           verify_types_match_function(op, "result", op_result_types(op),
                                       func_type(function)->results, function);
}

static PlMixed *direct_callee(PlOp *op) {
    return mixed_attr(op_property(op, CALL_CALLEE));
}

const PlOpDef func_call = {
    .name = "func.call",
    .summary = "Calls a function by its name.",
    .signature = "(operands: any*) -> (results: any*) "
                 "{callee: flat_symbol_ref, " SIGNATURE_ATTRS ", no_inline: unit}",
    .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
    .verify_symbol_uses = verify_callee,
    .callee = direct_callee,
};

// %f(%a, %b) {attributes} : (i32, i32) -> f32
static bool parse_call_indirect(PlParser *parser, PlOpState *state) {
    Operand callee;
    Operands arguments = {0};
    Position start = parse_position(parser);
    if (!parse_operand(parser, &callee) || !parse_operands(parser, DELIMITER_PAREN, &arguments) ||
        !parse_attr_dict(parser, state) || !parse_expect(parser, ':'))
        return false;
    PlType *type = parse_type_of_kind(parser, TYPE_FUNCTION);
    if (!type)
        return false;
    state->types = type->results;
    return resolve_operand(parser, callee, type, &state->operands) &&
           resolve_operands(parser, arguments, type->inputs, start, &state->operands);
}

enum { INDIRECT_CALLEE, INDIRECT_ARGUMENTS };

static void print_call_indirect(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_value(printer, op_operand(op, INDIRECT_CALLEE));
    print_char(printer, '(');
    print_values(printer, op_group(op, INDIRECT_ARGUMENTS));
    print_char(printer, ')');
    print_attr_dict(printer, op, NULL);
    print_text(printer, " : ");
    print_type(printer, op_operand_type(op, INDIRECT_CALLEE));
}

static bool verify_call_indirect(PlOp *op) {
    PlType *type = op_operand_type(op, INDIRECT_CALLEE);
    return verify_same_types(op, "the arguments", value_types(op_group(op, INDIRECT_ARGUMENTS)),
                             "the callee's inputs", type->inputs) &&
           verify_same_types(op, "the results", op_result_types(op), "the callee's results",
                             type->results);
}

static PlMixed *indirect_callee(PlOp *op) {
    return mixed_value(op_operand(op, INDIRECT_CALLEE));
}

// A call through a constant function is a direct call.
PATTERN(call_known_function) {
    PlAttr *callee = value_constant(op_operand(op, INDIRECT_CALLEE));
    if (!attr_is(callee, ATTR_SYMBOL_REF))
        return false;
    PlAttr *argument_attrs = op_property(op, CALL_INDIRECT_ARGUMENT_ATTRS);
    PlAttr *result_attrs = op_property(op, CALL_INDIRECT_RESULT_ATTRS);
    return REPLACE(builder, op, func_call, .operands = op_group(op, INDIRECT_ARGUMENTS),
                   .types = op_result_types(op),
                   .properties = ATTRS(callee, argument_attrs, result_attrs));
}

const PlOpDef func_call_indirect = {
    .name = "func.call_indirect",
    .summary = "Calls a function that is a value.",
    .signature = "(callee: function, callee_operands: any*) -> (results: any*) "
                 "{" SIGNATURE_ATTRS "}",
    .parse = parse_call_indirect,
    .print = print_call_indirect,
    .verify = verify_call_indirect,
    .patterns = PATTERNS(&call_known_function),
    .callee = indirect_callee,
};

static bool verify_constant_function(PlOp *op) {
    PlAttr *reference = op_property(op, FUNC_CONSTANT_SYMBOL);
    PlOp *function = find_function(op, reference);
    if (!function)
        return false;
    return func_type(function) == op_type(op) ||
           op_error(op, "has the type '%s', but %s has '%s'", type_text(op_type(op)),
                    attr_text(reference), type_text(func_type(function)));
}

static void name_constant(PlNamer *namer, PlOp *op) {
    name_value(namer, op_value(op), "f");
}

const PlOpDef func_constant = {
    .name = "func.constant",
    .summary = "A function as a value.",
    .signature = "() -> (result: any) {value: flat_symbol_ref}",
    .format = "attr-dict $value `:` type($result)",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
    .name_values = name_constant,
    .verify_symbol_uses = verify_constant_function,
};

static PlOp *materialize(PlBuilder *builder, PlAttr *constant, PlType *type,
                         void *user_data UNUSED) {
    if (!attr_meets(constant, PROPERTY_FLAT_SYMBOL_REF) || type->kind != TYPE_FUNCTION)
        return NULL;
    return BUILD(builder, func_constant, .types = TYPES(type), .properties = ATTRS(constant));
}

static PlOp *build_branch(PlBuilder *builder, PlBlock *target, PlValue *const *operands,
                          uint32_t operand_count, void *user_data UNUSED) {
    return build_br(builder, target, (Values){operands, operand_count});
}

const PlDialectDef func_dialect = {
    .version = PL_VERSION,
    .name = "func",
    .summary = "Functions, calls and returns.",
    .ops = OP_LIST(FUNC_OPS),
    .materialize = materialize,
    .is_inlinable = true,
    .build_branch = build_branch,
};
