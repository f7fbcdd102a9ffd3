// Ops, blocks, regions and values, and the ways to read them. Only change.h may change them.
#pragma once

#include "ir/attr/dense.h"
#include "ir/attr/location.h"
#include "ir/define/registry.h"

typedef enum ValueKind { VALUE_RESULT, VALUE_ARGUMENT, VALUE_LABEL } ValueKind;

// The `scratch` fields belong to whoever has set the worker's `scratch_fields_are_taken`. They hold
// anything until their owner writes them, but are zero in a new op, block or value.
struct PlValue {
    PlUse *first_use; // the newest
    PlType *type;
    uint32_t index : 29;     // among its op's results or its block's arguments
    uint32_t is_watched : 1; // for a label or an argument: see watch.h
    uint32_t kind : 2;
    uint32_t scratch;
};

struct PlUse {
    PlValue *value;
    PlUse *next;
    PlUse **link; // what points to this use
    PlOp *owner;
};

enum { MOST_INLINE_OPERANDS = 15 };

// One allocation holds the results in reverse, this header, the properties, the successors, the
// regions and the operands. Operands lie out of line if they are many, or outgrow their room.
struct PlOp {
    OpInfo *info;
    PlOp *next, *previous;
    PlBlock *block;
    PlUse *operands;
    // The counts stay together: the verifier compares them as one.
    uint32_t operand_count;
    uint32_t result_count : 30;
    uint32_t is_watched : 1; // see watch.h
    uint32_t has_outlying_operands : 1;
    uint32_t region_count;
    uint32_t successor_count : 28;
    uint32_t inline_operand_capacity : 4;
    uint32_t scratch;
    uint32_t order; // rises along the block; 0 if not yet known
    PlLocation location;
    PlAttr *attributes; // a dictionary of the attributes that are not properties, or null
    PlAttr *properties[];
};

typedef struct BlockArgument {
    PlValue value;
    PlBlock *block;
    PlLocation location;
} BlockArgument;

struct PlBlock {
    PlValue label; // used by each branch to the block; its `scratch` is the block's
    PlBlock *next, *previous;
    PlRegion *region;
    PlOp *first_op, *last_op;
    VEC(PlValue *) arguments;
    // Valid while the region's `has_dominance` is: see dominance.h.
    PlBlock *immediate_dominator;
    uint32_t tree_entry, tree_exit;
};

typedef struct SymbolTable SymbolTable;

struct PlRegion {
    PlBlock *first_block, *last_block;
    PlOp *owner;
    SymbolTable *symbols; // made by the first lookup
    atomic_uint stamp;    // see stamp.h
    bool has_dominance;
    bool is_unread; // it is a function's body, and its ops are still text: see outline.h
};

#define FOR_EACH_BLOCK(block, region) \
    for (PlBlock *block = (region)->first_block; block; block = block->next)
