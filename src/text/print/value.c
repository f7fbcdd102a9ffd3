// Prints values and blocks by their names.
#include "text/print/state.h"

// A value that is not defined in what is being printed has no name, or a stale one.
static void print_name(PlPrinter *printer, uint32_t name) {
    Buffer *out = &printer->out;
    NameKind kind = name_kind(name);
    Str text = kind == NAME_TEXT ? name_text(&printer->namer, name_number(name)) : (Str){0};
    if (kind == NAME_NUMBER) {
        buffer_add_char(out, '%');
        buffer_add_unsigned(out, name_number(name));
    } else if (kind == NAME_ARGUMENT) {
        buffer_add(out, "%arg");
        buffer_add_unsigned(out, name_number(name));
    } else if (text.length > 0) {
        buffer_add_char(out, '%');
        buffer_add_str(out, text);
    } else {
        buffer_add(out, "<<UNKNOWN SSA VALUE>>");
    }
}

static NOINLINE void print_group_member(PlPrinter *printer, PlValue *value, uint32_t name) {
    uint32_t place = name_kind(name) == NAME_MEMBER ? name_number(name) : 0;
    if (value->kind == VALUE_RESULT && place <= value->index)
        name = name_of(&printer->namer, op_result(value_op(value), value->index - place));
    print_name(printer, name);
    print_char(printer, '#');
    print_int(printer, place);
}

void print_value(PlPrinter *printer, PlValue *value) {
    if (UNLIKELY(printer->is_rehearsal))
        return;
    uint32_t name = value ? name_of(&printer->namer, value) : NAME_NONE;
    if (UNLIKELY(name_kind(name) == NAME_MEMBER || (name & NAME_LEADS_GROUP)))
        print_group_member(printer, value, name);
    else
        print_name(printer, name);
}

void print_result_names(PlPrinter *printer, PlOp *op) {
    if (op->result_count == 0)
        return;
    const PlNamer *namer = &printer->namer;
    for (uint32_t first = 0, end = 1; first < op->result_count; first = end++) {
        while (end < op->result_count &&
               name_kind(name_of(namer, op_result(op, end))) == NAME_MEMBER)
            end++;
        print_comma(printer, first);
        print_name(printer, name_of(namer, op_result(op, first)));
        if (end - first > 1) {
            print_char(printer, ':');
            print_int(printer, end - first);
        }
    }
    print_text(printer, " = ");
}

void print_values(PlPrinter *printer, Values values) {
    for (uint32_t i = 0; i < values.count; i++) {
        print_comma(printer, i);
        print_value(printer, values.items[i]);
    }
}

void print_value_types(PlPrinter *printer, Values values) {
    for (uint32_t i = 0; i < values.count; i++) {
        print_comma(printer, i);
        print_type(printer, values.items[i]->type);
    }
}

void print_typed_values(PlPrinter *printer, Values values) {
    print_values(printer, values);
    print_text(printer, " : ");
    print_value_types(printer, values);
}

void print_operands_in(PlPrinter *printer, const PlOp *op, Range range) {
    for (uint32_t i = 0; i < range.count; i++) {
        print_comma(printer, i);
        print_value(printer, op_operand(op, range.start + i));
    }
}

void print_operand_types_in(PlPrinter *printer, const PlOp *op, Range range) {
    for (uint32_t i = 0; i < range.count; i++) {
        print_comma(printer, i);
        print_type(printer, op_operand_type(op, range.start + i));
    }
}

void print_result_types_in(PlPrinter *printer, PlOp *op, Range range) {
    for (uint32_t i = 0; i < range.count; i++) {
        print_comma(printer, i);
        print_type(printer, op_result(op, range.start + i)->type);
    }
}

// MLIR makes no alias for what only an argument's attributes mention.
void print_argument(PlPrinter *printer, PlValue *argument, PlAttr *attributes) {
    print_value(printer, argument);
    print_text(printer, ": ");
    print_type(printer, argument->type);
    if (!printer->is_rehearsal)
        print_optional_dictionary(printer, attributes);
    print_argument_location(printer, value_location(argument));
}

void print_argument_without_type(PlPrinter *printer, PlValue *argument) {
    print_value(printer, argument);
    if (printer->is_rehearsal)
        print_type(printer, argument->type);
    print_argument_location(printer, value_location(argument));
}

void print_successor(PlPrinter *printer, PlBlock *block) {
    if (printer->is_rehearsal)
        return;
    uint32_t name = block ? name_of(&printer->namer, &block->label) : NAME_NONE;
    if (name_kind(name) != NAME_NUMBER) {
        print_text(printer, "^INVALIDBLOCK");
        return;
    }
    print_text(printer, "^bb");
    print_int(printer, name_number(name));
}

void print_successor_and_operands(PlPrinter *printer, PlBlock *block, Values operands) {
    print_successor(printer, block);
    if (operands.count == 0)
        return;
    print_char(printer, '(');
    print_typed_values(printer, operands);
    print_char(printer, ')');
}
