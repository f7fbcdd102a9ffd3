// The rules for dimensions and symbols, and the syntax of a map's operands.
#include "dialect/affine/inputs.h"

#include "dialect/memref/ops.h"
#include "dialect/shaped/twins.h"
#include "ir/affine/walk.h"
#include "ir/memo.h"
#include "support/stack.h"

static PlRegion *scope_around(PlRegion *region) {
    while (region && region->owner && !op_has(region->owner, PL_AFFINE_SCOPE))
        region = op_parent_region(region->owner);
    return region && region->owner ? region : NULL;
}

PlRegion *affine_scope(const PlOp *op) {
    return scope_around(op_parent_region(op));
}

PlOp *affine_loop_of(PlValue *value) {
    if (value->kind != VALUE_ARGUMENT)
        return NULL;
    PlOp *owner = block_parent(value_block(value));
    bool is_variable =
        (op_is(owner, &affine_for) && value->index == 0) || op_is(owner, &affine_parallel);
    return is_variable ? owner : NULL;
}

static bool is_at_top_of_a_scope(PlValue *value) {
    PlOp *owner = block_parent(value_block(value));
    return owner && op_has(owner, PL_AFFINE_SCOPE);
}

// A fold in a conversion still sees the arguments that a block has given up for converted ones.
static bool is_replaced_argument(PlValue *value) {
    const PlBlock *block = value_block(value);
    return value->kind == VALUE_ARGUMENT &&
           (value->index >= block->arguments.count || block_argument(block, value->index) != value);
}

// Whether it is defined at the top of the scope, or in a region around that.
static bool is_fixed_in(PlValue *value, PlRegion *scope) {
    if (is_replaced_argument(value))
        return false;
    PlRegion *home = value_block(value)->region;
    for (; scope; scope = op_parent_region(scope->owner)) {
        if (scope == home)
            return true;
        if (!scope->owner || op_has(scope->owner, PL_ISOLATED))
            break;
    }
    return false;
}

// The values that must still be found valid. Chains may be long, and cyclic in a graph region.
typedef struct Obligations {
    Values pending;
    Map seen;
    PlRegion *scope;
} Obligations;

static void require(Obligations *obligations, PlValue *value) {
    if (!is_fixed_in(value, obligations->scope) || value->type->kind != TYPE_INDEX)
        list_push(&obligations->pending, value);
}

static bool require_operands(Obligations *obligations, PlOp *op) {
    if (op->operand_count == 0 || !map_add(&obligations->seen, op))
        return true;
    for (uint32_t i = 0; i < op->operand_count; i++)
        require(obligations, op_operand(op, i));
    return true;
}

// The memref before any casts between ranked types, or null if there are suspiciously many.
static PlOp *op_behind_casts(PlValue *memref) {
    for (uint32_t steps = 0; steps < DEEPEST_NESTING; steps++) {
        PlOp *cast = defining_op(memref, &memref_cast);
        if (!cast || op_operand_type(cast, MEMREF_SOURCE)->kind != TYPE_MEMREF)
            return value_op(memref);
        memref = op_operand(cast, MEMREF_SOURCE);
    }
    return NULL;
}

// The operands that give the unknown sizes of the op's result. False if it has no such list.
static bool dynamic_sizes(PlOp *op, Values *sizes) {
    if (op_is(op, &memref_alloc))
        *sizes = op_group(op, ALLOC_SIZES);
    else if (op_is(op, &memref_view))
        *sizes = op_group(op, VIEW_SIZES);
    else if (op_is(op, &memref_subview))
        *sizes = op_group(op, MEMREF_SOURCE + 1 + SLICE_SIZES);
    else
        return false;
    return sizes->count == type_dynamic_count(op_type(op));
}

