// Reads ops, blocks and regions.
//
// A region says how many values it defines, and they take the next numbers after those of the
// regions around it. The numbers start anew in an op that is marked as isolated. An operand whose
// value comes later stays null until then.
#include "bytecode/read/reader.h"

// An operand that waits for its value.
typedef struct Wait {
    PlUse *use;
    uint32_t previous; // the one before it for the same value, plus one; or 0
} Wait;

typedef struct Slot {
    PlValue *value;
    uint32_t last_wait; // plus one, or 0
} Slot;

typedef struct RegionScope {
    Blocks blocks;
    uint32_t first_slot; // the one that has the number 0
    uint32_t next_slot, end_slot;
    uint32_t depth;
} RegionScope;

typedef struct OpReader {
    VEC(Slot) slots;
    VEC(Wait) waits;
    // Regions, blocks and values are declared ahead. Each then takes a byte of its own at least,
    // and this many of the section's bytes are not spoken for.
    size_t unclaimed;
    RegionScope scope;
} OpReader;

static uint32_t claim(OpReader *ops, Decoder *decoder, uint64_t count) {
    if (!decoder_require(decoder, count <= ops->unclaimed, "more is declared than is there"))
        return 0;
    ops->unclaimed -= count;
    return decoder_bound_count(decoder, count);
}

// Values

static void end_waits(OpReader *ops, Slot slot) {
    LIST(PlUse *) uses = {0};
    for (uint32_t wait = slot.last_wait; wait > 0; wait = ops->waits.items[wait - 1].previous)
        list_push(&uses, ops->waits.items[wait - 1].use);
    for (uint32_t i = uses.count; i-- > 0;)
        op_set_operand(uses.items[i]->owner, use_index(uses.items[i]), slot.value);
}

static void define_value(OpReader *ops, Decoder *decoder, PlValue *value) {
    if (!decoder_require(decoder, ops->scope.next_slot < ops->scope.end_slot,
                         "a region has more values than it declares"))
        return;
    Slot *slot = &ops->slots.items[ops->scope.next_slot++];
    slot->value = value;
    if (UNLIKELY(slot->last_wait > 0))
        end_waits(ops, *slot);
}

// Gives the slot of each.
static Ints decode_operands(OpReader *ops, Decoder *decoder, PlOpState *state) {
    Ints slots = {0};
    uint32_t first = ops->scope.first_slot;
    for (uint32_t left = decode_count(decoder); left > 0; left--) {
        uint64_t number = decode_number(decoder);
        if (!decoder_check_index(decoder, number, ops->slots.count - first, "value"))
            break;
        list_push(&slots, (int64_t)(first + number));
        list_push(&state->operands, ops->slots.items[first + number].value);
    }
    return slots;
}

static void wait_for_operands(OpReader *ops, PlOp *op, Ints slots) {
    for (uint32_t i = 0; i < slots.count; i++) {
        Slot *slot = &ops->slots.items[slots.items[i]];
        if (LIKELY(slot->value))
            continue;
        vec_push(&ops->waits, (Wait){&op->operands[i], slot->last_wait});
        slot->last_wait = ops->waits.count;
    }
}

// One op, without its regions

static const OpName *decode_op_name(Decoder *decoder) {
    Reader *reader = decoder->reader;
    uint64_t index = decode_number(decoder);
    if (!decoder_check_index(decoder, index, reader->op_names.count, "name of an op"))
        return NULL;
    return &reader->op_names.items[index];
}

// Before there were properties, they were among the attributes.
static void add_attributes(Reader *reader, PlOpState *state, PlAttr *dictionary) {
    if (state->info->signature.properties.count == 0)
        state->attributes = dictionary;
    else if (dictionary && reader_spend(reader, dictionary->entries.count))
        state_set_attrs(state, dictionary->entries);
}

static void decode_successors(const OpReader *ops, Decoder *decoder, PlOpState *state) {
    Blocks blocks = ops->scope.blocks;
    for (uint32_t left = decode_count(decoder); left > 0; left--) {
        uint64_t index = decode_number(decoder);
        if (decoder_check_index(decoder, index, blocks.count, "block"))
            list_push(&state->successors, blocks.items[index]);
    }
}

// Gives the slots of the operands.
static Ints decode_state(OpReader *ops, Decoder *decoder, const OpName *name, uint8_t parts,
                         PlOpState *state) {
    *state = (PlOpState){.info = name->info, .location = decode_location(decoder)};
    PlAttr *attributes =
        parts & HAS_ATTRIBUTES ? decode_attr_of_kind(decoder, ATTR_DICTIONARY) : NULL;
    if (parts & HAS_PROPERTIES)
        decode_properties(decoder, name, state);
    if (UNLIKELY(!op_may_be_read(name->info)))
        reader_refuse(decoder->reader, "%s", unknown_op_complaint(name->info->name, true));
    add_attributes(decoder->reader, state, attributes);
    if (parts & HAS_RESULTS)
        state->types = decode_types(decoder);
    Ints slots = parts & HAS_OPERANDS ? decode_operands(ops, decoder, state) : NO_INTS;
    if (parts & HAS_SUCCESSORS)
        decode_successors(ops, decoder, state);
    return slots;
}

// The orders of uses come before the number of regions, which the op needs to be created. So they
// are noted without their values, which this then fills in.
static void name_ordered_results(Reader *reader, uint32_t first_order, PlOp *op) {
    for (uint32_t i = first_order; i < reader->use_orders.count; i++)
        reader->use_orders.items[i].value = op_result(op, reader->use_orders.items[i].index);
}

