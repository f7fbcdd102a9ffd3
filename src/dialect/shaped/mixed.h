// Lists that mix constants and values, such as `[%i, 4]`. An op keeps one as an array<i64> property
// with DYNAMIC in the place of each value, and an operand group with the values.
#pragma once

#include "dialect/dialect.h"

typedef struct SplitList {
    Ints statics;
    Values dynamics;
} SplitList;

Mixeds mixeds_join(Ints statics, Values dynamics);
Mixeds op_mixeds(const PlOp *op, uint32_t property, uint32_t group);
// An attribute is static and a value is dynamic, even a constant one.
SplitList mixeds_split(Mixeds list);
// The list, with an attribute wherever `statics` is not DYNAMIC.
Mixeds mixeds_with_statics(Mixeds list, Ints statics);

// These look through values to the constants behind them. The first gives DYNAMIC for no constant.
Ints mixeds_known(Mixeds list);
bool mixeds_all_equal(Mixeds list, int64_t constant);
bool mixeds_are_same(Mixeds a, Mixeds b);

// Any constant but DYNAMIC, which would be taken for a value.
#define ANY_STATIC (DYNAMIC + 1)

// Makes an attribute of each value that is a constant of at least `least`. Returns whether any was.
bool mixeds_fold_constants(Mixeds *list, int64_t least);
// Whether an operand is an integer constant, which the op may yet take into a static list.
bool op_has_constant_index(const PlOp *op);
// The values, with a new index constant for each attribute.
Values build_mixed_indices(PlBuilder *builder, Mixeds list);

// Checks that the list has `count` items, and a value for each DYNAMIC. `what` is a plural.
bool verify_mixeds(PlOp *op, const char *what, uint32_t property, uint32_t group, uint32_t count);

// `delimiter` is DELIMITER_SQUARE or DELIMITER_PAREN.
bool parse_mixeds(PlParser *parser, Delimiter delimiter, Operands *dynamics, Ints *statics);
void print_mixeds(PlPrinter *printer, Delimiter delimiter, Values dynamics, Ints statics);

// `custom<MixedList>($values, $property)` is `[%i, 4]`, and `custom<ParenMixedList>` is `(%i, 4)`.
extern const Directive mixed_list_directives[];
