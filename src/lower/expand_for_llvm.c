// --expand-for-llvm: the ops for which LLVM has nothing like them, in terms of those for which it
// has.
#include <limits.h>
#include <math.h>

#include "dialect/complex/ops.h"
#include "dialect/scf/ops.h"
#include "dialect/vector/ops.h"
#include "lower/math/calls.h"
#include "lower/math/terms.h"
#include "lower/memref/dma.h"
#include "lower/memref/layouts.h"
#include "lower/vector/expand.h"
#include "pass/pass.h"
#include "rewrite/greedy.h"

static PlValue *build_cast(PlBuilder *builder, const PlOpDef *def, PlValue *value, PlType *type) {
    return BUILD_FOLDED(builder, *def, .operands = VALUES(value), .types = TYPES(type));
}

// math

static Term *operand_term(const PlOp *op, uint32_t operand) {
    return term_of(op_operand(op, operand));
}

static bool replace_with_term(PlBuilder *builder, PlOp *op, Term *term) {
    return replace_with_value(op, build_term(builder, term, NULL));
}

// clampf(x, low, high) = max(min(x, high), low)
PATTERN_WITH(expand_clampf, .root = "math.clampf") {
    enum { VALUE, LEAST, MOST };
    return replace_with_term(
        builder, op,
        larger(smaller(operand_term(op, VALUE), operand_term(op, MOST)), operand_term(op, LEAST)));
}

static bool takes_llvm_floats(const PlOp *op) {
    PlType *type = op_operand_type(op, 0);
    return !type_is_tensor(type) && type_element_or_self(type)->width >= 16;
}

PATTERN_WITH(expand_isinf, .root = "math.isinf") {
    return takes_llvm_floats(op) &&
           replace_with_term(builder, op, holds(size_of(operand_term(op, 0)), CMPF_OEQ, INFINITY));
}

// The least normal number has the lowest bit of its exponent set, which is the lowest bit that an
// infinity has.
PATTERN_WITH(expand_isnormal, .root = "math.isnormal") {
    PlType *type = op_operand_type(op, 0), *element = type_element_or_self(type);
    if (!takes_llvm_floats(op) || element == type_float(FLOAT_F80))
        return false;
    PlType *bits = type_with_element(type, type_integer(element->width));
    Term *size = size_of(operand_term(op, 0));
    PlValue *infinity = build_term(builder, term_number(size, INFINITY), NULL);
    PlValue *exponent = build_cast(builder, &arith_bitcast, infinity, bits);
    PlValue *zero = build_int_constant(builder, bits, 0);
    PlValue *negative = BUILD_FOLDED(builder, arith_subi, .operands = VALUES(zero, exponent));
    PlValue *lowest = BUILD_FOLDED(builder, arith_andi, .operands = VALUES(exponent, negative));
    PlValue *least = build_cast(builder, &arith_bitcast, lowest, type);
    return replace_with_term(
        builder, op,
        both(term_compare(CMPF_OGE, size, term_of(least)), holds(size, CMPF_OLT, INFINITY)));
}

// LLVM has these for one row at most, or for one lane.
PATTERN(expand_into_lanes) {
    bool takes_a_row = op_is(op, &math_sincos) || op_is(op, &arith_mulsi_extended) ||
                       op_is(op, &arith_mului_extended) || op_is(op, &arith_addui_extended);
    return ((takes_a_row && type_rank(op_type(op)) > 1) || op_is(op, &math_fpowi)) &&
           unroll_into_lanes(builder, op);
}

