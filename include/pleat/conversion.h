// Dialect conversion: rewriting ops until a target calls them all legal, with their types converted
// on the way. docs/conversion.md has the rules.
#ifndef PLEAT_CONVERSION_H
#define PLEAT_CONVERSION_H

#include "pleat/definition.h"

/// What the target says of an op.
typedef enum PlLegality {
    /// A conversion tries to legalize the op, but only a full one fails if it cannot.
    PL_LEGALITY_UNKNOWN,
    /// The conversion fails unless the op is legalized.
    PL_ILLEGAL,
    /// The op stays.
    PL_LEGAL,
    /// Legal, and so is all that it contains.
    PL_RECURSIVELY_LEGAL,
} PlLegality;

/// Decides for one op. It is asked again after the op has changed.
typedef PlLegality (*PlLegalityFn)(PlConversion *conversion, PlOp *op, void *user_data);

/// How much a conversion demands.
typedef enum PlConversionMode {
    /// Fails if an illegal op is left.
    PL_CONVERT_PARTIAL,
    /// Fails if an op that is not legal is left.
    PL_CONVERT_FULL,
    /// Changes nothing, and gives a remark for each op that could not be legalized.
    PL_CONVERT_ANALYSIS,
} PlConversionMode;

/// A part of a type converter. Each hook is optional, and leaves the question to the rules that
/// were added before it by returning null or false.
typedef struct PlTypeRule {
    /// PL_VERSION.
    uint32_t version;
    /// Gives the one type that `type` becomes, which may be itself.
    PlType *(*convert)(PlConversion *conversion, PlType *type, void *user_data);
    /// Gives a tuple of the types, none or many, that `type` becomes.
    PlType *(*split)(PlConversion *conversion, PlType *type, void *user_data);
    /// These replace, as a pattern would, a `builtin.unrealized_conversion_cast` that is left when
    /// the conversion ends: one back to an original type, or one to converted types.
    bool (*materialize_source)(PlBuilder *builder, PlOp *cast, void *user_data);
    bool (*materialize_target)(PlBuilder *builder, PlOp *cast, PlType *original, void *user_data);
    void *user_data;
} PlTypeRule;

/// The name of a dialect's interface whose methods are a PlLlvmLowering.
#define PL_LLVM_LOWERING "convert-to-llvm"

/// A dialect's part in `--convert-to-llvm`.
typedef struct PlLlvmLowering {
    /// Adds patterns, type rules and marks to a conversion that has those of Pleat's own dialects.
    /// Returns false after an error.
    bool (*populate)(PlConversion *conversion, void *user_data);
    void *user_data;
} PlLlvmLowering;

// Setting up. A conversion can be applied many times, by one thread at a time, and cannot be
// changed while it is being applied.

/// A conversion with no marks, type rules or patterns.
PL_API PlConversion *pl_conversion_create(PlContext *context);
/// Null does nothing.
PL_API void pl_conversion_destroy(PlConversion *conversion);

/// `name` is an op's, a dialect's, or "" for all other ops. The most specific name decides, and of
/// two marks for one name the later.
PL_API PlStatus pl_conversion_mark(PlConversion *conversion, const char *name, PlLegality legality);
/// The same, with a hook that is asked about each op.
PL_API PlStatus pl_conversion_mark_dynamically(PlConversion *conversion, const char *name,
                                               PlLegalityFn decide, void *user_data);
/// The rule is copied, and the newest is asked first. With no rules every type stays as it is;
/// otherwise a type that no rule answers for cannot be converted. Answers are remembered.
PL_API PlStatus pl_conversion_add_type_rule(PlConversion *conversion, const PlTypeRule *rule);
/// The list ends with null. The patterns are copied, but not their strings. A typed pattern is
/// tried only on an op whose operand types can all be converted.
PL_API PlStatus pl_conversion_add_patterns(PlConversion *conversion,
                                           const PlPattern *const *patterns, bool are_typed);
/// Converts the types of ops that only hand values on, such as those of "func", "cf" and "scf", or
/// your own. `name` is an op's or a registered dialect's. A pattern converts the op's operands, its
/// results, the blocks that it enters and its `function_type`, and a mark makes the op illegal
/// until they are converted.
PL_API PlStatus pl_conversion_add_signatures(PlConversion *conversion, const char *name);
/// Adds what `--convert-to-llvm` has for these dialects, which have commas between them; "" stands
/// for all that have a lowering. It also adds the rule for LLVM's types, and marks the llvm dialect
/// as legal. Call it once, before you add the type rules that should come before LLVM's.
PL_API PlStatus pl_conversion_add_llvm_lowering(PlConversion *conversion, const char *dialects);

/// Verifies `root` and converts what is inside it. After an error the IR is as it was.
PL_API PlStatus pl_conversion_apply(PlConversion *conversion, PlOp *root, PlConversionMode mode);

// In any hook of a conversion that is being applied

/// The one type that `type` becomes. Null, which is no error, if it becomes none or several, or
/// cannot be converted.
PL_API PlType *pl_converted_type(PlContext *context, PlType *type);
/// A tuple of all the types that it becomes, or null if it cannot be converted.
PL_API PlType *pl_converted_tuple(PlContext *context, PlType *type);
/// Whether the type of each operand and result becomes itself.
PL_API bool pl_op_types_are_converted(PlContext *context, PlOp *op);

// In a conversion's pattern. It changes IR with the calls of builder.h and fold.h, and may fail
// half-way. What it replaces or erases stays in place, with its uses, until the conversion ends,
// and a replacement may have another type.

/// The value that stands for `value` by now, in its converted type. Null, which is no error, if its
/// type does not become exactly one.
PL_API PlValue *pl_converted_value(PlContext *context, PlValue *value);
/// The same for a type that becomes any number. The array lasts until the pattern returns.
PL_API PlStatus pl_converted_parts(PlContext *context, PlValue *value, PlValues *parts);
/// Replaces a value with any number of others. Of two replacements for one value the first holds.
PL_API PlStatus pl_value_replace_with_parts(PlContext *context, PlValue *value, PlValues parts);
/// Replaces each argument of the block with arguments of its converted types. False, which is no
/// error, if one cannot be converted.
PL_API bool pl_block_convert(PlContext *context, PlBlock *block);
/// Says why the pattern does not apply, for the notes of a failed conversion. Returns false.
PL_API bool pl_decline(PlContext *context, const char *reason);

#endif
