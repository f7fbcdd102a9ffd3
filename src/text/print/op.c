// Prints ops, blocks and regions.
#include "text/format/format.h"
#include "text/print/state.h"

// Ops

static void print_generic_properties(PlPrinter *printer, PlOp *op) {
    if (!op->info->is_registered) {
        if (op->properties[0]) {
            print_text(printer, " <");
            print_attr(printer, op->properties[0]);
            print_char(printer, '>');
        }
        return;
    }
    NamedAttrs entries = {0};
    for (uint32_t slot = 0; slot < op->info->property_count; slot++) {
        PlAttr *name = op->info->signature.properties.items[slot].name_attr;
        if (op->properties[slot])
            named_attrs_insert(&entries, (NamedAttr){name, op->properties[slot]});
    }
    if (entries.count > 0) {
        print_text(printer, " <");
        print_entries(printer, entries);
        print_char(printer, '>');
    }
}

static void print_generic_regions(PlPrinter *printer, PlOp *op) {
    if (op->region_count == 0)
        return;
    print_text(printer, " (");
    for (uint32_t i = 0; i < op->region_count; i++) {
        print_comma(printer, i);
        print_region(printer, op_region(op, i), SHOW_EMPTY_BLOCK);
    }
    print_char(printer, ')');
}

static void print_generic_op(PlPrinter *printer, PlOp *op) {
    print_string(printer, op->info->name);
    print_char(printer, '(');
    print_operands_in(printer, op, (Range){0, op->operand_count});
    print_char(printer, ')');
    if (op->successor_count > 0) {
        print_char(printer, '[');
        for (uint32_t i = 0; i < op->successor_count; i++) {
            print_comma(printer, i);
            print_successor(printer, op_successor(op, i));
        }
        print_char(printer, ']');
    }
    print_generic_properties(printer, op);
    print_generic_regions(printer, op);
    print_named_attrs(printer, dictionary_entries(op->attributes), NULL);
    print_text(printer, " : ");
    print_op_functional_type(printer, op);
}

// MLIR gives out the aliases of a generic op in this order, which is not that of its text.
static void rehearse_generic_op(PlPrinter *printer, PlOp *op) {
    print_generic_regions(printer, op);
    print_op_functional_type(printer, op);
    print_entries(printer,
                  op->info->is_registered ? op_all_attrs(op) : dictionary_entries(op->attributes));
}

// Only a name of two parts can lose its dialect.
static void print_op_name(PlPrinter *printer, PlOp *op) {
    Str name = op->info->name;
    const char *dialect = printer->default_dialect;
    if (dialect && dialect[0] == name.data[0] && str_is(op->info->dialect->name, dialect)) {
        Str rest = str_drop(name, op->info->dialect->name.length + 1);
        if (!memchr(rest.data, '.', rest.length))
            name = rest;
    }
    print_str(printer, name);
}

// A wrong format is reported once, and then all is printed in generic form.
static bool has_custom_form(const PlPrinter *printer, const PlOp *op) {
    const PlOpDef *def = op->info->def;
    return !printer->options.generic && !printer->has_failed && (def->print || def->format);
}

static void print_name_and_rest(PlPrinter *printer, PlOp *op) {
    if (!has_custom_form(printer, op)) {
        (printer->is_rehearsal ? rehearse_generic_op : print_generic_op)(printer, op);
        return;
    }
    print_op_name(printer, op);
    (op->info->def->print ? op->info->def->print : format_print)(printer, op);
}

void print_op_without_results(PlPrinter *printer, PlOp *op) {
    ScratchMark mark = scratch_mark();
    if (op->region_count == 0 || printer->is_rehearsal) {
        print_name_and_rest(printer, op);
    } else {
        OpenOp open;
        names_open_op(&printer->namer, &open, op);
        print_name_and_rest(printer, op);
        names_close_op(&printer->namer);
    }
    scratch_release(mark);
}

void print_whole_op(PlPrinter *printer, PlOp *op) {
    if (printer->is_rehearsal) {
        rehearse_op(printer, op);
        return;
    }
    const EarlyText *text = find_early_text(printer, op);
    if (text) {
        print_early_text(printer, text);
        return;
    }
    print_result_names(printer, op);
    print_op_without_results(printer, op);
    print_op_location(printer, op->location);
}

void print_op_line(PlPrinter *printer, PlOp *op) {
    print_indentation(printer);
    print_whole_op(printer, op);
    print_char(printer, '\n');
}

// Blocks

static void print_predecessors(PlPrinter *printer, PlBlock *block) {
    ScratchMark mark = scratch_mark();
    Ints numbers = {0};
    FOR_EACH_PREDECESSOR (edge, block) {
        const PlBlock *from = edge->owner->block;
        list_push(&numbers, from ? name_number(name_of(&printer->namer, &from->label)) : 0);
    }
    if (numbers.count == 1) {
        print_text(printer, "  // pred: ");
    } else if (numbers.count > 1) {
        numbers = ints_sorted(numbers);
        print_text(printer, "  // ");
        print_int(printer, numbers.count);
        print_text(printer, " preds: ");
    } else if (!block_is_entry(block)) {
        print_text(printer, "  // no predecessors");
    }
    for (uint32_t i = 0; i < numbers.count; i++) {
        print_comma(printer, i);
        print_text(printer, "^bb");
        print_int(printer, numbers.items[i]);
    }
    scratch_release(mark);
}

static void print_block_header(PlPrinter *printer, PlBlock *block) {
    print_indentation(printer);
    print_successor(printer, block);
    if (block->arguments.count > 0) {
        print_char(printer, '(');
        for (uint32_t i = 0; i < block->arguments.count; i++) {
            print_comma(printer, i);
            print_argument(printer, block_argument(block, i), NULL);
        }
        print_char(printer, ')');
    }
    print_char(printer, ':');
    if (!printer->is_rehearsal)
        print_predecessors(printer, block);
    print_char(printer, '\n');
}

static void print_block(PlPrinter *printer, PlBlock *block, bool has_header,
                        bool hides_terminator) {
    if (has_header)
        print_block_header(printer, block);
    PlOp *last = block->last_op;
    PlOp *end = hides_terminator && last && op_has(last, PL_TERMINATOR) ? last : NULL;
    print_indent(printer);
    (printer->is_rehearsal ? rehearse_ops : print_op_lines)(printer, block->first_op, end);
    print_outdent(printer);
}

void print_labelled_block(PlPrinter *printer, PlBlock *block) {
    print_block(printer, block, true, false);
}

static void rehearse_blocks_from(PlPrinter *printer, PlBlock *first) {
    for (PlBlock *block = first; block; block = block->next)
        print_labelled_block(printer, block);
}

void print_region(PlPrinter *printer, PlRegion *region, uint32_t flags) {
    if (!print_may_descend(printer))
        return;
    print_text(printer, "{\n");
    PlBlock *entry = region->first_block;
    if (entry) {
        const char *outer_dialect = printer->default_dialect;
        printer->default_dialect = region->owner->info->def->default_dialect;
        names_enter_region(&printer->namer, region);
        bool has_header = ((flags & SHOW_EMPTY_BLOCK) && !entry->first_op) ||
                          (!(flags & HIDE_ENTRY_ARGUMENTS) && entry->arguments.count > 0);
        print_block(printer, entry, has_header, flags & HIDE_TERMINATORS);
        (printer->is_rehearsal ? rehearse_blocks_from : print_blocks_from)(printer, entry->next);
        printer->default_dialect = outer_dialect;
    }
    print_indentation(printer);
    print_char(printer, '}');
}
