#include "cases.h"

#include <stddef.h>
#include <string.h>

#include "evaluator/failure.h"

enum { LONGEST_CASE = 1024, LONGEST_DEFINITIONS = 4096 };

typedef struct Reader {
    char definitions[LONGEST_DEFINITIONS]; // their lines, each after a newline
    CaseFn visit;
    void *data;
} Reader;

static void append(char *text, size_t capacity, const char *more, size_t length) {
    size_t used = strlen(text);
    if (used + length >= capacity)
        fail("this is too long: %s", text);
    memcpy(text + used, more, length);
    text[used + length] = '\0';
}

// The length of the `$NAME2` or the `{a|b}` that starts here.
static size_t choice_length(const char *choice) {
    if (*choice == '$')
        return 1 + strspn(choice + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    size_t length = 1;
    while (choice[length] != '}')
        length += choice[length] == '{' ? choice_length(choice + length) : 1;
    return length + 1;
}

// They end at a closing brace or a newline.
static const char *alternatives_of(const Reader *reader, const char *choice) {
    if (*choice == '{')
        return choice + 1;
    char head[64];
    int name_length = 1 + (int)strspn(choice + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    int head_length = snprintf(head, sizeof head, "\n%.*s =", name_length, choice);
    const char *definition = strstr(reader->definitions, head);
    if (!definition)
        fail("%.*s is not defined", name_length, choice);
    return definition + head_length;
}

static size_t alternative_length(const char *alternative) {
    size_t length = 0;
    while (!strchr("|}\n", alternative[length]))
        length += alternative[length] == '{' ? choice_length(alternative + length) : 1;
    return length;
}

static void substitute(char *result, const char *text, const char *choice, const char *chosen) {
    size_t length = choice_length(choice);
    size_t chosen_length = alternative_length(chosen);
    for (; *chosen == ' '; chosen++)
        chosen_length--;
    while (chosen_length > 0 && chosen[chosen_length - 1] == ' ')
        chosen_length--;
    for (const char *next = choice; next; next = strchr(next + 1, '$')) {
        if (choice_length(next) != length || strncmp(next, choice, length) != 0)
            continue;
        append(result, LONGEST_CASE, text, (size_t)(next - text));
        append(result, LONGEST_CASE, chosen, chosen_length);
        text = next + length;
    }
    append(result, LONGEST_CASE, text, strlen(text));
}

static void expand(const Reader *reader, const char *text) {
    const char *choice = strpbrk(text, "${");
    if (!choice) {
        reader->visit(text, reader->data);
        return;
    }
    const char *chosen = alternatives_of(reader, choice);
    do {
        char result[LONGEST_CASE] = "";
        substitute(result, text, choice, chosen);
        expand(reader, result);
        chosen += alternative_length(chosen);
    } while (*chosen++ == '|');
}

void for_each_case(const char *path, CaseFn visit, void *data) {
    FILE *file = fopen(path, "r");
    if (!file)
        fail("cannot read %s", path);
    Reader reader = {"\n", visit, data};
    char text[LONGEST_CASE] = "";
    for (char line[LONGEST_CASE]; fgets(line, sizeof line, file);) {
        if (line[0] == '$') {
            append(reader.definitions, LONGEST_DEFINITIONS, line, strlen(line));
        } else if (line[0] == '(' || line[0] == '%') {
            append(text, LONGEST_CASE, line, strlen(line));
        } else if (line[0] == '\n' && text[0]) {
            expand(&reader, text);
            text[0] = '\0';
        }
    }
    if (text[0])
        expand(&reader, text);
    fclose(file);
}