static bool size_is_symbol(Obligations *obligations, PlOp *dim) {
    PlValue *source = op_operand(dim, DIM_SOURCE);
    if (is_at_top_of_a_scope(source))
        return true;
    PlOp *origin = op_behind_casts(source);
    int64_t index;
    Values sizes;
    if (!value_as_int64(op_operand(dim, DIM_INDEX), &index) || !dynamic_sizes(origin, &sizes))
        return false;
    PlType *type = op_type(origin);
    if (index < 0 || index >= type_rank(type))
        return false;
    if (type->shape.items[index] == DYNAMIC && map_add(&obligations->seen, dim))
        require(obligations, dynamic_size_operand(type, sizes, (uint32_t)index));
    return true;
}

static bool may_be_symbol(Obligations *obligations, PlValue *value) {
    if (is_fixed_in(value, obligations->scope))
        return true;
    PlOp *op = value_op(value);
    if (!op)
        return false;
    if (op_is(op, &memref_dim) || op_is(op, &tensor_dim))
        return size_is_symbol(obligations, op);
    bool is_pure =
        op_has(op, PL_PURE) || (op_is_effect_free(op) && op_is_declared_speculatable(op));
    return op_has(op, PL_CONSTANT_LIKE) || (is_pure && require_operands(obligations, op));
}

static bool may_be_dim(Obligations *obligations, PlValue *value) {
    if (affine_loop_of(value) || is_fixed_in(value, obligations->scope))
        return true;
    PlOp *op = value_op(value);
    if (op_is(op, &affine_apply) || op_is(op, &affine_linearize_index) ||
        op_is(op, &affine_delinearize_index))
        return require_operands(obligations, op);
    return affine_is_symbol(value, obligations->scope);
}

// A question's answer about a value is kept under the value's address plus the question's number.
typedef enum Question { IS_SYMBOL, IS_DIM } Question;

static const void *answer_key(const PlValue *value, Question question) {
    return (const char *)value + question;
}

static void remember(Map *memo, PlValue *value, Question question, bool answer) {
    if (value_op(value)) {
        map_add(memo, value_op(value));
        map_entry(memo, answer_key(value, question))->number = answer;
    }
}

// A yes holds for each value on the way. A no holds for the first, and depends on the others.
static void remember_all(PlRegion *scope, Values visited, Question question, bool answer) {
    Map *memo = memo_about(scope);
    for (uint32_t i = 0; i < visited.count; i++) {
        if (answer || i == 0)
            remember(memo, visited.items[i], question, answer);
        else if (value_op(visited.items[i]))
            map_add(memo, value_op(visited.items[i]));
    }
}

static bool holds(Obligations *obligations, PlValue *value, Question question) {
    const Map *memo = memo_if_any(obligations->scope);
    const MapEntry *known = memo ? map_find(memo, answer_key(value, question)) : NULL;
    if (known)
        return known->number;
    return value->type->kind == TYPE_INDEX &&
           (question == IS_SYMBOL ? may_be_symbol : may_be_dim)(obligations, value);
}

static bool all_hold(Question question, PlValue *value, PlRegion *scope) {
    Obligations obligations = {.scope = scope ? scope : scope_around(value_block(value)->region)};
    bool answer = holds(&obligations, value, question);
    if (obligations.pending.count == 0)
        return answer;
    Values visited = {0};
    list_push(&visited, value);
    while (answer && obligations.pending.count > 0) {
        list_push(&visited, vec_pop(&obligations.pending));
        answer = holds(&obligations, list_last(visited), question);
    }
    if (visited.count > SHORT_CLIMB || memo_if_any(obligations.scope))
        remember_all(obligations.scope, visited, question, answer);
    return answer;
}

bool affine_is_symbol(PlValue *value, PlRegion *scope) {
    if (!scope && value->kind == VALUE_ARGUMENT)
        return value->type->kind == TYPE_INDEX && is_at_top_of_a_scope(value) &&
               !is_replaced_argument(value);
    return all_hold(IS_SYMBOL, value, scope);
}

bool affine_is_dim(PlValue *value, PlRegion *scope) {
    return all_hold(IS_DIM, value, scope);
}

