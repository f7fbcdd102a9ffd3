// Numbers, bytes and sections.
#include "bytecode/write/writer.h"
#include "support/stack.h"

// A number may take more bytes than it needs. These hold 42 bits.
enum { OPEN_SIZE_BYTES = 6, LONGEST_NUMBER = 9 };

void writer_fail(Writer *writer, PlLocation location, const char *message) {
    if (!writer->has_failed)
        error_at(location, "cannot write bytecode: %s", message);
    writer->has_failed = true;
}

bool writer_may_descend(Writer *writer) {
    if (!stack_is_low())
        return true;
    writer_fail(writer, PL_UNKNOWN_LOCATION, STACK_IS_TOO_SMALL);
    return false;
}

void encode_byte(Encoder *encoder, uint8_t byte) {
    buffer_add_char(&encoder->out, (char)byte);
}

uint32_t encoded_size(uint64_t number) {
    uint32_t bits = WORD_BITS - (uint32_t)__builtin_clzll(number | 1);
    return MIN((bits + 6) / 7, LONGEST_NUMBER);
}

static void store_number(char *bytes, uint64_t number, uint32_t size) {
    if (size == LONGEST_NUMBER) {
        *bytes++ = 0;
        size--;
    } else {
        number = (number << 1 | 1) << (size - 1);
    }
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = (char)(number >> 8 * i);
}

void encode_number(Encoder *encoder, uint64_t number) {
    uint32_t size = encoded_size(number);
    store_number(buffer_reserve(&encoder->out, size), number, size);
    encoder->out.next += size;
}

void encode_signed(Encoder *encoder, int64_t number) {
    encode_number(encoder, (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0));
}

void encode_flagged(Encoder *encoder, uint64_t number, bool flag) {
    encode_number(encoder, number << 1 | flag);
}

void encode_bits(Encoder *encoder, Int bits) {
    if (bits.width <= 8) {
        encode_byte(encoder, (uint8_t)int_to_unsigned(bits));
        return;
    }
    uint32_t count = MAX(words_for_width(int_unsigned_bits(bits)), 1);
    if (int_is_wide(bits))
        encode_number(encoder, count);
    for (uint32_t i = 0; i < count; i++)
        encode_signed(encoder, (int64_t)int_words(&bits)[i]);
}

void encode_blob(Encoder *encoder, Str bytes) {
    encode_number(encoder, bytes.length);
    buffer_add_str(&encoder->out, bytes);
}

void encode_string(Encoder *encoder, Str text) {
    encode_number(encoder, pool_index(&encoder->writer->strings, text));
}

// Sections

size_t encode_section_start(Encoder *encoder, Section section) {
    encode_byte(encoder, (uint8_t)section);
    buffer_reserve(&encoder->out, OPEN_SIZE_BYTES);
    encoder->out.next += OPEN_SIZE_BYTES;
    return encoder_offset(encoder);
}

void encode_section_end(Encoder *encoder, size_t start) {
    store_number(encoder->out.start + start - OPEN_SIZE_BYTES, encoder_offset(encoder) - start,
                 OPEN_SIZE_BYTES);
}

void encode_section(Encoder *file, Section section, Encoder *contents) {
    encode_byte(file, (uint8_t)section);
    encode_blob(file, buffer_text(&contents->out));
    buffer_free(&contents->out);
}
