// vector.contract: sums of products over a space of iterators, as in a matrix product.
#include "dialect/vector/common.h"

enum { CONTRACT_OPERAND_COUNT = 3 };

AffineMap contract_map(PlOp *op, uint32_t operand) {
    return op_property(op, CONTRACT_MAPS)->elements.items[operand]->map;
}

Ints contract_iterators(PlOp *op) {
    Attrs attrs = op_property(op, CONTRACT_ITERATORS)->elements;
    Ints iterators = {0};
    for (uint32_t i = 0; i < attrs.count; i++)
        list_push(&iterators, (int64_t)attr_enum_value(attrs.items[i]));
    return iterators;
}

PlOp *vector_build_contract(PlBuilder *builder, Values operands, const AffineMap maps[3],
                            Ints iterators, CombiningKind kind) {
    Attrs map_attrs = {0}, iterator_attrs = {0};
    for (uint32_t i = 0; i < CONTRACT_OPERAND_COUNT; i++)
        list_push(&map_attrs, attr_affine_map(maps[i]));
    for (uint32_t i = 0; i < iterators.count; i++)
        list_push(&iterator_attrs, attr_enum(&vector_iterator, (uint64_t)iterators.items[i]));
    return BUILD(builder, vector_contract, .operands = operands,
                 .types = TYPES(operands.items[PRODUCT_ACC]->type),
                 .properties = ATTRS(attr_array(map_attrs), attr_array(iterator_attrs),
                                     attr_enum(&vector_combining_kind, kind)));
}

// Syntax

// Custom syntax has the iterators as strings.
static bool read_iterator_names(PlParser *parser, Position position, PlOpState *state) {
    PlAttr *names = state_property(state, CONTRACT_ITERATORS);
    if (!attr_is(names, ATTR_ARRAY))
        return parse_error(parser, position, "expected an array named 'iterator_types'");
    Attrs iterators = {0};
    for (uint32_t i = 0; i < names->elements.count; i++) {
        PlAttr *name = names->elements.items[i];
        const PlEnumCase *iterator =
            attr_is(name, ATTR_STRING) ? enum_case_named(&vector_iterator, name->string) : NULL;
        if (!iterator)
            return parse_error(parser, position,
                               "expected \"parallel\" or \"reduction\", but found %s",
                               attr_text(name));
        list_push(&iterators, attr_enum(&vector_iterator, iterator->value));
    }
    state_set_property(state, CONTRACT_ITERATORS, attr_array(iterators));
    return true;
}

static bool parse_contract(PlParser *parser, PlOpState *state) {
    Position start = parse_position(parser);
    PlAttr *description = parse_attr_of_kind(parser, ATTR_DICTIONARY);
    Operands operands = {0};
    Types types = {0};
    if (!description || !parse_operands(parser, DELIMITER_NONE, &operands) ||
        !parse_attr_dict(parser, state) || !parse_colon_types(parser, &types))
        return false;
    PlType *result = parse_keyword_type(parser, "into");
    if (!result)
        return false;
    list_push(&types, result);
    list_push(&state->types, result);
    state_set_attrs(state, description->entries);
    return resolve_operands(parser, operands, types, parse_op_position(parser), &state->operands) &&
           read_iterator_names(parser, start, state);
}

static void print_contract(PlPrinter *printer, PlOp *op) {
    Ints iterators = contract_iterators(op);
    print_text(printer, " {indexing_maps = ");
    print_attr(printer, op_property(op, CONTRACT_MAPS));
    print_text(printer, ", iterator_types = [");
    for (uint32_t i = 0; i < iterators.count; i++) {
        print_comma(printer, i);
        print_string(printer,
                     str(enum_case_of(&vector_iterator, (uint64_t)iterators.items[i])->name));
    }
    print_text(printer, "], kind = ");
    print_attr(printer, op_property(op, CONTRACT_KIND));
    print_text(printer, "} ");
    print_values(printer, op_operands(op));
    print_attr_dict(printer, op, ELIDE("indexing_maps", "iterator_types", "kind"));
    print_text(printer, " : ");
    print_value_types(printer, op_operands_in(op, (Range){LHS, 2}));
    print_text(printer, " into ");
    print_type(printer, op_type(op));
}

// Rules

static bool verify_maps(PlOp *op) {
    Attrs iterators = op_property(op, CONTRACT_ITERATORS)->elements;
    for (uint32_t i = 0; i < iterators.count; i++) {
        if (!enum_accepts(&vector_iterator, iterators.items[i]))
            return op_error(op, "has %s among its iterator types", attr_text(iterators.items[i]));
    }
    uint32_t map_count = op_property(op, CONTRACT_MAPS)->elements.count;
    if (map_count != CONTRACT_OPERAND_COUNT)
        return op_error(op, "has 3 operands, but %u indexing maps", map_count);
    for (uint32_t i = 0; i < CONTRACT_OPERAND_COUNT; i++) {
        AffineMap map = contract_map(op, i);
        PlType *type = op_operand_type(op, i);
        if (map.dim_count != iterators.count || !affine_map_is_projected_permutation(map, false))
            return op_error(op, "has the map %s, which does not pick from its %u iterators",
                            map_text(map), iterators.count);
        if (map.results.count != (type->kind == TYPE_VECTOR ? type_rank(type) : 0))
            return op_error(op, "has the map %s for %s, which has another rank", map_text(map),
                            type_text(type));
    }
    return true;
}

