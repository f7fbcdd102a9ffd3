// The helpers and interfaces that Pleat's own dialects use, and that yours can use too.
// docs/interfaces.md says which pass uses which interface.
#ifndef PLEAT_DIALECT_H
#define PLEAT_DIALECT_H

#include "pleat/text.h"

// Folding element by element

/// The value of one element. An integer is sign-extended, unless its type is unsigned.
typedef union PlNumber {
    int64_t integer;
    double real;
} PlNumber;

/// Describes what an elementwise op computes for one element.
typedef struct PlElementwise {
    /// Reads one element of each operand, and writes one element of each result. Pleat then wraps
    /// or rounds each result to its type. If this returns false for any element, the op is not
    /// folded.
    bool (*compute)(PlOp *op, const PlNumber *operands, PlNumber *results, void *user_data);
    /// If true, an op with a poison operand is not folded. If false, its results fold to that
    /// poison.
    bool keeps_poison;
    void *user_data;
} PlElementwise;

/// A ready-made `per_result` fold hook, whose `user_data` must point to a PlElementwise. It folds
/// an op whose operands are all constant: scalars, splats, dense constants or resources. It does
/// not fold elements that are wider than 64 bits.
PL_API void pl_fold_elementwise(PlFold *fold, PlOp *op, void *elementwise);

/// Returns whether the fold hook was called by the greedy driver, rather than by SCCP, a conversion
/// or a builder. Use it to hold back a fold that is only worthwhile if more rewriting follows.
PL_API bool pl_fold_is_greedy(PlFold *fold);

// Functions

/// Ready-made `parse`, `print` and `verify` hooks for an op that is written like `func.func`. The
/// op's signature must have `sym_name: symbol_name`, `function_type: type` and one region. It may
/// also have `sym_visibility: string?`, `arg_attrs: dictionary_array?` and `res_attrs:
/// dictionary_array?`.
PL_API bool pl_parse_function(PlParser *parser, PlOpState *state);
PL_API void pl_print_function(PlPrinter *printer, PlOp *op);
PL_API bool pl_verify_function(PlOp *op);

// Interfaces of a dialect

/// The interface that adds custom directives to formats. Its methods are an array of PlDirective,
/// ended by an entry without a name. A format may use the directives of any dialect.
#define PL_DIRECTIVES "pleat.directives"

/// One argument of `custom<Name>(...)`. Only the fields for the argument's kind are used. A single
/// or optional item is passed as an array of at most one.
typedef struct PlDirectiveArgument {
    /// For `$operands`, when parsing: their names.
    const PlValueName *names;
    size_t name_count;
    /// For `$operands`, when printing: their values.
    PlValues values;
    /// For `$operands` that are split `by` a property: the size of each part.
    PlInts part_sizes;
    /// For `type(...)`: the types.
    PlTypes types;
    /// For `$property`: its value. For `attr-dict`: a dictionary. It is null if absent.
    PlAttr *attr;
    /// For `$regions` and `$successors`, when printing: the regions and the blocks.
    PlRegion *const *regions;
    size_t region_count;
    PlBlocks successors;
    /// For `"text"`: that text.
    PlString text;
} PlDirectiveArgument;

/// The parser and the printer of `custom<Name>(...)`. The format prints the space before it.
typedef struct PlDirective {
    const char *name;
    /// The number of arguments that a format must pass to it.
    size_t argument_count;
    /// Parses the directive and fills in `arguments`. Those in `ref(...)` are already filled in.
    /// The arrays that it stores must outlive the hook, so get them from pl_parser_allocate.
    /// Regions and successors that it parses into `state` are assigned, in order, to its arguments
    /// of those kinds.
    ///
    /// If the directive starts an optional group, returning true without consuming a token means
    /// that the group is absent. The hook is called once for each op, unless the op has
    /// PL_STATELESS_PARSE.
    bool (*parse)(PlParser *parser, PlOpState *state, PlDirectiveArgument *arguments,
                  void *user_data);
    void (*print)(PlPrinter *printer, PlOp *op, const PlDirectiveArgument *arguments,
                  void *user_data);
    void *user_data;
} PlDirective;

/// Returns zeroed memory, aligned to 8 bytes, that lives until the op has been parsed.
PL_API void *pl_parser_allocate(PlParser *parser, size_t size);

/// The interface that adds words to the language of signatures. Its methods are an array of
/// PlSignatureWord, ended by an entry without a name. A signature may use the words of any dialect.
#define PL_SIGNATURE_WORDS "pleat.signature_words"

/// A word for signatures. Set one of the two functions.
typedef struct PlSignatureWord {
    const char *name;
    /// Makes the word a type constraint, like `float`. Returns whether the type satisfies it.
    bool (*accepts)(PlType *type);
    /// Makes the word derive one type from another, like `element(T)`. Returns null if there is no
    /// such type.
    PlType *(*derive)(PlType *type);
} PlSignatureWord;

