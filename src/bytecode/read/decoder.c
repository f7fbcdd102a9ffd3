// Numbers, bytes and sections, and the reader's errors.
#include "bytecode/read/reader.h"
#include "ir/attr/limits.h"
#include "support/checked.h"
#include "support/stack.h"

// Errors

bool reader_refuse(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader->has_failed)
        error_at(location_in_file(reader->file, 0, 0), "%s", str_format_list(format, arguments));
    va_end(arguments);
    reader->has_failed = true;
    return false;
}

bool reader_spend(Reader *reader, uint64_t size) {
    if (size > reader->allowance)
        return reader_refuse(reader, "the bytecode expands to more than its size justifies");
    reader->allowance -= size;
    return !reader->has_failed;
}

bool reader_may_nest(Reader *reader, uint32_t depth, uint32_t limit) {
    return (depth <= limit && !stack_is_low()) ||
           reader_refuse(reader, "%s", too_deep_fault(depth));
}

static size_t offset_of(const Decoder *decoder) {
    return (size_t)((const char *)decoder->next - decoder->reader->source.text.data);
}

bool decoder_is_sound(const Decoder *decoder) {
    return !decoder->reader->has_failed;
}

bool decoder_fail(Decoder *decoder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (decoder_is_sound(decoder))
        reader_refuse(decoder->reader, "the bytecode is damaged near byte %zu: %s",
                      offset_of(decoder), str_format_list(format, arguments));
    va_end(arguments);
    return false;
}

bool decoder_require(Decoder *decoder, bool condition, const char *complaint) {
    return condition ? decoder_is_sound(decoder) : decoder_fail(decoder, "%s", complaint);
}

bool decoder_finish(Decoder *decoder) {
    return decoder_require(decoder, decoder_left(decoder) == 0, "bytes are left over");
}

bool decoder_check_index(Decoder *decoder, uint64_t index, uint32_t count, const char *what) {
    if (index < count)
        return decoder_is_sound(decoder);
    return decoder_fail(decoder, "there is no %s #%" PRIu64, what, index);
}

static COLD bool report_end(Decoder *decoder) {
    Reader *reader = decoder->reader;
    if (reader->has_sections)
        return decoder_fail(decoder, "something runs past the end of what holds it");
    return reader_refuse(reader, "the bytecode is cut short after %zu bytes",
                         reader->source.text.length);
}

static inline bool has_bytes(Decoder *decoder, uint64_t size) {
    return LIKELY(size <= decoder_left(decoder)) ? decoder_is_sound(decoder) : report_end(decoder);
}

// Numbers

uint8_t decode_byte(Decoder *decoder) {
    return has_bytes(decoder, 1) ? *decoder->next++ : 0;
}

// A first byte of zero is followed by all 64 bits.
uint64_t decode_number(Decoder *decoder) {
    uint8_t first = decode_byte(decoder);
    if (LIKELY(first & 1))
        return first >> 1;
    uint32_t more = first == 0 ? 8 : (uint32_t)__builtin_ctz(first);
    if (!has_bytes(decoder, more))
        return 0;
    uint64_t high = 0;
    for (uint32_t i = 0; i < more; i++)
        high |= (uint64_t)*decoder->next++ << 8 * i;
    return first == 0 ? high : high << (7 - more) | (uint64_t)first >> (more + 1);
}

// The sign is the lowest bit.
int64_t decode_signed(Decoder *decoder) {
    uint64_t number = decode_number(decoder);
    return (int64_t)(number >> 1 ^ -(number & 1));
}

uint64_t decode_flagged(Decoder *decoder, bool *flag) {
    uint64_t number = decode_number(decoder);
    *flag = number & 1;
    return number >> 1;
}

uint32_t decode_u32(Decoder *decoder) {
    uint64_t number = decode_number(decoder);
    bool fits = decoder_require(decoder, number <= UINT32_MAX, "a number has more than 32 bits");
    return fits ? (uint32_t)number : 0;
}

uint32_t decoder_bound_count(Decoder *decoder, uint64_t count) {
    bool fits = count <= MIN(decoder_left(decoder), INT32_MAX);
    return decoder_require(decoder, fits, "a list is longer than what holds it") ? (uint32_t)count
                                                                                 : 0;
}

uint32_t decode_count(Decoder *decoder) {
    return decoder_bound_count(decoder, decode_number(decoder));
}

// A wide integer leaves out the words of zeros at its top.
Int decode_bits(Decoder *decoder, uint32_t width) {
    if (width <= 8)
        return int_from_unsigned(width, decode_byte(decoder));
    if (width <= WORD_BITS)
        return int_from_signed(width, decode_signed(decoder));
    uint32_t count = decode_count(decoder);
    uint64_t *words = SCRATCH(uint64_t, count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = (uint64_t)decode_signed(decoder);
    return reader_spend(decoder->reader, width / 8) ? int_from_words(width, words, count)
                                                    : (Int){0};
}

// Bytes

Decoder decode_part(Decoder *decoder, uint64_t size) {
    const uint8_t *start = decoder->next;
    if (has_bytes(decoder, size))
        decoder->next += size;
    return (Decoder){decoder->reader, start, decoder->next};
}

Str decode_bytes(Decoder *decoder, uint64_t size) {
    Decoder part = decode_part(decoder, size);
    return (Str){(const char *)part.next, decoder_left(&part)};
}

Str decode_blob(Decoder *decoder) {
    return decode_bytes(decoder, decode_number(decoder));
}

uint32_t decode_alignment(Decoder *decoder) {
    uint32_t alignment = decode_u32(decoder);
    bool is_valid =
        decoder_require(decoder, is_power_of_two(alignment), "an alignment is no power of two");
    return is_valid ? alignment : 1;
}

void decode_padding(Decoder *decoder, uint32_t alignment) {
    Decoder padding = decode_part(decoder, padding_at(offset_of(decoder), alignment));
    while (decoder_left(&padding) > 0 && *padding.next == PADDING_BYTE)
        padding.next++;
    decoder_require(&padding, decoder_left(&padding) == 0, "there are other bytes in padding");
}

Decoder decode_section(Decoder *decoder, Section *section) {
    uint8_t head = decode_byte(decoder);
    uint8_t number = head & (SECTION_IS_ALIGNED - 1);
    bool is_known = decoder_check_index(decoder, number, SECTION_COUNT, "kind of section");
    *section = is_known ? (Section)number : SECTION_STRINGS;
    uint64_t size = decode_number(decoder);
    if (head & SECTION_IS_ALIGNED)
        decode_padding(decoder, decode_alignment(decoder));
    return decode_part(decoder, size);
}
