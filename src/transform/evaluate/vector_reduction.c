// The vector ops that combine lanes. Floats are combined in the order of the default lowerings.
#include "dialect/arith/ops.h"
#include "transform/evaluate/vector.h"

static const struct {
    const PlOpDef *on_ints, *on_floats;
} combiners[] = {
    [COMBINE_ADD] = {&arith_addi, &arith_addf},
    [COMBINE_MUL] = {&arith_muli, &arith_mulf},
    [COMBINE_MINUI] = {&arith_minui},
    [COMBINE_MINSI] = {&arith_minsi},
    [COMBINE_MAXUI] = {&arith_maxui},
    [COMBINE_MAXSI] = {&arith_maxsi},
    [COMBINE_AND] = {&arith_andi},
    [COMBINE_OR] = {&arith_ori},
    [COMBINE_XOR] = {&arith_xori},
    [COMBINE_MINNUMF] = {NULL, &arith_minnumf},
    [COMBINE_MAXNUMF] = {NULL, &arith_maxnumf},
    [COMBINE_MINIMUMF] = {NULL, &arith_minimumf},
    [COMBINE_MAXIMUMF] = {NULL, &arith_maximumf},
};

// total = combine(total, lhs * rhs), at each point of `trips` in order. Each view has that shape.
typedef struct Accumulation {
    CombiningKind kind;
    Ints trips;
    Array total, lhs;
    const Array *rhs;  // or null
    const Array *mask; // or null
    bool is_fused;     // a float sum rounds once for each product
} Accumulation;

static bool combine(PlRun *run, CombiningKind kind, PlType *type, Number *total, Number value) {
    const PlOpDef *def =
        type->kind == TYPE_FLOAT ? combiners[kind].on_floats : combiners[kind].on_ints;
    return def &&
           evaluator_apply(arithmetic_of_folds(def), run->op, (Number[]){*total, value}, total);
}

// An element, as a number of the total's type.
static bool load_extended(const Array *array, const int64_t *point, PlType *type, Number *number) {
    *number = number_load(array->element, array_at(array, point));
    if (array->element == type)
        return true;
    if (array->element->kind != type->kind || array->element->width > type->width)
        return false;
    if (type->kind == TYPE_FLOAT)
        return float_convert(number->real, type->format, ROUND_NEAREST_EVEN, &number->real) !=
               FLOAT_NO_VALUE;
    number->integer = int_sext(number->integer, type->width);
    return type_is_signless(array->element);
}

static bool accumulate_point(PlRun *run, const Accumulation *job, const int64_t *point) {
    PlType *type = job->total.element;
    Number total = number_load(type, array_at(&job->total, point)), value, factor = {0};
    if (!load_extended(&job->lhs, point, type, &value) ||
        (job->rhs && !load_extended(job->rhs, point, type, &factor)))
        return false;
    bool is_defined =
        job->is_fused
            ? float_fma(value.real, factor.real, total.real, ROUND_NEAREST_EVEN, &total.real)
            : (!job->rhs || combine(run, COMBINE_MUL, type, &value, factor)) &&
                  combine(run, job->kind, type, &total, value);
    if (is_defined)
        number_store(type, total, array_at(&job->total, point));
    return is_defined;
}

static bool accumulate(PlRun *run, const Accumulation *job) {
    const Array *views[] = {&job->total, &job->lhs, job->rhs, job->mask};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (views[i] && !array_check_written(run, views[i]))
            return false;
    }
    if (!run_spend_on_elements(run, array_count(&job->total), job->rhs ? 2 : 1))
        return false;
    int64_t *point = SCRATCH(int64_t, job->trips.count);
    for (bool has_point = !list_contains(job->trips, 0); has_point;
         has_point = grid_next_point(job->trips, point)) {
        ScratchMark mark = scratch_mark();
        if ((!job->mask || *array_at(job->mask, point)) && !accumulate_point(run, job, point))
            return run_fail(run, NO_RESULT);
        scratch_release(mark);
    }
    return true;
}

static bool copy_of_operand(PlRun *run, uint32_t operand, Array *copy) {
    return run_array(run, operand, copy) && array_duplicate(run, copy, copy);
}

