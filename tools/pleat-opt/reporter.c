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

// Returns false if the input has no such line.
static bool move_to_line(Reporter *reporter, uint32_t line) {
    PlString text = reporter->input->text;
    if (!reporter->line_start) {
        reporter->line = 1;
        reporter->line_start = text.data;
    }
    for (; reporter->line > line && reporter->line > 1; reporter->line--) {
        const char *end = memrchr(text.data, '\n', (size_t)(reporter->line_start - text.data) - 1);
        reporter->line_start = end ? end + 1 : text.data;
    }
    for (; reporter->line < line; reporter->line++) {
        size_t left = text.length - (size_t)(reporter->line_start - text.data);
        const char *end = memchr(reporter->line_start, '\n', left);
        if (!end)
            return false;
        reporter->line_start = end + 1;
    }
    return reporter->line == line;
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

    fputs(start > line ? "..." : "", stderr);
    for (const char *c = start; c < end; c++)
        fputc((unsigned char)*c < ' ' && *c != '\t' ? '?' : *c, stderr);
    fprintf(stderr, "%s\n%s", is_cut ? "..." : "", start > line ? "   " : "");
    for (const char *c = start; c < caret; c++) {
        if (!continues_character(*c))
            fputc(*c == '\t' ? '\t' : ' ', stderr);
    }
    fputs("^\n", stderr);
}

void report_at(Reporter *reporter, PlSeverity severity, Place place, const char *message) {
    if (place.file)
        fprintf(stderr, "%s:%u:%u: %s: ", place.file, place.line, place.column,
                severity_names[severity]);
    else if (severity != PL_SEVERITY_REMARK)
        fprintf(stderr, "pleat-opt: %s: ", severity_names[severity]);
    fprintf(stderr, "%s\n", message);
    if (place_is_in_input(reporter, place) && move_to_line(reporter, place.line)) {
        PlString text = reporter->input->text;
        show_line(reporter->line_start, text.data + text.length, place.column);
    }
}

void report_diagnostic(PlSeverity severity, PlLocation location, const char *message,
                       void *reporter) {
    report_at(reporter, severity, place_of(reporter, location), message);
}
