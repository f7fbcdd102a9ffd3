// Lowering bufferization.dealloc and bufferization.clone to memref ops.
#include "dialect/arith/ops.h"
#include "dialect/bufferization/ops.h"
#include "dialect/memref/ops.h"
#include "dialect/scf/ops.h"
#include "lower/memref/layouts.h"
#include "pass/pass.h"
#include "transform/deallocate/deallocate.h"

// dealloc
//
// A memref is freed if its condition holds, no retained one has its address, and no earlier one
// whose condition holds has it. A retained one is owned if any memref whose condition holds has its
// address.

// With more memrefs than this, they are compared in a loop, so that the code stays linear.
enum { MOST_COMPARED_IN_LINE = 6 };

// The memrefs of a dealloc, and then the retained ones.
typedef struct Table {
    Values addresses, conditions;
    PlValue *stored_addresses, *stored_conditions; // in memory, or null
} Table;

static PlValue *build_array(PlBuilder *builder, Values values) {
    PlType *type = type_memref(INTS(values.count), values.items[0]->type, NULL, NULL);
    PlValue *array = memref_build_allocation(builder, &memref_alloc, type, NO_VALUES);
    for (uint32_t i = 0; i < values.count; i++) {
        PlValue *index = build_index_constant(builder, i);
        memref_build_store(builder, values.items[i], array, VALUES(index));
    }
    return array;
}

static Table build_table(PlBuilder *builder, PlOp *op) {
    Values memrefs = op_group(op, DEALLOC_MEMREFS);
    list_append(&memrefs, op_group(op, DEALLOC_RETAINED));
    Table table = {.conditions = op_group(op, DEALLOC_CONDITIONS)};
    for (uint32_t i = 0; memrefs.count > 1 && i < memrefs.count; i++)
        list_push(&table.addresses, build_address(builder, memrefs.items[i]));
    list_fill(&table.conditions, op->result_count, build_constant(builder, attr_bool(true)));
    if (memrefs.count > MOST_COMPARED_IN_LINE) {
        table.stored_addresses = build_array(builder, table.addresses);
        table.stored_conditions = build_array(builder, table.conditions);
    }
    return table;
}

static PlValue *build_match(PlBuilder *builder, PlValue *found, PlValue *wanted, PlValue *address,
                            PlValue *condition) {
    PlValue *is_same = build_cmpi(builder, CMPI_EQ, wanted, address);
    return build_either(builder, found, build_both(builder, is_same, condition));
}

static PlValue *build_search_loop(PlBuilder *builder, const Table *table, PlValue *found,
                                  PlValue *wanted, Range range) {
    Values bounds = build_mixed_indices(
        builder, mixeds_of_indices(INTS(range.start, range.start + range.count, 1)));
    PlOp *loop = scf_build_for(builder, bounds.items[SCF_FOR_LOWER], bounds.items[SCF_FOR_UPPER],
                               bounds.items[SCF_FOR_STEP], VALUES(found));
    PlBuilder inside = scf_body_builder(loop, SCF_BODY);
    Values index = VALUES(block_argument(inside.block, 0));
    PlValue *address = memref_build_load(&inside, table->stored_addresses, index);
    PlValue *condition = memref_build_load(&inside, table->stored_conditions, index);
    found = build_match(&inside, block_argument(inside.block, 1), wanted, address, condition);
    scf_build_yield(&inside, VALUES(found));
    return op_value(loop);
}

// `found`, or whether an entry in the range, whose condition holds, has the address of entry
// `index`.
static PlValue *build_search(PlBuilder *builder, const Table *table, PlValue *found, uint32_t index,
                             Range range) {
    if (table->stored_addresses && range.count > 0)
        return build_search_loop(builder, table, found, table->addresses.items[index], range);
    for (uint32_t i = range.start; i < range.start + range.count; i++)
        found = build_match(builder, found, table->addresses.items[MIN(index, i)],
                            table->addresses.items[MAX(index, i)], table->conditions.items[i]);
    return found;
}

static void build_dealloc_if(PlBuilder *builder, PlValue *condition, PlValue *memref) {
    PlBuilder place = *builder;
    if (!attr_is_true(value_constant(condition)))
        place = scf_body_builder(scf_build_if(builder, NO_TYPES, condition, false), SCF_THEN);
    BUILD(&place, memref_dealloc, .operands = VALUES(memref));
}

static PlValue *build_not(PlBuilder *builder, PlValue *condition) {
    PlValue *yes = build_constant(builder, attr_bool(true));
    return BUILD_FOLDED(builder, arith_xori, .operands = VALUES(condition, yes));
}