#define FOR_EACH_OP(op, block) for (PlOp *op = (block)->first_op; op; op = op->next)
// The body may erase or move `op`, but not the op after it.
#define FOR_EACH_OP_SAFE(op, block)                                                   \
    for (PlOp *op = (block)->first_op, *after_##op; op && (after_##op = op->next, 1); \
         op = after_##op)
#define FOR_EACH_USE(use, value) for (PlUse *use = (value)->first_use; use; use = use->next)
// Once for each edge into the block: `edge->owner` is the branch.
#define FOR_EACH_PREDECESSOR(edge, block) FOR_EACH_USE (edge, &(block)->label)

// Ops

static inline bool op_is(const PlOp *op, const PlOpDef *def) {
    return op && op->info->def == def;
}

// Whether it has all of `traits`.
static inline bool op_has(const PlOp *op, uint32_t traits) {
    return (op->info->traits & traits) == traits;
}

static inline const char *op_name(const PlOp *op) {
    return op->info->name.data;
}

// Null if the op lacks the interface.
static inline const void *op_interface(const PlOp *op, const PlInterfaceKey *key) {
    return subject_methods(&op->info->subject, key);
}

static inline PlValue *op_operand(const PlOp *op, uint32_t index) {
    assert(index < op->operand_count);
    return op->operands[index].value;
}

static inline PlValue *op_result(PlOp *op, uint32_t index) {
    assert(index < op->result_count);
    return (PlValue *)op - 1 - index;
}

// The first result, and its type.
static inline PlValue *op_value(PlOp *op) {
    return op_result(op, 0);
}

static inline PlType *op_type(PlOp *op) {
    return op_value(op)->type;
}

static inline PlType *op_operand_type(const PlOp *op, uint32_t index) {
    return op_operand(op, index)->type;
}

// Null if an optional property is absent.
static inline PlAttr *op_property(const PlOp *op, uint32_t slot) {
    assert(slot < op->info->property_count);
    return op->properties[slot];
}

static inline PlUse *op_edges(PlOp *op) {
    return (PlUse *)(op->properties + op->info->property_count);
}

static inline PlBlock *op_successor(PlOp *op, uint32_t index) {
    assert(index < op->successor_count);
    return (PlBlock *)op_edges(op)[index].value;
}

static inline PlRegion *op_region(PlOp *op, uint32_t index) {
    assert(index < op->region_count);
    return (PlRegion *)(op_edges(op) + op->successor_count) + index;
}

// The entry block of a region, or null.
static inline PlBlock *op_body(PlOp *op, uint32_t region) {
    return op_region(op, region)->first_block;
}

static inline PlRegion *op_parent_region(const PlOp *op) {
    return op->block ? op->block->region : NULL;
}

static inline PlOp *block_parent(const PlBlock *block) {
    return block && block->region ? block->region->owner : NULL;
}

static inline PlOp *op_parent(const PlOp *op) {
    return block_parent(op->block);
}

// Copies in scratch memory.
Values op_operands(const PlOp *op);
Values op_operands_in(const PlOp *op, Range range);
Values op_results(PlOp *op);
Types op_operand_types(const PlOp *op);
Types op_result_types(PlOp *op);
Attrs op_properties(const PlOp *op);
Blocks op_successors(PlOp *op);
Types value_types(Values values);

// Operands by their group in the signature.
static inline Range op_group_range(const PlOp *op, uint32_t group) {
    const Signature *signature = &op->info->signature;
    if (signature->segment_sizes != NO_SLOT)
        return segment_range(op_property(op, signature->segment_sizes)->array.ints, group);
    if (group < signature->leading_operands)
        return (Range){group, 1};
    if (group + 1 == signature->operands.count && group == signature->leading_operands)
        return (Range){group, op->operand_count - group};
    return group_range(signature->operands, signature->varying_operands, group, op->operand_count);
}

Values op_group(const PlOp *op, uint32_t group);
// The only operand of a group, or null if it is empty.
PlValue *op_group_value(const PlOp *op, uint32_t group);
// One part of a group that is split by a property.
Range op_subgroup_range(const PlOp *op, uint32_t group, uint32_t part);
Range op_result_group_range(const PlOp *op, uint32_t group);

// A property or another attribute by name, or null.
PlAttr *op_attr(const PlOp *op, const char *name);
PlAttr *op_attr_named(const PlOp *op, Str name);
// Properties and other attributes together, sorted by name.
NamedAttrs op_all_attrs(const PlOp *op);

// Whether no result has a use.
bool op_is_unused(PlOp *op);
// The nearest op around it with this definition, or with all these traits; or null.
PlOp *op_enclosing(const PlOp *op, const PlOpDef *def);
PlOp *op_enclosing_with(const PlOp *op, uint32_t traits);
// An op contains itself.
bool op_contains(const PlOp *outer, const PlOp *inner);
// The op itself or its ancestor that stands directly in the region or block; or null.
PlOp *op_ancestor_in_region(PlOp *op, const PlRegion *region);
PlOp *op_ancestor_in_block(PlOp *op, const PlBlock *block);
// These give order numbers to ops that have none.
void op_number_around(PlOp *op);
void block_number_ops(PlBlock *block);

// For two ops of one block. Amortized constant time.
static inline bool op_is_before(PlOp *a, PlOp *b) {
    assert(a->block && a->block == b->block);
    if (UNLIKELY(!a->order))
        op_number_around(a);
    if (UNLIKELY(!b->order))
        op_number_around(b);
    return a->order < b->order;
}

// Values

// The op whose result it is, or null.
static inline PlOp *value_op(PlValue *value) {
    return value->kind == VALUE_RESULT ? (PlOp *)(value + 1 + value->index) : NULL;
}

// The op whose result it is, if that has this definition; or null.
static inline PlOp *defining_op(PlValue *value, const PlOpDef *def) {
    PlOp *op = value_op(value);
    return op_is(op, def) ? op : NULL;
}

// The block that defines it, through an argument or an op.
static inline PlBlock *value_block(PlValue *value) {
    return value->kind == VALUE_RESULT ? value_op(value)->block : ((BlockArgument *)value)->block;
}

static inline PlLocation value_location(PlValue *value) {
    return value->kind == VALUE_RESULT ? value_op(value)->location
                                       : ((BlockArgument *)value)->location;
}

// The attribute of a constant-like op, as it is written.
static inline PlAttr *op_constant(PlOp *op) {
    return UNLIKELY(op->info->def->constant) ? op->info->def->constant(op) : op->properties[0];
}

PlAttr *constant_retyped(PlAttr *constant, PlType *type);

// `llvm.mlir.constant(1 : index) : i32` is 1 : i32 to its users. A number or a vector never shows a
// constant of another type, but null if there is no way to give it its own.
static inline PlAttr *constant_as(PlAttr *constant, PlType *type) {
    return !constant || LIKELY(constant->type == type) ? constant
                                                       : constant_retyped(constant, type);
}

// The constant behind it, or null.
static inline PlAttr *value_constant(PlValue *value) {
    PlOp *op = value_op(value);
    return op && op_has(op, PL_CONSTANT_LIKE) ? constant_as(op_constant(op), value->type) : NULL;
}

static inline bool value_is_unused(const PlValue *value) {
    return !value->first_use;
}

static inline bool value_has_one_use(const PlValue *value) {
    return value->first_use && !value->first_use->next;
}

// Whether it is defined in one of the op's regions, at any depth.
bool value_is_defined_inside(PlValue *value, const PlOp *op);

static inline uint32_t use_index(const PlUse *use) {
    return (uint32_t)(use - use->owner->operands);
}

static inline uint32_t edge_index(const PlUse *edge) {
    return (uint32_t)(edge - op_edges(edge->owner));
}

// Blocks and regions

static inline PlValue *block_argument(const PlBlock *block, uint32_t index) {
    assert(index < block->arguments.count);
    return block->arguments.items[index];
}

// A copy in scratch memory.
Values block_arguments(const PlBlock *block);

static inline bool block_is_entry(const PlBlock *block) {
    return block->region && !block->previous;
}

// The block that the only edge into it comes from, or null.
static inline PlBlock *block_single_predecessor(const PlBlock *block) {
    return value_has_one_use(&block->label) ? block->label.first_use->owner->block : NULL;
}

static inline bool block_has_one_op(const PlBlock *block) {
    return block->first_op && block->first_op == block->last_op;
}

static inline bool region_has_one_block(const PlRegion *region) {
    return region->first_block && region->first_block == region->last_block;
}

static inline uint32_t region_index(const PlRegion *region) {
    return (uint32_t)(region - op_region(region->owner, 0));
}

// A region contains itself.
bool region_contains(const PlRegion *outer, const PlRegion *inner);
