// The constant structs that define a dialect. Pleat's own dialects are made of the same structs.
//
// A context keeps pointers to these structs and to everything that they point to, so all of it must
// outlive the context. A list of pointers ends with a null pointer, and a null list is empty. Every
// hook is optional. A `summary` is one sentence of documentation. A `user_data` is passed to the
// hooks in the same struct.
#ifndef PLEAT_DEFINITION_H
#define PLEAT_DEFINITION_H

#include "pleat/base.h"

/// Writes a null-terminated list of pointers in C, as in `.folds = PL_LIST(PlFoldHook, &first,
/// &second)`.
#define PL_LIST(Item, ...) ((const Item *const[]){__VA_ARGS__, NULL})

/// A fold, which simplifies one op without creating ops. Set exactly one of the three functions.
/// docs/folding.md has the contract.
typedef struct PlFoldHook {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Names the rule in remarks and errors.
    const char *name;
    /// The general form. It sets any number of replacements with pl_fold_set_result.
    void (*per_result)(PlFold *fold, PlOp *op, void *user_data);
    /// Returns the replacement for the op's only result, or null. It is not called for an op with
    /// several results.
    PlMixed *(*single_result)(PlFold *fold, PlOp *op, void *user_data);
    /// Returns true after filling in all of `results`, or after changing the op in place and
    /// filling in none. If it returns false, any changes that it made are undone.
    bool (*all_or_nothing)(PlFold *fold, PlOp *op, PlMixed **results, void *user_data);
    void *user_data;
} PlFoldHook;

/// A rewrite that may create, change and erase ops.
typedef struct PlPattern {
    /// Set this to PL_VERSION.
    uint32_t version;
    /// Names the rule in remarks and errors.
    const char *name;
    /// The name of the op that the pattern applies to. If it is null, a pattern in a PlOpDef
    /// applies to that op, and any other pattern applies to every op.
    const char *root;
    /// A pattern with a higher benefit is tried earlier.
    int32_t benefit;
    /// Lets a conversion apply the pattern again to the ops that it builds. You must make sure that
    /// this terminates.
    bool may_recurse;
    /// Rewrites `op`, and returns whether it changed anything. `builder` inserts before `op` and
    /// uses its location.
    bool (*rewrite)(PlBuilder *builder, PlOp *op, void *user_data);
    void *user_data;
} PlPattern;

/// The traits of an op, which say what passes may assume about it.
enum {
    /// The op has no side effects, and reads no memory.
    PL_NO_EFFECTS = 1 << 0,
    /// The op terminates without undefined behaviour, whatever its operands are.
    PL_SPECULATABLE = 1 << 1,
    PL_PURE = PL_NO_EFFECTS | PL_SPECULATABLE,
    /// The op has the effects of the ops in its regions, and no others unless it declares them.
    PL_RECURSIVE_EFFECTS = 1 << 2,
    /// The op is speculatable if all the ops in its regions are.
    PL_RECURSIVELY_SPECULATABLE = 1 << 3,
    /// The op ends a block.
    PL_TERMINATOR = 1 << 4,
    /// The op is a terminator that passes its operands back to its parent op, or to that op's
    /// caller.
    PL_RETURN_LIKE = 1 << 5,
    /// The op is a constant, with no operands and one result. Its value is its first property, or
    /// what its `constant` hook returns.
    PL_CONSTANT_LIKE = 1 << 6,
    /// The op works on each element separately, and its vector or tensor operands and results all
    /// have the same shape.
    PL_ELEMENTWISE = 1 << 7,

    // The built-in fold traits. They are tried in this order, before the op's `fold_traits`.

    /// The order of the operands does not matter. Constants move to the right, and CSE ignores the
    /// order.
    PL_COMMUTATIVE = 1 << 8,
    /// f(f(x)) = f(x), or f(x, x) = x.
    PL_IDEMPOTENT = 1 << 9,
    /// f(f(x)) = x.
    PL_INVOLUTION = 1 << 10,
    /// The op folds to its operands when they have the same types as its results.
    PL_CAST = 1 << 11,

