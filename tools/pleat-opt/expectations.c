#include "expectations.h"

#include <regex.h>

enum { UNKNOWN_LINE = 0 };

struct Expectation {
    PlSeverity severity;
    Place comment;
    uint32_t line; // that the diagnostic must be on
    bool is_regex;
    bool is_met;
    bool waits_for_line; // `@below`
    char *text;
};

// Reading

static bool take(const char **next, const char *word) {
    *next += strspn(*next, " ");
    bool is_there = strncmp(*next, word, strlen(word)) == 0;
    *next += is_there ? strlen(word) : 0;
    return is_there;
}

// `above` is the last line that has no expectation.
static void read_line_number(const char **next, Expectation *item, uint32_t above) {
    item->line = item->comment.line;
    if (take(next, "@above")) {
        item->line = above;
    } else if (take(next, "@below")) {
        item->waits_for_line = true;
    } else if (take(next, "@unknown")) {
        item->line = UNKNOWN_LINE;
    } else if (take(next, "@")) {
        char *end = NULL;
        item->line += (uint32_t)strtol(*next, &end, 10);
        *next = end;
    }
}

static const char *last_closing_braces(const char *text) {
    const char *last = NULL;
    for (const char *found = text; (found = strstr(found, "}}")); found++)
        last = found;
    return last;
}

// `next` is just after "expected-".
static bool read_expectation_at(const char *next, uint32_t above, Expectation *item) {
    while (item->severity <= PL_SEVERITY_NOTE && !take(&next, severity_names[item->severity]))
        item->severity++;
    item->is_regex = take(&next, "-re");
    read_line_number(&next, item, above);
    const char *end =
        item->severity <= PL_SEVERITY_NOTE && take(&next, "{{") ? last_closing_braces(next) : NULL;
    if (end)
        item->text = format_text("%.*s", (int)(end - next), next);
    return end != NULL;
}

// Other words of the line may start as an expectation does.
static bool read_expectation(const char *line, uint32_t above, Expectation *item) {
    static const char prefix[] = "expected-";
    if (!strstr(line, "}}"))
        return false;
    for (const char *start = line; (start = strstr(start, prefix)); start++) {
        *item = (Expectation){.comment = item->comment};
        item->comment.column = (uint32_t)(start - line) + 1;
        if (read_expectation_at(start + strlen(prefix), above, item))
            return true;
    }
    return false;
}

// A copy that ends with its only zero byte.
static char *without_zeros(PlString text) {
    char *copy = resize_array(NULL, text.length + 1, 1);
    for (size_t i = 0; i < text.length; i++)
        copy[i] = (char)(text.data[i] ? text.data[i] : ' ');
    copy[text.length] = '\0';
    return copy;
}

static void add(Expectations *expectations, Expectation item) {
    if (expectations->count == expectations->capacity) {
        expectations->capacity = 2 * expectations->capacity + 1;
        expectations->items =
            resize_array(expectations->items, expectations->capacity, sizeof item);
    }
    expectations->items[expectations->count++] = item;
}

static int compare_lines(const void *a, const void *b) {
    uint32_t first = (*(Expectation *const *)a)->line;
    uint32_t second = (*(Expectation *const *)b)->line;
    return first < second ? -1 : first > second;
}

static void sort_by_line(Expectations *expectations) {
    Expectation **sorted = resize_array(NULL, expectations->count + 1, sizeof *sorted);
    for (size_t i = 0; i < expectations->count; i++)
        sorted[i] = &expectations->items[i];
    qsort(sorted, expectations->count, sizeof *sorted, compare_lines);
    expectations->by_line = sorted;
}

Expectations expectations_read(Reporter *reporter, const PlSource *source, bool allows_others) {
    Expectations expectations = {reporter, .allows_others = allows_others};
    char *text = without_zeros(reporter->input->is_bytecode ? whole("") : source->text);
    uint32_t above = 0;
    size_t first_waiting = 0;
    uint32_t number = source->lines_before + 1;
    for (char *rest = text; rest; number++) {
        Expectation item = {.comment = {source->name, number}};
        if (read_expectation(strsep(&rest, "\n"), above, &item)) {
            add(&expectations, item);
            continue;
        }
        above = number;
        for (; first_waiting < expectations.count; first_waiting++) {
            if (expectations.items[first_waiting].waits_for_line)
                expectations.items[first_waiting].line = number;
        }
    }
    free(text);
    sort_by_line(&expectations);
    return expectations;
}

// Matching

// Only what stands in `{{ }}` is a regular expression.
static bool matches_regex(const char *text, const char *message) {
    char *pattern = resize_array(NULL, strlen(text) + 1, 2);
    char *out = pattern;
    for (bool is_inside = false; *text;) {
        if (strncmp(text, is_inside ? "}}" : "{{", 2) == 0) {
            is_inside = !is_inside;
            *out++ = is_inside ? '(' : ')';
            text += 2;
            continue;
        }
        if (!is_inside && strchr("\\^$.|?*+()[{", *text))
            *out++ = '\\';
        *out++ = *text++;
    }
    *out = '\0';
    regex_t regex;
    bool matches = regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB) == 0;
    if (matches) {
        matches = regexec(&regex, message, 0, NULL, 0) == 0;
        regfree(&regex);
    }
    free(pattern);
    return matches;
}

static void fail(Expectations *expectations, Place place, char *message) {
    report_at(expectations->reporter, PL_SEVERITY_ERROR, place, message);
    expectations->has_failed = true;
    free(message);
}

// The place in `by_line` of the first expectation for this line or a later one.
static size_t first_from_line(const Expectations *expectations, uint32_t line) {
    size_t low = 0;
    for (size_t high = expectations->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (expectations->by_line[middle]->line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void expectations_check(PlSeverity severity, PlLocation location, const char *message, void *data) {
    Expectations *expectations = data;
    Place place = place_of(expectations->reporter, location);
    uint32_t line = place_is_in_input(expectations->reporter, place) ? place.line : UNKNOWN_LINE;
    bool is_expected = false;
    for (size_t i = first_from_line(expectations, line);
         i < expectations->count && expectations->by_line[i]->line == line; i++) {
        Expectation *item = expectations->by_line[i];
        if (item->severity == severity && !(is_expected && item->is_met) &&
            (item->is_regex ? matches_regex(item->text, message) : !!strstr(message, item->text)))
            is_expected = item->is_met = true;
    }
    if (!is_expected && !expectations->allows_others)
        fail(expectations, place,
             format_text("unexpected %s: %s", severity_names[severity], message));
}

bool expectations_finish(Expectations *expectations) {
    for (size_t i = 0; i < expectations->count; i++) {
        Expectation *item = &expectations->items[i];
        if (!item->is_met)
            fail(expectations, item->comment,
                 format_text("expected %s \"%s\" was not produced", severity_names[item->severity],
                             item->text));
        free(item->text);
    }
    free(expectations->items);
    free(expectations->by_line);
    return !expectations->has_failed;
}
