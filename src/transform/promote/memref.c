// memref.alloca as a slot. Offsets count elements.
#include "dialect/memref/ops.h"
#include "dialect/ub/ops.h"
#include "transform/promote/slot.h"

enum { MOST_ELEMENTS_TO_SPLIT = 16 };

static PlType *only_element(PlOp *op) {
    return type_element_count(op_type(op)) == 1 ? op_type(op)->element : NULL;
}

static PlValue *build_initial(PlBuilder *builder, const PlSlot *slot) {
    return build_poison(builder, slot->content);
}

// Under another layout, two indices may name one element.
static bool element_at(const PlSlot *slot, int64_t offset, PlSlotPart *part) {
    PlType *type = op_type(slot->allocation);
    int64_t count = type_element_count(type);
    *part = (PlSlotPart){type->element, offset, 1, offset};
    return !type->layout && count > 1 && count <= MOST_ELEMENTS_TO_SPLIT && offset < count;
}

static PlValue *build_element(PlBuilder *builder, const PlSlot *slot, const PlSlotPart *part) {
    PlType *type = type_memref(NO_INTS, part->type, NULL, op_type(slot->allocation)->memory_space);
    return BUILD_VALUE(builder, memref_alloca, .groups = GROUPS(NO_VALUES, NO_VALUES),
                       .types = TYPES(type));
}

const Attachment memref_slot_allocations[] = {
    {&memref_alloca,
     &(const PlSlotAllocation){only_element, build_initial, element_at, build_element}},
    {0},
};

// Loads and stores

static uint32_t memref_operand(const PlOp *op) {
    return op_is(op, &memref_load) ? LOAD_MEMREF : STORE_MEMREF;
}

// False unless each index is a constant within its bound.
static bool add_indices(PlSlotUse *use) {
    Ints shape = op_operand_type(use->op, use->operand)->shape;
    int64_t position = 0, index;
    for (uint32_t i = 0; i < shape.count; i++) {
        if (!value_as_int64(op_operand(use->op, use->operand + 1 + i), &index) || index < 0 ||
            index >= shape.items[i] || !checked_mul(position, shape.items[i], &position) ||
            !checked_add(position, index, &position))
            return false;
    }
    return checked_add(use->offset, position, &use->offset);
}

// In a memref of one element, any index that is allowed names that.
static void describe(const PlSlot *slot, PlSlotUse *use) {
    if (use->operand != memref_operand(use->op))
        return;
    PlType *type = op_operand_type(use->op, use->operand);
    use->size = 1;
    use->fits_content = type_element_count(type) == 1 && type->element == slot->content;
    if (use->fits_content || add_indices(use))
        use->role = op_is(use->op, &memref_load) ? PL_SLOT_READ : PL_SLOT_WRITE;
}

static PlValue *promote(PlBuilder *builder UNUSED, const PlSlot *slot UNUSED, const PlSlotUse *use,
                        PlValue *content) {
    return use->role == PL_SLOT_READ ? content : op_operand(use->op, STORE_VALUE);
}

// An alignment that held in the whole need not hold in a part, so no property is kept.
static PlValue *redirect(PlBuilder *builder, const PlSlot *slot UNUSED, const PlSlotUse *use,
                         const PlSlotPart *part UNUSED, PlValue *address) {
    if (use->role == PL_SLOT_READ)
        return BUILD_VALUE(builder, memref_load, .operands = VALUES(address));
    BUILD(builder, memref_store, .operands = VALUES(op_operand(use->op, STORE_VALUE), address));
    return NULL;
}

static const PlSlotUser access = {describe, promote, redirect};

const Attachment memref_slot_users[] = {{&memref_load, &access}, {&memref_store, &access}, {0}};
