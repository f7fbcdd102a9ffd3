#include <ctype.h>
#include <regex.h>

#include "evaluator/failure.h"
#include "vary.h"

typedef enum Reach {
    ONE,
    ALL_ALIKE, // each match of the same text, so that types and attributes stay in step
} Reach;

// It replaces what the first group of the pattern matches, with one of the choices or by a
// function.
typedef struct Edit {
    const char *pattern;
    Reach reach;
    const char *choices;
    char *(*change)(uint64_t *random, const char *old);
} Edit;

char *pick_choice(uint64_t *random, const char *choices) {
    uint64_t count = 1;
    for (const char *at = choices; *at; at++)
        count += *at == '|';
    for (uint64_t skipped = draw(random, count); skipped > 0; skipped--)
        choices = strchr(choices, '|') + 1;
    return strndup(choices, strcspn(choices, "|"));
}

// "a, b" becomes "b, a".
static char *swap_items(uint64_t *random, const char *old) {
    int first_length = (int)strcspn(old, ",");
    return formatted("%s, %.*s", old + first_length + strlen(", "), first_length, old);
}

static char *step_number(uint64_t *random, const char *old) {
    uint64_t number = (uint64_t)strtoll(old, NULL, 10);
    return formatted("%lld", (long long)(draw(random, 2) ? number + 1 : number - 1));
}

// One size of "tensor<4x?xf32" becomes dynamic, or another static one.
static char *change_one_size(uint64_t *random, const char *old) {
    const char *size = strchr(old, '<') + 1;
    while (draw(random, 2) && (isdigit(strchr(size, 'x')[1]) || strchr(size, 'x')[1] == '?'))
        size = strchr(size, 'x') + 1;
    char *choice = pick_choice(random, "?|?|?|0|1|2|4");
    char *text = formatted("%.*s%s%s", (int)(size - old), old, choice, strchr(size, 'x'));
    free(choice);
    return text;
}

static char *make_scalable(uint64_t *random, const char *old) {
    return formatted("[%s]", old);
}

#define SIZE "[<x[]([0-9]+)]?x"
#define INTEGER_EDGES                                                                        \
    "0|0|1|1|2|3|7|-1|-1|-2|127|-128|2147483647|-2147483648|4294967297|9223372036854775807|" \
    "9223372036854775805|-9223372036854775807|-9223372036854775808"

static const Edit edits[] = {
    {"value = (-?[0-9]+) : i", ONE, INTEGER_EDGES},
    {"value = (-?[0-9]+) : i", ONE, .change = step_number},
    {"dense<(-?[0-9]+)>", ONE, INTEGER_EDGES},
    {"[ <[](-?[0-9.]+e[-+][0-9]+)", ONE,
     "0.0|-0.0|1.0|-1.0|0.5|2.0|0x7F800000|0xFF800000|0x7FC00000"},
    {SIZE, ALL_ALIKE, "0|1|1|2|3|4|?|?"},
    {"[<x[ ]([0-9]+)[]x,>) ]", ALL_ALIKE, "0|1|2|3|5"},
    {"(\\?)x", ALL_ALIKE, "0|1|2|4"},
    {"((tensor|memref)<([0-9?]+x)+[a-z]+[0-9]*)", ALL_ALIKE, .change = change_one_size},
    {"((tensor|memref)<([0-9?]+x)+[a-z]+[0-9]*)", ALL_ALIKE, .change = change_one_size},
    {"[<x]([0-9]+)x", ALL_ALIKE, .change = make_scalable},
    // The numbers of attributes, maps and layouts.
    {"[[ (](-?[0-9]+)[]),> ]", ONE, "-1|0|0|1|1|2|3|4"},
    {"[[ (](-?[0-9]+)[]),> ]", ONE, .change = step_number},
    {"[[ (]([ds]?[0-9]+, [ds]?[0-9]+)", ONE, .change = swap_items},
    {"[[ (]([ds]?[0-9]+, [ds]?[0-9]+)", ALL_ALIKE, .change = swap_items},
    {"-> \\([^)]*([ds][0-9])", ONE, "d0|d1|d2|s0|0|-d0|d0 mod 3|d0 + 1"},
    {"(affine_map<[^>]*>[^>]*>)", ALL_ALIKE,
     "affine_map<(d0) -> (d0, d0)>|affine_map<(d0, d1) -> (d1, d0)>"},
    {" (floordiv|ceildiv|mod|\\*|\\+) ", ONE, "floordiv|ceildiv|mod|*|+|-"},
    {"(floordiv|ceildiv|mod) ", ALL_ALIKE, "floordiv|ceildiv|mod"},
    {"[ [](true|false)", ONE, "true|false"},
    {"predicate = ([0-9]+)", ONE, "0|1|2|3|4|5|6|7|8|9|11|13|14"},
    {"vector.kind<([a-z]+)", ONE, "add|mul|minsi|maxui|and|xor|minimumf|maximumf|maxnumf|minnumf"},
    {"fastmath<([a-z,]+)", ONE, "none|nsz|nnan|ninf|reassoc|nnan,nsz|fast"},
    {"overflow<([a-z, ]+)", ONE, "none|nsw|nuw|nsw, nuw"},
    {"\"arith.(addi|subi|muli|andi|ori|xori|divsi|divui|remsi|maxsi|minui)\"", ONE,
     "addi|subi|muli|andi|ori|xori|divsi|divui|remsi|ceildivsi|maxsi|minui"},
    {"\"arith.(extsi|extui)\"", ONE, "extsi|extui"},
    // Element types.
    {"[x( <](f32|f64|f16)", ALL_ALIKE, "f16|bf16|f32|f64"},
    {"[x( ](i8|i16|i32|i64)", ALL_ALIKE, "i1|i3|i4|i8|i16|i32|i64|index"},
    {"[x( ](f32)", ALL_ALIKE, "i1|i4|i8|i32"},
};

