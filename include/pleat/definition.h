// The constant structs that define a dialect. Pleat's own dialects are made of the same structs.
//
// A context keeps pointers to them and to all that they point to, so they must outlive it. A list
// of pointers ends with a null one, and a null list is empty. Every hook is optional. A `summary`
// is one sentence for people, and a `user_data` is handed to the hooks beside it.
#ifndef PLEAT_DEFINITION_H
#define PLEAT_DEFINITION_H

#include "pleat/base.h"

/// For C: such a list of pointers, as in `.folds = PL_LIST(PlFoldHook, &first, &second)`.
#define PL_LIST(Item, ...) ((const Item *const[]){__VA_ARGS__, NULL})

/// A fold: it simplifies one op without creating ops. Set one of the three shapes.
/// docs/folding.md has the contract.
typedef struct PlFoldHook {
    /// PL_VERSION.
    uint32_t version;
    /// Names the rule in remarks and errors.
    const char *name;
    /// Answers for each result through the fold handle.
    void (*per_result)(PlFold *fold, PlOp *op, void *user_data);
    /// Returns what replaces the op's only result, or null. It is not asked about an op with more.
    PlMixed *(*single_result)(PlFold *fold, PlOp *op, void *user_data);
    /// Returns false, and then its changes are undone, or fills all of `results`, or fills none
    /// after a change in place.
    bool (*all_or_nothing)(PlFold *fold, PlOp *op, PlMixed **results, void *user_data);
    void *user_data;
} PlFoldHook;

/// A rewrite that may create, change and erase ops.
typedef struct PlPattern {
    /// PL_VERSION.
    uint32_t version;
    /// Names the rule in remarks and errors.
    const char *name;
    /// The name of the op that it applies to. Null means the op whose definition lists the
    /// pattern, or, anywhere else, every op.
    const char *root;
    /// A pattern with a higher benefit is tried earlier.
    int32_t benefit;
    /// In a conversion, it may apply again to the ops that it builds. It must come to an end.
    bool may_recurse;
    /// Returns whether it changed anything. `builder` inserts before `op`, with its location.
    bool (*rewrite)(PlBuilder *builder, PlOp *op, void *user_data);
    void *user_data;
} PlPattern;

/// What passes may assume about an op.
enum {
    /// Reads and writes nothing.
    PL_NO_EFFECTS = 1 << 0,
    /// Ends, without undefined behaviour, on any operands.
    PL_SPECULATABLE = 1 << 1,
    PL_PURE = PL_NO_EFFECTS | PL_SPECULATABLE,
    /// Has the effects of the ops in its regions, and no others unless it declares them.
    PL_RECURSIVE_EFFECTS = 1 << 2,
    /// Is speculatable if the ops in its regions are.
    PL_RECURSIVELY_SPECULATABLE = 1 << 3,
    /// Ends a block.
    PL_TERMINATOR = 1 << 4,
    /// A terminator that hands its operands back to the op around it, or to that op's caller.
    PL_RETURN_LIKE = 1 << 5,
    /// Has no operands and one result, whose value is its first property or is what its
    /// `constant` hook gives.
    PL_CONSTANT_LIKE = 1 << 6,
    /// Its vector or tensor operands and results have one shape, and it works on each element.
    PL_ELEMENTWISE = 1 << 7,

    // The built-in fold traits. They are asked in this order, before the op's `fold_traits`.

    /// The order of its operands does not matter: constants move right, and CSE ignores the order.
    PL_COMMUTATIVE = 1 << 8,
    /// f(f(x)) = f(x), or f(x, x) = x.
    PL_IDEMPOTENT = 1 << 9,
    /// f(f(x)) = x.
    PL_INVOLUTION = 1 << 10,
    /// Gives its operands back when their types are its results' types.
    PL_CAST = 1 << 11,

