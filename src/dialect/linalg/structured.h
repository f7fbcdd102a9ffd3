// What the definitions of structured ops share.
#pragma once

#include "dialect/linalg/ops.h"

extern PlInterfaceKey structured_key;

// The methods of linalg's own ops, which can also give their maps without making attributes.
typedef struct OwnStructured {
    PlStructured methods;
    // It may count on what the op's `verify` hook has checked.
    AffineMaps (*maps)(PlOp *op);
} OwnStructured;

PlAttr *own_indexing_maps(PlOp *op);

#define STRUCTURED_BY(maps) \
    INTERFACE(PL_STRUCTURED, (&(const OwnStructured){{own_indexing_maps}, maps}))

extern const PlEnumDef linalg_iterator_type, linalg_type_fn, linalg_winograd_sizes;
enum { ITERATOR_PARALLEL, ITERATOR_REDUCTION };
enum { CAST_SIGNED, CAST_UNSIGNED };

enum { GENERIC_MAPS, GENERIC_ITERATORS };

extern const PlDestinationStyle linalg_writes_into_inits;

#define STRUCTURED_SIGNATURE "(inputs: any*, outputs: shaped*) -> (result_tensors: tensor*) "

#define STRUCTURED_TRAITS (PL_RECURSIVE_EFFECTS | PL_RECURSIVELY_SPECULATABLE)

// The fields of a PlOpDef. `...` are the op's own patterns, or NULL.
#define STRUCTURED_OP(...) .traits = STRUCTURED_TRAITS, STRUCTURED_HOOKS(__VA_ARGS__)
#define STRUCTURED_HOOKS(maps_of, ...)                                                   \
    .verify_regions = verify_structured, .effects = structured_effects,                  \
    .is_speculatable = structured_is_speculatable,                                       \
    .patterns = PATTERNS(&erase_op_on_empty_memref, &absorb_tensor_casts_and_retype,     \
                         &share_static_sizes, __VA_ARGS__),                              \
    .interfaces = INTERFACES(STRUCTURED_BY(maps_of),                                     \
                             INTERFACE(PL_DESTINATION_STYLE, &linalg_writes_into_inits), \
                             REQUIRES(op_has_static_shapes))

static inline PlValue *first_input(const PlOp *op) {
    return op_operand(op, 0);
}

static inline PlValue *last_init(const PlOp *op) {
    return op_operand(op, op->operand_count - 1);
}

// What the body sees of an operand.
static inline PlType *body_type(PlType *type) {
    return linalg_is_indexed(type) ? type->element : type;
}

static inline Ints indexed_shape(PlType *type) {
    return linalg_is_indexed(type) ? type->shape : NO_INTS;
}

Types body_types(Values operands);
// The results of an op with these inits.
Types tensor_types(Values inits);
// For each dimension, whether it is among `dims`.
Bools dims_mask(Ints dims, uint32_t rank);
uint32_t linalg_loop_count(PlOp *op);
// For each loop, the size of the first dimension that it alone indexes, or NO_TRIP_COUNT.
Ints linalg_trip_counts(PlOp *op, AffineMaps maps);
enum { NO_TRIP_COUNT = -1 };

AffineMaps attr_maps(PlAttr *array);
PlAttr *attr_map_array(AffineMaps maps);

bool verify_operand_counts(PlOp *op, uint32_t input_count, uint32_t init_count);
// That there is a result for each init that is a tensor, of its type.
bool verify_results_match_inits(PlOp *op);
// That `dims` are distinct dimensions of something of that rank.
bool verify_dims(PlOp *op, const char *what, Ints dims, uint32_t rank);
bool verify_body_arguments(PlOp *op);
bool verify_structured(PlOp *op);
void structured_effects(PlEffects *effects, PlOp *op);
bool structured_is_speculatable(PlOp *op);

// Syntax

// `{attributes} ins(%a, %b : A, B) outs(%c : C)`, each of which may be absent. Fills two groups.
bool parse_ins_and_outs(PlParser *parser, PlOpState *state);
void print_ins_and_outs(PlPrinter *printer, PlOp *op);
// The inputs and then the inits of such a state.
Values state_operands(const PlOpState *state);
// The same, then `list = [1, 0]` for the first property unless `list` is null, then attributes. It
// fills the operands, not the groups.
bool parse_inferring_results(PlParser *parser, PlOpState *state, const char *list);
void print_inferring_results(PlPrinter *printer, PlOp *op, const char *list);
// The inputs are called "in".
void name_body_arguments(PlNamer *namer, PlOp *op, const char *init_name);

// Builds an op of one input and one init, whose body yields the input's element: a fill, a
// transpose or a broadcast. `property` is its first, or null.
PlOp *build_moving_op(PlBuilder *builder, const PlOpDef *def, PlValue *input, PlValue *init,
                      PlAttr *property);

// Patterns

extern const PlPattern erase_op_on_empty_memref, share_static_sizes, absorb_cast_of_result;
extern const PlPattern forward_yielded_operands;
extern const PlPattern copy_to_itself, copy_of_fill, copy_into_fill, transpose_of_fill,
    pack_of_fill, extract_of_fill, collapse_of_fill, expand_of_fill, pad_of_fill, concat_of_fills,
    insert_pad_into_fill;
