#include "lower/llvm/one_to_one.h"

#include "dialect/arith/ops.h"
#include "lower/vector/lowering.h"

// Attributes

// LLVM has arith's flags in the same order, but for `reassoc`, which is last and not first.
static PlAttr *convert_fastmath(PlAttr *flags) {
    uint64_t bits = attr_enum_value(flags);
    return attr_enum(&llvm_fastmath, bits >> 1 | (bits & FASTMATH_REASSOC ? FASTMATH_AFN : 0));
}

PlAttr *llvm_fastmath_of(const PlOp *op) {
    PlAttr *flags = op_attr(op, "fastmath");
    return flags ? convert_fastmath(flags) : NULL;
}

static void carry_property(PlOpState *state, Str name, PlAttr *value) {
    const PlEnumDef *kind = attr_is(value, ATTR_ENUM) ? value->enumerator.def : NULL;
    uint32_t slot = kind == &arith_fastmath
                        ? signature_property(&state->info->signature, str("fastmathFlags"))
                        : NOT_FOUND;
    if (slot != NOT_FOUND)
        state_set_property(state, slot, convert_fastmath(value));
    else if (kind == &arith_overflow)
        state_set_attr(state, name, attr_enum(&llvm_overflow, attr_enum_value(value)));
    else
        state_set_attr(state, name, value);
}

PlOpState state_carrying_attrs(PlOp *op, const PlOpDef *def) {
    PlOpState state = {.info = op_info_of(def), .location = op->location};
    if (op->attributes)
        state_set_attrs(&state, dictionary_entries(op->attributes));
    const Signature *signature = &op->info->signature;
    for (uint32_t i = 0; i < signature->properties.count; i++) {
        if (op_property(op, i) && i != signature->segment_sizes)
            carry_property(&state, signature->properties.items[i].name, op_property(op, i));
    }
    return state;
}

PlValue *build_carrying_attrs(PlBuilder *builder, PlOp *op, const PlOpDef *def, PlType *type,
                              Values operands) {
    PlOpState state = state_carrying_attrs(op, def);
    state.operands = operands;
    state.types = TYPES(type);
    return op_value(build_state(builder, &state));
}

// Pieces

// What builds each piece: a function, or else one op.
typedef struct Piecework {
    BuildPiece build_piece;
    const PlOpDef *def;
} Piecework;

static PlValue *build_one_piece(PlBuilder *builder, PlOp *op, Piecework work, PlType *type,
                                Values operands) {
    return work.build_piece ? work.build_piece(builder, op, type, operands)
                            : build_carrying_attrs(builder, op, work.def, type, operands);
}

static bool works_on_arrays(PlOp *op) {
    return op->operand_count > 0 && op->result_count == 1 && op_has(op, PL_ELEMENTWISE) &&
           op_operand_type(op, 0)->kind == TYPE_VECTOR && type_rank(op_operand_type(op, 0)) > 1;
}

static bool replace_with_pieces(PlBuilder *builder, PlOp *op, Piecework work, Values operands) {
    PlType *type = converted_type(op_type(op));
    if (!works_on_arrays(op))
        return replace_with_value(op, build_one_piece(builder, op, work, type, operands));
    uint32_t depth = type_rank(op_type(op)) - 1;
    int64_t count = unrolled_count(op_type(op), depth);
    if (count == 0)
        return decline("it has more rows than can be unrolled");
    PlValue *whole = build_llvm_poison(builder, type);
    for (int64_t row = 0; row < count; row++) {
        Ints position = unrolled_position(op_type(op), depth, row);
        Values pieces = {0};
        for (uint32_t i = 0; i < operands.count; i++)
            list_push(&pieces, build_llvm_extractvalue(builder, operands.items[i], position));
        PlValue *piece = build_one_piece(builder, op, work, llvm_type_at(type, position), pieces);
        whole = build_llvm_insertvalue(builder, whole, piece, position);
    }
    return replace_with_value(op, whole);
}

bool lower_in_pieces(PlBuilder *builder, PlOp *op, BuildPiece build_piece) {
    Piecework work = {.build_piece = build_piece};
    return results_are_convertible(op) && has_llvm_floats(op) &&
           replace_with_pieces(builder, op, work, converted_operands(op));
}

// One op

static bool is_foreign_float(PlType *type) {
    PlType *element = type->element && !type_is_memref(type) ? type->element : type;
    return element->kind == TYPE_FLOAT && !llvm_is_float(element);
}

bool has_llvm_floats(PlOp *op) {
    bool is_foreign = op->operand_count > 0 && is_foreign_float(op_operand_type(op, 0));
    is_foreign |= op->result_count > 0 && is_foreign_float(op_type(op));
    return !is_foreign || decline("LLVM has no arithmetic in this float format");
}

bool lower_one_to_one(PlBuilder *builder, PlOp *op, const PlOpDef *def, Values operands) {
    if (!results_are_convertible(op))
        return false;
    if (op->result_count == 1)
        return replace_with_pieces(builder, op, (Piecework){.def = def}, operands);
    Types results = {0};
    convert_types_into(op_result_types(op), &results);
    PlOpState state = state_carrying_attrs(op, def);
    state.operands = operands;
    if (results.count > 0)
        list_push(&state.types, llvm_packed_type(results));
    PlOp *lowered = build_state(builder, &state);
    replace_with_unpacked(builder, op, results.count > 0 ? op_value(lowered) : NULL);
    return true;
}

static bool only_moves_bits(const PlOpDef *def) {
    return def == &llvm_constant || def == &llvm_select || def == &llvm_bitcast ||
           def == &llvm_poison;
}

bool lower_by_row(PlBuilder *builder, PlOp *op, void *row) {
    const PlOpDef *def = ((const OneToOne *)row)->to;
    if (def == &llvm_constant && type_is_memref(op_type(op)))
        return decline("a memref's contents need a memref.global");
    return (only_moves_bits(def) || has_llvm_floats(op)) &&
           lower_one_to_one(builder, op, def, converted_operands(op));
}