// What a lowered sum starts from: for floats -0, which alone leaves every term as it is.
static bool zeros_of(PlRun *run, PlType *element, Ints shape, Array *zeros) {
    if (!array_allocate(run, element, shape, zeros))
        return false;
    PlAttr *zero = element->kind == TYPE_FLOAT ? attr_float(float_zero(element->format, true))
                                               : attr_int(element, 0);
    for (int64_t i = 0; i < zeros->storage->count; i++)
        dense_store_element(element, zero, array_first(zeros) + i * zeros->storage->element_size);
    return true;
}

// Without an accumulator, a sum starts from zero, and all else from the first lane.
VECTOR_EVALUATION(reduction) {
    Array source = *operand_array(run, REDUCTION_SOURCE), total, first;
    if (source.shape.count == 0)
        source = array_broadcast(&source, INTS(1));
    Accumulation job = {op_combining_kind(op, REDUCTION_KIND), .lhs = source, .mask = mask};
    bool has_start = false;
    if (op->operand_count > REDUCTION_ACC)
        has_start = copy_of_operand(run, REDUCTION_ACC, &total);
    else if (job.kind == COMBINE_ADD)
        has_start = zeros_of(run, source.element, NO_INTS, &total);
    else if (!mask)
        has_start =
            array_part(run, &source, INTS(0), &first) && array_duplicate(run, &first, &total) &&
            array_slice(run, &source, INTS(1), INTS(source.shape.items[0] - 1), NO_INTS, &job.lhs);
    if (!has_start)
        return run_give_up(run, "is masked, and has no accumulator");
    job.trips = job.lhs.shape;
    job.total = array_broadcast(&total, job.trips);
    return accumulate(run, &job) && run_give_array(run, 0, &total);
}

VECTOR_EVALUATION(multi_reduction) {
    const Array *source = operand_array(run, REDUCTION_SOURCE);
    Ints reduced = attr_ints(op_property(op, MULTI_REDUCTION_DIMS)), dims = {0};
    for (uint32_t dim = 0, kept = 0; dim < source->shape.count; dim++)
        list_push(&dims, list_contains(reduced, dim) ? -1 : (int64_t)kept++);
    Array total;
    if (!copy_of_operand(run, REDUCTION_ACC, &total))
        return false;
    Accumulation job = {op_combining_kind(op, REDUCTION_KIND), source->shape,
                        array_rearrange(&total, dims, source->shape), *source, .mask = mask};
    return accumulate(run, &job) && run_give_array(run, 0, &total);
}

// An exclusive scan starts from the initial value, and an inclusive one from the first lane.
VECTOR_EVALUATION(scan) {
    int64_t dim = attr_int64(op_property(op, SCAN_DIM));
    bool is_inclusive = attr_is_true(op_property(op, SCAN_IS_INCLUSIVE));
    const Array *source = operand_array(run, REDUCTION_SOURCE);
    Ints order = ints_iota(source->shape.count);
    list_remove(&order, dim);
    list_insert(&order, 0, dim);
    Array in = array_transpose(source, order), result, before = *operand_array(run, REDUCTION_ACC);
    if (!array_allocate(run, source->element, source->shape, &result))
        return false;
    Array out = array_transpose(&result, order);
    Accumulation job = {op_combining_kind(op, REDUCTION_KIND), before.shape};
    for (int64_t i = 0; i < in.shape.items[0]; i++, before = job.total) {
        if (!array_part(run, &out, INTS(i), &job.total) ||
            !array_part(run, &in, INTS(is_inclusive ? i : MAX(i - 1, 0)), &job.lhs) ||
            !array_copy(run, &job.total, i == 0 && is_inclusive ? &job.lhs : &before) ||
            (i > 0 && !accumulate(run, &job)))
            return false;
    }
    return run_give_array(run, 0, &result) && run_give_array(run, 1, &before);
}