static void lower_dealloc(PlBuilder *builder, PlOp *op) {
    Range memrefs = {0, op_group_range(op, DEALLOC_MEMREFS).count};
    Range retained = {memrefs.count, op->result_count};
    if (memrefs.count == 1 && retained.count == 0) {
        build_dealloc_if(builder, op_operand(op, 1), op_operand(op, 0));
        op_erase(op);
        return;
    }
    Table table = build_table(builder, op);
    PlValue *no = build_constant(builder, attr_bool(false));
    for (uint32_t i = 0; i < memrefs.count; i++) {
        PlValue *is_kept = build_search(builder, &table, no, i, retained);
        is_kept = build_search(builder, &table, is_kept, i, (Range){0, i});
        PlValue *is_free = build_not(builder, is_kept);
        build_dealloc_if(builder, build_both(builder, is_free, table.conditions.items[i]),
                         op_operand(op, i));
    }
    Values results = {0};
    for (uint32_t i = 0; i < retained.count; i++)
        list_push(&results, build_search(builder, &table, no, retained.start + i, memrefs));
    if (table.stored_addresses) {
        BUILD(builder, memref_dealloc, .operands = VALUES(table.stored_addresses));
        BUILD(builder, memref_dealloc, .operands = VALUES(table.stored_conditions));
    }
    op_replace(op, results);
}

// clone

static PlValue *build_unranked_like(PlBuilder *builder, PlValue *source) {
    PlValue *zero = build_index_constant(builder, 0), *one = build_index_constant(builder, 1);
    PlValue *rank = BUILD_VALUE(builder, memref_rank, .operands = VALUES(source));
    PlType *shape_type = type_memref(INTS(DYNAMIC), type_index(), NULL, NULL);
    PlValue *shape = memref_build_allocation(builder, &memref_alloc, shape_type, VALUES(rank));
    PlOp *loop = scf_build_for(builder, zero, rank, one, VALUES(one));
    PlBuilder inside = scf_body_builder(loop, SCF_BODY);
    PlValue *dim = block_argument(inside.block, 0);
    PlValue *size = BUILD_VALUE(&inside, memref_dim, .operands = VALUES(source, dim));
    memref_build_store(&inside, size, shape, VALUES(dim));
    PlValue *count =
        BUILD_VALUE(&inside, arith_muli, .operands = VALUES(block_argument(inside.block, 1), size));
    scf_build_yield(&inside, VALUES(count));
    PlValue *flat = memref_build_allocation(
        builder, &memref_alloc, memref_with_identity_layout(source->type, INTS(DYNAMIC)),
        op_results(loop));
    PlValue *shaped = BUILD_VALUE(builder, memref_reshape, .operands = VALUES(flat, shape),
                                  .types = TYPES(source->type));
    BUILD(builder, memref_dealloc, .operands = VALUES(shape));
    return shaped;
}

// Null if no memory can be allocated for the type.
static PlValue *build_buffer_like(PlBuilder *builder, PlValue *source, PlType *type) {
    if (!type_has_rank(type) && !type_has_rank(source->type))
        return build_unranked_like(builder, source);
    if (!type_has_rank(type)) {
        PlType *ranked = memref_with_identity_layout(type, source->type->shape);
        return build_shaped_cast(builder, build_buffer_like(builder, source, ranked), type);
    }
    if (!can_allocate_layout(type))
        return NULL;
    Values sizes = {0};
    for (uint32_t i = 0; i < type_rank(type); i++) {
        if (type->shape.items[i] == DYNAMIC)
            list_push(&sizes, build_folded_dim(builder, source, i));
    }
    return build_allocation_as(builder, &memref_alloc, type, sizes, NULL);
}

static bool lower_clone(PlBuilder *builder, PlOp *op) {
    PlValue *source = op_operand(op, 0);
    PlValue *buffer = build_buffer_like(builder, source, op_type(op));
    if (!buffer)
        return op_error(op, "cannot be lowered, since no memory can be allocated for %s",
                        type_text(op_type(op)));
    BUILD(builder, memref_copy, .operands = VALUES(source, buffer));
    return replace_with_value(op, buffer);
}

// The passes

static bool lower_ops(PlOp *root, bool lowers_clones) {
    Ops ops = nested_ops_postorder(root);
    for (uint32_t i = 0; i < ops.count; i++) {
        PlOp *op = ops.items[i];
        PlBuilder builder = builder_before(op);
        if (op_is(op, &bufferization_dealloc))
            lower_dealloc(&builder, op);
        else if (lowers_clones && op_is(op, &bufferization_clone) && !lower_clone(&builder, op))
            return false;
    }
    return true;
}

static bool run_lower_deallocations(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return lower_ops(root, false);
}

const PlPassDef lower_deallocations_pass = {
    .version = PL_VERSION,
    .name = "bufferization-lower-deallocations",
    .summary = "Turns bufferization.dealloc into comparisons of addresses and memref.dealloc.",
    .is_local = true,
    .run = run_lower_deallocations,
};

static bool run_to_memref(const PlPass *pass UNUSED, PlOp *root, void *user_data UNUSED) {
    return lower_ops(root, true);
}

const PlPassDef bufferization_to_memref_pass = {
    .version = PL_VERSION,
    .name = "convert-bufferization-to-memref",
    .summary = "Turns bufferization.clone and bufferization.dealloc into memref ops.",
    .is_local = true,
    .run = run_to_memref,
};
