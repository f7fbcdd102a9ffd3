#include "arguments.h"

#include <ctype.h>
#include <errno.h>

// Files may name each other, so both their depth and their number have a limit.
enum { DEEPEST_FILES = 16, MOST_FILES = 1000 };

typedef struct Texts {
    char **items;
    size_t count, capacity;
} Texts;

static Texts expanded, kept;
static size_t file_count;

static void add(Texts *texts, char *text) {
    if (texts->count == texts->capacity) {
        texts->capacity = 2 * texts->capacity + 1;
        texts->items = resize_array(texts->items, texts->capacity, sizeof text);
    }
    texts->items[texts->count++] = text;
}

char *keep_text(char *text) {
    add(&kept, text);
    return text;
}

// A word ends at a space that no quotes enclose and no backslash precedes. It is rewritten in place
// without those, and `*rest` moves on past it. Gives null at the end of the text.
static char *take_word(char **rest) {
    char *next = *rest;
    while (isspace((unsigned char)*next))
        next++;
    char *word = *next ? next : NULL;
    char *end = next;
    for (char quote = '\0'; *next && (quote || !isspace((unsigned char)*next)); next++) {
        if (*next == '\\' && next[1])
            *end++ = *++next;
        else if (quote ? *next == quote : *next == '"' || *next == '\'')
            quote = (char)(quote ? '\0' : *next);
        else
            *end++ = *next;
    }
    *rest = *next ? next + 1 : next;
    *end = '\0';
    return word;
}

// Gives null after an error.
static char *read_text(FILE *file, const char *path) {
    char *text = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&text, &capacity, '\0', file);
    keep_text(text);
    if (ferror(file))
        complain("cannot read '%s': %s", path, strerror(errno));
    else if (length > 0 && text[length - 1] == '\0')
        complain("the arguments in '%s' are not UTF-8 text", path);
    else
        return length > 0 ? text : keep_text(format_text("%s", ""));
    return NULL;
}

static bool add_argument(char *argument, int depth) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    FILE *file = argument[0] == '@' ? fopen(argument + 1, "r") : NULL;
    if (!file && argument[0] == '@' && errno != ENOENT)
        return complain("cannot read '%s': %s", argument + 1, strerror(errno));
    if (!file) {
        add(&expanded, argument);
        return true;
    }
    char *rest = read_text(file, argument + 1);
    fclose(file);
    if (!rest)
        return false;
    if (depth == DEEPEST_FILES || ++file_count > MOST_FILES)
        return complain("files of arguments name each other too often, at '%s'", argument);
    if (strncmp(rest, byte_order_mark, strlen(byte_order_mark)) == 0)
        rest += strlen(byte_order_mark);
    for (char *word = NULL; (word = take_word(&rest));) {
        if (!add_argument(word, depth + 1))
            return false;
    }
    return true;
}

char **expand_arguments(char **arguments) {
    for (; *arguments; arguments++) {
        if (!add_argument(*arguments, 0))
            return NULL;
    }
    add(&expanded, NULL);
    return expanded.items;
}
