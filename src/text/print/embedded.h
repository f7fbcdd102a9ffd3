// Printing types and attributes for a file of another format, each as a text by itself.
//
// The texts have no aliases, but agree on the names of resources and the numbers of distinct
// attributes. Print one with print_type or print_attr, and then take it.
#pragma once

#include "text/print/printer.h"

PlPrinter *embedded_printer_create(void);
void embedded_printer_destroy(PlPrinter *printer);
// Each distinct attribute needs a number before it is printed.
void embedded_number_distinct(PlPrinter *printer, PlAttr *distinct, uint64_t number);
// Moves what has been printed to the end of the buffer. Returns false after an error.
bool embedded_take_text(PlPrinter *printer, Buffer *buffer);

// Its own name, with a suffix if the printer has met another resource that has it too.
Str resource_name_in_text(PlPrinter *printer, Resource *resource);
