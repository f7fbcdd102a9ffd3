// Hex digits from and to bytes.
#include "number/hex.h"

enum { NIBBLE_BITS = 4, NIBBLE_MASK = 0xF };

static const char hex_digits[] = "0123456789ABCDEF";

bool hex_decode_portable(const char *digits, size_t size, void *bytes) {
    uint8_t *out = bytes;
    for (size_t i = 0; i < size; i++) {
        uint32_t high = hex_digit_value(digits[2 * i]);
        uint32_t low = hex_digit_value(digits[2 * i + 1]);
        if (high == NOT_A_HEX_DIGIT || low == NOT_A_HEX_DIGIT)
            return false;
        out[i] = (uint8_t)(high << NIBBLE_BITS | low);
    }
    return true;
}

void hex_encode_portable(const void *bytes, size_t size, char *digits) {
    const uint8_t *in = bytes;
    for (size_t i = 0; i < size; i++) {
        digits[2 * i] = hex_digits[in[i] >> NIBBLE_BITS];
        digits[2 * i + 1] = hex_digits[in[i] & NIBBLE_MASK];
    }
}

// Each kind of processor has a `check_blocks`, a `decode_blocks` and an `encode_blocks`. They stop
// at the first block that is short or invalid, and return how many bytes they have done.

#if defined(__x86_64__)
#include <immintrin.h>

#define HAS_VECTORS __builtin_cpu_supports("avx2")

// The bytes that one vector of digits spells.
enum { BLOCK = sizeof(__m128i) };

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i lanes_at_most(__m256i lanes, char limit) {
    return _mm256_cmpeq_epi8(_mm256_min_epu8(lanes, _mm256_set1_epi8(limit)), lanes);
}

// Returns false if one of the characters is no digit.
AVX2 static inline bool read_nibbles(const char *digits, __m256i *nibbles) {
    prefetch_stream(digits);
    __m256i text = _mm256_loadu_si256((const void *)digits);
    __m256i numeral = _mm256_sub_epi8(text, _mm256_set1_epi8('0'));
    __m256i lower_case = _mm256_or_si256(text, _mm256_set1_epi8('a' - 'A'));
    __m256i letter = _mm256_sub_epi8(lower_case, _mm256_set1_epi8('a'));
    __m256i is_numeral = lanes_at_most(numeral, '9' - '0');
    __m256i is_letter = lanes_at_most(letter, 'f' - 'a');
    *nibbles =
        _mm256_blendv_epi8(_mm256_add_epi8(letter, _mm256_set1_epi8(10)), numeral, is_numeral);
    return _mm256_movemask_epi8(_mm256_or_si256(is_numeral, is_letter)) == -1;
}

AVX2 static size_t check_blocks(const char *digits, size_t size) {
    size_t done = 0;
    __m256i nibbles;
    while (size - done >= BLOCK && read_nibbles(digits + 2 * done, &nibbles))
        done += BLOCK;
    return done;
}

AVX2 static size_t decode_blocks(const char *digits, size_t size, uint8_t *bytes) {
    size_t done = 0;
    __m256i nibbles;
    for (; size - done >= BLOCK && read_nibbles(digits + 2 * done, &nibbles); done += BLOCK) {
        // Each pair of lanes becomes 16 * first + 1 * second.
        __m256i pairs = _mm256_maddubs_epi16(nibbles, _mm256_set1_epi16(0x0110));
        __m128i packed =
            _mm_packus_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
        _mm_storeu_si128((void *)(bytes + done), packed);
    }
    return done;
}

AVX2 static size_t encode_blocks(const uint8_t *bytes, size_t size, char *digits) {
    __m256i table = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)hex_digits));
    size_t done = 0;
    for (; size - done >= BLOCK; done += BLOCK) {
        prefetch_stream(bytes + done);
        __m256i spread = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)(bytes + done)));
        __m256i first = _mm256_srli_epi16(spread, NIBBLE_BITS);
        __m256i second = _mm256_slli_epi16(spread, 2 * NIBBLE_BITS);
        __m256i nibbles =
            _mm256_and_si256(_mm256_or_si256(first, second), _mm256_set1_epi8(NIBBLE_MASK));
        _mm256_storeu_si256((void *)(digits + 2 * done), _mm256_shuffle_epi8(table, nibbles));
    }
    return done;
}

#elif defined(__aarch64__)
#include <arm_neon.h>

#define HAS_VECTORS true

// The bytes that two vectors of digits spell: one has the high halves, and one the low.
enum { BLOCK = sizeof(uint8x16_t) };

// A lane that holds no digit gets a value above NIBBLE_MASK.
static uint8x16_t digit_values(uint8x16_t text) {
    uint8x16_t numeral = text - '0';
    uint8x16_t letter = vqaddq_u8((text | ('a' - 'A')) - 'a', vdupq_n_u8(10));
    return vbslq_u8(vcleq_u8(numeral, vdupq_n_u8(9)), numeral, letter);
}

// Returns false if one of the characters is no digit.
static inline bool read_bytes(const char *digits, uint8x16_t *bytes) {
    prefetch_stream(digits);
    uint8x16x2_t text = vld2q_u8((const uint8_t *)digits);
    uint8x16_t high = digit_values(text.val[0]);
    uint8x16_t low = digit_values(text.val[1]);
    *bytes = high << NIBBLE_BITS | low;
    return vmaxvq_u8(high | low) <= NIBBLE_MASK;
}

static size_t check_blocks(const char *digits, size_t size) {
    size_t done = 0;
    uint8x16_t block;
    while (size - done >= BLOCK && read_bytes(digits + 2 * done, &block))
        done += BLOCK;
    return done;
}

static size_t decode_blocks(const char *digits, size_t size, uint8_t *bytes) {
    size_t done = 0;
    uint8x16_t block;
    for (; size - done >= BLOCK && read_bytes(digits + 2 * done, &block); done += BLOCK)
        vst1q_u8(bytes + done, block);
    return done;
}

static size_t encode_blocks(const uint8_t *bytes, size_t size, char *digits) {
    uint8x16_t table = vld1q_u8((const uint8_t *)hex_digits);
    size_t done = 0;
    for (; size - done >= BLOCK; done += BLOCK) {
        uint8x16_t block = vld1q_u8(bytes + done);
        uint8x16x2_t text = {
            {vqtbl1q_u8(table, block >> NIBBLE_BITS), vqtbl1q_u8(table, block & NIBBLE_MASK)}};
        vst2q_u8((uint8_t *)digits + 2 * done, text);
    }
    return done;
}
#endif

size_t hex_count_digits(const char *text, size_t length) {
    size_t count = 0;
#ifdef HAS_VECTORS
    if (HAS_VECTORS)
        count = 2 * check_blocks(text, length / 2);
#endif
    while (count < length && hex_digit_value(text[count]) != NOT_A_HEX_DIGIT)
        count++;
    return count;
}

bool hex_decode(const char *digits, size_t size, void *bytes) {
    size_t done = 0;
#ifdef HAS_VECTORS
    if (HAS_VECTORS)
        done = decode_blocks(digits, size, bytes);
#endif
    return done == size ||
           hex_decode_portable(digits + 2 * done, size - done, (uint8_t *)bytes + done);
}

void hex_encode(const void *bytes, size_t size, char *digits) {
    size_t done = 0;
#ifdef HAS_VECTORS
    if (HAS_VECTORS)
        done = encode_blocks(bytes, size, digits);
#endif
    if (done < size)
        hex_encode_portable((const uint8_t *)bytes + done, size - done, digits + 2 * done);
}