// A scalable row cannot be unrolled, so an op that LLVM lacks for it goes into a loop.
PATTERN(expand_into_loop_over_lanes) {
    static const PlOpDef *const scalar_only[] = {&math_acosh, &math_asinh, &math_atanh,
                                                 &math_cbrt,  &math_erf,   &math_erfc,
                                                 &math_fpowi, &math_ipowi};
    bool is_scalar_only = false;
    for (size_t i = 0; i < COUNT_OF(scalar_only); i++)
        is_scalar_only |= op_is(op, scalar_only[i]);
    if (!is_scalar_only || !type_is_scalable(op_type(op)) || type_rank(op_type(op)) != 1)
        return false;
    PlValue *zero = build_index_constant(builder, 0), *one = build_index_constant(builder, 1);
    PlValue *least = build_index_constant(builder, op_type(op)->shape.items[0]);
    PlValue *scale = BUILD_VALUE(builder, vector_vscale, .types = TYPES(type_index()));
    PlValue *count = BUILD_VALUE(builder, arith_muli, .operands = VALUES(scale, least));
    PlOp *loop = scf_build_for(builder, zero, count, one, VALUES(op_operand(op, 0)));
    PlBuilder inside = scf_body_builder(loop, SCF_BODY);
    Mixeds lane = MIXEDS(mixed_value(block_argument(inside.block, 0)));
    Values elements = {0};
    for (uint32_t i = 0; i < op->operand_count; i++)
        list_push(&elements, vector_build_extract_at(&inside, op_operand(op, i), lane));
    PlValue *element = op_value(build_like(&inside, op, elements, TYPES(op_type(op)->element)));
    PlValue *row = vector_build_insert_at(&inside, element, block_argument(inside.block, 1), lane);
    scf_build_yield(&inside, VALUES(row));
    return replace_with_value(op, op_value(loop));
}

// complex

// The real part has the low bits.
static PlValue *build_bits_of_complex(PlBuilder *builder, PlValue *number, PlType *bits) {
    PlType *half = type_integer(number->type->element->width);
    Values parts = {0};
    for (uint32_t i = REAL_PART; i <= IMAGINARY_PART; i++) {
        PlValue *part = BUILD_VALUE(builder, *(i == REAL_PART ? &complex_re : &complex_im),
                                    .operands = VALUES(number));
        list_push(&parts, build_cast(builder, &arith_extui,
                                     build_cast(builder, &arith_bitcast, part, half), bits));
    }
    PlValue *shift = build_int_constant(builder, bits, half->width);
    PlValue *high =
        BUILD_VALUE(builder, arith_shli, .operands = VALUES(parts.items[IMAGINARY_PART], shift));
    return BUILD_VALUE(builder, arith_ori, .operands = VALUES(parts.items[REAL_PART], high));
}

static PlValue *build_complex_of_bits(PlBuilder *builder, PlValue *bits, PlType *type) {
    PlType *half = type_integer(type->element->width);
    PlValue *shift = build_int_constant(builder, bits->type, half->width);
    Values parts = VALUES(bits, BUILD_VALUE(builder, arith_shrui, .operands = VALUES(bits, shift)));
    for (uint32_t i = 0; i < parts.count; i++)
        list_set(&parts, i,
                 build_cast(builder, &arith_bitcast,
                            build_cast(builder, &arith_trunci, parts.items[i], half),
                            type->element));
    return BUILD_VALUE(builder, complex_create, .operands = parts, .types = TYPES(type));
}

PATTERN_WITH(expand_complex_bitcast, .root = "complex.bitcast") {
    PlValue *source = op_operand(op, 0);
    bool is_from_complex = source->type->kind == TYPE_COMPLEX;
    PlType *pair = is_from_complex ? source->type : op_type(op);
    PlType *other = is_from_complex ? op_type(op) : source->type;
    if (pair->kind != TYPE_COMPLEX || pair->element->kind != TYPE_FLOAT ||
        (other->kind != TYPE_FLOAT && !type_is_signless(other)))
        return false;
    PlType *bits = type_integer(other->width);
    if (is_from_complex)
        return replace_with_value(op,
                                  build_cast(builder, &arith_bitcast,
                                             build_bits_of_complex(builder, source, bits), other));
    return replace_with_value(
        op,
        build_complex_of_bits(builder, build_cast(builder, &arith_bitcast, source, bits), pair));
}

