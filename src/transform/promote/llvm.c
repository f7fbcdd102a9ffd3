// llvm.alloca as a slot, and the loads, stores, addresses and marks that use one.
#include "transform/promote/llvm.h"

#include "support/stack.h"

enum { MOST_ELEMENTS_TO_SPLIT = 16 };

// Shapes

static bool has_padding(const PlSlot *slot, PlType *type, TypeLayout layout) {
    if (!llvm_is_aggregate(type))
        return layout.bits / 8 != layout.size;
    if (type_is_kind(type, &llvm_array_kind))
        return shape_of(slot, llvm_member_type(type, 0))->has_padding;
    int64_t filled = 0;
    for (int64_t i = 0; i < llvm_member_count(type); i++) {
        const Shape *member = shape_of(slot, llvm_member_type(type, i));
        if (member->has_padding)
            return true;
        filled += member->layout.size;
    }
    return filled != layout.size;
}

const Shape *shape_of(const PlSlot *slot, PlType *type) {
    Measures *measures = measures_of(slot);
    if (map_contains(&measures->shapes, type))
        return map_get(&measures->shapes, type);
    stack_check();
    Shape *shape = SCRATCH(Shape, 1);
    bool is_measured =
        type_is_kind(type, &llvm_struct_kind)
            ? llvm_struct_layout(&measures->layout, type, &shape->layout, &shape->offsets)
            : layout_of_type(&measures->layout, type, &shape->layout);
    shape->has_padding = is_measured && has_padding(slot, type, shape->layout);
    map_put(&measures->shapes, type, is_measured ? shape : NULL);
    return is_measured ? shape : NULL;
}

// The allocation. As in LLVM, only one in an entry block counts.

static PlType *element_of(PlOp *op) {
    return block_is_entry(op->block) ? op_property(op, LLVM_ALLOCA_ELEMENT)->type_value : NULL;
}

static PlValue *build_initial(PlBuilder *builder, const PlSlot *slot) {
    return BUILD_VALUE(builder, llvm_undef, .types = TYPES(slot->content));
}

static PlSlotPart part_of_struct(const PlSlot *slot, const Shape *shape, int64_t offset) {
    uint32_t low = 0, high = shape->offsets.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(shape->offsets.items[middle] <= offset ? &low : &high) = middle;
    }
    PlType *member = llvm_member_type(slot->content, low);
    int64_t start = shape->offsets.items[low], size = shape_of(slot, member)->layout.size;
    if (offset < start + size)
        return (PlSlotPart){member, start, size, low};
    int64_t next = high < shape->offsets.count ? shape->offsets.items[high] : shape->layout.size;
    int64_t gap = next - start - size;
    return (PlSlotPart){llvm_array_type(type_integer(8), gap), start + size, gap, -1};
}

static bool member_at(const PlSlot *slot, int64_t offset, PlSlotPart *part) {
    PlType *type = slot->content;
    const Shape *shape = type && llvm_is_aggregate(type) ? shape_of(slot, type) : NULL;
    if (!shape || offset >= shape->layout.size || !value_equals(op_operand(slot->allocation, 0), 1))
        return false;
    if (type_is_kind(type, &llvm_struct_kind)) {
        *part = part_of_struct(slot, shape, offset);
        return true;
    }
    int64_t size = shape->layout.size / llvm_member_count(type);
    *part = (PlSlotPart){llvm_member_type(type, 0), offset - offset % size, size, offset / size};
    return llvm_member_count(type) <= MOST_ELEMENTS_TO_SPLIT;
}

static PlValue *build_member(PlBuilder *builder, const PlSlot *slot, const PlSlotPart *part) {
    PlOp *whole = slot->allocation;
    return build_llvm_alloca(builder, op_type(whole), part->type, op_operand(whole, 0), 0);
}

const Attachment llvm_slot_allocations[] = {
    {&llvm_alloca, &(const PlSlotAllocation){element_of, build_initial, member_at, build_member}},
    {0},
};

// Addresses

static bool add_step(int64_t *offset, int64_t index, const Shape *element) {
    int64_t step;
    return element && checked_mul(index, element->layout.size, &step) &&
           checked_add(*offset, step, offset);
}

// As in mlir-opt, an index that is an operand counts as unknown until it has been folded in.
static void describe_address(const PlSlot *slot, PlSlotUse *use) {
    PlOp *op = use->op;
    PlType *type = op_property(op, LLVM_GEP_ELEMENT)->type_value;
    Ints indices = attr_ints(op_property(op, LLVM_GEP_INDICES));
    for (uint32_t i = 0; i < indices.count; i++) {
        int64_t index = indices.items[i];
        if (index == GEP_DYNAMIC || !shape_of(slot, type) || (i > 0 && !llvm_is_aggregate(type)))
            return;
        const Shape *outer = shape_of(slot, type);
        bool is_member = i > 0 && type_is_kind(type, &llvm_struct_kind);
        type = i > 0 ? llvm_member_type(type, index) : type;
        if (!(is_member ? checked_add(use->offset, outer->offsets.items[index], &use->offset)
                        : add_step(&use->offset, index, shape_of(slot, type))))
            return;
    }
    use->role = llvm_is_pointer(op_type(op)) ? PL_SLOT_VIEW : PL_SLOT_ESCAPE;
}