    /// Its regions use no value from outside, so passes may run on it in parallel.
    PL_ISOLATED = 1 << 12,
    /// In its regions a value may be used before it is defined.
    PL_GRAPH_REGIONS = 1 << 13,
    /// The blocks of its regions need no terminator.
    PL_NO_TERMINATOR = 1 << 14,
    /// Its regions take no arguments.
    PL_NO_REGION_ARGUMENTS = 1 << 15,
    /// Is named by its `sym_name` property, if it has one. `sym_visibility` says who may see it.
    PL_SYMBOL = 1 << 16,
    /// The symbols in its one block have distinct names, and references resolve there.
    PL_SYMBOL_TABLE = 1 << 17,
    /// A symbol that calls enter through its first region, which is empty in a declaration.
    PL_CALLABLE = 1 << 18,
    /// Its regions may run many times, and invariant ops may move from them to just before it.
    PL_LOOP = 1 << 19,
    /// Stack memory that is allocated in its regions is freed when they end.
    PL_ALLOCATION_SCOPE = 1 << 20,
    /// The values at the top of its regions are affine symbols.
    PL_AFFINE_SCOPE = 1 << 21,
    /// Its variadic operands have equal sizes, so it has no `operandSegmentSizes`.
    PL_EQUAL_SEGMENTS = 1 << 22,
    /// Its result is stack memory, which lasts until the nearest allocation scope around it ends.
    PL_STACK_ALLOCATION = 1 << 23,
    /// Its regions run one at a time, on its own thread, so all their runs may share a stack slot.
    PL_SEQUENTIAL = 1 << 24,
    /// What it means depends on the op that it stands in, so it is neither moved out of its region
    /// nor merged with an op in another.
    PL_BOUND_TO_PARENT = 1 << 25,
    /// It changes the meaning of the ops directly in its regions, which are all bound to it.
    PL_BINDS_CHILDREN = 1 << 26,
    /// A cycle of values that passes through such ops alone, as a graph region allows, has no
    /// meaning. The greedy driver tries no pattern on its ops, so their patterns may walk up a
    /// chain of definitions. Pleat's own ops all count as such. A register would not.
    PL_ACYCLIC = 1 << 27,
    /// What its `parse` hook gives depends on the text alone. Pleat may then reuse the result for
    /// equal text, and call the hook ahead of time, out of order and on other threads. Otherwise it
    /// calls the hook once for each op, in order. A type or an attribute can have this trait too.
    PL_STATELESS_PARSE = 1 << 28,
};

/// What an op does to memory, or to whatever else it acts on.
typedef enum PlEffect {
    PL_EFFECT_READ = 1 << 0,
    PL_EFFECT_WRITE = 1 << 1,
    PL_EFFECT_ALLOCATE = 1 << 2,
    PL_EFFECT_FREE = 1 << 3,
} PlEffect;

/// Collect the answers of an op's `effects`, `flows` and `name_values` hooks.
typedef struct PlEffects PlEffects;
typedef struct PlFlows PlFlows;
typedef struct PlNamer PlNamer;

/// An interface's methods: whoever names the interface says what they are. See interface.h.
typedef struct PlInterface {
    const char *name;
    const void *methods;
} PlInterface;

/// An op. docs/dialects.md gives the syntax of `signature` and `format`.
/// A hook that returns false has reported an error.
typedef struct PlOpDef {
    /// With its dialect: "arith.subi".
    const char *name;
    const char *summary;
    /// Operands, results, properties, regions and successors, with their constraints.
    const char *signature;
    /// The custom syntax. An op with neither this nor `parse` and `print` has the generic one.
    const char *format;
    /// PL_PURE and the like.
    uint32_t traits;
    /// The names of the ops that it may stand directly in, with `|` between them.
    const char *parent;
    /// The op that ends its blocks, which custom syntax may leave out when it has no operands.
    const char *implicit_terminator;
    /// The dialect whose prefix ops in its regions may leave out.
    const char *default_dialect;

    /// Read and write what follows the op's name, with the calls of text.h.
    bool (*parse)(PlParser *parser, PlOpState *state);
    void (*print)(PlPrinter *printer, PlOp *op);
    /// Suggests names for the op's results and for its regions' arguments.
    void (*name_values)(PlNamer *namer, PlOp *op);
    /// Adds the result types, where the signature does not determine them.
    bool (*infer_types)(PlOpState *state);

    /// Runs once the op matches its signature and traits, before its regions are verified.
    bool (*verify)(PlOp *op);
    /// Runs after the ops in its regions are verified.
    bool (*verify_regions)(PlOp *op);
    /// Runs after all the ops in the symbol table around it are verified.
    bool (*verify_symbol_uses)(PlOp *op);

    /// The op's own hook, as a list of rules: the first that does something answers.
    const PlFoldHook *const *folds;
    /// Folds that several ops share. They are asked in order, if `folds` replace no result.
    const PlFoldHook *const *fold_traits;
    /// What `canonicalize` tries on it.
    const PlPattern *const *patterns;

    /// For a constant-like op whose value is not its first property: that value.
    PlAttr *(*constant)(PlOp *op);
    /// Adds the effects that the signature cannot state. An op that states none, and has neither
    /// PL_NO_EFFECTS nor PL_RECURSIVE_EFFECTS, may do anything.
    void (*effects)(PlEffects *effects, PlOp *op);
    /// Says whether this op is speculatable, regions aside, where that depends on the op.
    bool (*is_speculatable)(PlOp *op);
    /// For a branch: the index of the successor that it takes, given the constant behind each
    /// operand or null, or -1 if that is not known.
    int32_t (*taken_successor)(PlOp *op, PlAttr *const *constants);
    /// For an op that runs its regions: adds each way that control may go from `from`, which is
    /// the op itself or a terminator that leaves one of its regions. `constants` holds the
    /// constant behind each operand of `from`, or null.
    void (*flows)(PlFlows *flows, PlOp *op, PlOp *from, PlAttr *const *constants);
    /// For a call: a symbol reference, or its first operand. The other operands are the arguments.
    PlMixed *(*callee)(PlOp *op);
    /// More can be attached later, with pl_context_attach.
    const PlInterface *const *interfaces;

    /// Every hook above can reach this through its op, its op state or its parser.
    const void *user_data;
} PlOpDef;

