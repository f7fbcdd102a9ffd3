// --buffer-deallocation-simplification: splits each bufferization.dealloc by what may alias, so
// that few addresses are left to compare when the program runs.
#include "dialect/arith/ops.h"
#include "dialect/bufferization/ops.h"
#include "pass/pass.h"
#include "transform/deallocate/aliases.h"
#include "transform/deallocate/deallocate.h"

// The operands of a dealloc that may alias each other, and none of the rest.
typedef struct Part {
    Values memrefs, conditions, retained;
    Ints places; // of the retained among the results
} Part;

typedef LIST(Part *) Parts;

typedef struct Partition {
    Aliases *aliases;
    Map mixed;  // the groups with an operand that may come from several sources
    Map by_key; // group or source -> Part
    Parts parts;
} Partition;

static void find_mixed_groups(Partition *partition, Values memrefs) {
    for (uint32_t i = 0; i < memrefs.count; i++) {
        if (!distinct_source(partition->aliases, memref_base(partition->aliases, memrefs.items[i])))
            map_add(&partition->mixed, alias_group(partition->aliases, memrefs.items[i]));
    }
}

static Part *part_for(Partition *partition, PlValue *memref) {
    const void *key = alias_group(partition->aliases, memref);
    if (!map_contains(&partition->mixed, key))
        key = distinct_source(partition->aliases, memref_base(partition->aliases, memref));
    Part *part = map_get(&partition->by_key, key);
    if (!part) {
        part = SCRATCH(Part, 1);
        map_put(&partition->by_key, key, part);
        list_push(&partition->parts, part);
    }
    return part;
}

// Views of one base are one entry, which is freed if either condition holds.
static void add_memref(Partition *partition, Map *places, PlBuilder *builder, PlValue *memref,
                       PlValue *condition) {
    Part *part = part_for(partition, memref);
    PlValue *base = memref_base(partition->aliases, memref);
    if (map_add(places, base)) {
        map_entry(places, base)->number = part->memrefs.count;
        list_push(&part->memrefs, memref);
        list_push(&part->conditions, condition);
        return;
    }
    uint32_t place = (uint32_t)map_find(places, base)->number;
    list_set(&part->conditions, place,
             build_either(builder, part->conditions.items[place], condition));
}

static Parts split_dealloc(Aliases *aliases, PlBuilder *builder, PlOp *op) {
    Values listed = op_group(op, DEALLOC_MEMREFS), retained = op_group(op, DEALLOC_RETAINED);
    Values memrefs = {0}, conditions = {0};
    for (uint32_t i = 0; i < listed.count; i++) {
        PlValue *condition = op_operand(op, listed.count + i);
        if (!attr_is_zero(value_constant(condition))) {
            list_push(&memrefs, listed.items[i]);
            list_push(&conditions, condition);
        }
    }
    Partition partition = {aliases};
    find_mixed_groups(&partition, memrefs);
    find_mixed_groups(&partition, retained);
    Map places = {0};
    for (uint32_t i = 0; i < memrefs.count; i++)
        add_memref(&partition, &places, builder, memrefs.items[i], conditions.items[i]);
    for (uint32_t i = 0; i < retained.count; i++) {
        Part *part = part_for(&partition, retained.items[i]);
        list_push(&part->retained, retained.items[i]);
        list_push(&part->places, i);
    }
    return partition.parts;
}

// If all that is retained has one base, a memref with that base is never freed, and only hands its
// condition on. Takes such a memref out of the part, and gives its condition, or null.
static PlValue *take_retained_memref(Aliases *aliases, Part *part) {
    PlValue *base = part->retained.count > 0 ? memref_base(aliases, part->retained.items[0]) : NULL;
    for (uint32_t i = 1; i < part->retained.count; i++) {
        if (memref_base(aliases, part->retained.items[i]) != base)
            return NULL;
    }
    for (uint32_t i = 0; base && i < part->memrefs.count; i++) {
        if (memref_base(aliases, part->memrefs.items[i]) != base)
            continue;
        PlValue *condition = part->conditions.items[i];
        list_remove(&part->memrefs, i);
        list_remove(&part->conditions, i);
        return condition;
    }
    return NULL;
}

static void build_part(Aliases *aliases, PlBuilder *builder, Part *part, PlValue **results) {
    PlValue *handed_on = take_retained_memref(aliases, part);
    PlOp *dealloc = part->memrefs.count == 0
                        ? NULL
                        : BUILD(builder, bufferization_dealloc,
                                .groups = GROUPS(part->memrefs, part->conditions, part->retained));
    for (uint32_t i = 0; i < part->retained.count; i++) {
        PlValue *result = handed_on ? handed_on : build_constant(builder, attr_bool(false));
        results[part->places.items[i]] =
            dealloc ? build_either(builder, op_result(dealloc, i), result) : result;
    }
}

static void simplify_dealloc(Aliases *aliases, PlOp *op) {
    PlBuilder builder = builder_before(op);
    Parts parts = split_dealloc(aliases, &builder, op);
    PlValue **results = SCRATCH(PlValue *, op->result_count);
    for (uint32_t i = 0; i < parts.count; i++)
        build_part(aliases, &builder, parts.items[i], results);
    op_replace(op, (Values){.items = results, .count = op->result_count});
}

void simplify_deallocations(PlOp *root, const DeallocationOptions *options) {
    Ops deallocs = {0};
    FOR_EACH_NESTED_OP (op, root) {
        if (op_is(op, &bufferization_dealloc))
            list_push(&deallocs, op);
    }
    if (deallocs.count == 0)
        return;
    Aliases aliases = find_aliases(root, options);
    for (uint32_t i = 0; i < deallocs.count; i++)
        simplify_dealloc(&aliases, deallocs.items[i]);
}

static bool run_simplification(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    simplify_deallocations(root, NULL);
    return true;
}

const PlPassDef simplify_deallocations_pass = {
    .version = PL_VERSION,
    .name = "buffer-deallocation-simplification",
    .summary = "Drops the comparisons in bufferization.dealloc whose outcome is known.",
    .is_local = true,
    .run = run_simplification,
};
