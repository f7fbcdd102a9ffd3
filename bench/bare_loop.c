// What any tool must do with a text, on one thread: split it into tokens, hash each, and write them
// back. `bare-loop-bench INPUT -o OUTPUT`
#include <ctype.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum { BUFFER_SIZE = 1 << 16, WORD_SIZE = sizeof(uint64_t) };

typedef struct Output {
    FILE *file;
    size_t length;
    char buffer[BUFFER_SIZE];
} Output;

// Nobody reads it, but the compiler may not know that.
static volatile uint64_t sum_of_hashes;

static void require(bool condition, const char *path) {
    if (!condition) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    return (hash ^ word) * 0x9E3779B97F4A7C15U;
}

static uint64_t hash_token(const char *token, size_t length) {
    uint64_t hash = 0;
    size_t i = 0;
    for (uint64_t word; i + WORD_SIZE <= length; i += WORD_SIZE) {
        memcpy(&word, token + i, WORD_SIZE);
        hash = mix(hash, word);
    }
    for (; i < length; i++)
        hash = mix(hash, (uint8_t)token[i]);
    return hash;
}

static void flush(Output *output) {
    fwrite(output->buffer, 1, output->length, output->file);
    output->length = 0;
}

static void write_token(Output *output, const char *token, size_t length) {
    if (output->length + length > BUFFER_SIZE)
        flush(output);
    if (length > BUFFER_SIZE) {
        fwrite(token, 1, length, output->file);
        return;
    }
    memcpy(output->buffer + output->length, token, length);
    output->length += length;
}

// A token is a name, a number or one other character, with the spaces after it.
static void copy_by_tokens(const char *text, size_t size, Output *output) {
    bool is_in_word[UINT8_MAX + 1];
    for (int c = 0; c <= UINT8_MAX; c++)
        is_in_word[c] = isalnum(c) || c == '_' || c == '.';
    uint64_t sum = 0;
    for (size_t start = 0, end; start < size; start = end) {
        for (end = start + 1; end < size && is_in_word[(uint8_t)text[end]]; end++) {
        }
        sum += hash_token(text + start, end - start);
        while (end < size && text[end] == ' ')
            end++;
        write_token(output, text + start, end - start);
    }
    flush(output);
    sum_of_hashes = sum;
}

int main(int argc, char **argv) {
    enum { INPUT = 1, OUTPUT = 3 };
    if (argc != OUTPUT + 1) {
        fputs("usage: bare-loop-bench INPUT -o OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    int input = open(argv[INPUT], O_RDONLY);
    struct stat status;
    require(input >= 0 && fstat(input, &status) == 0, argv[INPUT]);
    const char *text = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, input, 0);
    require(text != MAP_FAILED, argv[INPUT]);
    static Output output;
    output.file = fopen(argv[OUTPUT], "w");
    require(output.file, argv[OUTPUT]);
    copy_by_tokens(text, (size_t)status.st_size, &output);
    require(!ferror(output.file) && fclose(output.file) == 0, argv[OUTPUT]);
    return EXIT_SUCCESS;
}
