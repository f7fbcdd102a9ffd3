// bufferization.dealloc: frees each memref whose condition holds, unless a retained one aliases it.
// A retained memref's result says whether it has thereby taken over the duty to free.
#include "dialect/arith/ops.h"
#include "dialect/bufferization/ops.h"
#include "dialect/memref/ops.h"

static bool infer_dealloc(PlOpState *state) {
    Ints sizes = attr_ints(state_attr(state, "operandSegmentSizes"));
    if (sizes.count > DEALLOC_RETAINED)
        list_fill(&state->types, (size_t)sizes.items[DEALLOC_RETAINED], type_bool());
    return true;
}

static bool verify_dealloc(PlOp *op) {
    uint32_t memrefs = op_group_range(op, DEALLOC_MEMREFS).count;
    uint32_t conditions = op_group_range(op, DEALLOC_CONDITIONS).count;
    uint32_t retained = op_group_range(op, DEALLOC_RETAINED).count;
    if (memrefs != conditions)
        return op_error(op, "has %u memrefs, but %u conditions", memrefs, conditions);
    if (retained != op->result_count)
        return op_error(op, "retains %u memrefs, but has %u results", retained, op->result_count);
    return true;
}

// The memrefs to free, each with its condition.
typedef struct Duties {
    Values memrefs, conditions;
} Duties;

static Duties read_duties(const PlOp *op) {
    return (Duties){op_group(op, DEALLOC_MEMREFS), op_group(op, DEALLOC_CONDITIONS)};
}

static void copy_duty(Duties *to, Duties from, uint32_t index) {
    list_push(&to->memrefs, from.memrefs.items[index]);
    list_push(&to->conditions, from.conditions.items[index]);
}

// Returns whether there are fewer than before.
static bool keep_duties(PlOp *op, Duties kept) {
    if (kept.memrefs.count == op_group_range(op, DEALLOC_MEMREFS).count)
        return false;
    op_set_group(op, DEALLOC_MEMREFS, kept.memrefs);
    op_set_group(op, DEALLOC_CONDITIONS, kept.conditions);
    return true;
}

// The position of the value's first occurrence. `count` is the position that a new one gets.
static uint32_t first_position(Map *positions, PlValue *value, uint32_t count) {
    if (map_add(positions, value))
        map_entry(positions, value)->number = count;
    return (uint32_t)map_find(positions, value)->number;
}

// A memref that is listed twice is freed once, if either condition holds.
PATTERN(dealloc_repeats_memref) {
    Duties duties = read_duties(op), kept = {0};
    Map positions = {0};
    for (uint32_t i = 0; i < duties.memrefs.count; i++) {
        uint32_t first = first_position(&positions, duties.memrefs.items[i], kept.memrefs.count);
        if (first == kept.memrefs.count) {
            copy_duty(&kept, duties, i);
        } else if (kept.conditions.items[first] != duties.conditions.items[i]) {
            Values both = VALUES(kept.conditions.items[first], duties.conditions.items[i]);
            list_set(&kept.conditions, first, BUILD_VALUE(builder, arith_ori, .operands = both));
        }
    }
    return keep_duties(op, kept);
}

// A memref that is retained twice has one result.
PATTERN(dealloc_repeats_retained) {
    Values retained = op_group(op, DEALLOC_RETAINED), kept = {0};
    Map positions = {0};
    for (uint32_t i = 0; i < retained.count; i++) {
        if (first_position(&positions, retained.items[i], kept.count) == kept.count)
            list_push(&kept, retained.items[i]);
    }
    if (kept.count == retained.count)
        return false;
    Duties duties = read_duties(op);
    PlOp *shorter = BUILD(builder, bufferization_dealloc,
                          .groups = GROUPS(duties.memrefs, duties.conditions, kept));
    Values results = {0};
    for (uint32_t i = 0; i < retained.count; i++)
        list_push(&results, op_result(shorter, first_position(&positions, retained.items[i], 0)));
    op_replace(op, results);
    return true;
}

// With nothing to free, no retained memref takes over a duty.
PATTERN(dealloc_of_nothing) {
    if (op_group_range(op, DEALLOC_MEMREFS).count > 0)
        return false;
    Values results = {0};
    list_fill(&results, op->result_count, build_constant(builder, attr_bool(false)));
    op_replace(op, results);
    return true;
}

// A memref whose condition is false is not freed.
PATTERN(dealloc_never) {
    Duties duties = read_duties(op), kept = {0};
    for (uint32_t i = 0; i < duties.memrefs.count; i++) {
        if (!attr_is_zero(value_constant(duties.conditions.items[i])))
            copy_duty(&kept, duties, i);
    }
    return keep_duties(op, kept);
}

static bool is_allocation(PlValue *memref) {
    PlOp *op = value_op(memref);
    uint32_t effects = op && op->result_count == 1 ? op_effect_kinds(op) : 0;
    return effects != EFFECT_UNKNOWN && (effects & PL_EFFECT_ALLOCATE);
}

// A new allocation is its own base buffer.
PATTERN(dealloc_of_base_buffer) {
    bool changed = false;
    for (uint32_t i = 0; i < op_group_range(op, DEALLOC_MEMREFS).count; i++) {
        PlOp *extract = defining_op(op_operand(op, i), &memref_extract_strided_metadata);
        if (extract && is_allocation(op_operand(extract, MEMREF_SOURCE))) {
            op_set_operand(op, i, op_operand(extract, MEMREF_SOURCE));
            changed = true;
        }
    }
    return changed;
}

// Memory that is only allocated and freed need not be.
PATTERN(dealloc_of_unused_allocation) {
    Duties duties = read_duties(op), kept = {0};
    Ops needless = {0};
    for (uint32_t i = 0; i < duties.memrefs.count; i++) {
        PlValue *memref = duties.memrefs.items[i];
        if (value_has_one_use(memref) && is_allocation(memref) &&
            op_effect_kinds(value_op(memref)) == PL_EFFECT_ALLOCATE)
            list_push(&needless, value_op(memref));
        else
            copy_duty(&kept, duties, i);
    }
    keep_duties(op, kept);
    for (uint32_t i = 0; i < needless.count; i++)
        op_erase(needless.items[i]);
    return needless.count > 0;
}

const PlOpDef bufferization_dealloc = {
    .name = "bufferization.dealloc",
    .summary = "Frees each memref whose condition holds, unless a retained one shares its memory.",
    .signature = "(memrefs: any_memref*, conditions: i1*, retained: any_memref*) "
                 "-> (updatedConditions: i1*)",
    .format = "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? "
              "(`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict",
    .infer_types = infer_dealloc,
    .verify = verify_dealloc,
    .patterns = PATTERNS(&dealloc_repeats_memref, &dealloc_repeats_retained, &dealloc_of_nothing,
                         &dealloc_never, &dealloc_of_base_buffer, &dealloc_of_unused_allocation),
};
