// vector.mask, which runs one op on only some lanes, and its terminator.
#include "dialect/vector/common.h"

static bool verify_maskable(PlOp *op, const void *methods) {
    const PlMaskable *maskable = methods;
    if (!maskable->mask_type)
        return report_missing_method(op, PL_MASKABLE);
    PlType *type = maskable->mask_type(op);
    return (type && type->kind == TYPE_VECTOR && type->element == type_bool()) ||
           op_error(op, "asks for a mask that is no vector of i1");
}

PlInterfaceKey maskable_key = {PL_MASKABLE, .verify = verify_maskable};

PlOp *vector_mask_around(PlOp *op) {
    PlOp *parent = op_parent(op);
    return op_is(parent, &vector_mask) ? parent : NULL;
}

PlValue *vector_mask_of(PlOp *op) {
    PlOp *mask = vector_mask_around(op);
    return mask ? op_operand(mask, MASK_MASK) : NULL;
}

PlOp *vector_masking_root(PlOp *op) {
    PlOp *mask = vector_mask_around(op);
    return mask ? mask : op;
}

PlOp *vector_masked_op(PlOp *mask) {
    return op_body(mask, 0)->last_op->previous;
}

static Values yielded_values(PlOp *mask) {
    return op_operands(op_body(mask, 0)->last_op);
}

// Ends the block with a yield of the results of the op in it, if there is one.
static void yield_results(PlBlock *body, PlLocation location) {
    PlBuilder builder = builder_at_end(body, location);
    BUILD(&builder, vector_yield,
          .operands = block_has_one_op(body) ? op_results(body->first_op) : NO_VALUES);
}

PlOp *vector_wrap_in_mask(PlOp *op, PlValue *mask, PlValue *passthru) {
    if (!mask)
        return op;
    PlBuilder builder = builder_before(op);
    PlOp *wrapper = BUILD(&builder, vector_mask, .types = op_result_types(op),
                          .operands = passthru ? VALUES(mask, passthru) : VALUES(mask));
    PlBlock *body = region_add_block(op_region(wrapper, 0), NO_TYPES, op->location);
    op_insert(op, body, NULL);
    yield_results(body, op->location);
    return wrapper;
}

// Syntax

static bool parse_masked_region(PlParser *parser, PlOpState *state) {
    PlRegion *region = state_add_region(state);
    if (!parse_region(parser, region, NO_ARGUMENTS))
        return false;
    if (!region->first_block)
        region_add_block(region, NO_TYPES, state->location);
    if (!op_is(region->last_block->last_op, &vector_yield))
        yield_results(region->last_block, state->location);
    return true;
}

static bool parse_mask(PlParser *parser, PlOpState *state) {
    Operands operands = {0};
    Types types = {0};
    if (!parse_operands(parser, DELIMITER_NONE, &operands) || !parse_masked_region(parser, state) ||
        !parse_attr_dict(parser, state) || !parse_colon_types(parser, &types) ||
        !parse_optional_arrow_types(parser, &state->types))
        return false;
    Position start = parse_op_position(parser);
    if (operands.count > MASK_PASSTHRU) {
        if (state->types.count == 0)
            return parse_error(parser, start, "a mask with a passthru needs a result");
        list_push(&types, state->types.items[0]);
    }
    return resolve_operands(parser, operands, types, start, &state->operands);
}

static void print_mask(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_values(printer, op_operands(op));
    print_text(printer, " { ");
    print_op_without_results(printer, op_body(op, 0)->first_op);
    print_text(printer, " }");
    print_attr_dict(printer, op, NULL);
    print_text(printer, " : ");
    print_type(printer, op_operand_type(op, MASK_MASK));
    print_optional_arrow_types(printer, op_result_types(op));
}

// Rules

