// The one folder for ops that work element by element. An op gives its arithmetic for one element,
// and this lifts it over scalars, splats, dense and resource constants, and poison.
//
//     .folds = FOLDS(&subi_self, EVALUATE(.int_binary = int_sub)),
#pragma once

#include "fold/fold.h"
#include "number/kernel.h"

// One element: the member that its type calls for.
typedef union Number {
    Int integer;
    Float real;
} Number;

// Set one of the functions. Where one from src/number has a vectorized kernel for the element type,
// the folder uses that instead.
typedef struct Evaluator {
    Int (*int_unary)(Int a);
    Int (*int_binary)(Int a, Int b);
    Float (*float_unary)(Float a);
    Float (*float_binary)(Float a, Float b);
    // Those below may return false, for any element, to leave the op alone.
    bool (*int_partial)(Int a, Int b, Int *result);
    // It is asked to round to nearest.
    bool (*float_rounded)(Float a, Float b, Rounding rounding, Float *result);
    // For all else. `in` has an element of each operand, and `out` gets one of each result, whose
    // element types are the op's.
    bool (*general)(PlOp *op, const Number *in, Number *out);
    // The same, with `data`.
    bool (*closure)(const void *data, PlOp *op, const Number *in, Number *out);
    const void *data;
    // The op stays if an operand is poison. Otherwise its results are that poison.
    bool keeps_poison;
} Evaluator;

// Computes one element of each result.
bool evaluator_apply(const Evaluator *evaluator, PlOp *op, const Number *in, Number *out);
// Its operation is KERNEL_NONE if there is none for results of this type.
Kernel evaluator_kernel(const Evaluator *evaluator, PlType *element);

// A per-result hook whose `data` is an Evaluator.
void fold_elementwise(PlFold *fold, PlOp *op, void *data);

#define EVALUATE(...)                                    \
    (&(const PlFoldHook){.version = PL_VERSION,          \
                         .name = "evaluate",             \
                         .per_result = fold_elementwise, \
                         .user_data = (void *)&(const Evaluator){__VA_ARGS__}})

// A kind of attribute whose `traits` have this bit stands for poison.
enum { KIND_IS_POISON = 1 << 16 };

static inline bool attr_is_poison(PlAttr *attr) {
    return attr_is(attr, ATTR_CUSTOM) && (attr->custom.def->traits & KIND_IS_POISON);
}
