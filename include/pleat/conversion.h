// Dialect conversion, which rewrites ops and converts their types until all of them are legal for a
// target. docs/conversion.md has the rules.
#ifndef PLEAT_CONVERSION_H
#define PLEAT_CONVERSION_H

#include "pleat/definition.h"

/// The legality of an op for the target.
typedef enum PlLegality {
    /// The conversion tries to legalize the op. If it cannot, only a full conversion fails.
    PL_LEGALITY_UNKNOWN,
    /// The conversion fails unless the op is legalized.
    PL_ILLEGAL,
    /// The op stays as it is.
    PL_LEGAL,
    /// The op is legal, and so is everything that it contains.
    PL_RECURSIVELY_LEGAL,
} PlLegality;

/// Returns the legality of one op. It is called again after the op has changed.
typedef PlLegality (*PlLegalityFn)(PlConversion *conversion, PlOp *op, void *user_data);

/// What a conversion must achieve to succeed.
typedef enum PlConversionMode {
    /// Fails if an illegal op is left.
    PL_CONVERT_PARTIAL,
    /// Fails unless every op that is left is legal.
    PL_CONVERT_FULL,
    /// Changes nothing, and emits a remark for each op that could not be legalized.
    PL_CONVERT_ANALYSIS,
} PlConversionMode;

/// One rule of a type converter. Each hook is optional. A hook that returns null or false passes
/// the question on to the rules that were added earlier.
typedef struct PlTypeRule {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Returns the one type that `type` converts to, which may be `type` itself.
    PlType *(*convert)(PlConversion *conversion, PlType *type, void *user_data);
    /// Returns a tuple of the types that `type` converts to. There may be any number, including
    /// none.
    PlType *(*split)(PlConversion *conversion, PlType *type, void *user_data);
    /// These replace a `builtin.unrealized_conversion_cast` that is left when the conversion ends,
    /// as a pattern would. The first handles a cast back to an original type, and the second a cast
    /// to converted types.
    bool (*materialize_source)(PlBuilder *builder, PlOp *cast, void *user_data);
    bool (*materialize_target)(PlBuilder *builder, PlOp *cast, PlType *original, void *user_data);
    void *user_data;
} PlTypeRule;

/// The interface that lets a dialect take part in `--convert-to-llvm`. Its methods are a
/// PlLlvmLowering.
#define PL_LLVM_LOWERING "convert-to-llvm"

/// The methods of PL_LLVM_LOWERING.
typedef struct PlLlvmLowering {
    /// Adds the dialect's patterns, type rules and legality marks to a conversion that already has
    /// those of Pleat's own dialects. Returns false after an error.
    bool (*populate)(PlConversion *conversion, void *user_data);
    void *user_data;
} PlLlvmLowering;

// Setting up. A conversion can be applied many times, by one thread at a time, and cannot be
// changed while it is being applied.

/// Creates a conversion with no legality marks, type rules or patterns.
PL_API PlConversion *pl_conversion_create(PlContext *context);
/// Frees the conversion. Does nothing for null.
PL_API void pl_conversion_destroy(PlConversion *conversion);

/// Sets the legality of an op or of a whole dialect, by name, or of all other ops if `name` is "".
/// The most specific name decides. If a name is marked twice, the later mark wins.
PL_API PlStatus pl_conversion_mark(PlConversion *conversion, const char *name, PlLegality legality);
/// Does the same as pl_conversion_mark, but calls `decide` for each op.
PL_API PlStatus pl_conversion_mark_dynamically(PlConversion *conversion, const char *name,
                                               PlLegalityFn decide, void *user_data);
/// Adds a copy of a type rule. The newest rule is tried first, and the results are cached. With no
/// rules, every type stays as it is. With any, a type that no rule handles cannot be converted.
PL_API PlStatus pl_conversion_add_type_rule(PlConversion *conversion, const PlTypeRule *rule);
/// Adds a null-terminated list of patterns. The structs are copied, but their strings are not. If
/// `are_typed` is true, the patterns are tried only on ops whose operand types can all be
/// converted.
PL_API PlStatus pl_conversion_add_patterns(PlConversion *conversion,
                                           const PlPattern *const *patterns, bool are_typed);
/// Adds a structural conversion for ops that only forward values, such as those of "func", "cf" and
/// "scf", or your own. `name` names an op or a registered dialect. The added pattern converts the
/// types of an op's operands, its results, the blocks that it enters and its `function_type`. The
/// op is marked as illegal until they are converted.
PL_API PlStatus pl_conversion_add_signatures(PlConversion *conversion, const char *name);
/// Adds the patterns of `--convert-to-llvm` for a comma-separated list of dialects, or for every
/// dialect that has a lowering if the list is "". It also adds the type rule for LLVM, and marks
/// the llvm dialect as legal. Call it once, before you add any type rule that should take priority
/// over LLVM's.
PL_API PlStatus pl_conversion_add_llvm_lowering(PlConversion *conversion, const char *dialects);

/// Verifies `root` and converts the ops inside it. After an error the IR is unchanged, unless
/// the error comes from a `materialize` hook, since those run once the rest is final.
PL_API PlStatus pl_conversion_apply(PlConversion *conversion, PlOp *root, PlConversionMode mode);

// Calls for any hook of a running conversion

/// Returns the one type that `type` converts to. Returns null, without an error, if it converts to
/// no type or to several, or cannot be converted.
PL_API PlType *pl_converted_type(PlContext *context, PlType *type);
/// Returns a tuple of all the types that `type` converts to, or null if it cannot be converted.
PL_API PlType *pl_converted_tuple(PlContext *context, PlType *type);
/// Returns whether the type of each operand and result converts to itself.
PL_API bool pl_op_types_are_converted(PlContext *context, PlOp *op);

// Calls for a conversion pattern. A pattern changes the IR with the calls of builder.h and fold.h,
// and may fail half-way. The ops that it replaces or erases stay in place, with their uses, until
// the conversion ends. A replacement may have a different type.

/// Returns the current replacement of `value`, in its converted type. Returns null, without an
/// error, if its type does not convert to exactly one type.
PL_API PlValue *pl_converted_value(PlContext *context, PlValue *value);
/// Writes the current replacements of a value whose type converts to any number of types. The array
/// lives until the pattern returns.
PL_API PlStatus pl_converted_parts(PlContext *context, PlValue *value, PlValues *parts);
/// Replaces a value with any number of values. If a value is replaced twice, the first replacement
/// wins.
PL_API PlStatus pl_value_replace_with_parts(PlContext *context, PlValue *value, PlValues parts);
/// Replaces each argument of the block with arguments of its converted types. Returns false,
/// without an error, if a type cannot be converted.
PL_API bool pl_block_convert(PlContext *context, PlBlock *block);
/// Records why the pattern does not apply, and returns false. If the conversion fails, the reason
/// appears in a note.
PL_API bool pl_decline(PlContext *context, const char *reason);

#endif