static bool verify_mask(PlOp *op) {
    PlBlock *body = op_body(op, 0);
    if (!op_is(body->last_op, &vector_yield))
        return op_error(op, "needs its region to end with vector.yield");
    PlOp *masked = vector_masked_op(op);
    if (masked && masked != body->first_op)
        return op_error(op, "masks one op, but its region has several");
    Values yielded = yielded_values(op);
    if (!verify_same_types(op, "the yielded values", value_types(yielded), "its results",
                           op_result_types(op)))
        return false;
    if (!masked)
        return true;
    const PlMaskable *maskable = op_interface(masked, &maskable_key);
    if (!maskable)
        return op_error(op, "cannot mask '%s'", op_name(masked));
    Values results = op_results(masked);
    if (!list_equal(yielded, results))
        return op_error(op, "must yield exactly the results of '%s'", op_name(masked));
    PlValue *passthru = op_group_value(op, MASK_PASSTHRU);
    if (passthru && !maskable->takes_passthru)
        return op_error(op, "has a passthru, which '%s' does not take", op_name(masked));
    return !passthru || verify_result_is(op, passthru->type);
}

// The type of the mask can only be worked out from an op that is valid.
static bool verify_mask_type(PlOp *op) {
    PlOp *masked = vector_masked_op(op);
    if (!masked)
        return true;
    const PlMaskable *maskable = op_interface(masked, &maskable_key);
    PlType *expected = maskable->mask_type(masked);
    if (op_operand_type(op, MASK_MASK) == expected)
        return true;
    return op_error(op, "has a mask of type %s, but '%s' needs %s",
                    type_text(op_operand_type(op, MASK_MASK)), op_name(masked),
                    type_text(expected));
}

// mask(m) { yield x } = x, without a passthru.
FOLD_EACH(empty_mask) {
    if (vector_masked_op(op) || op_group_value(op, MASK_PASSTHRU))
        return;
    Values yielded = yielded_values(op);
    for (uint32_t i = 0; i < yielded.count; i++)
        fold_set_result(fold, i, mixed_value(yielded.items[i]));
}

SHARED_PATTERN_WITH(unwrap_full_mask, .root = "vector.mask") {
    PlOp *masked = vector_masked_op(op);
    if (!masked || mask_state(op_operand(op, MASK_MASK)) != MASK_ALL_ON)
        return false;
    Values yielded = yielded_values(op);
    op_move_before(masked, op);
    op_replace(op, yielded);
    return true;
}

// mask(m, passthru) { yield x } = select(m, x, passthru)
PATTERN(empty_mask_to_select) {
    PlValue *mask = op_operand(op, MASK_MASK);
    PlValue *passthru = op_group_value(op, MASK_PASSTHRU);
    if (!passthru || vector_masked_op(op) || op->result_count != 1 ||
        passthru->type != op_type(op) || vector_mask_type(op_type(op)) != mask->type)
        return false;
    op_replace_with(op, build_select(builder, mask, yielded_values(op).items[0], passthru));
    return true;
}

const PlOpDef vector_mask = {
    .name = "vector.mask",
    .summary = "Runs the op in its region on the lanes where a mask is on.",
    .signature = "(mask: nd_vector<i1>, passthru: any?) -> (results: any*) [maskRegion: block]",
    .traits = PL_RECURSIVE_EFFECTS | PL_NO_REGION_ARGUMENTS | PL_SEQUENTIAL | PL_BINDS_CHILDREN,
    .parse = parse_mask,
    .print = print_mask,
    .verify = verify_mask,
    .verify_regions = verify_mask_type,
    .folds = FOLDS(&empty_mask),
    .patterns = PATTERNS(&unwrap_full_mask, &empty_mask_to_select),
};

const PlOpDef vector_yield = {
    .name = "vector.yield",
    .summary = "Ends the region of a vector.mask, and gives its results.",
    .signature = "(values: any*)",
    .format = "attr-dict ($values^ `:` type($values))?",
    .traits = PL_PURE | PL_TERMINATOR | PL_RETURN_LIKE,
};
