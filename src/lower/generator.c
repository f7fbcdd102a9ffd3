#include "lower/generator.h"

Generator begin_generic(PlBuilder *builder, Values inputs, PlValue *init, AffineMaps maps,
                        Bools reductions) {
    PlOp *op = linalg_build_generic(builder, inputs, VALUES(init), maps, reductions);
    PlBlock *body = region_add_block(op_region(op, 0), body_types(op_operands(op)), op->location);
    return (Generator){op, builder_at_end(body, op->location)};
}

Generator begin_generator(PlBuilder *builder, PlValue *init) {
    uint32_t rank = type_rank(init->type);
    Generator generator = begin_generic(builder, NO_VALUES, init,
                                        LIST_OF(AffineMaps, AffineMap, affine_map_identity(rank)),
                                        dims_mask(NO_INTS, rank));
    for (uint32_t i = 0; i < rank; i++)
        list_push(&generator.indices,
                  BUILD_VALUE(&generator.inside, linalg_index, .properties = ATTRS(attr_i64(i))));
    return generator;
}

bool end_generator(Generator *generator, PlValue *element, PlOp *replaced) {
    BUILD(&generator->inside, linalg_yield, .operands = VALUES(element));
    if (replaced)
        op_replace(replaced, op_results(generator->op));
    return true;
}
