#include "ir/equivalence.h"

#include "ir/clone.h"
#include "ir/walk.h"
#include "support/hash.h"
#include "support/stack.h"

uint64_t op_hash_shape(PlOp *op) {
    uint64_t hash = hash_pointer((uintptr_t)op->info, op->attributes);
    for (uint32_t i = 0; i < op->info->property_count; i++)
        hash = hash_pointer(hash, op->properties[i]);
    for (uint32_t i = 0; i < op->result_count; i++)
        hash = hash_pointer(hash, op_result(op, i)->type);
    return hash;
}

bool ops_have_same_shape(PlOp *a, PlOp *b) {
    if (a->info != b->info || a->attributes != b->attributes ||
        a->operand_count != b->operand_count || a->result_count != b->result_count ||
        a->region_count != b->region_count || a->successor_count != b->successor_count)
        return false;
    for (uint32_t i = 0; i < a->info->property_count; i++) {
        if (a->properties[i] != b->properties[i])
            return false;
    }
    for (uint32_t i = 0; i < a->result_count; i++) {
        if (op_result(a, i)->type != op_result(b, i)->type)
            return false;
    }
    return true;
}

// Some nested ops tell apart regions that hang on the same operands. Of their own operands only
// those from outside the op are sure to be the same in an equivalent one.
static uint64_t hash_regions(PlOp *op) {
    enum { HASHED_OPS = 16 };
    uint64_t hash = 0;
    PlOp *nested = op_first_nested(op);
    for (uint32_t i = 0; nested && i < HASHED_OPS; i++, nested = preorder_next(nested, op)) {
        hash = hash_combine(hash, op_hash_shape(nested));
        for (uint32_t j = 0; j < nested->operand_count; j++) {
            if (!value_is_defined_inside(op_operand(nested, j), op))
                hash += hash_pointer(i, op_operand(nested, j));
        }
    }
    return hash;
}

uint64_t op_hash(PlOp *op) {
    uint64_t hash = op_hash_shape(op);
    uint32_t position_mask = op_has(op, PL_COMMUTATIVE) ? 0 : UINT32_MAX;
    for (uint32_t i = 0; i < op->operand_count; i++)
        hash += hash_pointer((uint64_t)(i & position_mask) << 48, op_operand(op, i));
    return op->region_count > 0 ? hash_combine(hash, hash_regions(op)) : hash;
}

// `pairs` takes the values and blocks inside one op to those inside the other.

static bool operands_match_in_any_order(const PlOp *a, const PlOp *b, const Map *pairs) {
    Map balance = {0};
    for (uint32_t i = 0; i < a->operand_count; i++)
        map_entry(&balance, mapped_value(pairs, op_operand(a, i)))->number++;
    for (uint32_t i = 0; i < b->operand_count; i++) {
        if (map_entry(&balance, op_operand(b, i))->number-- == 0)
            return false;
    }
    return true;
}

static bool operands_match(const PlOp *a, const PlOp *b, const Map *pairs) {
    for (uint32_t i = 0; i < a->operand_count; i++) {
        if (mapped_value(pairs, op_operand(a, i)) != op_operand(b, i))
            return op_has(a, PL_COMMUTATIVE) && operands_match_in_any_order(a, b, pairs);
    }
    return true;
}

static bool pair_blocks(PlBlock *a, PlBlock *b, Map *pairs) {
    for (; a && b; a = a->next, b = b->next) {
        Values arguments = block_arguments(a);
        Types types = value_types(arguments);
        Types other_types = value_types(block_arguments(b));
        if (!list_equal(types, other_types))
            return false;
        map_put(pairs, a, b);
        map_values(pairs, arguments, block_arguments(b));
    }
    return !a && !b;
}

static bool regions_match(PlOp *a, PlOp *b, Map *pairs);

static bool nested_ops_match(PlOp *a, PlOp *b, Map *pairs) {
    for (; a && b; a = a->next, b = b->next) {
        if (!ops_have_same_shape(a, b) || !operands_match(a, b, pairs))
            return false;
        for (uint32_t i = 0; i < a->successor_count; i++) {
            if (map_get(pairs, op_successor(a, i)) != op_successor(b, i))
                return false;
        }
        map_values(pairs, op_results(a), op_results(b));
        if (!regions_match(a, b, pairs))
            return false;
    }
    return !a && !b;
}

static bool regions_match(PlOp *a, PlOp *b, Map *pairs) {
    stack_check();
    for (uint32_t i = 0; i < a->region_count; i++) {
        if (!pair_blocks(op_body(a, i), op_body(b, i), pairs))
            return false;
        FOR_EACH_BLOCK (block, op_region(a, i)) {
            if (!nested_ops_match(block->first_op, ((PlBlock *)map_get(pairs, block))->first_op,
                                  pairs))
                return false;
        }
    }
    return true;
}

bool ops_are_equivalent(PlOp *a, PlOp *b) {
    ScratchMark mark = scratch_mark();
    Map pairs = {0};
    bool is_equivalent =
        ops_have_same_shape(a, b) && operands_match(a, b, NULL) && regions_match(a, b, &pairs);
    scratch_release(mark);
    return is_equivalent;
}