    /// The op is isolated from above: its regions use no value from outside. Passes may therefore
    /// run on several such ops in parallel.
    PL_ISOLATED = 1 << 12,
    /// The op's regions are graph regions, in which a value may be used before it is defined.
    PL_GRAPH_REGIONS = 1 << 13,
    /// The blocks in the op's regions need no terminator.
    PL_NO_TERMINATOR = 1 << 14,
    /// The op's regions take no arguments.
    PL_NO_REGION_ARGUMENTS = 1 << 15,
    /// The op is a symbol, named by its `sym_name` property if it has one. Its `sym_visibility`
    /// property gives its visibility.
    PL_SYMBOL = 1 << 16,
    /// The op is a symbol table. The symbols in its single block have distinct names, and
    /// references resolve to them.
    PL_SYMBOL_TABLE = 1 << 17,
    /// The op is a symbol that can be called. Its first region is its body, which is empty in a
    /// declaration.
    PL_CALLABLE = 1 << 18,
    /// The op's regions may run many times. Loop-invariant ops may be hoisted from them to just
    /// before the op.
    PL_LOOP = 1 << 19,
    /// Stack memory that is allocated in the op's regions is freed when control leaves them.
    PL_ALLOCATION_SCOPE = 1 << 20,
    /// The values that are defined at the top level of the op's regions are valid affine symbols.
    PL_AFFINE_SCOPE = 1 << 21,
    /// The op's variadic operand groups all have the same size, so it has no `operandSegmentSizes`.
    PL_EQUAL_SEGMENTS = 1 << 22,
    /// The op's result is stack memory, which lives until the nearest enclosing allocation scope
    /// ends.
    PL_STACK_ALLOCATION = 1 << 23,
    /// The op runs its regions one at a time, on the thread that runs the op. All executions of the
    /// regions may therefore share one stack slot.
    PL_SEQUENTIAL = 1 << 24,
    /// The op's meaning depends on its parent op, as that of `linalg.index` does. It is never moved
    /// out of its region, nor merged with an op in another region.
    PL_BOUND_TO_PARENT = 1 << 25,
    /// The op changes the meaning of the ops directly inside it, as `vector.mask` does. They are
    /// all treated as if they had PL_BOUND_TO_PARENT.
    PL_BINDS_CHILDREN = 1 << 26,
    /// A cycle of values that passes only through such ops is meaningless, although a graph region
    /// allows it. The greedy driver tries no pattern on the ops of such a cycle, so patterns can
    /// safely follow a chain of definitions. All of Pleat's own ops count as having this trait. An
    /// op that models a hardware register should not have it.
    PL_ACYCLIC = 1 << 27,
    /// The result of the `parse` hook depends only on the text. Pleat may then reuse the result for
    /// equal text, and may call the hook ahead of time, out of order and on other threads. Without
    /// this trait, the hook is called once for each op, in order. A type or an attribute can have
    /// this trait too.
    PL_STATELESS_PARSE = 1 << 28,
};

/// A side effect of an op on memory or on another resource.
typedef enum PlEffect {
    PL_EFFECT_READ = 1 << 0,
    PL_EFFECT_WRITE = 1 << 1,
    PL_EFFECT_ALLOCATE = 1 << 2,
    PL_EFFECT_FREE = 1 << 3,
} PlEffect;

/// These collect what an op's `effects`, `flows` and `name_values` hooks declare.
typedef struct PlEffects PlEffects;
typedef struct PlFlows PlFlows;
typedef struct PlNamer PlNamer;

/// An implementation of an interface. Whoever defines the interface says which struct `methods`
/// points to. See interface.h.
typedef struct PlInterface {
    const char *name;
    const void *methods;
} PlInterface;

