// Reading an op's operands and attributes, and giving its results.
#include "machine.h"

bool is_op(const Run *run, const char *name) {
    return strcmp(pl_op_name(run->op), name) == 0;
}

int operands_left(const Run *run) {
    return (int)(pl_op_operand_count(run->op) - run->taken);
}

Data *take_any(Run *run) {
    return data_of(pl_op_operand(run->op, run->taken++));
}

Data *take(Run *run) {
    Data *data = take_any(run);
    require(data->kind != POISON, "an operand is poison");
    if (data->kind > MEMREF)
        stop(UNKNOWN, "an operand is opaque");
    return data;
}

Value take_value(Run *run) {
    return take(run)->lanes[0];
}

Datas take_datas(Run *run, int count) {
    Datas datas = new_datas(count);
    for (int i = 0; i < count; i++)
        datas.items[i] = take_any(run);
    return datas;
}

Datas take_rest(Run *run) {
    return take_datas(run, operands_left(run));
}

int64_t number_of(Value value) {
    require(!settled(value).is_poison, "a condition, an index or a size is poison");
    return (int64_t)as_signed(value);
}

int64_t take_number(Run *run) {
    return number_of(take_value(run));
}

Dims take_numbers(Run *run, int count) {
    return take_mixed(run, dims_repeat(PL_DYNAMIC, count));
}

Dims take_mixed(Run *run, Dims numbers) {
    for (int i = 0; i < numbers.count; i++) {
        if (numbers.at[i] == PL_DYNAMIC)
            numbers.at[i] = take_number(run);
    }
    return numbers;
}

int group_size(const Run *run, int group) {
    return (int)numbers_attr(run, "operandSegmentSizes").at[group];
}

int64_t number_attr(const Run *run, const char *name) {
    int64_t number = 0;
    pl_attr_as_integer(pl_op_attr(run->op, name), &number);
    return number;
}

Dims numbers_in(PlAttr *attr) {
    Dims numbers = {0};
    for (size_t i = 0; attr && i < pl_attr_part_count(attr); i++) {
        int64_t number = 0;
        pl_attr_as_integer(pl_attr_part(attr, i), &number);
        dims_push(&numbers, number);
    }
    return numbers;
}

Dims numbers_attr(const Run *run, const char *name) {
    return numbers_in(pl_op_attr(run->op, name));
}

enum { LONGEST_TEXT = 1023 };

static bool append(const char *data, size_t length, void *text) {
    size_t room = LONGEST_TEXT - strlen(text);
    strncat(text, data, length < room ? length : room);
    return true;
}

const char *attr_text(PlAttr *attr) {
    char *text = NEW(char, LONGEST_TEXT + 1);
    if (attr)
        pl_attr_print(pl_attr_context(attr), attr, append, text);
    return text;
}

PlType *result_type(const Run *run) {
    return pl_value_type(pl_op_result(run->op, run->given));
}

Data *new_result(const Run *run) {
    return new_array(scalar_type(result_type(run)), shape_of(result_type(run)));
}

void give(Run *run, Data *result) {
    if (run->given == pl_op_result_count(run->op))
        stop(UNKNOWN, "a region gives too many results");
    define(pl_op_result(run->op, run->given), result);
    run->given++;
}

void give_all(Run *run, Datas results) {
    for (int i = 0; i < results.count; i++)
        give(run, results.items[i]);
}
