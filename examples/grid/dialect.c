// The grid dialect: matrices, structs of them, and functions that take any shape.
#include "grid.h"

#define MATRIX "any_tensor<f64>"
#define BINARY_SIGNATURE "(lhs: " MATRIX ", rhs: " MATRIX ") -> (result: " MATRIX ")"
#define PLAIN_FORMAT "operands attr-dict `:` functional-type(operands, results)"

PlType *grid_matrix_type(PlContext *context, int64_t rows, int64_t columns) {
    return pl_type_shaped(context, PL_TYPE_TENSOR, PL_INTS(rows, columns),
                          pl_type_float(context, 64));
}

PlType *grid_unknown_type(PlContext *context) {
    PlTypeParts parts = {PL_TYPE_UNRANKED_TENSOR, .element = pl_type_float(context, 64)};
    return pl_type_from_parts(context, &parts);
}

bool grid_error(PlOp *op, const char *message) {
    pl_report(pl_op_context(op), PL_SEVERITY_ERROR, pl_op_location(op), message);
    return false;
}

static PlType *operand_type(PlOp *op, size_t index) {
    return pl_value_type(pl_op_operand(op, index));
}

static bool has_both_shapes(PlOp *op) {
    return grid_has_shape(operand_type(op, 0)) && grid_has_shape(operand_type(op, 1));
}

// Where matrices come from and go

static const PlOpDef constant_op = {
    .name = "grid.constant",
    .summary = "A matrix of known numbers.",
    .signature = "-> (result: T) {value: typed T} where T: static_tensor<f64>",
    .format = "attr-dict $value",
    .traits = PL_PURE | PL_CONSTANT_LIKE,
};

