#include "ir/diagnostic.h"

#include "ir/op.h"

enum { LONGEST_SPELLING = 400 };

bool report(PlSeverity severity, PlLocation location, const char *message) {
    vec_push(&current_worker()->diagnostics,
             (Diagnostic){severity, location, str_keep(str(message))});
    return false;
}

#define FORMAT_ARGUMENTS(message, format)                     \
    va_list arguments;                                        \
    va_start(arguments, format);                              \
    const char *message = str_format_list(format, arguments); \
    va_end(arguments)

bool error_at(PlLocation location, const char *format, ...) {
    FORMAT_ARGUMENTS(message, format);
    return report(PL_SEVERITY_ERROR, location, message);
}

bool remark_at(PlLocation location, const char *format, ...) {
    FORMAT_ARGUMENTS(message, format);
    return report(PL_SEVERITY_REMARK, location, message);
}

bool note_at(PlLocation location, const char *format, ...) {
    FORMAT_ARGUMENTS(message, format);
    return report(PL_SEVERITY_NOTE, location, message);
}

bool op_error(PlOp *op, const char *format, ...) {
    FORMAT_ARGUMENTS(message, format);
    return error_at(op->location, "'%s' op %s", op_name(op), message);
}

uint32_t diagnostics_mark(void) {
    return current_worker()->diagnostics.count;
}

bool diagnostics_have_error_since(uint32_t mark) {
    const Diagnostics *diagnostics = &current_worker()->diagnostics;
    for (uint32_t i = mark; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == PL_SEVERITY_ERROR)
            return true;
    }
    return false;
}

static void free_from(Diagnostics *diagnostics, uint32_t mark) {
    while (diagnostics->count > mark) {
        Str message = vec_pop(diagnostics).message;
        memory_free(message.data, message.length + 1);
    }
}

void diagnostics_discard(uint32_t mark) {
    free_from(&current_worker()->diagnostics, mark);
}

void diagnostics_free(Diagnostics *diagnostics) {
    free_from(diagnostics, 0);
    vec_free(diagnostics);
}

void diagnostics_tell(const Diagnostics *diagnostics, PlDiagnosticFn handler, void *user_data) {
    for (uint32_t i = 0; handler && i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        handler(diagnostic->severity, diagnostic->location, diagnostic->message.data, user_data);
        unwind_if_exhausted();
    }
}

// The handler may call the library, and so report more.
static Diagnostics deliver_waiting(Worker *worker) {
    Diagnostics waiting = worker->diagnostics;
    worker->diagnostics = (Diagnostics){0};
    diagnostics_tell(&waiting, worker->context->handler, worker->context->handler_data);
    return waiting;
}

void diagnostics_deliver(void) {
    Worker *worker = current_worker();
    if (worker->delivered.items)
        diagnostics_free(&worker->delivered);
    if (worker->diagnostics.count > 0)
        worker->delivered = deliver_waiting(worker);
    while (worker->diagnostics.count > 0) {
        Diagnostics more = deliver_waiting(worker);
        diagnostics_free(&more);
    }
}

Diagnostics diagnostics_take_errors(Diagnostics *diagnostics, uint32_t mark) {
    Diagnostics errors = {0};
    uint32_t kept = mark;
    bool is_taken = false;
    for (uint32_t i = mark; i < diagnostics->count; i++) {
        Diagnostic diagnostic = diagnostics->items[i];
        if (diagnostic.severity != PL_SEVERITY_NOTE)
            is_taken = diagnostic.severity == PL_SEVERITY_ERROR;
        if (is_taken)
            vec_push(&errors, diagnostic);
        else
            diagnostics->items[kept++] = diagnostic;
    }
    diagnostics->count = kept;
    return errors;
}

static const char *shortened(Str text) {
    if (text.length <= LONGEST_SPELLING)
        return str_terminate(text);
    return str_format("%.*s...", LONGEST_SPELLING, text.data);
}

const char *type_text(PlType *type) {
    return type ? shortened(current_context()->speller.type(type)) : "no type";
}

const char *attr_text(PlAttr *attr) {
    return attr ? shortened(current_context()->speller.attr(attr)) : "no attribute";
}

const char *map_text(AffineMap map) {
    return attr_text(attr_affine_map(map));
}

static bool has_room(const Buffer *text) {
    return buffer_text(text).length <= LONGEST_SPELLING;
}

const char *types_text(Types types) {
    Buffer text = {0};
    buffer_add_char(&text, '(');
    for (uint32_t i = 0; i < types.count && has_room(&text); i++)
        buffer_format(&text, "%s%s", i > 0 ? ", " : "", type_text(types.items[i]));
    buffer_add_char(&text, ')');
    return shortened(buffer_finish(&text));
}

const char *ints_text(Ints ints) {
    Buffer text = {0};
    buffer_add_char(&text, '[');
    for (uint32_t i = 0; i < ints.count && has_room(&text); i++) {
        buffer_add(&text, i > 0 ? ", " : "");
        if (ints.items[i] == DYNAMIC)
            buffer_add_char(&text, '?');
        else
            buffer_add_signed(&text, ints.items[i]);
    }
    buffer_add_char(&text, ']');
    return shortened(buffer_finish(&text));
}