/// The traits of a type or an attribute.
enum {
    /// The type may be the element of a memref, or of a vector.
    PL_MEMREF_ELEMENT = 1 << 0,
    PL_VECTOR_ELEMENT = 1 << 1,
    /// A file defines each such attribute once, as an alias that is named after the kind. That
    /// keeps the text short where attributes share their parts, as debug information does.
    PL_ALIASED = 1 << 2,
};

/// A kind of type or attribute. Each one of the kind is a list of parameters, which are attributes.
typedef struct PlKindDef {
    /// With its dialect: "fixed.q".
    const char *name;
    const char *summary;
    /// PL_STATELESS_PARSE, and the traits above.
    uint32_t traits;
    /// Reads what follows the name, and returns the parameters as an array attribute, or null
    /// after an error. The default syntax is `<a, b>`, or nothing for no parameters.
    PlAttr *(*parse)(PlParser *parser, const void *user_data);
    void (*print)(PlPrinter *printer, PlAttr *parameters, const void *user_data);
    /// Returns what is wrong with the parameters, or null.
    const char *(*check)(PlAttr *parameters, const void *user_data);
    /// For an attribute whose type follows from its parameters: that type.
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

/// A property with named values.
typedef struct PlEnumDef {
    /// With its dialect: "arith.overflow".
    const char *name;
    /// Ends with a case that has no name.
    const PlEnumCase *cases;
    PlEnumForm form;
    /// If not null, the values are flags, and this is printed between those that are set.
    const char *separator;
} PlEnumDef;

/// Builds one constant-like op that gives `constant` as `type`, or declines with null.
typedef PlOp *(*PlMaterializeFn)(PlBuilder *builder, PlAttr *constant, PlType *type,
                                 void *user_data);

/// A dialect: what pl_context_add_dialect takes.
typedef struct PlDialectDef {
    /// PL_VERSION.
    uint32_t version;
    const char *name;
    const char *summary;
    const PlOpDef *const *ops;
    const PlKindDef *const *types;
    const PlKindDef *const *attributes;
    const PlEnumDef *const *enums;

    /// Folds that are asked last, for every op with the dialect's prefix.
    const PlFoldHook *const *fallbacks;
    /// Further patterns for `canonicalize`. They may have another dialect's op as their root.
    const PlPattern *const *patterns;
    /// If null, the dialect gets the context's default.
    PlMaterializeFn materialize;
    /// Whether folded constants stay in this region of one of its ops.
    bool (*should_materialize_into)(PlRegion *region, void *user_data);

    /// Whether its ops, and the bodies of its callable ops, may be inlined.
    bool is_inlinable;
    /// Narrows that: whether one of its ops may move from its callee's body to `call`.
    bool (*can_inline_op)(PlOp *op, PlOp *call, void *user_data);
    /// Narrows that: whether `body` may replace `call`, which stands in a region of one of its ops.
    bool (*can_inline_into)(PlOp *call, PlRegion *body, void *user_data);
    /// Builds the branch that takes the place of one of its return ops in an inlined body.
    PlOp *(*build_branch)(PlBuilder *builder, PlBlock *target, PlValue *const *operands,
                          uint32_t operand_count, void *user_data);
    /// Such as PL_LLVM_LOWERING.
    const PlInterface *const *interfaces;

    void *user_data;
} PlDialectDef;

#endif
