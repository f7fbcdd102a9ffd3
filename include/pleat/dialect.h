// The helpers and interfaces that Pleat's own dialects are written with, for yours to use too.
// docs/interfaces.md says which pass asks for which.
#ifndef PLEAT_DIALECT_H
#define PLEAT_DIALECT_H

#include "pleat/text.h"

// Folding element by element

/// One element. An integer is sign-extended, unless its type is unsigned.
typedef union PlNumber {
    int64_t integer;
    double real;
} PlNumber;

/// The arithmetic of an op for one element.
typedef struct PlElementwise {
    /// Gets an element of each operand, and writes one of each result. That is then wrapped or
    /// rounded to the result's type. Returning false, for any element, leaves the op alone.
    bool (*compute)(PlOp *op, const PlNumber *operands, PlNumber *results, void *user_data);
    /// The op stays if an operand is poison. Otherwise its results become that poison.
    bool keeps_poison;
    void *user_data;
} PlElementwise;

/// A `per_result` fold whose `user_data` is a PlElementwise. It folds an op whose operands are all
/// constant, be they scalars, splats, dense constants or resources. Elements wider than 64 bits are
/// left alone.
PL_API void pl_fold_elementwise(PlFold *fold, PlOp *op, void *elementwise);

/// In a fold: says whether the greedy driver is asking, rather than SCCP, a conversion or a
/// builder. An answer that pays only if more rewriting follows can wait for that driver.
PL_API bool pl_fold_is_greedy(PlFold *fold);

// Functions

/// The `parse`, `print` and `verify` hooks of an op that is written like `func.func`. Its signature
/// needs `sym_name: symbol_name`, `function_type: type` and one region, and may have
/// `sym_visibility: string?`, `arg_attrs: dictionary_array?` and `res_attrs: dictionary_array?`.
PL_API bool pl_parse_function(PlParser *parser, PlOpState *state);
PL_API void pl_print_function(PlPrinter *printer, PlOp *op);
PL_API bool pl_verify_function(PlOp *op);

// Interfaces of a dialect

/// Its methods are an array of PlDirective that ends with one without a name. Any format may use
/// any dialect's.
#define PL_DIRECTIVES "pleat.directives"

/// One argument of `custom<Name>(...)`, of which only the fields for its kind count. A single or
/// optional thing is an array of at most one.
typedef struct PlDirectiveArgument {
    /// `$operands`, when parsing.
    const PlValueName *names;
    size_t name_count;
    /// `$operands`, when printing.
    PlValues values;
    /// `$operands` that are split `by` a property: the size of each part.
    PlInts part_sizes;
    /// `type(...)`.
    PlTypes types;
    /// `$property`, or `attr-dict` as a dictionary. It is null if it is absent.
    PlAttr *attr;
    /// `$regions` and `$successors`, when printing.
    PlRegion *const *regions;
    size_t region_count;
    PlBlocks successors;
    /// `"text"`.
    PlString text;
} PlDirectiveArgument;

/// The syntax behind `custom<Name>(...)`. The format prints the space before it.
typedef struct PlDirective {
    const char *name;
    /// How many arguments a format must give it.
    size_t argument_count;
    /// Fills in the arguments, but for those in `ref(...)`, which arrive filled in. Their arrays
    /// must outlive the hook: see pl_parser_allocate. The regions and successors that it parses
    /// into `state` go to its arguments of those kinds, in order. At the start of an optional
    /// group, it leaves the group out by returning true without taking a token. Like an op's own
    /// `parse` hook, it is called once for each op unless that has PL_STATELESS_PARSE.
    bool (*parse)(PlParser *parser, PlOpState *state, PlDirectiveArgument *arguments,
                  void *user_data);
    void (*print)(PlPrinter *printer, PlOp *op, const PlDirectiveArgument *arguments,
                  void *user_data);
    void *user_data;
} PlDirective;

/// Gives zeroed memory, aligned to 8, that lasts until the op has been parsed.
PL_API void *pl_parser_allocate(PlParser *parser, size_t size);

/// Its methods are an array of PlSignatureWord that ends with one without a name. Any signature may
/// use any dialect's.
#define PL_SIGNATURE_WORDS "pleat.signature_words"

/// A word for signatures. Set one of the two functions.
typedef struct PlSignatureWord {
    const char *name;
    /// The word is a constraint, as `float` is.
    bool (*accepts)(PlType *type);
    /// The word makes a type of another, as `element(T)` does. Null says that there is none.
    PlType *(*derive)(PlType *type);
} PlSignatureWord;