static PlOp *materialize(PlBuilder *builder, PlAttr *value, PlType *type, void *user_data) {
    if (pl_attr_type(value) != type)
        return NULL;
    return pl_build(builder, PL_OP("grid.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

static const PlOpDef read_op = {
    .name = "grid.read",
    .summary = "Reads a matrix from standard input, row by row.",
    .signature = "-> (result: static_tensor<f64>)",
    .format = "attr-dict `:` type($result)",
};

static const PlOpDef print_op = {
    .name = "grid.print",
    .summary = "Writes a matrix, with a line for each row.",
    .signature = "(input: " MATRIX ")",
    .format = "$input attr-dict `:` type($input)",
};

// Arithmetic on each element

static PlType *first_operand_type(PlOp *op) {
    return operand_type(op, 0);
}

static const ShapeInference keeps_shape = {first_operand_type};
static const PlInterface same_shape = {GRID_SHAPE_INFERENCE, &keeps_shape};

static bool verify_same_shapes(PlOp *op) {
    return !has_both_shapes(op) || operand_type(op, 0) == operand_type(op, 1) ||
           grid_error(op, "the two matrices differ in shape");
}

static bool add(PlOp *op, const PlNumber *operands, PlNumber *results, void *user_data) {
    results[0].real = operands[0].real + operands[1].real;
    return true;
}

static bool multiply(PlOp *op, const PlNumber *operands, PlNumber *results, void *user_data) {
    results[0].real = operands[0].real * operands[1].real;
    return true;
}

static PlElementwise addition = {add}, multiplication = {multiply};
static const PlFoldHook add_rule = {PL_VERSION, "add", pl_fold_elementwise, .user_data = &addition};
static const PlFoldHook mul_rule = {PL_VERSION, "mul", pl_fold_elementwise,
                                    .user_data = &multiplication};

static const PlOpDef add_op = {
    .name = "grid.add",
    .summary = "Adds each pair of elements.",
    .signature = BINARY_SIGNATURE,
    .format = PLAIN_FORMAT,
    .traits = PL_PURE | PL_COMMUTATIVE,
    .verify = verify_same_shapes,
    .folds = PL_LIST(PlFoldHook, &add_rule),
    .interfaces = PL_LIST(PlInterface, &same_shape),
};

static const PlOpDef mul_op = {
    .name = "grid.mul",
    .summary = "Multiplies each pair of elements.",
    .signature = BINARY_SIGNATURE,
    .format = PLAIN_FORMAT,
    .traits = PL_PURE | PL_COMMUTATIVE,
    .verify = verify_same_shapes,
    .folds = PL_LIST(PlFoldHook, &mul_rule),
    .interfaces = PL_LIST(PlInterface, &same_shape),
};

// Ops that change the shape

static PlType *transposed_type(PlOp *op) {
    PlValue *input = pl_op_operand(op, 0);
    return grid_matrix_type(pl_op_context(op), grid_size(input, COLUMNS), grid_size(input, ROWS));
}

static const ShapeInference swaps_sizes = {transposed_type};

static const PlOpDef transpose_op = {
    .name = "grid.transpose",
    .summary = "Turns rows into columns.",
    .signature = "(input: " MATRIX ") -> (result: " MATRIX ")",
    .format = PLAIN_FORMAT,
    .traits = PL_PURE | PL_INVOLUTION,
    .interfaces = PL_LIST(PlInterface, &(const PlInterface){GRID_SHAPE_INFERENCE, &swaps_sizes}),
};

static bool verify_product(PlOp *op) {
    return !has_both_shapes(op) ||
           grid_size(pl_op_operand(op, 0), COLUMNS) == grid_size(pl_op_operand(op, 1), ROWS) ||
           grid_error(op, "the first matrix needs as many columns as the second has rows");
}

static PlType *product_type(PlOp *op) {
    return grid_matrix_type(pl_op_context(op), grid_size(pl_op_operand(op, 0), ROWS),
                            grid_size(pl_op_operand(op, 1), COLUMNS));
}

static const ShapeInference joins_sizes = {product_type};

static const PlOpDef product_op = {
    .name = "grid.product",
    .summary = "The matrix product.",
    .signature = BINARY_SIGNATURE,
    .format = PLAIN_FORMAT,
    .traits = PL_PURE,
    .verify = verify_product,
    .interfaces = PL_LIST(PlInterface, &(const PlInterface){GRID_SHAPE_INFERENCE, &joins_sizes}),
};

static const PlOpDef cast_op = {
    .name = "grid.cast",
    .summary = "Forgets the shape of a matrix.",
    .signature = "(input: " MATRIX ") -> (result: " MATRIX ")",
    .format = PLAIN_FORMAT,
    .traits = PL_PURE | PL_CAST,
    .interfaces = PL_LIST(PlInterface, &same_shape),
};

PlValue *grid_cast(PlBuilder *builder, PlValue *value, PlType *type, void *user_data) {
    if (!pl_type_element(pl_value_type(value)) || !pl_type_element(type))
        return NULL;
    return pl_build_value(builder, PL_OP("grid.cast", PL_VALUES(value), PL_TYPES(type)));
}

// Structs. A type has the struct's name and then its fields' names: !grid.struct<"P", "x", "y">.

static const char *check_struct(PlAttr *parameters, const void *user_data) {
    PlAttrs names = pl_attr_elements(parameters);
    bool are_strings = names.count > 0;
    for (size_t i = 0; i < names.count; i++)
        are_strings &= pl_attr_kind(names.items[i]) == PL_ATTR_STRING;
    return are_strings ? NULL : "a struct needs its own name, and one for each field";
}

static const PlKindDef struct_type = {"grid.struct", "Named matrices.", .check = check_struct};

static bool verify_pack(PlOp *op) {
    PlAttrs names = pl_type_parameters(pl_value_type(pl_op_result(op, 0)));
    return pl_op_operand_count(op) == names.count - 1 ||
           grid_error(op, "a struct needs one matrix for each field");
}

static const PlOpDef pack_op = {
    .name = "grid.pack",
    .summary = "Makes a struct.",
    .signature = "(fields: unranked_tensor<f64>*) -> (result: grid.struct)",
    .format = PLAIN_FORMAT,
    .traits = PL_PURE,
    .verify = verify_pack,
};

// The position of the field that the op takes, or -1.
static int field_position(PlOp *op) {
    PlAttrs names = pl_type_parameters(operand_type(op, 0));
    for (size_t i = 1; i < names.count; i++) {
        if (names.items[i] == pl_op_attr(op, "name"))
            return (int)i - 1;
    }
    return -1;
}

static bool verify_field(PlOp *op) {
    return field_position(op) >= 0 || grid_error(op, "the struct has no such field");
}

// P(a, b).x = a
static PlMixed *fold_field(PlFold *fold, PlOp *op, void *user_data) {
    PlOp *source = pl_value_op(pl_op_operand(op, 0));
    if (!grid_op_is(source, "grid.pack"))
        return NULL;
    return pl_mixed_value(pl_op_operand(source, (size_t)field_position(op)));
}

static const PlFoldHook field_rule = {PL_VERSION, "field", .single_result = fold_field};

static const PlOpDef field_op = {
    .name = "grid.field",
    .summary = "Takes one matrix out of a struct.",
    .signature = "(input: grid.struct) -> (result: unranked_tensor<f64>) {name: string}",
    .format = "$name `of` " PLAIN_FORMAT,
    .traits = PL_PURE,
    .verify = verify_field,
    .folds = PL_LIST(PlFoldHook, &field_rule),
};

// Functions. A call may pass a matrix of any shape, which the inliner then casts.

static const PlOpDef function_op = {
    .name = "grid.func",
    .summary = "A function.",
    .signature = "{sym_name: symbol_name, function_type: type, sym_visibility: string?} "
                 "[body: block]",
    .traits = PL_SYMBOL | PL_CALLABLE | PL_ISOLATED,
    .parse = pl_parse_function,
    .print = pl_print_function,
    .verify = pl_verify_function,
};

static const PlOpDef return_op = {
    .name = "grid.return",
    .summary = "Ends a function.",
    .signature = "(value: any?)",
    .format = "($value^ `:` type($value))? attr-dict",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
    .parent = "grid.func",
};

static PlMixed *callee_of(PlOp *op) {
    return pl_mixed_attr(pl_op_attr(op, "callee"));
}

static bool verify_call(PlOp *op) {
    PlOp *callee = pl_op_find_symbol(pl_op_context(op), op, pl_op_attr(op, "callee"));
    if (!grid_op_is(callee, "grid.func"))
        return grid_error(op, "there is no such function");
    PlTypes inputs = pl_type_inputs(pl_attr_as_type(pl_op_attr(callee, "function_type")));
    bool fits = inputs.count == pl_op_operand_count(op);
    for (size_t i = 0; fits && i < inputs.count; i++) {
        PlType *given = operand_type(op, i);
        fits =
            given == inputs.items[i] || (grid_has_shape(given) && pl_type_element(inputs.items[i]));
    }
    return fits || grid_error(op, "the arguments are not those that the function takes");
}

static const PlOpDef call_op = {
    .name = "grid.call",
    .summary = "Calls a function.",
    .signature = "(arguments: any*) -> (result: any?) {callee: flat_symbol_ref}",
    .format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $result)",
    .verify_symbol_uses = verify_call,
    .callee = callee_of,
};

static const PlCallCasts call_casts = {grid_cast};

const PlDialectDef grid_dialect = {
    .version = PL_VERSION,
    .name = "grid",
    .summary = "Matrices of floats.",
    .ops = PL_LIST(PlOpDef, &constant_op, &read_op, &print_op, &add_op, &mul_op, &transpose_op,
                   &product_op, &cast_op, &pack_op, &field_op, &function_op, &return_op, &call_op),
    .types = PL_LIST(PlKindDef, &struct_type),
    .materialize = materialize,
    .is_inlinable = true,
    .interfaces = PL_LIST(PlInterface, &(const PlInterface){PL_CALL_CASTS, &call_casts}),
};