// Preconditions

static bool divides_safely(Map *seen, AffineExpr *expr) {
    stack_check();
    if (!expr->has_divisions || (expr_is_worth_remembering(expr) && !map_add(seen, expr)))
        return true;
    bool divides = expr->kind != AFFINE_ADD && expr->kind != AFFINE_MUL;
    return (!divides || (expr_is_constant(expr->rhs) && expr->rhs->value > 0)) &&
           divides_safely(seen, expr->lhs) && divides_safely(seen, expr->rhs);
}

bool map_is_always_defined(AffineMap map) {
    Map seen = {0};
    for (uint32_t i = 0; i < map.results.count; i++) {
        if (!divides_safely(&seen, map.results.items[i]))
            return false;
    }
    return true;
}

bool is_safe_to_branch_on(AppliedMap applied) {
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        PlValue *input = applied.operands.items[i];
        if (!affine_loop_of(input) && !attr_is(value_constant(input), ATTR_INTEGER))
            return false;
    }
    return map_is_always_defined(applied.map);
}

// Verifying

bool verify_input_count(PlOp *op, AffineMap map, uint32_t count) {
    if (affine_map_input_count(map) == count)
        return true;
    return op_error(op, "gives %u operands to %s, which has %u inputs", count, map_text(map),
                    affine_map_input_count(map));
}

bool verify_inputs(PlOp *op, AppliedMap applied) {
    if (!verify_input_count(op, applied.map, applied.operands.count))
        return false;
    PlRegion *scope = affine_scope(op);
    for (uint32_t i = 0; i < applied.operands.count; i++) {
        PlValue *operand = applied.operands.items[i];
        if (i < applied.map.dim_count && !affine_is_dim(operand, scope))
            return op_error(op,
                            "uses a value as dimension d%u that is no affine function of "
                            "induction variables and symbols",
                            i);
        if (i >= applied.map.dim_count && !affine_is_symbol(operand, scope))
            return op_error(op, "uses a value as symbol s%u that may change within its scope",
                            i - applied.map.dim_count);
    }
    return true;
}

// Syntax

bool parse_inputs(PlParser *parser, AffineMap map, Values *values) {
    Operands operands = {0};
    if (!parse_operands(parser, DELIMITER_PAREN, &operands))
        return false;
    uint32_t dim_count = operands.count;
    if (!parse_operands(parser, DELIMITER_OPTIONAL_SQUARE, &operands) ||
        !resolve_operands_as(parser, operands, type_index(), values))
        return false;
    if (dim_count == map.dim_count && operands.count == affine_map_input_count(map))
        return true;
    return parse_error(parser, parse_op_position(parser),
                       "expected %u dimension and %u symbol operands, but there are %u and %u",
                       map.dim_count, map.symbol_count, dim_count, operands.count - dim_count);
}

void print_inputs(PlPrinter *printer, AppliedMap applied) {
    print_char(printer, '(');
    print_values(printer, applied_dims(applied));
    print_char(printer, ')');
    if (applied.map.symbol_count == 0)
        return;
    print_char(printer, '[');
    print_values(printer, applied_symbols(applied));
    print_char(printer, ']');
}

bool parse_subscripted(PlParser *parser, Subscripted *access) {
    *access = (Subscripted){0};
    return parse_operand(parser, &access->memref) &&
           parse_affine_map_of_operands(parser, DELIMITER_SQUARE, &access->map, &access->indices);
}

bool resolve_subscripted(PlParser *parser, Subscripted access, PlType *type, Values *values) {
    return resolve_operand(parser, access.memref, type, values) &&
           resolve_operands_as(parser, access.indices, type_index(), values);
}

void print_subscripted(PlPrinter *printer, PlValue *memref, AppliedMap indices) {
    print_value(printer, memref);
    print_char(printer, '[');
    print_affine_map_of_values(printer, indices.map, indices.operands);
    print_char(printer, ']');
}