/// The definition of an op. docs/dialects.md gives the syntax of `signature` and `format`. A
/// `parse`, `infer_types` or `verify` hook that fails must report an error and return false.
typedef struct PlOpDef {
    /// The op's full name, such as "arith.subi".
    const char *name;
    const char *summary;
    /// The op's operands, results, properties, regions and successors, with their constraints.
    const char *signature;
    /// The op's custom syntax. An op that has neither this nor `parse` and `print` is written in
    /// generic form.
    const char *format;
    /// A set of traits, such as PL_PURE.
    uint32_t traits;
    /// The names of the ops that may be this op's parent, separated by `|`.
    const char *parent;
    /// The name of the op that ends its blocks. Custom syntax may leave that op out when it has no
    /// operands.
    const char *implicit_terminator;
    /// The dialect whose prefix may be left out of the names of ops in its regions.
    const char *default_dialect;

    /// These parse and print what follows the op's name, using the calls of text.h.
    bool (*parse)(PlParser *parser, PlOpState *state);
    void (*print)(PlPrinter *printer, PlOp *op);
    /// Suggests names for the op's results and for its regions' arguments.
    void (*name_values)(PlNamer *namer, PlOp *op);
    /// Adds the result types with pl_state_add_type, if the signature does not determine them.
    bool (*infer_types)(PlOpState *state);

    /// Verifies the op. It runs after the signature and the traits are checked, and before the
    /// regions are verified.
    bool (*verify)(PlOp *op);
    /// Verifies the op after the ops in its regions have been verified.
    bool (*verify_regions)(PlOp *op);
    /// Verifies the op after all the ops in the enclosing symbol table have been verified.
    bool (*verify_symbol_uses)(PlOp *op);

    /// The op's own folds. They are tried in order, until one changes or replaces something.
    const PlFoldHook *const *folds;
    /// Folds that several ops share. They are tried in order if `folds` replace no result.
    const PlFoldHook *const *fold_traits;
    /// The op's canonicalization patterns.
    const PlPattern *const *patterns;

    /// Returns the value of a constant-like op whose value is not its first property.
    PlAttr *(*constant)(PlOp *op);
    /// Declares the effects that the signature cannot express, with pl_effects_add. If an op
    /// declares no effects and has neither PL_NO_EFFECTS nor PL_RECURSIVE_EFFECTS, passes assume
    /// that it may do anything.
    void (*effects)(PlEffects *effects, PlOp *op);
    /// Returns whether this particular op is speculatable, not counting the ops in its regions. Use
    /// it if the answer depends on the op's operands or attributes.
    bool (*is_speculatable)(PlOp *op);
    /// For a branch: returns the index of the successor that it takes, or -1 if that is not known.
    /// `constants` holds each operand's constant value, or null.
    int32_t (*taken_successor)(PlOp *op, PlAttr *const *constants);
    /// For an op that runs its regions: declares with pl_flows_add each place that control may go
    /// to from `from`. That is either the op itself or a terminator that leaves one of its regions.
    /// `constants` holds the constant value of each operand of `from`, or null.
    void (*flows)(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants);
    /// For a call: returns the callee, which is a symbol reference or the op's first operand. The
    /// other operands are the arguments.
    PlMixed *(*callee)(PlOp *op);
    /// The op's interfaces. More can be attached later with pl_context_attach.
    const PlInterface *const *interfaces;

    /// Data for the hooks above, which can reach it through pl_op_def or pl_state_def.
    const void *user_data;
} PlOpDef;

/// The traits of a type or an attribute.
enum {
    /// These allow the type to be the element type of a memref, and of a vector.
    PL_MEMREF_ELEMENT = 1 << 0,
    PL_VECTOR_ELEMENT = 1 << 1,
    /// Each attribute of this kind is printed once in a file, as an alias that is named after the
    /// kind. That keeps the text short when attributes share their parts, as debug information
    /// does.
    PL_ALIASED = 1 << 2,
};

