// Prints locations.
#include "text/print/state.h"

static void print_location_body(PlPrinter *printer, PlLocation location);

void print_location_or_alias(PlPrinter *printer, PlLocation location) {
    if (printer->early_text)
        leave_gap(printer, (Mention){location, ALIAS_OF_LOCATION}, KEEP_TYPE);
    else if (!printer->aliases ||
             !print_alias(printer, alias_of_location(printer->aliases, location)))
        print_location_body(printer, location);
}

static void print_file_range(PlPrinter *printer, const LocationParts *parts) {
    print_string(printer, parts->name->string);
    print_char(printer, ':');
    print_int(printer, parts->line);
    print_char(printer, ':');
    print_int(printer, parts->column);
    if (parts->end_line == parts->line && parts->end_column == parts->column)
        return;
    print_text(printer, " to ");
    if (parts->end_line != parts->line)
        print_int(printer, parts->end_line);
    print_char(printer, ':');
    print_int(printer, parts->end_column);
}

static void print_fused(PlPrinter *printer, const LocationParts *parts) {
    print_text(printer, "fused");
    if (parts->metadata) {
        print_char(printer, '<');
        print_attr(printer, parts->metadata);
        print_char(printer, '>');
    }
    print_char(printer, '[');
    for (uint32_t i = 0; i < parts->children.count; i++) {
        print_comma(printer, i);
        print_location_or_alias(printer, parts->children.items[i]);
    }
    print_char(printer, ']');
}

static void print_location_body(PlPrinter *printer, PlLocation location) {
    if (!print_may_descend(printer))
        return;
    LocationParts parts = location_parts(location);
    switch (parts.kind) {
    case LOCATION_UNKNOWN:
        print_text(printer, "unknown");
        break;
    case LOCATION_FILE:
        print_file_range(printer, &parts);
        break;
    case LOCATION_NAME:
        print_string(printer, parts.name->string);
        if (parts.children.items[0] != PL_UNKNOWN_LOCATION) {
            print_char(printer, '(');
            print_location_or_alias(printer, parts.children.items[0]);
            print_char(printer, ')');
        }
        break;
    case LOCATION_CALL_SITE:
        print_text(printer, "callsite(");
        print_location_or_alias(printer, parts.children.items[0]);
        print_text(printer, " at ");
        print_location_or_alias(printer, parts.children.items[1]);
        print_char(printer, ')');
        break;
    case LOCATION_FUSED:
        print_fused(printer, &parts);
        break;
    }
}

void spell_location(PlPrinter *printer, PlLocation location) {
    print_text(printer, "loc(");
    print_location_body(printer, location);
    print_char(printer, ')');
}

void print_op_location(PlPrinter *printer, PlLocation location) {
    if (!printer->options.debug_info)
        return;
    print_text(printer, " loc(");
    print_location_or_alias(printer, location);
    print_char(printer, ')');
}

// MLIR defines an alias for an argument's location, and then does not use it.
void print_argument_location(PlPrinter *printer, PlLocation location) {
    if (!printer->options.debug_info)
        return;
    if (printer->is_rehearsal) {
        mention_location(printer->mentions, location, false);
        return;
    }
    print_char(printer, ' ');
    spell_location(printer, location);
}