VECTOR_EVALUATION(outerproduct) {
    Ints shape = op_type(op)->shape;
    Array rhs, total;
    if (!run_array(run, RHS, &rhs))
        return false;
    rhs = array_broadcast(&rhs, shape);
    Array lhs =
        array_rearrange(operand_array(run, LHS), list_take(INTS(0, -1), shape.count), shape);
    Accumulation job = {op_combining_kind(op, OUTERPRODUCT_KIND), shape, .lhs = lhs, &rhs, mask};
    if (op->operand_count <= PRODUCT_ACC) {
        job = (Accumulation){COMBINE_MUL, shape, .lhs = rhs};
        if (!array_duplicate(run, &lhs, &total))
            return false;
    } else if (!copy_of_operand(run, PRODUCT_ACC, &total)) {
        return false;
    }
    job.is_fused = job.rhs && job.kind == COMBINE_ADD && total.element->kind == TYPE_FLOAT;
    job.total = total;
    return accumulate(run, &job) && run_give_array(run, 0, &total);
}

// Contractions

static Array view_through_map(const Array *array, AffineMap map, Ints trips) {
    Ints dims = {0};
    for (uint32_t loop = 0; loop < trips.count; loop++) {
        uint32_t dim = affine_map_find_dim(map, loop);
        list_push(&dims, dim == NOT_FOUND ? -1 : (int64_t)dim);
    }
    return array_rearrange(array, dims, trips);
}

static Ints contraction_trips(PlRun *run, PlOp *op) {
    Ints trips = ints_repeat(1, contract_iterators(op).count);
    for (uint32_t side = LHS; side <= RHS; side++) {
        Ints loops = affine_map_result_dims(contract_map(op, side));
        for (uint32_t dim = 0; dim < loops.count; dim++)
            list_set(&trips, loops.items[dim], operand_array(run, side)->shape.items[dim]);
    }
    return trips;
}

// Whether some dimension of the result comes from one operand alone. The lowering then takes dot
// products from zero, and adds the accumulator last.
static bool has_rows(PlOp *op) {
    Ints loops = affine_map_result_dims(contract_map(op, PRODUCT_ACC));
    for (uint32_t i = 0; i < loops.count; i++) {
        if (!affine_map_uses_dim(contract_map(op, LHS), (uint32_t)loops.items[i]) ||
            !affine_map_uses_dim(contract_map(op, RHS), (uint32_t)loops.items[i]))
            return true;
    }
    return false;
}

VECTOR_EVALUATION(contract) {
    Ints iterators = contract_iterators(op), trips = contraction_trips(run, op);
    Array acc, total;
    if (!run_array(run, PRODUCT_ACC, &acc) || !array_check_shape(run, acc.element, trips))
        return false;
    Array rhs = view_through_map(operand_array(run, RHS), contract_map(op, RHS), trips);
    Accumulation job = {op_combining_kind(op, CONTRACT_KIND), trips, .rhs = &rhs, .mask = mask};
    job.lhs = view_through_map(operand_array(run, LHS), contract_map(op, LHS), trips);
    bool is_float = acc.element->kind == TYPE_FLOAT;
    bool adds_last =
        is_float && !mask && ints_count(iterators, VECTOR_REDUCTION) == 1 && has_rows(op);
    if (is_float &&
        (job.kind != COMBINE_ADD || job.lhs.element != acc.element || rhs.element != acc.element ||
         (adds_last && list_last(iterators) != VECTOR_REDUCTION)))
        return run_give_up(run, "rounds in a way that depends on the lowering");
    if (!(adds_last ? zeros_of(run, acc.element, acc.shape, &total)
                    : array_duplicate(run, &acc, &total)))
        return false;
    job.total = view_through_map(&total, contract_map(op, PRODUCT_ACC), trips);
    return accumulate(run, &job) &&
           (!adds_last || accumulate(run, &(Accumulation){COMBINE_ADD, acc.shape, total, acc})) &&
           run_give_array(run, 0, &total);
}

const Attachment vector_reduction_evaluations[] = {
    {&vector_reduction, &reduction}, {&vector_multi_reduction, &multi_reduction},
    {&vector_scan, &scan},           {&vector_outerproduct, &outerproduct},
    {&vector_contract, &contract},   {0},
};
