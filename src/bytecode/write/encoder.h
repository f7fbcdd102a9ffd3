// Adding numbers, and references to things, to a part of a file. Each call is the inverse of one in
// read/decoder.h. A thing goes into its table when it is first referred to.
#pragma once

#include "bytecode/format.h"

typedef struct Writer Writer;

// It starts as {writer}. Its owner frees `out`.
typedef struct Encoder {
    Writer *writer;
    Buffer out;
} Encoder;

// Numbers and bytes

void encode_byte(Encoder *encoder, uint8_t byte);
void encode_number(Encoder *encoder, uint64_t number);
void encode_signed(Encoder *encoder, int64_t number);
void encode_flagged(Encoder *encoder, uint64_t number, bool flag);
void encode_bits(Encoder *encoder, Int bits);
void encode_blob(Encoder *encoder, Str bytes);
// The bytes that encode_number writes.
uint32_t encoded_size(uint64_t number);

// How many bytes have been written.
static inline size_t encoder_offset(const Encoder *encoder) {
    return encoder->out.handed_on + buffer_text(&encoder->out).length;
}

// Leaves room for a section's size, and gives the offset at which its contents start.
size_t encode_section_start(Encoder *encoder, Section section);
// Fills the size in. The encoder must keep its bytes in memory.
void encode_section_end(Encoder *encoder, size_t start);

// References to tables

void encode_string(Encoder *encoder, Str text);
void encode_type(Encoder *encoder, PlType *type);
void encode_types(Encoder *encoder, Types types);
void encode_attr(Encoder *encoder, PlAttr *attr);
void encode_optional_attr(Encoder *encoder, PlAttr *attr);
void encode_location(Encoder *encoder, PlLocation location);
