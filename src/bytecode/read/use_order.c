// Restores the order of each value's uses, which shows in what passes do.
#include "bytecode/read/reader.h"

typedef LIST(PlUse *) Uses;

void decode_use_orders(Decoder *decoder, uint32_t value_count) {
    bool has_indices = value_count > 1;
    bool *is_ordered = SCRATCH(bool, value_count);
    for (uint32_t left = has_indices ? decode_count(decoder) : 1; left > 0; left--) {
        uint64_t index = has_indices ? decode_number(decoder) : 0;
        if (!decoder_check_index(decoder, index, value_count, "value") ||
            !decoder_require(decoder, !is_ordered[index], "a value has two orders of uses"))
            return;
        is_ordered[index] = true;
        UseOrder order = {.index = (uint32_t)index};
        order.count = decoder_bound_count(decoder, decode_flagged(decoder, &order.is_pairs));
        order.numbers = *decoder;
        for (uint32_t i = 0; i < order.count; i++)
            decode_number(decoder);
        vec_push(&decoder->reader->use_orders, order);
    }
}

// The place of each use, by its rank.
static Ints decode_places(UseOrder *order, uint32_t use_count) {
    Decoder *decoder = &order->numbers;
    Ints places = order->is_pairs ? ints_iota(use_count) : NO_INTS;
    for (uint32_t i = 0; !order->is_pairs && i < order->count; i++)
        list_push(&places, decode_u32(decoder));
    for (uint32_t i = 0; order->is_pairs && i < order->count / 2; i++) {
        uint32_t place = decode_u32(decoder);
        uint32_t rank = decode_u32(decoder);
        if (decoder_check_index(decoder, rank, use_count, "use"))
            list_set(&places, rank, place);
    }
    return places;
}

// A use that is set anew comes first in its list.
static void apply_use_order(UseOrder *order) {
    Uses uses = {0};
    FOR_EACH_USE (use, order->value)
        list_push(&uses, use);
    Ints places = decode_places(order, uses.count);
    if (!decoder_require(&order->numbers,
                         places.count == uses.count && ints_are_permutation(places),
                         "an order does not fit the uses of its value"))
        return;
    Ints ranks = ints_invert_permutation(places);
    for (uint32_t place = uses.count; place-- > 0;) {
        const PlUse *use = uses.items[ranks.items[place]];
        op_set_operand(use->owner, use_index(use), NULL);
        op_set_operand(use->owner, use_index(use), order->value);
    }
}

bool apply_use_orders(Reader *reader) {
    for (uint32_t i = 0; i < reader->use_orders.count && !reader->has_failed; i++) {
        ScratchMark mark = scratch_mark();
        apply_use_order(&reader->use_orders.items[i]);
        scratch_release(mark);
    }
    return !reader->has_failed;
}
