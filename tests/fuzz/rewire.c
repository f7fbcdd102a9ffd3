// Changes the IR itself, in the ways that folds are known to get wrong: an operand becomes poison,
// an odd constant or another value, an op is applied twice, or values come to lie on a cycle.
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

typedef struct Rewiring {
    PlContext *context;
    PlOp *module;
    PlBuilder *builder; // just before `op`
    PlOp *op;
    size_t operand;
    unsigned *seed;
} Rewiring;

static PlType *operand_type(const Rewiring *rewiring) {
    return pl_value_type(pl_op_operand(rewiring->op, rewiring->operand));
}

static void use_value(const Rewiring *rewiring, PlValue *value) {
    if (value)
        pl_op_set_operand(rewiring->context, rewiring->op, rewiring->operand, value);
}

static void use_new_op(const Rewiring *rewiring, const PlOpSpec *spec) {
    PlOp *op = pl_build(rewiring->builder, spec);
    if (op)
        use_value(rewiring, pl_op_result(op, 0));
}

static void use_poison(const Rewiring *rewiring) {
    use_new_op(rewiring, PL_OP("ub.poison", .types = PL_TYPES(operand_type(rewiring))));
}

static PlAttr *some_constant(const Rewiring *rewiring, const char *type) {
    static const char *const literals[] = {
        "0",
        "1",
        "-1",
        "2",
        "3",
        "9223372036854775807",
        "-9223372036854775808",
        "0.0",
        "-0.0",
        "1.0",
        "dense<0>",
        "dense<1>",
        "dense<-1>",
        "dense<0.0>",
        "dense<1.0>",
        "dense<>",
        "dense<[1, 0]>",
        "dense<[1, 0, 1, 0]>",
        "sparse<>",
        "dense_resource<__elided__>",
    };
    enum { LITERAL_COUNT = sizeof literals / sizeof *literals };
    PlAttr *constant = NULL;
    for (int i = 0; i < LITERAL_COUNT && !constant; i++) {
        char text[256];
        snprintf(text, sizeof text, "%s : %s",
                 literals[random_below(LITERAL_COUNT, rewiring->seed)], type);
        constant = pl_attr_parse(rewiring->context, text);
    }
    return constant;
}

static void use_constant(const Rewiring *rewiring) {
    char type[200] = "";
    FILE *stream = fmemopen(type, sizeof type - 1, "w");
    pl_type_print(rewiring->context, operand_type(rewiring), write_to_stream, stream);
    fclose(stream);
    PlAttr *constant = some_constant(rewiring, type);
    if (constant)
        use_new_op(rewiring, PL_OP("arith.constant", .attrs = PL_NAMED_ATTRS({"value", constant})));
}

// A result of an op in the same block. Only a graph region takes one that comes later.
static void use_neighbour(const Rewiring *rewiring) {
    PlValue *chosen = NULL;
    size_t seen = 0;
    for (PlOp *op = pl_block_first_op(pl_op_block(rewiring->op)); op; op = pl_op_next(op)) {
        for (size_t i = 0; i < pl_op_result_count(op); i++) {
            if (pl_value_type(pl_op_result(op, i)) == operand_type(rewiring) &&
                random_below(++seen, rewiring->seed) == 0)
                chosen = pl_op_result(op, i);
        }
    }
    use_value(rewiring, chosen);
}

static void use_own_copy(const Rewiring *rewiring) {
    if (pl_op_result_count(rewiring->op) > 0 &&
        pl_value_type(pl_op_result(rewiring->op, 0)) == operand_type(rewiring))
        use_value(rewiring, pl_op_result(pl_build_copy(rewiring->builder, rewiring->op), 0));
}

// The body of a function moves into an unknown op, whose region may be a graph.
static void use_neighbour_in_graph(const Rewiring *rewiring) {
    PlOp *function = pl_op_parent(rewiring->op);
    PlOp *last = pl_block_last_op(pl_op_block(rewiring->op));
    use_neighbour(rewiring);
    if (strcmp(pl_op_name(last), "func.return") != 0)
        return;
    pl_builder_move(rewiring->builder, pl_op_block(last), last);
    for (size_t i = 0; i < pl_op_operand_count(last); i++)
        pl_build(rewiring->builder,
                 PL_OP("guest.use", .operands = PL_VALUES(pl_op_operand(last, i))));
    pl_op_erase(rewiring->context, last);
    pl_builder_move(rewiring->builder, pl_op_block(function), function);
    PlOp *graph = pl_build(rewiring->builder, PL_OP("guest.graph", .region_count = 1));
    pl_region_move_blocks(rewiring->context, pl_op_region(function, 0), pl_op_region(graph, 0));
    pl_op_erase(rewiring->context, function);
}

static bool choose_operand(Rewiring *rewiring) {
    size_t seen = 0;
    for (PlOp *op = rewiring->module; op; op = pl_op_next_nested(op, rewiring->module)) {
        for (size_t i = 0; i < pl_op_operand_count(op); i++) {
            if (random_below(++seen, rewiring->seed) > 0)
                continue;
            rewiring->op = op;
            rewiring->operand = i;
        }
    }
    return seen > 0;
}

bool rewire(PlContext *context, PlOp *module, unsigned *seed) {
    static void (*const changes[])(const Rewiring *) = {
        use_poison, use_constant, use_constant, use_neighbour, use_own_copy, use_neighbour_in_graph,
    };
    Rewiring rewiring = {context, module, pl_builder_create(context), .seed = seed};
    for (size_t left = 1 + random_below(3, seed); left > 0; left--) {
        if (!choose_operand(&rewiring))
            return false;
        pl_builder_move(rewiring.builder, pl_op_block(rewiring.op), rewiring.op);
        changes[random_below(sizeof changes / sizeof *changes, seed)](&rewiring);
        if (pl_op_verify(context, module) != PL_OK)
            return false;
    }
    return true;
}
