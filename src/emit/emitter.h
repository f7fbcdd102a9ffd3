// What the parts of the LLVM IR writer share.
#pragma once

#include "dialect/llvm/ops.h"
#include "ir/marks.h"
#include "support/buffer.h"

// A #llvm.di_global_variable_expression, and its compile unit or null.
typedef struct UnitVariable {
    PlAttr *unit, *expression;
} UnitVariable;

typedef struct Metadata {
    Map numbers;    // of the nodes
    Map defined;    // the subprograms that have their function
    PlAttr *itself; // as the first item of a tuple, it stands for the tuple, which is then distinct
    VEC(PlAttr *) nodes;
    uint32_t written; // how many of those
    VEC(PlAttr *) units;
    VEC(UnitVariable) variables;
} Metadata;

// Those that have been called.
typedef struct Intrinsics {
    VEC(PlAttr *) names;
    Map types; // by name
} Intrinsics;

typedef struct Emitter {
    Buffer out;
    PlOp *module;
    DataLayout layout;
    Metadata metadata;
    Intrinsics intrinsics;
    Map struct_names;
    PlAttr *subprogram;       // of the function being written, or null
    Map split_edges;          // those of that function that go through a block of their own
    Marks numbers;            // of each value and block, within its function
    Map layouts;              // op definition -> how its instruction is written
    PlOp *op;                 // the one being written, for errors
    uint32_t expression_size; // the ops so far in the constant expression being written
    bool failed;              // an error has been reported
} Emitter;

// Writes the text, with an argument in the place of each of these:
//
//     $s  a C string            $t  a type
//     $d  an int64_t            $v  a value
//     $q  a string attribute    $V  a value, after its type
//     $g  a symbol: a string attribute or a reference
//     $b  a block's label, without its `%`
//     $m  an attribute, as metadata
void emit(Emitter *emitter, const char *text, ...);
// The text before each item of a list.
static inline const char *separator(int64_t index) {
    return index > 0 ? ", " : "";
}
// In quotes, with escapes.
void emit_quoted(Emitter *emitter, Str text);
// `(i32, ...)`, for a function type.
void emit_input_types(Emitter *emitter, PlType *type);
// ` word`, if the op has this attribute.
void emit_flag(Emitter *emitter, const PlOp *op, const char *attribute, const char *word);
// Reports, once, that LLVM IR has no way to say this.
void emit_refuse(Emitter *emitter, const char *what, const char *spelling);
// Whether the attribute belongs to a dialect that Pleat lacks, and that has a meaning in LLVM IR.
bool is_for_other_target(Str name);

static inline bool is_alignment(int64_t bytes) {
    return bytes > 0 && bytes <= INT64_C(1) << 32 && is_power_of_two(bytes);
}

// The module

void emit_module_header(Emitter *emitter, const PlOp *module);
void emit_struct_definitions(Emitter *emitter);
void emit_intrinsic_declarations(Emitter *emitter, PlOp *module);
// Comes last.
void emit_module_metadata(Emitter *emitter, PlOp *module);

// Symbols

void emit_comdats(Emitter *emitter, PlOp *module);
void emit_global(Emitter *emitter, PlOp *op);
void emit_alias(Emitter *emitter, PlOp *op);
void emit_ifunc(Emitter *emitter, PlOp *op);
void emit_function(Emitter *emitter, PlOp *op);
// `def` is that of the constructors or of the destructors.
void emit_function_list(Emitter *emitter, PlOp *module, const PlOpDef *def);

// Metadata. An array is a tuple, unit is `null`, and a string or a number is itself.

Metadata metadata_create(void);
void metadata_free(Metadata *metadata);
uint32_t metadata_number(Emitter *emitter, PlAttr *node);
void emit_metadata(Emitter *emitter, PlAttr *attr);
void emit_tuple(Emitter *emitter, Attrs items);
// Defines the nodes that have been mentioned, and those that they mention.
void emit_metadata_nodes(Emitter *emitter);
// `before` and ` !kind !0`, for each attribute of the op that becomes metadata.
void emit_attachments(Emitter *emitter, const char *before, PlOp *op);
bool is_attachment(Str name);
PlAttr *loop_node(const Emitter *emitter, PlAttr *annotation);

// Debug information

