// Shape inference. Once all calls are inlined, one walk in order gives each matrix its shape.
#include "grid.h"

static bool operands_have_shapes(PlOp *op) {
    for (size_t i = 0; i < pl_op_operand_count(op); i++) {
        if (!grid_has_shape(pl_value_type(pl_op_operand(op, i))))
            return false;
    }
    return true;
}

static bool infer_shapes(const PlPass *pass, PlOp *root, void *user_data) {
    PlContext *context = pl_op_context(root);
    const PlInterfaceKey *key = pl_interface_key(context, GRID_SHAPE_INFERENCE);
    for (PlOp *op = root; op; op = pl_op_next_nested(op, root)) {
        if (grid_op_is(op, "grid.call"))
            return grid_error(op, "this call cannot be inlined, so its shapes are not known");
        const ShapeInference *methods = pl_op_methods(op, key);
        if (methods && operands_have_shapes(op) &&
            pl_value_set_type(context, pl_op_result(op, 0), methods->result_type(op)) != PL_OK)
            return false;
    }
    return true;
}

const PlPassDef grid_shapes_pass = {
    .version = PL_VERSION,
    .name = "grid-infer-shapes",
    .summary = "Gives each matrix its shape.",
    .run = infer_shapes,
};
