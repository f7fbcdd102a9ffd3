// --expand-memref-layouts: a memref whose layout has no strides becomes a plain one, with a
// dimension for each result of its map, and each access applies the map.
#include "convert/conversion.h"
#include "dialect/memref/ops.h"
#include "lower/affine.h"
#include "pass/pass.h"
#include "support/stack.h"

// Types

typedef struct Bounds {
    int64_t least, most;
} Bounds;

// `factor` is the constant on the right, which is positive for a division.
static bool scale_bounds(AffineKind kind, int64_t factor, Bounds *bounds) {
    if (kind == AFFINE_MOD) {
        if (bounds->least < 0 || bounds->most >= factor)
            *bounds = (Bounds){0, factor - 1};
        return true;
    }
    bool (*scale)(int64_t, int64_t, int64_t *) = kind == AFFINE_MUL        ? checked_mul
                                                 : kind == AFFINE_FLOORDIV ? checked_floor_div
                                                                           : checked_ceil_div;
    if (factor < 0)
        SWAP(bounds->least, bounds->most);
    return scale(bounds->least, factor, &bounds->least) &&
           scale(bounds->most, factor, &bounds->most);
}

// Over the indices of a static shape. False if they are not known.
static bool find_bounds(AffineExpr *expr, Ints shape, Bounds *bounds) {
    stack_check();
    if (!expr_is_binary(expr)) {
        *bounds = expr_is_constant(expr) ? (Bounds){expr->value, expr->value}
                                         : (Bounds){0, MAX(shape.items[expr->value] - 1, 0)};
        return true;
    }
    if (!find_bounds(expr->lhs, shape, bounds))
        return false;
    if (expr->kind != AFFINE_ADD)
        return expr_is_constant(expr->rhs) && scale_bounds(expr->kind, expr->rhs->value, bounds);
    Bounds added;
    return find_bounds(expr->rhs, shape, &added) &&
           checked_add(bounds->least, added.least, &bounds->least) &&
           checked_add(bounds->most, added.most, &bounds->most);
}

// Null unless the type is a memref without strides, all of whose places are known to lie in a box.
static PlType *plain_memref(PlType *type) {
    if (type->kind != TYPE_MEMREF || !attr_is(type->layout, ATTR_AFFINE_MAP) ||
        memref_is_strided(type) || !type_has_static_shape(type))
        return NULL;
    AffineMap map = type->layout->map;
    if (map.symbol_count > 0 || !affine_can_expand(map))
        return NULL;
    Ints shape = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        Bounds bounds;
        if (!find_bounds(map.results.items[i], type->shape, &bounds) || bounds.least < 0 ||
            bounds.most == INT64_MAX)
            return NULL;
        list_push(&shape, bounds.most + 1);
    }
    return memref_with_identity_layout(type, shape);
}

static PlType *convert(PlConversion *conversion UNUSED, PlType *type, void *user_data UNUSED) {
    Types inputs = {0}, results = {0};
    if (type->kind == TYPE_FUNCTION && convert_types_into(type->inputs, &inputs) &&
        convert_types_into(type->results, &results))
        return type_function(inputs, results);
    PlType *plain = plain_memref(type);
    return plain ? plain : type;
}

// Ops

// The memref is followed by its indices, which are the last operands. A stored value comes first.
PATTERN(apply_layout_in_access) {
    bool is_store = op_is(op, &memref_store) || op_is(op, &memref_atomic_rmw);
    if (!is_store && !op_is(op, &memref_load) && !op_is(op, &memref_prefetch) &&
        !op_is(op, &memref_generic_atomic_rmw))
        return decline("it needs a memref with strides");
    uint32_t memref = is_store ? STORE_MEMREF : LOAD_MEMREF;
    PlType *type = op_operand_type(op, memref);
    if (type_is_converted(type) || !type_is_converted(type->element))
        return decline("the elements of a memref cannot change their type");
    Values operands = converted_operands(op);
    AppliedMap place = {type->layout->map, list_drop(operands, memref + 1)};
    operands = list_take(operands, memref + 1);
    list_append(&operands, affine_expand(builder, place));
    op_set_operands(op, operands);
    return true;
}

static PlLegality judge(PlConversion *conversion UNUSED, PlOp *op, void *user_data UNUSED) {
    return op_types_are_converted(op) ? PL_LEGAL : PL_ILLEGAL;
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    static const char *const handing_on[] = {
        "func", "cf", "scf", "arith.select", "memref.alloc", "memref.alloca", "memref.dealloc"};
    PlConversion *conversion = conversion_create(NULL);
    conversion_add_type_rule(conversion, &(PlTypeRule){PL_VERSION, .convert = convert});
    conversion_mark_dynamically(conversion, "", judge, NULL);
    for (size_t i = 0; i < COUNT_OF(handing_on); i++)
        conversion_add_signatures(conversion, handing_on[i]);
    conversion_add_patterns(conversion, PATTERNS(&apply_layout_in_access));
    bool succeeded = conversion_apply(conversion, root, PL_CONVERT_PARTIAL);
    conversion_destroy(conversion);
    return succeeded;
}

const PlPassDef expand_memref_layouts_pass = {
    .version = PL_VERSION,
    .name = "expand-memref-layouts",
    .summary = "Turns memrefs of static shape whose layouts have no strides into plain ones.",
    .anchor = "builtin.module",
    .run = run,
};
