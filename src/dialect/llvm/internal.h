// What the files of the llvm dialect share.
#pragma once

#include "dialect/llvm/ops.h"
#include "ir/linkage.h"
#include "ir/verify/dialect_attrs.h"
#include "pass/interfaces.h"

// Parts of signatures.
#define INTEGERS "int|vector_1d<int>"
#define FLOATS "llvm_float|vector_1d<llvm_float>"
#define POINTERS "llvm.ptr|vector_1d<llvm.ptr>"
#define FASTMATH "fastmathFlags: llvm.fastmath = none"
#define OVERFLOW_FLAGS "overflowFlags: llvm.overflow_flags = none"
#define ALIASING                                                                         \
    "access_groups: array<llvm.access_group>?, alias_scopes: array<llvm.alias_scope>?, " \
    "noalias_scopes: array<llvm.alias_scope>?, tbaa: array<llvm.tbaa_tag>?"
#define DEREFERENCEABLE "dereferenceable: llvm.dereferenceable?"
#define BUNDLE_OPERANDS "op_bundle_operands: llvm_type* by op_bundle_sizes"
#define BUNDLE_PROPERTIES "op_bundle_sizes: i32s = [], op_bundle_tags: array?"
#define SYMBOL_PROPERTIES(type)                                                  \
    "sym_name: string, " type ": type, linkage: llvm.linkage = external, "       \
    "visibility_: llvm.visibility = default, unnamed_addr: llvm.unnamed_addr?, " \
    "dso_local: unit"
#define PLACEMENT_PROPERTIES "section: string?, alignment: i64?, comdat: symbol_ref?"

// Parts of formats.
#define OVERFLOW_SYNTAX "(`overflow` `<` $overflowFlags^ `>`)?"
#define DEREFERENCEABLE_SYNTAX "(`dereferenceable` `` $dereferenceable^)?"

// For an op whose operands LLVM wants to see defined by a constant, a global or an alloca.
#define HAS_FIXED_OPERANDS .interfaces = INTERFACES(INTERFACE(PL_FIXED_OPERANDS, ""))

// Defines the op `llvm_add`, named "llvm.add".
#define LLVM_OP(id, text, ...) \
    const PlOpDef llvm_##id = {.name = "llvm." #id, .summary = text, __VA_ARGS__}

// Defines the kind `llvm_zero_attr`, named "llvm.zero".
#define LLVM_ATTR(id, text, ...) const PlKindDef llvm_##id##_attr = {"llvm." #id, text, __VA_ARGS__}

#define CASES(...) ((const PlEnumCase[]){__VA_ARGS__, {0}})

// For the fields of attributes.
bool llvm_is_flat_reference(PlAttr *attr);
bool llvm_is_integer_attr(PlAttr *attr);
bool llvm_is_distinct(PlAttr *attr);

extern const PlKindDef *const llvm_attribute_kinds[];
extern const PlEnumDef *const llvm_enums[];

// An enum whose first case is the default and has no spelling. The first only tests, and gives the
// default if no case comes next. The second prints a space before any other case.
PlAttr *llvm_parse_optional_case(PlParser *parser, const PlEnumDef *def);
void llvm_print_optional_case(PlPrinter *printer, const PlEnumDef *def, PlAttr *value);

// The halves of the dialect's directives.
bool llvm_parse_member_type(PlParser *parser, DirectiveArgument *arguments);
bool llvm_parse_shuffled_type(PlParser *parser, DirectiveArgument *arguments);
bool llvm_parse_gep_indices(PlParser *parser, DirectiveArgument *arguments);
bool llvm_parse_default_pointer(PlParser *parser, DirectiveArgument *arguments);
bool llvm_parse_alloca_attrs(PlParser *parser, DirectiveArgument *arguments);
void llvm_print_alloca_attrs(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments);
bool llvm_parse_token(PlParser *parser, DirectiveArgument *arguments);
bool llvm_parse_linkage(PlParser *parser, DirectiveArgument *arguments);
void llvm_print_linkage(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments);
void llvm_print_no_text(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments);
void llvm_print_gep_indices(PlPrinter *printer, PlOp *op, const DirectiveArgument *arguments);

// The constant behind a scalar operand, at the operand's width, which its attribute need not have.
bool llvm_fold_integer(const PlFold *fold, uint32_t operand, Int *value);
PlType *llvm_shuffled_type(PlType *source, Ints mask);

bool llvm_parse_assume(PlParser *parser, PlOpState *state);
void llvm_print_assume(PlPrinter *printer, PlOp *op);
bool llvm_verify_bundles(PlOp *op);
bool llvm_verify_weights(PlOp *op);
bool llvm_verify_dereferenceable(PlOp *op);
bool llvm_verify_in_module(PlOp *op);
// For each op of a function. `known` starts as null.
bool llvm_verify_exception_type(PlOp *op, PlType **known);

// The optional `comdat(@a::@b)` of a function or a global.
bool llvm_parse_comdat(PlParser *parser, PlOpState *state);
void llvm_print_comdat(PlPrinter *printer, PlOp *op);
bool llvm_verify_comdat_use(PlOp *op);

PlOp *llvm_materialize(PlBuilder *builder, PlAttr *constant, PlType *type, void *user_data);
// TAIL_NONE for any op but a call.
uint64_t llvm_tail_kind(const PlOp *op);
// `body` is all the ops that the call has brought in.
void llvm_adjust_scopes(PlOp *call, PlOp *callee, PlBlock *entry, Ops body);
bool llvm_can_inline_op(PlOp *op, PlOp *call, void *user_data);
extern const InlinedBody llvm_inlined_body;
extern const PlLinkage llvm_linkage_rules;
extern const PlAttributeRules llvm_attribute_rules;
