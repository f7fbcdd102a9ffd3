// Taking numbers, and the things that they refer to, from a part of a file.
//
// A failure sticks: it is reported once, and from then on each call gives zero, null or nothing. So
// a caller takes all that it needs, and asks decoder_is_sound before it builds anything from that.
#pragma once

#include "bytecode/format.h"

typedef struct Reader Reader;

typedef struct Decoder {
    Reader *reader;
    const uint8_t *next, *end;
} Decoder;

static inline size_t decoder_left(const Decoder *decoder) {
    return (size_t)(decoder->end - decoder->next);
}

bool decoder_is_sound(const Decoder *decoder);
// Reports that the file is damaged, and how, unless the reader has failed already. Returns false.
bool decoder_fail(Decoder *decoder, const char *format, ...) PRINTF_LIKE(2) COLD;
// Fails unless the condition holds. Returns whether the decoder is still sound.
bool decoder_require(Decoder *decoder, bool condition, const char *complaint);
// Fails if bytes are left.
bool decoder_finish(Decoder *decoder);

// Numbers and bytes

uint8_t decode_byte(Decoder *decoder);
uint64_t decode_number(Decoder *decoder);
int64_t decode_signed(Decoder *decoder);
uint64_t decode_flagged(Decoder *decoder, bool *flag);
uint32_t decode_u32(Decoder *decoder);
// The length of a list whose items follow. Each takes a byte at least, which bounds it.
uint32_t decode_count(Decoder *decoder);
// Checks such a length, which has been read already.
uint32_t decoder_bound_count(Decoder *decoder, uint64_t count);
// Whether an index is within a table, in a sound decoder.
bool decoder_check_index(Decoder *decoder, uint64_t index, uint32_t count, const char *what);
// An integer of a known width.
Int decode_bits(Decoder *decoder, uint32_t width);
Str decode_bytes(Decoder *decoder, uint64_t size);
// Their number, and then the bytes.
Str decode_blob(Decoder *decoder);
// A decoder for the next bytes.
Decoder decode_part(Decoder *decoder, uint64_t size);
// A power of two.
uint32_t decode_alignment(Decoder *decoder);
void decode_padding(Decoder *decoder, uint32_t alignment);
// Gives a decoder for its contents.
Decoder decode_section(Decoder *decoder, Section *section);

// References to tables

// A string attribute.
PlAttr *decode_string(Decoder *decoder);
PlType *decode_type(Decoder *decoder);
Types decode_types(Decoder *decoder);
PlAttr *decode_attr(Decoder *decoder);
PlAttr *decode_attr_of_kind(Decoder *decoder, AttrKind kind);
PlAttr *decode_optional_attr(Decoder *decoder);
// A reference to a string attribute that has no type.
PlAttr *decode_name(Decoder *decoder);
PlLocation decode_location(Decoder *decoder);
