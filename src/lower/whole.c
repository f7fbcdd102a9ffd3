// --lower-to-llvm, which takes a whole program to the llvm dialect, and --test-lower-to-llvm.
#include "dialect/bufferization/ops.h"
#include "dialect/builtin/ops.h"
#include "dialect/func/ops.h"
#include "dialect/memref/ops.h"
#include "pass/compose.h"
#include "pleat/conversion.h"
#include "transform/bufferize/methods.h"
#include "transform/deallocate/deallocate.h"

// Tensors

static bool has_tensors(PlOp *root) {
    FOR_EACH_NESTED_OP (op, root) {
        if (op_has_tensors(op))
            return true;
    }
    return false;
}

// A caller outside the module expects its tensors to keep their elements.
static void protect_arguments(PlOp *function) {
    Types inputs = func_type(function)->inputs;
    PlAttr *old = op_property(function, FUNC_ARGUMENT_ATTRS);
    Attrs attrs = {0};
    for (uint32_t i = 0; i < inputs.count; i++) {
        PlAttr *own = old ? old->elements.items[i] : attr_dictionary((NamedAttrs){0});
        if (type_is_tensor(inputs.items[i]) && !dictionary_get(own, str(WRITABLE)))
            own = dictionary_with(own, str(WRITABLE), attr_bool(false));
        list_push(&attrs, own);
    }
    op_set_property(function, FUNC_ARGUMENT_ATTRS, attr_array(attrs));
}

// Only the buffers of tensors are freed, so this marks the memory that the program manages itself.
// Gives the type of each function.
static Map prepare_for_buffers(PlOp *root) {
    Map types = {0};
    Ops ops = nested_ops_postorder(root);
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i];
        uint32_t effects = op_own_effect_kinds(op);
        if (op_is(op, &bufferization_dealloc_tensor)) {
            op_erase(op);
        } else if (op_is(op, &func_func)) {
            map_put(&types, op, func_type(op));
            if (op_body(op, 0) && op_visibility(op) == VISIBILITY_PUBLIC && op_has_tensors(op))
                protect_arguments(op);
        } else if (op_is(op, &func_call_indirect)) {
            op_set_attr(op, str(ORIGINAL_CALL_TYPE), attr_type(op_operand_type(op, 0)));
        } else if (effects != EFFECT_UNKNOWN && (effects & (PL_EFFECT_ALLOCATE | PL_EFFECT_FREE)) &&
                   !op_has(op, PL_STACK_ALLOCATION)) {
            op_set_attr(op, str(MANUAL_DEALLOCATION), attr_unit());
        }
    }
    return types;
}

static bool free_buffers(PlOp *root, const Map *original_types) {
    bool succeeded =
        deallocate_buffers(root, &(DeallocationOptions){.original_types = original_types});
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is_call(op) && op->attributes)
            op_set_attr(op, str(ORIGINAL_CALL_TYPE), NULL);
    }
    return succeeded;
}

// With dynamic sizes, fusion goes on once the tensor.dim ops no longer use the producers.
static bool lower_tensors(PlOp *root) {
    if (!run_passes(root, "decompose-tensor-ops,convert-elementwise-to-linalg,cse,"
                          "linalg-fuse-elementwise-ops,canonicalize,cse,"
                          "linalg-fuse-elementwise-ops,cse,eliminate-empty-tensors"))
        return false;
    Map types = prepare_for_buffers(root);
    return run_passes(root, "one-shot-bufferize{bufferize-function-boundaries "
                            "allow-return-allocs-from-loops "
                            "function-boundary-type-conversion=identity-layout-map},"
                            "cse,canonicalize,buffer-loop-hoisting") &&
           free_buffers(root, &types) && run_passes(root, "convert-bufferization-to-memref");
}

// What is left

static bool is_lowered(const PlOp *op) {
    return op_is(op, &builtin_module) || str_is(str_before(op->info->name, '.'), "llvm");
}

