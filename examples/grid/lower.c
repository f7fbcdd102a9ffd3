// Lowering the grid dialect to affine loops. Pleat's bufferization decides where each matrix lives.
#include "grid.h"

const char grid_runtime[] =
    "llvm.func @printf(!llvm.ptr, ...) -> i32\n"
    "llvm.func @scanf(!llvm.ptr, ...) -> i32\n"
    "llvm.mlir.global private constant @\"print format\"(\"%g%c\\00\")\n"
    "llvm.mlir.global private constant @\"read format\"(\"%lf\\00\")\n"
    "func.func @grid.print(%x: f64, %ends_row: i1) {\n"
    "  %format = llvm.mlir.addressof @\"print format\" : !llvm.ptr\n"
    "  %newline = arith.constant 10 : i32\n"
    "  %space = arith.constant 32 : i32\n"
    "  %end = arith.select %ends_row, %newline, %space : i32\n"
    "  llvm.call @printf(%format, %x, %end) vararg(!llvm.func<i32 (ptr, ...)>)\n"
    "      : (!llvm.ptr, f64, i32) -> i32\n"
    "  return\n"
    "}\n"
    "func.func @grid.read() -> f64 {\n"
    "  %format = llvm.mlir.addressof @\"read format\" : !llvm.ptr\n"
    "  %one = arith.constant 1 : i64\n"
    "  %slot = llvm.alloca %one x f64 : (i64) -> !llvm.ptr\n"
    "  llvm.call @scanf(%format, %slot) vararg(!llvm.func<i32 (ptr, ...)>)\n"
    "      : (!llvm.ptr, !llvm.ptr) -> i32\n"
    "  %x = llvm.load %slot : !llvm.ptr -> f64\n"
    "  return %x : f64\n"
    "}\n";

// Affine loops. A call that fails ends the pass, so its result needs no checking.

static PlAttr *count(PlContext *context, int64_t number) {
    return pl_attr_integer(context, pl_type_integer(context, 64), number);
}

static PlAttr *term(PlContext *context, PlAffineKind kind, int64_t value) {
    return pl_affine_from_parts(context, &(PlAffineParts){kind, value});
}

// (d0, d1) -> (d0, d1)
static PlAttr *identity_map(PlContext *context) {
    PlAttrs dims = PL_ATTRS(term(context, PL_AFFINE_DIM, 0), term(context, PL_AFFINE_DIM, 1));
    PlAttrs parts = PL_ATTRS(count(context, 2), count(context, 0), pl_attr_array(context, dims));
    return pl_attr_from_parts(context, PL_ATTR_AFFINE_MAP, NULL, parts);
}

// Builds a loop from 0 up to `size`, moves the builder into it, and gives its counter.
static PlValue *enter_loop(PlBuilder *builder, int64_t size) {
    PlContext *context = pl_builder_context(builder);
    PlType *index = pl_type_index(context);
    PlNamedAttrs bounds = PL_NAMED_ATTRS({"lowerBoundMap", term(context, PL_AFFINE_CONSTANT, 0)},
                                         {"upperBoundMap", term(context, PL_AFFINE_CONSTANT, size)},
                                         {"step", pl_attr_integer(context, index, 1)});
    PlOp *loop = pl_build(builder, PL_OP("affine.for", .attrs = bounds));
    PlBlock *body = pl_region_add_block(context, pl_op_region(loop, 0), PL_TYPES(index));
    pl_builder_move(builder, body, NULL);
    pl_builder_move(builder, body, pl_build(builder, PL_OP("affine.yield")));
    return pl_block_argument(body, 0);
}

typedef struct Place {
    PlValue *row, *column;
} Place;

static Place enter_each_element(PlBuilder *builder, PlValue *matrix) {
    PlValue *row = enter_loop(builder, grid_size(matrix, ROWS));
    return (Place){row, enter_loop(builder, grid_size(matrix, COLUMNS))};
}

static PlValue *load(PlBuilder *builder, PlValue *memref, Place place) {
    PlNamedAttrs map = PL_NAMED_ATTRS({"map", identity_map(pl_builder_context(builder))});
    return pl_build_value(
        builder, PL_OP("affine.load", PL_VALUES(memref, place.row, place.column), .attrs = map));
}

static void store(PlBuilder *builder, PlValue *value, PlValue *memref, Place place) {
    PlNamedAttrs map = PL_NAMED_ATTRS({"map", identity_map(pl_builder_context(builder))});
    pl_build(builder, PL_OP("affine.store", PL_VALUES(value, memref, place.row, place.column),
                            .attrs = map));
}

