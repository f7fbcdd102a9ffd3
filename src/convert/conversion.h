// Dialect conversion: a target, a type converter and patterns, and the driver that applies them.
// docs/conversion.md has the rules.
//
// Conversion patterns are ordinary PlPatterns. They change the IR with ir/change.h, and may fail
// half-way, since all is rolled back. What they create, move or modify takes effect at once. What
// they replace or erase stays in place, with its uses, until the whole conversion commits; the
// `converted_` calls below look through those replacements. A replacement may have another type.
#pragma once

#include "pleat/conversion.h"
#include "rewrite/pattern.h"

// Setting up. `data` is for the patterns and rules: see conversion_data.

PlConversion *conversion_create(void *data);
void conversion_destroy(PlConversion *conversion);
// Type rules may read the data, so their answers are forgotten.
void conversion_set_data(PlConversion *conversion, void *data);

// What applies a user's conversion, where its patterns need more than conversion_apply gives them.
typedef bool (*ConversionDriver)(PlConversion *conversion, PlOp *root, PlConversionMode mode);
void conversion_set_driver(PlConversion *conversion, ConversionDriver driver);

// What looks at the IR before anything changes. `ops` are those in `root` that may be rewritten.
typedef void (*ConversionSurvey)(PlOp *root, Ops ops);
void conversion_set_survey(PlConversion *conversion, ConversionSurvey survey);

// A failure may then leave the ops before it converted, with casts around them. That spares the
// record of how to undo them, which is half as large as the IR that they become.
void conversion_keep_progress(PlConversion *conversion);

// `name` is an op's, a dialect's, or "" for all other ops. The most specific name decides, and of
// two marks for one name the later.
void conversion_mark(PlConversion *conversion, const char *name, PlLegality legality);
void conversion_mark_dynamically(PlConversion *conversion, const char *name, PlLegalityFn decide,
                                 void *user_data);
// The rule is copied. With no rules every type stays as it is; otherwise a type that no rule
// answers for cannot be converted. Answers are cached.
void conversion_add_type_rule(PlConversion *conversion, const PlTypeRule *rule);
// The pattern is copied. Patterns of equal benefit are tried in the order of adding. Before a typed
// one runs, each operand is converted, and it is not tried if one cannot be.
void conversion_add_pattern(PlConversion *conversion, const PlPattern *pattern, bool is_typed);
// Typed patterns, and those that know nothing of types. A list ends with null, or is null.
void conversion_add_patterns(PlConversion *conversion, const PlPattern *const *patterns);
void conversion_add_plain_patterns(PlConversion *conversion, const PlPattern *const *patterns);
// See pl_conversion_add_signatures.
void conversion_add_signatures(PlConversion *conversion, const char *name);

// Converts what is inside `root`. On failure it reports why, and the IR is as it was.
bool conversion_apply(PlConversion *conversion, PlOp *root, PlConversionMode mode);
// Whether it has been applied to an op that takes affine dimensions or symbols.
bool conversion_has_met_affine_inputs(const PlConversion *conversion);

// In a pattern, a type rule, a materialization or a legality hook: these speak of the conversion
// that is being applied on this thread.

static inline PlConversion *current_conversion(void) {
    return current_worker()->conversion;
}

void *conversion_data(void);

// Appends what the type becomes. False if it cannot be converted.
bool convert_type_into(PlType *type, Types *converted);
bool convert_types_into(Types types, Types *converted);
// Null unless the type becomes exactly one.
PlType *converted_type(PlType *type);
// Whether the type, or each operand and result type, becomes itself.
bool type_is_converted(PlType *type);
bool op_types_are_converted(PlOp *op);

// In a pattern

// The values that now stand for `value`, in its converted types, through a cast if need be. False
// if its type cannot be converted.
bool converted_parts(PlValue *value, Values *parts);
// Null unless that is exactly one value.
PlValue *converted_value(PlValue *value);
// The parts of each, one after another. Their types must be convertible, as a root's operands are.
Values converted_values(Values values);

static inline PlValue *converted_operand(const PlOp *op, uint32_t index) {
    return converted_value(op_operand(op, index));
}

static inline Values converted_operands(const PlOp *op) {
    return converted_values(op_operands(op));
}

static inline Values converted_group(const PlOp *op, uint32_t group) {
    return converted_values(op_group(op, group));
}

// The values that last replaced `value`, whatever their types, or the value itself.
Values latest_values(PlValue *value);

// op_replace and value_replace_uses, with any number of values for each one. Of two replacements
// for one value, the first holds.
void op_replace_with_parts(PlOp *op, ValueGroups parts);
void value_replace_with_parts(PlValue *value, Values parts);
// Whether a pattern has replaced or erased the op, which is still in its block.
bool op_is_replaced(PlOp *op);

typedef LIST(Types) TypeGroups;

// Replaces argument i of the block with arguments of the types `types[i]`.
void convert_block_to(PlBlock *block, TypeGroups types);
// The same by the type converter. False if a type cannot be converted.
bool convert_block(PlBlock *block);

// Says why the pattern does not apply, for the notes of a failed conversion. Returns false.
bool decline(const char *reason);

// Outside a conversion

// Erases those of these `builtin.unrealized_conversion_cast` ops that are unused, after looking
// through each chain of casts that comes back to its first types. Returns those that are left.
Ops reconcile_casts(Ops casts);
