// The branch on an integer.
#include "dialect/cf/jump.h"

void switch_fill_state(PlOpState *state, PlValue *flag, Jump otherwise, SwitchCases cases) {
    Attrs values = {0};
    Values operands = {0};
    Ints sizes = {0};
    list_push(&state->successors, otherwise.target);
    for (uint32_t i = 0; i < cases.count; i++) {
        Jump jump = cases.items[i].jump;
        list_push(&values, cases.items[i].value);
        list_push(&state->successors, jump.target);
        list_append(&operands, jump.operands);
        list_push(&sizes, jump.operands.count);
    }
    Values flags = {0};
    list_push(&flags, flag);
    list_append(&state->groups, GROUPS(flags, otherwise.operands, operands));
    state_set_property(state, SWITCH_CASE_SEGMENTS, attr_i32s(sizes));
    if (cases.count > 0)
        state_set_property(state, SWITCH_CASE_VALUES,
                           dense_from_elements(type_vector(INTS(cases.count), flag->type), values));
}

PlOp *build_switch(PlBuilder *builder, PlValue *flag, Jump otherwise, SwitchCases cases) {
    PlOpState state = {.info = op_info_of(&cf_switch)};
    switch_fill_state(&state, flag, otherwise, cases);
    return build_op(builder, &cf_switch, &state);
}

// An integer attribute for each case.
static Attrs case_values(const PlOp *op) {
    Attrs values = {0};
    Dense dense;
    if (dense_read(op_property(op, SWITCH_CASE_VALUES), &dense)) {
        for (int64_t i = 0; i < dense.count; i++)
            list_push(&values, dense_element(&dense, i));
    }
    return values;
}

SwitchCases switch_cases(PlOp *op) {
    Attrs values = case_values(op);
    Ints sizes = attr_ints(op_property(op, SWITCH_CASE_SEGMENTS));
    Range range = op_group_range(op, SWITCH_CASE_OPERANDS);
    SwitchCases cases = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        range.count = (uint32_t)sizes.items[i];
        Jump jump = {op_successor(op, SWITCH_FIRST_CASE + i), op_operands_in(op, range)};
        list_push(&cases, (SwitchCase){values.items[i], jump});
        range.start += range.count;
    }
    return cases;
}

// Syntax

static bool parse_jump(PlParser *parser, Jump *jump) {
    if (!parse_expect(parser, ':'))
        return false;
    jump->target = parse_successor_and_operands(parser, &jump->operands);
    return jump->target != NULL;
}

// The value may be signed or unsigned, whatever the sign of the flag's type.
bool parse_switch_case(PlParser *parser, PlType *type, SwitchCases *cases) {
    if (!parse_at_integer(parser))
        return parse_error(parser, parse_position(parser), "expected the integer of a case");
    Position start = parse_position(parser);
    PlAttr *value = parse_attr_with_type(parser, type_integer(type->width));
    if (!value)
        return false;
    if (value->kind != ATTR_INTEGER || value->integer.width != type->width)
        return parse_error(parser, start, "a case must be a value of '%s'", type_text(type));
    SwitchCase added = {.value = attr_integer(type, value->integer)};
    if (!parse_jump(parser, &added.jump))
        return false;
    list_push(cases, added);
    return true;
}

// %flag : i32, [default: ^a(%x : f32), 4: ^b] {attributes}
static bool parse_switch(PlParser *parser, PlOpState *state) {
    Operand operand;
    if (!parse_operand(parser, &operand) || !parse_expect(parser, ':'))
        return false;
    PlType *type = parse_type_of_kind(parser, TYPE_INTEGER);
    Values flag = {0};
    Jump otherwise = {0};
    if (!type || !resolve_operand(parser, operand, type, &flag) || !parse_expect(parser, ',') ||
        !parse_expect(parser, '[') || !parse_keyword(parser, "default") ||
        !parse_jump(parser, &otherwise))
        return false;
    SwitchCases cases = {0};
    while (parse_optional(parser, ',')) {
        if (!parse_switch_case(parser, type, &cases))
            return false;
    }
    switch_fill_state(state, flag.items[0], otherwise, cases);
    return parse_expect(parser, ']') && parse_attr_dict(parser, state);
}

void print_switch_case(PlPrinter *printer, Str label, Jump jump) {
    print_newline(printer);
    print_text(printer, "  ");
    print_str(printer, label);
    print_text(printer, ": ");
    print_successor_and_operands(printer, jump.target, jump.operands);
}

static void print_switch(PlPrinter *printer, PlOp *op) {
    print_char(printer, ' ');
    print_typed_values(printer, VALUES(op_operand(op, SWITCH_FLAG)));
    print_text(printer, ", [");
    print_switch_case(printer, str("default"), jump_of(op, SWITCH_DEFAULT));
    SwitchCases cases = switch_cases(op);
    for (uint32_t i = 0; i < cases.count; i++) {
        Buffer digits = {0};
        int_print_unsigned(&digits, cases.items[i].value->integer);
        print_char(printer, ',');
        print_switch_case(printer, buffer_finish(&digits), cases.items[i].jump);
    }
    if (op_property(op, SWITCH_CASE_VALUES))
        print_newline(printer);
    print_char(printer, ']');
    print_attr_dict(printer, op,
                    ELIDE("case_values", "case_operand_segments", "operandSegmentSizes"));
}