/// Its methods are a PlAttributeRules.
#define PL_ATTRIBUTE_RULES "pleat.attribute_rules"

/// Checks the attributes whose names start with the dialect's, on whatever op they stand. Each
/// method is optional. It returns null, or what is wrong, in words that can follow "which".
typedef struct PlAttributeRules {
    const char *(*check_on_op)(PlOp *op, PlString name, PlAttr *value);
    /// For an argument or a result of a function, which has the given type.
    const char *(*check_on_argument)(PlOp *function, PlString name, PlAttr *value, PlType *type);
    const char *(*check_on_result)(PlOp *function, PlString name, PlAttr *value, PlType *type);
} PlAttributeRules;

/// Its methods are a PlLinkage. Each dialect that has it is asked about every symbol, since it
/// may have put attributes on another dialect's op.
#define PL_LINKAGE "pleat.linkage"

/// Says what a function's linkage and calling convention hide from the passes. Either method
/// may be null.
typedef struct PlLinkage {
    /// Whether the linker may choose another definition, so that this one's body or value says
    /// nothing about its uses.
    bool (*may_be_replaced)(PlOp *symbol);
    /// Whether calling the function does more than run its body, as copying an argument does. It is
    /// then not inlined.
    bool (*needs_call)(PlOp *function);
} PlLinkage;

/// Its methods are a PlCallCasts.
#define PL_CALL_CASTS "pleat.call_casts"

/// Lets `inline` take a call of the dialect whose types are not those of the callee's body.
typedef struct PlCallCasts {
    /// Builds what turns an argument or a result into a value of `type`, and gives that value. It
    /// gives null to keep the call, and what it has built is then taken back. It may refer to no
    /// symbol.
    PlValue *(*cast)(PlBuilder *builder, PlValue *value, PlType *type, void *user_data);
    void *user_data;
} PlCallCasts;

// Interfaces of an op. The verifier checks what their methods answer.

/// Its methods are a PlDestinationStyle.
#define PL_DESTINATION_STYLE "pleat.destination_style"

/// The op writes into some of its operands, its inits. If those are tensors, it writes into copies
/// of them and gives the copies as its results, so result i has the type and the sizes of init i.
typedef struct PlDestinationStyle {
    PlRange (*inits)(PlOp *op);
} PlDestinationStyle;

/// Its methods are a PlStructured.
#define PL_STRUCTURED "pleat.structured"

/// The op means what a `linalg.generic` with its operands, its body and these maps means, and
/// linalg's passes treat it so. It has two groups of operands, the inputs and the outputs, one
/// block that ends with `linalg.yield`, and PL_DESTINATION_STYLE. A loop that the last map leaves
/// out is a reduction.
typedef struct PlStructured {
    /// Gives an array with an affine map for each operand.
    PlAttr *(*indexing_maps)(PlOp *op);
} PlStructured;

/// Its methods are a PlMaskable.
#define PL_MASKABLE "pleat.maskable"

/// The op may stand in a `vector.mask`.
typedef struct PlMaskable {
    /// Gives the type that the mask must have.
    PlType *(*mask_type)(PlOp *op);
    /// Whether the mask may give a value for the lanes that are off.
    bool takes_passthru;
} PlMaskable;

/// Its methods are a PlParallelUpdate.
#define PL_PARALLEL_UPDATE "pleat.parallel_update"

/// The op may stand in an `scf.forall.in_parallel`.
typedef struct PlParallelUpdate {
    /// The index of the operand that is the shared output that it updates.
    uint32_t destination;
} PlParallelUpdate;

/// Its methods are a PlLoopEntry.
#define PL_LOOP_ENTRY "pleat.loop_entry"

/// The op is a PL_LOOP that may know that it is entered. An invariant op that could trap may then
/// move out of it.
typedef struct PlLoopEntry {
    /// Says whether the loop's first region is known to run at least once.
    bool (*is_certain)(PlOp *loop);
} PlLoopEntry;

/// The op looks at what defines its operands, so no pass puts a block argument in the place of one.
/// The interface has no methods, so any pointer that is not null will do.
#define PL_FIXED_OPERANDS "pleat.fixed_operands"

/// SCCP builds the constants that replace the op's results just before the op, and does not hoist
/// them. This interface has no methods either.
#define PL_CONSTANTS_STAY_BESIDE "pleat.constants_stay_beside"

#endif
