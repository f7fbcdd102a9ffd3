// The printer's entry points: a whole file, one op, and the text for diagnostics.
#include "text/print/state.h"

enum { MOST_ELEMENTS_IN_MESSAGE = 16 };

PlPrinter printer_create(const PrintOptions *options, PlWriteFn write, void *user_data) {
    return (PlPrinter){
        .out = {.write = write, .user_data = user_data},
        .options = *options,
        .default_dialect = "builtin",
        .namer = {.is_generic = options->generic, .side_table = LASTING_MAP},
        .history = {.distinct_ids = LASTING_MAP,
                    .resource_names = LASTING_MAP,
                    .taken_names = LASTING_MAP},
    };
}

void printer_free(PlPrinter *printer) {
    buffer_free(&printer->out);
    namer_free(&printer->namer);
    map_free(&printer->history.distinct_ids);
    map_free(&printer->history.resource_names);
    map_free(&printer->history.taken_names);
    vec_free(&printer->history.resources);
}

// The text must be the same for every printer, so this one has the plain options.
PlPrinter speller_create(void) {
    return (PlPrinter){.options.elide_elements_above = -1, .is_for_cache = true};
}

void speller_finish(PlPrinter *speller, PlPrinter *printer, _Atomic(const Str *) *cache,
                    const Str *old) {
    const Str *spelling = padded_text_create(buffer_text(&speller->out));
    buffer_free(&speller->out);
    print_padded(printer, *spelling);
    printer->has_failed |= speller->has_failed;
    if (speller->has_failed || !atomic_compare_exchange_strong(cache, &old, spelling))
        padded_text_free(spelling);
}

bool print_too_deep(PlPrinter *printer) {
    if (!printer->has_failed)
        error_at(PL_UNKNOWN_LOCATION, "cannot print: " STACK_IS_TOO_SMALL);
    printer->has_failed = true;
    return false;
}

// Files

static void print_file(PlPrinter *printer, PlOp *op) {
    Aliases aliases = NO_ALIASES;
    printer->has_failed = !collect_aliases(op, &printer->options, &aliases);
    printer->aliases = &aliases;
    names_start(&printer->namer, op);
    print_alias_definitions(printer, false);
    print_op_line(printer, op);
    print_alias_definitions(printer, true);
    print_resources(printer, op);
    printer->aliases = NULL;
    aliases_free(&aliases);
}

// One op

// Names all that the op can see: the regions around it, up to the nearest isolated op.
static void name_surroundings(PlNamer *namer, PlOp *op) {
    Ops path = {0};
    list_push(&path, op);
    while (!op_has(list_last(path), PL_ISOLATED) && op_parent(list_last(path)))
        list_push(&path, op_parent(list_last(path)));
    names_start(namer, list_last(path));
    for (uint32_t i = path.count - 1; i > 0; i--) {
        names_open_op(namer, SCRATCH(OpenOp, 1), path.items[i]);
        names_enter_region(namer, op_parent_region(path.items[i - 1]));
    }
}

bool print_op_to(PlOp *op, const PrintOptions *options, PlWriteFn write, void *user_data) {
    Worker *worker = current_worker();
    bool were_taken = worker->scratch_fields_are_taken;
    ScratchMark mark = scratch_mark();
    PlPrinter printer = printer_create(options, write, user_data);
    printer.namer.uses_side_table = were_taken || op->block;
    worker->scratch_fields_are_taken = true;
    if (op->block || options->local_scope) {
        name_surroundings(&printer.namer, op);
        print_whole_op(&printer, op);
    } else {
        print_file(&printer, op);
    }
    worker->scratch_fields_are_taken = were_taken;
    bool is_written = buffer_flush(&printer.out);
    printer_free(&printer);
    scratch_release(mark);
    return is_written && !printer.has_failed;
}

// Diagnostics

static PlPrinter message_printer(void) {
    PrintOptions options = {.elide_elements_above = MOST_ELEMENTS_IN_MESSAGE};
    PlPrinter printer = printer_create(&options, NULL, NULL);
    printer.is_for_message = true;
    return printer;
}

static Str finish_message(PlPrinter *printer) {
    Str text = buffer_finish(&printer->out);
    printer_free(printer);
    return text;
}

static Str type_in_message(PlType *type) {
    PlPrinter printer = message_printer();
    print_type(&printer, type);
    return finish_message(&printer);
}

static Str attr_in_message(PlAttr *attr) {
    PlPrinter printer = message_printer();
    print_attr(&printer, attr);
    return finish_message(&printer);
}

Speller text_speller(void) {
    return (Speller){type_in_message, attr_in_message};
}