bool verify_switch(PlOp *op) {
    PlAttr *values = op_property(op, SWITCH_CASE_VALUES);
    PlType *type = op_operand_type(op, SWITCH_FLAG);
    uint32_t case_count = op->successor_count - SWITCH_FIRST_CASE;
    int64_t value_count = values ? type_element_count(values->type) : 0;
    uint32_t segment_count = attr_ints(op_property(op, SWITCH_CASE_SEGMENTS)).count;
    if (values && values->type->element != type)
        return op_error(op, "has a flag of type '%s', but case values of type '%s'",
                        type_text(type), type_text(values->type->element));
    if (value_count != case_count)
        return op_error(op, "has %" PRId64 " case values, but %u case destinations", value_count,
                        case_count);
    return segment_count == case_count ||
           op_error(op, "has operands for %u cases, but %u case destinations", segment_count,
                    case_count);
}

// Rules

static uint32_t successor_for(const PlOp *op, PlAttr *flag) {
    Attrs values = case_values(op);
    uint32_t index = list_find(values, flag);
    return index == NOT_FOUND ? SWITCH_DEFAULT : SWITCH_FIRST_CASE + index;
}

static int32_t taken_successor(PlOp *op, PlAttr *const *constants) {
    if (op->successor_count == 1)
        return SWITCH_DEFAULT;
    PlAttr *flag = constants[SWITCH_FLAG];
    return attr_is(flag, ATTR_INTEGER) ? (int32_t)successor_for(op, flag) : -1;
}

static bool replace_with_switch(PlBuilder *builder, PlOp *op, Jump otherwise, SwitchCases cases) {
    build_switch(builder, op_operand(op, SWITCH_FLAG), otherwise, cases);
    op_erase(op);
    return true;
}

// Drops each case whose value is in the set.
static bool drop_cases(PlBuilder *builder, PlOp *op, SwitchCases cases, const Map *values) {
    SwitchCases kept = {0};
    for (uint32_t i = 0; i < cases.count; i++) {
        if (!map_contains(values, cases.items[i].value))
            list_push(&kept, cases.items[i]);
    }
    return kept.count < cases.count &&
           replace_with_switch(builder, op, jump_of(op, SWITCH_DEFAULT), kept);
}

// A constant flag, or the lack of any case, picks the successor.
PATTERN(switch_with_one_way) {
    PlAttr *flag = value_constant(op_operand(op, SWITCH_FLAG));
    int32_t taken = taken_successor(op, &flag);
    return taken >= 0 && replace_with_jump(builder, op, jump_of(op, (uint32_t)taken));
}

// A case that does what the default does is dropped, with any later one that it hides.
PATTERN(switch_case_like_default) {
    Jump otherwise = jump_of(op, SWITCH_DEFAULT);
    SwitchCases cases = switch_cases(op);
    Map seen = {0};
    Map dropped = {0};
    for (uint32_t i = 0; i < cases.count; i++) {
        if (map_add(&seen, cases.items[i].value) && jumps_are_equal(cases.items[i].jump, otherwise))
            map_add(&dropped, cases.items[i].value);
    }
    return drop_cases(builder, op, cases, &dropped);
}

// A branch to a block that only branches on goes straight there.
PATTERN(switch_past_empty_block) {
    bool can_skip = false;
    for (uint32_t i = 0; i < op->successor_count; i++)
        can_skip = can_skip || can_skip_block(op_successor(op, i));
    if (!can_skip)
        return false;
    SwitchCases cases = switch_cases(op);
    for (uint32_t i = 0; i < cases.count; i++)
        LIST_SLOTS(cases)[i].jump = skip_blocks(cases.items[i].jump);
    return replace_with_switch(builder, op, skip_blocks(jump_of(op, SWITCH_DEFAULT)), cases);
}

// A switch that is reached only by one case of a switch on the same flag knows the flag.
PATTERN(switch_after_same_case) {
    PlUse *edge = edge_on_same_value(op);
    Dense values;
    if (!edge || edge_index(edge) == SWITCH_DEFAULT ||
        !dense_read(op_property(edge->owner, SWITCH_CASE_VALUES), &values))
        return false;
    PlAttr *flag = dense_element(&values, edge_index(edge) - SWITCH_FIRST_CASE);
    return replace_with_jump(builder, op, jump_of(op, successor_for(op, flag)));
}

// A switch that is reached only by the default of a switch on the same flag never takes that
// one's cases.
PATTERN(switch_after_same_default) {
    PlUse *edge = edge_on_same_value(op);
    if (!edge || edge_index(edge) != SWITCH_DEFAULT)
        return false;
    Attrs earlier = case_values(edge->owner);
    Map excluded = {0};
    for (uint32_t i = 0; i < earlier.count; i++)
        map_add(&excluded, earlier.items[i]);
    return drop_cases(builder, op, switch_cases(op), &excluded);
}

const PlOpDef cf_switch = {
    .name = "cf.switch",
    .summary = "Branches to the block whose case equals an integer, or to the default block.",
    .signature = "(flag: any_int, defaultOperands: any*, "
                 "caseOperands: any* by case_operand_segments) "
                 "{case_values: int_elements?, case_operand_segments: i32s} "
                 "^(defaultDestination: defaultOperands, caseDestinations*: caseOperands)",
    .traits = PL_PURE | PL_TERMINATOR,
    .parse = parse_switch,
    .print = print_switch,
    .verify = verify_switch,
    .patterns = PATTERNS(&switch_with_one_way, &switch_case_like_default, &switch_past_empty_block,
                         &switch_after_same_case, &switch_after_same_default),
    .taken_successor = taken_successor,
};