// Why LLVM has nothing for the type, or null if that is not the trouble.
static const char *fault_of(PlType *type) {
    if (type->kind == TYPE_VECTOR && type_rank(type) > 1 &&
        bools_count(list_drop_last(type->scalable, 1)) > 0)
        return "is scalable in an outer dimension, and LLVM has no arrays of scalable length";
    if (type->kind == TYPE_MEMREF && !memref_is_strided(type))
        return "has a layout without strides, which needs a static shape, no symbols, and "
               "results that are known not to be negative";
    return NULL;
}

static bool report_unlowered(PlOp *op) {
    bool is_function = op_is(op, &func_func);
    Types types = is_function ? func_type(op)->inputs : op_operand_types(op);
    list_append(&types, is_function ? func_type(op)->results : op_result_types(op));
    for (uint32_t i = 0; i < types.count; i++) {
        if (fault_of(types.items[i]))
            return op_error(op, "has no lowering to LLVM: %s %s", type_text(types.items[i]),
                            fault_of(types.items[i]));
    }
    if (op->info->dialect && op->info->dialect->is_built_in)
        return op_error(op, "has no lowering to LLVM for the types %s -> %s",
                        types_text(op_operand_types(op)), types_text(op_result_types(op)));
    return op_error(op, "has no lowering to LLVM: its dialect needs a pattern for it in the "
                        "interface " PL_LLVM_LOWERING);
}

// A cast is left only for the sake of another op, if there is one.
static bool check_all_is_lowered(PlOp *root) {
    PlOp *cast = NULL;
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &builtin_unrealized_conversion_cast))
            cast = cast ? cast : op;
        else if (!is_lowered(op))
            return report_unlowered(op);
    }
    return !cast || report_unlowered(cast);
}

static bool run_whole(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return run_passes(root, "convert-ml-program-to-func,expand-realloc,canonicalize,"
                            "convert-bufferization-to-memref,evaluate-constants,cse") &&
           (!has_tensors(root) || lower_tensors(root)) &&
           run_passes(root, "convert-linalg-to-loops,convert-complex-to-standard,lower-affine,"
                            "canonicalize,expand-small-floats,expand-for-llvm,"
                            "convert-vector-to-scf,expand-strided-metadata,lower-affine,"
                            "expand-memref-layouts,arith-expand,canonicalize,cse,"
                            "convert-math-to-funcs{min-width-of-fpowi-exponent=65},"
                            "convert-math-to-llvm,convert-math-to-libm,convert-scf-to-cf,"
                            "convert-vector-to-llvm,expand-small-floats,convert-to-llvm,"
                            "reconcile-unrealized-casts") &&
           check_all_is_lowered(root);
}

const PlPassDef lower_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "lower-to-llvm",
    .summary = "Takes a whole program, on tensors or on memrefs, to the llvm dialect.",
    .anchor = "builtin.module",
    .run = run_whole,
};

static bool run_as_mlir_does(const PlPass *pass, PlOp *root, void *user_data UNUSED) {
    return run_passes(
        root,
        str_format("convert-vector-to-scf,convert-linalg-to-loops,lower-affine,"
                   "convert-scf-to-cf,canonicalize,cse,"
                   "convert-vector-to-llvm{reassociate-fp-reductions=%s},convert-math-to-llvm,"
                   "expand-strided-metadata,lower-affine,finalize-memref-to-llvm,"
                   "convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,"
                   "convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts",
                   pass_number(pass, 0) ? "true" : "false"));
}

const PlPassDef test_lower_to_llvm_pass = {
    .version = PL_VERSION,
    .name = "test-lower-to-llvm",
    .summary = "Runs mlir-opt's pipeline of this name, which is for programs on memrefs.",
    .anchor = "builtin.module",
    .options = PASS_OPTIONS(
        {"reassociate-fp-reductions", "Lets float reductions go in any order.", "bool", "false"}),
    .run = run_as_mlir_does,
};

static bool request_wrapper(const PlPass *pass UNUSED, PlOp *function, void *user_data UNUSED) {
    op_set_attr(function, str("llvm.emit_c_interface"), attr_unit());
    return true;
}

const PlPassDef request_c_wrappers_pass = {
    .version = PL_VERSION,
    .name = "llvm-request-c-wrappers",
    .summary = "Asks for a _mlir_ciface_ wrapper around each function.",
    .anchor = "func.func",
    .run = request_wrapper,
};