// One dimension for each iterator, as the first operand that it runs along has it; size 0 if that
// is neither factor.
static PlType *iteration_space(PlOp *op) {
    uint32_t count = contract_map(op, LHS).dim_count;
    Ints sizes = ints_repeat(0, count);
    Bools scalable = {0};
    list_fill(&scalable, count, false);
    for (uint32_t operand = RHS + 1; operand-- > LHS;) {
        PlType *type = op_operand_type(op, operand);
        for (uint32_t dim = 0; dim < type_rank(type); dim++) {
            uint32_t iterator = affine_map_dim_at(contract_map(op, operand), dim);
            list_set(&sizes, iterator, type->shape.items[dim]);
            list_set(&scalable, iterator, type->scalable.items[dim]);
        }
    }
    return type_scalable_vector(sizes, scalable, type_bool());
}

static bool verify_sizes(PlOp *op) {
    Ints sizes = iteration_space(op)->shape;
    if (list_contains(sizes, 0))
        return op_error(op, "has iterator %u, which runs along neither factor",
                        list_find(sizes, 0));
    for (uint32_t i = 0; i < CONTRACT_OPERAND_COUNT; i++) {
        PlType *type = op_operand_type(op, i);
        Ints expected = affine_map_permute(contract_map(op, i), sizes);
        if (type->kind == TYPE_VECTOR && !list_equal(expected, type->shape))
            return op_error(op, "needs the shape %s for operand %u, but has %s",
                            ints_text(expected), i, type_text(type));
    }
    return true;
}

// The result is a scalar exactly when every iterator is a reduction along both factors.
static bool verify_reductions(PlOp *op) {
    Ints iterators = contract_iterators(op);
    uint32_t contracted = 0;
    for (uint32_t i = 0; i < iterators.count; i++)
        contracted += iterators.items[i] == VECTOR_REDUCTION &&
                      affine_map_uses_dim(contract_map(op, LHS), i) &&
                      affine_map_uses_dim(contract_map(op, RHS), i);
    if (contracted == 0)
        return op_error(op, "needs a reduction that runs along both factors");
    bool is_scalar = contracted == iterators.count;
    if (is_scalar == (op_type(op)->kind == TYPE_VECTOR))
        return op_error(op, "gives a %s, but its result is declared as %s",
                        is_scalar ? "scalar" : "vector", type_text(op_type(op)));
    return true;
}

static bool verify_contract(PlOp *op) {
    PlType *lhs = op_operand_type(op, LHS);
    if (lhs->element->signedness != SIGNLESS)
        return op_error(op, "needs signless integers, but has %s", type_text(lhs));
    return verify_same_elements(op, "first factor", lhs, "second", op_operand_type(op, RHS)) &&
           verify_maps(op) && verify_sizes(op) && verify_reductions(op) &&
           verify_kind_fits(op, op_combining_kind(op, CONTRACT_KIND), op_type(op));
}

static bool accumulate_into(PlBuilder *builder, PlOp *add, PlValue *sum, PlValue *addend) {
    PlOp *contract = defining_op(sum, &vector_contract);
    if (!contract || op_combining_kind(contract, CONTRACT_KIND) != COMBINE_ADD)
        return false;
    PlAttr *acc = value_constant(op_operand(contract, PRODUCT_ACC));
    if (!acc || acc != constant_zero(sum->type))
        return false;
    PlOp *fused = build_clone(builder, contract, NULL);
    op_set_operand(fused, PRODUCT_ACC, addend);
    op_replace_with_op(add, fused);
    return true;
}

static bool add_into_contract(PlBuilder *builder, PlOp *add) {
    PlValue *lhs = op_operand(add, LHS);
    PlValue *rhs = op_operand(add, RHS);
    return accumulate_into(builder, add, lhs, rhs) || accumulate_into(builder, add, rhs, lhs);
}

// contract(a, b, 0) + c = contract(a, b, c), if the contraction adds.
SHARED_PATTERN_WITH(addi_into_contract, .root = "arith.addi") {
    return add_into_contract(builder, op);
}

// The same for floats, if the sum may be reordered, and lose the sign of a zero: +0 is not neutral.
SHARED_PATTERN_WITH(addf_into_contract, .root = "arith.addf") {
    enum { NEEDED = FASTMATH_REASSOC | FASTMATH_NSZ };
    uint64_t flags = attr_enum_value(op_property(op, ARITH_FASTMATH));
    return (flags & NEEDED) == NEEDED && add_into_contract(builder, op);
}

const PlOpDef vector_contract = {
    .name = "vector.contract",
    .summary = "Combines the products of two vectors' lanes into an accumulator.",
    .signature = "(lhs: nd_vector, rhs: nd_vector, acc: T) -> (result: T)"
                 " {indexing_maps: map_array, iterator_types: array, kind: vector.kind = add}",
    .traits = PL_PURE,
    .parse = parse_contract,
    .print = print_contract,
    .verify = verify_contract,
    .interfaces = INTERFACES(MASKED_BY(iteration_space)),
};