// Other ops

static PlValue *constant(PlBuilder *builder, PlAttr *value) {
    return pl_build_value(builder,
                          PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", value})));
}

static PlValue *binary(PlBuilder *builder, const char *name, PlValue *lhs, PlValue *rhs) {
    return pl_build_value(builder, PL_OP(name, PL_VALUES(lhs, rhs)));
}

static PlOp *call(PlBuilder *builder, const char *name, PlValues arguments, PlTypes results) {
    PlAttr *callee = pl_attr_symbol(pl_builder_context(builder), pl_string(name));
    return pl_build(builder,
                    PL_OP("func.call", arguments, results, PL_NAMED_ATTRS({"callee", callee})));
}

// Each op's work on memrefs. These are the `rewrite` methods of PL_BUFFERIZABLE.

static bool fill_elementwise(PlBuilder *builder, PlOp *op, PlValue *const *operands,
                             PlValue **results) {
    const char *name = grid_op_is(op, "grid.add") ? "arith.addf" : "arith.mulf";
    Place place = enter_each_element(builder, results[0]);
    PlValue *lhs = load(builder, operands[0], place);
    store(builder, binary(builder, name, lhs, load(builder, operands[1], place)), results[0],
          place);
    return true;
}

static bool fill_transpose(PlBuilder *builder, PlOp *op, PlValue *const *operands,
                           PlValue **results) {
    Place place = enter_each_element(builder, results[0]);
    store(builder, load(builder, operands[0], (Place){place.column, place.row}), results[0], place);
    return true;
}

static bool fill_product(PlBuilder *builder, PlOp *op, PlValue *const *operands,
                         PlValue **results) {
    PlContext *context = pl_op_context(op);
    PlValue *result = results[0];
    Place place = enter_each_element(builder, result);
    store(builder, constant(builder, pl_attr_float(context, pl_type_float(context, 64), 0)), result,
          place);
    PlValue *inner = enter_loop(builder, grid_size(operands[0], COLUMNS));
    PlValue *lhs = load(builder, operands[0], (Place){place.row, inner});
    PlValue *rhs = load(builder, operands[1], (Place){inner, place.column});
    PlValue *product = binary(builder, "arith.mulf", lhs, rhs);
    store(builder, binary(builder, "arith.addf", load(builder, result, place), product), result,
          place);
    return true;
}

static bool fill_by_reading(PlBuilder *builder, PlOp *op, PlValue *const *operands,
                            PlValue **results) {
    Place place = enter_each_element(builder, results[0]);
    PlTypes number = PL_TYPES(pl_type_float(pl_op_context(op), 64));
    store(builder, pl_op_result(call(builder, "grid.read", (PlValues){0}, number), 0), results[0],
          place);
    return true;
}

static bool print_elements(PlBuilder *builder, PlOp *op, PlValue *const *operands,
                           PlValue **results) {
    PlContext *context = pl_op_context(op);
    PlValue *input = operands[0];
    PlValue *last = constant(
        builder, pl_attr_integer(context, pl_type_index(context), grid_size(input, COLUMNS) - 1));
    Place place = enter_each_element(builder, input);
    PlAttr *equal = pl_attr_enum(context, "arith.cmpi_predicate", "eq");
    PlValue *ends_row =
        pl_build_value(builder, PL_OP("arith.cmpi", PL_VALUES(place.column, last),
                                      .attrs = PL_NAMED_ATTRS({"predicate", equal})));
    call(builder, "grid.print", PL_VALUES(load(builder, input, place), ends_row), (PlTypes){0});
    return true;
}

// An elementwise op may write over its first operand.
static PlBufferUse elementwise_use(PlOp *op, size_t operand) {
    return (PlBufferUse){.reads = true,
                         .writes = operand == 0,
                         .is_elementwise = true,
                         .result = operand == 0 ? pl_op_result(op, 0) : NULL};
}

void grid_attach_bufferization(PlContext *context) {
    static const struct {
        const char *op;
        PlBufferizable methods;
    } rows[] = {
        {"grid.add", {elementwise_use, fill_elementwise}},
        {"grid.mul", {elementwise_use, fill_elementwise}},
        {"grid.transpose", {.rewrite = fill_transpose}},
        {"grid.product", {.rewrite = fill_product}},
        {"grid.read", {.rewrite = fill_by_reading}},
        {"grid.print", {.rewrite = print_elements}},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        pl_context_attach(context, PL_SUBJECT_OP, rows[i].op,
                          &(PlInterface){PL_BUFFERIZABLE, &rows[i].methods});
}

// Patterns for the rest

static PlType *memref_for(PlOp *op) {
    PlTypeParts parts = pl_type_parts(pl_value_type(pl_op_result(op, 0)));
    parts.kind = PL_TYPE_MEMREF;
    return pl_type_from_parts(pl_op_context(op), &parts);
}

// A constant becomes a global beside the function, under a name that is still free.
static bool lower_constant(PlBuilder *builder, PlOp *op, void *user_data) {
    PlContext *context = pl_op_context(op);
    PlOp *function = pl_op_parent(op);
    PlBuilder *outside = pl_builder_create(context);
    PlOp *global = pl_build(
        outside, PL_OP("memref.global",
                       .attrs = PL_NAMED_ATTRS(
                           {"sym_name", pl_attr_string(context, pl_string("grid.constant"))},
                           {"sym_visibility", pl_attr_string(context, pl_string("private"))},
                           {"type", pl_attr_of_type(context, memref_for(op))},
                           {"initial_value", pl_op_attr(op, "value")},
                           {"constant", pl_attr_unit(context)})));
    pl_builder_move(outside, pl_op_block(function), function);
    PlAttr *name = pl_builder_insert_symbol(outside, global);
    pl_builder_destroy(outside);
    PlValue *memref =
        pl_build_value(builder, PL_OP("memref.get_global", .types = PL_TYPES(memref_for(op)),
                                      .attrs = PL_NAMED_ATTRS({"name", name})));
    PlValue *matrix =
        pl_build_value(builder, PL_OP("bufferization.to_tensor", PL_VALUES(memref),
                                      PL_TYPES(pl_value_type(pl_op_result(op, 0))),
                                      PL_NAMED_ATTRS({"restrict", pl_attr_unit(context)})));
    return pl_op_replace(context, op, PL_VALUES(matrix)) == PL_OK;
}

// Only `main` is left by now. It gives the status 0.
static bool lower_function(PlBuilder *builder, PlOp *op, void *user_data) {
    PlContext *context = pl_op_context(op);
    PlType *type = pl_type_function(context, (PlTypes){0}, PL_TYPES(pl_type_integer(context, 32)));
    PlNamedAttrs attrs = PL_NAMED_ATTRS({"sym_name", pl_op_attr(op, "sym_name")},
                                        {"function_type", pl_attr_of_type(context, type)});
    PlOp *function = pl_build(builder, PL_OP("func.func", .attrs = attrs));
    pl_region_move_blocks(context, pl_op_region(op, 0), pl_op_region(function, 0));
    return pl_op_erase(context, op) == PL_OK;
}

static bool lower_return(PlBuilder *builder, PlOp *op, void *user_data) {
    PlContext *context = pl_op_context(op);
    PlValue *status = constant(builder, pl_attr_integer(context, pl_type_integer(context, 32), 0));
    pl_build(builder, PL_OP("func.return", PL_VALUES(status)));
    return pl_op_erase(context, op) == PL_OK;
}

#define LOWERING(op, function) \
    (&(const PlPattern){PL_VERSION, #function, op, .rewrite = (function)})

static const PlPattern *const patterns[] = {
    LOWERING("grid.constant", lower_constant),
    LOWERING("grid.func", lower_function),
    LOWERING("grid.return", lower_return),
    NULL,
};

static bool lower_to_func(const PlPass *pass, PlOp *module, void *user_data) {
    PlConversion *conversion = pl_conversion_create(pl_op_context(module));
    bool has_succeeded = pl_conversion_mark(conversion, "", PL_LEGAL) == PL_OK &&
                         pl_conversion_add_patterns(conversion, patterns, false) == PL_OK;
    for (const PlPattern *const *pattern = patterns; has_succeeded && *pattern; pattern++)
        has_succeeded = pl_conversion_mark(conversion, (*pattern)->root, PL_ILLEGAL) == PL_OK;
    has_succeeded =
        has_succeeded && pl_conversion_apply(conversion, module, PL_CONVERT_FULL) == PL_OK;
    pl_conversion_destroy(conversion);
    return has_succeeded;
}

const PlPassDef grid_lowering_pass = {
    .version = PL_VERSION,
    .name = "grid-to-func",
    .summary = "Turns functions into func.func, and constants into globals.",
    .anchor = "builtin.module",
    .run = lower_to_func,
};