// memref

PATTERN_WITH(expand_atomic_product, .root = "memref.atomic_rmw") {
    AtomicKind kind = (AtomicKind)attr_enum_value(op_property(op, ATOMIC_RMW_KIND));
    uint32_t width = op_type(op)->width;
    if ((kind != ATOMIC_MULF && kind != ATOMIC_MULI) || width < CHAR_BIT || !is_power_of_two(width))
        return false;
    PlOp *generic = BUILD(builder, memref_generic_atomic_rmw,
                          .operands = list_drop(op_operands(op), STORE_MEMREF));
    PlBlock *body = region_add_block(op_region(generic, 0), op_result_types(op), op->location);
    PlBuilder inside = builder_at_end(body, op->location);
    PlValue *product =
        BUILD_VALUE(&inside, *atomic_kind_op(kind),
                    .operands = VALUES(block_argument(body, 0), op_operand(op, STORE_VALUE)));
    BUILD(&inside, memref_atomic_yield, .operands = VALUES(product));
    op_replace_with_op(op, generic);
    return true;
}

// The symbols of a layout's map would fix its open strides.
PATTERN(expand_allocation_with_layout) {
    if ((!op_is(op, &memref_alloc) && !op_is(op, &memref_alloca)) || !op_type(op)->layout ||
        op_group_range(op, ALLOC_SYMBOLS).count > 0 || !can_allocate_layout(op_type(op)))
        return false;
    return replace_with_value(op, build_allocation_as(builder, op->info->def, op_type(op),
                                                      op_group(op, ALLOC_SIZES),
                                                      op_property(op, ALLOC_ALIGNMENT)));
}

static bool lies_in_one_piece(PlType *type) {
    return !type->layout ||
           (type_has_static_shape(type) && type_element_count(type) > 0 &&
            memref_is_strided(type) &&
            list_equal(strided_layout(type).strides, row_major_strides(type->shape)));
}

// Loops, where the lowering would call a function of MLIR's runner library.
PATTERN_WITH(expand_strided_copy, .root = "memref.copy") {
    PlValue *source = op_operand(op, COPY_SOURCE), *target = op_operand(op, COPY_TARGET);
    if (!type_has_rank(source->type) || !type_has_rank(target->type) ||
        (lies_in_one_piece(source->type) && lies_in_one_piece(target->type)))
        return false;
    Values sizes = build_mixed_indices(builder, build_sizes(builder, source)), indices = {0};
    PlValue *zero = build_index_constant(builder, 0), *one = build_index_constant(builder, 1);
    PlBuilder inside = *builder;
    for (uint32_t i = 0; i < sizes.count; i++) {
        inside = scf_body_builder(scf_build_for(&inside, zero, sizes.items[i], one, NO_VALUES),
                                  SCF_BODY);
        list_push(&indices, block_argument(inside.block, 0));
    }
    memref_build_store(&inside, memref_build_load(&inside, source, indices), target, indices);
    op_erase(op);
    return true;
}

static bool run(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    GreedyOptions options = greedy_defaults(PATTERNS(
        &expand_clampf, &expand_isinf, &expand_isnormal, &expand_into_lanes,
        &expand_into_loop_over_lanes, &expand_atomic_product, &expand_allocation_with_layout,
        &expand_strided_copy, &expand_complex_bitcast, &move_mask_into_access,
        &expand_multi_reduction, &expand_scan, &extract_chosen_row, &insert_chosen_row,
        &expand_contraction_by_lanes, &copy_at_dma_start, &drop_dma_wait, &unwrap_full_mask));
    return apply_patterns_greedily(root, &options) != GREEDY_FAILED;
}

const PlPassDef expand_for_llvm_pass = {
    .version = PL_VERSION,
    .name = "expand-for-llvm",
    .summary = "Rewrites the ops that have no direct lowering to LLVM.",
    .is_local = true,
    .run = run,
};