/// The interface that verifies a dialect's attributes on any op. Its methods are a
/// PlAttributeRules.
#define PL_ATTRIBUTE_RULES "pleat.attribute_rules"

/// Checks the attributes whose names start with the dialect's name, on whichever op they appear.
/// Each method is optional. It returns null if the attribute is valid, and otherwise a phrase that
/// can follow "which" in the error, such as "must be a string".
typedef struct PlAttributeRules {
    const char *(*check_on_op)(PlOp *op, PlString name, PlAttr *value);
    /// These check an attribute on a function's argument or result, whose type is `type`.
    const char *(*check_on_argument)(PlOp *function, PlString name, PlAttr *value, PlType *type);
    const char *(*check_on_result)(PlOp *function, PlString name, PlAttr *value, PlType *type);
} PlAttributeRules;

/// The interface that describes the linkage of symbols. Its methods are a PlLinkage. Every dialect
/// that has it is asked about every symbol, since a dialect may put its attributes on another
/// dialect's op.
#define PL_LINKAGE "pleat.linkage"

/// Tells the passes what they may not assume, because of a symbol's linkage or calling convention.
/// Either method may be null.
typedef struct PlLinkage {
    /// Returns whether the linker may choose another definition. If so, passes do not rely on this
    /// definition's body or value.
    bool (*may_be_replaced)(PlOp *symbol);
    /// Returns whether a call does more than run the function's body, such as copying an argument.
    /// If so, the function is not inlined.
    bool (*needs_call)(PlOp *function);
} PlLinkage;

/// The interface that gives the inliner casts. Its methods are a PlCallCasts.
#define PL_CALL_CASTS "pleat.call_casts"

/// Lets `inline` inline one of the dialect's calls even if its types differ from those of the
/// callee's body.
typedef struct PlCallCasts {
    /// Builds the ops that convert an argument or a result to `type`, and returns the converted
    /// value. The ops must not refer to a symbol. If it returns null, the call is kept and whatever
    /// the hook built is removed.
    PlValue *(*cast)(PlBuilder *builder, PlValue *value, PlType *type, void *user_data);
    void *user_data;
} PlCallCasts;

// Interfaces of an op. The verifier checks what their methods return.

/// The interface of an op in destination-passing style. Its methods are a PlDestinationStyle.
#define PL_DESTINATION_STYLE "pleat.destination_style"

/// The op writes into some of its operands, which are called its inits. If the inits are tensors,
/// the op writes into copies and returns those, so result i has the type and the sizes of init i.
typedef struct PlDestinationStyle {
    /// Returns the range of operands that are inits.
    PlRange (*inits)(PlOp *op);
} PlDestinationStyle;

/// The interface of a structured op, like MLIR's LinalgOp. Its methods are a PlStructured.
#define PL_STRUCTURED "pleat.structured"

/// The op is equivalent to a `linalg.generic` with the same operands, the same body and these
/// indexing maps, and linalg's passes treat it as one. It must have two operand groups (the inputs
/// and the outputs), one block that ends with `linalg.yield`, and PL_DESTINATION_STYLE. A loop that
/// does not appear in the last map is a reduction.
typedef struct PlStructured {
    /// Returns an array with one affine map for each operand.
    PlAttr *(*indexing_maps)(PlOp *op);
} PlStructured;

/// The interface of an op that can be masked. Its methods are a PlMaskable.
#define PL_MASKABLE "pleat.maskable"

/// The op may appear inside a `vector.mask`.
typedef struct PlMaskable {
    /// Returns the type that the mask must have.
    PlType *(*mask_type)(PlOp *op);
    /// Whether the `vector.mask` may have a passthru operand, which supplies the masked-off lanes.
    bool takes_passthru;
} PlMaskable;

/// The interface of an op that updates a parallel loop's output. Its methods are a
/// PlParallelUpdate.
#define PL_PARALLEL_UPDATE "pleat.parallel_update"

/// The op may appear inside an `scf.forall.in_parallel`.
typedef struct PlParallelUpdate {
    /// The index of the operand that holds the shared output which the op updates.
    uint32_t destination;
} PlParallelUpdate;

/// The interface of a loop that can tell whether its body runs. Its methods are a PlLoopEntry.
#define PL_LOOP_ENTRY "pleat.loop_entry"

/// The op must have PL_LOOP. If its body is certain to run, even an invariant op that could trap
/// may be hoisted out of it.
typedef struct PlLoopEntry {
    /// Returns whether the loop's first region is known to run at least once.
    bool (*is_certain)(PlOp *loop);
} PlLoopEntry;

/// The interface of an op whose meaning depends on the ops that define its operands. No pass
/// replaces such an operand with a block argument. The interface has no methods, so pass any
/// pointer that is not null.
#define PL_FIXED_OPERANDS "pleat.fixed_operands"

/// With this interface, SCCP builds the constants that replace the op's results just before the op,
/// and does not hoist them. It has no methods, so pass any pointer that is not null.
#define PL_CONSTANTS_STAY_BESIDE "pleat.constants_stay_beside"

#endif
