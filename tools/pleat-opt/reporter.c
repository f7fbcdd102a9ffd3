#include "reporter.h"

// The bytes of a long line that are shown on each side of the column.
enum { WINDOW_REACH = 80 };

const char *const severity_names[] = {"error", "warning", "remark", "note"};

Place place_of(const Reporter *reporter, PlLocation location) {
    Place place = {0};
    pl_location_place(reporter->context, location, &place.file, &place.line, &place.column);
    return place;
}

bool place_is_in_input(const Reporter *reporter, Place place) {
    return place.file && reporter->input && strcmp(place.file, reporter->input->name) == 0;
}

static void add_line_start(Reporter *reporter, const char *start) {
    if (reporter->line_count == reporter->line_capacity) {
        reporter->line_capacity = 2 * reporter->line_capacity + 1;
        reporter->line_starts =
            resize_array(reporter->line_starts, reporter->line_capacity, sizeof start);
    }
    reporter->line_starts[reporter->line_count++] = start;
}

// Null if the input has no such line. Diagnostics come in any order, so the starts are kept.
static const char *start_of_line(Reporter *reporter, uint32_t line) {
    PlString text = reporter->input->text;
    while (reporter->line_count < line) {
        const char *start = text.data;
        if (reporter->line_count > 0) {
            const char *last = reporter->line_starts[reporter->line_count - 1];
            const char *end = memchr(last, '\n', text.length - (size_t)(last - text.data));
            if (!end)
                return NULL;
            start = end + 1;
        }
        add_line_start(reporter, start);
    }
    return line > 0 ? reporter->line_starts[line - 1] : NULL;
}

static bool continues_character(char c) {
    return ((unsigned char)c & 0xC0) == 0x80;
}

static void show_line(const char *line, const char *text_end, uint32_t column) {
    size_t offset = column > 0 ? column - 1 : 0;
    size_t seen = (size_t)(text_end - line);
    seen = seen > offset + WINDOW_REACH ? offset + WINDOW_REACH : seen;
    const char *newline = memchr(line, '\n', seen);
    const char *end = newline ? newline : line + seen;
    bool is_cut = !newline && end < text_end && *end != '\n' && *end != '\r';
    while (end > line && (end[-1] == '\r' || continues_character(*end)))
        end--;
    const char *caret = offset < (size_t)(end - line) ? line + offset : end;
    const char *start = caret - line > WINDOW_REACH ? caret - WINDOW_REACH : line;
    while (start < caret && continues_character(*start))
        start++;

    fputs(start > line ? "..." : "", messages);
    for (const char *c = start; c < end; c++)
        fputc((unsigned char)*c < ' ' && *c != '\t' ? '?' : *c, messages);
    fprintf(messages, "%s\n%s", is_cut ? "..." : "", start > line ? "   " : "");
    for (const char *c = start; c < caret; c++) {
        if (!continues_character(*c))
            fputc(*c == '\t' ? '\t' : ' ', messages);
    }
    fputs("^\n", messages);
}

void report_at(Reporter *reporter, PlSeverity severity, Place place, const char *message) {
    if (place.file)
        fprintf(messages, "%s:%u:%u: %s: ", place.file, place.line, place.column,
                severity_names[severity]);
    else if (severity != PL_SEVERITY_REMARK)
        fprintf(messages, "pleat-opt: %s: ", severity_names[severity]);
    fprintf(messages, "%s\n", message);
    bool has_text = place_is_in_input(reporter, place) && !reporter->input->is_bytecode;
    const char *line = has_text ? start_of_line(reporter, place.line) : NULL;
    if (line) {
        PlString text = reporter->input->text;
        show_line(line, text.data + text.length, place.column);
    }
}

void report_diagnostic(PlSeverity severity, PlLocation location, const char *message,
                       void *reporter) {
    report_at(reporter, severity, place_of(reporter, location), message);
}