// Creating the op would add the regions that are missing, and hide that from the verifier.
static void declare_regions(OpReader *ops, Decoder *decoder, uint64_t declared, PlOpState *state) {
    uint32_t count = claim(ops, decoder, declared);
    list_fill(&state->regions, count, NULL);
    decoder_require(decoder, count >= state->info->signature.fixed_regions, "an op lacks a region");
}

// Gives null after an error.
static NOINLINE PlOp *read_bare_op(OpReader *ops, Decoder *decoder, PlBlock *block,
                                   bool *is_isolated) {
    const OpName *name = decode_op_name(decoder);
    uint8_t parts = decode_byte(decoder);
    if (!decoder_require(decoder, parts < 2 * HAS_PROPERTIES, "an op has an unknown part"))
        return NULL;
    PlOpState state;
    Ints slots = decode_state(ops, decoder, name, parts, &state);
    uint32_t first_order = decoder->reader->use_orders.count;
    if (parts & HAS_USE_ORDERS)
        decode_use_orders(decoder, state.types.count);
    declare_regions(ops, decoder, parts & HAS_REGIONS ? decode_flagged(decoder, is_isolated) : 0,
                    &state);
    if (!decoder_is_sound(decoder))
        return NULL;
    PlOp *op = op_create(&state);
    op_insert(op, block, NULL);
    wait_for_operands(ops, op, slots);
    name_ordered_results(decoder->reader, first_order, op);
    for (uint32_t i = 0; i < op->result_count; i++)
        define_value(ops, decoder, op_result(op, i));
    return op;
}

// Blocks and regions

static void read_argument(OpReader *ops, Decoder *decoder, PlBlock *block) {
    bool has_location = true;
    bool may_lack_location = decoder->reader->version >= SINCE_OPTIONAL_ARGUMENT_LOCATIONS;
    PlType *type = type_at(decoder, may_lack_location ? decode_flagged(decoder, &has_location)
                                                      : decode_number(decoder));
    PlLocation location = has_location ? decode_location(decoder) : PL_UNKNOWN_LOCATION;
    if (decoder_is_sound(decoder))
        define_value(ops, decoder, block_add_argument(block, type, location));
}

static NOINLINE void read_arguments(OpReader *ops, Decoder *decoder, PlBlock *block) {
    Reader *reader = decoder->reader;
    for (uint32_t left = decode_count(decoder); left > 0; left--)
        read_argument(ops, decoder, block);
    uint32_t first_order = reader->use_orders.count;
    if (reader->version >= SINCE_USE_ORDERS && decode_byte(decoder) != 0)
        decode_use_orders(decoder, block->arguments.count);
    for (uint32_t i = first_order; i < reader->use_orders.count; i++)
        reader->use_orders.items[i].value =
            block_argument(block, reader->use_orders.items[i].index);
}

static void read_regions(OpReader *ops, Decoder *decoder, PlOp *op, bool is_isolated);

static void read_block(OpReader *ops, Decoder *decoder, PlBlock *block) {
    bool has_arguments;
    uint32_t left = decoder_bound_count(decoder, decode_flagged(decoder, &has_arguments));
    if (has_arguments)
        read_arguments(ops, decoder, block);
    for (; left > 0 && decoder_is_sound(decoder); left--) {
        ScratchMark mark = scratch_mark();
        bool is_isolated = false;
        PlOp *op = read_bare_op(ops, decoder, block, &is_isolated);
        if (op && op->region_count > 0)
            read_regions(ops, decoder, op, is_isolated);
        scratch_release(mark);
    }
}

static void read_region(OpReader *ops, Decoder *decoder, PlRegion *region) {
    RegionScope *scope = &ops->scope;
    scope->blocks = (Blocks){0};
    for (uint32_t left = claim(ops, decoder, decode_number(decoder)); left > 0; left--)
        list_push(&scope->blocks, region_add_block(region, NO_TYPES, PL_UNKNOWN_LOCATION));
    if (scope->blocks.count == 0)
        return;
    uint32_t outer_count = ops->slots.count;
    for (uint32_t left = claim(ops, decoder, decode_number(decoder)); left > 0; left--)
        vec_push(&ops->slots, (Slot){0});
    scope->next_slot = outer_count;
    scope->end_slot = ops->slots.count;
    FOR_EACH_BLOCK (block, region)
        read_block(ops, decoder, block);
    decoder_require(decoder, scope->next_slot == scope->end_slot,
                    "a region has fewer values than it declares");
    ops->slots.count = outer_count;
}

// The regions of an isolated op are a section of their own.
static void read_regions(OpReader *ops, Decoder *decoder, PlOp *op, bool is_isolated) {
    RegionScope outer = ops->scope;
    if (!reader_may_nest(decoder->reader, outer.depth + 1, DEEPEST_NESTING))
        return;
    ops->scope.depth++;
    if (is_isolated)
        ops->scope.first_slot = ops->slots.count;
    Decoder inner;
    if (is_isolated && decoder->reader->version >= SINCE_REGION_SECTIONS) {
        Section section;
        inner = decode_section(decoder, &section);
        decoder_require(decoder, section == SECTION_OPS, "another section stands for regions");
        decoder = &inner;
    }
    for (uint32_t i = 0; i < op->region_count; i++)
        read_region(ops, decoder, op_region(op, i));
    if (decoder == &inner)
        decoder_finish(decoder);
    ops->scope = outer;
}

// The outermost block has no values.
bool read_ops(Decoder *decoder, PlBlock *block) {
    OpReader ops = {.unclaimed = MIN(decoder_left(decoder), UINT32_MAX)};
    read_block(&ops, decoder, block);
    vec_free(&ops.slots);
    vec_free(&ops.waits);
    return decoder_finish(decoder);
}