/// The definition of a kind of type or attribute. Each instance of the kind holds a list of
/// parameters, which are attributes.
typedef struct PlKindDef {
    /// The kind's full name, such as "fixed.q".
    const char *name;
    const char *summary;
    /// A set of the traits above, and PL_STATELESS_PARSE.
    uint32_t traits;
    /// Parses what follows the name, and returns the parameters as an array attribute, or null
    /// after an error. The default syntax is `<a, b>`, or nothing if there are no parameters.
    PlAttr *(*parse)(PlParser *parser, const void *user_data);
    void (*print)(PlPrinter *printer, PlAttr *parameters, const void *user_data);
    /// Returns a message that says what is wrong with the parameters, or null if they are valid.
    const char *(*check)(PlAttr *parameters, const void *user_data);
    /// Returns the type of an attribute whose type follows from its parameters.
    PlType *(*infer_type)(PlAttr *parameters, const void *user_data);
    const void *user_data;
} PlKindDef;

/// One named value of an enum.
typedef struct PlEnumCase {
    const char *name;
    uint64_t value;
} PlEnumCase;

/// How an enum is written in an op's generic form.
typedef enum PlEnumForm {
    PL_ENUM_ANGLED, ///< #arith.overflow<nsw>
    PL_ENUM_BARE,   ///< #index<cmp_predicate eq>
    PL_ENUM_I32,    ///< 3 : i32
    PL_ENUM_I64,    ///< 3 : i64
} PlEnumForm;

/// The definition of an enum, which a property can have as its kind.
typedef struct PlEnumDef {
    /// The enum's full name, such as "arith.overflow".
    const char *name;
    /// An array of cases, ended by an entry without a name.
    const PlEnumCase *cases;
    PlEnumForm form;
    /// If this is not null, the cases are bit flags, and it is printed between those that are set.
    const char *separator;
} PlEnumDef;

/// A materializer. It builds one constant-like op whose result has the value `constant` and the
/// type `type`, or returns null to decline.
typedef PlOp *(*PlMaterializeFn)(PlBuilder *builder, PlAttr *constant, PlType *type,
                                 void *user_data);

/// The definition of a dialect, which pl_context_add_dialect registers.
typedef struct PlDialectDef {
    /// Set this to PL_VERSION.
    uint32_t version;
    const char *name;
    const char *summary;
    const PlOpDef *const *ops;
    const PlKindDef *const *types;
    const PlKindDef *const *attributes;
    const PlEnumDef *const *enums;

    /// Folds for every op with the dialect's prefix. They are tried after an op's own folds and
    /// traits.
    const PlFoldHook *const *fallbacks;
    /// More canonicalization patterns. Their root may be an op of another dialect.
    const PlPattern *const *patterns;
    /// Builds the constants that the dialect's ops fold to. If it is null, the context's default
    /// materializer is used.
    PlMaterializeFn materialize;
    /// Returns whether folded constants should stay in this region of one of the dialect's ops,
    /// instead of being hoisted out of it.
    bool (*should_materialize_into)(PlRegion *region, void *user_data);

    /// Whether the dialect's ops, and the bodies of its callable ops, may be inlined.
    bool is_inlinable;
    /// Restricts `is_inlinable`. Returns whether `op`, one of the dialect's ops in a callee, may be
    /// inlined at `call`.
    bool (*can_inline_op)(PlOp *op, PlOp *call, void *user_data);
    /// Restricts `is_inlinable`. Returns whether `body` may replace `call`, which is in a region of
    /// one of the dialect's ops.
    bool (*can_inline_into)(PlOp *call, PlRegion *body, void *user_data);
    /// Builds the branch that replaces one of the dialect's return ops in an inlined body.
    PlOp *(*build_branch)(PlBuilder *builder, PlBlock *target, PlValue *const *operands,
                          uint32_t operand_count, void *user_data);
    /// The dialect's interfaces, such as PL_LLVM_LOWERING.
    const PlInterface *const *interfaces;

    void *user_data;
} PlDialectDef;

#endif
