// memset, memcpy and memmove of a constant length, as uses of a slot.
#include "transform/promote/llvm.h"

enum { BLOCK_TARGET, BLOCK_SOURCE, BLOCK_LENGTH };
enum { BLOCK_FILL_BYTE = 1 };

// A longer one stays whole, since each byte of it may come to have an op.
enum { LONGEST_DIVIDED = 1024 };

static PlAttr *length_of(const PlOp *op) {
    return op->operand_count > BLOCK_LENGTH ? value_constant(op_operand(op, BLOCK_LENGTH))
                                            : op_attr(op, "len");
}

// Sets the size, and gives that of the slot; or -1 if the op must stay.
static int64_t measure(const PlSlot *slot, PlSlotUse *use) {
    const Shape *shape = slot->content ? shape_of(slot, slot->content) : NULL;
    if (!shape || attr_is_true(op_attr(use->op, "isVolatile")) ||
        !attr_as_int64(length_of(use->op), &use->size) || use->size < 0)
        return -1;
    use->is_divisible = op_operand(use->op, use->operand) == op_value(slot->allocation) &&
                        use->size <= LONGEST_DIVIDED;
    return shape->layout.size;
}

// 0 if the op says nothing.
static int64_t alignment_of(const PlOp *op, uint32_t operand) {
    int64_t alignment = 0;
    attr_as_int64(llvm_argument_attr(op, operand, "llvm.align"), &alignment);
    return alignment > 0 && is_power_of_two(alignment) ? alignment : 0;
}

// The op with other operands and another length. Of what it says about its operands, only the
// alignment of a copy's other address is kept, which has moved by `offset`.
static void build_like(PlBuilder *builder, const PlSlotUse *use, Values operands, int64_t length,
                       int64_t offset) {
    PlOp *op = use->op;
    PlAttr *size = attr_int(length_of(op)->type, length);
    PlOpState state = {.info = op->info};
    if (op->operand_count <= BLOCK_LENGTH)
        state_set_attr(&state, str("len"), size);
    else
        list_push(&operands, length == use->size && !use->is_divisible
                                 ? op_operand(op, BLOCK_LENGTH)
                                 : build_llvm_constant(builder, size->type, size));
    uint32_t other = use->operand == BLOCK_TARGET ? BLOCK_SOURCE : BLOCK_TARGET;
    if (alignment_of(op, other) > 0) {
        Attrs attrs = {0};
        list_fill(&attrs, operands.count, attr_dictionary((NamedAttrs){0}));
        list_set(&attrs, other,
                 dictionary_with(NULL, str("llvm.align"),
                                 attr_i64(alignment_at(alignment_of(op, other), offset))));
        state_set_attr(&state, str("arg_attrs"), attr_array(attrs));
    }
    state_set_attr(&state, str("isVolatile"), attr_bool(false));
    state.operands = operands;
    build_op(builder, op->info->def, &state);
}

static void redirect_whole(PlBuilder *builder, const PlSlotUse *use, const PlSlotPart *part,
                           PlValue *address) {
    Values operands = op_operands_in(use->op, (Range){0, BLOCK_LENGTH});
    list_set(&operands, use->operand, build_address_in_part(builder, use, part, address));
    build_like(builder, use, operands, use->size, 0);
}

// Fills

static void describe_fill(const PlSlot *slot, PlSlotUse *use) {
    int64_t size = measure(slot, use);
    if (size < 0)
        return;
    use->role = PL_SLOT_WRITE;
    use->fits_content = use->offset == 0 && content_can_hold(slot, slot->content) &&
                        use->size == shape_of(slot, slot->content)->layout.store_size;
}

// The byte is doubled until it fills the width.
static PlValue *build_repeated(PlBuilder *builder, PlValue *byte, PlType *type) {
    Int bits;
    if (attr_as_int(value_constant(byte), &bits)) {
        bits = int_zext(bits, type->width);
        for (uint32_t filled = 8; filled < type->width; filled *= 2)
            bits = int_or(bits, int_shift_left(bits, filled));
        return build_llvm_constant(builder, type, attr_integer(type, bits));
    }
    PlValue *value = type == byte->type ? byte : build_llvm_cast(builder, &llvm_zext, byte, type);
    for (uint32_t filled = 8; filled < type->width; filled *= 2) {
        PlValue *count = build_llvm_int(builder, type, filled);
        PlValue *shifted = build_llvm_binary(builder, &llvm_shl, value, count);
        value = build_llvm_binary(builder, &llvm_or, value, shifted);
    }
    return value;
}

static PlValue *promote_fill(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                             PlValue *content UNUSED) {
    PlValue *byte = op_operand(use->op, BLOCK_FILL_BYTE);
    if (llvm_is_pointer(slot->content) && attr_is_zero(value_constant(byte)))
        return build_llvm_zero(builder, slot->content);
    PlType *integer = type_integer((uint32_t)use->size * 8);
    return build_write_of(builder, slot, NULL, build_repeated(builder, byte, integer));
}

static PlValue *redirect_fill(PlBuilder *builder, const PlSlot *slot UNUSED, const PlSlotUse *use,
                              const PlSlotPart *part, PlValue *address) {
    if (use->is_divisible)
        build_like(builder, use, VALUES(address, op_operand(use->op, BLOCK_FILL_BYTE)),
                   MIN(part->size, use->size - part->offset), 0);
    else
        redirect_whole(builder, use, part, address);
    return NULL;
}

const PlSlotUser llvm_fill_user = {describe_fill, promote_fill, redirect_fill};

// Copies. What is padding to the slot's type may be data to another member of a union.

static void describe_copy(const PlSlot *slot, PlSlotUse *use) {
    int64_t size = measure(slot, use);
    if (size < 0)
        return;
    bool is_whole = use->offset == 0 && use->size == size;
    use->role = use->operand == BLOCK_TARGET ? PL_SLOT_WRITE : PL_SLOT_READ;
    use->is_divisible &= is_whole;
    use->fits_content = is_whole && !shape_of(slot, slot->content)->has_padding &&
                        (!llvm_is_aggregate(slot->content) || size <= LONGEST_DIVIDED);
}

// A load or a store that names no alignment claims that of its type. A copy claims none.
static PlValue *promote_copy(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                             PlValue *content) {
    uint32_t other = use->operand == BLOCK_TARGET ? BLOCK_SOURCE : BLOCK_TARGET;
    int64_t alignment = MAX(alignment_of(use->op, other), 1);
    if (alignment == shape_of(slot, slot->content)->layout.alignment)
        alignment = 0;
    if (use->role == PL_SLOT_WRITE)
        return build_llvm_load(builder, slot->content, op_operand(use->op, other), alignment);
    build_llvm_store(builder, content, op_operand(use->op, other), alignment);
    return NULL;
}

static PlValue *redirect_copy(PlBuilder *builder, const PlSlot *slot, const PlSlotUse *use,
                              const PlSlotPart *part, PlValue *address) {
    if (!use->is_divisible) {
        redirect_whole(builder, use, part, address);
        return NULL;
    }
    PlValue *other =
        op_operand(use->op, use->operand == BLOCK_TARGET ? BLOCK_SOURCE : BLOCK_TARGET);
    other = part->index < 0
                ? build_byte_offset(builder, other, part->offset)
                : build_llvm_constant_gep(builder, other, slot->content, INTS(0, part->index));
    build_like(builder, use,
               use->operand == BLOCK_TARGET ? VALUES(address, other) : VALUES(other, address),
               part->size, part->offset);
    return NULL;
}

const PlSlotUser llvm_copy_user = {describe_copy, promote_copy, redirect_copy};
