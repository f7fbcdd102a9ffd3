// Copying with a mapping that outlasts the call. Values may be erased between two copies, and their
// memory used again, so each entry watches both of its values.
#include "api/check.h"
#include "ir/clone.h"
#include "ir/watch.h"
#include "support/stack.h"

typedef struct Pair {
    PlValue *to;
    Watch from_watch, to_watch;
    bool is_given; // by the user, and not learned from a copy
} Pair;

struct PlMapping {
    PlContext *context;
    Map pairs; // value -> Pair
    VEC(Pair *) all;
};

static PlContext *context_of_mapping(const PlMapping *mapping) {
    return mapping ? mapping->context : NULL;
}

static const Pair *live_pair(const PlMapping *mapping, const PlValue *from) {
    const Pair *pair = map_get(&mapping->pairs, from);
    return pair && pair->from_watch.target && pair->to_watch.target ? pair : NULL;
}

static void set_pair(PlMapping *mapping, PlValue *from, PlValue *to, bool is_given) {
    Pair *pair = map_get(&mapping->pairs, from);
    if (!pair) {
        pair = NEW(Pair);
        vec_push(&mapping->all, pair);
        map_put(&mapping->pairs, from, pair);
    }
    pair->to = to;
    pair->is_given = is_given;
    watch_value(&pair->from_watch, from);
    watch_value(&pair->to_watch, to);
}

PlMapping *pl_mapping_create(PlContext *context) {
    ENTER_OR(context, NULL);
    PlMapping *mapping = NEW(PlMapping);
    *mapping = (PlMapping){context, LASTING_MAP};
    return mapping;
}

void pl_mapping_destroy(PlMapping *mapping) {
    ENTER_OR(context_of_mapping(mapping), );
    for (uint32_t i = 0; i < mapping->all.count; i++) {
        Pair *pair = mapping->all.items[i];
        watch_stop(&pair->from_watch);
        watch_stop(&pair->to_watch);
        DELETE(pair);
    }
    vec_free(&mapping->all);
    map_free(&mapping->pairs);
    DELETE(mapping);
}

PlStatus pl_mapping_set(PlMapping *mapping, PlValue *from, PlValue *to) {
    ENTER(context_of_mapping(mapping));
    if (!check_value(from) || !check_value(to))
        return PL_ERROR;
    set_pair(mapping, from, to, true);
    return PL_OK;
}

PlValue *pl_mapping_get(PlMapping *mapping, PlValue *from) {
    const Pair *pair = mapping && from ? live_pair(mapping, from) : NULL;
    return pair ? pair->to : NULL;
}

// Copying

// One copy: the user's mapping, the part of it that applies, and the values that are copied.
typedef struct Copying {
    PlMapping *mapping;
    Map map;
    Values defined;
} Copying;

static void survey_region(Copying *copying, PlRegion *region, bool may_drop_arguments);

static void survey_op(Copying *copying, PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        const Pair *pair = live_pair(copying->mapping, op_operand(op, i));
        if (pair)
            map_put(&copying->map, op_operand(op, i), pair->to);
    }
    list_append(&copying->defined, op_results(op));
    for (uint32_t i = 0; i < op->region_count; i++)
        survey_region(copying, op_region(op, i), false);
}

// The arguments come after all their uses, since the cloner leaves out one that is still mapped.
static void survey_region(Copying *copying, PlRegion *region, bool may_drop_arguments) {
    stack_check();
    FOR_EACH_BLOCK (block, region) {
        FOR_EACH_OP (op, block)
            survey_op(copying, op);
    }
    FOR_EACH_BLOCK (block, region) {
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            PlValue *argument = block_argument(block, i);
            const Pair *pair = live_pair(copying->mapping, argument);
            if (may_drop_arguments && pair && pair->is_given) {
                map_put(&copying->map, argument, pair->to);
            } else {
                map_remove(&copying->map, argument);
                list_push(&copying->defined, argument);
            }
        }
    }
}

static void learn_copies(const Copying *copying) {
    for (uint32_t i = 0; i < copying->defined.count; i++) {
        PlValue *original = copying->defined.items[i];
        set_pair(copying->mapping, original, mapped_value(&copying->map, original), false);
    }
}

static bool check_mapping(const PlMapping *mapping) {
    return require(!mapping || mapping->context == current_context(),
                   "a mapping of its own context");
}

PlOp *pl_build_mapped_copy(PlBuilder *builder, PlOp *op, PlMapping *mapping) {
    ENTER_OR(context_of_builder(builder), NULL);
    if (!check_op(op) || !check_builder(builder) || !check_mapping(mapping))
        return NULL;
    Copying copying = {mapping};
    if (mapping)
        survey_op(&copying, op);
    PlOp *copy = build_clone(builder, op, &copying.map);
    learn_copies(&copying);
    return UNLESS_FAILED(copy);
}

PlStatus pl_region_copy_blocks(PlContext *context, PlRegion *from, PlRegion *to,
                               PlMapping *mapping) {
    ENTER(context);
    if (!check_region(from) || !check_region(to) || !check_mapping(mapping) ||
        !require(!region_contains(from, to), "a target outside the region"))
        return PL_ERROR;
    Copying copying = {mapping};
    if (mapping)
        survey_region(&copying, from, true);
    region_clone(from, to, NULL, &copying.map);
    learn_copies(&copying);
    return call_status();
}