static void describe_same_address(const PlSlot *slot UNUSED, PlSlotUse *use) {
    use->role = PL_SLOT_VIEW;
}

static void describe_mark(const PlSlot *slot UNUSED, PlSlotUse *use) {
    use->role = PL_SLOT_MARK;
}

PlValue *build_byte_offset(PlBuilder *builder, PlValue *address, int64_t offset) {
    if (offset > INT32_MAX)
        return build_llvm_gep(builder, address, type_integer(8),
                              build_llvm_int(builder, type_integer(64), offset), 0);
    return offset == 0 ? address
                       : build_llvm_constant_gep(builder, address, type_integer(8), INTS(offset));
}

PlValue *build_address_in_part(PlBuilder *builder, const PlSlotUse *use, const PlSlotPart *part,
                               PlValue *address) {
    return build_byte_offset(builder, address, use->offset - part->offset);
}

// Loads and stores. One that is atomic is like any other, since no other thread has the address.

static PlType *accessed_type(PlOp *op) {
    return op_is(op, &llvm_load) ? op_type(op) : op_operand_type(op, 0);
}

static void describe_access(const PlSlot *slot, PlSlotUse *use) {
    PlOp *op = use->op;
    if (use->operand != op->operand_count - 1 || op_property(op, LLVM_VOLATILE))
        return;
    PlType *type = accessed_type(op);
    const Shape *shape = shape_of(slot, type);
    use->size = shape ? shape->layout.store_size : INT64_MAX;
    use->fits_content = use->offset == 0 && (type == slot->content || content_can_hold(slot, type));
    bool is_partial = use->fits_content && type != slot->content &&
                      use->size < shape_of(slot, slot->content)->layout.store_size;
    use->role = op_is(op, &llvm_load) ? PL_SLOT_READ : is_partial ? PL_SLOT_UPDATE : PL_SLOT_WRITE;
}

static PlValue *promote_access(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                               PlValue *content) {
    return use->role == PL_SLOT_READ
               ? build_read_as(builder, slot, content, op_type(use->op))
               : build_write_of(builder, slot, content, op_operand(use->op, 0));
}

// A part has only the alignment of its own type, which may be less than the access had.
static PlValue *redirect_access(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                                const PlSlotPart *part, PlValue *address) {
    PlOpState state = state_like(use->op);
    list_set(&state.operands, use->operand, build_address_in_part(builder, use, part, address));
    int64_t claimed = shape_of(slot, accessed_type(use->op))->layout.alignment;
    attr_as_int64(op_property(use->op, LLVM_ALIGNMENT), &claimed);
    int64_t known =
        alignment_at(shape_of(slot, part->type)->layout.alignment, use->offset - part->offset);
    if (known < claimed)
        state_set_property(&state, LLVM_ALIGNMENT, attr_i64(known));
    PlOp *access = build_state(builder, &state);
    return access->result_count > 0 ? op_value(access) : NULL;
}

static const PlSlotUser access = {describe_access, promote_access, redirect_access};
static const PlSlotUser same_address = {describe_same_address};
static const PlSlotUser mark = {describe_mark};

const Attachment llvm_slot_users[] = {
    {&llvm_load, &access},
    {&llvm_store, &access},
    {&llvm_getelementptr, &(const PlSlotUser){describe_address}},
    {&llvm_bitcast, &same_address},
    {&llvm_addrspacecast, &same_address},
    {&llvm_intr_launder_invariant_group, &same_address},
    {&llvm_intr_strip_invariant_group, &same_address},
    {&llvm_intr_invariant_start, &same_address}, // only its end may use the result
    {&llvm_intr_invariant_end, &mark},
    {&llvm_intr_lifetime_start, &mark},
    {&llvm_intr_lifetime_end, &mark},
    {&llvm_intr_memset, &llvm_fill_user},
    {&llvm_intr_memset_inline, &llvm_fill_user},
    {&llvm_intr_memcpy, &llvm_copy_user},
    {&llvm_intr_memcpy_inline, &llvm_copy_user},
    {&llvm_intr_memmove, &llvm_copy_user},
    {&llvm_intr_dbg_declare, &llvm_declare_user},
    {&llvm_intr_dbg_value, &llvm_debug_value_user},
    {0},
};