enum { EDIT_COUNT = sizeof edits / sizeof *edits, MOST_MATCHES = 1024 };

typedef struct Matches {
    size_t count;
    PlString items[MOST_MATCHES];
} Matches;

// The sizes of an op's groups of operands are not for varying.
static bool counts_operands(const char *text, const char *at) {
    while (at > text && strchr("0123456789, ", at[-1]))
        at--;
    size_t length = strlen("array<i32:");
    return (size_t)(at - text) >= length && strncmp(at - length, "array<i32:", length) == 0;
}

static void find_matches(const regex_t *pattern, const char *text, Matches *matches) {
    regmatch_t groups[2];
    matches->count = 0;
    for (const char *at = text;
         matches->count < MOST_MATCHES && regexec(pattern, at, 2, groups, 0) == 0;
         at += groups[1].rm_eo) {
        if (!counts_operands(text, at + groups[1].rm_so))
            matches->items[matches->count++] =
                (PlString){at + groups[1].rm_so, (size_t)(groups[1].rm_eo - groups[1].rm_so)};
    }
}

static const regex_t *compiled(const Edit *edit) {
    static regex_t patterns[EDIT_COUNT];
    regex_t *pattern = &patterns[edit - edits];
    if (pattern->re_nsub == 0 && regcomp(pattern, edit->pattern, REG_EXTENDED) != 0)
        fail("this pattern is wrong: %s", edit->pattern);
    return pattern;
}

static char *replace_matches(const char *text, const Matches *matches, PlString chosen, Reach reach,
                             const char *new) {
    char *result = NULL;
    FILE *file = open_memstream(&result, &(size_t){0});
    for (const PlString *match = matches->items; match < matches->items + matches->count; match++) {
        bool is_alike =
            match->length == chosen.length && memcmp(match->data, chosen.data, chosen.length) == 0;
        if (reach == ONE ? match->data != chosen.data : !is_alike)
            continue;
        fprintf(file, "%.*s%s", (int)(match->data - text), text, new);
        text = match->data + match->length;
    }
    fputs(text, file);
    fclose(file);
    return result;
}

char *vary_text(uint64_t *random, const char *text) {
    static Matches matches;
    const Edit *edit = &edits[draw(random, EDIT_COUNT)];
    find_matches(compiled(edit), text, &matches);
    if (matches.count == 0)
        return NULL;
    PlString chosen = matches.items[draw(random, matches.count)];
    char *old = strndup(chosen.data, chosen.length);
    char *new = edit->change ? edit->change(random, old) : pick_choice(random, edit->choices);
    char *result = replace_matches(text, &matches, chosen, edit->reach, new);
    free(old);
    free(new);
    return result;
}

char *shrink_sizes(const char *text) {
    enum { LARGEST_KEPT = 16 };
    char *result = NULL;
    FILE *file = open_memstream(&result, &(size_t){0});
    for (const char *at = text; *at;) {
        char *end = NULL;
        long size = at > text && isdigit(*at) && strchr("<x", at[-1]) ? strtol(at, &end, 10) : 0;
        if (size > LARGEST_KEPT && *end == 'x') {
            fprintf(file, "%ld", 8 + size % 7);
            at = end;
        } else {
            fputc(*at++, file);
        }
    }
    fclose(file);
    return result;
}
