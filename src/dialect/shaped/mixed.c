// Lists that mix constants and values.
#include "dialect/shaped/mixed.h"

#include "dialect/arith/ops.h"

Mixeds mixeds_join(Ints statics, Values dynamics) {
    Mixeds list = {0};
    list_reserve(&list, statics.count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < statics.count; i++) {
        int64_t item = statics.items[i];
        list_push(&list, item == DYNAMIC ? mixed_value(dynamics.items[next++]) : mixed_index(item));
    }
    return list;
}

Mixeds op_mixeds(const PlOp *op, uint32_t property, uint32_t group) {
    return mixeds_join(attr_ints(op_property(op, property)), op_group(op, group));
}

SplitList mixeds_split(Mixeds list) {
    SplitList split = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        PlValue *value = mixed_as_value(list.items[i]);
        if (value)
            list_push(&split.dynamics, value);
        list_push(&split.statics, value ? DYNAMIC : attr_int64(mixed_as_attr(list.items[i])));
    }
    return split;
}

Mixeds mixeds_with_statics(Mixeds list, Ints statics) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (statics.items[i] != DYNAMIC)
            list_set(&list, i, mixed_index(statics.items[i]));
    }
    return list;
}

Ints mixeds_known(Mixeds list) {
    Ints known = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        int64_t constant;
        list_push(&known, mixed_as_int64(list.items[i], &constant) ? constant : DYNAMIC);
    }
    return known;
}

bool mixeds_all_equal(Mixeds list, int64_t constant) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (!mixed_equals(list.items[i], constant))
            return false;
    }
    return true;
}

bool mixeds_are_same(Mixeds a, Mixeds b) {
    if (a.count != b.count)
        return false;
    for (uint32_t i = 0; i < a.count; i++) {
        if (!mixed_is_same(a.items[i], b.items[i]))
            return false;
    }
    return true;
}

bool mixeds_fold_constants(Mixeds *list, int64_t least) {
    bool changed = false;
    for (uint32_t i = 0; i < list->count; i++) {
        PlValue *value = mixed_as_value(list->items[i]);
        int64_t constant;
        if (value && value_as_int64(value, &constant) && constant >= least) {
            list_set(list, i, mixed_index(constant));
            changed = true;
        }
    }
    return changed;
}

bool op_has_constant_index(const PlOp *op) {
    for (uint32_t i = 0; i < op->operand_count; i++) {
        if (attr_is(value_constant(op_operand(op, i)), ATTR_INTEGER))
            return true;
    }
    return false;
}

Values build_mixed_indices(PlBuilder *builder, Mixeds list) {
    Values values = {0};
    for (uint32_t i = 0; i < list.count; i++)
        list_push(&values, build_mixed_index(builder, list.items[i]));
    return values;
}

bool verify_mixeds(PlOp *op, const char *what, uint32_t property, uint32_t group, uint32_t count) {
    Ints statics = attr_ints(op_property(op, property));
    if (statics.count != count)
        return op_error(op, "has %u %s, but needs %u", statics.count, what, count);
    uint32_t needed = ints_count(statics, DYNAMIC);
    uint32_t given = op_group_range(op, group).count;
    if (given != needed)
        return op_error(op, "has %u dynamic %s, but %u operands for them", needed, what, given);
    return true;
}

// Syntax

typedef struct ParsedMixeds {
    Operands *dynamics;
    Ints *statics;
} ParsedMixeds;

static bool parse_mixed(PlParser *parser, void *data) {
    ParsedMixeds *parsed = data;
    int64_t item = DYNAMIC;
    if (parse_at(parser, TOKEN_VALUE)) {
        Operand operand;
        if (!parse_operand(parser, &operand))
            return false;
        list_push(parsed->dynamics, operand);
    } else if (!parse_at_integer(parser)) {
        return parse_expected(parser, "a value or an integer");
    } else if (!parse_integer(parser, &item)) {
        return false;
    }
    list_push(parsed->statics, item);
    return true;
}

bool parse_mixeds(PlParser *parser, Delimiter delimiter, Operands *dynamics, Ints *statics) {
    return parse_list(parser, delimiter, parse_mixed, &(ParsedMixeds){dynamics, statics});
}

void print_mixeds(PlPrinter *printer, Delimiter delimiter, Values dynamics, Ints statics) {
    const char *brackets = delimiter == DELIMITER_PAREN ? "()" : "[]";
    print_char(printer, brackets[0]);
    uint32_t next = 0;
    for (uint32_t i = 0; i < statics.count; i++) {
        print_comma(printer, i);
        if (statics.items[i] == DYNAMIC)
            print_value(printer, dynamics.items[next++]);
        else
            print_int(printer, statics.items[i]);
    }
    print_char(printer, brackets[1]);
}

enum { VALUES_ARGUMENT, PROPERTY_ARGUMENT };

static bool parse_directive(PlParser *parser, Delimiter delimiter, DirectiveArgument *arguments) {
    Ints statics = {0};
    if (!parse_mixeds(parser, delimiter, &arguments[VALUES_ARGUMENT].operands, &statics))
        return false;
    arguments[PROPERTY_ARGUMENT].attr = attr_i64s(statics);
    return true;
}

static void print_directive(PlPrinter *printer, Delimiter delimiter,
                            const DirectiveArgument *arguments) {
    print_mixeds(printer, delimiter, arguments[VALUES_ARGUMENT].values,
                 attr_ints(arguments[PROPERTY_ARGUMENT].attr));
}

static bool parse_square(PlParser *parser, DirectiveArgument *arguments) {
    return parse_directive(parser, DELIMITER_SQUARE, arguments);
}

static void print_square(PlPrinter *printer, PlOp *op UNUSED, const DirectiveArgument *arguments) {
    print_directive(printer, DELIMITER_SQUARE, arguments);
}

static bool parse_paren(PlParser *parser, DirectiveArgument *arguments) {
    return parse_directive(parser, DELIMITER_PAREN, arguments);
}

static void print_paren(PlPrinter *printer, PlOp *op UNUSED, const DirectiveArgument *arguments) {
    print_directive(printer, DELIMITER_PAREN, arguments);
}

const Directive mixed_list_directives[] = {
    {"MixedList", parse_square, print_square},
    {"ParenMixedList", parse_paren, print_paren},
    {0},
};
