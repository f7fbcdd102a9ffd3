#include "text/print/embedded.h"

#include "text/print/state.h"

PlPrinter *embedded_printer_create(void) {
    PlPrinter printer = printer_create(&(PrintOptions){.elide_elements_above = -1}, NULL, NULL);
    return memory_duplicate(&printer, sizeof printer);
}

void embedded_printer_destroy(PlPrinter *printer) {
    printer_free(printer);
    DELETE(printer);
}

void embedded_number_distinct(PlPrinter *printer, PlAttr *distinct, uint64_t number) {
    map_entry(&printer->history.distinct_ids, distinct)->number = number;
}

bool embedded_take_text(PlPrinter *printer, Buffer *buffer) {
    buffer_add_str(buffer, buffer_text(&printer->out));
    printer->out.next = printer->out.start;
    return !printer->has_failed;
}
