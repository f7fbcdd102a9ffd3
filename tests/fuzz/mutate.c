// Changes a word for another of its kind. Unlike changed bytes, that often leaves the text valid,
// so that the edge values get past the verifier and into the folds.
#include <ctype.h>
#include <stdlib.h>

#include "harness.h"

typedef enum WordKind {
    NUMBER,
    INTEGER_TYPE,
    FLOAT_TYPE,
    VALUE,
    BLOCK,
    OP_NAME,
    OTHER_WORD,
    WORD_KIND_COUNT
} WordKind;

static const char *const edge_words[WORD_KIND_COUNT] = {
    [NUMBER] = "0 1 2 -1 ? [1] [4] 64 255 2147483647 4294967296 4611686018427387904 "
               "9223372036854775807 -9223372036854775807 -9223372036854775808 -0.0 1.0e308",
    [INTEGER_TYPE] = "i0 i1 i8 i64 i65 i256 si8 ui8 index vector<i8> vector<[2]xi1> tensor<0xi32> "
                     "tensor<?xi32> tensor<*xi32>",
    [FLOAT_TYPE] = "f4E2M1FN f8E4M3FN f8E5M2FNUZ f8E8M0FNU bf16 f64 f80 f128 complex<f32> "
                   "vector<[2]xf32> tensor<?xf32>",
};

// The `x` of a shape parts words.
static bool is_in_word(PlString text, size_t i) {
    unsigned char byte = (unsigned char)text.data[i];
    if (byte == 'x' && i > 0)
        return isalpha((unsigned char)text.data[i - 1]);
    return isalnum(byte) || (byte && strchr("%^._?-", byte));
}

// The first word that starts at or after `from`. It is empty if there is none.
static PlString next_word(PlString text, size_t from) {
    size_t start = from;
    while (start < text.length &&
           (!is_in_word(text, start) || (start > 0 && is_in_word(text, start - 1))))
        start++;
    size_t end = start;
    while (end < text.length && is_in_word(text, end))
        end++;
    return (PlString){text.data + start, end - start};
}

static WordKind kind_of(PlString word) {
    unsigned char first = (unsigned char)word.data[0];
    bool has_width = word.length > 1 && isdigit((unsigned char)word.data[1]);
    if (isdigit(first) || first == '?' || first == '-')
        return NUMBER;
    if (first == '%' || first == '^')
        return first == '%' ? VALUE : BLOCK;
    if (has_width && (first == 'i' || first == 'f'))
        return first == 'i' ? INTEGER_TYPE : FLOAT_TYPE;
    return memchr(word.data, '.', word.length) ? OP_NAME : OTHER_WORD;
}

size_t random_below(size_t bound, unsigned *seed) {
    return (size_t)rand_r(seed) % bound;
}

static PlString random_word(PlString text, unsigned *seed) {
    return next_word(text, random_below(text.length + 1, seed));
}

static PlString random_edge_word(const char *words, unsigned *seed) {
    const char *start = words + random_below(strlen(words), seed);
    while (start > words && start[-1] != ' ')
        start--;
    return (PlString){start, strcspn(start, " ")};
}

static PlString random_word_of_kind(PlString text, WordKind kind, unsigned *seed) {
    enum { ATTEMPTS = 32 };
    if (edge_words[kind] && random_below(4, seed) > 0)
        return random_edge_word(edge_words[kind], seed);
    for (int i = 0; i < ATTEMPTS; i++) {
        PlString word = random_word(text, seed);
        if (word.length > 0 && kind_of(word) == kind)
            return word;
    }
    return pl_string("");
}

typedef struct Draft {
    char *data;
    size_t length;
    size_t capacity;
} Draft;

static void append(Draft *draft, const char *data, size_t length) {
    size_t room = draft->capacity - draft->length;
    size_t taken = length < room ? length : room;
    memcpy(draft->data + draft->length, data, taken);
    draft->length += taken;
}

// Replaces `old`, which is a word of the text, and on request each word that is spelled like it.
static void replace(Draft *draft, PlString text, PlString old, PlString new, bool everywhere) {
    size_t done = 0;
    for (PlString word = next_word(text, 0); word.length > 0; word = next_word(text, done)) {
        size_t start = (size_t)(word.data - text.data);
        bool is_alike = word.length == old.length && memcmp(word.data, old.data, old.length) == 0;
        PlString written = (everywhere ? is_alike : word.data == old.data) ? new : word;
        append(draft, text.data + done, start - done);
        append(draft, written.data, written.length);
        done = start + word.length;
    }
    append(draft, text.data + done, text.length - done);
}

// Gives the new size, or 0 if the text stays as it is.
static size_t mutate_ir(uint8_t *data, size_t size, size_t capacity, unsigned *seed) {
    Harness harness;
    harness_open(&harness);
    PlOp *module = read_module(&harness, (PlString){(const char *)data, size});
    PlString text = {0};
    if (module && rewire(harness.context, module, seed))
        text = print_module(&harness, module, NULL);
    harness_close(&harness);
    size_t new_size = text.length <= capacity ? text.length : 0;
    if (new_size > 0)
        memcpy(data, text.data, new_size);
    free((void *)text.data);
    return new_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    size_t new_size = random_below(3, &seed) == 0 ? mutate_ir(data, size, capacity, &seed) : 0;
    if (new_size > 0)
        return new_size;
    PlString text = {(const char *)data, size};
    PlString old = random_word(text, &seed);
    if (old.length == 0 || random_below(4, &seed) == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    WordKind kind = kind_of(old);
    bool is_type = kind == INTEGER_TYPE || kind == FLOAT_TYPE;
    bool everywhere = is_type || (kind == NUMBER && random_below(2, &seed) == 0);
    Draft draft = {malloc(capacity), 0, capacity};
    if (!draft.data)
        return size;
    replace(&draft, text, old, random_word_of_kind(text, kind, &seed), everywhere);
    memcpy(data, draft.data, draft.length);
    free(draft.data);
    return draft.length;
}