void emit_debug_node(Emitter *emitter, PlAttr *node);
void emit_debug_expression(Emitter *emitter, PlAttr *expression);
// `, !dbg !0` for each of a global's `dbg_exprs`, which may be null.
void emit_debug_variables(Emitter *emitter, PlAttr *expressions);
// The same for all the attributes that stand for one node.
PlAttr *debug_identity(PlAttr *node);
bool subprogram_is_definition(PlAttr *subprogram);
// ` !dbg !0`, if the function has a subprogram. It starts the function's locations.
void emit_subprogram(Emitter *emitter, PlOp *function);
// The node for a location in the function being written, or null.
PlAttr *debug_place(const Emitter *emitter, PlLocation location);
void emit_place_node(Emitter *emitter, PlLocation place);
// `, !dbg !0`, or nothing.
void emit_place(Emitter *emitter, PlLocation location, bool is_call);
// LLVM wants a debug intrinsic to have a place in the subprogram of its variable. Any other is left
// out.
bool debug_intrinsic_has_place(const Emitter *emitter, const PlOp *op);

// Constants. They have no instruction, and are written wherever they are used.

bool op_is_llvm_constant(const PlOp *op);
// A value of constant-like ops, and of the ops that a global's initializer may apply to them.
void emit_constant_value(Emitter *emitter, PlValue *value);
void emit_constant_attr(Emitter *emitter, PlAttr *value, PlType *type);
// Writes a number of the type `given` as one of `type`: cut or extended, or a float as its bits.
void emit_number(Emitter *emitter, Number number, PlType *given, PlType *type);

// Instructions

void add_instruction_layouts(Emitter *emitter);
// Whether emit_instruction knows the op.
bool is_instruction(const Emitter *emitter, const PlOp *op);
void emit_instruction(Emitter *emitter, PlOp *op);
// The op's name in LLVM IR, with its flags.
void emit_opcode(Emitter *emitter, PlOp *op);
void emit_cast_opcode(Emitter *emitter, PlOp *op);
void emit_fastmath(Emitter *emitter, const PlOp *op);
// Whether a select or a call with this result may have fast-math flags. Null is void.
bool type_takes_fastmath(PlType *type);
// `before` and ` align 8`, if the op has an alignment.
void emit_alignment(Emitter *emitter, const char *before, const PlOp *op);
// What follows a getelementptr's opcode.
void emit_address_operands(Emitter *emitter, PlOp *op);

// Calls, which write all that follows the `=`.

void emit_call(Emitter *emitter, PlOp *op);
void emit_call_intrinsic(Emitter *emitter, PlOp *op);
void emit_intrinsic_op(Emitter *emitter, PlOp *op);
void emit_inline_asm(Emitter *emitter, PlOp *op);
// All that comes before the callee. `type` is the result's, or a variadic callee's own.
void emit_call_start(Emitter *emitter, PlOp *op, PlType *type);
void emit_call_end(Emitter *emitter, PlOp *op, Values arguments);
void emit_bundles(Emitter *emitter, PlOp *op);

// The type of an instruction's result. Null is void.
PlType *written_type(PlOp *op);

// Attributes of functions and calls. Each starts with a space, unless it is empty.

void emit_convention(Emitter *emitter, const PlOp *op);
// Entry `index` of the op's "arg_attrs" or "res_attrs".
void emit_parameter_attrs(Emitter *emitter, const PlOp *op, const char *list, uint32_t index);
void emit_function_attrs(Emitter *emitter, const PlOp *op);
// `entries` is an array, or null.
void emit_passthrough(Emitter *emitter, PlAttr *entries);
// `accesses` has an llvm_memory_access for each field of #llvm.memory_effects.
void emit_memory_accesses(Emitter *emitter, Ints accesses);
// False if LLVM does not allow the range.
bool emit_vscale_range(Emitter *emitter, int64_t least, int64_t most);
bool is_function_attr(Str name);

// Blocks

void emit_body(Emitter *emitter, PlRegion *body);
void emit_br(Emitter *emitter, PlOp *op);
void emit_cond_br(Emitter *emitter, PlOp *op);
void emit_switch(Emitter *emitter, PlOp *op);
void emit_indirectbr(Emitter *emitter, PlOp *op);
void emit_invoke(Emitter *emitter, PlOp *op);
